//! The market page: prices, offers of goods, and sea routes.

mod market;
mod routes;

use egui::{Button, Ui};

use super::diplomacy::deal;
use super::diplomacy::deal::Draft;
use crate::game::Offer;
use crate::language::{say, translated};
use crate::ui::art::Art;
use crate::ui::play::context::{Page, PanelContext};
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
pub struct CommercePage {
    tab: Tab,
    stalls: market::Stalls,
    draft: Draft,
    chart: routes::Chart,
}

impl Page for CommercePage {
    fn action(&self) -> Action {
        Action::Market
    }

    fn icon(&self) -> Art {
        Art::Market
    }

    fn width(&self) -> f32 {
        980.0
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let (view, me) = (cx.view, cx.me());
        ui.set_min_height(PAGE_HEIGHT);
        self.chart.overview(cx);
        let waiting = view.offers().iter().filter(|offer| offer.to == me && is_barter(offer)).count();
        let tabs = [
            Some((Tab::Market, Art::Market, say!("market-tab-stalls"))),
            (view.nation_ids().count() > 1)
                .then(|| (Tab::Offers, Art::Treaty, say!("market-tab-offers", count = waiting))),
            Some((Tab::Routes, Art::Port, say!("market-tab-routes", count = self.chart.open()))),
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
            Tab::Market => self.stalls.show(ui, cx),
            Tab::Offers => self.offers(ui, cx),
            Tab::Routes => self.chart.show(ui, cx),
        }
    }
}

impl CommercePage {
    fn offers(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let view = cx.view;
        let Some(partner) = self.draft.partner(ui, view) else {
            ui.label(say!("market-no-partner"));
            return;
        };
        widgets::note(ui, say!("market-offers-about"));
        deal::pending(ui, cx, |offer| is_barter(offer) && offer.to == view.viewer());
        ui.horizontal_wrapped(|ui| {
            for other in view.acquaintances(cx.me()) {
                let kind = view.nation(other).kind;
                if ui
                    .add(
                        Button::new((Art::emblem(kind).image(24.0), translated(view.nation_name(other))))
                            .selected(other == partner),
                    )
                    .clicked()
                {
                    self.draft.choose(other);
                }
            }
        });
        self.draft.compose(ui, cx, partner);
        deal::pending(ui, cx, |offer| is_barter(offer) && offer.from == view.viewer());
    }
}

fn is_barter(offer: &Offer) -> bool {
    offer.deal.clause.is_none()
}
