//! Whatever [`Game::verify`] lets through is small enough for the rules and the rivals to reckon with.

use crate::game::verify::MAX_FIGURE;
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::fuzz;
use crate::game::state::Game;
use crate::game::types::{Flood, FloodKind, Goods, Severity, Turn};
use crate::game::verify::MAX_PEOPLE;
use crate::save::tests::damage::put_to_use;
use crate::save::tests::fixtures::{NAMES, fixture};

/// Each takes one figure of a game to its limit, in every place.
const EXTREMES: [fn(&mut Game); 14] = [
    |game| game.nations.iter_mut().for_each(|it| it.goods.money = MAX_FIGURE),
    |game| game.nations.iter_mut().for_each(|it| it.goods = Goods::NONE.map(|_| MAX_FIGURE)),
    |game| game.nations.iter_mut().for_each(|it| (it.goods, it.drowned) = (Goods::NONE, MAX_FIGURE)),
    |game| game.settlements.values_mut().for_each(|it| it.people = MAX_PEOPLE),
    |game| game.settlements.values_mut().for_each(|it| it.people = 0),
    |game| (game.turn, game.next_id) = (Turn(MAX_FIGURE as u32 - 1), MAX_FIGURE as u32 - 1),
    |game| game.units.values_mut().for_each(|it| it.moves = 99),
    |game| game.outlook.wind_percent = 999,
    |game| game.land.dikes.values_mut().for_each(|it| it.crest_cm = 20_000),
    |game| game.land.dikes.values_mut().for_each(|it| it.crest_cm = -20_000),
    |game| {
        game.land
            .plots
            .values_mut()
            .iter_mut()
            .step_by(2)
            .for_each(|it| (it.altitude, it.earthwork, it.sunk_cm) = (i8::MAX, i8::MAX, -20_000))
    },
    |game| {
        game.land
            .plots
            .values_mut()
            .iter_mut()
            .step_by(3)
            .for_each(|it| (it.altitude, it.earthwork, it.sunk_cm) = (i8::MIN, i8::MIN, 20_000))
    },
    |game| {
        game.land
            .plots
            .values_mut()
            .iter_mut()
            .for_each(|it| (it.depth_cm, it.salt_turns, it.silt_turns) = (20_000, u8::MAX, u8::MAX))
    },
    |game| {
        let flood = (
            game.turn,
            Flood {
                kind: FloodKind::Sea,
                severity: Severity::FiftyYear,
                peak_cm: 1999,
                from: Some(Default::default()),
            },
        );
        (game.climate.script, game.outlook.warnings) = (Some(vec![flood]), vec![flood]);
    },
];

#[test]
fn a_game_at_its_limits_plays_on() {
    let games = NAMES.map(|name| fixture(1, name).game().clone());
    fuzz::each("limits", 0..4 * EXTREMES.len() as u64, move |case| {
        // Each alone in each game, and then in pairs.
        let (round, first) = (case.number as usize / EXTREMES.len(), case.number as usize % EXTREMES.len());
        let mut game = games.get(round).or(games.choose(&mut case.dice)).unwrap().clone();
        let second = (round >= games.len()).then(|| case.dice.random_range(0..EXTREMES.len()));
        for extreme in second.into_iter().chain([first]) {
            case.changes.push(format!("extreme {extreme}"));
            EXTREMES[extreme](&mut game);
        }
        game.nation_ids().for_each(|nation| _ = game.look_around(nation));
        assert_eq!(game.verify(), Ok(()));
        put_to_use(game, case);
        true
    });
}
