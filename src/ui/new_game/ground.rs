//! Real ground: reading an elevation file, framing a square of it, and setting the sea's level.

use std::path::PathBuf;

use egui::{
    Color32, ColorImage, Context, DragValue, Rect, Sense, Slider, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, pos2, vec2,
};
use serde::{Deserialize, Serialize};

use crate::game::Surveyed;
use crate::grid::Pos;
use crate::lab::raster::Hints;
use crate::lab::{Problem, read_elevation};
use crate::language::{decimal, phrase, say, typed_number};
use crate::mapgen::real::{Elevation, Framing, RealGround};
use crate::platform::Tell;
use crate::text::capitalised;
use crate::ui::file_dialog::{FileDialog, main_file};
use crate::ui::job::{Job, Task};
use crate::ui::palette::{BAD, BRICK, CREAM, hex};
use crate::ui::{theme, widgets};

/// Of the strip above the map.
pub const HEIGHT: f32 = 262.0;
const PICTURE: Vec2 = vec2(250.0, 212.0);
const EXTENSIONS: &[&str] = &["tif", "tiff", "asc", "txt", "grd", "dem", "xyz", "hgt", "png", "gz", "zst"];

#[derive(Clone, Serialize, Deserialize)]
struct Reading {
    path: PathBuf,
    hints: Hints,
}

impl Task for Reading {
    type News = ();
    type Output = Result<(Elevation, Vec<String>), Problem>;

    fn run(self, _: Tell<()>) -> Self::Output {
        let mut notices = Vec::new();
        read_elevation(&self.path, self.hints, &mut notices).map(|elevation| (elevation, notices))
    }
}

#[derive(Default)]
pub struct GroundPanel {
    dialog: Option<FileDialog>,
    /// The file that is being read, or that could not be.
    tried: Option<Reading>,
    job: Option<Job<Reading>>,
    problem: Option<Problem>,
    notices: Vec<String>,
    /// The file's picture, and the level of the sea in it.
    picture: Option<(i32, TextureHandle)>,
    /// Until then the sea follows the frame.
    has_set_sea: bool,
}

impl GroundPanel {
    pub fn ask_for_file(&mut self) {
        self.dialog = FileDialog::to_read(phrase!("ground-choose"), EXTENSIONS);
    }

    /// Shows its dialogs, and puts a file that has been chosen or dropped into `real` once it is read.
    pub fn attend(&mut self, ctx: &Context, dropped: &[PathBuf], real: &mut Option<RealGround>) {
        if let Some(path) = FileDialog::show(&mut self.dialog, ctx).or(main_file(dropped).cloned()) {
            self.read(Reading { path, hints: Hints::default() });
        }
        match self.job.as_mut().map(Job::poll) {
            Some(Some(Ok((elevation, notices)))) => {
                *self = Self { notices, ..Self::default() };
                *real = Some(RealGround::suggested(elevation.into()));
            }
            Some(Some(Err(problem))) => (self.job, self.problem) = (None, Some(problem)),
            Some(None) => {
                if widgets::dialog(ctx, &say!("ground-reading"), 300.0, |ui| _ = ui.spinner()) {
                    self.job = None;
                }
            }
            None => self.explain(ctx),
        }
    }

    fn read(&mut self, reading: Reading) {
        (self.dialog, self.problem) = (None, None);
        (self.job, self.tried) = (Some(Job::start(reading.clone())), Some(reading));
    }

    /// Says why the file could not be read, and asks for what it may have left unsaid.
    fn explain(&mut self, ctx: &Context) {
        let Some((problem, tried)) = self.problem.as_ref().zip(self.tried.as_mut()) else { return };
        let mut tries_again = false;
        let is_closed = widgets::dialog(ctx, &say!("ground-unread"), 560.0, |ui| {
            widgets::coloured(ui, BAD, format!("{problem}."));
            let Hints { z_scale, cell_m, .. } = &mut tried.hints;
            for (hint, name, usual) in
                [(z_scale, say!("ground-z-scale"), 0.01), (cell_m, say!("ground-cell-size"), 5.0)]
            {
                ui.horizontal(|ui| {
                    let mut is_given = hint.is_some();
                    ui.checkbox(&mut is_given, name);
                    *hint = is_given.then(|| hint.unwrap_or(usual));
                    if let Some(value) = hint {
                        ui.add(
                            DragValue::new(value)
                                .speed(usual / 10.0)
                                .max_decimals(5)
                                .custom_parser(typed_number),
                        );
                    }
                });
            }
            tries_again = ui.add(theme::primary_button(say!("ground-retry"))).clicked();
        });
        match self.tried.clone().filter(|_| tries_again) {
            Some(reading) => self.read(reading),
            None => _ = self.problem.take_if(|_| is_closed),
        }
    }

    /// The file with its frame, and the sliders. `surveyed` is what the last map made of them.
    pub fn show(&mut self, ui: &mut Ui, real: &mut RealGround, surveyed: Option<&Surveyed>) {
        let before = real.framing;
        theme::panel(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                self.file(ui, real);
                ui.vertical(|ui| self.sliders(ui, real, surveyed));
            });
        });
        real.framing = real.elevation.fitted(real.framing);
        self.has_set_sea |= real.framing.sea_cm != before.sea_cm;
        if real.framing != before && !self.has_set_sea {
            real.framing.sea_cm = real.elevation.suggested_sea_cm(real.framing);
        }
    }

    fn file(&mut self, ui: &mut Ui, RealGround { elevation, framing }: &mut RealGround) {
        let (room, response) = ui.allocate_exact_size(PICTURE, Sense::DRAG);
        let cells = vec2(elevation.size().0 as f32, elevation.size().1 as f32);
        let points_a_cell = (PICTURE / cells).min_elem();
        let rect = Rect::from_center_size(room.center(), cells * points_a_cell);
        if let Some(pointer) = response.interact_pointer_pos() {
            let corner = (pointer - rect.min) / points_a_cell - Vec2::splat(framing.side as f32 / 2.0);
            *framing =
                elevation.fitted(Framing { corner: Pos::new(corner.x as i32, corner.y as i32), ..*framing });
        }
        if self.picture.as_ref().is_none_or(|(sea_cm, _)| *sea_cm != framing.sea_cm) {
            let image = picture(elevation, *framing, rect.size() * 1.5);
            self.picture =
                Some((framing.sea_cm, ui.ctx().load_texture("elevation", image, TextureOptions::LINEAR)));
        }
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        self.picture.iter().for_each(|(_, it)| _ = ui.painter().image(it.id(), rect, whole, Color32::WHITE));
        let corner = rect.min + vec2(framing.corner.x as f32, framing.corner.y as f32) * points_a_cell;
        let frame = Rect::from_min_size(corner, Vec2::splat(framing.side as f32 * points_a_cell));
        for stroke in [Stroke::new(4.5, CREAM), Stroke::new(2.5, BRICK)] {
            ui.painter().rect_stroke(frame, 0, stroke, StrokeKind::Middle);
        }
        response.on_hover_cursor(egui::CursorIcon::Move);
    }

    fn sliders(
        &self,
        ui: &mut Ui,
        RealGround { elevation, framing }: &mut RealGround,
        surveyed: Option<&Surveyed>,
    ) {
        ui.spacing_mut().slider_width = ui.available_width() - 110.0;
        ui.spacing_mut().item_spacing.y = 3.0;
        ui.label(say!("ground-square"));
        let (cell_km, mut side) = (elevation.cell_mm as f64 / 1e6, framing.side);
        let square = Slider::new(&mut side, elevation.widest().min(16)..=elevation.widest())
            .custom_formatter(|cells, _| say!("ground-km", km = decimal(format!("{:.2}", cells * cell_km))))
            .custom_parser(|text| Some(typed_number(text.trim().trim_end_matches("km"))? / cell_km));
        ui.add(square);
        let grown = (side - framing.side) / 2;
        (framing.corner, framing.side) = (Pos::new(framing.corner.x - grown, framing.corner.y - grown), side);

        ui.label(say!("ground-sea"));
        let heights = elevation.probe(*framing);
        let height = |percent: usize| heights.get(heights.len() * percent / 100).copied().unwrap_or(0);
        let sea = Slider::new(&mut framing.sea_cm, height(1) - 10..=height(90) + 1)
            .clamping(egui::SliderClamping::Never)
            .smart_aim(false)
            .custom_formatter(|cm, _| crate::text::metres(cm.clamp(-1e6, 1e6) as i32))
            .custom_parser(|text| {
                Some(typed_number(text.trim().trim_end_matches('m'))?.clamp(-1e4, 1e4) * 100.0)
            });
        ui.add(sea);
        let scale =
            surveyed.map(|&Surveyed { tile_m: metres, stretch_percent: percent, .. }| match percent {
                100 => say!("ground-true", metres = metres),
                101.. => say!(
                    "ground-stretched",
                    metres = metres,
                    times = decimal(format!("{:.1}", percent as f32 / 100.0))
                ),
                _ => say!("ground-flattened", metres = metres, percent = percent),
            });
        let notices = self.notices.iter().map(|notice| capitalised(notice) + ".");
        let lines = Vec::from_iter([say!("ground-help")].into_iter().chain(scale).chain(notices));
        egui::ScrollArea::vertical().max_height(88.0).show(ui, |ui| widgets::note(ui, lines.join(" ")));
    }
}

/// The whole file in colours that suit the frame's heights.
fn picture(elevation: &Elevation, framing: Framing, pixels: Vec2) -> ColorImage {
    let (size, (width, height)) = ([pixels.x, pixels.y].map(|side| (side as usize).max(1)), elevation.size());
    let heights = elevation.probe(framing);
    let range_cm = heights.get(heights.len() * 19 / 20).map_or(1, |high| high - framing.sea_cm).max(1) as f32;
    let colour = |at: usize| {
        let cell = Pos::new(
            (at % size[0] * width as usize / size[0]) as i32,
            (at / size[0] * height as usize / size[1]) as i32,
        );
        match elevation.height_cm(cell).map(|cm| (cm - framing.sea_cm) as f32 / range_cm) {
            None => hex(0xb9cbd6),
            Some(rise @ ..=0.0) => hex(0x62a0c4).lerp_to_gamma(hex(0x27477a), (-rise).min(1.0)),
            Some(rise @ ..0.6) => hex(0x6fa35e).lerp_to_gamma(hex(0xe6dc8e), rise / 0.6),
            Some(rise) => hex(0xe6dc8e).lerp_to_gamma(hex(0x9c5a3c), ((rise - 0.6) / 0.9).min(1.0)),
        }
    };
    ColorImage::new(size, (0..size[0] * size[1]).map(colour).collect())
}
