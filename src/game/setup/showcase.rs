//! A thriving polder landscape, for the title screen to stand in front of.

use std::collections::BTreeSet;

use super::sketch::sketch;
use crate::game::rules::ring_around;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Building, Controller, Game, Mill};
use crate::game::types::{DikeWork, Length, NationId, NationKind, TileWork, Turn, Work};
use crate::grid::{Grid, Pos};
use crate::mapgen::Resource;

/// A sketch, with `P` for a port, `F` for a farm on clay, and in the polders `o` for a farm and `M` for a mill.
const DRAWING: [&str; 14] = [
    "~~~~~~--^^ff^^",
    "~~~~~--^^ff1f^",
    "~~~~---^1f11ff",
    "~~~~--0001F1f^",
    "~~~~--MooF1V1f",
    "~~~---oooF1rrr",
    "~~~~---PC11r1f",
    "~~~~---rrrrrF1",
    "~~~~--0011F1ff",
    "~~~--Mooo0000f",
    "~~~~--ooM00011",
    "~~~~---00011ff",
    "~~~~~--^^1ff1^",
    "~~~~~~--^^ff^^",
];

/// The landscape, and the tile to look at.
pub fn showcase() -> (Game, Pos) {
    let letters = Grid::from_fn(14, 14, |pos| DRAWING[pos.y as usize].as_bytes()[pos.x as usize]);
    let all = |wanted: &[u8]| {
        letters.iter().filter(|it| wanted.contains(it.1)).map(|it| it.0).collect::<BTreeSet<Pos>>()
    };
    let (kind, nation) = (NationKind::default(), NationId::FIRST);
    let map = sketch(&DRAWING.map(|row| row.replace(['o', 'M'], "0").replace(['F', 'P'], "1")));
    let mut game = Game::on_map(
        &Ruleset::base(),
        &map,
        &[(kind, Controller::Person)],
        Length::Endless,
        Some(Vec::new()),
    );
    game.turn = Turn(1);
    (game.land.plots[Pos::new(4, 7)].resource, game.land.plots[Pos::new(10, 6)].resource) =
        (Some(Resource::Fish), Some(Resource::Fruit));
    let dikes = ring_around(&all(b"oM")).into_iter().map(|edge| Work::Dike(DikeWork::Build, edge));
    let on = |letters, work| all(letters).into_iter().map(move |tile| Work::Tile(work, tile));
    let buildings = [
        on(b"M", TileWork::Windmill),
        on(b"oF", TileWork::Farm),
        on(b"P", TileWork::Port),
        on(b"C", TileWork::City),
        on(b"C", TileWork::City),
    ];
    for work in dikes.chain(buildings.into_iter().flatten()) {
        game.finish(nation, work);
    }
    game.settlements.values_mut().for_each(|city| city.people = city.level(&game.rules).homes);
    for tile in all(b"oM") {
        game.land.change_cells(tile, |cell| cell.depth = 0);
        if let Some(Building::Mill(mill)) = &mut game.land.plots[tile].building {
            *mill = Mill { pumped_tile_cm: game.rules.work(mill.kind).pump_tile_cm, ..*mill };
        }
    }
    game.land.measure_depths();
    // Borders would only clutter the picture.
    game.land.plots.values_mut().iter_mut().filter(|plot| !plot.settled).for_each(|plot| plot.claim = None);
    (game, Pos::new(6, 7))
}
