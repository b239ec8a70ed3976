#version 100
// The vertex stage of every picture shader. For the map, `uv` is a position in tiles.
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;

uniform mat4 Model;
uniform mat4 Projection;

varying highp vec2 uv;
varying highp vec4 tint;

void main() {
    gl_Position = Projection * Model * vec4(position, 1.0);
    uv = texcoord;
    tint = color0 / 255.0;
}
