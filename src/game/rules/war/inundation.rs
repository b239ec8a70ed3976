//! Water as a weapon: soldiers cut dikes, and a province opens its gates. The solver does the rest when the turn ends.

use super::way::{Marchers, Way};
use crate::game::messages::{Event, Refusal, WarNews, WarRefusal, news, require};

use crate::game::state::{DikeGate, Duty, Game, Regiment};
use crate::game::types::{DikeWork, NationId, RegimentId, SettlementId, Work};
use crate::grid::{Dir, Edge, Pos};

impl Game {
    /// How deep the water beyond one side of a tile would stand on that tile.
    pub fn head_over_cm(&self, tile: Pos, side: Dir) -> i32 {
        let beyond = self.land.plots.get(tile.step(side)).filter(|plot| !plot.is_dry());
        beyond.map_or(0, |water| water.surface_cm() - self.plot(tile).ground_cm())
    }

    /// The dikes that keep water off a province's dry land, and that its owner can open.
    pub fn flood_gates(&self, province: SettlementId) -> Vec<Edge> {
        let owner = self.settlements.get(&province).map(|town| town.owner);
        let keeps_out = |&(tile, side): &(Pos, Dir)| {
            self.land
                .dike(tile, side)
                .is_some_and(|dike| Some(dike.owner) == owner && dike.stops(side.opposite()))
                && self.head_over_cm(tile, side) >= self.rules.war.water.knee_cm
        };
        let dry = self.province_tiles(province).filter(|&tile| self.plot(tile).is_dry());
        let sides = dry.flat_map(|tile| Dir::ALL.map(|side| (tile, side)));
        sides.filter(keeps_out).map(|(tile, side)| Edge::of(tile, side)).collect()
    }

    pub fn is_inundated(&self, province: SettlementId) -> bool {
        self.war.opened.values().any(|&(of, _)| of == province)
    }

    /// Whether a dike's gate stands open for an inundation.
    pub fn is_opened_for_war(&self, edge: Edge) -> bool {
        self.war.opened.contains_key(&edge)
    }

    pub(super) fn inundate(&mut self, province: SettlementId) {
        for edge in self.flood_gates(province) {
            self.note_cut(self.settlements[&province].owner, edge);
            if let Some(dike) = self.land.dikes.get_mut(&edge) {
                self.war.opened.insert(edge, (province, std::mem::replace(&mut dike.gate, DikeGate::Open)));
            }
        }
    }

    pub(super) fn end_inundation(&mut self, province: SettlementId) {
        self.forget_closed_gates();
        for (edge, (_, gate)) in self.war.opened.extract_if(.., |_, (of, _)| *of == province) {
            self.land.dikes.entry(edge).and_modify(|dike| dike.gate = gate);
        }
    }

    /// Forgets the gates that have been shut by hand, or whose dikes are gone.
    pub(super) fn forget_closed_gates(&mut self) {
        let dikes = &self.land.dikes;
        self.war.opened.retain(|edge, _| dikes.get(edge).is_some_and(|dike| dike.gate == DikeGate::Open));
    }

    /// The health that raiders would lose at a dike: to the garrisons of the provinces on either side of it, and to armies
    /// beside it.
    pub fn raid_loss(&self, raider: NationId, edge: Edge) -> i32 {
        let provinces = edge.sides().map(|tile| self.plot(tile).claim.map(|claim| claim.settlement));
        let is_on_guard = |it: &Regiment| match it.camp {
            Some(camp) => edge.sides().contains(&camp.at),
            None => provinces.contains(&Some(it.home)) && self.siege(it.home).is_none(),
        };
        let guards = self.regiments().filter(|(_, it)| is_on_guard(it) && self.at_war(raider, it.owner));
        guards.count() as i32 * self.rules.war.army.raid_loss
    }

    pub(super) fn check_cut(&self, nation: NationId, id: RegimentId, edge: Edge) -> Result<(), Refusal> {
        let regiment = self.own_regiment(nation, id)?;
        regiment.check_free()?;
        require(self.land.has_edge(edge), Refusal::OffMap)?;
        let ([first, second], memory) = (edge.sides(), &self.nation(nation).memory);
        let memories = [(first, edge.forward()), (second, edge.forward().opposite())]
            .map(|(tile, side)| memory[tile].as_ref().map(|it| (it.in_sight, it.dikes[side as usize])));
        let newest = memories.into_iter().flatten().max_by_key(|&(in_sight, _)| in_sight);
        let dike = newest.ok_or(Refusal::Unexplored)?.1.ok_or(Refusal::NoDike)?;
        require(!dike.is_breached(), Refusal::Breached)?;
        if dike.owner != nation {
            self.check_hostile(nation, dike.owner)?;
        }
        way_to_dike(Marchers::of(self, &[id].into())?, edge)?;
        Ok(())
    }

    pub(super) fn cut(&mut self, id: RegimentId, edge: Edge) -> Vec<Event> {
        let regiment = self.war.regiments[&id];
        let (nation, failed) = (regiment.owner, vec![news(regiment.owner, WarNews::RaidFailed(edge))]);
        self.assign(id, Duty::Spent);
        if Marchers::of(self, &[id].into()).and_then(|it| way_to_dike(it.on_the_road(), edge)).is_err() {
            return failed;
        }
        let mut events = vec![news(nation, WarNews::DikeCut(edge))];
        match self.land.dikes.get(&edge).map(|dike| dike.owner) {
            Some(owner) if owner == nation => self.finish(nation, Work::Dike(DikeWork::Cut, edge)),
            Some(enemy) if self.check_hostile(nation, enemy).is_ok() => {
                let health = regiment.health - self.raid_loss(nation, edge);
                self.set_health(id, health);
                if health <= 0 {
                    return failed;
                }
                self.land.dikes.entry(edge).and_modify(|dike| dike.condition = 0);
                self.note_cut(nation, edge);
                self.look_around(enemy);
                events.push(news(enemy, WarNews::DikeCutByEnemy { edge, by: nation }));
            }
            _ => events = failed,
        }
        edge.sides().into_iter().for_each(|tile| self.reveal(nation, tile, 0));
        events
    }
}

/// Raiders reach either side of a dike within a turn's march, and come back.
fn way_to_dike(marchers: Marchers, edge: Edge) -> Result<Way, WarRefusal> {
    let [first, second] = edge.sides();
    marchers.dash(first).or_else(|_| marchers.dash(second))
}
