//! The warning of a flood, and the report of one.

use strum::{IntoStaticStr, VariantNames};

use super::names::{Noun, capitalised, count, direction, joined, metres, whereabouts};
use crate::game::{Flood, FloodKind, FloodReport, Game, Ruleset, Turn};

variants_name_messages!(FloodFact);

/// What one line of a flood's report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[allow(missing_docs)]
pub enum FloodFact {
    Breached,
    Overtopped,
    Held,
    Under,
    Drowned,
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
    let id = if when == game.turn() { "flood-this-turn" } else { "flood-next-turn" };
    say!(id, flood = flood.to_string(), height = metres(flood.peak_cm))
}

/// The title of a report.
pub fn flood_headline(report: &FloodReport) -> String {
    match report.flood {
        Some(flood) if flood.kind == FloodKind::Sea => {
            say!("sea-flood-headline", flood = capitalised(flood), height = metres(flood.peak_cm))
        }
        Some(flood) => capitalised(flood),
        None => say!("breach-headline"),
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
    facts.extend(report.entry.map(|(tile, side)| {
        let (fact, tiles) = (FloodFact::Under, count(report.under.len(), Noun::Tile));
        (fact, say!(fact, tiles = tiles, place = whereabouts(game, tile), side = direction(side)))
    }));
    facts.extend(drowned(game, report).map(|text| (FloodFact::Drowned, text)));
    let given_up = joined(report.given_up.iter().cloned());
    facts.extend(given_up.map(|towns| (FloodFact::GivenUp, say!(FloodFact::GivenUp, towns = towns))));
    let losses = [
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

fn dikes(game: &Game, report: &FloodReport) -> Option<(FloodFact, String)> {
    if let Some(first) = report.breaches.first() {
        let cause = if report.overtopped.contains(first) { say!("overtopped") } else { say!("too-worn") };
        let (fact, place) = (FloodFact::Breached, whereabouts(game, first.sides()[0]));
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
