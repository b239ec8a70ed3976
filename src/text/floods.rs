//! The warning of a flood, and the report of one.

use strum::{IntoStaticStr, VariantNames};

use super::names::{Noun, capitalised, count, direction, joined, whereabouts};
use super::storms::{dike_place, flood_size};
use crate::game::{Flood, FloodReport, Game, Inlet, Ruleset, Trace, Turn};
use crate::grid::Dir;
use crate::language::{say, translated, variants_name_messages};

variants_name_messages!(FloodFact, Inlet);

/// What one line of a flood's report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[allow(missing_docs)]
pub enum FloodFact {
    Breached,
    Overtopped,
    Held,
    Under,
    Drowned,
    Crews,
    Rescued,
    GivenUp,
    Soldiers,
    Units,
    Farms,
    Harvests,
    Buildings,
    Food,
    Harmless,
}

/// The warning of a flood that strikes at the end of turn `when`.
pub fn flood_warning(game: &Game, when: Turn, flood: Flood) -> String {
    let (size, is_now) = (flood_size(game.rules(), &game.outcomes_of(flood)), when == game.turn());
    match game.flood_name(when) {
        Some(name) => say!(
            if is_now { "named-flood-this-turn" } else { "named-flood-next-turn" },
            name = translated(&name),
            size = size
        ),
        None => say!(
            if is_now { "flood-this-turn" } else { "flood-next-turn" },
            flood = flood.to_string(),
            size = size
        ),
    }
}

/// The title of a report.
pub fn flood_headline(report: &FloodReport) -> String {
    match (&report.name, report.flood) {
        (Some(name), _) => say!("named-flood", name = translated(name)),
        (None, Some(flood)) => capitalised(flood),
        (None, None) if report.breaches.is_empty() && report.trace.is_none() => say!("seepage-headline"),
        (None, None) => say!("breach-headline"),
    }
}

pub(super) fn flood_summary(rules: &Ruleset, report: &FloodReport) -> String {
    let headline = flood_headline(report);
    match report.lives_lost(rules) {
        0 if !report.is_harmless(rules) => say!("flood-damaging", headline = headline),
        0 if report.dikes_held > 0 => say!("flood-held", headline = headline),
        0 => say!("flood-harmless", headline = headline),
        lives => say!("flood-deadly", headline = headline, people = count(lives, Noun::Person)),
    }
}

/// The lines of a report: the dikes, the water, and then the losses.
pub fn flood_facts(game: &Game, report: &FloodReport) -> Vec<(FloodFact, String)> {
    let mut facts = Vec::from_iter(dikes(game, report));
    facts.extend(report.trace.as_ref().map(|trace| (FloodFact::Under, way_in(game, report, trace))));
    facts.extend(drowned(game, report).map(|text| (FloodFact::Drowned, text)));
    let given_up = joined(report.given_up.iter().cloned());
    facts.extend(given_up.map(|towns| (FloodFact::GivenUp, say!(FloodFact::GivenUp, towns = towns))));
    let losses = [
        (FloodFact::Crews, report.crews_drowned),
        (FloodFact::Rescued, report.rescued),
        (FloodFact::Soldiers, report.soldiers_drowned),
        (FloodFact::Units, report.units_drowned),
        (FloodFact::Farms, report.farms_destroyed),
        (FloodFact::Harvests, report.harvests_ruined),
        (FloodFact::Buildings, report.buildings_wrecked),
        (FloodFact::Food, report.food_spoiled),
        (FloodFact::Harmless, report.is_harmless(game.rules()).into()),
    ];
    facts.extend(
        losses.into_iter().filter(|it| it.1 > 0).map(|(fact, lost)| (fact, say!(fact, count = lost))),
    );
    facts
}

fn way_in(game: &Game, report: &FloodReport, trace: &Trace) -> String {
    let side = match trace.path[..] {
        [.., before, tile] => Dir::between(tile, before),
        _ => None,
    };
    let way = match (trace.dike, side) {
        (Some((edge, inlet)), _) => say!(inlet, place = dike_place(game, edge)),
        (None, Some(side)) => say!(
            "over-open-ground",
            side = direction(side),
            place = whereabouts(game, trace.path[trace.path.len() - 1])
        ),
        (None, None) => say!("from-within", place = whereabouts(game, trace.path[0])),
    };
    say!(FloodFact::Under, tiles = count(report.under.len(), Noun::Tile), way = way)
}

fn dikes(game: &Game, report: &FloodReport) -> Option<(FloodFact, String)> {
    if let Some(first) = report.breaches.first() {
        let cause = if report.overtopped.contains(first) { say!("overtopped") } else { say!("overloaded") };
        let (fact, place) = (FloodFact::Breached, dike_place(game, *first));
        return Some((fact, say!(fact, place = place, cause = cause, count = report.breaches.len())));
    }
    let (fact, dikes) = match report.overtopped.len() {
        0 => (FloodFact::Held, report.dikes_held),
        overtopped => (FloodFact::Overtopped, overtopped),
    };
    (dikes > 0).then(|| (fact, say!(fact, dikes = count(dikes, Noun::Dike))))
}

fn drowned(game: &Game, report: &FloodReport) -> Option<String> {
    let (id, &most) = report.drowned.iter().max_by_key(|it| it.1)?;
    let all: i32 = report.drowned.values().sum();
    let people = count(all, Noun::Person);
    Some(match game.settlements().get(id) {
        Some(home) if all == most => say!("drowned-in-one-town", people = people, town = &home.name),
        Some(home) => say!(
            "drowned-in-towns",
            people = people,
            places = report.drowned.len(),
            town = &home.name,
            most = most
        ),
        None => say!(FloodFact::Drowned, people = people),
    })
}
