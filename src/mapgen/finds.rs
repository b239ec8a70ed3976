//! What explorers find: ruins and starfish.

use super::dice::Step;
use super::draft::{Draft, Misfit};
use super::tileset::TileSet;
use super::{MapType, Resource, Site, Tile};
use crate::grid::Grid;

/// There is a starfish for this many water tiles.
pub const WATER_PER_STARFISH: usize = 25;

/// The tiles that hold nothing, and are not next to a settlement.
fn untouched(draft: &Draft, tiles: &Grid<Tile>) -> TileSet {
    let bare = |tile: &Tile| tile.site.is_none() && tile.resource.is_none() && !tile.river;
    (!draft.settlements().grown(1)).filter(|pos| bare(&tiles[pos]))
}

/// Places the ruins, on land or ocean. On Lakes at most a third are on water.
pub fn place_ruins(draft: &Draft, tiles: &mut Grid<Tile>) -> Result<(), Misfit> {
    let mut dice = draft.dice(Step::Ruins);
    let count = draft.settings.size.ruins();
    let mut sunken_left = if draft.settings.kind == MapType::Lakes { count / 3 } else { count };
    let mut legal = untouched(draft, tiles) - draft.shallows();
    for _ in 0..count {
        // Little land is clear of every settlement, so it gets a second chance.
        let choices = if sunken_left == 0 { legal & draft.land } else { legal };
        let pos = dice.best_of(2, choices, |pos| i32::from(draft.land.contains(pos))).ok_or(Misfit::Ruins)?;
        tiles[pos].site = Some(Site::Ruin);
        legal -= legal.near(pos, 1);
        sunken_left -= usize::from(!draft.land.contains(pos));
    }
    Ok(())
}

/// Places the starfish, none next to another, a lighthouse or a settlement.
pub fn place_starfish(draft: &Draft, tiles: &mut Grid<Tile>) -> Result<(), Misfit> {
    let count = ((!draft.land).len() + WATER_PER_STARFISH / 2) / WATER_PER_STARFISH;
    let legal = untouched(draft, tiles) - draft.land - draft.corners().grown(1);
    let beds = draft.dice(Step::Starfish).scatter(legal, 1, count);
    beds.iter().for_each(|&pos| tiles[pos].resource = Some(Resource::Starfish));
    if beds.len() == count { Ok(()) } else { Err(Misfit::Starfish) }
}
