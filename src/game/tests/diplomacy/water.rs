//! Water sent a neighbour's way, by the real solver. Each case stands beside its twin without the offence.

use super::*;
use crate::game::messages::{Command, DiplomacyNews, Happening};
use crate::game::rules::ring_around;
use crate::game::state::DikeGate;
use crate::game::tests::{at, block};
use crate::game::types::{DikeWork, FloodKind, Reason, Severity, TileWork, Treaty, Work};
use crate::grid::{Dir, Edge, Pos};

/// Two capitals on low ground, whose territories meet between rows 5 and 6.
pub fn neighbours(floods: &[(u32, FloodKind, Severity)]) -> Scene {
    let mut rows = ["~-11111^^^^"; 11];
    (rows[3], rows[4], rows[5], rows[7]) = ("~-111C1^^^^", "~-11011^^^^", "~-11011^^^^", "~-111C1^^^^");
    let mut scene = Scene::on(&Scene::map(&rows), floods);
    scene.game.introduce(ME, RIVAL);
    assert_eq!([at(4, 5), at(4, 6)].map(|tile| scene.game.plot(tile).owner()), [Some(ME), Some(RIVAL)]);
    scene
}

fn ring(scene: &mut Scene, first: Pos, last: Pos) {
    for edge in ring_around(&block(first, last)) {
        scene.game.finish(ME, Work::Dike(DikeWork::Build, edge));
    }
}

#[test]
fn a_mill_is_resented_only_when_it_pumps_onto_their_land() {
    let resentment = |outlet, board: bool| {
        let mut scene = neighbours(&[]);
        if board {
            scene.agree(ME, RIVAL, signing(Treaty::WaterBoard));
        }
        ring(&mut scene, at(4, 4), at(4, 5));
        scene.game.finish(ME, Work::Tile(TileWork::Windmill, at(4, 5)));
        scene.order(Command::AimMill { mill: at(4, 5), outlet });
        scene.end_turns(3);
        let complaints = scene
            .news
            .iter()
            .filter(|it| matches!(it, Happening::Diplomacy(DiplomacyNews::WaterSent { .. })));
        (scene.felt(RIVAL, ME, Reason::MillWater), complaints.count())
    };
    let (felt, complaints) = resentment(Dir::South, false);
    assert!(felt < 0 && complaints == 1, "{felt}, {complaints}");
    assert!(resentment(Dir::South, true).0 > felt);
    assert_eq!(resentment(Dir::West, false), (0, 0));
}

#[test]
fn a_ring_against_the_open_sea_is_not_blamed_for_the_flood_next_door() {
    let mut scene = neighbours(&[(0, FloodKind::Sea, Severity::TenYear)]);
    ring(&mut scene, at(4, 2), at(6, 5));
    scene.game.land.dikes.values_mut().for_each(|dike| dike.crest_cm = 400);
    scene.end_turns(1);
    assert!(scene.game.nation(RIVAL).drowned > 0 && scene.game.nation(ME).drowned == 0);
    assert_eq!((scene.felt(RIVAL, ME, Reason::FloodWater), scene.game.water_claims()), (0, &[][..]));
}

#[test]
fn a_cut_or_an_opened_gate_is_blamed_for_the_flood_that_comes_through_it() {
    let gap = Edge::of(at(3, 5), Dir::West);
    let resentment = |open: fn(&mut Scene, Edge)| {
        let mut scene = neighbours(&[(1, FloodKind::Sea, Severity::TenYear)]);
        ring(&mut scene, at(3, 2), at(6, 9));
        scene.game.land.dikes.values_mut().for_each(|dike| dike.crest_cm = 400);
        open(&mut scene, gap);
        scene.end_turns(2);
        let felt = scene.felt(RIVAL, ME, Reason::DikeCut);
        assert_eq!(
            scene.game.water_claim(RIVAL, ME).map(|claim| claim.dikes.clone()),
            (felt < 0).then(|| vec![gap])
        );
        felt
    };
    assert!(resentment(|scene, gap| scene.game.finish(ME, Work::Dike(DikeWork::Cut, gap))) < 0);
    assert!(resentment(|scene, edge| scene.order(Command::SetGate { edge, gate: DikeGate::Open })) < 0);
    assert_eq!(resentment(|_, _| {}), 0);
    let outward =
        |scene: &mut Scene, edge| scene.order(Command::SetGate { edge, gate: DikeGate::Sluice(Dir::West) });
    assert_eq!(resentment(outward), 0, "a sluice that only lets water out is no cut");
}
