//! Raising, pay and conquest.

use super::RegimentKind::*;
use super::*;
use crate::game::messages::{BattleMove, WarCommand, WarNews, WarRefusal};
use crate::game::state::{Duty, Game, Outcome, Regiment, Victory};
use crate::game::tests::rules::rules;

#[test]
fn a_regiment_takes_people_tools_money_and_pay_and_gives_the_people_back() {
    let mut scene = plain();
    let province = scene.province(HOME);
    let people = |game: &Game| (game.settlements()[&province].people, game.population(ME));
    let (before, goods, budget) = (people(&scene.game), scene.game.nation(ME).goods, scene.game.budget(ME));
    assert_eq!(
        scene.refusal(ME, WarCommand::Raise { province, kind: Cannon }),
        Some(WarRefusal::NeedsLevel(Cannon))
    );
    scene.command(ME, WarCommand::Raise { province, kind: Pike });
    assert_eq!(people(&scene.game), (before.0 - rules().regiment(Pike).people, before.1));
    assert_eq!(scene.game.nation(ME).goods, goods - scene.game.regiment_cost(province, Pike));
    assert!(scene.game.budget(ME).total().money <= budget.total().money - rules().regiment(Pike).upkeep);
    scene.command(ME, WarCommand::Raise { province, kind: Militia });
    assert_eq!(
        scene.refusal(ME, WarCommand::Raise { province, kind: Pike }),
        Some(WarRefusal::DrillGroundFull)
    );
    for id in scene.game.regiments().map(|(id, _)| id).collect::<Vec<_>>() {
        assert_eq!(scene.refusal(FOE, WarCommand::Disband(id)), Some(WarRefusal::NoSuchRegiment));
        scene.command(ME, WarCommand::Disband(id));
    }
    assert_eq!(people(&scene.game), before);
}

#[test]
fn unpaid_regiments_melt_away_and_paid_ones_mend() {
    let mut scene = plain();
    let army = scene.station(HOME, &[Horse; 9]);
    let health = |game: &Game| game.regiment(*army.first().unwrap()).unwrap().health;
    scene.game.nation_mut(ME).goods.money = 0;
    scene.end_turns(1);
    assert_eq!(health(&scene.game), Regiment::WHOLE - rules().war.army.desertion);
    assert!(scene.has_heard(|news| *news == WarNews::Desertion));
    scene.game.nation_mut(ME).goods.money = 500;
    scene.end_turns(1);
    assert_eq!(health(&scene.game), Regiment::WHOLE);
}

#[test]
fn a_garrison_is_known_only_to_scouts_and_its_orders_to_no_one() {
    let mut scene = plain().at_war();
    let army = scene.station(ABROAD, &[Pike]);
    scene.command(FOE, march(&army, HOME));
    assert_eq!(scene.game.view(ME).regiments().count(), 0);
    scene.station(HOME, &[Militia]);
    let view = scene.game.view(ME);
    assert_eq!(view.regiments_of(FOE).map(|(_, it)| it.duty).collect::<Vec<_>>(), [Duty::Ready]);
}

#[test]
fn conquest_hands_over_town_land_and_dikes_and_wins_the_game() {
    let mut scene = isthmus().at_war();
    let (land, army) =
        (scene.game.territory(ME).count(), scene.station(ABROAD, &[Pike, Pike, Pike, Pike, Shot, Shot]));
    let before = scene.game.territory(FOE).count();
    scene.station(HOME, &[Militia]);
    scene.storm(FOE, &army, HOME);
    assert_eq!(scene.game.territory(FOE).count(), before + land);
    assert!(scene.game.land().dikes.values().all(|dike| dike.owner == FOE));
    assert!(
        scene
            .game
            .regiments()
            .all(|(_, it)| (it.owner, it.home, it.experience) == (FOE, scene.province(HOME), 1))
    );
    assert_eq!(scene.game.view(ME).territory(ME).count(), 0);
    assert!(scene.has_heard(|news| matches!(news, WarNews::TownLost { plunder: 1.., .. })));
    scene.next_turn();
    assert_eq!(
        [ME, FOE].map(|it| scene.game.nation(it).outcome),
        [Outcome::WipedOut, Outcome::Won(Victory::Conquest)]
    );
}

#[test]
fn reinforcements_arrive_before_the_battle_and_the_beaten_fall_back() {
    let mut scene = plain().at_war();
    let (village, camp) = (at(2, 2), at(3, 2));
    scene.game.found(ME, village, 0, 20);
    let (relief, army) = (scene.station(HOME, &[Pike]), scene.encamp(ABROAD, camp, &[Pike; 4]));
    scene.command(ME, march(&relief, village));
    scene.command(FOE, march(&army, village));
    scene.set_out();
    let troops = &scene.game.battle().unwrap().now().troops;
    assert!(troops.iter().any(|troop| troop.regiment == relief.first().copied()));
    scene.command(ME, WarCommand::Fight(BattleMove::Retreat));
    assert_eq!((scene.holder(village), scene.place_of(&relief)), (FOE, vec![HOME]));
}

#[test]
fn a_lost_capital_is_remembered_until_it_is_won_back() {
    let mut scene = plain().at_war();
    scene.game.found(ME, at(2, 0), 0, 20);
    let capital = scene.province(HOME);
    scene.game.cede_province(capital, FOE);
    assert!(scene.game.holds_capital_of(FOE, ME) && scene.game.lost_capital(FOE).is_none());
    scene.game.cede_province(capital, ME);
    assert!(scene.game.lost_capital(ME).or(scene.game.lost_capital(FOE)).is_none());
}

#[test]
fn the_garrison_of_an_abandoned_settlement_moves_on_or_scatters() {
    let mut scene = plain();
    let village = scene.game.found(ME, at(2, 0), 0, rules().people.fewest - 4);
    let regiment = scene.game.place_regiment(village, Pike);
    scene.end_turns(1);
    assert_eq!(scene.game.regiment(regiment).unwrap().home, scene.province(HOME));
    scene.game.settlement_mut(scene.province(HOME)).people = 1;
    scene.end_turns(1);
    assert_eq!(scene.game.regiments().count(), 0);
    assert_eq!(scene.game.nation(FOE).outcome, Outcome::Running, "a rival's ruin is no conquest");
}
