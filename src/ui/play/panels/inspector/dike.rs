//! A dike: its crest, its condition and its gate.

use egui::{Button, ProgressBar, Ui};

use super::header;
use crate::game::{Command, Dike, DikeGate, DikeWork, View, Work};
use crate::grid::Edge;
use crate::text::direction;
use crate::text::metres;
use crate::ui::palette::{BAD, GOLD, hex};
use crate::ui::play::context::PanelContext;
use crate::ui::play::tools::tool::lowest_stretches;
use crate::ui::{theme, widgets};

pub fn name(dike: &Dike) -> &'static str {
    match (dike.is_breached(), dike.stone) {
        (true, _) => "Breach",
        (_, true) => "Stone dike",
        _ => "Dike",
    }
}

pub fn facts(ui: &mut Ui, view: &View, edge: Edge) {
    let dike = &view.land().dikes[&edge];
    if dike.owner != view.viewer() {
        widgets::note(ui, format!("Built by {}.", view.nation_name(dike.owner)));
    }
    if dike.is_breached() {
        widgets::coloured(ui, BAD, "It holds nothing back until it is repaired.");
        return;
    }
    ui.label(format!("Crest at {}", metres(dike.crest_cm)));
    let fill = if dike.condition < view.rules().dikes.mend_below { GOLD } else { hex(0xa9cc8a) };
    let text = format!("Condition {}%", dike.condition);
    ui.add(ProgressBar::new(dike.condition as f32 / Dike::SOUND as f32).fill(fill).corner_radius(3).text(text)).on_hover_text(format!(
        "It bears water up to {} cm higher on one side. It wears {} points a turn, and faster under a greater load or when water runs over it. At 0 it breaches.",
        dike.holds_cm(view.rules()),
        view.rules().dikes.wear
    ));
}

pub fn show(ui: &mut Ui, cx: &mut PanelContext, edge: Edge) {
    let view = cx.view;
    let Some(dike) = view.land().dikes.get(&edge) else { return };
    header(ui, cx, name(dike));
    facts(ui, view, edge);
    crate::ui::play::pages::war::dike_orders(ui, cx, edge);
    if dike.owner != cx.me() {
        return;
    }
    let [forward, back] = [edge.forward(), edge.forward().opposite()];
    let sluice = |flow| {
        let about = format!(
            "Lets water out to the {} and never back. The dike is a little weaker for it.",
            direction(flow)
        );
        (DikeGate::Sluice(flow), format!("Sluice to the {}", direction(flow)), about)
    };
    let gates = [
        (DikeGate::Closed, "Closed".into(), "Holds water back both ways.".into()),
        (DikeGate::Open, "Open".into(), "Lets water and boats through both ways.".into()),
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
    works(ui, cx, &[edge], &[edge]);
    cx.plan_button(
        ui,
        "Cut",
        "Digs this stretch away, and lets the water through.",
        &[Work::Dike(DikeWork::Cut, edge)],
    );
    let whole = view.land().whole_dike(edge);
    if whole.len() > 1 {
        theme::rule(ui);
        ui.weak(format!("The whole dike, {} stretches:", whole.len()));
        works(ui, cx, &whole, &lowest_stretches(view, edge));
    }
}

fn works(ui: &mut Ui, cx: &mut PanelContext, edges: &[Edge], lowest: &[Edge]) {
    let on = |work, edges: &[Edge]| edges.iter().map(|&edge| Work::Dike(work, edge)).collect::<Vec<_>>();
    cx.plan_button(ui, "Raise", "Adds half a metre to the lowest crest.", &on(DikeWork::Raise, lowest));
    cx.plan_button(ui, "Repair", "Makes it as good as new.", &on(DikeWork::Repair, edges));
    cx.plan_button(
        ui,
        "Stone",
        "Stone halves the wear, and stands up to water that runs over it.",
        &on(DikeWork::Face, edges),
    );
}
