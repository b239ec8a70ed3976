//! A row of cells as the `cpu` solver keeps it: what moves, in a [`Row`], and what does not, in a [`Plan`].

use std::ops::Range;

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::mask::Mask;
use crate::grid::{Edge, Grid};
use crate::water::field::ROUGHNESS_STEP;
use crate::water::{CLOSED, CellKind, Field, Pump};

/// The cells in a block.
pub const LANES: usize = 16;

/// One value for each cell of a block.
pub type Lanes = [i32; LANES];

#[inline(always)]
pub fn load<S: Simd>(simd: S, lanes: &Lanes) -> i32x16<S> {
    i32x16::load_array_ref(simd, lanes)
}

/// Sixteen cells side by side. A wall, or a lane past the end of the row, is dry ground at [`CLOSED`].
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block {
    pub bed: Lanes,
    pub level: Lanes,
    pub east: Lanes,
    pub south: Lanes,
    /// `south` before the latest pass, for the row below.
    pub old_south: Lanes,
    /// What crossed the south faces in the latest pass, for the row below.
    pub south_flux: Lanes,
}

impl Block {
    const WALL: Self = Self {
        bed: [CLOSED; LANES],
        level: [CLOSED; LANES],
        east: [0; LANES],
        south: [0; LANES],
        old_south: [0; LANES],
        south_flux: [0; LANES],
    };

    /// Whether it holds neither water nor velocity.
    #[inline(always)]
    pub fn is_blank(&self) -> bool {
        (0..LANES).fold(0, |any, at| any | (self.level[at] ^ self.bed[at]) | self.east[at] | self.south[at])
            == 0
    }
}

/// The moving state of a row.
#[derive(Clone, Default)]
pub struct Row {
    /// The cells, then one block of wall.
    pub blocks: Vec<Block>,
    /// The blocks in which the row's latest pass changed or moved anything.
    pub active: Mask,
    /// The same for the pass before.
    pub was_active: Mask,
    /// Every block that is not blank, and perhaps others.
    pub wet: Mask,
}

impl Row {
    /// Makes this a row of wall, as lies beyond the grid.
    pub fn clear(&mut self, width: usize) {
        self.blocks.clear();
        self.blocks.resize(width.div_ceil(LANES) + 1, Block::WALL);
        (self.active, self.was_active, self.wet) = Default::default();
    }

    /// Becomes a copy of `other`, without allocating.
    pub fn copy_from(&mut self, other: &Self) {
        self.blocks.clone_from(&other.blocks);
        (self.active, self.was_active, self.wet) = (other.active, other.was_active, other.wet);
    }

    /// Copies in row `y` of a field.
    pub fn load(&mut self, field: &Field, y: usize, plan: &Plan) {
        let width = field.width() as usize;
        self.clear(width);
        for (index, block) in self.blocks.iter_mut().enumerate().take(width.div_ceil(LANES)) {
            let cells = cells_of(index, y, width);
            let read = |grid: &Grid<i32>, beyond| lanes(&grid.values()[cells.clone()], beyond);
            let (bed, depth) = (read(&field.bed, CLOSED), read(&field.depth, 0));
            (block.bed, block.level) = (bed, std::array::from_fn(|at| bed[at] + depth[at]));
            (block.east, block.south) = (read(&field.east, 0), read(&field.south, 0));
            for lane in lanes_in(plan.blocks[index].walls) {
                (block.bed[lane], block.level[lane]) = (CLOSED, CLOSED);
            }
            self.wet.insert_if(index, !block.is_blank());
        }
    }

    /// Copies this out to row `y` of a field.
    pub fn store(&self, field: &mut Field, y: usize) {
        let width = field.width() as usize;
        for (index, block) in self.blocks.iter().enumerate().take(width.div_ceil(LANES)) {
            let cells = cells_of(index, y, width);
            let depth = std::array::from_fn(|at| block.level[at] - block.bed[at]);
            for (grid, values) in
                [(&mut field.depth, &depth), (&mut field.east, &block.east), (&mut field.south, &block.south)]
            {
                put(&mut grid.values_mut()[cells.clone()], values);
            }
        }
    }
}

/// Where a block's cells lie in a grid's values.
#[inline(always)]
pub fn cells_of(block: usize, y: usize, width: usize) -> Range<usize> {
    y * width + block * LANES..y * width + width.min((block + 1) * LANES)
}

/// Up to a block of values, filled up with `beyond`.
#[inline(always)]
pub fn lanes<T: Copy>(values: &[T], beyond: T) -> [T; LANES] {
    values.try_into().unwrap_or_else(|_| {
        let mut padded = [beyond; LANES];
        padded[..values.len()].copy_from_slice(values);
        padded
    })
}

/// The inverse of [`lanes`].
#[inline(always)]
pub fn put(target: &mut [i32], values: &Lanes) {
    match <&mut Lanes>::try_from(&mut *target) {
        Ok(whole) => *whole = *values,
        Err(_) => target.copy_from_slice(&values[..target.len()]),
    }
}

/// The lanes whose bits are set.
#[inline(always)]
pub fn lanes_in(mut bits: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}

/// What stays the same in a row during a batch.
#[derive(Default)]
pub struct Plan {
    pub blocks: Vec<BlockPlan>,
    pub holds: Vec<Hold>,
    /// The pumps on this row's east and south faces, one to a face.
    pub pumps: Vec<Pump>,
    /// The sources that fall on this row: their numbers and their columns.
    pub sources: Vec<(usize, Range<usize>)>,
}

/// What stays the same in a block.
#[derive(Default)]
pub struct BlockPlan {
    /// Only where a face has a barrier, a pump or a roughness of its own: east faces, then south faces.
    pub faces: Option<Box<[SpecialFaces; 2]>>,
    /// A bit for each lane that is land.
    pub land: u16,
    walls: u16,
}

/// How a block's east or south faces differ from open ground.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct SpecialFaces {
    /// For water that leaves the first cell, and the second.
    pub crests: [Lanes; 2],
    /// Added to the logarithm of friction.
    pub friction: Lanes,
}

/// The lanes of a block that one sea holds, or that are drains.
pub struct Hold {
    pub block: usize,
    pub lanes: u16,
    /// `None` for drains.
    pub sea: Option<u8>,
}

impl Plan {
    /// Reads the kinds and the roughness of row `y` of a field. Barriers are added by [`Self::set_crests`].
    pub fn load(&mut self, field: &Field, y: usize) {
        let width = field.width() as usize;
        self.blocks.clear();
        self.holds.clear();
        self.pumps.clear();
        for block in 0..width.div_ceil(LANES) {
            self.add_block(&field.kinds.values()[cells_of(block, y, width)]);
        }
        let (row, rest) = field.roughness.values()[y * width..].split_at(width);
        let below = rest.get(..width).unwrap_or(row);
        if row.iter().chain(below).fold(0, |any, steps| any | steps) == 0 {
            return;
        }
        for (axis, seconds) in [&row[1..], below].into_iter().enumerate() {
            let steps = row.iter().zip(seconds).map(|(&first, &second)| i32::from(first) + i32::from(second));
            for (x, steps) in steps.enumerate().filter(|&(_, steps)| steps != 0) {
                self.special_faces(x)[axis].friction[x % LANES] = steps * ROUGHNESS_STEP;
            }
        }
    }

    fn add_block(&mut self, kinds: &[CellKind]) {
        let lanes_of =
            |wanted| (0..).zip(kinds).fold(0, |bits, (lane, &kind)| bits | u16::from(kind == wanted) << lane);
        let mut plan = BlockPlan::default();
        let mut left = u16::MAX >> (LANES - kinds.len());
        while let Some(lane) = lanes_in(left).next() {
            let (block, lanes) = (self.blocks.len(), lanes_of(kinds[lane]));
            match kinds[lane] {
                CellKind::Land => plan.land = lanes,
                CellKind::Wall => plan.walls = lanes,
                CellKind::Sea(sea) => self.holds.push(Hold { block, lanes, sea: Some(sea) }),
                CellKind::Drain => self.holds.push(Hold { block, lanes, sea: None }),
            }
            left &= !lanes;
        }
        self.blocks.push(plan);
    }

    /// Sets the crests of one of this row's faces, for water that leaves its first cell and its second.
    pub fn set_crests(&mut self, edge: Edge, crests: [i32; 2]) {
        let x = edge.sides()[0].x as usize;
        let faces = &mut self.special_faces(x)[usize::from(matches!(edge, Edge::SouthOf(_)))];
        [faces.crests[0][x % LANES], faces.crests[1][x % LANES]] = crests;
    }

    fn special_faces(&mut self, x: usize) -> &mut [SpecialFaces; 2] {
        const OPEN: SpecialFaces = SpecialFaces { crests: [[-CLOSED; LANES]; 2], friction: [0; LANES] };
        self.blocks[x / LANES].faces.get_or_insert_with(|| Box::new([OPEN; 2]))
    }
}
