//! Campaigns and battles.

use super::names::{capitalised, whereabouts};
use super::refusals::of_war;
use crate::game::{Battle, BattleEnding, BattleEvent, Fate, Game, Manner, NationId, Side, Troop, WarNews};

variants_name_messages!(WarNews, BattleEnding, Manner);

pub(super) fn war_news(game: &Game, news: &WarNews) -> String {
    match news {
        WarNews::TownTaken { name, from: other, plunder, .. }
        | WarNews::TownLost { name, to: other, plunder, .. } => {
            say!(news, town = name, nation = game.nation_name(*other), plunder = plunder)
        }
        WarNews::TownHeld { name, against, .. } => {
            say!(news, town = name, nation = game.nation_name(*against))
        }
        WarNews::AttackFailed { name, .. } => say!(news, town = name),
        WarNews::TurnedBack { why, .. } => say!(news, why = of_war(game.rules(), *why)),
        WarNews::DikeCutByEnemy { edge, by } => {
            say!(news, nation = game.nation_name(*by), place = whereabouts(game, edge.sides()[0]))
        }
        WarNews::GarrisonFlooded { name, drowned, .. } => say!(news, town = name, drowned = drowned),
        WarNews::DikeCut(_) | WarNews::RaidFailed(_) | WarNews::Desertion => say!(news),
    }
}

/// What a troop is called.
pub fn troop(troop: &Troop) -> String {
    if troop.regiment.is_some() { troop.kind.to_string() } else { say!("burghers") }
}

/// How a battle has ended.
pub fn verdict(game: &Game, battle: &Battle, ending: BattleEnding) -> String {
    let ([attacker, defender], town) = (battle.nations.map(|it| game.nation_name(it)), &battle.town);
    match ending {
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
