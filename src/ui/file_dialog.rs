//! Asks for one file: with the chooser on a desktop, and with the browser's own picker or a download in a page.

use std::path::PathBuf;

use egui::Context;

use super::chooser::{Chooser, FileKind};
use super::job::Task;
use super::widgets;
use crate::language::Phrase;
use crate::platform::{IN_BROWSER, Tell, files};
use crate::save::scenario_file;

pub struct FileDialog {
    heading: Phrase,
    chooser: Chooser,
    /// A download needs no choosing.
    download: Option<PathBuf>,
}

impl FileDialog {
    /// None in a browser, where the file that is picked arrives as a dropped one does.
    pub fn to_read(heading: Phrase, extensions: &'static [&'static str]) -> Option<Self> {
        let chooser = || Chooser::new(FileKind { extensions, is_read: true }, folder(), String::new());
        (!files::pick()).then(|| Self { heading, chooser: chooser(), download: None })
    }

    /// It suggests the file that was used before, or else a name made from a title.
    pub fn to_write(
        heading: Phrase,
        extensions: &'static [&'static str],
        title: &str,
        before: Option<&PathBuf>,
    ) -> Self {
        let kind = FileKind { extensions, is_read: false };
        let before = before.and_then(|path| std::path::absolute(path).ok());
        let known = before
            .as_ref()
            .and_then(|path| Some((path.parent()?.into(), path.file_name()?.to_str()?.into())));
        let (folder, name): (PathBuf, String) = known.unwrap_or_else(|| (folder(), kind.file_name(title)));
        Self {
            heading,
            download: IN_BROWSER.then(|| name.clone().into()),
            chooser: Chooser::new(kind, folder, name),
        }
    }

    /// Shows the dialog that is open, if any, and closes it when it is done. Returns the path once that is chosen.
    pub fn show(open: &mut Option<Self>, ctx: &Context) -> Option<PathBuf> {
        let dialog = open.as_mut()?;
        let mut chosen = dialog.download.take();
        let is_closed = chosen.is_none()
            && widgets::dialog(ctx, dialog.heading.words(), 560.0, |ui| chosen = dialog.chooser.show(ui));
        open.take_if(|_| is_closed || chosen.is_some());
        chosen
    }
}

fn folder() -> PathBuf {
    std::env::current_dir().unwrap_or_default()
}

/// The file to open of several: a scene before its elevation files, and those before their sidecars.
pub fn main_file(files: &[PathBuf]) -> Option<&PathBuf> {
    files.iter().min_by_key(|file| match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("toml") => 0,
        Some(
            "prj" | "tfw" | "tifw" | "pgw" | "pngw" | "wld" | "xml" | "msk" | "csv" | "json" | "geojson",
        ) => 2,
        _ => 1,
    })
}

/// Reads a scenario file's text, which in a browser only a worker can.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct ScenarioReading(pub PathBuf);

impl ScenarioReading {
    pub const EXTENSIONS: &[&str] = &["ron"];
}

impl Task for ScenarioReading {
    type News = ();
    type Output = Result<(PathBuf, String), String>;

    fn run(self, _: Tell<()>) -> Self::Output {
        let text = scenario_file::read(&self.0).map_err(|error| error.to_string())?;
        Ok((self.0, text))
    }
}
