//! Going to war, and getting out of it.

use super::campaign::{self, Campaign, LONGEST_MARCH};
use super::defence::Threats;
use super::forces;
use crate::ai::Planner;
use crate::ai::whim::whim;
use crate::game::{Command, DiplomacyCommand, NationId, Temperament, View};

/// It begins to arm for a war this long before the general peace ends.
const ARMING_TURNS: u32 = 4;
/// It begins no war with fewer turns left than a march and a siege take.
const SHORTEST_WAR: u32 = 7;
/// A warlord grows this long before its first war: an earlier one ruins it.
pub const WARLORD_GROWS_TURNS: u32 = 30;
/// It fights on while it has this share of all its enemies' strength.
const PARITY_PERCENT: i32 = 70;
/// A ruler's mood lasts long enough to raise an army in.
const MOOD_TURNS: u32 = 20;
/// How far the mood moves the appetite for war, either way, in points of opinion.
const MOOD: i32 = 40;
/// What it adds that the other is the league's enemy, that it holds this nation's capital, and that it has no army.
const FOR_THE_LEAGUE: i32 = 55;
const FOR_THE_CAPITAL: i32 = 100;
const UNARMED: i32 = 15;
/// An unpaid claim adds a point for so much money.
const CLAIM_A_POINT: i32 = 3;
/// A war in which it has no army out is given up after this long, or after that if its capital is at stake.
pub const PATIENCE_TURNS: u32 = 6;
const PATIENCE_FOR_A_CAPITAL: u32 = 16;

/// The campaign that it would like to begin a war for.
pub fn covet(planner: &Planner) -> Option<Campaign> {
    let (view, me) = (&planner.view, planner.view.viewer());
    let is_early = view.general_peace_until().is_some_and(|ends| ends > view.turn().after(ARMING_TURNS));
    let is_late = view.length().turns().is_some_and(|turns| view.turn().0 + SHORTEST_WAR > turns);
    let is_busy = view.enemies(me).any(|enemy| !planner.is_warlord() || wants_war_with(planner, enemy));
    if is_early || is_late || is_busy || planner.is_warlord() && view.turn().0 < WARLORD_GROWS_TURNS {
        return None;
    }
    if planner.is_warlord() {
        return campaign::against(planner, |other| wants_war_with(planner, other));
    }
    let is_fair_game = |&other: &NationId| {
        !view.is_bound(me, other) && !view.allied(me, other) && !view.in_league(me, other)
    };
    let appetites = view.acquaintances(me).filter(is_fair_game).map(|other| (appetite(view, other), other));
    let mut tempting: Vec<(i32, NationId)> = appetites.filter(|&(appetite, _)| appetite > 0).collect();
    tempting.sort_unstable();
    tempting.into_iter().rev().find_map(|(_, quarry)| campaign::against(planner, |other| other == quarry))
}

/// Above zero, it wants war.
fn appetite(view: &View, other: NationId) -> i32 {
    let me = view.viewer();
    let temperament = match view.nation_rules(me).temperament {
        Temperament::Warlike => -25,
        Temperament::Diking => -52,
        Temperament::Trading => -56,
        Temperament::Cautious => -64,
    };
    let mood = whim(view, [view.turn().0 / MOOD_TURNS, 0]) * 2 * MOOD / 100 - MOOD;
    let claim = view.water_claim(me, other).filter(|_| view.has_cause(me, other)).map_or(0, |it| it.money);
    let causes = [
        (view.is_leagued_against(me, other), FOR_THE_LEAGUE),
        (view.holds_capital_of(other, me), FOR_THE_CAPITAL),
        (2 * view.army_strength(other) < view.army_strength(me), UNARMED),
    ];
    let causes: i32 = causes.into_iter().filter(|it| it.0).map(|it| it.1).sum();
    let their_friends = view.allies(other).count() as i32;
    temperament + mood + causes + claim / CLAIM_A_POINT - view.opinion(me, other) / 2 - 15 * their_friends
}

/// It declares a war only in the turn in which its army sets out.
pub fn declare_if_ready(planner: &mut Planner, campaign: Campaign, threats: &Threats) {
    let view = &planner.view;
    let quarry = view.settlements()[&campaign.target].owner;
    if !view.at_war(view.viewer(), quarry) && campaign::army_for(view, campaign, threats).is_some() {
        planner.give(Command::Diplomacy(DiplomacyCommand::DeclareWar(quarry)));
    }
}

/// Whether it has regiments to spare that could be before a town of some nation in good time.
pub fn could_fight(planner: &Planner, enemy: NationId) -> bool {
    let view = &planner.view;
    campaign::against(planner, |other| other == enemy).is_some_and(|campaign| {
        let able = forces::within(
            view,
            &forces::idle(view),
            view.settlements()[&campaign.target].pos,
            LONGEST_MARCH,
        );
        3 * forces::strength(view, &able) >= 2 * campaign.needed
    })
}

/// Whether a warlord has a capital to take from a nation. It keeps a truce, and leaves a war in which it is outnumbered.
pub fn wants_war_with(planner: &Planner, other: NationId) -> bool {
    let (view, me) = (&planner.view, planner.view.viewer());
    let is_outnumbered = || {
        view.enemies(me).map(|it| view.army_strength(it)).sum::<i32>() * PARITY_PERCENT / 100
            > view.army_strength(me)
    };
    planner.is_warlord()
        && view.settlements_of(other).any(|(id, _)| view.is_first_capital(id))
        && if view.at_war(me, other) { !is_outnumbered() } else { !view.is_bound(me, other) }
}

/// Whether it is at war with a nation, and has not yet won what it fights for: its capital, the runaway's fall, or one
/// town, or two if it is warlike.
pub fn presses_on(planner: &Planner, enemy: NationId) -> bool {
    let (view, me) = (&planner.view, planner.view.viewer());
    let towns = if view.nation_rules(me).temperament == Temperament::Warlike { 2 } else { 1 };
    view.at_war(me, enemy)
        && (view.holds_capital_of(enemy, me)
            || view.is_leagued_against(me, enemy)
            || wants_war_with(planner, enemy)
            || view.war_fortune(me, enemy) < towns * view.rules().diplomacy.fortune.town)
}

/// Offers peace to each enemy against which it has no army out, when the war is decided or has long stood still.
pub fn sue_for_peace(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let is_weary = |&enemy: &NationId| {
        let has_lasted =
            |turns| view.war_since(me, enemy).is_some_and(|since| since.after(turns) <= view.turn());
        let has_army_out =
            view.settlements_of(enemy).any(|(town, _)| !forces::committed(view, town).is_empty());
        let is_sworn = view.holds_capital_of(enemy, me) || view.is_leagued_against(me, enemy);
        match is_sworn {
            _ if has_army_out || wants_war_with(planner, enemy) => false,
            true => has_lasted(PATIENCE_FOR_A_CAPITAL),
            false => {
                has_lasted(PATIENCE_TURNS) || !presses_on(planner, enemy) || view.war_fortune(me, enemy) < 0
            }
        }
    };
    for enemy in view.enemies(me).filter(is_weary).collect::<Vec<_>>() {
        planner.give(Command::Diplomacy(DiplomacyCommand::offer_peace(enemy)));
    }
}
