//! Why a command is refused.

use super::names::{Noun, a_unit, count, metres};
use crate::game::{
    CommerceRefusal, CourtRefusal, DiplomacyRefusal, MAX_IN_A_DEAL, Refusal, Ruleset, WarRefusal,
    WatchRefusal,
};
use crate::language::{say, translated, variants_name_messages};

variants_name_messages!(Refusal, CourtRefusal, DiplomacyRefusal, CommerceRefusal, WarRefusal, WatchRefusal);

/// A refusal as one or two sentences.
pub fn refusal(rules: &Ruleset, refusal: &Refusal) -> String {
    match *refusal {
        Refusal::TooPoor(goods) => say!(refusal, goods = goods.to_string()),
        Refusal::CrestLimit(cm) => say!(refusal, height = metres(cm)),
        Refusal::NeedsLevel(level) => say!(refusal, level = translated(&rules.level(level).name)),
        Refusal::NeedsPeople(people) => say!(refusal, count = people),
        Refusal::TooClose => say!(refusal, tiles = count(rules.people.spacing, Noun::Tile)),
        Refusal::NeedsUnit(kind) => say!(refusal, unit = a_unit(kind)),
        Refusal::NeedsInvention(id) => say!(refusal, name = translated(&rules.inventions[&id].name)),
        Refusal::WrongGround(work) => super::growth::work_site(rules, work),
        Refusal::TooCrowded(work) => {
            say!(refusal, tiles = count(rules.structure(work).map_or(1, |it| it.apart), Noun::Tile))
        }
        Refusal::Court(why) => of_court(rules, why),
        Refusal::Diplomacy(why) => of_diplomacy(why),
        Refusal::Commerce(why) => of_commerce(rules, why),
        Refusal::War(why) => of_war(rules, why),
        Refusal::Watch(why @ WatchRefusal::NoShip) => {
            say!(why, tiles = count(rules.storms.ship_reach, Noun::Tile))
        }
        Refusal::Watch(why) => say!(why, tiles = count(rules.storms.cut_reach, Noun::Tile)),
        _ => say!(refusal),
    }
}

fn of_court(rules: &Ruleset, why: CourtRefusal) -> String {
    let CourtRefusal::NeedsTrait(needed) = why else { return say!(why) };
    match &rules.traits[&needed] {
        local if local.suits_governor() => say!("needs-local-trait", name = translated(&local.name)),
        other => say!(why, name = translated(&other.name)),
    }
}

fn of_diplomacy(why: DiplomacyRefusal) -> String {
    match why {
        DiplomacyRefusal::GeneralPeace(turn) | DiplomacyRefusal::LatelyDeclined(turn) => {
            say!(why, turn = turn.to_string())
        }
        DiplomacyRefusal::OutOfRange => say!(why, max = MAX_IN_A_DEAL),
        _ => say!(why),
    }
}

fn of_commerce(rules: &Ruleset, why: CommerceRefusal) -> String {
    match why {
        CommerceRefusal::Glut(amount) | CommerceRefusal::Dearth(amount) => say!(why, amount = amount),
        CommerceRefusal::TooNear => {
            say!(why, tiles = count(rules.commerce.routes.shortest_tiles, Noun::Tile))
        }
        _ => say!(why),
    }
}

pub(super) fn of_war(rules: &Ruleset, why: WarRefusal) -> String {
    match why {
        WarRefusal::NeedsLevel(kind) => {
            say!(
                why,
                kind = kind.to_string(),
                level = translated(&rules.level(rules.regiment(kind).level).name)
            )
        }
        WarRefusal::TooFar { days, pace } => say!(why, days = days, pace = pace),
        WarRefusal::NoShips(regiments) | WarRefusal::NoSiege(regiments) => {
            say!(why, regiments = count(regiments, Noun::Regiment))
        }
        WarRefusal::StillDigging(turns) => say!(why, turns = count(turns, Noun::Turn)),
        _ => say!(why),
    }
}
