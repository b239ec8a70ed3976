//! Whole turns come out the same on every solver.

use super::*;
use crate::ai::Policy;
use crate::game::messages::Command;
use crate::game::setup::GameSettings;
use crate::game::state::{Basin, Game, StormOrder};
use crate::game::types::{Detail, Difficulty, Flood, FloodKind, Severity};
use crate::game::view::Scope;
use crate::game_match::tests::play_turn;
use crate::mapgen::{MapSize, MapType};
use crate::water::{Solver, all_solvers};

/// Lets the computer end a turn and keep its watches, with every solver moving the water.
fn agreed_turn(mut game: Game, solvers: &mut [Solver]) -> Game {
    let turn = game.turn();
    while game.turn() == turn {
        let awaited = game.waiting_for().next();
        match awaited {
            Some(nation) => drop(play_turn(&mut game, nation, Policy::Builder, Difficulty::Normal)),
            None => game = agreed_water(&game, solvers),
        }
    }
    game
}

/// Moves the water on with each solver, and returns the result on which they agree.
fn agreed_water(game: &Game, solvers: &mut [Solver]) -> Game {
    let mut results = solvers.iter_mut().map(|solver| {
        let mut frames = Vec::new();
        (game.advance_before(Some(&mut |frame| frames.push(frame)), solver).unwrap(), frames, solver.name())
    });
    let (expected, expected_frames, first) = results.next().unwrap();
    for (outcome, frames, name) in results {
        for (a, b) in expected_frames.iter().zip(&frames) {
            let cell = a.cells.positions().find(|&cell| a.cells[cell] != b.cells[cell]);
            assert_eq!(
                cell,
                None,
                "{name} differs from {first} by the end of phase {}, {}",
                a.phase,
                game.turn()
            );
        }
        assert!(
            outcome == expected && frames == expected_frames,
            "{name} differs from {first}, {}",
            game.turn()
        );
    }
    expected.0
}

/// How often whole fields have crossed to a card or back, if there is one.
fn transfers(solvers: &[Solver]) -> Option<u64> {
    solvers.iter().find(|solver| solver.name() == "gpu").map(|gpu| gpu.traffic().field_transfers)
}

#[test]
fn large_and_massive_turns_with_a_surge_a_breach_and_pumping_agree() {
    // A great flood costs twice the passes, since each watch looks ahead.
    for (size, severity, crossings) in
        [(MapSize::Large, Severity::FiftyYear, 5), (MapSize::Massive, Severity::Common, 2)]
    {
        let map = GameSettings::new(size, MapType::Continents, 5).map().unwrap().0;
        let mut scene = Scene::on(&map, &[]).rich();
        scene.expect(Flood { severity, ..super::storms::storm(260, scene.game.prevailing_wind()) });
        let land = scene.game.land();
        let is_tidal_flat = |&tile: &_| {
            land.plots.ring(tile) > 1
                && land.plots[tile].altitude == -1
                && land.plots[tile].site.is_none()
                && matches!(land.basin(tile), Basin::Open(_))
        };
        let flat = land.plots.positions().find(is_tidal_flat).unwrap();
        scene.polder(flat, flat);
        scene.game.land.dikes.values_mut().for_each(|dike| dike.condition = 20);
        scene.order(Command::EndTurn);
        let solvers = &mut all_solvers();
        let after = agreed_turn(scene.game, solvers);
        assert!(
            transfers(solvers).is_none_or(|transfers| transfers == crossings),
            "{:?}",
            transfers(solvers)
        );
        assert!(after.tally().breaches > 0 && after.plot(flat).mill().unwrap().pumped_tile_cm > 0);
        assert!(after.land().is_balanced());
    }
}

#[test]
fn fine_water_agrees_too_and_orders_in_a_watch_send_no_field_up() {
    let (scene, dike) = at_a_failing_dike();
    let (mut game, solvers) = (scene.game, &mut all_solvers());
    game = agreed_water(&game, solvers);
    let before = transfers(solvers);
    game.watch.as_mut().unwrap().troubled.insert(ME);
    game.land.dikes.get_mut(&dike).unwrap().condition = 50;
    game.apply(ME, &StormOrder::Man(dike).into()).unwrap();
    let omens = Vec::from_iter(solvers.iter_mut().map(|solver| game.foretell(solver).unwrap().unwrap()));
    assert!(omens.iter().all(|it| *it == omens[0]) && transfers(solvers) == before);

    // The reference would take a minute, and knows nothing of details.
    let mut scene = Scene::coast(&[(0, FloodKind::Sea, Severity::Common)]);
    scene.polder(at(3, 3), at(4, 4));
    scene.order(Command::EndTurn);
    let after = agreed_turn(with_worn_dikes(scene.game, 1).at_detail(Detail::Fine), &mut solvers[1..]);
    assert!(after.tally().breaches > 0 && after.land().is_balanced());
}

#[test]
fn a_card_plays_the_forecasts_storms_as_one_batch_to_the_same_result() {
    let mut scene = Scene::coast(&[]).rich();
    scene.polder(at(3, 3), at(4, 4));
    let view = with_worn_dikes(scene.game, 30).view(ME);
    let expected = forecast(&view, FloodKind::Sea, Severity::TenYear, Scope::Whole).unwrap();
    assert!(expected.floods.len() > 2 && !expected.weakest.is_empty());
    for mut gpu in all_solvers().into_iter().filter(|solver| solver.name() == "gpu") {
        let on_card = view.forecast(FloodKind::Sea, Severity::TenYear, Scope::Whole, &mut gpu, &|| true);
        assert!(on_card.as_ref() == Ok(&expected));
        let traffic = gpu.traffic();
        assert!(traffic.field_transfers == 1 && traffic.round_trips <= 36 + 2, "{traffic:?}");
    }
    let unwanted =
        view.forecast(FloodKind::Sea, Severity::TenYear, Scope::Whole, &mut scene.solver, &|| false);
    assert!(unwanted == Err(crate::water::SolverError::Unwanted));
}

#[test]
#[ignore = "takes many minutes: cargo test --release whole_games -- --ignored"]
fn whole_games_agree() {
    for size in [MapSize::Large, MapSize::Massive] {
        let mut game = Game::new(&GameSettings::new(size, MapType::Continents, 1)).unwrap();
        let mut solvers = all_solvers();
        while game.nation(ME).is_playing() {
            game = agreed_turn(game, &mut solvers);
        }
        println!("{size}: {} solvers agree up to {}, {:?}", solvers.len(), game.turn(), game.tally());
    }
}
