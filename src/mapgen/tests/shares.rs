//! Statistical tests: shares over many maps against the tables.

use std::collections::BTreeMap;

use super::survey::{around, count, find, is_land, is_settled, mainlands, villages};
use crate::grid::Pos;
use crate::mapgen::Resource::{Animal, Crop, Fish, Fruit, Metal, Spores, Whale};
use crate::mapgen::Terrain::{Field, Forest, Mountain, Ocean, Shallow};
use crate::mapgen::{
    Map, MapSettings, MapSize, MapType, Origin, Resource, Site, Terrain, Tribe, Waters, generate,
};

/// How far a measured share may lie from the table's, in percentage points.
const TOLERANCE: f64 = 1.5;

/// Mountain, forest, fruit, crop, animal, metal and fish.
fn modifiers(tribe: Tribe) -> [f64; 7] {
    match tribe {
        Tribe::XinXi => [1.5, 1.0, 1.0, 1.0, 1.0, 1.5, 1.0],
        Tribe::Imperius => [1.0, 1.0, 2.0, 1.0, 0.5, 1.0, 1.0],
        Tribe::Bardur => [1.0, 0.8, 1.0, 0.0, 1.0, 1.0, 1.0],
        Tribe::Oumaji => [0.5, 0.2, 1.0, 1.0, 0.2, 1.0, 1.0],
        Tribe::Kickoo => [0.5, 1.0, 1.0, 1.0, 1.0, 1.0, 1.5],
        Tribe::Hoodrick => [0.5, 1.5, 1.0, 1.0, 1.0, 1.0, 1.0],
        Tribe::Luxidoor | Tribe::Polaris => [1.0; 7],
        Tribe::Vengir => [1.0, 1.0, 0.1, 1.0, 0.1, 2.0, 0.1],
        Tribe::Zebasi => [0.5, 0.5, 0.5, 1.0, 1.0, 1.0, 1.0],
        Tribe::AiMo => [1.5, 1.0, 1.0, 0.1, 1.0, 1.0, 1.0],
        Tribe::Quetzali => [1.0, 1.0, 2.0, 0.1, 1.0, 1.0, 1.0],
        Tribe::Yadakk => [0.5, 0.5, 1.5, 1.0, 1.0, 1.0, 1.0],
        Tribe::Aquarion => [1.0, 0.5, 1.0, 1.0, 1.0, 1.0, 1.0],
        Tribe::Elyrion => [0.5, 1.0, 1.0, 1.5, 1.0, 1.0, 1.0],
        Tribe::Cymanti => [1.2, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0],
    }
}

fn maps(size: MapSize, kind: MapType, tribes: &[Tribe], count: u64) -> Vec<Map> {
    (0..count).map(|seed| generate(&MapSettings::new(size, kind, seed, tribes.to_vec())).unwrap()).collect()
}

/// A tribe's tiles by distance to a settlement (3 for any further), terrain and resource.
struct Tally(BTreeMap<(i32, Terrain, Option<Resource>), f64>);

impl Tally {
    fn of(maps: &[Map], tribe: Tribe) -> Self {
        let mut tally = BTreeMap::new();
        for map in maps {
            for pos in find(map, |tile| tile.tribe == tribe && matches!(tile.site, None | Some(Site::Ruin))) {
                let distance = (1..3).find(|&radius| around(map, pos, radius).any(is_settled)).unwrap_or(3);
                *tally.entry((distance, map.tiles[pos].terrain, map.tiles[pos].resource)).or_default() += 1.0;
            }
        }
        Self(tally)
    }

    /// Of the tiles of `terrains` at `distances`, the percentage that are `wanted`.
    fn percent(
        &self,
        distances: &[i32],
        terrains: &[Terrain],
        wanted: impl Fn(Terrain, Option<Resource>) -> bool,
    ) -> f64 {
        let among = self
            .0
            .iter()
            .filter(|((distance, terrain, _), _)| distances.contains(distance) && terrains.contains(terrain));
        let part: f64 = among
            .clone()
            .filter(|&(&(_, terrain, resource), _)| wanted(terrain, resource))
            .map(|(_, n)| n)
            .sum();
        100.0 * part / among.map(|(_, n)| n).sum::<f64>()
    }
}

fn assert_near(measured: f64, expected: f64, tolerance: f64, what: &str) {
    assert!((measured - expected).abs() <= tolerance, "{what}: {measured:.2}, not {expected:.2}");
}

/// Checks the tiles of `tribe` against the rates of `like`.
fn assert_shares(maps: &[Map], tribe: Tribe, like: Tribe) {
    let [mountain, forest, fruit, crop, animal, metal, fish] = modifiers(like);
    let tally = Tally::of(maps, tribe);
    let check = |measured, share: f64, what: String| {
        assert_near(
            measured,
            100.0 * share,
            TOLERANCE,
            &format!("{tribe} on {}, {what}", maps[0].settings.kind),
        );
    };
    let mountain = 0.14 * mountain;
    let forest = 0.38 * (1.0 - mountain) / 0.86 * forest;
    let land = [Field, Forest, Mountain];
    for (terrain, share) in land.into_iter().zip([1.0 - mountain - forest, forest, mountain]) {
        for distances in [&[1, 2, 3][..], &[1], &[2]] {
            check(
                tally.percent(distances, &land, |found, _| found == terrain),
                share,
                format!("{terrain} at {distances:?}"),
            );
        }
    }
    for (distance, [on_field, on_forest, on_mountain]) in [(1, [18.0, 19.0, 11.0]), (2, [6.0, 6.0, 3.0])] {
        let field_rate = f64::min(on_field / 48.0, 1.0 / (fruit + crop));
        let rates = [
            (Fruit, Field, field_rate * fruit),
            (if like == Tribe::Cymanti { Spores } else { Crop }, Field, field_rate * crop),
            (Animal, Forest, on_forest / 38.0 * animal),
            (Metal, Mountain, f64::min(on_mountain / 14.0 * metal, 1.0)),
        ];
        for (resource, terrain, rate) in rates {
            let share = rate * [1.0 - mountain - forest, forest, mountain][terrain as usize];
            check(
                tally.percent(&[distance], &land, |_, found| found == Some(resource)),
                share,
                format!("{resource} at {distance}"),
            );
        }
    }
    if maps[0].settings.kind != MapType::Drylands {
        check(
            tally.percent(&[1, 2], &[Shallow], |_, found| found == Some(Fish)),
            0.5 * fish,
            "fish".to_owned(),
        );
    }
}

#[test]
fn each_tribe_alone_has_its_shares_on_the_default_map() {
    for tribe in Tribe::ALL {
        assert_shares(&maps(MapSize::Normal, MapType::Continents, &[tribe], 150), tribe, tribe);
    }
}

#[test]
fn tribes_keep_their_shares_among_others_on_every_type() {
    for kind in MapType::ALL {
        for tribes in Tribe::ALL.chunks(4) {
            // Waterworld has so little land that it takes more maps to measure.
            let (size, count) =
                if kind == MapType::Waterworld { (MapSize::Massive, 1000) } else { (MapSize::Huge, 300) };
            let maps = maps(size, kind, tribes, count);
            for &tribe in tribes {
                assert_shares(&maps, tribe, if tribe == Tribe::Polaris { tribes[0] } else { tribe });
            }
        }
    }
}

#[test]
fn terrain_quotas_are_exact_on_each_map() {
    for map in maps(MapSize::Small, MapType::Lakes, &[Tribe::Luxidoor, Tribe::Polaris], 50) {
        for tribe in [Tribe::Luxidoor, Tribe::Polaris] {
            let land = count(&map, |tile| tile.tribe == tribe && is_land(tile) && !is_settled(tile)) as f64;
            for (terrain, share) in [(Mountain, 0.14), (Forest, 0.38)] {
                let found = count(&map, |tile| tile.tribe == tribe && tile.terrain == terrain);
                assert_near(found as f64, land * share, 1.0, terrain.name());
            }
        }
    }
}

#[test]
fn the_ocean_in_reach_has_some_fish_and_some_whales() {
    let tally =
        Tally::of(&maps(MapSize::Normal, MapType::Waterworld, &[Tribe::Luxidoor], 100), Tribe::Luxidoor);
    for (resource, percent) in [(Fish, 15.0), (Whale, 10.0)] {
        assert_near(
            tally.percent(&[1, 2], &[Ocean], |_, found| found == Some(resource)),
            percent,
            TOLERANCE,
            resource.name(),
        );
    }
}

#[test]
fn water_modifiers_change_no_coast() {
    let coasts = |tribe| {
        maps(MapSize::Large, MapType::Continents, &[tribe], 20)
            .iter()
            .map(|map| find(map, is_land))
            .collect::<Vec<_>>()
    };
    for tribe in [Tribe::Oumaji, Tribe::Kickoo, Tribe::Aquarion] {
        assert_eq!(coasts(tribe), coasts(Tribe::Luxidoor), "{tribe}");
    }
}

#[test]
fn larger_maps_have_more_suburbs_and_more_players_more_continents() {
    let suburbs = |size| {
        let maps = maps(size, MapType::Archipelago, &Tribe::ALL[..4], 50);
        maps.iter().map(|map| villages(map, Origin::Suburb).len()).sum::<usize>() as f64 / 200.0
    };
    let [tiny, normal, massive] = [MapSize::Tiny, MapSize::Normal, MapSize::Massive].map(suburbs);
    assert!(0.5 < tiny && tiny < normal && normal < massive && massive > 1.8, "{tiny} {normal} {massive}");
    let continents = |players| {
        maps(MapSize::Massive, MapType::Continents, &Tribe::ALL[..players], 20)
            .iter()
            .map(|map| mainlands(map).len())
            .sum::<usize>()
    };
    assert!(continents(2) < continents(8));
}

/// The widest spacing that any `players` of `sites` could have, by trying them all.
fn widest_spacing(sites: &[Pos], chosen: &[Pos], players: usize) -> f64 {
    if chosen.len() == players {
        let pairs = (0..players).flat_map(|a| (0..a).map(move |b| chosen[a].distance_squared(chosen[b])));
        return f64::from(pairs.min().unwrap()).sqrt();
    }
    let with =
        |index: usize| widest_spacing(&sites[index + 1..], &[chosen, &[sites[index]]].concat(), players);
    (0..sites.len()).map(with).fold(0.0, f64::max)
}

#[test]
fn capitals_on_pangea_are_coastal_and_far_apart() {
    let (mut coastal, mut spacing, mut possible) = (0, 0.0, 0.0);
    for map in maps(MapSize::Huge, MapType::Pangea, &Tribe::ALL[..4], 100) {
        let on_coast = |&&pos: &&Pos| around(&map, pos, 1).any(|tile| tile.waters == Some(Waters::Sea));
        coastal += map.capitals.iter().filter(on_coast).count();
        spacing += widest_spacing(&[], &map.capitals, 4);
        possible += widest_spacing(
            &find(&map, |tile| is_settled(tile) && tile.origin != Some(Origin::TinyIsland)),
            &[],
            4,
        );
    }
    assert!(coastal >= 360, "{coastal} of 400 on the coast");
    assert!(spacing >= 0.9 * possible, "{spacing} of {possible}");
}

/// The figures are those of 5,267 real solo Bardur maps, Tiny Drylands, that PolyVision published.
#[test]
fn at_margin_one_tiny_drylands_is_like_the_real_maps() {
    let settings = |seed| MapSettings {
        village_margin: 1,
        ..MapSettings::new(MapSize::Tiny, MapType::Drylands, seed, vec![Tribe::Bardur])
    };
    let maps: Vec<_> = (0..5000).map(|seed| generate(&settings(seed)).unwrap()).collect();
    let rings: Vec<_> = maps
        .iter()
        .flat_map(|map| villages(map, Origin::PostTerrain).into_iter().map(|pos| map.tiles.ring(pos)))
        .collect();
    let compare = |measured: f64, real, tolerance, what: &str| {
        println!("{what}: {measured:.2} (real maps: {real})");
        assert_near(measured, real, tolerance, what);
    };
    compare(1.0 + rings.len() as f64 / maps.len() as f64, 8.16, 0.15, "settlements");
    for (ring, real) in (1..).zip([65.0, 23.0, 8.0, 4.0]) {
        let percent =
            100.0 * rings.iter().filter(|&&found| found == ring).count() as f64 / rings.len() as f64;
        // Uniform draws put three points fewer on ring 1 than the real maps have.
        compare(percent, real, if ring == 1 { 4.0 } else { 2.5 }, &format!("villages on ring {ring}"));
    }
    let tally = Tally::of(&maps, Tribe::Bardur);
    for (terrain, real) in [(Mountain, 14.0), (Forest, 30.0)] {
        compare(
            tally.percent(&[1, 2, 3], &[Field, Forest, Mountain], |found, _| found == terrain),
            real,
            1.0,
            terrain.name(),
        );
    }
}

#[test]
fn a_lone_capital_is_as_likely_on_any_tile_inside_ring_two() {
    let mut seats = BTreeMap::new();
    for map in maps(MapSize::Tiny, MapType::Drylands, &[Tribe::Bardur], 4900) {
        *seats.entry(map.capitals[0]).or_insert(0) += 1;
    }
    assert!(seats.len() == 49 && seats.values().all(|count| (60..=140).contains(count)), "{seats:?}");
}
