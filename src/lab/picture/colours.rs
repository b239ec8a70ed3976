//! The colours of the lab's maps and plots.

/// Red, green, blue and opacity, not premultiplied.
pub type Rgba = [u8; 4];

/// Red, green and blue from 0 to 255, while they are being mixed.
pub type Tint = [f32; 3];

const fn hex(rgb: u32) -> Rgba {
    [(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255]
}

/// The sheet that a map lies on.
pub const PAPER: Rgba = hex(0xf1e5c6);
/// Labels' backgrounds, and plots'.
pub const CREAM: Rgba = hex(0xfcf6e4);
/// Text and outlines.
pub const INK: Rgba = hex(0x35291f);
/// Titles, dikes and gauges.
pub const BRICK: Rgba = hex(0xb0452f);
/// Anything to do with water.
pub const DELFT: Rgba = hex(0x2c5c94);
/// Sluices, and reference values.
pub const GOLD: Rgba = hex(0xf0bd45);
/// Where water soaks away.
pub const SOIL: Rgba = hex(0x7a5222);
/// The curves of a plot, and the gauges that they belong to.
pub const CURVES: [Rgba; 7] =
    [DELFT, BRICK, hex(0x3a7030), hex(0xb57a10), hex(0x8348a8), hex(0x158f86), hex(0x33383f)];

/// The same colour with another opacity.
pub const fn faded([red, green, blue, _]: Rgba, opacity: u8) -> Rgba {
    [red, green, blue, opacity]
}

/// Evenly spaced colours, blended between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ramp(&'static [u32]);

/// From the lowest meadow to the highest dune.
pub const GROUND: Ramp = Ramp(&[0x7f9f62, 0x9cb36e, 0xbcc283, 0xd8cb94, 0xd3b581]);
/// From a film of water to the deep.
pub const WATER: Ramp = Ramp(&[0xb9e0e6, 0x7dbbd9, 0x4a8fc4, 0x2c64a3, 0x1b3f78]);
/// From the lowest water surface to the highest.
pub const LEVEL: Ramp = Ramp(&[0x27336e, 0x2f68a6, 0x3aa0b0, 0x9ad3b4, 0xf6f3c4]);
/// From still to fast.
pub const SPEED: Ramp = Ramp(&[0x23467f, 0x2f86ad, 0x7fcbb8, 0xf5dd78, 0xd9482b]);
/// From the first wetted to the last.
pub const ARRIVAL: Ramp = Ramp(&[0x7d1238, 0xd1452e, 0xf4a53f, 0xf3e8a6, 0x62b0c9, 0x3a55a0]);
/// From ankle deep to the deepest.
pub const PEAK: Ramp = Ramp(&[0xe3f3ee, 0x93cddd, 0x4f9acb, 0x3457a4, 0x38226e]);
/// From equal to far apart.
pub const DIFFERENCE: Ramp = Ramp(&[0xfcf6e4, 0xe2622b, 0x7d1238]);
/// From much shallower, through the same, to much deeper.
pub const CHANGE: Ramp = Ramp(&[0x0f5f55, 0x62b5a0, 0xfcf6e4, 0xe2823b, 0x7d1238]);

impl Ramp {
    /// The colour at a share of the way along, from 0 to 1.
    pub fn at(self, share: f32) -> Tint {
        let along = share.clamp(0.0, 1.0) * (self.0.len() - 1) as f32;
        let index = (along as usize).min(self.0.len() - 2);
        mix(tint(hex(self.0[index])), tint(hex(self.0[index + 1])), along - index as f32)
    }
}

/// A colour to mix.
pub fn tint([red, green, blue, _]: Rgba) -> Tint {
    [red, green, blue].map(f32::from)
}

/// The mixed colour, to show.
pub fn opaque([red, green, blue]: Tint) -> Rgba {
    [red as u8, green as u8, blue as u8, 255]
}

/// A `share` of the way from one colour to another.
pub fn mix(from: Tint, to: Tint, share: f32) -> Tint {
    [0, 1, 2].map(|channel| from[channel] + (to[channel] - from[channel]) * share)
}
