//! Hiring contractors.

use super::unscripted;
use crate::ai::Policy;
use crate::game::messages::{Command, GrowthCommand, Refusal};
use crate::game::tests::{ME, Scene, at, rules};
use crate::game::types::{Difficulty, FloodKind, Goods, Severity, TileWork, Work};

const FARM: Work = Work::Tile(TileWork::Farm, at(6, 6));
const HIRE: Command = Command::Growth(GrowthCommand::Hire(FARM));

fn with_a_market_town() -> Scene {
    let mut scene = unscripted();
    let town = scene.game.largest_settlement(ME).unwrap();
    scene.game.settlement_mut(town).level = 2;
    scene.game.look_around(ME);
    scene
}

#[test]
fn contractors_build_a_plan_at_once_for_twice_its_cost_and_a_fee() {
    let mut scene = with_a_market_town();
    assert_eq!(scene.game.check(ME, &HIRE), Err(Refusal::NotPlanned));
    scene.order(Command::Plan(FARM));
    let left =
        scene.game.nation(ME).goods - scene.game.cost(ME, FARM) * 2 - Goods { money: 8, ..Goods::NONE };
    scene.order(HIRE);
    assert!(scene.game.plot(at(6, 6)).farm().is_some() && scene.game.nation(ME).plans.is_empty());
    assert_eq!(scene.game.nation(ME).goods, left);
}

#[test]
fn they_serve_no_small_town_and_no_one_before_a_great_flood() {
    let [mut small, mut warned] = [unscripted(), with_a_market_town()];
    let now = warned.game.turn;
    warned.game.outlook.warnings.push((now, rules().flood(FloodKind::Sea, Severity::TenYear, now)));
    for (scene, refusal) in [(&mut small, Refusal::NoContractors), (&mut warned, Refusal::ContractorsGone)] {
        scene.order(Command::Plan(FARM));
        assert_eq!(scene.game.check(ME, &HIRE), Err(refusal));
    }
}

#[test]
fn the_builder_hires_them_only_with_goods_to_spare() {
    let hires = [100, 5000].map(|amount| {
        let mut scene = with_a_market_town();
        scene.game.nation_mut(ME).goods = Goods::NONE.map(|_| amount);
        let commands = crate::ai::plan_turn(scene.game.view(ME), Policy::Builder, Difficulty::Normal);
        commands.iter().any(|it| matches!(it, Command::Growth(GrowthCommand::Hire(_))))
    });
    assert_eq!(hires, [false, true]);
}
