//! What stays the same in a row of cells during a batch.

use std::ops::Range;

use super::row::{LANES, Lanes, cells_of, lanes_in};
use crate::grid::Edge;
use crate::water::engine::Meter;
use crate::water::field::{Barrier, ROUGHNESS_STEP};
use crate::water::{CellKind, Field, Pump};

/// What stands on a row, and what acts on it.
#[derive(Default)]
pub struct Plan {
    pub blocks: Vec<BlockPlan>,
    pub holds: Vec<Hold>,
    /// The pumps on this row's east and south faces, one to a face.
    pub pumps: Vec<Pump>,
    /// The sources that fall on this row: their numbers and their columns.
    pub sources: Vec<(usize, Range<usize>)>,
    /// The same for the sinks.
    pub sinks: Vec<(usize, Range<usize>)>,
    /// The meters on this row's east and south faces.
    pub meters: Vec<Meter>,
}

/// What stays the same in a block. Each pair is for its east faces and its south faces.
#[derive(Default)]
pub struct BlockPlan {
    /// Only where a face has a barrier or a pump.
    pub barriers: Option<Box<[Barriers; 2]>>,
    /// What is added to the logarithm of friction, only where a cell has a roughness of its own.
    pub roughness: Option<Box<[Lanes; 2]>>,
    /// A bit for each lane that is land.
    pub land: u16,
    pub walls: u16,
}

/// The [`Barrier`]s of sixteen faces.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Barriers {
    pub crests: [Lanes; 2],
    pub share: Lanes,
    pub max_drop: Lanes,
}

/// The lanes of a block that one sea holds, or that are drains.
pub struct Hold {
    pub block: usize,
    pub lanes: u16,
    /// `None` for drains.
    pub sea: Option<u16>,
}

impl Plan {
    /// Reads the kinds and the roughness of row `y` of a field. Barriers are added by [`Self::set_barrier`].
    pub fn load(&mut self, field: &Field, y: usize) {
        let width = field.width() as usize;
        self.blocks.clear();
        self.holds.clear();
        self.pumps.clear();
        for block in 0..width.div_ceil(LANES) {
            self.add_block(&field.kinds.values()[cells_of(block, y, width)]);
        }
        let (first, cells) = (y * width, field.roughness.values().len());
        let two_rows = &field.roughness.values()[first..cells.min(first + 2 * width)];
        if two_rows.iter().fold(0, |any, steps| any | steps) == 0 {
            return;
        }
        for (axis, stride) in [1, width].into_iter().enumerate() {
            // The faces on the grid's edges are closed, so any roughness will do there.
            for x in (0..width).filter(|x| first + x + stride < cells) {
                let steps = field.roughness_steps(first + x) + field.roughness_steps(first + x + stride);
                if steps != 0 {
                    self.blocks[x / LANES].roughness.get_or_insert_default()[axis][x % LANES] =
                        steps * ROUGHNESS_STEP;
                }
            }
        }
    }

    fn add_block(&mut self, kinds: &[u16]) {
        let lanes_of =
            |wanted| (0..).zip(kinds).fold(0, |bits, (lane, &kind)| bits | u16::from(kind == wanted) << lane);
        let mut plan = BlockPlan::default();
        let mut left = u16::MAX >> (LANES - kinds.len());
        while let Some(lane) = lanes_in(left).next() {
            let (block, lanes) = (self.blocks.len(), lanes_of(kinds[lane]));
            match CellKind::of_code(kinds[lane]) {
                CellKind::Land => plan.land = lanes,
                CellKind::Wall => plan.walls = lanes,
                CellKind::Sea(sea) => self.holds.push(Hold { block, lanes, sea: Some(sea) }),
                CellKind::Drain => self.holds.push(Hold { block, lanes, sea: None }),
            }
            left &= !lanes;
        }
        self.blocks.push(plan);
    }

    /// Sets what stands on one of this row's faces.
    pub fn set_barrier(&mut self, edge: Edge, barrier: Barrier) {
        const OPEN: Barriers = Barriers {
            crests: [[Barrier::OPEN.crests[0]; LANES]; 2],
            share: [Barrier::OPEN.share; LANES],
            max_drop: [Barrier::OPEN.max_drop; LANES],
        };
        let (block, lane) = (edge.sides()[0].x as usize / LANES, edge.sides()[0].x as usize % LANES);
        let both = self.blocks[block].barriers.get_or_insert_with(|| Box::new([OPEN; 2]));
        let faces = &mut both[usize::from(matches!(edge, Edge::SouthOf(_)))];
        [faces.crests[0][lane], faces.crests[1][lane]] = barrier.crests;
        (faces.share[lane], faces.max_drop[lane]) = (barrier.share, barrier.max_drop);
    }
}
