//! The dialog that lists the saved games, loads one, and imports, exports and deletes saves.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use egui::{
    Button, ColorImage, Context, Label, RichText, Sides, TextureHandle, TextureOptions, Ui, Vec2, vec2,
};

use super::Closed;
use super::transfer::{Report, Transfer};
use crate::game_match::{GameId, Match};
use crate::language::say;
use crate::platform;
use crate::save::{self, Entry, Listing, RECENT_GAMES, SaveFolder, SavedGame, Summary};
use crate::text::{Noun, capitalised, count};
use crate::ui::palette::{BAD, GOOD};
use crate::ui::{theme, widgets};

const PICTURE_SIDE: f32 = 112.0;

#[derive(Default)]
pub struct LoadDialog {
    listing: Listing,
    pictures: BTreeMap<GameId, Option<TextureHandle>>,
    /// What the player has been asked whether to delete.
    question: Option<Deletion>,
    transfer: Option<Transfer>,
    report: Report,
}

/// What the player wants of a save.
pub enum Wish {
    Play(Match),
    Watch(Match),
}

struct Deletion {
    question: String,
    /// A line for each game that loses saves.
    lines: Vec<String>,
    files: Vec<PathBuf>,
}

enum Choice {
    Load(PathBuf),
    Watch(PathBuf),
    Import,
    /// A save, and its title.
    Export(PathBuf, String),
    Ask(Deletion),
    Delete,
    Keep,
}

impl LoadDialog {
    pub fn new() -> Self {
        match SaveFolder::of_user() {
            Ok(folder) => Self { listing: folder.list(), ..Self::default() },
            Err(error) => Self { report: vec![Err(error.to_string())], ..Self::default() },
        }
    }

    /// The dialog that imports the files that were dropped or picked, if there are any.
    pub fn importing(files: &[PathBuf]) -> Option<Self> {
        (!files.is_empty())
            .then(|| Self { transfer: Some(Transfer::import(files.to_vec())), ..Self::default() })
    }

    pub fn show(&mut self, ctx: &Context) -> Option<Closed<Match>> {
        Some(match self.show_with(ctx, false)? {
            Closed::With(Wish::Play(game_match) | Wish::Watch(game_match)) => Closed::With(game_match),
            Closed::Cancelled => Closed::Cancelled,
        })
    }

    /// The same, with a button for each game's story if `offers_story`.
    pub fn show_with(&mut self, ctx: &Context, offers_story: bool) -> Option<Closed<Wish>> {
        let mut choice = None;
        let cancelled = widgets::dialog(ctx, &say!("load-title"), 900.0, |ui| {
            if let Some(transfer) = &mut self.transfer {
                let Some(report) = transfer.show(ui) else { return };
                *self = Self::new();
                return self.report.extend(report);
            }
            for line in &self.report {
                match line {
                    Ok(done) => widgets::coloured(ui, GOOD, done),
                    Err(error) => widgets::coloured(ui, BAD, capitalised(error)),
                };
            }
            match &self.question {
                Some(deletion) => deletion.ask(ui, &mut choice),
                None => self.list(ui, offers_story, &mut choice),
            }
        });
        match choice {
            Some(ref choice @ (Choice::Load(ref path) | Choice::Watch(ref path))) => {
                let wish = if matches!(choice, Choice::Watch(_)) { Wish::Watch } else { Wish::Play };
                match save::read_match(path) {
                    Ok(game_match) => return Some(Closed::With(wish(game_match))),
                    Err(error) => self.report = vec![Err(error.to_string())],
                }
            }
            Some(Choice::Import) => self.transfer = Transfer::ask_for_import(),
            Some(Choice::Export(save, title)) => self.transfer = Some(Transfer::export(save, &title)),
            Some(Choice::Ask(deletion)) => self.question = Some(deletion),
            Some(Choice::Keep) => self.question = None,
            Some(Choice::Delete) => {
                let deleted =
                    self.question.iter().flat_map(|it| &it.files).try_for_each(|file| save::remove(file));
                *self = Self::new();
                self.report.extend(deleted.err().map(|error| Err(error.to_string())));
            }
            None => {}
        }
        cancelled.then_some(Closed::Cancelled)
    }

    fn list(&mut self, ui: &mut Ui, offers_story: bool, choice: &mut Option<Choice>) {
        let Listing { games, unreadable } = &self.listing;
        if games.is_empty() && unreadable.is_empty() {
            ui.label(say!("load-none"));
        }
        let old = self.listing.old_games().count();
        ui.horizontal(|ui| {
            let hint = say!("load-import-hint");
            if ui.button(say!("load-import")).on_hover_text(hint).clicked() {
                *choice = Some(Choice::Import);
            }
            if old > 0 && ui.button(say!("load-clear-old", count = old)).clicked() {
                *choice = Some(Choice::Ask(Deletion::of_old_games(&self.listing)));
            }
        });
        if platform::IN_BROWSER {
            widgets::note(ui, say!("load-in-a-browser"));
        }
        for file in unreadable {
            let reason = |ui: &mut Ui| {
                ui.add(Label::new(RichText::new(capitalised(&file.contents)).color(BAD)).truncate())
            };
            if Sides::new()
                .shrink_left()
                .truncate()
                .show(ui, reason, |ui| ui.button(say!("load-delete")).clicked())
                .1
            {
                *choice = Some(Choice::Ask(Deletion::of_file(&file.path, capitalised(&file.contents))));
            }
        }
        for game in games {
            let summary = &game.latest().contents;
            let picture = self.pictures.entry(summary.id).or_insert_with(|| texture(ui.ctx(), summary));
            ui.horizontal_top(|ui| {
                match picture {
                    Some(texture) => drop(ui.image((texture.id(), Vec2::splat(PICTURE_SIDE)))),
                    None => ui.add_space(PICTURE_SIDE + ui.spacing().item_spacing.x),
                }
                ui.vertical(|ui| saves_of(ui, game, offers_story, choice));
            });
            ui.separator();
        }
    }
}

fn saves_of(ui: &mut Ui, game: &SavedGame, offers_story: bool, choice: &mut Option<Choice>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let summary = &game.latest().contents;
    let heading = |ui: &mut Ui| {
        widgets::title(ui, summary.title());
        let setting =
            if summary.scenario.is_some() { say!("load-scenario") } else { capitalised(summary.map_name()) };
        ui.weak(match summary.mods.is_empty() {
            true => setting,
            false => say!("load-with-mods", setting = setting, mods = summary.mods.join(", ")),
        });
    };
    let buttons = |ui: &mut Ui| {
        let deletes = ui.button(say!("load-delete-game")).clicked();
        if offers_story && ui.button(say!("load-watch")).on_hover_text(say!("load-watch-hint")).clicked() {
            *choice = Some(Choice::Watch(game.latest().path.clone()));
        }
        deletes
    };
    if Sides::new().shrink_left().truncate().show(ui, heading, buttons).1 {
        let files = Vec::from_iter(game.saves.iter().map(|save| save.path.clone()));
        let (question, lines) = (say!("load-ask-game"), vec![line(game, files.len())]);
        *choice = Some(Choice::Ask(Deletion { question, lines, files }));
    }
    for Entry { path, modified, contents: summary } in &game.saves {
        ui.horizontal(|ui| {
            if ui.button(say!("load-open")).clicked() {
                *choice = Some(Choice::Load(path.clone()));
            }
            let state = match summary {
                Summary { is_over: true, .. } => say!("load-finished"),
                Summary { is_overtaken: true, .. } => say!("load-stale"),
                _ => count(summary.population, Noun::Person),
            };
            cell(ui, 170.0, summary.slot.name().into());
            cell(ui, 110.0, summary.turn.to_string().into());
            cell(ui, 135.0, RichText::new(state).weak());
            cell(ui, 95.0, RichText::new(date(*modified)).weak());
            if ui.button(say!("load-export")).clicked() {
                *choice = Some(Choice::Export(path.clone(), summary.file_title()));
            }
            if ui.button(say!("load-delete")).clicked() {
                let line = say!(
                    "load-one-save",
                    name = summary.slot.name(),
                    game = summary.title(),
                    turn = summary.turn.to_string()
                );
                *choice = Some(Choice::Ask(Deletion::of_file(path, line)));
            }
        });
    }
}

fn cell(ui: &mut Ui, width: f32, text: RichText) {
    ui.allocate_ui(vec2(width, ui.available_height()), |ui| {
        ui.set_width(width);
        ui.add(Label::new(text).truncate());
    });
}

fn texture(ctx: &Context, summary: &Summary) -> Option<TextureHandle> {
    let image =
        summary.picture.rgb().map(|rgb| ColorImage::from_rgb([summary.picture.side.into(); 2], &rgb))?;
    Some(ctx.load_texture("saved-game", image, TextureOptions::LINEAR))
}

fn line(game: &SavedGame, saves: usize) -> String {
    let Entry { modified, contents: summary, .. } = game.latest();
    format!("{}, {} ({}): {}", summary.title(), summary.turn, date(*modified), count(saves, Noun::Save))
}

/// How long ago, or after two days the date in UTC.
fn date(modified: SystemTime) -> String {
    match platform::now().duration_since(modified).unwrap_or_default().as_secs() / 60 {
        0 => say!("load-just-now"),
        minutes @ 1..60 => say!("load-minutes-ago", count = minutes),
        minutes @ 60..2880 => say!("load-hours-ago", hours = count(minutes / 60, Noun::Hour)),
        _ => format!("{:.10}", humantime::format_rfc3339(modified.max(SystemTime::UNIX_EPOCH)).to_string()),
    }
}

impl Deletion {
    fn of_file(path: &Path, line: String) -> Self {
        Self { question: say!("load-ask-save"), lines: vec![line], files: vec![path.into()] }
    }

    fn of_old_games(listing: &Listing) -> Self {
        Self {
            question: say!("load-ask-old", recent = RECENT_GAMES),
            lines: listing.old_games().map(|game| line(game, game.unnamed().count())).collect(),
            files: listing.old_games().flat_map(SavedGame::unnamed).map(|save| save.path.clone()).collect(),
        }
    }

    fn ask(&self, ui: &mut Ui, choice: &mut Option<Choice>) {
        ui.label(&self.question);
        self.lines.iter().for_each(|line| drop(ui.weak(line)));
        ui.horizontal(|ui| {
            if ui.add(theme::primary_button(say!("load-keep"))).clicked() {
                *choice = Some(Choice::Keep);
            }
            let delete =
                RichText::new(say!("load-delete-saves", saves = count(self.files.len(), Noun::Save)))
                    .color(BAD);
            if ui.add(Button::new(delete)).clicked() {
                *choice = Some(Choice::Delete);
            }
        });
    }
}
