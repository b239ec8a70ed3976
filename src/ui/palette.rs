//! The game's colours: a Golden Age surveyor's map. The drawings in `assets/art` use the same ones.

use egui::Color32;

use crate::game::NationRules;

/// A colour written as `0xRRGGBB`.
pub const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Panels, and land that nobody has surveyed.
pub const PARCHMENT: Color32 = hex(0xf1e5c6);
/// Buttons, fields and text on a dark accent.
pub const CREAM: Color32 = hex(0xfcf6e4);
/// Wells, rails and stripes within a panel.
pub const PARCHMENT_SHADE: Color32 = hex(0xe0cfa6);
/// Text and outlines.
pub const INK: Color32 = hex(0x35291f);
/// Text of second rank.
pub const INK_SOFT: Color32 = hex(0x6f5c45);
/// Rules and the outlines of resting widgets.
pub const INK_FAINT: Color32 = hex(0xb39d74);
/// The main action, and headings.
pub const BRICK: Color32 = hex(0xb0452f);
/// Selection, links and anything to do with water.
pub const DELFT: Color32 = hex(0x2c5c94);
/// The background of what is selected.
pub const DELFT_PALE: Color32 = hex(0xaecbe4);
/// Highlights on the map, and money.
pub const GOLD: Color32 = hex(0xf0bd45);
/// Text for a gain, or for what is allowed.
pub const GOOD: Color32 = hex(0x3a7030);
/// Text for a risk.
pub const WARNING: Color32 = hex(0x9c6208);
/// Text for a loss, or for what is refused.
pub const BAD: Color32 = hex(0xb42d22);

/// A nation's colour, from its data.
pub fn nation(nation: &NationRules) -> Color32 {
    rgb(nation.colour)
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}
