//! Everything that needs a window: the screens, the picture of the map, the art and the theme.
//!
//! This is the only module that uses macroquad and egui. All positions are in egui's *points*.

mod art;
mod briefing;
mod campaign;
mod chooser;
mod editor;
mod file_dialog;
mod filming;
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
mod settings;
mod shell;
mod sound;
mod speed;
mod story;
mod story_screen;
mod theme;
mod title;
mod widgets;

pub use editor::{Editor, Opening};
pub use lab::Lab;
pub use new_game::{NewGameScreen, fresh_seed};
pub use play::PlayScreen;
pub use router::open;
pub use shell::Shell;
pub use story_screen::StoryScreen;
pub use title::TitleScreen;
