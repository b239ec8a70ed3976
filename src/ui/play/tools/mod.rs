//! The tools of the build bar, their strokes and their previews.

pub mod preview;
pub mod tool;
