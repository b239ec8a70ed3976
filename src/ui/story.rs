//! The story of a game: its record is played again in the background, and its map is shown as it changes.

use egui::{Button, Rect, Slider, Ui, vec2};
use serde::{Deserialize, Serialize};

use super::file_dialog::FileDialog;
use super::filming::Filming;
use super::job::{Job, Task};
use super::map::{Camera, MapPainter, Moment};
use super::palette::{BAD, GOOD};
use super::widgets;
use crate::film::Film;
use crate::game::{Detail, Game, NationId, Tally, View};
use crate::game_match::{Match, Replay};
use crate::language::{phrase, say};
use crate::platform::{Tell, files};
use crate::text::{Noun, capitalised, count};
use crate::water::{Solver, SolverChoice};

/// The stills hold at most about this many tiles, counted once for each nation's memory of them.
const MOST_TILES: u32 = 500_000;
const SECONDS_A_STILL: f32 = 0.8;
/// The last still stays this many times as long, and then the story begins again.
const LAST_STILLS: f32 = 5.0;

#[derive(Serialize, Deserialize)]
struct Retelling {
    record: Match,
    viewer: NationId,
    solver: SolverChoice,
    turns_a_still: u32,
}

/// Without its fine water, which takes sixteen times the memory.
fn still(game: &Game, viewer: NationId) -> View {
    game.clone().at_detail(Detail::Coarse).open_view(viewer)
}

impl Task for Retelling {
    type News = View;
    type Output = Result<(), String>;

    fn run(self, tell: Tell<View>) -> Self::Output {
        let Self { record, viewer, solver, turns_a_still } = self;
        let mut replay = Replay::new(&record).map_err(|error| error.to_string())?;
        let mut solver = Solver::new(solver, record.game().is_large()).map_err(|error| error.to_string())?;
        while replay.play_turn(&mut solver).map_err(|error| error.to_string())? {
            let turn = replay.game().turn();
            let is_due =
                (turn.0 - record.start().turn().0) % turns_a_still == 0 && turn < record.game().turn();
            if is_due && !tell(still(replay.game(), viewer)) {
                break;
            }
        }
        Ok(())
    }
}

pub struct Story {
    stills: Vec<View>,
    /// The game as it was saved, until the others have come.
    last: Option<View>,
    /// How many there will be.
    expected: usize,
    job: Job<Retelling>,
    /// In stills.
    position: f32,
    is_playing: bool,
    painter: MapPainter,
    painted: usize,
    export: Option<FileDialog>,
    filming: Option<Filming>,
    /// What has come of an export, or why the story is not whole.
    remark: Option<Result<String, String>>,
}

impl Story {
    /// With a still every `turns_a_still` turns, or a multiple of that in a very long game.
    pub fn new(record: &Match, viewer: NationId, solver: SolverChoice, turns_a_still: u32) -> Self {
        let (start, end) = (record.start(), record.game());
        // A start that is damaged cannot be shown. The replay then says so.
        let first = still(if start.verify().is_ok() { start } else { end }, viewer);
        let turns = end.turn().0.saturating_sub(first.turn().0);
        let most = MOST_TILES / (end.size().width().pow(2) as u32 * end.nation_ids().count().max(4) as u32);
        let turns_a_still = turns_a_still * turns.div_ceil(turns_a_still * most).max(1);
        Self {
            painter: MapPainter::new(&first),
            stills: vec![first],
            last: Some(end.open_view(viewer)),
            expected: 1 + turns.div_ceil(turns_a_still).max(1) as usize,
            job: Job::start(Retelling { record: record.clone(), viewer, solver, turns_a_still }),
            position: 0.0,
            is_playing: true,
            painted: 0,
            export: None,
            filming: None,
            remark: None,
        }
    }

    /// The game as it is shown now.
    pub fn shown(&self) -> &View {
        &self.stills[self.painted]
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing || self.filming.is_some()
    }

    /// What has happened since the still before.
    pub fn happenings(&self) -> String {
        let (before, now) = (self.stills[self.painted.saturating_sub(1)].tally(), self.shown().tally());
        let more =
            |figure: fn(Tally) -> u32| Some(figure(now).saturating_sub(figure(before))).filter(|&it| it > 0);
        let lines = [
            more(|it| it.sea_floods.saturating_add(it.river_floods)).map(|floods| count(floods, Noun::Flood)),
            more(|it| it.breaches).map(|breaches| say!("story-breaches", count = breaches)),
            more(|it| it.wars).map(|wars| say!("story-wars", count = wars)),
            more(|it| it.battles).map(|battles| count(battles, Noun::Battle)),
        ];
        Vec::from_iter(lines.into_iter().flatten()).join(", ")
    }

    /// Moves on by a frame of the window, and paints the map.
    pub fn paint(&mut self, ui: &Ui, rect: Rect, still: bool) {
        if let Some(outcome) = self.job.listen(|view| self.stills.push(view)) {
            self.stills.extend(self.last.take());
            self.expected = self.stills.len();
            self.remark = outcome.err().map(|cause| Err(say!("story-broken", cause = cause)));
        }
        if self.film(ui, rect) {
            return;
        }
        let (known, is_whole) = (self.stills.len() as f32, self.last.is_none());
        if self.is_playing {
            self.position += ui.input(|input| input.unstable_dt).min(0.25) / SECONDS_A_STILL;
        }
        // With reduced motion it is told once.
        if still && is_whole && self.position >= known {
            (self.is_playing, self.position) = (false, known - 1.0);
        }
        self.position = match is_whole {
            true => self.position % (known - 1.0 + LAST_STILLS),
            false => self.position.min(known - 0.01),
        };
        self.paint_still(ui, (self.position as usize).min(self.stills.len() - 1), rect, still);
    }

    fn paint_still(&mut self, ui: &Ui, number: usize, rect: Rect, still: bool) {
        if std::mem::replace(&mut self.painted, number) != number {
            self.painter.show(&self.stills[number]);
        }
        let camera = Camera::whole(self.shown().size().width(), rect);
        self.painter.paint(ui.painter(), &camera, Moment { still, ..Moment::default() });
    }

    /// Paints and films the next still, if a film is being made. It waits for stills that have yet to come.
    fn film(&mut self, ui: &Ui, rect: Rect) -> bool {
        let spoilt = self.filming.take_if(|filming| !filming.fits(rect, ui.painter()));
        if let Some(path) =
            FileDialog::show(&mut self.export, ui.ctx()).or(spoilt.map(|filming| filming.path))
        {
            let film = Film::new((SECONDS_A_STILL * 100.0) as u16);
            self.filming = Some(Filming::new(path, film, rect, ui.painter()));
        }
        let Some(mut filming) = self.filming.take() else { return false };
        filming.develop();
        let next = filming.film.frames();
        if next == self.stills.len() && self.last.is_none() {
            self.save(filming);
            return false;
        }
        self.paint_still(ui, next.min(self.stills.len() - 1), filming.stage(ui.painter()), true);
        if next < self.stills.len() {
            filming.shoot(ui.painter(), capitalised(self.shown().turn()));
        }
        self.filming = Some(filming);
        ui.ctx().request_repaint();
        true
    }

    fn save(&mut self, Filming { path, film, .. }: Filming) {
        let written = film.gif().and_then(|gif| files::write(&path, |out| Ok(out.write_all(&gif)?)));
        let file = path.display().to_string();
        self.remark = Some(match written {
            Ok(()) => Ok(say!("story-saved", file = file)),
            Err(cause) => Err(say!("story-unsaved", file = file, cause = cause.to_string())),
        });
    }

    /// The buttons and the slider, in a row as wide as there is room.
    pub fn controls(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let name = if self.is_playing { say!("story-pause") } else { say!("story-play") };
            if ui.add(Button::new(name).min_size(vec2(78.0, 0.0))).clicked() {
                self.is_playing ^= true;
                self.position =
                    if self.is_playing && self.painted + 1 == self.expected { 0.0 } else { self.position };
            }
            ui.spacing_mut().slider_width = (ui.available_width() - 160.0).max(60.0);
            let mut number = self.painted;
            if ui.add(Slider::new(&mut number, 0..=self.expected - 1).show_value(false)).changed() {
                (self.position, self.is_playing) = (number as f32, false);
            }
            if ui.add_enabled(self.filming.is_none(), Button::new(say!("story-export"))).clicked() {
                let last = self.last.as_ref().unwrap_or(&self.stills[self.stills.len() - 1]);
                let title = format!("{} {}", last.nation_name(last.viewer()), last.turn().year());
                self.export =
                    Some(FileDialog::to_write(phrase!("story-export-title"), &["gif"], &title, None));
            }
        });
    }

    pub fn remark(&self, ui: &mut Ui) {
        match &self.remark {
            _ if self.filming.is_some() => {
                _ = ui.label(say!("story-filming", done = self.painted + 1, all = self.expected));
            }
            Some(Ok(done)) => _ = widgets::coloured(ui, GOOD, done),
            Some(Err(error)) => _ = widgets::coloured(ui, BAD, error),
            None => {}
        }
    }
}
