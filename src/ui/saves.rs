//! The dialogs that save and load a game.

use std::time::SystemTime;

use egui::{Button, Context, Grid, Key, RichText, TextEdit};

use super::palette::{BAD, WARNING};
use super::{theme, widgets};
use crate::game::{Game, NationId};
use crate::platform;
use crate::save::{self, Entry, SaveError, Shelf};

/// How a dialog was left.
pub enum Closed<T> {
    With(T),
    Cancelled,
}

pub struct LoadDialog {
    entries: Vec<Entry>,
    /// The entry that one more click deletes.
    doomed: Option<usize>,
    error: Option<String>,
}

impl LoadDialog {
    pub fn new() -> Self {
        match Shelf::of_user() {
            Ok(shelf) => Self { entries: shelf.list(), doomed: None, error: None },
            Err(error) => Self { entries: Vec::new(), doomed: None, error: Some(error.to_string()) },
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Closed<Game>> {
        let (mut loaded, mut deleted) = (None, None);
        let cancelled = widgets::dialog(ctx, "Load a game", 920.0, |ui| {
            if let Some(error) = &self.error {
                widgets::coloured(ui, BAD, widgets::capitalised(error));
            }
            if self.entries.is_empty() {
                ui.label("There are no saved games yet. A game saves itself after every turn.");
            }
            Grid::new("saves").striped(true).spacing([16.0, 6.0]).max_col_width(250.0).show(ui, |ui| {
                for (index, entry) in self.entries.iter().enumerate() {
                    if ui.button("Load").clicked() {
                        loaded = save::read_game(&entry.path)
                            .inspect_err(|error| self.error = Some(error.to_string()))
                            .ok();
                    }
                    match &entry.summary {
                        Ok(summary) => {
                            ui.add(egui::Label::new(&summary.name).truncate());
                            ui.label(format!("{}, {}", summary.nation, summary.turn));
                            ui.weak(if summary.is_over {
                                "finished".into()
                            } else {
                                widgets::count(summary.population, "person")
                            });
                            ui.weak(&summary.map);
                            ui.weak(age(entry.modified));
                        }
                        Err(error) => {
                            ui.colored_label(BAD, "Cannot be opened")
                                .on_hover_text(widgets::capitalised(error));
                            (0..4).for_each(|_| drop(ui.label("")));
                        }
                    }
                    if self.doomed == Some(index) {
                        let button = ui.button(RichText::new("Sure?").color(BAD));
                        deleted = button.clicked().then_some(index);
                        self.doomed.take_if(|_| !button.contains_pointer());
                    } else if ui.button("Delete").clicked() {
                        self.doomed = Some(index);
                    }
                    ui.end_row();
                }
            });
        });
        if let Some(index) = deleted {
            let error = self.entries[index].delete().err().map(|error| error.to_string());
            *self = Self { error, ..Self::new() };
        }
        loaded.map(Closed::With).or(cancelled.then_some(Closed::Cancelled))
    }
}

fn age(modified: SystemTime) -> String {
    match platform::now().duration_since(modified).unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ 1..60 => format!("{minutes} min ago"),
        minutes @ 60..2880 => format!("{} ago", widgets::count(minutes / 60, "hour")),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

pub struct SaveDialog {
    name: String,
    error: Option<SaveError>,
}

impl SaveDialog {
    pub fn new(game: &Game) -> Self {
        Self { name: format!("{}, {}", game.nation(NationId::FIRST).kind, game.turn()), error: None }
    }

    /// Closes with the name that the game was saved under.
    pub fn show(&mut self, ctx: &Context, game: &Game) -> Option<Closed<String>> {
        let mut saved = None;
        let cancelled = widgets::dialog(ctx, "Save the game", 440.0, |ui| {
            let field = TextEdit::singleline(&mut self.name)
                .char_limit(Shelf::LONGEST_NAME)
                .desired_width(f32::INFINITY);
            ui.add(field).request_focus();
            let replaces = Shelf::of_user().is_ok_and(|shelf| shelf.has(&self.name));
            if replaces {
                widgets::coloured(ui, WARNING, "A save of this name exists, and will be replaced.");
            }
            if let Some(error) = &self.error {
                widgets::coloured(ui, BAD, format!("{}.", widgets::capitalised(error)));
            }
            let button: Button = theme::primary_button(if replaces { "Replace" } else { "Save" });
            if ui.add(button).clicked() || ui.input(|input| input.key_pressed(Key::Enter)) {
                self.error = Shelf::of_user().and_then(|shelf| shelf.save(&self.name, game)).err();
                saved = self.error.is_none().then(|| self.name.trim().to_owned());
            }
        });
        saved.map(Closed::With).or(cancelled.then_some(Closed::Cancelled))
    }
}
