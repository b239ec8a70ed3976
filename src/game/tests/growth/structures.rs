//! Where structures can stand, what they give, and their price in water.

use super::knowing;
use crate::game::messages::{Command, GrowthNews, Happening, Refusal};
use crate::game::state::{Dike, Wetness};
use crate::game::tests::{ME, Scene, at, block, rules};
use crate::game::types::{FloodKind, InventionId, Severity, TileWork, Work, WorkId};
use crate::grid::{Dir, Edge, Pos};
use crate::mapgen::{Soil, Terrain};

fn work(kind: &str) -> TileWork {
    TileWork::Structure(WorkId::of(kind))
}

fn build(scene: &mut Scene, kind: &str, tile: Pos) {
    scene.plan(work(kind), tile);
    scene.finish_plans();
}

#[test]
fn a_structure_needs_its_invention_its_ground_and_room() {
    let mut scene = knowing("crankshaft");
    scene.plan(work("sawmill"), at(7, 4));
    let refusal =
        |kind, tile| scene.game.check(ME, &Command::Plan(Work::Tile(work(kind), tile))).unwrap_err();
    let sawmill = WorkId::of("sawmill");
    assert_eq!(refusal("decoy", at(4, 4)), Refusal::NeedsInvention(InventionId::of("decoying")));
    assert_eq!(refusal("sawmill", at(5, 6)), Refusal::WrongGround(sawmill));
    assert_eq!(refusal("sawmill", at(7, 5)), Refusal::TooCrowded(sawmill));
    assert_eq!(refusal("sawmill", at(7, 0)), Refusal::OutsideTerritory);
    assert_eq!(refusal("farm", at(7, 6)), Refusal::NoBuilding);
}

#[test]
fn a_sawmill_earns_by_the_woods_that_it_fells() {
    let mut scene = knowing("crankshaft");
    build(&mut scene, "sawmill", at(7, 4));
    let production = |scene: &Scene| scene.game.tile_yield(at(7, 4)).total().production;
    assert_eq!(production(&scene), 8);
    scene.end_turns(10);
    assert_eq!((production(&scene), scene.game.plot(at(8, 3)).terrain), (6, Terrain::Field));
}

#[test]
fn peat_works_pay_for_ten_turns_and_leave_a_lake() {
    let (mut scene, tile) = (knowing("dredging-net"), at(6, 6));
    scene.game.land.plots[tile].soil = Soil::Peat;
    build(&mut scene, "peat-works", tile);
    scene.end_turns(9);
    assert_eq!(scene.game.tile_yield(tile).total().money, 12);
    scene.end_turns(1);
    let plot = scene.game.plot(tile);
    assert_eq!((plot.building, plot.ground_cm(), plot.wetness()), (None, -150, Wetness::Deep));
    assert!(
        scene
            .news
            .contains(&Happening::Growth(GrowthNews::Spent { work: WorkId::of("peat-works"), at: tile }))
    );
}

#[test]
fn a_ring_canal_helps_the_mills_around_it_and_wears_their_dikes() {
    let mut scene = knowing("storage-canal");
    scene.polder(at(3, 3), at(4, 4));
    build(&mut scene, "ring-canal", at(4, 4));
    let (land, mill) = (&scene.game.land, rules().work(WorkId::WINDMILL));
    let figures = |tile| {
        (land.pump_tile_cm(rules(), tile, WorkId::WINDMILL), land.lift_cm(rules(), tile, WorkId::WINDMILL))
    };
    assert_eq!(figures(at(3, 3)), (mill.pump_tile_cm * 160 / 100, mill.lift_cm + 150));
    assert_eq!(figures(at(3, 7)), (mill.pump_tile_cm, mill.lift_cm));
    scene.end_turns(4);
    assert_eq!(
        scene.game.land.dikes[&Edge::of(at(4, 4), Dir::South)].condition,
        Dike::SOUND - 4 * (rules().dikes.wear + 1)
    );
}

#[test]
fn a_groyne_breaks_waves_and_silts_the_shallows_up_to_marsh() {
    let mut scene = knowing("brushwood");
    scene.game.climate.prevailing = crate::game::Quarter::West;
    let storm = scene.game.by_quarter(rules().flood(FloodKind::Sea, Severity::TenYear, scene.game.turn));
    let waves_cm = |scene: &Scene| {
        scene.game.surge().crest_needed(&storm[..1], at(2, 5), Dir::East).unwrap().waves.height_cm
    };
    let open_cm = waves_cm(&scene);
    build(&mut scene, "groyne", at(2, 5));
    assert!(waves_cm(&scene) < open_cm / 2);
    scene.until(8, |game| game.plot(at(2, 5)).building.is_none());
    assert!(block(at(2, 4), at(2, 6)).iter().all(|&tile| scene.game.plot(tile).ground_cm() == 0));
    assert_eq!(scene.game.plot(at(1, 5)).natural_ground_cm(), scene.game.plot(at(1, 5)).ground_cm());
}

#[test]
fn a_refuge_mound_saves_a_drowning_town() {
    let drowned = [false, true].map(|has_refuge| {
        let mut scene = knowing("refuge");
        if has_refuge {
            build(&mut scene, "refuge-mound", at(6, 5));
        }
        scene.expect(rules().flood(FloodKind::Sea, Severity::FiftyYear, scene.game.turn));
        scene.end_turns(1);
        scene.last_flood().drowned.values().sum::<i32>()
    });
    assert!(drowned[0] > 5 && drowned[1] == 0, "{drowned:?}");
}

#[test]
fn a_bulb_field_digs_its_dune_away_and_hates_salt() {
    let (mut scene, tile) = (knowing("tulips"), at(6, 6));
    scene.game.land.plots[tile].soil = Soil::Sand;
    build(&mut scene, "bulb-field", tile);
    scene.end_turns(2);
    assert_eq!((scene.game.plot(tile).sunk_cm, scene.game.tile_yield(tile).total().money), (10, 8));
    scene.game.land.plots[tile].salt_turns = 1;
    assert_eq!(scene.game.tile_yield(tile).total().money, 0);
}

#[test]
fn a_polder_village_houses_people_where_a_flood_can_reach_them() {
    let mut scene = knowing("surveying");
    let town = scene.game.largest_settlement(ME).unwrap();
    scene.plan(TileWork::Embankment, at(5, 5));
    scene.polder(at(3, 3), at(4, 4));
    scene.until(8, |game| game.reclaimed_tiles(ME) == 4);
    let homes = scene.game.homes(town);
    build(&mut scene, "polder-village", at(4, 4));
    assert_eq!(scene.game.homes(town), homes + 30);
    scene.expect(rules().flood(FloodKind::Sea, Severity::FiftyYear, scene.game.turn));
    scene.end_turns(1);
    assert!(scene.game.plot(at(4, 4)).is_wrecked() && scene.game.homes(town) == homes);
}
