//! Capitals: seated in domains before there is land, or chosen from the villages afterwards.

use std::ops::RangeInclusive;

use super::MapType;
use super::dice::{Dice, Step};
use super::draft::{CAPITAL_RING, Draft, Misfit, SETTLEMENT_GAP};
use super::starts::{Ground, HOME_RADIUS};
use super::tileset::TileSet;
use crate::grid::Pos;

/// A capital takes the most central of this many draws from its domain.
const DOMAIN_DRAWS: usize = 2;

/// How many first choices are tried when villages become capitals.
const OPENINGS: usize = 4;

/// A coastal village counts as this many times its squared distance from the other capitals.
const COAST_BONUS: i32 = 2;

/// The land within two tiles that gives a capital room to grow.
const ROOMY_TILES: usize = 12;

/// Seats each capital in its own one of 4, 9 or 16 domains.
pub fn seat_in_domains(draft: &mut Draft) -> Result<(), Misfit> {
    let mut dice = draft.dice(Step::Capitals);
    let players = draft.settings.tribes.len();
    if players == 1 {
        draft.capitals.extend(dice.pick(draft.inset(CAPITAL_RING)));
        return Ok(());
    }
    let across = match players {
        ..=4 => 2,
        5..=9 => 3,
        _ => 4,
    };
    let mut domains: Vec<_> =
        (0..across * across).map(|index| Pos::new(index % across, index / across)).collect();
    dice.shuffle(&mut domains);
    domains.truncate(players);
    domains.sort();
    if !seat(draft, &domains, across, &mut dice) {
        return Err(Misfit::Capitals);
    }
    dice.shuffle(&mut draft.capitals);
    Ok(())
}

/// Seats a capital in each of `domains`, and takes one back when it leaves no room for the rest.
fn seat(draft: &mut Draft, domains: &[Pos], across: i32, dice: &mut Dice) -> bool {
    let Some((domain, rest)) = domains.split_first() else { return true };
    let width = draft.width;
    let area = TileSet::rectangle(width, span(width, across, domain.x), span(width, across, domain.y));
    let mut seats = area & draft.vacant(CAPITAL_RING);
    // In units of half a tile over `across`, in which the domain's centre is whole.
    let centre = Pos::new((2 * domain.x + 1) * width, (2 * domain.y + 1) * width);
    let centrality =
        |pos: Pos| -Pos::new((2 * pos.x + 1) * across, (2 * pos.y + 1) * across).distance_squared(centre);
    while let Some(pos) = dice.best_of(DOMAIN_DRAWS, seats, centrality) {
        draft.capitals.push(pos);
        if seat(draft, rest, across, dice) {
            return true;
        }
        draft.capitals.pop();
        seats.remove(pos);
    }
    false
}

/// The columns (or rows) that lie wholly in a domain and leave room for the domains on either side.
/// Leaving that room is what keeps the search short.
fn span(width: i32, across: i32, index: i32) -> RangeInclusive<i32> {
    let pitch = SETTLEMENT_GAP + 1;
    let first = ((index * width + across - 1) / across).max(CAPITAL_RING + pitch * index);
    let last =
        ((index + 1) * width / across - 1).min(width - 1 - CAPITAL_RING - pitch * (across - 1 - index));
    first..=last
}

/// A village that may become a capital.
#[derive(Clone, Copy)]
struct Candidate {
    pos: Pos,
    landmass: usize,
    /// Next to the sea.
    coastal: bool,
    /// Within a flood's reach of the sea.
    exposed: bool,
    /// Not on a spit.
    roomy: bool,
}

/// Turns villages into capitals: on different landmasses, near the sea, and far apart.
pub fn convert_villages(draft: &mut Draft) -> Result<(), Misfit> {
    let mut dice = draft.dice(Step::Capitals);
    let players = draft.settings.tribes.len();
    let eligible = (draft.village_tiles() - draft.tiny_islands()) & draft.inset(CAPITAL_RING);
    if eligible.len() < players {
        return Err(Misfit::Capitals);
    }
    let ground = Ground::new(draft);
    let (coast, floodable) = (ground.sea.grown(1), ground.floodable());
    // Pangea has no spits to speak of, and its capitals belong on the furthest capes.
    let least_room = if draft.settings.kind == MapType::Pangea { 0 } else { ROOMY_TILES };
    let mut candidates = Vec::new();
    for (landmass, land) in (draft.land - draft.tiny_islands()).pieces().enumerate() {
        candidates.extend((land & eligible).iter().map(|pos| Candidate {
            pos,
            landmass,
            coastal: coast.contains(pos),
            exposed: floodable.contains(pos),
            roomy: land.near(pos, HOME_RADIUS).len() >= least_room,
        }));
    }
    dice.shuffle(&mut candidates);
    candidates.sort_by_key(|candidate| (!candidate.exposed, !candidate.roomy, !candidate.coastal));
    let choices = candidates.iter().take(OPENINGS).map(|&first| spread_from(first, &candidates, players));
    let best = choices
        .max_by_key(|chosen| (0..chosen.len()).map(|index| appeal(chosen[index], &chosen[..index])).min());
    draft.capitals = best.into_iter().flatten().map(|candidate| candidate.pos).collect();
    dice.shuffle(&mut draft.capitals);
    let capitals = draft.capital_tiles();
    draft.villages.retain(|&(pos, _)| !capitals.contains(pos));
    Ok(())
}

/// Adds the most appealing candidate until there are `players`, then makes each choice again in the light
/// of the later ones.
fn spread_from(first: Candidate, candidates: &[Candidate], players: usize) -> Vec<Candidate> {
    let mut chosen = vec![first];
    let choices = if players == 1 { 0 } else { 2 * players - 1 };
    for _ in 0..choices {
        if chosen.len() == players {
            chosen.remove(0);
        }
        let open =
            candidates.iter().filter(|candidate| chosen.iter().all(|taken| taken.pos != candidate.pos));
        let next = open.max_by_key(|&&candidate| appeal(candidate, &chosen)).copied();
        chosen.extend(next);
    }
    chosen
}

/// An emptier landmass comes first, then the sea's reach, then room to grow, then distance from the others
/// with a bonus for a coast.
fn appeal(candidate: Candidate, chosen: &[Candidate]) -> (isize, bool, bool, i32) {
    let sharing = chosen.iter().filter(|other| other.landmass == candidate.landmass).count();
    let apart = chosen.iter().map(|other| other.pos.distance_squared(candidate.pos)).min();
    let apart = apart.unwrap_or(i32::from(i16::MAX)) * if candidate.coastal { COAST_BONUS } else { 1 };
    (-(sharing as isize), candidate.exposed, candidate.roomy, apart)
}
