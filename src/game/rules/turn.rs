//! The passing of a turn, once every nation has ended it.

use super::flood::{FloodResult, Onlooker, Rerun};
use crate::game::messages::{Event, Happening};
use crate::game::state::{Game, Unit};
use crate::game::types::{Detail, Flood, FloodKind, NationId};
use crate::water::{Solver, SolverError};

/// What happened between two turns, or on the way to a watch.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnReport {
    pub flood: Option<Flood>,
    pub events: Vec<Event>,
}

impl Game {
    /// The nations that are playing and have not ended this turn, in the order of their seats; after
    /// that, the one whose move it is in a battle, or those that a watch waits for.
    pub fn waiting_for(&self) -> impl Iterator<Item = NationId> {
        let to_move = |&id: &NationId| self.nation(id).is_playing() && !self.nation(id).has_ended_turn;
        self.nation_ids().filter(to_move).chain(self.battle_awaits()).chain(self.watch_awaits())
    }

    /// The game at its next stop. Tiles yield, the water moves and takes its toll, and the next season begins; but a great
    /// flood stands still at each of its watches, and goes on from there.
    pub fn advance(&self, solver: &mut Solver) -> Result<(Self, TurnReport), SolverError> {
        self.advance_before(None, solver)
    }

    /// The same before an onlooker, who shows its frames through [`View::censor`](crate::game::View::censor).
    pub fn advance_before(
        &self,
        onlooker: Onlooker,
        solver: &mut Solver,
    ) -> Result<(Self, TurnReport), SolverError> {
        let mut game = self.clone();
        let (mut events, mut water) = match game.watch.as_mut().and_then(|watch| watch.water.take()) {
            Some(water) => (Vec::new(), water),
            None => (game.each_nation(Self::harvest), game.move_slow_water(self.flood_of_this_turn())),
        };
        let flood = water.flood;
        let opening = match &mut game.watch {
            Some(watch) => watch.opening.take(),
            None => (flood.is_some() && game.holds_inquests())
                .then(|| Box::new(game.land.at_detail(Detail::Coarse))),
        };
        water.play_until(water.next_stop(), &self.rules, &mut game.land, solver, onlooker)?;
        if water.phase < water.phases() {
            let starved = |event: &Event| match event.what {
                Happening::Starved { people } => Some((event.nation, people)),
                _ => None,
            };
            game.begin_watch(water, events.iter().filter_map(starved).collect(), solver)?;
            if let Some(watch) = &mut game.watch {
                watch.opening = opening;
            }
            return Ok((game, TurnReport { flood, events }));
        }
        let orders = game.watch.iter().flat_map(|watch| watch.orders.clone()).collect();
        let rerun = opening.map(|land| Rerun::new(*land, &water, orders));
        let peak_cm = water.peak_cm(&game.land);
        let mut water = water.finish(&self.rules, &mut game.land, peak_cm);
        // The first watch has told these, and the rules of the turn's end still need them.
        let mut told = 0;
        if let Some(watch) = game.watch.take() {
            water.lost_posts = game.end_watches(&watch);
            events = game.hardships(&watch.starved);
            told = events.len();
        }
        if let Some(rerun) = rerun {
            events.extend(game.hold_inquest(&rerun, &water)?);
        }
        game.end_season(flood, &water, &mut events);
        Ok((game, TurnReport { flood, events: events.split_off(told) }))
    }

    /// What this turn's harvest reported.
    fn hardships(&self, starved: &[(NationId, i32)]) -> Vec<Event> {
        let unpaid =
            self.nation_ids().filter(|&id| self.nation(id).is_playing() && self.nation(id).in_arrears);
        let starved =
            starved.iter().map(|&(nation, people)| Event { nation, what: Happening::Starved { people } });
        unpaid.map(|nation| Event { nation, what: Happening::UpkeepUnpaid }).chain(starved).collect()
    }

    /// Counts the water's toll and begins the next turn. `events` holds what has happened in this one.
    fn end_season(&mut self, flood: Option<Flood>, water: &FloodResult, events: &mut Vec<Event>) {
        match flood.map(|flood| flood.kind) {
            Some(FloodKind::Sea) => self.tally.sea_floods += 1,
            Some(FloodKind::River) => self.tally.river_floods += 1,
            None => {}
        }
        events.extend(self.note_water_sent(water));
        events.extend(self.suffer(flood, water));
        events.extend(self.leave_marks(flood, water));
        self.leave_standing_water(&water.before_cm);
        self.wear_dikes();
        events.extend(self.age_land());
        events.extend(self.work_structures());
        events.extend(self.each_nation(|game, nation| {
            let mut happened = game.desert_settlements(nation);
            happened.extend(game.claim_polders(nation));
            happened.extend(game.trapped_water(nation, water));
            happened.extend(game.strand_ports(nation));
            happened
        }));

        self.turn = self.turn.after(1);
        self.advance_lesson();
        self.renew_outlook();
        self.script_weather();
        events.extend(self.each_nation(Self::begin_turn));
        for part in [
            Self::advance_war,
            Self::advance_diplomacy,
            Self::advance_commerce,
            Self::advance_sieges,
            Self::advance_court,
            Self::advance_growth,
        ] {
            let happened = part(self, events);
            events.extend(happened);
        }
        self.script_enemies();
        events.extend(self.each_nation(Self::take_stock));
        events.extend(self.judge());
        let rumours = self.tell_of_lost_towns(events);
        events.extend(rumours);
    }

    /// Those who knew of a town hear that it has been given up.
    fn tell_of_lost_towns(&self, events: &[Event]) -> Vec<Event> {
        let mut told = Vec::new();
        for event in events {
            if let Happening::Abandoned { at, .. } = event.what {
                let hearers = self.acquaintances(event.nation).filter(|&nation| self.knows(nation, at));
                told.extend(hearers.map(|nation| Event { nation, what: event.what.clone() }));
            }
        }
        told
    }

    pub(super) fn refresh_units(&mut self, nation: NationId) {
        let moves = self.full_moves(nation);
        for unit in self.units.values_mut().filter(|unit| unit.owner == nation) {
            let aboard = unit.aboard && self.land.floats(unit.pos);
            *unit = Unit { moves, aboard, has_worked: false, steered: false, ..*unit };
        }
    }

    fn begin_turn(&mut self, nation: NationId) -> Vec<Happening> {
        let is_gone = self.is_landless(nation);
        self.units.retain(|_, unit| unit.owner != nation || !is_gone);
        self.refresh_units(nation);
        self.nation_mut(nation).has_ended_turn = false;
        // A unit can come to a find without a step: by fleeing a flood, or because a border has moved.
        let mut happened = Vec::new();
        let places: Vec<_> = self.units_of(nation).map(|(_, unit)| unit.pos).collect();
        places.into_iter().for_each(|tile| self.discover(nation, tile, &mut happened));
        self.look_around(nation);
        let fresh = self.outlook.warnings.iter().filter(|&&(when, _)| when > self.turn);
        happened.extend(fresh.map(|&(_, flood)| Happening::Warning(flood)));
        happened
    }

    fn take_stock(&mut self, nation: NationId) -> Vec<Happening> {
        self.look_around(nation);
        self.record_history(nation);
        self.review_plans(nation)
    }

    /// Applies a rule to each nation that is playing.
    pub(in crate::game) fn each_nation(
        &mut self,
        mut rule: impl FnMut(&mut Self, NationId) -> Vec<Happening>,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for nation in self.nation_ids() {
            if self.nation(nation).is_playing() {
                events.extend(rule(self, nation).into_iter().map(|what| Event { nation, what }));
            }
        }
        events
    }
}
