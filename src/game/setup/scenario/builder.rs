//! What every step of building a scenario shares: the file, the rules, and the problems so far.

use std::sync::Arc;

use super::{Gravity, Place, Problem, ScenarioFile, pos};
use crate::game::ruleset::Ruleset;
use crate::grid::Pos;
use crate::language::say;
use crate::mapgen::MapSize;

/// Each step notes what is wrong with an entry, leaves that out, and goes on.
pub struct Builder<'a> {
    pub file: &'a ScenarioFile,
    pub rules: &'a Arc<Ruleset>,
    pub size: MapSize,
    pub problems: Vec<Problem>,
    /// The entry in hand.
    entry: String,
    /// Where that lies.
    tiles: Vec<Pos>,
}

/// A place as a file writes it.
pub fn written((x, y): Place) -> String {
    format!("({x}, {y})")
}

impl<'a> Builder<'a> {
    pub fn new(file: &'a ScenarioFile, rules: &'a Arc<Ruleset>) -> Self {
        Self { file, rules, size: file.size(), problems: Vec::new(), entry: String::new(), tiles: Vec::new() }
    }

    /// Turns to an entry, which lies on some tiles.
    pub fn at(&mut self, entry: impl Into<String>, tiles: impl IntoIterator<Item = Pos>) -> &mut Self {
        let on_map = 0..self.size.width();
        self.entry = entry.into();
        self.tiles =
            tiles.into_iter().filter(|it| on_map.contains(&it.x) && on_map.contains(&it.y)).collect();
        self
    }

    pub fn note(&mut self, gravity: Gravity, cause: String) {
        let (entry, tiles) = (self.entry.clone(), self.tiles.clone());
        self.problems.push(Problem { gravity, cause, entry, line: None, tiles });
    }

    /// Notes a fatal problem unless something holds.
    pub fn demand(&mut self, holds: bool, cause: impl FnOnce() -> String) -> Option<()> {
        if !holds {
            self.note(Gravity::Fatal, cause());
        }
        holds.then_some(())
    }

    /// Notes a flaw unless something holds.
    pub fn advise(&mut self, holds: bool, cause: impl FnOnce() -> String) {
        if !holds {
            self.note(Gravity::Flaw, cause());
        }
    }

    /// A number of the field `name`, if it lies in its range.
    pub fn within<T: Copy + PartialOrd + Into<i64>>(
        &mut self,
        name: &str,
        value: T,
        range: std::ops::RangeInclusive<T>,
    ) -> Option<T> {
        let [given, least, most] = [value, *range.start(), *range.end()].map(Into::into);
        let cause = || say!("scenario-range", name = name, given = given, least = least, most = most);
        self.demand(range.contains(&value), cause).map(|()| value)
    }

    /// That a list of the field `name` has no more entries than it may.
    pub fn at_most(&mut self, name: &str, count: usize, most: usize) -> Option<()> {
        self.demand(count <= most, || say!("scenario-too-many", name = name, count = count, most = most))
    }

    pub fn tile(&mut self, place: Place, what: &str) -> Option<Pos> {
        let last = self.size.width() - 1;
        let cause = || say!("scenario-off-map", what = what, place = written(place), last = last);
        self.demand(i32::from(place.0.max(place.1)) <= last, cause).map(|()| pos(place))
    }

    /// That a line has two ends, and only straight stretches.
    pub fn straight(&mut self, turns: &[Place]) -> Option<()> {
        self.demand(turns.len() >= 2, || say!("scenario-line-short"))?;
        let slanted = turns.windows(2).find(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1);
        let Some(&[from, to]) = slanted else { return Some(()) };
        self.demand(false, || say!("scenario-line-slanted", from = written(from), to = written(to)))
    }

    /// What comes of each sound entry of a list.
    pub fn each<T, U>(
        &mut self,
        list: &str,
        entries: &'a [T],
        mut take: impl FnMut(&mut Self, &'a T) -> Option<U>,
    ) -> Vec<U> {
        let numbered = entries.iter().enumerate();
        numbered.filter_map(|(index, entry)| take(self.at(format!("{list}/{index}"), []), entry)).collect()
    }

    /// Says where the entry in hand lies.
    pub fn on(&mut self, tiles: impl IntoIterator<Item = Pos>) -> &mut Self {
        self.at(self.entry.clone(), tiles)
    }
}
