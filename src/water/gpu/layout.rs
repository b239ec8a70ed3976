//! What the host and the shaders must agree on. The constants are declared here only, and written into the shader.

use bytemuck::{Pod, Zeroable};

use crate::water::field::ROUGHNESS_STEP;
use crate::water::physics::{
    AT_REST, BORE_BITS, DITHER_STRIDE, FLUX_BITS, FOUR_THIRDS, LEAD_BITS, LOG_ONE, MAX_DROP, MAX_PUSH,
    WHOLE_SHARE,
};
use crate::water::readout::{DEEPEST_PICTURED, FILM, PIXEL_VELOCITY_BITS};
use crate::water::records::{MAX_RECORD, PASSES_A_SPEED};
use crate::water::short::SHORT_BITS;
use crate::water::{CEILING, CLOSED, CellKind, METRE, Sample, Scheme};

pub const STATE_FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba32Sint;

/// The most passes in a dispatch. More would save memory traffic, but leave less of the window for the tile.
pub const PASSES_A_DISPATCH: u32 = 3;
/// The side of the square of cells that a workgroup loads: as much as 256 threads and 16 KiB allow.
pub const WINDOW: i32 = 32;
/// The cells of the window that the passes spoil on two sides. On the other two it is one fewer.
pub const MARGIN: i32 = PASSES_A_DISPATCH as i32 + 1;
/// The side of the square of cells that a workgroup writes.
pub const TILE: i32 = WINDOW - (2 * MARGIN - 1);

/// The tiles that one workgroup of the `wake` shader looks at.
pub const TILES_A_WAKER: u32 = 64;
/// The side of a workgroup that reads the water out.
pub const READERS: u32 = 8;

/// A cell's word has its kind in this many bits…
pub const KIND_BITS: u32 = 15;
/// …and then its steps of roughness in this many.
pub const ROUGHNESS_BITS: u32 = 16;
/// With this bit, the rest of a cell's word is the index of its [`Barriers`].
pub const HAS_BARRIER: u32 = 1 << 31;

// Kinds of cell.
const LAND: u16 = CellKind::Land.code();
const WALL: u16 = CellKind::Wall.code();
const DRAIN: u16 = CellKind::Drain.code();
const FIRST_SEA: u16 = CellKind::Sea(0).code();

// Kinds of `Feature`.
pub const SOURCE: u32 = 0;
pub const EAST_PUMP: u32 = 1;
pub const SOUTH_PUMP: u32 = 2;
pub const SEA_CELLS: u32 = 3;
pub const SINK: u32 = 4;
pub const EAST_METER: u32 = 5;
pub const SOUTH_METER: u32 = 6;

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
/// So are speeds and hazards.
pub const RECORDING_SPEEDS: u32 = 32;
/// Peaks and arrivals are entered for its last pass alone.
pub const RECORDING_END: u32 = 64;

// Flags of a `Tile`.
/// The last dispatch changed something in it.
pub const ACTIVE: u32 = 1;
/// It holds water or velocity.
const WET: u32 = 2;
/// It has run since a batch last closed, so its sums are out of date.
const UNSUMMED: u32 = 4;

macro_rules! declare {
    (@one $type:ty, $name:ident) => { declare!(@one $type, $name, $name) };
    (@one $type:ty, $name:ident, $value:expr) => {
        format!("const {}: {} = {};\n", stringify!($name), stringify!($type), <$type>::from($value))
    };
    ($type:ty: $($name:ident $(= $value:expr)?),+) => { [$(declare!(@one $type, $name $(, $value)?)),+].concat() };
}

/// The constants and the buffers of a field, which the kernel and the readout share.
fn field_source(scheme: Scheme) -> String {
    [
        &declare!(u32: FRACTION_BITS = scheme.fraction_bits(), VELOCITY_BITS = scheme.velocity_bits()),
        &declare!(i32: CLOSED, METRE, WHOLE_SHARE),
        &declare!(u32: KIND_BITS, ROUGHNESS_BITS, HAS_BARRIER, LAND, WALL, DRAIN, FIRST_SEA),
        include_str!("../../../shaders/water_field.wgsl"),
    ]
    .concat()
}

pub fn readout_source(scheme: Scheme) -> String {
    [
        &field_source(scheme),
        &declare!(i32: DEEPEST_PICTURED, FILM),
        &declare!(u32: NEVER = Sample::NEVER, PIXEL_VELOCITY_BITS, READERS),
        include_str!("../../../shaders/water_readout.wgsl"),
    ]
    .concat()
}

/// What is compiled into the shader that runs the passes.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    pub scheme: Scheme,
    /// Whether the adapter converts an integer to the nearest `f32`.
    pub rounds_to_nearest: bool,
}

impl Kernel {
    pub fn source(self) -> String {
        let scheme = self.scheme;
        // The margin to the west and north, and the scheme's pass.
        let (margin, pass) = match scheme {
            Scheme::Full => (MARGIN - 1, include_str!("../../../shaders/water_full.wgsl")),
            Scheme::Inertial => (MARGIN, include_str!("../../../shaders/water_inertial.wgsl")),
        };
        [
            &field_source(scheme),
            &declare!(bool: FULL = scheme == Scheme::Full, ROUNDS_TO_NEAREST = self.rounds_to_nearest),
            &declare!(i32: MAX_VELOCITY = scheme.max_velocity(), MARGIN = margin, WINDOW, TILE),
            &declare!(u32: FULL_FRACTION_BITS = Scheme::Full.fraction_bits()),
            &declare!(u32: FULL_VELOCITY_BITS = Scheme::Full.velocity_bits()),
            &declare!(i32: CEILING, FOUR_THIRDS, LOG_ONE, ROUGHNESS_STEP, AT_REST, MAX_DROP, MAX_PUSH, MAX_RECORD),
            &declare!(u32: BORE_BITS, DITHER_STRIDE, FLUX_BITS, LEAD_BITS, PASSES_A_SPEED, SHORT_BITS, TILES_A_WAKER),
            &declare!(u32: SOURCE, SINK, EAST_PUMP, SOUTH_PUMP, EAST_METER, SOUTH_METER, SEA_CELLS),
            &declare!(u32: OPENING, CLOSING, ODD, SEAS_MOVE, RECORDING, RECORDING_SPEEDS, RECORDING_END),
            &declare!(u32: ACTIVE, WET, UNSUMMED),
            include_str!("../../../shaders/water_data.wgsl"),
            include_str!("../../../shaders/water_wake.wgsl"),
            include_str!("../../../shaders/water_short.wgsl"),
            include_str!("../../../shaders/water_tile.wgsl"),
            include_str!("../../../shaders/water_forcing.wgsl"),
            pass,
        ]
        .concat()
    }
}

/// What an indirect dispatch reads.
pub type Workgroups = [u32; 3];

/// One cell of a state texture: bed, depth, and the two velocities, each with half of the fraction below it.
pub type Texel = [i32; 4];

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Dispatch {
    pub gravity: i32,
    pub max_drop: i32,
    pub max_depth: i32,
    pub friction: i32,
    pub weir: i32,
    pub velocity_head: f32,
    pub discharge: f32,
    pub arrival_depth: i32,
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

#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Barriers {
    pub word: u32,
    /// For the east face and the south face: two crests, the share and the greatest drop.
    pub faces: [[i32; 4]; 2],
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
    pub fastest: i32,
    pub volume: [u32; 2],
    pub dispatches: u32,
    pub listed: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Record {
    pub peak: i32,
    pub arrival: u32,
}

/// The sections' sums follow it in its buffer.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Totals {
    pub added: i64,
    pub removed: i64,
    pub infiltrated: i64,
    pub volume: i64,
    pub deepest: i32,
    pub fastest: i32,
    /// Over all tiles, the dispatches that each has been through.
    pub tile_dispatches: u32,
    pub padding: u32,
}

/// A cell's peak speed and hazard.
pub type Speeds = [i32; 2];

/// A gauge's cell as it is copied out after a batch.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Probe {
    pub texel: Texel,
    pub record: Record,
    pub speeds: Speeds,
}
