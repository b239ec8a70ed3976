//! How a scenario is put before the player: its story, places and goals.

use egui::{Color32, Pos2, RichText, Sense, Shape, Ui, vec2};

use super::map::{Mark, Spot, Tone};
use super::palette::{BAD, BRICK, DELFT, GOLD, GOOD, INK, INK_FAINT, INK_SOFT, hex};
use super::{theme, widgets};
use crate::game::{Game, GoalStatus, Medal, Scenario};
use crate::language::{say, translated};
use crate::text;
use crate::text::{Noun, count};

pub fn place_names(scenario: &Scenario) -> impl Iterator<Item = Mark> {
    scenario
        .places
        .iter()
        .map(|(name, tile)| Mark::Note(Spot::Tile(*tile), translated(name).into(), Tone::Plain))
}

/// The history, the goals as they stand, and what is foretold.
pub fn briefing(ui: &mut Ui, game: &Game, scenario: &Scenario) {
    let Scenario { story, first_turn, last_turn, .. } = scenario;
    ui.label(RichText::new(translated(&story.title)).font(theme::heading_font(28.0)).color(BRICK));
    let turns = count(scenario.turns(), Noun::Turn);
    ui.weak(say!(
        "briefing-span",
        first = first_turn.to_string(),
        last = last_turn.to_string(),
        turns = turns
    ));
    for paragraph in &story.briefing {
        widgets::coloured(ui, INK, translated(paragraph));
    }
    theme::rule(ui);
    widgets::title(ui, deadline(scenario));
    ui.spacing_mut().item_spacing.y = 2.0;
    game.standings().iter().for_each(|standing| goal(ui, standing));
    for (when, flood) in game.foretold().filter(|(_, flood)| flood.is_great()) {
        let size = text::flood_size(game.rules(), &[*flood]);
        widgets::note(
            ui,
            say!("briefing-flood", flood = flood.to_string(), size = size, when = when.to_string()),
        );
    }
    for modifier in &scenario.modifiers {
        widgets::note(ui, say!("briefing-modifier", modifier = modifier.to_string()));
    }
    if let feats @ [_, ..] = &game.feats()[..] {
        widgets::note(ui, say!("briefing-medals"));
        feats.iter().for_each(|feat| goal(ui, feat));
    }
}

pub fn deadline(scenario: &Scenario) -> String {
    let when = scenario.last_turn.to_string();
    if scenario.ends_early { say!("briefing-by", when = when) } else { say!("briefing-at", when = when) }
}

/// A medal on its ribbon, or the empty place for one.
pub fn paint_medal(ui: &Ui, centre: Pos2, radius: f32, medal: Option<Medal>) {
    let painter = ui.painter();
    let Some(medal) = medal else {
        painter.circle_stroke(centre, radius, (1.2, INK_FAINT));
        return;
    };
    let (metal, pips) = match medal {
        Medal::Bronze => (hex(0xc07d45), 1),
        Medal::Silver => (hex(0xd2d7dc), 2),
        Medal::Gold => (GOLD, 3),
    };
    for (side, colour) in [(-1.0, BRICK), (1.0, DELFT)] {
        let corners = [(0.0, 0.0), (0.75, 0.0), (1.05, 1.55), (0.25, 1.55)];
        let ribbon = corners.map(|(x, y)| centre + vec2(side * x, y) * radius);
        painter.add(Shape::convex_polygon(ribbon.into(), colour, (0.0, Color32::TRANSPARENT)));
    }
    painter.circle(centre, radius, metal, (1.2, INK));
    for pip in 0..pips {
        painter.circle_filled(
            centre + vec2((2 * pip + 1 - pips) as f32 * 0.24 * radius, 0.0),
            0.16 * radius,
            INK,
        );
    }
}

/// A goal and its progress, on one line.
pub fn goal(ui: &mut Ui, standing: &GoalStatus) {
    ui.horizontal(|ui| {
        let colour = bullet(ui, standing);
        ui.label(translated(standing.text));
        ui.colored_label(colour, text::goal_progress(standing));
    });
}

/// The same for a narrow panel, one under the other.
pub fn goal_in_two_lines(ui: &mut Ui, standing: &GoalStatus) {
    ui.horizontal_top(|ui| {
        let colour = bullet(ui, standing);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::coloured(ui, INK, translated(standing.text));
            ui.add(
                egui::Label::new(RichText::new(text::goal_progress(standing)).small().color(colour)).wrap(),
            );
        });
    });
}

/// Returns the colour of how the goal stands.
fn bullet(ui: &mut Ui, standing: &GoalStatus) -> Color32 {
    let colour = match standing {
        GoalStatus { is_failed: true, .. } => BAD,
        GoalStatus { is_met: true, .. } => GOOD,
        _ => INK_SOFT,
    };
    let (rect, _) = ui.allocate_exact_size(vec2(14.0, 20.0), Sense::hover());
    ui.painter().circle_stroke(rect.center(), 6.0, (1.5, colour));
    if standing.is_met {
        ui.painter().circle_filled(rect.center(), 3.5, colour);
    }
    colour
}
