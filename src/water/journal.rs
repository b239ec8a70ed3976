//! What a card has done since the world in memory was last whole, so that the processor can repeat it.

use super::SolverError;
use super::engine::{Batch, Engine, World};
use super::patch::Patch;

/// The world is read back, and the journal starts again, after this many steps…
const MOST_STEPS: usize = 4096;
/// …or this many cell updates: some seconds on a fast card, and some minutes to repeat.
const MOST_UPDATES: u64 = 1 << 38;

#[derive(Default)]
pub(super) struct Journal {
    steps: Vec<Step>,
    passes: u64,
    patched_cells: usize,
}

enum Step {
    Batch(Box<Batch>),
    /// What an edit has overwritten in memory, and what it left there.
    Edit(Box<[Patch; 2]>),
}

impl Journal {
    pub fn note_batch(&mut self, batch: &Batch) {
        self.passes += u64::from(batch.passes);
        self.steps.push(Step::Batch(Box::new(batch.clone())));
    }

    pub fn note_edit(&mut self, overwritten: Patch, left: Patch) {
        self.patched_cells += overwritten.cell_count() + left.cell_count();
        self.steps.push(Step::Edit(Box::new([overwritten, left])));
    }

    /// Whether it would take too long to repeat on a field of so many cells, or holds as much as that field.
    pub fn is_full(&self, cells: usize) -> bool {
        self.steps.len() >= MOST_STEPS
            || self.passes * cells as u64 >= MOST_UPDATES
            || self.patched_cells >= cells
    }

    /// Takes the world back to the journal's start, and an engine through all that came after.
    pub fn repeat(&self, engine: &mut dyn Engine, world: &mut World) -> Result<(), SolverError> {
        for step in self.steps.iter().rev() {
            if let Step::Edit(patches) = step {
                patches[0].apply(world);
            }
        }
        engine.load(world)?;
        for step in &self.steps {
            match step {
                Step::Batch(batch) => drop(engine.advance(world, batch)?),
                Step::Edit(patches) => {
                    patches[1].apply(world);
                    engine.load_rows(world, patches[1].rows.clone())?;
                    engine.load_barriers(world, &Vec::from_iter(patches[1].faces()))?;
                }
            }
        }
        Ok(())
    }
}
