//! The market, and ships between ports. Offers of goods between nations are deals, in [`super::diplomacy`].

mod blockade;
mod market;
mod routes;

pub use market::PriceCause;

pub(in crate::game) use market::WIDEST_SWING;
#[cfg(test)]
pub(in crate::game) use market::quote;

use crate::game::messages::{CommerceCommand, Event, Happening, Refusal};
use crate::game::state::{Book, Game, Lane, RouteStatus};
use crate::game::types::NationId;

impl Game {
    /// Runs once, when the nations have been seated.
    pub(in crate::game) fn start_commerce(&mut self) {
        self.commerce.books = vec![Book::default(); self.nations.len()];
        self.post_prices();
    }

    pub(super) fn check_commerce(&self, nation: NationId, command: &CommerceCommand) -> Result<(), Refusal> {
        match *command {
            CommerceCommand::Trade { ware, amount } => self.check_trade(nation, ware, amount),
            CommerceCommand::LayRoute { from, to } => self.check_route(nation, from, to),
            CommerceCommand::EndRoute { from, to } => self.check_own_route(nation, from, to),
        }
    }

    pub(super) fn apply_commerce(&mut self, nation: NationId, command: &CommerceCommand) -> Vec<Event> {
        match *command {
            CommerceCommand::Trade { ware, amount } => self.trade(nation, ware, amount),
            CommerceCommand::LayRoute { from, to } => self.lay_route(nation, from, to),
            CommerceCommand::EndRoute { from, to } => {
                self.commerce.books[nation.index()]
                    .routes
                    .retain(|route| (route.from, route.to) != (from, to));
            }
        }
        Vec::new()
    }

    /// Runs at the start of each new turn, after the water has done its work.
    pub(super) fn advance_commerce(&mut self, earlier: &[Event]) -> Vec<Event> {
        let flood = earlier.iter().find_map(|event| match &event.what {
            Happening::Flood(report) => report.flood,
            _ => None,
        });
        self.move_prices(flood.map(|flood| flood.severity));
        self.sail()
    }

    /// Where ships are under sail. A view has its own nation's whole routes, and of others the stretches in sight.
    pub fn lanes(&self) -> impl Iterator<Item = Lane> {
        let of = |owner: NationId| {
            let sailing = self
                .sea_routes(owner)
                .iter()
                .filter(|it| it.status == RouteStatus::Sailing && it.way.len() > 1);
            sailing.map(move |route| Lane { owner, errand: route.errand, way: route.way.clone() })
        };
        self.nation_ids().flat_map(of).chain(self.commerce.sighted.iter().cloned())
    }
}
