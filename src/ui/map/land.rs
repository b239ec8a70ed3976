//! A [`Scene`] worked out for drawing, and the textures that `ground.frag` reads.

use std::collections::BTreeMap;

use egui::remap_clamp;

use super::cells::TILE_CELLS;
use super::colours::LEVELS;
use super::noise::byte;
use super::rivers::{self, Bend};
use super::scene::{Scene, metres};
use crate::game::scale::{CALM_SEA_CM, LEVEL_CM};
use crate::game::{Detail, Dike, Plot, Wetness, WorkId};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::mapgen::Terrain;

/// Beside those of [`field_kind`].
const CLOSE_UP_CROPS: u8 = 5;

pub(super) type Texels = Grid<[u8; 4]>;

/// What the picture needs of one coarse cell.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    /// The cell whose water is shown here: this one, or under the fog's soft rim the nearest known one.
    pub(super) source: Option<Pos>,
    /// The height of the ground in metres, with the river's channel filled in.
    pub(super) floor: f32,
    /// How far a channel lies below the floor.
    pub(super) channel: f32,
    /// What to add to the depth of open water, so that its colour does not step from tile to tile.
    pub(super) rounding: f32,
    pub(super) marsh: bool,
}

pub(super) struct Land {
    pub(super) scene: Scene,
    pub(super) cells: Grid<Cell>,
    pub(super) bends: Vec<(Pos, Bend)>,
    /// For each tile, itself or the known neighbour that stands in for it.
    pub(super) stand_ins: Grid<Option<Pos>>,
    /// The dikes as they were before the flood that is being shown.
    unbroken: BTreeMap<Edge, Dike>,
}

impl Land {
    pub(super) fn new(scene: Scene) -> Self {
        let side = scene.side();
        let stand_ins = Grid::from_fn(side, side, |tile| {
            tile.within(1)
                .filter(|&near| scene.plot(near).is_some())
                .min_by_key(|near| near.distance_squared(tile))
        });
        let mut cells = Grid::from_fn(side * TILE_CELLS, side * TILE_CELLS, |cell| survey(&scene, cell));
        let rounded = blurred(&blurred(&cells.map(|cell| cell.source.map(|_| cell.floor))));
        for (cell, rounded) in cells.values_mut().iter_mut().zip(rounded.values()) {
            cell.rounding = rounded.map_or(0.0, |rounded| cell.floor - rounded);
        }
        Self { bends: rivers::bends(&scene), unbroken: scene.dikes.clone(), scene, cells, stand_ins }
    }

    /// Makes these the dikes that a flood has broken, which may be fewer than before when it is replayed. Returns
    /// whether that changed anything.
    pub(super) fn open_breaches(&mut self, breaches: &[Edge]) -> bool {
        let mut changed = false;
        for ((edge, dike), unbroken) in self.scene.dikes.iter_mut().zip(self.unbroken.values()) {
            let condition = if breaches.contains(edge) { 0 } else { unbroken.condition };
            changed |= std::mem::replace(&mut dike.condition, condition) != condition;
        }
        changed
    }

    /// A texture of tiles.
    pub(super) fn tile_texels(&self, texel: impl Fn(Pos, &Plot) -> [f32; 4]) -> Texels {
        self.stand_ins.map(|&tile| {
            tile.and_then(|tile| Some(texel(tile, self.scene.plot(tile)?))).unwrap_or_default().map(byte)
        })
    }

    pub(super) fn relief_texels(&self) -> Texels {
        if self.scene.detail != Detail::Coarse {
            return super::fine::relief_texels(self);
        }
        let plot_of = |cell: &Cell| cell.source.and_then(|source| self.scene.plot(tile_of(source)));
        Grid::from_fn(self.cells.width(), self.cells.height(), |pos| {
            let cell = &self.cells[pos];
            let Some(plot) = plot_of(cell) else { return [0; 4] };
            let near = |step: i32| self.cells.get(Pos::new(pos.x + step, pos.y + step)).unwrap_or(cell);
            let (lit, height) = (
                shading(near(1).floor - near(-1).floor),
                height_texel(cell.floor + plot.sunk_cm as f32 / 100.0),
            );
            let field = self.scene.plot(tile_of(pos)).map_or(0, field_kind);
            let field = if self.scene.is_close_up && field > 0 { CLOSE_UP_CROPS } else { field };
            [height, f32::from(field) / 8.0, lit, 1.0].map(byte)
        })
    }

    pub(super) fn cover_texels(&self) -> Texels {
        self.tile_texels(|_, plot| {
            let sand = match plot.terrain {
                Terrain::Mountain => 0.62,
                terrain => (terrain.is_water() && plot.wetness() > Wetness::Marsh).into(),
            };
            let wood = plot.terrain == Terrain::Forest && plot.building.is_none();
            [is_marsh(plot).into(), sand, wood.into(), (f32::from(plot.salt_turns) / 6.0).sqrt()]
        })
    }

    pub(super) fn works_texels(&self) -> Texels {
        Grid::from_fn(self.scene.side(), self.scene.side(), |tile| {
            let Some(plot) = self.scene.plot(tile) else { return [0; 4] };
            [plot.earthwork > 0, plot.earthwork < 0, true, self.scene.in_sight[tile]]
                .map(|flag| byte(flag.into()))
        })
    }

    pub(super) fn realm_texels(&self) -> Texels {
        self.tile_texels(|tile, plot| {
            let owner = plot.owner().filter(|_| plot.is_dry() || is_marsh(plot) || plot.settled);
            let [red, green, blue, _] =
                owner.map_or([0.0; 4], |owner| self.scene.colour(owner).to_normalized_gamma_f32());
            let below_cm = (CALM_SEA_CM - plot.ground_cm()) as f32;
            let is_low = plot.is_dry() && below_cm > 0.0 && self.scene.plot(tile).is_some();
            [red, green, blue, if is_low { remap_clamp(below_cm, 0.0..=250.0, 0.5..=1.0) } else { 0.0 }]
        })
    }

    /// Whether a dike parts the water on the two sides of an edge.
    pub(super) fn is_walled(&self, edge: Edge) -> bool {
        self.scene.dikes.get(&edge).is_some_and(|dike| !dike.is_breached())
    }

    pub(super) fn wall_texels(&self) -> Texels {
        Grid::from_fn(self.scene.side(), self.scene.side(), |tile| {
            [Dir::West, Dir::North, Dir::East, Dir::South]
                .map(|dir| byte(self.is_walled(Edge::of(tile, dir)).into()))
        })
    }

    pub(super) fn corner_texels(&self) -> Texels {
        let mut corners = Grid::filled(self.scene.side() + 1, self.scene.side() + 1, [0; 4]);
        for (edge, dike) in &self.scene.dikes {
            let [from, to] = edge.corners();
            let wet_side = edge.sides().iter().position(|side| self.scene.wet_sides.get(edge) == Some(side));
            for (corner, other) in [(from, to), (to, from)] {
                if let Some(arm) = Dir::between(corner, other).filter(|_| corners.contains(corner)) {
                    corners[corner][arm as usize] = dike_code(dike, wet_side);
                }
            }
        }
        corners
    }
}

/// Sinking must be left out of the height, or a sunken floor would straddle two terraces in blotches.
pub(super) fn height_texel(height_m: f32) -> f32 {
    remap_clamp(
        height_m * (100.0 / LEVEL_CM as f32),
        *LEVELS.start() as f32..=*LEVELS.end() as f32,
        0.0..=1.0,
    )
}

/// From how much the ground rises over two coarse cells to the south-east.
pub(super) fn shading(rise_m: f32) -> f32 {
    0.5 + (rise_m * 0.13).clamp(-0.14, 0.05)
}

fn tile_of(cell: Pos) -> Pos {
    Detail::Coarse.tile_of(cell)
}

fn survey(scene: &Scene, cell: Pos) -> Cell {
    let nearest_in = |tile: Pos| {
        let crate::water::Area { first, last } = Detail::Coarse.area_of(tile);
        Some((Pos::new(cell.x.clamp(first.x, last.x), cell.y.clamp(first.y, last.y)), scene.plot(tile)?))
    };
    let tile = tile_of(cell);
    let nearest = nearest_in(tile).or_else(|| {
        tile.within(1).filter_map(nearest_in).min_by_key(|(near, _)| near.distance_squared(cell))
    });
    let Some((source, plot)) = nearest else { return Cell::default() };
    let (bed, ground) = (metres(scene.bed[source]), plot.ground_cm() as f32 / 100.0);
    // Only a channel or a pool lies below its tile's ground.
    let floor = if bed < ground - 0.02 { bank_height(scene, source, ground) } else { bed };
    Cell { source: Some(source), floor, channel: floor - bed, rounding: 0.0, marsh: is_marsh(plot) }
}

/// The mean height of the banks around a cell of a channel.
fn bank_height(scene: &Scene, cell: Pos, ground: f32) -> f32 {
    let banks =
        cell.within(1).filter(|&near| tile_of(near) == tile_of(cell)).map(|near| metres(scene.bed[near]));
    mean(banks.filter(|&height| height >= ground - 0.02)).unwrap_or(ground)
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// A box blur over the values that are known.
fn blurred(values: &Grid<Option<f32>>) -> Grid<Option<f32>> {
    let pass = |values: &Grid<Option<f32>>, (dx, dy): (i32, i32)| {
        Grid::from_fn(values.width(), values.height(), |pos| {
            values[pos]?;
            mean((-2..=2).filter_map(|step| *values.get(Pos::new(pos.x + step * dx, pos.y + step * dy))?))
        })
    };
    pass(&pass(values, (1, 0)), (0, 1))
}

/// Whether something that people made stands in the middle of a tile.
pub(super) fn is_built(plot: &Plot) -> bool {
    plot.settled || plot.building.is_some() || plot.site.is_some()
}

/// Whether reeds grow here. Fields and towns that stand in water are flooded, not marsh.
pub(super) fn is_marsh(plot: &Plot) -> bool {
    plot.wetness() == Wetness::Marsh && plot.farm().is_none() && !plot.settled && plot.earthwork >= 0
}

/// The `kind` of `with_fields` in `ground.frag`.
pub(super) fn field_kind(plot: &Plot) -> u8 {
    match plot.farm() {
        Some(farm) if farm.ruined_turns > 0 => 4,
        Some(farm) if farm.kind != WorkId::FARM => 2,
        Some(_) => 3,
        None => (plot.is_polder() && !plot.settled && plot.terrain != Terrain::Forest && plot.earthwork == 0)
            .into(),
    }
}

/// From 0 for a crest of a metre, in levels.
pub(super) fn dike_height(dike: &Dike) -> u8 {
    (dike.crest_cm / LEVEL_CM - 2).clamp(0, 7) as u8
}

/// An arm of the `Corners` texture in `dikes.glsl`.
fn dike_code(dike: &Dike, wet_side: Option<usize>) -> u8 {
    let wear = if dike.is_breached() {
        4
    } else {
        ((Dike::SOUND - dike.condition) * 4 / Dike::SOUND).clamp(0, 3) as u8
    };
    1 + dike_height(dike)
        + 8 * wear
        + 40 * u8::from(dike.stone)
        + 80 * wet_side.map_or(0, |side| side as u8 + 1)
}
