//! The land as a save holds it: without the barriers and held cells, which follow from the tiles and dikes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::dike::Dike;
use super::field::cells_in;
use super::plot::Plot;
use super::{Land, Surveyed};
use crate::game::types::Detail;
use crate::grid::{Edge, Grid};
use crate::water::{Field, Ledger};

/// No ground, water or crest in a game comes near this many centimetres from the sea's level.
const FARTHEST_CM: i32 = 20_000;

#[derive(Serialize, Deserialize)]
pub struct StoredLand {
    plots: Grid<Plot>,
    dikes: BTreeMap<Edge, Dike>,
    /// The cells' beds, depths, and flows to the east and south: four grids in postcard. Beds are stored although they
    /// follow from the tiles, so that a save outlives a change in their shaping. Their size gives the detail, and fine ones
    /// hold [`differences`]. Real ground follows them, if there is any, so that the hash of a game without it does not tell.
    #[serde(with = "serde_bytes")]
    water: Vec<u8>,
    added: i64,
    removed: i64,
}

impl From<Land> for StoredLand {
    fn from(land: Land) -> Self {
        let Field { bed, depth, east, south, .. } = land.bare_field();
        let grids = [bed, depth, east, south];
        let grids = if land.detail == Detail::Coarse { grids } else { differences(grids) };
        let water = match &land.surveyed {
            Some(surveyed) => postcard::to_allocvec(&(grids, surveyed)),
            None => postcard::to_allocvec(&grids),
        };
        let water = water.expect("grids always serialise");
        let Land { plots, dikes, ledger: Ledger { added, removed }, .. } = land;
        Self { plots, dikes, water, added, removed }
    }
}

impl TryFrom<StoredLand> for Land {
    type Error = &'static str;

    fn try_from(stored: StoredLand) -> Result<Self, Self::Error> {
        let StoredLand { plots, dikes, water, added, removed } = stored;
        let (grids, rest): ([Grid<i32>; 4], _) =
            postcard::take_from_bytes(&water).map_err(|_| "the water makes no sense")?;
        let real = || postcard::from_bytes(rest).ok().filter(|it: &Surveyed| it.fits(&plots));
        let surveyed =
            (!rest.is_empty()).then(|| real().ok_or("the real ground makes no sense")).transpose()?;
        let fits = |detail: &Detail| {
            let cells = |tiles: i32| tiles.checked_mul(detail.cells());
            grids.iter().all(|grid| cells(plots.width()).zip(cells(plots.height())) == Some(grid.size()))
        };
        let detail = Detail::ALL.into_iter().find(fits).ok_or("the water does not fit the map")?;
        let [bed, depth, east, south] = if detail == Detail::Coarse { grids } else { sums(grids) };
        let mut field = Field::new(bed);
        (field.depth, field.east, field.south) = (depth, east, south);
        field.check().map_err(|_| "the water is out of range")?;
        let on_map = |edge: &Edge| {
            let (Edge::EastOf(first) | Edge::SouthOf(first)) = *edge;
            plots.contains(first) && plots.contains(edge.sides()[1])
        };
        if !plots.values().iter().all(Plot::is_in_range)
            || !dikes.iter().all(|(edge, dike)| on_map(edge) && dike.is_in_range())
        {
            return Err("a tile or a dike is out of range");
        }
        Ok(Self {
            ledger: Ledger { added, removed },
            surveyed,
            ..Self::of_cells(plots, dikes, detail, cells_in(&field, detail))
        })
    }
}

/// Smooth water as small numbers. Each value becomes its difference from the one before, and the depth of a wet cell its
/// level's difference from the last wet one's, made odd.
fn differences([bed, mut depth, east, south]: [Grid<i32>; 4]) -> [Grid<i32>; 4] {
    let mut last = 0;
    for (depth, bed) in depth.values_mut().iter_mut().zip(bed.values()).filter(|(depth, _)| **depth > 0) {
        let level = bed + *depth;
        *depth = (level - std::mem::replace(&mut last, level)) << 1 | 1;
    }
    let [bed, east, south] = [bed, east, south].map(|grid| {
        let mut last = 0;
        grid.map(|&value| value - std::mem::replace(&mut last, value))
    });
    [bed, depth, east, south]
}

/// The inverse of [`differences`]. A damaged file may wrap, which the field's check then finds.
fn sums([bed, mut depth, east, south]: [Grid<i32>; 4]) -> [Grid<i32>; 4] {
    let [bed, east, south] = [bed, east, south].map(|grid| {
        let mut sum = 0_i32;
        grid.map(|&difference| {
            sum = sum.wrapping_add(difference);
            sum
        })
    });
    let mut level = 0_i32;
    for (depth, &bed) in depth.values_mut().iter_mut().zip(bed.values()).filter(|(depth, _)| **depth != 0) {
        level = level.wrapping_add(*depth >> 1);
        *depth = level.wrapping_sub(bed);
    }
    [bed, depth, east, south]
}

fn is_near(cm: i32) -> bool {
    (-FARTHEST_CM..=FARTHEST_CM).contains(&cm)
}

impl Plot {
    pub(in crate::game) fn is_in_range(&self) -> bool {
        [self.sunk_cm, self.depth_cm, self.channel.map_or(0, |channel| channel.bed_cm)]
            .into_iter()
            .all(is_near)
    }
}

impl Dike {
    pub(in crate::game) fn is_in_range(&self) -> bool {
        is_near(self.crest_cm) && (0..=Self::SOUND).contains(&self.condition)
    }
}
