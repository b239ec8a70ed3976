//! Long games with random commands among the computer's: whatever is accepted keeps the game sound.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::ai::{self, Policy};
use crate::game::*;
use crate::grid::{Dir, Edge};
use crate::mapgen::{MapSize, MapType};

/// A command near one of the nation's units, which may well be illegal.
fn random_command(game: &Game, dice: &mut ChaCha8Rng) -> Command {
    use DikeWork::{Build, Cut, Face, Raise, Repair};
    use TileWork::{City, Demolish, Embankment, Farm, Mend, Port, Trench, Upgrade, Windmill};
    let units: Vec<_> = game.units().iter().map(|(&id, unit)| (id, unit.pos)).collect();
    let (unit, near) = units.choose(dice).copied().unwrap_or((UnitId(0), at(0, 0)));
    let tile = at(near.x + dice.random_range(-2..=2), near.y + dice.random_range(-2..=2));
    let side = *Dir::ALL.choose(dice).unwrap();
    let edge = Edge::of(tile, side);
    let work = match dice.random_bool(0.5) {
        true => Work::Dike(*[Build, Raise, Repair, Face, Cut].choose(dice).unwrap(), edge),
        false => Work::Tile(
            *[Embankment, Trench, Windmill, Farm, City, Port, Upgrade, Mend, Demolish].choose(dice).unwrap(),
            tile,
        ),
    };
    let gate = *[DikeGate::Closed, DikeGate::Open, DikeGate::Sluice(side)].choose(dice).unwrap();
    let orders = *[Orders::Plans, Orders::Explore, Orders::GoTo(tile)].choose(dice).unwrap();
    let settlement = SettlementId(dice.random_range(0..20));
    let commands = [
        Command::Plan(work),
        Command::Unplan(work),
        Command::Build { unit, work },
        Command::Move { unit, to: tile },
        Command::Order { unit, orders },
        Command::SetGate { edge, gate },
        Command::AimMill { mill: tile, outlet: side },
        Command::Recruit { settlement, kind: UnitKind::Farmer },
    ];
    commands.choose(dice).unwrap().clone()
}

fn soak(seed: u64, size: MapSize, turns: u32) {
    let kind = MapType::ALL[seed as usize % MapType::ALL.len()];
    let settings = GameSettings { rivals: 3, length: Length::Endless, ..GameSettings::new(size, kind, seed) };
    let Scene { mut game, mut solver, .. } = Scene::of(Game::new(&settings).unwrap());
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    for turn in 0..turns {
        for _ in 0..20 {
            let (command, nation) = (random_command(&game, &mut dice), NationId(dice.random_range(0..2)));
            let verdict = game.check(nation, &command);
            assert_eq!(game.apply(nation, &command).map(drop), verdict);
        }
        assert_eq!(game.verify(), Ok(()), "{kind} {seed}, in turn {turn}");
        game = ai::autoplay_turn(game, Policy::Builder, Difficulty::Normal, &mut solver).unwrap();
        assert_eq!(game.verify(), Ok(()), "{kind} {seed}, after turn {turn}");
    }
}

#[test]
fn random_commands_keep_a_game_sound_on_every_map_type() {
    (0..6).for_each(|seed| soak(seed, MapSize::Tiny, 40));
}

#[test]
#[ignore = "takes minutes: cargo test --release long_soak -- --ignored"]
fn long_soak() {
    (6..206).for_each(|seed| soak(seed, MapSize::Tiny, 120));
    soak(2, MapSize::Small, 1000);
}
