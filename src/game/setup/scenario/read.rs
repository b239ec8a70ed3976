//! From a text to a scenario, with every problem on its line.

use std::collections::BTreeSet;
use std::sync::Arc;

use ron::error::SpannedError;
use serde::de::DeserializeOwned;

use super::file::{ArmyEntry, Date, DikeEntry, GoalEntry, LegendEntry, NationEntry, TownEntry};
use super::outline::Outline;
use super::{Gravity, Place, Problem, ScenarioFile};
use crate::game::ruleset::Ruleset;
use crate::game::state::{Game, Story};
use crate::game::types::{FloodKind, Modifier, Severity};
use crate::language::say;

/// Several times the largest that the editor writes.
pub const MAX_SCENARIO_BYTES: usize = 256 << 10;

type FindFault = fn(&str) -> Option<SpannedError>;

/// The parts that are read on their own after a fault, so that one does not hide the next. `*` is any entry.
const PARTS: [(&str, FindFault); 16] = [
    ("story", fault::<Story>),
    ("first_turn", fault::<Date>),
    ("last_turn", fault::<Date>),
    ("goals/*", fault::<(String, GoalEntry)>),
    ("medals/*", fault::<(String, GoalEntry)>),
    ("legend/*", fault::<LegendEntry>),
    ("rivers/*", fault::<Vec<Place>>),
    ("places/*", fault::<(String, Place)>),
    ("nations/*", fault::<NationEntry>),
    ("nations/*/towns/*", fault::<TownEntry>),
    ("nations/*/dikes/*", fault::<DikeEntry>),
    ("modifiers/*", fault::<Modifier>),
    ("floods/*", fault::<(Date, FloodKind, Severity, u16)>),
    ("wind/*", fault::<(Date, u16)>),
    ("ice/*", fault::<Date>),
    ("armies/*", fault::<ArmyEntry>),
];

pub(super) fn options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

fn fault<T: DeserializeOwned>(text: &str) -> Option<SpannedError> {
    options().from_str::<T>(text).err()
}

/// The game that a scenario's text starts, unless a problem is fatal, and all its problems in the order of their lines.
pub fn check(text: &str, rules: &Arc<Ruleset>) -> (Option<Game>, Vec<Problem>) {
    let (file, mut problems) = ScenarioFile::read(text);
    let draft = file.map(|file| file.draft(rules));
    if let Some(draft) = draft.as_ref().filter(|draft| !draft.problems.is_empty()) {
        let spaced = with_plain_spaces(text);
        let outline = Outline::of(&spaced);
        let placed =
            |problem: &Problem| Problem { line: Some(outline.line(&problem.entry)), ..problem.clone() };
        problems.extend(draft.problems.iter().map(placed));
        problems.sort_by_key(|problem| problem.line);
    }
    (draft.and_then(|draft| draft.playable().ok()), problems)
}

/// A web page or a word processor puts no-break spaces where RON takes none.
fn with_plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{202f}', '\u{feff}'], " ")
}

impl ScenarioFile {
    /// The scenario, if the text has its form, and the problems that only a text can have.
    pub fn read(text: &str) -> (Option<Self>, Vec<Problem>) {
        if text.len() > MAX_SCENARIO_BYTES {
            let cause = say!("scenario-too-large", kilobytes = MAX_SCENARIO_BYTES >> 10);
            return (None, vec![Problem::on_line(Gravity::Fatal, 1, cause)]);
        }
        if text.trim().is_empty() {
            return (None, vec![Problem::on_line(Gravity::Fatal, 1, say!("scenario-empty"))]);
        }
        let (mut text, mut problems) = (text.to_owned(), Vec::new());
        if fault::<Self>(&text).is_some() {
            if let Some(line) = text.lines().position(|line| line.contains(['\u{a0}', '\u{202f}'])) {
                problems.push(Problem::on_line(Gravity::Notice, line + 1, say!("scenario-no-break-space")));
            }
            text = with_whole_numbers(&with_plain_spaces(&text), &mut problems);
        }
        let outline = Outline::of(&text);
        let file = options().from_str(&text).map_err(|first| problems.extend(faults(first, &outline))).ok();
        problems.extend(doubled_letters(&outline));
        problems.sort_by_key(|problem| problem.line);
        (file.filter(|_| problems.iter().all(|problem| problem.gravity != Gravity::Fatal)), problems)
    }
}

/// Blanks out every decimal fraction, since the format has none.
fn with_whole_numbers(text: &str, problems: &mut Vec<Problem>) -> String {
    let (outline, mut whole) = (Outline::of(text), text.to_owned());
    for &(_, value) in outline.entries.iter().filter(|entry| entry.1.parse::<f64>().is_ok()) {
        let Some((units, fraction)) = value.split_once('.') else { continue };
        let (gravity, cause) = match fraction.bytes().all(|digit| digit == b'0') {
            true => (Gravity::Notice, say!("scenario-read-as-whole", number = value, whole = units)),
            false => (Gravity::Fatal, say!("scenario-not-whole", number = value)),
        };
        problems.push(Problem::on_line(gravity, outline.line_of(value), cause));
        let (start, units) = (outline.offset(value), if gravity == Gravity::Fatal { "0" } else { units });
        whole.replace_range(start..start + value.len(), &format!("{units:0$}", value.len()));
    }
    whole
}

fn faults(first: SpannedError, outline: &Outline) -> impl Iterator<Item = Problem> {
    let mut found = BTreeSet::from([(first.span.end.line, first.code.to_string())]);
    for (way, value) in &outline.entries {
        let fits = |pattern: &str| {
            pattern.split('/').count() == way.split('/').count()
                && pattern.split('/').zip(way.split('/')).all(|(wanted, step)| ["*", step].contains(&wanted))
        };
        let error = PARTS.iter().find(|part| fits(part.0)).and_then(|(_, fault)| fault(value));
        found.extend(error.map(|it| (outline.line_of(value) + it.span.end.line - 1, it.code.to_string())));
    }
    found.into_iter().map(|(line, cause)| Problem::on_line(Gravity::Fatal, line, cause))
}

fn doubled_letters(outline: &Outline) -> Vec<Problem> {
    let mut seen = BTreeSet::new();
    let doubled = outline.entries.iter().filter_map(|(way, value)| {
        let letter = char::from_u32(way.strip_prefix("legend/")?.parse().ok()?)?;
        let cause = || say!("scenario-letter-twice", letter = format!("{letter:?}"));
        (!seen.insert(letter)).then(|| Problem::on_line(Gravity::Flaw, outline.line_of(value), cause()))
    });
    doubled.collect()
}
