//! Asking for the next blocks while the arithmetic is busy with these. On wide grids that saves a fifth of the time.

use std::mem::offset_of;

use super::row::Block;

/// Where the next blocks lie in the row above, the row itself and the row below. It may be past their ends.
#[derive(Clone, Copy)]
pub struct Upcoming([*const Block; 3]);

impl Upcoming {
    #[inline(always)]
    pub fn after(rows: [&[Block]; 3]) -> Self {
        Self([rows[0].as_ptr_range().end, rows[1].as_ptr_range().end, rows[2].as_ptr_range().end])
    }

    /// Asks for one quarter of what a pass over a block will touch.
    #[inline(always)]
    pub fn fetch<const QUARTER: usize>(self, block: usize) {
        let [above, own, below] = self.0;
        let (row, parts): (_, &[usize]) = match QUARTER {
            0 => (below, &[offset_of!(Block, bed), offset_of!(Block, level), offset_of!(Block, south)]),
            1 => (own, &[offset_of!(Block, bed), offset_of!(Block, level), offset_of!(Block, east)]),
            2 => (
                own,
                &[offset_of!(Block, south), offset_of!(Block, old_south), offset_of!(Block, south_flux)],
            ),
            _ => (above, &[offset_of!(Block, old_south), offset_of!(Block, south_flux)]),
        };
        for &part in parts {
            prefetch(row.wrapping_add(block).wrapping_byte_add(part).cast());
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[allow(unsafe_code)]
fn prefetch(address: *const i8) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
    // SAFETY: every x86-64 processor has the instruction, and it is only a hint: any address will do.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(address) }
}

#[cfg(not(target_arch = "x86_64"))]
fn prefetch(_address: *const i8) {}
