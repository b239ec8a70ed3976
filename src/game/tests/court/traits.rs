//! Each trait moves a figure that the player meets.

use super::*;
use crate::game::messages::{Event, Happening, WarCommand};
use crate::game::ruleset::Ruleset;
use crate::game::state::Camp;
use crate::game::state::{Game, Post, Sight};
use crate::game::tests::rules::rules;
use crate::game::types::{
    DikeWork, Flood, FloodKind, Modifier, RegimentKind, Rule, Severity, TileWork, Trait, Turn, Work,
};
use crate::grid::{Dir, Edge};

/// A figure of the game that a rule decides, in or near the capital.
fn figure(scene: &mut Scene, game: &Game, rule: Rule) -> i32 {
    let (mut game, town) = (game.clone(), capital(game));
    let cost = |work, tile| game.cost(ME, Work::Tile(work, tile)).production;
    match rule {
        Rule::Yield(good) => game.income(ME).total()[good],
        Rule::FarmYield => game.tile_yield(at(5, 3)).total().food,
        Rule::SaltHarm => -game.tile_yield(FARM).total().food,
        Rule::PortYield => game.tile_yield(PORT).total().money,
        Rule::Homes => game.homes(town),
        Rule::Granary => game.granary(ME),
        Rule::Upkeep => -game.budget(ME).total().money,
        Rule::DikeCost => {
            game.cost(ME, Work::Dike(DikeWork::Build, Edge::of(at(4, 4), Dir::West))).production
        }
        Rule::EarthworkCost => cost(TileWork::Embankment, FARM),
        Rule::MillCost => cost(TileWork::Windmill, at(4, 4)),
        Rule::FarmCost => cost(TileWork::Farm, at(4, 4)),
        Rule::CityCost => cost(TileWork::City, at(5, 4)),
        Rule::UnitCost => game.unit_cost(ME).money,
        Rule::MillPower => game.mill_power(MILL, game.plot(MILL).mill().unwrap()),
        Rule::Moves => game.full_moves(ME),
        Rule::Growth => {
            game.settlement_mut(town).people = 30;
            game.harvest(ME);
            game.settlements[&town].people * 1000 + game.settlements[&town].growth
        }
        Rule::Starvation => {
            (game.settlement_mut(town).people, game.nation_mut(ME).goods.food) = (900, 0);
            game.harvest(ME);
            -game.population(ME)
        }
        Rule::PeatSinking => {
            game.turn = Turn(1);
            game.age_land();
            game.plot(FARM).sunk_cm
        }
        Rule::DikeWear => {
            for turn in 0..10 {
                game.turn = Turn(turn);
                game.wear_dikes();
            }
            -game.land.dikes.values().map(|dike| dike.condition).sum::<i32>()
        }
        Rule::Drowning | Rule::DikeStrength => {
            game.land.dikes.values_mut().for_each(|dike| dike.condition = 30);
            let peak_cm = if rule == Rule::Drowning { 200 } else { 180 };
            let flood =
                Some(Flood { kind: FloodKind::Sea, severity: Severity::TenYear, peak_cm, from: None });
            let water = game.move_water(flood, &mut scene.solver).unwrap();
            game.suffer(flood, &water);
            let left = game.land.dikes.values().map(|dike| dike.condition).sum();
            if rule == Rule::Drowning { game.nation(ME).drowned } else { left }
        }
        Rule::Sight => {
            let unit = game.units_of(ME).next().unwrap().0;
            game.unit_mut(unit).pos = at(3, 9);
            game.look_around(ME);
            game.land.plots.positions().filter(|&tile| game.sight_of(ME, tile) == Sight::Seen).count() as i32
        }
        Rule::Finds => {
            game.land.plots[at(2, 4)].resource = Some(crate::mapgen::Resource::Starfish);
            game.discover(ME, at(2, 4), &mut Vec::new());
            game.nation(ME).goods.money
        }
        Rule::RouteYield => game.route_yield(ME, PORT, at(0, 10)).total().money,
        Rule::MarketFee => game.market_fee(ME),
        Rule::Goodwill => {
            game.advance_diplomacy(&[]);
            game.opinion(NEIGHBOUR, ME)
        }
        Rule::RegimentCost => game.regiment_cost(town, RegimentKind::Pike).money,
        Rule::Morale => {
            let regiment = game.place_regiment(town, RegimentKind::Pike);
            let (target, to) = game.settlements_of(NEIGHBOUR).next().map(|(id, it)| (id, it.pos)).unwrap();
            game.settlement_mut(target).level = 0;
            game.declare_war(ME, NEIGHBOUR);
            let camp = Camp { at: to.step(Dir::North), aboard: false };
            game.war.regiments.entry(regiment).and_modify(|it| it.camp = Some(camp));
            let regiments = [regiment].into();
            game.turn = game.turn.after(1);
            game.apply(ME, &WarCommand::March { regiments, to }.into()).unwrap();
            game.march();
            game.battle().unwrap().now().troops.iter().map(|troop| troop.morale).sum()
        }
    }
}

#[test]
fn every_trait_moves_its_figures_the_way_that_it_says() {
    let (mut scene, rules) = (base_realm(), Ruleset::base());
    let plain = scene.game.clone();
    assert!(rules.traits.len() >= 24);
    for (&id, it) in &rules.traits {
        let as_governor = it.suits_governor().then_some(Post::Governor(capital(&plain)));
        for post in as_governor.into_iter().chain([Post::Ruler]) {
            let mut game = plain.clone();
            game.house_mut(ME).holder_mut(post).unwrap().traits.push(id);
            assert!(!it.modifiers.is_empty());
            for &Modifier { rule, percent } in &it.modifiers {
                let change = figure(&mut scene, &game, rule) - figure(&mut scene, &plain, rule);
                assert_eq!(change.signum(), percent.signum(), "{} as {post:?}: {rule:?}", it.name);
            }
        }
    }
}

#[test]
fn a_governor_counts_only_at_home_and_an_heir_not_at_all() {
    let mut game = realm().game;
    let (town, village) = (capital(&game), game.settlement_at(at(7, 0)).unwrap().0);
    let before = [town, village].map(|id| game.homes(id));
    game.house_mut(ME).heir.traits.push(Trait::of("pious"));
    assert_eq!([town, village].map(|id| game.homes(id)), before);
    game.house_mut(ME).governors.get_mut(&town).unwrap().traits.push(Trait::of("pious"));
    assert!(game.homes(town) > before[0]);
    assert_eq!(game.homes(village), before[1]);
}

#[test]
fn deeds_earn_traits_for_the_ruler_and_for_the_governor_on_the_spot() {
    let mut game = realm().game;
    let earned = Trait::of("polder-maker");
    let (_, needed) = rules().traits[&earned].earned.unwrap();
    let deed = [Event { nation: ME, what: Happening::Reclaimed(vec![FARM]) }];
    for _ in 1..needed {
        assert_eq!(game.note_deeds(ME, &deed), []);
    }
    assert_eq!(game.note_deeds(ME, &deed).len(), 2);
    let house = game.house(ME);
    assert_eq!([&house.ruler.traits, &house.governors[&capital(&game)].traits], [&[earned]; 2]);
}
