// Converts integers to floating point, for src/water/gpu/rounding.rs to see how the adapter rounds.

@group(0) @binding(7) var<storage, read_write> numbers: array<i32>;

@compute @workgroup_size(1)
fn convert(@builtin(workgroup_id) group: vec3u) {
    numbers[group.x] = bitcast<i32>(f32(numbers[group.x]));
}
