//! The campaign's screen: its scenarios in the order of history, with the player's medals.

use std::sync::Arc;

use egui::{Align2, Button, RichText, Sense, Ui, Vec2, vec2};

use super::briefing::{briefing, paint_medal, place_names};
use super::file_dialog::{FileDialog, ScenarioReading};
use super::job::Job;
use super::map::{Camera, MapPainter, Mark, Moment};
use super::palette::{BAD, BRICK};
use super::shell::{Next, Screen, Shell};
use super::{theme, widgets};
use crate::game::scenario::{CAMPAIGN, Chapter, Gravity, check};
use crate::game::{Game, Medal, NationId, Ruleset, Scenario};
use crate::game_match::Match;
use crate::language::{phrase, say, translated};
use crate::save::Medals;
use crate::text::capitalised;

const MAP_SIDE: f32 = 540.0;
const TEXT_WIDTH: f32 = 620.0;

pub struct CampaignScreen {
    /// Each scenario at its start, with the player's best medal. A mod may make one unplayable.
    chapters: Vec<(Game, Option<Medal>, Chapter)>,
    chosen: usize,
    painter: Option<MapPainter>,
    dialog: Option<FileDialog>,
    reading: Option<Job<ScenarioReading>>,
    error: Option<String>,
}

impl CampaignScreen {
    pub fn new(chosen: Option<Chapter>, rules: &Arc<Ruleset>) -> Self {
        let medals = Medals::of_user();
        let started = CAMPAIGN.into_iter().filter_map(|it| Some((it, it.file().start(rules).ok()?)));
        let medal = |chapter| medals.as_ref().ok().and_then(|medals| medals.of(chapter));
        let chapters = Vec::from_iter(started.map(|(chapter, game)| (game, medal(chapter), chapter)));
        let chosen = chapters.iter().position(|it| chosen.map_or(it.1.is_none(), |chosen| it.2 == chosen));
        let error = medals.err().map(|error| error.to_string());
        Self { chapters, chosen: chosen.unwrap_or(0), painter: None, dialog: None, reading: None, error }
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let width = (ui.available_width() + ui.spacing().item_spacing.x) / self.chapters.len().max(1) as f32;
        ui.horizontal(|ui| {
            for (index, (game, medal, chapter)) in self.chapters.iter().enumerate() {
                let Some(Scenario { story, .. }) = game.scenario() else { continue };
                let size = [width - ui.spacing().item_spacing.x, 56.0];
                let tab = ui.add_sized(size, Button::new("").selected(index == self.chosen));
                let ink = ui.style().interact_selectable(&tab, index == self.chosen).text_color();
                let painter = ui.painter().with_clip_rect(tab.rect);
                let (top, year) = (tab.rect.center_top(), chapter.year.to_string());
                painter.text(
                    top + vec2(0.0, 17.0),
                    Align2::CENTER_CENTER,
                    year,
                    theme::heading_font(23.0),
                    ink,
                );
                let title = translated(&story.title);
                painter.text(
                    top + vec2(0.0, 41.0),
                    Align2::CENTER_CENTER,
                    title,
                    theme::heading_font(16.0),
                    ink,
                );
                paint_medal(ui, tab.rect.right_top() + vec2(-20.0, 15.0), 9.0, *medal);
                let best =
                    medal.map_or(String::new(), |medal| say!("campaign-medal", medal = medal.to_string()));
                if tab.on_hover_text(format!("{} {best}", translated(&story.summary))).clicked() {
                    (self.chosen, self.painter) = (index, None);
                }
            }
        });
    }

    fn chosen(&mut self, ui: &mut Ui, still: bool) {
        let Some((game, scenario)) =
            self.chapters.get(self.chosen).and_then(|it| Some((&it.0, it.0.scenario()?)))
        else {
            return;
        };
        let side = MAP_SIDE.min(ui.ctx().content_rect().height() - 260.0);
        ui.horizontal_top(|ui| {
            let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            let marks: Vec<Mark> = place_names(scenario).collect();
            let painter =
                self.painter.get_or_insert_with(|| MapPainter::new(&game.open_view(NationId::FIRST)));
            let moment = Moment { still, marks: &marks, ..Moment::default() };
            painter.paint(ui.painter(), &Camera::whole(game.size().width(), rect), moment);
            ui.add_space(8.0);
            ui.vertical(|ui| {
                let text = egui::ScrollArea::vertical()
                    .id_salt(self.chosen)
                    .max_height(side)
                    .min_scrolled_height(side);
                text.show(ui, |ui| briefing(ui, game, scenario));
            });
        });
    }

    fn contents(&mut self, ui: &mut Ui, shell: &Shell) -> Next {
        ui.set_width(MAP_SIDE + TEXT_WIDTH + 24.0);
        ui.horizontal(|ui| {
            ui.label(RichText::new(say!("title-campaign")).font(theme::heading_font(34.0)).color(BRICK));
            let won = self.chapters.iter().filter(|it| it.1.is_some()).count();
            ui.weak(say!("campaign-progress", won = won, all = self.chapters.len()));
        });
        self.tabs(ui);
        theme::rule(ui);
        self.chosen(ui, shell.settings.reduced_motion);
        for error in self.error.iter().chain(&shell.notice) {
            widgets::coloured(ui, BAD, capitalised(error));
        }
        let left = |ui: &mut Ui| {
            let back = ui.add_sized([120.0, 38.0], Button::new(say!("screen-back")));
            if ui.add_sized([190.0, 38.0], Button::new(say!("campaign-file"))).clicked() {
                self.dialog =
                    FileDialog::to_read(phrase!("campaign-file-choose"), ScenarioReading::EXTENSIONS);
            }
            back.clicked()
        };
        let play = |ui: &mut Ui| {
            ui.add(theme::primary_button(say!("campaign-play")).min_size(vec2(200.0, 38.0))).clicked()
        };
        match (egui::Sides::new().height(38.0).show(ui, left, play), self.chapters.get(self.chosen)) {
            ((_, true), Some((game, ..))) => Next::play(Match::new(game.clone())),
            ((back, _), _) if back || widgets::is_escaped(ui.ctx()) => Next::Back,
            _ => Next::Stay,
        }
    }

    /// The game of a file that the player has chosen or dropped, once it is read.
    fn own_file(&mut self, ui: &Ui, shell: &mut Shell) -> Option<Game> {
        if let Some(path) =
            FileDialog::show(&mut self.dialog, ui.ctx()).or(shell.dropped_files.first().cloned())
        {
            self.reading = Some(Job::start(ScenarioReading(path)));
        }
        let (_, text) = self.reading.as_mut()?.poll()?.map_err(|error| self.error = Some(error)).ok()?;
        let (game, problems) = check(&text, &shell.rules);
        let worst = problems.iter().filter(|it| it.gravity != Gravity::Notice).min_by_key(|it| it.gravity);
        *if game.is_some() { &mut shell.notice } else { &mut self.error } = worst.map(ToString::to_string);
        game
    }
}

impl Screen for CampaignScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        let next = widgets::anchored(ui.ctx(), "campaign", Align2::CENTER_CENTER, Vec2::ZERO, |ui| {
            theme::panel(ui, |ui| self.contents(ui, shell)).inner
        });
        self.own_file(ui, shell).map_or(next, |game| Next::play(Match::new(game)))
    }
}
