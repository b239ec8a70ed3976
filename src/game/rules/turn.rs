//! The passing of a turn, once every nation has ended it.

use super::flood::WaterFrame;
use crate::game::messages::{Event, Happening};
use crate::game::state::{Game, Unit};
use crate::game::types::{Flood, FloodKind, NationId};
use crate::water::{Solver, SolverError};

/// What happened between two turns.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnReport {
    pub flood: Option<Flood>,
    pub events: Vec<Event>,
    /// The water before the first phase and after each, if it was recorded. Show it through [`super::View::censor`].
    pub frames: Vec<WaterFrame>,
}

impl Game {
    /// The nations that are playing and have not ended this turn, in the order of their seats; after
    /// that, the one whose move it is in a battle.
    pub fn waiting_for(&self) -> impl Iterator<Item = NationId> {
        let to_move = |&id: &NationId| self.nation(id).is_playing() && !self.nation(id).has_ended_turn;
        self.nation_ids().filter(to_move).chain(self.battle_awaits())
    }

    /// The game one turn on: tiles yield, the water moves and takes its toll, and the next season begins.
    /// With `record`, the report holds the water's frames.
    pub fn advance(&self, solver: &mut Solver, record: bool) -> Result<(Self, TurnReport), SolverError> {
        let mut game = self.clone();
        let mut events = game.each_nation(Self::harvest);

        let flood = game.climate.flood(&self.rules, game.turn);
        let water = game.move_water(flood, solver, record)?;
        match flood.map(|flood| flood.kind) {
            Some(FloodKind::Sea) => game.tally.sea_floods += 1,
            Some(FloodKind::River) => game.tally.river_floods += 1,
            None => {}
        }
        events.extend(game.suffer(flood, &water));
        game.note_water_sent(&water);
        game.leave_standing_water(&water.before_cm);
        game.wear_dikes();
        events.extend(game.age_land());
        events.extend(game.each_nation(|game, nation| {
            let mut happened = game.desert_settlements(nation);
            happened.extend(game.claim_polders(nation));
            happened.extend(game.trapped_water(nation, &water));
            happened.extend(game.strand_ports(nation));
            happened
        }));

        game.turn = game.turn.after(1);
        game.advance_lesson();
        game.outlook = game.climate.outlook(&self.rules, game.turn);
        game.script_weather();
        events.extend(game.each_nation(Self::begin_turn));
        for part in [Self::advance_war, Self::advance_diplomacy, Self::advance_commerce, Self::advance_court]
        {
            events.extend(part(&mut game, &events));
        }
        game.script_enemies();
        events.extend(game.each_nation(Self::take_stock));
        events.extend(game.judge());
        Ok((game, TurnReport { flood, events, frames: water.frames }))
    }

    fn begin_turn(&mut self, nation: NationId) -> Vec<Happening> {
        let (moves, is_gone) = (self.full_moves(nation), self.is_landless(nation));
        self.units.retain(|_, unit| unit.owner != nation || !is_gone);
        for unit in self.units.values_mut().filter(|unit| unit.owner == nation) {
            let aboard = unit.aboard && self.land.floats(unit.pos);
            *unit = Unit { moves, aboard, has_worked: false, steered: false, ..*unit };
        }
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
    pub(super) fn each_nation(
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
