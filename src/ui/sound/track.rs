//! Everything that can sound.

use serde::{Deserialize, Serialize};

use super::ambience::Ambience;
use super::effects::Effect;
use super::score::{self, Piece};
use super::synth::Samples;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Track {
    Music(Piece),
    Ambience(Ambience),
    Effect(Effect),
}

impl Track {
    /// Every track, the quickest to make first.
    pub fn all() -> impl Iterator<Item = Self> {
        let effects = Effect::ALL.iter().copied().map(Self::Effect);
        effects.chain(Ambience::ALL.map(Self::Ambience)).chain(score::scores().into_keys().map(Self::Music))
    }

    pub fn is_loop(self) -> bool {
        !matches!(self, Self::Effect(_))
    }

    pub fn render(self) -> Samples {
        match self {
            Self::Music(piece) => score::scores()[&piece].render(),
            Self::Ambience(ambience) => ambience.render(),
            Self::Effect(effect) => effect.render(),
        }
    }
}
