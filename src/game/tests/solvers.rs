//! Whole turns come out the same on every solver.

use super::*;
use crate::ai::Policy;
use crate::game::messages::Command;
use crate::game::rules::TurnReport;
use crate::game::setup::GameSettings;
use crate::game::state::{Basin, Game};
use crate::game::types::{Difficulty, Flood, Severity};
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
            None => game = agreed_water(&game, solvers).0,
        }
    }
    game
}

/// Moves the water on with each solver, and returns the result on which they agree.
fn agreed_water(game: &Game, solvers: &mut [Solver]) -> (Game, TurnReport) {
    let mut results = solvers.iter_mut().map(|solver| (game.advance(solver, true).unwrap(), solver.name()));
    let (expected, first) = results.next().unwrap();
    for ((other, report), name) in results {
        for (phase, (a, b)) in expected.1.frames.iter().zip(&report.frames).enumerate() {
            let cell = a.cells.positions().find(|&cell| a.cells[cell] != b.cells[cell]);
            assert_eq!(
                cell,
                None,
                "{name} differs from {first} by the end of phase {phase}, {}",
                game.turn()
            );
        }
        assert!(other == expected.0 && report == expected.1, "{name} differs from {first}, {}", game.turn());
    }
    expected
}

#[test]
fn large_and_massive_turns_with_a_surge_a_breach_and_pumping_agree() {
    // A great flood costs twice the passes, since each watch looks ahead.
    for (size, severity) in [(MapSize::Large, Severity::FiftyYear), (MapSize::Massive, Severity::Common)] {
        let map = GameSettings::new(size, MapType::Continents, 5).generate_map().unwrap();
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
        let after = agreed_turn(scene.game, &mut all_solvers());
        assert!(after.tally().breaches > 0 && after.plot(flat).mill().unwrap().pumped_tile_cm > 0);
        assert!(after.land().is_balanced());
    }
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
