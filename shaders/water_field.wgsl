// A field as it lies on the device. src/water/gpu/layout.rs declares the same structures for the host, and the constants
// that are not declared in the shaders.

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

struct Record {
    peak: i32,
    arrival: u32,
}

// Each velocity of a texel has half of the fraction's bits below it.
const SPARE_BITS = FRACTION_BITS / 2u;
const SPARE: i32 = (1 << SPARE_BITS) - 1;

// Bed, depth, east velocity and south velocity. A wall is dry ground at CLOSED.
@group(0) @binding(1) var before: texture_2d<i32>;
// A cell's kind and roughness, or HAS_BARRIER and an index.
@group(0) @binding(3) var<storage> cells: array<u32>;
@group(0) @binding(4) var<storage> barriers: array<Barriers>;
@group(0) @binding(8) var<storage, read_write> records: array<Record>;
