//! The screen on which a game is played.
//!
//! Each frame the panels read a [`PanelContext`] and leave [`Request`]s on it, which `control.rs` then carries out. The
//! [`Session`] holds the game itself; panels see only the player's view of it.

mod analysis;
mod context;
mod control;
mod cues;
mod ending;
mod pages;
mod panels;
mod passing;
mod pointer;
mod session;
#[cfg(test)]
mod tests;
mod tools;

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use egui::{Align2, Context, RichText, Sense, Ui, vec2};

use crate::game::{Game, NationId, View, Work};
use crate::game_match::Match;
use crate::language::{say, translated};
use crate::text;
use crate::ui::art::Art;
use crate::ui::handbook::Handbook;
use crate::ui::map::{Camera, MapPainter, Mark, Moment, Overlay, chart_share, middle};
use crate::ui::open_game::OpenGame;
use crate::ui::settings::Action;
use crate::ui::shell::{Next, Screen, Shell};
use crate::ui::sound::{Effect, Mood};
use crate::ui::{handbook, theme, widgets};
use crate::water::Solver;
use analysis::overview::Overview;
use analysis::run_on::RunOn;
use context::{Page, PanelContext, Request, Selection, TOP_BAR_HEIGHT};
use pages::{commerce, court, diplomacy, goals, growth, plans, scenario, war};
use panels::forecast::Forecaster;
use panels::incident::Incident;
use panels::menu::{Exit, Menu};
use panels::notices::{Link, Notice};
use panels::playback::{Playback, Recording};
use panels::report::Aftermath;
use panels::{agenda, build_bar, inspector, minimap, notices, report, side, top_bar, watch};
use pointer::Pointer;
use session::Session;

/// The map centres this many tiles below the place of an incident, whose card would hide it.
const BELOW_AN_INCIDENT: egui::Vec2 = vec2(0.0, 1.2);

/// What the screen keeps for the person who sits at it. Each person starts their turn with their own.
#[derive(Default)]
struct Seat {
    pointer: Pointer,
    notices: Vec<Notice>,
    /// Shown one at a time.
    incidents: VecDeque<Incident>,
    /// The last flood's report.
    report: Option<Aftermath>,
    shows_report: bool,
    /// The action that turned the overlay on.
    overlay: Option<Action>,
    forecaster: Option<Forecaster>,
    has_seen_forecast: bool,
    /// The action that opened the page.
    page: Option<Action>,
    /// What was jumped to, and the seconds that it stays marked.
    beacon: Option<(Mark, f32)>,
    /// The number of the watch whose bell has rung, and the seconds since.
    bell: Option<(u8, f32)>,
    running: Option<RunOn>,
    /// The view that was last shown. The top bar keeps to it while a flood plays, which gives nothing away.
    last_view: Option<Rc<View>>,
}

pub struct PlayScreen {
    session: Session,
    painter: MapPainter,
    camera: Camera,
    overview: Overview,
    /// The version of the view that the painter and the overview show.
    shown: Option<u64>,
    seat: Seat,
    /// The seats of the other people at this screen.
    other_seats: BTreeMap<NationId, Seat>,
    pages: Vec<Box<dyn Page>>,
    menu: Option<Menu>,
    playback: Option<Playback>,
    last_flood: Option<Recording>,
    /// For each person who has some of the last flood still to see, the frame at which that begins.
    unwatched: BTreeMap<NationId, usize>,
    /// Of a flood that ended the game, until it has been read.
    last_report: Option<Aftermath>,
    /// To be played at the end of the frame.
    sounds: Vec<Effect>,
}

fn pages(game: &Game) -> Vec<Box<dyn Page>> {
    vec![
        if game.scenario().is_some() {
            Box::new(scenario::ScenarioPage::default())
        } else {
            Box::new(goals::GoalsPage)
        },
        Box::new(growth::GrowthPage::default()),
        Box::new(court::CourtPage::default()),
        Box::new(commerce::CommercePage::default()),
        Box::new(diplomacy::DiplomacyPage::default()),
        Box::new(war::WarPage::default()),
        Box::new(plans::PlansPage::default()),
        Box::new(Handbook::new(game)),
    ]
}

impl Page for Handbook {
    fn action(&self) -> Action {
        Action::Handbook
    }

    fn icon(&self) -> Art {
        Art::Emblem
    }

    fn width(&self) -> f32 {
        handbook::WIDTH
    }

    fn show_page(&mut self, ui: &mut Ui, _: &mut PanelContext) {
        self.show(ui);
    }
}

impl PlayScreen {
    pub fn new(game_match: Match, mut solver: Solver) -> Self {
        let pages = pages(game_match.game());
        let no_card = solver.take_notice().map(|text| Notice::new(Art::Warning, text, Link::Nothing));
        let session = Session::new(game_match, solver);
        let view = session.view();
        Self {
            painter: MapPainter::new(view),
            camera: match view.scenario() {
                Some(_) => Camera::between_the_bars(view.size().width()),
                None => Camera::new(view.size().width(), middle(control::capital(view))),
            },
            overview: Overview::new(view, false),
            session,
            shown: None,
            seat: Seat { notices: Vec::from_iter(no_card), ..Seat::default() },
            other_seats: BTreeMap::new(),
            pages,
            menu: None,
            playback: None,
            last_flood: None,
            unwatched: BTreeMap::new(),
            last_report: None,
            sounds: Vec::new(),
        }
    }

    /// Hides the map while the screen changes hands. Returns whether it does.
    fn handover(&mut self, ui: &mut Ui) -> bool {
        let Some(next) = self.session.awaited().filter(|&next| next != self.session.view().viewer()) else {
            return false;
        };
        let game = self.session.game();
        let call = |ui: &mut Ui| {
            ui.label(RichText::new(translated(game.nation_name(next))).font(theme::heading_font(46.0)));
            ui.label(say!("handover-pass", turn = game.turn().to_string()));
            for fallen in self.session.fallen() {
                let nation = translated(game.nation_name(fallen));
                ui.colored_label(crate::ui::palette::BAD, say!("handover-fallen", nation = nation));
            }
            ui.add(theme::primary_button(say!("handover-ready")).min_size(vec2(220.0, 44.0))).clicked()
        };
        // Both sides of a battle see the same field.
        if game.battle_awaits().is_some()
            || widgets::anchored(ui.ctx(), "handover", Align2::CENTER_CENTER, vec2(0.0, 0.0), |ui| {
                ui.vertical_centered(call).inner
            })
        {
            self.change_seat(next);
            return false;
        }
        true
    }

    /// The panels around the map, while no flood is playing.
    fn panels(&mut self, ctx: &Context, cx: &mut PanelContext, can_undo: bool, is_passing: bool) {
        let seat = &mut self.seat;
        minimap::show(ctx, cx, &mut self.camera, seat.overlay, self.painter.overlay());
        inspector::show(ctx, cx, &self.overview, seat.pointer.selection);
        if let Some(incident) = seat.incidents.front_mut() {
            incident
                .place
                .take()
                .into_iter()
                .for_each(|tile| self.camera.glide_to(middle(tile) + BELOW_AN_INCIDENT));
            if incident.show(ctx, cx) {
                seat.incidents.pop_front();
            }
        }
        if cx.view.watch().is_some() {
            watch::show(ctx, cx, &self.overview, can_undo);
        } else {
            self.turn_panels(ctx, cx, can_undo, is_passing);
        }
        if let Some(page) = self.pages.iter_mut().find(|page| Some(page.action()) == self.seat.page)
            && widgets::dialog(ctx, page.action().name(), page.width(), |ui| page.show_page(ui, cx))
        {
            cx.ask(Request::ClosePage);
        }
    }

    /// Those that a watch takes the place of.
    fn turn_panels(&mut self, ctx: &Context, cx: &mut PanelContext, can_undo: bool, is_passing: bool) {
        let has_legend = self.seat.overlay.is_some() || cx.is_chart;
        let seat = &mut self.seat;
        build_bar::show(ctx, cx, &self.overview, seat.pointer.tool, !seat.incidents.is_empty());
        build_bar::turn_buttons(ctx, cx, &self.overview, can_undo, is_passing);
        agenda::show(ctx, cx);
        if let Some(aftermath) = seat.report.as_ref().filter(|_| seat.shows_report) {
            let mut reads_on = false;
            let is_closed =
                side::show(ctx, &text::flood_headline(&aftermath.report), side::ABOVE_MINIMAP, |ui| {
                    // The flood's own notice is one of them.
                    if let others @ 1.. = seat.notices.len().saturating_sub(1) {
                        reads_on = ui.small_button(say!("play-other-news", others = others)).clicked();
                    }
                    aftermath.show(ui, cx.view);
                    if self.last_flood.is_some()
                        && ui
                            .button(say!("play-watch-again"))
                            .on_hover_text(cx.settings.keys.hint(Action::Replay))
                            .clicked()
                    {
                        cx.ask(Request::Act(Action::Replay));
                    }
                });
            seat.shows_report = !is_closed && !reads_on;
        } else if let Some(forecaster) = &mut seat.forecaster {
            if side::show(ctx, &say!("play-forecast"), side::ABOVE_MINIMAP, |ui| forecaster.show(ui, cx)) {
                cx.ask(Request::Act(Action::Forecast));
            }
        } else {
            notices::show(ctx, cx, &mut seat.notices, if has_legend { 230.0 } else { 0.0 });
        }
    }

    /// How far the map is a chart. An overlay or a flood has colours of its own.
    fn chart(&self) -> f32 {
        let is_plain = matches!(self.painter.overlay(), Overlay::None | Overlay::Territory)
            && self.seat.forecaster.is_none()
            && self.session.view().watch().is_none()
            && self.session.view().scenario().is_none();
        if is_plain { chart_share(&self.camera) } else { 0.0 }
    }

    fn marks(&mut self, seconds: f32, is_chart: bool) -> Vec<Mark> {
        let seat = &mut self.seat;
        let view = self.session.view();
        let mut marks = match view.watch() {
            Some(watch) => watch::marks(view, watch),
            None if is_chart => self.overview.marks_on_chart(view),
            None => self.overview.marks.clone(),
        };
        // The forecast keeps red for what will fail, and a chart shows plans only to someone who is making them.
        marks.retain(|mark| match mark {
            Mark::Ghost(work, _) => {
                matches!(work, Work::Dike(..))
                    || seat.pointer.tool.is_some()
                    || !is_chart && seat.forecaster.is_none()
            }
            Mark::Area(..) => true,
            _ => seat.forecaster.is_none(),
        });
        // A tool's preview and the forecast have notes of their own.
        marks.extend(
            self.overview
                .dates
                .iter()
                .filter(|_| seat.pointer.tool.is_none() && seat.forecaster.is_none() && !is_chart)
                .cloned(),
        );
        match seat.report.as_ref().filter(|_| seat.shows_report) {
            Some(Aftermath { report, .. }) => marks.extend(report::marks(view.rules(), report)),
            None => marks.extend(seat.forecaster.iter().flat_map(Forecaster::marks)),
        }
        marks.extend(seat.incidents.front().into_iter().flat_map(|incident| incident.marks(view)));
        seat.bell = seat.bell.map(|(number, age_s)| (number, age_s + seconds));
        seat.beacon =
            seat.beacon.take().map(|(mark, left)| (mark, left - seconds)).filter(|beacon| beacon.1 > 0.0);
        marks.extend(seat.beacon.iter().map(|(mark, _)| mark.clone()));
        marks
    }
}

impl Screen for PlayScreen {
    fn frame(&mut self, ui: &mut Ui, shell: &mut Shell) -> Next {
        let ctx = &ui.ctx().clone();
        self.session.troubles.extend(shell.notice.take());
        self.session.follow_language();
        let is_held = self.pages.iter().any(|page| page.holds_the_screen());
        if !is_held {
            self.keep_up(&shell.settings);
        }
        if self.playback.is_none() && self.session.is_over() {
            return self.conclude(ui, shell);
        }
        if self.playback.is_none() && !is_held && self.handover(ui) {
            return self.run_menu(ctx, shell);
        }
        if self.playback.is_none() {
            self.hear_news();
            self.run_on();
        }
        let (still, seconds) =
            (shell.settings.reduced_motion, ctx.input(|input| input.unstable_dt).min(0.25));
        let rect = ui.max_rect().with_min_y(ui.max_rect().top() + TOP_BAR_HEIGHT);
        let map = ui.interact(rect, ui.scope_id().with("map"), Sense::CLICK | Sense::DRAG);
        self.seat.pointer.move_camera(&map, &mut self.camera);
        self.camera.advance(rect, if still { f32::INFINITY } else { seconds });

        let view = self.session.shared_view();
        let mut cx = PanelContext {
            view: &view,
            version: self.session.version(),
            is_foretelling: self.session.is_foretelling(),
            is_chart: self.chart() == 1.0,
            has_selection: self.seat.pointer.selection != Selection::Nothing,
            settings: &shell.settings,
            spotlight: self.overview.tutor.as_ref().and_then(|step| step.advice.action),
            requests: Vec::new(),
        };
        self.read_keys(ctx, &mut cx, seconds);
        if let Some((playback, recording)) = self.playback.as_mut().zip(self.last_flood.as_ref()) {
            let earlier = playback.breaches().len();
            let is_over = playback.show(ctx, recording, &mut self.painter);
            self.sounds.extend((playback.breaches().len() > earlier).then_some(Effect::Alarm));
            playback.lead_the_eye().into_iter().for_each(|place| self.camera.glide_to(place));
            let (storm, gale, marks) =
                (playback.storm(), recording.flood().and_then(|it| it.from), playback.marks());
            self.painter.paint(
                ui.painter(),
                &self.camera,
                Moment { storm, gale, marks: &marks, still, ..Moment::default() },
            );
            top_bar::show(
                ctx,
                &mut PanelContext {
                    view: self.seat.last_view.as_deref().unwrap_or(playback.view()),
                    requests: Vec::new(),
                    ..cx
                },
                &self.overview,
                &self.pages,
            );
            if is_over {
                self.end_playback();
            }
        } else {
            // The map lies under whatever the pages draw, but takes their marks.
            let below = ui.painter().clone();
            let mut above = ui.new_child(
                egui::UiBuilder::new()
                    .layer_id(egui::LayerId::new(egui::Order::Background, ui.scope_id().with("above"))),
            );
            above.set_clip_rect(rect);
            let mut marks = self.marks(seconds, cx.is_chart);
            self.seat.pointer.act(&map, &self.camera, &mut cx, &mut marks);
            for page in &mut self.pages {
                page.always(&mut above, &mut cx, &self.camera, &mut marks);
            }
            let selected =
                if let Selection::Unit(unit) = self.seat.pointer.selection { Some(unit) } else { None };
            let is_due = view.outlook().warnings.iter().any(|warning| warning.0 == view.turn());
            let storm = if view.watch().is_some() { 1.0 } else { 0.3 * f32::from(is_due) };
            let moment = Moment { storm, gale: None, chart: self.chart(), selected, marks: &marks, still };
            self.painter.paint(&below, &self.camera, moment);
            top_bar::show(ctx, &mut cx, &self.overview, &self.pages);
            self.panels(ctx, &mut cx, self.session.can_undo(), self.session.is_passing());
        }
        for request in cx.requests {
            self.carry_out(request);
        }
        self.sounds.drain(..).for_each(|effect| shell.sound.play(effect));
        self.run_menu(ctx, shell)
    }

    fn is_lively(&self) -> bool {
        let is_fighting = self.session.view().battle().is_some();
        self.playback.is_some() || self.session.is_passing() || self.seat.running.is_some() || is_fighting
    }

    fn mood(&self) -> Mood {
        let in_watch = f32::from(self.session.view().watch().is_some());
        let (view, storm) =
            self.playback.as_ref().map_or((self.session.view(), in_watch), |it| (it.view(), it.storm()));
        cues::mood(view, self.camera.visible(), storm)
    }

    fn game(&self) -> Option<OpenGame> {
        Some(self.session.open_game())
    }

    fn may_close(&mut self) -> bool {
        // Whoever closes the window a second time has read the warning.
        matches!(self.menu, Some(Menu::Unsaved { .. })) || self.save_to_leave(Exit::Quit).is_some()
    }
}
