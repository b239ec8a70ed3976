//! Before an enemy's walls: storming, waiting, moving to dry ground, or giving up.

use super::forces::{self, Force};
use crate::ai::Planner;
use crate::game::{Duty, Footing, SettlementId, View};

/// It gives up a siege when its regiments have no more health than this, or when a town that is fed has held this long.
const WORN_OUT: i32 = 40;
const PATIENCE_TURNS: i32 = 7;

pub fn press(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let walled =
        view.settlements().iter().filter(|(_, town)| view.at_war(me, town.owner) && view.needs_siege(town));
    for town in walled.map(|(&id, _)| id).collect::<Vec<_>>() {
        let view = &planner.view;
        let army: Force =
            view.besiegers(town, me).filter(|(_, it)| it.duty == Duty::Ready).map(|it| it.0).collect();
        if army.is_empty() {
            continue;
        }
        let place = &view.settlements()[&town];
        let defence = forces::behind_walls(view.rules(), place, forces::garrison_strength(view, town));
        let is_about_to_fall = view.hungry_turns(town) + 1 >= view.rules().war.siege.starving_turns;
        if !is_about_to_fall
            && view.check_storm(me, place.pos).is_ok()
            && forces::would_win(planner, &army, place.pos, defence)
        {
            forces::send(planner, &army, place.pos);
        } else if is_hopeless(view, town, &army) || !leave_the_water(planner, town, &army) {
            forces::send_home(planner, &army);
        }
    }
}

fn is_hopeless(view: &View, town: SettlementId, army: &Force) -> bool {
    let health: i32 = army.iter().filter_map(|&id| view.regiment(id)).map(|it| it.health).sum();
    let is_fed = view.supply_ports(town).next().is_some();
    health < WORN_OUT * army.len() as i32
        || forces::committed(view, town).len() < view.settlements()[&town].besiegers_needed()
        || is_fed && view.siege(town).is_some_and(|siege| siege.dug_turns > PATIENCE_TURNS)
}

/// Moves those who stand in water to another side of the town. Says whether all have firm ground.
fn leave_the_water(planner: &mut Planner, town: SettlementId, army: &Force) -> bool {
    let (view, me) = (&planner.view, planner.view.viewer());
    let is_wet = |id: &_| view.regiment(*id).is_some_and(|it| view.camp_footing(it) >= Footing::Knee);
    let wet: Force = army.iter().copied().filter(is_wet).collect();
    let sides = view.land().plots.neighbours(view.settlements()[&town].pos).map(|(_, side)| side);
    let firm: Vec<_> = sides.filter(|&side| view.footing_for(me, view.plot(side)) < Footing::Knee).collect();
    wet.is_empty()
        || firm.into_iter().any(|side| {
            let able = forces::within(&planner.view, &wet, side, 2);
            forces::send(planner, &able, side)
        })
}
