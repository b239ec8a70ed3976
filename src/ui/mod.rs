//! Everything that needs a window: the screens, the picture of the map, the art and the theme.
//!
//! This is the only module that uses macroquad and egui. All positions are in egui's *points*.

mod art;
mod lab;
mod map;
mod palette;
mod shell;
mod theme;

pub use lab::Lab;
pub use shell::{Next, Screen, Shell, UiError, open};
