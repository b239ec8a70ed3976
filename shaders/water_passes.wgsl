// Several passes of the water over one tile, with a single read and a single write of the state.
//
// A workgroup loads its tile with a margin around it. Each pass spoils one more cell from the outside in, and only the
// tile itself is written back. A thread keeps a column of four cells in its registers, and sees its neighbours through
// workgroup memory.

const THREADS: u32 = u32(WINDOW * WINDOW / 4);
const COLUMN = vec4(0, 1, 2, 3);

var<workgroup> levels: array<vec4i, THREADS>;
var<workgroup> east_velocities: array<vec4i, THREADS>;
var<workgroup> east_fluxes: array<vec4i, THREADS>;
// Of a column's top cell and its bottom cell.
var<workgroup> south_velocities: array<vec2i, THREADS>;
// Of a column's bottom cell.
var<workgroup> south_fluxes: array<i32, THREADS>;
var<workgroup> tile_state: atomic<u32>;
var<workgroup> tile_totals: Totals;

// This thread's four cells, from `top` southwards.
var<private> top: vec2i;
var<private> bed: vec4i;
var<private> depth: vec4i;
var<private> east: vec4i;
var<private> south: vec4i;
var<private> kind: vec4u;
var<private> east_faces: Faces;
var<private> south_faces: Faces;
// Which of them belong to the tile, and not to its margin or to what lies beyond the grid.
var<private> own: vec4<bool>;
// Not zero for those that have changed.
var<private> changed: vec4i;
var<private> added: vec2u;
var<private> removed: vec2u;
var<private> peak: vec4i;
var<private> arrival: vec4u;
// The range of this tile's features.
var<private> listed: vec2u;

fn load_cell(row: i32) {
    let at = top + vec2(0, row);
    let size = vec2i(textureDimensions(before));
    var state = vec4(CLOSED, 0, 0, 0);
    var cell = WALL;
    var crests = array(-CLOSED, -CLOSED, -CLOSED, -CLOSED);
    if all(at >= vec2(0)) && all(at < size) {
        state = textureLoad(before, at, 0);
        cell = cells[at.y * size.x + at.x];
    }
    if (cell & HAS_BARRIER) != 0u {
        let barrier = barriers[cell ^ HAS_BARRIER];
        cell = barrier.cell;
        crests = barrier.crests;
    }
    bed[row] = state.x;
    depth[row] = state.y;
    east[row] = state.z;
    south[row] = state.w;
    kind[row] = extractBits(cell, 0u, FIELD_BITS);
    east_faces.friction[row] = extractBits(i32(cell), FIELD_BITS, FIELD_BITS);
    south_faces.friction[row] = extractBits(i32(cell), 2u * FIELD_BITS, FIELD_BITS);
    east_faces.forward_sill[row] = crests[0];
    east_faces.backward_sill[row] = crests[1];
    south_faces.forward_sill[row] = crests[2];
    south_faces.backward_sill[row] = crests[3];
}

// From crests and steps of roughness to sills and friction.
fn on_ground(faces: Faces, second_bed: vec4i) -> Faces {
    let ground = max(bed, second_bed);
    let friction = dispatch.physics.friction + faces.friction * ROUGHNESS_STEP;
    return Faces(max(faces.forward_sill, ground), max(faces.backward_sill, ground), friction);
}

fn rescaled(velocity: vec4i) -> vec4i {
    let speed = scaled_product(abs(velocity), vec4(dispatch.rescale), 16u);
    return sign(velocity) * min(speed, vec4(MAX_VELOCITY));
}

fn covers(feature: Feature) -> vec4<bool> {
    let rows = top.y + COLUMN;
    let in_columns = top.x >= feature.first.x && top.x <= feature.last.x;
    return vec4(in_columns) & (rows >= vec4(feature.first.y)) & (rows <= vec4(feature.last.y));
}

// Puts a pump's flow in place of its face's own.
fn pumped(free: Crossing, pump: Feature, first: vec4i, second: vec4i) -> Crossing {
    let inside = select(first, second, pump.amount < 0);
    let outside = select(second, first, pump.amount < 0);
    let runs = (outside - inside < vec4(pump.lift)) & (outside < vec4(CEILING));
    let moved = select(vec4(0), min((inside - pump.bed) >> vec4(2u), vec4(abs(pump.amount))), runs);
    let here = covers(pump);
    return Crossing(select(free.velocity, vec4(0), here), select(free.flux, sign(pump.amount) * moved, here));
}

// The threads to the west, east, north and south. At the window's rim any will do.
fn neighbours(thread: u32) -> vec4u {
    return (thread + vec4(THREADS - 1u, 1u, THREADS - u32(WINDOW), u32(WINDOW))) % THREADS;
}

fn flow(thread: u32) {
    let near = neighbours(thread);
    let level = bed + depth;
    levels[thread] = level;
    east_velocities[thread] = east;
    south_velocities[thread] = south.xw;
    workgroupBarrier();

    let east_level = levels[near.y];
    let south_level = vec4(level.yzw, levels[near.w].x);
    let east_line = east_velocities[near.x] + east_velocities[near.y];
    let south_line = vec4(south_velocities[near.z].y, south.xyz) + vec4(south.yzw, south_velocities[near.w].x);
    var eastwards = cross_faces(dispatch.physics, east_faces, level, east_level, east, east_line);
    var southwards = cross_faces(dispatch.physics, south_faces, level, south_level, south, south_line);
    for (var index = listed.x; index < listed.y; index++) {
        let feature = features[index];
        if feature.kind == EAST_PUMP {
            eastwards = pumped(eastwards, feature, level, east_level);
        } else if feature.kind == SOUTH_PUMP {
            southwards = pumped(southwards, feature, level, south_level);
        }
    }
    east_fluxes[thread] = eastwards.flux;
    south_fluxes[thread] = southwards.flux.w;
    workgroupBarrier();

    let inflow = east_fluxes[near.x] + vec4(south_fluxes[near.z], southwards.flux.xyz);
    let gain = inflow - eastwards.flux - southwards.flux;
    changed |= gain | (east ^ eastwards.velocity) | (south ^ southwards.velocity);
    depth += gain;
    east = eastwards.velocity;
    south = southwards.velocity;
}

// Adds four numbers of zero or more to a low and a high word.
fn plus(sum: vec2u, units: vec4i) -> vec2u {
    let pairs = vec2u(units.xy) + vec2u(units.zw);
    let partial = sum.x + pairs.x;
    let low = partial + pairs.y;
    return vec2(low, sum.y + u32(partial < pairs.x) + u32(low < pairs.y));
}

// Applies sources, seas and drains.
fn force(step: u32) {
    if listed.x == listed.y && all(kind != vec4(DRAIN)) {
        return;
    }
    var forced = select(depth, vec4(0), kind == vec4(DRAIN));
    for (var index = listed.x; index < listed.y; index++) {
        let feature = features[index];
        if feature.kind == SOURCE {
            let given = clamp(CEILING - bed - forced, vec4(0), vec4(scheduled(step, dispatch.seas + u32(feature.amount))));
            forced += select(vec4(0), given, covers(feature) & (kind == vec4(LAND)));
        }
    }
    let held = (kind >= vec4(FIRST_SEA)) & (kind < vec4(FIRST_SEA + dispatch.seas));
    if any(held) {
        let seas = select(vec4(0u), kind - FIRST_SEA, held);
        let level = vec4(scheduled(step, seas.x), scheduled(step, seas.y), scheduled(step, seas.z), scheduled(step, seas.w));
        forced = select(forced, max(level - bed, vec4(0)), held);
    }
    let gain = select(vec4(0), forced - depth, own);
    added = plus(added, max(gain, vec4(0)));
    removed = plus(removed, max(-gain, vec4(0)));
    changed |= gain;
    depth = forced;
}

fn store_cell(row: i32) {
    if !own[row] {
        return;
    }
    let at = top + vec2(0, row);
    textureStore(after, at, vec4(bed[row], depth[row], east[row], south[row]));
    let index = at.y * i32(textureDimensions(before).x) + at.x;
    if has(RECORDING) && changed[row] != 0 {
        let record = records[index];
        if peak[row] > record.peak {
            records[index] = Record(peak[row], select(record.arrival, arrival[row], record.peak < ARRIVAL_DEPTH));
        }
    }
}

fn add_to_tile(total: u32, sum: vec2u) {
    if any(sum != vec2(0u)) {
        let low = atomicAdd(&tile_totals[total], sum.x) + sum.x;
        atomicAdd(&tile_totals[total + 1u], sum.y + u32(low < sum.x));
    }
}

fn hand_in(total: u32) {
    let sum = vec2(atomicLoad(&tile_totals[total]), atomicLoad(&tile_totals[total + 1u]));
    if any(sum != vec2(0u)) {
        let low = atomicAdd(&totals[total], sum.x) + sum.x;
        atomicAdd(&totals[total + 1u], sum.y + u32(low < sum.x));
    }
}

// Adds this thread's share to the tile's state and totals.
fn sum_up() {
    let is_active = any(own & (changed != vec4(0)));
    let is_wet = any(own & ((depth | east | south) != vec4(0)));
    atomicOr(&tile_state, select(0u, ACTIVE, is_active) | select(0u, WET, is_wet));
    let depths = select(vec4(0), depth, own);
    atomicMax(&tile_totals[DEEPEST], u32(max(max(depths.x, depths.y), max(depths.z, depths.w))));
    add_to_tile(ADDED, added);
    add_to_tile(REMOVED, removed);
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
    if has(OPENING) {
        changed = (east ^ rescaled(east)) | (south ^ rescaled(south));
        east = rescaled(east);
        south = rescaled(south);
    }

    levels[thread] = bed;
    workgroupBarrier();
    let near = neighbours(thread);
    east_faces = on_ground(east_faces, levels[near.y]);
    south_faces = on_ground(south_faces, vec4(bed.yzw, levels[near.w].x));
    workgroupBarrier();
}

@compute @workgroup_size(THREADS)
fn run_tile(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let index = tiles[group.x].listed;
    listed = features_of(index);
    if thread == 0u {
        atomicStore(&tile_state, 0u);
        for (var total = 0u; total <= DEEPEST; total++) {
            atomicStore(&tile_totals[total], 0u);
        }
    }

    load_column(tile_at(index), thread);
    for (var step = 0u; step < dispatch.passes; step++) {
        flow(thread);
        force(step);
        let arrives = (peak < vec4(ARRIVAL_DEPTH)) & (depth >= vec4(ARRIVAL_DEPTH));
        arrival = select(arrival, vec4(dispatch.passes_before + step + 1u), arrives);
        peak = max(peak, depth);
    }
    store_cell(0);
    store_cell(1);
    store_cell(2);
    store_cell(3);

    sum_up();
    workgroupBarrier();
    if thread == 0u {
        hand_in(ADDED);
        hand_in(REMOVED);
        leave_tile(index, atomicLoad(&tile_state), i32(atomicLoad(&tile_totals[DEEPEST])));
    }
}
