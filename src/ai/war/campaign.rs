//! Choosing a town to take, gathering an army for it, and marching.

use super::defence::{self, Threats};
use super::forces::{self, FIT, Force};
use super::statecraft::presses_on;
use crate::ai::Planner;
use crate::game::{NationId, RegimentKind, Settlement, SettlementId, Sight, View};
use crate::grid::Pos;

/// It plans no march of more turns than this, and no dash at a village of more than that.
pub const LONGEST_MARCH: usize = 5;
const LONGEST_DASH: usize = 2;
/// How many towns it seeks a way to in one turn.
const MAX_TRIED: usize = 4;
/// What it expects of a garrison that it cannot see.
const UNSEEN_GARRISON: i32 = 40;
/// The strength that it wants, against that of the defence. Fellows in a league keep part of the enemy busy.
const MARGIN_PERCENT: i32 = 140;
const LEAGUE_MARGIN_PERCENT: i32 = 110;
/// A tile further off is worth this much strength, and a capital to a warlord that much.
const A_TILE: i32 = 8;
const A_CAPITAL: i32 = 400;

#[derive(Clone, Copy)]
pub struct Campaign {
    pub target: SettlementId,
    /// Where the army gathers.
    pub base: Pos,
    pub needed: i32,
}

/// The strength that it takes to win a town: from its garrison, from walls that guns will lower, and from the part of the
/// enemy's other regiments that may come up.
fn needed(view: &View, id: SettlementId, town: &Settlement) -> i32 {
    let garrison = if view.sight(town.pos) == Sight::Seen {
        forces::garrison_strength(view, id)
    } else {
        UNSEEN_GARRISON
    };
    let bare = garrison + town.burghers(view.rules()) * view.rules().regiment(RegimentKind::Militia).worth;
    let relief =
        if view.needs_siege(town) { (view.army_strength(town.owner) - garrison).max(0) / 3 } else { 0 };
    let margin = if view.is_leagued_against(view.viewer(), town.owner) {
        LEAGUE_MARGIN_PERCENT
    } else {
        MARGIN_PERCENT
    };
    let to_invest = town.besiegers_needed() as i32 * view.rules().regiment(RegimentKind::Pike).worth;
    (((bare + forces::behind_walls(view.rules(), town, garrison)) / 2 + relief) * margin / 100).max(to_invest)
}

/// The campaign against its enemies.
pub fn choose(planner: &Planner) -> Option<Campaign> {
    against(planner, |owner| presses_on(planner, owner))
}

/// It keeps to a town that it has set out for, wants its own capital back before any other, and else takes the easiest.
pub fn against(planner: &Planner, is_foe: impl Fn(NationId) -> bool) -> Option<Campaign> {
    let (view, me) = (&planner.view, planner.view.viewer());
    let foes: Vec<NationId> = view.acquaintances(me).filter(|&other| is_foe(other)).collect();
    let rank = |&(&id, town): &(&SettlementId, &Settlement)| {
        let distance = view.settlements_of(me).map(|(_, own)| own.pos.distance(town.pos)).min().unwrap_or(0);
        let prize =
            if planner.is_warlord() && view.is_first_capital(id) { A_CAPITAL } else { town.people / 2 };
        let is_own_capital = view.lost_capital(me).is_some_and(|it| it.0 == id);
        (
            forces::committed(view, id).is_empty(),
            !is_own_capital,
            needed(view, id, town) + A_TILE * distance - prize,
        )
    };
    let mut towns: Vec<_> =
        view.settlements().iter().filter(|(_, town)| foes.contains(&town.owner)).collect();
    towns.sort_by_cached_key(rank);
    towns.into_iter().take(MAX_TRIED).find_map(|(&target, town)| {
        let needed = needed(view, target, town);
        Some(Campaign { target, base: base_for(view, town.pos, needed)?, needed })
    })
}

/// The place near the target where most of its army is. A camp will do only if that army is enough.
fn base_for(view: &View, target: Pos, needed: i32) -> Option<Pos> {
    let me = view.viewer();
    let there = |tile: Pos| view.regiments_at(me, tile).map(|(_, it)| it.strength(view.rules())).sum::<i32>();
    let camps = view.by_tile(&forces::idle(view)).into_keys().filter(|&tile| there(tile) >= needed);
    let towns = view.settlements_of(me).filter(|&(id, _)| view.siege(id).is_none()).map(|(_, town)| town.pos);
    let mut bases: Vec<Pos> = towns.chain(camps).collect();
    bases.sort_by_cached_key(|&base| 3 * A_TILE * base.distance(target) - there(base));
    bases.dedup();
    let is_in_reach = |&base: &Pos| {
        view.way_for(me, RegimentKind::Pike, base, target).is_ok_and(|way| way.turns() <= LONGEST_MARCH)
    };
    bases.into_iter().take(MAX_TRIED).find(is_in_reach)
}

/// The regiments that are fit, and not needed where they are.
pub fn spare(view: &View, threats: &Threats) -> Force {
    let is_spare = |id: &_| {
        view.regiment(*id).is_some_and(|it| {
            it.health >= FIT && (it.camp.is_some() || !defence::is_needed_at_home(view, threats, it.home))
        })
    };
    forces::idle(view).into_iter().filter(is_spare).collect()
}

/// The army that could set out now, if that is enough together with those who have gone before.
pub fn army_for(view: &View, campaign: Campaign, threats: &Threats) -> Option<Force> {
    let (spare, gone) = (spare(view, threats), forces::committed(view, campaign.target));
    let is_village = !view.needs_siege(&view.settlements()[&campaign.target]);
    if is_village && forces::strength(view, &gone) >= campaign.needed {
        return Some(Force::new());
    }
    // No army sets out into a great flood.
    if gone.is_empty() && view.outlook().warnings.iter().any(|(_, flood)| flood.is_great()) {
        return None;
    }
    let ready = if gone.is_empty() { view.by_tile(&spare).remove(&campaign.base)? } else { spare };
    let ready = forces::within(view, &ready, view.settlements()[&campaign.target].pos, LONGEST_MARCH + 2);
    let all: Force = ready.union(&gone).copied().collect();
    let has_foot = all.iter().any(|&id| view.regiment(id).is_some_and(|it| it.kind.is_foot()));
    let is_full = all.len() >= view.rules().war.battle.max_regiments;
    (has_foot && (is_full || !gone.is_empty() || forces::strength(view, &all) >= campaign.needed))
        .then_some(ready)
}

/// Marches if the army is ready and the war declared, and otherwise gathers it.
pub fn advance(planner: &mut Planner, campaign: Campaign, threats: &Threats) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let town = &view.settlements()[&campaign.target];
    match army_for(view, campaign, threats).filter(|_| view.at_war(me, town.owner)) {
        Some(army) => forces::send(planner, &army, town.pos),
        None => forces::send(planner, &spare(view, threats), campaign.base),
    };
}

/// Sends just enough regiments to each village near by that an enemy has left without a garrison.
pub fn take_open_villages(planner: &mut Planner, threats: &Threats) {
    let view = &planner.view;
    let is_open = |&(&id, town): &(&SettlementId, &Settlement)| {
        !view.needs_siege(town)
            && presses_on(planner, town.owner)
            && view.sight(town.pos) == Sight::Seen
            && view.garrison(id).next().is_none()
            && forces::committed(view, id).is_empty()
    };
    let villages: Vec<(Pos, i32)> =
        view.settlements().iter().filter(is_open).map(|(&id, it)| (it.pos, needed(view, id, it))).collect();
    for (to, needed) in villages {
        let view = &planner.view;
        let foot = spare(view, threats)
            .into_iter()
            .filter(|&id| view.regiment(id).is_some_and(|it| it.kind.is_foot()));
        let detachments = view
            .by_tile(&forces::within(view, &foot.collect(), to, LONGEST_DASH))
            .into_values()
            .filter_map(|column| {
                let mut parts =
                    (1..=column.len()).map(|count| column.iter().copied().take(count).collect::<Force>());
                parts.find(|part| forces::strength(view, part) >= needed)
            });
        if let Some(detachment) = detachments.min_by_key(Force::len) {
            forces::send(planner, &detachment, to);
        }
    }
}
