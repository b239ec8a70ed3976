//! What must hold of relations and offers in a game that comes from a file.

use super::ensure;
use crate::game::state::{
    Clause, Game, MAX_IN_A_DEAL, Offer, POINT, Relation, STRONGEST_OPINION, Scheme, Stretch, WaterClaim,
};
use crate::game::types::Goods;
use crate::grid::Pos;

/// Far more than any debt or water board comes to.
const MAX_OWED: i32 = 10_000_000;

const MAX_FORTUNE: i32 = 10_000;

const MAX_CREST_CM: i32 = 2_000;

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
            let names_nation = match offer.deal.clause {
                Some(Clause::JoinWar(enemy)) => self.has_met(offer.to, enemy),
                Some(Clause::League(enemy)) => {
                    self.has_met(offer.to, enemy) && self.has_met(offer.from, enemy)
                }
                Some(Clause::Sign(_)) | None => true,
            };
            self.has_met(offer.from, offer.to) && offer.deal.is_in_range() && names_nation
        };
        ensure(self.offers().iter().all(is_sound), "an offer is out of range")?;
        let mut leagued = self.league().chain(self.runaway());
        ensure(leagued.all(|nation| self.is_nation(nation)), "a league names no nation")?;
        ensure(
            self.water_claims().iter().all(|claim| self.is_sound_claim(claim)),
            "a claim is out of range",
        )?;
        ensure(
            self.diplomacy.schemes.iter().all(|it| self.is_sound_scheme(it)),
            "a water board's plan is out of range",
        )?;
        let mut cuts = self.diplomacy.cuts.iter();
        ensure(
            cuts.all(|(&edge, cut)| self.land.has_edge(edge) && self.is_nation(cut.0)),
            "a cut lies off the map",
        )
    }

    fn is_sound_claim(&self, claim: &WaterClaim) -> bool {
        self.has_met(claim.by, claim.against)
            && claim.since <= self.turn
            && self.is_land(&claim.tiles)
            && claim.dikes.iter().all(|&edge| self.land.has_edge(edge))
            && [claim.people, claim.farms, claim.money, claim.rise_cm]
                .iter()
                .all(|it| (0..=MAX_OWED).contains(it))
    }

    fn is_sound_scheme(&self, scheme: &Scheme) -> bool {
        let is_placed = |it: &Stretch| {
            self.land.has_edge(it.edge)
                && self.is_nation(it.keeper)
                && (0..=MAX_CREST_CM).contains(&it.crest_cm)
        };
        self.has_met(scheme.members[0].nation, scheme.members[1].nation)
            && scheme.members.iter().all(|member| (0..=MAX_OWED / 10).contains(&member.withheld))
            && (1..=MAX_IN_A_DEAL).contains(&scheme.dues)
            && scheme.turns_left > 0
            && self.is_land(&scheme.shelters)
            && scheme.stretches.iter().all(is_placed)
    }

    /// Whether there are some tiles, all on the map.
    fn is_land(&self, tiles: &[Pos]) -> bool {
        !tiles.is_empty() && tiles.iter().all(|&tile| self.land.plots.contains(tile))
    }
}

impl Relation {
    fn is_in_range(&self) -> bool {
        let is_within = |goods: Goods, most: i32| goods.amounts().all(|it| (0..=most).contains(&it.1));
        let is_about = |amount: i32, most: i32| (-most..=most).contains(&amount);
        is_within(self.debt, MAX_OWED)
            && is_about(self.board_share, MAX_OWED)
            && is_about(self.trade_balance, MAX_OWED)
            && is_about(self.fortune, MAX_FORTUNE)
            && self.treaties.values().all(|pledge| is_within(pledge.price, MAX_IN_A_DEAL))
            && self.feelings.values().all(|&felt| is_about(felt, STRONGEST_OPINION * POINT))
    }
}
