//! The inquest after a flood: it is solved again without the dikes that are suspected of turning it on a neighbour.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::claims::Wrong;
use crate::game::messages::Event;
use crate::game::rules::flood::{FloodResult, Rerun};
use crate::game::state::Game;
use crate::game::types::{Detail, NationId, Reason};
use crate::grid::{Edge, Grid, Pos};
use crate::water::SolverError;

/// Suspects this many tiles apart do not feel each other's water, and are tried in one run of the flood.
const FAR_APART: i32 = 8;

/// A nation whose dikes held while its neighbours suffered.
struct Suspect {
    nation: NationId,
    dikes: BTreeSet<Edge>,
    /// The neighbours' tiles that came to harm near them.
    tiles: BTreeSet<Pos>,
    money: i32,
}

impl Suspect {
    fn is_far_from(&self, other: &Self) -> bool {
        let reaches = |dikes: &BTreeSet<Edge>, tiles: &BTreeSet<Pos>| {
            dikes.iter().any(|edge| tiles.iter().any(|tile| tile.distance(edge.sides()[0]) < FAR_APART))
        };
        !reaches(&self.dikes, &other.tiles) && !reaches(&other.dikes, &self.tiles)
    }
}

impl Game {
    /// Whether a flood could be anyone's fault.
    pub(in crate::game) fn holds_inquests(&self) -> bool {
        self.scenario.is_none() && !self.diplomacy.relations.is_empty() && !self.land.dikes.is_empty()
    }

    /// Charges each suspect with what its neighbours would have been spared. Runs before the water takes its toll.
    pub(in crate::game) fn hold_inquest(
        &mut self,
        rerun: &Rerun,
        water: &FloodResult,
    ) -> Result<Vec<Event>, SolverError> {
        let trials = self.trials(self.suspects(water));
        let dikes_of = |trial: &Vec<Suspect>| trial.iter().flat_map(|it| it.dikes.iter().copied()).collect();
        // A fine flood is played once more with every dike, so that like is compared with like.
        let with_all = (self.detail() != Detail::Coarse && !trials.is_empty()).then(BTreeSet::new);
        let left_out: Vec<BTreeSet<Edge>> = trials.iter().map(dikes_of).chain(with_all).collect();
        let peaks: Vec<Grid<i32>> = left_out
            .par_iter()
            .map(|dikes| rerun.peaks_without(&self.rules, dikes))
            .collect::<Result<_, _>>()?;
        let with_all_cm = peaks.get(trials.len()).unwrap_or(&water.peak_cm);
        let mut events = Vec::new();
        for (trial, without_cm) in trials.iter().zip(&peaks) {
            for suspect in trial {
                let wrong = |&tile: &Pos| {
                    let (before_cm, peak_cm) = (water.before_cm[tile], water.peak_cm[tile]);
                    let otherwise_cm = (peak_cm - with_all_cm[tile] + without_cm[tile]).max(0);
                    let is_higher = peak_cm - otherwise_cm >= self.rules.diplomacy.claims.least_rise_cm;
                    is_higher.then_some(Wrong { tile, before_cm, peak_cm, otherwise_cm })
                };
                let wrongs: Vec<Wrong> = suspect.tiles.iter().filter_map(wrong).collect();
                let mut dikes = Vec::from_iter(suspect.dikes.iter().copied());
                dikes.sort_by_key(|edge| {
                    wrongs.iter().map(|it| it.tile.distance_squared(edge.sides()[0])).min()
                });
                events.extend(self.charge(suspect.nation, Reason::FloodWater, &dikes, &wrongs));
            }
        }
        Ok(events)
    }

    /// Those with the greatest losses near their dikes come first.
    fn suspects(&self, water: &FloodResult) -> Vec<Suspect> {
        let loss = |tile: Pos| {
            let money = self.harm(tile, water.before_cm[tile], water.peak_cm[tile]).money;
            Some((tile, self.plot(tile).owner()?, money)).filter(|_| money > 0)
        };
        let losses: Vec<_> = self.land.plots.positions().filter_map(loss).collect();
        let mut suspects: BTreeMap<NationId, Suspect> = BTreeMap::new();
        let rules = &self.rules.diplomacy;
        for (&edge, load) in water.loads.iter().filter(|(_, load)| load.head_cm >= rules.water.risen_cm) {
            let (dike, wet) = (&self.land.dikes[&edge], load.sides(edge)[0]);
            let is_near = |&&(tile, owner, _): &&(Pos, NationId, i32)| {
                tile.distance(wet) <= rules.water.suspect_tiles && self.has_met(owner, dike.owner)
            };
            for &(tile, _, money) in losses.iter().filter(|_| !dike.is_breached()).filter(is_near) {
                let new = || Suspect {
                    nation: dike.owner,
                    dikes: BTreeSet::new(),
                    tiles: BTreeSet::new(),
                    money: 0,
                };
                let suspect = suspects.entry(dike.owner).or_insert_with(new);
                suspect.dikes.insert(edge);
                suspect.money += if suspect.tiles.insert(tile) { money } else { 0 };
            }
        }
        let mut suspects: Vec<Suspect> =
            suspects.into_values().filter(|it| it.money >= rules.claims.least_money).collect();
        suspects.sort_by_key(|suspect| -suspect.money);
        suspects
    }

    /// Shares the suspects out over the runs that an inquest may make. Those for whom there is no room go free.
    fn trials(&self, suspects: Vec<Suspect>) -> Vec<Vec<Suspect>> {
        let mut trials: Vec<Vec<Suspect>> = Vec::new();
        for suspect in suspects {
            let has_room = trials.len() < self.rules.diplomacy.water.inquest_floods;
            match trials.iter_mut().find(|trial| trial.iter().all(|other| other.is_far_from(&suspect))) {
                Some(trial) => trial.push(suspect),
                None if has_room => trials.push(vec![suspect]),
                None => {}
            }
        }
        trials
    }
}
