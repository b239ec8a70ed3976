//! The player's sea routes, and those that could be laid.

use egui::{Button, Grid, RichText, Ui};

use crate::game::{Command, CommerceCommand, CommerceRefusal, Errand, NationId, Refusal, RouteStatus, View};
use crate::grid::Pos;
use crate::language::{phrase, say, translated};
use crate::ui::art::Art;
use crate::ui::map::Spot;
use crate::ui::palette::{BAD, DELFT, GOOD, INK_SOFT};
use crate::ui::play::context::{PanelContext, Request, refusable};
use crate::ui::widgets;

const MAX_PROSPECTS: usize = 12;

/// A route that might be laid.
struct Prospect {
    from: Pos,
    to: Pos,
    host: NationId,
    refusal: Option<Refusal>,
    has_way: bool,
}

/// The best prospect for each known port. Finding ways is slow, so it is kept until the view changes.
#[derive(Default)]
pub struct Chart {
    version: Option<u64>,
    prospects: Vec<Prospect>,
}

impl Chart {
    pub fn overview(&mut self, cx: &PanelContext) {
        if self.version.replace(cx.version) == Some(cx.version) {
            return;
        }
        let (view, me) = (cx.view, cx.me());
        let ports: Vec<(Pos, NationId)> = view.charted_ports(me).collect();
        let rank =
            |it: &Prospect| (hindrance(it.refusal), -view.route_yield(me, it.from, it.to).total().money);
        let best_to = |&(to, host): &(Pos, NationId)| {
            let homes = ports.iter().filter(|&&(from, owner)| owner == me && from != to);
            let prospects = homes.map(|&(from, _)| {
                let refusal =
                    view.check(me, &Command::Commerce(CommerceCommand::LayRoute { from, to })).err();
                Prospect { from, to, host, refusal, has_way: hindrance(refusal) <= 1 }
            });
            prospects.filter(|it| it.refusal != Some(CommerceRefusal::Served.into())).min_by_key(rank)
        };
        let mut prospects: Vec<Prospect> = ports.iter().filter_map(best_to).collect();
        prospects.sort_by_key(rank);
        self.prospects.clear();
        for prospect in prospects {
            if !self.prospects.iter().any(|it| (it.to, it.from) == (prospect.from, prospect.to)) {
                self.prospects.push(prospect);
            }
        }
        self.prospects.truncate(MAX_PROSPECTS);
        let guards =
            ports.iter().filter(|it| it.1 == me && view.enemies(me).next().is_some()).map(|&(port, host)| {
                let refusal = view
                    .check(me, &Command::Commerce(CommerceCommand::LayRoute { from: port, to: port }))
                    .err();
                Prospect { from: port, to: port, host, refusal, has_way: false }
            });
        self.prospects.splice(..0, guards.filter(|it| it.refusal != Some(CommerceRefusal::Served.into())));
    }

    /// How many routes need nothing but paying for.
    pub fn open(&self) -> usize {
        self.prospects.iter().filter(|prospect| prospect.has_way).count()
    }

    pub fn show(&self, ui: &mut Ui, cx: &mut PanelContext) {
        let (view, me) = (cx.view, cx.me());
        widgets::note(ui, say!("routes-about"));
        if !view.sea_routes(me).is_empty() {
            widgets::title(ui, say!("routes-own"));
            table("routes").show(ui, |ui| own_routes(ui, cx));
        }
        if view.harbour_dues(me) > 0 {
            ui.label(say!("routes-harbour-dues", money = view.harbour_dues(me)));
        }
        ui.add_space(6.0);
        widgets::title(ui, say!("routes-new"));
        if self.prospects.is_empty() {
            ui.label(match view.charted_ports(me).any(|port| port.1 == me) {
                true => say!("routes-no-other-port"),
                false => say!("routes-no-port"),
            });
        }
        table("prospects").show(ui, |ui| self.prospects.iter().for_each(|it| prospect(ui, cx, it)));
    }
}

/// How far a route is from being laid, to list the nearest first.
fn hindrance(refusal: Option<Refusal>) -> u8 {
    match refusal {
        None => 0,
        Some(Refusal::TooPoor(_)) => 1,
        Some(Refusal::Commerce(CommerceRefusal::NoPact)) => 2,
        Some(Refusal::Commerce(CommerceRefusal::NoBerth)) => 3,
        Some(_) => 4,
    }
}

fn table(name: &str) -> Grid {
    Grid::new(name).striped(true).spacing([16.0, 5.0]).min_col_width(130.0)
}

fn own_routes(ui: &mut Ui, cx: &mut PanelContext) {
    let view = cx.view;
    for route in view.sea_routes(cx.me()) {
        ends(ui, cx, route.from, route.to, route.host);
        earnings(ui, view, route.from, route.to, route.errand);
        let (state, colour) = match route.status {
            RouteStatus::Fitting => (say!("routes-fitting"), INK_SOFT),
            RouteStatus::Sailing => (say!("routes-sailing"), GOOD),
            RouteStatus::Frozen => (say!("routes-frozen"), DELFT),
            RouteStatus::Wrecked => (say!("routes-wrecked"), BAD),
            RouteStatus::Blockaded => (say!("routes-blockaded"), BAD),
        };
        ui.colored_label(colour, state);
        let end = Command::Commerce(CommerceCommand::EndRoute { from: route.from, to: route.to });
        cx.button(ui, Button::new(say!("routes-end")), end).on_hover_text(say!("routes-end-about"));
        ui.end_row();
    }
}

fn prospect(ui: &mut Ui, cx: &mut PanelContext, &Prospect { from, to, host, refusal, .. }: &Prospect) {
    let errand = cx.view.errand(cx.me(), from, to, host);
    ends(ui, cx, from, to, host);
    earnings(ui, cx.view, from, to, errand);
    widgets::cost(ui, errand.cost(cx.view.rules()), cx.store());
    let label = match refusal {
        Some(Refusal::Commerce(CommerceRefusal::NoPact)) => say!("routes-no-pact"),
        Some(Refusal::Commerce(CommerceRefusal::NoWater)) => say!("routes-no-water"),
        Some(Refusal::Commerce(CommerceRefusal::NoBerth)) => say!("routes-no-berth"),
        Some(Refusal::Commerce(CommerceRefusal::TooNear)) => say!("routes-too-near"),
        Some(Refusal::Commerce(CommerceRefusal::PortWrecked)) => say!("routes-own-port-wrecked"),
        _ if errand == Errand::Blockade => say!("routes-blockade"),
        _ if errand == Errand::Guard => say!("routes-guard"),
        _ => say!("routes-fit-out"),
    };
    if refusable(ui, cx.view, Button::new(label), refusal).clicked() {
        cx.order(Command::Commerce(CommerceCommand::LayRoute { from, to }));
    }
    ui.end_row();
}

/// Both ports by the names of their towns. A click goes there.
fn ends(ui: &mut Ui, cx: &mut PanelContext, from: Pos, to: Pos, host: NationId) {
    let view = cx.view;
    for (port, owner, end) in [(from, cx.me(), phrase!("routes-from")), (to, host, phrase!("routes-to"))] {
        let town = view.plot(port).claim.and_then(|claim| view.settlements().get(&claim.settlement));
        let (kind, nation) = (view.nation(owner).kind, translated(view.nation_name(owner)));
        let name = town.map_or(say!("routes-port-of", nation = nation), |town| town.name.clone());
        let button = Button::new((Art::emblem(kind).image(22.0), say!(end, port = name))).frame(false);
        if ui.add(button).on_hover_text(say!("routes-see-port", nation = nation)).clicked() {
            cx.ask(Request::LookAt(Spot::Tile(port)));
            cx.ask(Request::ClosePage);
        }
    }
}

fn earnings(ui: &mut Ui, view: &View, from: Pos, to: Pos, errand: Errand) {
    let account = view.route_yield(view.viewer(), from, to);
    let (money, colour) = match errand {
        Errand::Trade => (account.total().money, GOOD),
        Errand::Blockade | Errand::Guard => (-view.rules().commerce.routes.squadron_upkeep, BAD),
    };
    ui.label(RichText::new(say!("routes-earnings", money = widgets::signed(money))).color(colour))
        .on_hover_ui(|ui| match errand {
            Errand::Trade => widgets::account(ui, view.rules(), &account),
            Errand::Blockade => _ = ui.label(say!("routes-blockade-about")),
            Errand::Guard => _ = ui.label(say!("routes-guard-about")),
        });
}
