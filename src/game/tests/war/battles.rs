//! The tactical battle.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::RegimentKind::*;
use super::*;
use crate::game::messages::{BattleMove, WarCommand, WarRefusal};
use crate::game::rules::{Footing, Prize};
use crate::game::setup::GameSettings;
use crate::game::state::{
    Battle, BattleEnding, BattleEvent, Battlefield, Game, Manner, Regiment, Side, Troop,
};
use crate::game::tests::rules::rules;
use crate::game::types::{Difficulty, RegimentKind};
use crate::grid::{Dir, Edge, Pos};
use crate::mapgen::{MapSize, MapType};

/// A battle for the second capital that awaits its first move.
fn opened(attackers: &[RegimentKind], defenders: &[RegimentKind]) -> Scene {
    let mut scene = plain().at_war();
    let army = scene.station(HOME, attackers);
    scene.station(ABROAD, defenders);
    scene.dig_in(&army, ABROAD);
    scene.command(ME, march(&army, ABROAD));
    scene.set_out();
    scene
}

fn reloaded(game: &Game) -> Game {
    postcard::from_bytes(&postcard::to_allocvec(game).unwrap()).unwrap()
}

#[test]
fn the_field_is_the_real_ground_seen_from_the_line_of_march() {
    let scene = isthmus();
    let from_east = Battlefield::survey(scene.game.land(), false, HOME, Dir::West);
    assert_eq!(from_east.squares[at(9, 4)].ground_cm, 100);
    assert!(from_east.squares[at(5, 5)].ground_cm < 20);
    assert!((0..Battlefield::ROWS).all(|y| from_east.dikes.contains(&Edge::EastOf(at(7, y)))));
    let from_north = Battlefield::survey(scene.game.land(), false, HOME, Dir::South);
    assert_eq!([at(1, 5), at(6, 5)].map(|it| from_north.footing(rules(), it)), [Footing::Deep, Footing::Dry]);
    // Facing south, the polder to the east lies on the left hand.
    assert!(from_north.squares[at(9, 1)].ground_cm < 20 && from_north.squares[at(9, 8)].ground_cm > 80);
}

#[test]
fn horse_acts_first_and_draws_opportunity_fire_once() {
    let mut scene = opened(&[Pike, Horse], &[Shot]);
    let battle = scene.game.battle().unwrap();
    assert_eq!(
        battle.now().troops.iter().map(|it| it.kind).collect::<Vec<_>>(),
        [Horse, Shot, Militia, Militia, Pike]
    );
    assert_eq!(scene.refusal(FOE, WarCommand::Fight(BattleMove::Hold)), Some(WarRefusal::NoBattle));
    assert_eq!(scene.refusal(ME, WarCommand::Fight(BattleMove::Strike(1))), Some(WarRefusal::OutOfRange));
    assert_eq!(scene.refusal(ME, WarCommand::Fight(BattleMove::Go(at(11, 0)))), Some(WarRefusal::OutOfReach));
    let to = at(6, battle.now().active_troop().square.y);
    let warned = battle.ambushes(rules(), &battle.reach(rules()).path_to(to));
    let shot = battle.blow(
        rules(),
        &battle.now().troops[1],
        &Troop { square: warned[0].1, ..battle.now().troops[0] },
        Manner::Opportunity,
    );
    scene.command(ME, WarCommand::Fight(BattleMove::Go(to)));
    let blow = |event: &BattleEvent| {
        if let BattleEvent::Struck { by, damage, .. } = *event { Some((by, damage)) } else { None }
    };
    let fired: Vec<(usize, i32)> = scene.game.battle().unwrap().log().iter().filter_map(blow).collect();
    assert_eq!(
        fired.iter().map(|it| it.0).collect::<Vec<_>>(),
        warned.iter().map(|it| it.0).collect::<Vec<_>>()
    );
    assert!(shot.spread().contains(&fired[0].1));
}

#[test]
fn those_who_only_wait_are_parted_by_nightfall() {
    let mut scene = opened(&[Pike], &[]);
    while let Some(nation) = scene.game.battle_awaits() {
        scene.command(nation, WarCommand::Fight(BattleMove::Hold));
    }
    let end = scene.game.battles_fought()[0].now();
    assert_eq!(
        (end.ending, end.round, scene.holder(ABROAD)),
        (Some(BattleEnding::Nightfall), rules().war.battle.rounds, FOE)
    );
}

#[test]
fn walls_save_a_garrison_until_cannon_come() {
    let odds = |level, attackers: &[RegimentKind]| {
        let mut scene = plain();
        scene.game.settlement_mut(scene.province(ABROAD)).level = level;
        let army = scene.station(HOME, attackers);
        scene.station(ABROAD, &[Pike, Shot, Shot]);
        scene.game.odds(&army, ABROAD, 20).unwrap().percent()
    };
    let (on_foot, with_guns) =
        ([Pike, Pike, Pike, Shot, Shot], [Pike, Pike, Pike, Shot, Shot, Cannon, Cannon]);
    let all = [odds(0, &on_foot), odds(4, &on_foot), odds(4, &with_guns)];
    assert!(all[0] >= 80 && all[1] <= 20 && all[2] >= 80, "{all:?}");
}

#[test]
fn mixed_arms_beat_massed_cannon_that_cost_more_on_either_side_of_a_field() {
    let (mixed, massed) =
        ([Pike, Pike, Shot, Shot, Horse, Cannon], [Pike, Cannon, Cannon, Cannon, Cannon, Cannon]);
    let cost =
        |army: [RegimentKind; 6]| army.iter().map(|&kind| rules().regiment(kind).cost.money).sum::<i32>();
    let wins = |attackers: &[RegimentKind], defenders: &[RegimentKind]| {
        let mut scene = plain().at_war();
        let army = scene.encamp(HOME, at(4, 5), attackers);
        scene.encamp(ABROAD, at(5, 5), defenders);
        scene.game.odds(&army, at(5, 5), 20).unwrap().wins
    };
    assert!(cost(mixed) < cost(massed));
    assert!(
        wins(&mixed, &massed) >= 17 && wins(&massed, &mixed) <= 3,
        "{:?}",
        [wins(&mixed, &massed), wins(&massed, &mixed)]
    );
}

#[test]
fn mixed_arms_storm_a_city_that_massed_cannon_cannot() {
    let wins = |attackers: &[RegimentKind]| {
        let mut scene = plain();
        scene.game.settlement_mut(scene.province(ABROAD)).level = 3;
        let army = scene.station(HOME, attackers);
        scene.station(ABROAD, &[Pike, Pike, Shot, Shot]);
        scene.game.odds(&army, ABROAD, 20).unwrap().wins
    };
    let mixed = wins(&[Pike, Pike, Pike, Pike, Shot, Shot, Shot, Cannon, Cannon]);
    let massed = wins(&[[Pike].as_slice(), &[Cannon; 8]].concat());
    assert!(mixed >= 15 && massed <= 5, "{mixed} and {massed}");
}

#[test]
fn a_battle_between_computers_is_the_one_that_people_would_delegate() {
    let mut people = plain().at_war();
    let army = people.station(HOME, &[Pike, Shot, Horse, Cannon]);
    people.station(ABROAD, &[Pike, Shot]);
    let mut computers = Scene::of(people.game.clone());
    [ME, FOE].into_iter().for_each(|nation| computers.hand_to_computer(nation, Difficulty::Hard));
    people.storm(ME, &army, ABROAD);
    computers.dig_in(&army, ABROAD);
    computers.command(ME, march(&army, ABROAD));
    computers.set_out();
    assert_eq!(computers.game.battle(), None);
    assert_eq!(computers.game.battles_fought(), people.game.battles_fought());
}

#[test]
fn a_save_in_the_middle_of_a_battle_resumes_exactly() {
    let mut scene = opened(&[Pike, Shot, Horse, Cannon], &[Pike, Shot]);
    let mut saves = Vec::new();
    let mut moves = Vec::new();
    while let Some(nation) = scene.game.battle_awaits() {
        saves.push(reloaded(&scene.game));
        let action = scene.game.battle().unwrap().best_move(rules(), Difficulty::Normal);
        moves.push((nation, WarCommand::Fight(action).into()));
        scene.command(nation, WarCommand::Fight(action));
    }
    assert!(saves.len() > 20);
    for (made, mut game) in saves.into_iter().enumerate().step_by(5) {
        assert_eq!(game.verify(), Ok(()));
        moves[made..].iter().for_each(|(nation, command)| drop(game.apply(*nation, command).unwrap()));
        assert_eq!(game.state_hash(), scene.game.state_hash());
    }
}

/// Battles of random armies on the ground of a generated map, flooded and frozen or not.
fn random_battles(count: u32, mut fight: impl FnMut(Battle, &mut ChaCha8Rng)) {
    let game = Game::new(&GameSettings::new(MapSize::Small, MapType::Continents, 5)).unwrap();
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let sites: Vec<Pos> =
        game.land().plots.iter().filter(|(_, it)| it.depth_cm < 45).map(|it| it.0).collect();
    let &home = game.settlements().keys().next().unwrap();
    for number in 0..count {
        let (at, level) = (*sites.choose(&mut dice).unwrap(), dice.random_range(0..6));
        let prize = Prize { name: String::new(), at, walls: (level < 5).then(|| rules().level(level).walls) };
        let (heading, boats) = (*Dir::ALL.choose(&mut dice).unwrap(), dice.random());
        let ground = Battlefield::survey(game.land(), dice.random_ratio(1, 5), at, heading);
        let defenders = dice.random_range(1..=6);
        let sides = [Side::Attacker; 10]
            .into_iter()
            .take(defenders + dice.random_range(0..=4))
            .chain(vec![Side::Defender; defenders]);
        let troop = |side| {
            let kind = *RegimentKind::ALL.choose(&mut dice).unwrap();
            let regiment = Regiment::new(kind, ME, home);
            Troop {
                boats: boats && side == Side::Attacker,
                ..Troop::new(&regiment, side, rules().regiment(kind).morale)
            }
        };
        let troops = sides.map(troop).collect();
        fight(Battle::new(rules(), number, prize, [ME, FOE], [None; 2], ground, troops), &mut dice);
    }
}

#[test]
fn any_battle_ends_and_generals_make_only_legal_moves() {
    random_battles(60, |mut battle, dice| {
        let most_moves = 2 * battle.now().troops.len() * rules().war.battle.rounds as usize;
        for _ in 0..most_moves {
            if battle.winner().is_some() {
                break;
            }
            let skill = *[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].choose(dice).unwrap();
            let advised = battle.best_move(rules(), skill);
            assert_eq!(battle.check(rules(), advised), Ok(()));
            let square = at(dice.random_range(-1..13), dice.random_range(-1..11));
            let whim =
                *[BattleMove::Go(square), BattleMove::Strike(dice.random_range(0..30))].choose(dice).unwrap();
            battle.play(rules(), if battle.check(rules(), whim).is_ok() { whim } else { advised }, 7);
            let squares: BTreeSet<Pos> = battle.now().standing().map(|(_, troop)| troop.square).collect();
            assert_eq!(squares.len(), battle.now().standing().count());
        }
        assert!(battle.winner().is_some());
        assert_eq!(battle.verify(), Ok(()));
    });
}

#[test]
fn better_generals_win_more_battles_on_either_side() {
    use Difficulty::{Easy, Hard, Normal};
    let pairs = [[Easy, Normal], [Normal, Normal], [Hard, Normal], [Normal, Easy], [Normal, Hard]];
    let mut stormed = [0; 5];
    random_battles(600, |opening, _| {
        for (skills, wins) in pairs.iter().zip(&mut stormed) {
            let mut battle = opening.clone();
            while battle.winner().is_none() {
                battle.play(
                    rules(),
                    battle.best_move(rules(), skills[battle.now().active_troop().side as usize]),
                    7,
                );
            }
            *wins += i32::from(battle.winner() == Some(Side::Attacker));
        }
    });
    let [by_easy, by_normal, by_hard, against_easy, against_hard] = stormed;
    assert!(by_easy < by_normal && by_normal < by_hard, "{stormed:?}");
    assert!(against_easy > by_normal && by_normal > against_hard, "{stormed:?}");
}

#[test]
fn a_damaged_battle_is_refused_or_can_be_fought_out() {
    let game = opened(&[Pike, Horse], &[Shot]).game;
    let bytes = postcard::to_allocvec(&game.war).unwrap();
    let mut refused = 0;
    for (place, value) in (0..bytes.len()).flat_map(|place| [1, 90].map(|value| (place, value))) {
        let mut damaged = bytes.clone();
        damaged[place] = value;
        let Ok(war) = postcard::from_bytes(&damaged) else { continue };
        let mut game = Game { war, ..game.clone() };
        refused += i32::from(game.verify_war().is_err());
        while let Some(nation) = game.verify_war().ok().and_then(|()| game.battle_awaits()) {
            game.apply(nation, &WarCommand::Fight(BattleMove::Delegate(Difficulty::Easy)).into()).unwrap();
        }
    }
    assert!(refused > 100);
}
