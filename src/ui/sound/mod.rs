//! Music, ambience and effects, all made by code when the window opens. `docs/sound.md` says how.

mod ambience;
mod effects;
#[cfg(not(target_family = "wasm"))]
mod mixer;
mod score;
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "web.rs")]
mod speaker;
mod synth;
#[cfg(test)]
mod tests;
mod track;

pub use effects::Effect;

use super::settings::Settings;
use crate::game::Season;
use ambience::Ambience;
use score::Piece;
use speaker::Speaker;
use track::Track;

/// What a screen sounds like. The default is silence; each strength runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mood {
    /// Whose tune plays.
    pub season: Option<Season>,
    /// Above a half, the storm's own music takes over.
    pub storm: f32,
    /// A battle has the storm's music too.
    pub battle: bool,
    pub wind: f32,
    /// How much of what is in view is open water.
    pub water: f32,
    pub mills: f32,
}

impl Mood {
    pub const FAIR_DAY: Self =
        Self { season: Some(Season::Spring), storm: 0.0, battle: false, wind: 0.3, water: 0.5, mills: 0.5 };

    fn piece(self) -> Option<Piece> {
        let pieces = [Piece::Spring, Piece::Summer, Piece::Autumn, Piece::Winter];
        if self.storm > 0.5 || self.battle { Some(Piece::Storm) } else { Some(pieces[self.season? as usize]) }
    }

    fn strength(self, ambience: Ambience) -> f32 {
        match ambience {
            Ambience::Wind => self.wind.max(self.storm),
            Ambience::Water => self.water.max(self.storm),
            Ambience::Gulls => self.water * (1.0 - self.storm),
            Ambience::Sails => self.mills,
            Ambience::Rain => self.storm,
        }
    }
}

#[derive(Default)]
pub struct Sound {
    speaker: Speaker,
    effects_volume: f32,
}

impl Sound {
    /// Opens the loudspeaker, if there is one.
    pub fn start(&mut self) {
        self.speaker.start();
    }

    /// Follows a screen's mood at the player's volumes. Call it every frame.
    pub fn follow(&mut self, mood: Mood, settings: &Settings) {
        // The ear hears a squared slider as an even one.
        self.effects_volume = settings.effects_volume.powi(2);
        self.speaker.aim_loops(|track| match track {
            Track::Music(piece) if mood.piece() == Some(piece) => settings.music_volume.powi(2),
            Track::Ambience(ambience) => mood.strength(ambience) * settings.ambience_volume.powi(2),
            _ => 0.0,
        });
    }

    pub fn play(&self, effect: Effect) {
        self.speaker.play(effect, self.effects_volume);
    }
}
