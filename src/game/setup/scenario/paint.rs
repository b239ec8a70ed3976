//! Changing a scenario's map tile by tile. The letters, the legend and the letters of the goals follow.

use std::collections::{BTreeMap, BTreeSet};

use super::file::{GoalEntry, LegendEntry, ScenarioFile};
use crate::game::types::scale::CALM_SEA_CM;
use crate::grid::{Grid, Pos};
use crate::mapgen::{MapSize, Terrain, Waters};

/// What a letter stands for: some ground, and the numbers of the goals that count it.
pub(super) type Meaning = (LegendEntry, BTreeSet<usize>);

impl ScenarioFile {
    pub fn paint(&mut self, tiles: &[Pos], change: impl Fn(&mut LegendEntry)) {
        self.change_meanings(tiles, |(ground, _)| change(ground));
    }

    /// Has some tiles count towards a goal of dry land, or not. The goal is numbered as in [`Self::aims`].
    pub fn count_towards(&mut self, aim: usize, tiles: &[Pos], counts: bool) {
        self.change_meanings(tiles, |(_, aims)| {
            _ = if counts { aims.insert(aim) } else { aims.remove(&aim) }
        });
    }

    /// Cuts the map off in the east and the south, or draws its last tiles out there.
    pub fn resize(&mut self, size: MapSize) {
        let (old, side) = (self.meanings(), size.width());
        let last = old.width() - 1;
        self.redraw(&Grid::from_fn(side, side, |at| old[Pos::new(at.x.min(last), at.y.min(last))].clone()));
    }

    fn change_meanings(&mut self, tiles: &[Pos], change: impl Fn(&mut Meaning)) {
        let (before, mut after) = (self.meanings(), self.meanings());
        BTreeSet::from_iter(tiles)
            .into_iter()
            .filter(|it| before.contains(**it))
            .for_each(|&it| change(&mut after[it]));
        if after != before {
            self.redraw(&after);
        }
    }

    fn meaning(&self, letter: char) -> Meaning {
        let counts =
            |aim: &GoalEntry| matches!(aim, GoalEntry::Dry { letters, .. } if letters.contains(letter));
        let aims = self.aims().enumerate().filter(|(_, aim)| counts(aim)).map(|(number, _)| number);
        (self.legend.get(&letter).copied().unwrap_or_default(), aims.collect())
    }

    fn meanings(&self) -> Grid<Meaning> {
        self.letters().map(|letter| letter.map(|it| self.meaning(it)).unwrap_or_default())
    }

    /// Writes the map anew. What has a letter keeps it.
    pub(super) fn redraw(&mut self, meanings: &Grid<Meaning>) {
        let wanted = BTreeSet::from_iter(meanings.values());
        let known = self.legend.keys().map(|&letter| (self.meaning(letter), letter));
        let mut letters = BTreeMap::from_iter(known.filter(|(meaning, _)| wanted.contains(meaning)));
        // The commonest ground gets the most telling letter.
        let mut wanted = Vec::from_iter(wanted);
        wanted.retain(|meaning| !letters.contains_key(meaning));
        wanted.sort_by_cached_key(|&meaning| meanings.values().iter().filter(|&it| it != meaning).count());
        for meaning in wanted {
            let taken = BTreeSet::from_iter(letters.values().copied());
            let letter = letters_for(&meaning.0).find(|letter| !taken.contains(letter));
            letters.insert(meaning.clone(), letter.expect("there are more letters than tiles"));
        }
        let rows = meanings.values().chunks(meanings.width() as usize);
        self.map = rows.map(|row| row.iter().map(|meaning| letters[meaning]).collect()).collect();
        self.legend = letters.iter().map(|((ground, _), &letter)| (letter, *ground)).collect();
        for (number, aim) in self.aims_mut().enumerate() {
            if let GoalEntry::Dry { letters: counted, .. } = aim {
                *counted = letters.iter().filter(|(it, _)| it.1.contains(&number)).map(|it| it.1).collect();
            }
        }
    }
}

/// Letters for some ground, the most telling first.
fn letters_for(ground: &LegendEntry) -> impl Iterator<Item = char> {
    let level = char::from_digit((ground.cm / 50).clamp(0, 9) as u32, 10).filter(|_| ground.cm >= 50);
    let telling = match *ground {
        LegendEntry { site: Some(_), .. } => "V@&",
        LegendEntry { farm: true, drained: true, .. } => "PQ",
        LegendEntry { farm: true, .. } => "FGH",
        LegendEntry { drained: true, .. } => "pqob",
        LegendEntry { resource: Some(_), .. } => "*%$",
        LegendEntry { waters: Some(Waters::Sea), cm: ..-200, .. } => "~≈",
        LegendEntry { waters: Some(Waters::Sea), .. } => "-=_",
        LegendEntry { waters: Some(Waters::Lake), .. } => "lLmM",
        LegendEntry { terrain: Terrain::Mountain, .. } => "^A",
        LegendEntry { terrain: Terrain::Forest, .. } => "ftT",
        LegendEntry { cm, .. } if i32::from(cm) < CALM_SEA_CM => ",.;:",
        _ => "",
    };
    let any = ('a'..='z').chain('A'..='Z').chain(('À'..char::MAX).filter(|it| it.is_lowercase()));
    telling.chars().chain(level.filter(|_| telling.is_empty())).chain(any)
}
