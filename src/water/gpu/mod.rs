//! The `gpu` solver: the compute shader in `shaders/`, through wgpu.
//!
//! The state ping-pongs between two `rgba32sint` textures. A *dispatch* lists the square *tiles* of the grid in which
//! anything can change, and takes each through a few passes in workgroup memory. A *submission* holds many dispatches.
//! The ledger, the greatest depth and the records are kept on the device, and a batch ends by reading a few bytes.

mod card;
mod device;
mod encode;
mod layout;
mod pipelines;
mod readout;
mod resident;
mod rounding;
#[cfg(test)]
mod tests;
mod transfer;

use std::ops::Range;
use std::sync::Arc;

pub(super) use self::card::Card;
pub use self::card::quieten_drivers;
use self::device::Device;
use self::layout::PASSES_A_DISPATCH;
use self::resident::Resident;
#[cfg(test)]
pub(super) use self::tests::Fault;
use super::engine::{Batch, Engine, Report, Traffic, World};
use super::patch::Patch;
use super::{Overview, SolverError};
use crate::grid::Edge;

/// Cell updates in a submission: milliseconds on a card, so that no driver's watchdog takes it for hung.
const UPDATES_A_SUBMISSION: u32 = 1 << 27;
/// The same for a software adapter, where it takes a second or so.
const SOFTWARE_UPDATES_A_SUBMISSION: u32 = 1 << 24;
const DISPATCHES_A_SUBMISSION: u32 = 256;

pub(super) struct Gpu {
    resident: Option<Resident>,
    device: Arc<Device>,
}

impl Gpu {
    fn new(device: Arc<Device>) -> Self {
        Self { device, resident: None }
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
        if !self.resident.as_ref().is_some_and(|resident| resident.fits(world)) {
            // The old one goes first, to make room.
            let traffic = self.resident.take().map(|old| old.traffic).unwrap_or_default();
            self.resident = Some(Resident::new(&self.device, world, traffic));
        }
        let (device, resident) = self.loaded()?;
        resident.load(device, world)
    }

    fn load_changes(&mut self, world: &World, before: &Patch) -> Result<(), SolverError> {
        let (device, resident) = self.loaded()?;
        resident.load_changes(device, world, before)
    }

    fn load_barriers(&mut self, world: &World, faces: &[Edge]) -> Result<(), SolverError> {
        let (device, resident) = self.loaded()?;
        resident.upload_barriers(device, world.field, faces)
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        let (device, resident) = self.loaded()?;
        let picture = batch.phase.as_ref().and_then(|phase| phase.picture);
        let picture = picture.map(|picture| resident.request_picture(device, world, picture)).transpose()?;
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
        // The picture is unpacked while the passes run.
        let picture = picture.map(|request| resident.receive(device, request)).transpose()?;
        let picture = picture.map(|it| bytemuck::pod_collect_to_vec(it.bytes())).unwrap_or_default();
        Ok(Report { picture, ..resident.report(device, world, batch)? })
    }

    fn bookmark(&mut self, world: &World) -> Result<(), SolverError> {
        let (device, resident) = self.loaded()?;
        resident.set_bookmark(device, world)
    }

    fn overview(&mut self, world: &World, stride: i32) -> Result<Option<Overview>, SolverError> {
        let (device, resident) = self.loaded()?;
        resident.overview(device, world, stride).map(Some)
    }

    fn traffic(&self) -> Traffic {
        self.resident.as_ref().map(|resident| resident.traffic).unwrap_or_default()
    }

    fn fetch_rows(&mut self, world: &mut World, rows: Range<i32>) -> Result<(), SolverError> {
        let (device, resident) = self.loaded()?;
        resident.download(device, world, rows)
    }
}
