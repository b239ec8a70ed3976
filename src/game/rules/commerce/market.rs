//! The market: one world price for each ware, and each nation's own *pressure* on it.
//!
//! Each unit that a nation buys raises its own price by one step, and each that it sells lowers it by one. A unit
//! costs on the way up exactly what it fetches on the way down, before the fee; purchases round up and sales round
//! down. So no order of trades within a turn, split or lumped, ends with the same goods and more money. Nations press
//! only on their own price until the turn passes, so no seat trades first and no one sees another's trades.

use std::ops::RangeInclusive;

use rand::RngExt;
use strum::{IntoStaticStr, VariantNames};

use crate::game::messages::{CommerceRefusal, Refusal, require};
use crate::game::state::Game;
use crate::game::types::{
    CENTS, Good, Goods, NationId, Purpose, Rule, Severity, Turn, Ware, dice, percent_of,
};

/// What moves a price from its usual level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[allow(missing_docs)]
pub enum PriceCause {
    Season,
    Floods,
    Supply,
}

/// Floods and supply each move a price by no more than this, in per cent.
pub(in crate::game) const WIDEST_SWING: i32 = 60;

/// What goods are worth in money to a nation that gets them, and to one that gives them. Each goes by this turn's
/// prices or the past year's, whichever is safer, so that neither can be cheated by a price that was pushed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    pub least: i32,
    pub most: i32,
}

/// What a trade comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quote {
    /// The goods at the world's price, in cents.
    pub listed_cents: i64,
    /// The goods at the nation's own price as it moves, in cents.
    pub pressed_cents: i64,
    /// What changes hands, with the fee.
    pub money: i32,
}

pub(in crate::game) fn quote(depth: i32, cents: i32, pressure: i32, amount: i32, fee: i32) -> Quote {
    let (price, depth) = (i64::from(cents), i64::from(depth));
    let (before, count) = (i64::from(pressure), i64::from(amount).abs());
    // The area under the price line, kept as an exact fraction until the one rounding.
    let (area, divisor) = (price * count * (2 * (depth + before) + i64::from(amount)), 2 * depth);
    let with_fee = area * i64::from(10_000 + amount.signum() * fee);
    let whole = divisor * 10_000 * i64::from(CENTS);
    let money = if amount > 0 { (with_fee + whole - 1) / whole } else { with_fee / whole };
    Quote { listed_cents: price * count, pressed_cents: area / divisor, money: money as i32 }
}

impl Game {
    /// The world's price of a ware, in cents.
    pub fn price(&self, ware: Ware) -> i32 {
        self.price_history(ware).last().copied().unwrap_or(self.rules.ware(ware).usual_cents)
    }

    /// The world's price in each recent turn, this one last.
    pub fn price_history(&self, ware: Ware) -> &[i32] {
        &self.commerce.listings[ware as usize].history
    }

    /// What lifts the world's price above the usual one, in per cent.
    pub fn price_causes(&self, ware: Ware) -> [(PriceCause, i32); 3] {
        let listing = &self.commerce.listings[ware as usize];
        [
            (PriceCause::Season, self.rules.ware(ware).season_percent[self.turn.season() as usize]),
            (PriceCause::Floods, listing.flood_percent),
            (PriceCause::Supply, listing.supply_percent),
        ]
    }

    /// How far a nation's own trades have moved its price, in per cent.
    pub fn pressure_percent(&self, nation: NationId, ware: Ware) -> i32 {
        self.pressure(nation, ware) * 100 / self.rules.ware(ware).depth
    }

    /// The market's cut, in hundredths of a per cent.
    pub fn market_fee(&self, nation: NationId) -> i32 {
        self.modified(nation, Rule::MarketFee, self.rules.commerce.market.fee_percent * 100).clamp(0, 9000)
    }

    pub fn worth(&self, goods: Goods) -> Worth {
        let (mut least, mut most) = (0, 0);
        for ware in Ware::ALL {
            let year = self.price_history(ware).iter().rev().take(Turn::A_YEAR as usize);
            let mean = year.clone().sum::<i32>() / year.count().max(1) as i32;
            // Bulk moves the price half as far as it would on the market, so a heap of one good is worth only so much.
            let (amount, reach) = (i64::from(goods[ware.good()]), 4 * i64::from(self.rules.ware(ware).depth));
            let wanted = amount.min(reach / 2);
            least += wanted * i64::from(mean.min(self.price(ware))) * (reach - wanted) / reach;
            most += amount * i64::from(mean.max(self.price(ware))) * (reach + amount.min(reach)) / reach;
        }
        let cents = i64::from(CENTS);
        Worth {
            least: goods.money + (least / cents) as i32,
            most: goods.money + ((most + cents - 1) / cents) as i32,
        }
    }

    /// The most that merchants will still take from a nation this turn, as a negative amount, and the most that they
    /// will sell it.
    pub fn market_room(&self, nation: NationId, ware: Ware) -> RangeInclusive<i32> {
        let (limits, pressure) = (self.rules.commerce.pressures(ware), self.pressure(nation, ware));
        limits.start() - pressure..=limits.end() - pressure
    }

    /// What it costs to buy an amount within [`Game::market_room`], or what selling fetches when that is negative.
    pub fn quote(&self, nation: NationId, ware: Ware, amount: i32) -> Quote {
        quote(
            self.rules.ware(ware).depth,
            self.price(ware),
            self.pressure(nation, ware),
            amount,
            self.market_fee(nation),
        )
    }

    /// What the last unit of a purchase costs, or that of a sale fetches, in cents and with the fee.
    pub fn unit_price(&self, nation: NationId, ware: Ware, amount: i32) -> i32 {
        let depth = self.rules.ware(ware).depth;
        let pressed = i64::from(self.price(ware)) * i64::from(depth + self.pressure(nation, ware) + amount);
        (pressed * i64::from(10_000 + amount.signum() * self.market_fee(nation)) / i64::from(depth * 10_000))
            as i32
    }

    pub(super) fn check_trade(&self, nation: NationId, ware: Ware, amount: i32) -> Result<(), Refusal> {
        let room = self.market_room(nation, ware);
        require(amount != 0, CommerceRefusal::NoAmount.into())?;
        require(amount >= *room.start(), CommerceRefusal::Glut(-room.start()).into())?;
        require(amount <= *room.end(), CommerceRefusal::Dearth(*room.end()).into())?;
        let change = self.trade_change(nation, ware, amount);
        self.check_funds(nation, (-change).at_least_none())?;
        require(change.money != 0, CommerceRefusal::Worthless.into())
    }

    pub(in crate::game) fn trade(&mut self, nation: NationId, ware: Ware, amount: i32) {
        let change = self.trade_change(nation, ware, amount);
        self.nation_mut(nation).goods += change;
        self.commerce.books[nation.index()].pressure[ware as usize] += amount;
        self.tally.trades += 1;
    }

    fn trade_change(&self, nation: NationId, ware: Ware, amount: i32) -> Goods {
        let money = -amount.signum() * self.quote(nation, ware, amount).money;
        Goods::of(ware.good(), amount) + Goods::of(Good::Money, money)
    }

    fn pressure(&self, nation: NationId, ware: Ware) -> i32 {
        // A save may come from a tuning with a deeper market.
        let limits = self.rules.commerce.pressures(ware);
        self.commerce.books[nation.index()].pressure[ware as usize].clamp(*limits.start(), *limits.end())
    }

    /// Sets the new turn's prices, and lets each nation's pressure ease.
    pub(in crate::game) fn move_prices(&mut self, flood: Option<Severity>) {
        let rules = &self.rules.commerce.market;
        let mut dice = dice(self.seed(), Purpose::Prices, self.turn.0.into());
        for ware in Ware::ALL {
            let (demand, abroad) =
                (self.demand_percent(ware), dice.random_range(-rules.abroad_percent..=rules.abroad_percent));
            let listing = &mut self.commerce.listings[ware as usize];
            let shock =
                flood.map_or(0, |severity| (severity as i32 + 1) * self.rules.ware(ware).flood_percent);
            listing.flood_percent =
                (listing.flood_percent * (100 - rules.flood_fades_percent) / 100 + shock).min(WIDEST_SWING);
            let drift = percent_of(demand - listing.supply_percent, rules.supply_follows_percent);
            listing.supply_percent =
                (listing.supply_percent + drift + abroad).clamp(-WIDEST_SWING, WIDEST_SWING);
            for book in &mut self.commerce.books {
                book.pressure[ware as usize] =
                    book.pressure[ware as usize] * (100 - rules.recovery_percent) / 100;
            }
        }
        self.post_prices();
    }

    pub(super) fn post_prices(&mut self) {
        for ware in Ware::ALL {
            let percent: i32 = self.price_causes(ware).iter().map(|cause| cause.1).sum();
            let history = &mut self.commerce.listings[ware as usize].history;
            history.push(percent_of(self.rules.ware(ware).usual_cents, 100 + percent));
            history.drain(..history.len().saturating_sub(self.rules.commerce.market.history_turns));
        }
    }

    /// Where the nations' stores and trades would have a price, in per cent above the usual.
    fn demand_percent(&self, ware: Ware) -> i32 {
        let rules = &self.rules.commerce.market;
        let playing: Vec<NationId> = self.nation_ids().filter(|&id| self.nation(id).is_playing()).collect();
        let sum = |of: &dyn Fn(NationId) -> i32| playing.iter().map(|&id| i64::from(of(id))).sum::<i64>();
        let ample = (sum(&|id| self.population(id)) * i64::from(self.rules.ware(ware).ample_per_hundred)
            / 100)
            .max(1);
        let lack_percent = (100 - sum(&|id| self.nation(id).goods[ware.good()]) * 100 / ample).max(-100);
        let pressure = sum(&|id| self.pressure_percent(id, ware)) / playing.len().max(1) as i64;
        percent_of(lack_percent as i32, rules.stores_percent)
            + percent_of(pressure as i32, rules.trade_percent)
    }
}
