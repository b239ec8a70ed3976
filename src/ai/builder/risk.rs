//! What floods are likely to cost, from the chances that every player knows and the warnings given.

use super::Mind;
use super::prices::LIFE;
use super::skill::Skill;
use crate::game::{Building, Ruleset, Severity, Temperament, View};
use crate::grid::Pos;

/// Water heaps up against a dike, so a crest must clear a flood's peak by this much.
const FREEBOARD_CM: i32 = 10;
/// How far it overrates the odds of a ten-year flood, which may come twice in a few years.
const TEN_YEAR_CAUTION_PERCENT: i32 = 140;
const ANNOUNCED: i32 = 400;
/// The harvests that a flooded farm loses to ruin and salt, and that a destroyed one loses until it is rebuilt.
const HARVESTS_RUINED: i32 = 4;
const HARVESTS_DESTROYED: i32 = 14;
/// How much more the last town's people count, since the game ends with them.
const LAST_TOWN: i32 = 3;

pub struct Risk {
    /// Each flood that may come: its level, and its chance a turn in thousandths.
    floods: Vec<(i32, i32)>,
    /// The level that dikes are kept fit to hold.
    pub design_cm: i32,
    pub is_warned: bool,
}

impl Risk {
    /// As one sees it who does not believe in floods.
    pub fn ignored() -> Self {
        Self { floods: Vec::new(), design_cm: 0, is_warned: false }
    }

    pub fn new(view: &View, skill: &Skill) -> Self {
        let when = view.turn().after(skill.foresight_turns);
        let kind = view.chief_threat();
        let level_cm = |severity| view.rules().flood(kind, severity, when).peak_cm + FREEBOARD_CM;
        let odds = |severity| view.rules().floods_a_thousand_turns(kind, severity) as i32;
        let mut floods = vec![(level_cm(Severity::Common), odds(Severity::Common))];
        if when.0 >= view.rules().floods.mild_turns {
            floods.push((
                level_cm(Severity::TenYear),
                odds(Severity::TenYear) * TEN_YEAR_CAUTION_PERCENT / 100,
            ));
        }
        let mut design_cm = floods[floods.len() - 1].0;
        if when.0 >= 2 * view.rules().floods.mild_turns {
            floods.push((level_cm(Severity::FiftyYear), odds(Severity::FiftyYear)));
        }
        let warnings = view.outlook().warnings.iter().filter(|_| skill.heeds_warnings);
        let announced_cm = warnings.map(|(_, flood)| flood.peak_cm + FREEBOARD_CM).max();
        if let Some(level_cm) = announced_cm {
            floods.push((level_cm, ANNOUNCED));
            design_cm = design_cm.max(level_cm);
        }
        Self { floods, design_cm, is_warned: announced_cm.is_some() }
    }

    /// The loss to expect in a turn on `ground_cm` behind `guard_cm`, where water of a depth costs `harm`.
    fn expected(&self, ground_cm: i32, guard_cm: i32, harm: impl Fn(i32) -> i32) -> i32 {
        let reaching = self.floods.iter().filter(|&&(level_cm, _)| level_cm > guard_cm.max(ground_cm));
        let thousandths: i64 = reaching
            .map(|&(level_cm, chance)| i64::from(harm(level_cm - ground_cm)) * i64::from(chance))
            .sum();
        (thousandths / 1000) as i32
    }

    /// The loss to expect in a turn of a farm whose harvest is worth `harvest`.
    pub fn to_farm(&self, rules: &Ruleset, harvest: i32, ground_cm: i32, guard_cm: i32) -> i32 {
        let damage = &rules.damage;
        let loss = self.expected(ground_cm, guard_cm, |depth_cm| {
            let harvests = match depth_cm {
                _ if depth_cm >= damage.farm_destroyed_cm => HARVESTS_DESTROYED,
                _ if depth_cm >= damage.harvest_ruined_cm => HARVESTS_RUINED,
                _ => 0,
            };
            harvest * harvests + damage.farm_hands * damage.drowned(LIFE, depth_cm)
        });
        // A farm cannot lose more than it gives, however often it goes under.
        loss.min(harvest)
    }

    pub fn to_people(&self, rules: &Ruleset, people: i32, ground_cm: i32, guard_cm: i32) -> i32 {
        self.expected(ground_cm, guard_cm, |depth_cm| people * rules.damage.drowned(LIFE, depth_cm))
    }
}

impl Mind<'_> {
    /// The loss to expect in a turn of what stands on a tile, if floods up to `guard_cm` are kept off it.
    pub(super) fn exposure(&self, tile: Pos, guard_cm: i32) -> i32 {
        let plot = self.plot(tile);
        match plot.building {
            _ if !self.owns(tile) => 0,
            Some(Building::Farm(_)) => {
                self.risk.to_farm(self.view.rules(), self.farm_worth(tile), plot.ground_cm(), guard_cm)
            }
            _ => {
                self.risk.to_people(self.view.rules(), self.people_at_stake(tile), plot.ground_cm(), guard_cm)
            }
        }
    }

    /// As [`Self::exposure`], with a sheltered field counted as the farm that it will be, and a polder with its score.
    pub(super) fn stake(&self, tile: Pos, guard_cm: i32) -> i32 {
        let plot = self.plot(tile);
        if plot.settled || !self.may_use(tile) {
            return self.exposure(tile, guard_cm);
        }
        let is_field =
            plot.farm().is_some() || self.is_arable(tile) && (self.owns(tile) || self.survey.is_low(tile));
        let harvest = if is_field { self.farm_worth(tile) } else { 0 };
        let score = if self.survey.is_low(tile) { self.prices.reclaimed } else { 0 };
        self.risk.to_farm(self.view.rules(), harvest + score, plot.ground_cm(), guard_cm)
    }

    /// The people of the settlement on a tile, with those soon to be born, weighted by how ill it can spare them.
    pub(super) fn people_at_stake(&self, tile: Pos) -> i32 {
        let Some((id, town)) = self.view.settlement_at(tile) else { return 0 };
        let people = town.people + town.people / 4 + 10;
        let people =
            if self.view.largest_settlement(self.me) == Some(id) { LAST_TOWN * people } else { people };
        if self.temperament == Temperament::Cautious { people + people / 3 } else { people }
    }
}
