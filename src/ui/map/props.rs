//! A prop is a drawing that stands on the map, with the way that it moves and takes a flood.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, remap_clamp, vec2};

use super::camera::tile_under;
use super::scene::Scene;
use super::sprites::{Sprite, UNITS_A_TILE};
use super::waters::Waters;
use super::weather::{DETAIL_ZOOM, Weather};
use crate::ui::art::Art;
use crate::ui::palette::hex;

/// How much of a drawing a metre of water hides, in tiles, and the largest share of its height that it ever does.
const SUNK_A_METRE: f32 = 0.125;
const MOST_SUNK: f32 = 0.62;
/// Reeds and trees stand in this much water, in metres, and show their feet.
const MARSH_M: f32 = 0.3;
const UNDER_WATER: Color32 = hex(0xc4d0cc);

/// How a thing moves, and what a flood does to it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Nature {
    /// Always there.
    Fixed,
    /// Stands in a flood, as deep as that is.
    Tall,
    /// Bends in the wind, and stands in a flood.
    Tree,
    /// Goes under in a flood.
    Low,
    /// Bends in the wind, goes under, and is left out when far away.
    Reed,
    /// Ambles, goes under, and is left out when far away.
    Grazing,
    /// Stands on a dike, above any water, and is left out when far away.
    OnDike,
    /// Hidden by the least water.
    Ground,
    /// Bobs.
    Afloat,
    Sails,
    Pennant,
    Smoke,
}

#[derive(Clone, Copy)]
pub(super) struct Prop {
    pub(super) sprite: Sprite,
    pub(super) nature: Nature,
    /// Keeps like things out of step.
    pub(super) phase: f32,
    /// Whether people made it. The rest is scenery, which overlays fade.
    pub(super) built: bool,
}

impl Prop {
    pub(super) fn foot(&self) -> Pos2 {
        self.sprite.foot
    }

    /// A chart leaves a nation's land bare but for its towns, and draws the rest faintly.
    pub(super) fn opacity_on_chart(&self, scene: &Scene, chart: f32) -> f32 {
        match scene.plot(tile_under(self.foot())) {
            Some(plot) if plot.settled || plot.site.is_some() => 1.0,
            Some(plot) if plot.owner().is_some() => 1.0 - chart,
            _ => 1.0 - 0.5 * chart,
        }
    }

    /// The ring of foam round its foot, if it stands in a flood.
    pub(super) fn wash(&self, weather: &Weather, waters: &Waters) -> Option<Sprite> {
        let depth = waters.depth_at(self.foot());
        let flood = submersion(depth);
        (flood > 0.0 && matches!(self.nature, Nature::Tall | Nature::Tree)).then(|| {
            let inked = self.sprite.art.quad().0 * self.sprite.scale.y;
            let breadth =
                inked.width() / 26.0 * (1.0 + 0.06 * (weather.seconds * 2.5 + self.phase * TAU).sin());
            let waterline =
                inked.bottom() / UNITS_A_TILE - sunk(self.sprite.art, depth) * self.sprite.scale.y;
            Sprite::new(Art::Wash, self.foot() + vec2(0.0, waterline))
                .stretched(breadth, breadth.sqrt())
                .faded(flood)
        })
    }

    /// The prop at this moment.
    pub(super) fn sprite(&self, weather: &Weather, waters: &Waters, zoom: f32) -> Sprite {
        let Self { sprite, nature, phase, .. } = *self;
        let depth = waters.depth_at(sprite.foot);
        let gust = (weather.blown * 1.4 - sprite.foot.x * 0.9 + phase * 2.0).sin() * (1.0 + weather.storm);
        let small =
            |sprite: Sprite| sprite.faded(remap_clamp(zoom, DETAIL_ZOOM..=DETAIL_ZOOM + 8.0, 0.0..=1.0));
        let low = |sprite: Sprite, drowns_at: f32| sprite.faded((drowns_at - depth) * 6.0);
        let slow = (weather.seconds * 0.25 + phase * TAU).sin();
        match nature {
            Nature::Fixed => sprite,
            Nature::Tall => standing_in(sprite, depth),
            Nature::Tree => standing_in(sprite.turned(gust * 0.018 + weather.storm * 0.08), depth),
            Nature::OnDike => sprite.turned(gust * 0.015).faded(remap_clamp(zoom, 60.0..=72.0, 0.0..=1.0)),
            Nature::Ground => low(sprite, 0.25),
            Nature::Low => low(standing_in(sprite, depth), 0.8),
            Nature::Reed => small(low(sprite.turned(gust * 0.07 + weather.storm * 0.25), 0.8)),
            Nature::Grazing => small(low(sprite.lifted(vec2(slow * 0.025, 0.0)), 0.3)),
            Nature::Afloat => sprite
                .faded(if depth < 1.5 { 1.0 - 0.5 * weather.ice } else { 1.0 })
                .lifted(vec2(slow * 0.05, (weather.seconds * 1.5 + phase * TAU).sin() * 0.01)),
            Nature::Sails => sprite.turned(phase * TAU - weather.blown * 1.3),
            Nature::Pennant => {
                sprite.stretched(0.92 + 0.08 * (weather.blown * 6.0).sin(), 1.0).turned(gust * 0.07)
            }
            Nature::Smoke => {
                let age = (weather.seconds * 0.25 + phase).fract();
                let risen = sprite.lifted(vec2(0.12 * age * age, -0.2 * age)).scaled(0.2 + 0.4 * age);
                small(risen.faded(2.4 * age * (1.0 - age) * (1.0 - weather.storm)))
            }
        }
    }
}

fn submersion(depth: f32) -> f32 {
    remap_clamp(depth, MARSH_M..=0.7, 0.0..=1.0)
}

fn sunk(art: Art, depth: f32) -> f32 {
    ((depth - MARSH_M) * SUNK_A_METRE + 0.04 * submersion(depth))
        .clamp(0.0, MOST_SUNK * art.quad().0.height() / UNITS_A_TILE)
}

fn standing_in(sprite: Sprite, depth: f32) -> Sprite {
    let flood = submersion(depth);
    Sprite {
        sunk: sunk(sprite.art, depth),
        ..sprite.tinted(Color32::WHITE.lerp_to_gamma(UNDER_WATER, flood * 0.7))
    }
}
