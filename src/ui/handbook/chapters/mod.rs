//! The handbook's text, with its figures filled in from the rules.

use super::{Block, Chapter};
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
mod realm;
mod rivals;
mod water;

fn table(names: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> Block {
    Block::Table(std::iter::once(names).chain(rows).collect())
}

pub fn all() -> Vec<Chapter> {
    let chapters = [
        (Art::Emblem, "First steps", water::first_steps()),
        (Art::Windmill, "Polders", water::polders()),
        (Art::Dike, "Dikes", water::dikes()),
        (Art::SeaFlood, "Floods", water::floods()),
        (Art::Farm, "Land and yields", realm::land()),
        (Art::City, "Towns and people", realm::towns()),
        (Art::Worker, "Units and finds", realm::units()),
        (Art::Autumn, "Seasons", realm::seasons()),
        (Art::People, "The court", realm::court()),
        (Art::Treaty, "Nations and trade", rivals::nations()),
        (Art::Army, "War", rivals::war()),
        (Art::Compass, "Winning", rivals::winning()),
    ];
    chapters.into_iter().map(|(icon, title, blocks)| Chapter { icon, title, blocks }).collect()
}
