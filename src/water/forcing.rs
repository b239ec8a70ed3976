//! What acts on the water from outside, and the ledger that counts it.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use super::{CellKind, Field, MAX_ELEVATION, METRE};
use crate::grid::{Dir, Edge, Pos};

/// Rates carry this many bits below one unit.
const RATE_BITS: u32 = 32;
const ONE_UNIT: f64 = (1u64 << RATE_BITS) as f64;
/// The most that one source or pump brings to a cell in a pass.
pub(super) const MAX_RATE: i32 = 64 * METRE;

/// The forcing of one run of passes. Drains need no entry: they are a kind of cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forcing {
    /// The levels that cells of kind `Sea(0)`, `Sea(1)`, … are held to.
    pub seas: Vec<Sea>,
    /// Rivers, inflows and rain. Where they overlap they add up.
    pub sources: Vec<Source>,
    /// Infiltration: each takes what it would give as a source, or the whole units that are there, after the sources.
    pub sinks: Vec<Source>,
    /// Pumps. Of several on one face, the last counts.
    pub pumps: Vec<Pump>,
}

impl Forcing {
    /// Moves on by `passes`: seas keep their course, and sources carry their fractions.
    #[cfg(test)]
    pub fn advance(&mut self, passes: u32) {
        for sea in &mut self.seas {
            sea.level = sea.after(passes);
        }
        for source in self.sources.iter_mut().chain(&mut self.sinks) {
            source.carry = source.carry_after(passes);
        }
    }

    /// The pump that counts on each face between two cells that are not walls, with its capacity in range.
    pub(super) fn working_pumps(&self, field: &Field) -> BTreeMap<Edge, Pump> {
        let open = |pos| field.kind(pos) != CellKind::Wall;
        let working = self.pumps.iter().filter(|pump| open(pump.from) && open(pump.from.step(pump.dir)));
        let bounded = |pump: &Pump| Pump { capacity: pump.capacity.clamp(0, MAX_RATE), ..*pump };
        working.map(|pump| (Edge::of(pump.from, pump.dir), bounded(pump))).collect()
    }
}

/// A sea level that changes at a steady rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sea {
    level: i64,
    rise: i64,
}

impl Sea {
    /// A sea that stands at `start` before the first pass and at `start + change` after `passes` of them.
    pub fn new(start: i32, change: i32, passes: u32) -> Self {
        // Half a unit keeps the rounding of `rise` from showing at the end.
        let level = (i64::from(start) << RATE_BITS) + (1 << (RATE_BITS - 1));
        Self { level, rise: (i64::from(change) << RATE_BITS) / i64::from(passes.max(1)) }
    }

    fn after(self, passes: u32) -> i64 {
        let limit = i128::from(MAX_ELEVATION) << RATE_BITS;
        (i128::from(self.level) + i128::from(self.rise) * i128::from(passes)).clamp(-limit, limit) as i64
    }

    /// The level at the end of pass number `pass`, counted from 0.
    pub(super) fn level(self, pass: u32) -> i32 {
        (self.after(pass + 1) >> RATE_BITS) as i32
    }
}

/// A rectangle of cells. What lies off the grid is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// The north-west cell.
    pub first: Pos,
    /// The south-east cell, which is included.
    pub last: Pos,
}

impl Area {
    /// Every cell of any field: a source on it is rain.
    pub const EVERYWHERE: Self = Self { first: Pos::new(0, 0), last: Pos::new(i32::MAX, i32::MAX) };

    /// One cell.
    pub const fn cell(pos: Pos) -> Self {
        Self { first: pos, last: pos }
    }

    /// The smallest rectangle that holds this one and another.
    pub(super) fn with(self, other: Self) -> Self {
        Self {
            first: Pos::new(self.first.x.min(other.first.x), self.first.y.min(other.first.y)),
            last: Pos::new(self.last.x.max(other.last.x), self.last.y.max(other.last.y)),
        }
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.first.y..=self.last.y)
            .flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Pos::new(x, y)))
    }

    /// The part that lies on a field, if any does.
    pub(super) fn within(self, field: &Field) -> Option<Self> {
        let first = Pos::new(self.first.x.max(0), self.first.y.max(0));
        let last = Pos::new(self.last.x.min(field.width() - 1), self.last.y.min(field.height() - 1));
        (first.x <= last.x && first.y <= last.y).then_some(Self { first, last })
    }
}

/// Water added to every land cell of an area.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    /// Where it falls.
    pub area: Area,
    rate: u64,
    carry: u32,
}

impl Source {
    /// A source that gives each cell exactly `units` in the course of `passes`.
    pub fn new(area: Area, units: i32, passes: u32) -> Self {
        let rate = ((units.max(0) as u64) << RATE_BITS).div_ceil(u64::from(passes.max(1)));
        Self { area, rate: rate.min((MAX_RATE as u64) << RATE_BITS), carry: 0 }
    }

    /// A source of so many units a cell and a pass (0 to 64 m), which goes on from an earlier one's carry.
    pub fn steady(area: Area, units_a_pass: f64, carry: u32) -> Self {
        Self { area, rate: (units_a_pass.clamp(0.0, f64::from(MAX_RATE)) * ONE_UNIT).round() as u64, carry }
    }

    /// The part of a unit that has not fallen after some passes, in 2⁻³².
    pub fn carry_after(self, passes: u32) -> u32 {
        self.carry.wrapping_add((self.rate as u32).wrapping_mul(passes))
    }

    /// The whole units that fall in pass number `pass`, counted from 0.
    pub(super) fn units(self, pass: u32) -> i32 {
        ((u64::from(self.carry_after(pass)) + self.rate) >> RATE_BITS) as i32
    }
}

/// A forced flow across one face, in place of the face's own. It never takes more than a quarter of the water in
/// its cell in a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pump {
    /// The cell that it draws from.
    pub from: Pos,
    /// The side that it discharges across, whatever barrier stands there. It cannot pump into a wall or off the grid.
    pub dir: Dir,
    /// The most that it moves in a pass, in units, up to 64 m.
    pub capacity: i32,
    /// It stops while the water outside stands this much higher than the water inside, or more.
    pub lift: i32,
}

/// The water that came and went during a run: `volume before + added − removed == volume after`, exactly, in the
/// unit of [`Field::volume`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    /// From sources, rain and the sea.
    pub added: i64,
    /// To the sea, the drains and the sinks.
    pub removed: i64,
}

impl AddAssign for Ledger {
    fn add_assign(&mut self, other: Self) {
        self.added += other.added;
        self.removed += other.removed;
    }
}
