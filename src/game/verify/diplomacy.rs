//! What must hold of relations and offers in a game that comes from a file.

use super::ensure;
use crate::game::state::{Clause, Game, MAX_IN_A_DEAL, Offer, POINT, Relation, STRONGEST_OPINION};
use crate::game::types::Goods;

/// Far more than any debt or water board comes to.
const MAX_OWED: i32 = 10_000_000;

const MAX_FORTUNE: i32 = 10_000;

impl Game {
    pub(super) fn verify_diplomacy(&self) -> Result<(), &'static str> {
        for (&(a, b), relation) in &self.diplomacy.relations {
            let is_mirrored = |back: &Relation| {
                back.war_since == relation.war_since && back.treaties.keys().eq(relation.treaties.keys())
            };
            ensure(
                a != b && self.is_nation(a) && self.relation(b, a).is_some_and(is_mirrored),
                "two nations disagree on how they stand",
            )?;
            ensure(relation.is_in_range(), "a relation is out of range")?;
        }
        let is_sound = |offer: &Offer| {
            let names_nation =
                !matches!(offer.deal.clause, Some(Clause::JoinWar(enemy)) if !self.has_met(offer.to, enemy));
            self.has_met(offer.from, offer.to) && offer.deal.is_in_range() && names_nation
        };
        ensure(self.offers().iter().all(is_sound), "an offer is out of range")?;
        let mut cuts = self.diplomacy.cuts.iter();
        ensure(
            cuts.all(|(&edge, cut)| self.land.has_edge(edge) && self.is_nation(cut.0)),
            "a cut lies off the map",
        )
    }
}

impl Relation {
    fn is_in_range(&self) -> bool {
        let is_within = |goods: Goods, most: i32| goods.amounts().all(|it| (0..=most).contains(&it.1));
        let is_about = |amount: i32, most: i32| (-most..=most).contains(&amount);
        is_within(self.debt, MAX_OWED)
            && is_about(self.board_share, MAX_OWED)
            && is_about(self.fortune, MAX_FORTUNE)
            && self.treaties.values().all(|pledge| is_within(pledge.price, MAX_IN_A_DEAL))
            && self.feelings.values().all(|&felt| is_about(felt, STRONGEST_OPINION * POINT))
    }
}
