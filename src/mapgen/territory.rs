//! Whose land profile each tile follows. The capitals take turns, so their shares of the land are equal.

use super::Tribe;
use super::draft::Draft;
use super::tileset::TileSet;

/// The tiles of each tribe on the map. A tribe that is seated twice has both regions.
pub type Territories = Vec<(Tribe, TileSet)>;

pub fn divide(draft: &Draft) -> Territories {
    let mut regions = share_land(draft);
    share_water(draft, &mut regions);
    let mut territories = Territories::new();
    for (&tribe, region) in draft.settings.tribes.iter().zip(regions) {
        match territories.iter_mut().find(|(other, _)| *other == tribe) {
            Some((_, tiles)) => *tiles |= region,
            None => territories.push((tribe, region)),
        }
    }
    territories
}

/// Each capital in turn takes a free land tile within a circle, which widens when it holds no more.
fn share_land(draft: &Draft) -> Vec<TileSet> {
    let mut regions: Vec<_> = draft.capitals.iter().map(|&capital| draft.set([capital])).collect();
    let mut circles: Vec<_> = regions.iter().map(|&region| (region, 0)).collect();
    let mut free = draft.land - draft.capital_tiles();
    for seat in (0..regions.len()).cycle().take(free.len()) {
        let (circle, radius) = &mut circles[seat];
        while !circle.meets(free) {
            // Square and diamond steps in turn make an octagon.
            *circle = if *radius % 2 == 0 { circle.grown(1) } else { circle.with_sides() };
            *radius += 1;
        }
        if let Some(pos) =
            (*circle & free).iter().min_by_key(|pos| pos.distance_squared(draft.capitals[seat]))
        {
            regions[seat].insert(pos);
            free.remove(pos);
        }
    }
    regions
}

/// Water goes to the nearest shore.
fn share_water(draft: &Draft, regions: &mut [TileSet]) {
    let mut free = !draft.land;
    while !free.is_empty() {
        for region in regions.iter_mut() {
            *region |= region.with_sides() & free;
            free -= *region;
        }
    }
}
