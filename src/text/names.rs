//! Names, amounts and places.

use crate::language::{decimal, say, translated, variants_name_messages};
use crate::mapgen::Resource;
use std::fmt::{self, Display};

use strum::{IntoStaticStr, VariantNames};

use crate::game::{
    AccountLine, BlowFactor, Flood, FloodKind, Game, Good, Goods, Length, Medal, Modifier, NationId,
    PriceCause, Reason, RegimentKind, Rule, Ruleset, ScoreLine, Season, Severity, Temperament, Treaty, Turn,
    UnitKind, Wetness,
};
use crate::grid::{Dir, Pos};

/// Implements `Display` for enums whose variants are one message each, with no arguments.
macro_rules! display_by_message {
    ($($kind:ident),*) => {$(
        variants_name_messages!($kind);
        impl Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&say!(self))
            }
        }
    )*};
}
display_by_message!(Season, Length, Good, UnitKind, RegimentKind, Wetness, Treaty, Reason, Temperament);
display_by_message!(Medal, PriceCause, ScoreLine, BlowFactor);
variants_name_messages!(FloodKind, Severity, Rule, AccountLine, Noun, Dir);

/// A thing that can be counted.
#[derive(Clone, Copy, Debug, IntoStaticStr, VariantNames)]
#[allow(missing_docs)]
pub enum Noun {
    Band,
    Battle,
    Dike,
    Farm,
    Flood,
    Gate,
    Hour,
    Nation,
    Person,
    Plan,
    Regiment,
    Save,
    Shot,
    Tile,
    Turn,
}

/// "1 tile", "3 people".
pub fn count(number: impl TryInto<i64>, noun: Noun) -> String {
    say!(noun, count = number.try_into().unwrap_or(i64::MAX))
}

/// A stretch of turns, in years where they are whole.
pub fn span(turns: u32) -> String {
    match turns % Turn::A_YEAR {
        0 => say!("span-years", count = turns / Turn::A_YEAR),
        _ => say!("span-seasons", count = turns),
    }
}

/// A height above the datum, with its sign: "+1.5 m", "−0.25 m".
pub fn metres(cm: i32) -> String {
    let sign = match cm.signum() {
        1 => "+",
        -1 => "−",
        _ => "",
    };
    let (whole, hundredths) = (cm.abs() / 100, cm.abs() % 100);
    let fraction =
        if hundredths % 10 == 0 { (hundredths / 10).to_string() } else { format!("{hundredths:02}") };
    say!("metres", figure = decimal(format!("{sign}{whole}.{fraction}")))
}

/// `text` as the start of a sentence.
pub fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    // Dutch takes these two for one letter.
    if let Some(rest) = text.strip_prefix("ij") {
        return format!("IJ{rest}");
    }
    let mut letters = text.chars();
    letters.next().map_or(String::new(), |first| first.to_uppercase().chain(letters).collect())
}

pub(super) fn nation_name(game: &Game, nation: NationId) -> &str {
    translated(game.nation_name(nation))
}

/// "a Worker".
pub(super) fn a_unit(kind: UnitKind) -> String {
    say!("a-unit", kind = <&str>::from(kind))
}

/// "north".
pub fn direction(dir: Dir) -> String {
    say!(dir)
}

/// Where `tile` lies, by the nearest known settlement: "near Leiden".
pub fn whereabouts(game: &Game, tile: Pos) -> String {
    match game.settlements().values().min_by_key(|town| town.pos.distance_squared(tile)) {
        Some(town) if town.pos == tile => say!("at-town", town = &town.name),
        Some(town) => say!("near-town", town = &town.name),
        None => say!("in-the-wilds"),
    }
}

/// The label of one line of an account.
pub fn account_line(rules: &Ruleset, line: AccountLine) -> String {
    match line {
        AccountLine::Work(id) => translated(&rules.work(id).name).into(),
        AccountLine::Aftermath(id) => {
            rules.events.get(&id).map_or(String::new(), |event| translated(&event.title).into())
        }
        AccountLine::Invention(id) => translated(&rules.inventions[&id].name).into(),
        AccountLine::Resource(resource) => resource_name(resource),
        AccountLine::Season(season) => season.to_string(),
        plain => say!(plain),
    }
}

pub(super) fn signed(number: i32) -> String {
    format!("{}{}", if number < 0 { "−" } else { "+" }, number.unsigned_abs())
}

/// Each good's amount, as `figure` writes it.
pub(super) fn amounts(goods: Goods, figure: fn(i32) -> String) -> String {
    let one = |(good, amount): (Good, i32)| match good {
        Good::Tools => say!("amount-of-tools", amount = figure(amount), count = amount.unsigned_abs()),
        _ => say!("amount", amount = figure(amount), good = good.to_string()),
    };
    let parts: Vec<String> = goods.amounts().map(one).collect();
    if parts.is_empty() { say!("no-goods") } else { parts.join(", ") }
}

/// "Peace, a town and 20 money". None for no parts.
pub(super) fn joined(parts: impl IntoIterator<Item = String>) -> Option<String> {
    let mut parts = Vec::from_iter(parts);
    let last = parts.pop()?;
    Some(if parts.is_empty() { last } else { say!("both", first = parts.join(", "), second = last) })
}

impl Display for Goods {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&amounts(*self, |amount| amount.to_string()))
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!("turn", season = self.season().to_string(), year = self.year()))
    }
}

impl Display for Flood {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&say!(self.severity, kind = <&str>::from(self.kind)))
    }
}

impl Display for Modifier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = match self.rule {
            Rule::Yield(good) => say!(self.rule, good = good.to_string()),
            rule => say!(rule),
        };
        f.write_str(&say!("modifier", percent = signed(self.percent), rule = rule))
    }
}

pub fn resource_name(resource: Resource) -> String {
    say!(format!("Resource-{resource:?}").as_str())
}

/// "Normal continents", or the name of the elevation file that a game is played on.
pub fn map_name(game: &Game) -> String {
    match &game.land().surveyed {
        Some(surveyed) => surveyed.name.clone(),
        None => capitalised(say!("map-name", size = game.size().label(), kind = game.map_type().label())),
    }
}
