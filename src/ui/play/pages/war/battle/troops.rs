//! The troops on the field, and what is happening to them.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use super::field::{Board, water_colour};
use super::replay::Replay;
use crate::game::{
    Battle, BattleEvent, Battlefield, Fate, Manner, NationId, RegimentKind, Ruleset, Side, Troop,
};
use crate::grid::Pos;
use crate::language::say;
use crate::ui::art::Art;
use crate::ui::palette::{BAD, CREAM, GOLD, GOOD, INK};
use crate::ui::play::pages::war::figure;
use crate::ui::play::pages::war::figure::sprite;
use crate::ui::theme::heading_font;

/// The morale that fills a bar.
const HIGH_MORALE: f32 = 100.0;

/// A few words on a plate.
pub fn tag(painter: &Painter, middle: Pos2, text: &str, size: f32, fill: Color32) {
    let text = painter.layout_no_wrap(text.into(), heading_font(size), CREAM);
    let plate = Rect::from_center_size(middle, text.size() + vec2(size * 0.6, 0.0));
    painter.rect(plate, 5, fill, Stroke::new(1.0, INK), StrokeKind::Outside);
    painter.galley(Align2::CENTER_CENTER.align_size_within_rect(text.size(), plate).min, text, CREAM);
}

/// Health above, and morale below.
pub fn bars(painter: &Painter, top: Rect, troop: &Troop) {
    figure::health_bar(painter, top, troop.health);
    figure::bar(
        painter,
        top.translate(vec2(0.0, top.height() + 1.5)),
        troop.morale as f32 / HIGH_MORALE,
        figure::MORALE,
    );
}

pub fn paint(
    rules: &Ruleset,
    painter: &Painter,
    board: Board,
    replay: &Replay,
    battle: &Battle,
    colours: [Color32; 2],
    pointed: Option<usize>,
) {
    let (position, current) = (replay.position(), replay.current(battle));
    let middle = |square: Pos| board.area(square).center();
    let mut standing: Vec<(usize, &Troop)> = position.standing().collect();
    standing.sort_by_key(|(_, troop)| troop.square.y);
    let mut placed = Vec::new();
    for (index, troop) in standing {
        let (mut at, mut colour) = (middle(troop.square), colours[troop.side as usize]);
        match current {
            Some((BattleEvent::Stepped { troop, to }, progress)) if troop == index => {
                at = at.lerp(middle(to), progress)
            }
            Some((BattleEvent::Struck { by, target, .. }, progress))
                if by == index && rules.regiment(troop.kind).range == 1 =>
            {
                at = at.lerp(
                    middle(position.troops[target].square),
                    0.4 * (1.0 - (4.0 * progress - 1.0).abs()).max(0.0),
                );
            }
            Some((BattleEvent::Left { troop, .. }, progress)) if troop == index => {
                colour = colour.gamma_multiply(1.0 - progress)
            }
            _ => {}
        }
        let is_active = index == position.active && position.ending.is_none();
        if is_active || pointed == Some(index) {
            let frame = Rect::from_center_size(at, Vec2::splat(board.square - 4.0));
            let line = if is_active { GOLD } else { Color32::WHITE };
            painter.rect(frame, 8, line.gamma_multiply(0.3), Stroke::new(3.0, line), StrokeKind::Middle);
        }
        company(rules, painter, board, &battle.ground, troop, at, colour);
        placed.extend(colour.is_opaque().then_some((troop, at)));
    }
    placed.into_iter().for_each(|(troop, at)| gauges(rules, painter, board, troop, at));
    if let Some((event, progress)) = current {
        effect(rules, painter, board, &position.troops, event, progress);
    }
}

/// A troop, with fewer men as its health falls.
fn company(
    rules: &Ruleset,
    painter: &Painter,
    board: Board,
    ground: &Battlefield,
    troop: &Troop,
    middle: Pos2,
    colour: Color32,
) {
    let facing = if troop.side == Side::Attacker { 1.0 } else { -1.0 };
    let (scale, foot) = (vec2(facing, 1.0) * board.scale(), middle + vec2(0.0, 0.2 * board.square));
    let file: &[Vec2] = match (troop.kind, troop.health) {
        (RegimentKind::Cannon, _) => &[vec2(2.0, 1.0)],
        (RegimentKind::Horse, 50..) => &[vec2(-6.0, -4.0), vec2(4.0, 2.0)],
        (RegimentKind::Horse, _) | (_, ..35) => &[Vec2::ZERO],
        (_, ..70) => &[vec2(-8.0, -2.0), vec2(4.0, 2.0)],
        _ => &[vec2(-2.0, -5.0), vec2(-13.0, 0.0), vec2(8.0, 2.0)],
    };
    let is_afloat = ground.is_afloat(rules, troop, troop.square);
    if !is_afloat {
        sprite(painter, Art::Stand, foot, scale * vec2(2.1, 1.35), colour);
    }
    for &place in file {
        figure::soldier(painter, troop.kind, colour, foot + place * scale, scale * 0.95);
    }
    if is_afloat {
        sprite(
            painter,
            Art::Skiff,
            foot + vec2(0.0, 5.0) * scale,
            scale * vec2(1.45, 1.2),
            Color32::from_white_alpha(colour.a()),
        );
    } else if let Some(water) = water_colour(ground.footing(rules, troop.square))
        .filter(|_| ground.is_wading(rules, troop, troop.square))
    {
        let pool = egui::epaint::EllipseShape::filled(
            foot,
            vec2(24.0, 8.5) * board.scale(),
            water.gamma_multiply(0.75),
        );
        painter.add(pool);
    }
}

/// A troop's bars, and a glowing match if it is ready for opportunity fire.
fn gauges(rules: &Ruleset, painter: &Painter, board: Board, troop: &Troop, middle: Pos2) {
    bars(
        painter,
        Rect::from_center_size(middle + vec2(0.0, 0.36 * board.square), vec2(0.66 * board.square, 3.5)),
        troop,
    );
    if troop.is_watching(rules) {
        painter.circle(
            middle + vec2(0.41, 0.4) * board.square,
            3.5,
            super::aim::DANGER,
            Stroke::new(1.0, INK),
        );
    }
}

fn effect(
    rules: &Ruleset,
    painter: &Painter,
    board: Board,
    troops: &[Troop],
    event: BattleEvent,
    progress: f32,
) {
    let middle = |index: usize| board.area(troops[index].square).center();
    let above = |index: usize| middle(index) - vec2(0.0, board.square * (0.25 + 0.3 * progress));
    match event {
        BattleEvent::Struck { by, target, damage, manner } => {
            let (from, to, flight) = (middle(by), middle(target), (progress * 3.5).min(1.0));
            if rules.regiment(troops[by].kind).range > 1 {
                let muzzle = from + (to - from).normalized() * board.square * (0.35 + 0.2 * progress);
                sprite(
                    painter,
                    Art::Puff,
                    muzzle,
                    Vec2::splat(board.scale() * (0.8 + progress)),
                    Color32::WHITE.gamma_multiply(1.0 - progress),
                );
                painter.line_segment(
                    [muzzle, muzzle.lerp(to, flight)],
                    Stroke::new(2.0, CREAM.gamma_multiply(1.0 - progress)),
                );
                let ball = if troops[by].kind == RegimentKind::Cannon { 4.5 } else { 2.5 };
                painter.circle_filled(muzzle.lerp(to, flight), if flight < 1.0 { ball } else { 0.0 }, INK);
            }
            if manner == Manner::Opportunity {
                tag(
                    painter,
                    from - vec2(0.0, board.square * 0.5),
                    &say!("battle-opportunity-fire"),
                    14.0,
                    INK,
                );
            }
            if flight >= 1.0 {
                tag(painter, above(target), &format!("−{damage}"), 20.0, BAD);
            }
        }
        BattleEvent::Left { troop, fate } => {
            let word =
                if fate == Fate::Routed { say!("battle-tag-routed") } else { say!("battle-tag-destroyed") };
            tag(painter, above(troop), &word, 17.0, INK)
        }
        BattleEvent::Battered(damage) => {
            let wall = board.corner(Pos::new(Battlefield::TOWN.0.start, Battlefield::TOWN.1.start));
            tag(
                painter,
                wall - vec2(0.0, board.square * 0.3 * progress),
                &say!("battle-tag-walls", damage = damage),
                16.0,
                INK,
            );
        }
        _ => {}
    }
}

/// The verdict over a battle that has ended.
pub fn banner(painter: &Painter, board: Board, battle: &Battle, viewer: NationId) {
    if let Some(winner) = battle.winner() {
        let (word, fill) = if battle.nation_of(winner) == viewer {
            (say!("battle-victory"), GOOD)
        } else {
            (say!("battle-defeat"), BAD)
        };
        tag(painter, board.rect.center_top() + vec2(0.0, board.square), &word, 52.0, fill);
    }
}
