//! A thriving polder landscape, for the title screen to stand in front of.

use std::collections::BTreeSet;

use super::calendar::{Length, Turn};
use super::ids::NationId;
use super::land::scale::cells_of;
use super::land::{Building, Mill};
use super::nation::{Controller, NationKind};
use super::state::Game;
use super::works::{DikeWork, TileWork, Work, ring_around};
use crate::grid::{Grid, Pos};
use crate::mapgen::{
    Map, MapSettings, MapSize, MapType, Mouth, Resource, River, Site, Soil, Terrain, Tile, Waters,
};

/// `~` ocean, `-` shallows, `,` marsh, `.` meadow, `f` forest, `^` dune, `r` river, `C` the city, `V` a village, `P` a
/// port, `F` a farm on clay, and in the polders `o` a farm and `M` a mill.
const DRAWING: [&str; 14] = [
    "~~~~~~--^^ff^^",
    "~~~~~--^^ff.f^",
    "~~~~---^.f..ff",
    "~~~~--,,,.F.f^",
    "~~~~--MooF.V.f",
    "~~~---oooF.rrr",
    "~~~~---PC..r.f",
    "~~~~---rrrrrF.",
    "~~~~--,,..F.ff",
    "~~~--Mooo,,,,f",
    "~~~~--ooM,,,..",
    "~~~~---,,,..ff",
    "~~~~~--^^.ff.^",
    "~~~~~~--^^ff^^",
];
const RIVER: [(i32, i32); 10] =
    [(13, 5), (12, 5), (11, 5), (11, 6), (11, 7), (10, 7), (9, 7), (8, 7), (7, 7), (6, 7)];

/// The landscape, and the tile to look at.
pub fn showcase() -> (Game, Pos) {
    let letters = Grid::from_fn(14, 14, |pos| DRAWING[pos.y as usize].as_bytes()[pos.x as usize]);
    let all = |wanted: &[u8]| {
        letters.iter().filter(|it| wanted.contains(it.1)).map(|it| it.0).collect::<BTreeSet<Pos>>()
    };
    let (kind, nation) = (NationKind::default(), NationId::FIRST);
    let map = Map {
        settings: MapSettings::new(MapSize::Small, MapType::Continents, 0, vec![kind.tribe()]),
        tiles: letters.map(|&letter| tile(letter, kind)),
        capitals: all(b"C").into_iter().collect(),
        rivers: vec![River { course: RIVER.map(|(x, y)| Pos::new(x, y)).to_vec(), mouth: Mouth::Sea }],
    };
    let mut game = Game::on_map(&map, &[(kind, Controller::Person)], Length::Endless, Some(Vec::new()));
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
    game.settlements.values_mut().for_each(|city| city.people = city.rules().homes);
    for tile in all(b"oM") {
        cells_of(tile).for_each(|cell| game.land.set_depth(cell, 0));
        if let Some(Building::Mill(mill)) = &mut game.land.plots[tile].building {
            *mill = Mill { pumped_tile_cm: mill.rules().tile_cm, ..*mill };
        }
    }
    game.land.measure_depths();
    (game, Pos::new(6, 7))
}

fn tile(letter: u8, kind: NationKind) -> Tile {
    let (terrain, altitude, soil) = match letter {
        b'~' => (Terrain::Ocean, -6, Soil::Sand),
        b'-' => (Terrain::Shallow, -1, Soil::Sand),
        b',' | b'o' | b'M' => (Terrain::Field, 0, Soil::Peat),
        b'f' => (Terrain::Forest, 2, Soil::Clay),
        b'^' => (Terrain::Mountain, 8, Soil::Sand),
        b'C' | b'V' => (Terrain::Field, 2, Soil::Clay),
        _ => (Terrain::Field, 1, Soil::Clay),
    };
    let site = (letter == b'V').then_some(Site::Village);
    let waters = terrain.is_water().then_some(Waters::Sea);
    Tile {
        terrain,
        tribe: kind.tribe(),
        resource: None,
        site,
        origin: None,
        altitude,
        soil,
        waters,
        river: letter == b'r',
    }
}
