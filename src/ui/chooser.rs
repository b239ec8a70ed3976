//! A file chooser inside the window, which needs no desktop toolkit.

use std::path::{Path, PathBuf};

use egui::{Button, Frame, Label, RichText, ScrollArea, TextEdit, Ui};

use super::palette::{BAD, CREAM, DELFT, INK, WARNING};
use super::widgets::confirm;
use crate::language::{phrase, say};

/// The kind of file that is chosen.
#[derive(Clone, Copy)]
pub struct FileKind {
    /// The extensions of the files to list. The first is that of a new file. With none, a folder is chosen.
    pub extensions: &'static [&'static str],
    /// Whether the file is to be read, and not written.
    pub is_read: bool,
}

impl FileKind {
    /// The name to suggest for a new file, made from a title.
    pub fn file_name(self, title: &str) -> String {
        let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        let stem = words.take(8).collect::<Vec<_>>().join("-").to_lowercase();
        match self.extensions {
            _ if self.is_read => String::new(),
            [extension, ..] => format!("{stem}.{extension}"),
            [] => stem,
        }
    }

    fn suits(self, path: &Path) -> bool {
        path.extension()
            .is_some_and(|extension| self.extensions.iter().any(|it| extension.eq_ignore_ascii_case(it)))
    }
}

/// A folder's entries to choose from, and a name.
pub struct Chooser {
    kind: FileKind,
    /// The folder that it lists.
    pub folder: PathBuf,
    /// Folders and then files, each with whether it is a file; or why the folder cannot be read.
    entries: Result<Vec<(bool, String)>, String>,
    /// A name in the folder, or a whole path.
    name: String,
    wants_focus: bool,
}

impl Chooser {
    /// A chooser in `folder`, which suggests a name.
    pub fn new(kind: FileKind, folder: PathBuf, name: String) -> Self {
        Self { kind, entries: list(&folder, kind), folder, name, wants_focus: true }
    }

    fn enter(&mut self, folder: PathBuf) {
        (self.entries, self.folder, self.wants_focus) = (list(&folder, self.kind), folder, true);
        if self.kind.is_read {
            self.name.clear();
        }
    }

    /// Draws it for one frame, and returns the path once it is chosen.
    pub fn show(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        self.places(ui);
        let picked =
            Frame::new().fill(CREAM).inner_margin(6).corner_radius(4).show(ui, |ui| self.listing(ui)).inner;
        let field = ui.add(
            TextEdit::singleline(&mut self.name)
                .desired_width(f32::INFINITY)
                .hint_text(say!("chooser-name-hint")),
        );
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        // A path that was copied from a file manager often comes in quotes.
        let name = self.name.trim().trim_matches('"');
        let mut path = self.folder.join(name);
        let is_folder = !self.kind.extensions.is_empty() && path.is_dir();
        if let ([extension], false) = (self.kind.extensions, is_folder || self.kind.suits(&path)) {
            path.add_extension(extension);
        }
        let replaces = !self.kind.is_read && !name.is_empty() && !is_folder && path.exists();
        ui.label(
            RichText::new(if replaces { phrase!("chooser-name-taken").words() } else { "" }).color(WARNING),
        );
        let verb = if self.kind.is_read || is_folder {
            say!("chooser-open")
        } else if replaces {
            say!("chooser-replace")
        } else {
            say!("chooser-save")
        };
        let confirmed = confirm(
            ui,
            &verb,
            if name.is_empty() { Err(phrase!("chooser-no-name").words()) } else { Ok(path) },
        );
        match confirmed {
            Some(folder) if is_folder => {
                self.name.clear();
                self.enter(folder.canonicalize().unwrap_or(folder));
                None
            }
            confirmed => confirmed.or(picked),
        }
    }

    fn places(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            for (name, place) in [
                (say!("chooser-up"), self.folder.parent().map(Path::to_owned)),
                (say!("chooser-home"), std::env::home_dir()),
            ] {
                if ui.add_enabled(place.is_some(), Button::new(name)).clicked() {
                    self.enter(place.unwrap_or_default());
                }
            }
            ui.add(Label::new(self.folder.to_string_lossy()).truncate());
        });
    }

    /// Returns a file to open that was double-clicked.
    fn listing(&mut self, ui: &mut Ui) -> Option<PathBuf> {
        const HEIGHT: f32 = 320.0;
        const ROW: f32 = 28.0;
        ui.set_min_size([ui.available_width(), HEIGHT].into());
        ui.spacing_mut().item_spacing.y = 0.0;
        let entries = match &self.entries {
            Ok(entries) if entries.is_empty() => {
                ui.weak(say!("chooser-empty"));
                return None;
            }
            Ok(entries) => entries,
            Err(reason) => {
                ui.colored_label(BAD, say!("chooser-unreadable", reason = reason));
                return None;
            }
        };
        let mut clicked = None;
        let area = ScrollArea::vertical().id_salt(&self.folder).max_height(HEIGHT).auto_shrink(false);
        area.show_rows(ui, ROW, entries.len(), |ui, rows| {
            for (is_file, name) in &entries[rows] {
                let text = if *is_file {
                    RichText::new(name).color(INK)
                } else {
                    RichText::new(format!("▶ {name}")).color(DELFT)
                };
                let button = Button::new((text, egui::Atom::grow()))
                    .frame_when_inactive(*is_file && *name == self.name)
                    .truncate();
                let row = ui.add_sized([ui.available_width(), ROW], button);
                if row.clicked() {
                    clicked = Some((*is_file, name.clone(), row.double_clicked()));
                }
            }
        });
        let (is_file, name, twice) = clicked?;
        let path = self.folder.join(&name);
        if is_file {
            // The second click on a folder lands on whatever took its place.
            let chosen = std::mem::replace(&mut self.name, name) == self.name;
            return (twice && chosen && self.kind.is_read).then_some(path);
        }
        if !twice {
            self.enter(path);
        }
        None
    }
}

fn list(folder: &Path, kind: FileKind) -> Result<Vec<(bool, String)>, String> {
    let entries = std::fs::read_dir(folder).map_err(|error| error.to_string())?.flatten();
    let named =
        entries.filter_map(|entry| Some((!entry.path().is_dir(), entry.file_name().into_string().ok()?)));
    let mut shown: Vec<_> = named
        .filter(|(is_file, name)| !name.starts_with('.') && (!is_file || kind.suits(name.as_ref())))
        .collect();
    shown.sort_by_cached_key(|(is_file, name)| (*is_file, name.to_lowercase()));
    Ok(shown)
}
