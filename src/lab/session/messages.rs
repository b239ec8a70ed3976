//! What a window asks of a session, and what it gets to show.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::lab::picture::{Scale, View, Viewport};
use crate::lab::run::{GaugeLog, Pace, Snapshot};
use crate::lab::scene::{Edit, Setup, Source};
use crate::water::SolverChoice;

/// The solver, and the one that races it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solvers {
    /// The one whose results are shown and exported.
    pub first: SolverChoice,
    /// The one beside it.
    pub rival: Option<SolverChoice>,
}

/// Something that the user asks for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Another scene, or the same one afresh.
    Open(Source),
    /// Other solvers, from the start.
    Solve(Solvers),
    /// Back to the start, with the user's edits in place.
    Restart,
    /// Let time pass; at the end, run on.
    Play,
    /// Stop time.
    Pause,
    /// One step on.
    Step,
    /// So many simulated seconds a second.
    Speed(f64),
    /// Look at this time, if it has been solved.
    Seek(f64),
    /// Change the scene at the moment that is shown.
    Edit(Edit),
    /// Write files.
    Export(Export),
}

/// What can be written.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Export {
    /// A PNG of the moment that is shown.
    Picture(PathBuf, Viewport, Scale),
    /// A GIF of the run so far.
    Film(PathBuf, View),
    /// A folder of grids of the latest moment.
    Grids(PathBuf),
}

/// Everything that the window shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Status {
    /// Counts the scenes opened, so that a new one is noticed.
    pub opened: u64,
    /// Where the scene came from.
    pub source: Source,
    /// Its title, grid and duration.
    pub setup: Setup,
    /// The solvers asked for.
    pub solvers: Solvers,
    /// The moment that the user looks at.
    #[serde(with = "crate::lab::shared")]
    pub shown: Arc<Snapshot>,
    /// The second solver, in a race.
    pub rival: Option<Rival>,
    /// How the first solver fares.
    pub pace: Pace,
    /// The gauges up to the latest moment.
    pub gauges: Vec<GaugeLog>,
    /// The latest moment solved.
    pub live_s: f64,
    /// Whether the moment shown lies in the past.
    pub reviewing: bool,
    /// Whether the run is being solved again up to the moment shown.
    pub catching_up: bool,
    /// Whether time passes.
    pub playing: bool,
    /// How fast it is meant to.
    pub speed: f64,
}

/// The second solver of a race.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rival {
    /// What it has at the moment shown.
    #[serde(with = "crate::lab::shared")]
    pub shown: Arc<Snapshot>,
    /// How far its depths lie from the first's.
    #[serde(with = "crate::lab::shared")]
    pub difference: Arc<Snapshot>,
    /// How it fares.
    pub pace: Pace,
    /// How many cells differ in depth or velocity at the latest moment, on the whole grid.
    pub differing_cells: usize,
}
