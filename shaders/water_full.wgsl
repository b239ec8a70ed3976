// A pass of the full scheme. docs/water.md gives the formulas.

// The values of the cells around a thread's four.
struct Around {
    west: vec4i,
    east: vec4i,
    north: vec4i,
    south: vec4i,
    // Only for south faces, and only for east faces.
    north_east: vec4i,
    south_west: vec4i,
}

// What lies on two opposite sides of some faces: twice the flux through each, and the like face's velocity there.
struct Sides {
    first_flux: vec4i,
    second_flux: vec4i,
    first_velocity: vec4i,
    second_velocity: vec4i,
}

// The levels of the cells to the east and to the south, as the last pass left them.
var<private> east_level: vec4i;
var<private> south_level: vec4i;

fn around(slot: u32, thread: u32, own: vec4i) -> Around {
    let near = neighbours(thread);
    let west = columns[slot][near.x];
    let east = columns[slot][near.y];
    let corners = vec2(columns[slot][neighbours(near.y).z].w, columns[slot][neighbours(near.x).w].x);
    let north = vec4(columns[slot][near.z].w, own.xyz);
    let south = vec4(own.yzw, columns[slot][near.w].x);
    return Around(west, east, north, south, vec4(corners.x, east.xyz), vec4(west.yzw, corners.y));
}

fn before_passes(thread: u32) {
    columns[0][thread] = bed + depth;
    workgroupBarrier();
    let levels = around(0u, thread, bed + depth);
    east_level = levels.east;
    south_level = levels.south;
    workgroupBarrier();
}

// What faces carry at their present velocities.
fn carry(faces: Faces, second: vec4i, velocity: vec4i, step: u32) -> Crossing {
    let over_sill = select(bed + depth - faces.forward_sill, second - faces.backward_sill, velocity < vec4(0));
    let dither = ((dispatch.passes_before + step) * DITHER_STRIDE) >> (32u - FLUX_BITS);
    let flux = wide_product(abs(velocity), clamp(over_sill, vec4(0), vec4(dispatch.max_depth)), dither, FLUX_BITS);
    return Crossing(velocity, sign(velocity) * vec4i(flux));
}

// g * n^2 * dx / depth^(4/3). Two cubics bend the straight logarithm onto the true one, and back.
fn resistance_of(friction: vec4i, rubbing: vec4i) -> vec4f {
    let rough = bits(short(max(rubbing, vec4(2)))) - BIAS;
    let within = (rough >> vec4(10u)) & vec4(8191);
    let log_depth = rough + ((((within * (8191 - within)) >> vec4(11u)) * (26776 - within)) >> vec4(8u));
    let logarithm = friction - (log_depth >> vec4(13u)) * 10923;
    let back = (logarithm >> vec4(11u)) & vec4(4095);
    let bend = (((back * (4095 - back)) >> vec4(7u)) * (20468 + back)) >> vec4(10u);
    return cut(bitcast<vec4f>(logarithm - bend + BIAS));
}

// The power of two by which a pass shrinks all forces, so that heavy friction cannot overshoot.
fn relaxation_of(drag: vec4f, resistance: vec4f, fall: vec4f) -> vec4f {
    let log_drag = bits(drag) - BIAS;
    let coming = (bits(resistance) - BIAS) + (bits(abs(fall)) - BIAS) + (dispatch.gravity - BIAS);
    let logarithm = max(max(coming, log_drag + 3 * LOG_ONE) >> vec4(1u), max(log_drag + LOG_ONE, vec4(0)));
    return bitcast<vec4f>((BIAS - logarithm) & vec4(-LOG_ONE));
}

// The velocity at which faces carry critical flow for the head above their crests.
fn weir_velocity(over_crest: vec4i, approach: vec4i, share: vec4i) -> vec4i {
    let speed = short(max(approach, vec4(0)));
    let velocity_head = min(cut(speed * speed) * dispatch.velocity_head, vec4(f32(dispatch.max_depth)));
    let head = short(over_crest + vec4i(velocity_head));
    let critical = cut(root(head) * quotient(head, short(over_crest))) * cut(vec4f(share) * bitcast<f32>(dispatch.weir));
    return min(vec4i(min(critical, vec4(f32(MAX_VELOCITY + 1)))), vec4(MAX_VELOCITY));
}

fn inflow_of(sides: Sides) -> vec4i {
    return max(sides.first_flux, vec4(0)) - min(sides.second_flux, vec4(0));
}

fn advected(sides: Sides, own: vec4i, weight: vec4f) -> vec4i {
    let forward = cut(short(max(sides.first_flux, vec4(0))) * short(sides.first_velocity - own));
    let backward = cut(short(max(-sides.second_flux, vec4(0))) * short(sides.second_velocity - own));
    return vec4i(forward * weight) + vec4i(backward * weight);
}

// Lets a difference in level press on the led depth too, so that a bore conserves momentum.
fn in_a_bore(fall: vec4i, both_leads: vec4i, volume: vec4i) -> vec4i {
    let leads = clamp(both_leads, -volume / 2, volume / 2);
    let is_bore = abs(leads) > (volume >> vec4(BORE_BITS)) + (2 << FRACTION_BITS);
    if !any(is_bore) {
        return fall;
    }
    let more = vec4i(short(fall) * quotient(short(max(abs(leads), vec4(1))), short(volume)));
    return select(fall, fall + sign(leads) * more, is_bore);
}

// Faces' next velocities. `leads` are those of their two cells, and `across` is the sum of the crossing velocities.
fn push(faces: Faces, second: vec4i, leads: array<vec4i, 2>, own: vec4i, along: Sides, aside: Sides, across: vec4i) -> vec4i {
    let first = bed + depth;
    let units = clamp(first - second, vec4(-MAX_DROP), vec4(MAX_DROP));
    let level_fall = clamp((units << vec4(FRACTION_BITS)) + leads[0] - leads[1], -faces.max_drop, faces.max_drop);
    let backwards = select(own, level_fall, own == vec4(0)) < vec4(0);
    let sill = select(faces.forward_sill, faces.backward_sill, backwards);
    let max_depth = vec4(dispatch.max_depth);
    let over_sill = clamp(select(first, second, backwards) - sill, vec4(1), max_depth);
    let is_weir = sill > max(bed, faces.second_bed);
    let downwind = min(select(second - faces.second_bed, depth, backwards), select(max_depth, over_sill, is_weir));
    let volume = (over_sill + downwind) << vec4(FRACTION_BITS);
    let fall = in_a_bore(level_fall, leads[0] + leads[1], volume);
    let inflow = inflow_of(along) + inflow_of(aside);
    let moves = (select(first, second, backwards) > sill) & (max(abs(fall), inflow) > vec4(AT_REST));
    if !any(moves) {
        return vec4(0);
    }

    let upwind = min(select(depth, second - faces.second_bed, backwards), max_depth);
    let resistance = resistance_of(faces.friction, select(over_sill, upwind, is_weir));
    let drag = cut(resistance * hypot(short(own), short(across) * 0.25));
    let relaxation = relaxation_of(drag, resistance, short(fall));
    let weight = quotient(relaxation, short(max(inflow, volume)));
    let gravity = short(fall) * (bitcast<f32>(dispatch.gravity) * relaxation);
    let pushed = own + vec4i(clamp(gravity, vec4(-f32(MAX_PUSH)), vec4(f32(MAX_PUSH))))
        + advected(along, own, weight) + advected(aside, own, weight) - vec4i(short(own) * (drag * relaxation));

    var most = select(vec4(0), vec4(MAX_VELOCITY), moves);
    if any(is_weir) {
        let approach = select(along.first_velocity, -along.second_velocity, backwards);
        most = select(most, weir_velocity(over_sill, approach, faces.share), is_weir & moves);
    }
    return clamp(pushed, -most, most);
}

fn run_pass(thread: u32, step: u32) {
    let eastwards = with_pumps(carry(east_faces, east_level, east, step), EAST_PUMP, east_level);
    let southwards = with_pumps(carry(south_faces, south_level, south, step), SOUTH_PUMP, south_level);
    columns[0][thread] = eastwards.flux;
    columns[1][thread] = southwards.flux;
    columns[2][thread] = east;
    workgroupBarrier();
    let east_flux = around(0u, thread, eastwards.flux);
    let south_flux = around(1u, thread, southwards.flux);
    let easts = around(2u, thread, east);
    workgroupBarrier();

    let gain = east_flux.west + south_flux.north - eastwards.flux - southwards.flux;
    changed |= east | south | east_flux.west | south_flux.north | eastwards.flux | southwards.flux;
    depth += (fraction + gain) >> vec4(FRACTION_BITS);
    fraction = (fraction + gain) & vec4((1 << FRACTION_BITS) - 1);
    let carried = depth;
    let is_held = force(step);
    let forced = (depth - carried) << vec4(FRACTION_BITS - LEAD_BITS);
    let lead = select(fraction + (gain >> vec4(LEAD_BITS)) + forced, vec4(0), is_held);

    columns[0][thread] = bed + depth;
    columns[1][thread] = lead;
    columns[2][thread] = south;
    workgroupBarrier();
    let levels = around(0u, thread, bed + depth);
    let leads = around(1u, thread, lead);
    let souths = around(2u, thread, south);
    workgroupBarrier();
    east_level = levels.east;
    south_level = levels.south;
    measure(step, Crossing(easts.west, east_flux.west), eastwards, Crossing(souths.north, south_flux.north), southwards);

    let next_east = push(
        east_faces, east_level, array(lead, leads.east), east,
        Sides(east_flux.west + eastwards.flux, eastwards.flux + east_flux.east, easts.west, easts.east),
        Sides(south_flux.north + south_flux.north_east, southwards.flux + south_flux.east, easts.north, easts.south),
        souths.north + souths.north_east + south + souths.east,
    );
    south = push(
        south_faces, south_level, array(lead, leads.south), south,
        Sides(south_flux.north + southwards.flux, southwards.flux + south_flux.south, souths.north, souths.south),
        Sides(east_flux.west + east_flux.south_west, eastwards.flux + east_flux.south, souths.west, souths.east),
        easts.west + easts.south_west + east + easts.south,
    );
    east = next_east;
    changed |= east | south;
    for (var index = listed.x; index < listed.y; index++) {
        let feature = features[index];
        east = select(east, vec4(0), covers(feature) & vec4(feature.kind == EAST_PUMP));
        south = select(south, vec4(0), covers(feature) & vec4(feature.kind == SOUTH_PUMP));
    }
}
