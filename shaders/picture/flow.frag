// Bakes the water's cells into a smooth field with the same four channels, and adds the streams.

// Cells. r: how much of the ground is covered, with the shore at a half; g: the root of depth; b, a: velocity.
uniform sampler2D Texture;
uniform sampler2D Streams; // Tiles. r: how full the stream is; g: its speed; b: marsh.

// How fast the cover rises with distance from a shore.
const float SHORE_SLOPE = 4.0;

void main() {
    vec4 water = smooth_cells(Texture, wander(uv), within_dikes(uv));
    vec4 tile = texture2D(Streams, uv / Sheet.xy);

    // Half-covered ground breaks up into pools.
    float pools = texture2D(Noise, uv / vec2(3.3, 2.3)).r - 0.5;
    water.r += pools * (0.12 + 0.75 * tile.b) * 4.0 * water.r * (1.0 - water.r);

    vec4 river = texture2D(Rivers, uv / Sheet.xy);
    float within = 0.03 + 0.07 * tile.r + pools * 0.02 - river.r * RIVER_REACH;
    float cover = 0.5 + within * SHORE_SLOPE * 1.3;
    float stream = ramp(-0.05, 0.02, within) * ramp(0.5, 0.36, water.g);
    water.r = max(water.r, cover) + 0.25 * pow(ramp(0.3, 0.0, abs(water.r - cover)), 2.0) * 0.3;
    water.g = mix(water.g, max(water.g, 0.3 + 0.1 * tile.r + within), stream);
    water.ba = mix(water.ba, 0.5 + (river.gb - 0.5) * tile.g, stream);
    gl_FragColor = water;
}
