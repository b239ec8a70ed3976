//! Pictures of a run, the same in the window and in exported files.
//!
//! A [`Viewport`] says which part of the map is shown, and a [`Scale`] which quantity in which colours. Ground and
//! water are painted into an [`Image`]; everything else is a list of [`marks`].

pub mod colours;
pub mod marks;
pub mod paint;
mod relief;
mod scale;
mod sheet;
mod viewport;

pub use paint::Image;
pub use relief::Relief;
pub use scale::{SHOWN_DEPTH_M, Scale, View};
pub use sheet::Sheet;
pub use viewport::{Spot, Viewport};
