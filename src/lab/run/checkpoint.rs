//! A run's state in a file, from which it goes on exactly.
//!
//! The file is a line that names its format, and then gzip of postcard: a [`Progress`], then the water.

use std::collections::BTreeMap;
use std::io::{BufReader, BufWriter, Read, Write};
use std::path::Path;

use flate2::Compression;
use serde::{Deserialize, Serialize};

use super::caps::CapWatch;
use super::drive::Memory;
use super::{Account, Logs, Run};
use crate::grid::Pos;
use crate::lab::problem::{Problem, Result, refuse, require};
use crate::lab::raster::Frame;
use crate::lab::scene::Scene;
use crate::language::say;
use crate::platform::files;
use crate::water::{Moment, Physics, Scheme, SolverChoice};

/// Its name in a folder of results.
pub const STATE_FILE: &str = "state.bin";
const FORMAT: &[u8] = b"Polder Age flood state 1\n";
/// Five bytes for each of eight numbers on the largest grid, with room for the curves.
const LARGEST: u64 = 1 << 30;

/// All of a run but its water and what its scene says.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    /// How far it has come.
    pub time_s: f64,
    /// The duration that it first had.
    pub first_duration_s: f64,
    /// Its equations.
    pub scheme: Scheme,
    frame: Frame,
    arrival_depth_m: f64,
    dt_s: f64,
    account: Account,
    memory: Memory,
    logs: Logs,
    caps: CapWatch,
    earlier_levels: BTreeMap<Pos, i32>,
}

/// A file that has been read.
pub struct Checkpoint {
    /// What a caller needs to know before it builds the scene.
    pub progress: Progress,
    water: Moment<'static>,
}

impl Checkpoint {
    /// Reads the state that a run left in a folder.
    pub fn open(folder: &Path) -> Result<Self> {
        let path = if folder.is_file() { folder.to_owned() } else { folder.join(STATE_FILE) };
        let file = files::open(&path).map_err(|error| {
            Problem::new(say!(
                "lab-state-unreadable",
                path = path.display().to_string(),
                error = error.to_string()
            ))
        })?;
        Self::read(BufReader::new(file)).map_err(|problem| problem.within(path.display()))
    }

    pub(super) fn read(mut file: impl Read) -> Result<Self> {
        let mut head = [0; FORMAT.len()];
        require!(file.read_exact(&mut head).is_ok() && head == FORMAT, "lab-state-unknown");
        let mut bytes = Vec::new();
        let unpacked = flate2::read::GzDecoder::new(file).take(LARGEST).read_to_end(&mut bytes);
        match unpacked.ok().and_then(|_| postcard::from_bytes::<(Progress, Moment)>(&bytes).ok()) {
            Some((progress, water)) if progress.time_s >= 0.0 && progress.dt_s > 0.0 => {
                Ok(Self { progress, water })
            }
            _ => refuse!("lab-state-damaged"),
        }
    }
}

impl Run {
    /// Writes all that [`Self::resume`] needs.
    pub fn write_state(
        &mut self,
        mut out: impl Write,
    ) -> std::result::Result<(), Box<dyn std::error::Error>> {
        let progress = Progress {
            time_s: self.time_s,
            first_duration_s: self.first_duration_s,
            scheme: self.setup.scheme,
            frame: self.setup.frame,
            arrival_depth_m: self.setup.arrival_depth_m,
            dt_s: self.physics.dt_s(),
            account: self.account,
            memory: self.drive.memory.clone(),
            logs: self.logs.clone(),
            caps: self.caps.clone(),
            earlier_levels: self.timetable.earlier_levels.clone(),
        };
        out.write_all(FORMAT)?;
        let packed = BufWriter::new(flate2::write::GzEncoder::new(out, Compression::fast()));
        let packed = postcard::to_io(&(progress, self.state()?.moment()), packed)?;
        packed.into_inner().map_err(|error| error.into_error())?.finish()?;
        Ok(())
    }

    /// Goes on from a stored state. The scene gives the ground and the works, which may have been changed.
    pub fn resume(
        scene: Scene,
        choice: SolverChoice,
        Checkpoint { progress, water }: Checkpoint,
    ) -> Result<Self> {
        let (setup, stored) = (&scene.setup, progress.frame);
        let is_near = |one: f64, other: f64| (one - other).abs() <= 0.01 * stored.cell_m;
        require!(
            (stored.width, stored.height) == (setup.frame.width, setup.frame.height)
                && stored
                    .extent()
                    .into_iter()
                    .zip(setup.frame.extent())
                    .all(|(one, other)| is_near(one, other)),
            "lab-state-other-grid",
            stored = setup.georef.describe(stored),
            scene = setup.georef.describe(setup.frame)
        );
        require!(progress.scheme == setup.scheme, "lab-state-other-scheme", scheme = progress.scheme.name());
        require!(
            progress.arrival_depth_m == setup.arrival_depth_m,
            "lab-state-other-arrival",
            depth = progress.arrival_depth_m.to_string()
        );
        let mut run = Self::start(scene, choice)?;
        run.time_s = progress.time_s;
        run.keep_timetable()?;
        run.simulation.resume(water)?;
        let Progress { first_duration_s, dt_s, account, memory, logs, caps, earlier_levels, .. } = progress;
        (run.first_duration_s, run.account, run.drive.memory, run.logs, run.caps) =
            (first_duration_s, account, memory, logs, caps);
        (run.timetable.earlier_levels, run.physics) =
            (earlier_levels, Physics::new(stored.cell_m, dt_s, run.setup.manning, 0.0));
        // A cell that has become a wall has lost its water.
        run.account.removed += i128::from(run.volumes()?.error);
        run.take_stock()?;
        Ok(run)
    }
}
