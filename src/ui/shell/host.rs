//! What the window system knows or can do beyond what miniquad offers. Each system has a file that fills this in.

use std::path::PathBuf;

use macroquad::miniquad::{KeyCode, KeyMods, window};

/// A keystroke that an input method has let through, or text that it has composed.
pub(super) struct Typed {
    pub code: KeyCode,
    pub held: KeyMods,
    pub text: String,
}

pub(super) trait Host {
    /// What one notch of the wheel reports.
    fn wheel_notch(&self) -> f32;

    /// Whether nothing of the window can be seen, as when it is minimised.
    fn is_hidden(&self) -> bool {
        false
    }

    fn set_full_screen(&self, is_full: bool) {
        window::set_fullscreen(is_full);
    }

    /// What the keys from 1 to 0 type without Shift, on a system that does not tell keys by their places.
    fn digit_row(&self) -> Vec<char> {
        Vec::new()
    }

    /// How much a touchpad's pinch has magnified since the last call.
    fn take_pinch(&self) -> f32 {
        1.0
    }

    /// The files that were dropped or picked since the last call.
    fn take_files(&self) -> Vec<PathBuf> {
        macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
    }

    /// Says at which pixel text is being typed, if it is. An input method must leave the keys alone otherwise.
    fn follow_typing(&self, _caret: Option<egui::Pos2>) {}

    /// What was typed since the last call, while the system's input method has the keyboard in miniquad's place.
    fn take_typed(&self) -> Option<Vec<Typed>> {
        None
    }

    /// Says how a frame has left things.
    fn end_frame(&self, _has_input_waiting: bool, _has_unsaved_work: bool) {}
}
