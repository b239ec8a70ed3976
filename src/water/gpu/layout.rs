//! What the host and the shaders must agree on. The constants are declared here only, and written into the shader.

use bytemuck::{Pod, Zeroable};

use crate::water::field::ROUGHNESS_STEP;
use crate::water::physics::{FOUR_THIRDS, LOG_ONE, MAX_VELOCITY, VELOCITY_BITS};
use crate::water::{ARRIVAL_DEPTH, CEILING, CLOSED};

/// The most passes in a dispatch. More would save memory traffic, but leave less of the window for the tile.
pub const PASSES_A_DISPATCH: u32 = 3;
/// The side of the square of cells that a workgroup loads: as much as 256 threads and 16 KiB allow.
pub const WINDOW: i32 = 32;
/// The cells of the window that the passes spoil to the west and north. To the east and south it is one fewer.
pub const MARGIN: i32 = PASSES_A_DISPATCH as i32 + 1;
/// The side of the square of cells that a workgroup writes.
pub const TILE: i32 = WINDOW - (2 * MARGIN - 1);

/// The tiles that one workgroup of the `wake` shader looks at.
pub const TILES_A_WAKER: u32 = 64;

/// A cell's word has three fields of this width: its kind, and the roughness of its east and south faces.
pub const FIELD_BITS: u32 = 10;
/// With this bit, the rest of a cell's word is the index of its [`Barrier`].
pub const HAS_BARRIER: u32 = 1 << 31;

// Kinds of cell.
pub const LAND: u32 = 0;
pub const WALL: u32 = 1;
pub const DRAIN: u32 = 2;
pub const FIRST_SEA: u32 = 3;

// Kinds of `Feature`.
pub const SOURCE: u32 = 0;
pub const EAST_PUMP: u32 = 1;
pub const SOUTH_PUMP: u32 = 2;
pub const SEA_CELLS: u32 = 3;

// Flags of a `Dispatch`.
/// The first of its batch.
pub const OPENING: u32 = 1;
/// The last of its batch.
pub const CLOSING: u32 = 2;
/// It reads the second texture, and the second state of each tile.
pub const ODD: u32 = 4;
/// A sea's level may differ from the pass before.
pub const SEAS_MOVE: u32 = 8;
/// Peaks and arrivals are kept.
pub const RECORDING: u32 = 16;

// Flags of a `Tile`.
/// The last dispatch changed something in it.
pub const ACTIVE: u32 = 1;
/// It holds water or velocity.
const WET: u32 = 2;

/// The source of both entry points.
pub fn shader_source() -> String {
    macro_rules! declare {
        ($type:ty: $($name:ident),+) => {
            [$(format!("const {}: {} = {};\n", stringify!($name), stringify!($type), <$type>::from($name))),+].concat()
        };
    }
    [
        &declare!(i32: ARRIVAL_DEPTH, CEILING, CLOSED, FOUR_THIRDS, LOG_ONE, MAX_VELOCITY, ROUGHNESS_STEP),
        &declare!(i32: WINDOW, MARGIN, TILE),
        &declare!(u32: TILES_A_WAKER, VELOCITY_BITS, FIELD_BITS, HAS_BARRIER, LAND, WALL, DRAIN, FIRST_SEA),
        &declare!(u32: SOURCE, EAST_PUMP, SOUTH_PUMP, SEA_CELLS),
        &declare!(u32: OPENING, CLOSING, ODD, SEAS_MOVE, RECORDING, ACTIVE, WET),
        include_str!("../../../shaders/water_data.wgsl"),
        include_str!("../../../shaders/water_wake.wgsl"),
        include_str!("../../../shaders/water_faces.wgsl"),
        include_str!("../../../shaders/water_passes.wgsl"),
    ]
    .concat()
}

/// What an indirect dispatch reads.
pub type Workgroups = [u32; 3];

/// One cell of a state texture: bed, depth, east velocity, south velocity.
pub type Texel = [i32; 4];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Dispatch {
    pub gravity: i32,
    pub max_drop: i32,
    pub max_depth: i32,
    pub friction: i32,
    pub weir: i32,
    /// In a uniform buffer, what follows a structure starts at a multiple of 16 bytes.
    pub gap: [u32; 3],
    pub passes: u32,
    pub schedule_row: u32,
    pub passes_before: u32,
    pub seas: u32,
    pub schedule_width: u32,
    pub rescale: u32,
    pub flags: u32,
    pub number: u32,
    pub tiles: [i32; 2],
    /// Dispatches lie 256 bytes apart in their buffer.
    pub padding: [u32; 46],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Barrier {
    pub cell: u32,
    pub crests: [[i32; 2]; 2],
}

#[derive(Clone, Copy, Default, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Feature {
    pub first: [i32; 2],
    pub last: [i32; 2],
    pub kind: u32,
    pub amount: i32,
    pub lift: i32,
    pub bed: i32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Tile {
    pub state: [u32; 2],
    pub deepest: i32,
    pub listed: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Record {
    pub peak: i32,
    pub arrival: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Totals {
    pub added: i64,
    pub removed: i64,
    pub deepest: i32,
    pub padding: [u32; 3],
}

/// A gauge's cell as it is copied out after a batch.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Probe {
    pub texel: Texel,
    pub record: Record,
    /// A texel can only be copied to a multiple of its size.
    pub padding: [u32; 2],
}
