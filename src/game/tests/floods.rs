//! Floods, breaches and what they cost.

use super::*;
use crate::game::messages::{Command, Happening, Inlet, Refusal};
use crate::game::state::{Dike, DikeGate, Outcome, Wetness};
use crate::game::types::{DikeWork, FloodKind, Severity, Work};
use crate::grid::{Dir, Edge};

const CAPITAL: crate::grid::Pos = crate::grid::Pos::new(5, 5);

fn ringed_capital(severity: Severity) -> Scene {
    let mut scene = Scene::coast(&[(0, FloodKind::Sea, severity)]).rich();
    scene.plan_ring(&block(CAPITAL, CAPITAL));
    scene.finish_plans();
    scene
}

fn set_crests(scene: &mut Scene, crest_cm: i32) {
    scene.game.land.dikes.values_mut().for_each(|dike| dike.crest_cm = crest_cm);
}

#[test]
fn a_great_surge_drowns_an_open_town_and_leaves_salt() {
    let mut scene = Scene::coast(&[(0, FloodKind::Sea, Severity::TenYear)]);
    let people = scene.game.population(ME);
    scene.end_turns(1);
    let report = scene.last_flood();
    assert!(report.lives_lost(rules()) > people / 3, "{report:?}");
    assert_eq!(scene.game.nation(ME).drowned, report.lives_lost(rules()));
    let trace = report.trace.as_ref().unwrap();
    assert_eq!((&trace.path[..], trace.dike), (&[at(2, 5), at(3, 5), at(4, 5), CAPITAL][..], None));
    assert!(scene.game.plot(at(6, 5)).salt_turns > 0 && scene.game.plot(at(9, 5)).salt_turns == 0);
    scene.end_turns(1);
    assert!(scene.game.plot(at(6, 5)).is_dry(), "open land drains within a season");
}

#[test]
fn a_high_ring_keeps_a_great_surge_out_but_is_worn_by_it() {
    let mut scene = ringed_capital(Severity::TenYear);
    set_crests(&mut scene, 300);
    scene.end_turns(1);
    assert!(scene.last_flood().is_harmless(rules()) && scene.last_flood().dikes_held == 4);
    assert!(scene.game.land().dikes.values().all(|dike| dike.condition < Dike::SOUND - rules().dikes.wear));
}

#[test]
fn an_overtopped_dike_breaches_and_its_repair_is_planned() {
    let mut scene = Scene::coast(&[(4, FloodKind::Sea, Severity::FiftyYear)]).rich();
    scene.polder(at(3, 1), at(5, 3));
    scene.end_turns(5);
    let breach = scene.last_flood().breaches[0];
    assert!(scene.last_flood().overtopped.contains(&breach));
    let (way_in, inlet) = scene.last_flood().trace.as_ref().unwrap().dike.unwrap();
    assert!(scene.last_flood().breaches.contains(&way_in) && inlet == Inlet::Breach);
    let gaps = Vec::from_iter(scene.game.land().dikes.iter().filter(|(_, dike)| dike.is_breached()));
    assert!(!gaps.is_empty() && scene.game.tally().breaches > 0);
    assert!(
        gaps.iter().all(|gap| scene.game.nation(ME).plans.contains(&Work::Dike(DikeWork::Repair, *gap.0)))
    );
}

#[test]
fn a_neglected_dike_gives_way_below_its_crest() {
    const NEGLECT: u32 = 90;
    let mut scene = Scene::coast(&[(NEGLECT, FloodKind::Sea, Severity::Common)]).rich();
    scene.order(Command::SetAutoRepair(false));
    scene.polder(at(3, 4), at(4, 5));
    scene.end_turns(NEGLECT + 1);
    assert!(!scene.last_flood().breaches.is_empty() && scene.last_flood().overtopped.is_empty());
}

#[test]
fn water_behind_a_closed_ring_stays_until_a_sluice_lets_it_out() {
    let mut scene = ringed_capital(Severity::TenYear);
    scene.game.land.dikes.values_mut().for_each(|dike| dike.stone = true);
    set_crests(&mut scene, 175);
    scene.game.settlements.values_mut().for_each(|town| town.people = 70);
    scene.end_turns(2);
    assert!(scene.news.contains(&Happening::WaterTrapped(CAPITAL)));
    assert_eq!(scene.game.plot(CAPITAL).wetness(), Wetness::Flooded);
    scene.order(Command::SetGate { edge: Edge::of(CAPITAL, Dir::West), gate: DikeGate::Sluice(Dir::West) });
    scene.end_turns(1);
    assert!(scene.game.plot(CAPITAL).is_dry());
}

#[test]
fn a_river_stays_in_its_bed_until_it_floods_and_leaves_silt() {
    let mut rows = ["~~-1111111^"; 11];
    (rows[4], rows[5]) = ("~~-rrrrrrr^", "~~-11C1111^");
    let mut scene = Scene::on(&Scene::map(&rows), &[(8, FloodKind::River, Severity::TenYear)]);
    for _ in 0..8 {
        scene.end_turns(1);
        assert!((3..10).all(|x| scene.game.plot(at(x, 4)).is_dry() && scene.game.plot(at(x, 3)).is_dry()));
    }
    scene.end_turns(1);
    assert!(scene.last_flood().under.contains(&at(6, 5)));
    assert!(scene.game.plot(at(6, 5)).silt_turns > 0);
    assert_eq!(scene.game.tally().river_floods, 1);
}

#[test]
fn the_game_ends_when_the_people_are_gone() {
    let floods = [0, 1, 2].map(|turn| (turn, FloodKind::Sea, Severity::FiftyYear));
    let mut scene = Scene::coast(&floods);
    scene.until(3, |game| !game.nation(ME).is_playing());
    assert_eq!((scene.game.nation(ME).outcome, scene.game.population(ME)), (Outcome::WipedOut, 0));
    assert_eq!(scene.game.check(ME, &Command::EndTurn), Err(Refusal::GameOver));
}
