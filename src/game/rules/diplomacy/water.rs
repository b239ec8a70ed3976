//! Water sent a neighbour's way by mills and cuts, measured from what the turn's water did.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_reach;

use super::claims::Wrong;
use crate::game::messages::Event;
use crate::game::rules::flood::FloodResult;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Basin, DikeGate, Game, POINT};
use crate::game::types::{NationId, Reason, Treaty, percent_of};
use crate::grid::{Edge, Pos};

/// Who sent water onto which tile, and how much of a step of resentment that is worth, in hundredths.
type Blame = Vec<(NationId, Pos, i32)>;

impl Game {
    /// Remembers who opened a way through a dike, to blame them for what comes through.
    pub(in crate::game) fn note_cut(&mut self, nation: NationId, edge: Edge) {
        self.diplomacy.cuts.insert(edge, (nation, self.turn));
    }

    /// Whether another nation has cut a dike in this very turn.
    pub(in crate::game) fn is_freshly_raided(&self, owner: NationId, edge: Edge) -> bool {
        self.diplomacy.cuts.get(&edge).is_some_and(|&(by, when)| by != owner && when == self.turn)
    }

    /// Notes whose mills and cuts sent this turn's water onto whose land. Runs before the water takes its toll.
    pub(in crate::game) fn note_water_sent(&mut self, water: &FloodResult) -> Vec<Event> {
        let (turn, dikes) = (self.turn, &self.land.dikes);
        self.diplomacy.cuts.retain(|edge, (_, when)| {
            let is_shut =
                dikes.get(edge).is_some_and(|dike| dike.gate == DikeGate::Closed && !dike.is_breached());
            !is_shut && when.after(self.rules.diplomacy.water.cut_turns) > turn
        });
        self.resent_mills();
        let mut events = Vec::new();
        for (culprit, (cuts, tiles)) in self.let_onto(water) {
            let wrong = |tile: Pos| {
                let before_cm = water.before_cm[tile];
                Wrong { tile, before_cm, peak_cm: water.peak_cm[tile], otherwise_cm: before_cm }
            };
            events.extend(self.charge(
                culprit,
                Reason::DikeCut,
                &cuts,
                &Vec::from_iter(tiles.into_iter().map(wrong)),
            ));
        }
        events
    }

    fn resent_mills(&mut self) {
        let mut sums: BTreeMap<(NationId, NationId), i32> = BTreeMap::new();
        for (culprit, tile, amount) in self.pumped_onto() {
            if let Some(victim) = self.plot(tile).owner().filter(|&victim| self.has_met(victim, culprit)) {
                *sums.entry((victim, culprit)).or_default() += amount;
            }
        }
        for ((victim, culprit), amount) in sums {
            let is_agreed = self.has_treaty(victim, culprit, Treaty::WaterBoard);
            let amount =
                if is_agreed { percent_of(amount, self.rules.diplomacy.water.board_percent) } else { amount };
            let is_felt =
                |game: &Self| game.reasons(victim, culprit).iter().any(|line| line.0 == Reason::MillWater);
            // One complaint is enough of a mill that pumps every turn.
            let is_old_news = is_felt(self);
            self.feel_part(victim, culprit, Reason::MillWater, amount, POINT);
            if !is_old_news && is_felt(self) {
                self.relation_mut(victim, culprit).complaints.push(Reason::MillWater);
            }
        }
    }

    /// Water pumped straight onto foreign land counts in full. Otherwise it swells the standing water of the basin that
    /// it falls in, and harms no one if that is open to the sea.
    fn pumped_onto(&self) -> Blame {
        let mut blame = Blame::new();
        for (tile, plot) in self.land.plots.iter() {
            let (Some(mill), Some(owner)) =
                (plot.mill().filter(|mill| mill.pumped_tile_cm > 0), plot.owner())
            else {
                continue;
            };
            let outlet = tile.step(mill.outlet);
            let is_land = self.plot(outlet).waters.is_none() && !self.plot(outlet).has_river();
            let wetted = match self.land.basin(outlet) {
                _ if is_land && self.plot(outlet).owner().is_some_and(|it| it != owner) => vec![outlet],
                Basin::Closed(basin) => basin.into_iter().filter(|&tile| !self.plot(tile).is_dry()).collect(),
                Basin::Open(_) => Vec::new(),
            };
            let each = mill.pumped_tile_cm * POINT
                / self.rules.diplomacy.water.mill_tile_cm_a_step
                / wetted.len().max(1) as i32;
            blame.extend(wetted.into_iter().map(|tile| (owner, tile, each)));
        }
        blame
    }

    /// For each nation, its cuts and the land that the water reached from them, going no way that a dike or dry ground
    /// barred.
    fn let_onto(&self, water: &FloodResult) -> BTreeMap<NationId, (Vec<Edge>, BTreeSet<Pos>)> {
        let onward = |&tile: &Pos| {
            let surface_cm = self.plot(tile).ground_cm() + water.peak_cm[tile];
            let flows = move |&(side, next): &(_, Pos)| {
                has_risen(&self.rules, water, next) && self.land.sill_cm(tile, side) < surface_cm
            };
            self.land.plots.neighbours(tile).filter(flows).map(|(_, next)| next)
        };
        let mut blame: BTreeMap<_, (Vec<Edge>, BTreeSet<Pos>)> = BTreeMap::new();
        for (edge, &(culprit, _)) in &self.diplomacy.cuts {
            // The water came from the side where it stood higher, or from the side that was wet already.
            let [a, b] = edge.sides();
            let source = |tile: Pos| {
                (
                    water.before_cm[tile] > 0,
                    self.plot(tile).ground_cm() + water.before_cm[tile],
                    water.before_cm[tile],
                )
            };
            let (from, behind) = if source(a) >= source(b) { (a, b) } else { (b, a) };
            let reached: Vec<Pos> =
                bfs_reach(behind, |tile| onward(tile).filter(|&next| next != from)).collect();
            let flow = if from == a { edge.forward() } else { edge.forward().opposite() };
            let is_barred = self.land.dikes.get(edge).is_some_and(|dike| dike.stops(flow));
            // Land that lay open to the sea by another way would have gone under without the cut.
            if is_barred || reached.iter().any(|&tile| self.land.is_held(tile)) {
                continue;
            }
            let is_wronged = |&tile: &Pos| {
                has_risen(&self.rules, water, tile) && self.plot(tile).owner().is_some_and(|it| it != culprit)
            };
            if reached.iter().any(is_wronged) {
                let (cuts, tiles) = blame.entry(culprit).or_default();
                cuts.push(*edge);
                tiles.extend(reached.into_iter().filter(is_wronged));
            }
        }
        blame
    }
}

fn has_risen(rules: &Ruleset, water: &FloodResult, tile: Pos) -> bool {
    water.peak_cm[tile] - water.before_cm[tile] >= rules.diplomacy.water.risen_cm
}
