// The momentum equation, for four faces at once. docs/water.md gives the formulas.
//
// Integers below 2^24 convert to f32 exactly, and the bits of the result are a first guess at their logarithm. No result
// depends on how an adapter rounds.

const BIAS: i32 = 127 * LOG_ONE;

struct Physics {
    gravity: i32,
    max_drop: i32,
    max_depth: i32,
    friction: i32,
    weir: i32,
}

// What stays the same about faces, each of which lies between a first cell and a second, to its east or south.
struct Faces {
    // For water that leaves the first cell.
    forward_sill: vec4i,
    // For water that leaves the second.
    backward_sill: vec4i,
    // The logarithm of friction, roughness included.
    friction: vec4i,
}

// What crosses faces in a pass, positive from the first cell to the second.
struct Crossing {
    velocity: vec4i,
    flux: vec4i,
}

// How far log2(1 + f) lies above f, as a trapezium.
fn bulge(logarithm: vec4i) -> vec4i {
    let fraction = logarithm & vec4(LOG_ONE - 1);
    return min(min(fraction, LOG_ONE - fraction) >> vec4(2u), vec4(LOG_ONE / 25 * 2));
}

fn fixed_log2(number: vec4i) -> vec4i {
    let bits = bitcast<vec4i>(vec4f(number));
    return bits + bulge(bits) - BIAS;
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

// speed * depth / 2^bits, rounded down, for a product of up to 42 bits.
fn scaled_product(speed: vec4i, depth: vec4i, bits: u32) -> vec4i {
    let high = vec4u(speed >> vec4(10u)) * vec4u(depth);
    let low = vec4u(speed & vec4(1023)) * vec4u(depth);
    return vec4i((high + (low >> vec4(10u))) >> vec4(bits - 10u));
}

// `in_line` is the sum of the velocities of the faces before and after.
fn cross_faces(physics: Physics, faces: Faces, first: vec4i, second: vec4i, velocity: vec4i, in_line: vec4i) -> Crossing {
    let fall = clamp(first - second, vec4(-physics.max_drop), vec4(physics.max_drop));
    let pushed = 248 * velocity + 4 * in_line + physics.gravity * fall;
    let backwards = pushed < vec4(0);
    let over_sill = select(first - faces.forward_sill, second - faces.backward_sill, backwards);
    let free_speed = abs(pushed) >> vec4(8u);
    let flows = min(over_sill, free_speed) > vec4(0);
    if !any(flows) {
        return Crossing();
    }

    let depth = clamp(over_sill, vec4(1), vec4(physics.max_depth));
    let slowed = after_friction(max(free_speed, vec4(1)), depth, faces.friction);
    let speed = min(slowed, physics.weir * whole_sqrt(depth));
    let flux = (scaled_product(speed, depth, VELOCITY_BITS - 1u) + 1) >> vec4(1u);
    // Without this, the last units of a lake would be handed to and fro for ever.
    let moves = flows & (max(flux, abs(fall)) > vec4(1));
    let direction = select(vec4(0), select(vec4(1), vec4(-1), backwards), moves);
    return Crossing(direction * speed, direction * flux);
}
