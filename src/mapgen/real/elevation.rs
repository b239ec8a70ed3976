//! An elevation file as the game takes it, and the square of it that becomes a map.

use serde::{Deserialize, Serialize};

use super::Unfit;
use crate::grid::{Grid, Pos};

/// The share of a map that the suggested sea covers, with what the file leaves blank.
const WATER_PERCENT: usize = 25;
/// The least share of the known ground that it covers, so that a coast has flats.
const LEAST_DROWNED_PERCENT: usize = 4;
/// A suggested frame is at most this blank, if there is such a one.
const MOST_BLANK_PERCENT: usize = 40;
/// A frame is judged by this many places a side.
const PROBES: i32 = 48;

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Elevation {
    /// The file's name.
    pub name: String,
    pub cell_mm: i64,
    /// In the file's own datum, or [`Self::BLANK`].
    cm: Grid<i32>,
}

/// A square of an elevation file's cells, and the level of the sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Framing {
    /// Its north-west cell.
    pub corner: Pos,
    pub side: i32,
    /// Ground up to this height lies under water.
    pub sea_cm: i32,
}

impl Elevation {
    /// Where the file has no data.
    pub const BLANK: i32 = i32::MIN;

    /// Refuses what no frame could make a map of.
    pub fn new(name: String, cell_mm: i64, cm: Grid<i32>) -> Result<Self, Unfit> {
        let mut known = cm.values().iter().filter(|&&it| it != Self::BLANK);
        let first = known.next().ok_or(Unfit::Blank)?;
        if known.all(|it| it == first) { Err(Unfit::Flat) } else { Ok(Self { name, cell_mm, cm }) }
    }

    /// The cells across and down.
    pub fn size(&self) -> (i32, i32) {
        self.cm.size()
    }

    /// The side of the largest frame.
    pub fn widest(&self) -> i32 {
        self.cm.width().min(self.cm.height())
    }

    pub fn height_cm(&self, cell: Pos) -> Option<i32> {
        self.cm.get(cell).copied().filter(|&cm| cm != Self::BLANK)
    }

    /// The same frame, shrunk and moved as far as it must be to lie on the file.
    pub fn fitted(&self, Framing { corner, side, sea_cm }: Framing) -> Framing {
        let (side, (width, height)) = (side.clamp(1, self.widest()), self.size());
        let corner = Pos::new(corner.x.clamp(0, width - side), corner.y.clamp(0, height - side));
        Framing { corner, side, sea_cm }
    }

    /// Heights from all over a frame, the lowest first, without the blank ones.
    pub fn probe(&self, Framing { corner, side, .. }: Framing) -> Vec<i32> {
        let along = |step: i32| (2 * step + 1) * side / (2 * PROBES);
        let cells = (0..PROBES * PROBES)
            .map(|at| Pos::new(corner.x + along(at % PROBES), corner.y + along(at / PROBES)));
        let mut heights = Vec::from_iter(cells.filter_map(|cell| self.height_cm(cell)));
        heights.sort_unstable();
        heights
    }

    /// A level of the sea that leaves most of a frame dry.
    pub fn suggested_sea_cm(&self, framing: Framing) -> i32 {
        let (heights, all) = (self.probe(framing), (PROBES * PROBES) as usize);
        let drowned = (all * WATER_PERCENT / 100).saturating_sub(all - heights.len());
        let drowned = drowned.max(heights.len() * LEAST_DROWNED_PERCENT / 100);
        let level = heights.get(drowned).copied().unwrap_or(0);
        // A plain that lies at just that level would all go under.
        let is_plain = heights.partition_point(|&cm| cm <= level) > heights.len() * 4 / 5;
        level - i32::from(is_plain)
    }

    /// The largest and most central frame that the file mostly covers.
    pub fn suggested_framing(&self) -> Framing {
        let (width, height) = self.size();
        let frames = [8, 6, 4, 2].into_iter().flat_map(|eighths| {
            let side = (self.widest() * eighths / 8).max(1);
            let mut places = Vec::from_iter(Pos::new(4, 4).within(4));
            places.sort_by_key(|place| place.distance_squared(Pos::new(4, 4)));
            let corner = move |it: Pos| Pos::new((width - side) * it.x / 8, (height - side) * it.y / 8);
            places.into_iter().map(move |place| Framing { corner: corner(place), side, sea_cm: 0 })
        });
        let blank_percent =
            |frame: &Framing| 100 - 100 * self.probe(*frame).len() / (PROBES * PROBES) as usize;
        let covered = frames.clone().find(|frame| blank_percent(frame) <= MOST_BLANK_PERCENT);
        let framing =
            covered.or_else(|| frames.min_by_key(blank_percent)).expect("there are frames to choose from");
        Framing { sea_cm: self.suggested_sea_cm(framing), ..framing }
    }
}
