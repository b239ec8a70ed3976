//! Maps drawn in letters, for the tutorial, the title screen and tests.
//!
//! | Letters | Tile |
//! |---|---|
//! | `0` to `9` | open land at that level; `0` is marsh |
//! | `f`, `^` | forest, dune |
//! | `C`, `V`, `R` | capital, village, ruin |
//! | `r` | one river, which ends beside the sea |
//! | `-`, `=`, `~` | sea: wadeable, deeper, ocean |
//! | `*`, `X` | a starfish in the shallows, a ruin in the ocean |
//! | `l`, `L` | lake: wadeable, deep |

use crate::game::ruleset::Ruleset;
use crate::game::types::NationKind;
use crate::grid::{Grid, Pos};
use crate::mapgen::Tribe;
use crate::mapgen::{
    Map, MapSettings, MapSize, MapType, Mouth, Resource, River, Site, Soil, Terrain, Tile, Waters,
};

/// The map of a square drawing, which must be as wide as one of the map sizes.
pub fn sketch(rows: &[impl AsRef<str>]) -> Map {
    let side = rows.len() as i32;
    let size =
        MapSize::ALL.into_iter().find(|size| size.width() == side).expect("a sketch has the size of a map");
    let tiles =
        Grid::from_fn(side, side, |pos| tile(rows[pos.y as usize].as_ref().as_bytes()[pos.x as usize]));
    let capitals: Vec<Pos> =
        tiles.positions().filter(|&pos| tiles[pos].site == Some(Site::Capital)).collect();
    let settings = MapSettings::new(size, MapType::Continents, 1, vec![profile(); capitals.len()]);
    Map { settings, rivers: Vec::from_iter(river(&tiles)), tiles, capitals }
}

/// Follows the river upstream from its mouth.
fn river(tiles: &Grid<Tile>) -> Option<River> {
    let beside = |pos: Pos| tiles.neighbours(pos).map(|(_, next)| next);
    let is_mouth =
        |&pos: &Pos| tiles[pos].waters == Some(Waters::Sea) && beside(pos).any(|next| tiles[next].river);
    let mut course = vec![tiles.positions().find(is_mouth)?];
    while let Some(next) = beside(course[0]).find(|next| tiles[*next].river && !course.contains(next)) {
        course.insert(0, next);
    }
    Some(River { course, mouth: Mouth::Sea })
}

fn tile(letter: u8) -> Tile {
    let (terrain, altitude, waters) = match letter {
        b'~' | b'X' => (Terrain::Ocean, -6, Some(Waters::Sea)),
        b'=' => (Terrain::Shallow, -2, Some(Waters::Sea)),
        b'-' | b'*' => (Terrain::Shallow, -1, Some(Waters::Sea)),
        b'l' => (Terrain::Shallow, -1, Some(Waters::Lake)),
        b'L' => (Terrain::Shallow, -4, Some(Waters::Lake)),
        b'^' => (Terrain::Mountain, 9, None),
        b'f' => (Terrain::Forest, 2, None),
        b'C' | b'V' | b'R' => (Terrain::Field, 2, None),
        b'r' => (Terrain::Field, 1, None),
        b'0'..=b'9' => (Terrain::Field, (letter - b'0') as i8, None),
        _ => panic!("a sketch has no letter {:?}", char::from(letter)),
    };
    let site = match letter {
        b'C' => Some(Site::Capital),
        b'V' => Some(Site::Village),
        b'R' | b'X' => Some(Site::Ruin),
        _ => None,
    };
    let soil = match letter {
        b'0' => Soil::Peat,
        b'^' => Soil::Sand,
        _ => Soil::Clay,
    };
    let (tribe, resource) = (profile(), (letter == b'*').then_some(Resource::Starfish));
    Tile { terrain, tribe, resource, site, origin: None, altitude, soil, waters, river: letter == b'r' }
}

/// Every sketch is of the default nation's land.
fn profile() -> Tribe {
    Ruleset::base().nations[&NationKind::default()].profile
}
