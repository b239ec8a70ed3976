//! The right panel: the scene, its gauges and its ledger.

use clap::ValueEnum;
use egui::{Button, DragValue, Grid, Label, RichText, Sides, Ui};

use super::{Lab, draw, plots};
use crate::lab::limits::ELEVATION_M;
use crate::lab::picture::marks::gauge_colour;
use crate::lab::run::Volumes;
use crate::lab::scene::{Nodata, Source};
use crate::lab::session::Request;
use crate::lab::units::{clock, grouped, length};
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
        let cell = length((frame.cell_m * 100.0).round() / 100.0);
        let [low, high] = setup.bed_range_m;
        ui.label(small(format!(
            "{} × {} cells of {cell} · n = {}",
            frame.width, frame.height, setup.manning
        )))
        .on_hover_text(format!("The ground lies between {low:.2} and {high:.2} m. n is Manning's roughness"));
        if let Source::Elevation(..) = self.status.source {
            self.flooding(ui);
        }
        theme::rule(ui);
        self.gauges(ui);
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
                for &nodata in Nodata::value_variants() {
                    let help = nodata
                        .to_possible_value()
                        .and_then(|value| value.get_help().map(ToString::to_string));
                    ui.selectable_value(&mut flooding.nodata, nodata, format!("{nodata:?}"))
                        .on_hover_text(help.unwrap_or_default());
                }
            });
        }
        let apply = ui.add_enabled(*flooding != applied, Button::new("Start again with these"));
        if apply.on_disabled_hover_text("Change a setting first").clicked() {
            self.ask(Request::Open(Source::Elevation(path, self.flooding)));
        }
    }

    fn gauges(&mut self, ui: &mut Ui) {
        let choice = |ui: &mut Ui| {
            ui.selectable_value(&mut self.plot_levels, true, "Level");
            ui.selectable_value(&mut self.plot_levels, false, "Depth");
        };
        Sides::new().show(ui, |ui| theme::heading(ui, "Gauges"), choice);
        let (gauges, now_s) = (&self.status.gauges, self.status.shown.time_s);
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
                ui.scope(|ui| {
                    ui.set_width(104.0);
                    ui.add(
                        Label::new(small(&gauge.name).color(draw::colour(gauge_colour(index)))).truncate(),
                    );
                });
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

fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(15.0).color(INK_SOFT)
}

fn ledger(ui: &mut Ui, Volumes { initial, added, removed, present, error }: Volumes) {
    theme::heading(ui, "Ledger")
        .on_hover_text("Every drop that came and went, against a fresh sum of all the cells");
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut row = |name: &str, value: RichText| {
        Sides::new().height(20.0).show(ui, |ui| ui.label(small(name).color(INK)), |ui| ui.label(value));
    };
    for (name, volume) in
        [("At the start", initial), ("+ Added", added), ("− Removed", removed), ("= On the map now", present)]
    {
        row(name, small(format!("{} m³", grouped(volume))).color(INK));
    }
    row(
        "Unexplained",
        if error == 0 { small("not a drop").color(GOOD) } else { small(format!("{error} units")).color(BAD) },
    );
}
