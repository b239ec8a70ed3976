//! The graphics device: finding one, building the pipelines, and waiting for it without hanging or panicking.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use wgpu::{BindingType, BufferBindingType, BufferUsages};

use super::layout::shader_source;
use crate::water::{Scheme, SolverError};

/// A submission holds a few seconds' work for the slowest adapter, so one that takes this long has hung.
const PATIENCE: Duration = Duration::from_secs(60);
pub const STATE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Sint;

/// Keeps Mesa's device-selection layer from printing a warning where there is no desktop session. It only does so
/// when called before the process starts a thread.
pub fn quieten_drivers() {
    if cfg!(target_os = "linux")
        && std::env::var_os("XDG_RUNTIME_DIR").is_none_or(|folder| folder.is_empty())
        && std::fs::read_dir("/proc/self/task").is_ok_and(|threads| threads.count() == 1)
    {
        #[allow(unsafe_code)]
        // SAFETY: this is the process's only thread, so nothing reads the environment meanwhile.
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
}

/// The fastest adapter there is, which may be a software one.
pub fn find_adapter() -> Result<wgpu::Adapter, SolverError> {
    if wgpu::Instance::enabled_backend_features().is_empty() {
        return Err(SolverError::NoAdapter("this build has no graphics back end".into()));
    }
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.flags = wgpu::InstanceFlags::empty();
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::HighPerformance,
        ..Default::default()
    };
    pollster::block_on(wgpu::Instance::new(descriptor.with_env()).request_adapter(&options))
        .map_err(|_| SolverError::NoAdapter("no driver offers one".into()))
}

/// Whether an adapter is the processor in disguise.
pub fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == wgpu::DeviceType::Cpu
}

/// A device within WebGPU's default limits, with the water's pipelines.
pub struct Device {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The full scheme's and the inertial one's, each built when it is first needed.
    pipelines: [OnceLock<Pipelines>; 2],
    pub software: bool,
    /// The first thing that went wrong. Nothing that the device returns afterwards is trusted.
    fault: Arc<OnceLock<String>>,
}

impl Device {
    pub fn open(adapter: &wgpu::Adapter) -> Result<Self, SolverError> {
        let descriptor =
            wgpu::DeviceDescriptor { memory_hints: wgpu::MemoryHints::MemoryUsage, ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|error| SolverError::NoAdapter(format!("{}: {error}", adapter.get_info().name)))?;
        let fault = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&fault), Arc::clone(&fault));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, _| drop(on_loss.set("it was lost".into())));
        Ok(Self { device, queue, pipelines: Default::default(), software: is_software(adapter), fault })
    }

    pub fn pipelines(&self, scheme: Scheme) -> &Pipelines {
        self.pipelines[usize::from(scheme != Scheme::Full)].get_or_init(|| {
            let (device, source) = (&self.device, wgpu::ShaderSource::Wgsl(shader_source(scheme).into()));
            let module =
                device.create_shader_module(wgpu::ShaderModuleDescriptor { label: Some("water"), source });
            Pipelines {
                wake: Stage::new(device, &module, "wake", &[0, 5, 6, 7, 10, 11]),
                run_tile: Stage::new(device, &module, "run_tile", &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]),
            }
        })
    }

    fn fail(&self, cause: impl ToString) -> SolverError {
        let cause = self.fault.get_or_init(|| cause.to_string());
        SolverError::Device(cause.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub fn check(&self) -> Result<(), SolverError> {
        self.fault.get().map_or(Ok(()), |cause| Err(self.fail(cause)))
    }

    pub fn buffer(&self, bytes: usize, usage: BufferUsages) -> wgpu::Buffer {
        let usage = usage | BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: bytes as u64,
            usage,
            mapped_at_creation: false,
        })
    }

    /// Submits the commands that `record` gives, after any writes so far.
    pub fn submit(
        &self,
        record: impl FnOnce(&mut wgpu::CommandEncoder),
    ) -> Result<wgpu::SubmissionIndex, SolverError> {
        let mut encoder = self.device.create_command_encoder(&Default::default());
        record(&mut encoder);
        let submission = self.queue.submit([encoder.finish()]);
        self.check()?;
        submission.ok_or_else(|| self.fail("it refused the work"))
    }

    pub fn wait(&self, submission: wgpu::SubmissionIndex) -> Result<(), SolverError> {
        let wait = wgpu::PollType::Wait { submission_index: Some(submission), timeout: Some(PATIENCE) };
        // wgpu panics if the device is lost during the wait.
        match catch_unwind(AssertUnwindSafe(|| self.device.poll(wait))) {
            Ok(Ok(_)) => self.check(),
            Ok(Err(error)) => Err(self.fail(error)),
            Err(_) => Err(self.fail("it was lost")),
        }
    }

    /// Returns the bytes that `record` copies into a buffer of the given size.
    pub fn read(
        &self,
        bytes: usize,
        record: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::Buffer),
    ) -> Result<Readback, SolverError> {
        let buffer = self.buffer(bytes, BufferUsages::MAP_READ);
        let submission = self.submit(|encoder| record(encoder, &buffer))?;
        let mapped = Arc::new(OnceLock::new());
        let outcome = Arc::clone(&mapped);
        buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(outcome.set(result)));
        self.wait(submission)?;
        if mapped.get() != Some(&Ok(())) {
            return Err(self.fail("its results could not be read"));
        }
        Ok(Readback { view: buffer.get_mapped_range(..).map_err(|error| self.fail(error))?, _buffer: buffer })
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        if self.fault.get().is_some() {
            // Dropping the last handle waits without limit for work that may never end.
            std::mem::forget(self.queue.clone());
        }
    }
}

/// Bytes from the device.
pub struct Readback {
    pub view: wgpu::BufferView,
    _buffer: wgpu::Buffer,
}

/// The two entry points for one scheme.
pub struct Pipelines {
    pub wake: Stage,
    pub run_tile: Stage,
}

/// An entry point of the shader, and the bindings that it uses.
pub struct Stage {
    pub pipeline: wgpu::ComputePipeline,
    layout: wgpu::BindGroupLayout,
    bindings: &'static [u32],
}

impl Stage {
    fn new(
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
    pub fn bind(&self, device: &Device, resources: &[wgpu::BindingResource]) -> wgpu::BindGroup {
        let entry =
            |&binding| wgpu::BindGroupEntry { binding, resource: resources[binding as usize].clone() };
        let entries: Vec<_> = self.bindings.iter().map(entry).collect();
        device.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &entries,
        })
    }
}

/// As `water_data.wgsl` declares them.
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
        3..=6 => buffer(BufferBindingType::Storage { read_only: true }, false),
        _ => buffer(BufferBindingType::Storage { read_only: false }, false),
    }
}
