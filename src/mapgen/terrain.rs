//! Mountain, forest and field, dealt in exact quotas for each tribe and evenly over the bands.
//!
//! The quotas say how many. The lie of the land says where: high ground forms dunes along the coast and
//! ridges inland, and trees stand in woods.

use super::Terrain;
use super::dice::{Dice, Step};
use super::draft::{Draft, Misfit};
use super::starts::{Ground, Starts};
use super::territory::Territories;
use super::tileset::TileSet;
use super::tribes::{Share, WHOLE};
use crate::grid::{Grid, Pos};

/// The land that is not field.
pub struct Cover {
    pub mountains: TileSet,
    pub forests: TileSet,
}

/// The broad rise and fall of the land, in no unit: low along the rivers and round the lakes.
pub fn lie_of_the_land(draft: &Draft, ground: &Ground) -> Grid<i32> {
    const BASIN_WIDTH: i32 = 4;
    let mut lie = draft.dice(Step::Lie).noise(draft.width, 4 + draft.width / 15, 100);
    let lakes = !(draft.land | ground.sea);
    let steps = (ground.rivers | lakes).steps(BASIN_WIDTH);
    lie.values_mut().iter_mut().zip(steps.values()).for_each(|(lie, steps)| *lie += 22 * steps);
    lie
}

/// Splits `tiles` by `shares`. One draw rounds all the counts, so each is less than 1 from exact and
/// exact on average, and together they never pass `tiles`.
pub fn quotas(dice: &mut Dice, tiles: usize, shares: impl IntoIterator<Item = Share>) -> Vec<usize> {
    let mut running = dice.below(WHOLE as usize) as Share;
    let counts = shares.into_iter().map(|share| {
        let before = running / WHOLE;
        running += share * tiles as Share;
        (running / WHOLE - before) as usize
    });
    counts.collect()
}

pub fn deal(
    draft: &Draft,
    territories: &Territories,
    ground: &Ground,
    starts: &Starts,
    lie: &Grid<i32>,
) -> Result<Cover, Misfit> {
    let dice = &mut draft.dice(Step::Terrain);
    let height = ridges(draft, dice, ground, lie);
    let woods = dice.noise(draft.width, 3, 100);
    let bands = draft.bands().map(|(_, tiles)| tiles & draft.land);
    let may_rise = ground.free - starts.tiles();
    let mut cover = Cover { mountains: draft.set([]), forests: draft.set([]) };
    for &(tribe, region) in territories {
        let profile = tribe.profile(&draft.settings.tribes);
        let bands = bands.map(|band| band & region);
        let shares = [Terrain::Mountain, Terrain::Forest].map(|terrain| profile.terrain_share(terrain));
        let counts = quotas(dice, bands.iter().map(TileSet::len).sum(), shares);
        let mountains = spread(dice, counts[0], bands, may_rise, |pos| -height[pos])?;
        let bands = bands.map(|band| band - mountains);
        let openness = |pos| woods[pos] - lie[pos] / 3 + if ground.rivers.contains(pos) { 60 } else { 0 };
        cover.forests |= spread(dice, counts[1], bands, draft.land, openness)?;
        cover.mountains |= mountains;
    }
    Ok(cover)
}

/// How well each tile suits high ground: dunes on stretches of the coast, winding ridges where the land is high.
fn ridges(draft: &Draft, dice: &mut Dice, ground: &Ground, lie: &Grid<i32>) -> Grid<i32> {
    let mut height = dice.noise(draft.width, 6, 300);
    height.values_mut().iter_mut().zip(lie.values()).for_each(|(height, lie)| *height = lie - height.abs());
    let stretches = dice.noise(draft.width, 5, 160);
    let open_sea = ground.sea - draft.shallows();
    for pos in (open_sea.grown(2) & ground.sea.grown(1) & draft.land).iter() {
        height[pos] = height[pos].max(50 + stretches[pos]);
    }
    for kept_low in [ground.rivers.with_sides(), draft.capital_tiles().grown(1)] {
        kept_low.iter().for_each(|pos| height[pos] -= 150);
    }
    height
}

/// Takes `count` of the `allowed` tiles, those of lowest `rank`, from each band in proportion to its size.
fn spread(
    dice: &mut Dice,
    count: usize,
    bands: [TileSet; 3],
    allowed: TileSet,
    rank: impl Fn(Pos) -> i32,
) -> Result<TileSet, Misfit> {
    let all = bands[0] | bands[1] | bands[2];
    let total = all.len().max(1);
    let mut running = dice.below(total);
    let mut rest = all & allowed;
    for band in bands {
        running = running % total + count * band.len();
        rest -= (band & allowed).lowest(running / total, &rank);
    }
    // What a band had no room for goes to the others.
    let taken = (all & allowed) - rest;
    let taken = taken | rest.lowest(count - taken.len(), &rank);
    if taken.len() == count { Ok(taken) } else { Err(Misfit::Terrain) }
}

impl Cover {
    /// The tiles of every terrain.
    pub fn terrains(&self, draft: &Draft) -> [(Terrain, TileSet); 5] {
        [
            (Terrain::Field, draft.land - self.mountains - self.forests),
            (Terrain::Forest, self.forests),
            (Terrain::Mountain, self.mountains),
            (Terrain::Shallow, draft.shallows()),
            (Terrain::Ocean, !draft.land.with_sides()),
        ]
    }
}
