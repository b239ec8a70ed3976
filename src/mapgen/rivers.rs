//! River courses. Each is traced both ways from a waypoint: down to a mouth, and up to a source.
//!
//! Both legs are cheapest paths over uneven ground, so they wind, and cannot touch themselves: a touch
//! would have been a short cut. Rivers come before the terrain, which lets high ground keep out of their way.

use super::dice::{Dice, Step};
use super::draft::{Draft, Misfit};
use super::frontier::Frontier;
use super::land::depth_from;
use super::starts::{FLOOD_REACH, Ground, HOME_RADIUS};
use super::tileset::TileSet;
use super::{MapType, Mouth, River, meander};
use crate::grid::{Dir, Grid, Pos};

/// The land tiles that a river should have.
const GOOD_LENGTH: usize = 5;

/// The fewest land tiles of a river that the map cannot do without.
const LEAST_LENGTH: usize = 2;

/// The waypoints tried for each river.
const TRIES: usize = 8;

/// The map has a river for about this many tiles of land.
const LAND_PER_RIVER: usize = 130;

/// A landmass this large has a river of its own.
const LAND_WITH_RIVER: usize = 40;

/// What a step costs through a lake, along the coast, along the map's edge, and beside a capital.
const LAKE_COST: i32 = 8;
const COAST_COST: i32 = 150;
const RIM_COST: i32 = 200;
const CAPITAL_COST: i32 = 40;

struct Tracer<'a> {
    draft: &'a Draft<'a>,
    dice: Dice,
    ground: Ground,
    cost: Grid<i32>,
    /// Where rivers should end: on the coast, or on one side of a map with no sea.
    outfalls: TileSet,
    /// Steps to the nearest outfall.
    inland: Grid<i32>,
    /// The tiles that a new river may use.
    open: TileSet,
    rivers: Vec<River>,
}

/// Routes a river past every capital that the sea cannot reach, then more until the land has its share.
pub fn trace(draft: &Draft) -> Result<(Vec<River>, Ground), Misfit> {
    let mut tracer = Tracer::new(draft);
    if !tracer.ground.has_room(draft.capital_tiles()) {
        return Err(Misfit::FairStart);
    }
    if draft.settings.kind == MapType::Waterworld {
        return Ok((Vec::new(), tracer.ground));
    }
    // The capitals furthest from an outfall go first, as their rivers serve others on the way down.
    while let Some(capital) = tracer.sheltered().iter().max_by_key(|&pos| tracer.inland[pos]) {
        tracer.add_river(tracer.environs(capital), Some(capital), LEAST_LENGTH).ok_or(Misfit::Rivers)?;
    }
    for landmass in draft.land.pieces().filter(|land| land.len() >= LAND_WITH_RIVER) {
        if !landmass.meets(tracer.ground.rivers) {
            tracer.add_river(tracer.interior(landmass), None, GOOD_LENGTH);
        }
    }
    while tracer.rivers.len() < 1 + draft.land.len() / LAND_PER_RIVER {
        let least = if tracer.rivers.is_empty() { LEAST_LENGTH } else { GOOD_LENGTH };
        if tracer.add_river(tracer.interior(draft.land), None, least).is_none() {
            break;
        }
    }
    if tracer.rivers.is_empty() { Err(Misfit::Rivers) } else { Ok((tracer.rivers, tracer.ground)) }
}

impl<'a> Tracer<'a> {
    fn new(draft: &'a Draft) -> Self {
        let mut dice = draft.dice(Step::Rivers);
        let ground = Ground::new(draft);
        let coast = ground.sea.with_sides() & draft.land;
        let side = Dir::ALL[dice.below(Dir::ALL.len())];
        let outfalls = coast.or_else(draft.rim().filter(|pos| depth_from(side, draft.width, pos) == 0));
        let mut cost = dice.noise(draft.width, 2, 16).map(|&bump| 4 + (bump + 16).pow(2) / 8);
        let extras =
            [(coast, COAST_COST), (draft.rim(), RIM_COST), (draft.capital_tiles().grown(1), CAPITAL_COST)];
        for (tiles, extra) in extras {
            tiles.iter().for_each(|pos| cost[pos] += extra);
        }
        (!draft.land).iter().for_each(|pos| cost[pos] = LAKE_COST + cost[pos] / 4);
        let open = !(ground.sea | draft.settlements() | draft.corners() | draft.ponds);
        let inland = outfalls.steps(draft.width);
        Self { draft, dice, ground, cost, outfalls, inland, open, rivers: Vec::new() }
    }

    /// The capitals that no flood can reach yet.
    fn sheltered(&self) -> TileSet {
        self.draft.capital_tiles() - self.ground.floodable()
    }

    /// The land from which a flood could reach `capital`, with a step to spare.
    fn environs(&self, capital: Pos) -> TileSet {
        let start = self.draft.set([capital]);
        (1..FLOOD_REACH).fold(start, |reach, _| reach | (reach.with_sides() & self.ground.free)) & self.open
    }

    /// The part of `land` that is clear of the coast and, as far as can be, of the rivers so far.
    fn interior(&self, land: TileSet) -> TileSet {
        let land = land & self.open & self.draft.inset(1);
        let clear = |gap| land - self.outfalls - self.ground.rivers.grown(gap);
        clear(4).or_else(clear(2)).or_else(land)
    }

    /// Adds a river of at least `least` land tiles through one of `waypoints`. If a `capital` is given,
    /// the river must come within flood reach of it.
    fn add_river(&mut self, waypoints: TileSet, capital: Option<Pos>, least: usize) -> Option<()> {
        let waypoints = waypoints & self.draft.inset(1);
        let mut best: Option<(usize, River)> = None;
        for _ in 0..TRIES {
            let remoteness = |pos: Pos| self.inland[pos].min(self.draft.width / 2);
            let waypoint = self.dice.best_of(if capital.is_some() { 1 } else { 6 }, waypoints, remoteness)?;
            let Some(river) = self.through(waypoint) else { continue };
            let banks = self.draft.set(river.course.iter().copied()) & self.draft.land;
            let longer = best.as_ref().map_or(least, |(length, _)| length + 1) <= banks.len();
            let ground = self.ground.with_river(banks);
            let threatens = capital.is_none_or(|capital| ground.floodable().contains(capital));
            if longer && threatens && ground.has_room(banks.grown(HOME_RADIUS) & self.draft.capital_tiles()) {
                best = Some((banks.len(), river));
                if banks.len() >= GOOD_LENGTH {
                    break;
                }
            }
        }
        let (_, river) = best?;
        let course = self.draft.set(river.course.iter().copied());
        self.ground = self.ground.with_river(course & self.draft.land);
        self.open -= course.grown(1);
        self.rivers.push(river);
        Some(())
    }

    /// The river that passes through `waypoint`.
    fn through(&mut self, waypoint: Pos) -> Option<River> {
        let reachable = self.open.joined_to(self.draft.set([waypoint])) & self.draft.land;
        let ends = (reachable & self.outfalls).or_else(reachable & self.draft.rim());
        // A river far inland makes for one of the nearer stretches of shore, not always the nearest.
        let near = ends.near(waypoint, self.inland[waypoint] * 5 / 4).or_else(ends);
        let aim = self.dice.pick(near)?;
        let ends = if self.inland[waypoint] > FLOOD_REACH { ends.near(aim, 2) } else { ends };
        let mut lower = self.cheapest_path(waypoint, self.open, ends)?;
        let last = *lower.last()?;
        let sea = Dir::ALL.into_iter().map(|dir| last.step(dir)).find(|&pos| self.ground.sea.contains(pos));
        lower.extend(sea);
        let mut course = self.upper_course(&lower);
        course.extend(lower);
        let meadows = (self.open & self.draft.land & self.draft.inset(1)) - self.outfalls;
        meander::bend(&mut course, meadows, &mut self.dice);
        Some(River { course, mouth: if sea.is_some() { Mouth::Sea } else { Mouth::Drain } })
    }

    /// The tiles from a source down to the one before `lower`. The source lies far inland, far from the
    /// mouth, and by preference on the map's edge, as if the river came from abroad.
    fn upper_course(&self, lower: &[Pos]) -> Vec<Pos> {
        let (waypoint, mouth) = (lower[0], lower[lower.len() - 1]);
        let below = self.draft.set(lower[1..].iter().copied());
        let start = self.draft.set([waypoint]);
        let clear = self.open - below.with_sides() - (below.grown(1) - start.with_sides());
        let mut allowed = (clear - self.outfalls) | start;
        let reachable = |allowed: TileSet| (allowed.joined_to(start) & self.draft.land) - start;
        if lower.len() + reachable(allowed).len() <= GOOD_LENGTH {
            allowed = clear | start;
        }
        let (rim, beside_rivers) = (self.draft.rim(), self.ground.rivers.grown(2));
        let appeal = |&pos: &Pos| {
            let run =
                (pos.distance_squared(mouth) * 16).isqrt() - (pos.distance_squared(waypoint) * 4).isqrt();
            9 * self.inland[pos] + run + 8 * i32::from(rim.contains(pos))
                - 8 * i32::from(beside_rivers.contains(pos))
        };
        let sources = reachable(allowed).near(waypoint, self.draft.width / 2).iter().max_by_key(appeal);
        let ends = self.draft.set(sources);
        // A river that meets the edge starts there, rather than creep along it.
        let ends = if ends.meets(rim) { ends.grown(2) & rim & self.draft.land } else { ends };
        let path = self.cheapest_path(waypoint, allowed, ends).unwrap_or_default();
        path.into_iter().skip(1).rev().collect()
    }

    /// The cheapest way over `allowed` tiles from `start` to any of `ends`, both included. This is
    /// Dijkstra's search on a grid, as hashing the tiles would take most of the generator's time.
    fn cheapest_path(&self, start: Pos, mut allowed: TileSet, ends: TileSet) -> Option<Vec<Pos>> {
        if ends.is_empty() {
            return None;
        }
        let mut back = Grid::filled(self.draft.width, self.draft.width, None);
        let mut queue = Frontier::default();
        queue.push(0, start);
        allowed.remove(start);
        while let Some((spent, pos)) = queue.pop() {
            if ends.contains(pos) {
                let mut path: Vec<_> =
                    std::iter::successors(Some(pos), |&at| back[at].map(|dir| at.step(dir))).collect();
                path.reverse();
                return Some(path);
            }
            for dir in Dir::ALL {
                let next = pos.step(dir);
                if allowed.contains(next) {
                    allowed.remove(next);
                    back[next] = Some(dir.opposite());
                    queue.push(spent + self.cost[next], next);
                }
            }
        }
        None
    }
}
