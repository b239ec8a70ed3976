// Bakes the water's cells into a smooth field with the same four channels, and adds the streams.

// Cells. r: from 0.2 on dry land through 0.5 at the shore to 1 far out; g: the root of depth; b, a: velocity.
uniform sampler2D Texture;
// The same for coarse cells. Fine ones take from it what depends on the water all round: the surf, and smooth depths.
uniform sampler2D Coarse;
uniform sampler2D Streams; // Tiles. r: how full the stream is; g: its speed; b: marsh.
uniform vec2 Blown; // How far a gale has driven the waves.

// How fast the cover rises with distance from a shore.
const float SHORE_SLOPE = 3.0;

// In a gale water covers most of the view, so its waves are worked out here, on fewer pixels. They take the place of the
// velocity: how much is white, and how light the rest is.
vec2 storm_waves(float shore, float depth, vec2 velocity) {
    vec4 wave = texture2D(Noise, (uv - Blown) * vec2(0.19, 0.3));
    float speed = dot(velocity, velocity);
    float rush = ramp(0.09, 0.6, speed) * ramp(1.0, 0.6, depth);
    float white = ramp(0.0, 0.12, 0.1 + 0.2 * rush - wave.b) * ramp(0.5, 0.75, wave.r) * (0.22 + 0.5 * rush);
    float rim = 0.01 + wave.a * (0.05 + 0.16 * ramp(0.0, 0.02, speed) * ramp(0.6, 0.4, depth));
    return vec2(max(white, 0.65 * ramp(rim + 0.03, rim - 0.02, shore)), wave.g);
}

void main() {
    vec2 bent = wander(uv), square = squared(uv);
    vec4 water = smooth_cells(Texture, Sheet.w, bent, within_dikes(square, Sheet.w));
    vec4 box = within_dikes(square, COARSE);
    vec2 coarse = texture2D(Coarse, clamp(bent, box.xy, box.zw) / Sheet.xy).rg;
    water.r += fineness() * max(coarse.r - 0.8, 0.0) * ramp(0.65, 0.8, water.r);
    water.g = mix(water.g, coarse.g, fineness() * ramp(0.5, 0.65, min(water.g, coarse.g)));
    vec4 tile = texture2D(Streams, uv / Sheet.xy);

    // Half-covered ground breaks up into pools.
    float pools = texture2D(Noise, uv / vec2(2.9, 1.8)).r - 0.5;
    float half_covered = max(0.0, 1.0 - (water.r - 0.5) * (water.r - 0.5) / 0.09);
    // A fine marsh has real creeks, which too many pools would hide.
    water.r += pools * (0.06 + mix(0.42, 0.17, fineness()) * tile.b * (1.0 - Chart)) * half_covered;

    vec4 river = texture2D(Rivers, uv / Sheet.xy);
    float within = 0.03 + 0.07 * tile.r + pools * 0.02 - river.r * RIVER_REACH;
    float cover = 0.5 + within * SHORE_SLOPE;
    float stream = ramp(-0.05, 0.02, within) * ramp(0.55, 0.36, water.g);
    // Water keeps within a trench's sides until it tops them.
    float dug = tiles_at(Works, uv, 0.3).g;
    water.r -= 0.2 * ramp(0.3, 0.5, dug) * ramp(0.85, 0.55, dug) * ramp(0.8, 0.65, water.r);
    // The corners of a river's mouth are rounded off.
    water.r = max(water.r, cover) + 0.05 * pow(ramp(0.2, 0.0, abs(water.r - cover)), 2.0);
    water.g = mix(water.g, max(water.g, 0.27 + 0.08 * tile.r + 1.5 * within), stream);
    water.ba = mix(water.ba, 0.5 + (river.gb - 0.5) * tile.g, stream);
    // A dike's foot is a shore too, with its own surf.
    vec2 from_dike = min(square - box.xy, box.zw - square);
    water.r = min(water.r, 0.48 + max(min(from_dike.x, from_dike.y), 0.04) * 1.5);
#ifdef STORM
    water.ba = storm_waves(water.r - 0.5, water.g, (water.ba - 0.5) * 2.0);
#endif
    gl_FragColor = water;
}
