//! The right panel: the scene, its gauges, its sections and its ledger.

use clap::ValueEnum;
use egui::{Button, DragValue, Grid, Label, RichText, Sides, Ui};

use super::dialogs::Parting;
use super::{Lab, draw, plots};
use crate::lab::limits::ELEVATION_M;
use crate::lab::picture::marks::gauge_colour;
use crate::lab::raster::Hints;
use crate::lab::run::Volumes;
use crate::lab::scene::{Overrides, Source};
use crate::lab::session::Request;
use crate::lab::units::{area, clock, grouped, length};
use crate::ui::palette::{BAD, BRICK, GOOD, INK, INK_SOFT};
use crate::ui::theme;

impl Lab {
    pub(super) fn readings(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (setup, frame) = (&self.status.setup, self.status.setup.frame);
        ui.add(Label::new(RichText::new(&setup.title).heading().color(BRICK)).truncate());
        if !setup.description.is_empty() {
            ui.label(RichText::new(&setup.description).size(15.5));
        }
        let mut scheme = setup.scheme;
        let cell = length((frame.cell_m * 100.0).round() / 100.0);
        let [low, high] = setup.bed_range_m;
        ui.label(small(format!(
            "{} × {} cells of {cell} · n = {}",
            frame.width, frame.height, setup.manning
        )))
        .on_hover_text(format!("The ground lies between {low:.2} and {high:.2} m. n is Manning's roughness"));
        ui.horizontal(|ui| {
            ui.label(small("Scheme"))
                .on_hover_text("A change goes back to the start, and keeps what you built");
            choice(ui, &mut scheme);
        });
        if scheme != self.status.setup.scheme {
            self.ask(Request::Scheme(scheme));
        }
        if let Source::Elevation(..) = self.status.source {
            self.flooding(ui);
        }
        self.flooded(ui);
        theme::rule(ui);
        self.gauges(ui);
        if !self.status.logs.sections.is_empty() {
            theme::rule(ui);
            self.sections(ui);
        }
        theme::rule(ui);
        ledger(ui, self.status.shown.volumes);
    }

    /// How a bare elevation file is flooded.
    fn flooding(&mut self, ui: &mut Ui) {
        let Source::Elevation(path, applied) = self.status.source.clone() else { return };
        let (flooding, [low, high]) = (&mut self.flooding, self.status.setup.bed_range_m);
        ui.label(small(format!("Ground from {low:.2} to {high:.2} m")));
        ui.horizontal(|ui| {
            let mut has_sea = flooding.sea_level_m.is_some();
            let mut level_m = flooding.sea_level_m.unwrap_or((low + 0.4 * (high - low)).round());
            ui.checkbox(&mut has_sea, "Sea at")
                .on_hover_text("Let the sea in wherever the edge lies below it");
            let dragged = ui.add(
                DragValue::new(&mut level_m).speed(0.02).max_decimals(2).range(ELEVATION_M).suffix(" m"),
            );
            flooding.sea_level_m = (has_sea || dragged.changed()).then_some(level_m);
            ui.label("for");
            ui.add(
                DragValue::new(&mut flooding.hours)
                    .speed(0.1)
                    .max_decimals(1)
                    .range(0.1..=1000.0)
                    .suffix(" h"),
            );
        });
        if self.status.setup.nodata_cells > 0 {
            ui.horizontal(|ui| {
                ui.label("No data:")
                    .on_hover_text(format!("{} cells", grouped(self.status.setup.nodata_cells as f64)));
                choice(ui, &mut flooding.nodata);
            });
        }
        hints(ui, &mut self.hints);
        let is_changed = (*flooding, self.hints) != (applied, self.status.overrides.hints);
        let apply = ui.add_enabled(is_changed, Button::new("Start again with these"));
        if apply.on_disabled_hover_text("Change a setting first").clicked() {
            let overrides = Overrides { hints: self.hints, ..self.status.overrides };
            self.part(Parting::Open(Source::Elevation(path, self.flooding), overrides));
        }
    }

    /// The area flooded, and the button that keeps this flood to compare another design with.
    fn flooded(&mut self, ui: &mut Ui) {
        let (text, is_kept) =
            (format!("{} flooded", area(self.status.shown.flooded_m2)), self.status.kept.is_some());
        let button = |ui: &mut Ui| {
            let help = "Keep this flood. Then change the design, or open another on this ground, and see them side by side";
            ui.add(Button::new(if is_kept { "Stop comparing" } else { "Keep to compare" }).small())
                .on_hover_text(help)
        };
        if Sides::new().show(ui, |ui| ui.label(text), button).1.clicked() {
            self.ask(Request::Keep(!is_kept));
        }
    }

    fn sections(&self, ui: &mut Ui) {
        theme::heading(ui, "Sections")
            .on_hover_text("The flow through each line, positive to the side of its tick");
        plots::sections(ui, &self.status);
        Grid::new("lab section table").spacing([10.0, 0.0]).min_row_height(19.0).show(ui, |ui| {
            for heading in ["", "Peak, m³/s", "Passed, m³"] {
                ui.label(small(heading));
            }
            ui.end_row();
            for (index, section) in self.status.logs.sections.iter().enumerate() {
                name(ui, &section.name, index);
                ui.label(small(format!("{:.2}", section.peak_m3_s)).color(INK));
                ui.label(small(grouped(section.volume_m3)).color(INK));
                ui.end_row();
            }
        });
    }

    fn gauges(&mut self, ui: &mut Ui) {
        let quantity = |ui: &mut Ui| {
            ui.selectable_value(&mut self.plot_levels, true, "Level");
            ui.selectable_value(&mut self.plot_levels, false, "Depth");
        };
        Sides::new().show(ui, |ui| theme::heading(ui, "Gauges"), quantity);
        let (gauges, now_s) = (&self.status.logs.gauges, self.status.shown.time_s);
        if gauges.is_empty() {
            ui.weak("Set one with the Gauge tool, to follow the water at a place.");
            return;
        }
        let column = 1 + usize::from(self.plot_levels);
        plots::gauges(ui, &self.status, column);
        Grid::new("lab gauge table").spacing([10.0, 0.0]).min_row_height(19.0).show(ui, |ui| {
            for heading in ["", "Now, m", "Peak, m", "Arrival"] {
                ui.label(small(heading));
            }
            ui.end_row();
            for (index, gauge) in gauges.iter().enumerate() {
                let seen = &gauge.curve[..gauge.curve.partition_point(|point| point[0] <= now_s)];
                let live = [now_s, gauge.final_depth_m, gauge.final_level_m];
                let now = if now_s < self.status.live_s { seen.last() } else { Some(&live) };
                let peak_m = gauge.peak_depth_m + live[column] - gauge.final_depth_m;
                name(ui, &gauge.name, index);
                let arrival = gauge.arrival_s.map_or("dry".into(), clock);
                for value in [
                    now.map_or("–".into(), |now| format!("{:.2}", now[column])),
                    format!("{peak_m:.2}"),
                    arrival,
                ] {
                    ui.label(small(value).color(INK));
                }
                ui.end_row();
            }
        });
    }
}

/// A gauge's or a section's name, in the colour of its curve.
fn name(ui: &mut Ui, text: &str, index: usize) {
    ui.scope(|ui| {
        ui.set_width(104.0);
        ui.add(Label::new(small(text).color(draw::colour(gauge_colour(index)))).truncate());
    });
}

/// A button for each value that the command line offers, with its help.
fn choice<T: ValueEnum + PartialEq + std::fmt::Debug>(ui: &mut Ui, chosen: &mut T) {
    for value in T::value_variants() {
        let help = value.to_possible_value().and_then(|value| value.get_help().map(ToString::to_string));
        ui.selectable_value(chosen, value.clone(), format!("{value:?}"))
            .on_hover_text(help.unwrap_or_default());
    }
}

/// What an elevation file may leave unsaid.
pub(super) fn hints(ui: &mut Ui, hints: &mut Hints) {
    ui.horizontal(|ui| {
        for (label, help, hint) in [
            (
                "Heights ×",
                "The metres in one unit of its heights: 0.01 for centimetres, -1 for depths",
                &mut hints.z_scale,
            ),
            ("Cells, m", "The side of its cells, if nothing places it on a map", &mut hints.cell_m),
        ] {
            let mut value = hint.unwrap_or(1.0);
            ui.label(label).on_hover_text(help);
            if ui.add(DragValue::new(&mut value).speed(0.01).max_decimals(6)).changed() {
                *hint = Some(value);
            }
        }
    });
}

fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(15.0).color(INK_SOFT)
}

fn ledger(ui: &mut Ui, Volumes { initial, added, removed, infiltrated, present, error }: Volumes) {
    theme::heading(ui, "Ledger")
        .on_hover_text("Every drop that came and went, against a fresh sum of all the cells");
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut row = |name: &str, value: RichText| {
        Sides::new().height(20.0).show(ui, |ui| ui.label(small(name).color(INK)), |ui| ui.label(value));
    };
    let rows = [
        ("At the start", initial),
        ("+ Added", added),
        ("− Removed", removed - infiltrated),
        ("− Soaked away", infiltrated),
    ];
    for (name, volume) in
        rows.into_iter().take(3 + usize::from(infiltrated > 0.0)).chain([("= On the map now", present)])
    {
        row(name, small(format!("{} m³", grouped(volume))).color(INK));
    }
    row(
        "Unexplained",
        if error == 0 { small("not a drop").color(GOOD) } else { small(format!("{error} units")).color(BAD) },
    );
}
