//! What every panel of the play screen works with: the player's view, and a place to leave requests.

use std::collections::BTreeSet;

use egui::{Button, Response, Ui};

use crate::game::{Command, Goods, NationId, Refusal, Regiment, RegimentId, UnitId, View, Work, WorkId};
use crate::grid::{Edge, Pos};
use crate::language::phrase;
use crate::text;
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark, Spot};
use crate::ui::settings::{Action, Settings};
use crate::ui::widgets;

/// Panels and pages keep below the top bar.
pub const TOP_BAR_HEIGHT: f32 = 50.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    Nothing,
    Tile(Pos),
    Unit(UnitId),
    Dike(Edge),
    Army(Army),
}

/// A nation's regiments on one tile, some of which may be left out of the next order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Army {
    pub owner: NationId,
    pub at: Pos,
    /// One bit for each regiment, in their order.
    left_out: u64,
}

impl Army {
    /// All of them that can still be given orders.
    pub fn whole(owner: NationId, at: Pos) -> Self {
        Self { owner, at, left_out: 0 }
    }

    /// Each regiment, and whether it is chosen.
    pub fn regiments(self, view: &View) -> impl Iterator<Item = (RegimentId, &Regiment, bool)> {
        view.regiments_at(self.owner, self.at).enumerate().map(move |(index, (id, regiment))| {
            (id, regiment, self.left_out & bit(index) == 0 && regiment.check_free().is_ok())
        })
    }

    pub fn chosen(self, view: &View) -> BTreeSet<RegimentId> {
        self.regiments(view).filter(|it| it.2).map(|it| it.0).collect()
    }

    pub fn toggled(self, index: usize) -> Self {
        Self { left_out: self.left_out ^ bit(index), ..self }
    }

    pub fn with_none_chosen(self) -> Self {
        Self { left_out: u64::MAX, ..self }
    }
}

/// The regiments beyond the last bit share it.
fn bit(index: usize) -> u64 {
    1 << index.min(u64::BITS as usize - 1)
}

/// What a panel asks of the screen. Requests are carried out at the end of the frame.
pub enum Request {
    /// Commands that are undone together.
    Order(Vec<Command>),
    /// Whatever this action's key does.
    Act(Action),
    /// Takes up a learned work's tool, or puts it down.
    TakeTool(WorkId),
    Select(Selection),
    LookAt(Spot),
    /// Goes to some tiles, and marks them for a while.
    PointOut(Vec<Pos>),
    ClosePage,
    OpenMenu,
    OpenReport,
}

pub struct PanelContext<'a> {
    pub view: &'a View,
    /// Changes whenever the view does, for caching what is costly to derive from it.
    pub version: u64,
    /// Whether a watch's omens have yet to take in the last order.
    pub is_foretelling: bool,
    /// Whether the map is drawn as a chart.
    pub is_chart: bool,
    /// Whether the inspector is open.
    pub has_selection: bool,
    pub settings: &'a Settings,
    /// The button that the tutorial points at.
    pub spotlight: Option<Action>,
    pub requests: Vec<Request>,
}

impl PanelContext<'_> {
    /// The player's nation.
    pub fn me(&self) -> NationId {
        self.view.viewer()
    }

    pub fn store(&self) -> Goods {
        self.view.own().goods
    }

    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn order(&mut self, command: Command) {
        self.ask(Request::Order(vec![command]));
    }

    /// Does an action when its button is clicked, and rings the button if the tutorial points at it.
    pub fn act_on(&mut self, ui: &Ui, button: &Response, action: Action) {
        if button.clicked() {
            self.ask(Request::Act(action));
        }
        if self.spotlight == Some(action) {
            let throb = if self.settings.reduced_motion {
                0.0
            } else {
                (ui.input(|input| input.time) * 5.0).sin() as f32
            };
            let ring = egui::Stroke::new(4.0 + throb, crate::ui::palette::GOLD);
            ui.painter().with_clip_rect(ui.ctx().content_rect()).rect_stroke(
                button.rect,
                5,
                ring,
                egui::StrokeKind::Middle,
            );
        }
    }

    /// A button that gives a command, or is disabled and says why.
    pub fn button(&mut self, ui: &mut Ui, button: Button, command: Command) -> Response {
        let refusal = self.view.check(self.me(), &command).err();
        let response = refusable(ui, self.view, button, refusal);
        if response.clicked() {
            self.order(command);
        }
        response
    }

    /// A button that plans some works, with their cost beside it. Once they are planned, it takes them back.
    pub fn plan_button(&mut self, ui: &mut Ui, label: &str, about: &str, works: &[Work]) {
        let Some(&first) = works.first() else { return };
        let (view, me) = (self.view, self.me());
        let is_open = |work: &Work| view.check(me, &Command::Plan(*work)).is_ok();
        let open: Vec<Work> = works.iter().copied().filter(is_open).collect();
        let planned: Vec<Work> =
            works.iter().copied().filter(|work| view.own().plans.contains(work)).collect();
        let is_planned = open.is_empty() && !planned.is_empty();
        let refusal = view.check(me, &Command::Plan(first)).err().filter(|_| open.is_empty() && !is_planned);
        ui.horizontal(|ui| {
            let button = Button::new((Art::of_work(first).image(20.0), label)).selected(is_planned);
            let hint = if is_planned { phrase!("play-planned-hint").words() } else { about };
            if refusable(ui, self.view, button, refusal)
                .on_hover_text(hint)
                .on_disabled_hover_text(about)
                .clicked()
            {
                let commands = match is_planned {
                    true => planned.iter().copied().map(Command::Unplan).collect(),
                    false => open.iter().copied().map(Command::Plan).collect(),
                };
                self.ask(Request::Order(commands));
            }
            let priced = if is_planned {
                &planned[..]
            } else if open.is_empty() && works.len() == 1 {
                works
            } else {
                &open
            };
            let cost: Goods = priced.iter().map(|&work| view.cost(me, work)).sum();
            if cost != Goods::NONE {
                widgets::cost(ui, cost, self.store());
            }
        });
    }
}

/// A button that is disabled for a reason, which its tooltip gives.
pub fn refusable(ui: &mut Ui, view: &View, button: Button, refusal: Option<Refusal>) -> Response {
    let response = ui.add_enabled(refusal.is_none(), button);
    match refusal {
        Some(refusal) => response.on_disabled_hover_text(
            egui::RichText::new(text::refusal(view.rules(), &refusal)).color(crate::ui::palette::BAD),
        ),
        None => response,
    }
}

/// A part of the game with a page of its own, opened from the top bar.
pub trait Page {
    /// The key that opens it, which also names it.
    fn action(&self) -> Action;

    fn icon(&self) -> Art;

    /// Whether this game has a use for it.
    fn is_needed(&self, _view: &View) -> bool {
        true
    }

    fn is_in_top_bar(&self) -> bool {
        true
    }

    /// Whether something there waits for the player.
    fn wants_attention(&self, _view: &View) -> bool {
        false
    }

    /// Whether the turn must not pass, nor the screen change hands, until the player is done with what it shows.
    fn holds_the_screen(&self) -> bool {
        false
    }

    fn width(&self) -> f32 {
        820.0
    }

    /// The contents of its page, while that is open.
    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext);

    /// Runs every frame but during a flood, after the map has been painted into `ui`: for what it draws on the map, and
    /// for dialogs that open by themselves.
    fn always(&mut self, _ui: &mut Ui, _cx: &mut PanelContext, _camera: &Camera, _marks: &mut Vec<Mark>) {}
}
