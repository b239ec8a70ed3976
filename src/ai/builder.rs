//! A first builder: rings its towns and one marsh after another, and farms what is dry.

use std::collections::BTreeSet;

use super::{Policy, Turn};
use crate::game::{Command, DikeWork, Orders, TileWork, Work, ring_around};
use crate::grid::Pos;

pub fn play(turn: &mut Turn) {
    let (view, water_works) = (&turn.view, turn.policy == Policy::Builder);
    let me = view.viewer();
    let mut wanted = Vec::new();
    let ring = |area: &BTreeSet<Pos>| {
        ring_around(area).into_iter().map(|edge| Command::Plan(Work::Dike(DikeWork::Build, edge)))
    };
    for (_, town) in view.settlements_of(me) {
        wanted.push(Command::Plan(Work::Tile(TileWork::City, town.pos)));
        if water_works {
            wanted.extend(ring(&BTreeSet::from([town.pos])));
        }
    }
    if view.own().plans.len() < 3 && water_works {
        let block = |corner: Pos| {
            BTreeSet::from(
                [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Pos::new(corner.x + x, corner.y + y)),
            )
        };
        let is_marsh = |&tile: &Pos| {
            view.land()
                .plots
                .get(tile)
                .is_some_and(|plot| (10..100).contains(&plot.depth_cm) && plot.mill().is_none())
        };
        if let Some((corner, _)) = view.territory(me).find(|&(corner, _)| block(corner).iter().all(is_marsh))
        {
            wanted.extend(ring(&block(corner)));
            wanted.push(Command::Plan(Work::Tile(TileWork::Windmill, corner)));
        }
    }
    if view.food_to_spare(me) < 20 {
        let fields =
            view.territory(me).filter(|(_, plot)| plot.is_dry() && plot.building.is_none() && !plot.settled);
        wanted.extend(fields.take(2).map(|(tile, _)| Command::Plan(Work::Tile(TileWork::Farm, tile))));
    }
    wanted
        .extend(view.units_of(me).take(1).map(|(unit, _)| Command::Order { unit, orders: Orders::Explore }));
    for command in wanted {
        turn.give(command);
    }
}
