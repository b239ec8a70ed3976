//! Whether an adapter converts integers to the nearest `f32`.
//!
//! WGSL lets it round either way. One that rounds to the nearest makes a short number in two instructions, and any other
//! in twelve.

use bytemuck::cast_slice;
use wgpu::BufferUsages;

use super::device::Device;
use super::pipelines::{Stage, module};
use crate::water::SolverError;

pub const SOURCE: &str = include_str!("../../../shaders/water_rounding.wgsl");

pub fn rounds_to_nearest(device: &Device) -> Result<bool, SolverError> {
    // Below each power of two that needs rounding: just under the halfway point, on it, and over it.
    let near = |bits: u32| {
        [-1, 0, 1].map(|step| ((1_i64 << bits) - (1 << (bits - 25)) + step).min(i32::MAX.into()) as i32)
    };
    let numbers: Vec<i32> = (25..=31).flat_map(near).flat_map(|number| [number, -number]).collect();
    let buffer = device.buffer_of(cast_slice(&numbers), BufferUsages::STORAGE | BufferUsages::COPY_SRC);
    let stage = Stage::new(&device.device, &module(&device.device, SOURCE.into()), "convert", &[7]);
    let request = device.request(size_of_val(&numbers[..]), |encoder, out| {
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(&stage.pipeline);
        pass.set_bind_group(0, &stage.bind(&device.device, &vec![buffer.as_entire_binding(); 8]), &[]);
        pass.dispatch_workgroups(numbers.len() as u32, 1, 1);
        drop(pass);
        encoder.copy_buffer_to_buffer(&buffer, 0, out, 0, None);
    })?;
    let nearest = Vec::from_iter(numbers.iter().map(|&number| number as f32));
    Ok(device.receive(request)?.bytes() == cast_slice::<_, u8>(&nearest))
}
