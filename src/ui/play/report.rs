//! A flood's report in words: where the water came in, and what it cost.

use egui::Ui;

use super::describe::{direction, whereabouts};
use super::notices::{Link, Notice};
use crate::game::scale::metres;
use crate::game::{FloodKind, FloodReport, View};
use crate::ui::art::Art;
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::palette::{BAD, GOOD, INK};
use crate::ui::widgets::{self, count};

pub fn icon(kind: FloodKind) -> Art {
    match kind {
        FloodKind::Sea => Art::SeaFlood,
        FloodKind::River => Art::RiverFlood,
    }
}

pub fn headline(report: &FloodReport) -> String {
    match report.flood {
        Some(flood) if flood.kind == FloodKind::Sea => {
            format!("{}, {}", widgets::capitalised(flood), metres(flood.peak_cm))
        }
        Some(flood) => widgets::capitalised(flood),
        None => "The water breaks in".into(),
    }
}

pub fn notice(report: &FloodReport) -> Notice {
    let (icon, headline) = (report.flood.map_or(Art::Warning, |flood| icon(flood.kind)), headline(report));
    match report.lives_lost() {
        0 if report.is_harmless() && report.dikes_held > 0 => {
            Notice::new(icon, format!("{headline}: your dikes held."), Link::Report)
        }
        0 if report.is_harmless() => Notice::new(icon, format!("{headline}: no harm done."), Link::Report),
        0 => Notice::bad(icon, format!("{headline}: damage, but no one drowned."), Link::Report),
        lives => Notice::bad(icon, format!("{headline}: {} drowned.", count(lives, "person")), Link::Report),
    }
}

/// The lines of a report. They have no tense, so that they serve a forecast too.
pub fn show(ui: &mut Ui, view: &View, report: &FloodReport) {
    let mut line = |icon: Art, colour, text: String| {
        ui.horizontal_top(|ui| {
            ui.add_sized([24.0, 22.0], icon.image(22.0));
            widgets::coloured(ui, colour, text);
        });
    };
    if let Some(first) = report.breaches.first() {
        let cause = if report.overtopped.contains(first) { "overtopped" } else { "too worn" };
        let all = if report.breaches.len() > 1 {
            format!("; {} breaches in all", report.breaches.len())
        } else {
            String::new()
        };
        line(
            Art::Cut,
            BAD,
            format!("First to fail: a dike {}, {cause}{all}", whereabouts(view, first.sides()[0])),
        );
    } else if !report.overtopped.is_empty() {
        line(Art::Raise, BAD, format!("Water over the crest of {}", count(report.overtopped.len(), "dike")));
    } else if report.dikes_held > 0 {
        line(Art::Dike, GOOD, format!("Kept out by {}", count(report.dikes_held, "dike")));
    }
    if let Some((tile, side)) = report.entry {
        let text = format!(
            "{} under water, first {} from the {}",
            count(report.under.len(), "tile"),
            whereabouts(view, tile),
            direction(side)
        );
        line(Art::Depth, INK, text);
    }
    if let Some((id, &most)) = report.drowned.iter().max_by_key(|it| it.1) {
        let (all, places) = (report.drowned.values().sum::<i32>(), report.drowned.len());
        let text = match view.settlements().get(id) {
            Some(home) if all == most => format!("{} of {} drowned", count(all, "person"), home.name),
            Some(home) => format!("{all} people drowned in {places} places; {} loses {most}", home.name),
            None => format!("{} drowned", count(all, "person")),
        };
        line(Art::People, BAD, text);
    }
    if !report.given_up.is_empty() {
        line(Art::Ruin, BAD, format!("The end of {}", report.given_up.join(" and ")));
    }
    let losses = [
        (Art::Army, report.soldiers_drowned, "soldier", "drowned"),
        (Art::Worker, report.units_drowned, "unit", "swept away"),
        (Art::Farm, report.farms_destroyed, "farm", "destroyed"),
        (Art::Crop, report.harvests_ruined, "harvest", "ruined"),
        (Art::Windmill, report.buildings_wrecked, "building", "wrecked"),
    ];
    for (icon, number, noun, fate) in losses.into_iter().filter(|loss| loss.1 > 0) {
        line(icon, BAD, format!("{} {fate}", count(number, noun)));
    }
    if report.food_spoiled > 0 {
        line(Art::Food, BAD, format!("{} food spoiled", report.food_spoiled));
    }
    if report.is_harmless() {
        line(Art::People, GOOD, "No lives or works lost".into());
    }
}

/// Points out the breaches and where the water came in.
pub fn marks(report: &FloodReport) -> Vec<Mark> {
    let mut marks: Vec<Mark> =
        report.overtopped.iter().map(|&edge| Mark::Frame(Spot::Edge(edge), Tone::Bad)).collect();
    marks.extend(report.breaches.iter().map(|&edge| Mark::Gap(edge)));
    marks.extend(
        report
            .entry
            .filter(|_| !report.is_harmless())
            .map(|(tile, side)| Mark::Arrow(tile.step(side), side.opposite(), Tone::Bad)),
    );
    marks.extend(report.breaches.first().map(|&edge| Mark::Pin(Spot::Edge(edge), Art::Cut)));
    marks
}
