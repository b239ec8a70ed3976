//! The shaders' entry points, and what each of them binds.

use wgpu::{BindingType, BufferBindingType};

use super::layout::{Kernel, STATE_FORMAT, readout_source};

/// The entry points for one scheme.
pub struct Pipelines {
    pub wake: Stage,
    pub run_tile: Stage,
    pub read_staffs: Stage,
    pub take_picture: Stage,
    pub take_samples: Stage,
}

impl Pipelines {
    pub fn new(device: &wgpu::Device, kernel: Kernel) -> Self {
        let [water, readout] = [kernel.source(), readout_source(kernel.scheme)].map(|it| module(device, it));
        Self {
            wake: Stage::new(device, &water, "wake", &[0, 5, 6, 7, 10, 11]),
            run_tile: Stage::new(device, &water, "run_tile", &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
            read_staffs: Stage::new(device, &readout, "read_staffs", &[1, 12, 13]),
            take_picture: Stage::new(device, &readout, "take_picture", &[1, 8, 12, 13]),
            take_samples: Stage::new(device, &readout, "take_samples", &[1, 3, 4, 8, 12, 13]),
        }
    }
}

pub fn module(device: &wgpu::Device, source: String) -> wgpu::ShaderModule {
    let source = wgpu::ShaderSource::Wgsl(source.into());
    device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("water"), source })
}

/// An entry point of the shader, and the bindings that it uses.
pub struct Stage {
    pub pipeline: wgpu::ComputePipeline,
    layout: wgpu::BindGroupLayout,
    bindings: &'static [u32],
}

impl Stage {
    pub fn new(
        device: &wgpu::Device,
        module: &wgpu::ShaderModule,
        entry_point: &str,
        bindings: &'static [u32],
    ) -> Self {
        let label = Some(entry_point);
        let entry = |&binding| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: binding_type(binding),
            count: None,
        };
        let entries: Vec<_> = bindings.iter().map(entry).collect();
        let layout =
            device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label, entries: &entries });
        let layouts =
            wgpu::PipelineLayoutDescriptor { label, bind_group_layouts: &[Some(&layout)], immediate_size: 0 };
        let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label,
            layout: Some(&device.create_pipeline_layout(&layouts)),
            module,
            entry_point: Some(entry_point),
            // The shader writes all workgroup memory before it reads it.
            compilation_options: wgpu::PipelineCompilationOptions {
                zero_initialize_workgroup_memory: false,
                ..Default::default()
            },
            cache: None,
        });
        Self { pipeline, layout, bindings }
    }

    /// Binds what it uses of `resources`, which has one for every binding.
    pub fn bind(&self, device: &wgpu::Device, resources: &[wgpu::BindingResource]) -> wgpu::BindGroup {
        let entry =
            |&binding| wgpu::BindGroupEntry { binding, resource: resources[binding as usize].clone() };
        let entries: Vec<_> = self.bindings.iter().map(entry).collect();
        device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        })
    }
}

/// As the shaders declare them.
fn binding_type(binding: u32) -> BindingType {
    let buffer =
        |ty, has_dynamic_offset| BindingType::Buffer { ty, has_dynamic_offset, min_binding_size: None };
    let view_dimension = wgpu::TextureViewDimension::D2;
    match binding {
        0 => buffer(BufferBindingType::Uniform, true),
        1 => BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Sint,
            view_dimension,
            multisampled: false,
        },
        2 => BindingType::StorageTexture {
            access: wgpu::StorageTextureAccess::WriteOnly,
            format: STATE_FORMAT,
            view_dimension,
        },
        3..=6 | 12 => buffer(BufferBindingType::Storage { read_only: true }, false),
        _ => buffer(BufferBindingType::Storage { read_only: false }, false),
    }
}
