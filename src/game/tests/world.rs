//! Finds, seasons, people and victory.

use super::*;
use crate::game::messages::{Command, Find, Happening};
use crate::game::state::{Controller, Game, Orders, Outcome, Victory};
use crate::game::types::{Goods, Length, Season, TileWork, Turn, UnitKind, Work};
use crate::mapgen::Resource;

fn shore_with_finds() -> crate::mapgen::Map {
    let mut rows = ["~~-011111^^"; 11];
    (rows[2], rows[5], rows[8]) = ("~~*011R11^^", "X~-01C111^^", "~~-0111V1^^");
    Scene::map(&rows)
}

#[test]
fn an_explorer_wins_the_village_the_ruin_and_the_starfish() {
    let mut scene = Scene::on(&shore_with_finds(), &[]);
    let unit = scene.unit(UnitKind::Worker);
    scene.order(Command::Order { unit, orders: Orders::Explore });
    scene.until(40, |game| game.units()[&unit].orders == Orders::Plans);
    assert_eq!(
        scene.game.settlement_at(at(7, 8)).map(|(_, village)| (village.owner, village.level)),
        Some((ME, 0))
    );
    assert!(
        scene.news.contains(&Happening::Found { at: at(2, 2), find: Find::Starfish(rules().finds.starfish) })
    );
    assert!(
        scene.news.iter().any(|what| matches!(what, Happening::Found { at: ruin, .. } if *ruin == at(6, 2)))
    );
    assert_eq!((scene.game.plot(at(6, 2)).site, scene.game.plot(at(2, 2)).resource), (None, None));
}

#[test]
fn a_village_joins_a_unit_that_came_there_without_walking() {
    let mut scene = Scene::on(&shore_with_finds(), &[]);
    let unit = scene.unit(UnitKind::Worker);
    scene.game.unit_mut(unit).pos = at(7, 8);
    scene.end_turns(1);
    assert_eq!(scene.game.settlement_at(at(7, 8)).map(|(_, village)| village.owner), Some(ME));
}

#[test]
fn a_ruin_holds_the_same_whenever_it_is_searched() {
    let find_after = |turns| {
        let mut scene = Scene::on(&shore_with_finds(), &[]);
        scene.end_turns(turns);
        scene.order(Command::Move { unit: scene.unit(UnitKind::Farmer), to: at(6, 2) });
        scene
            .news
            .into_iter()
            .find_map(|what| if let Happening::Found { find, .. } = what { Some(find) } else { None })
    };
    assert!(find_after(0).is_some());
    assert_eq!(find_after(0), find_after(3));
}

#[test]
fn every_ocean_ruin_is_a_lost_city_for_aquarion_land_alone() {
    for (nation, level) in [("zeeland", Some(3)), ("holland", None)] {
        let seats = [(rules().nation_named(nation, false).unwrap(), Controller::Person)];
        let mut scene =
            Scene::of(Game::on_map(rules(), &shore_with_finds(), &seats, Length::Endless, Some(Vec::new())))
                .rich();
        scene.plan(TileWork::Port, at(3, 5));
        scene.finish_plans();
        scene.order(Command::Move { unit: scene.unit(UnitKind::Worker), to: at(0, 5) });
        scene.end_turns(4);
        assert_eq!(scene.game.settlement_at(at(0, 5)).map(|(_, city)| city.level), level);
        let around = at(0, 5)
            .within(1)
            .filter_map(|tile| scene.game.land().plots.get(tile)?.resource)
            .collect::<Vec<_>>();
        assert_eq!(around.contains(&Resource::Aquacrop) && around.contains(&Resource::Fish), level.is_some());
        assert_eq!(scene.game.plot(at(0, 5)).is_dry(), level.is_some());

        if let Some((city, _)) = scene.game.settlement_at(at(0, 5)) {
            let full = &rules().levels[3];
            let money = [full.people_needed - 1, full.people_needed].map(|people| {
                scene.game.settlement_mut(city).people = people;
                scene.game.tile_yield(at(0, 5)).total().money
            });
            assert_eq!(money, [rules().levels[2].yields.money, full.yields.money]);
        }

        let second = at(0, 10);
        scene.game.land.plots[second].site = Some(crate::mapgen::Site::Ruin);
        scene.game.discover(ME, second, &mut Vec::new());
        assert_eq!(scene.game.settlement_at(second).map(|(_, city)| city.level), level);
    }
}

#[test]
fn the_budget_is_what_a_calm_turn_brings() {
    let mut scene = Scene::coast(&[]);
    let mut harvests = Vec::new();
    for _ in Season::ALL {
        let (before, budget) = (scene.game.nation(ME).goods, scene.game.budget(ME).total());
        let granary = scene.game.granary(ME);
        harvests.push(budget.food + scene.game.population(ME));
        scene.end_turns(1);
        assert_eq!(
            scene.game.nation(ME).goods,
            Goods { food: (before + budget).food.min(granary), ..before + budget }
        );
    }
    assert!(
        harvests[2] > harvests[1] && harvests[1] > harvests[0] && harvests[0] > harvests[3],
        "{harvests:?}"
    );
    assert_eq!(scene.game.turn().to_string(), "Spring 1401");
}

#[test]
fn people_grow_with_food_and_starve_without() {
    let mut scene = Scene::coast(&[]).rich();
    [at(6, 5), at(6, 4), at(6, 6), at(5, 6)].into_iter().for_each(|tile| scene.plan(TileWork::Farm, tile));
    scene.end_turns(12);
    let fed = scene.game.population(ME);
    assert!(fed > rules().start.people + 10, "{fed}");
    scene.game.land.plots.values_mut().iter_mut().for_each(|plot| plot.building = None);
    scene.game.nation_mut(ME).goods.food = 0;
    scene.end_turns(1);
    let starved = fed - scene.game.population(ME);
    assert!(starved > 0 && scene.news.contains(&Happening::Starved { people: starved }));
}

#[test]
fn each_victory_ends_the_game() {
    let outcome = |prepare: fn(&mut Scene)| {
        let mut scene = Scene::coast(&[]);
        prepare(&mut scene);
        scene.end_turns(1);
        scene.game.nation(ME).outcome
    };
    assert_eq!(outcome(|_| {}), Outcome::Running);
    assert_eq!(outcome(|scene| scene.game.turn = Turn(119)), Outcome::Lost);
    assert_eq!(
        outcome(|scene| scene.game.nation_mut(ME).goods.money = rules().victory.wealth),
        Outcome::Won(Victory::Wealth)
    );
    let populous = |scene: &mut Scene| {
        scene.game.turn = Turn(119);
        scene.game.nation_mut(ME).goods.food = 50_000;
        scene.game.settlements.values_mut().for_each(|town| town.people = 5000);
    };
    assert_eq!(outcome(populous), Outcome::Won(Victory::Score));
    let embanked = |scene: &mut Scene| {
        for tile in block(at(1, 0), at(4, 10)) {
            while scene.game.plot(tile).ground_cm() < 50 {
                scene.game.finish(ME, Work::Tile(TileWork::Embankment, tile));
            }
        }
    };
    assert_eq!(outcome(embanked), Outcome::Won(Victory::Reclamation));
}

#[test]
fn a_game_that_was_won_can_be_played_on_without_end() {
    let mut scene = Scene::coast(&[]);
    scene.game.nation_mut(ME).goods.money = rules().victory.wealth;
    scene.end_turns(1);
    assert!(!scene.game.nation(ME).is_playing());
    scene.game = scene.game.played_on().unwrap();
    scene.end_turns(2);
    assert_eq!((scene.game.nation(ME).outcome, scene.game.turn()), (Outcome::Running, Turn(3)));
}
