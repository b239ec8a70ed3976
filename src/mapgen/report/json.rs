//! The JSON form of a map. Scripts rely on these keys: add to them, but change none.

use serde::Serialize;

use crate::grid::Pos;
use crate::mapgen::{Map, Mouth, Origin, Resource, River, Site, Tile, Waters};

#[derive(Serialize)]
struct MapJson {
    width: i32,
    #[serde(rename = "type")]
    kind: &'static str,
    seed: u64,
    size: &'static str,
    capitals: Vec<[i32; 2]>,
    rivers: Vec<RiverJson>,
    tiles: Vec<TileJson>,
}

#[derive(Serialize)]
struct RiverJson {
    course: Vec<[i32; 2]>,
    mouth: &'static str,
}

#[derive(Serialize)]
struct TileJson {
    terrain: &'static str,
    tribe: &'static str,
    resource: Option<&'static str>,
    site: Option<&'static str>,
    origin: Option<&'static str>,
    altitude_m: f64,
    river: bool,
    soil: &'static str,
    waters: Option<&'static str>,
}

fn pairs(tiles: &[Pos]) -> Vec<[i32; 2]> {
    tiles.iter().map(|pos| [pos.x, pos.y]).collect()
}

impl From<&River> for RiverJson {
    fn from(river: &River) -> Self {
        let mouth = match river.mouth {
            Mouth::Sea => "sea",
            Mouth::Drain => "drain",
        };
        Self { course: pairs(&river.course), mouth }
    }
}

impl From<&Tile> for TileJson {
    fn from(tile: &Tile) -> Self {
        Self {
            terrain: tile.terrain.name(),
            tribe: tile.tribe.name(),
            resource: tile.resource.map(Resource::name),
            site: tile.site.map(Site::name),
            origin: tile.origin.map(Origin::name),
            altitude_m: tile.altitude_m(),
            river: tile.river,
            soil: tile.soil.name(),
            waters: tile.waters.map(Waters::name),
        }
    }
}

/// The map as one line of JSON.
pub fn json(map: &Map) -> serde_json::Result<String> {
    serde_json::to_string(&MapJson {
        width: map.tiles.width(),
        kind: map.settings.kind.name(),
        seed: map.settings.seed,
        size: map.settings.size.name(),
        capitals: pairs(&map.capitals),
        rivers: map.rivers.iter().map(RiverJson::from).collect(),
        tiles: map.tiles.values().iter().map(TileJson::from).collect(),
    })
}
