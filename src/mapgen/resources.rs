//! Resources within two tiles of the settlements, in quotas for each tribe, terrain and band.

use super::dice::{Dice, Step};
use super::draft::Draft;
use super::starts::HOME_RADIUS;
use super::terrain::{Cover, quotas};
use super::territory::Territories;
use super::tribes::Band;
use super::{Resource, Tile};
use crate::grid::{Grid, Pos};

pub fn deal(draft: &Draft, territories: &Territories, cover: &Cover, tiles: &mut Grid<Tile>) {
    let dice = &mut draft.dice(Step::Resources);
    let open = !(draft.corners() | draft.ponds);
    let (terrains, [inner, outer, _]) = (cover.terrains(draft), draft.bands());
    for &(tribe, region) in territories {
        let profile = tribe.profile(&draft.settings.tribes);
        for (band, in_band) in [inner, outer] {
            for (terrain, of_terrain) in terrains {
                let mut plots: Vec<_> = (region & in_band & of_terrain & open).iter().collect();
                dice.shuffle(&mut plots);
                let shares = profile.resource_shares(terrain, band);
                let counts = quotas(dice, plots.len(), shares.iter().map(|&(_, share)| share));
                let dealt = shares
                    .iter()
                    .zip(counts)
                    .flat_map(|(&(resource, _), count)| std::iter::repeat_n(resource, count));
                plots.into_iter().zip(dealt).for_each(|(pos, resource)| tiles[pos].resource = Some(resource));
            }
        }
    }
    draft.ponds.iter().for_each(|pos| tiles[pos].resource = Some(Resource::Fish));
    for &capital in &draft.capitals {
        feed(draft, dice, capital, tiles);
    }
}

fn is_food(resource: Resource) -> bool {
    use Resource::{Animal, Crop, Fish, Fruit, Spores};
    matches!(resource, Fruit | Crop | Spores | Animal | Fish)
}

/// Gives a capital with no food in reach the one that was likeliest beside it.
fn feed(draft: &Draft, dice: &mut Dice, capital: Pos, tiles: &mut Grid<Tile>) {
    if capital.within(HOME_RADIUS).any(|pos| tiles[pos].resource.is_some_and(is_food)) {
        return;
    }
    let mut choices = Vec::new();
    for pos in
        capital.within(HOME_RADIUS).filter(|&pos| tiles[pos].site.is_none() && tiles[pos].resource.is_none())
    {
        let band = if pos.distance(capital) == 1 { Band::Inner } else { Band::Outer };
        let shares =
            tiles[pos].tribe.profile(&draft.settings.tribes).resource_shares(tiles[pos].terrain, band);
        choices.extend(
            shares.into_iter().filter(|&(resource, _)| is_food(resource)).map(|choice| (pos, choice)),
        );
    }
    dice.shuffle(&mut choices);
    if let Some((pos, (food, _))) = choices.into_iter().max_by_key(|&(_, (_, share))| share) {
        tiles[pos].resource = Some(food);
    }
}
