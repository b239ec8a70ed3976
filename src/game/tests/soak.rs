//! Long games with random commands among the computer's: whatever is accepted keeps the game sound.

use std::collections::BTreeMap;

use super::*;
use crate::ai::Policy;
use crate::game::setup::GameSettings;
use crate::game::state::Game;
use crate::game::types::{Difficulty, Length};
use crate::game_match::tests::play_turn;
use crate::mapgen::{MapSize, MapType};

/// Two people and two rivals. In every other round of the map types, the first starts rich and knows the map.
fn start(seed: u64, size: MapSize) -> Scene {
    let types = MapType::ALL.len();
    let settings = GameSettings::new(size, MapType::ALL[seed as usize % types], seed);
    let scene = Scene::of(
        Game::new(&GameSettings { people: 2, rivals: 2, length: Length::Endless, ..settings }).unwrap(),
    );
    if (seed as usize / types).is_multiple_of(2) { scene.rich() } else { scene }
}

fn stored(game: &Game) -> Vec<u8> {
    postcard::to_allocvec(game).unwrap()
}

/// Plays some turns. [`Game::verify`] holds the invariants, among them that the ledger is exact.
fn soak(Scene { game, solver, .. }: &mut Scene, monkey: &mut Monkey, turns: u32, commands_a_turn: u32) {
    let check =
        |game: &Game| assert_eq!(game.verify(), Ok(()), "seed {}, turn {}", game.seed(), game.turn().0);
    for _ in 0..turns {
        monkey.play(game, commands_a_turn);
        check(game);
        let turn = game.turn();
        while game.turn() == turn {
            let awaited = game.waiting_for().next();
            match awaited {
                Some(_) if game.battle().is_some() || game.watch().is_some() => monkey.play(game, 1),
                Some(nation) => drop(play_turn(game, nation, Policy::Builder, Difficulty::Normal)),
                None => *game = game.advance(solver).unwrap().0,
            }
            check(game);
        }
    }
    assert!(
        postcard::from_bytes::<Game>(&stored(game)).unwrap() == *game,
        "a save would differ from the game"
    );
}

#[test]
fn random_commands_keep_a_game_sound_on_every_map_type() {
    let mut monkey = Monkey::new(1);
    (0..6).for_each(|seed| soak(&mut start(seed, MapSize::Tiny), &mut monkey, 40, 20));
    let accepted = monkey.tally.values().filter(|[_, accepted]| *accepted > 0).count();
    assert!(
        monkey.tally.len() >= Monkey::KINDS - 2 && accepted >= Monkey::KINDS * 2 / 3,
        "{:?}",
        monkey.tally
    );
}

#[test]
#[ignore = "takes minutes: cargo test --lib long_soak -- --ignored --nocapture --test-threads 1"]
fn long_soak_of_many_games() {
    let (report, reports) = std::sync::mpsc::channel();
    crate::fuzz::each("games", 6..206, move |case| {
        let (seed, mut monkey) = (case.number, Monkey::new(case.number));
        let mut scene = start(seed, if seed % 19 == 0 { MapSize::Normal } else { MapSize::Tiny });
        soak(&mut scene, &mut monkey, if seed % 11 == 0 { 120 } else { 48 }, 30);
        report.send((monkey.tally, scene.game.tally().battles)).is_ok()
    });
    let (mut kinds, mut battles) = (BTreeMap::<String, [u32; 2]>::new(), 0);
    for (tally, fought) in reports {
        battles += fought;
        for (kind, [refused, accepted]) in tally {
            let sum = kinds.entry(kind).or_default();
            *sum = [sum[0] + refused, sum[1] + accepted];
        }
    }
    println!("{battles} battles; {}; commands refused and accepted: {kinds:?}", usage());
    assert_eq!(kinds.values().filter(|counts| !counts.contains(&0)).count(), Monkey::KINDS);
}

#[test]
#[ignore = "takes a minute: cargo test --lib long_soak -- --ignored --nocapture --test-threads 1"]
fn long_soak_of_a_thousand_turns() {
    let (mut scene, mut monkey) = (start(2, MapSize::Small), Monkey::new(3));
    let sizes = [(); 10].map(|()| {
        soak(&mut scene, &mut monkey, 100, 4);
        let game = &scene.game;
        let (bytes, people) =
            (stored(game).len(), game.nation_ids().map(|id| game.population(id)).collect::<Vec<_>>());
        println!("turn {}: people {people:?}, {bytes} bytes saved; {}", game.turn().0, usage());
        assert!(people.iter().any(|&people| people > 0), "an empty world proves nothing");
        bytes
    });
    // Only the graphs' records go on growing.
    assert!(sizes[9] < sizes[4] * 5 / 4, "{sizes:?}");
}

/// The processor time so far and the memory now, where Linux tells them.
fn usage() -> String {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let field = |index: usize| stat.split(' ').nth(index).and_then(|it| it.parse().ok()).unwrap_or(f64::NAN);
    format!(
        "{:.2} s of processor time, {:.1} MB resident",
        (field(13) + field(14)) / 100.0,
        field(23) * 4096.0 / 1e6
    )
}
