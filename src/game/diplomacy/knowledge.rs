//! What one nation knows of diplomacy.

use super::treaties::Pledge;
use super::{Diplomacy, Stance};
use crate::game::ids::NationId;
use crate::game::state::Game;

impl Game {
    /// A nation knows its own relations and offers. Of two others that it has met, it knows the wars and treaties.
    pub(in crate::game) fn diplomacy_seen_by(&self, viewer: NationId) -> Diplomacy {
        let known = self.diplomacy.stances.iter().filter_map(|(&(a, b), stance)| {
            let public = || Stance {
                war_since: stance.war_since,
                is_aggressor: stance.is_aggressor,
                treaties: stance.treaties.keys().map(|&treaty| (treaty, Pledge::default())).collect(),
                ..Stance::default()
            };
            match a == viewer || b == viewer {
                true => Some(((a, b), stance.clone())),
                false => (self.has_met(viewer, a) && self.has_met(viewer, b)).then(|| ((a, b), public())),
            }
        });
        let offers = self.offers().iter().filter(|offer| offer.from == viewer || offer.to == viewer);
        Diplomacy {
            stances: known.collect(),
            offers: offers.copied().collect(),
            cuts: Default::default(),
            ..self.diplomacy
        }
    }
}
