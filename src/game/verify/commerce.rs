//! What must hold of the market and the routes.

use super::ensure;
use crate::game::rules::WIDEST_SWING;
use crate::game::state::{Errand, Game, Listing, Route};
use crate::game::types::{CENTS, Ware};
use crate::grid::Dir;

const MAX_PRESSURE: i32 = 100_000;

impl Game {
    pub(super) fn verify_commerce(&self) -> Result<(), &'static str> {
        let (commerce, plots) = (&self.commerce, &self.land.plots);
        ensure(commerce.listings.iter().all(Listing::is_in_range), "a price is out of range")?;
        ensure(commerce.books.len() == self.nations.len(), "a nation has no trade books")?;
        let is_sound = |route: &Route| {
            self.is_nation(route.host)
                && (route.from == route.to) == (route.errand == Errand::Guard)
                && (route.way.first(), route.way.last()) == (Some(&route.from), Some(&route.to))
                && route.way.iter().all(|&tile| plots.contains(tile))
                && route.way.windows(2).all(|step| Dir::between(step[0], step[1]).is_some())
        };
        for book in &commerce.books {
            let is_possible =
                |ware: Ware| (-MAX_PRESSURE..=MAX_PRESSURE).contains(&book.pressure[ware as usize]);
            ensure(
                Ware::ALL.into_iter().all(is_possible) && (0..1_000_000).contains(&book.dues),
                "a nation's trade is out of range",
            )?;
            ensure(
                book.routes.len() <= 2 * plots.values().len()
                    && book.routes.iter().all(is_sound)
                    && book.blockaded.iter().all(|(&port, by)| plots.contains(port) && self.is_nation(*by)),
                "a route is out of range",
            )?;
        }
        Ok(())
    }
}

impl Listing {
    pub fn is_in_range(&self) -> bool {
        [self.flood_percent, self.supply_percent].iter().all(|it| (-WIDEST_SWING..=WIDEST_SWING).contains(it))
            && (1..1000).contains(&self.history.len())
            && self.history.iter().all(|cents| (1..100 * CENTS).contains(cents))
    }
}
