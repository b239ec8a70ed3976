//! The corner with the minimap, the overlay buttons and the overlay's legend.

use egui::{Align2, Button, Context, Mesh, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::build_bar::{CORNER_WIDTH, tight_panel};
use crate::game::{FloodKind, NationId, View};
use crate::grid::{Edge, Pos};
use crate::language::{Phrase, phrase, say, translated};
use crate::map_picture::tile_colour;
use crate::ui::art::Art;
use crate::ui::map::{Camera, Overlay, WEAK};
use crate::ui::palette::{self, CREAM, INK, INK_FAINT, PARCHMENT_SHADE};
use crate::ui::play::context::PanelContext;
use crate::ui::settings::Action;
use crate::ui::{theme, widgets};

const SIDE: f32 = CORNER_WIDTH - 17.0;
const OVERLAYS: [(Action, Art, Phrase); 5] = [
    (Action::Altitude, Art::Altitude, phrase!("minimap-altitude")),
    (Action::Depth, Art::Depth, phrase!("minimap-depth")),
    (Action::Yield, Art::Yield, phrase!("minimap-yield")),
    (Action::Territory, Art::Territory, phrase!("minimap-territory")),
    (Action::Forecast, Art::Forecast, phrase!("minimap-forecast")),
];

/// `shown` is the action whose overlay is on.
pub fn show(
    ctx: &Context,
    cx: &mut PanelContext,
    camera: &mut Camera,
    shown: Option<Action>,
    overlay: &Overlay,
) {
    widgets::anchored(ctx, "minimap", Align2::LEFT_BOTTOM, vec2(10.0, -10.0), |ui| {
        tight_panel().show(ui, |ui| {
            ui.set_width(SIDE);
            ui.spacing_mut().item_spacing = vec2(3.0, 5.0);
            ui.spacing_mut().button_padding = vec2(4.0, 4.0);
            match OVERLAYS.into_iter().find(|it| Some(it.0) == shown) {
                _ if cx.is_chart => chart_legend(ui, cx.view),
                Some((action, _, title)) => legend(ui, cx.view, action, title, overlay),
                None => {}
            }
            ui.horizontal(|ui| {
                (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (1.5, 2.0);
                for (action, icon) in
                    OVERLAYS.map(|it| (it.0, it.1)).into_iter().chain([(Action::Lab, Art::Pour)])
                {
                    let button = Button::new(icon.image(22.0))
                        .selected(shown == Some(action))
                        .min_size(vec2(28.0, 32.0));
                    let button = ui.add(button).on_hover_text(cx.settings.keys.hint(action));
                    cx.act_on(ui, &button, action);
                }
            });
            map(ui, cx.view, camera);
            if cx.view.is_threatened_by(FloodKind::Sea) {
                ui.spacing_mut().interact_size.y = 14.0;
                ui.small(say!("minimap-storms", quarter = cx.view.prevailing_wind().to_string()))
                    .on_hover_text(say!("minimap-storms-hint"));
            }
        })
    });
}

fn legend(ui: &mut Ui, view: &View, action: Action, title: Phrase, overlay: &Overlay) {
    widgets::title(ui, title);
    let is_known =
        |&nation: &NationId| action == Action::Territory && view.territory(nation).next().is_some();
    let nations = view
        .nation_ids()
        .filter(is_known)
        .map(|nation| (palette::nation(view.nation_rules(nation)), translated(view.nation_name(nation))));
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing) = (16.0, vec2(6.0, 0.0));
        for (colour, label) in overlay.legend().collect::<Vec<_>>().into_iter().rev().chain(nations) {
            ui.horizontal(|ui| {
                let (swatch, _) = ui.allocate_exact_size(vec2(20.0, 14.0), Sense::hover());
                ui.painter().rect(swatch, 2, colour, Stroke::new(0.8, INK_FAINT), StrokeKind::Inside);
                ui.small(label);
            });
        }
    });
}

fn chart_legend(ui: &mut Ui, view: &View) {
    let (own, colour) = (view.own().kind, palette::nation(view.nation_rules(view.viewer())));
    ui.scope(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing) = (18.0, vec2(6.0, 0.0));
        let mut row = |label: &str, about: &str, sample: &dyn Fn(&Painter, Rect)| {
            let row = ui.horizontal(|ui| {
                let (swatch, _) = ui.allocate_exact_size(vec2(22.0, 16.0), Sense::hover());
                sample(ui.painter(), swatch);
                ui.small(label);
            });
            row.response.on_hover_text(about);
        };
        let you = say!("minimap-you", nation = translated(view.nation_name(view.viewer())));
        row(&you, &say!("minimap-you-about"), &|painter, swatch| {
            painter.add(Art::emblem(own).shape(swatch.expand(2.0)));
        });
        row(&say!("minimap-low-land"), &say!("minimap-low-land-about"), &|painter, swatch| {
            painter.rect_filled(swatch, 2, colour.lerp_to_gamma(CREAM, 0.4));
            for down in [0.2, 0.5, 0.8] {
                painter.hline(
                    swatch.x_range(),
                    swatch.lerp_inside(Vec2::splat(down)).y,
                    (1.2, INK.gamma_multiply(0.6)),
                );
            }
        });
        row(&say!("minimap-dike"), &say!("minimap-dike-about"), &|painter, swatch| {
            painter.hline(swatch.x_range(), swatch.center().y, (4.0, INK));
        });
        let storm = phrase!("minimap-danger-about").words();
        row(&say!("minimap-low-dike"), storm, &|painter, swatch| {
            let line = [swatch.left_center(), swatch.right_center()];
            painter.line_segment(line, (8.0, INK));
            painter.extend(Shape::dashed_line_with_offset(&line, (5.5, WEAK), &[8.0], &[3.0], 1.5));
        });
        row(&say!("minimap-exposed-town"), storm, &|painter, swatch| {
            painter.add(Art::SeaFlood.shape(swatch.expand(1.0)));
        });
        row(&say!("minimap-army"), &say!("minimap-army-about"), &|painter, swatch| {
            painter.circle(swatch.center(), 7.5, colour, (1.0, INK));
            painter.text(swatch.center(), Align2::CENTER_CENTER, "3", theme::heading_font(12.0), CREAM);
        });
    });
}

fn map(ui: &mut Ui, view: &View, camera: &mut Camera) {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(SIDE), Sense::click_and_drag());
    let tile_size = SIDE / view.land().plots.width() as f32;
    let point = |x: f32, y: f32| rect.min + vec2(x, y) * tile_size;
    let corner = |pos: Pos| point(pos.x as f32, pos.y as f32);
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, PARCHMENT_SHADE);
    for (tile, plot) in view.land().plots.iter().filter(|&(tile, _)| view.knows(view.viewer(), tile)) {
        let owner =
            plot.owner().filter(|_| plot.is_dry()).map(|owner| palette::nation(view.nation_rules(owner)));
        let colour =
            owner.map_or(palette::rgb(tile_colour(plot)), |colour| colour.lerp_to_gamma(CREAM, 0.45));
        mesh.add_colored_rect(Rect::from_min_size(corner(tile), Vec2::splat(tile_size)), colour);
    }
    let painter = ui.painter_at(rect);
    painter.add(mesh);
    for (tile, owner) in view.land().plots.iter().filter_map(|(tile, plot)| Some((tile, plot.owner()?))) {
        for (side, _) in
            view.land().plots.neighbours(tile).filter(|&(_, next)| view.plot(next).owner() != Some(owner))
        {
            painter.line_segment(
                Edge::of(tile, side).corners().map(corner),
                Stroke::new(1.5, palette::nation(view.nation_rules(owner))),
            );
        }
    }
    for edge in view.land().dikes.keys() {
        painter.line_segment(edge.corners().map(corner), Stroke::new(1.0, INK.gamma_multiply(0.45)));
    }
    for town in view.settlements().values() {
        painter.circle(
            corner(town.pos) + Vec2::splat(tile_size / 2.0),
            3.5,
            palette::nation(view.nation_rules(town.owner)),
            Stroke::new(1.2, CREAM),
        );
    }
    if view.is_threatened_by(FloodKind::Sea) {
        let (dx, dy) = view.prevailing_wind().upwind();
        let upwind = vec2(dx as f32, dy as f32);
        for stroke in [Stroke::new(4.5, INK), Stroke::new(2.0, CREAM)] {
            painter.arrow(rect.center() + upwind * (SIDE / 2.0 - 5.0), -upwind.normalized() * 30.0, stroke);
        }
    }
    let visible = camera.visible();
    let frame = Rect::from_min_max(point(visible.min.x, visible.min.y), point(visible.max.x, visible.max.y));
    painter.rect_stroke(frame, 1, Stroke::new(1.5, CREAM), StrokeKind::Middle);
    painter.rect_stroke(rect, 0, Stroke::new(1.0, INK), StrokeKind::Inside);
    if let Some(pressed) = response.interact_pointer_pos() {
        camera.glide_to(((pressed - rect.min) / tile_size).to_pos2());
    }
}
