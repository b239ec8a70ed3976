//! A graphics adapter. Its device is opened when first needed, and shared by all the solvers on it.

use std::sync::{Arc, OnceLock};

use super::Gpu;
use super::device::Device;
use crate::water::SolverError;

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

pub(in crate::water) struct Card {
    adapter: wgpu::Adapter,
    info: wgpu::AdapterInfo,
    device: OnceLock<Result<Arc<Device>, SolverError>>,
}

impl Card {
    /// The fastest adapter there is, which may be a software one.
    pub fn find() -> Result<Self, SolverError> {
        if wgpu::Instance::enabled_backend_features().is_empty() {
            return Err(SolverError::NoAdapter("this build has no graphics back end".into()));
        }
        let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
        descriptor.flags = wgpu::InstanceFlags::empty();
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter =
            pollster::block_on(wgpu::Instance::new(descriptor.with_env()).request_adapter(&options))
                .map_err(|_| SolverError::NoAdapter("no driver offers one".into()))?;
        Ok(Self { info: adapter.get_info(), adapter, device: OnceLock::new() })
    }

    /// The same without software adapters, which are far slower than the cpu solver on the same processor.
    pub fn find_hardware() -> Option<Self> {
        Self::find().ok().filter(|card| !card.is_software())
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// What its speed depends on.
    pub fn signature(&self) -> String {
        let wgpu::AdapterInfo { name, backend, driver, driver_info, .. } = &self.info;
        format!("{name}, {backend}, {driver} {driver_info}")
    }

    /// Whether it is the processor in disguise.
    pub fn is_software(&self) -> bool {
        self.info.device_type == wgpu::DeviceType::Cpu
    }

    pub fn engine(&self) -> Result<Gpu, SolverError> {
        self.device.get_or_init(|| Device::open(&self.adapter).map(Arc::new)).clone().map(Gpu::new)
    }
}
