//! Water as a weapon, and as a road.

use super::RegimentKind::*;
use super::*;
use crate::game::messages::{Command, Refusal, WarCommand, WarNews, WarRefusal};
use crate::game::rules::Footing;
use crate::game::state::{DikeGate, Game, Regiment};
use crate::game::tests::block;
use crate::game::tests::rules::rules;
use crate::game::types::{DikeWork, FloodKind, Severity, TileWork, Work, WorkId};
use crate::grid::{Dir, Edge};

fn is_knee_deep(game: &Game) -> bool {
    block(at(3, 4), at(5, 6))
        .iter()
        .all(|&tile| Footing::of(rules(), game.plot(tile).depth_cm, false) == Footing::Knee)
}

#[test]
fn a_weaker_defender_is_safe_behind_an_inundation_until_it_freezes() {
    let mut scene = isthmus().at_war().in_spring();
    let garrison = scene.station(HOME, &[Shot, Pike]);
    let (foot, guns) = (scene.station(ABROAD, &[Pike, Pike, Shot, Shot]), scene.station(ABROAD, &[Cannon]));
    let cuts = [Edge::of(at(4, 4), Dir::North), Edge::of(at(4, 6), Dir::South)];
    for (&regiment, edge) in garrison.iter().zip(cuts) {
        scene.command(ME, WarCommand::Cut { regiment, edge });
    }
    assert!(scene.game.plot(at(4, 5)).is_dry(), "only the solver moves water");
    scene.until(2, is_knee_deep);
    let turns = |scene: &Scene, army| scene.game.army_way(army, HOME).map(|way| way.turns());
    assert_eq!(turns(&scene, &guns), Err(WarRefusal::CannonStopped));
    let wading = turns(&scene, &foot).unwrap();
    scene.freeze(true);
    assert!(wading >= 4 && turns(&scene, &foot) == Ok(2) && turns(&scene, &guns) == Ok(3), "{wading}");
}

#[test]
fn opened_gates_flood_a_province_in_one_turn_and_go_back_as_they_were() {
    let mut scene = isthmus();
    let (province, sluice) = (scene.province(HOME), Edge::of(at(3, 4), Dir::North));
    scene.order(Command::SetGate { edge: sluice, gate: DikeGate::Sluice(Dir::North) });
    let gates = |game: &Game| game.land().dikes.values().map(|dike| dike.gate).collect::<Vec<_>>();
    let before = gates(&scene.game);
    scene.command(ME, WarCommand::Inundate(province));
    scene.end_turns(1);
    assert!(is_knee_deep(&scene.game) && scene.game.is_opened_for_war(sluice));
    scene.command(ME, WarCommand::EndInundation(province));
    assert_eq!(gates(&scene.game), before);
    scene.until(12, |game| game.plot(at(4, 5)).is_dry());
}

#[test]
fn raiders_cut_an_enemy_dike_at_a_price_set_by_its_garrison() {
    let mut scene = isthmus();
    let edge = Edge::of(at(4, 4), Dir::North);
    let regiment = *scene.encamp(ABROAD, at(6, 4), &[Horse]).first().unwrap();
    assert_eq!(scene.refusal(FOE, WarCommand::Cut { regiment, edge }), Some(WarRefusal::NotAtWar));
    let mut scene = scene.at_war();
    let mut guarded = Scene::of(scene.game.clone());
    scene.station(HOME, &[Militia]);
    scene.command(FOE, WarCommand::Cut { regiment, edge });
    assert!(scene.game.land().dikes[&edge].is_breached());
    assert_eq!(scene.game.regiment(regiment).unwrap().health, Regiment::WHOLE - rules().war.army.raid_loss);
    assert!(scene.has_heard(|news| *news == WarNews::DikeCutByEnemy { edge, by: FOE }));
    let repair = Work::Dike(DikeWork::Repair, edge);
    assert_eq!(scene.game.check_ready(ME, repair), Err(Refusal::RaidersAtWork));
    let again = WarCommand::Cut { regiment, edge: Edge::of(at(5, 4), Dir::North) };
    assert_eq!(scene.refusal(FOE, again), Some(WarRefusal::Spent));

    guarded.station(HOME, &[Militia; 5]);
    guarded.command(FOE, WarCommand::Cut { regiment, edge });
    assert!(!guarded.game.land().dikes[&edge].is_breached() && guarded.game.regiment(regiment).is_none());
}

#[test]
fn ships_carry_an_army_from_a_working_port_but_not_through_ice_or_shallows() {
    let mut rows = ["2222~~~2222"; 11];
    rows[5] = "22C2~~~2C22";
    let mut scene = Scene::of_two(&rows).at_war().in_spring();
    let army = scene.station(HOME, &[Pike, Pike, Shot, Cannon]);
    assert_eq!(scene.refusal(ME, march(&army, ABROAD)), Some(WarRefusal::NoWay));
    scene.plan(TileWork::Port, at(3, 5));
    scene.finish_plans();
    scene.freeze(true);
    assert_eq!(scene.refusal(ME, march(&army, ABROAD)), Some(WarRefusal::NoWay));
    scene.freeze(false);

    let mut shoaled = Scene::of(scene.game.clone());
    (0..11).for_each(|y| shoaled.game.land.plots[at(5, y)].depth_cm = 40);
    shoaled.game.reveal(ME, at(5, 5), 60);
    assert_eq!(shoaled.refusal(ME, march(&army, ABROAD)), Some(WarRefusal::NoWay));

    scene.command(ME, march(&army, ABROAD));
    let fifth = scene.station(HOME, &[Militia]);
    assert_eq!(
        scene.refusal(ME, march(&fifth, ABROAD)),
        Some(WarRefusal::NoShips(rules().work(WorkId::PORT).ship_room))
    );
    scene.pass(1);
    assert!(army.iter().all(|&id| scene.game.regiment(id).unwrap().is_aboard()));
    scene.pass(1);
    assert_eq!(scene.game.siege(scene.province(ABROAD)).map(|siege| siege.by), Some(ME));
}

#[test]
fn a_flood_drowns_part_of_a_garrison() {
    let mut scene = Scene::coast(&[(0, FloodKind::Sea, Severity::TenYear)]);
    let regiment = *scene.station(at(5, 5), &[Pike]).first().unwrap();
    scene.end_turns(1);
    assert!(scene.has_heard(|news| matches!(news, WarNews::SoldiersDrowned { drowned: 1.., .. })));
    assert!(scene.game.regiment(regiment).is_none_or(|it| it.health < Regiment::WHOLE));
}
