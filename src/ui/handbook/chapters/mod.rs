//! The handbook's text, with its figures filled in from the rules.

use super::{Block, Chapter};
use crate::game::Ruleset;
use crate::ui::art::Art;

macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

macro_rules! text {
    ($($words:tt)*) => { Block::Text(format!($($words)*)) };
}

macro_rules! entry {
    ($icon:ident, $name:expr, $($words:tt)*) => { Block::Entry(Art::$icon, $name.to_string(), format!($($words)*)) };
}

// They come after the macros, which they use.
mod growth;
mod realm;
mod rivals;
mod storms;
mod water;

fn table(names: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> Block {
    Block::Table(std::iter::once(names).chain(rows).collect())
}

pub fn all(rules: &Ruleset) -> Vec<Chapter> {
    let chapters = [
        (Art::Emblem, "First steps", water::first_steps()),
        (Art::Windmill, "Polders", water::polders(rules)),
        (Art::Dike, "Dikes", water::dikes(rules)),
        (Art::SeaFlood, "Floods", water::floods(rules)),
        (Art::Bell, "Storms", storms::storms(rules)),
        (Art::Charter, "Acts and charters", growth::charters(rules)),
        (Art::Invention, "Inventions", growth::inventions(rules)),
        (Art::Farm, "Land and yields", realm::land(rules)),
        (Art::City, "Towns and people", realm::towns(rules)),
        (Art::Worker, "Units and finds", realm::units(rules)),
        (Art::Autumn, "Seasons", realm::seasons(rules)),
        (Art::People, "The court", realm::court(rules)),
        (Art::Treaty, "Nations and trade", rivals::nations(rules)),
        (Art::Army, "War", rivals::war(rules)),
        (Art::Compass, "Winning", rivals::winning(rules)),
    ];
    chapters.into_iter().map(|(icon, title, blocks)| Chapter { icon, title, blocks }).collect()
}
