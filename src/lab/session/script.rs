//! Every change that the user has made, with its time, and those that were taken back.

use crate::lab::scene::Edit;

/// What an entry does.
#[derive(Clone, Debug)]
pub enum Change {
    /// With the number of its *stroke*: the edits that are undone together.
    Edit(Edit, u64),
    /// The run goes on until this time.
    Duration(f64),
}

impl Change {
    fn stroke(&self) -> Option<u64> {
        if let Self::Edit(_, stroke) = self { Some(*stroke) } else { None }
    }
}

/// The changes in order of time.
#[derive(Default)]
pub struct Script {
    pub entries: Vec<(f64, Change)>,
    /// The strokes that were taken back, the latest last.
    undone: Vec<Vec<(f64, Change)>>,
    /// The number of edits and the last stroke, when the scene was last saved.
    saved: (usize, Option<u64>),
}

impl Script {
    /// Adds a change after all others. A new edit ends what can be redone.
    pub fn push(&mut self, time_s: f64, change: Change) {
        if change.stroke().is_some() {
            self.undone.clear();
        }
        self.entries.push((time_s, change));
    }

    /// Forgets the changes after a time.
    pub fn cut(&mut self, time_s: f64) {
        self.entries.retain(|(at_s, _)| *at_s <= time_s);
    }

    /// Moves every change to the start.
    pub fn rewind(&mut self) {
        self.entries.iter_mut().chain(self.undone.iter_mut().flatten()).for_each(|(at_s, _)| *at_s = 0.0);
    }

    pub fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.entries
            .iter()
            .filter_map(|(_, change)| if let Change::Edit(edit, _) = change { Some(edit) } else { None })
    }

    fn last_stroke(&self) -> Option<u64> {
        self.entries.iter().rev().find_map(|(_, change)| change.stroke())
    }

    /// When the last stroke began.
    pub fn undo_s(&self) -> Option<f64> {
        let last = self.last_stroke()?;
        self.entries.iter().find(|(_, change)| change.stroke() == Some(last)).map(|(at_s, _)| *at_s)
    }

    /// When the stroke began that was taken back last.
    pub fn redo_s(&self) -> Option<f64> {
        Some(self.undone.last()?.first()?.0)
    }

    /// Takes back the last stroke, with all that came after it.
    pub fn undo(&mut self) {
        let last = self.last_stroke();
        if let Some(first) =
            self.entries.iter().position(|(_, change)| last.is_some() && change.stroke() == last)
        {
            self.undone.push(self.entries.split_off(first));
        }
    }

    /// Makes it again, and returns when it ended.
    pub fn redo(&mut self) -> Option<f64> {
        self.cut(self.redo_s()?);
        self.entries.extend(self.undone.pop()?);
        self.entries.iter().rfind(|(_, change)| change.stroke().is_some()).map(|(at_s, _)| *at_s)
    }

    fn mark(&self) -> (usize, Option<u64>) {
        (self.edits().count(), self.last_stroke())
    }

    pub fn note_saved(&mut self) {
        self.saved = self.mark();
    }

    /// Whether it holds edits that are in no file.
    pub fn is_unsaved(&self) -> bool {
        self.last_stroke().is_some() && self.mark() != self.saved
    }
}
