//! What floods are likely to cost, from the chances that every player knows and the warnings given.

use super::Mind;
use super::prices::LIFE;
use super::skill::Skill;
use crate::game::{Building, Flood, Severity, Task, Temperament, View};
use crate::grid::Pos;

/// Water heaps up against a dike, so a crest must clear a flood's peak by this much.
const FREEBOARD_CM: i32 = 10;
/// What a great flood counts for in thousandths a turn: announced, at most when it is near, and when it is far off.
const ANNOUNCED: i32 = 400;
const NEAR: i32 = 140;
const DISTANT: i32 = 35;
/// Even a nation without foresight sees an act's flood this far ahead.
const SOON_TURNS: u32 = 4;
/// The harvests that a flooded farm loses to ruin and salt, and that a destroyed one loses until it is rebuilt.
const HARVESTS_RUINED: i32 = 4;
const HARVESTS_DESTROYED: i32 = 14;
/// How much more the last town's people count, since the game ends with them.
const LAST_TOWN: i32 = 3;
/// Land that the last flood takes is never won back.
const LAST_ACT: i32 = 3;

pub struct Risk {
    /// Each flood that may come, from each of its quarters, with its chance a turn in thousandths.
    floods: Vec<(Vec<Flood>, i32)>,
    /// The floods that dikes are kept fit to hold.
    pub design: Vec<Flood>,
    pub is_warned: bool,
    /// How many times a polder's score counts.
    score_weight: i32,
}

impl Risk {
    /// As one sees it who does not believe in floods.
    pub fn ignored() -> Self {
        Self { floods: Vec::new(), design: Vec::new(), is_warned: false, score_weight: 1 }
    }

    pub fn new(view: &View, skill: &Skill) -> Self {
        let (kind, when) = (view.chief_threat(), view.turn().after(skill.foresight_turns));
        let usual = |severity| view.by_quarter(view.rules().flood(kind, severity, when));
        let common = (usual(Severity::Common), view.rules().common_floods_a_thousand_turns(kind) as i32);
        let great = match view.act() {
            Some(act) => {
                let turns = act.last_turn.0 - view.turn().0 + 1;
                let is_near = turns <= skill.foresight_turns + SOON_TURNS;
                // The flood may come higher than it is given.
                let peak_cm = act.flood.peak_cm + view.rules().floods.spread_cm * 2 / 3;
                (
                    view.by_quarter(Flood { peak_cm, ..act.flood }),
                    if is_near { (1000 / turns as i32).min(NEAR) } else { DISTANT },
                )
            }
            None => (usual(Severity::TenYear), DISTANT),
        };
        let mut design = great.0.clone();
        let mut floods = vec![common, great];
        let warnings = view.outlook().warnings.iter().filter(|_| skill.heeds_warnings);
        let mut announced: Vec<Flood> = warnings.flat_map(|&(_, flood)| view.outcomes_of(flood)).collect();
        let highest_cm = announced.iter().map(|flood| flood.peak_cm).max();
        announced.retain(|flood| Some(flood.peak_cm) == highest_cm);
        design.extend(&announced);
        floods.extend(highest_cm.map(|_| (announced, ANNOUNCED)));
        let is_last_act = view.act().is_some_and(|act| view.length().turns() == Some(act.last_turn.0 + 1));
        let score_weight = if is_last_act { LAST_ACT } else { 1 };
        Self { floods, design, is_warned: highest_cm.is_some(), score_weight }
    }
}

impl Mind<'_> {
    /// The level that dikes round a tile are kept fit to hold, without waves.
    pub(super) fn design_cm(&self, tile: Pos) -> i32 {
        self.surge.level_cm(&self.risk.design, tile) + FREEBOARD_CM
    }

    /// The loss to expect in a turn on a tile that is `ground_cm` high behind `guard_cm`, where water of a depth costs `harm`.
    fn expected(&self, tile: Pos, ground_cm: i32, guard_cm: i32, harm: impl Fn(i32) -> i32) -> i32 {
        let levels = self
            .risk
            .floods
            .iter()
            .map(|(floods, chance)| (self.surge.level_cm(floods, tile) + FREEBOARD_CM, *chance));
        let reaching = levels.filter(|&(level_cm, _)| level_cm > guard_cm.max(ground_cm));
        let thousandths: i64 = reaching
            .map(|(level_cm, chance)| i64::from(harm(level_cm - ground_cm)) * i64::from(chance))
            .sum();
        (thousandths / 1000) as i32
    }

    /// The loss to expect in a turn of a farm whose harvest is worth `harvest`.
    pub(super) fn risk_to_farm(&self, tile: Pos, harvest: i32, guard_cm: i32) -> i32 {
        let damage = &self.view.rules().damage;
        let loss = self.expected(tile, self.plot(tile).ground_cm(), guard_cm, |depth_cm| {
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

    /// The same for some people on a tile that has been raised by `mound_cm`.
    pub(super) fn risk_to_people(&self, tile: Pos, people: i32, mound_cm: i32, guard_cm: i32) -> i32 {
        let (ground_cm, damage) = (self.plot(tile).ground_cm() + mound_cm, &self.view.rules().damage);
        self.expected(tile, ground_cm, guard_cm, |depth_cm| people * damage.drowned(LIFE, depth_cm))
    }

    /// The loss to expect in a turn of what stands on a tile, if floods up to `guard_cm` are kept off it.
    pub(super) fn exposure(&self, tile: Pos, guard_cm: i32) -> i32 {
        let plot = self.plot(tile);
        match plot.building {
            _ if !self.owns(tile) => 0,
            Some(Building::Farm(_)) => self.risk_to_farm(tile, self.farm_worth(tile), guard_cm),
            Some(Building::Structure(_)) => self.risk_to_farm(tile, self.worth_as(tile, *plot), guard_cm) / 2,
            _ => self.risk_to_people(tile, self.people_at_stake(tile), 0, guard_cm),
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
        let score = if self.survey.is_low(tile) { self.prices.reclaimed * self.risk.score_weight } else { 0 };
        self.risk_to_farm(tile, harvest + score, guard_cm)
    }

    /// The people of the settlement on a tile, with those soon to be born, weighted by how ill it can spare them.
    pub(super) fn people_at_stake(&self, tile: Pos) -> i32 {
        let Some((id, town)) = self.view.settlement_at(tile) else { return 0 };
        let is_pledged = self.view.signed_charters(self.me).any(|it| it.task == Task::KeepDry(id));
        let people = self.view.unsheltered(id) + town.people / 4 + if is_pledged { 40 } else { 10 };
        let people =
            if self.view.largest_settlement(self.me) == Some(id) { LAST_TOWN * people } else { people };
        if self.temperament == Temperament::Cautious { people + people / 3 } else { people }
    }
}
