//! The battlefield: the real ground before a town, turned so that the attacker comes from the west.

use super::footing::Footing;
use crate::game::ruleset::Ruleset;
use crate::game::state::{Battlefield, Land, Side, Square, TILE_SQUARES, Troop};
use crate::game::types::scale::{Detail, centimetres};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::mapgen::Terrain;

impl Battlefield {
    /// The field for an attack on `town` by an army that comes going in direction `heading`.
    pub(in crate::game) fn survey(land: &Land, ice: bool, town: Pos, heading: Dir) -> Self {
        let (dx, dy) = heading.offset();
        let last = land.plots.width() * TILE_SQUARES - 1;
        // Where a square lies on the map, in squares. Offsets are doubled, since the town's middle is a corner.
        let on_map = |square: Pos| {
            let ahead = 2 * (square.x - Self::TOWN.0.start) + 1 - TILE_SQUARES;
            let right = 2 * (square.y - Self::TOWN.1.start) + 1 - TILE_SQUARES;
            let along = |tile: i32, offset: i32| {
                (tile * TILE_SQUARES + (offset + TILE_SQUARES - 1) / 2).clamp(0, last)
            };
            Pos::new(along(town.x, ahead * dx - right * dy), along(town.y, ahead * dy + right * dx))
        };
        let tile_of =
            |square: Pos| Pos::new(on_map(square).x / TILE_SQUARES, on_map(square).y / TILE_SQUARES);
        let squares = Grid::from_fn(Self::COLUMNS, Self::ROWS, |square| {
            let (spot, plot) = (on_map(square), &land.plots[tile_of(square)]);
            let middle = |along: i32| (2 * along + 1) * Detail::Coarse.cells() / (2 * TILE_SQUARES);
            let (bed, depth) = land.coarse_cell(Pos::new(middle(spot.x), middle(spot.y)));
            let is_wooded = plot.terrain == Terrain::Forest && plot.building.is_none() && !plot.settled;
            let (ground_cm, depth_cm) = (centimetres(bed), centimetres(depth));
            match Self::is_town(square) {
                // Its streets are bridged and level.
                true => Square {
                    ground_cm: plot.ground_cm(),
                    depth_cm: plot.depth_cm,
                    wood: false,
                    tilled: false,
                },
                // Every wood has its glades.
                false => Square {
                    ground_cm,
                    depth_cm,
                    wood: is_wooded && (spot.x * 3 + spot.y * 5) % 7 < 4,
                    tilled: plot.farm().is_some(),
                },
            }
        });
        let is_diked = |edge: &Edge| {
            let [a, b] = edge.sides().map(tile_of);
            squares.contains(edge.sides()[1])
                && Dir::between(a, b)
                    .and_then(|side| land.dike(a, side))
                    .is_some_and(|dike| !dike.is_breached())
        };
        let edges = squares.positions().flat_map(|square| [Edge::EastOf(square), Edge::SouthOf(square)]);
        Self { dikes: edges.filter(is_diked).collect(), squares, ice }
    }

    pub fn footing(&self, rules: &Ruleset, square: Pos) -> Footing {
        Footing::of(rules, self.squares[square].depth_cm, self.ice)
    }

    /// Whether a troop on a square would be in its boats.
    pub fn is_afloat(&self, rules: &Ruleset, troop: &Troop, square: Pos) -> bool {
        troop.boats && self.footing(rules, square).floats()
    }

    /// Whether a troop on a square would stand in water.
    pub fn is_wading(&self, rules: &Ruleset, troop: &Troop, square: Pos) -> bool {
        self.footing(rules, square) >= Footing::Knee && !self.is_afloat(rules, troop, square)
    }

    /// The pace that a troop spends to enter a square, if it can stand there.
    pub(super) fn entry_cost(&self, rules: &Ruleset, troop: &Troop, square: Pos) -> Option<i32> {
        match self.is_afloat(rules, troop, square) {
            true => Some(rules.war.field.afloat),
            false => {
                self.footing(rules, square).cost(troop.kind, self.squares[square].wood, &rules.war.field)
            }
        }
    }

    /// Whether a troop must get over the walls between two squares. Defenders have the gates.
    pub fn is_climb(troop: &Troop, from: Pos, to: Pos, walls: i32) -> bool {
        walls > 0 && troop.side == Side::Attacker && Self::is_town(to) && !Self::is_town(from)
    }

    /// The pace that one step takes. Climbing a wall that still stands takes all of it, and is only for those on foot.
    pub(super) fn step_cost(
        &self,
        rules: &Ruleset,
        troop: &Troop,
        from: Pos,
        dir: Dir,
        walls: i32,
    ) -> Option<i32> {
        let to = from.step(dir);
        let cost = self.entry_cost(rules, troop, to)?;
        if Self::is_climb(troop, from, to, walls) {
            return troop.kind.is_foot().then_some(rules.regiment(troop.kind).pace);
        }
        Some(cost + i32::from(self.dikes.contains(&Edge::of(from, dir))))
    }

    /// Whether a dike shelters a square from a blow that comes from another.
    pub(super) fn is_behind_dike(&self, square: Pos, from: Pos) -> bool {
        let (dx, dy) = (from.x - square.x, from.y - square.y);
        let side = match dx.abs() >= dy.abs() {
            true => {
                if dx < 0 {
                    Dir::West
                } else {
                    Dir::East
                }
            }
            false => {
                if dy < 0 {
                    Dir::North
                } else {
                    Dir::South
                }
            }
        };
        self.dikes.contains(&Edge::of(square, side))
    }
}
