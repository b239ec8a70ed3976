//! The way of an army from one tile to another: on foot, or by ship from a port.
//!
//! Orders are checked against the ground as the nation remembers it, so that a refusal tells nothing new. The march
//! itself meets the ground as it is.

use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra;

use crate::game::messages::WarRefusal;
use crate::game::rules::battle::Footing;
use crate::game::state::{Dike, Duty, Game, Plot};
use crate::game::types::{NationId, RegimentId, RegimentKind, Treaty};
use crate::grid::{Dir, Pos};
use crate::mapgen::Terrain;

/// An army goes this many days out of its way to lay a siege on firm ground.
const WORTH_A_DRY_CAMP: i32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub tile: Pos,
    pub aboard: bool,
    /// What the step onto it takes. The step into an attack is free.
    pub days: i32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// From the first tile to the last.
    pub stops: Vec<Stop>,
    /// The days that the army marches in a turn.
    pub pace: i32,
}

impl Way {
    pub fn tiles(&self) -> Vec<Pos> {
        self.stops.iter().map(|stop| stop.tile).collect()
    }

    pub fn by_sea(&self) -> bool {
        self.stops.iter().any(|stop| stop.aboard)
    }

    pub fn days(&self) -> i32 {
        self.stops.iter().map(|stop| stop.days).sum()
    }

    /// The stop at which each turn's march ends. An army always takes one step, however long.
    pub fn turn_ends(&self) -> Vec<usize> {
        let (mut ends, mut spent) = (Vec::new(), 0);
        for (index, stop) in self.stops.iter().enumerate().skip(1) {
            if spent > 0 && stop.days > 0 && spent + stop.days > self.pace {
                ends.push(index - 1);
                spent = 0;
            }
            spent += stop.days;
        }
        ends.push(self.stops.len() - 1);
        ends
    }

    pub fn turns(&self) -> usize {
        self.turn_ends().len()
    }

    /// The direction of its last step.
    pub fn heading(&self) -> Dir {
        self.stops.last_chunk().and_then(|[from, to]| Dir::between(from.tile, to.tile)).unwrap_or(Dir::East)
    }
}

/// Who seeks a way, from where, and what they may use.
#[derive(Clone, Copy)]
pub(super) struct Marchers<'a> {
    game: &'a Game,
    nation: NationId,
    from: Pos,
    aboard: bool,
    /// Cannon if they have any, which decides where they can go.
    kind: RegimentKind,
    pace: i32,
    from_memory: bool,
    may_sail: bool,
    heed_borders: bool,
}

impl<'a> Marchers<'a> {
    fn of_kind(game: &'a Game, nation: NationId, kind: RegimentKind, from: Pos) -> Self {
        let marches = if game.marches_are_forced() { game.rules.war.army.scenario_marches } else { 1 };
        let (pace, may_sail) = (game.rules.regiment(kind).march * marches, game.ship_room(nation) > 0);
        Self {
            game,
            nation,
            from,
            aboard: false,
            kind,
            pace,
            from_memory: true,
            may_sail,
            heed_borders: true,
        }
    }

    /// Some regiments on one tile, who plan by their nation's map.
    pub fn of(game: &'a Game, column: &BTreeSet<RegimentId>) -> Result<Self, WarRefusal> {
        let regiments = || column.iter().filter_map(|&id| game.regiment(id));
        let slowest = regiments().min_by_key(|it| game.rules.regiment(it.kind).march);
        let slowest = slowest.ok_or(WarRefusal::NoRegiments)?;
        let from = game.position(slowest).ok_or(WarRefusal::NoSuchRegiment)?;
        let (alone, aboard) =
            (Self::of_kind(game, slowest.owner, slowest.kind, from), regiments().all(|it| it.is_aboard()));
        let kind = regiments().map(|it| it.kind).find(|&kind| kind == RegimentKind::Cannon);
        Ok(Self { aboard, kind: kind.unwrap_or(slowest.kind), may_sail: alone.may_sail || aboard, ..alone })
    }

    pub fn on_the_road(self) -> Self {
        Self { from_memory: false, ..self }
    }

    /// Without ships, unless they are aboard already.
    pub fn sailing_if(self, has_ships: bool) -> Self {
        Self { may_sail: self.aboard || self.may_sail && has_ships, ..self }
    }

    /// The quickest way, on foot if that is as quick. If there is none, says what bars it.
    pub fn way(self, to: Pos) -> Result<Way, WarRefusal> {
        let on_foot = Self { may_sail: false, ..self }.search(to).filter(|_| !self.aboard);
        let may_gain = self.may_sail && on_foot.as_ref().is_none_or(|way| way.turns() > 1);
        let by_sea = may_gain.then(|| self.search(to)).flatten();
        let is_forced = self.game.marches_are_forced();
        let will_do = |way: &Way| !is_forced || way.days() <= way.pace;
        let best = on_foot.into_iter().chain(by_sea).min_by_key(|way| (!will_do(way), way.turns()));
        let would_do = |others: Self| others.search(to).is_some_and(|way| will_do(&way));
        match best {
            Some(way) if will_do(&way) => Ok(way),
            _ if would_do(Self { heed_borders: false, ..self }) => {
                Err(if is_forced { WarRefusal::EnemyInTheWay } else { WarRefusal::ClosedBorder })
            }
            Some(way) => Err(WarRefusal::TooFar { days: way.days(), pace: way.pace }),
            None if self.kind == RegimentKind::Cannon
                && would_do(Self { kind: RegimentKind::Pike, ..self }) =>
            {
                Err(WarRefusal::CannonStopped)
            }
            None => Err(WarRefusal::NoWay),
        }
    }

    /// A way that takes no more than this turn.
    pub fn dash(self, to: Pos) -> Result<Way, WarRefusal> {
        let way = self.way(to)?;
        if way.turns() > 1 { Err(WarRefusal::TooFar { days: way.days(), pace: way.pace }) } else { Ok(way) }
    }

    fn search(self, to: Pos) -> Option<Way> {
        let (game, goal, start) = (self.game, self.plot(to)?, self.plot(self.from)?);
        let is_foreign_town = |plot: &Plot| plot.settled && plot.owner() != Some(self.nation);
        let is_attack = is_foreign_town(goal) || game.foe_at(self.nation, to).is_some();
        let is_forced = game.marches_are_forced();
        // An army may always leave the land that it stands in, and plan for land that it has yet to declare war on.
        let is_open = |other| {
            game.may_march_in(self.nation, other) || [start.owner(), goal.owner()].contains(&Some(other))
        };
        let open: Vec<bool> = game.nation_ids().map(is_open).collect();
        let is_barred = |plot: &Plot| match plot.claim {
            Some(claim) if is_forced => claim.nation != self.nation && plot.claim != goal.claim,
            claim => claim.is_some_and(|claim| !open[claim.nation.index()]),
        };
        let steps = |(tile, aboard): (Pos, bool)| {
            Dir::ALL.into_iter().flat_map(move |dir| {
                let next = tile.step(dir);
                let plot = self.plot(next).filter(|plot| next == to || !is_foreign_town(plot));
                let walk = plot.filter(|plot| !self.heed_borders || !is_barred(plot));
                let sail = plot.filter(|_| self.can_sail(tile, aboard, dir));
                let stop = move |aboard, days| Stop {
                    tile: next,
                    aboard,
                    days: if next == to && is_attack { 0 } else { days },
                };
                let walk = walk.and_then(|plot| self.walk(plot)).map(|days| stop(false, days));
                walk.into_iter().chain(sail.map(|_| stop(true, game.rules.war.march.afloat)))
            })
        };
        let onward = |&(tile, aboard): &(Pos, bool)| {
            let is_wet = !aboard && self.plot(tile).is_some_and(|plot| self.footing(plot) >= Footing::Knee);
            let detour = if is_wet && goal.settled && is_attack && !is_forced { WORTH_A_DRY_CAMP } else { 0 };
            steps((tile, aboard))
                .map(move |stop| ((stop.tile, stop.aboard), stop.days + detour * i32::from(stop.tile == to)))
        };
        let (places, _) = dijkstra(&(self.from, self.aboard), onward, |&(tile, _)| tile == to)?;
        let first = Stop { tile: self.from, aboard: self.aboard, days: 0 };
        let rest =
            places.windows(2).filter_map(|pair| steps(pair[0]).find(|it| (it.tile, it.aboard) == pair[1]));
        Some(Way { stops: [first].into_iter().chain(rest).collect(), pace: self.pace })
    }

    fn footing(self, plot: &Plot) -> Footing {
        self.game.footing_for(self.nation, plot)
    }

    fn walk(self, plot: &Plot) -> Option<i32> {
        let is_wild = plot.building.is_none() && !plot.settled;
        let is_rough =
            is_wild && matches!(plot.terrain, Terrain::Forest | Terrain::Mountain) || plot.has_river();
        self.footing(plot).cost(self.kind, is_rough, &self.game.rules.war.march)
    }

    fn can_sail(self, from: Pos, aboard: bool, dir: Dir) -> bool {
        let game = self.game;
        let has_boat =
            || aboard || self.plot(from).is_some_and(|it| game.launches_ships(self.nation, from, it));
        // Soldiers board across a dike, but no ship passes one that stands.
        let is_barred =
            || self.dike(from, dir).is_some_and(|dike| dike.stops(dir) || dike.stops(dir.opposite()));
        self.may_sail
            && !game.outlook.ice
            && has_boat()
            && self.plot(from.step(dir)).is_some_and(|plot| game.bears_ships(plot))
            && !(aboard && is_barred())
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
    /// In a scenario, armies go from town to town in one turn, and storm without a siege.
    pub fn marches_are_forced(&self) -> bool {
        self.scenario.is_some()
    }

    /// Whether a nation's armies may enter another's land.
    pub fn may_march_in(&self, nation: NationId, host: NationId) -> bool {
        nation == host
            || self.at_war(nation, host)
            || self.allied(nation, host)
            || self.in_league(nation, host)
            || self.has_treaty(nation, host, Treaty::TradePact)
    }

    /// The way that some regiments on one tile would take together, as far as their nation knows.
    pub fn army_way(&self, column: &BTreeSet<RegimentId>, to: Pos) -> Result<Way, WarRefusal> {
        let marchers = Marchers::of(self, column)?;
        let others = self.regiments_of(marchers.nation).filter(|(id, _)| !column.contains(id));
        let at_sea =
            others.filter(|(_, it)| it.is_aboard() || matches!(it.duty, Duty::March { by_sea: true, .. }));
        let room = self.ship_room(marchers.nation);
        let has_ships = at_sea.count() + column.len() <= room;
        marchers.sailing_if(has_ships).way(to).map_err(|why| match !has_ships && marchers.way(to).is_ok() {
            true => WarRefusal::NoShips(room),
            false => why,
        })
    }

    /// The way that a regiment of some kind would take between two tiles, as far as its nation knows.
    pub fn way_for(
        &self,
        nation: NationId,
        kind: RegimentKind,
        from: Pos,
        to: Pos,
    ) -> Result<Way, WarRefusal> {
        Marchers::of_kind(self, nation, kind, from).way(to)
    }

    /// How many regiments a nation's ports can have at sea.
    pub fn ship_room(&self, nation: NationId) -> usize {
        let quays = self.territory(nation).filter(|&(tile, plot)| self.launches_ships(nation, tile, plot));
        quays.filter_map(|(_, plot)| plot.port()).map(|port| self.rules.work(port.kind).ship_room).sum()
    }

    /// What a nation's soldiers stand in on a tile. Its own quays are dry.
    pub fn footing_for(&self, nation: NationId, plot: &Plot) -> Footing {
        match plot.owner() == Some(nation) && plot.port().is_some_and(|port| !port.wrecked) {
            true => Footing::Dry,
            false => Footing::of(&self.rules, plot.depth_cm, self.outlook.ice),
        }
    }

    pub(super) fn bears_ships(&self, plot: &Plot) -> bool {
        Footing::of(&self.rules, plot.depth_cm, false).floats() || plot.has_river()
    }

    pub(super) fn launches_ships(&self, nation: NationId, tile: Pos, plot: &Plot) -> bool {
        plot.port().is_some_and(|port| !port.wrecked && !port.stranded)
            && plot.owner() == Some(nation)
            && !self.outlook.ice
            && self.blockader(nation, tile).is_none()
    }
}
