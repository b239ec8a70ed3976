//! Ways to show a map: as JSON, as text, as a picture, and as measured shares.

mod census;
mod ground;
mod json;
mod picture;
mod text;

pub use census::Census;
pub use json::json;
pub use picture::{MAX_PANELS, png};
pub use text::text;

use super::Map;

/// The settings of a map in a few words.
fn caption(map: &Map) -> String {
    format!("{} {}, seed {}", map.settings.size, map.settings.kind, map.settings.seed)
}
