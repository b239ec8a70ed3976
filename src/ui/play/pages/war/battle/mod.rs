//! The battle screen: the field in the middle, the order of initiative on the left, and orders and the log on the right.

mod aim;
mod field;
mod panels;
mod replay;
mod story;
mod troops;

use egui::{Align2, Context, Id, Modal, Rect, Sense, Ui, UiBuilder, Vec2, vec2};

use crate::game::{Battle, BattleMove, Battlefield, Controller, View, WarCommand};
use crate::language::say;
use crate::ui::map::FieldPainter;
use crate::ui::palette::{self, PARCHMENT};
use crate::ui::play::context::{PanelContext, Request};
use field::Board;
use replay::Replay;

const HEADER_HEIGHT: f32 = 76.0;
const FOOTER_HEIGHT: f32 = 54.0;
const LEFT_WIDTH: f32 = 168.0;
const RIGHT_WIDTH: f32 = 276.0;
const MARGIN: f32 = 14.0;

pub struct BattleScreen {
    number: u32,
    replay: Replay,
    /// Made when it is first shown.
    ground: Option<FieldPainter>,
    /// The troop that is on its way to strike, and its target.
    follow_up: Option<(usize, usize)>,
    /// Whether the player has just left the rest to a general, and wants to see only how it ended.
    is_delegated: bool,
    /// Whether Retreat has been clicked once, and wants a second click.
    is_wavering: bool,
    /// Whether all is shown, and the move is that of another person at this screen.
    awaits_another: bool,
}

impl BattleScreen {
    pub fn from_the_start(battle: &Battle) -> Self {
        Self {
            number: battle.number,
            replay: Replay::new(battle),
            ground: None,
            follow_up: None,
            is_delegated: false,
            is_wavering: false,
            awaits_another: false,
        }
    }

    /// Shows a battle under way. Its opening moves are played out, unless people have been taking turns at it.
    pub fn join(view: &View, battle: &Battle) -> Self {
        let mut screen = Self::from_the_start(battle);
        let is_shared = battle.nations.iter().all(|&it| view.nation(it).controller == Controller::Person);
        if is_shared || battle.now().round > 1 {
            screen.replay.skip(battle);
        }
        screen
    }

    pub fn awaits_another(&self) -> bool {
        self.awaits_another
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ctx: &Context, cx: &mut PanelContext) -> bool {
        let mut known = cx.view.battle().into_iter().chain(cx.view.battles_fought());
        let Some(battle) = known.find(|battle| battle.number == self.number) else { return false };
        match std::mem::take(&mut self.is_delegated) || cx.settings.reduced_motion {
            true => self.replay.skip(battle),
            false => self.replay.advance(battle, ctx.input(|input| input.unstable_dt).min(0.25)),
        }
        self.awaits_another = self.replay.is_done(battle) && battle.awaits().is_some_and(|it| it != cx.me());
        let id = Id::unique("battle");
        let area = Modal::default_area(id).anchor(Align2::LEFT_TOP, Vec2::ZERO).fade_in(false);
        let modal = Modal::new(id).area(area).frame(egui::Frame::NONE).backdrop_color(PARCHMENT);
        modal.show(ctx, |ui| self.lay_out(ui, cx, battle)).inner
    }

    fn lay_out(&mut self, ui: &mut Ui, cx: &mut PanelContext, battle: &Battle) -> bool {
        let (whole, _) = ui.allocate_exact_size(ui.ctx().content_rect().size(), Sense::hover());
        let (header, body) = whole.shrink(MARGIN).split_top_bottom_at_y(whole.top() + MARGIN + HEADER_HEIGHT);
        let room =
            vec2(body.width() - LEFT_WIDTH - RIGHT_WIDTH - 2.5 * MARGIN, body.height() - FOOTER_HEIGHT);
        let squares = vec2(Battlefield::COLUMNS as f32, Battlefield::ROWS as f32);
        let square = (room / squares).min_elem().floor();
        let spare = vec2(LEFT_WIDTH + MARGIN + (room.x - square * squares.x) / 2.0, 0.0);
        let board = Board { rect: Rect::from_min_size((body.min + spare).round(), squares * square), square };
        let left = Rect::from_min_size(
            board.rect.min - vec2(LEFT_WIDTH + MARGIN, 0.0),
            vec2(LEFT_WIDTH, body.height()),
        );
        let right = Rect::from_min_size(
            board.rect.right_top() + vec2(1.5 * MARGIN, 0.0),
            vec2(RIGHT_WIDTH, body.height()),
        );
        let below = Rect::from_min_size(
            board.rect.left_bottom() + vec2(0.0, 8.0),
            vec2(board.rect.width(), FOOTER_HEIGHT),
        );
        let mut part = |rect| ui.new_child(UiBuilder::new().max_rect(rect));
        let [mut header, mut left, mut right, mut below] = [header, left, right, below].map(&mut part);

        let is_done = self.replay.is_done(battle);
        let is_my_move = is_done && battle.awaits() == Some(cx.me());
        let colours = battle.nations.map(|nation| palette::nation(cx.view.nation_rules(nation)));
        let shown = self.replay.position();
        panels::header(&mut header, cx.view, battle, shown);

        let pointed = panels::initiative(cx.view.rules(), &mut left, shown, colours);

        let response = ui.interact(board.rect, ui.scope_id().with("field"), Sense::click());
        let painter = ui.painter().with_clip_rect(board.rect.expand(MARGIN));
        let ground = self.ground.get_or_insert_with(|| FieldPainter::new(cx.view, &battle.ground));
        ground.paint(&painter, board.rect, cx.settings.reduced_motion);
        field::paint(cx.view.rules(), &painter, board, battle, shown.walls);
        let hovered = response.hover_pos().and_then(|point| board.square_at(point));
        panels::legend(cx.view.rules(), &mut below, battle, hovered);
        let aim = is_my_move.then(|| {
            aim::Aim::new(cx.view.rules(), battle, hovered, response.hover_pos().map(|it| board.place(it)))
        });
        aim.iter().for_each(|aim| aim.paint_below(cx.view.rules(), &painter, board));
        troops::paint(cx.view.rules(), &painter, board, &self.replay, battle, colours, pointed);
        // A blow that was to follow a move is struck only if the same troop has got there, and it is still its turn.
        let follow_up = self.follow_up.take_if(|_| is_done);
        let mut action = follow_up
            .filter(|&(troop, _)| is_my_move && battle.now().active == troop && battle.now().has_moved)
            .map(|(_, target)| BattleMove::Strike(target));
        if let Some(aim) = &aim {
            aim.paint_above(cx.view.rules(), &painter, board);
            if let Some((chosen, target)) = aim.click().filter(|_| response.clicked()) {
                (action, self.follow_up) = (Some(chosen), target.map(|target| (battle.now().active, target)));
            }
            if let Some(square) = hovered.filter(|&square| aim.has_words_for(cx.view.rules(), square)) {
                response.clone().on_hover_ui_at_pointer(|ui| aim.explain(cx.view.rules(), ui, square));
            }
        }
        if !is_done && response.clicked() {
            self.replay.skip(battle);
        }
        let stays_open = self.side_panel(&mut right, cx, battle, is_my_move, &mut action);
        if is_done && self.replay.is_done(battle) {
            troops::banner(&painter, board, battle, cx.me());
        }
        if let Some(action) = action {
            (self.is_wavering, self.is_delegated) = (false, matches!(action, BattleMove::Delegate(_)));
            cx.order(WarCommand::Fight(action).into());
        }
        stays_open
    }

    /// Returns whether the screen stays open.
    fn side_panel(
        &mut self,
        ui: &mut Ui,
        cx: &mut PanelContext,
        battle: &Battle,
        is_my_move: bool,
        action: &mut Option<BattleMove>,
    ) -> bool {
        let is_done = self.replay.is_done(battle);
        let mut stays_open = true;
        if is_done && battle.winner().is_some() {
            stays_open = !panels::result(ui, cx.view, battle);
            if ui.button(say!("battle-watch-again")).clicked() {
                self.replay = Replay::new(battle);
            }
        } else {
            panels::active_troop(ui, cx.view, battle, self.replay.position(), is_my_move);
            *action =
                action.or(panels::orders(cx.view.rules(), ui, battle, is_my_move, &mut self.is_wavering));
            ui.horizontal(|ui| {
                let skip = ui
                    .add_enabled(!is_done, egui::Button::new(say!("battle-skip")))
                    .on_hover_text(say!("battle-skip-about"));
                if skip.on_disabled_hover_text(say!("battle-nothing-to-skip")).clicked() {
                    self.replay.skip(battle);
                }
                if ui.button(say!("battle-menu")).on_hover_text(say!("battle-menu-about")).clicked() {
                    cx.ask(Request::OpenMenu);
                }
            });
        }
        story::log(ui, cx.view, battle, self.replay.played());
        stays_open
    }
}
