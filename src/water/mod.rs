//! Flood physics in 32-bit integers: two shallow-water schemes, and three solvers that agree to the bit.
//!
//! A [`Field`] is a grid of *cells*, each with a *bed* and a *depth*; their sum is its *level*. Neighbouring cells
//! share a *face*, which has a velocity and a *sill* that water must top. One time step is a *pass*. Heights count
//! *units* of 1/65536 m, which the full [`Scheme`] splits into *fractions*. [`Forcing`] is what acts from outside, and
//! the [`Ledger`] counts all that it adds or removes.
//!
//! A [`Simulation`] keeps a field with its [`Solver`] for a long run, and a [`Stretch`] for some phases of a game's
//! flood. `docs/water.md` gives the formulas.

mod caps;
mod compare;
mod cpu;
mod engine;
mod field;
mod forcing;
#[cfg_attr(target_family = "wasm", path = "no_gpu.rs")]
mod gpu;
mod journal;
mod patch;
mod physics;
mod readout;
mod records;
mod reference;
mod scheme;
mod short;
mod simulation;
mod solver;
mod stretch;
#[cfg(test)]
mod tests;
mod trial;

pub use compare::{Difference, difference, first_difference};
pub use engine::{Meter, Report, Traffic};
pub use field::{CellKind, Field, Gate};
pub use forcing::{Area, Forcing, Ledger, Pump, Sea, Source};
#[cfg(not(target_family = "wasm"))]
pub use gpu::quieten_drivers;
pub use physics::{Physics, WEIR_FROUDE};
pub use readout::{Overview, Peak, Pixel, Sample, centimetres};
pub use records::{Recording, Records};
pub use scheme::Scheme;
pub use simulation::{Moment, Simulation, Snapshot};
pub use solver::{Solver, SolverChoice, SolverError};
pub use stretch::{Drive, Start, Stretch};
#[cfg(test)]
pub use tests::{failing_solvers, solvers as all_solvers};
pub use trial::Trial;

/// One metre, in units.
pub const METRE: i32 = 1 << 16;
/// Beds, crests and sea levels lie within this distance of zero.
pub const MAX_ELEVATION: i32 = 9_000 * METRE;
/// The most cells along either side of a field.
pub const MAX_SIDE: i32 = 4096;
/// Sources and pumps fill no cell beyond this level.
const CEILING: i32 = 10_000 * METRE;
/// The sill of a face that water never crosses.
pub const CLOSED: i32 = 16_000 * METRE;
/// Water has arrived in a cell once it is this deep, unless a [`Recording`] says otherwise: 1 cm.
pub const ARRIVAL_DEPTH: i32 = METRE / 100;
