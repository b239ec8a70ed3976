//! Scenarios to start editing from: a bare coast, or a game as it stands.

use std::collections::{BTreeMap, BTreeSet};

use super::file::{Date, DikeEntry, GoalEntry, LegendEntry, NationEntry, ScenarioFile, TownEntry, limits};
use super::geometry::{lines_along, rectangles};
use super::{Place, place, turns_of};
use crate::game::ruleset::Ruleset;
use crate::game::state::{Building, Dike, Game, MAX_REGIMENTS, Plot, Story};
use crate::game::types::scale::CALM_SEA_CM;
use crate::game::types::{
    FloodKind, Good, NationId, NationKind, Quarter, SettlementId, Severity, Turn, WorkId,
};
use crate::grid::{Edge, Grid, Pos};
use crate::language::say;
use crate::mapgen::{MapSize, Soil, Terrain, Waters};

/// The turns that a new scenario gives before its flood.
const TURNS_TO_PREPARE: u32 = 10;

fn date(turn: Turn) -> Date {
    (turn.season(), turn.year() as u16)
}

impl ScenarioFile {
    /// Flat land with the sea to its west, and one town.
    pub fn blank(rules: &Ruleset, size: MapSize) -> Self {
        let side = size.width();
        let ground = |cm, waters, soil| LegendEntry { cm, waters, soil, ..LegendEntry::default() };
        let grounds = Grid::from_fn(side, side, |tile| match tile.x {
            0 => ground(-300, Some(Waters::Sea), Soil::Sand),
            1 => ground(-100, Some(Waters::Sea), Soil::Clay),
            _ => ground(50, None, Soil::Clay),
        });
        let mut file = Self::on(rules, &grounds, Turn(0), FloodKind::Sea, Quarter::West);
        let name = rules.nations[&NationKind::default()].name.clone();
        file.nations.push(NationEntry { name, goods: rules.start.goods, ..NationEntry::default() });
        file.add_town(rules, 0, Pos::new(4, side / 2));
        file
    }

    /// With a great flood to survive, and no nation yet.
    fn on(rules: &Ruleset, grounds: &Grid<LegendEntry>, first: Turn, kind: FloodKind, from: Quarter) -> Self {
        let first =
            first.min(Turn(u32::from(limits::YEARS.end() - limits::YEARS.start() - 3) * Turn::A_YEAR));
        let last = first.after(TURNS_TO_PREPARE);
        let peak_cm = rules.flood(kind, Severity::TenYear, Turn(0)).peak_cm;
        let mut file = Self {
            story: Story {
                title: say!("blank-title"),
                summary: say!("blank-summary"),
                briefing: vec![say!("blank-briefing")],
                hints: Vec::new(),
                won: say!("blank-won"),
                lost: say!("blank-lost"),
            },
            first_turn: date(first),
            last_turn: date(last),
            ends_early: false,
            goals: vec![(say!("blank-goal"), GoalEntry::Drowned { most: 5 })],
            medals: Vec::new(),
            legend: BTreeMap::new(),
            map: Vec::new(),
            rivers: Vec::new(),
            places: Vec::new(),
            nations: Vec::new(),
            modifiers: Vec::new(),
            floods: vec![(date(last), kind, Severity::TenYear, peak_cm as u16)],
            storms_from: Some(from),
            wind: Vec::new(),
            ice: Vec::new(),
            armies: Vec::new(),
        };
        file.redraw(&grounds.map(|&ground| (ground, BTreeSet::new())));
        file
    }

    /// The land, towns and works of a game, with one nation as the player's and as many others as a scenario holds.
    pub fn of_game(game: &Game, player: NationId) -> Self {
        let grounds = game.land.plots.map(ground_of);
        let mut file =
            Self::on(&game.rules, &grounds, game.turn, game.chief_threat(), game.prevailing_wind());
        let others = game.nation_ids().filter(|&id| id != player && !game.is_landless(id));
        let seated = Vec::from_iter([player].into_iter().chain(others).take(limits::NATIONS));
        // What belongs to no one who is seated falls to the player.
        let heir = |owner: Option<NationId>| owner.filter(|it| seated.contains(it)).unwrap_or(player);
        file.nations = seated.iter().map(|&id| nation_of(game, id, |owner| heir(owner) == id)).collect();
        file.rivers = rivers_of(&game.land.plots);
        file.places = game.scenario().map_or(Vec::new(), |it| {
            it.places.iter().map(|(name, tile)| (name.clone(), place(*tile))).collect()
        });
        file
    }
}

fn ground_of(plot: &Plot) -> LegendEntry {
    let (lowest, highest) = limits::GROUND_CM.into_inner();
    // Steps of a quarter metre keep the legend short.
    let cm = ((plot.ground_cm() + 12).div_euclid(25) * 25).clamp(lowest.into(), highest.into());
    let cm = if plot.ground_cm() < CALM_SEA_CM { cm.min(0) } else { cm };
    let drained = cm < CALM_SEA_CM && plot.is_dry();
    LegendEntry {
        cm: cm as i16,
        waters: plot.waters,
        terrain: if plot.terrain.is_water() { Terrain::Field } else { plot.terrain },
        soil: plot.soil,
        resource: plot.resource,
        site: plot.site,
        drained,
        farm: plot.farm().is_some() && (drained || cm >= CALM_SEA_CM),
    }
}

fn rivers_of(plots: &Grid<Plot>) -> Vec<Vec<Place>> {
    let sources =
        plots.positions().filter(|&tile| plots[tile].channel.is_some_and(|it| it.upstream.is_none()));
    let below =
        |tile: &Pos| Some(tile.step(plots[*tile].channel?.downstream?)).filter(|&it| plots.contains(it));
    let course =
        |source| Vec::from_iter(std::iter::successors(Some(source), below).take(plots.values().len()));
    sources.map(|source| turns_of(&course(source))).filter(|turns| turns.len() >= 2).collect()
}

fn nation_of(game: &Game, id: NationId, is_its: impl Fn(Option<NationId>) -> bool) -> NationEntry {
    let mut entry = NationEntry {
        name: game.nation_name(id).into(),
        goods: game.nation(id).goods,
        towns: game.settlements_of(id).map(|(town, _)| town_of(game, town)).collect(),
        ..NationEntry::default()
    };
    for good in Good::ALL {
        entry.goods[good] = entry.goods[good].clamp(*limits::GOODS.start(), *limits::GOODS.end());
    }
    for (tile, plot) in game.land.plots.iter().filter(|(_, plot)| is_its(plot.owner())) {
        match plot.building {
            Some(Building::Mill(mill)) => entry.mills.push((place(tile), mill.outlet)),
            Some(Building::Port(_)) => entry.ports.push(place(tile)),
            Some(Building::Farm(_)) if !ground_of(plot).farm => continue,
            _ => {}
        }
        let kind = plot.building.map(Building::kind).filter(|kind| !WorkId::BUILDINGS.contains(kind));
        entry.works.extend(kind.map(|kind| (place(tile), kind)));
    }
    let mut alike: Vec<(Dike, BTreeSet<Edge>)> = Vec::new();
    for (&edge, dike) in game.land.dikes.iter().filter(|(_, dike)| is_its(Some(dike.owner))) {
        // To the next ten, so that a dike stays one line.
        let dike = Dike { owner: id, condition: (dike.condition + 9) / 10 * 10, ..*dike };
        match alike.iter_mut().find(|it| it.0 == dike) {
            Some((_, edges)) => _ = edges.insert(edge),
            None => alike.push((dike, [edge].into())),
        }
    }
    for (Dike { crest_cm, condition, stone, gate, .. }, edges) in alike {
        let crest_cm =
            crest_cm.clamp((*limits::CREST_CM.start()).into(), (*limits::CREST_CM.end()).into()) as i16;
        let lines = lines_along(edges).into_iter();
        entry.dikes.extend(lines.map(|along| DikeEntry { along, crest_cm, condition, stone, gate }));
    }
    entry
}

fn town_of(game: &Game, id: SettlementId) -> TownEntry {
    let town = &game.settlements[&id];
    let is_nearest = |at: Pos| {
        game.settlements_of(town.owner)
            .min_by_key(|it| it.1.pos.distance_squared(at))
            .is_some_and(|it| it.0 == id)
    };
    let units = game.units_of(town.owner).filter(|(_, unit)| is_nearest(unit.pos));
    let lands = game.land.plots.iter().filter(|(_, plot)| plot.claim.is_some_and(|it| it.settlement == id));
    let (lands, reach) = (BTreeSet::from_iter(lands.map(|it| it.0)), town.level(&game.rules).reach_squared);
    let namesakes = game.settlements.range(..id).filter(|(_, other)| other.name == town.name).count();
    let has_more = lands.iter().any(|tile| tile.distance_squared(town.pos) > reach);
    TownEntry {
        name: if namesakes == 0 { town.name.clone() } else { format!("{} {}", town.name, namesakes + 1) },
        at: place(town.pos),
        level: town.level,
        people: town.people.clamp(game.rules.people.fewest, limits::TOWN_PEOPLE.into()) as u16,
        lands: if has_more { rectangles(lands.into_iter().map(place).collect()) } else { Vec::new() },
        units: units.map(|(_, unit)| unit.kind).take(limits::UNITS).collect(),
        regiments: game.garrison(id).map(|(_, regiment)| regiment.kind).take(MAX_REGIMENTS).collect(),
    }
}
