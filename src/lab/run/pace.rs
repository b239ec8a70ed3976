//! How fast a solver has been.

use serde::{Deserialize, Serialize};

use crate::language::{decimal, say};

/// A solver, and how it has fared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace {
    /// Its name.
    pub solver: String,
    /// The graphics adapter, if it uses one.
    pub adapter: Option<String>,
    /// What it runs on, in a few words.
    pub device: String,
    /// The passes so far.
    pub passes: u64,
    /// The wall-clock time that this solver took over its share of them.
    pub solve_s: f64,
    /// The last time step.
    pub dt_s: f64,
    /// The cell updates in that time, sleeping cells included.
    pub(super) updates: f64,
}

impl Pace {
    /// Millions of cell updates a second.
    pub fn million_updates(&self) -> f64 {
        self.updates / self.solve_s.max(1e-9) / 1e6
    }
}

impl std::fmt::Display for Pace {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { solver, device, solve_s, .. } = self;
        f.write_str(&say!(
            "lab-solver-pace",
            solver = solver,
            device = device,
            seconds = decimal(format!("{solve_s:.2}")),
            rate = decimal(format!("{:.1}", self.million_updates()))
        ))
    }
}
