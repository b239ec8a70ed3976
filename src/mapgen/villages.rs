//! The four kinds of village.

use super::dice::Step;
use super::draft::{Draft, Misfit, SETTLEMENT_GAP};
use super::{MapType, Origin};
use crate::grid::Pos;

/// The outermost ring for every village but the post-terrain ones.
const VILLAGE_RING: i32 = 1;

const SUBURBS_PER_CAPITAL: usize = 2;

/// How far a suburb may lie from its capital.
const SUBURB_REACH: i32 = SETTLEMENT_GAP + 1;

/// On Lakes, the villages that every capital can walk to.
const VILLAGES_BY_LAND: usize = 2;

fn found(draft: &mut Draft, sites: impl IntoIterator<Item = Pos>, origin: Origin) {
    draft.villages.extend(sites.into_iter().map(|pos| (pos, origin)));
}

/// Gives each capital up to two villages close by; the larger the map, the likelier each is.
pub fn found_suburbs(draft: &mut Draft) {
    let mut dice = draft.dice(Step::Suburbs);
    let percent = 50 + draft.width * 3 / 2;
    for capital in draft.capitals.repeat(SUBURBS_PER_CAPITAL) {
        if dice.between(1..=100) <= percent {
            let site = dice.pick(draft.vacant(VILLAGE_RING).near(capital, SUBURB_REACH));
            found(draft, site, Origin::Suburb);
        }
    }
}

/// Scatters villages before there is land, as many as the density formula gives.
pub fn found_pre_terrain(draft: &mut Draft) {
    let tenths = if draft.settings.kind == MapType::Waterworld { 1 } else { 3 };
    let suburbs = draft.villages.iter().filter(|(_, origin)| *origin == Origin::Suburb).count();
    let plots = (draft.width as usize / 3).pow(2);
    let count = plots.saturating_sub(draft.capitals.len() + suburbs) * tenths / 10;
    let sites = draft.dice(Step::PreTerrain).scatter(draft.vacant(VILLAGE_RING), SETTLEMENT_GAP, count);
    found(draft, sites, Origin::PreTerrain);
}

/// Places the villages that stand alone in the sea. They come before the land, which then keeps clear of
/// them, so that their number never depends on what room the land happens to leave.
pub fn found_tiny_islands(draft: &mut Draft) -> Result<(), Misfit> {
    let count = draft.settings.kind.tiny_islands(draft.settings.size);
    let mut waters = draft.vacant(VILLAGE_RING);
    if draft.settings.kind != MapType::Waterworld {
        waters -= draft.inset(VILLAGE_RING + 1 + draft.width / 20);
    }
    let sites = draft.dice(Step::Islands).scatter(waters, SETTLEMENT_GAP, count);
    if sites.len() < count {
        return Err(Misfit::TinyIslands);
    }
    found(draft, sites, Origin::TinyIsland);
    Ok(())
}

/// Adds villages on the land until no legal tile is left.
pub fn found_post_terrain(draft: &mut Draft) {
    let legal = draft.vacant(draft.settings.village_margin) & draft.land;
    let sites = draft.dice(Step::PostTerrain).scatter(legal, SETTLEMENT_GAP, usize::MAX);
    found(draft, sites, Origin::PostTerrain);
}

/// Checks the villages that Lakes promises each capital, and Continents each landmass.
pub fn check_promises(draft: &Draft) -> Result<(), Misfit> {
    let (villages, capitals) = (draft.village_tiles(), draft.capital_tiles());
    let kept = match draft.settings.kind {
        MapType::Lakes => draft
            .land
            .pieces()
            .all(|land| !land.meets(capitals) || (land & villages).len() >= VILLAGES_BY_LAND),
        MapType::Continents => {
            let settled = draft.land.pieces().all(|land| land.meets(villages | capitals));
            let mainlands: Vec<_> = (draft.land - draft.tiny_islands()).pieces().collect();
            let seated = mainlands.iter().filter(|land| land.meets(capitals)).count();
            settled && seated == mainlands.len().min(capitals.len())
        }
        _ => true,
    };
    if kept { Ok(()) } else { Err(Misfit::Villages) }
}
