//! Where the next great storm would come in, for the chart.

use super::crests::Crests;
use crate::game::View;
use crate::ui::art::Art;
use crate::ui::map::{Mark, Spot};

/// The viewer's dikes that are too low, and the viewer's towns in which people would drown.
pub fn marks(view: &View) -> Vec<Mark> {
    let Some(crests) = Crests::new(view, view.land()) else { return Vec::new() };
    let own = view.land().dikes.iter().filter(|(_, dike)| dike.owner == view.viewer() && !dike.is_breached());
    let too_low =
        own.filter(|&(&edge, dike)| crests.need(edge).is_some_and(|need| need.crest_cm() > dike.crest_cm));
    let towns = view.exposed_towns(view.viewer(), view.land(), &crests.floods);
    let pins = towns.iter().map(|town| Mark::Pin(Spot::Tile(view.settlements()[town].pos), Art::SeaFlood));
    too_low.map(|(&edge, _)| Mark::Weak(edge)).chain(pins).collect()
}
