//! The market, and ships between ports. Offers of goods between nations are deals, in [`super::diplomacy`].

mod market;
mod routes;
mod rules;
#[cfg(test)]
mod tests;
mod verify;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use market::{CENTS, Ware};
pub use routes::{Ending, Errand, Lane, Passage, Route};
pub use rules::COMMERCE;

use super::event::{Event, Happening};
use super::ids::NationId;
use super::refusal::Refusal;
use super::sight::Sight;
use super::state::Game;

use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Commerce {
    listings: [market::Listing; 3],
    /// One for each seat.
    books: Vec<Book>,
    /// The foreign ships in sight. Only a view has any.
    #[serde(skip)]
    sighted: Vec<Lane>,
}

/// One nation's trade, which no other sees.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Book {
    /// How much more of each ware it has lately bought than sold.
    pressure: [i32; 3],
    routes: Vec<Route>,
    /// What foreign ships pay in its ports this turn.
    dues: i32,
    /// Its ports that are shut, and by whom.
    blockaded: BTreeMap<Pos, NationId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CommerceCommand {
    /// Buys on the market, or sells when the amount is negative.
    Trade {
        ware: Ware,
        amount: i32,
    },
    /// Fits out a ship from one of the nation's ports: a trader, or a squadron if the other port is an enemy's.
    LayRoute {
        from: Pos,
        to: Pos,
    },
    EndRoute {
        from: Pos,
        to: Pos,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommerceRefusal {
    #[error("Choose an amount first.")]
    NoAmount,
    #[error("The merchants will take only {0} more this season.")]
    Glut(i32),
    #[error("The merchants have only {0} more this season.")]
    Dearth(i32),
    #[error("So little would fetch nothing. Sell more at once.")]
    Worthless,
    #[error("A route starts at a port of your own.")]
    NoHomePort,
    #[error("You know of no other port there.")]
    NoPort,
    #[error("Your ships sail there already.")]
    Served,
    #[error("Ports must lie at least {} tiles apart to have anything to trade.", COMMERCE.routes.shortest_tiles)]
    TooNear,
    #[error("Your port is wrecked. Mend it first.")]
    PortWrecked,
    #[error("No water that you know of joins these ports. Explore, open a gate or dig a trench.")]
    NoWater,
    #[error("Their ports are closed to you. Sign a trade pact first.")]
    NoPact,
    #[error(
        "This port has no free berth. A port sends out one trader and one squadron, and a harbour two of each."
    )]
    NoBerth,
    #[error("You have no such route.")]
    NoSuchRoute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CommerceNews {
    RouteEnded { from: Pos, errand: Errand, why: Ending },
    Blockaded { port: Pos, by: NationId },
}

impl CommerceNews {
    fn to(self, nation: NationId) -> Event {
        Event { nation, what: Happening::Commerce(self) }
    }
}

impl Game {
    /// Runs once, when the nations have been seated.
    pub(super) fn start_commerce(&mut self) {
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
            let sailing = self.sea_routes(owner).iter().filter(|route| route.passage == Passage::Sailing);
            sailing.map(move |route| Lane { owner, errand: route.errand, way: route.way.clone() })
        };
        self.nation_ids().flat_map(of).chain(self.commerce.sighted.iter().cloned())
    }

    /// What one nation knows of this part.
    pub(super) fn commerce_seen_by(&self, viewer: NationId) -> Commerce {
        let mut books = vec![Book::default(); self.nations.len()];
        books[viewer.index()] = self.commerce.books[viewer.index()].clone();
        let mut sighted = Vec::new();
        for lane in self.lanes().filter(|lane| lane.owner != viewer) {
            let stretches = lane.way.split(|&tile| self.sight_of(viewer, tile) != Sight::Seen);
            sighted
                .extend(stretches.filter(|way| way.len() > 1).map(|way| Lane { way: way.to_vec(), ..lane }));
        }
        Commerce { listings: self.commerce.listings.clone(), books, sighted }
    }
}
