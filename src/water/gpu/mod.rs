//! The `gpu` solver: the compute shader in `shaders/`, through wgpu.
//!
//! The state ping-pongs between two `rgba32sint` textures. A *dispatch* lists the square *tiles* of the grid in which
//! anything can change, and takes each through a few passes in workgroup memory. A *submission* holds many dispatches.
//! The ledger, the greatest depth and the records are kept on the device, and a batch ends by reading a few bytes.

mod device;
mod encode;
mod layout;
mod resident;
mod transfer;

use std::ops::Range;

use self::device::Device;
pub use self::device::quieten_drivers;
pub(super) use self::device::{find_adapter, is_software};
use self::layout::PASSES_A_DISPATCH;
use self::resident::Resident;
use super::SolverError;
use super::engine::{Batch, Engine, Report, World};

/// Cell updates in a submission: milliseconds on a card, so that no driver's watchdog takes it for hung.
const UPDATES_A_SUBMISSION: u32 = 1 << 27;
/// The same for a software adapter, where it takes a second or so.
const SOFTWARE_UPDATES_A_SUBMISSION: u32 = 1 << 24;
const DISPATCHES_A_SUBMISSION: u32 = 256;

pub(super) struct Gpu {
    resident: Option<Resident>,
    device: Device,
}

impl Gpu {
    pub fn new(adapter: &wgpu::Adapter) -> Result<Self, SolverError> {
        Ok(Self { device: Device::open(adapter)?, resident: None })
    }

    /// A handle by which a test can destroy the device.
    #[cfg(test)]
    pub fn device(&self) -> wgpu::Device {
        self.device.device.clone()
    }

    fn loaded(&mut self) -> Result<(&Device, &mut Resident), SolverError> {
        self.device.check()?;
        let resident =
            self.resident.as_mut().ok_or_else(|| SolverError::Device("no field reached it".into()))?;
        Ok((&self.device, resident))
    }
}

impl Engine for Gpu {
    fn describe(&self) -> String {
        let wgpu::AdapterInfo { name, backend, .. } = self.device.device.adapter_info();
        let caveat = if self.device.software {
            ", a software adapter: this is not a graphics card's speed"
        } else {
            ""
        };
        format!("{name} through {backend}{caveat}")
    }

    fn load(&mut self, world: &World) -> Result<(), SolverError> {
        self.device.check()?;
        self.resident.take_if(|resident| !resident.fits(world));
        self.resident.get_or_insert_with(|| Resident::new(&self.device, world)).forget();
        self.load_rows(world, 0..world.field.height())
    }

    fn load_rows(&mut self, world: &World, rows: Range<i32>) -> Result<(), SolverError> {
        let (device, resident) = self.loaded()?;
        resident.upload(device, world, rows)
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        let (device, resident) = self.loaded()?;
        resident.prepare(device, world.field, batch);
        let updates_a_dispatch = world.field.bed.values().len() as u32 * PASSES_A_DISPATCH;
        let updates = if device.software { SOFTWARE_UPDATES_A_SUBMISSION } else { UPDATES_A_SUBMISSION };
        let step = (updates / updates_a_dispatch).clamp(1, DISPATCHES_A_SUBMISSION) * PASSES_A_DISPATCH;
        let mut running = None;
        for first in (0..batch.passes.max(1)).step_by(step as usize) {
            let queued =
                resident.submit(device, world, batch, first..batch.passes.min(first.saturating_add(step)))?;
            // One submission waits behind the one that runs: the device never idles, and no wait is long.
            if let Some(earlier) = running.replace(queued) {
                device.wait(earlier)?;
            }
        }
        resident.report(device, world, batch)
    }

    fn fetch_rows(&mut self, world: &mut World, rows: Range<i32>) -> Result<(), SolverError> {
        let (device, resident) = self.loaded()?;
        resident.download(device, world, rows)
    }
}
