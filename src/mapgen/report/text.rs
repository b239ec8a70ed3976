//! A map for the terminal: two characters a tile, the ground and what is on it.

use super::caption;
use crate::mapgen::{Map, Resource, Site, Terrain, Tile};

const KEY: &str = "\
ground     . field  , marsh  T forest  ^ high ground  = river  - shallow  ~ ocean
sites      @ capital  V village  R ruin  L lighthouse
resources  f fruit  c crop  s spores  a animal  m metal  > fish  w whale  * starfish";

/// The map with a caption, its capitals and a key.
pub fn text(map: &Map) -> String {
    let rows = map.tiles.values().chunks(map.tiles.width() as usize);
    let rows: Vec<String> = rows.map(|row| row.iter().flat_map(glyphs).collect()).collect();
    let seats = map.settings.tribes.iter().zip(&map.capitals);
    let seats: Vec<_> = seats.map(|(tribe, pos)| format!("{tribe} ({}, {})", pos.x, pos.y)).collect();
    format!("{}\n\n{}\n\ncapitals   {}\n{KEY}", caption(map), rows.join("\n"), seats.join("  "))
}

fn glyphs(tile: &Tile) -> [char; 2] {
    let ground = match tile.terrain {
        _ if tile.river => '=',
        Terrain::Field if tile.altitude == 0 => ',',
        Terrain::Field => '.',
        Terrain::Forest => 'T',
        Terrain::Mountain => '^',
        Terrain::Shallow => '-',
        Terrain::Ocean => '~',
    };
    let site = tile.site.map(|site| match site {
        Site::Capital => '@',
        Site::Village => 'V',
        Site::Ruin => 'R',
        Site::Lighthouse => 'L',
    });
    let resource = tile.resource.map(|resource| match resource {
        Resource::Fruit => 'f',
        Resource::Crop | Resource::Aquacrop => 'c',
        Resource::Spores => 's',
        Resource::Animal => 'a',
        Resource::Metal => 'm',
        Resource::Fish => '>',
        Resource::Whale => 'w',
        Resource::Starfish => '*',
    });
    [ground, site.or(resource).unwrap_or(ground)]
}
