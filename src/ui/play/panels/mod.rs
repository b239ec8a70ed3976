//! What stands around the map: bars, side panels and menus.

pub mod agenda;
pub mod build_bar;
pub mod forecast;
pub mod incident;
pub mod inspector;
pub mod menu;
pub mod minimap;
pub mod notices;
pub mod playback;
pub mod report;
pub mod side;
pub mod top_bar;
mod tutor;
pub mod watch;
