//! Massing, storming towns, and raiding dikes.

use std::collections::BTreeSet;

use super::defence;
use super::defence::Threats;
use super::statecraft::presses_on;
use crate::ai::Planner;
use crate::game::{
    Difficulty, Duty, NationId, RegimentId, RegimentKind, Season, Settlement, SettlementId, Sight, View,
    WarCommand,
};
use crate::grid::{Dir, Edge, Pos};

/// Towns further apart than this are not worth seeking a way between.
const FARTHEST: i32 = 14;
/// How many towns it fights trial battles for in one turn.
const MAX_TRIED: usize = 2;
/// A regiment that is weaker than this stays at home to mend.
const FIT: i32 = 60;
/// A raid is worth this much health.
const RAID_PRICE: i32 = 40;

/// Where an offensive starts, and the strength that it will need.
#[derive(Clone, Copy)]
pub struct Front {
    pub base: SettlementId,
    pub needed: i32,
}

fn defence_of(view: &View, province: SettlementId, town: &Settlement) -> i32 {
    defence::behind_walls(
        view.rules(),
        town,
        view.garrison(province).map(|(_, it)| it.strength(view.rules())).sum(),
    )
}

/// The province from which the weakest town of an enemy, or of the quarry, is in reach.
pub fn front(view: &View, quarry: Option<NationId>) -> Option<Front> {
    let me = view.viewer();
    let is_foe = |town: &Settlement| Some(town.owner) == quarry || view.at_war(me, town.owner);
    let mut pairs = Vec::new();
    for (&id, target) in view.settlements().iter().filter(|(_, town)| is_foe(town)) {
        let needed = 2 * defence_of(view, id, target);
        let bases = view.settlements_of(me).filter(|(_, base)| base.pos.distance(target.pos) <= FARTHEST);
        pairs.extend(bases.map(|(base, town)| (needed, -i32::from(town.level), base, town.pos, target.pos)));
    }
    pairs.sort_unstable();
    let mut open =
        pairs.into_iter().filter(|&(.., from, to)| view.army_way(me, RegimentKind::Pike, from, to).is_ok());
    open.next().map(|(needed, _, base, ..)| Front { base, needed })
}

/// Gathers the regiments that are not needed at home.
pub fn mass(planner: &mut Planner, front: Front, threats: &Threats) {
    let to = planner.view.settlements()[&front.base].pos;
    for (id, home) in defence::idle(&planner.view) {
        let strength = planner.view.regiment(id).map_or(0, |it| it.strength(planner.view.rules()));
        if defence::shortfall(&planner.view, threats, home) + strength <= 0 {
            planner.give(WarCommand::March { regiments: BTreeSet::from([id]), to }.into());
        }
    }
}

/// The strongest army that can be before a town this turn.
fn army_for(view: &View, to: Pos) -> BTreeSet<RegimentId> {
    let me = view.viewer();
    let mut fit: Vec<_> =
        view.regiments_of(me).filter(|(_, it)| it.duty == Duty::Ready && it.health >= FIT).collect();
    fit.sort_by_key(|(_, it)| -it.strength(view.rules()));
    let mut berths = view.ship_room(me);
    let can_go = fit.into_iter().filter(|(_, it)| {
        let from = view.settlements()[&it.home].pos;
        let way =
            (from.distance(to) <= FARTHEST).then(|| view.army_way(me, it.kind, from, to).ok()).flatten();
        way.is_some_and(|way| !way.by_sea || berths.checked_sub(1).inspect(|&left| berths = left).is_some())
    });
    can_go.take(view.rules().war.battle.max_regiments).map(|(id, _)| id).collect()
}

/// The greatest town in sight that it expects to take, and the army for that.
fn best_storm(planner: &Planner, is_foe: impl Fn(NationId) -> bool) -> Option<(Pos, BTreeSet<RegimentId>)> {
    let view = &planner.view;
    let strength = |army: &BTreeSet<RegimentId>| {
        army.iter()
            .filter_map(|&id| view.regiment(id))
            .map(|it| it.strength(planner.view.rules()))
            .sum::<i32>()
    };
    let whole_army = view.army_strength(view.viewer());
    let mut towns: Vec<(i32, &Settlement)> = (view.settlements().iter())
        .filter(|(_, town)| is_foe(town.owner) && view.sight(town.pos) == Sight::Seen)
        .map(|(&id, town)| (defence_of(view, id, town), town))
        .filter(|&(defence, _)| defence < whole_army)
        .collect();
    towns.sort_by_key(|(_, town)| -town.people);
    let armies = towns.into_iter().map(|(defence, town)| (defence, town.pos, army_for(view, town.pos)));
    // An easy rival only counts heads. The others fight the battle in their minds first.
    let is_promising = |(_, to, army): &(i32, Pos, BTreeSet<RegimentId>)| match planner.difficulty {
        Difficulty::Easy => true,
        Difficulty::Normal => view.odds(army, *to, 2).is_some_and(|odds| odds.percent() >= 50),
        Difficulty::Hard => {
            view.odds(army, *to, 4).is_some_and(|odds| odds.percent() >= 75 && odds.loss_percent < 60)
        }
    };
    let mut superior = armies.filter(|(defence, _, army)| strength(army) > *defence).take(MAX_TRIED);
    superior.find(is_promising).map(|(_, to, army)| (to, army))
}

pub fn could_storm(planner: &Planner, quarry: NationId) -> bool {
    best_storm(planner, |owner| owner == quarry).is_some()
}

/// Orders an attack, and says whether it did.
pub fn storm(planner: &mut Planner, threats: &Threats) -> bool {
    let view = &planner.view;
    let Some((to, regiments)) = best_storm(planner, |owner| presses_on(view, owner)) else {
        return false;
    };
    // Only an easy rival trades a great town for a small one.
    let prize = view.settlement_at(to).map_or(0, |(_, town)| town.people);
    let at_the_prize = view
        .settlement_at(to)
        .map_or(0, |(id, _)| view.garrison(id).map(|it| it.1.strength(planner.view.rules())).sum());
    let is_exposed = |(id, threat): (&SettlementId, &i32)| {
        let town = &view.settlements()[id];
        town.people > prize
            && threat - at_the_prize > 2 * defence::behind_walls(planner.view.rules(), town, 0)
    };
    let is_rash = planner.difficulty > Difficulty::Easy && threats.iter().any(is_exposed);
    !is_rash && planner.give(WarCommand::March { regiments, to }.into())
}

/// Lets the water into an enemy's best polder, where its town cannot be taken and its dike is weakly guarded.
/// That pays only in autumn, with the storms to come.
pub fn raid_dikes(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    if planner.difficulty == Difficulty::Easy || view.turn().season() != Season::Autumn {
        return;
    }
    let is_hostile = |owner| presses_on(view, owner);
    let farms = view.land().plots.iter().filter(|&(tile, plot)| {
        plot.owner().is_some_and(is_hostile)
            && plot.farm().is_some()
            && plot.is_dry()
            && view.sight(tile) == Sight::Seen
    });
    let dikes = farms.flat_map(|(tile, _)| Dir::ALL.map(|side| (view.head_over_cm(tile, side), tile, side)));
    let is_worth_it = |&(head_cm, tile, side): &(i32, Pos, Dir)| {
        head_cm >= 2 * planner.view.rules().war.water.knee_cm
            && view
                .land()
                .dike(tile, side)
                .is_some_and(|dike| dike.stops(side.opposite()) && is_hostile(dike.owner))
            && view.raid_loss(me, Edge::of(tile, side)) <= RAID_PRICE
    };
    let Some((_, tile, side)) = dikes.filter(is_worth_it).max() else { return };
    let is_fit = |&(id, _): &(RegimentId, SettlementId)| view.regiment(id).is_some_and(|it| it.health > FIT);
    for (regiment, _) in defence::idle(view).into_iter().filter(is_fit).collect::<Vec<_>>() {
        if planner.give(WarCommand::Cut { regiment, edge: Edge::of(tile, side) }.into()) {
            return;
        }
    }
}
