//! One of the scenario's floods, run over its map as it stands at the start, with no one lifting a spade.

use egui::{Button, Slider, Ui, vec2};
use serde::{Deserialize, Serialize};

use crate::ai::Policy;
use crate::game::{Detail, Difficulty, Flood, Game, NationId, WaterFrame};
use crate::game_match::{Autopilot, Match};
use crate::language::say;
use crate::platform::Tell;
use crate::text::capitalised;
use crate::ui::art::Art;
use crate::ui::job::{Job, Task};
use crate::ui::map::{MapPainter, Mark, Spot, Water};
use crate::ui::palette::BAD;
use crate::ui::{briefing, theme, widgets};
use crate::water::{Solver, SolverChoice, SolverError};

const FRAMES_A_SECOND: f32 = 7.0;

#[derive(Serialize, Deserialize)]
struct Storm(Game);

impl Task for Storm {
    type News = WaterFrame;
    type Output = Result<Game, SolverError>;

    fn run(self, tell: Tell<WaterFrame>) -> Self::Output {
        let idle = Autopilot { policy: Policy::Idle, skill: Difficulty::Normal, watch_policy: Policy::Idle };
        let (mut game_match, mut solver) = (Match::new(self.0), Solver::new(SolverChoice::Cpu, false)?);
        game_match.autoplay_turn_before(Some(&mut |frame| _ = tell(frame)), idle, &mut solver)?;
        Ok(game_match.game().clone())
    }
}

pub struct Rehearsal {
    pub flood: Flood,
    job: Job<Storm>,
    frames: Vec<Water>,
    after: Option<Result<Game, SolverError>>,
    /// In frames.
    position: f32,
    is_playing: bool,
}

impl Rehearsal {
    /// None if the game has no flood of that number.
    pub fn start(game: &Game, number: usize) -> Option<Self> {
        let flood = game.scenario()?.floods.get(number)?.1;
        let job = Job::start(Storm(game.clone().rehearsing(number)));
        Some(Self { flood, job, frames: Vec::new(), after: None, position: 0.0, is_playing: true })
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    /// Moves on by a frame of the window, gives the painter its water, and returns the marks on the breaches.
    pub fn advance(&mut self, seconds: f32, painter: &mut MapPainter) -> Vec<Mark> {
        let frames = &mut self.frames;
        let after = self.job.listen(|it| frames.push(Water::new(Detail::Coarse, it.cells, it.breaches)));
        self.after = self.after.take().or(after);
        let Some(last) = self.frames.len().checked_sub(1) else { return Vec::new() };
        self.position =
            (self.position + f32::from(self.is_playing) * seconds * FRAMES_A_SECOND).min(last as f32);
        self.is_playing &= self.after.is_none() || self.position < last as f32;
        let [from, to] = [self.position.floor(), self.position.ceil()].map(|at| &self.frames[at as usize]);
        painter.show_flood(from, to, self.position.fract());
        let first = to.breaches.first().map(|&edge| Mark::Pin(Spot::Edge(edge), Art::Cut));
        to.breaches.iter().map(|&edge| Mark::Gap(edge)).chain(first).collect()
    }

    /// The controls and the toll. Returns whether it was closed.
    pub fn show(&mut self, ui: &mut Ui) -> bool {
        theme::heading(ui, capitalised(self.flood));
        widgets::note(ui, say!("editor-storm-help"));
        let last = self.frames.len().saturating_sub(1) as f32;
        ui.horizontal(|ui| {
            let name = if self.is_playing { say!("story-pause") } else { say!("story-play") };
            if ui.add(Button::new(name).min_size(vec2(78.0, 0.0))).clicked() {
                self.is_playing ^= true;
                self.position = if self.position < last { self.position } else { 0.0 };
            }
            ui.spacing_mut().slider_width = ui.available_width() - 24.0;
            self.is_playing &=
                !ui.add(Slider::new(&mut self.position, 0.0..=last).show_value(false)).changed();
        });
        match &self.after {
            None => _ = ui.spinner(),
            Some(Err(error)) => _ = widgets::coloured(ui, BAD, capitalised(error)),
            Some(Ok(game)) => {
                let breaches = say!("story-breaches", count = game.tally().breaches);
                ui.label(say!(
                    "editor-storm-toll",
                    breaches = breaches,
                    drowned = game.nation(NationId::FIRST).drowned
                ));
                game.standings().iter().for_each(|it| briefing::goal_in_two_lines(ui, it));
            }
        }
        ui.add(theme::primary_button(say!("editor-storm-close"))).clicked() || widgets::is_escaped(ui.ctx())
    }
}
