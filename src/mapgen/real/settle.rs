//! Capitals, villages, woods, resources and finds on real ground, by the generator's own rules and steps.

use super::Unfit;
use super::levels::Levels;
use crate::grid::Pos;
use crate::mapgen::dice::Step;
use crate::mapgen::draft::{CAPITAL_RING, Draft, SETTLEMENT_GAP};
use crate::mapgen::relief::{MOUND, SAND};
use crate::mapgen::starts::{Ground, HOME_RADIUS};
use crate::mapgen::terrain::{Cover, quotas};
use crate::mapgen::territory::{Territories, divide};
use crate::mapgen::tileset::TileSet;
use crate::mapgen::{Map, MapSettings, MapType, Origin, River, Soil, Terrain, bare_tiles, finds, resources};

/// From this level up, ground is bare and no one settles on it.
const BARE: i8 = 6;
/// The marsh or flats that a capital has to win within its own ground: the first of these that seats them all.
const WET_TILES: [usize; 3] = [9, 6, 4];
/// What it farms meanwhile.
const LEAST_DRY_TILES: usize = 2;
/// The ways of seating the capitals that are tried. The one whose closest pair is furthest apart is taken.
const SEATINGS: usize = 60;

pub fn populate(asked: &MapSettings, levels: &Levels, rivers: Vec<River>) -> Result<Map, Unfit> {
    let settings = MapSettings { kind: likest_type(levels), ..asked.clone() };
    let mut draft = Draft { land: levels.land, ..Draft::new(&settings, 0) };
    let at_levels = |range: std::ops::RangeInclusive<i8>| {
        TileSet::inset(levels.altitude.width(), 0).filter(|tile| range.contains(&levels.altitude[tile]))
    };
    let banks = draft.set(rivers.iter().flat_map(|river| river.course.iter().copied())) & draft.land;
    let (wet, sites) = (at_levels(-2..=0), at_levels(0..=BARE - 1) - banks);

    let floodable = Ground::new(&draft).with_river(banks).floodable();
    let candidates = at_levels(0..=SAND) & sites & floodable & draft.inset(CAPITAL_RING);
    let with_wet_tiles = |least: usize| {
        candidates.filter(|site| {
            let around = |tiles: TileSet| (tiles - draft.set([site])).near(site, HOME_RADIUS).len();
            around(wet - banks) >= least && around(sites - wet) >= LEAST_DRY_TILES
        })
    };
    let [ample, usual, least] = WET_TILES.map(with_wet_tiles);
    draft.capitals = seat(&draft, ample).or_else(|_| seat(&draft, usual)).or_else(|_| seat(&draft, least))?;
    // Villages take the dry ground first.
    let mut dice = draft.dice(Step::PostTerrain);
    for ground in [sites - wet, sites] {
        let legal = draft.vacant(settings.village_margin) & ground;
        let villages = dice.scatter(legal, SETTLEMENT_GAP, usize::MAX);
        draft.villages.extend(villages.into_iter().map(|site| (site, Origin::PostTerrain)));
    }

    let (ground, territories) = (Ground::new(&draft).with_river(banks), divide(&draft));
    let forests = woods(&draft, &territories, (sites - wet) & ground.free);
    let cover = Cover { mountains: at_levels(BARE..=i8::MAX), forests };
    let mut tiles = bare_tiles(&draft, &territories, &cover, &ground);
    resources::deal(&draft, &territories, &cover, &mut tiles);
    // Real ground cannot be drawn again, so it keeps as many as it has room for.
    _ = (finds::place_ruins(&draft, &mut tiles), finds::place_starfish(&draft, &mut tiles));
    let settled = draft.settlements();
    for (place, &level) in levels.altitude.iter() {
        let tile = &mut tiles[place];
        tile.altitude = if settled.contains(place) { level.max(MOUND) } else { level };
        tile.soil = match tile.altitude {
            0 => Soil::Peat,
            SAND.. if !tile.river => Soil::Sand,
            ..=-4 if levels.sea.contains(place) => Soil::Sand,
            _ => Soil::Clay,
        };
    }
    let capitals = draft.capitals;
    Ok(Map { settings, tiles, capitals, rivers })
}

fn likest_type(levels: &Levels) -> MapType {
    match 100 * (!levels.land).len() / levels.altitude.values().len() {
        ..=10 => MapType::Drylands,
        _ if levels.sea.is_empty() => MapType::Lakes,
        11..=70 => MapType::Continents,
        _ => MapType::Archipelago,
    }
}

fn seat(draft: &Draft, fair: TileSet) -> Result<Vec<Pos>, Unfit> {
    let (asked, mut dice) = (draft.settings.tribes.len(), draft.dice(Step::Capitals));
    let spread = |seats: &Vec<Pos>| {
        let pairs = (0..seats.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        (seats.len(), pairs.map(|(one, other)| seats[one].distance_squared(seats[other])).min())
    };
    let seatings = (0..SEATINGS).map(|_| dice.scatter(fair, SETTLEMENT_GAP, asked));
    match seatings.max_by_key(spread).unwrap_or_default() {
        seats if seats.is_empty() => Err(Unfit::NoLowLand),
        seats if seats.len() < asked => Err(Unfit::Crowded { room: seats.len(), asked }),
        seats => Ok(seats),
    }
}

/// Each tribe's share of forest, on its dry ground.
fn woods(draft: &Draft, territories: &Territories, dry: TileSet) -> TileSet {
    let dice = &mut draft.dice(Step::Terrain);
    let openness = dice.noise(draft.width, 3, 100);
    territories.iter().fold(draft.set([]), |woods, &(tribe, region)| {
        let share = tribe.profile(&draft.settings.tribes).terrain_share(Terrain::Forest);
        woods | (region & dry).lowest(quotas(dice, (region & dry).len(), [share])[0], |tile| openness[tile])
    })
}
