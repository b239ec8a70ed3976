//! The four goods, and amounts of them.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantNames};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantNames,
)]
pub enum Good {
    Food,
    Production,
    Tools,
    Money,
}

impl Good {
    pub const ALL: [Self; 4] = [Self::Food, Self::Production, Self::Tools, Self::Money];
}

/// An amount of each good: a store, a cost or a yield.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goods {
    pub food: i32,
    pub production: i32,
    pub tools: i32,
    pub money: i32,
}

impl Goods {
    pub const NONE: Self = Self { food: 0, production: 0, tools: 0, money: 0 };

    /// An amount of one good alone.
    pub fn of(good: Good, amount: i32) -> Self {
        let mut goods = Self::NONE;
        goods[good] = amount;
        goods
    }

    /// The goods of which there is any, with their amounts.
    pub fn amounts(self) -> impl Iterator<Item = (Good, i32)> {
        Good::ALL.into_iter().map(move |good| (good, self[good])).filter(|&(_, amount)| amount != 0)
    }

    /// What this store lacks to pay `cost`.
    pub fn short_of(self, cost: Self) -> Self {
        (cost - self).at_least_none()
    }

    pub fn covers(self, cost: Self) -> bool {
        self.short_of(cost) == Self::NONE
    }

    /// With every negative amount raised to zero.
    pub fn at_least_none(self) -> Self {
        self.map(|amount| amount.max(0))
    }

    pub fn map(self, change: impl Fn(i32) -> i32) -> Self {
        Self {
            food: change(self.food),
            production: change(self.production),
            tools: change(self.tools),
            money: change(self.money),
        }
    }
}

/// `percent` of `amount`, rounded to the nearest whole.
pub fn percent_of(amount: i32, percent: i32) -> i32 {
    let hundredths = i64::from(amount) * i64::from(percent);
    ((hundredths + 50 * hundredths.signum()) / 100) as i32
}

impl Index<Good> for Goods {
    type Output = i32;

    fn index(&self, good: Good) -> &i32 {
        match good {
            Good::Food => &self.food,
            Good::Production => &self.production,
            Good::Tools => &self.tools,
            Good::Money => &self.money,
        }
    }
}

impl IndexMut<Good> for Goods {
    fn index_mut(&mut self, good: Good) -> &mut i32 {
        match good {
            Good::Food => &mut self.food,
            Good::Production => &mut self.production,
            Good::Tools => &mut self.tools,
            Good::Money => &mut self.money,
        }
    }
}

impl AddAssign for Goods {
    fn add_assign(&mut self, other: Self) {
        for good in Good::ALL {
            self[good] = self[good].saturating_add(other[good]);
        }
    }
}

impl SubAssign for Goods {
    fn sub_assign(&mut self, other: Self) {
        *self += -other;
    }
}

impl Add for Goods {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self += other;
        self
    }
}

impl Sub for Goods {
    type Output = Self;

    fn sub(mut self, other: Self) -> Self {
        self -= other;
        self
    }
}

impl Neg for Goods {
    type Output = Self;

    fn neg(self) -> Self {
        self.map(i32::saturating_neg)
    }
}

impl Mul<i32> for Goods {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        self.map(|amount| amount.saturating_mul(times))
    }
}

impl Sum for Goods {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::NONE, Add::add)
    }
}

pub const CENTS: i32 = 100;

/// A good that the market deals in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ware {
    Food,
    Production,
    Tools,
}

impl Ware {
    pub const ALL: [Self; 3] = [Self::Food, Self::Production, Self::Tools];

    pub fn good(self) -> Good {
        Good::ALL[self as usize]
    }
}
