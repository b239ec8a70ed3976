//! The computer's merchants: they sell what is left over, buy what the plans lack, barter, and lay routes.

use super::Planner;
use crate::game::{
    CENTS, Command, CommerceCommand, Controller, Deal, Difficulty, DiplomacyCommand, Errand, Good, Goods,
    Motive, NationId, TileWork, View, Ware, Work,
};
use crate::grid::Pos;

/// What it keeps besides the cost of its plans: enough to mend a breach, and to pay a bad turn's upkeep.
const RESERVE: Goods = Goods { food: 0, production: 40, tools: 12, money: 40 };
/// It keeps this many turns' food.
const TURNS_OF_FOOD: i32 = 2;
/// It sells production and tools only beyond this, since the next city will want them.
const HOARD: Goods = Goods { food: 0, production: 250, tools: 55, money: 0 };
/// The limits of the prices that it deals at, in per cent of the usual price with the fee.
const SELLS_ABOVE: i32 = 60;
const DUMPS_ABOVE: i32 = 25;
const BUYS_BELOW: i32 = 165;
const FAMINE_PRICE: i32 = 400;
const TURNS_BETWEEN_BARTERS: u32 = 11;
/// A barter is worth between these sums of money.
const BARTER: (i32, i32) = (12, 60);
/// A ship must earn its cost back in this many turns.
const PAYBACK_TURNS: i32 = 35;

pub fn play(planner: &mut Planner) {
    if planner.difficulty > Difficulty::Easy {
        barter(planner);
    }
    sell(planner);
    buy(planner);
    lay_routes(planner);
}

/// Spreads dealings with different nations over the turns.
pub(super) fn is_its_day(view: &View, other: NationId, turns_between: u32) -> bool {
    (view.turn().0 + u32::from(other.0) + 2 * u32::from(view.viewer().0)).is_multiple_of(turns_between)
}

/// What it could part with: its stores, less its plans and reserves.
pub(super) fn barter_stock(view: &View) -> Goods {
    let food = Goods::of(Good::Food, TURNS_OF_FOOD * view.population(view.viewer()));
    (view.own().goods - planned(view) - saved_for(view) - RESERVE - food).at_least_none()
}

/// The money and tools for the cheapest growth of a settlement that is ready for it and not yet planned.
fn saved_for(view: &View) -> Goods {
    let me = view.viewer();
    let growths = view.settlements_of(me).map(|(_, town)| Work::Tile(TileWork::City, town.pos));
    let ready = growths.filter(|&work| view.check(me, &Command::Plan(work)).is_ok());
    let cheapest = ready.map(|work| view.cost(me, work)).min_by_key(|cost| cost.money);
    Goods { production: 0, ..cheapest.unwrap_or_default() }
}

/// How much more of each good it could use.
pub(super) fn room(view: &View) -> Goods {
    let most = Goods {
        food: view.granary(view.viewer()),
        money: i32::MAX,
        ..RESERVE * 3 + planned(view) + saved_for(view)
    };
    view.own().goods.short_of(most)
}

fn planned(view: &View) -> Goods {
    view.own().plans.iter().map(|&plan| view.cost(view.viewer(), plan)).sum()
}

/// What the plans and the people will lack even after this turn's yield.
fn shortage(view: &View) -> Goods {
    (view.own().goods + view.budget(view.viewer()).total()).short_of(planned(view))
}

fn sell(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let next = view.own().goods + view.budget(me).total();
    let spoiling = (next.food - view.granary(me)).min(view.own().goods.food);
    trade(planner, Ware::Food, -spoiling.max(0), DUMPS_ABOVE);
    if planner.difficulty == Difficulty::Easy {
        return;
    }
    // When the plans or the upkeep lack anything, even what it would rather hoard must go.
    let stock = barter_stock(&planner.view);
    let surplus =
        if shortage(&planner.view) != Goods::NONE { stock } else { (stock - HOARD).at_least_none() };
    let is_food_growing = planner.view.food_to_spare(me) > 0;
    for ware in Ware::ALL.into_iter().filter(|&ware| ware != Ware::Food || is_food_growing) {
        trade(planner, ware, -surplus[ware.good()], SELLS_ABOVE);
    }
}

/// Sells production, and then the tools that it does not need for arms, until it has some money.
pub(super) fn raise_money(planner: &mut Planner, money: i32) {
    for (ware, kept) in [(Ware::Production, 0), (Ware::Tools, RESERVE.tools)] {
        let (view, me) = (&planner.view, planner.view.viewer());
        let (goods, cents) = (view.own().goods, view.unit_price(me, ware, -1).max(1));
        let needed = (money - goods.money).max(0).saturating_mul(CENTS) / cents;
        trade(planner, ware, -needed.min(goods[ware.good()] - kept).max(0), DUMPS_ABOVE);
    }
}

/// Buys tools for arms, until it has so many.
pub(super) fn buy_arms(planner: &mut Planner, tools: i32) {
    let lack = tools - planner.view.own().goods.tools;
    trade(planner, Ware::Tools, lack.max(0), BUYS_BELOW);
}

fn buy(planner: &mut Planner) {
    let lack = shortage(&planner.view);
    trade(planner, Ware::Food, lack.food, FAMINE_PRICE);
    for ware in [Ware::Tools, Ware::Production] {
        trade(planner, ware, lack[ware.good()], BUYS_BELOW);
    }
}

/// Buys or sells as much of `wanted` as it can before the price passes `limit_percent` of the usual one.
fn trade(planner: &mut Planner, ware: Ware, wanted: i32, limit_percent: i32) {
    let (view, me, way) = (&planner.view, planner.view.viewer(), wanted.signum());
    let purse = if ware == Ware::Food { view.own().goods.money } else { barter_stock(view).money };
    let limit_cents = planner.view.rules().ware(ware).usual_cents * limit_percent / 100;
    let is_fair = |amount: &i32| {
        let cents = view.unit_price(me, ware, *amount);
        view.market_room(me, ware).contains(amount)
            && if way > 0 {
                cents <= limit_cents && view.quote(me, ware, *amount).money <= purse
            } else {
                cents >= limit_cents
            }
    };
    // Rounding eats a small sale.
    let is_worth_it =
        |amount: &i32| way > 0 || view.quote(me, ware, *amount).pressed_cents >= i64::from(3 * CENTS);
    if let Some(amount) =
        (1..=wanted.abs()).map(|count| count * way).take_while(is_fair).last().filter(is_worth_it)
    {
        planner.give(Command::Commerce(CommerceCommand::Trade { ware, amount }));
    }
}

/// Offers its largest surplus for what it lacks most, or else for money, on terms that beat the market for both.
fn barter(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    let is_welcome = |&other: &NationId| {
        is_its_day(view, other, TURNS_BETWEEN_BARTERS)
            && !view.at_war(me, other)
            && view.opinion(me, other) > -20
    };
    let Some(to) = view.acquaintances(me).find(is_welcome) else { return };
    let dearest = |goods: Goods| {
        goods.amounts().max_by_key(|&(good, amount)| view.worth(Goods::of(good, amount)).least)
    };
    let Some((offered, stock)) = dearest(barter_stock(view)) else { return };
    // The computer's builders leave no production lying, so only a person is asked for it.
    let is_person = view.nation(to).controller == Controller::Person;
    let lacking = dearest(shortage(view)).filter(|lack| lack.0 != Good::Production || is_person);
    let (wanted, lack) = lacking.unwrap_or((Good::Money, BARTER.1));
    let worth = |good, amount| view.worth(Goods::of(good, amount));
    let value = worth(wanted, lack).most.min(worth(offered, stock).least).min(BARTER.1);
    let amount = value * 100 / worth(offered, 100).least.max(1);
    let asking =
        |asked| Deal { clause: None, give: Goods::of(offered, amount), ask: Goods::of(wanted, asked) };
    let acceptable = (1..=lack).map(asking).take_while(|&deal| view.appraise(me, to, deal).is_acceptable());
    let deal = acceptable.last().filter(|deal| view.worth(deal.ask).most >= BARTER.0);
    if let Some(deal) = deal {
        planner.give(Command::Diplomacy(DiplomacyCommand::Offer {
            to,
            deal,
            why: (wanted != Good::Money).then_some(Motive::Needs(wanted)),
        }));
    }
}

/// Fits out the best ship that it can afford. A squadron is worth what it denies the enemy.
fn lay_routes(planner: &mut Planner) {
    let me = planner.view.viewer();
    let view = &planner.view;
    let ports: Vec<(Pos, NationId)> = view.charted_ports(me).collect();
    let is_at_war = view.enemies(me).next().is_some();
    let has_berth = |port: Pos| {
        view.has_berth(me, port, Errand::Trade) || is_at_war && view.has_berth(me, port, Errand::Blockade)
    };
    let homes = ports.iter().filter(|&&(port, owner)| owner == me && has_berth(port));
    let routes = homes
        .flat_map(|&(from, _)| ports.iter().filter_map(move |&(to, _)| view.chart_route(me, from, to).ok()));
    let turns_left = view.length().turns().map_or(u32::MAX, |turns| turns.saturating_sub(view.turn().0));
    let turns = turns_left.min(PAYBACK_TURNS as u32) as i32;
    let gains = routes.map(|route| {
        let a_turn = match route.errand {
            Errand::Trade => view.route_yield(me, route.from, route.to).total().money,
            Errand::Guard => 0,
            Errand::Blockade if view.sea_routes(me).iter().any(|it| it.to == route.to) => 0,
            Errand::Blockade => {
                view.tile_yield(route.to).total().money - planner.view.rules().commerce.routes.squadron_upkeep
            }
        };
        (a_turn * turns - view.worth(route.errand.cost(planner.view.rules())).most, route)
    });
    if let Some((_, route)) = gains.filter(|it| it.0 > 0).max_by_key(|it| it.0) {
        planner.give(Command::Commerce(CommerceCommand::LayRoute { from: route.from, to: route.to }));
    }
}
