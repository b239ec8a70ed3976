// What acts on a thread's four cells from outside, and what is measured on them.

// Sums of units, each as a low and a high word.
var<private> added: vec2u;
var<private> removed: vec2u;
var<private> infiltrated: vec2u;
// The fractions that held cells lost: where they gained water on the whole, and elsewhere.
var<private> lost_fractions: vec2i;

// The greatest values in this dispatch.
var<private> peak: vec4i;
var<private> arrival: vec4u;
var<private> peak_speed: vec4i;
var<private> peak_hazard: vec4i;

fn covers(feature: Feature) -> vec4<bool> {
    let rows = top.y + COLUMN;
    let in_columns = top.x >= feature.first.x && top.x <= feature.last.x;
    return vec4(in_columns) & (rows >= vec4(feature.first.y)) & (rows <= vec4(feature.last.y));
}

// Puts the flow of any pumps of one kind in place of their faces' own. `second` is the level beyond the faces.
fn with_pumps(free: Crossing, kind: u32, second: vec4i) -> Crossing {
    var crossing = free;
    for (var index = listed.x; index < listed.y; index++) {
        let pump = features[index];
        if pump.kind == kind {
            let inside = select(bed + depth, second, pump.amount < 0);
            let outside = select(second, bed + depth, pump.amount < 0);
            let runs = (outside - inside < vec4(pump.lift)) & (outside < vec4(CEILING));
            let moved = select(vec4(0), min((inside - pump.bed) >> vec4(2u), vec4(abs(pump.amount))), runs);
            crossing.flux = select(crossing.flux, (sign(pump.amount) * moved) << vec4(FRACTION_BITS), covers(pump));
            // The full scheme stops the face after the pass, when its neighbours have seen it.
            crossing.velocity = select(crossing.velocity, vec4(0), covers(pump) & vec4(!FULL));
        }
    }
    return crossing;
}

// The sum of two numbers of two words each.
fn wide_sum(one: vec2u, other: vec2u) -> vec2u {
    return vec2(one.x + other.x, one.y + other.y + u32(one.x + other.x < one.x));
}

fn widened(number: i32) -> vec2u {
    return vec2u(vec2(number, number >> 31u));
}

// Adds the numbers of this thread's own cells, which are zero or more.
fn plus(sum: vec2u, units: vec4i) -> vec2u {
    let counted = vec4u(select(vec4(0), units, own));
    return wide_sum(wide_sum(sum, vec2(counted.x + counted.y, 0u)), vec2(counted.z + counted.w, 0u));
}

fn own_sum(numbers: vec4i, wanted: vec4<bool>) -> i32 {
    return dot(select(vec4(0), numbers, wanted & own), vec4(1));
}

// Applies sources, sinks, seas and drains. Returns the cells that are held to a level.
fn force(step: u32) -> vec4<bool> {
    if !is_forced {
        return vec4(false);
    }
    // The sinks are listed after the sources.
    for (var index = listed.x; index < listed.y; index++) {
        let feature = features[index];
        if feature.kind == SOURCE || feature.kind == SINK {
            let rate = select(vec4(0), vec4(scheduled(step, u32(feature.amount))), covers(feature) & (kind == vec4(LAND)));
            if feature.kind == SOURCE {
                let given = clamp(CEILING - bed - depth, vec4(0), rate);
                added = plus(added, given);
                depth += given;
                changed |= given;
            } else {
                let taken = min(depth, rate);
                infiltrated = plus(infiltrated, taken);
                depth -= taken;
                changed |= taken;
            }
        }
    }
    let is_sea = (kind >= vec4(FIRST_SEA)) & (kind < vec4(FIRST_SEA + dispatch.seas));
    let is_held = is_sea | (kind == vec4(DRAIN));
    if any(is_held) {
        let seas = select(vec4(0u), kind - FIRST_SEA, is_sea);
        let level = vec4(scheduled(step, seas.x), scheduled(step, seas.y), scheduled(step, seas.z), scheduled(step, seas.w));
        let gain = select(vec4(0), select(vec4(0), max(level - bed, vec4(0)), is_sea) - depth, is_held);
        let lost = select(vec4(0), fraction, is_held);
        added = plus(added, max(gain, vec4(0)));
        removed = plus(removed, max(-gain, vec4(0)));
        lost_fractions += vec2(own_sum(lost, gain > vec4(0)), own_sum(lost, gain <= vec4(0)));
        changed |= gain | lost;
        depth += gain;
        fraction -= lost;
    }
    return is_held;
}

// Twice what passes through the cells along one axis, in the full scheme's fractions.
fn discharge(behind: Crossing, ahead: Crossing) -> vec4f {
    let flux = abs(behind.flux + ahead.flux) << vec4(FULL_FRACTION_BITS - FRACTION_BITS);
    let velocity = abs(behind.velocity + ahead.velocity) << vec4(FULL_VELOCITY_BITS - VELOCITY_BITS);
    return min(short(flux), cut(short(velocity) * short(depth)) * (1.0 / f32(1u << FLUX_BITS)));
}

fn takes_speeds(step: u32) -> bool {
    return has(RECORDING_SPEEDS) && (dispatch.passes_before + step + 1u) % PASSES_A_SPEED == 0u;
}

// Keeps the records and the meters, given what crossed the west, east, north and south faces.
fn measure(step: u32, west: Crossing, eastwards: Crossing, north: Crossing, southwards: Crossing) {
    let passes = dispatch.passes_before + step + 1u;
    let is_wet = depth >= vec4(dispatch.arrival_depth);
    if has(RECORDING) {
        arrival = select(arrival, vec4(passes), peak < vec4(dispatch.arrival_depth));
        peak = max(peak, depth);
    }
    if takes_speeds(step) && any(is_wet) {
        let hazard = select(vec4(0.0), hypot(discharge(west, eastwards), discharge(north, southwards)), is_wet);
        let speed = quotient(hazard, short(max(depth, vec4(1)))) * f32(METRE);
        peak_hazard = max(peak_hazard, vec4i(min(hazard * dispatch.discharge, vec4(f32(MAX_RECORD)))));
        peak_speed = max(peak_speed, vec4i(min(speed * dispatch.discharge, vec4(f32(MAX_RECORD)))));
    }
    for (var index = listed.x; index < listed.y; index++) {
        let meter = features[index];
        if meter.kind == EAST_METER || meter.kind == SOUTH_METER {
            let flux = own_sum(select(eastwards.flux, southwards.flux, meter.kind == SOUTH_METER), covers(meter));
            add_to_total(SECTIONS + 2u * u32(meter.amount), widened(meter.lift * flux));
        }
    }
}
