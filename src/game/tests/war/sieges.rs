//! Sieges, and what decides them: trenches, hunger, a cut dike, a frost and a fleet.

use super::RegimentKind::*;
use super::*;
use crate::game::messages::{AccountLine, CommerceCommand, CommerceNews, SiegeStage};
use crate::game::state::Errand;
use crate::game::tests::rules::rules;
use crate::game::types::{Work, WorkId};

fn stages(scene: &Scene) -> Vec<SiegeStage> {
    let stage = |what: &Happening| match what {
        Happening::War(WarNews::Siege { stage, .. }) => Some(*stage),
        _ => None,
    };
    scene.news.iter().filter_map(stage).collect()
}

/// The second nation stands before the first's capital, which has just learned of it.
fn besieged(scene: Scene, kinds: &[RegimentKind]) -> (Scene, BTreeSet<RegimentId>) {
    let mut scene = scene.at_war().in_spring();
    let army = scene.encamp(ABROAD, at(4, 5), kinds);
    scene.command(FOE, march(&army, HOME));
    scene.pass(1);
    assert_eq!((stages(&scene), scene.game.tally().battles), (vec![SiegeStage::Begun], 0));
    (scene, army)
}

/// Both capitals have a port on a sea to the north.
fn coast() -> Scene {
    let mut rows = ["22222222222"; 11];
    (rows[2], rows[3], rows[5]) = ("~~~~~~~~~~~", "~~~~~~~~~~~", "22C22222C22");
    let mut scene = Scene::of_two(&rows);
    scene.game.finish(ME, Work::Tile(TileWork::Port, MY_PORT));
    scene.game.finish(FOE, Work::Tile(TileWork::Port, THEIR_PORT));
    scene
}

const MY_PORT: Pos = at(1, 4);
const THEIR_PORT: Pos = at(9, 4);

fn fit_out(scene: &mut Scene, nation: NationId, from: Pos, to: Pos) {
    scene.game.reveal(nation, at(5, 5), 60);
    scene.game.apply(nation, &Command::Commerce(CommerceCommand::LayRoute { from, to })).unwrap();
}

#[test]
fn walls_are_stormed_only_after_a_siege_and_only_by_foot() {
    let (mut scene, army) = besieged(plain(), &[Pike, Pike, Pike, Shot, Cannon, Horse]);
    assert_eq!(scene.refusal(FOE, march(&army, HOME)), Some(WarRefusal::StillDigging(1)));
    assert!(scene.game.budget(ME).line(AccountLine::Sieges).production < 0);
    let province = scene.province(HOME);
    assert_eq!(scene.refusal(ME, WarCommand::Raise { province, kind: Pike }), Some(WarRefusal::Invested));
    scene.pass(1);
    let walls = scene.game.settlements()[&province].walls(rules());
    assert_eq!(scene.game.walls_now(province), walls - rules().war.siege.battering);
    let riders =
        army.iter().copied().filter(|id| !scene.game.regiment(*id).unwrap().kind.is_foot()).collect();
    assert_eq!(scene.refusal(FOE, march(&riders, HOME)), Some(WarRefusal::NoFoot));
    scene.command(FOE, march(&army, HOME));
    scene.pass(1);
    assert_eq!((scene.holder(HOME), scene.place_of(&army), scene.game.tally().sieges), (FOE, vec![HOME], 1));
}

#[test]
fn too_few_lay_no_siege_and_cannon_alone_take_not_even_a_village() {
    let mut scene = plain().at_war().in_spring();
    let village = at(2, 0);
    scene.game.found(ME, village, 0, 20);
    let (lone, guns) =
        (scene.encamp(ABROAD, at(3, 5), &[Pike]), scene.encamp(ABROAD, at(4, 0), &[Cannon; 6]));
    scene.command(FOE, march(&guns, village));
    scene.pass(1);
    assert_eq!(scene.refusal(FOE, march(&lone, HOME)), Some(WarRefusal::NoSiege(2)));
    assert_eq!((scene.holder(village), scene.game.tally().battles), (ME, 1));
}

#[test]
fn a_town_starves_and_opens_its_gates_to_foot_but_not_to_cannon() {
    let turns = (rules().war.siege.stores_turns + rules().war.siege.starving_turns) as u32;
    for (kind, holder) in [(Militia, FOE), (Cannon, ME)] {
        let (mut scene, _) = besieged(plain(), &[kind; 2]);
        scene.station(HOME, &[Pike; 4]);
        scene.pass(turns - 2);
        assert!(scene.holder(HOME) == ME && stages(&scene).contains(&SiegeStage::Hungry));
        scene.pass(1);
        assert_eq!(scene.holder(HOME), holder);
    }
}

#[test]
fn opened_gates_drown_the_trenches_and_lift_a_siege() {
    let (mut scene, army) = besieged(isthmus(), &[Pike, Pike, Shot, Cannon]);
    let mut dry = Scene::of(scene.game.clone());
    scene.command(ME, WarCommand::Inundate(scene.province(HOME)));
    [&mut scene, &mut dry].into_iter().for_each(|it| it.pass(1));
    assert_eq!(stages(&scene), [SiegeStage::Begun, SiegeStage::Lifted]);
    assert_eq!(scene.refusal(FOE, march(&army, HOME)), Some(WarRefusal::NoSiege(2)));
    assert_eq!(dry.refusal(FOE, march(&army, HOME)), None);
}

#[test]
fn a_frost_lets_besiegers_storm_at_once_what_they_could_not_take_in_a_thaw() {
    let mut strong = plain();
    strong.game.settlement_mut(strong.province(HOME)).level = 4;
    let (mut scene, army) = besieged(strong, &[Pike, Pike, Pike, Pike, Shot, Shot, Shot]);
    scene.station(HOME, &[Pike, Shot]);
    let wins = |scene: &Scene| scene.game.odds(&army, HOME, 20).unwrap().wins;
    let in_a_thaw = wins(&scene);
    assert_eq!(scene.refusal(FOE, march(&army, HOME)), Some(WarRefusal::StillDigging(3)));
    scene.freeze(true);
    assert_eq!(scene.refusal(FOE, march(&army, HOME)), None);
    assert!(in_a_thaw <= 8 && wins(&scene) >= 14, "{in_a_thaw} and {}", wins(&scene));
}

#[test]
fn a_port_on_a_lake_feeds_no_one() {
    let mut rows = ["22222222222"; 11];
    (rows[2], rows[3], rows[5]) = ("2~~~~~~~~~2", "2~~~~~~~~~2", "22C22222C22");
    let mut scene = Scene::of_two(&rows);
    scene.game.finish(ME, Work::Tile(TileWork::Port, MY_PORT));
    let (scene, _) = besieged(scene, &[Militia; 2]);
    assert!(scene.game.ship_room(ME) > 0 && scene.game.hungry_turns(scene.province(HOME)) == -2);
}

#[test]
fn a_relief_by_land_must_beat_the_camp() {
    let (mut scene, army) = besieged(plain(), &[Militia; 2]);
    let relief = scene.encamp(HOME, at(0, 5), &[Pike, Pike, Shot]);
    scene.command(ME, march(&relief, HOME));
    scene.pass(1);
    assert!(scene.has_heard(|news| matches!(news, WarNews::ArmyBeaten { is_won: true, .. })));
    assert!(stages(&scene).ends_with(&[SiegeStage::Lifted]) && !scene.place_of(&army).contains(&at(3, 5)));
}

#[test]
fn a_port_feeds_a_town_until_it_is_blockaded_and_again_when_guards_break_the_blockade() {
    let (mut scene, _) = besieged(coast(), &[Militia; 2]);
    let province = scene.province(HOME);
    let unfed = |scene: &Scene| scene.game.siege(province).unwrap().unfed_turns;
    assert_eq!(unfed(&scene), 0);
    fit_out(&mut scene, FOE, THEIR_PORT, MY_PORT);
    scene.pass(1);
    assert_eq!((unfed(&scene), scene.game.ship_room(ME)), (1, 0));

    let harbour = rules().upgrades_of(WorkId::PORT).next().unwrap();
    scene.game.finish(ME, Work::Tile(TileWork::Upgrade(harbour), MY_PORT));
    fit_out(&mut scene, ME, MY_PORT, MY_PORT);
    let fight = |seed| {
        let mut scene = Scene::of(scene.game.clone()).in_spring();
        scene.game.climate.seed = seed;
        scene.pass(1);
        let is_won = scene.news.contains(&Happening::Commerce(CommerceNews::SeaFight {
            port: MY_PORT,
            enemy: FOE,
            is_won: true,
        }));
        let errands = [ME, FOE].map(|nation| scene.game.sea_routes(nation).first().map(|route| route.errand));
        let expected =
            if is_won { ([Some(Errand::Guard), None], 0) } else { ([None, Some(Errand::Blockade)], 2) };
        assert_eq!((errands, unfed(&scene)), expected);
        is_won
    };
    // Two ships beat one four times in five.
    assert!((18..30).contains(&(0..30).filter(|&seed| fight(seed)).count()));
}
