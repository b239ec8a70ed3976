//! The three watches of a great flood: what each foretells, and who is awaited.

use std::collections::BTreeSet;

use super::forcing::WATCH_PHASES;
use super::phases::look_ahead;
use crate::game::state::{FastWater, Game, Load, Omens, PLAYER, Settlement, StormOrder, Watch};
use crate::game::types::{Difficulty, NationId};
use crate::grid::{Edge, Pos};
use crate::water::{Solver, SolverError};

/// Less than this over a crest is only spray.
const AWASH_CM: i32 = 20;

impl FastWater {
    /// The phase of the next watch, or else the end.
    pub(in crate::game) fn next_stop(&self) -> usize {
        let watches = WATCH_PHASES.into_iter().filter(|_| self.flood.is_some_and(|flood| flood.is_great()));
        watches.filter(|&phase| phase > self.phase).min().unwrap_or(self.phases())
    }
}

impl Game {
    /// Stops a great flood at its next watch. `starved` counts at the first.
    pub(in crate::game) fn begin_watch(
        &mut self,
        water: FastWater,
        starved: Vec<(NationId, i32)>,
        solver: &mut Solver,
    ) -> Result<(), SolverError> {
        let (flood, omens) = (water.flood.expect("only a flood has watches"), self.omens_of(&water, solver)?);
        let watch = self.watch.get_or_insert_with(|| Watch {
            number: 0,
            flood,
            omens: omens.clone(),
            orders: Vec::new(),
            troubled: BTreeSet::new(),
            passed: BTreeSet::new(),
            delegated: BTreeSet::new(),
            at_risk: BTreeSet::new(),
            starved,
            is_stale: false,
            water: None,
            opening: None,
        });
        (watch.number, watch.water) = (watch.number + 1, Some(water));
        (watch.troubled, watch.passed) = Default::default();
        self.read_omens(omens);
        for nation in self.nation_ids() {
            self.look_around(nation);
        }
        Ok(())
    }

    /// Plays a copy of the flood on to its next stop.
    fn omens_of(&self, water: &FastWater, solver: &mut Solver) -> Result<Omens, SolverError> {
        let mut floods = [(water.clone(), self.land.clone())];
        let depth_cm = look_ahead(&mut floods, water.next_stop(), &self.rules, solver, &|| true)?.remove(0);
        let [(ahead, _)] = floods;
        let failing =
            ahead.strain.breaches[water.strain.breaches.len()..].iter().map(|breach| breach.0).collect();
        Ok(Omens { failing, depth_cm, loads: ahead.strain.loads })
    }

    /// Whether orders have outdated the omens, and a person may be next.
    pub fn wants_omens(&self) -> bool {
        let Some(watch) = self.watch.as_ref().filter(|watch| watch.is_stale && watch.water.is_some()) else {
            return false;
        };
        let may_look = |nation| self.computer_skill(nation).is_none() && !watch.passed.contains(&nation);
        let is_computers_move = self.watch_awaits().any(|nation| self.computer_skill(nation).is_some());
        !is_computers_move && self.nation_ids().any(may_look)
    }

    /// New omens, if they are wanted. That takes as long as the flood will, so no order waits for it.
    pub fn foretell(&self, solver: &mut Solver) -> Result<Option<Omens>, SolverError> {
        let water = self.watch.as_ref().and_then(|watch| watch.water.as_ref()).filter(|_| self.wants_omens());
        water.map(|water| self.omens_of(water, solver)).transpose()
    }

    /// Takes in what was foretold of this very state.
    pub fn read_omens(&mut self, omens: Omens) {
        let at_risk: Vec<NationId> = omens.failing.iter().map(|edge| self.land.dikes[edge].owner).collect();
        let Some(watch) = &mut self.watch else { return };
        (watch.omens, watch.is_stale) = (omens, false);
        watch.at_risk.extend(at_risk);
        let troubled: Vec<NationId> = self.nation_ids().filter(|&nation| self.is_troubled(nation)).collect();
        self.watch.iter_mut().for_each(|watch| watch.troubled.extend(&troubled));
    }

    /// Whether a nation has a dike that is failing or awash, a gap that it can stop, or people to save.
    fn is_troubled(&self, nation: NationId) -> bool {
        let Some(watch) = &self.watch else { return false };
        let is_stoppable = |(&edge, _)| self.check_storm_order(nation, StormOrder::StopGap(edge)).is_ok();
        let is_doomed = |(id, town): (_, &Settlement)| {
            let goes_under = watch.omens.depth_cm[town.pos] > self.rules.damage.drowning_starts_cm;
            (goes_under || self.outlying_toll(id).is_some())
                && self.check_storm_order(nation, StormOrder::Evacuate(id)).is_ok()
        };
        let takes_part = self.nation(nation).is_playing() && (self.scenario.is_none() || nation == PLAYER);
        takes_part
            && (self.failing_dikes(nation).next().is_some()
                || self.dikes_awash(nation).next().is_some()
                || self.land.dikes.iter().filter(|(_, dike)| dike.is_breached()).any(is_stoppable)
                || self.settlements_of(nation).any(is_doomed)
                || self.lesson.is_some() && watch.number == 1)
    }

    /// The nations that this watch waits for. The computer's come first, so that people see what their orders bring.
    pub(in crate::game) fn watch_awaits(&self) -> impl Iterator<Item = NationId> + use<> {
        let waiting = self.watch.iter().flat_map(|watch| watch.troubled.difference(&watch.passed));
        let mut nations: Vec<NationId> = waiting.copied().collect();
        nations.sort_by_key(|&nation| self.computer_skill(nation).is_none());
        nations.into_iter()
    }

    /// How well the computer leads a nation now: a rival always, and a person's in a flood that was left to it.
    pub fn computer_skill(&self, nation: NationId) -> Option<Difficulty> {
        let is_delegated = self.watch.as_ref().is_some_and(|watch| watch.delegated.contains(&nation));
        self.nation(nation).controller.difficulty().or(is_delegated.then_some(Difficulty::Normal))
    }

    /// A nation's dikes that will give way before the next watch, in order.
    pub fn failing_dikes(&self, nation: NationId) -> impl Iterator<Item = Edge> {
        let failing = self.watch.iter().flat_map(|watch| &watch.omens.failing).copied();
        failing.filter(move |edge| self.land.dikes.get(edge).is_some_and(|dike| dike.owner == nation))
    }

    /// A nation's dikes that will hold until the next watch, but have water or waves over their crests, each with its height.
    pub fn dikes_awash(&self, nation: NationId) -> impl Iterator<Item = (Edge, i32)> {
        let is_last = self.watch.as_ref().is_some_and(|watch| watch.number == Watch::LAST);
        let watch = self.watch.iter();
        let loads =
            watch.flat_map(|it| it.omens.loads.iter().filter(|(edge, _)| !it.omens.failing.contains(edge)));
        loads.filter_map(move |(&edge, load)| {
            let dike =
                self.land.dikes.get(&edge).filter(|dike| dike.owner == nation && !dike.is_breached())?;
            let over_cm = load.crest_cm() - dike.crest_cm;
            // Wear no longer matters at the last watch, but what runs over does.
            (over_cm >= AWASH_CM && !is_last || load.level_cm > dike.crest_cm).then_some((edge, over_cm))
        })
    }

    /// The land that a dike keeps a load off: what lies lower than the water and inside the same dikes.
    pub fn land_behind(&self, edge: Edge, load: &Load) -> Vec<Pos> {
        let [outside, inside] = load.sides(edge);
        let onward = |&tile: &Pos| {
            let sides = self.land.plots.neighbours(tile);
            let open = sides.filter(move |&(side, next)| {
                next != outside && self.land.dike(tile, side).is_none() && !self.land.is_held(next)
            });
            open.map(|(_, next)| next).filter(|&next| self.plot(next).ground_cm() < load.level_cm)
        };
        // A dike that closes no ring has the whole country behind it.
        const MAX_TILES: usize = 60;
        pathfinding::prelude::bfs_reach(inside, onward).take(MAX_TILES).collect()
    }

    /// Ends a great flood's watches: takes the sandbags off, and returns the posts whose crews were lost.
    pub(in crate::game) fn end_watches(&mut self, watch: &Watch) -> Vec<Edge> {
        for nation in self.nation_ids() {
            let (is_playing, tally) = (self.nation(nation).is_playing(), &mut self.nation_mut(nation).storms);
            tally.great_floods += u32::from(is_playing);
            tally.great_floods_at_risk += u32::from(is_playing && watch.at_risk.contains(&nation));
        }
        let mut posts: Vec<Edge> = watch.orders.iter().filter_map(|(.., order)| order.post()).collect();
        for post in &posts {
            self.land.dikes.entry(*post).and_modify(|dike| dike.crest_cm -= self.rules.storms.sandbag_cm);
        }
        posts.retain(|post| self.land.dikes[post].is_breached());
        posts
    }
}
