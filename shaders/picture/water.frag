#version 100
// The only map shader that runs for every pixel of every frame: moving water over the baked ground.
precision highp float;

varying highp vec2 uv;

uniform sampler2D Texture; // From ground.frag.
uniform sampler2D Flow; // From flow.frag.
uniform sampler2D Noise;
uniform vec4 Layers; // Texture coordinates to a tile: x, y for the ground; z, w for the flow.
uniform vec4 Moment; // x: seconds; y: storm; z: ice; w: pixels to a tile.
uniform vec3 Light;

const vec3 SHALLOW = vec3(0.53, 0.76, 0.77);
const vec3 MIDDLE = vec3(0.27, 0.56, 0.73);
const vec3 DEEP = vec3(0.16, 0.35, 0.58);
const vec3 FOAM = vec3(0.96, 0.98, 0.97);

float ramp(float from, float to, float x) {
    return clamp((x - from) / (to - from), 0.0, 1.0);
}

void main() {
    float time = Moment.x, storm = Moment.y, pixels = Moment.w;
    vec4 ground = texture2D(Texture, uv * Layers.xy);
    vec4 water = texture2D(Flow, uv * Layers.zw);
    vec4 still = texture2D(Noise, uv / 6.7);
    float shore = water.r - 0.5;
    float depth = water.g;
    vec2 velocity = (water.ba - 0.5) * 2.0;
    float speed = length(velocity);

    // Two copies of the noise ride the current in turn, each fading out before it has stretched too far.
    float phase = fract(time * 0.4 + still.g);
    float second = abs(2.0 * phase - 1.0);
    vec2 drift = velocity * 1.6 + vec2(0.08, 0.03) + storm * vec2(0.3, 0.2);
    vec4 a = texture2D(Noise, (uv - drift * (phase - 0.5)) * vec2(0.21, 0.5));
    vec4 b = texture2D(Noise, (uv - drift * (fract(phase + 0.5) - 0.5)) * vec2(0.21, 0.5) + 0.37);
    vec4 wave = (mix(a, b, second) - 0.5) * (1.0 + 1.5 * second * (1.0 - second)) + 0.5;

    float tone = depth + (still.r - 0.5) * 0.05;
    vec3 colour = mix(mix(SHALLOW, MIDDLE, ramp(0.2, 0.52, tone)), DEEP, ramp(0.48, 0.95, tone));
    float near = ramp(20.0, 60.0, pixels);
    colour *= 1.0 + (wave.g - 0.5) * (0.07 + 0.2 * storm);
    float glint = ramp(0.0, 0.04, wave.r * 0.55 + wave.a * 0.45 - 0.735 + 0.05 * storm);
    colour = mix(colour, FOAM, glint * (0.1 + 0.3 * near + 0.25 * storm));

    // Surf breathes along open shores, and fast water is white at its front and laced behind it.
    float open = ramp(0.24, 0.34, depth);
    float swell = 0.5 + 0.5 * sin(time * 1.3 + still.g * 14.0);
    float rush = ramp(0.22, 0.75, speed);
    float surf = ramp(0.03, 0.0, shore - 0.03 - 0.11 * swell * open - rush * wave.g * 0.7);
    float lace = ramp(0.0, 0.12, rush * (0.15 + wave.r * 0.75) - 0.12 - wave.b);
    colour = mix(colour, FOAM, max(surf * (0.3 + 0.45 * max(open, rush)), lace * 0.8));

    float ice = Moment.z * ramp(0.0, 0.015, 0.62 - tone - (still.b - 0.5) * 0.06) * ramp(0.5, 0.3, speed);
    vec3 frozen = mix(vec3(0.84, 0.91, 0.95), vec3(0.66, 0.80, 0.90), ramp(0.2, 0.7, tone + (still.a - 0.5) * 0.12));
    colour = mix(colour, frozen + 0.08 * ramp(0.08, 0.02, still.b), ice);

    float wet = clamp(shore * pixels * 0.25 + 0.5, 0.0, 1.0);
    vec3 bank = ground.rgb * (1.0 - ground.a * vec3(0.2, 0.16, 0.11) * ramp(-0.14, 0.0, shore));
    float opacity = min(1.0, 0.5 + depth * 1.15 + surf * 0.2);
    gl_FragColor = vec4(mix(bank, colour, wet * opacity * ground.a) * Light, 1.0);
}
