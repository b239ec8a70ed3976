//! Campaigns and battles.

use super::names::{Noun, capitalised, count, nation_name, whereabouts};
use super::refusals::of_war;
use crate::game::{
    Battle, BattleEnding, BattleEvent, Fate, Game, Manner, NationId, Side, SiegeStage, Troop, View, WarNews,
};
use crate::language::{say, variants_name_messages};

variants_name_messages!(WarNews, SiegeStage, BattleEnding, Manner);

pub(super) fn war_news(game: &View, news: &WarNews) -> String {
    match news {
        WarNews::TownTaken { name, from: other, plunder, .. }
        | WarNews::TownLost { name, to: other, plunder, .. } => {
            say!(news, town = name, nation = nation_name(game, *other), plunder = plunder)
        }
        WarNews::TownHeld { name, against, .. } => {
            say!(news, town = name, nation = nation_name(game, *against))
        }
        WarNews::AttackFailed { name, .. } => say!(news, town = name),
        WarNews::TurnedBack { why, .. } => say!(news, why = of_war(game.rules(), *why)),
        WarNews::DikeCutByEnemy { edge, by } => {
            say!(news, nation = nation_name(game, *by), place = whereabouts(game, edge.sides()[0]))
        }
        WarNews::SoldiersDrowned { at, drowned } => {
            say!(news, place = whereabouts(game, *at), drowned = drowned)
        }
        WarNews::ArmyBeaten { at, enemy, is_won } => {
            let (nation, place) = (nation_name(game, *enemy), whereabouts(game, *at));
            if *is_won {
                say!("army-won", nation = nation, place = place)
            } else {
                say!(news, nation = nation, place = place)
            }
        }
        WarNews::Arrived(at) => say!(news, place = whereabouts(game, *at)),
        WarNews::ArmySighted { at, of, regiments } => {
            say!(
                news,
                nation = nation_name(game, *of),
                place = whereabouts(game, *at),
                regiments = count(*regiments, Noun::Regiment)
            )
        }
        WarNews::CampSuffers { at, is_wet, regiments_lost } => {
            let cause = if *is_wet { "water" } else { "winter" };
            say!(news, place = whereabouts(game, *at), cause = cause, lost = *regiments_lost)
        }
        WarNews::Siege { town, by, stage, .. } => {
            let side = if *by == game.viewer() { "own" } else { "other" };
            let town = game.settlements().get(town).map_or("", |town| &town.name);
            say!(stage, side = side, nation = nation_name(game, *by), town = town)
        }
        WarNews::DikeCut(_) | WarNews::RaidFailed(_) | WarNews::Desertion => say!(news),
    }
}

/// What a troop is called.
pub fn troop(troop: &Troop) -> String {
    if troop.regiment.is_some() { troop.kind.to_string() } else { say!("burghers") }
}

/// How a battle has ended.
pub fn verdict(game: &Game, battle: &Battle, ending: BattleEnding) -> String {
    let ([attacker, defender], town) = (battle.nations.map(|it| nation_name(game, it)), &battle.town);
    match ending {
        _ if battle.is_afield => {
            let id = if ending.winner() == Side::Attacker { "camp-taken" } else { "camp-held" };
            say!(id, attacker = attacker, defender = defender)
        }
        BattleEnding::Retreat(Side::Defender) => {
            say!("town-given-up", attacker = attacker, defender = defender, town = town)
        }
        _ => say!(ending, attacker = attacker, defender = defender, town = town),
    }
}

/// One line of a battle's log, as `viewer` reads it. None for what the field itself shows.
pub fn battle_event(battle: &Battle, viewer: NationId, event: BattleEvent) -> Option<String> {
    let name = |index: usize| {
        let it = &battle.opening().troops[index];
        let id = if battle.nation_of(it.side) == viewer { "your-troop" } else { "their-troop" };
        say!(id, troop = troop(it).to_lowercase())
    };
    Some(capitalised(match event {
        BattleEvent::Struck { by, target, damage, manner } => {
            say!(manner, by = name(by), target = name(target), damage = damage)
        }
        BattleEvent::Battered(damage) => say!("walls-battered", damage = damage),
        BattleEvent::Left { troop, fate: Fate::Routed } => say!("troop-routed", troop = name(troop)),
        BattleEvent::Left { troop, .. } => say!("troop-destroyed", troop = name(troop)),
        _ => return None,
    }))
}
