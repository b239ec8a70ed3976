//! The scenario editor. It changes a [`ScenarioFile`], and shows the game that this would start, with its problems.
//!
//! The draft stores itself after every change, and anything that replaces it can be undone, so it never asks before leaving.

mod fields;
mod files;
mod forms;
mod history;
mod rehearsal;
mod stroke;
mod tools;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Button, CentralPanel, Frame, Key, Modifiers, Panel, RichText, ScrollArea, Sense, Ui, vec2};

use self::files::Files;
use self::forms::Form;
use self::history::History;
use self::rehearsal::Rehearsal;
use self::stroke::{Canvas, Stroke};
use self::tools::{Tool, Toolbox};
use super::art::Art;
use super::map::{Camera, MapPainter, Mark, Moment, Overlay, Spot, Tone};
use super::palette::{BAD, BRICK, GOOD, PARCHMENT_SHADE, WARNING};
use super::shell::{Destination, Next, Screen, Shell};
use super::{briefing, theme, widgets};
use crate::game::scenario::{Draft, GoalEntry, Gravity, Problem, ScenarioFile, pos};
use crate::game::{NationId, Ruleset};
use crate::game_match::Match;
use crate::language::{Language, phrase, say};
use crate::mapgen::MapSize;
use crate::mapgen::real::RealGround;
use crate::save::scenario_file;
use crate::text::{capitalised, metres};

/// What the editor opens on.
pub enum Opening {
    /// What it last held, or else a bare coast.
    Draft,
    File {
        file: Box<ScenarioFile>,
        path: Option<PathBuf>,
        problems: Vec<Problem>,
    },
    /// Real ground, which is framed first.
    Ground(RealGround),
}

pub struct Editor {
    rules: Arc<Ruleset>,
    history: History,
    /// The file that `draft` was built from, and the language of its problems.
    built: (ScenarioFile, Language),
    draft: Draft,
    /// The file as it was last stored in the data folder, and whether that went well.
    stored: (ScenarioFile, bool),
    painter: MapPainter,
    /// None until the map's room is known.
    camera: Option<Camera>,
    shows_heights: bool,
    toolbox: Toolbox,
    stroke: Stroke,
    form: Form,
    /// The field that had the keyboard in the last frame.
    focus: Option<egui::Id>,
    files: Files,
    rehearsal: Option<Rehearsal>,
}

impl Editor {
    pub fn new(opening: Opening, rules: &Arc<Ruleset>) -> Self {
        let kept = scenario_file::read_draft().and_then(|text| ScenarioFile::read(&text).0);
        let stored = kept.unwrap_or_else(|| ScenarioFile::blank(rules, MapSize::Small));
        let (mut history, mut files) = (History::new(stored.clone()), Files::default());
        match opening {
            Opening::Draft => {}
            Opening::File { file, path, problems } => {
                history.change(*file);
                files.path = path;
                files.tell(&problems);
            }
            Opening::Ground(real) => files.choose_map(rules, Some(real), false),
        }
        let draft = history.file().draft(rules);
        Self {
            rules: Arc::clone(rules),
            built: (history.file().clone(), Language::spoken()),
            history,
            painter: MapPainter::new(&draft.game.open_view(NationId::FIRST)),
            draft,
            stored: (stored, true),
            camera: None,
            shows_heights: false,
            toolbox: Toolbox::default(),
            stroke: Stroke::default(),
            form: Form::Story,
            focus: None,
            files,
            rehearsal: None,
        }
    }

    /// Brings the game and its picture into line with the file.
    fn rebuild(&mut self) {
        if (&self.built.0, self.built.1) == (self.history.file(), Language::spoken()) {
            return;
        }
        let size = self.draft.game.size();
        self.built = (self.history.file().clone(), Language::spoken());
        (self.draft, self.rehearsal) = (self.built.0.draft(&self.rules), None);
        let view = self.draft.game.open_view(NationId::FIRST);
        if view.size() == size {
            self.painter.show(&view);
        } else {
            (self.painter, self.camera, self.toolbox.selected) = (MapPainter::new(&view), None, None);
        }
    }

    /// Ends a step of the history when the hand has let go, and stores the draft.
    fn settle(&mut self, ui: &Ui) {
        let focus = ui.ctx().memory(|memory| memory.focused()).filter(|_| ui.ctx().text_edit_focused());
        let is_typing_on = std::mem::replace(&mut self.focus, focus) == focus && focus.is_some();
        if ui.input(|input| input.pointer.any_down()) {
            return;
        }
        if !is_typing_on {
            self.history.close_step();
        }
        if self.stored.0 != *self.history.file() {
            let written = scenario_file::write_draft(&self.history.file().text());
            self.stored = (self.history.file().clone(), written.is_ok());
            written.unwrap_or_else(|error| self.files.report = Some(Err(capitalised(error))));
        }
    }

    fn is_playable(&self) -> bool {
        self.draft.problems.iter().all(|problem| problem.gravity != Gravity::Fatal)
    }

    fn top_bar(&mut self, ui: &mut Ui, shell: &Shell) -> Next {
        let mut next = Next::Stay;
        if ui.button(say!("lab-to-title")).clicked() {
            next = Next::Back;
        }
        ui.label(RichText::new(say!("title-editor")).font(theme::heading_font(24.0)).color(BRICK));
        self.files.menus(ui, self.history.file(), &self.rules);
        ui.separator();
        let is_free =
            !ui.ctx().text_edit_focused() && ui.ctx().memory(|memory| memory.top_modal_layer().is_none());
        let pressed = |ui: &Ui, with, key| {
            is_free && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND | with, key))
        };
        let redoes = pressed(ui, Modifiers::SHIFT, Key::Z) || pressed(ui, Modifiers::NONE, Key::Y);
        let undo = ui.add_enabled(self.history.can_undo(), Button::new(say!("editor-undo")));
        if undo.clicked() || pressed(ui, Modifiers::NONE, Key::Z) {
            self.history.undo();
        }
        if ui.add_enabled(self.history.can_redo(), Button::new(say!("editor-redo"))).clicked() || redoes {
            self.history.redo();
        }
        if pressed(ui, Modifiers::NONE, Key::S) {
            self.files.ask_where_to_save(self.history.file());
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            let play = theme::primary_button(say!("campaign-play")).min_size(vec2(110.0, 0.0));
            if ui
                .add_enabled(self.is_playable(), play)
                .on_disabled_hover_text(say!("editor-unplayable"))
                .clicked()
            {
                let game_match = Match::new(self.draft.game.clone());
                next = Next::Visit(Destination::Play(game_match.into()), phrase!("back-to-editor"));
            }
            self.storm_button(ui);
            ui.checkbox(&mut self.shows_heights, say!("editor-heights"));
        });
        shell.notice.iter().for_each(|notice| _ = self.files.report.get_or_insert(Err(capitalised(notice))));
        next
    }

    fn storm_button(&mut self, ui: &mut Ui) {
        let floods = self.draft.game.scenario().map_or(&[][..], |scenario| &scenario.floods);
        let mut chosen = None;
        let button = ui.add_enabled_ui(self.is_playable() && !floods.is_empty(), |ui| match floods {
            [] | [_] => chosen = ui.button(say!("editor-storm")).clicked().then_some(0),
            _ => {
                ui.menu_button(say!("editor-storm") + " ▼", |ui| {
                    for (number, (when, flood)) in floods.iter().enumerate() {
                        chosen = chosen.or(ui
                            .button(capitalised(format!("{when}: {flood}")))
                            .clicked()
                            .then_some(number));
                    }
                });
            }
        });
        button.response.on_disabled_hover_text(say!("editor-storm-needs"));
        if let Some(number) = chosen {
            self.rehearsal = Rehearsal::start(&self.draft.game, number);
        }
    }

    fn problems(&mut self, ui: &mut Ui) {
        match &self.files.report {
            Some(Ok(done)) => _ = widgets::coloured(ui, GOOD, done),
            Some(Err(error)) => _ = widgets::coloured(ui, BAD, error),
            None => {}
        }
        let count = self.draft.problems.len();
        widgets::title(ui, say!("editor-problems", count = count));
        for problem in &self.draft.problems {
            let colour = if problem.gravity == Gravity::Fatal { BAD } else { WARNING };
            let text = RichText::new(capitalised(problem) + ".").small().color(colour);
            if ui.add(egui::Label::new(text).wrap().sense(Sense::CLICK)).clicked() {
                self.toolbox.selected = problem.tiles.first().copied().or(self.toolbox.selected);
                self.form = Form::holding(&problem.entry).unwrap_or(self.form);
            }
        }
    }

    fn forms(&mut self, ui: &mut Ui, file: &mut ScenarioFile) {
        Panel::bottom("editor-problems").frame(Frame::NONE).resizable(false).exact_size(150.0).show(
            ui,
            |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.problems(ui));
            },
        );
        if let Some(rehearsal) = &mut self.rehearsal {
            if ScrollArea::vertical().auto_shrink(false).show(ui, |ui| rehearsal.show(ui)).inner {
                self.rehearsal = None;
                self.painter.show(&self.draft.game.open_view(NationId::FIRST));
            }
            return;
        }
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (3.0, 6.0);
            Form::ALL
                .into_iter()
                .for_each(|(form, name)| _ = ui.selectable_value(&mut self.form, form, name.words()));
        });
        ui.separator();
        ScrollArea::vertical().id_salt(self.form as u8).auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            self.form.show(ui, file, &self.rules, &mut self.toolbox);
        });
    }

    /// What the map shows of the file, besides what a game shows.
    fn marks(&self, file: &ScenarioFile) -> Vec<Mark> {
        let mut marks =
            Vec::from_iter(self.draft.game.scenario().into_iter().flat_map(briefing::place_names));
        for (number, aim) in file.aims().enumerate() {
            let is_wanted = if self.toolbox.tool == Tool::Goal {
                number == self.toolbox.aim
            } else {
                self.form == Form::Goals
            };
            if let GoalEntry::Dry { letters, .. } = aim
                && is_wanted
            {
                marks.push(Mark::Area(file.drawn_with(letters), Tone::Selected));
            }
        }
        let mills =
            file.nations.iter().flat_map(|nation| &nation.mills).filter(|_| self.toolbox.tool == Tool::Work);
        marks.extend(mills.map(|&(at, outlet)| Mark::Arrow(pos(at), outlet, Tone::Planned)));
        marks.extend(self.toolbox.selected.map(|tile| Mark::Frame(Spot::Tile(tile), Tone::Selected)));
        for Problem { tiles, .. } in &self.draft.problems {
            marks.push(Mark::Area(tiles.clone(), Tone::Bad));
            marks.extend(tiles.get(tiles.len() / 2).map(|&tile| Mark::Pin(Spot::Tile(tile), Art::Warning)));
        }
        marks
    }

    fn map(&mut self, ui: &mut Ui, file: &mut ScenarioFile, still: bool) {
        let (rect, seconds) = (ui.max_rect(), ui.input(|input| input.unstable_dt).min(0.25));
        let (map, mut marks) = (ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG), self.marks(file));
        let camera = self.camera.get_or_insert_with(|| Camera::whole(self.draft.game.size().width(), rect));
        camera.follow(&map, self.toolbox.tool == Tool::Select || self.rehearsal.is_some());
        camera.advance(rect, if still { f32::INFINITY } else { seconds });
        let selected = self.toolbox.selected;
        match &mut self.rehearsal {
            Some(rehearsal) => {
                marks.retain(|mark| matches!(mark, Mark::Note(..)));
                marks.extend(rehearsal.advance(seconds, &mut self.painter));
            }
            None => {
                let canvas = &mut Canvas {
                    file,
                    game: &self.draft.game,
                    toolbox: &mut self.toolbox,
                    marks: &mut marks,
                };
                self.stroke.follow(&map, camera, canvas);
            }
        }
        if self.toolbox.selected != selected && self.toolbox.selected.is_some() {
            self.form = Form::Place;
        }
        self.painter.set_overlay(match self.toolbox.tool {
            _ if self.rehearsal.is_some() => Overlay::None,
            _ if self.shows_heights => Overlay::Altitude,
            Tool::Lands => Overlay::Territory,
            _ => Overlay::None,
        });
        let flood = self.rehearsal.as_ref().filter(|it| it.is_playing()).map(|it| it.flood);
        let (storm, gale) = (flood.map_or(0.0, |_| 0.6), flood.and_then(|it| it.from));
        self.painter.paint(
            ui.painter(),
            camera,
            Moment { storm, gale, marks: &marks, still, ..Moment::default() },
        );
        if let Some(tile) = map.hover_pos().and_then(|point| camera.tile_at(point)) {
            let plot = self.draft.game.plot(tile);
            let (height, soil) = (metres(plot.ground_cm()), tools::soil_name(&plot.soil));
            let about = format!("({}, {})  {height}  {soil}", tile.x, tile.y);
            ui.put(
                egui::Rect::from_min_size(rect.left_bottom() + vec2(6.0, -30.0), vec2(190.0, 24.0)),
                Button::new(about).sense(Sense::hover()),
            );
        }
    }
}

impl Screen for Editor {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        if self.files.show_maps(ui, shell) {
            return Next::Stay;
        }
        let bar = theme::bar_frame();
        let top = Panel::top("editor-bar")
            .frame(bar)
            .show(ui, |ui| ui.horizontal(|ui| self.top_bar(ui, shell)).inner);
        if let Some(other) = self.files.attend(ui, shell, self.history.file()) {
            self.history.close_step();
            self.history.change(other);
            (self.camera, self.toolbox.selected) = (None, None);
        }
        self.rebuild();
        let mut file = self.history.file().clone();
        Panel::left("editor-tools").frame(bar).resizable(false).exact_size(250.0).show(ui, |ui| {
            let tools = |ui: &mut Ui| {
                ui.add_enabled_ui(self.rehearsal.is_none(), |ui| self.toolbox.show(ui, &file, &self.rules))
            };
            ScrollArea::vertical().auto_shrink(false).show(ui, tools);
        });
        Panel::right("editor-forms")
            .frame(bar)
            .resizable(false)
            .exact_size(352.0)
            .show(ui, |ui| self.forms(ui, &mut file));
        let still = shell.settings.reduced_motion;
        CentralPanel::default()
            .frame(Frame::new().fill(PARCHMENT_SHADE))
            .show(ui, |ui| self.map(ui, &mut file, still));
        if file != *self.history.file() {
            (self.files.report, shell.notice) = (None, None);
        }
        self.history.change(file);
        self.settle(ui);
        top.inner
    }

    fn is_lively(&self) -> bool {
        self.rehearsal.as_ref().is_some_and(Rehearsal::is_playing)
    }

    fn has_unsaved_work(&self) -> bool {
        !self.stored.1
    }
}
