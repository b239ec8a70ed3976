//! What moves prices, and the market's limits.

use super::*;
use crate::game::messages::CommerceRefusal;
use crate::game::state::Commerce;
use crate::game::tests::rules::rules;
use crate::game::types::{FloodKind, Severity, Ware};

#[test]
fn buying_raises_the_price_and_selling_lowers_it() {
    let price_after = |amount| {
        let mut scene = Scene::coast(&[]).rich();
        scene.order(trade(Ware::Tools, amount));
        let own = scene.game.unit_price(ME, Ware::Tools, 1);
        scene.end_turns(1);
        assert_eq!(scene.game.tally().trades, 1);
        [own, scene.game.price(Ware::Tools)]
    };
    let [bought, level, sold] = [30, 1, -30].map(price_after);
    assert!((0..2).all(|it| bought[it] > level[it] && level[it] > sold[it]), "{bought:?} {level:?} {sold:?}");
}

#[test]
fn floods_empty_stores_and_spring_make_food_dear() {
    let prices = |floods: &[_], food| {
        let mut game = Scene::coast(floods);
        game.game.nation_mut(ME).goods.food = food;
        game.end_turns(2);
        game.game.price_history(Ware::Food).to_vec()
    };
    let plain = prices(&[], 150);
    assert!(plain.len() == 3 && plain[0] > plain[2], "{plain:?}");
    assert!(prices(&[], 10)[1] > plain[1]);
    assert!(prices(&[(0, FloodKind::Sea, Severity::Common)], 150)[1] > plain[1]);
}

#[test]
fn endless_surplus_does_not_buy_victory_by_wealth_nor_a_full_purse_free_dikes() {
    let mut game = Scene::coast(&[]).game;
    let best_income = |ware: Ware| {
        let incomes = (1..=12).map(|twelfths| {
            let mut game = game.clone();
            for _ in 0..120 {
                let amount =
                    (-rules().ware(ware).depth * twelfths / 40).max(*game.market_room(ME, ware).start());
                game.nation_mut(ME).goods[ware.good()] = 10_000;
                game.trade(ME, ware, amount);
                game.turn = game.turn.after(1);
                game.move_prices(None);
            }
            game.nation(ME).goods.money
        });
        incomes.max().unwrap()
    };
    assert!(Ware::ALL.map(best_income).iter().all(|&money| money < rules().victory.wealth / 2));
    game.nation_mut(ME).goods.money = 100_000;
    let first = game.unit_price(ME, Ware::Production, 1);
    game.apply(ME, &trade(Ware::Production, 300)).unwrap();
    assert!(game.unit_price(ME, Ware::Production, 1) >= 2 * first);
    assert_eq!(game.check(ME, &trade(Ware::Production, 1)), Err(CommerceRefusal::Dearth(0).into()));
}

#[test]
fn another_nations_trades_do_not_show_within_the_turn() {
    let mut scene = acquainted();
    let before = scene.game.view(ME);
    scene.game.apply(RIVAL, &trade(Ware::Tools, -30)).unwrap();
    assert!(scene.game.view(ME) == before);
}

#[test]
fn wild_trades_are_refused_and_damaged_markets_are_caught() {
    let scene = Scene::coast(&[]).rich();
    for amount in [0, i32::MIN, i32::MAX, -1, -151] {
        assert!(scene.game.check(ME, &trade(Ware::Food, amount)).is_err(), "{amount}");
    }
    let damages: [fn(&mut Commerce); 3] = [
        |it| it.books.clear(),
        |it| it.books[0].pressure[0] = i32::MIN,
        |it| it.listings[1].history = vec![0],
    ];
    for damage in damages {
        let mut game = scene.game.clone();
        damage(&mut game.commerce);
        assert!(game.verify().is_err());
    }
}
