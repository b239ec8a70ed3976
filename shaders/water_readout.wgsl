// Reads a little out of a field that stays on the device. src/water/readout.rs defines each reading.

@group(0) @binding(12) var<storage> question: array<i32>;
@group(0) @binding(13) var<storage, read_write> answer: array<atomic<u32>>;

fn tell(place: i32, word: i32) {
    atomicStore(&answer[place], u32(word));
}

// In two parts, since a hundred times a level would overflow.
fn centimetres(units: i32) -> i32 {
    return (units >> 16u) * 100 + (((units & (METRE - 1)) * 100 + METRE / 2) >> 16u);
}

// The question is the number of staffs, and then the corners of each. The answer is the sum and the count of each.
@compute @workgroup_size(READERS, READERS)
fn read_staffs(@builtin(global_invocation_id) id: vec3u) {
    let staff = i32(id.y * READERS + id.x);
    if staff >= question[0] {
        return;
    }
    let corners = 1 + 4 * staff;
    var sum = vec2(0);
    for (var y = question[corners + 1]; y <= question[corners + 3]; y++) {
        for (var x = question[corners]; x <= question[corners + 2]; x++) {
            let state = textureLoad(before, vec2(x, y), 0);
            sum += select(vec2(0), vec2(centimetres(state.x + state.y), 1), state.y > FILM);
        }
    }
    tell(2 * staff, sum.x);
    tell(2 * staff + 1, sum.y);
}

// The question is 0 for pixels and 1 for peaks.
@compute @workgroup_size(READERS, READERS)
fn take_picture(@builtin(global_invocation_id) id: vec3u) {
    let size = textureDimensions(before);
    if any(id.xy >= size) {
        return;
    }
    let index = i32(id.y * size.x + id.x);
    if question[0] == 1 {
        let record = records[index];
        tell(index, centimetres(min(record.peak, DEEPEST_PICTURED)) | i32(min(record.arrival, 0xffffu) << 16u));
        return;
    }
    const SHIFT = VELOCITY_BITS - PIXEL_VELOCITY_BITS;
    let state = textureLoad(before, id.xy, 0);
    let rounded = ((state.zw >> vec2(SPARE_BITS)) + (1 << (SHIFT - 1u))) >> vec2(SHIFT);
    let bytes = vec2u(clamp(rounded, vec2(-127), vec2(127))) & vec2(0xffu);
    tell(index, centimetres(min(state.y, DEEPEST_PICTURED)) | i32((bytes.x << 16u) | (bytes.y << 24u)));
}

// The velocities across a cell's east and south faces, which are zero off the grid.
fn velocities_at(at: vec2i) -> vec2i {
    return select(vec2(0), textureLoad(before, max(at, vec2(0)), 0).zw >> vec2(SPARE_BITS), all(at >= vec2(0)));
}

fn is_flooded(index: i32, arrival_depth: i32) -> bool {
    var word = cells[index];
    if (word & HAS_BARRIER) != 0u {
        word = barriers[word ^ HAS_BARRIER].word;
    }
    return records[index].peak >= arrival_depth && records[index].arrival > 0u && extractBits(word, 0u, KIND_BITS) == LAND;
}

// The question is the stride and the arrival depth. The answer is the count of flooded cells, and then the samples.
@compute @workgroup_size(READERS, READERS)
fn take_samples(@builtin(global_invocation_id) id: vec3u) {
    let size = vec2i(textureDimensions(before));
    let stride = question[0];
    let first = vec2i(id.xy) * stride;
    if any(first >= size) {
        return;
    }
    let end = min(first + stride, size);
    var flooded = 0u;
    for (var y = first.y; y < end.y; y++) {
        for (var x = first.x; x < end.x; x++) {
            flooded += u32(is_flooded(y * size.x + x, question[1]));
        }
    }
    if flooded > 0u {
        atomicAdd(&answer[0], flooded);
    }

    let at = min(first + stride / 2, size - 1);
    let record = records[at.y * size.x + at.x];
    let behind = vec2(velocities_at(at - vec2(1, 0)).x, velocities_at(at - vec2(0, 1)).y);
    let both = velocities_at(at) + behind;
    let place = 1 + 5 * (i32(id.y) * ((size.x + stride - 1) / stride) + i32(id.x));
    tell(place, textureLoad(before, at, 0).y);
    tell(place + 1, record.peak);
    tell(place + 2, both.x);
    tell(place + 3, both.y);
    tell(place + 4, i32(select(NEVER, record.arrival, record.peak >= question[1])));
}
