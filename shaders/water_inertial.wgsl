// A pass of the inertial scheme. docs/water.md gives the formulas.
//
// Integers below 2^24 convert to f32 exactly, and the bits of the result are a first guess at their logarithm. No result
// depends on how an adapter rounds.

// Of a column's top cell and its bottom cell.
var<workgroup> south_velocities: array<vec2i, THREADS>;
// Of a column's bottom cell.
var<workgroup> south_fluxes: array<i32, THREADS>;

// Below this logarithm of x, friction takes just x times the speed.
const LIGHT: i32 = -7 * LOG_ONE;
// Cancels the biases of the two logarithms in x.
const REBIAS: i32 = (BIAS >> 8u) * FOUR_THIRDS - BIAS;

// How far log2(1 + f) lies above f, as a trapezium.
fn bulge(logarithm: vec4i) -> vec4i {
    let fraction = logarithm & vec4(LOG_ONE - 1);
    return min(min(fraction, LOG_ONE - fraction), vec4(LOG_ONE / 25 * 8)) >> vec4(2u);
}

// Logarithms keep the bias of an f32.
fn biased_log2(number: vec4i) -> vec4i {
    let rough = bits(vec4f(number));
    return rough + bulge(rough);
}

fn biased_exp2(logarithm: vec4i) -> vec4i {
    return vec4i(bitcast<vec4f>(logarithm - bulge(logarithm)));
}

// Rounded down. The adapter's own root only has to come within a half.
fn whole_sqrt(number: vec4i) -> vec4i {
    let nearest = vec4i(sqrt(vec4f(number)) + 0.5);
    return nearest - vec4i(nearest * nearest > number);
}

// Implicit Manning friction: finds the share of the speed that light friction takes, or that heavy friction leaves.
fn after_friction(speed: vec4i, log_speed: vec4i, log_x: vec4i) -> vec4i {
    let octaves = log_x >> vec4(16u);
    let nearness = max(min(octaves + (1024 - 128), (octaves >> vec4(2u)) - octaves + (1024 + 96)), vec4(0));
    let cubic = (nearness * nearness * nearness) >> vec4(7u);
    let light = log_x < vec4(LOG_ONE);
    let share = biased_exp2(log_speed + select(-((log_x + cubic) >> vec4(1u)), log_x - 2 * cubic - LOG_ONE / 32, light));
    return select(share, speed - share, light);
}

// The speed after friction and the cap. Most faces are gentle: their friction is light, and their flow far from critical.
fn slowed(speed: vec4i, depth: vec4i, friction: vec4i, flows: vec4<bool>) -> vec4i {
    let log_speed = biased_log2(speed);
    let log_depth = biased_log2(depth);
    let log_x = friction + REBIAS + log_speed - vec4i(vec4u(log_depth) >> vec4(8u)) * FOUR_THIRDS;
    // The bits are at most a tenth of an octave low. An octave more covers the whole root of a depth of three units.
    let subcritical = 2 * (bitcast<i32>(f32(dispatch.weir)) - BIAS) + (BIAS - 2 * LOG_ONE);
    if any(flows & ((log_x >= vec4(LIGHT)) | (log_speed - log_depth + log_speed >= vec4(subcritical)))) {
        return min(after_friction(speed, log_speed, log_x), dispatch.weir * whole_sqrt(depth));
    }
    return speed - biased_exp2(log_speed + log_x - LOG_ONE / 32);
}

// speed * depth to the nearest unit. The whole product takes 42 bits, so it is made in two parts.
fn flux_of(speed: vec4i, over_sill: vec4i) -> vec4i {
    let high = (vec4u(speed) >> vec4(10u)) * vec4u(over_sill);
    let low = vec4u(speed & vec4(1023)) * vec4u(over_sill);
    return vec4i((high + (low >> vec4(10u)) + (1u << (VELOCITY_BITS - 11u))) >> vec4(VELOCITY_BITS - 10u));
}

// `in_line` is the sum of the velocities of the faces before and after. What is computed for a dry face is not used.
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

    // A compiler that sees the factors to have at most 24 bits can use a faster product.
    let depth = vec4i(min(vec4u(over_sill), vec4(u32(dispatch.max_depth) & 0xffffffu)));
    let speed = slowed(free_speed, depth, faces.friction, flows);
    let flux = flux_of(speed, depth);
    // Without this, the last units of a lake would be handed to and fro for ever.
    let moves = flows & (max(flux, abs(fall)) > vec4(1));
    let sign = pushed >> vec4(31u);
    return Crossing(select(vec4(0), (speed ^ sign) - sign, moves), select(vec4(0), (flux ^ sign) - sign, moves));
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
