//! The structures that inventions bring, each with the part that moves while it works.

use egui::{Color32, Vec2, vec2};

use super::{WRECKED, Yard};
use crate::game::Structure;
use crate::ui::art::Art;
use crate::ui::map::props::Nature;

const FOOT: Vec2 = vec2(0.0, 0.12);

impl Yard<'_> {
    pub(super) fn structure(&mut self, structure: Structure) {
        let art = Art::of_structure(structure.kind).unwrap_or(Art::Barn);
        let stands = match art {
            Art::Groyne | Art::RingCanal | Art::TollDam | Art::Decoy | Art::RefugeMound => Nature::Fixed,
            Art::BulbField => Nature::Low,
            _ => Nature::Tall,
        };
        self.add(self.at(art, FOOT).tinted(if structure.wrecked { WRECKED } else { Color32::WHITE }), stands);
        let works = !structure.wrecked && self.scene.in_sight[self.tile];
        let colour = self.plot.owner().map_or(Color32::WHITE, |owner| self.scene.colour(owner));
        let mut part = |art, place: Vec2, size, nature| {
            let sprite = self.at(art, FOOT + vec2(0.0, 0.01)).lifted(place).scaled(size);
            let sprite = if art == Art::Pennant { sprite.tinted(colour) } else { sprite };
            self.add(sprite, if works { nature } else { Nature::Fixed });
        };
        match art {
            Art::Sawmill => part(Art::MillSails, vec2(0.0, -0.34), 0.85, Nature::Sails),
            Art::HammerMill => part(Art::Wheel, vec2(-0.24, -0.08), 1.0, Nature::Sails),
            Art::RingCanal => part(Art::Skiff, vec2(-0.16, 0.04), 0.5, Nature::Afloat),
            Art::TollDam => part(Art::Pennant, vec2(-0.24, -0.38), 0.8, Nature::Pennant),
            Art::RefugeMound => part(Art::Pennant, vec2(0.2, -0.44), 0.8, Nature::Pennant),
            Art::Decoy | Art::Groyne => {
                part(Art::Duck, vec2(-0.05, 0.0), 1.0, Nature::Afloat);
                part(Art::Duck, vec2(0.07, 0.05), 0.9, Nature::Afloat);
            }
            Art::BulbField => part(Art::Flowers, vec2(-0.25, 0.18), 1.3, Nature::Reed),
            _ => {}
        }
        let chimney = match art {
            Art::PeatWorks => vec2(0.22, -0.3),
            Art::Brickworks => vec2(0.14, -0.46),
            Art::SaltWorks => vec2(0.18, -0.28),
            Art::HammerMill => vec2(0.12, -0.42),
            Art::PolderVillage => vec2(-0.18, -0.28),
            _ => return,
        };
        if works {
            self.smoke(FOOT, chimney);
        }
    }
}
