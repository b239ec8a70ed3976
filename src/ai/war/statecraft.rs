//! Going to war, and getting out of it.

use xxhash_rust::xxh3::xxh3_64;

use super::attack;
use crate::ai::Planner;
use crate::game::{Command, DiplomacyCommand, NationId, Temperament, Treaty, View};

/// No one starts a war while the first polders are being won.
const PEACEFUL_TURNS: u32 = 32;
/// A ruler's mood lasts long enough to raise an army in.
const MOOD_TURNS: u32 = 24;
/// How far the mood moves the appetite for war, either way, in points of opinion.
const MOOD: u64 = 40;
/// A war in which nothing can be gained is given up after this long.
pub const PATIENCE_TURNS: u32 = 6;

/// The nation that this one would like to attack, while it is at peace.
pub fn quarry(view: &View) -> Option<NationId> {
    let me = view.viewer();
    let is_in_truce = view.partners(me, Treaty::Peace).next().is_some();
    if view.turn().0 < PEACEFUL_TURNS || is_in_truce || view.enemies(me).next().is_some() {
        return None;
    }
    let is_fair_game = |&other: &NationId| !view.is_bound(me, other) && !view.allied(me, other);
    let appetites = view.acquaintances(me).filter(is_fair_game).map(|other| (appetite(view, other), other));
    let mut tempting: Vec<(i32, NationId)> = appetites.filter(|&(appetite, _)| appetite > 0).collect();
    tempting.sort_unstable();
    tempting.into_iter().rev().map(|it| it.1).find(|&other| attack::front(view, Some(other)).is_some())
}

/// Above zero, it wants war.
fn appetite(view: &View, other: NationId) -> i32 {
    let me = view.viewer();
    let temperament = match view.nation_rules(view.viewer()).temperament {
        Temperament::Warlike => -14,
        Temperament::Diking => -36,
        Temperament::Trading => -40,
        Temperament::Cautious => -48,
    };
    // A view has no dice, so the mood comes from what differs between games: the place of the first town.
    let home = view.settlements_of(me).next().map(|(_, town)| town.pos).unwrap_or_default();
    let key = [home.x as u32, home.y as u32, me.0.into(), view.turn().0 / MOOD_TURNS];
    let mood = (xxh3_64(key.map(u32::to_le_bytes).as_flattened()) % (2 * MOOD + 1)) as i32 - MOOD as i32;
    let their_friends = view.allies(other).count() as i32;
    temperament + mood - view.opinion(me, other) / 2 - 15 * their_friends
}

pub fn declare_if_ready(planner: &mut Planner, quarry: NationId) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let is_stronger = 2 * view.army_strength(me) >= 3 * view.army_strength(quarry);
    if is_stronger && attack::could_storm(planner, quarry) {
        planner.give(Command::Diplomacy(DiplomacyCommand::DeclareWar(quarry)));
    }
}

/// Whether it may strike at a nation, and has not yet won what it went to war for: one town, or two if it is warlike.
pub fn presses_on(view: &View, enemy: NationId) -> bool {
    let towns = if view.nation_rules(view.viewer()).temperament == Temperament::Warlike { 2 } else { 1 };
    view.check_hostile(view.viewer(), enemy).is_ok()
        && view.war_fortune(view.viewer(), enemy) < towns * view.rules().diplomacy.fortune.town
}

/// Offers peace to each enemy when the war has been decided either way, or has long been at a standstill.
pub fn sue_for_peace(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let is_weary = |&enemy: &NationId| {
        let is_stale =
            view.war_since(me, enemy).is_some_and(|since| since.after(PATIENCE_TURNS) <= view.turn());
        let is_sated = view.check_hostile(me, enemy).is_ok() && !presses_on(view, enemy);
        is_stale || is_sated || view.war_fortune(me, enemy) < 0
    };
    for enemy in view.enemies(me).filter(is_weary).collect::<Vec<_>>() {
        planner.give(Command::Diplomacy(DiplomacyCommand::offer_peace(enemy)));
    }
}
