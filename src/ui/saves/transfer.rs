//! Saves on their way to or from another browser or computer.

use std::path::{Path, PathBuf};

use egui::Ui;
use serde::{Deserialize, Serialize};

use crate::language::say;
use crate::platform::{IN_BROWSER, Tell, files};
use crate::save::{self, SaveFolder};
use crate::ui::chooser::{Chooser, FileKind};
use crate::ui::job::{Job, Task};
use crate::ui::widgets;

/// What a transfer has done or why it failed, a line for each file.
pub type Report = Vec<Result<String, String>>;

#[derive(Serialize, Deserialize)]
pub struct Reading(Vec<PathBuf>);

impl Task for Reading {
    type News = ();
    type Output = Vec<Result<Vec<u8>, String>>;

    fn run(self, _: Tell<()>) -> Self::Output {
        self.0.iter().map(|path| save::read_for_import(path).map_err(|error| error.to_string())).collect()
    }
}

pub enum Transfer {
    /// A file to import, or else where this save is to go.
    Choosing(Chooser, Option<PathBuf>),
    Reading(Job<Reading>),
    Done(Report),
}

const fn kind(is_read: bool) -> FileKind {
    FileKind { extensions: &[save::EXTENSION], is_read }
}

fn chooser(kind: FileKind, name: String) -> Chooser {
    let home = std::env::home_dir().unwrap_or_default();
    Chooser::new(kind, Some(home.join("Downloads")).filter(|it| it.is_dir()).unwrap_or(home), name)
}

impl Transfer {
    /// None in a browser, where the files that are picked arrive as dropped ones do.
    pub fn ask_for_import() -> Option<Self> {
        (!files::pick()).then(|| Self::Choosing(chooser(kind(true), String::new()), None))
    }

    pub fn import(paths: Vec<PathBuf>) -> Self {
        Self::Reading(Job::start(Reading(paths)))
    }

    /// The file is named after `title`.
    pub fn export(save: PathBuf, title: &str) -> Self {
        let name = kind(false).file_name(title);
        if IN_BROWSER {
            Self::write(&save, name.as_ref())
        } else {
            Self::Choosing(chooser(kind(false), name), Some(save))
        }
    }

    fn write(save: &Path, to: &Path) -> Self {
        let done =
            save::export(save, to).map(|()| say!("transfer-exported", file = to.display().to_string()));
        Self::Done(vec![done.map_err(|error| error.to_string())])
    }

    /// Shows it for one frame, and returns its report once it is over.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Report> {
        match self {
            Self::Choosing(chooser, save) => {
                let heading = if save.is_some() { say!("transfer-export") } else { say!("transfer-import") };
                let sides = egui::Sides::new().show(
                    ui,
                    |ui| widgets::title(ui, heading),
                    |ui| ui.button(say!("transfer-back")).clicked(),
                );
                if let Some(path) = chooser.show(ui) {
                    *self = match save {
                        Some(save) => Self::write(save, &path),
                        None => Self::import(vec![path]),
                    };
                }
                sides.1.then(Vec::new)
            }
            Self::Reading(job) => {
                ui.spinner();
                Some(job.poll()?.into_iter().map(|bytes| keep(&bytes?)).collect())
            }
            Self::Done(report) => Some(std::mem::take(report)),
        }
    }
}

fn keep(bytes: &[u8]) -> Result<String, String> {
    let summary =
        SaveFolder::of_user().and_then(|folder| folder.import(bytes)).map_err(|error| error.to_string())?;
    Ok(say!("transfer-imported", game = summary.title(), turn = summary.turn.to_string()))
}
