//! Claims for water sent a neighbour's way: what they come to, and how they are paid, forgiven or fought over.

use crate::game::messages::{ClaimStage, DiplomacyNews, Event};
use crate::game::state::{Game, MAX_IN_A_DEAL, WaterClaim, Wetness};
use crate::game::types::{Good, Goods, NationId, Reason, Treaty, percent_of};
use crate::grid::{Edge, Pos};

/// What a dike or a cut did to one tile: its greatest depth with it and without.
#[derive(Clone, Copy)]
pub(in crate::game) struct Wrong {
    pub tile: Pos,
    pub before_cm: i32,
    pub peak_cm: i32,
    pub otherwise_cm: i32,
}

/// What water costs on a tile.
#[derive(Clone, Copy, Default)]
pub(super) struct Harm {
    people: i32,
    farms: i32,
    pub money: i32,
}

impl WaterClaim {
    fn news(&self, stage: ClaimStage) -> [Event; 2] {
        let news = DiplomacyNews::Claim { by: self.by, against: self.against, money: self.money, stage };
        [self.by, self.against].map(|nation| news.to(nation))
    }
}

impl Game {
    /// The claims that are open. A view has only those by or against its nation.
    pub fn water_claims(&self) -> &[WaterClaim] {
        &self.diplomacy.claims
    }

    pub fn water_claim(&self, by: NationId, against: NationId) -> Option<&WaterClaim> {
        self.water_claims().iter().find(|claim| (claim.by, claim.against) == (by, against))
    }

    /// Whether a nation has waited long enough for payment to go to war without breaking its word.
    pub fn has_cause(&self, nation: NationId, other: NationId) -> bool {
        let grace = self.rules.diplomacy.claims.grace_turns;
        self.water_claim(nation, other).is_some_and(|claim| claim.since.after(grace) < self.turn)
    }

    /// What water that rises from one depth to another costs on a tile as it is.
    pub(super) fn harm(&self, tile: Pos, before_cm: i32, peak_cm: i32) -> Harm {
        let (plot, damage, prices) = (self.plot(tile), &self.rules.damage, &self.rules.diplomacy.claims);
        if peak_cm - before_cm < self.rules.diplomacy.water.risen_cm
            || Wetness::at_depth(before_cm) > Wetness::Marsh
        {
            return Harm::default();
        }
        let people = self.tile_toll(tile, peak_cm);
        let is_ruined = plot.farm().is_some() && peak_cm >= damage.harvest_ruined_cm;
        let land = match is_ruined {
            true if peak_cm >= damage.farm_destroyed_cm => prices.farm,
            true => prices.harvest,
            false => prices.land,
        };
        Harm { people, farms: is_ruined.into(), money: people * prices.life + land }
    }

    /// Has each nation that suffered by a culprit's dikes resent it, and claim its loss unless they are at war.
    pub(super) fn charge(
        &mut self,
        culprit: NationId,
        reason: Reason,
        dikes: &[Edge],
        wrongs: &[Wrong],
    ) -> Vec<Event> {
        let mut events = Vec::new();
        for victim in self.acquaintances(culprit).collect::<Vec<_>>() {
            let Some(mut claim) = self.reckon(victim, culprit, reason, wrongs) else { continue };
            self.feel_part(victim, culprit, reason, claim.money, self.rules.diplomacy.claims.money_a_step);
            if self.at_war(victim, culprit) {
                continue;
            }
            claim.dikes = dikes.to_vec();
            if let Some(old) = self.take_claim(victim, culprit) {
                claim.add(old);
            }
            self.tally.water_claims += 1;
            // Each side is shown the place, which it may not have seen.
            self.reveal(culprit, claim.tiles[0], 2);
            dikes.first().into_iter().for_each(|edge| self.reveal(victim, edge.sides()[0], 2));
            events.extend(claim.news(ClaimStage::Made));
            self.diplomacy.claims.push(claim);
        }
        events
    }

    fn reckon(
        &self,
        by: NationId,
        against: NationId,
        reason: Reason,
        wrongs: &[Wrong],
    ) -> Option<WaterClaim> {
        let (since, dikes, tiles) = (self.turn, Vec::new(), Vec::new());
        let mut claim = WaterClaim {
            by,
            against,
            reason,
            since,
            dikes,
            tiles,
            rise_cm: 0,
            people: 0,
            farms: 0,
            money: 0,
        };
        let mut worst = 0;
        for wrong in wrongs.iter().filter(|wrong| self.plot(wrong.tile).owner() == Some(by)) {
            let [with, without] =
                [wrong.peak_cm, wrong.otherwise_cm].map(|cm| self.harm(wrong.tile, wrong.before_cm, cm));
            let money = with.money - without.money;
            if money > 0 {
                claim.tiles.insert(if money > worst { 0 } else { claim.tiles.len() }, wrong.tile);
                worst = worst.max(money);
                claim.rise_cm = claim.rise_cm.max(wrong.peak_cm - wrong.otherwise_cm);
                claim.people += with.people - without.people;
                claim.farms += i32::from(with.farms > 0);
                claim.money += money;
            }
        }
        if reason != Reason::DikeCut && self.has_treaty(by, against, Treaty::WaterBoard) {
            claim.money = percent_of(claim.money, self.rules.diplomacy.water.board_percent);
        }
        claim.money = claim.money.min(MAX_IN_A_DEAL);
        (claim.money >= self.rules.diplomacy.claims.least_money).then_some(claim)
    }

    fn take_claim(&mut self, by: NationId, against: NationId) -> Option<WaterClaim> {
        self.diplomacy.claims.extract_if(.., |claim| (claim.by, claim.against) == (by, against)).next()
    }

    /// Ends a claim. Payment and forgiveness also end the resentment.
    pub(super) fn settle_claim(&mut self, by: NationId, against: NationId, stage: ClaimStage) -> Vec<Event> {
        let Some(claim) = self.take_claim(by, against) else { return Vec::new() };
        let money = Goods::of(Good::Money, claim.money);
        match stage {
            ClaimStage::Paid => self.hand_over(against, by, money),
            ClaimStage::Enforced => self.relation_mut(against, by).debt += money,
            ClaimStage::Forgiven => self.feel(against, by, Reason::Forgiven, 1),
            ClaimStage::Made | ClaimStage::Dropped => {}
        }
        if matches!(stage, ClaimStage::Paid | ClaimStage::Forgiven) {
            let feelings = &mut self.relation_mut(by, against).feelings;
            feelings.retain(|reason, _| !matches!(reason, Reason::FloodWater | Reason::DikeCut));
        }
        claim.news(stage).into()
    }

    /// Old claims are dropped, unless they are being fought over.
    pub(super) fn lapse_claims(&mut self) -> Vec<Event> {
        let is_stale = |claim: &&WaterClaim| {
            let is_old = claim.since.after(self.rules.diplomacy.claims.lapse_turns) <= self.turn;
            is_old && !self.at_war(claim.by, claim.against)
                || self.is_landless(claim.by)
                || self.is_landless(claim.against)
        };
        let stale: Vec<_> =
            self.water_claims().iter().filter(is_stale).map(|it| (it.by, it.against)).collect();
        stale
            .into_iter()
            .flat_map(|(by, against)| self.settle_claim(by, against, ClaimStage::Dropped))
            .collect()
    }
}

impl WaterClaim {
    /// Takes in an earlier claim that is still open.
    fn add(&mut self, old: Self) {
        let (tiles, dikes) = (self.tiles.clone(), self.dikes.clone());
        self.tiles.extend(old.tiles.into_iter().filter(|tile| !tiles.contains(tile)));
        self.dikes.extend(old.dikes.into_iter().filter(|edge| !dikes.contains(edge)));
        self.rise_cm = self.rise_cm.max(old.rise_cm);
        let sum = |new: i32, old: i32| (new + old).min(MAX_IN_A_DEAL);
        (self.people, self.farms) = (sum(self.people, old.people), sum(self.farms, old.farms));
        self.money = sum(self.money, old.money);
    }
}
