//! What `autoplay --json` says beyond the first nation's totals, for measuring the balance.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::game::{Game, NationId, Outcome, Plot, Victory, WorkId};

/// How one nation stands.
#[derive(Serialize)]
pub struct Standing {
    name: String,
    score: i32,
    population: i32,
    victory: Option<Victory>,
}

/// Every nation, in the order of the seats.
pub fn standings(game: &Game) -> Vec<Standing> {
    let standing = |id| Standing {
        name: game.nation_name(id).into(),
        score: game.score(id),
        population: game.population(id),
        victory: if let Outcome::Won(victory) = game.nation(id).outcome { Some(victory) } else { None },
    };
    game.nation_ids().map(standing).collect()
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
        ("city_levels", game.settlements_of(nation).map(|(_, town)| usize::from(town.level)).sum()),
    ])
}
