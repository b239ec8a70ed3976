// Several passes of the water over one tile, with a single read and a single write of the state.
//
// A workgroup loads its tile with a margin around it. Each pass spoils one more cell from the outside in, and only the
// tile itself is written back. A thread keeps a column of four cells in its registers, and sees its neighbours through
// workgroup memory. Each scheme's file supplies `before_passes` and `run_pass`.

const THREADS: u32 = u32(WINDOW * WINDOW / 4);
const COLUMN = vec4(0, 1, 2, 3);

// What stays the same about faces, each of which lies between a first cell and a second, to its east or south.
struct Faces {
    // For water that leaves the first cell.
    forward_sill: vec4i,
    // For water that leaves the second.
    backward_sill: vec4i,
    second_bed: vec4i,
    // The logarithm of friction, roughness included.
    friction: vec4i,
    share: vec4i,
    max_drop: vec4i,
}

// What crosses faces in a pass, positive from the first cell to the second.
struct Crossing {
    velocity: vec4i,
    flux: vec4i,
}

// Three values of every cell, for its neighbours to read.
var<workgroup> columns: array<array<vec4i, THREADS>, 3>;
var<workgroup> tile_state: atomic<u32>;
var<workgroup> tile_totals: array<atomic<u32>, SECTIONS>;

// This thread's four cells, from `top` southwards.
var<private> top: vec2i;
var<private> bed: vec4i;
var<private> depth: vec4i;
var<private> fraction: vec4i;
var<private> east: vec4i;
var<private> south: vec4i;
var<private> kind: vec4u;
var<private> roughness: vec4i;
var<private> east_faces: Faces;
var<private> south_faces: Faces;
// Which of them belong to the tile, and not to its margin or to what lies beyond the grid.
var<private> own: vec4<bool>;
// Not zero for those in which anything has changed or moved.
var<private> changed: vec4i;
// The range of this tile's features.
var<private> listed: vec2u;
// Whether anything can act on the four cells from outside.
var<private> is_forced: bool;

fn load_cell(row: i32) {
    let at = top + vec2(0, row);
    let size = vec2i(textureDimensions(before));
    var state = vec4(CLOSED, 0, 0, 0);
    var cell = Barriers(WALL, OPEN, OPEN);
    if all(at >= vec2(0)) && all(at < size) {
        state = textureLoad(before, at, 0);
        cell.word = cells[at.y * size.x + at.x];
    }
    if (cell.word & HAS_BARRIER) != 0u {
        cell = barriers[cell.word ^ HAS_BARRIER];
    }
    bed[row] = state.x;
    depth[row] = state.y;
    east[row] = state.z >> SPARE_BITS;
    south[row] = state.w >> SPARE_BITS;
    fraction[row] = (state.z & SPARE) | ((state.w & SPARE) << SPARE_BITS);
    kind[row] = extractBits(cell.word, 0u, KIND_BITS);
    roughness[row] = extractBits(i32(cell.word), KIND_BITS, ROUGHNESS_BITS);
    east_faces.forward_sill[row] = cell.east.forward_crest;
    east_faces.backward_sill[row] = cell.east.backward_crest;
    east_faces.share[row] = cell.east.share;
    east_faces.max_drop[row] = cell.east.max_drop;
    south_faces.forward_sill[row] = cell.south.forward_crest;
    south_faces.backward_sill[row] = cell.south.backward_crest;
    south_faces.share[row] = cell.south.share;
    south_faces.max_drop[row] = cell.south.max_drop;
}

// From crests and steps of roughness to sills and friction.
fn on_ground(faces: Faces, second_bed: vec4i, second_roughness: vec4i) -> Faces {
    let ground = max(bed, second_bed);
    let friction = dispatch.friction + (roughness + second_roughness) * ROUGHNESS_STEP;
    return Faces(max(faces.forward_sill, ground), max(faces.backward_sill, ground), second_bed, friction, faces.share, faces.max_drop);
}

fn rescaled(velocity: vec4i) -> vec4i {
    let speed = wide_product(abs(velocity), vec4(dispatch.rescale), 0u, 16u);
    return sign(velocity) * vec4i(min(speed, vec4(u32(MAX_VELOCITY))));
}

// The threads to the west, east, north and south. At the window's rim any will do.
fn neighbours(thread: u32) -> vec4u {
    return (thread + vec4(THREADS - 1u, 1u, THREADS - u32(WINDOW), u32(WINDOW))) % THREADS;
}

fn load_column(tile: vec2i, thread: u32) {
    let within = vec2(i32(thread) % WINDOW, i32(thread) / WINDOW * 4) - MARGIN;
    top = tile * TILE + within;
    let extent = min(vec2(TILE), vec2i(textureDimensions(before)) - tile * TILE);
    let rows = within.y + COLUMN;
    own = vec4(within.x >= 0 && within.x < extent.x) & (rows >= vec4(0)) & (rows < vec4(extent.y));
    // Spelled out, so that the cells stay in registers.
    load_cell(0);
    load_cell(1);
    load_cell(2);
    load_cell(3);
    is_forced = listed.x != listed.y || any(kind == vec4(DRAIN));
    if has(OPENING) {
        changed = (east ^ rescaled(east)) | (south ^ rescaled(south));
        east = rescaled(east);
        south = rescaled(south);
    }

    columns[0][thread] = bed;
    columns[1][thread] = roughness;
    workgroupBarrier();
    let near = neighbours(thread);
    east_faces = on_ground(east_faces, columns[0][near.y], columns[1][near.y]);
    south_faces = on_ground(south_faces, vec4(bed.yzw, columns[0][near.w].x), vec4(roughness.yzw, columns[1][near.w].x));
    workgroupBarrier();
}

fn store_cell(row: i32) {
    if !own[row] {
        return;
    }
    let at = top + vec2(0, row);
    let spare = vec2(fraction[row] & SPARE, fraction[row] >> SPARE_BITS);
    textureStore(after, at, vec4(bed[row], depth[row], (vec2(east[row], south[row]) << vec2(SPARE_BITS)) | spare));
    let index = at.y * i32(textureDimensions(before).x) + at.x;
    if (has(RECORDING) && changed[row] != 0) || has(RECORDING_END) {
        let record = records[index];
        if peak[row] > record.peak {
            let arrives = record.peak < dispatch.arrival_depth && peak[row] >= dispatch.arrival_depth;
            records[index] = Record(peak[row], select(record.arrival, arrival[row], arrives));
        }
    }
    if (peak_speed[row] | peak_hazard[row]) != 0 {
        speeds[index] = max(speeds[index], vec2(peak_speed[row], peak_hazard[row]));
    }
}

// Adds a sum of units, and some fractions, to one of the tile's totals.
fn add_to_tile(total: u32, units: vec2u, fractions: i32) {
    let carried = select(0u, units.x >> ((32u - FRACTION_BITS) % 32u), FULL);
    let sum = wide_sum((units << vec2(FRACTION_BITS)) | vec2(0u, carried), widened(fractions));
    if any(sum != vec2(0u)) {
        let low = atomicAdd(&tile_totals[total], sum.x) + sum.x;
        atomicAdd(&tile_totals[total + 1u], sum.y + u32(low < sum.x));
    }
}

fn own_greatest(numbers: vec4i) -> u32 {
    let counted = select(vec4(0), numbers, own);
    return u32(max(max(counted.x, counted.y), max(counted.z, counted.w)));
}

// Adds this thread's share to the tile's state and totals. What only the end of a batch needs is summed only there.
fn sum_up() {
    if any(own & (changed != vec4(0))) {
        atomicOr(&tile_state, ACTIVE);
    }
    if is_forced {
        add_to_tile(ADDED, added, -lost_fractions.x);
        add_to_tile(REMOVED, removed, lost_fractions.y);
        add_to_tile(INFILTRATED, infiltrated, 0);
    }
    if any(own & ((depth | fraction | east | south) != vec4(0))) {
        atomicOr(&tile_state, WET);
        if has(CLOSING) {
            atomicMax(&tile_totals[DEEPEST], own_greatest(depth));
            atomicMax(&tile_totals[FASTEST], own_greatest(max(abs(east), abs(south))));
            add_to_tile(VOLUME, plus(vec2(0u), depth), own_sum(fraction, own));
        }
    }
}

fn tile_total(total: u32) -> vec2u {
    return vec2(atomicLoad(&tile_totals[total]), atomicLoad(&tile_totals[total + 1u]));
}

fn hand_in(index: u32) {
    add_to_total(ADDED, tile_total(ADDED));
    add_to_total(REMOVED, tile_total(REMOVED));
    add_to_total(INFILTRATED, tile_total(INFILTRATED));
    if has(CLOSING) {
        tiles[index].deepest = atomicLoad(&tile_totals[DEEPEST]);
        tiles[index].fastest = atomicLoad(&tile_totals[FASTEST]);
        tiles[index].volume = tile_total(VOLUME);
    }
    leave_tile(index, atomicLoad(&tile_state) | select(UNSUMMED, 0u, has(CLOSING)));
}

@compute @workgroup_size(THREADS)
fn run_tile(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let index = tiles[group.x].listed;
    listed = features_of(index);
    if thread == 0u {
        atomicStore(&tile_state, 0u);
        for (var total = 0u; total < SECTIONS; total++) {
            atomicStore(&tile_totals[total], 0u);
        }
    }

    load_column(tile_at(index), thread);
    before_passes(thread);
    for (var step = 0u; step < dispatch.passes; step++) {
        run_pass(thread, step);
    }
    if has(RECORDING_END) {
        peak = depth;
        arrival = vec4(dispatch.passes_before + dispatch.passes);
    }
    store_cell(0);
    store_cell(1);
    store_cell(2);
    store_cell(3);

    sum_up();
    workgroupBarrier();
    if thread == 0u {
        hand_in(index);
    }
}
