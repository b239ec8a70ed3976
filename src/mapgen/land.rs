//! Land and water, drawn differently for each map type.

use std::ops::RangeInclusive;

use super::dice::{Dice, Step};
use super::draft::{Draft, Misfit};
use super::growth::{COMPASS, Growth, TILE_COST, length, rough_ground};
use super::tileset::TileSet;
use super::{MapSize, MapType};
use crate::grid::{Dir, Grid, Pos};

const CONTINENT_TILES: RangeInclusive<usize> = 30..=200;

/// The land forced beside a capital in the sea: two tiles of marsh, two dry ones and room for a dune.
const HOME_TILES: usize = 5;

/// A map with fewer tiles than this for each capital is crowded.
const TILES_PER_CAPITAL: usize = 30;

const PONDS_PER_CAPITAL: usize = 2;

/// The tiles of sea that Drylands keeps, however many ponds use up its water.
const LEAST_SEA: usize = 4;

/// Shapes the land around the settlements placed so far.
pub fn shape(draft: &mut Draft) -> Result<(), Misfit> {
    let dice = &mut draft.dice(Step::Land);
    draft.land = match draft.settings.kind {
        MapType::Drylands => drylands(draft, dice),
        MapType::Lakes => lakes(draft, dice),
        MapType::Continents => continents(draft, dice)?,
        MapType::Pangea => pangea(draft, dice),
        MapType::Archipelago => islands(draft, dice, 64..=72),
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

/// Whether the capitals need all the land that the map type allows.
fn is_crowded(draft: &Draft) -> bool {
    draft.settings.tribes.len() * TILES_PER_CAPITAL > draft.area()
}

/// A random run of `tiles` neighbours round `centre`.
fn arc(dice: &mut Dice, centre: Pos, tiles: usize) -> impl Iterator<Item = Pos> + use<> {
    let offsets = COMPASS.into_iter().cycle().skip(dice.below(COMPASS.len())).take(tiles);
    offsets.map(move |(dx, dy)| Pos::new(centre.x + dx, centre.y + dy))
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
    let ponds = PONDS_PER_CAPITAL * draft.settings.tribes.iter().filter(|tribe| tribe.digs_ponds()).count();
    let water = draw_water(draft, dice, 5..=9).saturating_sub(ponds).max(LEAST_SEA);
    let side = Dir::ALL.into_iter().min_by_key(|&side| depth_from(side, width, draft.capitals[0]));
    let side = side.unwrap_or(Dir::North);
    let open = !draft.capital_tiles().grown(1);
    // On Tiny the sea keeps to the outermost ring, where it takes no village's place.
    let bays = dice.noise(width, 5, TILE_COST * (width - 7) / 8);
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
    let mut allowed = draft.inset(1) - draft.settlements();
    if !is_crowded(draft) {
        // A capital on a mere spit would have no room for a river beside it.
        draft.capitals.iter().for_each(|&capital| allowed -= draft.set(arc(dice, capital, HOME_TILES)));
    }
    !hollow_lakes(draft, dice, allowed, water, 2 + draft.area() / 100)
}

/// Separate landmasses, more of them for more players and more land, with a lake inland.
fn continents(draft: &Draft, dice: &mut Dice) -> Result<TileSet, Misfit> {
    let (width, players) = (draft.width, draft.settings.tribes.len());
    let crowded = is_crowded(draft) || draft.settings.size == MapSize::Tiny;
    let water = draw_water(draft, dice, if crowded { 40..=46 } else { 47..=58 });
    let land = draft.area() - water - draft.tiny_islands().len();
    let count = players.min(land / (14 + 2 * width as usize)).max(land.div_ceil(140)).max(2);
    let seeds = dice.far_apart(draft.inset(width / 5) - draft.tiny_islands().grown(2), count);
    let mut growth = Growth::new(!draft.tiny_islands().grown(1), sea_floor(draft, dice, &seeds));
    for seed in seeds {
        growth.plant(seed, [], if land / count < 45 { 4 } else { 3 + dice.below(3) });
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

/// The ground on which continents grow. It resists midway between the `seeds`, which opens sea arms there,
/// and along three sides of the map; on the fourth the land may run off the map, and rivers come in.
fn sea_floor(draft: &Draft, dice: &mut Dice, seeds: &[Pos]) -> Grid<i32> {
    let width = draft.width;
    let hinterland = Dir::ALL[dice.below(Dir::ALL.len())];
    let mut rough = rough_ground(dice, width, 3 + width / 12, 1 + width / 8);
    shun_tiny_islands(draft, &mut rough);
    let drift = [(); 2].map(|()| dice.noise(width, 4 + width / 15, 2 + width / 12));
    Grid::from_fn(width, width, |pos| {
        let seaward = Dir::ALL.into_iter().filter(|&side| side != hinterland);
        let depth = seaward.map(|side| depth_from(side, width, pos)).fold(2, i32::min);
        let drifted = Pos::new(pos.x + drift[0][pos], pos.y + drift[1][pos]);
        let distances = seeds.iter().map(|seed| seed.distance_squared(drifted));
        let [nearest, second] =
            distances.fold([i32::from(i16::MAX); 2], |[a, b], new| [a.min(new), b.min(a.max(new))]);
        let strait = (3 * TILE_COST - (length(second) - length(nearest))).max(0);
        rough[pos] + [3 * TILE_COST, TILE_COST / 2, 0][depth as usize] + strait * width / 12
    })
}

/// Makes the land give the tiny islands a wide berth, where it would otherwise wrap round them.
fn shun_tiny_islands(draft: &Draft, ground: &mut Grid<i32>) {
    let moat = draft.tiny_islands().grown(1).with_sides();
    for berth in [moat, moat.with_sides()] {
        berth.iter().for_each(|pos| ground[pos] += TILE_COST);
    }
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
    let crowded = is_crowded(draft) && draft.settings.size != MapSize::Tiny;
    let water = draw_water(draft, dice, if crowded { 42..=50 } else { 51..=59 });
    let land = draft.area() - water - draft.tiny_islands().len();
    let mut ground = rough_ground(dice, width, 3 + width / 10, 1 + width / 6);
    (!draft.inset(2)).iter().for_each(|pos| ground[pos] += TILE_COST * 3 / 2);
    shun_tiny_islands(draft, &mut ground);
    let mut growth = Growth::new(draft.inset(1) - draft.tiny_islands().grown(1), ground);
    growth.plant(Pos::new(width / 2, width / 2), [], 1);
    let lake_tiles = lake_tiles(draft, dice);
    growth.grow(land + lake_tiles, usize::MAX);
    (growth.taken - inland_lakes(draft, dice, growth.taken, lake_tiles)) | draft.tiny_islands()
}

/// An island under each settlement, largest under the capitals, and a few more where there is room.
fn islands(draft: &Draft, dice: &mut Dice, wetness: RangeInclusive<usize>) -> TileSet {
    const CAPITAL_PACE: usize = 8;
    const VILLAGE_PACES: [usize; 6] = [1, 1, 1, 2, 3, 6];
    const SPARE_LAND_PER_ISLAND: usize = 48;
    let tiny = draft.tiny_islands();
    let land = (draft.area() - draw_water(draft, dice, wetness)).saturating_sub(tiny.len());
    let mut ground = rough_ground(dice, draft.width, 3, 2);
    draft.rim().iter().for_each(|pos| ground[pos] += 2 * TILE_COST);
    let mut growth = Growth::new(!tiny.grown(1), ground);
    for &capital in &draft.capitals {
        growth.plant(capital, arc(dice, capital, HOME_TILES), CAPITAL_PACE);
    }
    for village in (draft.village_tiles() - tiny).iter() {
        growth.plant(village, [], VILLAGE_PACES[dice.below(VILLAGE_PACES.len())]);
    }
    for _ in 0..land.saturating_sub(growth.taken.len()) / SPARE_LAND_PER_ISLAND {
        growth.plant_apart(dice, draft.vacant(2), 2);
    }
    growth.grow(land, usize::MAX);
    growth.taken | tiny
}

/// Turns two tiles beside each Kickoo and Aquarion capital into water.
fn dig_ponds(draft: &mut Draft, dice: &mut Dice) {
    for (&capital, tribe) in draft.capitals.iter().zip(&draft.settings.tribes) {
        if tribe.digs_ponds() {
            draft.ponds |= draft.set(arc(dice, capital, PONDS_PER_CAPITAL));
        }
    }
    draft.land -= draft.ponds;
}
