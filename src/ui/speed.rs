//! How fast this machine solves water, found out beside the window.

use serde::{Deserialize, Serialize};

use crate::game::Detail;
use crate::language::{decimal, say};
use crate::mapgen::MapSize;
use crate::platform::Tell;
use crate::ui::job::{Job, Task};
use crate::water::{Scheme, SolverChoice, SolverError, Trial};

/// A card is fast enough for the finest water if it solves a flood in this long.
const BRISK_S: f64 = 1.5;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Measurement {
    side: i32,
    anew: bool,
}

impl Task for Measurement {
    type News = ();
    type Output = Result<Trial, SolverError>;

    fn run(self, _: Tell<()>) -> Self::Output {
        Trial::here(Scheme::Inertial, (self.side * self.side) as usize, self.anew)
    }
}

/// The trial of one grid, once it has come.
pub struct Speed {
    /// The cells along one side of that grid.
    pub side: i32,
    job: Job<Measurement>,
    trial: Option<Result<Trial, SolverError>>,
}

impl Speed {
    /// With `anew`, a trial that is remembered is held again.
    pub fn measure(side: i32, anew: bool) -> Self {
        Self { side, job: Job::start(Measurement { side, anew }), trial: None }
    }

    pub fn trial(&mut self) -> Option<&Result<Trial, SolverError>> {
        self.trial = self.job.poll().or(self.trial.take());
        self.trial.as_ref()
    }
}

/// What a trial has found, for the settings.
pub fn verdict(trial: &Trial) -> String {
    match trial.card.as_ref().zip(trial.ratio()) {
        Some(((name, _), ratio)) => {
            let decimals = if ratio < 0.095 { 2 } else { usize::from(ratio < 9.95) };
            let ratio = decimal(format!("{ratio:.decimals$}"));
            match trial.prefers_card() {
                true => say!("speed-takes-card", card = name, ratio = ratio),
                false => say!("speed-takes-processor", card = name, ratio = ratio),
            }
        }
        None => say!("speed-no-card"),
    }
}

/// The rate of the card, if a choice of solver would use it.
fn card_rate(trial: &Trial, choice: SolverChoice) -> Option<f64> {
    let is_used = choice == SolverChoice::Gpu || choice == SolverChoice::Auto && trial.prefers_card();
    trial.card.as_ref().filter(|_| is_used).map(|card| card.1)
}

/// About how long the water of one flood takes.
pub fn flood_s(trial: &Trial, choice: SolverChoice, size: MapSize, detail: Detail) -> f64 {
    detail.updates_a_flood(size.width()) / card_rate(trial, choice).unwrap_or(trial.cpu_rate)
}

/// What New game picks, given the trial of the finest grid.
pub fn usual_detail(trial: &Trial, choice: SolverChoice, size: MapSize) -> Detail {
    let is_brisk =
        card_rate(trial, choice).is_some() && flood_s(trial, choice, size, Detail::Finest) <= BRISK_S;
    if size >= MapSize::Large && is_brisk { Detail::Finest } else { Detail::Coarse }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_card(rate: f64) -> Trial {
        Trial { cpu_rate: 1e9, card: Some(("A card".into(), rate)) }
    }

    #[test]
    fn the_finest_water_is_picked_for_large_maps_on_a_card_that_is_used_and_fast_enough() {
        use {Detail::*, MapSize::*, SolverChoice::*};
        let no_card = Trial { cpu_rate: 9e9, card: None };
        for (trial, choice, size, expected) in [
            (with_card(3.2e9), Auto, Massive, Finest),
            (with_card(3.2e9), Auto, Normal, Coarse),
            (with_card(3.2e9), Cpu, Large, Coarse),
            (with_card(1.5e9), Auto, Large, Finest),
            (with_card(1.5e9), Auto, Massive, Coarse),
            (with_card(0.9e9), Auto, Large, Coarse),
            (no_card, Auto, Large, Coarse),
        ] {
            assert_eq!(usual_detail(&trial, choice, size), expected, "{trial:?}, {choice:?}, {size}");
        }
    }

    #[test]
    fn a_verdict_gives_the_ratio_and_the_choice() {
        assert_eq!(verdict(&with_card(3.2e9)), "A card: 3.2× the processor, so auto takes the card.");
        assert_eq!(verdict(&with_card(2e7)), "A card: 0.02× the processor, so auto takes the processor.");
    }
}
