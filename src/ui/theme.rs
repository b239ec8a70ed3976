//! Parchment panels, ink lines and the two typefaces, so that egui's widgets look like the game.

use std::sync::Arc;

use egui::style::{NumberFormatter, ScrollStyle, WidgetVisuals};
use egui::{
    Atom, Button, Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame,
    InnerResponse, Margin, Response, RichText, Sense, Shadow, Shape, Stroke, StrokeKind, Style, TextStyle,
    Theme, Ui, Visuals, vec2,
};

use super::palette::{
    BAD, BRICK, CREAM, DELFT, DELFT_PALE, INK, INK_FAINT, INK_SOFT, PARCHMENT, PARCHMENT_SHADE, WARNING, hex,
};
use crate::language::decimal;

const HEADING_FACE: &str = "heading";
const BODY_FACE: &str = "body";
const PANEL_RADIUS: u8 = 7;
const SHADOW: Shadow = Shadow { offset: [0, 3], blur: 10, spread: 0, color: Color32::from_black_alpha(70) };

/// The old-style face, for titles, names and the main buttons.
pub fn heading_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(HEADING_FACE.into()))
}

/// The frame of a floating parchment panel, for an `egui::Window`, `Modal` or `Area`.
pub fn panel_frame() -> Frame {
    Frame::new()
        .fill(PARCHMENT)
        .stroke(Stroke::new(1.5, INK))
        .corner_radius(PANEL_RADIUS)
        .inner_margin(Margin::symmetric(14, 12))
        .shadow(SHADOW)
}

/// The frame of a bar that is docked to a side of the window.
pub fn bar_frame() -> Frame {
    Frame::new().fill(PARCHMENT).inner_margin(Margin::symmetric(12, 8)).shadow(SHADOW)
}

/// A floating parchment panel with the double ink line of a map's cartouche.
pub fn panel<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> InnerResponse<R> {
    let shown = panel_frame().show(ui, contents);
    let inner_line = shown.response.rect.shrink(4.5);
    ui.painter().rect_stroke(inner_line, PANEL_RADIUS - 3, Stroke::new(0.8, INK_FAINT), StrokeKind::Inside);
    shown
}

/// A section's heading.
pub fn heading(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).heading().color(BRICK))
}

/// An ink rule across the available width, with a lozenge in its middle.
pub fn rule(ui: &mut Ui) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    let middle = rect.center();
    ui.painter().hline(rect.x_range(), middle.y, Stroke::new(1.0, INK_FAINT));
    let lozenge = [vec2(-6.0, 0.0), vec2(0.0, -3.5), vec2(6.0, 0.0), vec2(0.0, 3.5)].map(|to| middle + to);
    ui.painter().add(Shape::convex_polygon(lozenge.to_vec(), BRICK, Stroke::new(1.0, PARCHMENT)));
}

/// The one brick-red button of a panel: what the player most likely wants next.
pub fn primary_button(text: impl Into<String>) -> Button<'static> {
    let label = RichText::new(text).font(heading_font(20.0)).color(CREAM);
    Button::new((Atom::grow(), label, Atom::grow())).fill(BRICK).corner_radius(6).min_size(vec2(120.0, 38.0))
}

/// Gives `context` the game's fonts and style.
pub(super) fn install(context: &Context) {
    context.set_fonts(fonts());
    context.set_theme(Theme::Light);
    context.all_styles_mut(|style| {
        set_measures(style);
        style.visuals = visuals();
        style.number_formatter = NumberFormatter::new(|number, decimals| {
            decimal(egui::emath::format_with_decimals_in_range(number, decimals))
        });
    });
}

fn fonts() -> FontDefinitions {
    let faces = [(HEADING_FACE, crate::lettering::HEADING), (BODY_FACE, crate::lettering::BODY)];
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in faces {
        let mut face = FontData::from_static(bytes);
        // Both faces sit high on their line.
        face.tweak.y_offset_factor = 0.06;
        fonts.font_data.insert(name.into(), Arc::new(face));
    }
    fonts.families.insert(FontFamily::Proportional, vec![BODY_FACE.into()]);
    // The body face has tabular figures, which is all that the game wants of a monospace.
    fonts.families.insert(FontFamily::Monospace, vec![BODY_FACE.into()]);
    fonts.families.insert(FontFamily::Name(HEADING_FACE.into()), vec![HEADING_FACE.into()]);
    fonts
}

fn set_measures(style: &mut Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(14.5)),
        (TextStyle::Body, FontId::proportional(17.0)),
        (TextStyle::Button, FontId::proportional(17.0)),
        (TextStyle::Monospace, FontId::monospace(17.0)),
        (TextStyle::Heading, heading_font(22.0)),
    ]
    .into();
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(40.0, 24.0);
    spacing.window_margin = Margin::symmetric(14, 12);
    spacing.menu_margin = Margin::symmetric(10, 8);
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.slider_rail_height = 6.0;
    spacing.tooltip_width = 340.0;
    spacing.combo_height = 420.0;
    // Only a floating bar can have a handle of thinned ink. It is given room of its own all the same.
    spacing.scroll = ScrollStyle {
        floating: true,
        floating_width: 6.0,
        floating_allocated_width: 10.0,
        foreground_color: true,
        dormant_background_opacity: 1.0,
        active_background_opacity: 1.0,
        interact_background_opacity: 1.0,
        dormant_handle_opacity: 0.4,
        active_handle_opacity: 0.4,
        interact_handle_opacity: 0.7,
        ..ScrollStyle::solid()
    };
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;
}

fn visuals() -> Visuals {
    let widget = |fill, well, line: Stroke| WidgetVisuals {
        bg_fill: well,
        weak_bg_fill: fill,
        bg_stroke: line,
        corner_radius: CornerRadius::same(4),
        fg_stroke: Stroke::new(1.5, INK),
        expansion: 0.0,
    };
    let mut visuals = Visuals::light();
    visuals.widgets.noninteractive = widget(PARCHMENT, PARCHMENT, Stroke::new(1.0, INK_FAINT));
    visuals.widgets.inactive = widget(CREAM, PARCHMENT_SHADE, Stroke::new(1.0, INK_FAINT));
    visuals.widgets.hovered = widget(Color32::WHITE, CREAM, Stroke::new(1.0, INK));
    visuals.widgets.active = widget(PARCHMENT_SHADE, DELFT_PALE, Stroke::new(1.0, DELFT));
    visuals.widgets.open = widget(CREAM, CREAM, Stroke::new(1.0, INK));
    visuals.selection.bg_fill = DELFT_PALE;
    visuals.selection.stroke = Stroke::new(1.5, hex(0x173a66));
    visuals.weak_text_color = Some(INK_SOFT);
    visuals.hyperlink_color = DELFT;
    visuals.faint_bg_color = PARCHMENT_SHADE.gamma_multiply(0.45);
    visuals.extreme_bg_color = CREAM;
    visuals.warn_fg_color = WARNING;
    visuals.error_fg_color = BAD;
    visuals.panel_fill = PARCHMENT;
    visuals.window_fill = PARCHMENT;
    visuals.window_stroke = Stroke::new(1.2, INK);
    visuals.window_corner_radius = CornerRadius::same(PANEL_RADIUS);
    visuals.menu_corner_radius = CornerRadius::same(5);
    visuals.window_shadow = SHADOW;
    visuals.popup_shadow = SHADOW;
    visuals.text_cursor.stroke = Stroke::new(1.5, INK);
    visuals.slider_trailing_fill = true;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    visuals
}
