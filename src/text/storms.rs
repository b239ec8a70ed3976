//! Storms and their watches: sizes, waves, failing dikes and orders.

use std::fmt::{self, Display};

use super::names::{Noun, count, joined, metres, nation_name, whereabouts};
use crate::game::{Breaker, CrestNeed, Flood, FloodKind, Game, Load, Quarter, Ruleset, StormOrder, View};
use crate::grid::{Edge, Pos};
use crate::language::{say, variants_name_messages};

variants_name_messages!(Quarter, Breaker, StormOrder);

/// Lower waves are not mentioned.
const RIPPLE_CM: i32 = 10;

impl Display for Quarter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(self))
    }
}

impl Display for StormOrder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(self))
    }
}

/// The range of some floods of one kind: "+2.3 m to +2.8 m from the west or north-west", "310 to 400 m³/s".
pub fn flood_size(rules: &Ruleset, floods: &[Flood]) -> String {
    let (Some(&least), Some(&most)) =
        (floods.iter().min_by_key(|it| it.peak_cm), floods.iter().max_by_key(|it| it.peak_cm))
    else {
        return String::new();
    };
    let between = |least: String, most: String| match least == most {
        true => least,
        false => say!("between", least = least, most = most),
    };
    if least.kind == FloodKind::River {
        let [least, most] = [least, most].map(|it| ((rules.discharge_m3s(it) + 5) / 10 * 10).to_string());
        return say!("discharge", amount = between(least, most));
    }
    let height = between(about(least.peak_cm), about(most.peak_cm));
    let is_among = |quarter: &Quarter| floods.iter().any(|it| it.from == Some(*quarter));
    let start = Quarter::ALL.into_iter().find(|it| is_among(it) && !is_among(&it.veered(-1)));
    let Some(start) = start else { return height };
    let quarters = match (1..8).map(|step| start.veered(step)).take_while(is_among).last() {
        None => start.to_string(),
        Some(last) if last == start.veered(1) => {
            say!("either", first = start.to_string(), last = last.to_string())
        }
        Some(last) => between(start.to_string(), last.to_string()),
    };
    say!("storm-size", height = height, quarters = quarters)
}

/// A level to the nearest ten centimetres.
pub(super) fn about(cm: i32) -> String {
    metres((cm + 5).div_euclid(10) * 10)
}

/// A crest that is needed, to the next ten centimetres, so that a dike which has it holds.
pub fn needed_crest(cm: i32) -> String {
    metres((cm + 9).div_euclid(10) * 10)
}

/// What makes up a load.
pub fn level_and_waves(level_cm: i32, wave_cm: i32) -> String {
    match wave_cm {
        ..RIPPLE_CM => say!("need-still", level = metres(level_cm)),
        _ => say!("need-waves", level = metres(level_cm), waves = wave_cm),
    }
}

/// Why a dike needs the crest that it does.
pub fn crest_need(need: &CrestNeed) -> String {
    let load = level_and_waves(need.level_cm, need.waves.height_cm);
    let is_told = need.waves.height_cm >= RIPPLE_CM || need.waves.broken_by.is_some();
    let Some(quarter) = need.from.filter(|_| is_told).map(|it| it.to_string()) else { return load };
    let fetch =
        need.waves.fetch_tiles.map_or(say!("waves-open-sea"), |tiles| say!("waves-fetch", count = tiles));
    let why = match need.waves.broken_by {
        Some(breaker) => say!("need-why-broken", quarter = quarter, fetch = fetch, breaker = say!(breaker)),
        None => say!("need-why", quarter = quarter, fetch = fetch),
    };
    format!("{load} {why}")
}

/// Where a dike lies, by its owner's nearest known settlement: "north-west of Delft".
pub fn dike_place(game: &Game, edge: Edge) -> String {
    let ([first, second], owner) = (edge.sides(), game.land().dikes.get(&edge).map(|dike| dike.owner));
    let towns = game.settlements().values().filter(|town| owner.is_none_or(|owner| owner == town.owner));
    let offsets =
        towns.map(|town| (town, first.x + second.x - 2 * town.pos.x, first.y + second.y - 2 * town.pos.y));
    let Some((town, x, y)) = offsets.min_by_key(|&(_, x, y)| x * x + y * y) else {
        return whereabouts(game, first);
    };
    let leaning = |along: i32, across: i32| if 2 * along.abs() > across.abs() { along.signum() } else { 0 };
    let side =
        Quarter::ALL.into_iter().find(|it| it.upwind() == (leaning(x, y), leaning(y, x))).unwrap_or_default();
    say!("beside-town", side = side.to_string(), town = &town.name)
}

pub fn watch_name(number: u8) -> String {
    say!("watch-name", number = number)
}

/// Why a dike with this crest gives way under a load.
pub fn failing(rules: &Ruleset, crest_cm: i32, load: &Load) -> String {
    match (load.level_cm - crest_cm, load.crest_cm() - crest_cm) {
        (over @ 1.., _) if load.wave_cm < RIPPLE_CM => say!("failing-overflow", over = over),
        _ if load.head_cm > rules.dikes.holds_cm_when_new => {
            say!("failing-deep", head = metres(load.head_cm))
        }
        (_, over @ 1..) => say!("failing-waves", over = over),
        _ => say!("failing-worn"),
    }
}

/// The towns, farms and other land that the viewer has on some tiles: "Leiden and 3 farms".
pub fn stake(view: &View, land: &[Pos]) -> String {
    let own = || land.iter().filter(|&&tile| view.plot(tile).owner() == Some(view.viewer()));
    let towns = own().filter_map(|&tile| Some(view.settlement_at(tile)?.1.name.clone()));
    let farms = own().filter(|&&tile| view.plot(tile).farm().is_some()).count();
    let others = own().filter(|&&tile| !view.plot(tile).settled).count() - farms;
    let fields = if farms > 0 { (farms, Noun::Farm) } else { (others, Noun::Tile) };
    joined(towns.chain((fields.0 > 0).then(|| count(fields.0, fields.1))))
        .unwrap_or_else(|| say!("stake-nothing"))
}

/// What an order does and costs.
pub fn storm_order(view: &View, order: StormOrder) -> String {
    let (game, storms): (&Game, _) = (view, &view.rules().storms);
    match order {
        StormOrder::Man(_) => {
            say!("about-man", sandbags = storms.sandbag_cm, people = count(storms.crew_people, Noun::Person))
        }
        StormOrder::StopGap(_) => {
            say!(
                "about-stop-gap",
                tiles = count(storms.ship_reach, Noun::Tile),
                cost = storms.ship.to_string()
            )
        }
        StormOrder::Evacuate(id) => say!(
            "about-evacuate",
            people = count(storms.evacuees, Noun::Person),
            cost = game.evacuation_cost(id).to_string()
        ),
        StormOrder::LetIn(_) => say!("about-let-in"),
        StormOrder::CutTheirs(edge) => {
            let victim = game.land().dikes[&edge].owner;
            let id = if game.cut_means_war(view.viewer(), victim) { "about-cut-war" } else { "about-cut" };
            say!(id, nation = nation_name(game, victim))
        }
    }
}
