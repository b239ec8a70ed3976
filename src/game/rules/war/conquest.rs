//! A province changes hands, and the victory that enough of that brings.

use crate::game::state::{Game, Settlement};
use crate::game::types::{NationId, SettlementId, percent_of};
use crate::grid::{Edge, Pos};

impl Game {
    /// Whether a settlement was a nation's first.
    pub fn is_first_capital(&self, id: SettlementId) -> bool {
        self.war.capitals.contains(&id)
    }

    /// A nation's first capital, if another holds it.
    pub fn lost_capital(&self, nation: NationId) -> Option<(SettlementId, &Settlement)> {
        let id = *self.war.lost_capitals.get(&nation)?;
        Some((id, self.settlements.get(&id)?))
    }

    pub fn holds_capital_of(&self, holder: NationId, founder: NationId) -> bool {
        self.lost_capital(founder).is_some_and(|(_, town)| town.owner == holder)
    }

    /// The first capitals that a nation holds, and how many win the game. None without rivals.
    pub(in crate::game) fn conquest(&self, nation: NationId) -> Option<(i32, i32)> {
        let held = self.settlements_of(nation).filter(|&(id, _)| self.is_first_capital(id)).count();
        // At least two, so that a rival who drowns hands no one a conquest.
        let needed =
            (self.war.capitals.len() * self.rules.war.conquest.capitals_percent).div_ceil(100).max(2);
        (self.nations.len() > 1).then_some((held as i32, needed as i32))
    }

    /// Takes a province by force, and returns the plunder.
    pub(super) fn conquer(&mut self, province: SettlementId, victor: NationId) -> i32 {
        let town = self.settlements[&province].clone();
        let share = i64::from(self.nation(town.owner).goods.money) * i64::from(town.people)
            / i64::from(self.population(town.owner).max(1));
        let plunder = percent_of(share as i32, self.rules.war.conquest.plunder_percent);
        self.nation_mut(town.owner).goods.money -= plunder;
        self.nation_mut(victor).goods.money += plunder;
        self.cede_province(province, victor);
        if let Some(refuge) = self.nearest_settlement(town.owner, town.pos) {
            let fleeing = percent_of(town.people, self.rules.war.conquest.fleeing_percent)
                .min(town.people - self.rules.people.fewest)
                .max(0);
            self.settlement_mut(province).people -= fleeing;
            self.settlement_mut(refuge).people += fleeing;
        }
        plunder
    }

    /// Gives a settlement to another nation, with its land and the dikes on it.
    pub(in crate::game) fn cede_province(&mut self, province: SettlementId, heir: NationId) {
        self.end_inundation(province);
        self.war.sieges.remove(&province);
        let loser = std::mem::replace(&mut self.settlement_mut(province).owner, heir);
        if self.is_first_capital(province) && !self.war.lost_capitals.values().any(|&lost| lost == province) {
            self.war.lost_capitals.insert(loser, province);
        }
        self.war.lost_capitals.retain(|&founder, &mut capital| (founder, capital) != (heir, province));
        let tiles: Vec<Pos> = self.province_tiles(province).collect();
        for &tile in &tiles {
            self.land.plots[tile].claim.iter_mut().for_each(|claim| claim.nation = heir);
        }
        let is_finished = self.is_landless(loser);
        let passes = |edge: &Edge| {
            let sides = edge.sides();
            let guards_the_loser = sides.iter().any(|&tile| self.plot(tile).owner() == Some(loser));
            is_finished || sides.iter().any(|tile| tiles.contains(tile)) && !guards_the_loser
        };
        let dikes = self.land.dikes.iter().filter(|(edge, dike)| dike.owner == loser && passes(edge));
        let edges: Vec<Edge> = dikes.map(|(&edge, _)| edge).collect();
        for &edge in &edges {
            self.land.dikes.entry(edge).and_modify(|dike| dike.owner = heir);
        }
        // Or the loser would go on remembering it all as its own.
        for tile in tiles.into_iter().chain(edges.into_iter().flat_map(Edge::sides)) {
            self.nation_mut(loser).memory[tile] = Some(self.memory_of(tile, false));
        }
        self.rehouse_garrison(province, self.settlements[&province].pos);
        self.look_around(loser);
        self.look_around(heir);
    }

    /// The tiles of a province.
    pub fn province_tiles(&self, province: SettlementId) -> impl Iterator<Item = Pos> {
        let is_in =
            move |&tile: &Pos| self.plot(tile).claim.is_some_and(|claim| claim.settlement == province);
        self.land.plots.positions().filter(is_in)
    }

    /// Runs when a settlement that stood on `site` has been given up.
    pub(in crate::game) fn abandon_province(&mut self, province: SettlementId, site: Pos) {
        self.war.capitals.remove(&province);
        self.war.lost_capitals.retain(|_, capital| *capital != province);
        self.war.sieges.remove(&province);
        self.end_inundation(province);
        self.rehouse_garrison(province, site);
    }

    /// Sends regiments whose home is no longer their nation's to its nearest settlement. Without one they scatter.
    fn rehouse_garrison(&mut self, province: SettlementId, site: Pos) {
        let holder = self.settlements.get(&province).map(|town| town.owner);
        let homeless = self.regiments().filter(|(_, it)| it.home == province && Some(it.owner) != holder);
        let moves: Vec<_> = homeless.map(|(id, it)| (id, self.nearest_settlement(it.owner, site))).collect();
        for (id, refuge) in moves {
            match refuge {
                Some(home) => drop(self.war.regiments.entry(id).and_modify(|regiment| regiment.home = home)),
                None => drop(self.war.regiments.remove(&id)),
            }
        }
    }
}
