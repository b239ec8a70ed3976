#version 100
// What the map's shaders share. Positions and distances are in tiles.
precision highp float;

varying highp vec2 uv;

uniform sampler2D Noise; // Repeats. r, g: soft clouds; b: distance from a net of cracks; a: fine grain.
uniform sampler2D Walls; // A tile's west, north, east and south side: 1 where a dike stands.
uniform sampler2D Rivers; // r: distance from the middle of a stream; g, b: its direction.
uniform sampler2D Works; // Tiles. r: raised; g: dug; b: known; a: in sight.
uniform sampler2D Realm; // Tiles. r, g, b: the owner's colour, or black; a: from a half, how far dry land lies below the sea.
uniform float Chart; // From 0 for the landscape to 1 for the chart.
uniform vec4 Sheet; // x, y: the map's size; z: pixels to a tile; w: the game's cells to a tile.

const float COARSE = 6.0;
const float RIVER_REACH = 0.5;
const vec4 UNBOUNDED = vec4(-1.0, -1.0, 1000.0, 1000.0);

float ramp(float from, float to, float x) {
    return clamp((x - from) / (to - from), 0.0, 1.0);
}

// 1 inside a shape and 0 outside, with an edge one pixel soft. `depth` is the distance inwards from its outline.
float inside(float depth) {
    return clamp(depth * Sheet.z + 0.5, 0.0, 1.0);
}

// A line `width` wide, which fades instead of breaking up when that is less than a pixel.
float line(float offset, float width) {
    float pixels = width * Sheet.z;
    return clamp(max(pixels, 1.0) * 0.5 + 0.5 - abs(offset) * Sheet.z, 0.0, 1.0) * min(pixels, 1.0);
}

// A texture of tiles, with each step from one tile to the next squeezed into `width`.
vec4 tiles_at(sampler2D tiles, vec2 p, float width) {
    vec2 nearest = floor(p + 0.5);
    return texture2D(tiles, (nearest + clamp((p - nearest) / width, -0.5, 0.5)) / Sheet.xy);
}

// 1 in a game with fine water, and otherwise 0.
float fineness() {
    return step(COARSE + 0.5, Sheet.w);
}

// Bends straight coasts and contours, alike for ground and water. What people have dug stays straight, and a fine channel
// has its own bends.
vec2 wander(vec2 p) {
    vec2 work = texture2D(Works, p / Sheet.xy).rg;
    float reach = mix(0.46, 0.4 * ramp(0.3, 1.0, texture2D(Rivers, p / Sheet.xy).r), fineness());
    return p + (texture2D(Noise, p / 9.7).rg - 0.5) * reach * ramp(0.25, 0.0, work.x + work.y);
}

// The box that a point may take cells from without reaching across a dike.
vec4 within_dikes(vec2 p, float cells_a_tile) {
    vec2 tile = floor(p);
    vec4 walls = texture2D(Walls, (tile + 0.5) / Sheet.xy);
    return mix(UNBOUNDED, vec4(tile + 0.5 / cells_a_tile, tile + 1.0 - 0.5 / cells_a_tile), step(0.5, walls));
}

// A cubic B-spline through a texture of cells, from four linear samples.
vec4 smooth_cells(sampler2D cells, float cells_a_tile, vec2 p, vec4 box) {
    vec2 at = p * cells_a_tile - 0.5;
    vec2 f = fract(at);
    vec2 first = (1.0 - f) * (1.0 - f) * (1.0 - f) / 6.0;
    vec2 second = (4.0 - 6.0 * f * f + 3.0 * f * f * f) / 6.0;
    vec2 fourth = f * f * f / 6.0;
    vec2 near = first + second;
    vec2 a = clamp((at - f - 0.5 + second / near) / cells_a_tile, box.xy, box.zw) / Sheet.xy;
    vec2 b = clamp((at - f + 1.5 + fourth / (1.0 - near)) / cells_a_tile, box.xy, box.zw) / Sheet.xy;
    return mix(
        mix(texture2D(cells, b), texture2D(cells, vec2(a.x, b.y)), near.x),
        mix(texture2D(cells, vec2(b.x, a.y)), texture2D(cells, a), near.x),
        near.y
    );
}
