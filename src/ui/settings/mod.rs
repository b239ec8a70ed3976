//! What the player has set, kept from one run to the next.

mod keys;
mod panel;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use keys::{Action, Keys};
pub use panel::SettingsPanel;

use crate::language::{Language, say};
use crate::platform;
use crate::save::{SaveError, SettingsFile};
use crate::water::SolverChoice;

/// A missing key takes its default, so that a file from an earlier release always opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// None follows the system.
    pub language: Option<Language>,
    /// The player's own factor on the size of the interface, which already follows the window.
    pub interface_scale: f32,
    /// The most frames a second, or 0 for as many as the screen shows.
    pub frame_cap: u32,
    pub full_screen: bool,
    /// As the window was last closed, in the system's own units.
    pub window_size: [u16; 2],
    pub reduced_motion: bool,
    pub show_floods: bool,
    pub advice: bool,
    pub music_volume: f32,
    pub ambience_volume: f32,
    pub effects_volume: f32,
    pub solver: SolverChoice,
    /// The names of those that are switched on in New game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<String>,
    pub keys: Keys,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            interface_scale: 1.0,
            frame_cap: 0,
            full_screen: false,
            window_size: [1280, 800],
            reduced_motion: false,
            show_floods: true,
            advice: true,
            music_volume: 0.6,
            ambience_volume: 0.6,
            effects_volume: 0.8,
            solver: SolverChoice::Auto,
            mods: Vec::new(),
            keys: Keys::default(),
        }
    }
}

impl Settings {
    const SCALES: RangeInclusive<f32> = 0.6..=1.3;
    pub const WINDOW_SIDES: RangeInclusive<u16> = 320..=8192;

    /// The stored settings, whose language is spoken from now on. If they cannot be read: the defaults, and a notice that
    /// says why.
    pub fn load() -> (Self, Option<String>) {
        // A fault in the file is worded as it is found.
        Self::default().speak();
        match SettingsFile::of_user().and_then(|file| file.read(Self::check)) {
            Ok(settings) => (settings.inspect(Self::speak).unwrap_or_default(), None),
            Err(error) => (Self::default(), Some(say!("settings-not-read", error = error.to_string()))),
        }
    }

    /// Has the program speak the chosen language, or else the system's.
    fn speak(&self) {
        self.language.unwrap_or_else(|| Language::among(platform::locales())).speak();
    }

    /// Stores what has changed since `before`.
    pub fn store(&self, before: &Self) -> Result<(), SaveError> {
        SettingsFile::of_user()?.write_changes(before, self)
    }

    fn check(&self) -> Result<(), String> {
        let volumes = [self.music_volume, self.ambience_volume, self.effects_volume];
        if !Self::SCALES.contains(&self.interface_scale) {
            Err(must_lie_in("interface_scale", Self::SCALES))
        } else if (1..20).contains(&self.frame_cap) {
            Err(say!("settings-bad-frame-cap"))
        } else if !self.window_size.iter().all(|side| Self::WINDOW_SIDES.contains(side)) {
            Err(must_lie_in("window_size", Self::WINDOW_SIDES))
        } else if !volumes.iter().all(|volume| (0.0..=1.0).contains(volume)) {
            Err(say!("settings-bad-volume"))
        } else {
            self.keys
                .unknown_name()
                .map_or(Ok(()), |name| Err(say!("settings-unknown-key", name = format!("{name:?}"))))
        }
    }
}

/// The figures are written as the file takes them.
fn must_lie_in(key: &str, range: RangeInclusive<impl ToString>) -> String {
    say!(
        "settings-out-of-range",
        key = key,
        least = range.start().to_string(),
        most = range.end().to_string()
    )
}
