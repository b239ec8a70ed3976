//! The picture's clock and its sky: light, rain, snow and gulls.

use egui::{Color32, Pos2, Rect, Vec2, lerp, pos2, vec2};

use super::camera::Camera;
use super::land::Land;
use super::noise::{chance, scatter};
use super::sprites::Sprite;
use crate::game::{Quarter, Season, View};
use crate::grid::Pos;
use crate::ui::art::Art;
use crate::ui::palette::hex;

/// The clock starts again after this many seconds, before its fractions grow coarse.
const CLOCK_TURN_S: f32 = 3600.0;
const STORM_LIGHT: Color32 = hex(0xc0c8d4);
/// The zoom below which only the large things are drawn.
pub(super) const DETAIL_ZOOM: f32 = 34.0;

/// The sky as it is shown, on its way to the one that is asked for.
#[derive(Default)]
pub(super) struct Weather {
    /// 1 is the year's average.
    wind: f32,
    pub(super) frost: bool,
    /// The way that a storm blows.
    pub(super) downwind: Vec2,
    pub(super) seconds: f32,
    /// Seconds of average wind so far, which is what sails and pennants go by.
    pub(super) blown: f32,
    pub(super) storm: f32,
    pub(super) ice: f32,
}

impl Weather {
    pub(super) fn expect(&mut self, view: &View) {
        (self.wind, self.frost) = (view.outlook().wind_percent as f32 / 100.0, view.outlook().ice);
        self.blow_from(view.watch().and_then(|it| it.flood.from).unwrap_or(view.prevailing_wind()));
    }

    pub(super) fn blow_from(&mut self, quarter: Quarter) {
        let (x, y) = quarter.upwind();
        self.downwind = -vec2(x as f32, y as f32).normalized();
    }

    /// Moves on by `seconds`, or with `None` takes on the sky at once and stands still.
    pub(super) fn advance(&mut self, storm: f32, seconds: Option<f32>) {
        let eased = seconds.map_or(1.0, |seconds| 1.0 - (-seconds * 2.5).exp());
        self.storm = lerp(self.storm..=storm.clamp(0.0, 1.0), eased);
        self.ice = lerp(self.ice..=f32::from(self.frost && storm <= 0.0), eased);
        let seconds = seconds.unwrap_or(0.0);
        self.seconds = (self.seconds + seconds) % CLOCK_TURN_S;
        self.blown = (self.blown + seconds * (self.wind + 1.5 * self.storm)) % CLOCK_TURN_S;
    }

    pub(super) fn light(&self) -> Color32 {
        Color32::WHITE.lerp_to_gamma(STORM_LIGHT, self.storm)
    }

    /// Rain in a storm, and otherwise a little snow in a frost.
    pub(super) fn falling(&self, camera: &Camera) -> impl Iterator<Item = Sprite> {
        let raining = self.storm > 0.05;
        let (density, fall) = if raining {
            (self.storm * 200.0, vec2(500.0 * self.downwind.x, 900.0))
        } else {
            (self.ice * 90.0, vec2(14.0, 36.0))
        };
        let Rect { min: corner, .. } = camera.rect();
        let size = camera.rect().size();
        (0..(density * size.x * size.y / 1e6) as i32).map(move |index| {
            let seed = Pos::new(index, 0);
            let nearness = 0.6 + 0.6 * chance(seed, 20);
            let flown = scatter(seed, 21) * size + fall * nearness * self.seconds;
            let point = corner + vec2(flown.x.rem_euclid(size.x), flown.y.rem_euclid(size.y));
            let drop = Sprite::new(Art::Puff, camera.to_map(point)).scaled(nearness * 100.0 / camera.zoom());
            match raining {
                true => drop.stretched(2.2, 0.085).turned(fall.angle()).faded(0.4 * nearness),
                false => drop.scaled(0.26).faded(0.85),
            }
        })
    }

    /// A few gulls that wheel over the sea in fair weather.
    pub(super) fn gulls(&self, land: &Land, camera: &Camera) -> Vec<Sprite> {
        if camera.zoom() < DETAIL_ZOOM || land.scene.season == Season::Winter {
            return Vec::new();
        }
        let haunts = land.scene.known().filter(|&(tile, plot)| {
            plot.terrain == crate::mapgen::Terrain::Shallow
                && land.scene.in_sight[tile]
                && chance(tile, 22) < 0.07
        });
        let gull = |tile: Pos, bird: u32| {
            let turn = self.seconds * 0.35 + bird as f32 * 0.55 + chance(tile, 23) * 6.0;
            let centre: Pos2 =
                pos2(tile.x as f32 + 0.5, tile.y as f32 + 0.4) + scatter(tile, 24 + bird) * 0.3;
            let flap = 1.0 + 0.35 * (self.seconds * 6.0 + bird as f32 * 2.0).sin();
            Sprite::new(Art::Gull, centre + Vec2::angled(turn) * vec2(0.55, 0.3)).stretched(1.0, flap)
        };
        haunts
            .flat_map(|(tile, _)| [0, 1, 2].map(|bird| gull(tile, bird).faded(1.0 - 2.0 * self.storm)))
            .collect()
    }
}
