//! Land and water, drawn differently for each map type.

use std::ops::RangeInclusive;

use super::dice::{Dice, Step};
use super::draft::{Draft, Misfit};
use super::growth::{COMPASS, Growth, TILE_COST, rough_ground};
use super::tileset::TileSet;
use super::{MapSize, MapType};
use crate::grid::{Dir, Pos};

const CONTINENT_TILES: RangeInclusive<usize> = 30..=200;

/// The land forced beside a capital in the sea: two tiles of marsh, two dry ones and room for a dune.
const HOME_TILES: usize = 5;

const PONDS_PER_CAPITAL: usize = 2;

/// Shapes the land around the settlements placed so far.
pub fn shape(draft: &mut Draft) -> Result<(), Misfit> {
    let dice = &mut draft.dice(Step::Land);
    draft.land = match draft.settings.kind {
        MapType::Drylands => drylands(draft, dice),
        MapType::Lakes => lakes(draft, dice),
        MapType::Continents => continents(draft, dice)?,
        MapType::Pangea => pangea(draft, dice),
        MapType::Archipelago => islands(draft, dice, 61..=68),
        MapType::Waterworld => islands(draft, dice, 90..=91),
    };
    check_wetness(draft)?;
    if draft.settings.kind == MapType::Drylands {
        dig_ponds(draft, dice);
    }
    Ok(())
}

/// Draws a number of water tiles that is within `percent` of the map.
fn draw_water(draft: &Draft, dice: &mut Dice, percent: RangeInclusive<usize>) -> usize {
    let fewest = (draft.area() * percent.start()).div_ceil(100);
    fewest + dice.below((draft.area() * percent.end() / 100).saturating_sub(fewest) + 1)
}

fn check_wetness(draft: &Draft) -> Result<(), Misfit> {
    let wetness = draft.settings.kind.wetness();
    let water = 100 * (!draft.land).len();
    let all_forced = matches!(draft.settings.kind, MapType::Waterworld | MapType::Archipelago)
        && draft.land.len() <= draft.capitals.len() * (1 + HOME_TILES) + draft.villages.len();
    let wet_enough = water >= wetness.start() * draft.area() || all_forced;
    if wet_enough && water <= wetness.end() * draft.area() { Ok(()) } else { Err(Misfit::Wetness) }
}

/// How many tiles lie between `pos` and the map's edge on one side.
pub fn depth_from(side: Dir, width: i32, pos: Pos) -> i32 {
    match side {
        Dir::North => pos.y,
        Dir::East => width - 1 - pos.x,
        Dir::South => width - 1 - pos.y,
        Dir::West => pos.x,
    }
}

/// Land everywhere but for a strip of sea, on the side nearest the first capital, and meres on larger maps.
fn drylands(draft: &Draft, dice: &mut Dice) -> TileSet {
    let width = draft.width;
    let water = draw_water(draft, dice, 5..=9);
    let side = Dir::ALL.into_iter().min_by_key(|&side| depth_from(side, width, draft.capitals[0]));
    let side = side.unwrap_or(Dir::North);
    let open = !draft.capital_tiles().grown(1);
    let bays = dice.noise(width, 5, TILE_COST * width / 12);
    let meres = if width >= MapSize::Normal.width() { water / 4 } else { 0 };
    let sea = open.lowest(water - meres, |pos| depth_from(side, width, pos) * TILE_COST + bays[pos]);
    let sea = sea.joined_to(draft.rim());
    !(sea | hollow_lakes(draft, dice, (open & draft.inset(1)) - sea.grown(1), meres, 1 + meres / 8))
}

/// Grows `count` lakes of `tiles` in all, inside `allowed`; more of them if those get stuck.
fn hollow_lakes(draft: &Draft, dice: &mut Dice, allowed: TileSet, tiles: usize, count: usize) -> TileSet {
    let mut lakes = Growth::new(allowed, rough_ground(dice, draft.width, 4, 1 + draft.width / 24));
    let mut wanted = count;
    while lakes.taken.len() < tiles && !lakes.room().is_empty() {
        for _ in 0..wanted {
            let roomy = (lakes.room() - (!lakes.room()).with_sides()).or_else(lakes.room());
            let pace = 1 + dice.below(3);
            lakes.plant_apart(dice, roomy, pace);
        }
        lakes.grow(tiles, usize::MAX);
        wanted = 1;
    }
    lakes.taken
}

/// Lakes that keep off the map's edge, so that land bridges run round and between them all.
fn lakes(draft: &Draft, dice: &mut Dice) -> TileSet {
    let water = draw_water(draft, dice, MapType::Lakes.wetness());
    let allowed = draft.inset(1) - draft.settlements();
    !hollow_lakes(draft, dice, allowed, water, 2 + draft.area() / 100)
}

/// Separate landmasses, more of them for more players and more land, with a lake inland.
fn continents(draft: &Draft, dice: &mut Dice) -> Result<TileSet, Misfit> {
    let (width, players) = (draft.width, draft.settings.tribes.len());
    let crowded = players * 30 > draft.area() || draft.settings.size == MapSize::Tiny;
    let water = draw_water(draft, dice, if crowded { 40..=46 } else { 45..=57 });
    let land = draft.area() - water - draft.tiny_islands().len();
    let count = players.min(land / 48).max(land.div_ceil(140)).max(2);

    // The land may run off one side of the map, where its rivers come in, but shuns the other three.
    let hinterland = Dir::ALL[dice.below(Dir::ALL.len())];
    let mut ground = rough_ground(dice, width, 3 + width / 12, 1 + width / 8);
    for pos in (!draft.inset(2)).iter() {
        let seaward = Dir::ALL.into_iter().filter(|&side| side != hinterland);
        let depth = seaward.map(|side| depth_from(side, width, pos)).min().unwrap_or(0);
        ground[pos] += [4 * TILE_COST, TILE_COST, 0][depth.min(2) as usize];
    }
    let mut growth = Growth::new(!draft.tiny_islands().grown(1), ground);
    let cradle = draft.inset(width / 5) - draft.tiny_islands().grown(2);
    for _ in 0..count {
        let pace = if land / count < 45 { 4 } else { 3 + dice.below(3) };
        growth.plant_apart(dice, cradle, pace);
    }
    let lake_tiles = lake_tiles(draft, dice);
    growth.grow(land + lake_tiles, *CONTINENT_TILES.end());
    let lakes = inland_lakes(draft, dice, growth.taken, lake_tiles);

    let mainland = growth.taken - lakes;
    let least_lake = if draft.settings.size == MapSize::Tiny { 1 } else { 3 };
    let fits = mainland.pieces().all(|land| CONTINENT_TILES.contains(&land.len()))
        && lakes.pieces().any(|lake| lake.len() >= least_lake);
    if fits { Ok(mainland | draft.tiny_islands()) } else { Err(Misfit::Landmasses) }
}

/// How many tiles of a continent or of Pangea are lake.
fn lake_tiles(draft: &Draft, dice: &mut Dice) -> usize {
    draft.area() / 55 + dice.below(draft.area() / 80 + 1)
}

/// Lakes with land on all eight sides. The middle of the map stays land.
fn inland_lakes(draft: &Draft, dice: &mut Dice, land: TileSet, tiles: usize) -> TileSet {
    let middle = draft.inset((draft.width - 1) / 2);
    let inland = (land & draft.inset(1)) - (!land).grown(1) - middle;
    hollow_lakes(draft, dice, inland, tiles, 1 + tiles / 9)
}

/// One landmass, grown from the middle, with the sea all round it.
fn pangea(draft: &Draft, dice: &mut Dice) -> TileSet {
    let width = draft.width;
    let crowded = draft.settings.tribes.len() * 30 > draft.area() && draft.settings.size != MapSize::Tiny;
    let water = draw_water(draft, dice, if crowded { 42..=50 } else { 48..=57 });
    let land = draft.area() - water - draft.tiny_islands().len();
    let mut ground = rough_ground(dice, width, 2 + width / 8, 1 + width / 7);
    (!draft.inset(2)).iter().for_each(|pos| ground[pos] += TILE_COST);
    let mut growth = Growth::new(draft.inset(1) - draft.tiny_islands().grown(1), ground);
    growth.plant(Pos::new(width / 2, width / 2), [], 1);
    let lake_tiles = lake_tiles(draft, dice);
    growth.grow(land + lake_tiles, usize::MAX);
    (growth.taken - inland_lakes(draft, dice, growth.taken, lake_tiles)) | draft.tiny_islands()
}

/// An island under each settlement, largest under the capitals, and a few more where there is room.
fn islands(draft: &Draft, dice: &mut Dice, wetness: RangeInclusive<usize>) -> TileSet {
    let tiny = draft.tiny_islands();
    let land = (draft.area() - draw_water(draft, dice, wetness)).saturating_sub(tiny.len());
    let mut ground = rough_ground(dice, draft.width, 3, 2);
    draft.rim().iter().for_each(|pos| ground[pos] += 2 * TILE_COST);
    let mut growth = Growth::new(!tiny.grown(1), ground);
    for &capital in &draft.capitals {
        let arc = COMPASS.iter().cycle().skip(dice.below(COMPASS.len())).take(HOME_TILES);
        growth.plant(capital, arc.map(|(dx, dy)| Pos::new(capital.x + dx, capital.y + dy)), 5);
    }
    for village in (draft.village_tiles() - tiny).iter() {
        growth.plant(village, [], 1 + dice.below(3));
    }
    for _ in 0..land.saturating_sub(growth.taken.len()) / 24 {
        growth.plant_apart(dice, draft.vacant(2), 2);
    }
    growth.grow(land, usize::MAX);
    growth.taken | tiny
}

/// Turns two tiles beside each Kickoo and Aquarion capital into water.
fn dig_ponds(draft: &mut Draft, dice: &mut Dice) {
    for (&capital, tribe) in draft.capitals.iter().zip(&draft.settings.tribes) {
        if tribe.digs_ponds() {
            let pair = COMPASS.iter().cycle().skip(dice.below(COMPASS.len())).take(PONDS_PER_CAPITAL);
            draft.ponds |= draft.set(pair.map(|(dx, dy)| Pos::new(capital.x + dx, capital.y + dy)));
        }
    }
    draft.land -= draft.ponds;
}
