//! What goods, land and lives are worth to a nation just now, in hundredths of a unit of production.

use crate::game::{Good, Goods, Temperament, View};

/// What a person is worth each turn, in work, taxes and score.
pub const PERSON: i32 = 35;
/// What a point of score is worth each turn.
pub const POINT: i32 = 9;
/// What it costs to lose a person: the turns until the loss has been made good.
pub const LIFE: i32 = 20 * PERSON;
/// What one turn of a unit's time costs.
pub const LABOUR: i32 = 250;

/// The points of a reclaimed tile count for this much, since land that is not won now may soon be a rival's.
const RACE_PERCENT: i32 = 155;

const PRODUCTION: i32 = 100;
const TOOLS: i32 = 250;
const MONEY: i32 = 70;
/// The stores at which tools and money have their usual price. Less makes them dearer, and more cheaper.
const USUAL_TOOLS: i32 = 20;
const USUAL_MONEY: i32 = 150;
/// A nation wants food for the children of this many turns.
const TURNS_OF_GROWTH: i32 = 10;

pub struct Prices {
    each: Goods,
    /// What room for one more person is worth each turn.
    pub home: i32,
    /// What a tile won from the water is worth each turn, besides its yield.
    pub reclaimed: i32,
    /// What the nation gains in a turn, after upkeep.
    pub income: Goods,
}

impl Prices {
    pub fn new(view: &View, temperament: Temperament) -> Self {
        let (stores, income) = (view.own().goods, view.budget(view.viewer()).total());
        let by_store = |usual_price: i32, usual: i32, store: i32| {
            (usual_price * 2 * usual / (usual + store.max(0))).max(usual_price / 4)
        };
        let mut each = Goods {
            food: food_price(view),
            production: PRODUCTION,
            tools: by_store(TOOLS, USUAL_TOOLS, stores.tools),
            money: by_store(MONEY, USUAL_MONEY, stores.money.saturating_add(income.money * 8)),
        };
        let mut reclaimed = view.rules().victory.points_per_reclaimed_tile * POINT * RACE_PERCENT / 100;
        match temperament {
            Temperament::Diking => reclaimed += PERSON,
            Temperament::Trading => each.money += each.money / 4,
            Temperament::Warlike => each.tools += each.tools / 4,
            Temperament::Cautious => each.food += each.food / 8,
        }
        // A person needs both food and a home, so whichever is short has the greater part of the worth.
        let home = (PERSON * 5 / 4 - each.food).max(PERSON / 5);
        reclaimed += view.rules().people.polder_homes * home;
        Self { each, home, reclaimed, income }
    }

    pub fn of(&self, goods: Goods) -> i32 {
        Good::ALL.into_iter().map(|good| goods[good] * self.each[good]).sum()
    }
}

/// Food is worth a person where it holds growth back, more in a famine, and little where there is plenty.
fn food_price(view: &View) -> i32 {
    let me = view.viewer();
    let (people, spare) = (view.population(me), view.food_to_spare(me));
    let room: i32 = view.settlements_of(me).map(|(id, town)| (view.homes(id) - town.people).max(0)).sum();
    let births = people * view.rules().people.growth_per_mille / 100 * TURNS_OF_GROWTH / 10;
    let wanted = births.min(room) + people / 8 + 10;
    match spare {
        _ if spare < -people / 10 => 2 * PERSON,
        _ if spare < wanted / 2 => PERSON * 5 / 4,
        _ if spare < wanted => PERSON * 3 / 4,
        _ => PERSON / 2,
    }
}
