//! One scene on several solvers, batch by batch.

use super::Run;
use crate::grid::Pos;
use crate::lab::problem::Result;
use crate::water::{Difference, Field, difference, first_difference};

/// Runs that are kept in step, and checked against the first.
pub struct Race<'a> {
    /// The runs, all of one scene.
    pub runs: Vec<&'a mut Run>,
}

impl Race<'_> {
    /// How a run differs from the first now, if one does.
    pub fn difference(&mut self) -> Result<Option<Difference>> {
        let Some((first, others)) = self.runs.split_first_mut() else { return Ok(None) };
        others.iter_mut().find_map(|other| first.difference_from(other).transpose()).transpose()
    }

    /// Runs one batch on every solver. Returns the first pass and cell in which one parts from the first.
    pub fn step(&mut self) -> Result<Option<Difference>> {
        let Some((first, others)) = self.runs.split_first_mut() else { return Ok(None) };
        let start = first.state()?.clone();
        let batch = first.plan();
        first.solve(&batch)?;
        for other in others {
            let own_batch = other.plan();
            other.solve(&own_batch)?;
            if let Some(at_the_end) = first.difference_from(other)? {
                let pair = [&mut first.simulation, &mut other.simulation];
                // Run again from one start they may agree, if they had parted before it.
                let earliest = first_difference(pair, &start, &batch.physics, &batch.forcing, batch.passes)?;
                return Ok(earliest.or(Some(at_the_end)));
            }
        }
        self.runs.iter_mut().try_for_each(|run| run.keep_timetable())?;
        Ok(None)
    }
}

impl Run {
    fn difference_from(&mut self, other: &mut Self) -> Result<Option<Difference>> {
        let reports = [self.report.clone(), other.report.clone()];
        Ok(difference(&mut [&mut self.simulation, &mut other.simulation], &reports)?)
    }

    /// The cells whose depth or velocity is not the same in another run of the scene, row by row.
    pub fn differing_cells<'a>(&'a mut self, other: &'a mut Self) -> Result<impl Iterator<Item = Pos> + 'a> {
        let water = |field: &Field, pos: Pos| (field.water(pos), field.east[pos], field.south[pos]);
        let (one, other) = (self.field()?, other.field()?);
        Ok(one.depth.positions().filter(move |&pos| water(one, pos) != water(other, pos)))
    }
}
