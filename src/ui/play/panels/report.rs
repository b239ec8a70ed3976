//! A flood's report in words: where the water came in, and what it cost.

use std::rc::Rc;

use egui::Ui;

use crate::game::{FloodKind, FloodReport, Ruleset, View};
use crate::text;
use crate::text::FloodFact;
use crate::ui::art::Art;
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::palette::{BAD, GOOD, INK};
use crate::ui::widgets::{self};

pub fn icon(kind: FloodKind) -> Art {
    match kind {
        FloodKind::Sea => Art::SeaFlood,
        FloodKind::River => Art::RiverFlood,
    }
}

/// The report of a flood that has been.
pub struct Aftermath {
    pub report: FloodReport,
    /// Kept if the flood ended some towns, since the report names places after them.
    before: Option<Rc<View>>,
}

impl Aftermath {
    pub fn new(report: FloodReport, before: Option<Rc<View>>) -> Self {
        Self { before: before.filter(|_| !report.given_up.is_empty()), report }
    }

    /// Whether it opens by itself.
    pub fn is_worth_reading(&self, rules: &Ruleset) -> bool {
        !self.report.is_harmless(rules) || self.report.flood.is_some_and(|flood| flood.is_great())
    }

    pub fn show(&self, ui: &mut Ui, view: &View) {
        widgets::note(ui, text::flood_size(view.rules(), self.report.flood.as_slice()));
        show(ui, self.before.as_deref().unwrap_or(view), &self.report);
    }
}

/// The lines of a report. They have no tense, so that they serve a forecast too.
pub fn show(ui: &mut Ui, view: &View, report: &FloodReport) {
    for (fact, text) in text::flood_facts(view, report) {
        let (icon, colour) = match fact {
            FloodFact::Breached => (Art::Cut, BAD),
            FloodFact::Overtopped => (Art::Raise, BAD),
            FloodFact::Held => (Art::Dike, GOOD),
            FloodFact::Under => (Art::Depth, INK),
            FloodFact::Drowned => (Art::People, BAD),
            FloodFact::Crews => (Art::Sandbags, BAD),
            FloodFact::Rescued => (Art::People, GOOD),
            FloodFact::GivenUp => (Art::Ruin, BAD),
            FloodFact::Soldiers => (Art::Army, BAD),
            FloodFact::Units => (Art::Worker, BAD),
            FloodFact::Farms => (Art::Farm, BAD),
            FloodFact::Harvests => (Art::Crop, BAD),
            FloodFact::Buildings => (Art::Windmill, BAD),
            FloodFact::Food => (Art::Food, BAD),
            FloodFact::Harmless => (Art::People, GOOD),
        };
        ui.horizontal_top(|ui| {
            ui.add_sized([24.0, 22.0], icon.image(22.0));
            widgets::coloured(ui, colour, text);
        });
    }
}

/// Points out the breaches and where the water came in.
pub fn marks(rules: &Ruleset, report: &FloodReport) -> Vec<Mark> {
    let mut marks: Vec<Mark> =
        report.overtopped.iter().map(|&edge| Mark::Frame(Spot::Edge(edge), Tone::Bad)).collect();
    marks.extend(report.breaches.iter().map(|&edge| Mark::Gap(edge)));
    let trace = report.trace.as_ref().filter(|_| !report.is_harmless(rules));
    marks.extend(trace.map(|trace| Mark::Path(trace.path.clone(), Tone::Bad)));
    marks.extend(report.breaches.first().map(|&edge| Mark::Pin(Spot::Edge(edge), Art::Cut)));
    marks
}
