//! What `autoplay --json` says beyond the first nation's totals, for measuring the balance.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::{Game, Goods, InventionId, NationId, Outcome, Plot, TileWork, Victory, Work, WorkId};

/// How one nation stands.
#[derive(Serialize)]
pub struct Standing {
    name: String,
    score: i32,
    population: i32,
    victory: Option<Victory>,
    reclaimed_tiles: i32,
    picked: Vec<InventionId>,
    passed_over: Vec<InventionId>,
}

/// Every nation, in the order of the seats.
pub fn standings(game: &Game) -> Vec<Standing> {
    let standing = |id| Standing {
        name: game.nation_name(id).into(),
        score: game.score(id),
        population: game.population(id),
        victory: if let Outcome::Won(victory) = game.nation(id).outcome { Some(victory) } else { None },
        reclaimed_tiles: game.reclaimed_tiles(id),
        picked: game.nation(id).growth.picked.clone(),
        passed_over: game.nation(id).growth.passed_over.clone(),
    };
    game.nation_ids().map(standing).collect()
}

/// 1 for each good that holds a nation back: food if it stops births, and any other if the store would not pay for the
/// plans and for the cheapest town that is ready to grow.
pub fn shortages(game: &Game, nation: NationId) -> Goods {
    let growths = game.settlements_of(nation).map(|(_, town)| Work::Tile(TileWork::City, town.pos));
    let ready = growths.filter(|&work| game.check_new_plan(nation, work).is_ok());
    let cheapest = ready.min_by_key(|&work| game.cost(nation, work).money);
    let wanted =
        game.nation(nation).plans.iter().copied().chain(cheapest).map(|work| game.cost(nation, work)).sum();
    let short = game.nation(nation).goods.short_of(wanted).map(i32::signum);
    Goods { food: i32::from(game.food_to_spare(nation) <= 0), ..short }
}

/// How many of each improvement a nation has.
pub fn improvements(game: &Game, nation: NationId) -> BTreeMap<&'static str, usize> {
    let tiles = |has: fn(&Plot) -> bool| game.territory(nation).filter(|(_, plot)| has(plot)).count();
    let dikes = game.land().dikes.values().filter(|dike| dike.owner == nation);
    BTreeMap::from([
        ("embankments", tiles(|plot| plot.earthwork > 0)),
        ("trenches", tiles(|plot| plot.earthwork < 0)),
        ("dikes", dikes.clone().count()),
        ("stone_dikes", dikes.filter(|dike| dike.stone).count()),
        ("mills", tiles(|plot| plot.mill().is_some())),
        ("great_mills", tiles(|plot| plot.mill().is_some_and(|mill| mill.kind != WorkId::WINDMILL))),
        ("farms", tiles(|plot| plot.farm().is_some())),
        ("dairies", tiles(|plot| plot.farm().is_some_and(|farm| farm.kind != WorkId::FARM))),
        ("ports", tiles(|plot| plot.port().is_some())),
        ("harbours", tiles(|plot| plot.port().is_some_and(|port| port.kind != WorkId::PORT))),
        ("structures", tiles(|plot| plot.structure().is_some())),
        ("city_levels", game.settlements_of(nation).map(|(_, town)| usize::from(town.level)).sum()),
    ])
}
