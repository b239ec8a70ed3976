use super::*;
use crate::grid::Pos;
use crate::mapgen::{MapSize, MapType, Mouth, River, Site, Tribe, Waters};

pub fn ground(side: i32, cm: impl Fn(f64, f64) -> Option<f64>) -> Result<RealGround, Unfit> {
    let share = |at: i32| (f64::from(at) + 0.5) / f64::from(side);
    let cm = |at: Pos| cm(share(at.x), share(at.y)).map_or(Elevation::BLANK, |cm| cm as i32);
    let elevation = Elevation::new("coast.tif".into(), 5000, Grid::from_fn(side, side, cm))?;
    Ok(RealGround::suggested(elevation.into()))
}

/// A coast that rises to the east by `rise_cm`, with a valley along y = 0.47, a hollow at (0.72, 0.78) and a bank along x = 0.6.
pub fn coast(rise_cm: f64) -> RealGround {
    let dip = |off: f64, width: f64| (1.0 - (off / width).powi(2)).max(0.0);
    let shape = |x: f64, y: f64| {
        let hollow = dip(x - 0.72, 0.12) * dip(y - 0.78, 0.12);
        x - 0.35 * x * dip(y - 0.47, 0.15) - hollow + 0.4 * dip(x - 0.6, 0.006)
    };
    ground(400, |x, y| Some(rise_cm * shape(x, y))).unwrap()
}

fn settings(size: MapSize, nations: usize) -> MapSettings {
    MapSettings::new(size, MapType::Pangea, 7, Tribe::ALL[..nations].to_vec())
}

#[test]
fn the_sea_a_lake_marsh_and_the_valleys_river_are_found_at_any_relief() {
    for (rise_cm, stretch) in [(30.0, 600..=1200), (250.0, 100..=100), (15_000.0, 1..=3)] {
        let RealMap { map, stretch_percent, .. } = coast(rise_cm).map(&settings(MapSize::Normal, 2)).unwrap();
        assert!(stretch.contains(&stretch_percent), "{rise_cm}: {stretch_percent}");
        let tile = |x, y| map.tiles[Pos::new(x, y)];
        assert_eq!([tile(0, 3).waters, tile(11, 12).waters], [Some(Waters::Sea), Some(Waters::Lake)]);
        let marsh = map.tiles.values().iter().filter(|it| it.altitude == 0).count();
        assert!(tile(15, 1).altitude >= 2 && (20..90).contains(&marsh), "{rise_cm}: {marsh} tiles of marsh");
        let has_valley =
            |river: &River| (6..=8).all(|x| (6..=8).any(|y| river.course.contains(&Pos::new(x, y))));
        assert!(
            map.rivers.iter().any(|it| has_valley(it) && it.mouth == Mouth::Sea),
            "{rise_cm}: {:?}",
            map.rivers
        );
        assert!(map.rivers.iter().all(|it| it.course.iter().skip(1).all(|&at| map.tiles.ring(at) > 0)));
    }
}

#[test]
fn a_river_follows_a_canal_that_the_file_leaves_blank_and_houses_make_none() {
    let is_blank = |x: f64, y: f64| (y - 0.72).abs() < 0.005 || (x - 0.8).abs().max((y - 0.2).abs()) < 0.015;
    let ground = ground(400, |x, y| (!is_blank(x, y)).then_some(200.0 * x + 30.0 * y)).unwrap();
    let map = ground.map(&settings(MapSize::Normal, 1)).unwrap().map;
    assert!(map.rivers[0].course.len() >= 10 && map.rivers[0].course.iter().all(|tile| tile.y == 11));
    assert_eq!(map.tiles[Pos::new(12, 3)].waters, None);
}

#[test]
fn settlements_and_resources_keep_the_map_rules_at_every_size() {
    for size in MapSize::ALL {
        let map = coast(250.0).map(&settings(size, 2)).unwrap().map;
        let sites = map.tiles.iter().filter(|(_, tile)| tile.site.is_some_and(Site::is_settlement));
        let towns = Vec::from_iter(sites.map(|it| it.0));
        assert!(map.capitals.len() == 2 && towns.len() > 2, "{size}");
        for &town in &towns {
            let tile = map.tiles[town];
            assert!(tile.altitude >= 2 && !tile.river && map.tiles.ring(town) >= 2);
            assert!(towns.iter().all(|&other| other == town || other.distance(town) > 2));
        }
        let has_resource = |at: &Pos| map.tiles[*at].resource.is_some_and(|it| it.name() != "starfish");
        let resources = Vec::from_iter(map.tiles.positions().filter(has_resource));
        assert!(
            resources.len() > 5 && resources.iter().all(|at| towns.iter().any(|it| it.distance(*at) <= 2))
        );
    }
}

#[test]
fn ground_that_makes_no_game_gets_its_reason() {
    let reason = |ground: Result<RealGround, Unfit>, nations| {
        let made = ground.map_err(MapError::from).and_then(|it| it.map(&settings(MapSize::Normal, nations)));
        made.map(drop).unwrap_err()
    };
    let with_sea = |sea_cm| {
        let coast = coast(250.0);
        Ok(RealGround { framing: Framing { sea_cm, ..coast.framing }, ..coast })
    };
    assert_eq!(reason(ground(50, |_, _| None), 1), Unfit::Blank.into());
    assert_eq!(reason(ground(50, |_, _| Some(5.0)), 1), Unfit::Flat.into());
    assert_eq!(reason(ground(50, |x, _| Some(2.0 * x)), 1), Unfit::Flat.into());
    assert_eq!(reason(ground(9, |x, _| Some(200.0 * x)), 1), Unfit::TooSmall { cells: 9, tiles: 16 }.into());
    assert_eq!(reason(with_sea(900), 1), Unfit::Drowned { land_percent: 0 }.into());
    assert_eq!(reason(with_sea(i32::MAX), 1), Unfit::Drowned { land_percent: 0 }.into());
    assert_eq!(reason(with_sea(-5000), 1), Unfit::NoLowLand.into());
    assert_eq!(reason(with_sea(i32::MIN), 1), Unfit::NoLowLand.into());
    assert!(matches!(reason(Ok(coast(250.0)), 16), MapError::Unfit(Unfit::Crowded { asked: 16, .. })));
}
