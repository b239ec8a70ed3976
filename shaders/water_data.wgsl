// What `wake` and `run_tile` read and write, besides the field.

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
    // Its sums when a batch last closed.
    deepest: u32,
    fastest: u32,
    volume: vec2u,
    // The dispatches of this batch that it has been through, awake or asleep.
    dispatches: u32,
    // Not about this tile: entry n holds the index of the nth tile that is awake.
    listed: u32,
}

// Where each total lies. A volume takes a low and a high word.
const ADDED: u32 = 0u;
const REMOVED: u32 = 2u;
const INFILTRATED: u32 = 4u;
const VOLUME: u32 = 6u;
const DEEPEST: u32 = 8u;
const FASTEST: u32 = 9u;
const TILE_DISPATCHES: u32 = 10u;
const SECTIONS: u32 = 12u;

@group(0) @binding(0) var<uniform> dispatch: Dispatch;
@group(0) @binding(2) var after: texture_storage_2d<rgba32sint, write>;
// An entry for each tile, whose `first` is the range of the tile's features among those that follow.
@group(0) @binding(5) var<storage> features: array<Feature>;
@group(0) @binding(6) var<storage> schedule: array<i32>;
@group(0) @binding(7) var<storage, read_write> tiles: array<Tile>;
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

fn add_to_total(total: u32, sum: vec2u) {
    if any(sum != vec2(0u)) {
        let low = atomicAdd(&totals[total], sum.x) + sum.x;
        atomicAdd(&totals[total + 1u], sum.y + u32(low < sum.x));
    }
}

// Writes down how a tile stands after this dispatch. The last of a batch hands in its sums.
fn leave_tile(index: u32, state: u32) {
    tiles[index].state[u32(!has(ODD))] = state;
    let dispatches = tiles[index].dispatches + 1u;
    tiles[index].dispatches = select(dispatches, 0u, has(CLOSING));
    if has(CLOSING) {
        atomicAdd(&totals[TILE_DISPATCHES], dispatches);
        atomicMax(&totals[DEEPEST], tiles[index].deepest);
        atomicMax(&totals[FASTEST], tiles[index].fastest);
        add_to_total(VOLUME, tiles[index].volume);
    }
}
