//! The words that stand in rows of data: works, events, scenarios and the like.
//!
//! A game holds them in English, so that it is the same game in every language. They are looked up by that text.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::Language;

pub(super) type Rows = BTreeMap<String, String>;

impl Language {
    pub(super) fn rows(self) -> &'static Rows {
        static ROWS: [OnceLock<Rows>; Language::ALL.len()] = [const { OnceLock::new() }; _];
        let files: &[&str] = match self {
            Self::English => &[],
            Self::Dutch => &[
                include_str!("../../assets/text/nl/rules.ron"),
                include_str!("../../assets/text/nl/scenarios.ron"),
                include_str!("../../assets/text/nl/scenes.ron"),
            ],
        };
        let read = |file: &&str| ron::from_str::<Rows>(file).expect("the built-in translations parse");
        ROWS[self as usize].get_or_init(|| files.iter().flat_map(read).collect())
    }
}

/// A text from the game's own data, in the language that is spoken. Any other, such as a mod's, stays as it is.
pub fn translated(text: &str) -> &str {
    Language::spoken().rows().get(text).map_or(text, String::as_str)
}
