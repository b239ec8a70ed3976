//! The right panel: the scene, its gauges, its sections and its ledger.

use egui::{Button, DragValue, Grid, Label, RichText, Sides, Ui};

use super::dialogs::Parting;
use super::{Lab, draw, plots};
use crate::lab::limits::ELEVATION_M;
use crate::lab::picture::marks::gauge_colour;
use crate::lab::raster::Hints;
use crate::lab::run::Volumes;
use crate::lab::scene::{Nodata, Overrides, Source};
use crate::lab::session::Request;
use crate::lab::units::{area, clock, grouped, length};
use crate::lab::words;
use crate::language::{Phrase, decimal, phrase, say, typed_number};
use crate::ui::palette::{BAD, BRICK, GOOD, INK, INK_SOFT};
use crate::ui::theme;
use crate::water::Scheme;

const SCHEMES: [(Scheme, Phrase, Phrase); 2] = [
    (Scheme::Full, phrase!("lab-scheme-full"), phrase!("lab-scheme-full-help")),
    (Scheme::Inertial, phrase!("lab-scheme-inertial"), phrase!("lab-scheme-inertial-help")),
];
const NODATA: [(Nodata, Phrase, Phrase); 3] = [
    (Nodata::Wall, phrase!("lab-nodata-wall"), phrase!("lab-nodata-wall-help")),
    (Nodata::Fill, phrase!("lab-nodata-fill"), phrase!("lab-nodata-fill-help")),
    (Nodata::Water, phrase!("lab-nodata-water"), phrase!("lab-nodata-water-help")),
];

impl Lab {
    pub(super) fn readings(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.y = 4.0;
        let (setup, frame) = (&self.status.setup, self.status.setup.frame);
        let title = words::title(&self.status.source, setup);
        ui.add(Label::new(RichText::new(title).heading().color(BRICK)).truncate());
        if !setup.description.is_empty() {
            ui.label(RichText::new(words::description(&self.status.source, setup)).size(15.5));
        }
        let mut scheme = setup.scheme;
        let cell = length((frame.cell_m * 100.0).round() / 100.0);
        let [low, high] = setup.bed_range_m;
        ui.label(small(say!(
            "lab-setup-cells",
            width = frame.width,
            height = frame.height,
            cell = cell,
            manning = decimal(setup.manning)
        )))
        .on_hover_text(say!(
            "lab-setup-cells-help",
            low = decimal(format!("{low:.2}")),
            high = decimal(format!("{high:.2}"))
        ));
        ui.horizontal(|ui| {
            ui.label(small(say!("lab-scheme"))).on_hover_text(say!("lab-scheme-help"));
            choice(ui, &mut scheme, &SCHEMES);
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
        ui.label(small(say!(
            "lab-flooding-ground",
            low = decimal(format!("{low:.2}")),
            high = decimal(format!("{high:.2}"))
        )));
        ui.horizontal(|ui| {
            let mut has_sea = flooding.sea_level_m.is_some();
            let mut level_m = flooding.sea_level_m.unwrap_or((low + 0.4 * (high - low)).round());
            ui.checkbox(&mut has_sea, say!("lab-flooding-sea")).on_hover_text(say!("lab-flooding-sea-help"));
            let dragged =
                ui.add(number(&mut level_m).speed(0.02).max_decimals(2).range(ELEVATION_M).suffix(" m"));
            flooding.sea_level_m = (has_sea || dragged.changed()).then_some(level_m);
            ui.label(say!("lab-flooding-for"));
            ui.add(
                number(&mut flooding.hours)
                    .speed(0.1)
                    .max_decimals(1)
                    .range(0.1..=1000.0)
                    .suffix(format!(" {}", say!("lab-unit-hours"))),
            );
        });
        if self.status.setup.nodata_cells > 0 {
            ui.horizontal(|ui| {
                ui.label(say!("lab-nodata")).on_hover_text(say!(
                    "lab-nodata-cells",
                    cells = grouped(self.status.setup.nodata_cells as f64)
                ));
                choice(ui, &mut flooding.nodata, &NODATA);
            });
        }
        hints(ui, &mut self.hints);
        let is_changed = (*flooding, self.hints) != (applied, self.status.overrides.hints);
        let apply = ui.add_enabled(is_changed, Button::new(say!("lab-flooding-apply")));
        if apply.on_disabled_hover_text(say!("lab-flooding-unchanged")).clicked() {
            let overrides = Overrides { hints: self.hints, ..self.status.overrides };
            self.part(Parting::Open(Source::Elevation(path, self.flooding), overrides));
        }
    }

    /// The area flooded, and the button that keeps this flood to compare another design with.
    fn flooded(&mut self, ui: &mut Ui) {
        let (text, is_kept) =
            (say!("lab-flooded", area = area(self.status.shown.flooded_m2)), self.status.kept.is_some());
        let button = |ui: &mut Ui| {
            let help = say!("lab-keep-help");
            ui.add(Button::new(if is_kept { say!("lab-keep-stop") } else { say!("lab-keep") }).small())
                .on_hover_text(help)
        };
        if Sides::new().show(ui, |ui| ui.label(text), button).1.clicked() {
            self.ask(Request::Keep(!is_kept));
        }
    }

    fn sections(&self, ui: &mut Ui) {
        theme::heading(ui, say!("lab-sections")).on_hover_text(say!("lab-sections-help"));
        plots::sections(ui, &self.status);
        Grid::new("lab-section-table").spacing([10.0, 0.0]).min_row_height(19.0).show(ui, |ui| {
            for heading in [String::new(), say!("lab-sections-peak"), say!("lab-sections-passed")] {
                ui.label(small(heading));
            }
            ui.end_row();
            for (index, section) in self.status.logs.sections.iter().enumerate() {
                name(ui, &section.name, index);
                ui.label(small(decimal(format!("{:.2}", section.peak_m3_s))).color(INK));
                ui.label(small(grouped(section.volume_m3)).color(INK));
                ui.end_row();
            }
        });
    }

    fn gauges(&mut self, ui: &mut Ui) {
        let quantity = |ui: &mut Ui| {
            ui.selectable_value(&mut self.plot_levels, true, say!("lab-gauges-level"));
            ui.selectable_value(&mut self.plot_levels, false, say!("lab-gauges-depth"));
        };
        Sides::new().show(ui, |ui| theme::heading(ui, say!("lab-gauges")), quantity);
        let (gauges, now_s) = (&self.status.logs.gauges, self.status.shown.time_s);
        if gauges.is_empty() {
            ui.weak(say!("lab-gauges-none"));
            return;
        }
        let column = 1 + usize::from(self.plot_levels);
        plots::gauges(ui, &self.status, column);
        Grid::new("lab-gauge-table").spacing([10.0, 0.0]).min_row_height(19.0).show(ui, |ui| {
            for heading in
                [String::new(), say!("lab-gauges-now"), say!("lab-gauges-peak"), say!("lab-gauges-arrival")]
            {
                ui.label(small(heading));
            }
            ui.end_row();
            for (index, gauge) in gauges.iter().enumerate() {
                let seen = &gauge.curve[..gauge.curve.partition_point(|point| point[0] <= now_s)];
                let live = [now_s, gauge.final_depth_m, gauge.final_level_m];
                let now = if now_s < self.status.live_s { seen.last() } else { Some(&live) };
                let peak_m = gauge.peak_depth_m + live[column] - gauge.final_depth_m;
                name(ui, &gauge.name, index);
                let arrival = gauge.arrival_s.map_or(say!("lab-gauges-dry"), clock);
                for value in [
                    now.map_or("–".into(), |now| decimal(format!("{:.2}", now[column]))),
                    decimal(format!("{peak_m:.2}")),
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
        ui.add(Label::new(small(words::name(text)).color(draw::colour(gauge_colour(index)))).truncate());
    });
}

/// A button for each value, with its name and its help.
fn choice<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, offered: &[(T, Phrase, Phrase)]) {
    for &(value, name, help) in offered {
        ui.selectable_value(chosen, value, name.words()).on_hover_text(help.words());
    }
}

/// What an elevation file may leave unsaid.
pub(super) fn hints(ui: &mut Ui, hints: &mut Hints) {
    ui.horizontal(|ui| {
        for (label, help, hint) in [
            (say!("lab-hint-heights"), say!("lab-hint-heights-help"), &mut hints.z_scale),
            (say!("lab-hint-cells"), say!("lab-hint-cells-help"), &mut hints.cell_m),
        ] {
            let mut value = hint.unwrap_or(1.0);
            ui.label(label).on_hover_text(help);
            if ui.add(number(&mut value).speed(0.01).max_decimals(6)).changed() {
                *hint = Some(value);
            }
        }
    });
}

/// A field in which a number can be typed with either decimal mark.
fn number(value: &mut f64) -> DragValue<'_> {
    DragValue::new(value).custom_parser(typed_number)
}

fn small(text: impl Into<String>) -> RichText {
    RichText::new(text).size(15.0).color(INK_SOFT)
}

fn ledger(ui: &mut Ui, Volumes { initial, added, removed, infiltrated, present, error }: Volumes) {
    theme::heading(ui, say!("lab-ledger")).on_hover_text(say!("lab-ledger-help"));
    ui.spacing_mut().item_spacing.y = 0.0;
    let mut row = |name: String, value: RichText| {
        Sides::new().height(20.0).show(ui, |ui| ui.label(small(name).color(INK)), |ui| ui.label(value));
    };
    let rows = [
        (say!("lab-ledger-initial"), initial),
        (say!("lab-ledger-added"), added),
        (say!("lab-ledger-removed"), removed - infiltrated),
        (say!("lab-ledger-infiltrated"), infiltrated),
    ];
    for (name, volume) in rows
        .into_iter()
        .take(3 + usize::from(infiltrated > 0.0))
        .chain([(say!("lab-ledger-present"), present)])
    {
        row(name, small(format!("{} m³", grouped(volume))).color(INK));
    }
    row(
        say!("lab-ledger-error"),
        if error == 0 {
            small(say!("lab-ledger-exact")).color(GOOD)
        } else {
            small(say!("lab-ledger-units", error = error.to_string())).color(BAD)
        },
    );
}
