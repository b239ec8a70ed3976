//! What a tile is and what lies around it, in the terms of the data files.

use super::{Land, Plot, Wetness};
use crate::game::ruleset::{Bonus, Ruleset, StructureRules};
use crate::game::types::{Goods, Ground};
use crate::grid::{Dir, Pos};
use crate::mapgen::{Soil, Terrain, Waters};

impl Land {
    /// Whether a tile is of some ground, if it is as `plot` says.
    pub fn is_ground(&self, tile: Pos, plot: &Plot, ground: Ground) -> bool {
        let is_sea = plot.waters == Some(Waters::Sea);
        match ground {
            Ground::Dry => plot.is_dry(),
            Ground::Land => plot.wetness() <= Wetness::Marsh,
            Ground::Polder => plot.is_polder(),
            Ground::Marsh => plot.wetness() == Wetness::Marsh,
            Ground::Water => !plot.is_dry(),
            Ground::Sea => is_sea && !plot.is_dry(),
            Ground::Shallows => is_sea && plot.wetness() >= Wetness::Flooded,
            Ground::River => plot.has_river(),
            Ground::Peat => plot.soil == Soil::Peat,
            Ground::Clay => plot.soil == Soil::Clay,
            Ground::Sand => plot.soil == Soil::Sand,
            Ground::Woods => plot.terrain == Terrain::Forest && plot.building.is_none() && !plot.settled,
            Ground::Dunes => plot.terrain == Terrain::Mountain,
            Ground::Farm => plot.farm().is_some(),
            Ground::Mill => plot.mill().is_some_and(|mill| !mill.wrecked),
            Ground::Port => plot.port().is_some_and(|port| !port.wrecked && !port.stranded),
            Ground::Town => plot.settled,
            Ground::Diked => Dir::ALL.into_iter().any(|side| self.dike(tile, side).is_some()),
        }
    }

    /// The other tiles of the map within a round `reach` of one.
    pub fn around(&self, tile: Pos, reach: i32) -> impl Iterator<Item = Pos> {
        tile.within(reach).filter(move |&near| {
            near != tile && near.distance_squared(tile) <= reach * (reach + 1) && self.plots.contains(near)
        })
    }

    /// Those of them that are of some ground.
    pub fn ground_around(&self, tile: Pos, reach: i32, ground: Ground) -> impl Iterator<Item = Pos> {
        self.around(tile, reach).filter(move |&near| self.is_ground(near, &self.plots[near], ground))
    }

    /// What some bonuses give a tile that is as `plot` says.
    pub fn bonus_yield(&self, tile: Pos, plot: &Plot, bonuses: &[Bonus]) -> Goods {
        let holds = |bonus: &&Bonus| bonus.on.iter().all(|&ground| self.is_ground(tile, plot, ground));
        let times = |bonus: &Bonus| {
            bonus
                .for_each
                .map_or(1, |ground| self.ground_around(tile, bonus.reach, ground).take(bonus.most).count())
        };
        bonuses.iter().filter(holds).map(|bonus| bonus.gives * times(bonus) as i32).sum()
    }

    /// What the structures near a mill add to its power, in per cent, and to its lift. The greatest help and the greatest
    /// hindrance count.
    pub fn mill_help(&self, rules: &Ruleset, tile: Pos) -> (i32, i32) {
        let near = self.around(tile, 2).filter_map(|near| self.plots[near].working_structure(rules));
        let (help, hindrance, lift_cm) = near.fold((0, 0, 0), |(help, hindrance, lift_cm), it| {
            (it.mill_percent.max(help), it.mill_percent.min(hindrance), it.mill_lift_cm.max(lift_cm))
        });
        (help + hindrance, lift_cm)
    }
}

impl Plot {
    /// The rules of its structure, unless that is wrecked or stands idle in water.
    pub fn working_structure<'a>(&self, rules: &'a Ruleset) -> Option<&'a StructureRules> {
        let row = rules.structure(self.structure().filter(|it| !it.wrecked)?.kind)?;
        (self.is_dry() || !row.needs_dry_ground()).then_some(row)
    }
}
