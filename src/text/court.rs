//! Courtiers, events and what comes of them.

use super::names::{Noun, a_unit, amounts, count, joined, nation_name, signed, span};
use crate::game::{
    Boon, Card, Consequence, CourtNews, Game, NationId, Person, Post, Ruleset, SettlementId, Trait,
};
use crate::language::{say, translated, variants_name_messages};

variants_name_messages!(Consequence, CourtNews);

/// "Countess Ada". A person from history has the name that the scenario gives.
pub fn titled(person: &Person) -> String {
    match person.is_woman {
        _ if person.surname.is_empty() => translated(&person.given_name).into(),
        true => say!("countess", name = &person.given_name),
        false => say!("count", name = &person.given_name),
    }
}

/// What a trait does: its modifiers.
pub fn trait_effect(rules: &Ruleset, id: Trait) -> String {
    rules.traits[&id].modifiers.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

/// What a trait adds to the tiles of a governor's town.
pub fn trait_governs(rules: &Ruleset, id: Trait) -> Option<String> {
    joined(rules.traits[&id].governs.iter().map(super::growth::bonus))
}

fn trait_with_effect(rules: &Ruleset, id: Trait) -> String {
    format!("{} ({})", translated(&rules.traits[&id].name), trait_effect(rules, id))
}

pub(super) fn town_name(game: &Game, town: SettlementId) -> String {
    game.settlements().get(&town).map_or_else(|| say!("lost-town"), |town| town.name.clone())
}

/// The story on the card of `nation`, with the names filled in.
pub fn card_text(game: &Game, nation: NationId, card: &Card) -> String {
    let house = game.house(nation);
    let governor = house.governors.get(&card.town).map_or_else(|| say!("no-governor"), Person::name);
    let neighbour = card.neighbour.map_or_else(|| say!("no-neighbour"), |it| nation_name(game, it).into());
    translated(&game.rules().events[&card.event].text)
        .replace("{ruler}", &titled(&house.ruler))
        .replace("{heir}", translated(&house.heir.given_name))
        .replace("{governor}", &governor)
        .replace("{town}", &town_name(game, card.town))
        .replace("{neighbour}", &neighbour)
}

/// What an event has left behind, for as long as it lasts.
pub fn boon(game: &Game, boon: Boon) -> String {
    match boon {
        Boon::Bends(modifier, None) => modifier.to_string(),
        Boon::Bends(modifier, Some(town)) => {
            say!("boon-local", modifier = modifier.to_string(), town = town_name(game, town))
        }
        Boon::Dues(goods) => say!("boon-dues", goods = amounts(goods, signed)),
    }
}

/// One consequence of an answer, as part of a list.
pub fn consequence(game: &Game, it: &Consequence) -> String {
    let rules = game.rules();
    match it {
        Consequence::Goods(goods) => amounts(*goods, signed),
        Consequence::Lasting { boon: lasting, turns } => {
            say!(it, boon = boon(game, *lasting), span = span(*turns))
        }
        Consequence::People(changes) => {
            let total: i32 = changes.iter().map(|&(_, change)| change).sum();
            let place = match changes[..] {
                [(town, _)] => town_name(game, town),
                _ => say!("settlements", count = changes.len()),
            };
            say!(it, change = signed(total), count = total.unsigned_abs(), place = place)
        }
        Consequence::Joins(kind, _) => {
            say!(it, unit = a_unit(*kind), people = count(rules.units.people, Noun::Person))
        }
        Consequence::Dikes(changes) => {
            say!(it, change = greatest(changes, signed), dikes = count(changes.len(), Noun::Dike))
        }
        Consequence::Faced(edges) => say!(it, dikes = count(edges.len(), Noun::Dike)),
        Consequence::Sinks(tiles) => {
            say!(it, depth = greatest(tiles, |cm| cm.to_string()), count = tiles.len())
        }
        Consequence::Desalted(tiles) => say!(it, tiles = count(tiles.len(), Noun::Tile)),
        Consequence::Chart { radius, .. } => say!(it, tiles = count(*radius, Noun::Tile)),
        Consequence::Gains { post: Post::Heir, given_name, new } => {
            say!("heir-gains", name = translated(given_name), gained = trait_with_effect(rules, *new))
        }
        Consequence::Gains { given_name, new, .. } => {
            say!(it, name = translated(given_name), gained = trait_with_effect(rules, *new))
        }
        Consequence::Dismissed(town) => say!(it, town = town_name(game, *town)),
        Consequence::Candidate(known_for) => say!(it, known_for = trait_with_effect(rules, *known_for)),
        Consequence::Succession { ruler, heir } => {
            say!(it, ruler = translated(ruler), heir = translated(heir))
        }
        Consequence::Wrecked(_) | Consequence::Sequel { .. } => say!(it),
        Consequence::Gamble { percent, won, lost } => {
            say!(it, percent = percent, won = consequences(game, won), lost = consequences(game, lost))
        }
    }
}

/// All consequences of an answer.
pub fn consequences(game: &Game, all: &[Consequence]) -> String {
    let parts: Vec<String> = all.iter().map(|it| consequence(game, it)).collect();
    if parts.is_empty() { say!("no-consequence") } else { parts.join(", ") }
}

/// The greatest of several changes, after "up to" where they differ.
fn greatest<T>(changes: &[(T, i32)], figure: fn(i32) -> String) -> String {
    let most = changes.iter().map(|&(_, change)| change).max_by_key(|change| change.abs()).unwrap_or(0);
    if changes.iter().all(|&(_, change)| change == most) {
        figure(most)
    } else {
        say!("up-to", amount = figure(most))
    }
}

pub(super) fn court_news(game: &Game, news: &CourtNews) -> String {
    match news {
        CourtNews::Lapsed { event, outcome } => {
            say!(
                news,
                title = translated(&game.rules().events[event].title),
                outcome = consequences(game, outcome)
            )
        }
        CourtNews::Gambled { is_won: true, outcome } => {
            say!("gamble-won", outcome = consequences(game, outcome))
        }
        CourtNews::Gambled { is_won: false, outcome } => {
            say!("gamble-lost", outcome = consequences(game, outcome))
        }
        CourtNews::Earned { name, earned } => {
            say!(news, name = translated(name), earned = trait_with_effect(game.rules(), *earned))
        }
        CourtNews::HeirDied(name) => say!(news, name = translated(name)),
        CourtNews::GovernorDied { name, town } => say!(news, name = name, town = town_name(game, *town)),
        CourtNews::Succeeded { old, age, new } => say!(news, old = titled(old), age = age, new = titled(new)),
    }
}
