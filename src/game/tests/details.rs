//! One game at each detail of its water.

use std::collections::BTreeSet;

use super::*;
use crate::game::rules::FloodResult;
use crate::game::setup::GameSettings;
use crate::game::state::{Game, TileCells, Wetness};
use crate::game::types::scale::units;
use crate::game::types::{Detail, FloodKind, Length, Severity};
use crate::game_match::Match;
use crate::game_match::tests::{cpu, played};
use crate::grid::{Dir, Pos};
use crate::mapgen::{MapSize, MapType, Terrain};

fn grown(settings: GameSettings, turns: u32) -> Game {
    let settings = GameSettings { rivals: 3, length: Length::Endless, ..settings };
    played(Match::new(Game::new(&settings).unwrap()), turns).game().clone()
}

fn flood(game: &Game, detail: Detail, severity: Severity) -> FloodResult {
    let mut game = game.clone().at_detail(detail).on_the_eve_of(game.chief_threat(), severity);
    game.move_water(game.flood_of_this_turn(), &mut cpu()).unwrap()
}

/// Over some floods, the tiles that go under at both the coarse detail and another, and those that do at either.
#[derive(Debug, Default)]
struct Overlap {
    both: usize,
    either: usize,
    breaches: [usize; 2],
}

impl Overlap {
    fn add(&mut self, floods: [&FloodResult; 2]) {
        let [coarse, fine] = floods.map(|flood| BTreeSet::from_iter(&flood.gone_under));
        self.both += coarse.intersection(&fine).count();
        self.either += coarse.union(&fine).count();
        self.breaches = [0, 1].map(|it| self.breaches[it] + floods[it].breaches.len());
    }

    fn percent(&self) -> f64 {
        100.0 * self.both as f64 / self.either as f64
    }
}

#[test]
fn a_storm_floods_nearly_the_same_tiles_at_each_detail() {
    let mut overlaps = [Overlap::default(), Overlap::default()];
    for (kind, seed) in [(MapType::Continents, 1), (MapType::Archipelago, 2), (MapType::Lakes, 3)] {
        let game = grown(settings(MapSize::Tiny, kind, seed), 12);
        let [coarse, fine, finest] = Detail::ALL.map(|detail| flood(&game, detail, Severity::TenYear));
        overlaps[0].add([&coarse, &fine]);
        overlaps[1].add([&coarse, &finest]);
    }
    assert!(overlaps.iter().all(|it| it.either > 50 && it.percent() >= 90.0), "{overlaps:?}");
}

#[test]
#[ignore = "a measurement: cargo test --release --lib overlap_of_details -- --ignored --nocapture"]
fn overlap_of_details() {
    let games = MapType::ALL.into_iter().flat_map(|kind| (1001..1004).map(move |seed| (kind, seed)));
    let games =
        Vec::from_iter(games.map(|(kind, seed)| grown(GameSettings::new(MapSize::Normal, kind, seed), 24)));
    for severity in [Severity::Common, Severity::TenYear, Severity::FiftyYear] {
        let mut overlaps = [Overlap::default(), Overlap::default()];
        for game in &games {
            let [coarse, fine, finest] = Detail::ALL.map(|detail| flood(game, detail, severity));
            overlaps[0].add([&coarse, &fine]);
            overlaps[1].add([&coarse, &finest]);
        }
        for (overlap, cells) in overlaps.iter().zip([12, 24]) {
            println!(
                "{} {severity:?} floods at 6 and {cells}: {:.1}%, {overlap:?}",
                games.len(),
                overlap.percent()
            );
        }
    }
}

#[test]
fn fine_ground_has_hollows_and_mounds_that_open_no_way_between_tiles() {
    for (detail, kind) in
        [Detail::Fine, Detail::Finest].into_iter().flat_map(|it| MapType::ALL.map(|kind| (it, kind)))
    {
        let game = Game::new(&GameSettings { detail, ..settings(MapSize::Small, kind, 1) }).unwrap();
        let (land, field) = (game.land(), game.land().field());
        let (mut hollows, mut mounds) = (0, 0);
        for (tile, plot) in land.plots.iter().filter(|(_, plot)| plot.channel.is_none()) {
            let ground = units(plot.ground_cm());
            hollows += land.cells_of(tile).iter().filter(|cell| cell.bed < ground).count();
            let is_highest =
                tile.within(1).all(|near| land.plots.get(near).is_none_or(|it| it.altitude <= plot.altitude));
            mounds += usize::from(
                is_highest && land.cells_of(tile).iter().any(|cell| cell.bed > ground + units(40)),
            );
            for side in Dir::ALL.into_iter().filter(|&side| land.plots.contains(tile.step(side))) {
                let sill =
                    detail.side_of(tile, side).cells().map(|cell| field.sill(cell, side)).min().unwrap();
                let sill_cm = land.sill_cm(tile, side);
                assert!(
                    sill >= units(sill_cm) || sill_cm <= 0,
                    "{kind} at {detail:?}: {tile:?} leaks {side:?}"
                );
            }
        }
        assert!(hollows > 100 && mounds > 0, "{kind} at {detail:?}: {hollows}, {mounds}");
    }
}

#[test]
fn every_tile_but_a_dune_keeps_a_floor_and_its_wetness_at_each_detail() {
    for (kind, seed) in MapType::ALL.into_iter().flat_map(|kind| (0..6).map(move |seed| (kind, seed))) {
        let coarse = Game::new(&settings(MapSize::Large, kind, seed)).unwrap();
        for detail in [Detail::Fine, Detail::Finest] {
            let mut land = coarse.land().at_detail(detail);
            land.measure_depths();
            for (tile, plot) in land.plots.iter().filter(|(_, plot)| plot.terrain != Terrain::Mountain) {
                let has_floor = land.median(tile, std::iter::repeat(())).is_some();
                assert!(
                    has_floor && plot.wetness() == coarse.plot(tile).wetness(),
                    "{kind} {seed}, {detail:?}, {tile:?}"
                );
            }
        }
    }
}

#[test]
fn a_mill_dries_a_polder_in_about_as_many_turns_at_each_detail() {
    let turns = Detail::ALL.map(|detail| {
        let mut scene = Scene::coast(&[]).rich();
        scene.game = scene.game.at_detail(detail);
        scene.polder(at(3, 1), at(5, 4));
        let turns =
            scene.until(12, |game| block(at(3, 1), at(5, 4)).iter().all(|&tile| game.plot(tile).is_dry()));
        assert!(scene.game.land().is_balanced());
        turns
    });
    assert!(turns[0] > 1 && turns.iter().all(|it| it.abs_diff(turns[0]) <= 1), "{turns:?}");
}

#[test]
fn a_view_and_a_copy_share_the_cells_that_they_do_not_change() {
    let game = Scene::coast(&[(0, FloodKind::Sea, Severity::Common)]).game.at_detail(Detail::Finest);
    let (mut copy, view, dug) = (game.clone(), game.view(ME), at(6, 5));
    copy.finish(ME, crate::game::Work::Tile(crate::game::TileWork::Trench, dug));
    let shares = |other: &Game, tile: Pos| match [&game, other].map(|it| it.land().tile_cells(tile)) {
        [TileCells::Shaped(one), TileCells::Shaped(other)] => std::sync::Arc::ptr_eq(one, other),
        _ => false,
    };
    for tile in game.land().plots.positions() {
        assert_eq!(shares(&copy, tile), tile != dug);
        assert_eq!(shares(&view, tile), view.sight(tile) == crate::game::Sight::Seen);
        // What is imagined of a remembered tile is as wet as what was seen.
        let imagined_cm = view.land().median(tile, view.land().cells_of(tile).iter().map(|cell| cell.depth));
        let imagined = Wetness::at_depth(crate::game::scale::centimetres(imagined_cm.unwrap_or(0)));
        assert_eq!(imagined, view.plot(tile).wetness(), "{tile:?}");
    }
}
