#version 100
// egui's meshes and the map's drawings. Colours are premultiplied.
precision highp float;

varying highp vec2 uv;
varying highp vec4 tint;

uniform sampler2D Texture;

void main() {
    // The bias picks the sharper of two mipmap levels.
    gl_FragColor = tint * texture2D(Texture, uv, -0.3);
}
