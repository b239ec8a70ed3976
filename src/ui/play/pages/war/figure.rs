//! Soldiers drawn in their nation's colour, their bars, and the words for each kind.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::game::{Regiment, RegimentKind, Ruleset};
use crate::language::say;
use crate::ui::art::{Art, atlas_for};
use crate::ui::palette::{BAD, GOLD, INK, PARCHMENT_SHADE, hex};
use crate::ui::widgets;

pub const HEALTH: Color32 = hex(0x6fb04c);
pub const MORALE: Color32 = hex(0x5f97d6);

pub fn art(kind: RegimentKind) -> Art {
    match kind {
        RegimentKind::Militia => Art::Militia,
        RegimentKind::Pike => Art::Pike,
        RegimentKind::Shot => Art::Shot,
        RegimentKind::Horse => Art::Horse,
        RegimentKind::Cannon => Art::Cannon,
    }
}

/// A map drawing with its origin on `foot`, at so many points to a unit. A negative `scale.x` mirrors it.
pub fn sprite(painter: &Painter, art: Art, foot: Pos2, scale: Vec2, tint: Color32) {
    let (inked, uv) = art.quad();
    let corners = Rect { min: foot + inked.min.to_vec2() * scale, max: foot + inked.max.to_vec2() * scale };
    let mut mesh = egui::Mesh::with_texture(atlas_for(scale.y * painter.pixels_per_point()));
    mesh.add_rect_with_uv(corners, uv, tint);
    painter.add(Shape::mesh(mesh));
}

/// One soldier. The alpha of `colour` fades all of him.
pub fn soldier(painter: &Painter, kind: RegimentKind, colour: Color32, foot: Pos2, scale: Vec2) {
    // Where the wearer of the coat stands in the drawing, and how large he is.
    let (seat, size) = match kind {
        RegimentKind::Horse => (vec2(-1.6, -9.6), 1.0),
        RegimentKind::Cannon => (vec2(-12.0, -2.0), 0.9),
        _ => (Vec2::ZERO, 1.0),
    };
    sprite(painter, art(kind), foot, scale, Color32::from_white_alpha(colour.a()));
    sprite(painter, Art::Coat, foot + seat * scale, scale * size, colour);
}

pub fn bar(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    painter.rect_filled(rect, 1, PARCHMENT_SHADE);
    painter.rect_filled(rect.with_max_x(rect.left() + rect.width() * share.clamp(0.0, 1.0)), 1, colour);
    painter.rect_stroke(rect, 1, Stroke::new(0.8, INK), StrokeKind::Outside);
}

pub fn health_bar(painter: &Painter, rect: Rect, health: i32) {
    let colour = match health {
        ..35 => BAD,
        35..70 => GOLD,
        70.. => HEALTH,
    };
    bar(painter, rect, health as f32 / Regiment::WHOLE as f32, colour);
}

/// What a kind is good for.
pub fn about(kind: RegimentKind) -> String {
    match kind {
        RegimentKind::Militia => say!("regiment-militia-about"),
        RegimentKind::Pike => say!("regiment-pike-about"),
        RegimentKind::Shot => say!("regiment-shot-about"),
        RegimentKind::Horse => say!("regiment-horse-about"),
        RegimentKind::Cannon => say!("regiment-cannon-about"),
    }
}

/// A kind's purpose and its numbers.
pub fn facts(rules: &Ruleset, ui: &mut Ui, kind: RegimentKind) {
    let rules = rules.regiment(kind);
    ui.label(about(kind));
    widgets::note(
        ui,
        say!(
            "regiment-facts",
            attack = rules.attack,
            range = rules.range,
            armour = rules.armour,
            morale = rules.morale,
            initiative = rules.initiative,
            march = rules.march
        ),
    );
}

/// How many there are of each kind: `2 pike, 1 shot`.
pub fn roll_call(kinds: impl Iterator<Item = RegimentKind>) -> String {
    let kinds: Vec<RegimentKind> = kinds.collect();
    let count = |kind| (kinds.iter().filter(|&&it| it == kind).count(), kind);
    let counts = RegimentKind::ALL.into_iter().map(count).filter(|&(count, _)| count > 0);
    let parts: Vec<String> = counts
        .map(|(count, kind)| say!("regiment-roll", count = count, kind = kind.to_string().to_lowercase()))
        .collect();
    if parts.is_empty() { say!("regiment-roll-empty") } else { parts.join(", ") }
}
