// What the two entry points read and write. src/water/gpu/layout.rs declares the same structures for the host, and the
// constants that are not declared here.

struct Dispatch {
    // The scheme's terms. In the full one, `gravity` and `weir` are the bits of short numbers.
    gravity: i32,
    max_drop: i32,
    max_depth: i32,
    friction: i32,
    weir: i32,
    velocity_head: f32,
    discharge: f32,
    arrival_depth: i32,
    passes: u32,
    // The first of those passes: its row in the schedule, and the number of passes before it.
    schedule_row: u32,
    passes_before: u32,
    // A row of the schedule is the seas' levels, the sources' units and the sinks'.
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
    forward_crest: i32,
    backward_crest: i32,
    share: i32,
    max_drop: i32,
}

const OPEN = Barrier(-CLOSED, -CLOSED, WHOLE_SHARE, 0x7fffffff);

// A cell that has a barrier on its east face or its south face.
struct Barriers {
    word: u32,
    east: Barrier,
    south: Barrier,
}

// Something that acts on a tile or its margin.
struct Feature {
    first: vec2i,
    last: vec2i,
    kind: u32,
    // A source's column in the schedule, a meter's section, or a pump's capacity, negative towards the west or the north.
    amount: i32,
    // Or a meter's sign.
    lift: i32,
    // The bed of the cell that a pump draws from.
    bed: i32,
}

struct Tile {
    // Dispatches take turns to read one and write the other.
    state: array<u32, 2>,
    deepest: u32,
    fastest: u32,
    // Not about this tile: entry n holds the index of the nth tile that is awake.
    listed: u32,
}

struct Record {
    peak: i32,
    arrival: u32,
}

// Where each total lies. A volume takes a low and a high word.
const ADDED: u32 = 0u;
const REMOVED: u32 = 2u;
const INFILTRATED: u32 = 4u;
const DEEPEST: u32 = 6u;
const FASTEST: u32 = 7u;
const SECTIONS: u32 = 8u;

@group(0) @binding(0) var<uniform> dispatch: Dispatch;
// Bed, depth, east velocity and south velocity. A wall is dry ground at CLOSED.
@group(0) @binding(1) var before: texture_2d<i32>;
@group(0) @binding(2) var after: texture_storage_2d<rgba32sint, write>;
// A cell's kind and roughness, or HAS_BARRIER and an index.
@group(0) @binding(3) var<storage> cells: array<u32>;
@group(0) @binding(4) var<storage> barriers: array<Barriers>;
// An entry for each tile, whose `first` is the range of the tile's features among those that follow.
@group(0) @binding(5) var<storage> features: array<Feature>;
@group(0) @binding(6) var<storage> schedule: array<i32>;
@group(0) @binding(7) var<storage, read_write> tiles: array<Tile>;
@group(0) @binding(8) var<storage, read_write> records: array<Record>;
// Each cell's peak speed and hazard.
@group(0) @binding(9) var<storage, read_write> speeds: array<vec2i>;
@group(0) @binding(10) var<storage, read_write> totals: array<atomic<u32>>;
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
    return vec2u(features[index].first);
}

// Writes down how a tile stands after this dispatch.
fn leave_tile(index: u32, state: u32, deepest: u32, fastest: u32) {
    tiles[index].state[u32(!has(ODD))] = state;
    tiles[index].deepest = deepest;
    tiles[index].fastest = fastest;
    if has(CLOSING) && (deepest | fastest) != 0u {
        atomicMax(&totals[DEEPEST], deepest);
        atomicMax(&totals[FASTEST], fastest);
    }
}
