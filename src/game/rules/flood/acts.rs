//! The acts of a game. Each ends in a named flood that is worse than the last, and whose turn and height are known from
//! the act's start.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::reach::flood_levels_cm;
use crate::game::ruleset::{Ruleset, of_act};
use crate::game::state::{Climate, Game, Land};
use crate::game::types::{Flood, FloodKind, NationId, Purpose, Season, SettlementId, Severity, Turn, dice};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Act {
    /// From 1.
    pub number: u32,
    /// Its flood strikes when this turn ends.
    pub last_turn: Turn,
    /// As it will be announced, but for its direction.
    pub flood: Flood,
    pub flood_name: String,
}

impl Ruleset {
    /// The last turn of the act that `turn` lies in, and that act's flood where one kind is the chief threat.
    pub fn act_flood(&self, kind: FloodKind, turn: Turn) -> (Turn, Flood) {
        let acts = &self.growth.acts;
        let index = turn.0 / acts.turns;
        let last = Turn(index * acts.turns).after(acts.turns - 1);
        let heights = if kind == FloodKind::Sea { &acts.surge_cm } else { &acts.backwater_cm };
        let peak_cm = of_act(heights, index) + self.rise_cm(last);
        let is_fifty_year = peak_cm >= self.flood(kind, Severity::FiftyYear, last).peak_cm;
        let severity = if is_fifty_year { Severity::FiftyYear } else { Severity::TenYear };
        (last, Flood { kind, severity, peak_cm, from: None })
    }
}

impl Climate {
    /// An act's own flood, or the river flood that may come in one of its springs.
    pub(super) fn great_flood(&self, rules: &Ruleset, turn: Turn) -> Option<Flood> {
        let (acts, kind) = (&rules.growth.acts, if self.has_sea { FloodKind::Sea } else { FloodKind::River });
        let (last, flood) = rules.act_flood(kind, turn);
        if turn == last {
            return self.has(kind).then_some(flood);
        }
        // It leaves a year to recover from the last act's flood, and as long to prepare for the next.
        let (index, first) = (turn.0 / acts.turns, last.0 + 1 - acts.turns);
        let between = (first + Turn::A_YEAR..=last.0 - Turn::A_YEAR).map(Turn);
        let springs: Vec<Turn> = between.filter(|turn| turn.season() == Season::Spring).collect();
        let mut dice = dice(self.seed, Purpose::GreatRiverFloods, index.into());
        let comes = self.has_river && index > 0 && dice.random_ratio(acts.river_chance, 100);
        (comes && springs.choose(&mut dice) == Some(&turn))
            .then(|| rules.flood(FloodKind::River, Severity::TenYear, turn))
    }
}

impl Game {
    /// The act that is being played. A game whose floods are scripted has none.
    pub fn act(&self) -> Option<Act> {
        let acts = &self.rules.growth.acts;
        let (index, (last_turn, flood)) =
            (self.turn.0 / acts.turns, self.rules.act_flood(self.chief_threat(), self.turn));
        // The wind is known to all, and gives other games other names.
        let name = &acts.names[(index as usize + 3 * self.climate.prevailing as usize) % acts.names.len()];
        let is_scripted = self.climate.script.is_some() || self.outlook.is_certain || self.scenario.is_some();
        (!is_scripted).then(|| Act { number: index + 1, last_turn, flood, flood_name: name.clone() })
    }

    /// Whether the last turn ended an act.
    pub(in crate::game) fn has_act_just_begun(&self) -> bool {
        self.turn.0 > 0 && self.turn.0.is_multiple_of(self.rules.growth.acts.turns)
    }

    /// The name of a great flood that strikes at the end of `turn`, if that ends this act.
    pub fn flood_name(&self, turn: Turn) -> Option<String> {
        self.act().filter(|act| act.last_turn == turn).map(|act| act.flood_name)
    }

    /// The great floods that are known to be coming, the soonest first: announced, foretold, or ending this act.
    pub fn coming_floods(&self) -> impl Iterator<Item = (Turn, Flood)> {
        let dated = self.outlook.warnings.iter().chain(self.foretold()).copied();
        let act = self.act().filter(|act| self.is_threatened_by(act.flood.kind));
        dated.filter(|(_, flood)| flood.is_great()).chain(act.map(|act| (act.last_turn, act.flood)))
    }

    /// A nation's settlements in which some floods would drown people, before any waves, if the land were as `land` says.
    pub fn exposed_towns(&self, nation: NationId, land: &Land, floods: &[Flood]) -> Vec<SettlementId> {
        let rim = land.plots.positions().filter(|&tile| land.is_held(tile));
        let (guard_cm, surge) =
            (flood_levels_cm(&land.plots, rim, |tile, side| land.sill_cm(tile, side)), self.surge());
        let towns = self.settlements_of(nation).filter(|(_, town)| {
            let deadly_cm = self.plot(town.pos).ground_cm() + self.rules.damage.drowning_starts_cm;
            guard_cm[town.pos].max(deadly_cm) < surge.level_cm(floods, town.pos)
        });
        towns.map(|(id, _)| id).collect()
    }
}
