//! Choosing a solver, and losing its device.

use std::ops::Range;

use super::scenes::Dice;
use super::{card, flat, on, solver};
use crate::grid::Edge;
use crate::water::engine::{Batch, Engine, Report, World};
use crate::water::gpu::{Fault, Gpu};
use crate::water::patch::Patch;
use crate::water::trial::Trials;
use crate::water::{Scheme, Simulation, Solver, SolverChoice, SolverError};

/// A real device that suffers a fault when it has run some batches.
struct Failing {
    gpu: Gpu,
    batches_left: i32,
    fault: Fault,
}

impl Failing {
    fn gpu(&mut self) -> &mut Gpu {
        if self.batches_left == 0 {
            self.batches_left -= 1;
            self.gpu.suffer(self.fault);
        }
        &mut self.gpu
    }
}

impl Engine for Failing {
    fn describe(&self) -> String {
        self.gpu.describe()
    }

    fn load(&mut self, world: &World) -> Result<(), SolverError> {
        self.gpu().load(world)
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        self.gpu().advance(world, batch).inspect(|_| self.batches_left -= 1)
    }

    fn fetch_rows(&mut self, world: &mut World, rows: Range<i32>) -> Result<(), SolverError> {
        self.gpu().fetch_rows(world, rows)
    }

    fn load_changes(&mut self, world: &World, before: &Patch) -> Result<(), SolverError> {
        self.gpu().load_changes(world, before)
    }

    fn load_barriers(&mut self, world: &World, faces: &[Edge]) -> Result<(), SolverError> {
        self.gpu().load_barriers(world, faces)
    }
}

/// Each has a device of its own.
fn failing(batches_left: i32, fault: Fault) -> Option<Solver> {
    Some(Solver::with(Failing { gpu: card()?.engine().unwrap(), batches_left, fault }, SolverChoice::Gpu))
}

/// Solvers that lose their device after some batches: as `gpu` makes one, and as `auto` does.
pub fn failing_solvers(batches_left: i32) -> Vec<Solver> {
    let [demanded, chosen] = [(); 2].map(|()| failing(batches_left, Fault::Lost));
    demanded.into_iter().chain(chosen.map(Solver::with_fallback)).collect()
}

#[test]
fn auto_passes_over_small_grids_and_software_adapters_and_says_so_once() {
    let mut small = Solver::new(SolverChoice::Auto, false).unwrap();
    assert_eq!((small.takes_card_for(Scheme::Full, 1 << 24), small.take_notice()), (false, None));
    if card().is_none_or(|card| card.is_software()) {
        let mut large = Solver::new(SolverChoice::Auto, true).unwrap();
        assert_eq!((large.takes_card_for(Scheme::Full, 1 << 24), large.adapter()), (false, None));
        assert!(large.take_notice().unwrap().starts_with("No graphics card"));
        assert_eq!(large.take_notice(), None);
    }
}

#[test]
fn auto_holds_a_trial_for_each_size_of_grid_and_remembers_it() {
    let Some(_) = card() else { return };
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("trials.json");
    let auto = || Solver::auto(card(), Trials::in_file(Some(file.clone())));
    let stored = || serde_json::from_slice::<serde_json::Value>(&std::fs::read(&file).unwrap()).unwrap();
    // What is left of a damaged file does no harm.
    std::fs::write(&file, "{ \"0.1").unwrap();
    let mut solver = auto();
    [40 * 40, 42 * 42, 90 * 90]
        .into_iter()
        .for_each(|cells| _ = solver.takes_card_for(Scheme::Inertial, cells));
    let mut trials = stored();
    assert_eq!(trials.as_object().unwrap().len(), 2, "{trials}");

    // The next run goes by the file, which now says that the card wins on the larger grid only.
    for (key, trial) in trials.as_object_mut().unwrap() {
        assert!(trial["cpu_rate"].as_f64() > Some(0.0) && trial["card"][1].as_f64() > Some(0.0), "{trial}");
        (trial["cpu_rate"], trial["card"][1]) =
            (1e9.into(), if key.contains("2^13") { 3.2e9 } else { 1.1e9 }.into());
    }
    std::fs::write(&file, trials.to_string()).unwrap();
    let mut solver = auto().twin();
    for (side, expected) in [(40, "cpu"), (90, "gpu"), (42, "cpu")] {
        let mut dice = Dice::new(1, side, side);
        solver.run(&mut flat(side, side, 100), &dice.physics(), &dice.forcing(3), 3).unwrap();
        assert_eq!(
            (solver.name(), solver.adapter().is_some(), solver.take_notice()),
            (expected, expected == "gpu", None)
        );
    }
    assert_eq!((solver.traffic().field_transfers, stored()), (2, trials));
}

/// Five batches with an edit and a read-back among them, and all that they give.
fn eventful_run(solver: Solver) -> Result<(Vec<Report>, Simulation), SolverError> {
    let mut dice = Dice::new(4, 45, 120);
    let (mut simulation, mut reports) = (on(solver, dice.field()), Vec::new());
    for batch in 0..5 {
        reports.push(simulation.advance(&dice.physics(), &dice.forcing(20), 20)?);
        match batch {
            0 => drop(simulation.snapshot()?),
            1 | 2 => simulation.edit(20 + batch..30, |field, _| {
                let cell = crate::grid::Pos::new(batch, 25);
                field.set_kind(cell, crate::water::CellKind::Land);
                field.depth[cell] += 70_000;
                field.set_barrier(Edge::EastOf(cell), field.level(cell), crate::water::Gate::Shut);
            })?,
            _ => {}
        }
    }
    simulation.snapshot()?;
    Ok((reports, simulation))
}

#[test]
fn a_fault_is_noticed_even_if_it_is_not_reported_and_the_cpu_carries_on_to_the_same_result() {
    let (expected, mut unharmed) = eventful_run(solver(SolverChoice::Reference)).unwrap();
    for (batches, fault, cause) in [
        (3, Fault::Lost, ""),
        // The passes, then their report, and last the download of the field.
        (4, Fault::Dropped(0), "reported a batch as done after 0 of its 70 steps"),
        (4, Fault::Dropped(1), "reported a copy as done"),
        (5, Fault::Dropped(0), "reported a copy as done"),
        (4, Fault::Corrupted, "does not match the ledger"),
    ] {
        let Some(chosen) = failing(batches, fault) else { return };
        let (reports, mut harmed) = eventful_run(chosen.with_fallback()).unwrap();
        assert!(reports == expected && harmed.snapshot() == unharmed.snapshot(), "{fault:?}");
        let notice = harmed.solver().take_notice().unwrap();
        assert!(
            notice.starts_with("The graphics card failed") && notice.contains(cause),
            "{fault:?}: {notice}"
        );
        assert_eq!(harmed.solver().name(), "cpu");
    }
}

#[test]
fn a_card_that_was_demanded_reports_its_fault_and_leaves_the_field_alone() {
    let Some(mut demanded) = failing(0, Fault::Dropped(0)) else { return };
    let mut dice = Dice::new(1, 30, 30);
    let (start, physics, forcing) = (dice.field(), dice.physics(), dice.forcing(20));
    let mut field = start.clone();
    let failure = demanded.run(&mut field, &physics, &forcing, 20).unwrap_err();
    assert!(failure.to_string().ends_with("use --solver cpu") && field == start, "{failure}");
}
