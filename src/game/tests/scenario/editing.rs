//! What the editor does to a scenario file.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::fuzz;
use crate::game::scenario::{DikeEntry, GoalEntry, ScenarioFile, place};
use crate::game::{Building, GameSettings, Plot, WorkId};
use crate::game_match::tests::played;
use crate::grid::Pos;
use crate::mapgen::{MapSize, MapType, Soil};

fn blank() -> ScenarioFile {
    ScenarioFile::blank(&Ruleset::base(), MapSize::Tiny)
}

/// Its game, by way of its text.
fn started(file: &ScenarioFile) -> Game {
    let (game, problems) = check(&file.text(), &Ruleset::base());
    game.unwrap_or_else(|| panic!("{problems:#?}\n{}", file.text()))
}

fn dike(along: &[Place], crest_cm: i16) -> DikeEntry {
    DikeEntry { along: along.into(), crest_cm, condition: 100, stone: false, gate: DikeGate::Closed }
}

#[test]
fn a_bare_coast_has_no_problem_and_its_storm_drowns_its_town() {
    assert_eq!(blank().draft(&Ruleset::base()).problems, []);
    let drowned = |file: &ScenarioFile| {
        let mut rehearsal = Match::new(started(file).rehearsing(0));
        rehearsal
            .autoplay_turn(
                Autopilot { policy: Policy::Idle, watch_policy: Policy::Idle, ..BUILDER },
                &mut cpu(),
            )
            .unwrap();
        rehearsal.game().nation(PLAYER).drowned
    };
    let mut raised = blank();
    raised.paint(&[Pos::new(4, 5)], |ground| ground.cm = 400);
    assert!(drowned(&blank()) > 5 && drowned(&raised) == 0);
}

#[test]
fn a_goal_keeps_its_tiles_when_their_ground_is_painted() {
    let (mut file, tiles) = (blank(), [Pos::new(6, 2), Pos::new(7, 2)]);
    file.goals.push(("Dry".into(), GoalEntry::Dry { letters: String::new(), least: 2 }));
    file.count_towards(1, &tiles, true);
    file.paint(&[tiles[1], Pos::new(8, 2)], |ground| ground.soil = Soil::Peat);
    let game = started(&file);
    assert_eq!(game.standings()[1].goal.tiles(), tiles);
    assert_eq!([6, 7, 8].map(|x| game.plot(Pos::new(x, 2)).soil), [Soil::Clay, Soil::Peat, Soil::Peat]);
    file.count_towards(1, &tiles, false);
    file.paint(&[tiles[1], Pos::new(8, 2)], |ground| ground.soil = Soil::Clay);
    assert_eq!(file.legend.len(), blank().legend.len());
}

#[test]
fn a_dike_drawn_over_another_splits_it_and_the_eraser_takes_one_thing_at_a_time() {
    let (mut file, rules, tile) = (blank(), Ruleset::base(), Pos::new(6, 6));
    file.add_dike(0, dike(&[(2, 0), (2, 11)], 200));
    file.add_dike(0, dike(&[(2, 4), (2, 6)], 300));
    let crests = Vec::from_iter(started(&file).land.dikes.values().map(|it| it.crest_cm / 100));
    assert_eq!((file.nations[0].dikes.len(), crests), (3, vec![2, 2, 2, 2, 3, 3, 2, 2, 2, 2, 2]));

    let before = file.clone();
    file.rivers.push(vec![(10, 6), (1, 6)]);
    file.add_work(&rules, 0, tile, WorkId::of("great-mill"), Dir::North);
    file.places.push(("Here".into(), place(tile)));
    assert_eq!(started(&file).plot(tile).building.map(Building::kind), Some(WorkId::of("great-mill")));
    (0..2).for_each(|_| file.erase(tile));
    assert!(file.rivers.len() == 1 && file.nations == before.nations);
    file.erase(tile);
    assert_eq!(file, before);
}

#[test]
fn goals_follow_a_town_that_is_renamed_and_any_text_survives_the_file() {
    let (mut file, name) = (blank(), "’s-\"Graven\"#\\ (\n  zande)");
    file.goals.push((name.into(), GoalEntry::Hold { towns: vec![file.nations[0].towns[0].name.clone()] }));
    file.rename_town(Pos::new(4, 5), name);
    assert_eq!(ScenarioFile::read(&file.text()), (Some(file.clone()), Vec::new()));
    assert_eq!(started(&file).standings()[1].goal.tiles(), [Pos::new(4, 5)]);
}

#[test]
fn a_generated_map_and_a_grown_game_become_scenarios_with_the_same_land() {
    let settings = |size, kind| GameSettings { rivals: 2, ..GameSettings::new(size, kind, 3) };
    let fresh = MapType::ALL
        .into_iter()
        .zip(MapSize::ALL)
        .map(|(kind, size)| Game::new(&settings(size, kind)).unwrap());
    let grown = played(Match::new(Game::new(&settings(MapSize::Tiny, MapType::Continents)).unwrap()), 40);
    for game in fresh.chain([grown.game().clone()]) {
        let copy = started(&ScenarioFile::of_game(&game, PLAYER));
        let essentials = |it: &Plot| {
            (
                it.soil,
                it.waters,
                it.resource,
                it.site,
                it.settled,
                it.has_river(),
                it.mill().map(|it| (it.kind, it.outlet)),
            )
        };
        for (tile, plot) in game.land.plots.iter() {
            assert_eq!(essentials(copy.plot(tile)), essentials(plot), "{tile:?}");
            assert!((copy.plot(tile).ground_cm() - plot.ground_cm()).abs() < 25);
        }
        let crests = |game: &Game| {
            Vec::from_iter(game.land.dikes.iter().map(|(&edge, it)| (edge, it.crest_cm, it.gate)))
        };
        assert_eq!(crests(&copy), crests(&game));
    }
}

/// Whatever is drawn can be written, read and shown, and plays unless a problem is fatal.
fn scribble(cases: std::ops::Range<u64>) {
    let rules = Ruleset::base();
    fuzz::each("edits", cases, move |case| {
        let (dice, works) =
            (&mut case.dice, Vec::from_iter(["port", "dairy", "screw-mill", "sawmill"].map(WorkId::of)));
        let mut file = CAMPAIGN.choose(dice).unwrap().file();
        for _ in 0..12 {
            let side = file.size().width();
            let [one, other] =
                [(); 2].map(|()| Pos::new(dice.random_range(0..side), dice.random_range(0..side)));
            let (seat, cm) = (dice.random_range(0..file.nations.len()), dice.random_range(-400..400));
            let bent = [place(one), (other.x as u8, one.y as u8), place(other)];
            match dice.random_range(0..30) {
                0 => file.resize(*MapSize::ALL.choose(dice).unwrap()),
                1 => file.rivers.push(bent.into()),
                2..6 => file.add_dike(seat, dike(&bent, cm)),
                6..8 if file.town_on(one).is_none() => file.add_town(&rules, seat, one),
                8..11 if file.town_on(one).is_none() => {
                    file.add_work(&rules, seat, one, *works.choose(dice).unwrap(), Dir::East)
                }
                11..13 => file.grant(
                    file.nations[seat].towns.first().map(|it| pos(it.at)),
                    &Vec::from_iter(one.within(1).filter(|it| it.x.min(it.y) >= 0 && it.x.max(it.y) < side)),
                ),
                13..16 => file.count_towards(0, &[one, other], cm > 0),
                16..22 => file.erase(one),
                _ => file.paint(&Vec::from_iter(one.within(1)), |ground| ground.cm = cm),
            }
        }
        assert_eq!(ScenarioFile::read(&file.text()), (Some(file.clone()), Vec::new()));
        let draft = file.draft(&rules);
        assert!(draft.problems.iter().all(|it| !it.entry.is_empty()), "{:?}", draft.problems);
        draft.game.open_view(PLAYER);
        draft.playable().map(|game| assert_eq!(played(Match::new(game), 1).game().verify(), Ok(()))).is_ok()
    });
}

#[test]
fn random_edits_give_a_file_that_reads_back() {
    scribble(0..24);
}

#[test]
#[ignore = "takes a minute: see src/fuzz/mod.rs"]
fn long_fuzz() {
    scribble(24..800);
}
