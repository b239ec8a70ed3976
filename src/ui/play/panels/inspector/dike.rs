//! A dike: its crest, its condition and its gate.

use egui::{Button, ProgressBar, Ui};

use super::header;
use crate::game::{Command, Dike, DikeGate, DikeWork, View, Work};
use crate::grid::Edge;
use crate::language::{say, translated};
use crate::text::{self, direction, metres};
use crate::ui::map::Spot;
use crate::ui::palette::{BAD, GOLD, GOOD, hex};
use crate::ui::play::analysis::crests::Crests;
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::PanelContext;
use crate::ui::play::panels::watch;
use crate::ui::play::tools::tool::stretches_to_raise;
use crate::ui::{theme, widgets};

pub fn name(dike: &Dike) -> String {
    match (dike.is_breached(), dike.stone) {
        (true, _) => say!("inspector-dike-breach"),
        (_, true) => say!("inspector-dike-stone"),
        _ => say!("inspector-dike-plain"),
    }
}

pub fn facts(ui: &mut Ui, view: &View, edge: Edge) {
    let dike = &view.land().dikes[&edge];
    if dike.owner != view.viewer() {
        widgets::note(ui, say!("inspector-dike-owner", nation = translated(view.nation_name(dike.owner))));
    }
    if dike.is_breached() {
        widgets::coloured(ui, BAD, say!("inspector-dike-breached"));
        if dike.owner != view.viewer() {
            widgets::note(ui, say!("inspector-dike-replace"));
        }
        return;
    }
    ui.label(say!("inspector-dike-crest", crest = metres(dike.crest_cm)));
    need(ui, view, edge, dike);
    let fill = if view.needs_repair(edge, dike) { GOLD } else { hex(0xa9cc8a) };
    let text = say!("inspector-dike-condition", percent = dike.condition, cm = dike.holds_cm(view.rules()));
    ui.add(
        ProgressBar::new(dike.condition as f32 / Dike::SOUND as f32).fill(fill).corner_radius(3).text(text),
    )
    .on_hover_text(say!(
        "inspector-dike-condition-hint",
        cm = dike.holds_cm(view.rules()),
        wear = view.rules().dikes.wear
    ));
}

/// The crest that it needs, and why.
fn need(ui: &mut Ui, view: &View, edge: Edge, dike: &Dike) {
    if view.watch().is_some() {
        return;
    }
    if let Some(crests) = Crests::new(view, view.land()) {
        match crests.need(edge) {
            Some(need) => {
                let colour = if need.crest_cm() > dike.crest_cm { BAD } else { GOOD };
                let line = say!(
                    "inspector-dike-need",
                    flood = crests.floods[0].to_string(),
                    crest = text::needed_crest(need.crest_cm())
                );
                widgets::coloured(ui, colour, line);
                widgets::note(ui, text::crest_need(&need));
                if dike.owner == view.viewer()
                    && let Some(limit) = crests.out_of_reach(dike.crest_cm, need.crest_cm())
                {
                    widgets::coloured(ui, BAD, limit);
                }
            }
            None => drop(widgets::note(ui, say!("inspector-dike-sheltered"))),
        }
    }
    let is_river = |tile| view.land().plots.get(tile).is_some_and(|plot| plot.has_river());
    if edge.sides()[0].within(2).any(is_river) {
        widgets::note(ui, say!("inspector-dike-river"));
    }
}

pub fn show(ui: &mut Ui, cx: &mut PanelContext, overview: &Overview, edge: Edge) {
    let view = cx.view;
    let Some(dike) = view.land().dikes.get(&edge) else { return };
    header(ui, cx, &name(dike));
    facts(ui, view, edge);
    if let Some(watch) = view.watch() {
        return watch::dike(ui, cx, watch, edge);
    }
    crate::ui::play::pages::war::dike_orders(ui, cx, edge);
    if dike.owner != cx.me() {
        return;
    }
    let [forward, back] = [edge.forward(), edge.forward().opposite()];
    let sluice = |flow| {
        let about = say!("inspector-dike-sluice-about", side = direction(flow));
        (DikeGate::Sluice(flow), say!("inspector-dike-sluice", side = direction(flow)), about)
    };
    let gates = [
        (DikeGate::Closed, say!("inspector-dike-closed"), say!("inspector-dike-closed-about")),
        (DikeGate::Open, say!("inspector-dike-open"), say!("inspector-dike-open-about")),
        sluice(back),
        sluice(forward),
    ];
    for row in gates.chunks(2) {
        ui.horizontal(|ui| {
            ui.spacing_mut().button_padding.x = 6.0;
            for (gate, name, about) in row {
                cx.button(
                    ui,
                    Button::new(name).selected(dike.gate == *gate),
                    Command::SetGate { edge, gate: *gate },
                )
                .on_hover_text(about);
            }
        });
    }
    theme::rule(ui);
    super::plans(ui, cx, overview, Spot::Edge(edge));
    works(ui, cx, &[edge], &[edge]);
    cx.plan_button(
        ui,
        &say!("inspector-dike-cut"),
        &say!("inspector-dike-cut-about"),
        &[Work::Dike(DikeWork::Cut, edge)],
    );
    let whole = view.land().whole_dike(edge);
    if whole.len() > 1 {
        theme::rule(ui);
        ui.weak(say!("inspector-dike-whole", count = whole.len()));
        works(ui, cx, &whole, &stretches_to_raise(view, edge));
    }
}

fn works(ui: &mut Ui, cx: &mut PanelContext, edges: &[Edge], lowest: &[Edge]) {
    let on = |work, edges: &[Edge]| edges.iter().map(|&edge| Work::Dike(work, edge)).collect::<Vec<_>>();
    cx.plan_button(
        ui,
        &say!("inspector-dike-raise"),
        &say!("inspector-dike-raise-about"),
        &on(DikeWork::Raise, lowest),
    );
    cx.plan_button(
        ui,
        &say!("inspector-dike-repair"),
        &say!("inspector-dike-repair-about"),
        &on(DikeWork::Repair, edges),
    );
    cx.plan_button(
        ui,
        &say!("inspector-dike-face"),
        &say!("inspector-dike-face-about"),
        &on(DikeWork::Face, edges),
    );
}
