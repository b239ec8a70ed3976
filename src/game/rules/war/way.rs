//! The way of an army from one tile to another: on foot, or by ship from a port.
//!
//! Orders are checked against the ground as the nation remembers it, so that a refusal tells nothing new. The march
//! itself meets the ground as it is.

use pathfinding::prelude::dijkstra;

use crate::game::messages::WarRefusal;
use crate::game::rules::battle::Footing;

use crate::game::state::{Dike, Game, Plot};
use crate::game::types::{NationId, RegimentKind};
use crate::grid::{Dir, Pos};
use crate::mapgen::Terrain;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// From the first tile to the last.
    pub tiles: Vec<Pos>,
    pub hours: i32,
    pub by_sea: bool,
}

impl Way {
    /// The direction of its last step.
    pub fn heading(&self) -> Dir {
        self.tiles.last_chunk().and_then(|&[from, to]| Dir::between(from, to)).unwrap_or(Dir::East)
    }
}

/// Who seeks a way, and what they may use.
#[derive(Clone, Copy)]
pub(super) struct Marchers<'a> {
    game: &'a Game,
    nation: NationId,
    kind: RegimentKind,
    from_memory: bool,
    may_sail: bool,
    heed_enemies: bool,
}

impl<'a> Marchers<'a> {
    pub fn planning(game: &'a Game, nation: NationId, kind: RegimentKind) -> Self {
        Self { game, nation, kind, from_memory: true, may_sail: true, heed_enemies: true }
    }

    pub fn on_the_road(game: &'a Game, nation: NationId, kind: RegimentKind, may_sail: bool) -> Self {
        Self { from_memory: false, may_sail, ..Self::planning(game, nation, kind) }
    }

    /// A way that one turn is enough for, on foot if that will do. If there is none, says what bars it.
    pub fn way(self, from: Pos, to: Pos) -> Result<Way, WarRefusal> {
        let is_short = |way: &Way| way.hours <= self.game.rules().regiment(self.kind).march;
        let on_foot = Self { may_sail: false, ..self }.search(from, to);
        let may_sail = self.may_sail && self.game.ship_room(self.nation) > 0;
        let best = match on_foot {
            Some(way) if is_short(&way) => Some(way),
            _ if may_sail => self.search(from, to),
            too_long => too_long,
        };
        let would_do = |others: Self| others.search(from, to).is_some_and(|way| is_short(&way));
        match best {
            Some(way) if is_short(&way) => Ok(way),
            _ if would_do(Self { heed_enemies: false, ..self }) => Err(WarRefusal::EnemyInTheWay),
            Some(way) => Err(WarRefusal::TooFar { kind: self.kind, hours: way.hours }),
            None if self.kind == RegimentKind::Cannon
                && would_do(Self { kind: RegimentKind::Pike, ..self }) =>
            {
                Err(WarRefusal::CannonStopped)
            }
            None => Err(WarRefusal::NoWay),
        }
    }

    fn search(self, from: Pos, to: Pos) -> Option<Way> {
        let goal = self.plot(to)?.claim.map(|claim| claim.settlement);
        let onward = |&(tile, aboard): &(Pos, bool)| {
            Dir::ALL.into_iter().flat_map(move |dir| {
                let next = tile.step(dir);
                let is_barred = |plot: &Plot| {
                    let is_hostile = plot.owner().is_some_and(|owner| self.game.at_war(self.nation, owner));
                    self.heed_enemies && is_hostile && plot.claim.map(|claim| claim.settlement) != goal
                };
                let walk = self.plot(next).filter(|plot| !is_barred(plot)).and_then(|plot| self.walk(plot));
                let sail = self.can_sail(tile, aboard, dir).then_some(self.game.rules().war.march.afloat);
                [walk.map(|hours| ((next, false), hours)), sail.map(|hours| ((next, true), hours))]
                    .into_iter()
                    .flatten()
            })
        };
        let (stops, hours) = dijkstra(&(from, false), onward, |&(tile, _)| tile == to)?;
        let by_sea = stops.iter().any(|&(_, aboard)| aboard);
        Some(Way { tiles: stops.into_iter().map(|(tile, _)| tile).collect(), hours, by_sea })
    }

    fn walk(self, plot: &Plot) -> Option<i32> {
        let is_wild = plot.building.is_none() && !plot.settled;
        let is_rough =
            is_wild && matches!(plot.terrain, Terrain::Forest | Terrain::Mountain) || plot.has_river();
        let footing = match self.game.launches_ships(self.nation, plot) {
            true => Footing::Dry,
            false => Footing::of(self.game.rules(), plot.depth_cm, self.game.outlook.ice),
        };
        footing.cost(self.kind, is_rough, &self.game.rules().war.march)
    }

    fn can_sail(self, from: Pos, aboard: bool, dir: Dir) -> bool {
        let has_boat =
            aboard || self.plot(from).is_some_and(|quay| self.game.launches_ships(self.nation, quay));
        let floats =
            |plot: &Plot| Footing::of(self.game.rules(), plot.depth_cm, false).floats() || plot.has_river();
        // Soldiers board across a dike, but no ship passes one that stands.
        let is_barred =
            || self.dike(from, dir).is_some_and(|dike| dike.stops(dir) || dike.stops(dir.opposite()));
        self.may_sail && has_boat && self.plot(from.step(dir)).is_some_and(floats) && !(aboard && is_barred())
    }

    fn plot(self, tile: Pos) -> Option<&'a Plot> {
        let memory = self.game.nation(self.nation).memory.get(tile)?.as_ref()?;
        Some(if self.from_memory { &memory.plot } else { self.game.plot(tile) })
    }

    fn dike(self, tile: Pos, side: Dir) -> Option<Dike> {
        match self.from_memory {
            true => self.game.nation(self.nation).memory.get(tile)?.as_ref()?.dikes[side as usize],
            false => self.game.land.dike(tile, side).copied(),
        }
    }
}

impl Game {
    /// The way that a regiment would take this turn between two tiles, as far as its nation knows.
    pub fn army_way(
        &self,
        nation: NationId,
        kind: RegimentKind,
        from: Pos,
        to: Pos,
    ) -> Result<Way, WarRefusal> {
        Marchers::planning(self, nation, kind).way(from, to)
    }

    /// How many regiments a nation's ports can ship this turn.
    pub fn ship_room(&self, nation: NationId) -> usize {
        let quays = self.territory(nation).filter(|(_, plot)| self.launches_ships(nation, plot));

        quays.filter_map(|(_, plot)| plot.port()).map(|port| self.rules.work(port.kind).ship_room).sum()
    }

    fn launches_ships(&self, nation: NationId, plot: &Plot) -> bool {
        !self.outlook.ice
            && plot.owner() == Some(nation)
            && plot.port().is_some_and(|port| !port.wrecked && !port.stranded)
    }
}
