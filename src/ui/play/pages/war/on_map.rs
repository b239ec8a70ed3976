//! Garrisons and marching orders on the map.

use egui::{Align2, Painter, Stroke, Vec2, vec2};

use super::figure;
use crate::game::{Regiment, View};
use crate::ui::map::{Camera, Mark, Tone, middle};
use crate::ui::palette::{self, CREAM, INK};
use crate::ui::play::context::PanelContext;
use crate::ui::theme::heading_font;

/// The arrows of this turn's marches, with the version of the view that they were found for.
#[derive(Default)]
pub struct Arrows(Option<(u64, Vec<Mark>)>);

impl Arrows {
    pub fn marks(&mut self, cx: &PanelContext) -> Vec<Mark> {
        self.0.take_if(|(version, _)| *version != cx.version);
        self.0.get_or_insert_with(|| (cx.version, arrows(cx.view))).1.clone()
    }
}

fn arrows(view: &View) -> Vec<Mark> {
    let me = view.viewer();
    let way = |(_, regiment): (_, &Regiment)| {
        let (from, to) = (view.settlements().get(&regiment.home)?.pos, regiment.destination()?);
        let is_attack = view.plot(to).owner() != Some(me);
        Some((view.army_way(me, regiment.kind, from, to).ok()?.tiles, is_attack))
    };
    let ways: std::collections::BTreeSet<_> = view.regiments_of(me).filter_map(way).collect();
    let arrow = |(tiles, is_attack)| Mark::Path(tiles, if is_attack { Tone::Bad } else { Tone::Planned });
    ways.into_iter().map(arrow).collect()
}

/// Beside each garrisoned town stands its strongest regiment, with the number of them all.
pub fn garrisons(painter: &Painter, view: &View, camera: &Camera) {
    let scale = (camera.zoom() / 85.0).clamp(0.6, 1.7);
    for (&province, town) in view.settlements() {
        let Some((_, strongest)) = view.garrison(province).max_by_key(|(_, it)| it.strength(view.rules()))
        else {
            continue;
        };
        let colour = palette::nation(view.nation_rules(town.owner));
        let foot = camera.to_screen(middle(town.pos) + vec2(-0.58, 0.1));
        figure::sprite(painter, crate::ui::art::Art::Stand, foot, Vec2::splat(scale), colour);
        figure::soldier(painter, strongest.kind, colour, foot, Vec2::splat(scale));
        let badge = foot + vec2(-14.0 * scale - 6.0, 0.0);
        painter.circle(badge, 9.5, colour, Stroke::new(1.2, INK));
        let count = view.garrison(province).count().to_string();
        painter.text(badge, Align2::CENTER_CENTER, count, heading_font(15.0), CREAM);
    }
}
