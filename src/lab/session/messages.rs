//! What a window asks of a session, and what it gets to show.

use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::lab::picture::{Scale, View, Viewport};
use crate::lab::run::{Logs, Pace, Snapshot};
use crate::lab::scene::{Edit, Overrides, Setup, Source};
use crate::water::{Scheme, SolverChoice};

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
    Open(Source, Overrides),
    /// Other solvers, from the latest moment on.
    Solve(Solvers),
    /// Other equations, from the start, with the user's edits in place.
    Scheme(Scheme),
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
    /// Change the scene at the moment that is shown. Edits in a row with one number are undone together.
    Edit(Edit, u64),
    /// Take back the last edits, and return to their moment.
    Undo,
    /// Make them again.
    Redo,
    /// Keep the latest flood to compare others with, or let it go.
    Keep(bool),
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
    /// A folder with the scene as a restart would begin it.
    Scene(PathBuf),
}

/// Everything that the window shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Status {
    /// Counts the scenes opened, so that a new one is noticed.
    pub opened: u64,
    /// Where the scene came from.
    pub source: Source,
    /// What was said in place of it.
    pub overrides: Overrides,
    /// Its title, grid and duration.
    pub setup: Setup,
    /// The solvers asked for.
    pub solvers: Solvers,
    /// The moment that the user looks at.
    pub shown: Arc<Snapshot>,
    /// The second solver, in a race.
    pub rival: Option<Rival>,
    /// How the first solver fares.
    pub pace: Pace,
    /// The flood that was kept to compare with.
    pub kept: Option<Kept>,
    /// The gauges and the sections up to the latest moment.
    pub logs: Logs,
    /// When the scene's own breaches open.
    pub breach_times_s: Vec<f64>,
    /// Whether there is an edit to take back.
    pub can_undo: bool,
    /// Whether one that was taken back can be made again.
    pub can_redo: bool,
    /// Whether the scene has been edited since it was opened or saved.
    pub is_unsaved: bool,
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
    pub shown: Arc<Snapshot>,
    /// How far its depths lie from the first's.
    pub difference: Arc<Snapshot>,
    /// How it fares.
    pub pace: Pace,
    /// How many cells differ in depth or velocity at the latest moment, on the whole grid.
    pub differing_cells: usize,
}

/// An earlier flood on the same cells.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Kept {
    /// As it was shown.
    pub shown: Arc<Snapshot>,
    /// How the present one's peak depths differ from it.
    pub change: Arc<Snapshot>,
}
