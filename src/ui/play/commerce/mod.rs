//! The market page: prices, offers of goods, and sea routes.

mod market;
mod routes;

use egui::{Button, Ui};

use super::describe::whereabouts;
use super::desk::{Desk, Office};
use super::diplomacy::deal::{self, Draft};
use super::notices::{Link, Notice};
use crate::game::{CommerceNews, Errand, Offer, RouteEnding, View};
use crate::ui::art::Art;
use crate::ui::settings::Action;
use crate::ui::widgets;

/// The page keeps its height, so that the tabs stay under the pointer.
const PAGE_HEIGHT: f32 = 520.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Market,
    Offers,
    Routes,
}

#[derive(Default)]
pub struct CommerceOffice {
    tab: Tab,
    stalls: market::Stalls,
    draft: Draft,
    chart: routes::Chart,
}

impl Office for CommerceOffice {
    fn action(&self) -> Action {
        Action::Market
    }

    fn icon(&self) -> Art {
        Art::Market
    }

    fn page_width(&self) -> f32 {
        980.0
    }

    fn page(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (view, me) = (desk.view, desk.me());
        ui.set_min_height(PAGE_HEIGHT);
        self.chart.survey(desk);
        let waiting = view.offers().iter().filter(|offer| offer.to == me && is_barter(offer)).count();
        let tabs = [
            Some((Tab::Market, Art::Market, "Buy and sell".into())),
            (view.nation_ids().count() > 1)
                .then(|| (Tab::Offers, Art::Treaty, counted("Offers", waiting, "waiting"))),
            Some((Tab::Routes, Art::Port, counted("Sea routes", self.chart.open(), "to be had"))),
        ];
        ui.horizontal(|ui| {
            for (tab, icon, label) in tabs.into_iter().flatten() {
                if ui.add(Button::new((icon.image(22.0), label)).selected(self.tab == tab)).clicked() {
                    self.tab = tab;
                }
            }
        });
        ui.add_space(4.0);
        match self.tab {
            Tab::Market => self.stalls.show(ui, desk),
            Tab::Offers => self.offers(ui, desk),
            Tab::Routes => self.chart.show(ui, desk),
        }
    }
}

impl CommerceOffice {
    fn offers(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let view = desk.view;
        let Some(partner) = self.draft.partner(ui, view) else {
            ui.label("You have met no one to trade with yet.");
            return;
        };
        widgets::note(
            ui,
            "Nations charge no fee, and a friend asks less than a stranger. Trade makes friends.",
        );
        deal::pending(ui, desk, |offer| is_barter(offer) && offer.to == view.viewer());
        ui.horizontal_wrapped(|ui| {
            for other in view.acquaintances(desk.me()) {
                let kind = view.nation(other).kind;
                if ui
                    .add(Button::new((Art::emblem(kind).image(24.0), kind.name())).selected(other == partner))
                    .clicked()
                {
                    self.draft.choose(other);
                }
            }
        });
        self.draft.compose(ui, desk, partner);
        deal::pending(ui, desk, |offer| is_barter(offer) && offer.from == view.viewer());
    }
}

fn is_barter(offer: &Offer) -> bool {
    offer.deal.clause.is_none()
}

fn counted(name: &str, count: usize, what: &str) -> String {
    if count == 0 { name.into() } else { format!("{name} ({count} {what})") }
}

pub fn notice(view: &View, news: &CommerceNews) -> Option<Notice> {
    Some(match *news {
        CommerceNews::RouteEnded { from, errand, why } => {
            let cause = match (why, errand) {
                (RouteEnding::Cut, _) => "a dike or dry land bars the way",
                (RouteEnding::PortLost, _) => "one of its ports is gone",
                (RouteEnding::TermsChanged, Errand::Trade) => "the trade pact is over",
                (RouteEnding::TermsChanged, Errand::Blockade) => "the war is over",
            };
            let what = if errand == Errand::Trade { "sea route" } else { "blockade" };
            let text = format!("The {what} from your port {} has ended: {cause}.", whereabouts(view, from));
            Notice::bad(Art::Port, text, Link::Place(from))
        }
        CommerceNews::Blockaded { port, by } => {
            let text = format!("{} blockades your port {}.", view.nation(by).kind, whereabouts(view, port));
            Notice::bad(Art::Warship, text, Link::Place(port))
        }
    })
}
