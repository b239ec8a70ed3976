//! Everything that needs a window: the screens, the picture of the map, the art and the theme.
//!
//! This is the only module that uses macroquad and egui. All positions are in egui's *points*.

mod art;
mod briefing;
mod chooser;
mod game_over;
mod handbook;
mod job;
mod lab;
mod map;
mod new_game;
mod open_game;
mod palette;
mod play;
mod router;
mod saves;
mod scenarios;
mod settings;
mod shell;
mod sound;
mod speed;
mod theme;
mod title;
mod widgets;

pub use lab::Lab;
pub use new_game::fresh_seed;
pub use play::PlayScreen;
pub use router::open;
pub use shell::Shell;
pub use title::TitleScreen;
