//! Earning picks, and what each kind of invention does.

use super::{knowing, unscripted};
use crate::game::messages::{AccountLine, Command, GrowthCommand, Refusal};
use crate::game::ruleset::Ruleset;
use crate::game::tests::{ME, at, block, rules};
use crate::game::types::{FloodKind, Good, Goods, InventionId, Severity, TileWork, WorkId};
use crate::grid::{Dir, Edge};

fn growth(command: GrowthCommand) -> Command {
    Command::Growth(command)
}

#[test]
fn a_greater_town_earns_one_pick_of_three_that_have_a_use() {
    let mut scene = unscripted();
    let town = scene.game.largest_settlement(ME).unwrap();
    scene.game.settlement_mut(town).level = 2;
    scene.end_turns(1);
    let choice = scene.game.nation(ME).growth.choice.clone();
    assert_eq!(choice.len(), 3);
    let other = InventionId::of("pound-lock");
    assert!(!choice.contains(&other), "this map has no river");
    assert_eq!(scene.game.check(ME, &growth(GrowthCommand::Pick(other))), Err(Refusal::NotOffered));
    scene.order(growth(GrowthCommand::Pick(choice[1])));
    scene.end_turns(1);
    assert_eq!(Vec::from_iter(scene.game.inventions(ME)), [choice[1]]);
    assert!(scene.game.nation(ME).growth.choice.is_empty());
}

#[test]
fn commissions_grow_dearer_until_there_is_nothing_left_to_learn() {
    let mut scene = unscripted();
    let mut prices = Vec::new();
    let refusal = loop {
        scene.game.nation_mut(ME).goods = Goods::NONE.map(|_| 1_000_000);
        prices.push(scene.game.commission_cost(ME).money);
        if let Err(refusal) = scene.game.apply(ME, &growth(GrowthCommand::Commission)) {
            break refusal;
        }
        scene.order(growth(GrowthCommand::Pick(scene.game.nation(ME).growth.choice[0])));
    };
    assert_eq!((refusal, &prices[..2]), (Refusal::NothingToLearn, &[150, 255][..]));
    assert!(prices.len() > 12 && scene.game.inventions(ME).all(|id| rules().inventions[&id].act == 1));
}

#[test]
fn a_bonus_counts_neighbours_up_to_its_limit() {
    let mut scene = knowing("crop-rotation");
    block(at(5, 6), at(6, 7)).into_iter().chain([at(4, 6)]).for_each(|tile| scene.plan(TileWork::Farm, tile));
    scene.finish_plans();
    let line = AccountLine::Invention(InventionId::of("crop-rotation"));
    assert_eq!([at(4, 6), at(5, 6)].map(|tile| scene.game.tile_yield(tile).line(line).food), [2, 3]);
}

#[test]
fn the_knacks_of_dikes_bend_crests_crews_and_the_work_of_a_turn() {
    let facts = |invention| {
        let mut scene = knowing(invention);
        scene.plan_ring(&block(at(3, 3), at(4, 5)));
        scene.end_turns(1);
        let game = &scene.game;
        let crest_cm = game.new_dike(ME, Edge::of(at(3, 3), Dir::West)).crest_cm;
        [crest_cm, game.crest_limit_cm(ME), game.crews(ME), game.land.dikes.len() as i32]
    };
    let plain = facts("notaries");
    let gain = |invention, index: usize| facts(invention)[index] - plain[index];
    assert_eq!([gain("eelgrass", 0), gain("pile-dikes", 1), gain("dike-army", 2)], [50, 100, 2]);
    assert!(gain("dike-gangs", 3) >= 3);
}

#[test]
fn the_knacks_of_polders_bring_wind_settlers_and_money() {
    let facts = |invention| {
        let mut scene = knowing(invention);
        scene.game.nation_mut(ME).goods.money = 100;
        scene.polder(at(3, 3), at(4, 4));
        scene.end_turns(1);
        let summer_power = scene.game.mill_power(at(3, 3), scene.game.plot(at(3, 3)).mill().unwrap());
        scene.end_turns(5);
        [summer_power, scene.game.population(ME), scene.game.nation(ME).goods.money]
    };
    let plain = facts("notaries");
    assert!(facts("turning-cap")[0] > plain[0] * 5 / 4);
    assert!(facts("cope-contracts")[1] >= plain[1] + 10);
    assert_eq!(facts("land-shares")[2] - plain[2], 100);
}

#[test]
fn interest_stops_at_its_cap() {
    let mut scene = knowing("exchange-bank");
    let interest = [0, 500, 90_000].map(|money| {
        scene.game.nation_mut(ME).goods.money = money;
        scene.game.budget(ME).line(AccountLine::Interest)
    });
    assert_eq!(interest, [0, 15, 30].map(|money| Goods::of(Good::Money, money)));
}

#[test]
fn a_farm_on_its_mound_outlasts_a_flood() {
    let stands = ["notaries", "terp-farms"].map(|invention| {
        let mut scene = knowing(invention);
        scene.plan(TileWork::Farm, at(4, 6));
        scene.finish_plans();
        scene.expect(rules().flood(FloodKind::Sea, Severity::TenYear, scene.game.turn));
        scene.end_turns(1);
        scene.game.plot(at(4, 6)).farm().is_some()
    });
    assert_eq!(stands, [false, true]);
}

#[test]
fn the_game_has_many_inventions_and_each_nation_its_own() {
    let rules = Ruleset::base();
    let own: std::collections::BTreeSet<_> =
        rules.playable_nations().filter_map(|it| rules.nations[&it].invention).collect();
    let works: Vec<WorkId> = rules.inventions.keys().flat_map(|&id| rules.works_of(id)).collect();
    assert!(own.len() == 16 && rules.inventions.len() >= 24 && works.len() >= 8);
    assert!(rules.inventions.keys().all(|&id| !crate::text::invention_effect(&rules, id).is_empty()));
}
