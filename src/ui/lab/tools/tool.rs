//! The tools, with their names and their hints.

use crate::language::{Phrase, phrase};
use crate::ui::art::Art;

/// What the left button does on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Look,
    Raise,
    Lower,
    Block,
    Water,
    Dike,
    Breach,
    Sluice,
    Pump,
    River,
    Sea,
    Rain,
    Soak,
    Rough,
    Drain,
    Outflow,
    Gauge,
    Section,
    Profile,
    Erase,
}

impl Tool {
    /// Every tool with its name, its icon and how it is used.
    pub const ALL: [(Self, Phrase, Art, Phrase); 20] = [
        (Self::Look, phrase!("lab-tool-look"), Art::Explore, phrase!("lab-tool-look-hint")),
        (Self::Raise, phrase!("lab-tool-raise"), Art::Embankment, phrase!("lab-tool-raise-hint")),
        (Self::Lower, phrase!("lab-tool-dig"), Art::Trench, phrase!("lab-tool-dig-hint")),
        (Self::Block, phrase!("lab-tool-block"), Art::City, phrase!("lab-tool-block-hint")),
        (Self::Water, phrase!("lab-tool-water"), Art::Pour, phrase!("lab-tool-water-hint")),
        (Self::Dike, phrase!("lab-tool-dike"), Art::Dike, phrase!("lab-tool-dike-hint")),
        (Self::Breach, phrase!("lab-tool-breach"), Art::Cut, phrase!("lab-tool-breach-hint")),
        (Self::Sluice, phrase!("lab-tool-sluice"), Art::Sluice, phrase!("lab-tool-sluice-hint")),
        (Self::Pump, phrase!("lab-tool-pump"), Art::Windmill, phrase!("lab-tool-pump-hint")),
        (Self::River, phrase!("lab-tool-river"), Art::RiverFlood, phrase!("lab-tool-river-hint")),
        (Self::Sea, phrase!("lab-tool-sea"), Art::SeaFlood, phrase!("lab-tool-sea-hint")),
        (Self::Rain, phrase!("lab-tool-rain"), Art::Rain, phrase!("lab-tool-rain-hint")),
        (Self::Soak, phrase!("lab-tool-soak"), Art::Soak, phrase!("lab-tool-soak-hint")),
        (Self::Rough, phrase!("lab-tool-rough"), Art::Rough, phrase!("lab-tool-rough-hint")),
        (Self::Drain, phrase!("lab-tool-drain"), Art::Drain, phrase!("lab-tool-drain-hint")),
        (Self::Outflow, phrase!("lab-tool-outflow"), Art::Outflow, phrase!("lab-tool-outflow-hint")),
        (Self::Gauge, phrase!("lab-tool-gauge"), Art::Depth, phrase!("lab-tool-gauge-hint")),
        (Self::Section, phrase!("lab-tool-section"), Art::Section, phrase!("lab-tool-section-hint")),
        (Self::Profile, phrase!("lab-tool-profile"), Art::Altitude, phrase!("lab-tool-profile-hint")),
        (Self::Erase, phrase!("lab-tool-erase"), Art::Erase, phrase!("lab-tool-erase-hint")),
    ];

    /// How it is used.
    pub fn hint(self) -> &'static str {
        Self::ALL[self as usize].3.words()
    }

    /// Whether the left button pans.
    pub fn pans(self) -> bool {
        self == Self::Look
    }

    /// Whether it has a size.
    pub fn is_brush(self) -> bool {
        matches!(self, Self::Raise | Self::Lower | Self::Water | Self::Breach | Self::Erase)
    }

    /// Whether it works on a box that is dragged.
    pub fn is_box(self) -> bool {
        matches!(
            self,
            Self::Block | Self::Sea | Self::Rain | Self::Soak | Self::Rough | Self::Drain | Self::Outflow
        )
    }
}
