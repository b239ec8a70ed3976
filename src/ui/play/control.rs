//! What the play screen does: with keys, with the panels' requests, and with what the game reports.

use egui::{Context, Key, Modifiers, vec2};

use super::analysis::overview::Overview;
use super::analysis::run_on::RunOn;
use super::context::{PanelContext, Request, Selection};
use super::panels::forecast::Forecaster;
use super::panels::incident::Incident;
use super::panels::menu::{Choice, Exit, Menu};
use super::panels::notices::{Link, Notice};
use super::panels::playback::{End, Playback, Recording};
use super::panels::report::Aftermath;
use super::panels::watch;
use super::passing::WaterNews;
use super::tools::tool::Tool;
use super::{PlayScreen, cues};
use crate::game::{Command, Happening, NationId, Orders, View, WatchCommand, Work};
use crate::grid::{Grid, Pos};
use crate::lab::scene::GameMap;
use crate::language::phrase;
use crate::language::{say, translated};
use crate::save::Slot;
use crate::text;
use crate::text::capitalised;
use crate::ui::art::Art;
use crate::ui::map::{MapPainter, Mark, Overlay, Spot, Tone, middle};
use crate::ui::saves::LoadDialog;
use crate::ui::settings::{Action, Settings};
use crate::ui::shell::{Destination, Next, Shell};
use crate::ui::sound::Effect;

const PAN_POINTS_A_SECOND: f32 = 800.0;
/// A watch cannot be passed before its bell has rung this long, so that the key that skips the flood does not pass it too.
const BELL_S: f32 = 0.7;
const BEACON_S: f32 = 2.5;

/// The viewer's oldest settlement, or else the middle of the map.
pub fn capital(view: &View) -> Pos {
    let middle = view.size().width() / 2;
    view.settlements_of(view.viewer()).next().map_or(Pos::new(middle, middle), |(_, capital)| capital.pos)
}

impl PlayScreen {
    /// Takes in what the background work has finished, and starts a flood that the viewer has yet to watch.
    pub(super) fn keep_up(&mut self, settings: &Settings) {
        for news in self.session.update() {
            self.take_in(news);
        }
        let viewer = self.session.view().viewer();
        if self.session.awaited().is_none_or(|next| next == viewer)
            && let Some(from) = self.unwatched.remove(&viewer)
            && settings.show_floods
            && !settings.reduced_motion
        {
            self.start_playback(from, false);
        }
        for trouble in std::mem::take(&mut self.session.troubles) {
            self.notify(Notice::bad(Art::Warning, trouble, Link::Nothing));
        }
    }

    /// Keeps water that is worth seeing. The stretches of a great flood make one recording.
    fn take_in(&mut self, news: WaterNews) {
        let unfinished = self.last_flood.as_mut().filter(|flood| flood.end != End::Over);
        let from = match (news, unfinished) {
            (WaterNews::Begins(..), Some(flood)) => {
                flood.end = End::BeingSolved;
                flood.frames.len() - 1
            }
            (WaterNews::Begins(before, frames), None) => {
                let recording = Recording { before, frames, end: End::BeingSolved };
                if !recording.is_eventful(self.session.view()) {
                    return;
                }
                self.last_flood = Some(recording);
                self.unwatched.clear();
                self.end_playback();
                0
            }
            (WaterNews::Frame(frame), Some(flood)) => return flood.frames.push(frame),
            (WaterNews::Stops { at_watch }, Some(flood)) => {
                return flood.end = if at_watch { End::AtWatch } else { End::Over };
            }
            (WaterNews::Frame(_) | WaterNews::Stops { .. }, None) => return,
        };
        for nation in self.session.game().nation_ids() {
            self.unwatched.entry(nation).or_insert(from);
        }
    }

    /// Rings the bell of a new watch, and goes to its first trouble.
    fn ring_bell(&mut self, view: &View) {
        let number = view.watch().map(|watch| watch.number);
        if self.seat.bell.map(|bell| bell.0) != number {
            self.seat.bell = number.map(|number| (number, 0.0));
            self.seat.pointer.selection = Selection::Nothing;
            self.sounds.extend(number.map(|_| Effect::Alarm));
            watch::first_trouble(view).into_iter().for_each(|spot| self.camera.glide_to(spot.middle()));
        }
    }

    /// Shows the view as it is now, and tells the viewer what has happened.
    pub(super) fn hear_news(&mut self) {
        let (news, view) = (self.session.take_news(), self.session.shared_view());
        let before = self.seat.last_view.clone();
        let is_stale = self.shown.replace(self.session.version()) != Some(self.session.version());
        if is_stale {
            self.overview = Overview::new(&view, self.seat.has_seen_forecast);
            self.painter.show(&view);
            self.seat.last_view = Some(view.clone());
        }
        self.ring_bell(&view);
        let has_answer = self
            .seat
            .forecaster
            .as_mut()
            .is_some_and(|it| it.update(&view, self.session.version(), self.session.spare_solver()));
        if is_stale || has_answer {
            self.show_overlay();
        }
        self.sounds.extend(news.iter().filter_map(|what| cues::of_news(self.session.view().rules(), what)));
        for what in &news {
            match *what {
                Happening::Moved { unit, ref path } => self.painter.walk(unit, path),
                Happening::Built { work: work @ Work::Tile(_, tile), .. } => {
                    self.painter.float(tile, translated(view.work_name(work)), Tone::Good)
                }
                Happening::Reclaimed(ref tiles) => {
                    tiles.iter().for_each(|&tile| self.painter.float(tile, say!("play-tile-dry"), Tone::Good))
                }
                Happening::Flood(ref report) => {
                    let aftermath = Aftermath::new(report.clone(), before.clone());
                    self.seat.shows_report = aftermath.is_worth_reading(view.rules());
                    self.seat.report = Some(aftermath);
                    for (home, people) in report
                        .drowned
                        .iter()
                        .filter_map(|(id, people)| Some((view.settlements().get(id)?, people)))
                    {
                        self.painter.float(home.pos, say!("play-tile-drowned", people = *people), Tone::Bad);
                    }
                }
                _ => {}
            }
            self.seat.incidents.extend(Incident::of(&view, what));
            if let Some(notice) = Notice::of(&view, what) {
                self.notify(notice);
            }
        }
    }

    fn notify(&mut self, notice: Notice) {
        self.seat.notices.retain(|earlier| earlier.text != notice.text);
        self.seat.notices.push(notice);
    }

    pub(super) fn change_seat(&mut self, viewer: NationId) {
        let seat = self.other_seats.remove(&viewer).unwrap_or_default();
        self.other_seats.insert(self.session.view().viewer(), std::mem::replace(&mut self.seat, seat));
        self.session.seat(viewer);
        self.painter = MapPainter::new(self.session.view());
        self.pages = super::pages(self.session.game());
        self.camera = crate::ui::map::Camera::new(
            self.session.view().size().width(),
            middle(capital(self.session.view())),
        );
    }

    fn start_playback(&mut self, from: usize, is_replay: bool) {
        if let Some(recording) = &self.last_flood {
            let playback = Playback::new(recording, self.session.view().viewer(), from, is_replay);
            self.painter.set_overlay(Overlay::None);
            self.painter.show(playback.view());
            self.playback = Some(playback);
        }
    }

    pub(super) fn end_playback(&mut self) {
        (self.playback, self.shown) = (None, None);
    }

    pub(super) fn read_keys(&mut self, ctx: &Context, cx: &mut PanelContext, seconds: f32) {
        let keys = &cx.settings.keys;
        // A dialog has the keyboard to itself, but the key that opened a page closes it again.
        if ctx.memory(|memory| memory.top_modal_layer().is_some()) {
            cx.requests
                .extend(self.seat.page.filter(|&page| keys.pressed(ctx, page)).map(|_| Request::ClosePage));
            return;
        }
        // Otherwise Enter would also press whichever button Tab or an arrow key had reached.
        ctx.memory_mut(|memory| memory.stop_text_input());
        let pans = [
            (Action::PanUp, Key::ArrowUp, vec2(0.0, 1.0)),
            (Action::PanDown, Key::ArrowDown, vec2(0.0, -1.0)),
            (Action::PanLeft, Key::ArrowLeft, vec2(1.0, 0.0)),
            (Action::PanRight, Key::ArrowRight, vec2(-1.0, 0.0)),
        ];
        for (action, arrow, way) in pans {
            if keys.held(ctx, action) || ctx.input(|input| input.key_down(arrow)) {
                self.camera.pan(way * PAN_POINTS_A_SECOND * seconds);
            }
        }
        for (action, factor) in [(Action::ZoomIn, 1.3), (Action::ZoomOut, 1.0 / 1.3)] {
            if keys.pressed(ctx, action) {
                self.camera.zoom_about(ctx.content_rect().center(), factor);
            }
        }
        let escapes = ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        if self.playback.is_some() {
            if escapes
                || keys.pressed(ctx, Action::EndTurn)
                || ctx.input(|input| input.key_pressed(Key::Space))
            {
                self.end_playback();
            }
            return;
        }
        if escapes
            && !self.seat.pointer.put_down()
            && self.seat.incidents.pop_front().is_none()
            && !std::mem::take(&mut self.seat.shows_report)
        {
            cx.ask(self.seat.overlay.map_or(Request::OpenMenu, Request::Act));
        }
        cx.requests.extend(
            Action::ALL
                .iter()
                .filter(|&&action| keys.pressed(ctx, action))
                .map(|&action| Request::Act(action)),
        );
    }

    pub(super) fn carry_out(&mut self, request: Request) {
        let seat = &mut self.seat;
        match request {
            Request::Order(commands) => self.order(&commands),
            Request::Act(action) => self.act(action),
            Request::TakeTool(id) => self.take_tool(Tool::Learned(id)),
            Request::Select(selection) => (seat.pointer.selection, seat.pointer.tool) = (selection, None),
            Request::PointOut(tiles) => {
                tiles.first().into_iter().for_each(|&tile| self.camera.glide_to(middle(tile)));
                seat.beacon = Some((Mark::Area(tiles, Tone::Selected), 3.0 * BEACON_S));
            }
            Request::LookAt(spot) => {
                self.camera.glide_to(spot.middle());
                seat.beacon = Some((Mark::Frame(spot, Tone::Selected), BEACON_S));
            }
            Request::ClosePage => seat.page = None,
            Request::OpenMenu => self.menu = Some(Menu::Main),
            Request::OpenReport => seat.shows_report = true,
        }
    }

    fn order(&mut self, commands: &[Command]) {
        if self.session.is_passing() {
            return;
        }
        let in_battle = self.session.view().battle_awaits().is_some();
        match self.session.order(commands) {
            Ok(()) => {
                self.sounds.extend(commands.first().and_then(|command| cues::of_command(command, in_battle)))
            }
            Err(refusal) => {
                self.sounds.push(Effect::Refusal);
                self.notify(Notice::bad(
                    Art::Warning,
                    text::refusal(self.session.view().rules(), &refusal),
                    Link::Nothing,
                ));
            }
        }
    }

    fn take_tool(&mut self, tool: Tool) {
        let pointer = &mut self.seat.pointer;
        (pointer.selection, pointer.tool) =
            (Selection::Nothing, Some(tool).filter(|_| pointer.tool != Some(tool)));
    }

    /// Ends the next turn of a run, unless it needs the player.
    pub(super) fn run_on(&mut self) {
        let view = self.session.shared_view();
        let is_due = |run: &mut RunOn| view.turn() > run.ended && !self.session.is_passing();
        let Some(run) = self.seat.running.take_if(is_due) else { return };
        if !run.stops(&view, !self.seat.notices.is_empty()) {
            self.act(Action::EndTurn);
            self.seat.running = Some(run.having_ended(view.turn()));
        }
    }

    fn act(&mut self, action: Action) {
        let view = self.session.shared_view();
        let in_watch = view.watch().is_some();
        if let Some(tool) = Tool::ALL.into_iter().find(|tool| tool.action() == Some(action) && !in_watch) {
            self.take_tool(tool);
        }
        // Any other key or button ends a run.
        let was_running = self.seat.running.take().is_some();
        if self.pages.iter().any(|page| page.action() == action && page.is_needed(&view)) {
            self.seat.page = Some(action);
        }
        match action {
            Action::EndTurn if self.seat.bell.is_some_and(|(_, age_s)| age_s >= BELL_S) => {
                self.order(&[Command::Watch(WatchCommand::Pass)])
            }
            Action::Forecast | Action::RunOn if in_watch => {}
            Action::RunOn if !was_running && !view.own().has_ended_turn => {
                self.act(Action::EndTurn);
                self.seat.running = Some(RunOn::from(&view));
            }
            Action::EndTurn if !view.own().has_ended_turn => {
                (self.seat.notices, self.seat.shows_report, self.seat.pointer.tool) =
                    (Vec::new(), false, None);
                self.seat.incidents.clear();
                // The forecast would hide the news.
                if self.seat.forecaster.take().is_some() {
                    self.seat.overlay = None;
                }
                self.order(&[Command::EndTurn]);
            }
            Action::Undo if self.session.can_undo() => {
                self.sounds.push(Effect::Erase);
                self.session.undo();
            }
            Action::Lab if self.playback.is_none() => self.menu = Some(Menu::Leaving(Exit::Lab)),
            Action::NextUnit => self.next_idle_unit(&view),
            Action::Explore => {
                if let Selection::Unit(unit) = std::mem::take(&mut self.seat.pointer.selection) {
                    self.order(&[Command::Order { unit, orders: Orders::Explore }]);
                }
            }
            Action::Capital => self.carry_out(Request::LookAt(Spot::Tile(capital(&view)))),
            Action::Altitude | Action::Depth | Action::Yield | Action::Territory | Action::Forecast => {
                self.seat.overlay = Some(action).filter(|_| self.seat.overlay != Some(action));
                self.seat.forecaster =
                    (self.seat.overlay == Some(Action::Forecast)).then(|| Forecaster::new(&view));
                self.seat.has_seen_forecast |= self.seat.forecaster.is_some();
                (self.seat.shows_report, self.shown) = (false, None);
            }
            Action::Replay => self.start_playback(0, true),
            Action::QuickSave => match self.session.open_game().save(Slot::Quick) {
                Ok(()) => self.notify(Notice::new(
                    Art::Emblem,
                    say!("play-saved", name = Slot::Quick.name()),
                    Link::Nothing,
                )),
                Err(error) => self.session.troubles.push(capitalised(error)),
            },
            _ => {}
        }
    }

    fn next_idle_unit(&mut self, view: &View) {
        let idle = &self.overview.idle;
        let after = idle
            .iter()
            .position(|&unit| Selection::Unit(unit) == self.seat.pointer.selection)
            .map_or(0, |index| index + 1);
        if let Some((&id, unit)) =
            idle.get(after).or(idle.first()).and_then(|id| view.units().get_key_value(id))
        {
            self.camera.glide_to(middle(unit.pos));
            self.carry_out(Request::Select(Selection::Unit(id)));
        }
    }

    fn show_overlay(&mut self) {
        let view = self.session.view();
        let side = view.size().width();
        let all_goods = |tile| {
            view.knows(view.viewer(), tile)
                .then(|| view.tile_yield(tile).total().amounts().map(|it| it.1).sum())
        };
        let forecast = self.seat.forecaster.as_ref().and_then(Forecaster::forecast);
        self.painter.set_overlay(match (self.seat.overlay, forecast) {
            (Some(Action::Altitude), _) => Overlay::Altitude,
            (Some(Action::Depth), _) => Overlay::Depth,
            (Some(Action::Yield), _) => Overlay::Yield(Grid::from_fn(side, side, all_goods)),
            (Some(Action::Territory), _) => Overlay::Territory,
            (_, Some(forecast)) => {
                let chance = |tile| forecast.flooding[tile] * i32::from(view.knows(view.viewer(), tile));
                let stakes = view
                    .territory(view.viewer())
                    .filter(|(_, plot)| plot.settled || plot.building.is_some() || plot.is_polder());
                Overlay::Forecast(Grid::from_fn(side, side, chance), stakes.map(|(tile, _)| tile).collect())
            }
            _ => Overlay::None,
        });
    }

    pub(super) fn run_menu(&mut self, ctx: &Context, shell: &mut Shell) -> Next {
        self.menu = LoadDialog::importing(&shell.dropped_files).map(Menu::Load).or(self.menu.take());
        let Some(choice) = self.menu.as_mut().and_then(|menu| menu.show(ctx, &self.session, shell)) else {
            return Next::Stay;
        };
        self.menu = None;
        let exit = match choice {
            Choice::Resume => None,
            Choice::Saved(name) => {
                self.notify(Notice::new(Art::Emblem, say!("play-saved", name = name), Link::Nothing));
                None
            }
            Choice::Leave(exit) => self.save_to_leave(exit),
            Choice::LeaveUnsaved(exit) => Some(exit),
        };
        match exit {
            None => Next::Stay,
            Some(Exit::Load(game)) => Next::Go(Destination::Play(game)),
            Some(Exit::Lab) => Next::Visit(
                Destination::Lab(Some(GameMap::of(self.session.view()).into())),
                phrase!("back-to-game"),
            ),
            Some(Exit::Back) => Next::Back,
            Some(Exit::Quit) => Next::Quit,
        }
    }

    /// Autosaves, and hands back the way out. If that fails, the player is asked first.
    pub(super) fn save_to_leave(&mut self, exit: Exit) -> Option<Exit> {
        let Err(error) = self.session.open_game().save(Slot::Auto) else { return Some(exit) };
        self.menu = Some(Menu::Unsaved { error, exit });
        None
    }
}
