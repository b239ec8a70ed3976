// Short numbers, held in f32s: src/water/short.rs defines them. No result here depends on how an adapter rounds,
// except where it has been seen to round to the nearest.

const BIAS: i32 = 127 * LOG_ONE;
// The last of the twelve bits.
const SHORT_STEP: i32 = 1 << (24u - SHORT_BITS);

fn bits(number: vec4f) -> vec4i {
    return bitcast<vec4i>(number);
}

fn cut(number: vec4f) -> vec4f {
    return bitcast<vec4f>(bits(number) & vec4(-SHORT_STEP));
}

fn short(number: vec4i) -> vec4f {
    if ROUNDS_TO_NEAREST {
        return cut(vec4f(number));
    }
    // Cuts before it converts, which is then exact.
    let size = vec4u(abs(number));
    let top = firstLeadingBit(size | vec4(1u << (SHORT_BITS - 1u)));
    let kept = (size + ((vec4(1u) << top) >> vec4(24u))) & (vec4(0xffffffffu) << (top - (SHORT_BITS - 1u)));
    return bitcast<vec4f>(bitcast<vec4u>(vec4f(kept)) | (vec4u(number) & vec4(0x80000000u)));
}

// The short number at or just above a result that may be a few bits off.
fn generously(estimate: vec4f) -> vec4f {
    return bitcast<vec4f>((bits(estimate) + 32) & vec4(-SHORT_STEP));
}

fn step_down(number: vec4f, is_too_large: vec4<bool>) -> vec4f {
    return bitcast<vec4f>(bits(number) - select(vec4(0), vec4(SHORT_STEP), is_too_large));
}

fn quotient(dividend: vec4f, divisor: vec4f) -> vec4f {
    let guess = generously(dividend / divisor);
    return step_down(guess, guess * divisor > dividend);
}

fn root(number: vec4f) -> vec4f {
    let guess = generously(select(sqrt(number), vec4(0.0), number == vec4(0.0)));
    return step_down(guess, guess * guess > number);
}

fn hypot(one: vec4f, other: vec4f) -> vec4f {
    return root(cut(cut(one * one) + cut(other * other)));
}

// (one * other + offset) / 2^shift, rounded down, for factors of 28 and 23 bits and a shift from 14 to 28.
fn wide_product(one: vec4i, other: vec4i, offset: u32, shift: u32) -> vec4u {
    const PART = vec4(14u);
    const LOW = vec4(0x3fffu);
    let a = vec4u(one);
    let b = vec4u(other);
    let middle = (a >> PART) * (b & LOW) + (a & LOW) * (b >> PART) + (((a & LOW) * (b & LOW) + offset) >> PART);
    return (((a >> PART) * (b >> PART)) << vec4(28u - shift)) + (middle >> vec4(shift - 14u));
}
