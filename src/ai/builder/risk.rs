//! What floods are likely to cost, from the chances that every player knows and the warnings given.

use super::Mind;
use super::prices::LIFE;
use super::skill::Skill;
use crate::game::{Building, Flood, FloodKind, RULES, Season, Severity, Temperament, View};
use crate::grid::Pos;

/// Water heaps up against a dike, so a crest must clear a flood's peak by this much.
const FREEBOARD_CM: i32 = 10;
/// The chances a turn, in thousandths, of the great floods; and the weight of one that is announced.
const TEN_YEAR: i32 = 35;
const FIFTY_YEAR: i32 = 8;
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
        let level_cm = |severity| Flood::new(kind, severity, when).peak_cm + FREEBOARD_CM;
        let chance = |season: Season| match kind {
            FloodKind::Sea => season.rules().sea_flood_chance,
            FloodKind::River => season.rules().river_flood_chance,
        };
        let common = Season::ALL.map(chance).iter().sum::<u32>() as i32 * 10 / 4;
        let mut floods = vec![(level_cm(Severity::Common), common)];
        if when.0 >= RULES.floods.mild_turns {
            floods.push((level_cm(Severity::TenYear), TEN_YEAR));
        }
        let mut design_cm = floods[floods.len() - 1].0;
        if when.0 >= 2 * RULES.floods.mild_turns {
            floods.push((level_cm(Severity::FiftyYear), FIFTY_YEAR));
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
    pub fn to_farm(&self, harvest: i32, ground_cm: i32, guard_cm: i32) -> i32 {
        let damage = &RULES.damage;
        let loss = self.expected(ground_cm, guard_cm, |depth_cm| {
            let harvests = match depth_cm {
                _ if depth_cm >= damage.farm_destroyed_cm => HARVESTS_DESTROYED,
                _ if depth_cm >= damage.harvest_ruined_cm => HARVESTS_RUINED,
                _ => 0,
            };
            harvest * harvests + drowned(damage.farm_hands, depth_cm)
        });
        // A farm cannot lose more than it gives, however often it goes under.
        loss.min(harvest)
    }

    pub fn to_people(&self, people: i32, ground_cm: i32, guard_cm: i32) -> i32 {
        self.expected(ground_cm, guard_cm, |depth_cm| drowned(people, depth_cm))
    }
}

/// What the lives are worth that water of this depth takes.
fn drowned(people: i32, depth_cm: i32) -> i32 {
    let (starts_cm, all_cm) = (RULES.damage.drowning_starts_cm, RULES.damage.drowning_all_cm);
    people * (LIFE * (depth_cm.clamp(starts_cm, all_cm) - starts_cm) / (all_cm - starts_cm))
}

impl Mind<'_> {
    /// The loss to expect in a turn of what stands on a tile, if floods up to `guard_cm` are kept off it.
    pub(super) fn exposure(&self, tile: Pos, guard_cm: i32) -> i32 {
        let plot = self.plot(tile);
        match plot.building {
            _ if !self.owns(tile) => 0,
            Some(Building::Farm(_)) => self.risk.to_farm(self.farm_worth(tile), plot.ground_cm(), guard_cm),
            _ => self.risk.to_people(self.people_at_stake(tile), plot.ground_cm(), guard_cm),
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
        self.risk.to_farm(harvest + score, plot.ground_cm(), guard_cm)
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
