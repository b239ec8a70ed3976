//! The figures of two solvers or two designs that are shown side by side.

use egui::{Label, RichText, Sense, Ui, vec2};

use crate::lab::run::{Pace, Snapshot};
use crate::lab::units::{area, clock};
use crate::language::{decimal, say};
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
        ui.label(say!(
            "lab-race-pace",
            solver = &pace.solver,
            rate = decimal(format!("{rate:.1}")),
            seconds = decimal(format!("{:.1}", pace.solve_s))
        ));
        bar(ui, rate / fastest);
        ui.add(Label::new(RichText::new(&pace.device).small().weak()).truncate());
    }
    theme::rule(ui);
    let [first, second] = paces.map(|pace| pace.solve_s);
    if first > 0.0 && second > 0.0 {
        let winner = &paces[usize::from(second < first)].solver;
        ui.label(say!(
            "lab-race-winner",
            winner = winner,
            times = decimal(format!("{:.1}", first.max(second) / first.min(second)))
        ));
    }
    ui.label(match differing_cells {
        0 => RichText::new(say!("lab-race-same")).color(GOOD),
        cells => RichText::new(say!("lab-race-differ", cells = cells)).color(BAD),
    });
}

/// The area that each floods.
pub fn designs(ui: &mut Ui, present: &Snapshot, kept: &Snapshot) {
    ui.spacing_mut().item_spacing.y = 3.0;
    for (name, design) in [(say!("lab-design-present"), present), (say!("lab-design-kept"), kept)] {
        ui.label(say!(
            "lab-design-flooded",
            name = name,
            area = area(design.flooded_m2),
            time = clock(design.time_s)
        ));
        bar(ui, design.flooded_m2 / present.flooded_m2.max(kept.flooded_m2).max(1e-9));
    }
    theme::rule(ui);
    let more_m2 = present.flooded_m2 - kept.flooded_m2;
    ui.label(match more_m2 {
        _ if present.time_s < kept.time_s => {
            RichText::new(say!("lab-design-play-on", time = clock(kept.time_s)))
        }
        0.0 => RichText::new(say!("lab-design-same")),
        ..0.0 => RichText::new(say!("lab-design-less", area = area(-more_m2))).color(GOOD),
        _ => RichText::new(say!("lab-design-more", area = area(more_m2))).color(BAD),
    });
}
