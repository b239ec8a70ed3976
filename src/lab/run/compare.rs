//! One scene on several solvers, batch by batch.

use super::Run;
use crate::grid::Pos;
use crate::lab::problem::{Result, refuse};
use crate::water::{Field, first_difference};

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
                let cell = first.differing_cells(other)?.next();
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

impl Run {
    /// The cells whose depth or velocity is not the same in another run of the scene, row by row.
    pub fn differing_cells<'a>(&'a mut self, other: &'a mut Self) -> Result<impl Iterator<Item = Pos> + 'a> {
        let water = |field: &Field, pos: Pos| [field.depth[pos], field.east[pos], field.south[pos]];
        let (one, other) = (self.field()?, other.field()?);
        Ok(one.depth.positions().filter(move |&pos| water(one, pos) != water(other, pos)))
    }
}
