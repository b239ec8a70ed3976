//! A turn's water played out on the map: once as it happens, and again at the player's own pace.

use egui::{Align2, Button, Context, ProgressBar, Slider, vec2};

use super::report;
use crate::game::{Flood, FloodKind, NationId, View, WaterFrame};
use crate::grid::Edge;
use crate::text;
use crate::text::metres;
use crate::ui::map::MapPainter;
use crate::ui::palette::DELFT_PALE;
use crate::ui::play::session::Recording;
use crate::ui::{theme, widgets};

const FRAMES_A_SECOND: f32 = 7.0;
/// A calm turn is shown only when water rises this much somewhere in sight, as after a cut.
const WORTH_SHOWING_CM: u16 = 45;

pub struct Playback {
    view: View,
    flood: Option<Flood>,
    frames: Vec<WaterFrame>,
    /// In frames from the first.
    position: f32,
    is_playing: bool,
    /// A replay can be scrubbed, and stays until it is closed.
    is_replay: bool,
    ends_at_watch: bool,
}

impl Playback {
    /// Starts at the frame `from`.
    pub fn new(recording: &Recording, viewer: NationId, from: usize, is_replay: bool) -> Self {
        let view = recording.before.view(viewer);
        let frames = recording.frames.iter().map(|frame| view.censor(frame)).collect();
        let (flood, ends_at_watch) = (recording.flood, recording.goes_on);
        Self { view, flood, frames, position: from as f32, is_playing: true, is_replay, ends_at_watch }
    }

    pub fn is_eventful(&self) -> bool {
        let [first, .., last] = &self.frames[..] else { return false };
        let mut cells = first.cells.values().iter().zip(last.cells.values());
        let risen = cells
            .by_ref()
            .filter(|(from, to)| to.depth_cm > from.depth_cm.saturating_add(WORTH_SHOWING_CM))
            .count();
        self.flood.is_some() || !last.breaches.is_empty() || risen > 18
    }

    /// The game as it stood when the water came.
    pub fn view(&self) -> &View {
        &self.view
    }

    fn last(&self) -> f32 {
        (self.frames.len() - 1) as f32
    }

    fn frame(&self) -> &WaterFrame {
        &self.frames[self.position.ceil() as usize]
    }

    /// The dikes that have given way so far.
    pub fn breaches(&self) -> &[Edge] {
        &self.frame().breaches
    }

    /// How dark the sky is, from 0 to 1.
    pub fn storm(&self) -> f32 {
        let fade = if self.ends_at_watch { 1.0 } else { ((self.last() - self.position) / 8.0).min(1.0) };
        self.flood.map_or(0.0, |flood| fade * if flood.is_great() { 1.0 } else { 0.6 })
    }

    /// Moves on by a frame of the window, and shows the water and the controls. Returns whether it is over.
    pub fn show(&mut self, ctx: &Context, painter: &mut MapPainter) -> bool {
        if self.is_playing {
            let haste = if self.is_replay || self.flood.is_some_and(Flood::is_great) { 1.0 } else { 1.7 };
            self.position = (self.position
                + ctx.input(|input| input.unstable_dt).min(0.2) * FRAMES_A_SECOND * haste)
                .min(self.last());
            self.is_playing = self.position < self.last();
        }
        let closed = widgets::anchored(ctx, "playback", Align2::CENTER_BOTTOM, vec2(0.0, -14.0), |ui| {
            theme::panel(ui, |ui| ui.horizontal(|ui| self.controls(ui)).inner).inner
        });
        painter.show_flood(&self.frames[self.position as usize], self.frame(), self.position.fract());
        closed || !self.is_playing && !self.is_replay
    }

    fn controls(&mut self, ui: &mut egui::Ui) -> bool {
        let last = self.last();
        ui.set_min_height(34.0);
        if let Some(flood) = self.flood {
            ui.add(report::icon(flood.kind).image(32.0));
        }
        theme::heading(ui, self.flood.map_or("The water comes in".into(), text::capitalised));
        if self.is_replay {
            if ui
                .add(Button::new(if self.is_playing { "Pause" } else { "Play" }).min_size(vec2(64.0, 0.0)))
                .clicked()
            {
                self.is_playing = !self.is_playing;
                self.position = if self.position < last { self.position } else { 0.0 };
            }
            ui.spacing_mut().slider_width = 300.0;
            if ui.add(Slider::new(&mut self.position, 0.0..=last).show_value(false)).changed() {
                self.is_playing = false;
            }
        } else {
            ui.add(
                ProgressBar::new(self.position / last)
                    .fill(DELFT_PALE)
                    .desired_width(240.0)
                    .desired_height(10.0),
            );
        }
        if self.flood.is_none_or(|flood| flood.kind == FloodKind::Sea) {
            ui.add_sized(
                [104.0, 24.0],
                egui::Label::new(format!("Sea {}", metres(self.frame().gauge_cm / 10 * 10))),
            );
        }
        ui.button(if self.is_replay { "Close" } else { "Skip" }).clicked()
    }
}
