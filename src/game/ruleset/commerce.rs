//! The numbers of commerce in `commerce.ron`. A *cent* is a hundredth of one money.

use std::ops::RangeInclusive;

use super::layer::Table;
use crate::game::types::{Goods, Ware, percent_of};

records! {
    pub struct CommerceRules {
        pub wares: Table<Ware, WareRules>,
        pub market: MarketRules,
        pub routes: RouteRules,
    }

    pub struct WareRules {
        pub usual_cents: i32 [10..=2000],
        /// How many a nation must buy to double the price that it pays.
        pub depth: i32 [10..=10_000],
        /// What spring, summer, autumn and winter add to the price.
        pub season_percent: [i32; 4] [-30..=60],
        /// What a common flood adds. A ten-year flood adds twice that, and a fifty-year flood three times.
        pub flood_percent: i32 [0..=60],
        /// The stores for a hundred people at which the price is neither raised nor lowered.
        pub ample_per_hundred: i32 [1..=10_000],
    }

    pub struct MarketRules {
        pub fee_percent: i32 [0..=90],
        /// How far a nation's own selling can lower its price, and its own buying raise it.
        pub glut_percent: i32 [0..=90],
        pub dearth_percent: i32 [0..=500],
        /// How much of that wears off each turn.
        pub recovery_percent: i32 [0..=100],
        pub flood_fades_percent: i32 [0..=100],
        /// How much of the nations' mean pressure passes into the world's price.
        pub trade_percent: i32 [0..=100],
        /// What empty stores add to the price, and twice ample ones take off.
        pub stores_percent: i32 [0..=100],
        /// The most that chance moves a price in one turn.
        pub abroad_percent: i32 [0..=100],
        /// How much of the way a price goes each turn to where supply and demand would have it.
        pub supply_follows_percent: i32 [0..=100],
        pub history_turns: usize [1..=500],
    }

    pub struct RouteRules {
        pub ship: Goods [0..=2000],
        pub squadron: Goods [0..=2000],
        pub squadron_upkeep: i32 [0..=100],
        /// Distances are as the crow flies, so that a winding way earns no more.
        pub shortest_tiles: i32 [0..=100],
        /// The money that any route earns each turn.
        pub cargo: i32 [0..=100],
        pub tiles_a_guilder: i32 [1..=100],
        pub farthest_tiles: i32 [0..=100],
        pub foreign_percent: i32 [0..=300],
        /// What the foreign port's nation gets besides, as a share of the route's earnings.
        pub dues_percent: i32 [0..=100],
    }
}

impl CommerceRules {
    /// How far a nation's pressure on a price can go either way.
    pub(in crate::game) fn pressures(&self, ware: Ware) -> RangeInclusive<i32> {
        let depth = self.wares[&ware].depth;
        -percent_of(depth, self.market.glut_percent)..=percent_of(depth, self.market.dearth_percent)
    }
}
