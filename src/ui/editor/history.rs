//! The scenario in hand, with the steps that can be undone and done again.

use crate::game::scenario::ScenarioFile;

const MOST_STEPS: usize = 200;

pub struct History {
    done: Vec<ScenarioFile>,
    file: ScenarioFile,
    undone: Vec<ScenarioFile>,
    /// Whether the last change belongs to a stroke or a typing that goes on.
    is_step_open: bool,
}

impl History {
    pub fn new(file: ScenarioFile) -> Self {
        Self { done: Vec::new(), file, undone: Vec::new(), is_step_open: false }
    }

    pub fn file(&self) -> &ScenarioFile {
        &self.file
    }

    /// All changes until [`Self::close_step`] are undone as one.
    pub fn change(&mut self, file: ScenarioFile) {
        if file == self.file {
            return;
        }
        let before = std::mem::replace(&mut self.file, file);
        if !std::mem::replace(&mut self.is_step_open, true) {
            self.done.push(before);
            self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
        }
        self.undone.clear();
    }

    pub fn close_step(&mut self) {
        self.is_step_open = false;
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        self.close_step();
        self.undone.extend(self.done.pop().map(|file| std::mem::replace(&mut self.file, file)));
    }

    pub fn redo(&mut self) {
        self.close_step();
        self.done.extend(self.undone.pop().map(|file| std::mem::replace(&mut self.file, file)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Ruleset;
    use crate::mapgen::MapSize;

    #[test]
    fn a_stroke_is_undone_as_one_and_a_new_change_ends_what_could_be_redone() {
        let titled = |title: &str| {
            let mut file = ScenarioFile::blank(&Ruleset::base(), MapSize::Tiny);
            file.story.title = title.into();
            file
        };
        let mut history = History::new(titled(""));
        for stroke in [&["a", "ab"][..], &["ab"], &["abc"]] {
            stroke.iter().for_each(|title| history.change(titled(title)));
            history.close_step();
        }
        let steps: [fn(&mut History); 4] = [History::undo, History::undo, History::undo, History::redo];
        let titles = steps.map(|step| {
            step(&mut history);
            history.file().story.title.clone()
        });
        assert_eq!(titles, ["ab", "", "", "ab"]);
        history.change(titled("x"));
        assert!(history.can_undo() && !history.can_redo());
    }
}
