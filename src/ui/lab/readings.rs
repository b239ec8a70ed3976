//! The right panel, with the scene, its gauges and its ledger; and the cross-section.

use clap::ValueEnum;
use egui::{Align2, Button, Color32, DragValue, FontId, Grid, Label, RichText, Sides, Ui, vec2};
use egui_plot::{FilledArea, HoverPosition, Line, Plot, VLine};

use super::{Lab, draw};
use crate::lab::limits::ELEVATION_M;
use crate::lab::picture::marks::gauge_colour;
use crate::lab::raster::Point;
use crate::lab::run::{Snapshot, Volumes};
use crate::lab::scene::{Nodata, Source};
use crate::lab::session::Request;
use crate::lab::units::{clock, grouped, length, short, time_unit};
use crate::ui::palette::{BAD, BRICK, DELFT, GOOD, INK, INK_SOFT, hex};
use crate::ui::theme;

const EARTH: Color32 = hex(0xc9b27c);
const WATER: Color32 = hex(0x8fc0e0);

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
        let (column, (unit_s, unit)) =
            (1 + usize::from(self.plot_levels), time_unit(self.status.setup.duration_s));
        let mut plot = plot("lab gauges", unit)
            .height(150.0)
            .include_x(0.0)
            .include_x(self.status.setup.duration_s / unit_s);
        if !self.plot_levels {
            plot = plot.include_y(0.0).include_y(0.1);
        }
        plot.show(ui, |plot| {
            for (index, gauge) in gauges.iter().enumerate() {
                let points: Vec<_> =
                    gauge.curve.iter().map(|point| [point[0] / unit_s, point[column]]).collect();
                plot.line(Line::new(&gauge.name, points).color(draw::colour(gauge_colour(index))).width(1.8));
            }
            plot.vline(VLine::new("Now", now_s / unit_s).color(INK_SOFT).width(1.0));
        });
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

/// A plot of metres against `unit` that holds still, and reads out under the pointer.
fn plot(id: &str, unit: &'static str) -> Plot<'static> {
    let readout = move |hover: &HoverPosition| match hover {
        HoverPosition::NearDataPoint { plot_name, position, .. } => {
            Some(format!("{plot_name}: {:.2} m at {:.1} {unit}", position.y, position.x))
        }
        HoverPosition::Elsewhere { .. } => None,
    };
    Plot::new(id)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .set_margin_fraction([0.0, 0.1].into())
        .y_axis_min_width(36.0)
        .x_axis_formatter(move |mark, _| format!("{} {unit}", short(mark.value)))
        .y_axis_formatter(|mark, _| format!("{} m", short(mark.value)))
        .label_formatter(readout)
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

/// The ground, the water and its highest level along a line, with the dikes that it crosses.
pub fn section(ui: &mut Ui, snapshot: &Snapshot, [from, to]: [Point; 2]) {
    const MOST_POINTS: f64 = 700.0;
    let length_m = (to[0] - from[0]).hypot(to[1] - from[1]);
    let count = (length_m / snapshot.frame.cell_m).clamp(2.0, MOST_POINTS).round();
    let at = |share: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    let shares = (0..count as usize).map(|index| (index as f64 + 0.5) / count);
    let read = |share| {
        let (ground_m, water) = snapshot.at(at(share))?;
        Some([
            share * length_m,
            ground_m.into(),
            (ground_m + water.depth_m).into(),
            (ground_m + water.peak_m).into(),
        ])
    };
    // Walls break the line into stretches.
    let points: Vec<Option<[f64; 4]>> = shares.map(read).collect();
    let heights = || points.iter().flatten().flat_map(|point| [point[1], point[3]]);
    let (low, high) = (heights().fold(f64::MAX, f64::min), heights().fold(f64::MIN, f64::max));
    let (floor, high) =
        if low <= high { (low - 0.1 * (high - low).max(0.5), high.max(low + 0.5)) } else { (0.0, 1.0) };
    let plot = plot("lab section", "m")
        .include_x(0.0)
        .include_x(length_m)
        .include_y(floor)
        .include_y(high + 0.15 * (high - floor));
    let shown = plot.set_margin_fraction([0.0, 0.0].into()).show(ui, |plot| {
        for stretch in points.split(Option::is_none).filter(|stretch| !stretch.is_empty()) {
            let [xs, ground, level, peak] = [0, 1, 2, 3]
                .map(|part| stretch.iter().flatten().map(|point| point[part]).collect::<Vec<_>>());
            let line = |name, ys: &[f64]| {
                Line::new(name, xs.iter().zip(ys).map(|(&x, &y)| [x, y]).collect::<Vec<_>>())
            };
            plot.add(FilledArea::new("", &xs, &ground, &level).fill_color(WATER));
            plot.add(FilledArea::new("", &xs, &vec![floor; xs.len()], &ground).fill_color(EARTH));
            plot.line(line("Highest level", &peak).color(DELFT.gamma_multiply(0.35)).width(1.0));
            plot.line(line("Level", &level).color(DELFT).width(1.5));
            plot.line(line("Ground", &ground).color(INK).width(1.5));
        }
        for (share, crest_m) in snapshot.dikes_across([from, to]) {
            let foot = snapshot.at(at(share)).map_or(floor, |(ground_m, _)| ground_m.into());
            let ends = [foot, crest_m.max(foot)].map(|y| [share * length_m, y]);
            plot.line(Line::new("Dike", ends.to_vec()).color(BRICK).width(4.0));
        }
    });
    let corner = shown.transform.frame().left_top() + vec2(8.0, 4.0);
    let title = "Cross-section from A to B";
    ui.painter().text(corner, Align2::LEFT_TOP, title, FontId::proportional(15.0), INK_SOFT);
}
