//! The figures of two solvers or two designs that are shown side by side.

use egui::{Label, RichText, Sense, Ui, vec2};

use crate::lab::run::{Pace, Snapshot};
use crate::lab::units::{area, clock};
use crate::ui::palette::{BAD, DELFT, GOOD};
use crate::ui::theme;

/// A bar that fills a share of the width.
fn bar(ui: &mut Ui, share: f64) {
    let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width(), 10.0), Sense::hover());
    ui.painter().rect_filled(bar.with_max_x(bar.left() + 2.0 + (bar.width() - 2.0) * share as f32), 2, DELFT);
}

/// Their speeds, and whether they agree.
pub fn race(ui: &mut Ui, paces: [&Pace; 2], differing_cells: usize) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let fastest = paces.map(Pace::million_updates).into_iter().fold(1e-9, f64::max);
    for pace in paces {
        let rate = pace.million_updates();
        ui.label(format!("{}: {rate:.1} M cell updates/s, {:.1} s", pace.solver, pace.solve_s));
        bar(ui, rate / fastest);
        ui.add(Label::new(RichText::new(&pace.device).small().weak()).truncate());
    }
    theme::rule(ui);
    let [first, second] = paces.map(|pace| pace.solve_s);
    if first > 0.0 && second > 0.0 {
        let winner = &paces[usize::from(second < first)].solver;
        ui.label(format!("{winner} is {:.1}× as fast.", first.max(second) / first.min(second)));
    }
    ui.label(match differing_cells {
        0 => RichText::new("Every cell is the same, to the bit.").color(GOOD),
        cells => RichText::new(format!("{cells} cells differ.")).color(BAD),
    });
}

/// The area that each floods.
pub fn designs(ui: &mut Ui, present: &Snapshot, kept: &Snapshot) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for (name, design) in [("This design", present), ("The one you kept", kept)] {
        ui.label(format!("{name}: {} flooded by {}", area(design.flooded_m2), clock(design.time_s)));
        bar(ui, design.flooded_m2 / present.flooded_m2.max(kept.flooded_m2).max(1e-9));
    }
    theme::rule(ui);
    let more_m2 = present.flooded_m2 - kept.flooded_m2;
    ui.label(match more_m2 {
        _ if present.time_s < kept.time_s => {
            RichText::new(format!("Play on to {} for a fair comparison.", clock(kept.time_s)))
        }
        0.0 => RichText::new("Both flood the same area."),
        ..0.0 => RichText::new(format!("This one floods {} less.", area(-more_m2))).color(GOOD),
        _ => RichText::new(format!("This one floods {} more.", area(more_m2))).color(BAD),
    });
}
