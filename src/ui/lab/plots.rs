//! The curves of the gauges and the sections, and the profile.

use egui::{Align2, Color32, FontId, Ui, vec2};
use egui_plot::{FilledArea, GridInput, GridMark, HoverPosition, Line, Plot, VLine};

use super::draw;
use crate::lab::picture::marks::gauge_colour;
use crate::lab::raster::Point;
use crate::lab::run::Snapshot;
use crate::lab::session::Status;
use crate::lab::units::{round_ticks, short, time_unit};
use crate::lab::words;
use crate::language::{decimal, say};
use crate::ui::palette::{BRICK, DELFT, INK, INK_FAINT, INK_SOFT, hex};

const EARTH: Color32 = hex(0xc9b27c);
const WATER: Color32 = hex(0x8fc0e0);

/// A plot that holds still and reads out under the pointer: from zero to `end` along `unit`, and up in `y_unit`.
fn plot(
    id: &str,
    (end, unit): (f64, &'static str),
    ([low, high], y_unit): ([f64; 2], &'static str),
) -> Plot<'static> {
    let readout = move |hover: &HoverPosition| match hover {
        HoverPosition::NearDataPoint { plot_name, position, .. } => Some(say!(
            "lab-plot-readout",
            name = plot_name.to_string(),
            y = decimal(format!("{:.2}", position.y)),
            y_unit = y_unit,
            x = decimal(format!("{:.1}", position.x)),
            x_unit = unit
        )),
        HoverPosition::Elsewhere { .. } => None,
    };
    // A large step tells egui_plot that each mark deserves its label.
    let ticks = |GridInput { bounds: (from, to), .. }| {
        round_ticks(from..=to).map(|value| GridMark { value, step_size: to - from }).collect()
    };
    Plot::new(id)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .set_margin_fraction(vec2(0.0, 0.0))
        .include_x(0.0)
        .include_x(end)
        .include_y(low)
        .include_y(high)
        .x_grid_spacer(ticks)
        .y_grid_spacer(ticks)
        .grid_color(INK_FAINT.gamma_multiply(0.6))
        .y_axis_min_width(40.0)
        // A label at the very end would be cut in half.
        .x_axis_formatter(move |mark, _| {
            if mark.value < 0.95 * end {
                format!("{} {unit}", decimal(short(mark.value)))
            } else {
                String::new()
            }
        })
        .y_axis_formatter(move |mark, _| format!("{} {y_unit}", decimal(short(mark.value))))
        .label_formatter(readout)
}

/// The least and the greatest of some heights, at least `span_m` apart.
fn range(heights: impl Iterator<Item = f64>, span_m: f64) -> [f64; 2] {
    let widen = |[low, high]: [f64; 2], [height, _]: [f64; 2]| [low.min(height), high.max(height)];
    let [low, high] = heights.map(|height| [height; 2]).reduce(widen).unwrap_or_default();
    [low, high.max(low + span_m)]
}

/// Each gauge's depth (`column` 1) or level (2) against time, with a line at the moment shown.
pub fn gauges(ui: &mut Ui, status: &Status, column: usize) {
    let curves = Vec::from_iter(status.logs.gauges.iter().map(|log| (&*log.name, &*log.curve)));
    against_time(ui, status, &curves, (column, "m"), 160.0);
}

/// The same for each section's discharge.
pub fn sections(ui: &mut Ui, status: &Status) {
    let curves = Vec::from_iter(status.logs.sections.iter().map(|log| (&*log.name, &*log.curve)));
    against_time(ui, status, &curves, (1, "m³/s"), 120.0);
}

fn against_time(
    ui: &mut Ui,
    status: &Status,
    curves: &[(&str, &[[f64; 3]])],
    (column, y_unit): (usize, &'static str),
    height: f32,
) {
    let (unit_s, unit) = time_unit(status.setup.duration_s);
    let [low, high] = range(curves.iter().flat_map(|(_, curve)| *curve).map(|point| point[column]), 0.1);
    let values = [low - 0.04 * (high - low), high + 0.12 * (high - low)];
    plot(&format!("lab-curves-{y_unit}"), (status.setup.duration_s / unit_s, unit), (values, y_unit))
        .height(height)
        .show(ui, |plot| {
            for (index, &(name, curve)) in curves.iter().enumerate() {
                let points: Vec<_> = curve.iter().map(|point| [point[0] / unit_s, point[column]]).collect();
                plot.line(
                    Line::new(words::name(name), points).color(draw::colour(gauge_colour(index))).width(1.8),
                );
            }
            plot.vline(
                VLine::new(say!("lab-plot-now"), status.shown.time_s / unit_s).color(INK_SOFT).width(1.0),
            );
        });
}

/// The ground, the water and its highest level along a line, with the dikes that it crosses.
pub fn profile(ui: &mut Ui, snapshot: &Snapshot, [from, to]: [Point; 2]) {
    const MAX_POINTS: f64 = 700.0;
    let length_m = (to[0] - from[0]).hypot(to[1] - from[1]);
    let count = (length_m / snapshot.frame.cell_m).clamp(2.0, MAX_POINTS).round();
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
    let dikes: Vec<_> = snapshot.dikes_across([from, to]).collect();
    let heights = points.iter().flatten().flat_map(|point| [point[1], point[3]]);
    let [low, high] = range(heights.chain(dikes.iter().map(|&(_, crest_m)| crest_m)), 0.5);
    let floor = low - 0.1 * (high - low);
    let shown =
        plot("lab-profile", (length_m, "m"), ([floor, high + 0.3 * (high - floor)], "m")).show(ui, |plot| {
            for stretch in points.split(Option::is_none).filter(|stretch| !stretch.is_empty()) {
                let [xs, ground, level, peak] = [0, 1, 2, 3]
                    .map(|part| stretch.iter().flatten().map(|point| point[part]).collect::<Vec<_>>());
                let line = |name, ys: &[f64]| {
                    Line::new(name, xs.iter().zip(ys).map(|(&x, &y)| [x, y]).collect::<Vec<_>>())
                };
                plot.add(FilledArea::new("", &xs, &ground, &level).fill_color(WATER));
                plot.add(FilledArea::new("", &xs, &vec![floor; xs.len()], &ground).fill_color(EARTH));
                plot.line(line(say!("lab-profile-peak"), &peak).color(DELFT.gamma_multiply(0.35)).width(1.0));
                plot.line(line(say!("lab-profile-level"), &level).color(DELFT).width(1.5));
                plot.line(line(say!("lab-profile-ground"), &ground).color(INK).width(1.5));
            }
            for (share, crest_m) in dikes {
                let foot = snapshot.at(at(share)).map_or(floor, |(ground_m, _)| ground_m.into());
                let ends = [foot, crest_m.max(foot)].map(|y| [share * length_m, y]);
                plot.line(Line::new(say!("lab-profile-dike"), ends.to_vec()).color(BRICK).width(4.0));
            }
        });
    let corner = shown.transform.frame().left_top() + vec2(8.0, 4.0);
    let title = say!("lab-profile-title");
    ui.painter().text(corner, Align2::LEFT_TOP, title, FontId::proportional(15.0), INK_SOFT);
}
