//! A river flood is a discharge: water that one nation keeps out goes to its neighbour. All by commands alone.

use super::*;
use crate::game::messages::Command;
use crate::game::state::{DikeGate, StormOrder};
use crate::game::types::{DikeWork, Flood, FloodKind, NationId, Severity, Work};
use crate::grid::{Dir, Edge, Pos};

/// The river runs west, through the player's marshes and then through a narrows with a town.
pub const VALLEY: [&str; 11] = [
    "~-^^^^^^^^^",
    "~-^^^^0C00^",
    "~-^^^^0000^",
    "~-^^^^0000^",
    "~-^C^^0000^",
    "~-rrrrrrrr^",
    "~-^^^^0000^",
    "~-^^^^0000^",
    "~-^^^^0000^",
    "~-^^^^0000^",
    "~-^^^^^^^^^",
];
pub const TOWN: Pos = Pos::new(3, 4);
const NEIGHBOUR: NationId = NationId(1);
pub const FLOOD: Flood =
    Flood { kind: FloodKind::River, severity: Severity::TenYear, peak_cm: 180, from: None };

pub fn banks() -> Vec<Edge> {
    (6..10).flat_map(|x| [Dir::North, Dir::South].map(|side| Edge::of(at(x, 5), side))).collect()
}

/// A valley after the player's workers have diked both banks and raised them.
pub fn diked(valley: &[&str; 11]) -> Scene {
    let mut scene = Scene::on(&Scene::map(valley), &[]).rich();
    for work in [DikeWork::Build, DikeWork::Raise] {
        banks().into_iter().for_each(|edge| scene.order(Command::Plan(Work::Dike(work, edge))));
        scene.until(12, |game| game.nation(ME).plans.is_empty());
    }
    scene
}

fn level_at_town_cm(scene: &Scene) -> i32 {
    let (mut game, mut solver, beside) =
        (scene.game.clone(), crate::game_match::tests::cpu(), TOWN.step(Dir::South));
    game.plot(beside).ground_cm() + game.move_water(Some(FLOOD), &mut solver).unwrap().peak_cm[beside]
}

fn drowned_in_town(mut scene: Scene) -> i32 {
    scene.end_turns(1);
    scene.game.nation(ME).drowned
}

#[test]
fn diking_both_banks_raises_the_river_at_a_neighbours_town_by_half_a_metre() {
    let open = Scene::on(&Scene::map(&VALLEY), &[]);
    assert_eq!(open.game.settlement_at(TOWN).unwrap().1.owner, NEIGHBOUR);
    let [open_cm, diked_cm] = [open, diked(&VALLEY)].map(|scene| level_at_town_cm(&scene));
    assert!(diked_cm >= open_cm + 50, "{open_cm} and {diked_cm}");
}

#[test]
fn a_spillway_or_a_polder_opened_in_a_watch_saves_a_town_that_otherwise_drowns() {
    let mut alone = VALLEY;
    alone[1] = alone[2];
    let mut diked = diked(&alone);
    diked.expect(FLOOD);
    let inlets = [Dir::North, Dir::South].map(|side| Edge::of(at(9, 5), side));

    let mut spillway = Scene::of(diked.game.clone());
    inlets.into_iter().for_each(|edge| spillway.order(Command::SetGate { edge, gate: DikeGate::Open }));

    let mut opened = Scene::of(diked.game.clone());
    while opened.game.watch_awaits().next().is_none() {
        opened.go_on();
    }
    inlets.into_iter().for_each(|edge| opened.order(StormOrder::LetIn(edge).into()));

    let drowned = [diked, spillway, opened].map(drowned_in_town);
    assert!(matches!(drowned, [left_alone, 0, 0] if left_alone >= 8), "{drowned:?}");
}
