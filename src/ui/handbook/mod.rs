//! The handbook. Its figures and tables come from the rule data, so it cannot fall behind them.

mod chapters;

use std::sync::Arc;

use egui::{Button, Grid, Label, RichText, ScrollArea, Ui, vec2};

use super::art::Art;
use super::palette::{INK, INK_SOFT};
use super::{theme, widgets};
use crate::game::{Flood, Game, Ruleset, Turn};
use crate::language::{Language, Phrase};

pub const WIDTH: f32 = 900.0;

struct Chapter {
    icon: Art,
    title: Phrase,
    blocks: Vec<Block>,
}

enum Block {
    Text(String),
    /// A thing with its picture, its name and what there is to know.
    Entry(Art, String, String),
    /// The first row holds the columns' names.
    Table(Vec<Vec<String>>),
}

pub struct Handbook {
    rules: Arc<Ruleset>,
    /// A scenario's floods.
    script: Option<Vec<(Turn, Flood)>>,
    /// The one that the chapters are worded in.
    language: Language,
    chapters: Vec<Chapter>,
    open: usize,
}

impl Handbook {
    pub fn new(game: &Game) -> Self {
        let script = game.scenario().map(|scenario| scenario.floods.clone());
        let chapters = chapters::all(game.rules(), script.as_deref());
        Self { rules: game.rules().clone(), script, language: Language::spoken(), chapters, open: 0 }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        if self.language != Language::spoken() {
            (self.language, self.chapters) =
                (Language::spoken(), chapters::all(&self.rules, self.script.as_deref()));
        }
        let height = (ui.ctx().content_rect().height() - 140.0).min(620.0);
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for (index, chapter) in self.chapters.iter().enumerate() {
                    let button = Button::new((chapter.icon.image(22.0), chapter.title.words()))
                        .selected(index == self.open);
                    if ui.add(button.min_size(vec2(180.0, 30.0))).clicked() {
                        self.open = index;
                    }
                }
            });
            ui.vertical(|ui| {
                let page = ScrollArea::vertical()
                    .id_salt(self.open)
                    .auto_shrink(false)
                    .max_height(height)
                    .min_scrolled_height(height);
                page.show(ui, |ui| {
                    theme::heading(ui, self.chapters[self.open].title);
                    self.chapters[self.open]
                        .blocks
                        .iter()
                        .enumerate()
                        .for_each(|(index, block)| block.show(ui, index));
                });
            });
        });
    }
}

impl Block {
    fn show(&self, ui: &mut Ui, index: usize) {
        match self {
            Self::Text(text) => drop(widgets::coloured(ui, INK, text)),
            Self::Entry(icon, name, text) => drop(ui.horizontal_top(|ui| {
                ui.add_sized([44.0, 44.0], icon.image(38.0));
                ui.vertical(|ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    widgets::title(ui, name);
                    widgets::coloured(ui, INK, text);
                });
            })),
            Self::Table(rows) => drop(
                Grid::new(index).striped(true).spacing([14.0, 3.0]).max_col_width(330.0).show(ui, |ui| {
                    for (number, row) in rows.iter().enumerate() {
                        for cell in row {
                            ui.add(
                                Label::new(RichText::new(cell).size(15.5).color(if number == 0 {
                                    INK_SOFT
                                } else {
                                    INK
                                }))
                                .extend(),
                            );
                        }
                        ui.end_row();
                    }
                }),
            ),
        }
        ui.add_space(4.0);
    }
}
