//! The flood lab's screen. It shows the latest [`Status`] of a session, and turns the user's acts into [`Request`]s.

mod bars;
mod canvas;
mod dialogs;
mod draw;
mod maps;
mod plots;
mod readings;
mod scenery;
mod scoreboard;
mod toolbox;
mod tools;
mod worker;

use std::path::{Path, PathBuf};

use egui::{CentralPanel, Frame, Key, Margin, Modifiers, Panel, ScrollArea, Ui};

use self::dialogs::{Dialog, Parting};
use self::maps::Maps;
use self::tools::Tools;
use self::worker::Worker;
use super::file_dialog::main_file;
use super::palette::{PARCHMENT, PARCHMENT_SHADE};
use super::shell::{Next, Screen, Shell};
use crate::lab::picture::View;
use crate::lab::raster::Hints;
use crate::lab::scene::{BUILT_IN, Flooding, GameMap, Overrides, Source, Weather};
use crate::lab::session::{Request, Session, Solvers, Status};
use crate::language::{Phrase, phrase};

/// The flood lab.
pub struct Lab {
    worker: Worker,
    status: Status,
    maps: Maps,
    tools: Tools,
    /// The sliders' values, which run ahead of the session's.
    weather: Weather,
    /// Whether one of them is being dragged, which is undone as one change.
    is_setting_weather: bool,
    /// The settings for an elevation file that have not been applied yet.
    flooding: Flooding,
    hints: Hints,
    /// The elevation file that is being opened, or that could not be.
    tried: Option<Source>,
    /// Whether the gauges' plot shows levels rather than depths.
    plot_levels: bool,
    dialog: Option<Dialog>,
    /// Where the file chooser was last.
    folder: PathBuf,
    problem: Option<String>,
    /// Notices, each with the seconds for which it is still shown.
    notices: Vec<(String, f32)>,
    /// The slow thing that the session is doing.
    busy: Option<Phrase>,
    way_back: Option<Phrase>,
    /// Where the user has chosen to go.
    next: Next,
}

impl Lab {
    /// The lab on a session, as the program's only screen.
    pub fn new(mut session: Session) -> crate::lab::Result<Self> {
        let (status, notices) = (session.status()?, session.take_notices());
        let mut lab = Self {
            worker: Worker::start(session),
            maps: Maps::new(&status),
            tools: Tools::new(&status),
            weather: Weather::default(),
            is_setting_weather: false,
            flooding: Flooding::default(),
            hints: Hints::default(),
            tried: None,
            plot_levels: false,
            dialog: None,
            folder: std::env::current_dir().unwrap_or_default(),
            problem: None,
            notices: Vec::new(),
            busy: None,
            way_back: None,
            next: Next::Stay,
            status,
        };
        lab.adopt_scene();
        lab.announce(notices);
        Ok(lab)
    }

    /// The lab on the map of a game, or else on its first lesson, with a button that leads back.
    pub fn visited(map: Option<Box<GameMap>>, shell: &Shell) -> crate::lab::Result<Self> {
        let (source, back) = match map {
            Some(map) => (Source::Game(Some(map)), phrase!("lab-to-game")),
            None => (Source::BuiltIn(BUILT_IN[0]), phrase!("lab-to-title")),
        };
        let session =
            Session::open(source, Overrides::default(), Solvers { first: shell.solver(), rival: None })?;
        Ok(Self { way_back: Some(back), ..Self::new(session)? })
    }

    fn ask(&mut self, request: Request) {
        self.busy = match request {
            Request::Open(..) => Some(phrase!("lab-busy-opening")),
            Request::Solve(_) | Request::Scheme(_) | Request::Restart => Some(phrase!("lab-busy-starting")),
            Request::Export(_) => Some(phrase!("lab-busy-saving")),
            _ => self.busy,
        };
        self.worker.send(request);
    }

    /// Does something that ends the scene, after a question if that would lose the user's work.
    fn part(&mut self, parting: Parting) {
        if self.has_unsaved_work() {
            self.dialog = Some(Dialog::Unsaved(parting))
        } else {
            self.part_anyway(parting)
        }
    }

    fn part_anyway(&mut self, parting: Parting) {
        match parting {
            Parting::Open(source, overrides) => {
                self.tried = Some(source.clone()).filter(|source| matches!(source, Source::Elevation(..)));
                self.ask(Request::Open(source, overrides));
            }
            Parting::Back => self.next = Next::Back,
            Parting::Quit => self.next = Next::Quit,
        }
    }

    fn open(&mut self, source: Source) {
        self.part(Parting::Open(source, Overrides::default()));
    }

    fn open_file(&mut self, path: &Path) {
        match Source::named(path) {
            Ok(source) => self.open(source),
            Err(problem) => self.problem = Some(problem.to_string()),
        }
    }

    fn receive(&mut self) {
        let Some(update) = self.worker.poll() else { return };
        if let Some(status) = update.status {
            let is_new = status.opened != self.status.opened;
            self.status = status;
            if is_new {
                self.adopt_scene();
            }
            self.maps.notice(&self.status);
        }
        self.announce(update.notices);
        self.problem = update.problem.map(|problem| problem.to_string()).or(self.problem.take());
        if self.worker.is_up_to_date() {
            self.busy = None;
        }
    }

    /// Forgets what belonged to the scene before.
    fn adopt_scene(&mut self) {
        self.maps.adopt(&self.status);
        self.tools.adopt(&self.status);
        self.notices.clear();
        (self.hints, self.tried) = (self.status.overrides.hints, None);
        if let Source::Elevation(path, _) | Source::SceneFile(path) = &self.status.source {
            let folder = std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
            self.folder = folder.unwrap_or_default();
        }
        if let Source::Elevation(_, flooding) = self.status.source {
            self.flooding = flooding;
        }
    }

    fn announce(&mut self, notices: Vec<String>) {
        const SECONDS_A_LETTER: f32 = 0.07;
        for notice in notices.iter().map(|notice| sentence(notice)) {
            self.notices.retain(|(shown, _)| *shown != notice);
            let seconds = 4.0 + SECONDS_A_LETTER * notice.len() as f32;
            self.notices.push((notice, seconds));
        }
    }

    fn keys(&mut self, ui: &Ui) {
        if self.dialog.is_some() || self.problem.is_some() || ui.ctx().text_edit_focused() {
            return;
        }
        let command = Modifiers::COMMAND;
        for (modifiers, key, request) in [
            (command | Modifiers::SHIFT, Key::Z, Request::Redo),
            (command, Key::Y, Request::Redo),
            (command, Key::Z, Request::Undo),
        ] {
            if ui.input_mut(|input| input.consume_key(modifiers, key)) {
                self.ask(request);
            }
        }
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let playing = if self.status.playing { Request::Pause } else { Request::Play };
        let back = Request::Seek(self.status.shown.time_s - 1e-6);
        for (key, request) in [
            (Key::Space, playing),
            (Key::ArrowRight, Request::Step),
            (Key::ArrowLeft, back),
            (Key::Home, Request::Seek(0.0)),
        ] {
            if pressed(key) {
                self.ask(request);
            }
        }
        for (key, view) in [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5].into_iter().zip(View::ALL)
        {
            if pressed(key) {
                self.maps.set_view(view, &self.status);
            }
        }
        if pressed(Key::F) {
            self.maps.fit(&self.status);
        }
    }
}

impl Screen for Lab {
    /// The lab is silent, for the classroom.
    fn mood(&self) -> super::sound::Mood {
        Default::default()
    }

    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        self.receive();
        if let Some(path) = main_file(&shell.dropped_files) {
            self.dialog = None;
            self.open_file(path);
        }
        self.keys(ui);

        let bar = Frame::new().fill(PARCHMENT).inner_margin(Margin::symmetric(12, 8));
        Panel::top("lab-menu-panel").frame(bar).show(ui, |ui| self.menu_bar(ui));
        Panel::bottom("lab-time-panel").frame(bar).show(ui, |ui| self.time_bar(ui));
        Panel::left("lab-tools-panel").frame(bar).resizable(false).exact_size(244.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.toolbox(ui));
        });
        Panel::right("lab-readings-panel").frame(bar).resizable(false).exact_size(318.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.readings(ui));
        });
        let table = Frame::new().fill(PARCHMENT_SHADE).inner_margin(8);
        CentralPanel::default().frame(table).show(ui, |ui| self.table(ui));
        self.dialogs(ui);

        std::mem::replace(&mut self.next, Next::Stay)
    }

    fn is_lively(&self) -> bool {
        self.status.playing || self.status.catching_up
    }

    fn has_unsaved_work(&self) -> bool {
        self.status.is_unsaved
    }

    fn may_close(&mut self) -> bool {
        // Whoever closes the window a second time has read the question.
        let was_asked = matches!(self.dialog, Some(Dialog::Unsaved(Parting::Quit)));
        self.part(Parting::Quit);
        was_asked || !self.has_unsaved_work()
    }
}

/// A message of the lab, which is written to follow "error:", as a sentence of its own.
fn sentence(message: &str) -> String {
    let first_word = message.split(' ').next().unwrap_or("");
    let mut text = message.to_owned();
    // A file's name keeps its case.
    if first_word.bytes().all(|byte| byte.is_ascii_lowercase()) && !first_word.is_empty() {
        text[..1].make_ascii_uppercase();
    }
    text
}
