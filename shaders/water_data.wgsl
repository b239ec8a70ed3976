// What the two entry points read and write. src/water/gpu/layout.rs declares the same structures for the host, and the
// constants that are not declared here.

struct Dispatch {
    physics: Physics,
    @align(16) passes: u32,
    // The first of those passes: its row in the schedule, and the number of passes before it.
    schedule_row: u32,
    passes_before: u32,
    // A row of the schedule is the seas' levels and then the sources' units.
    seas: u32,
    schedule_width: u32,
    // The factor for velocities, in 2^-16.
    rescale: i32,
    flags: u32,
    // Its place in its submission.
    number: u32,
    tiles_across: i32,
    tiles_down: i32,
}

struct Barrier {
    cell: u32,
    // Forwards and backwards over the cell's east face, then over its south face.
    crests: array<i32, 4>,
}

// Something that acts on a tile or its margin.
struct Feature {
    first: vec2i,
    last: vec2i,
    kind: u32,
    // A source's column in the schedule, or a pump's capacity, negative towards the west or the north.
    amount: i32,
    lift: i32,
    // The bed of the cell that a pump draws from.
    bed: i32,
}

struct Tile {
    // Dispatches take turns to read one and write the other.
    state: array<u32, 2>,
    deepest: i32,
    // Not about this tile: entry n holds the index of the nth tile that is awake.
    listed: u32,
}

struct Record {
    peak: i32,
    arrival: u32,
}

// Units added and removed, each as a low and a high word, then the greatest depth.
alias Totals = array<atomic<u32>, 5>;
const ADDED: u32 = 0u;
const REMOVED: u32 = 2u;
const DEEPEST: u32 = 4u;

@group(0) @binding(0) var<uniform> dispatch: Dispatch;
// Bed, depth, east velocity and south velocity. A wall is dry ground at CLOSED.
@group(0) @binding(1) var before: texture_2d<i32>;
@group(0) @binding(2) var after: texture_storage_2d<rgba32sint, write>;
// A cell's kind and the roughness of its two faces, or HAS_BARRIER and an index.
@group(0) @binding(3) var<storage> cells: array<u32>;
@group(0) @binding(4) var<storage> barriers: array<Barrier>;
// A tile's features run from its own entry of `feature_starts` to the next tile's.
@group(0) @binding(5) var<storage> feature_starts: array<u32>;
@group(0) @binding(6) var<storage> features: array<Feature>;
@group(0) @binding(7) var<storage> schedule: array<i32>;
@group(0) @binding(8) var<storage, read_write> tiles: array<Tile>;
@group(0) @binding(9) var<storage, read_write> records: array<Record>;
@group(0) @binding(10) var<storage, read_write> totals: Totals;
// For each dispatch, the three counts of its workgroups. The first is the number of tiles that are awake.
@group(0) @binding(11) var<storage, read_write> workgroups: array<atomic<u32>>;

fn has(flag: u32) -> bool {
    return (dispatch.flags & flag) != 0u;
}

fn scheduled(step: u32, column: u32) -> i32 {
    return schedule[(dispatch.schedule_row + step) * dispatch.schedule_width + column];
}

fn tile_at(index: u32) -> vec2i {
    return vec2(i32(index) % dispatch.tiles_across, i32(index) / dispatch.tiles_across);
}

// The range of a tile's features.
fn features_of(index: u32) -> vec2u {
    return vec2(feature_starts[index], feature_starts[index + 1u]);
}

// Writes down how a tile stands after this dispatch.
fn leave_tile(index: u32, state: u32, deepest: i32) {
    tiles[index].state[u32(!has(ODD))] = state;
    tiles[index].deepest = deepest;
    if has(CLOSING) && deepest > 0 {
        atomicMax(&totals[DEEPEST], u32(deepest));
    }
}
