//! Films a square of the window, a picture for each frame that is drawn.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use egui::{Align2, Painter, Rect, Vec2, vec2};

use super::palette::{CREAM, INK};
use super::shell::{Custom, gl};
use super::theme;
use crate::film::{Film, Palette};

/// In pixels.
const LARGEST_SIDE: f32 = 1000.0;

pub struct Filming {
    pub path: PathBuf,
    pub film: Film,
    /// The room that the square lies in, in pixels.
    room: Rect,
    photo: Arc<OnceLock<Vec<u8>>>,
}

impl Filming {
    pub fn new(path: PathBuf, film: Film, room: Rect, painter: &Painter) -> Self {
        Self { path, film, room: room * painter.pixels_per_point(), photo: Arc::default() }
    }

    /// Whether the window is still of the size that the film was begun in.
    pub fn fits(&self, room: Rect, painter: &Painter) -> bool {
        self.room == room * painter.pixels_per_point()
    }

    /// In pixels.
    fn square(&self) -> Rect {
        let side = self.room.size().min_elem().floor().clamp(1.0, LARGEST_SIDE);
        Rect::from_min_size((self.room.center() - Vec2::splat(side / 2.0)).round(), Vec2::splat(side))
    }

    /// Where to paint what is filmed.
    pub fn stage(&self, painter: &Painter) -> Rect {
        self.square() / painter.pixels_per_point()
    }

    /// Adds the picture that the last frame took.
    pub fn develop(&mut self) {
        if let Some(photo) = std::mem::take(&mut self.photo).get() {
            self.film.add_photo([self.square().width() as u16; 2], photo, &Palette::of(photo, 20));
        }
    }

    /// Writes a caption on the stage, and takes the picture once that has been drawn.
    pub fn shoot(&self, painter: &Painter, caption: String) {
        let (stage, square, photo) = (self.stage(painter), self.square(), self.photo.clone());
        let words = painter.layout_no_wrap(caption, theme::heading_font(20.0), INK);
        let plaque = Align2::LEFT_TOP.align_size_within_rect(words.size() + vec2(16.0, 4.0), stage);
        painter.rect(plaque, 4.0, CREAM, (1.0, INK), egui::StrokeKind::Inside);
        painter.galley(plaque.min + vec2(8.0, 2.0), words, INK);
        painter.add(Custom::shape(stage, move || {
            photo.get_or_init(|| {
                gl::read_square([square.min.x as i32, square.min.y as i32], square.width() as u16)
            });
        }));
    }
}
