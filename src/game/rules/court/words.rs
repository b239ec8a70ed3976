//! Consequences and news in words.

use crate::game::messages::{Consequence, CourtNews};
use crate::game::ruleset::RULES;
use crate::game::state::{Boon, Game, Post};
use crate::game::types::{Goods, NationId, SettlementId, Turn};

/// A number of turns as people say it: `3 seasons`, `2 years`.
pub fn span(turns: u32) -> String {
    match turns % Turn::A_YEAR {
        0 => counted((turns / Turn::A_YEAR) as usize, "year"),
        _ => counted(turns as usize, "season"),
    }
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, number.unsigned_abs())
}

fn signed_goods(goods: Goods) -> String {
    goods.amounts().map(|(good, amount)| format!("{} {good}", signed(amount))).collect::<Vec<_>>().join(", ")
}

/// The greatest of some changes, with "up to" if they differ.
fn greatest<T>(changes: &[(T, i32)]) -> (&'static str, i32) {
    let most = changes.iter().map(|&(_, change)| change).max_by_key(|change| change.abs()).unwrap_or(0);
    (if changes.iter().all(|&(_, change)| change == most) { "" } else { "up to " }, most)
}

impl Game {
    pub fn describe_boon(&self, boon: Boon) -> String {
        match boon {
            Boon::Bends(modifier, None) => modifier.to_string(),
            Boon::Bends(modifier, Some(town)) => format!("{modifier} in {}", self.town_name(town)),
            Boon::Dues(goods) => format!("{} a turn", signed_goods(goods)),
        }
    }

    pub fn describe_consequence(&self, nation: NationId, consequence: &Consequence) -> String {
        let house = self.house(nation);
        let name = |post| house.holder(post).map_or("", |person| &person.given_name);
        match consequence {
            Consequence::Goods(goods) => signed_goods(*goods),
            Consequence::Lasting { boon, turns } => {
                format!("{} for {}", self.describe_boon(*boon), span(*turns))
            }
            Consequence::People(changes) => {
                let total: i32 = changes.iter().map(|&(_, change)| change).sum();
                let place = match changes[..] {
                    [(town, _)] => self.town_name(town).into(),
                    _ => counted(changes.len(), "settlement"),
                };
                format!("{} {} in {place}", signed(total), if total.abs() == 1 { "person" } else { "people" })
            }
            Consequence::Joins(kind, _) => format!("a {kind} of {} people joins you", RULES.units.people),
            Consequence::Dikes(changes) => {
                let (up_to, points) = greatest(changes);
                format!("{up_to}{} condition on {}", signed(points), counted(changes.len(), "dike"))
            }
            Consequence::Faced(edges) => format!("stone facing on {}", counted(edges.len(), "dike")),
            Consequence::Sinks(tiles) => {
                let (up_to, cm) = greatest(tiles);
                format!("the ground sinks {up_to}{cm} cm on {}", counted(tiles.len(), "peat tile"))
            }
            Consequence::Desalted(tiles) => format!("the salt leaves {}", counted(tiles.len(), "tile")),
            Consequence::Wrecked(_) => "a mill is wrecked".into(),
            Consequence::Chart { radius, .. } => format!("the land is mapped for {radius} tiles around"),
            Consequence::Gains(post, new) => {
                let role = if *post == Post::Heir { ", the heir," } else { "" };
                format!("{}{role} gains {} ({})", name(*post), new.name(), new.effect())
            }
            Consequence::Dismissed(town) => format!("{} loses its governor", self.town_name(*town)),
            Consequence::Candidate(it) => format!("a new candidate: {} ({})", it.name(), it.effect()),
            Consequence::Succession => {
                format!("{}'s reign ends, and {} succeeds", name(Post::Ruler), name(Post::Heir))
            }
            Consequence::Sequel { .. } => "more will come of this".into(),
            Consequence::Gamble { percent, won, lost } => {
                let [won, lost] = [won, lost].map(|outcome| self.in_words(nation, outcome));
                format!("{percent}% chance: {won}; otherwise: {lost}")
            }
        }
    }

    pub(in crate::game) fn in_words(&self, nation: NationId, consequences: &[Consequence]) -> String {
        let parts: Vec<String> =
            consequences.iter().map(|it| self.describe_consequence(nation, it)).collect();
        if parts.is_empty() { "nothing comes of it".into() } else { parts.join(", ") }
    }

    /// News as a notice.
    pub fn tell_court_news(&self, news: &CourtNews) -> String {
        match news {
            CourtNews::Lapsed { title, outcome } => format!("“{title}” went unanswered: {outcome}."),
            CourtNews::Gambled { is_won: true, outcome } => format!("Fortune smiles: {outcome}."),
            CourtNews::Gambled { is_won: false, outcome } => format!("Fortune frowns: {outcome}."),
            CourtNews::Earned { name, earned } => {
                format!("{name} has earned a trait: {} ({}).", earned.name(), earned.effect())
            }
            CourtNews::HeirDied(name) => format!("{name}, the heir, has died. A cousin is next in line."),
            CourtNews::GovernorDied { name, town } => {
                format!("{name} has died. {} needs a new governor.", self.town_name(*town))
            }
            CourtNews::Succeeded { old, age, new } => {
                format!("The reign of {old} has ended, at the age of {age}. Long live {new}!")
            }
        }
    }

    pub(super) fn town_name(&self, town: SettlementId) -> &str {
        self.settlements.get(&town).map_or("a lost town", |town| &town.name)
    }
}
