//! The hard rules of the layout.

use std::collections::BTreeSet;

use super::survey::{
    Rule, apart, around, beside, count, find, is_land, is_settled, mainlands, regions, villages,
};
use crate::grid::Pos;
use crate::mapgen::MapType::{Archipelago, Continents, Drylands, Lakes, Pangea, Waterworld};
use crate::mapgen::{Map, Origin, Resource, Site, Terrain, Tribe};

pub const RULES: [Rule; 19] = [
    ("size", size),
    ("equal land", equal_land),
    ("wetness", wetness),
    ("shallows", shallows),
    ("ponds", ponds),
    ("land bridges", land_bridges),
    ("resources", resources),
    ("capitals", capitals),
    ("domains", domains),
    ("settlements", settlements),
    ("suburbs", suburbs),
    ("pre-terrain villages", pre_terrain),
    ("post-terrain villages", post_terrain),
    ("pangea", pangea),
    ("continents", continents),
    ("tiny islands", tiny_islands),
    ("lighthouses", lighthouses),
    ("ruins", ruins),
    ("starfish", starfish),
];

fn by_size(map: &Map, values: [usize; 6]) -> usize {
    values[map.settings.size as usize]
}

fn water(map: &Map) -> usize {
    count(map, |tile| !is_land(tile))
}

fn size(map: &Map) -> bool {
    map.tiles.width() == map.tiles.height()
        && map.tiles.values().len() == by_size(map, [121, 196, 256, 324, 400, 900])
}

fn equal_land(map: &Map) -> bool {
    let tribes = &map.settings.tribes;
    let share = count(map, is_land) / tribes.len();
    Tribe::ALL.into_iter().all(|tribe| {
        let seats = tribes.iter().filter(|&&seated| seated == tribe).count();
        let land = count(map, |tile| is_land(tile) && tile.tribe == tribe);
        (seats * share..=seats * (share + 1)).contains(&land)
    }) && map.tiles.values().iter().all(|tile| tribes.contains(&tile.tribe))
}

fn pond_capitals(map: &Map) -> impl Iterator<Item = &Pos> {
    let digs = |pos: &&Pos| matches!(map.tiles[**pos].tribe, Tribe::Kickoo | Tribe::Aquarion);
    map.capitals.iter().filter(|_| map.settings.kind == Drylands).filter(digs)
}

fn wetness(map: &Map) -> bool {
    let (low, high) = match map.settings.kind {
        Drylands => (0, 10),
        Lakes => (25, 30),
        Continents => (40, 70),
        Pangea => (40, 60),
        Archipelago => (60, 80),
        Waterworld => (90, 100),
    };
    let (tiles, water) = (map.tiles.values().len(), water(map) - 2 * pond_capitals(map).count());
    let forced = |&pos: &Pos| {
        is_settled(&map.tiles[pos]) || map.capitals.iter().any(|capital| capital.distance(pos) == 1)
    };
    let crowded =
        map.settings.kind == Waterworld || (map.settings.kind == Archipelago && map.capitals.len() > 4);
    let excused = crowded && find(map, is_land).iter().all(forced);
    100 * water <= high * tiles && (100 * water >= low * tiles || excused)
}

fn shallows(map: &Map) -> bool {
    let coastal = |pos| beside(map, pos).any(is_land);
    map.tiles.iter().all(|(pos, tile)| is_land(tile) || (tile.terrain == Terrain::Shallow) == coastal(pos))
}

fn ponds(map: &Map) -> bool {
    pond_capitals(map).all(|&capital| {
        around(map, capital, 1).filter(|tile| tile.resource == Some(Resource::Fish)).count() >= 2
    })
}

fn land_bridges(map: &Map) -> bool {
    map.settings.kind != Lakes
        || map.tiles.iter().all(|(pos, tile)| map.tiles.ring(pos) > 0 || is_land(tile))
            && regions(map, is_land).len() == 1
            && count(map, |tile| tile.site == Some(Site::Village)) >= 2
}

fn resources(map: &Map) -> bool {
    let first_rival = map.settings.tribes.iter().copied().find(|&tribe| tribe != Tribe::Polaris);
    map.tiles.iter().all(|(pos, tile)| {
        let Some(resource) = tile.resource else { return true };
        let profile = if tile.tribe == Tribe::Polaris { first_rival } else { Some(tile.tribe) };
        let suits = match resource {
            Resource::Fruit => tile.terrain == Terrain::Field,
            Resource::Crop => {
                tile.terrain == Terrain::Field && !matches!(profile, Some(Tribe::Cymanti | Tribe::Bardur))
            }
            Resource::Spores => tile.terrain == Terrain::Field && profile == Some(Tribe::Cymanti),
            Resource::Animal => tile.terrain == Terrain::Forest,
            Resource::Metal => tile.terrain == Terrain::Mountain,
            Resource::Fish | Resource::Starfish => !is_land(tile),
            Resource::Whale => tile.terrain == Terrain::Ocean,
            Resource::Aquacrop => false,
        };
        suits
            && tile.site.is_none()
            && (resource == Resource::Starfish || around(map, pos, 2).any(is_settled))
    })
}

fn capitals(map: &Map) -> bool {
    let seated = |(&pos, &tribe): (&Pos, &Tribe)| {
        map.tiles[pos].site == Some(Site::Capital)
            && map.tiles[pos].tribe == tribe
            && map.tiles.ring(pos) >= 2
    };
    let players = map.settings.tribes.len();
    count(map, |tile| tile.site == Some(Site::Capital)) == players
        && BTreeSet::from_iter(&map.capitals).len() == players
        && map.capitals.iter().zip(&map.settings.tribes).all(seated)
}

fn domains(map: &Map) -> bool {
    let players = map.capitals.len();
    let across = if players <= 4 {
        2
    } else if players <= 9 {
        3
    } else {
        4
    };
    let domain = |pos: &Pos| (pos.x * across / map.tiles.width(), pos.y * across / map.tiles.width());
    matches!(map.settings.kind, Continents | Pangea)
        || map.capitals.iter().map(domain).collect::<BTreeSet<_>>().len() == players
}

fn settlements(map: &Map) -> bool {
    let all = find(map, is_settled);
    apart(&all, 3)
        && all.iter().all(|&pos| map.tiles[pos].terrain == Terrain::Field && map.tiles.ring(pos) >= 1)
        && map.tiles.values().iter().all(|tile| tile.origin.is_some() == (tile.site == Some(Site::Village)))
}

fn suburbs(map: &Map) -> bool {
    let suburbs = villages(map, Origin::Suburb);
    let most = if matches!(map.settings.kind, Lakes | Archipelago) { 2 * map.capitals.len() } else { 0 };
    suburbs.len() <= most
        && suburbs.iter().all(|&pos| map.capitals.iter().any(|capital| capital.distance(pos) == 3))
}

fn pre_terrain(map: &Map) -> bool {
    let density = match map.settings.kind {
        Lakes | Archipelago => 0.3,
        Waterworld => 0.1,
        Drylands | Continents | Pangea => 0.0,
    };
    let earlier = map.capitals.len() + villages(map, Origin::Suburb).len();
    let plots = f64::from((map.tiles.width() / 3).pow(2)) - earlier as f64;
    let (wanted, found) =
        ((plots * density + 1e-9).floor() as usize, villages(map, Origin::PreTerrain).len());
    let blockers = find(map, |tile| is_settled(tile) && tile.origin != Some(Origin::PostTerrain));
    let legal = |pos| map.tiles.ring(pos) >= 1 && blockers.iter().all(|other| other.distance(pos) >= 3);
    found == wanted || (found < wanted && !map.tiles.positions().any(legal))
}

fn post_terrain(map: &Map) -> bool {
    let inside = |&pos: &Pos| map.tiles.ring(pos) >= map.settings.village_margin;
    let blocked = |pos| is_settled(&map.tiles[pos]) || around(map, pos, 2).any(is_settled);
    villages(map, Origin::PostTerrain).iter().all(inside)
        && find(map, is_land).into_iter().filter(inside).all(blocked)
}

fn pangea(map: &Map) -> bool {
    let middle = map.tiles.width() / 2;
    map.settings.kind != Pangea
        || mainlands(map).len() == 1
            && is_land(&map.tiles[Pos::new(middle, middle)])
            && find(map, is_land).into_iter().all(|pos| map.tiles.ring(pos) > 0)
}

fn continents(map: &Map) -> bool {
    if map.settings.kind != Continents {
        return true;
    }
    let lands = mainlands(map);
    let alone = |land: &[Pos]| {
        let own = BTreeSet::from_iter(land);
        land.iter()
            .flat_map(|pos| pos.within(1))
            .all(|pos| own.contains(&pos) || !map.tiles.get(pos).is_some_and(is_land))
    };
    let settled = |land: &[Pos]| land.iter().any(|&pos| is_settled(&map.tiles[pos]));
    let seated =
        lands.iter().filter(|land| map.capitals.iter().any(|capital| land.contains(capital))).count();
    lands.len() >= 2
        && lands.iter().all(|land| (30..=200).contains(&land.len()) && alone(land) && settled(land))
        && seated == lands.len().min(map.capitals.len())
}

fn tiny_islands(map: &Map) -> bool {
    let has_them = matches!(map.settings.kind, Continents | Pangea | Waterworld);
    let islands = villages(map, Origin::TinyIsland);
    islands.len() == if has_them { by_size(map, [0, 1, 2, 3, 4, 9]) } else { 0 }
        && islands.iter().all(|&pos| around(map, pos, 1).filter(|tile| !is_land(tile)).count() == 8)
}

fn lighthouses(map: &Map) -> bool {
    let last = map.tiles.width() - 1;
    find(map, |tile| tile.site == Some(Site::Lighthouse))
        == [(0, 0), (last, 0), (0, last), (last, last)].map(|(x, y)| Pos::new(x, y))
}

fn ruins(map: &Map) -> bool {
    let ruins = find(map, |tile| tile.site == Some(Site::Ruin));
    let sunken = ruins.iter().filter(|&&pos| !is_land(&map.tiles[pos])).count();
    ruins.len() == by_size(map, [4, 5, 7, 9, 11, 23])
        && apart(&ruins, 2)
        && ruins
            .iter()
            .all(|&pos| map.tiles[pos].terrain != Terrain::Shallow && !around(map, pos, 1).any(is_settled))
        && (map.settings.kind != Lakes || 3 * sunken <= ruins.len())
}

fn starfish(map: &Map) -> bool {
    let starfish = find(map, |tile| tile.resource == Some(Resource::Starfish));
    let disturbed =
        |pos| around(map, pos, 1).any(|tile| is_settled(tile) || tile.site == Some(Site::Lighthouse));
    starfish.len() == (water(map) as f64 / 25.0).round() as usize
        && apart(&starfish, 2)
        && !starfish.into_iter().any(disturbed)
}
