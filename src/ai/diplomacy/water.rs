//! Claims for water, and the plans of water boards: paying, forgiving, funding, cheating and auditing.

use crate::ai::whim::whim;
use crate::game::{DiplomacyCommand, NationId, Scheme, Stance, Temperament, View};

/// It pays the claims of a nation of which it thinks this well, and forgives one of which it thinks that well.
const CIVIL: i32 = -10;
const FOND: i32 = 25;
/// It fears a claimant whose army is stronger than its own by this much.
const FEARED: i32 = 40;
/// A dike is worth its dues only if the game goes on this long.
const USEFUL_TURNS: u32 = 9;
/// It audits when the work has this many turns to go.
const AUDIT_TURN: u32 = 2;
/// The chance that it cheats a member to whom it is indifferent, and that it audits one. Liking lowers both.
const CHEATS_PERCENT: i32 = 40;
const AUDITS_PERCENT: i32 = 65;

pub fn dealings(view: &View, other: NationId) -> Vec<DiplomacyCommand> {
    let me = view.viewer();
    let (opinion, temperament) = (view.opinion(me, other), view.nation_rules(me).temperament);
    let is_afraid = view.army_strength(other) > view.army_strength(me) + FEARED;
    let is_willing = is_afraid || opinion >= CIVIL && temperament != Temperament::Warlike;
    let can_pay =
        view.water_claim(other, me).is_some_and(|claim| 3 * claim.money <= 2 * view.own().goods.money);
    let forgives = view.has_cause(me, other) && (opinion >= FOND || view.allied(me, other));
    let commands = [
        (can_pay && is_willing && !view.at_war(me, other)).then_some(DiplomacyCommand::PayClaim(other)),
        forgives.then_some(DiplomacyCommand::Forgive(other)),
        view.scheme(me, other).and_then(|scheme| mind_scheme(view, scheme, other)),
    ];
    commands.into_iter().flatten().collect()
}

fn mind_scheme(view: &View, scheme: &Scheme, with: NationId) -> Option<DiplomacyCommand> {
    let me = view.viewer();
    let chance =
        |purpose, percent: i32| whim(view, [view.turn().0, purpose]) < percent - view.opinion(me, with);
    if scheme.is_agreed() {
        let is_due = scheme.turns_left == AUDIT_TURN && scheme.member(me).stance == Stance::Pays;
        return (is_due && chance(1, AUDITS_PERCENT)).then_some(DiplomacyCommand::Audit(with));
    }
    if scheme.member(me).stance != Stance::Undecided {
        return None;
    }
    let [mine, theirs] = [me, with].map(|nation| view.stake_in(nation, scheme.shelters.iter().copied()));
    let has_time = view.length().turns().is_none_or(|turns| view.turn().0 + USEFUL_TURNS <= turns);
    let turns = view.rules().diplomacy.schemes.building_turns as i32;
    let can_pay = view.budget(me).total().money + view.own().goods.money / turns >= scheme.dues;
    let is_sly = matches!(view.nation_rules(me).temperament, Temperament::Trading | Temperament::Warlike);
    Some(match has_time && 4 * mine >= theirs && (can_pay || is_sly) {
        true => DiplomacyCommand::Fund { with, is_honest: can_pay && !(is_sly && chance(2, CHEATS_PERCENT)) },
        false => DiplomacyCommand::Veto(with),
    })
}
