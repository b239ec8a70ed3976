// A pass of the inertial scheme. docs/water.md gives the formulas.
//
// Integers below 2^24 convert to f32 exactly, and the bits of the result are a first guess at their logarithm. No result
// depends on how an adapter rounds.

// Of a column's top cell and its bottom cell.
var<workgroup> south_velocities: array<vec2i, THREADS>;
// Of a column's bottom cell.
var<workgroup> south_fluxes: array<i32, THREADS>;

// How far log2(1 + f) lies above f, as a trapezium.
fn bulge(logarithm: vec4i) -> vec4i {
    let fraction = logarithm & vec4(LOG_ONE - 1);
    return min(min(fraction, LOG_ONE - fraction) >> vec4(2u), vec4(LOG_ONE / 25 * 2));
}

fn fixed_log2(number: vec4i) -> vec4i {
    let rough = bits(vec4f(number));
    return rough + bulge(rough) - BIAS;
}

fn fixed_exp2(logarithm: vec4i) -> vec4i {
    return vec4i(bitcast<vec4f>(logarithm - bulge(logarithm) + BIAS));
}

// Rounded down. The adapter's own root only has to come within a half.
fn whole_sqrt(number: vec4i) -> vec4i {
    let nearest = vec4i(sqrt(vec4f(number)) + 0.5);
    return nearest - vec4i(nearest * nearest > number);
}

// Implicit Manning friction: finds the share of the speed that light friction takes, or that heavy friction leaves.
fn after_friction(speed: vec4i, depth: vec4i, friction: vec4i) -> vec4i {
    let log_speed = fixed_log2(speed);
    let log_x = friction + log_speed - (fixed_log2(depth) >> vec4(8u)) * FOUR_THIRDS;
    let octaves = (log_x - LOG_ONE) >> vec4(16u);
    let light = octaves < vec4(0);
    let nearness = max(1024 - select(octaves - (octaves >> vec4(2u)), -octaves, light), vec4(0));
    let cubic = (nearness * nearness * nearness) >> vec4(7u);
    let log_share = select(-((log_x + cubic) >> vec4(1u)), log_x - 2 * cubic - LOG_ONE / 32, light);
    let share = fixed_exp2(log_speed + log_share);
    return select(share, speed - share, light);
}

// speed * depth to the nearest unit. The whole product takes 42 bits, so it is made in two parts.
fn flux_of(speed: vec4i, over_sill: vec4i) -> vec4i {
    let high = vec4u(speed >> vec4(10u)) * vec4u(over_sill);
    let low = vec4u(speed & vec4(1023)) * vec4u(over_sill);
    return vec4i((high + (low >> vec4(10u)) + (1u << (VELOCITY_BITS - 11u))) >> vec4(VELOCITY_BITS - 10u));
}

// `in_line` is the sum of the velocities of the faces before and after.
fn cross_faces(faces: Faces, first: vec4i, second: vec4i, velocity: vec4i, in_line: vec4i) -> Crossing {
    let max_drop = min(faces.max_drop, vec4(dispatch.max_drop));
    let fall = clamp(first - second, -max_drop, max_drop);
    let pushed = 248 * velocity + 4 * in_line + dispatch.gravity * fall;
    let backwards = pushed < vec4(0);
    let over_sill = select(first - faces.forward_sill, second - faces.backward_sill, backwards);
    let free_speed = abs(pushed) >> vec4(8u);
    let flows = min(over_sill, free_speed) > vec4(0);
    if !any(flows) {
        return Crossing();
    }

    let depth = clamp(over_sill, vec4(1), vec4(dispatch.max_depth));
    let slowed = after_friction(max(free_speed, vec4(1)), depth, faces.friction);
    let speed = min(slowed, dispatch.weir * whole_sqrt(depth));
    let flux = flux_of(speed, depth);
    // Without this, the last units of a lake would be handed to and fro for ever.
    let moves = flows & (max(flux, abs(fall)) > vec4(1));
    let direction = select(vec4(0), select(vec4(1), vec4(-1), backwards), moves);
    return Crossing(direction * speed, direction * flux);
}

fn before_passes(thread: u32) {}

fn run_pass(thread: u32, step: u32) {
    let near = neighbours(thread);
    let level = bed + depth;
    columns[0][thread] = level;
    columns[1][thread] = east;
    south_velocities[thread] = south.xw;
    workgroupBarrier();

    let east_level = columns[0][near.y];
    let south_level = vec4(level.yzw, columns[0][near.w].x);
    let east_line = columns[1][near.x] + columns[1][near.y];
    let south_line = vec4(south_velocities[near.z].y, south.xyz) + vec4(south.yzw, south_velocities[near.w].x);
    let eastwards = with_pumps(cross_faces(east_faces, level, east_level, east, east_line), EAST_PUMP, east_level);
    let southwards = with_pumps(cross_faces(south_faces, level, south_level, south, south_line), SOUTH_PUMP, south_level);
    columns[2][thread] = eastwards.flux;
    south_fluxes[thread] = southwards.flux.w;
    workgroupBarrier();

    var west = Crossing(vec4(0), columns[2][near.x]);
    var north = Crossing(vec4(0), vec4(south_fluxes[near.z], southwards.flux.xyz));
    changed |= west.flux | north.flux | eastwards.flux | southwards.flux | (east ^ eastwards.velocity) | (south ^ southwards.velocity);
    depth += west.flux + north.flux - eastwards.flux - southwards.flux;
    east = eastwards.velocity;
    south = southwards.velocity;
    _ = force(step);
    if takes_speeds(step) {
        columns[1][thread] = east;
        south_velocities[thread] = south.xw;
        workgroupBarrier();
        west.velocity = columns[1][near.x];
        north.velocity = vec4(south_velocities[near.z].y, south.xyz);
        workgroupBarrier();
    }
    measure(step, west, eastwards, north, southwards);
}
