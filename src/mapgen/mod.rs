//! The map generator: settings and a seed in, a [`Map`] out. `docs/maps.md` gives the rules.
//!
//! The *layout* is land, settlements, terrain, resources and finds. The *relief* is altitude, soil and rivers.
//! A *settlement* is a capital or a village. A tile's *ring* is its distance from the outermost tiles, and
//! distances are in king's moves unless they are called steps, which cross sides only.
//!
//! Each step is one file and draws from its own random stream, with integers only, so that a seed is the
//! same map on every platform. A step that cannot keep a rule ends the attempt, and the next one starts afresh.

mod capitals;
mod dice;
mod draft;
mod finds;
mod frontier;
mod growth;
mod land;
mod map;
mod meander;
mod names;
pub mod real;
mod relief;
pub mod report;
mod resources;
mod rivers;
mod settings;
mod starts;
mod terrain;
mod territory;
#[cfg(test)]
mod tests;
mod tileset;
mod tribes;
mod villages;

use draft::{Draft, Misfit};
pub use map::{Map, Mouth, Origin, Resource, River, Site, Soil, Terrain, Tile, Waters};
pub use settings::{MapError, MapSettings, MapSize, MapType, seed_from_text};
pub use tribes::Tribe;

use crate::grid::Grid;

/// Enough that the most crowded settings within [`MapType::capacity`] never run out in practice.
const ATTEMPTS: u32 = 10_000;

/// Makes the map that `settings` describe.
pub fn generate(settings: &MapSettings) -> Result<Map, MapError> {
    settings.check()?;
    (0..ATTEMPTS)
        .find_map(|number| attempt(settings, number).ok())
        .ok_or(MapError::NoLayout { seed: settings.seed })
}

fn attempt(settings: &MapSettings, number: u32) -> Result<Map, Misfit> {
    let mut draft = Draft::new(settings, number);
    settle(&mut draft)?;
    let (rivers, ground) = rivers::trace(&draft)?;
    let lie = terrain::lie_of_the_land(&draft, &ground);
    let starts = starts::set_aside(&draft, &ground, &lie)?;
    let territories = territory::divide(&draft);
    let cover = terrain::deal(&draft, &territories, &ground, &starts, &lie)?;

    let mut tiles = bare_tiles(&draft, &territories, &cover, &ground);
    resources::deal(&draft, &territories, &cover, &mut tiles);
    finds::place_ruins(&draft, &mut tiles)?;
    finds::place_starfish(&draft, &mut tiles)?;
    relief::Relief {
        draft: &draft,
        ground: &ground,
        starts: &starts,
        cover: &cover,
        rivers: &rivers,
        lie: &lie,
    }
    .apply(&mut tiles);
    Ok(Map { settings: settings.clone(), tiles, capitals: draft.capitals, rivers })
}

/// Places land and settlements, in the order that the map type asks for.
fn settle(draft: &mut Draft) -> Result<(), Misfit> {
    let kind = draft.settings.kind;
    let land_first = matches!(kind, MapType::Continents | MapType::Pangea);
    if !land_first {
        capitals::seat_in_domains(draft)?;
    }
    villages::found_tiny_islands(draft)?;
    if matches!(kind, MapType::Lakes | MapType::Archipelago) {
        villages::found_suburbs(draft);
    }
    if matches!(kind, MapType::Lakes | MapType::Archipelago | MapType::Waterworld) {
        villages::found_pre_terrain(draft);
    }
    land::shape(draft)?;
    villages::found_post_terrain(draft);
    if land_first {
        capitals::convert_villages(draft)?;
    }
    villages::check_promises(draft)
}

/// Tiles with their tribe, terrain, waters, settlements and lighthouses, but still level and without resources.
fn bare_tiles(
    draft: &Draft,
    territories: &territory::Territories,
    cover: &terrain::Cover,
    ground: &starts::Ground,
) -> Grid<Tile> {
    let blank = Tile {
        terrain: Terrain::Field,
        tribe: draft.settings.tribes[0],
        resource: None,
        site: None,
        origin: None,
        altitude: 0,
        soil: Soil::Clay,
        waters: None,
        river: false,
    };
    let mut tiles = Grid::filled(draft.width, draft.width, blank);
    for &(tribe, region) in territories {
        region.iter().for_each(|pos| tiles[pos].tribe = tribe);
    }
    for (terrain, area) in cover.terrains(draft) {
        area.iter().for_each(|pos| tiles[pos].terrain = terrain);
    }
    for pos in (!draft.land).iter() {
        tiles[pos].waters = Some(if ground.sea.contains(pos) { Waters::Sea } else { Waters::Lake });
    }
    ground.rivers.iter().for_each(|pos| tiles[pos].river = true);
    draft.corners().iter().for_each(|pos| tiles[pos].site = Some(Site::Lighthouse));
    draft.capitals.iter().for_each(|&pos| tiles[pos].site = Some(Site::Capital));
    for &(pos, origin) in &draft.villages {
        (tiles[pos].site, tiles[pos].origin) = (Some(Site::Village), Some(origin));
    }
    tiles
}
