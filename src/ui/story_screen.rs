//! A record, watched turn by turn.

use egui::{Button, CentralPanel, Frame, Panel, RichText, ScrollArea, Ui, vec2};

use super::palette::{self, BRICK};
use super::shell::{Next, Screen, Shell};
use super::story::Story;
use super::{theme, widgets};
use crate::game::NationId;
use crate::game_match::Match;
use crate::language::{say, translated};
use crate::text::{Noun, capitalised, count};
use crate::water::SolverChoice;

pub struct StoryScreen(Story);

impl StoryScreen {
    pub fn new(record: Match, solver: SolverChoice) -> Self {
        Self(Story::new(&record, record.people().next().unwrap_or(NationId::FIRST), solver, 1))
    }

    fn standings(&self, ui: &mut Ui) {
        let game = self.0.shown();
        ui.label(RichText::new(capitalised(game.turn())).font(theme::heading_font(34.0)).color(BRICK));
        ui.add_sized([ui.available_width(), 44.0], egui::Label::new(capitalised(self.0.happenings())).wrap());
        theme::rule(ui);
        let mut nations = Vec::from_iter(game.nation_ids().map(|id| (game.score(id), id)));
        nations.sort_by_key(|&(score, id)| (-score, id));
        for (score, id) in nations {
            let name = RichText::new(translated(game.nation_name(id))).font(theme::heading_font(20.0));
            ui.label(name.color(palette::nation(game.nation_rules(id))));
            let (people, tiles) =
                (count(game.population(id), Noun::Person), count(game.reclaimed_tiles(id), Noun::Tile));
            widgets::note(ui, say!("story-standing", people = people, tiles = tiles, score = score));
        }
        self.0.remark(ui);
    }
}

impl Screen for StoryScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        let mut is_left = widgets::is_escaped(ui.ctx());
        Panel::bottom("story-controls").frame(theme::bar_frame()).show(ui, |ui| {
            ui.horizontal(|ui| {
                is_left |= ui.add(Button::new(shell.way_back().words()).min_size(vec2(0.0, 34.0))).clicked();
                self.0.controls(ui);
            });
        });
        Panel::right("story-standings").frame(theme::bar_frame()).resizable(false).exact_size(330.0).show(
            ui,
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.standings(ui));
            },
        );
        let still = shell.settings.reduced_motion;
        CentralPanel::default().frame(Frame::NONE).show(ui, |ui| self.0.paint(ui, ui.max_rect(), still));
        if is_left { Next::Back } else { Next::Stay }
    }

    fn is_lively(&self) -> bool {
        self.0.is_playing()
    }
}
