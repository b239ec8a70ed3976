//! The numbers of commerce, read from `assets/commerce.ron`. A *cent* is a hundredth of one money.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::game::types::{Goods, Ware, percent_of};

pub static COMMERCE: LazyLock<CommerceRules> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/commerce.ron")).expect("assets/commerce.ron is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CommerceRules {
    /// Food, production, tools.
    pub wares: [WareRules; 3],
    pub market: MarketRules,
    pub routes: RouteRules,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WareRules {
    pub usual_cents: i32,
    /// How many a nation must buy to double the price that it pays.
    pub depth: i32,
    /// What spring, summer, autumn and winter add to the price.
    pub season_percent: [i32; 4],
    /// What a common flood adds. A ten-year flood adds twice that, and a fifty-year flood three times.
    pub flood_percent: i32,
    /// The stores for a hundred people at which the price is neither raised nor lowered.
    pub ample_per_hundred: i32,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MarketRules {
    pub fee_percent: i32,
    /// How far a nation's own selling can lower its price, and its own buying raise it.
    pub glut_percent: i32,
    pub dearth_percent: i32,
    /// How much of that wears off each turn.
    pub recovery_percent: i32,
    pub flood_fades_percent: i32,
    /// How much of the nations' mean pressure passes into the world's price.
    pub trade_percent: i32,
    /// What empty stores add to the price, and twice ample ones take off.
    pub stores_percent: i32,
    /// The most that chance moves a price in one turn.
    pub abroad_percent: i32,
    /// How much of the way a price goes each turn to where supply and demand would have it.
    pub supply_follows_percent: i32,
    pub history_turns: usize,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RouteRules {
    pub ship: Goods,
    pub squadron: Goods,
    pub squadron_upkeep: i32,
    /// Distances are as the crow flies, so that a winding way earns no more.
    pub shortest_tiles: i32,
    /// The money that any route earns each turn.
    pub cargo: i32,
    pub tiles_a_guilder: i32,
    pub farthest_tiles: i32,
    /// What a harbour at either end adds.
    pub harbour: i32,
    pub foreign_percent: i32,
    /// What the foreign port's nation gets besides, as a share of the route's earnings.
    pub dues_percent: i32,
}

impl Ware {
    pub fn rules(self) -> &'static WareRules {
        &COMMERCE.wares[self as usize]
    }

    /// How far a nation's pressure can go either way.
    pub(in crate::game) fn pressures(self) -> RangeInclusive<i32> {
        let (rules, depth) = (&COMMERCE.market, self.rules().depth);
        -percent_of(depth, rules.glut_percent)..=percent_of(depth, rules.dearth_percent)
    }
}
