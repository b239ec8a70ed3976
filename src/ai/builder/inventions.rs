//! Which invention to pick, by what each would earn or save in a turn, and when to buy a pick.

use std::cmp::Reverse;

use super::Mind;
use super::prices::{LABOUR, PERSON, POINT};
use crate::ai::commerce::barter_stock;
use crate::ai::court::Scales;
use crate::game::scale::CALM_SEA_CM;
use crate::game::{Command, DikeWork, Good, Goods, GrowthCommand, InventionId, Knack, Plot, WorkId};
use crate::grid::Pos;

/// It reckons on building this many of a new work, and spreads their cost over so many turns.
const COPIES: usize = 3;
const WRITTEN_OFF_TURNS: i32 = 30;
/// It reckons on winning a tile in so many turns.
const TURNS_A_TILE: i32 = 2;
/// It buys no pick with fewer turns than this left to use it in.
const LAST_USEFUL_TURNS: u32 = 6;

impl Mind<'_> {
    pub(super) fn learn(&self) -> Option<Command> {
        let choice = &self.view.own().growth.choice;
        let home = self.view.settlements_of(self.me).next().map_or(Pos::new(0, 0), |(_, town)| town.pos);
        let fancied = |id: InventionId| {
            let subject = [id.id().as_bytes(), &[home.x as u8, home.y as u8]].concat();
            i64::from(self.invention_worth(id)) * i64::from(100 + 2 * self.error_percent(&subject))
        };
        let pick = choice.iter().copied().max_by_key(|&id| fancied(id)).map(GrowthCommand::Pick);
        let has_time =
            self.view.length().turns().is_none_or(|turns| self.view.turn().0 + LAST_USEFUL_TURNS < turns);
        let can_buy = || has_time && barter_stock(self.view).covers(self.view.commission_cost(self.me));
        pick.or_else(|| can_buy().then_some(GrowthCommand::Commission)).map(Command::Growth)
    }

    fn invention_worth(&self, id: InventionId) -> i32 {
        let (rules, scales) = (self.view.rules(), Scales::new(self.view, true));
        let row = &rules.inventions[&id];
        // The court's scales weigh in tenths.
        let modifiers: i32 = row.modifiers.iter().map(|&it| scales.modifier(it, None, 10)).sum();
        let knacks: i32 = row.knacks.iter().map(|(&knack, &amount)| self.knack_worth(knack, amount)).sum();
        let works: i32 = rules.works_of(id).map(|work| self.new_work_worth(work)).sum();
        self.prices.of(self.view.invention_yield(self.me, id)) + modifiers + knacks + works
    }

    fn new_work_worth(&self, kind: WorkId) -> i32 {
        let row = self.view.rules().work(kind);
        let mut sites = self.sites(kind);
        sites.sort_by_key(|site| Reverse(site.worth));
        let mut taken = Vec::new();
        sites.retain(|site| {
            let is_free = !taken.iter().any(|&other| self.crowds(site.works[0], other));
            taken.extend(is_free.then_some(site.works[0]));
            is_free
        });
        let written_off = self.prices.of(row.cost) / WRITTEN_OFF_TURNS;
        let worth = |copy: usize| sites.get(copy).map(|site| (site.worth - written_off).max(0));
        // Where there are too few sites now, new land may bring more.
        let earned: i32 = (0..COPIES).filter_map(|copy| worth(copy).or(worth(0).map(|best| best / 2))).sum();
        let improved =
            self.view.sites_for(self.me, kind).filter(|_| row.upgrades.is_some()).take(COPIES).count() as i32;
        earned
            + improved * (self.prices.of(row.yields) - written_off).max(0)
            + self.deeper_land_worth(row.lift_cm)
    }

    /// What the tiles of its own are worth that only a mill of this lift can drain. They are dear to ring.
    fn deeper_land_worth(&self, lift_cm: i32) -> i32 {
        let depths_cm = CALM_SEA_CM - lift_cm..CALM_SEA_CM - self.lift_cm;
        let tiles = self.count_tiles(|plot| depths_cm.contains(&plot.ground_cm()));
        i32::from(self.reclaims && lift_cm > 0) * (tiles.min(8) + 2) * self.prices.reclaimed / 3
    }

    fn count_tiles(&self, is_such: impl Fn(&Plot) -> bool) -> i32 {
        self.view.territory(self.me).filter(|(_, plot)| is_such(plot)).count() as i32
    }

    fn knack_worth(&self, knack: Knack, amount: i32) -> i32 {
        let (view, reclaims) = (self.view, i32::from(self.reclaims));
        let money = |amount| self.prices.of(Goods::of(Good::Money, amount));
        let at_risk = |extra_cm: i32, is_counted: fn(&Plot) -> bool| -> i32 {
            let tiles = view.territory(self.me).filter(|(_, plot)| is_counted(plot));
            tiles.map(|(tile, _)| self.exposure(tile, self.survey.guard_cm[tile] + extra_cm)).sum()
        };
        let dikes = view.land().dikes.values().filter(|dike| dike.owner == self.me).count() as i32;
        let raising = self.prices.of(view.rules().work(DikeWork::Raise.id()).cost) + LABOUR / 2;
        match knack {
            Knack::Crews => amount * (dikes.min(40) * PERSON / 10 + at_risk(0, |_| true) / 12),
            Knack::CrestLimitCm => amount * dikes.min(50) / 8,
            Knack::NewCrestCm => amount * raising / 50,
            Knack::GangReach => amount * LABOUR,
            Knack::LeastWindPercent => (self.count_tiles(|plot| plot.mill().is_some()) + 1) * amount / 2,
            Knack::Settlers => reclaims * amount * 5 * PERSON / TURNS_A_TILE,
            Knack::LandPrice => reclaims * money(amount) / TURNS_A_TILE,
            Knack::InterestPercent => {
                let soon = view.own().goods.money + 10 * self.prices.income.money.max(0);
                money(soon.min(view.rules().growth.learning.interest_cap) * amount / 100)
            }
            Knack::Charters => amount * 60 * POINT,
            Knack::FarmMoundCm => {
                let is_farm = |plot: &Plot| plot.farm().is_some();
                at_risk(0, is_farm) - at_risk(amount, is_farm) + self.count_tiles(is_farm) * PERSON / 2
            }
        }
    }
}
