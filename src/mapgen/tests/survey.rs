//! Plain ways to read a finished map.

use std::collections::BTreeSet;

use crate::grid::Pos;
use crate::mapgen::{Map, Origin, Site, Tile};

/// A rule in words, and whether a map keeps it.
pub type Rule = (&'static str, fn(&Map) -> bool);

pub fn find(map: &Map, wanted: impl Fn(&Tile) -> bool) -> Vec<Pos> {
    map.tiles.iter().filter(|(_, tile)| wanted(tile)).map(|(pos, _)| pos).collect()
}

pub fn count(map: &Map, wanted: impl Fn(&Tile) -> bool) -> usize {
    map.tiles.values().iter().filter(|tile| wanted(tile)).count()
}

pub fn is_land(tile: &Tile) -> bool {
    !tile.terrain.is_water()
}

pub fn is_settled(tile: &Tile) -> bool {
    matches!(tile.site, Some(Site::Capital | Site::Village))
}

pub fn villages(map: &Map, origin: Origin) -> Vec<Pos> {
    find(map, |tile| tile.origin == Some(origin))
}

/// The tiles within a king's-move `radius` of `pos`, itself left out.
pub fn around(map: &Map, pos: Pos, radius: i32) -> impl Iterator<Item = &Tile> {
    pos.within(radius).filter(move |&near| near != pos).filter_map(|near| map.tiles.get(near))
}

pub fn beside(map: &Map, pos: Pos) -> impl Iterator<Item = &Tile> {
    map.tiles.neighbours(pos).map(|(_, next)| &map.tiles[next])
}

/// Whether every two of `tiles` are at least `distance` apart.
pub fn apart(tiles: &[Pos], distance: i32) -> bool {
    (0..tiles.len()).all(|a| (0..a).all(|b| tiles[a].distance(tiles[b]) >= distance))
}

/// The groups of `wanted` tiles that are joined by their sides.
pub fn regions(map: &Map, wanted: impl Fn(&Tile) -> bool) -> Vec<Vec<Pos>> {
    let mut left: BTreeSet<_> = find(map, wanted).into_iter().collect();
    let mut regions = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut region, mut done) = (vec![first], 0);
        while let Some(&pos) = region.get(done) {
            region.extend(map.tiles.neighbours(pos).map(|(_, next)| next).filter(|next| left.remove(next)));
            done += 1;
        }
        regions.push(region);
    }
    regions
}

/// The landmasses, without the tiny islands.
pub fn mainlands(map: &Map) -> Vec<Vec<Pos>> {
    regions(map, |tile| is_land(tile) && tile.origin != Some(Origin::TinyIsland))
}
