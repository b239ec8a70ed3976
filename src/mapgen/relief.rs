//! Altitude and soil, in half-metre levels. Nothing here changes the layout.

use super::dice::Step;
use super::draft::Draft;
use super::starts::{Ground, Starts};
use super::terrain::Cover;
use super::tileset::TileSet;
use super::{River, Soil, Tile};
use crate::grid::Grid;

const MARSH: i8 = 0;
const DRY: i8 = 1;
pub(super) const MOUND: i8 = 2;
pub(super) const SAND: i8 = 3;
const DUNE: i8 = 7;
const FLATS: i8 = -1;
const GULLY: i8 = -2;
const DEEP: i32 = -4;
const DEEPEST_LAKE: i32 = -5;
const DEEPEST_SEA: i32 = -10;

/// The percentage of field and forest that is marsh.
const MARSH_PERCENT: usize = 34;

/// What the earlier steps settled, which the relief must fit.
pub struct Relief<'a> {
    pub draft: &'a Draft<'a>,
    pub ground: &'a Ground,
    pub starts: &'a Starts,
    pub cover: &'a Cover,
    pub rivers: &'a [River],
    pub lie: &'a Grid<i32>,
}

fn lay(tiles: &mut Grid<Tile>, area: TileSet, altitude: i8, soil: Soil) {
    area.iter().for_each(|pos| (tiles[pos].altitude, tiles[pos].soil) = (altitude, soil));
}

impl Relief<'_> {
    pub fn apply(&self, tiles: &mut Grid<Tile>) {
        self.lay_beds(tiles);
        self.lay_lowland(tiles);
        self.lay_high_ground(tiles);
        self.lay_levees(tiles);
        self.lay_mounds(tiles);
    }

    /// Flats with gullies through them, and beds that fall away from the shore.
    fn lay_beds(&self, tiles: &mut Grid<Tile>) {
        let Self { draft, ground, .. } = self;
        let swell = draft.dice(Step::Relief).noise(draft.width, 4, 100);
        let shallows = draft.shallows();
        let courses = draft.set(self.rivers.iter().flat_map(|river| river.course.iter().copied()));
        let gullies = shallows.filter(|pos| swell[pos] > 45) | (shallows & courses);
        lay(tiles, shallows, FLATS, Soil::Clay);
        lay(tiles, gullies - self.starts.wet, GULLY, Soil::Clay);
        let offshore = draft.land.steps(8);
        for pos in (!draft.land - shallows).iter() {
            let (floor, soil) =
                if ground.sea.contains(pos) { (DEEPEST_SEA, Soil::Sand) } else { (DEEPEST_LAKE, Soil::Clay) };
            let level = DEEP - (offshore[pos] - 2) * 3 / 2 - (swell[pos] + 40) / 70;
            (tiles[pos].altitude, tiles[pos].soil) = (level.clamp(floor, DEEP) as i8, soil);
        }
    }

    /// Peat basins in the hollows, clay that rises a level at a time away from them, and sand by the ridges.
    fn lay_lowland(&self, tiles: &mut Grid<Tile>) {
        let Self { draft, ground, starts, cover, lie, .. } = self;
        let lowland = ground.free - cover.mountains;
        let marsh = self.basins(lowland);
        let low = marsh | ground.rivers | !draft.land;
        let may_rise = lowland - marsh - starts.tiles();
        let upland =
            may_rise.lowest(may_rise.len() * 3 / 4, |pos| -lie[pos]) - (marsh | ground.rivers).with_sides();
        let apron =
            (cover.mountains.with_sides() & may_rise) - marsh.with_sides() - ground.rivers.with_sides();
        lay(tiles, lowland, DRY, Soil::Clay);
        lay(tiles, marsh, MARSH, Soil::Peat);
        lay(tiles, upland - (!draft.land).with_sides(), MOUND, Soil::Clay);
        lay(tiles, cover.mountains.with_sides() & (may_rise - marsh), MOUND, Soil::Clay);
        lay(tiles, upland - (low | starts.tiles()).grown(1).with_sides(), SAND, Soil::Clay);
        lay(tiles, apron, SAND, Soil::Sand);
        lay(tiles, apron - low.grown(1).with_sides(), SAND + 1, Soil::Sand);
    }

    /// The marsh: the lowest third of the lowland, drawn towards the capitals' polders, with no lone tiles.
    fn basins(&self, lowland: TileSet) -> TileSet {
        let Self { draft, ground, starts, cover, lie, .. } = self;
        let open = lowland - starts.dry;
        let mut fixed = starts.wet & draft.land;
        for river in self.rivers {
            // Every river has a basin to spill into.
            let beside = draft
                .set(river.course.iter().copied().filter(|&pos| ground.rivers.contains(pos)))
                .with_sides();
            fixed |= (beside & open).lowest(usize::from(!beside.meets(fixed)), |pos| lie[pos]);
        }
        let (from_polder, from_ridge) = (fixed.steps(3), cover.mountains.steps(3));
        let height = |pos| lie[pos] + 20 * from_polder[pos] - 25 * from_ridge[pos];
        let wanted = (draft.land - cover.mountains).len() * MARSH_PERCENT / 100;
        let lowest = fixed | (open - fixed).lowest(wanted.saturating_sub(fixed.len()), height);
        let joined = lowest.filter(|pos| lie.neighbours(pos).any(|(_, next)| lowest.contains(next)));
        let marsh = fixed | joined;
        marsh | ((marsh.with_sides() & open) - marsh).lowest(wanted.saturating_sub(marsh.len()), height)
    }

    /// A ridge is highest where it is broadest.
    fn lay_high_ground(&self, tiles: &mut Grid<Tile>) {
        let mountains = self.cover.mountains;
        for pos in mountains.iter() {
            let company = pos.within(1).filter(|&next| mountains.contains(next)).count() as i8 - 1;
            (tiles[pos].altitude, tiles[pos].soil) = (DUNE + (company / 2).min(3), Soil::Sand);
        }
    }

    /// Levees are one level high in the lower course and below any lake, and two in the upper third.
    fn lay_levees(&self, tiles: &mut Grid<Tile>) {
        for river in self.rivers {
            let above_water = river.course.iter().take_while(|&&pos| self.draft.land.contains(pos)).count();
            let upper = above_water.min(river.course.len() / 3);
            for (index, &pos) in
                river.course.iter().enumerate().filter(|&(_, &pos)| self.draft.land.contains(pos))
            {
                (tiles[pos].altitude, tiles[pos].soil) =
                    (if index < upper { MOUND } else { DRY }, Soil::Clay);
            }
        }
    }

    /// Settlements stand on mounds. A village on higher ground is no lower than the land around it.
    fn lay_mounds(&self, tiles: &mut Grid<Tile>) {
        lay(tiles, self.draft.settlements(), MOUND, Soil::Clay);
        for village in self.draft.village_tiles().iter() {
            if tiles.neighbours(village).filter(|&(_, next)| tiles[next].altitude >= SAND).count() >= 3 {
                (tiles[village].altitude, tiles[village].soil) = (SAND, Soil::Sand);
            }
        }
    }
}
