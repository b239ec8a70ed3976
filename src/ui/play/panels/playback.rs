//! A turn's water played out on the map: once as it happens, and again at the player's own pace.

use egui::{Align2, Button, Context, Pos2, ProgressBar, Slider, vec2};

use super::report;
use crate::game::{Flood, FloodKind, Game, NationId, Sight, View, WaterFrame};
use crate::grid::{Edge, Grid};
use crate::language::say;
use crate::text;
use crate::text::metres;
use crate::ui::art::Art;
use crate::ui::map::{MapPainter, Mark, Spot, Water};
use crate::ui::palette::DELFT_PALE;
use crate::ui::{theme, widgets};
use crate::water::Pixel;

const FRAMES_A_SECOND: f32 = 7.0;
const RINGED_BREACHES: usize = 3;
/// While the solver is at work, the picture slows down rather than come closer to it than this.
const LEAD_S: f32 = 0.4;
/// A calm turn is shown only when water rises this much on half a tile in sight, as after a cut.
const WORTH_SHOWING_CM: u16 = 45;

/// The water of one turn, as far as it is known, with the game that it moves over.
pub struct Recording {
    pub before: Box<Game>,
    /// One for each phase from some first one on.
    pub frames: Vec<WaterFrame>,
    pub end: End,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    BeingSolved,
    AtWatch,
    Over,
}

impl Recording {
    pub fn flood(&self) -> Option<Flood> {
        self.frames[0].flood
    }

    fn last(&self) -> f32 {
        (self.frames.len() - 1) as f32
    }

    pub fn is_eventful(&self, viewer: &View) -> bool {
        let [first, .., last] = &self.frames[..] else { return self.flood().is_some() };
        let detail = viewer.detail();
        let seen = viewer.land().plots.positions().filter(|&tile| viewer.sight(tile) == Sight::Seen);
        let has_risen = |&cell: &_| {
            last.cells[cell].depth_cm > first.cells[cell].depth_cm.saturating_add(WORTH_SHOWING_CM)
        };
        self.flood().is_some()
            || last
                .breaches
                .iter()
                .flat_map(|edge| edge.sides())
                .any(|tile| viewer.sight(tile) == Sight::Seen)
            || seen.flat_map(|tile| detail.cells_of(tile)).filter(has_risen).count() > detail.cell_count() / 2
    }
}

pub struct Playback {
    view: View,
    /// What the view has where it does not see.
    still: Grid<Pixel>,
    /// The frames on either side of the position, by their numbers, as the viewer sees them.
    shown: Vec<(usize, Water)>,
    /// In frames from the first.
    position: f32,
    is_playing: bool,
    /// A replay can be scrubbed, and stays until it is closed.
    is_replay: bool,
    /// A replay in slow motion.
    is_slow: bool,
    storm: f32,
    /// How many breaches there were at the start. None once the view has gone to a new one, and in a replay.
    known_breaches: Option<usize>,
}

impl Playback {
    /// Starts at the frame `from`.
    pub fn new(recording: &Recording, viewer: NationId, from: usize, is_replay: bool) -> Self {
        let view = recording.before.view(viewer);
        let (still, position) = (view.land().pixels(), from as f32);
        let mut playback = Self {
            view,
            still,
            shown: Vec::new(),
            position,
            is_playing: true,
            is_replay,
            is_slow: false,
            storm: 0.0,
            known_breaches: None,
        };
        playback.follow(recording);
        playback.known_breaches = (!is_replay).then_some(playback.breaches().len());
        playback
    }

    /// The game as it stood when the water came.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The dikes that have given way so far.
    pub fn breaches(&self) -> &[Edge] {
        self.shown.last().map_or(&[], |(_, water)| &water.breaches)
    }

    fn is_own(&self, edge: &Edge) -> bool {
        edge.sides().iter().any(|&tile| self.view.plot(tile).owner() == Some(self.view.viewer()))
    }

    /// Where the viewer's first dike has just broken. It answers once, so that the view is not thrown about.
    pub fn lead_the_eye(&mut self) -> Option<Pos2> {
        let edge = *self.breaches().iter().skip(self.known_breaches?).find(|edge| self.is_own(edge))?;
        self.known_breaches = None;
        Some(Spot::Edge(edge).middle())
    }

    /// Rings round the viewer's first few breaches, and a pin on the first of all.
    pub fn marks(&self) -> Vec<Mark> {
        let own = self.breaches().iter().filter(|edge| self.is_own(edge));
        let pin =
            own.clone().next().or(self.breaches().first()).map(|&edge| Mark::Pin(Spot::Edge(edge), Art::Cut));
        own.take(RINGED_BREACHES).map(|&edge| Mark::Alarm(edge)).chain(pin).collect()
    }

    /// How dark the sky is, from 0 to 1.
    pub fn storm(&self) -> f32 {
        self.storm
    }

    /// Brings what is shown into line with the position.
    fn follow(&mut self, recording: &Recording) {
        let wanted = [self.position.floor(), self.position.ceil()].map(|number| number as usize);
        self.shown.retain(|(number, _)| wanted.contains(number));
        for number in wanted {
            if self.shown.iter().all(|shown| shown.0 != number) {
                let WaterFrame { cells, breaches, .. } =
                    self.view.censor(&recording.frames[number], &self.still);
                self.shown.push((number, Water::new(self.view.detail(), cells, breaches)));
            }
        }
        self.shown.sort_by_key(|shown| shown.0);
        let fade = ((WaterFrame::LAST_OF_A_FLOOD as f32 - self.phase(recording)) / 8.0).min(1.0);
        self.storm = recording.flood().map_or(0.0, |flood| fade * if flood.is_great() { 1.0 } else { 0.6 });
    }

    fn phase(&self, recording: &Recording) -> f32 {
        recording.frames[0].phase as f32 + self.position
    }

    /// Moves on by a frame of the window, and shows the water and the controls. Returns whether it is over.
    pub fn show(&mut self, ctx: &Context, recording: &Recording, painter: &mut MapPainter) -> bool {
        if self.is_playing {
            let is_brisk = !self.is_replay && !recording.flood().is_some_and(Flood::is_great);
            let haste = if self.is_slow {
                0.25
            } else if is_brisk {
                1.7
            } else {
                1.0
            };
            let (is_solving, ahead) = (recording.end == End::BeingSolved, recording.last() - self.position);
            let pace = (FRAMES_A_SECOND * haste).min(if is_solving { ahead / LEAD_S } else { f32::INFINITY });
            self.position =
                recording.last().min(self.position + ctx.input(|input| input.unstable_dt).min(0.2) * pace);
            self.is_playing = is_solving || self.position < recording.last();
        }
        let closed = widgets::anchored(ctx, "playback", Align2::CENTER_BOTTOM, vec2(0.0, -14.0), |ui| {
            theme::panel(ui, |ui| ui.horizontal(|ui| self.controls(ui, recording)).inner).inner
        });
        self.follow(recording);
        if let Some(((_, from), (_, to))) = self.shown.first().zip(self.shown.last()) {
            painter.show_flood(from, to, self.position.fract());
        }
        closed || !self.is_playing && !self.is_replay
    }

    fn controls(&mut self, ui: &mut egui::Ui, recording: &Recording) -> bool {
        let (last, flood) = (recording.last(), recording.flood());
        ui.set_min_height(34.0);
        if let Some(flood) = flood {
            ui.add(report::icon(flood.kind).image(32.0));
        }
        theme::heading(ui, flood.map_or(say!("flood-playback-water"), text::capitalised));
        if self.is_replay {
            if ui
                .add(
                    Button::new(if self.is_playing {
                        say!("flood-playback-pause")
                    } else {
                        say!("flood-playback-play")
                    })
                    .min_size(vec2(64.0, 0.0)),
                )
                .clicked()
            {
                self.is_playing = !self.is_playing;
                self.position = if self.position < last { self.position } else { 0.0 };
            }
            ui.checkbox(&mut self.is_slow, say!("flood-playback-slow"));
            ui.spacing_mut().slider_width = 300.0;
            if ui.add(Slider::new(&mut self.position, 0.0..=last).show_value(false)).changed() {
                self.is_playing = false;
            }
        } else {
            let phases = if flood.is_some() { WaterFrame::LAST_OF_A_FLOOD as f32 } else { last };
            ui.add(
                ProgressBar::new(self.phase(recording) / phases)
                    .fill(DELFT_PALE)
                    .desired_width(240.0)
                    .desired_height(10.0),
            );
        }
        if flood.is_none_or(|flood| flood.kind == FloodKind::Sea) {
            ui.add_sized(
                [104.0, 24.0],
                egui::Label::new(say!(
                    "flood-playback-sea",
                    level = metres(recording.frames[self.position.ceil() as usize].gauge_cm / 10 * 10)
                )),
            );
        }
        let is_held = recording.end == End::BeingSolved && last - self.position < 0.2;
        ui.add_visible(is_held, egui::Spinner::new()).on_hover_text(say!("flood-playback-solving"));
        ui.button(if self.is_replay { say!("flood-playback-close") } else { say!("flood-playback-skip") })
            .clicked()
    }
}
