//! No loop of trades makes money from nothing.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::game::messages::{Command, DiplomacyCommand};
use crate::game::rules::quote;
use crate::game::state::{Clause, Deal, Game};
use crate::game::tests::rules::rules;
use crate::game::types::{CENTS, Good, Goods, NationId, Treaty, Ware};

const NATIONS: [NationId; 3] = [ME, RIVAL, THIRD];
const RICH: Goods = Goods { food: 5000, production: 5000, tools: 5000, money: 1_000_000 };

fn pick<T: Copy>(dice: &mut ChaCha8Rng, choices: &[T]) -> T {
    choices[dice.random_range(0..choices.len())]
}

/// Small amounts, where rounding bites, as often as large ones.
fn amount(dice: &mut ChaCha8Rng) -> i32 {
    let most = pick(dice, &[2, 9, 60, 400]);
    dice.random_range(1..=most)
}

/// Three rich nations at a market with prices from a cent to the highest that a save may hold.
fn market(start: &Game, dice: &mut ChaCha8Rng) -> Game {
    let mut game = start.clone();
    for listing in &mut game.commerce.listings {
        let dearest = pick(dice, &[3, 100, 9999]);
        listing.history = vec![dice.random_range(1..=dearest), dice.random_range(1..=dearest)];
    }
    NATIONS.into_iter().for_each(|nation| game.nation_mut(nation).goods = RICH);
    game
}

fn random_command(game: &Game, nation: NationId, dice: &mut ChaCha8Rng) -> Command {
    let (other, treaty) = (pick(dice, &NATIONS), pick(dice, &Treaty::ALL));
    let mut goods = || Goods::of(pick(dice, &Good::ALL), amount(dice) * dice.random_range(0..2));
    let (give, ask) = (goods(), goods());
    let pending = game.offers().iter().find(|offer| offer.to == nation || offer.from == nation);
    Command::Diplomacy(match (dice.random_range(0..12), pending) {
        (0, _) => DiplomacyCommand::Offer { to: other, deal: Deal { clause: None, give, ask }, why: None },
        (1, _) => DiplomacyCommand::Offer {
            to: other,
            deal: Deal { clause: Some(Clause::Sign(treaty)), give, ask },
            why: None,
        },
        (2, _) if dice.random_ratio(1, 4) => DiplomacyCommand::DeclareWar(other),
        (2, _) => DiplomacyCommand::Renounce(other, treaty),
        (3, Some(offer)) => DiplomacyCommand::Withdraw { to: offer.to, deal: offer.deal },
        (4..7, Some(offer)) => DiplomacyCommand::Answer {
            from: offer.from,
            deal: offer.deal,
            accept: dice.random_ratio(3, 4),
            why: None,
        },
        _ => return trade(pick(dice, &Ware::ALL), amount(dice) * pick(dice, &[-1, 1])),
    })
}

/// Everything that the nations hold between them, in stores and in offers.
fn all_goods(game: &Game) -> Goods {
    NATIONS.iter().map(|&it| game.nation(it).goods).chain(game.offers().iter().map(|it| it.deal.give)).sum()
}

#[test]
fn nations_in_league_cannot_make_money_by_any_trades_offers_treaties_or_undoing() {
    let start = acquainted().game;
    let mut carried_out = 0;
    for seed in 0..300 {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut game = market(&start, dice);
        let (before, mut saved) = (all_goods(&game), game.clone());
        for _ in 0..60 {
            let nation = pick(dice, &NATIONS);
            match dice.random_range(0..30) {
                0 => saved = game.clone(),
                1 => game = saved.clone(),
                _ => {
                    carried_out += u32::from(game.apply(nation, &random_command(&game, nation, dice)).is_ok())
                }
            }
        }
        assert_eq!(game.verify(), Ok(()), "seed {seed}");
        // Close the loop through whoever gets the best price for each unit.
        for ware in Ware::ALL {
            while all_goods(&game)[ware.good()] != before[ware.good()] {
                let open = before[ware.good()] - all_goods(&game)[ware.good()];
                let way = open.signum();
                let able = NATIONS.into_iter().filter(|&it| game.market_room(it, ware).contains(&way));
                let nation = able
                    .min_by_key(|&it| way * game.unit_price(it, ware, way))
                    .expect("the way back is open");
                let room = game.market_room(nation, ware);
                game.trade(nation, ware, (open / 4 + way).clamp(*room.start(), *room.end()));
            }
        }
        assert!(all_goods(&game).money <= before.money, "seed {seed}: {:?}", all_goods(&game) - before);
    }
    assert!(carried_out > 8000, "only {carried_out} commands were carried out");
}

#[test]
fn no_split_beats_a_lump_and_no_round_trip_gains_whatever_the_fee() {
    for seed in 0..20_000 {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let ware = pick(dice, &Ware::ALL);
        let cents = dice.random_range(1..10_000);
        let [start, middle, end] = [(); 3].map(|()| dice.random_range(rules().commerce.pressures(ware)));
        // What the nation pays to move its pressure. Each leg has a fee of its own, as if modifiers changed between.
        let pays = |from: i32, to: i32, fee| {
            (to - from).signum() * quote(rules().ware(ware).depth, cents, from, to - from, fee).money
        };
        let mut fee = || pick(dice, &[0, 0, 1, 150, 1500, 9000]);
        assert!(
            pays(start, middle, fee()) + pays(middle, end, fee()) + pays(end, start, fee()) >= 0,
            "seed {seed}"
        );
        let fee = fee();
        assert!(pays(start, middle, fee) + pays(middle, end, fee) >= pays(start, end, fee), "seed {seed}");
    }
}

#[test]
fn pushing_the_price_up_to_sell_on_it_later_only_loses() {
    for ware in Ware::ALL {
        for (share, turns) in [(10, 1), (100, 1), (100, 2), (200, 1), (200, 4), (-60, 1), (-60, 3)] {
            let mut game = acquainted().game;
            NATIONS.into_iter().for_each(|nation| game.nation_mut(nation).goods = RICH);
            let (mut untouched, amount) = (game.clone(), rules().ware(ware).depth * share / 100);
            let mut gain = 0;
            NATIONS.into_iter().for_each(|nation| game.trade(nation, ware, amount));
            for _ in 0..turns {
                [&mut game, &mut untouched].into_iter().for_each(|game| game.move_prices(None));
            }
            // What the price would have done anyway is speculation, and no part of the loop.
            let drift = untouched.price(ware) - untouched.price_history(ware)[0];
            for nation in NATIONS {
                game.trade(nation, ware, -amount);
                gain += game.nation(nation).goods.money - RICH.money - (amount * drift / CENTS).max(0);
            }
            assert!(gain < 0, "{ware:?} {share}% over {turns} turns gained {gain}");
        }
    }
}

#[test]
fn no_barter_that_a_rival_accepts_can_be_sold_on_at_a_gain() {
    let start = acquainted().game;
    let mut accepted = 0;
    for seed in 0..400 {
        let dice = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut game = market(&start, dice);
        game.record_trade(ME, RIVAL, 100_000);
        game.apply(
            ME,
            &Command::Diplomacy(DiplomacyCommand::Offer {
                to: RIVAL,
                deal: Deal { give: money(9999), ..Deal::default() },
                why: None,
            }),
        )
        .unwrap();
        let ware = pick(dice, &Ware::ALL);
        let goods = Goods::of(ware.good(), amount(dice).min(rules().ware(ware).depth / 2));
        let (buying, selling) =
            (game.quote(ME, ware, goods[ware.good()]), game.quote(ME, ware, -goods[ware.good()]));
        let accepts = |give, ask| game.appraise(ME, RIVAL, Deal { clause: None, give, ask }).is_acceptable();
        assert!(
            !accepts(goods, money(buying.money + 1)) && !accepts(money(selling.money - 1), goods),
            "seed {seed}"
        );
        accepted += u32::from(accepts(money(game.worth(goods).most), goods));
    }
    assert_eq!(accepted, 400, "a friend sells at the goods' worth");
}
