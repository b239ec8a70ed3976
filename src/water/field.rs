//! The cells: their water, their kinds and the barriers between them.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::physics::{LOG_ONE, MAX_DROP, WHOLE_SHARE, precise_log2};
use super::{CEILING, CLOSED, MAX_ELEVATION, MAX_SIDE, METRE, Scheme, SolverError};
use crate::grid::{Dir, Edge, Grid, Pos};

/// [`Field::roughness`] counts this many steps for each doubling of Manning's n.
const STEPS_AN_OCTAVE: i32 = 512;
/// What one step adds to the logarithm of friction. A face adds the steps of its two cells.
pub(super) const ROUGHNESS_STEP: i32 = LOG_ONE / STEPS_AN_OCTAVE;

/// What happens to a cell's water at the end of each pass.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CellKind {
    /// It stays, and sources add to it.
    #[default]
    Land,
    /// The cell holds no water, and its four faces are closed.
    Wall,
    /// It is held to the level of this entry of [`Forcing::seas`](super::Forcing::seas). Without such an entry it is
    /// left alone.
    Sea(u16),
    /// It is removed.
    Drain,
}

impl CellKind {
    /// The kind in fifteen bits, as a field and the shaders hold it.
    pub(super) const fn code(self) -> u16 {
        match self {
            Self::Land => 0,
            Self::Wall => 1,
            Self::Drain => 2,
            Self::Sea(sea) => 3 + sea,
        }
    }

    pub(super) const fn of_code(code: u16) -> Self {
        match code {
            0 => Self::Land,
            1 => Self::Wall,
            2 => Self::Drain,
            _ => Self::Sea(code - 3),
        }
    }
}

/// Which flows a barrier's crest holds back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gate {
    /// Both: a dike.
    Shut,
    /// A sluice that lets water pass freely in this direction. The crest counts against the other.
    OpenTowards(Dir),
}

/// What stands on a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Barrier {
    /// For water that leaves the face's first cell, and its second.
    pub crests: [i32; 2],
    /// The length of dike that the face stands for, in parts of [`WHOLE_SHARE`]. Only the full scheme heeds it.
    pub share: i32,
    /// The difference in level counts up to this, in the unit of the field's volumes.
    pub max_drop: i32,
}

impl Barrier {
    /// Nothing at all.
    pub const OPEN: Self = Self { crests: [-CLOSED; 2], share: WHOLE_SHARE, max_drop: i32::MAX };
    /// What a pump leaves of its face's own flow.
    pub const SHUT: Self = Self { crests: [CLOSED; 2], ..Self::OPEN };
}

/// Everything about the cells. The four public grids must keep the size that the field was made with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    scheme: Scheme,
    /// The height of the ground, in units.
    pub bed: Grid<i32>,
    /// The depth of water, in units.
    pub depth: Grid<i32>,
    /// The velocity across each cell's east face, positive eastwards, in the [scheme's](Scheme::velocity_bits) unit.
    pub east: Grid<i32>,
    /// The velocity across each cell's south face, positive southwards.
    pub south: Grid<i32>,
    /// The fractions of a unit that each cell holds beyond its depth. The inertial scheme's grid is empty.
    pub(super) fractions: Grid<u8>,
    /// Each cell's [`CellKind::code`].
    pub(super) kinds: Grid<u16>,
    /// Friction relative to that of the physics, in steps of [`ROUGHNESS_STEP`].
    pub(super) roughness: Grid<i16>,
    pub(super) barriers: BTreeMap<Edge, Barrier>,
}

impl Field {
    /// Dry land without barriers, for the inertial scheme. The grid's edges are closed.
    pub fn new(bed: Grid<i32>) -> Self {
        let (width, height) = (bed.width(), bed.height());
        Self {
            scheme: Scheme::Inertial,
            bed,
            depth: Grid::filled(width, height, 0),
            east: Grid::filled(width, height, 0),
            south: Grid::filled(width, height, 0),
            fractions: Grid::filled(0, 0, 0),
            kinds: Grid::filled(width, height, CellKind::Land.code()),
            roughness: Grid::filled(width, height, 0),
            barriers: BTreeMap::new(),
        }
    }

    /// The equations that move its water.
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// Chooses the equations, for water that has not moved yet.
    pub fn set_scheme(&mut self, scheme: Scheme) {
        let [width, height] = if scheme == Scheme::Full { [self.width(), self.height()] } else { [0, 0] };
        (self.scheme, self.fractions) = (scheme, Grid::filled(width, height, 0));
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.kinds.width()
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.kinds.height()
    }

    /// The height of the water's surface, or of the ground where it is dry.
    pub fn level(&self, pos: Pos) -> i32 {
        self.bed[pos] + self.depth[pos]
    }

    /// All the water, in [`Self::volume_unit_m`] of depth on one cell.
    pub fn volume(&self) -> i64 {
        let units: i64 = self.depth.values().iter().map(|&depth| i64::from(depth)).sum();
        let fractions: i64 = self.fractions.values().iter().map(|&fraction| i64::from(fraction)).sum();
        (units << self.scheme.fraction_bits()) + fractions
    }

    /// The depth that volumes count: a unit in the inertial scheme, and a fraction in the full one.
    pub fn volume_unit_m(&self) -> f64 {
        1.0 / f64::from(METRE << self.scheme.fraction_bits())
    }

    pub(super) fn fraction(&self, pos: Pos) -> i32 {
        self.fractions.get(pos).map_or(0, |&fraction| fraction.into())
    }

    /// A cell's water, as volumes count it.
    pub fn water(&self, pos: Pos) -> i64 {
        (i64::from(self.depth[pos]) << self.scheme.fraction_bits()) + i64::from(self.fraction(pos))
    }

    pub(super) fn set_water(&mut self, pos: Pos, water: i64) {
        self.depth[pos] = (water >> self.scheme.fraction_bits()) as i32;
        if self.fractions.contains(pos) {
            self.fractions[pos] = (water % (1 << self.scheme.fraction_bits())) as u8;
        }
    }

    /// A cell's kind. Everything off the grid is wall.
    pub fn kind(&self, pos: Pos) -> CellKind {
        self.kinds.get(pos).map_or(CellKind::Wall, |&code| CellKind::of_code(code))
    }

    /// Changes a cell's kind. A new wall loses its water.
    pub fn set_kind(&mut self, pos: Pos, kind: CellKind) {
        self.kinds[pos] = kind.code();
        if kind == CellKind::Wall {
            self.set_water(pos, 0);
        }
    }

    /// Gives a cell `factor` times the Manning's n of the physics, from 1/16 to 16 times.
    pub fn set_roughness(&mut self, pos: Pos, factor: f64) {
        let octaves = precise_log2(factor.clamp(1.0 / 16.0, 16.0));
        self.roughness[pos] = (f64::from(STEPS_AN_OCTAVE) * octaves).floor() as i16;
    }

    /// What a cell's roughness was set to, within a thousandth, unless it is the usual.
    pub fn roughness_factor(&self, pos: Pos) -> Option<f64> {
        let steps = Some(self.roughness[pos]).filter(|&steps| steps != 0)?;
        Some(((f64::from(steps) + 0.5) / f64::from(STEPS_AN_OCTAVE)).exp2().clamp(1.0 / 15.99, 15.99))
    }

    /// The steps of roughness that count in a cell. The inertial scheme rounds them to sixteenths of an octave.
    pub(super) fn roughness_steps(&self, cell: usize) -> i32 {
        const COARSE: i32 = STEPS_AN_OCTAVE / 16;
        let steps = i32::from(self.roughness.values()[cell]);
        if self.scheme == Scheme::Full { steps } else { (steps + COARSE / 2) & -COARSE }
    }

    /// Puts a dike or a sluice on a face, in place of anything that is there. The grid's own edges stay closed.
    pub fn set_barrier(&mut self, edge: Edge, crest: i32, gate: Gate) {
        self.set_slanted_barrier(edge, crest, gate, 1.0);
    }

    /// The same for a dike that follows a staircase of faces, and is `share` times as long as they are.
    pub fn set_slanted_barrier(&mut self, edge: Edge, crest: i32, gate: Gate, share: f64) {
        let crests = [edge.forward(), edge.forward().opposite()].map(|dir| {
            if gate == Gate::OpenTowards(dir) { -CLOSED } else { crest.clamp(-MAX_ELEVATION, CLOSED) }
        });
        let share = ((share * f64::from(WHOLE_SHARE)).round() as i32).clamp(1, WHOLE_SHARE);
        self.put(edge, Barrier { crests, share, ..Barrier::OPEN });
    }

    /// Makes water cross a face as if its surface fell by `drop_m` there at most. Into a drain, that is normal flow.
    pub fn set_outlet(&mut self, edge: Edge, drop_m: f64) {
        let most = MAX_DROP << self.scheme.fraction_bits();
        let max_drop = ((drop_m / self.volume_unit_m()).round() as i32).clamp(0, most);
        self.put(edge, Barrier { max_drop, ..Barrier::OPEN });
    }

    fn put(&mut self, edge: Edge, barrier: Barrier) {
        if edge.sides().iter().all(|&side| self.kinds.contains(side)) {
            self.barriers.insert(edge, barrier);
        }
    }

    /// Takes the barrier off a face.
    pub fn remove_barrier(&mut self, edge: Edge) {
        self.barriers.remove(&edge);
    }

    /// The level that water must top to leave `from` towards `dir`; [`CLOSED`] at a wall or the grid's edge.
    pub fn sill(&self, from: Pos, dir: Dir) -> i32 {
        let to = from.step(dir);
        if self.kind(from) == CellKind::Wall || self.kind(to) == CellKind::Wall {
            return CLOSED;
        }
        let edge = Edge::of(from, dir);
        self.bed[from].max(self.bed[to]).max(self.barrier(edge).crests[usize::from(dir != edge.forward())])
    }

    pub(super) fn barrier(&self, edge: Edge) -> Barrier {
        self.barriers.get(&edge).copied().unwrap_or(Barrier::OPEN)
    }

    /// A digest of beds, depths and velocities, the same on every platform.
    pub fn state_hash(&self) -> u64 {
        let mut hasher = Xxh3::new();
        let mut bytes = Vec::new();
        for chunk in self.moving_state().iter().flat_map(|grid| grid.values().chunks(4096)) {
            bytes.clear();
            bytes.extend(chunk.iter().flat_map(|value| value.to_le_bytes()));
            hasher.update(&bytes);
        }
        hasher.update(self.fractions.values());
        hasher.digest()
    }

    fn moving_state(&self) -> [&Grid<i32>; 4] {
        [&self.bed, &self.depth, &self.east, &self.south]
    }

    /// Checks that every value lies where the arithmetic is safe. Solvers call this; so should whoever reads a field
    /// from a file.
    pub fn check(&self) -> Result<(), SolverError> {
        self.check_rows(0..self.height())
    }

    pub(super) fn check_rows(&self, rows: Range<i32>) -> Result<(), SolverError> {
        let size = (self.width(), self.height());
        let refuse = |what: String| Err(SolverError::OutOfRange(what));
        if !(1..=MAX_SIDE).contains(&size.0) || !(1..=MAX_SIDE).contains(&size.1) {
            return refuse(format!(
                "the grid is {}×{} cells; each side must be 1 to {MAX_SIDE}",
                size.0, size.1
            ));
        }
        if self.moving_state().iter().any(|grid| (grid.width(), grid.height()) != size) {
            return refuse("the grids of bed, depth and velocity differ in size".into());
        }
        let cells = self.cells_of(rows);
        let [bed, depth, east, south] = self.moving_state().map(|grid| &grid.values()[cells.clone()]);
        let (kinds, max_velocity) = (&self.kinds.values()[cells.clone()], self.scheme.max_velocity());
        let faults = || {
            let cells = bed.iter().zip(depth).zip(east.iter().zip(south)).zip(kinds);
            cells.map(|(((&bed, &depth), (&east, &south)), &kind)| {
                (bed.unsigned_abs() > MAX_ELEVATION as u32)
                    | (depth as u32 > HIGHEST_LEVEL.wrapping_sub(bed) as u32)
                    | ((kind == CellKind::Wall.code()) & (depth != 0))
                    | (east.unsigned_abs().max(south.unsigned_abs()) > max_velocity as u32)
            })
        };
        // The first sweep has no early exit, so that it vectorises.
        if faults().fold(false, |any, fault| any | fault) {
            let at = (cells.start + faults().position(|fault| fault).unwrap_or_default()) as i32;
            let (x, y) = (at % size.0, at / size.0);
            return refuse(format!(
                "cell ({x}, {y}) needs a bed within ±9,000 m, a depth of zero or more (zero in a wall), a level \
                 below 10,000 m and velocities of at most a quarter of a cell a pass"
            ));
        }
        Ok(())
    }

    /// Writes the cells of another field, without its barriers, into this one from `corner` on.
    pub(super) fn paste(&mut self, corner: Pos, part: &Self) {
        self.bed.paste(corner, &part.bed);
        self.depth.paste(corner, &part.depth);
        self.east.paste(corner, &part.east);
        self.south.paste(corner, &part.south);
        self.fractions.paste(corner, &part.fractions);
        self.kinds.paste(corner, &part.kinds);
        self.roughness.paste(corner, &part.roughness);
    }

    /// The cells of some rows, without their barriers.
    pub(super) fn rows(&self, rows: &Range<i32>) -> Self {
        Self {
            scheme: self.scheme,
            bed: rows_of(&self.bed, rows),
            depth: rows_of(&self.depth, rows),
            east: rows_of(&self.east, rows),
            south: rows_of(&self.south, rows),
            fractions: rows_of(&self.fractions, rows),
            kinds: rows_of(&self.kinds, rows),
            roughness: rows_of(&self.roughness, rows),
            barriers: BTreeMap::new(),
        }
    }

    /// Where some rows lie in a grid's values.
    pub(super) fn cells_of(&self, rows: Range<i32>) -> Range<usize> {
        (rows.start * self.width()) as usize..(rows.end * self.width()) as usize
    }
}

/// Some rows of a grid. One that is not in use stays empty.
pub(super) fn rows_of<T: Copy>(grid: &Grid<T>, rows: &Range<i32>) -> Grid<T> {
    grid.part(Pos::new(0, rows.start), (grid.width(), grid.height().min(rows.len() as i32)))
}

/// Waves may lift water over the ceiling, and what a solver returns must be accepted again.
const HIGHEST_LEVEL: i32 = CEILING + (CLOSED - CEILING) / 2;
