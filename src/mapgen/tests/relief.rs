//! The hard rules of altitude, waters, rivers and fair starts, and what the relief is like on average.

use super::survey::{Rule, around, beside, count, find, is_land, regions};
use crate::grid::Pos;
use crate::mapgen::{
    Map, MapSettings, MapSize, MapType, Mouth, Resource, River, Site, Soil, Terrain, Tile, Tribe, Waters,
    generate,
};

pub const RULES: [Rule; 9] = [
    ("altitudes", altitudes),
    ("sea and lakes", waters),
    ("a lake on continents", lake_on_continents),
    ("river tiles", river_tiles),
    ("rivers run downhill to a mouth", |map| map.rivers.iter().all(|river| runs_downhill(map, river))),
    ("rivers touch nothing", rivers_touch_nothing),
    ("capitals can be flooded", |map| map.capitals.iter().all(|&capital| can_be_flooded(map, capital))),
    ("capitals can farm", |map| map.capitals.iter().all(|&capital| can_farm(map, capital))),
    ("capitals can reclaim", |map| map.capitals.iter().all(|&capital| can_reclaim(map, capital))),
];

fn altitudes(map: &Map) -> bool {
    map.tiles.values().iter().all(|tile| {
        let levels = match (tile.site, tile.terrain) {
            (Some(Site::Capital), _) => 2..=2,
            (Some(Site::Village), _) => 2..=4,
            (_, Terrain::Field | Terrain::Forest) if tile.river => 1..=2,
            (_, Terrain::Field | Terrain::Forest) => 0..=4,
            (_, Terrain::Mountain) => 7..=10,
            (_, Terrain::Shallow) => -2..=-1,
            (_, Terrain::Ocean) if tile.waters == Some(Waters::Lake) => -5..=-4,
            (_, Terrain::Ocean) => -10..=-4,
        };
        let soil = match tile.altitude {
            0 => tile.soil == Soil::Peat,
            1 | 2 => tile.soil == Soil::Clay,
            4.. => tile.soil == Soil::Sand,
            _ => tile.soil != Soil::Peat,
        };
        levels.contains(&tile.altitude) && soil
    })
}

fn waters(map: &Map) -> bool {
    let named = |body: Vec<Pos>| {
        let waters =
            if body.iter().any(|&pos| map.tiles.ring(pos) == 0) { Waters::Sea } else { Waters::Lake };
        body.iter().all(|&pos| map.tiles[pos].waters == Some(waters))
    };
    regions(map, |tile| !is_land(tile)).into_iter().all(named)
        && count(map, |tile| is_land(tile) && tile.waters.is_some()) == 0
}

fn lake_on_continents(map: &Map) -> bool {
    let least = if map.settings.size == MapSize::Tiny { 1 } else { 3 };
    map.settings.kind != MapType::Continents
        || regions(map, |tile| tile.waters == Some(Waters::Lake)).iter().any(|lake| lake.len() >= least)
}

fn banks(map: &Map, river: &River) -> Vec<Pos> {
    river.course.iter().copied().filter(|&pos| is_land(&map.tiles[pos])).collect()
}

fn river_tiles(map: &Map) -> bool {
    let mut listed: Vec<_> = map.rivers.iter().flat_map(|river| banks(map, river)).collect();
    listed.sort_by_key(|pos| (pos.y, pos.x));
    let open_land = |&pos: &Pos| map.tiles[pos].site.is_none() && map.tiles[pos].terrain != Terrain::Mountain;
    listed == find(map, |tile| tile.river)
        && listed.iter().all(open_land)
        && (map.settings.kind == MapType::Waterworld || !listed.is_empty())
}

fn runs_downhill(map: &Map, river: &River) -> bool {
    let (&last, upstream) = river.course.split_last().unwrap();
    let is_sea = |&pos: &Pos| map.tiles[pos].waters == Some(Waters::Sea);
    let ends_well = match river.mouth {
        Mouth::Sea => is_sea(&last),
        Mouth::Drain => is_land(&map.tiles[last]) && map.tiles.ring(last) == 0,
    };
    let banks = banks(map, river);
    let spills =
        |&pos: &Pos| beside(map, pos).any(|tile| !tile.river && tile.altitude < map.tiles[pos].altitude);
    ends_well
        && is_land(&map.tiles[river.course[0]])
        && !upstream.iter().any(is_sea)
        && river.course.windows(2).all(|pair| pair[0].distance_squared(pair[1]) == 1)
        && banks.is_sorted_by_key(|&pos| -map.tiles[pos].altitude)
        && banks.iter().any(spills)
}

fn rivers_touch_nothing(map: &Map) -> bool {
    let courses = map.rivers.iter().enumerate();
    let tiles: Vec<_> =
        courses.flat_map(|(river, it)| it.course.iter().map(move |&pos| (river, pos))).collect();
    let at_sea = |pos: Pos| map.tiles[pos].waters == Some(Waters::Sea);
    (0..tiles.len()).all(|a| {
        (0..a).all(|b| {
            let ((river, here), (other, there)) = (tiles[a], tiles[b]);
            let least = if at_sea(here) || at_sea(there) { 1 } else { 2 };
            (river == other && a == b + 1) || here.distance_squared(there) >= least
        })
    })
}

/// Whether the sea or a river is at most four steps away, over ground of level 1 or lower.
fn can_be_flooded(map: &Map, capital: Pos) -> bool {
    let mut front = vec![capital];
    (0..4).any(|_| {
        front = front.iter().flat_map(|&pos| map.tiles.neighbours(pos)).map(|(_, next)| next).collect();
        let reached =
            front.iter().any(|&pos| map.tiles[pos].river || map.tiles[pos].waters == Some(Waters::Sea));
        front.retain(|&pos| map.tiles[pos].altitude <= 1);
        reached
    })
}

fn can_farm(map: &Map, capital: Pos) -> bool {
    use Resource::{Animal, Crop, Fish, Fruit, Spores};
    around(map, capital, 2).any(|tile| matches!(tile.resource, Some(Fruit | Crop | Spores | Animal | Fish)))
        && around(map, capital, 2).filter(|tile| tile.altitude == 1 && !tile.river).count() >= 2
}

fn can_reclaim(map: &Map, capital: Pos) -> bool {
    let low = |tile: &Tile| matches!(tile.altitude, -1 | 0) && !tile.river;
    let in_block = |pos: Pos| pos.distance(capital) <= 2 && low(&map.tiles[pos]);
    let block = |Pos { x, y }| [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|(x, y)| Pos::new(x, y));
    around(map, capital, 2).filter(|tile| low(tile)).count() >= 6
        && capital.within(2).any(|pos| block(pos).into_iter().all(in_block))
}

fn sample(size: MapSize, kind: MapType) -> Vec<Map> {
    (0..60)
        .map(|seed| generate(&MapSettings::new(size, kind, seed, Tribe::ALL[..4].to_vec())).unwrap())
        .collect()
}

fn total(maps: &[Map], measure: impl Fn(&Map) -> usize) -> f64 {
    maps.iter().map(measure).sum::<usize>() as f64
}

#[test]
fn a_third_of_the_low_land_is_marsh_in_broad_basins() {
    for kind in [MapType::Drylands, MapType::Lakes, MapType::Continents, MapType::Pangea] {
        let maps = sample(MapSize::Normal, kind);
        let lowland =
            total(&maps, |map| count(map, |tile| matches!(tile.terrain, Terrain::Field | Terrain::Forest)));
        let marsh = total(&maps, |map| count(map, |tile| tile.altitude == 0));
        let basins = |map: &Map| regions(map, |tile| tile.altitude == 0).into_iter().map(|basin| basin.len());
        let in_basins = total(&maps, |map| basins(map).filter(|&tiles| tiles >= 4).sum());
        assert!((0.30..0.37).contains(&(marsh / lowland)), "{kind}: {}", marsh / lowland);
        assert!(in_basins / marsh > 0.8, "{kind}: {}", in_basins / marsh);
    }
}

#[test]
fn rivers_are_long_and_wind_and_big_maps_have_several() {
    for kind in [MapType::Drylands, MapType::Lakes, MapType::Continents, MapType::Pangea] {
        let maps = sample(MapSize::Normal, kind);
        let rivers: Vec<_> =
            maps.iter().flat_map(|map| map.rivers.iter().map(|river| banks(map, river))).collect();
        let long = rivers.iter().filter(|banks| banks.len() >= 5).count();
        let turns =
            rivers.iter().flat_map(|banks| banks.windows(3)).filter(|three| three[0].distance(three[2]) == 1);
        assert!(long * 100 >= rivers.len() * 95, "{kind}: {long} of {}", rivers.len());
        assert!(turns.count() * 4 >= rivers.iter().map(Vec::len).sum(), "{kind}");
        assert!(sample(MapSize::Massive, kind).iter().all(|map| map.rivers.len() >= 2), "{kind}");
    }
}
