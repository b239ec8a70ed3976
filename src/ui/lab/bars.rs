//! The bar of menus and views at the top, and the bar of time at the bottom.

use egui::{Align, Align2, Button, ComboBox, FontId, Layout, Rect, RichText, Sense, Stroke, Ui, pos2, vec2};

use super::Lab;
use super::dialogs::{Dialog, MapChoice, Parting, Purpose};
use crate::lab::picture::View;
use crate::lab::scene::{BUILT_IN, Category, Source};
use crate::lab::session::{Request, SPEEDS};
use crate::lab::units::{clock, grouped};
use crate::language::{decimal, phrase, say, translated};
use crate::ui::palette::{BRICK, CREAM, DELFT, INK, INK_FAINT, INK_SOFT, PARCHMENT_SHADE};
use crate::ui::theme;
use crate::water::SolverChoice;

impl Lab {
    pub(super) fn menu_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.set_min_height(33.0);
            if self.way_back.is_some_and(|name| ui.button(name.words()).clicked()) {
                self.part(Parting::Back);
            }
            ui.label(RichText::new(say!("lab-title")).font(theme::heading_font(24.0)).color(BRICK));
            ui.menu_button(say!("lab-menu-open"), |ui| self.open_menu(ui));
            // An export takes the name of the scene that is shown, which may be about to change.
            ui.add_enabled_ui(self.busy.is_none(), |ui| {
                ui.menu_button(say!("lab-menu-save"), |ui| self.export_menu(ui))
            });
            ui.separator();
            for (number, view) in (1..).zip(View::ALL) {
                let button = ui.selectable_label(self.maps.scale.view == view, view.name());
                if button.on_hover_text(say!("lab-view-key", number = number)).clicked() {
                    self.maps.set_view(view, &self.status);
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.solvers(ui));
        });
    }

    fn open_menu(&mut self, ui: &mut Ui) {
        ui.label(RichText::new(say!("lab-open-lessons")).small().color(INK_SOFT));
        self.built_in(ui, Category::Lesson);
        ui.separator();
        ui.menu_button(say!("lab-open-validation"), |ui| self.built_in(ui, Category::Validation));
        if ui.button(say!("lab-open-map")).clicked() {
            self.dialog = Some(Dialog::Map(MapChoice::default()));
        }
        if ui.button(say!("lab-open-file")).on_hover_text(say!("lab-open-file-help")).clicked() {
            self.choose(Purpose::Open);
        }
    }

    fn built_in(&mut self, ui: &mut Ui, category: Category) {
        for scene in BUILT_IN.into_iter().filter(|scene| scene.category == category) {
            if ui.button(translated(&scene.title())).clicked() {
                self.open(Source::BuiltIn(scene));
            }
        }
    }

    fn export_menu(&mut self, ui: &mut Ui) {
        for (purpose, name, help) in [
            (Purpose::Picture, say!("lab-save-picture"), say!("lab-save-picture-help")),
            (Purpose::Film, say!("lab-save-film"), say!("lab-save-film-help")),
            (Purpose::Grids, say!("lab-save-grids"), say!("lab-save-grids-help")),
            (Purpose::Scene, say!("lab-save-scene"), say!("lab-save-scene-help")),
        ] {
            if ui.button(name).on_hover_text(help).clicked() {
                self.choose(purpose);
            }
        }
    }

    /// From right to left.
    fn solvers(&mut self, ui: &mut Ui) {
        let (mut solvers, pace) = (self.status.solvers, &self.status.pace);
        let offered = || SolverChoice::SOLVERS.into_iter().filter(SolverChoice::is_built_in);
        let rival = ComboBox::from_id_salt("lab rival")
            .width(92.0)
            .selected_text(solvers.rival.map_or(phrase!("lab-solver-nobody").words(), SolverChoice::name));
        let rival = rival.show_ui(ui, |ui| {
            for rival in [None].into_iter().chain(offered().map(Some)) {
                ui.selectable_value(
                    &mut solvers.rival,
                    rival,
                    rival.map_or(phrase!("lab-solver-nobody").words(), SolverChoice::name),
                );
            }
        });
        rival.response.on_hover_text(say!("lab-solver-rival-help"));
        ui.label(say!("lab-solver-racing"));
        let first =
            ComboBox::from_id_salt("lab solver").width(92.0).selected_text(&pace.solver).show_ui(ui, |ui| {
                for first in [SolverChoice::Auto].into_iter().chain(offered()) {
                    ui.selectable_value(&mut solvers.first, first, first.name());
                }
            });
        let passes = say!(
            "lab-solver-passes",
            passes = grouped(pace.passes as f64),
            seconds = decimal(format!("{:.2}", pace.dt_s))
        );
        first.response.on_hover_text(format!("{pace}\n{passes}\n{}", say!("lab-solver-goes-on")));
        ui.label(say!("lab-solver"));
        if solvers != self.status.solvers {
            self.ask(Request::Solve(solvers));
        }
    }

    pub(super) fn time_bar(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            ui.set_min_height(38.0);
            let at_the_end = self.status.shown.time_s >= self.status.setup.duration_s;
            let (name, request) = match (self.status.playing, at_the_end) {
                (true, _) => (say!("lab-time-pause"), Request::Pause),
                (false, true) => (say!("lab-time-run-on"), Request::Play),
                (false, false) => (say!("lab-time-play"), Request::Play),
            };
            for (button, help, request) in [
                (theme::primary_button(name), say!("lab-time-play-help"), request),
                (Button::new(say!("lab-time-step")), say!("lab-time-step-help"), Request::Step),
                (Button::new(say!("lab-time-restart")), say!("lab-time-restart-help"), Request::Restart),
            ] {
                if ui.add(button).on_hover_text(help).clicked() {
                    self.ask(request);
                }
            }
            if ui.button(say!("lab-time-reset")).on_hover_text(say!("lab-time-reset-help")).clicked() {
                self.part(Parting::Open(self.status.source.clone(), self.status.overrides));
            }
            self.speed(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let end = clock(self.status.setup.duration_s);
                ui.label(RichText::new(say!("lab-time-end", end = &end)).color(INK_SOFT));
                let (rect, _) = ui.allocate_exact_size(vec2(12.0 * end.len() as f32, 30.0), Sense::hover());
                let now = clock(self.status.shown.time_s);
                ui.painter().text(
                    rect.right_center(),
                    Align2::RIGHT_CENTER,
                    now,
                    FontId::proportional(24.0),
                    INK,
                );
                self.timeline(ui);
            });
        });
    }

    fn speed(&mut self, ui: &mut Ui) {
        let name = |speed: f64| {
            if speed.is_finite() {
                say!("lab-time-speed", times = grouped(speed))
            } else {
                say!("lab-time-flat-out")
            }
        };
        let mut speed = self.status.speed;
        ComboBox::from_id_salt("lab speed").width(120.0).selected_text(name(speed)).show_ui(ui, |ui| {
            for offered in SPEEDS {
                ui.selectable_value(&mut speed, offered, name(offered));
            }
        });
        if speed != self.status.speed {
            self.ask(Request::Speed(speed));
        }
    }

    /// A rail that is blue as far as the run is solved, with a tick at each breach.
    fn timeline(&mut self, ui: &mut Ui) {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 30.0), Sense::click_and_drag());
        let (rail, status) = (rect.shrink2(vec2(12.0, 11.0)), &self.status);
        let x_of =
            |time_s: f64| rail.left() + rail.width() * (time_s / status.setup.duration_s).min(1.0) as f32;
        let painter = ui.painter();
        painter.rect(rail, 4, PARCHMENT_SHADE, Stroke::new(1.0, INK_FAINT), egui::StrokeKind::Inside);
        painter.rect_filled(Rect::from_min_max(rail.min, pos2(x_of(status.live_s), rail.bottom())), 4, DELFT);
        for at_s in &status.breach_times_s {
            painter.vline(x_of(*at_s), rail.y_range().expand(4.0), Stroke::new(2.0, BRICK));
        }
        painter.circle(pos2(x_of(status.shown.time_s), rail.center().y), 9.0, CREAM, Stroke::new(1.5, INK));
        let response = response.on_hover_text(say!("lab-time-rail-help"));
        if let Some(pointer) = response.interact_pointer_pos() {
            self.ask(Request::Seek(
                f64::from((pointer.x - rail.left()) / rail.width()) * status.setup.duration_s,
            ));
        }
    }
}
