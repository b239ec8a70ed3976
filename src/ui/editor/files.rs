//! Where a scenario comes from and where it goes: the menus that start, open and save one, and the draft that keeps itself.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Ui;

use crate::game::scenario::{CAMPAIGN, Gravity, Problem, ScenarioFile};
use crate::game::{NationId, Ruleset};
use crate::language::{phrase, say, translated};
use crate::mapgen::MapSize;
use crate::mapgen::real::RealGround;
use crate::save::scenario_file;
use crate::text::capitalised;
use crate::ui::file_dialog::{FileDialog, ScenarioReading};
use crate::ui::job::Job;
use crate::ui::new_game::NewGameScreen;
use crate::ui::saves::{Closed, LoadDialog};
use crate::ui::shell::Shell;

#[derive(Default)]
pub struct Files {
    /// The file that was last opened or saved.
    pub path: Option<PathBuf>,
    /// What came of the last thing that was done with a file.
    pub report: Option<Result<String, String>>,
    opening: Option<FileDialog>,
    saving: Option<FileDialog>,
    reading: Option<Job<ScenarioReading>>,
    games: Option<LoadDialog>,
    /// The screen on which a map is chosen, in place of the editor's own.
    maps: Option<Box<NewGameScreen>>,
    /// What has just been chosen from a menu.
    chosen: Option<ScenarioFile>,
}

impl Files {
    pub fn choose_map(&mut self, rules: &Arc<Ruleset>, real: Option<RealGround>, asks_for_file: bool) {
        self.maps = Some(NewGameScreen::for_editor(rules, real, asks_for_file).into());
    }

    /// Tells the problems that only a file's text has, which are gone once it is saved again.
    pub fn tell(&mut self, problems: &[Problem]) {
        let lines = Vec::from_iter(
            problems.iter().filter(|it| it.gravity != Gravity::Notice).take(5).map(capitalised),
        );
        self.report = (!lines.is_empty()).then(|| Err(lines.join("\n")));
    }

    pub fn menus(&mut self, ui: &mut Ui, file: &ScenarioFile, rules: &Arc<Ruleset>) {
        ui.menu_button(say!("editor-new"), |ui| {
            if ui.button(say!("editor-new-blank")).clicked() {
                self.chosen = Some(ScenarioFile::blank(rules, MapSize::Small));
            }
            for (name, asks_for_file) in
                [(say!("editor-new-generated"), false), (say!("editor-new-real"), true)]
            {
                if ui.button(name).clicked() {
                    self.choose_map(rules, None, asks_for_file);
                }
            }
            if ui.button(say!("editor-new-game")).clicked() {
                self.games = Some(LoadDialog::new());
            }
            ui.menu_button(say!("editor-new-campaign"), |ui| {
                for file in CAMPAIGN.map(|chapter| chapter.file()) {
                    if ui.button(translated(&file.story.title)).clicked() {
                        self.chosen = Some(file);
                    }
                }
            });
        });
        if ui.button(say!("editor-open")).clicked() {
            self.opening = FileDialog::to_read(phrase!("campaign-file-choose"), ScenarioReading::EXTENSIONS);
        }
        if ui.button(say!("editor-save")).on_hover_text(say!("editor-save-hint")).clicked() {
            self.ask_where_to_save(file);
        }
    }

    pub fn ask_where_to_save(&mut self, file: &ScenarioFile) {
        let (heading, title) = (phrase!("editor-save-title"), format!("{} ", file.story.title));
        let title = if title.contains(char::is_alphanumeric) { &title } else { "scenario" };
        self.saving =
            Some(FileDialog::to_write(heading, ScenarioReading::EXTENSIONS, title, self.path.as_ref()));
    }

    /// Shows the screen for choosing a map, if that is open, and says whether it is.
    pub fn show_maps(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let Some(maps) = &mut self.maps else { return false };
        if let Some(closed) = maps.show(ui, shell, true) {
            self.maps = None;
            if let Closed::With(game) = closed {
                self.chosen = Some(ScenarioFile::of_game(&game, NationId::FIRST));
            }
        }
        true
    }

    /// Shows the dialogs, and returns the scenario that is to take the place of `file`, if one has come.
    pub fn attend(&mut self, ui: &Ui, shell: &Shell, file: &ScenarioFile) -> Option<ScenarioFile> {
        if let Some(path) = FileDialog::show(&mut self.saving, ui.ctx()) {
            let saved = scenario_file::write(&path, &file.text()).map_err(capitalised);
            self.report = Some(saved.map(|()| say!("story-saved", file = path.display().to_string())));
            self.path = Some(path);
        }
        if let Some(closed) = self.games.as_mut().and_then(|games| games.show(ui.ctx())) {
            self.games = None;
            if let Closed::With(saved) = closed {
                self.chosen = Some(ScenarioFile::of_game(saved.game(), saved.lead()));
            }
        }
        let dropped = shell.dropped_files.first().filter(|_| self.games.is_none()).cloned();
        if let Some(path) = FileDialog::show(&mut self.opening, ui.ctx()).or(dropped) {
            self.reading = Some(Job::start(ScenarioReading(path)));
        }
        if self.chosen.is_some() {
            (self.path, self.report) = (None, None);
            return self.chosen.take();
        }
        let read = self.reading.as_mut()?.poll()?;
        let (path, text) = read.map_err(|error| self.report = Some(Err(capitalised(error)))).ok()?;
        let (file, problems) = ScenarioFile::read(&text);
        self.tell(&problems);
        file.inspect(|_| self.path = Some(path))
    }
}
