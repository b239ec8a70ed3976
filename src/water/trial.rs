//! How fast the processor and the graphics card are on a grid of some size: a short trial, which is remembered.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::cpu::Cpu;
use super::engine::{Batch, Engine, World};
use super::gpu::Card;
use super::{Field, Forcing, METRE, Physics, Scheme, SolverError};
use crate::grid::Grid;
use crate::platform::{self, Instant};

/// A card must be this much faster to be chosen, since the processor skips still water in smaller pieces.
const WORTHWHILE: f64 = 1.25;
/// Each solver runs for about this long.
const SECONDS: f64 = 0.1;
/// Any card is kept busy by 2²² cells, so larger grids are tried on that many.
const LARGEST_OCTAVE: u32 = 22;
/// The passes of the longest batch: the shortest phase of a game's flood.
const LONGEST_BATCH: u32 = 48;

/// Cell updates a second, with every cell in motion.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    /// On the processor.
    pub cpu_rate: f64,
    /// The card's name and its rate, if there is one.
    pub card: Option<(String, f64)>,
}

impl Trial {
    /// The trial of this machine for a grid of so many cells. It may take a second. With `anew`, earlier ones are forgotten.
    pub fn here(scheme: Scheme, cells: usize, anew: bool) -> Result<Self, SolverError> {
        let trials = Trials::of_user();
        if anew {
            trials.store(&BTreeMap::new());
        }
        match Card::find_hardware() {
            Some(card) => trials.verdict(&card, scheme, cells),
            None => Self::hold(None, scheme, octave(cells)),
        }
    }

    fn hold(card: Option<&Card>, scheme: Scheme, octave: u32) -> Result<Self, SolverError> {
        let side = (1_i32 << octave).isqrt();
        let on_card = |card: &Card| Ok((card.name().into(), rate(&mut card.engine()?, scheme, side)?));
        Ok(Self { card: card.map(on_card).transpose()?, cpu_rate: rate(&mut Cpu::default(), scheme, side)? })
    }

    /// The card's rate over the processor's.
    pub fn ratio(&self) -> Option<f64> {
        self.card.as_ref().map(|card| card.1 / self.cpu_rate)
    }

    /// Whether `auto` takes the card.
    pub fn prefers_card(&self) -> bool {
        self.ratio().is_some_and(|ratio| ratio >= WORTHWHILE)
    }
}

/// Grids within a factor of √2 of a power of two share a trial.
fn octave(cells: usize) -> u32 {
    (cells * 181 / 128).max(1).ilog2().min(LARGEST_OCTAVE)
}

/// Times batches on choppy water. Each ends in a round trip, as in a real run.
fn rate(engine: &mut impl Engine, scheme: Scheme, side: i32) -> Result<f64, SolverError> {
    let mut field = Field::new(Grid::filled(side, side, 0));
    field.set_scheme(scheme);
    field.depth =
        Grid::from_fn(side, side, |pos| METRE + ((pos.x + 2 * pos.y) % 64 - 32).abs() * METRE / 128);
    let (world, physics) =
        (&mut World { field: &mut field, records: None }, Physics::new(20.0, 1.0, 0.06, 2.0));
    let batch = |passes| Batch::plain(&physics, &Forcing::default(), passes);
    engine.load(world)?;
    // Drivers compile their shaders on first use.
    engine.advance(world, &batch(1))?;
    let (start, mut passes, mut best) = (Instant::now(), 3, 0.0_f64);
    while start.elapsed().as_secs_f64() < SECONDS {
        let begun = Instant::now();
        engine.advance(world, &batch(passes))?;
        // The best batch counts, since a card takes a moment to speed up, and other work may get in the way.
        best = best.max(f64::from(side * side) * f64::from(passes) / begun.elapsed().as_secs_f64().max(1e-6));
        passes = LONGEST_BATCH.min(2 * passes);
    }
    Ok(best)
}

/// The trials so far, by card, processor, scheme and size. The file is a cache: if it is lost, they are held again.
pub(super) struct Trials {
    file: Option<PathBuf>,
    known: Mutex<BTreeMap<String, Trial>>,
}

impl Trials {
    pub fn of_user() -> Self {
        Self::in_file(platform::data_folder().map(|folder| folder.join("solver-trials.json")))
    }

    pub fn in_file(file: Option<PathBuf>) -> Self {
        Self { file, known: Mutex::default() }
    }

    pub fn verdict(&self, card: &Card, scheme: Scheme, cells: usize) -> Result<Trial, SolverError> {
        let (version, processor, octave) =
            (env!("CARGO_PKG_VERSION"), Cpu::default().describe(), octave(cells));
        let key =
            format!("{version}; {}; {processor}; {}; 2^{octave} cells", card.signature(), scheme.name());
        // Two trials at once would spoil each other.
        static ALONE: Mutex<()> = Mutex::new(());
        let _alone = ALONE.lock();
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if !known.contains_key(&key) {
            known.extend(self.stored().unwrap_or_default());
        }
        if !known.contains_key(&key) {
            known.insert(key.clone(), Trial::hold(Some(card), scheme, octave)?);
            self.store(&known);
        }
        Ok(known[&key].clone())
    }

    fn stored(&self) -> Option<BTreeMap<String, Trial>> {
        serde_json::from_slice(&std::fs::read(self.file.as_ref()?).ok()?).ok()
    }

    fn store(&self, trials: &BTreeMap<String, Trial>) -> Option<()> {
        let file = self.file.as_ref()?;
        std::fs::create_dir_all(file.parent()?).ok()?;
        std::fs::write(file, serde_json::to_vec_pretty(trials).ok()?).ok()
    }
}
