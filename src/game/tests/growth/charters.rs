//! Charters and prizes.

use std::collections::BTreeSet;

use super::{unscripted, unscripted_by};
use crate::ai::Policy;
use crate::game::GameSettings;
use crate::game::messages::{Command, GrowthCommand, GrowthNews, Happening, Refusal};
use crate::game::state::{Charter, Game, Task};
use crate::game::tests::{ME, Scene, at, block, modded, rules, settings};
use crate::game::types::{CharterId, Difficulty, Length, Purpose, UnitKind, dice};
use crate::game_match::tests::{autoplay_turn, cpu};
use crate::mapgen::{MapSize, MapType};

/// Puts a charter of one kind on offer in place of all others, and signs it.
fn sign(scene: &mut Scene, kind: &str, task: Option<Task>) -> Charter {
    let (game, kind) = (&mut scene.game, CharterId::of(kind));
    game.nation_mut(ME).growth.charters.clear();
    let drawn =
        game.draw_charter(ME, kind, &game.act().unwrap(), &[], &mut dice(0, Purpose::Charters, 0)).unwrap();
    let charter = Charter { task: task.unwrap_or(drawn.task), ..drawn };
    game.nation_mut(ME).growth.charters.push(charter);
    scene.order(Command::Growth(GrowthCommand::Sign(kind)));
    Charter { is_signed: true, ..charter }
}

fn has_heard(scene: &Scene, news: GrowthNews) -> bool {
    scene.news.contains(&Happening::Growth(news))
}

#[test]
fn draining_a_named_water_meets_its_charter_and_wins_its_prize_once() {
    let mut scene = unscripted();
    let (water, _) = scene.game.named_water_at(at(4, 3)).unwrap();
    scene.game.named_waters.retain(|&id, _| id == water);
    let named = scene.game.named_waters.get_mut(&water).unwrap();
    (named.tiles, named.size) = (Vec::from_iter(block(at(3, 3), at(4, 5))), 6);
    let (_, prize_points) = scene.game.prize(&scene.game.named_waters[&water]);
    let production = scene.game.nation(ME).goods.production;
    let charter = sign(&mut scene, "drain", Some(Task::Drain { water, tiles: 3 }));
    assert_eq!(scene.game.nation(ME).goods.production, production + charter.advance.production);
    scene.polder(at(3, 3), at(4, 5));
    scene.end_turns(10);
    assert!(
        has_heard(&scene, GrowthNews::Met(charter)) && has_heard(&scene, GrowthNews::Prize { water, by: ME })
    );
    let growth = &scene.game.nation(ME).growth;
    assert_eq!(
        (growth.renown, growth.charters_met, growth.choice.len()),
        (charter.points + prize_points, 1, 3)
    );
}

#[test]
fn a_charter_is_met_in_its_last_turn_and_fails_after_it() {
    for (waits, is_met) in [(5, true), (6, false)] {
        let mut scene = unscripted();
        scene.game.nation_mut(ME).growth.renown = 100;
        let charter = sign(&mut scene, "settle", None);
        scene.end_turns(waits);
        scene.order(Command::Move { unit: scene.unit(UnitKind::Worker), to: at(6, 8) });
        scene.end_turns(1);
        assert_eq!(has_heard(&scene, GrowthNews::Met(charter)), is_met);
        assert_eq!(scene.game.nation(ME).growth.renown, if is_met { 106 } else { 97 });
    }
}

#[test]
fn a_town_is_kept_dry_only_if_the_acts_flood_stays_out() {
    for is_ringed in [false, true] {
        let short = modded(&[("growth.ron", "(acts: (turns: 8, surge_cm: [170]))")]).unwrap();
        let mut scene = unscripted_by(&short, Length::FifteenYears);
        let charter = sign(&mut scene, "keep-dry", None);
        if is_ringed {
            scene.plan_ring(&BTreeSet::from([at(5, 5)]));
            scene.finish_plans();
        }
        scene.end_turns(8);
        assert!(has_heard(
            &scene,
            if is_ringed { GrowthNews::Met(charter) } else { GrowthNews::Failed(charter) }
        ));
    }
}

#[test]
fn signing_and_giving_up_gains_nothing_and_the_hands_hold_only_so_many() {
    let mut scene = unscripted();
    let goods = scene.game.nation(ME).goods;
    let charter = sign(&mut scene, "drain", None);
    scene.order(Command::Growth(GrowthCommand::GiveUp(charter.kind)));
    assert_eq!(scene.game.nation(ME).goods, goods);
    let with = |kind, is_signed| Charter { kind: CharterId::of(kind), is_signed, ..charter };
    scene.game.nation_mut(ME).growth.charters =
        vec![with("grow", true), with("link", true), with("drain", false)];
    assert_eq!(
        scene.game.check(ME, &Command::Growth(GrowthCommand::Sign(charter.kind))),
        Err(Refusal::ChartersFull)
    );
}

#[test]
fn a_delivery_is_paid_at_once_and_its_kind_then_rests() {
    let mut scene = unscripted();
    let before = scene.game.nation(ME).goods;
    let charter = sign(&mut scene, "supply", None);
    let Task::Pay(paid) = charter.task else { panic!("{charter:?}") };
    assert_eq!(scene.game.nation(ME).goods, before - paid + charter.reward);
    for _ in 1..rules().charters[&charter.kind].rest_turns {
        scene.end_turns(1);
        assert!(scene.game.offered_charters(ME).all(|it| it.kind != charter.kind));
    }
}

#[test]
fn the_builder_meets_charters_that_name_only_what_it_knows_and_builds_what_it_invents() {
    let base = GameSettings {
        rivals: 1,
        length: Length::FifteenYears,
        ..GameSettings::new(MapSize::Tiny, MapType::Continents, 4)
    };
    let (mut game, mut solver, mut has_built) = (Game::new(&base).unwrap(), cpu(), false);
    for _ in 0..50 {
        game = autoplay_turn(game, Policy::Builder, Difficulty::Normal, &mut solver).unwrap();
        for charter in game.offered_charters(ME) {
            let tiles = game.task_tiles(charter.task);
            assert!(tiles.is_empty() || tiles.iter().any(|&tile| game.knows(ME, tile)), "{charter:?}");
        }
        has_built |= game.land.plots.values().iter().any(|plot| plot.structure().is_some());
    }
    let growth = &game.nation(ME).growth;
    assert!(growth.charters_met >= 4 && growth.picked.len() >= 2 && has_built, "{growth:?}");
}

#[test]
fn no_two_waters_share_a_name_or_a_tile_on_any_size_of_map() {
    for size in [MapSize::Tiny, MapSize::Massive] {
        let game = Game::new(&settings(size, MapType::Continents, 1)).unwrap();
        let waters = Vec::from_iter(game.named_waters().values());
        let names: BTreeSet<_> = waters.iter().map(|it| &it.name).collect();
        let tiles: BTreeSet<_> = waters.iter().flat_map(|it| &it.tiles).collect();
        assert!(names.len() > 2 && names.len() == waters.len());
        assert_eq!(tiles.len(), waters.iter().map(|it| it.size).sum::<usize>());
    }
}
