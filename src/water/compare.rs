//! Finding where two solvers part.

use std::fmt;

use super::{Forcing, Physics, Report, Simulation, Snapshot, SolverError};
use crate::grid::{Grid, Pos};

/// The first thing on which two solvers disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The pass, counted from 1 at the start of the simulation.
    pub pass: u32,
    /// The first cell, row by row, or `None` if the cells agree and only the reports differ.
    pub cell: Option<Pos>,
    what: &'static str,
    solvers: [&'static str; 2],
    values: [String; 2],
}

impl fmt::Display for Difference {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { pass, cell, what, solvers: [one, other], values: [this, that] } = self;
        write!(out, "{one} and {other} first differ in pass {pass}")?;
        if let Some(Pos { x, y }) = cell {
            write!(out, " at cell ({x}, {y})")?;
        }
        write!(out, ": {what} {this} against {that}")
    }
}

impl std::error::Error for Difference {}

/// Runs a batch from `start` on two simulations, and if they end differently, finds the first pass and cell at which
/// they do. If they agree, both are left at the end of the batch.
pub fn first_difference(
    mut pair: [&mut Simulation; 2],
    start: &Snapshot,
    physics: &Physics,
    forcing: &Forcing,
    passes: u32,
) -> Result<Option<Difference>, SolverError> {
    let mut difference_after = |passes| {
        let mut reports = <[Report; 2]>::default();
        for (simulation, report) in pair.iter_mut().zip(&mut reports) {
            simulation.restore(start)?;
            *report = simulation.advance(physics, forcing, passes)?;
        }
        difference(&mut pair, &reports)
    };
    let Some(mut first) = difference_after(passes)? else { return Ok(None) };
    let (mut agreeing, mut differing) = (0, passes);
    while differing - agreeing > 1 {
        let middle = agreeing.midpoint(differing);
        match difference_after(middle)? {
            Some(earlier) => (first, differing) = (earlier, middle),
            None => agreeing = middle,
        }
    }
    Ok(Some(first))
}

/// How two simulations and their last reports differ now, if they do.
pub fn difference(
    [one, other]: &mut [&mut Simulation; 2],
    reports: &[Report; 2],
) -> Result<Option<Difference>, SolverError> {
    let solvers = [one.solver().name(), other.solver().name()];
    let (one, other) = (one.snapshot()?, other.snapshot()?);
    let in_cells = [
        ("depth", first_unequal(&one.field().depth, &other.field().depth)),
        ("east velocity", first_unequal(&one.field().east, &other.field().east)),
        ("south velocity", first_unequal(&one.field().south, &other.field().south)),
        ("fraction of a unit", first_unequal(&one.field().fractions, &other.field().fractions)),
        ("peak depth", first_unequal(&one.records().peak, &other.records().peak)),
        ("arrival pass", first_unequal(&one.records().arrival, &other.records().arrival)),
        ("peak speed", first_unequal(&one.records().speed, &other.records().speed)),
        ("peak hazard", first_unequal(&one.records().hazard, &other.records().hazard)),
    ];
    let first = in_cells
        .into_iter()
        .filter_map(|(what, found)| found.map(|(cell, values)| (what, Some(cell), values)))
        .min_by_key(|(_, cell, _)| cell.map(|pos| (pos.y, pos.x)));
    let in_reports = || {
        (reports[0] != reports[1])
            .then(|| ("report", None, reports.each_ref().map(|report| format!("{report:?}"))))
    };
    Ok(first.or_else(in_reports).map(|(what, cell, values)| Difference {
        pass: one.passes(),
        cell,
        what,
        solvers,
        values,
    }))
}

fn first_unequal<T: PartialEq + ToString>(one: &Grid<T>, other: &Grid<T>) -> Option<(Pos, [String; 2])> {
    if one == other {
        return None;
    }
    let (pos, value) = one.iter().find(|&(pos, value)| other.get(pos).is_some_and(|other| value != other))?;
    Some((pos, [value.to_string(), other[pos].to_string()]))
}
