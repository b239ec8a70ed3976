// The only map shader that runs for every pixel of every frame: moving water over the baked ground.
// Software renderers run both sides of every branch, so it is compiled four times: bare for land that no water is
// near, with WATER, and with ICE or STORM as well.
precision highp float;

varying highp vec2 uv;

uniform sampler2D Texture; // From ground.frag.
uniform sampler2D Flow; // From flow.frag.
uniform sampler2D Noise;
uniform vec4 Layers; // Texture coordinates to a tile: x, y for the ground; z, w for the flow.
uniform vec4 Moment; // x: seconds; y: storm; z: ice; w: pixels to a tile.
uniform vec3 Light;

const vec3 SHALLOW = vec3(0.52, 0.77, 0.78);
const vec3 MIDDLE = vec3(0.29, 0.59, 0.73);
const vec3 DEEP = vec3(0.18, 0.38, 0.60);
const vec3 SILT = vec3(0.62, 0.66, 0.54);
const vec3 FOAM = vec3(0.96, 0.98, 0.97);

float ramp(float from, float to, float x) {
    return clamp((x - from) * (1.0 / (to - from)), 0.0, 1.0);
}

// Up from 0 to 1 and down again, once for each unit of `x`.
float zigzag(float x) {
    return abs(2.0 * fract(x + 0.5) - 1.0);
}

// The water's colour, and how much of it is white. `stream` is 1 in a river's bed or the sea's, and 0 over land.
vec4 waves(float shore, float depth, vec2 velocity, float stream) {
    float time = Moment.x, storm = Moment.y, pixels = Moment.w;

    // Two copies of the noise ride the current in turn, each fading out before it has stretched too far.
    float stagger = zigzag(uv.x * 0.23 + uv.y * 0.31);
    float phase = fract(time * 0.4 + stagger);
    float first = zigzag(phase);
    vec2 drift = velocity * 1.1 + vec2(0.09, 0.03) + storm * vec2(0.25, 0.15);
    vec4 a = texture2D(Noise, (uv - drift * (phase - 0.5)) * vec2(0.19, 0.3));
    vec4 b = texture2D(Noise, (uv - drift * (fract(phase + 0.5) - 0.5)) * vec2(0.19, 0.3) + 0.37);
    vec4 wave = (mix(b, a, first) - 0.5) * (1.0 + 1.5 * first * (1.0 - first)) + 0.5;

    // Depth shows in soft bands, like the washes of a chart.
    float band = (depth + (wave.g - 0.5) * 0.03) * 7.0;
    float tone = mix(band, floor(band) + ramp(0.9, 1.0, fract(band)) + 0.4, 0.55) / 7.0;
    vec3 colour = mix(mix(SHALLOW, MIDDLE, ramp(0.2, 0.54, tone)), DEEP, ramp(0.52, 1.0, tone));
    colour *= 1.0 + (wave.g - 0.5) * (0.05 + 0.2 * storm);

    // A net of light plays in the shallows, and in fast water it thickens into foam.
    float speed = dot(velocity, velocity);
    float rush = ramp(0.09, 0.6, speed * (0.5 + 0.5 * storm)) * ramp(1.0, 0.6, depth);
    float mesh = 0.1 + 0.3 * rush * wave.r;
    float net = mix(ramp(0.0, 0.07, mesh - b.b), ramp(0.0, 0.07, mesh - a.b), first);
    float white = net * ramp(0.4, 0.7, wave.r) * (ramp(20.0, 70.0, pixels) * (0.24 - 0.24 * depth) + 0.75 * rush);

    // Surf rolls in to open shores, and a flood's front is white. In fair weather the tide creeps up without foam.
    float open = ramp(0.26, 0.34, depth) * max(stream, storm);
    float roll = zigzag(shore * 4.5 + time * 0.22 + wave.g * 0.25);
    float rollers = ramp(0.8, 0.92, roll) * ramp(0.49, 0.25, shore) * ramp(0.3, 0.5, wave.r) * open;
    float front = ramp(0.0, 0.02, speed - 0.07 * ramp(0.4, 0.0, storm)) * (1.0 - stream);
    float rim = 0.012 + 0.05 * open * zigzag(time * 0.22 + stagger) + front * wave.a * 0.2;
    float surf = clamp((rim - shore) * pixels * 0.4 + 0.5, 0.0, 1.0);
    return vec4(colour, max(max(white, rollers * 0.5), surf * (0.2 + 0.55 * max(open, front))));
}

// In a gale, from the waves that flow.frag has made. Over land the water is thick with silt.
vec4 storm_waves(vec4 flow, float stream) {
    vec3 colour = mix(mix(SHALLOW, DEEP, ramp(0.1, 0.9, flow.g)), SILT * (1.15 - 0.55 * flow.g), 0.6 - 0.6 * stream);
    return vec4(colour * (0.87 + 0.26 * flow.a), flow.b);
}

vec4 with_ice(vec4 water, float depth) {
    vec4 still = texture2D(Noise, uv / 7.7);
    float thickness = 0.615 - depth + (still.a - 0.5) * 0.035;
    vec3 frozen = mix(vec3(0.62, 0.80, 0.93), vec3(0.52, 0.72, 0.89), ramp(0.2, 0.65, depth + (still.r - 0.5) * 0.2));
    float white = max(0.5 * ramp(0.07, 0.02, still.b) * ramp(0.4, 0.7, still.g), 0.6 * ramp(0.03, 0.015, thickness));
    return mix(water, vec4(frozen, white), Moment.z * ramp(0.0, 0.015, thickness));
}

void main() {
    vec4 ground = texture2D(Texture, uv * Layers.xy);
    // A storm chills the land and the water, but only dims the parchment and leaves the foam white.
    vec3 colour = ground.rgb * mix(vec3(1.0 - 0.17 * Moment.y), Light, min(1.0, ground.a * 1.5));
#ifdef WATER
    vec4 flow = texture2D(Flow, uv * Layers.zw);
    float shore = flow.r - 0.5;
    float pixels_in = shore * Moment.w * 0.4;
    // The bank is damp, and a line of ink runs along it.
    float bank = 0.6 * ramp(-0.08, 0.0, shore) + ramp(1.3, 0.4, abs(pixels_in + 0.6));
    colour *= 1.0 - ground.a * bank * vec3(0.2, 0.16, 0.11);
#ifdef STORM
    vec4 water = storm_waves(flow, ramp(0.8, 0.95, ground.a));
#else
    vec4 water = waves(shore, flow.g, (flow.ba - 0.5) * 2.0, ramp(0.8, 0.95, ground.a));
#endif
#ifdef ICE
    water = with_ice(water, flow.g);
#endif
    float wet = ramp(-0.5, 0.5, pixels_in);
    colour = mix(colour, water.rgb * Light, wet * ground.a * min(0.88 + flow.g * 0.3, 1.0 + (1.0 - ground.a) * 0.3));
    colour = mix(colour, FOAM, wet * min(1.0, ground.a * 1.4) * water.a);
#endif
    gl_FragColor = vec4(colour, 1.0);
}
