//! What one nation knows of diplomacy, and what a loaded game must satisfy.

use super::opinion::{POINT, STRONGEST_OPINION};
use super::treaties::Pledge;
use super::{Clause, DIPLOMACY, Diplomacy, MOST_IN_A_DEAL, Offer, Stance};
use crate::game::goods::Goods;
use crate::game::ids::NationId;
use crate::game::state::Game;
use crate::game::verify::ensure;

/// Far more than any debt or water board comes to.
const MOST_OWED: i32 = 10_000_000;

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
        Diplomacy { stances: known.collect(), offers: offers.copied().collect(), ..Diplomacy::default() }
    }

    pub(in crate::game) fn verify_diplomacy(&self) -> Result<(), &'static str> {
        let is_nation = |id: NationId| id.index() < self.nations.len();
        for (&(a, b), stance) in &self.diplomacy.stances {
            let is_mirrored = |back: &Stance| {
                back.war_since == stance.war_since && back.treaties.keys().eq(stance.treaties.keys())
            };
            ensure(
                a != b && is_nation(a) && self.stance(b, a).is_some_and(is_mirrored),
                "two nations disagree on how they stand",
            )?;
            ensure(stance.is_in_range(), "a relation is out of range")?;
        }
        let is_sound = |offer: &Offer| {
            let names_nation =
                !matches!(offer.deal.clause, Some(Clause::JoinWar(enemy)) if !self.has_met(offer.to, enemy));
            self.has_met(offer.from, offer.to) && offer.deal.is_in_range() && names_nation
        };
        ensure(self.offers().iter().all(is_sound), "an offer is out of range")?;
        let mut cuts = self.diplomacy.cuts.iter();
        ensure(
            cuts.all(|(&edge, cut)| self.land.has_edge(edge) && is_nation(cut.0)),
            "a cut lies off the map",
        )
    }
}

impl Stance {
    fn is_in_range(&self) -> bool {
        let is_within = |goods: Goods, most: i32| goods.amounts().all(|it| (0..=most).contains(&it.1));
        let is_about = |amount: i32, most: i32| (-most..=most).contains(&amount);
        is_within(self.debt, MOST_OWED)
            && is_about(self.board_share, MOST_OWED)
            && is_about(self.fortune, DIPLOMACY.fortune.most)
            && self.treaties.values().all(|pledge| is_within(pledge.price, MOST_IN_A_DEAL))
            && self.feelings.values().all(|&felt| is_about(felt, STRONGEST_OPINION * POINT))
    }
}
