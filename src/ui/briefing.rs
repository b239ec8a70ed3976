//! How a scenario is put before the player: its story, places and goals.

use std::sync::Arc;

use egui::{RichText, Sense, Ui, Vec2};

use super::map::{Mark, Spot, Tone};
use super::palette::{BAD, BRICK, GOOD, INK, INK_SOFT};
use super::{theme, widgets};
use crate::game::{Game, GoalStatus, Ruleset, Scenario, ScenarioFile};
use crate::text;
use crate::text::{Noun, count};

pub fn starts(rules: &Arc<Ruleset>) -> impl Iterator<Item = Game> {
    ScenarioFile::names().filter_map(|name| ScenarioFile::built_in(name)?.start(rules).ok())
}

pub fn is_called(game: &Game, title: &str) -> bool {
    game.scenario().is_some_and(|scenario| scenario.story.title == title)
}

pub fn place_names(scenario: &Scenario) -> impl Iterator<Item = Mark> {
    scenario.places.iter().map(|(name, tile)| Mark::Note(Spot::Tile(*tile), name.clone(), Tone::Plain))
}

/// The history, the goals as they stand, and what is foretold.
pub fn briefing(ui: &mut Ui, game: &Game, scenario: &Scenario) {
    let Scenario { story, first_turn, last_turn, .. } = scenario;
    ui.label(RichText::new(&story.title).font(theme::heading_font(28.0)).color(BRICK));
    ui.weak(format!("{first_turn} to {last_turn} · {}", count(scenario.turns(), Noun::Turn)));
    for paragraph in &story.briefing {
        widgets::coloured(ui, INK, paragraph);
    }
    theme::rule(ui);
    widgets::title(ui, deadline(scenario));
    game.standings().iter().for_each(|standing| goal(ui, standing));
    for (when, flood) in game.foretold().filter(|(_, flood)| flood.is_great()) {
        let size = text::flood_size(game.rules(), &[*flood]);
        widgets::note(ui, format!("A {flood} of {size} strikes at the end of {when}."));
    }
    for modifier in &scenario.modifiers {
        widgets::note(ui, format!("You have {modifier}."));
    }
}

pub fn deadline(scenario: &Scenario) -> String {
    format!("{} the end of {}", if scenario.ends_early { "By" } else { "At" }, scenario.last_turn)
}

pub fn goal(ui: &mut Ui, standing: &GoalStatus) {
    ui.horizontal(|ui| {
        let colour = match standing {
            GoalStatus { is_failed: true, .. } => BAD,
            GoalStatus { is_met: true, .. } => GOOD,
            _ => INK_SOFT,
        };
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(14.0), Sense::hover());
        ui.painter().circle_stroke(rect.center(), 6.0, (1.5, colour));
        if standing.is_met {
            ui.painter().circle_filled(rect.center(), 3.5, colour);
        }
        ui.label(&*standing.text);
        ui.colored_label(colour, text::goal_progress(standing));
    });
}
