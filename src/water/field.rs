//! The cells: their water, their kinds and the barriers between them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::physics::{LOG_ONE, MAX_VELOCITY, precise_log2};
use super::{CEILING, CLOSED, MAX_ELEVATION, MAX_SIDE, SolverError};
use crate::grid::{Dir, Edge, Grid, Pos};

/// One step of [`Field::roughness`] multiplies friction by 2^(1/8). A face adds the steps of its two cells.
pub(super) const ROUGHNESS_STEP: i32 = LOG_ONE / 16;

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
    Sea(u8),
    /// It is removed.
    Drain,
}

/// Which flows a barrier's crest holds back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gate {
    /// Both: a dike.
    Shut,
    /// A sluice that lets water pass freely in this direction. The crest counts against the other.
    OpenTowards(Dir),
}

/// A dike or sluice on one face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Barrier {
    crest: i32,
    gate: Gate,
}

impl Barrier {
    /// The crest as water that flows towards `dir` meets it.
    fn crest_towards(self, dir: Dir) -> i32 {
        if self.gate == Gate::OpenTowards(dir) { -CLOSED } else { self.crest }
    }

    /// The crests for water that leaves the first side of `edge`, and the second.
    pub(super) fn crests(self, edge: Edge) -> [i32; 2] {
        [edge.forward(), edge.forward().opposite()].map(|dir| self.crest_towards(dir))
    }
}

/// Everything about the cells. The four public grids must keep the size that the field was made with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The height of the ground, in units.
    pub bed: Grid<i32>,
    /// The depth of water, in units.
    pub depth: Grid<i32>,
    /// The velocity across each cell's east face, positive eastwards, in 2⁻²² cells a pass.
    pub east: Grid<i32>,
    /// The velocity across each cell's south face, positive southwards.
    pub south: Grid<i32>,
    pub(super) kinds: Grid<CellKind>,
    /// Friction relative to that of the physics, in steps of [`ROUGHNESS_STEP`].
    pub(super) roughness: Grid<i8>,
    pub(super) barriers: BTreeMap<Edge, Barrier>,
}

impl Field {
    /// Dry land without barriers. The grid's edges are closed.
    pub fn new(bed: Grid<i32>) -> Self {
        let (width, height) = (bed.width(), bed.height());
        Self {
            bed,
            depth: Grid::filled(width, height, 0),
            east: Grid::filled(width, height, 0),
            south: Grid::filled(width, height, 0),
            kinds: Grid::filled(width, height, CellKind::Land),
            roughness: Grid::filled(width, height, 0),
            barriers: BTreeMap::new(),
        }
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

    /// All the water, in units of depth on one cell.
    pub fn volume(&self) -> i64 {
        self.depth.values().iter().map(|&depth| i64::from(depth)).sum()
    }

    /// A cell's kind. Everything off the grid is wall.
    pub fn kind(&self, pos: Pos) -> CellKind {
        self.kinds.get(pos).copied().unwrap_or(CellKind::Wall)
    }

    /// Changes a cell's kind. A new wall loses its water.
    pub fn set_kind(&mut self, pos: Pos, kind: CellKind) {
        self.kinds[pos] = kind;
        if kind == CellKind::Wall {
            self.depth[pos] = 0;
        }
    }

    /// Gives a cell `factor` times the Manning's n of the physics, to within 2%, from 1/16 to 16 times.
    pub fn set_roughness(&mut self, pos: Pos, factor: f64) {
        // Friction goes with n².
        self.roughness[pos] = (16.0 * precise_log2(factor.clamp(1.0 / 16.0, 16.0))).round() as i8;
    }

    /// Puts a dike or a sluice on a face, in place of any that is there. The grid's own edges stay closed.
    pub fn set_barrier(&mut self, edge: Edge, crest: i32, gate: Gate) {
        if edge.sides().iter().all(|&side| self.kinds.contains(side)) {
            self.barriers.insert(edge, Barrier { crest: crest.clamp(-MAX_ELEVATION, CLOSED), gate });
        }
    }

    /// Takes the barrier off a face.
    pub fn remove_barrier(&mut self, edge: Edge) {
        self.barriers.remove(&edge);
    }

    /// Takes every barrier away.
    pub fn clear_barriers(&mut self) {
        self.barriers.clear();
    }

    /// The level that water must top to leave `from` towards `dir`; [`CLOSED`] at a wall or the grid's edge.
    pub fn sill(&self, from: Pos, dir: Dir) -> i32 {
        let to = from.step(dir);
        if self.kind(from) == CellKind::Wall || self.kind(to) == CellKind::Wall {
            return CLOSED;
        }
        let ground = self.bed[from].max(self.bed[to]);
        self.barriers
            .get(&Edge::of(from, dir))
            .map_or(ground, |barrier| ground.max(barrier.crest_towards(dir)))
    }

    /// A face's [`Barrier::crests`], which lie below all ground if it has no barrier.
    pub(super) fn crests(&self, edge: Edge) -> [i32; 2] {
        self.barriers.get(&edge).map_or([-CLOSED; 2], |barrier| barrier.crests(edge))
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
        hasher.digest()
    }

    fn moving_state(&self) -> [&Grid<i32>; 4] {
        [&self.bed, &self.depth, &self.east, &self.south]
    }

    /// Checks that every value lies where the arithmetic is safe. Solvers call this; so should whoever reads a field
    /// from a file.
    pub fn check(&self) -> Result<(), SolverError> {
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
        let [bed, depth, east, south] = self.moving_state().map(Grid::values);
        let faults = || {
            let cells = bed.iter().zip(depth).zip(east.iter().zip(south)).zip(self.kinds.values());
            cells.map(|(((&bed, &depth), (&east, &south)), kind)| {
                (bed.unsigned_abs() > MAX_ELEVATION as u32)
                    | (depth as u32 > HIGHEST_LEVEL.wrapping_sub(bed) as u32)
                    | (matches!(kind, CellKind::Wall) & (depth != 0))
                    | (east.unsigned_abs().max(south.unsigned_abs()) > MAX_VELOCITY as u32)
            })
        };
        // The first sweep has no early exit, so that it vectorises.
        if faults().fold(false, |any, fault| any | fault) {
            let Pos { x, y } = self.bed.positions().zip(faults()).find(|cell| cell.1).unwrap_or_default().0;
            return refuse(format!(
                "cell ({x}, {y}) needs a bed within ±9,000 m, a depth of zero or more (zero in a wall), a level \
                 below 10,000 m and velocities of at most a quarter of a cell a pass"
            ));
        }
        Ok(())
    }
}

/// Waves may lift water over the ceiling, and what a solver returns must be accepted again.
const HIGHEST_LEVEL: i32 = CEILING + (CLOSED - CEILING) / 2;
