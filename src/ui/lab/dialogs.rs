//! What comes up in front of the lab: the file chooser, the choice of a map, the question before work is lost, and problems.

use std::path::PathBuf;

use egui::{ComboBox, Grid, Key, Label, TextEdit, Ui};

use super::{Lab, readings, sentence};
use crate::lab::scene::{Overrides, Source};
use crate::lab::session::{Export, Request};
use crate::language::{Phrase, phrase, say};
use crate::mapgen::{MapSettings, MapSize, MapType, Tribe, seed_from_text};
use crate::platform::{IN_BROWSER, files};
use crate::ui::art::Art;
use crate::ui::chooser::{Chooser, FileKind};
use crate::ui::widgets::confirm;
use crate::ui::{theme, widgets};

/// How wide an exported picture is, in pixels.
const PICTURE_WIDTH: f32 = 1400.0;

/// What a file is chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Picture,
    Film,
    Grids,
    Scene,
}

impl Purpose {
    fn kind(self) -> FileKind {
        let extensions: &[&str] = match self {
            Self::Open => {
                &["toml", "asc", "tif", "tiff", "txt", "grd", "dem", "xyz", "hgt", "png", "gz", "zst"]
            }
            Self::Picture => &["png"],
            Self::Film => &["gif"],
            Self::Grids | Self::Scene => &[],
        };
        FileKind { extensions, is_read: self == Self::Open }
    }

    /// The heading of its dialog.
    fn title(self) -> String {
        match self {
            Self::Open => say!("lab-choose-open"),
            Self::Picture => say!("lab-choose-picture"),
            Self::Film => say!("lab-choose-film"),
            Self::Grids => say!("lab-choose-grids"),
            Self::Scene => say!("lab-choose-scene"),
        }
    }
}

/// A question to the user.
pub enum Dialog {
    File(Purpose, Chooser),
    Map(MapChoice),
    /// Whether to give up the user's changes.
    Unsaved(Parting),
}

/// A way to end the scene.
pub enum Parting {
    Open(Source, Overrides),
    Back,
    Quit,
}

/// How a dialog stands after a frame.
enum Answer<T> {
    Pending,
    Cancelled,
    Given(T),
}

/// Which map of the game to open.
pub struct MapChoice {
    size: MapSize,
    kind: MapType,
    seed: String,
}

impl Default for MapChoice {
    fn default() -> Self {
        Self { size: MapSize::Normal, kind: MapType::Continents, seed: "1".into() }
    }
}

impl MapChoice {
    fn show(&mut self, ui: &mut Ui) -> Option<MapSettings> {
        Grid::new("lab-map-choice").show(ui, |ui| {
            choice(ui, phrase!("lab-map-size-label"), &mut self.size, &MapSize::ALL, MapSize::label);
            choice(ui, phrase!("lab-map-type-label"), &mut self.kind, &MapType::ALL, MapType::label);
            ui.label(say!("lab-map-seed"));
            ui.add(
                TextEdit::singleline(&mut self.seed)
                    .desired_width(192.0)
                    .hint_text(say!("lab-map-seed-hint")),
            );
        });
        let settings =
            MapSettings::new(self.size, self.kind, seed_from_text(self.seed.trim()), vec![Tribe::ALL[0]]);
        confirm(ui, &say!("lab-map-open"), Ok(settings))
    }
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: Phrase,
    value: &mut T,
    values: &[T],
    word: fn(T) -> String,
) {
    ui.label(name.words());
    ComboBox::from_id_salt(name).width(200.0).selected_text(word(*value)).show_ui(ui, |ui| {
        for &offered in values {
            ui.selectable_value(value, offered, word(offered));
        }
    });
    ui.end_row();
}

/// Shows contents in the game's dialog, which can also be closed without an answer.
fn modal<T>(ui: &Ui, heading: &str, width: f32, contents: impl FnOnce(&mut Ui) -> Option<T>) -> Answer<T> {
    let mut answer = None;
    let closed = widgets::dialog(ui.ctx(), heading, width, |ui| answer = contents(ui));
    answer.map_or(if closed { Answer::Cancelled } else { Answer::Pending }, Answer::Given)
}

impl Lab {
    /// Asks for a file. A browser has a picker of its own, and places downloads itself.
    pub(super) fn choose(&mut self, purpose: Purpose) {
        let name = purpose.kind().file_name(&self.status.setup.title)
            + if purpose == Purpose::Scene { "-scene" } else { "" };
        match purpose {
            Purpose::Open if files::pick() => {}
            _ if IN_BROWSER => self.use_file(purpose, name.into()),
            _ => {
                self.dialog =
                    Some(Dialog::File(purpose, Chooser::new(purpose.kind(), self.folder.clone(), name)))
            }
        }
    }

    fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        let (viewport, scale) = (self.maps.viewport, self.maps.scale);
        let export = match purpose {
            Purpose::Open => return self.open_file(&path),
            Purpose::Picture => {
                Export::Picture(path, viewport.scaled(PICTURE_WIDTH / viewport.size[0]), scale)
            }
            Purpose::Film => Export::Film(path, scale.view),
            Purpose::Grids => Export::Grids(path),
            Purpose::Scene => Export::Scene(path),
        };
        self.ask(Request::Export(export));
    }

    pub(super) fn dialogs(&mut self, ui: &Ui) {
        if let Some(problem) = self.problem.clone() {
            let contents = |ui: &mut Ui| tell(ui, &problem).or_else(|| self.offer_hints(ui));
            if !matches!(modal(ui, &say!("lab-problem-heading"), 540.0, contents), Answer::Pending) {
                self.problem = None;
            }
            return;
        }
        match self.dialog.take() {
            Some(Dialog::Map(mut choice)) => {
                match modal(ui, &say!("lab-map-heading"), 300.0, |ui| choice.show(ui)) {
                    Answer::Pending => self.dialog = Some(Dialog::Map(choice)),
                    Answer::Cancelled => {}
                    Answer::Given(settings) => self.open(Source::Generated(settings)),
                }
            }
            Some(Dialog::File(purpose, mut chooser)) => {
                match modal(ui, &purpose.title(), 560.0, |ui| chooser.show(ui)) {
                    Answer::Pending => self.dialog = Some(Dialog::File(purpose, chooser)),
                    Answer::Cancelled => {}
                    Answer::Given(path) => {
                        self.folder = chooser.folder;
                        self.use_file(purpose, path);
                    }
                }
            }
            Some(Dialog::Unsaved(parting)) => {
                match modal(ui, &say!("lab-unsaved-heading"), 420.0, wants_to_save) {
                    Answer::Pending => self.dialog = Some(Dialog::Unsaved(parting)),
                    Answer::Cancelled => {}
                    Answer::Given(true) => self.choose(Purpose::Scene),
                    Answer::Given(false) => self.part_anyway(parting),
                }
            }
            None => {}
        }
    }

    /// Lets the user say what an elevation file that would not open leaves unsaid.
    fn offer_hints(&mut self, ui: &mut Ui) -> Option<()> {
        let source = self.tried.clone()?;
        theme::rule(ui);
        readings::hints(ui, &mut self.hints);
        let overrides = Overrides { hints: self.hints, ..Overrides::default() };
        ui.button(say!("lab-problem-retry"))
            .clicked()
            .then(|| self.part_anyway(Parting::Open(source, overrides)))
    }
}

fn wants_to_save(ui: &mut Ui) -> Option<bool> {
    ui.label(say!("lab-unsaved-warning"));
    let buttons = ui.horizontal(|ui| {
        [ui.add(theme::primary_button(say!("lab-unsaved-save"))), ui.button(say!("lab-unsaved-discard"))]
    });
    buttons.inner.iter().position(egui::Response::clicked).map(|index| index == 0)
}

fn tell(ui: &mut Ui, problem: &str) -> Option<()> {
    ui.horizontal_top(|ui| {
        ui.add(Art::Warning.image(30.0));
        ui.add(Label::new(sentence(problem)).wrap());
    });
    ui.input(|input| input.key_pressed(Key::Enter)).then_some(())
}
