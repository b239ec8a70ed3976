//! Raids on an enemy's dikes.

use super::forces::{self, FIT};
use super::statecraft::presses_on;
use crate::ai::Planner;
use crate::game::{Difficulty, Duty, RegimentId, Season, Sight, WarCommand};
use crate::grid::{Dir, Edge, Pos};

/// A raid is worth this much health.
const RAID_PRICE: i32 = 40;
const DIKES_TRIED: usize = 6;

/// Lets the water into an enemy's best polder, with a regiment that has nothing better to do.
/// That pays only in autumn, with the storms to come.
pub fn cut_dikes(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    if planner.difficulty == Difficulty::Easy || view.turn().season() != Season::Autumn {
        return;
    }
    let is_hostile = |owner| presses_on(planner, owner) && view.check_hostile(me, owner).is_ok();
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
    let mut dikes: Vec<_> = dikes.filter(is_worth_it).collect();
    dikes.sort_unstable();
    let is_fit =
        |id: &RegimentId| view.regiment(*id).is_some_and(|it| it.duty == Duty::Ready && it.health > FIT);
    let raiders: Vec<RegimentId> = forces::idle(view).into_iter().filter(is_fit).collect();
    for (_, tile, side) in dikes.into_iter().rev().take(DIKES_TRIED) {
        if raiders
            .iter()
            .any(|&regiment| planner.give(WarCommand::Cut { regiment, edge: Edge::of(tile, side) }.into()))
        {
            return;
        }
    }
}
