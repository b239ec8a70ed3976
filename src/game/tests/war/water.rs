//! Water as a weapon, and as a road.

use super::RegimentKind::*;
use super::*;
use crate::game::messages::{Command, Refusal, WarCommand, WarNews, WarRefusal};
use crate::game::rules::Footing;
use crate::game::state::{DikeGate, Game, Regiment};
use crate::game::tests::block;
use crate::game::tests::rules::rules;
use crate::game::types::{DikeWork, FloodKind, RegimentKind, Severity, TileWork, Work, WorkId};
use crate::grid::{Dir, Edge};

const INVADERS: [RegimentKind; 5] = [Pike, Pike, Shot, Shot, Cannon];
const DEFENDERS: [RegimentKind; 2] = [Shot, Pike];

fn is_knee_deep(game: &Game) -> bool {
    block(at(3, 4), at(5, 6))
        .iter()
        .all(|&tile| Footing::of(rules(), game.plot(tile).depth_cm, false) == Footing::Knee)
}

#[test]
fn a_weaker_defender_holds_by_inundation_and_loses_without_it_or_on_ice() {
    let mut dry = isthmus().at_war();
    let (garrison, army) = (dry.station(HOME, &DEFENDERS), dry.station(ABROAD, &INVADERS));
    assert!(dry.game.army_strength(FOE) > 2 * dry.game.army_strength(ME));
    let mut flooded = Scene::of(dry.game.clone());
    dry.attack(FOE, &army, HOME);
    assert_eq!(dry.holder(HOME), FOE);

    let cuts = [Edge::of(at(4, 4), Dir::North), Edge::of(at(4, 6), Dir::South)];
    for (&regiment, edge) in garrison.iter().zip(cuts) {
        flooded.command(ME, WarCommand::Cut { regiment, edge });
    }
    assert!(flooded.game.plot(at(4, 5)).is_dry(), "only the solver moves water");
    flooded.until(2, is_knee_deep);
    let mut frozen = Scene::of(flooded.game.clone());

    flooded.freeze(false);
    assert_eq!(flooded.refusal(FOE, march(&army, HOME)), Some(WarRefusal::CannonStopped));
    let on_foot =
        army.iter().copied().filter(|&id| flooded.game.regiment(id).unwrap().kind != Cannon).collect();
    assert!(flooded.game.view(FOE).odds(&on_foot, HOME, 20).unwrap().percent() <= 10);
    flooded.attack(FOE, &on_foot, HOME);
    assert_eq!((flooded.holder(HOME), flooded.game.tally().battles), (ME, 1));

    frozen.freeze(true);
    frozen.attack(FOE, &army, HOME);
    assert_eq!(frozen.holder(HOME), FOE);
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
    let regiment = *scene.station(ABROAD, &[Horse]).first().unwrap();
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
    let mut scene = Scene::of_two(&rows).at_war();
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
    scene.attack(ME, &army, ABROAD);
    assert_eq!(scene.holder(ABROAD), ME);
}

#[test]
fn a_wide_inundation_is_too_far_to_wade() {
    let mut rows = ["22200000222"; 11];
    rows[5] = "22C00000C22";
    let mut scene = Scene::of_two(&rows).at_war();
    let army = scene.station(HOME, &[Pike]);
    assert_eq!(scene.refusal(ME, march(&army, ABROAD)), Some(WarRefusal::TooFar { kind: Pike, hours: 32 }));
    scene.freeze(true);
    assert_eq!(scene.refusal(ME, march(&army, ABROAD)), None);
}

#[test]
fn a_flood_drowns_part_of_a_garrison() {
    let mut scene = Scene::coast(&[(0, FloodKind::Sea, Severity::TenYear)]);
    let regiment = *scene.station(at(5, 5), &[Pike]).first().unwrap();
    scene.end_turns(1);
    assert!(scene.has_heard(|news| matches!(news, WarNews::GarrisonFlooded { drowned: 1.., .. })));
    assert!(scene.game.regiment(regiment).is_none_or(|it| it.health < Regiment::WHOLE));
}
