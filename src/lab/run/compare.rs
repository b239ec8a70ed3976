//! One scene on several solvers, batch by batch.

use super::Run;
use crate::lab::problem::{Result, refuse};
use crate::water::first_difference;

/// Runs that are kept in step, and checked against the first.
pub struct Race {
    /// The runs, all of one scene.
    pub runs: Vec<Run>,
}

impl Race {
    /// Runs one batch on every solver. Fails at the first pass and cell in which one parts from the first.
    pub fn step(&mut self) -> Result<()> {
        let Some((first, others)) = self.runs.split_first_mut() else { return Ok(()) };
        let start = first.state()?.clone();
        let batch = first.plan();
        first.solve(&batch)?;
        for other in others {
            let own_batch = other.plan();
            other.solve(&own_batch)?;
            if first.report != other.report || first.state()? != other.state()? {
                let depths = &other.simulation.snapshot()?.field().depth;
                let cell = first
                    .field()?
                    .depth
                    .iter()
                    .find(|&(pos, depth)| *depth != depths[pos])
                    .map(|(pos, _)| pos);
                let pair = [&mut first.simulation, &mut other.simulation];
                if let Some(difference) =
                    first_difference(pair, &start, &batch.physics, &batch.forcing, batch.passes)?
                {
                    refuse!("{difference}");
                }
                let place = cell.map(|pos| format!(" at cell ({}, {})", pos.x, pos.y)).unwrap_or_default();
                refuse!(
                    "{} and {} differ{place} after pass {}, though they agree when that batch is run again",
                    first.pace().solver,
                    other.pace().solver,
                    first.passes
                );
            }
        }
        self.runs.iter_mut().try_for_each(Run::keep_timetable)
    }
}
