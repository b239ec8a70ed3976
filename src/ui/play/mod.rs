//! The screen on which a game is played.
//!
//! Each frame the panels read a [`Desk`] and leave [`Request`]s on it, which `control.rs` then carries out. The
//! [`Session`] holds the game itself; panels see only the player's view of it.

mod advice;
mod build_bar;
mod commerce;
mod control;
mod court;
mod cues;
mod describe;
mod desk;
mod diplomacy;
mod forecast;
mod goals;
mod inspector;
mod menu;
mod minimap;
mod notices;
mod plans;
mod playback;
mod pointer;
mod polders;
mod preview;
mod report;
mod scenario;
mod session;
mod survey;
mod tools;
mod top_bar;
mod tutor;
mod war;

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use egui::{Align2, Context, RichText, Sense, Ui, vec2};

use super::game_over::GameOverScreen;
use super::handbook::{self, Handbook};
use super::map::{Camera, MapPainter, Mark, Moment, Spot, middle};
use super::settings::Action;
use super::sound::{Effect, Mood};
use super::{Next, Screen, Shell, theme, widgets};
use crate::game::{FloodReport, Game, NationId};
use crate::water::{Solver, SolverError};
use desk::{Desk, Office, Request, Selection};
use forecast::Forecaster;
use menu::{Exit, Menu};
use notices::Notice;
use playback::Playback;
use pointer::Pointer;
use session::{Recording, Session};
use survey::Survey;

/// What the screen keeps for the person who sits at it. Each person starts their turn with their own.
#[derive(Default)]
struct Seat {
    pointer: Pointer,
    notices: Vec<Notice>,
    /// The last flood's report.
    report: Option<FloodReport>,
    shows_report: bool,
    /// The action that turned the overlay on.
    overlay: Option<Action>,
    forecaster: Option<Forecaster>,
    has_seen_forecast: bool,
    /// The action that opened the page.
    page: Option<Action>,
    /// What was jumped to, and the seconds that it stays marked.
    beacon: Option<(Mark, f32)>,
}

pub struct PlayScreen {
    session: Session,
    painter: MapPainter,
    camera: Camera,
    survey: Survey,
    /// The version of the view that the painter and the survey show.
    shown: Option<u64>,
    seat: Seat,
    /// The seats of the other people at this screen.
    other_seats: BTreeMap<NationId, Seat>,
    offices: Vec<Box<dyn Office>>,
    menu: Option<Menu>,
    playback: Option<Playback>,
    last_flood: Option<Recording>,
    /// The people who have not yet watched the last flood.
    unwatched: BTreeSet<NationId>,
    /// To be played at the end of the frame.
    sounds: Vec<Effect>,
}

fn offices(game: &Game) -> Vec<Box<dyn Office>> {
    vec![
        if game.scenario().is_some() {
            Box::new(scenario::ScenarioOffice::default())
        } else {
            Box::new(goals::GoalsOffice)
        },
        Box::new(court::CourtOffice::default()),
        Box::new(commerce::CommerceOffice::default()),
        Box::new(diplomacy::DiplomacyOffice::default()),
        Box::new(war::WarOffice::default()),
        Box::new(plans::PlansOffice::default()),
        Box::new(Handbook::default()),
    ]
}

impl Office for Handbook {
    fn action(&self) -> Action {
        Action::Handbook
    }

    fn icon(&self) -> super::art::Art {
        super::art::Art::Emblem
    }

    fn page_width(&self) -> f32 {
        handbook::WIDTH
    }

    fn page(&mut self, ui: &mut Ui, _: &mut Desk) {
        self.show(ui);
    }
}

impl PlayScreen {
    pub fn new(game: Game, solver: Solver) -> Self {
        let offices = offices(&game);
        let session = Session::new(game, solver);
        let view = session.view();
        Self {
            painter: MapPainter::new(view),
            camera: match view.scenario() {
                Some(_) => Camera::whole(
                    view.size().width(),
                    egui::Rect::from_min_size(egui::Pos2::ZERO, vec2(1280.0, 750.0)),
                ),
                None => Camera::new(view.size().width(), middle(control::capital(view))),
            },
            survey: Survey::new(view, false),
            session,
            shown: None,
            seat: Seat::default(),
            other_seats: BTreeMap::new(),
            offices,
            menu: None,
            playback: None,
            last_flood: None,
            unwatched: BTreeSet::new(),
            sounds: Vec::new(),
        }
    }

    /// Switches to a game, on the solver that the player has chosen.
    pub fn open(game: Game, shell: &Shell) -> Result<Next, SolverError> {
        let solver = Solver::new(shell.solver(), game.is_large())?;
        Ok(Next::Switch(Box::new(Self::new(game, solver))))
    }

    /// Hides the map while the screen changes hands. Returns whether it does.
    fn curtain(&mut self, ui: &mut Ui) -> bool {
        let Some(next) = self.session.awaited().filter(|&next| next != self.session.view().viewer()) else {
            return false;
        };
        let game = self.session.game();
        let call = |ui: &mut Ui| {
            ui.label(RichText::new(game.nation(next).kind.name()).font(theme::heading_font(46.0)));
            ui.label(format!("{}. Pass the screen to its player.", game.turn()));
            for fallen in self.session.fallen() {
                let name = game.nation(fallen).kind.name();
                ui.colored_label(
                    super::palette::BAD,
                    format!("{name} has lost its last settlement, and is out of the game."),
                );
            }
            ui.add(theme::primary_button("I am ready").min_size(vec2(220.0, 44.0))).clicked()
        };
        // Both sides of a battle see the same field.
        if game.battle_awaits().is_some()
            || widgets::anchored(ui.ctx(), "curtain", Align2::CENTER_CENTER, vec2(0.0, 0.0), |ui| {
                ui.vertical_centered(call).inner
            })
        {
            self.change_seat(next);
            return false;
        }
        true
    }

    /// The panels around the map, while no flood is playing.
    fn panels(&mut self, ctx: &Context, desk: &mut Desk, can_undo: bool, is_passing: bool) {
        let seat = &mut self.seat;
        build_bar::show(ctx, desk, &self.survey, seat.pointer.tool);
        build_bar::turn_buttons(ctx, desk, &self.survey, can_undo, is_passing);
        minimap::show(ctx, desk, &mut self.camera, seat.overlay, self.painter.overlay());
        inspector::show(ctx, desk, &self.survey, seat.pointer.selection);
        notices::warning(ctx, desk);
        if let Some(report) = seat.report.as_ref().filter(|_| seat.shows_report) {
            let mut reads_on = false;
            let is_closed = side_panel(ctx, &report::headline(report), |ui| {
                // The flood's own notice is one of them.
                if let others @ 1.. = seat.notices.len().saturating_sub(1) {
                    reads_on = ui.small_button(format!("Other news ({others})")).clicked();
                }
                report::show(ui, desk.view, report);
                if self.last_flood.is_some()
                    && ui
                        .button("Watch it again")
                        .on_hover_text(desk.settings.keys.hint(Action::Replay))
                        .clicked()
                {
                    desk.ask(Request::Act(Action::Replay));
                }
            });
            seat.shows_report = !is_closed && !reads_on;
        } else if let Some(forecaster) = &mut seat.forecaster {
            if side_panel(ctx, "Forecast", |ui| forecaster.show(ui, desk.view)) {
                desk.ask(Request::Act(Action::Forecast));
            }
        } else {
            notices::show(ctx, desk, &mut seat.notices, if seat.overlay.is_some() { 230.0 } else { 0.0 });
        }
        if let Some(office) = self.offices.iter_mut().find(|office| Some(office.action()) == seat.page)
            && widgets::dialog(ctx, office.action().name(), office.page_width(), |ui| office.page(ui, desk))
        {
            desk.ask(Request::ClosePage);
        }
    }

    fn marks(&mut self, seconds: f32) -> Vec<Mark> {
        let seat = &mut self.seat;
        let mut marks = self.survey.marks.clone();
        let forecast =
            seat.forecaster.as_ref().and_then(Forecaster::forecast).map(|forecast| &forecast.report);
        marks.extend(
            seat.report
                .as_ref()
                .filter(|_| seat.shows_report)
                .or(forecast)
                .into_iter()
                .flat_map(report::marks),
        );
        seat.beacon =
            seat.beacon.take().map(|(mark, left)| (mark, left - seconds)).filter(|beacon| beacon.1 > 0.0);
        marks.extend(seat.beacon.iter().map(|(mark, _)| mark.clone()));
        marks
    }
}

/// A panel in the notices' place. Returns whether it was closed.
fn side_panel(ctx: &Context, heading: &str, contents: impl FnOnce(&mut Ui)) -> bool {
    widgets::anchored(ctx, heading, Align2::LEFT_TOP, vec2(10.0, top_bar::HEIGHT + 10.0), |ui| {
        let panel = theme::panel(ui, |ui| {
            ui.set_width(290.0);
            ui.spacing_mut().item_spacing.y = 4.0;
            let closed = egui::Sides::new()
                .show(ui, |ui| theme::heading(ui, heading), |ui| ui.small_button("×").clicked())
                .1;
            let height = ctx.content_rect().height() - 480.0;
            egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, contents);
            closed
        });
        panel.inner
    })
}

impl Screen for PlayScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        let ctx = &ui.ctx().clone();
        self.session.troubles.extend(shell.notice.take());
        let is_held = self.offices.iter().any(|office| office.holds_the_screen());
        if !is_held {
            self.keep_up(&shell.settings);
        }
        if self.playback.is_none() && self.session.is_over() {
            self.session
                .take_news()
                .iter()
                .filter_map(cues::of_news)
                .for_each(|effect| shell.sound.play(effect));
            return Next::Switch(Box::new(GameOverScreen::new(
                self.session.game().clone(),
                self.session.view().viewer(),
            )));
        }
        if self.playback.is_none() && !is_held && self.curtain(ui) {
            return self.run_menu(ctx, shell);
        }
        if self.playback.is_none() {
            self.hear_news();
        }
        let (still, seconds) =
            (shell.settings.reduced_motion, ctx.input(|input| input.unstable_dt).min(0.25));
        let rect = ui.max_rect().with_min_y(ui.max_rect().top() + top_bar::HEIGHT);
        let map = ui.interact(rect, ui.scope_id().with("map"), Sense::CLICK | Sense::DRAG);
        self.seat.pointer.move_camera(&map, &mut self.camera);
        self.camera.advance(rect, if still { f32::INFINITY } else { seconds });

        let view = self.session.shared_view();
        let mut desk = Desk {
            view: &view,
            version: self.session.version(),

            settings: &shell.settings,
            spotlight: self.survey.tutor.as_ref().and_then(|step| step.advice.action),
            requests: Vec::new(),
        };
        self.read_keys(ctx, &mut desk, seconds);
        if let Some(playback) = &mut self.playback {
            let breaches = playback.breaches().len();
            let is_over = playback.show(ctx, &mut self.painter);
            self.sounds.extend((playback.breaches().len() > breaches).then_some(Effect::Alarm));
            let marks: Vec<Mark> = playback
                .breaches()
                .first()
                .map(|&edge| Mark::Pin(Spot::Edge(edge), super::art::Art::Cut))
                .into_iter()
                .collect();
            self.painter.paint(
                ui.painter(),
                &self.camera,
                Moment { storm: playback.storm(), marks: &marks, still, selected: None },
            );
            top_bar::show(
                ctx,
                &mut Desk { view: playback.view(), requests: Vec::new(), ..desk },
                &self.survey,
                &self.offices,
            );
            if is_over {
                self.end_playback();
            }
        } else {
            // The map lies under whatever the offices draw, but takes their marks.
            let below = ui.painter().clone();
            let mut above = ui.new_child(
                egui::UiBuilder::new()
                    .layer_id(egui::LayerId::new(egui::Order::Background, ui.scope_id().with("above"))),
            );
            above.set_clip_rect(rect);
            let mut marks = self.marks(seconds);
            self.seat.pointer.act(&map, &self.camera, &mut desk, &mut marks);
            for office in &mut self.offices {
                office.always(&mut above, &mut desk, &self.camera, &mut marks);
            }
            let selected =
                if let Selection::Unit(unit) = self.seat.pointer.selection { Some(unit) } else { None };
            let is_due = view.outlook().warnings.iter().any(|warning| warning.0 == view.turn());
            self.painter.paint(
                &below,
                &self.camera,
                Moment { storm: if is_due { 0.3 } else { 0.0 }, selected, marks: &marks, still },
            );
            top_bar::show(ctx, &mut desk, &self.survey, &self.offices);
            self.panels(ctx, &mut desk, self.session.can_undo(), self.session.is_passing());
        }
        for request in desk.requests {
            self.carry_out(request);
        }
        self.sounds.drain(..).for_each(|effect| shell.sound.play(effect));
        self.run_menu(ctx, shell)
    }

    fn mood(&self) -> Mood {
        let (view, storm) =
            self.playback.as_ref().map_or((self.session.view(), 0.0), |it| (it.view(), it.storm()));
        cues::mood(view, self.camera.visible(), storm)
    }

    fn game(&self) -> Option<Rc<Game>> {
        Some(self.session.shared_game())
    }

    fn may_close(&mut self) -> bool {
        // Whoever closes the window a second time has read the warning.
        matches!(self.menu, Some(Menu::Unsaved { .. })) || self.save_to_leave(Exit::Quit).is_some()
    }
}
