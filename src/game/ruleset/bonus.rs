//! Yields that depend on where a tile lies. Structures, inventions and governors all give them.

use crate::game::types::{Goods, Ground};

records! {
    pub struct Bonus {
        /// The tiles that get it are all of these.
        pub on: Vec<Ground> = Vec::new(),
        pub gives: Goods [-50..=50],
        /// It is given once for each other tile in reach that is this.
        pub for_each: Option<Ground> = None,
        /// At 1 the eight tiles around, and at 2 twenty.
        pub reach: i32 [1..=2] = 1,
        /// No more tiles than this count.
        pub most: usize [1..=20] = 4,
    }
}
