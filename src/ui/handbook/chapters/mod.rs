//! The handbook's text, with its figures filled in from the rules.

use super::{Block, Chapter};
use crate::game::{Flood, Ruleset, Turn};
use crate::language::phrase;
use crate::ui::art::Art;

macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

// They come after the macro, which they use.
mod growth;
mod realm;
mod rivals;
mod storms;
mod water;

fn table(names: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> Block {
    Block::Table(std::iter::once(names).chain(rows).collect())
}

/// `script` has a scenario's floods.
pub fn all(rules: &Ruleset, script: Option<&[(Turn, Flood)]>) -> Vec<Chapter> {
    let chapters = [
        (Art::Emblem, phrase!("handbook-chapter-first-steps"), water::first_steps()),
        (Art::Windmill, phrase!("handbook-chapter-polders"), water::polders(rules)),
        (Art::Dike, phrase!("handbook-chapter-dikes"), water::dikes(rules)),
        (Art::SeaFlood, phrase!("handbook-chapter-floods"), water::floods(rules, script)),
        (Art::Bell, phrase!("handbook-chapter-storms"), storms::storms(rules)),
        (Art::Charter, phrase!("handbook-chapter-charters"), growth::charters(rules)),
        (Art::Invention, phrase!("handbook-chapter-inventions"), growth::inventions(rules)),
        (Art::Farm, phrase!("handbook-chapter-land"), realm::land(rules)),
        (Art::City, phrase!("handbook-chapter-towns"), realm::towns(rules)),
        (Art::Worker, phrase!("handbook-chapter-units"), realm::units(rules)),
        (Art::Autumn, phrase!("handbook-chapter-seasons"), realm::seasons(rules)),
        (Art::People, phrase!("handbook-chapter-court"), realm::court(rules)),
        (Art::Treaty, phrase!("handbook-chapter-nations"), rivals::nations(rules)),
        (Art::Army, phrase!("handbook-chapter-war"), rivals::war(rules)),
        (Art::Compass, phrase!("handbook-chapter-winning"), rivals::winning(rules)),
    ];
    chapters.into_iter().map(|(icon, title, blocks)| Chapter { icon, title, blocks }).collect()
}
