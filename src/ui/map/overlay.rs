//! Overlays: the map coloured by one quantity, each with its legend.

use std::collections::BTreeSet;

use egui::{Align2, Color32, FontId, Rect, Stroke, StrokeKind, Vec2, remap, vec2};

use super::camera::middle;
use super::colours::COLUMNS;
use super::land::{Land, Texels, is_built};
use super::marks::Pen;
use super::noise::byte;
use super::scene::Scene;
use super::waters::Waters;
use crate::game::Plot;
use crate::grid::{Grid, Pos};
use crate::language::{Phrase, phrase};
use crate::text::metres;
use crate::ui::palette::{CREAM, INK, INK_SOFT, hex};

/// What the map is coloured by.
#[derive(Clone, Default, PartialEq)]
pub enum Overlay {
    #[default]
    None,
    Altitude,
    Depth,
    /// Each tile's chance of flooding, in per cent, and the tiles on which the viewer has something to lose.
    Forecast(Grid<i32>, BTreeSet<Pos>),
    /// All the goods that each tile gives in a turn, where that is known.
    Yield(Grid<Option<i32>>),
    /// Each nation's land in its colour, which is `palette::nation`.
    Territory,
}

/// A colour for the values from one number up to the next band's, and its label.
struct Band(f32, u32, Phrase);

const ALTITUDE: &[Band] = &[
    Band(-9.0, 0x27477a, phrase!("overlay-altitude-lowest")),
    Band(-1.25, 0x3a74a8, phrase!("overlay-altitude-minus-100")),
    Band(-0.75, 0x62a5c4, phrase!("overlay-altitude-minus-50")),
    Band(-0.25, 0x9ed2c6, phrase!("overlay-altitude-0")),
    Band(0.25, 0x7fb866, phrase!("overlay-altitude-50")),
    Band(0.75, 0xbcd273, phrase!("overlay-altitude-100")),
    Band(1.25, 0xf0e18c, phrase!("overlay-altitude-150")),
    Band(1.75, 0xe8b565, phrase!("overlay-altitude-200")),
    Band(2.25, 0xcf8449, phrase!("overlay-altitude-250")),
    Band(2.75, 0x9c5a3c, phrase!("overlay-altitude-highest")),
];

const DEPTH: &[Band] = &[
    Band(0.0, 0xf3ead0, phrase!("overlay-depth-dry")),
    Band(0.1, 0xa9dbd0, phrase!("overlay-depth-marsh")),
    Band(0.45, 0x56a3cc, phrase!("overlay-depth-flooded")),
    Band(1.5, 0x2c64a4, phrase!("overlay-depth-deep")),
    Band(3.0, 0x1d3a70, phrase!("overlay-depth-deepest")),
];

/// Red is kept for the dikes that fail.
const FORECAST: &[Band] = &[
    Band(0.0, 0xe2d4f4, phrase!("overlay-chance-low")),
    Band(25.5, 0xb79ce4, phrase!("overlay-chance-even")),
    Band(50.5, 0x8660cc, phrase!("overlay-chance-high")),
    Band(99.5, 0x542c9c, phrase!("overlay-chance-certain")),
];
/// Over land that floods at no cost to the viewer.
const HARMLESS: Color32 = hex(0x6fb0dc);

const YIELD: &[Band] = &[
    Band(0.0, 0xe6dcc6, phrase!("overlay-yield-none")),
    Band(0.5, 0xf2e394, phrase!("overlay-yield-low")),
    Band(2.5, 0xc0d46c, phrase!("overlay-yield-fair")),
    Band(4.5, 0x74b456, phrase!("overlay-yield-good")),
    Band(7.5, 0x2f8450, phrase!("overlay-yield-high")),
];

/// The zoom from which tiles show their numbers.
const FIGURES_ZOOM: f32 = 62.0;

impl Overlay {
    /// Its colours with their meanings, from the least value up. Territory has none of its own.
    pub fn legend(&self) -> impl Iterator<Item = (Color32, &'static str)> + use<> {
        let harmless = matches!(self, Self::Forecast(..))
            .then_some((HARMLESS.lerp_to_gamma(CREAM, 0.4), phrase!("overlay-chance-harmless").words()));
        harmless.into_iter().chain(self.bands().iter().map(|band| (hex(band.1), band.2.words())))
    }

    fn bands(&self) -> &'static [Band] {
        match self {
            Self::None | Self::Territory => &[],
            Self::Altitude => ALTITUDE,
            Self::Depth => DEPTH,
            Self::Forecast(..) => FORECAST,
            Self::Yield(_) => YIELD,
        }
    }

    /// Whether the water's surface is still to be seen.
    pub(super) fn shows_water(&self) -> bool {
        !matches!(self, Self::Altitude | Self::Depth)
    }

    /// How clearly a prop on some tile is drawn. `is_built` says whether people made it.
    pub(super) fn prop_opacity(&self, tile: Pos, is_built: bool) -> f32 {
        match self {
            Self::Forecast(chances, stakes) if !(stakes.contains(&tile) && chances[tile] > 0) => 0.4,
            _ if is_built => 1.0,
            Self::None | Self::Territory | Self::Forecast(..) => 1.0,
            Self::Yield(_) => 0.5,
            Self::Altitude | Self::Depth => 0.16,
        }
    }

    /// Yields and chances belong to whole tiles, so they are drawn square and not by the shader.
    pub(super) fn draw_squares(&self, pen: &Pen) {
        let (values, opacity): (Vec<(Pos, i32)>, f32) = match self {
            Self::Yield(goods) => {
                (goods.iter().filter_map(|(tile, goods)| Some((tile, (*goods)?))).collect(), 0.85)
            }
            Self::Forecast(chances, stakes) => {
                let quiet = |(tile, &chance): (Pos, &i32)| match chance {
                    0 => (tile, CREAM.gamma_multiply(0.42)),
                    _ => (tile, HARMLESS.gamma_multiply(0.45 + 0.002 * chance as f32)),
                };
                pen.wash(chances.iter().map(quiet));
                (stakes.iter().map(|&tile| (tile, chances[tile])).filter(|it| it.1 > 0).collect(), 0.72)
            }
            _ => return,
        };
        let zoom = pen.camera.zoom();
        for (tile, value) in values {
            let square = Rect::from_center_size(pen.camera.to_screen(middle(tile)), Vec2::splat(zoom * 0.92));
            let colour = hex(self.bands()[band_position(self.bands(), value as f32) as usize].1);
            pen.painter.rect(
                square,
                zoom * 0.1,
                colour.gamma_multiply(opacity),
                Stroke::new(1.0, INK_SOFT),
                StrokeKind::Inside,
            );
        }
    }

    /// Each tile's own number, where there is room.
    pub(super) fn draw_figures(&self, pen: &Pen, scene: &Scene) {
        let visible = pen.camera.visible().expand(0.5);
        let size = if matches!(self, Self::Yield(_)) { 22.0 } else { 15.0 };
        if pen.camera.zoom() < FIGURES_ZOOM {
            return;
        }
        for (tile, plot) in scene.known().filter(|&(tile, _)| visible.contains(middle(tile))) {
            let Some((value, text)) = self.figure(tile, plot) else { continue };
            let ground = hex(self.bands()[band_position(self.bands(), value) as usize].1);
            let ink = if ground.intensity() < 0.52 { CREAM } else { INK };
            let text = pen.painter.layout_no_wrap(text, FontId::proportional(size), ink);
            // What is built keeps the middle of its tile, and the number goes above it on a label.
            let is_label = is_built(plot) || matches!(self, Self::Forecast(..));
            let centre = middle(tile) - vec2(0.0, if is_label { 0.3 } else { 0.0 });
            let room = Align2::CENTER_CENTER.anchor_size(pen.camera.to_screen(centre), text.size());
            if is_label {
                pen.painter.rect_filled(room.expand2(vec2(4.0, 0.0)), 5, ground);
            }
            pen.painter.galley(room.min, text, ink);
        }
    }

    fn figure(&self, tile: Pos, plot: &Plot) -> Option<(f32, String)> {
        let height = |cm: i32| (cm as f32 / 100.0, metres(cm));
        match self {
            Self::Altitude => Some(height(plot.ground_cm())),
            Self::Depth if !plot.is_dry() => {
                let (depth, text) = height((plot.depth_cm + 2) / 5 * 5);
                Some((depth, text.replace('+', "")))
            }
            Self::Yield(goods) => goods.get(tile)?.map(|goods| (goods as f32, goods.to_string())),
            Self::Forecast(chances, stakes) => stakes
                .get(&tile)
                .map(|_| chances[tile])
                .filter(|&it| it > 0)
                .map(|it| (it as f32, format!("{it}%"))),
            _ => None,
        }
    }

    /// The `Overlay` texture of `ground.frag`.
    pub(super) fn texels(&self, land: &Land, waters: &Waters) -> Texels {
        let bands = self.bands();
        if !matches!(self, Self::Altitude | Self::Depth) {
            return Texels::filled(1, 1, [0; 4]);
        }
        Grid::from_fn(land.cells.width(), land.cells.height(), |pos| {
            let cell = &land.cells[pos];
            let (value, shown) = (
                if *self == Self::Altitude { cell.floor } else { waters.depth_in(pos) },
                cell.source.is_some(),
            );
            [band_position(bands, value) / COLUMNS as f32, shown.into(), 0.0, 1.0].map(byte)
        })
    }
}

/// The number of the band that `value` is in, plus how far through that band it is.
fn band_position(bands: &[Band], value: f32) -> f32 {
    let index = bands.partition_point(|band| band.0 <= value).max(1) - 1;
    let through = bands.get(index + 1).map_or(0.5, |next| remap(value, bands[index].0..=next.0, 0.0..=1.0));
    // Kept off the band's limits, where the shader draws a contour.
    index as f32 + through.clamp(0.15, 0.75)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_gets_the_colour_that_the_legend_gives_it() {
        for bands in [ALTITUDE, DEPTH, FORECAST, YIELD] {
            for (index, band) in bands.iter().enumerate() {
                assert_eq!(band_position(bands, band.0) as usize, index, "{}", band.2);
                assert_eq!(band_position(bands, band.0 - 0.001) as usize, index.max(1) - 1, "{}", band.2);
            }
            assert_eq!(band_position(bands, 1e6) as usize, bands.len() - 1);
        }
    }
}
