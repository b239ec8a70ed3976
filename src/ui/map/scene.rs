//! What the picture takes from a nation's [`View`]. Tiles that the nation does not know are left out here, so
//! nothing further on can show them.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Color32;

use super::cells::KnownCells;
use crate::game::{
    Detail, Dike, Land, NamedWater, NationId, Plot, Season, Sight, UnitId, UnitKind, View, flood_levels_cm,
};
use crate::grid::{Edge, Grid, Pos};
use crate::ui::art::Art;
use crate::ui::palette;
use crate::water::METRE;

/// The land and all that is built on it.
#[derive(Clone, PartialEq)]
pub(super) struct Scene {
    pub(super) season: Season,
    /// Each tile as it was last seen.
    pub(super) plots: Grid<Option<Plot>>,
    /// The tiles in sight now. The other known ones are drawn faded.
    pub(super) in_sight: Grid<bool>,
    pub(super) detail: Detail,
    /// Whether each tile is a square of a battlefield, so that a field spans several.
    pub(super) is_close_up: bool,
    /// The height of each coarse cell, in the solver's units, and of each of the game's own.
    pub(super) bed: Grid<i32>,
    pub(super) fine_bed: Arc<Grid<i32>>,
    pub(super) dikes: BTreeMap<Edge, Dike>,
    /// The tile on the side of each dike that the sea reaches first. A dike within a polder has none.
    pub(super) wet_sides: BTreeMap<Edge, Pos>,
    pub(super) towns: Vec<Town>,
    pub(super) water_names: Vec<WaterName>,
    /// The nation in each seat.
    pub(super) banners: Vec<Banner>,
}

/// What a nation is known by.
#[derive(Clone, PartialEq)]
pub(super) struct Banner {
    pub(super) name: String,
    pub(super) colour: Color32,
    pub(super) emblem: Art,
}

fn wet_sides(land: &Land) -> BTreeMap<Edge, Pos> {
    let rim = land.plots.positions().filter(|&tile| land.is_held(tile));
    // A breach does not turn a dike round.
    let sill_cm =
        |tile, side| land.sill_cm(tile, side).max(land.dike(tile, side).map_or(0, |dike| dike.crest_cm));
    let reach_cm = flood_levels_cm(&land.plots, rim, sill_cm);
    let wet_side = |&edge: &Edge| {
        let mut sides = edge.sides().map(|tile| (reach_cm[tile], land.plots[tile].is_dry(), tile));
        sides.sort();
        let [wet, dry] = sides;
        ((wet.0, wet.1) < (dry.0, dry.1)).then_some((edge, wet.2))
    };
    land.dikes.keys().filter_map(wet_side).collect()
}

impl Scene {
    pub(super) fn of(view: &View, cells: &KnownCells) -> Self {
        let land = view.land();
        let sight = Grid::from_fn(land.plots.width(), land.plots.height(), |tile| view.sight(tile));
        let towns =
            view.settlements().values().filter(|town| sight[town.pos] != Sight::Unknown).map(|town| Town {
                tile: town.pos,
                name: town.name.clone(),
                colour: palette::nation(view.nation_rules(town.owner)),
                level: town.level,
                emblem: Art::emblem(view.nation(town.owner).kind),
                people: town.people,
            });
        Self {
            season: view.turn().season(),
            plots: Grid::from_fn(sight.width(), sight.height(), |tile| {
                (sight[tile] != Sight::Unknown).then_some(land.plots[tile])
            }),
            in_sight: sight.map(|&sight| sight == Sight::Seen),
            detail: cells.detail,
            is_close_up: false,
            bed: cells.coarse_bed.clone(),
            fine_bed: cells.bed.clone(),
            dikes: land.dikes.clone(),
            wet_sides: wet_sides(land),
            towns: towns.collect(),
            water_names: view
                .named_waters()
                .values()
                .filter_map(|water| WaterName::of(view, water))
                .collect(),
            banners: (view.nation_ids())
                .map(|id| Banner {
                    name: view.nation_name(id).into(),
                    colour: palette::nation(view.nation_rules(id)),
                    emblem: Art::emblem(view.nation(id).kind),
                })
                .collect(),
        }
    }

    pub(super) fn colour(&self, nation: NationId) -> Color32 {
        self.banners[nation.index()].colour
    }

    pub(super) fn side(&self) -> i32 {
        self.plots.width()
    }

    pub(super) fn plot(&self, tile: Pos) -> Option<&Plot> {
        self.plots.get(tile)?.as_ref()
    }

    pub(super) fn known(&self) -> impl Iterator<Item = (Pos, &Plot)> {
        self.plots.iter().filter_map(|(tile, plot)| Some((tile, plot.as_ref()?)))
    }
}

/// The name of a marsh, a mere or an inlet, on a tile of it where nothing stands.
#[derive(Clone, PartialEq)]
pub(super) struct WaterName {
    pub(super) tile: Pos,
    pub(super) name: String,
    pub(super) is_prize: bool,
}

impl WaterName {
    fn of(view: &View, water: &NamedWater) -> Option<Self> {
        let tile = water.tiles.iter().copied().find(|&tile| view.plot(tile).is_vacant())?;
        Some(Self { tile, name: water.name.clone(), is_prize: view.tiles_to_win(water).is_some() })
    }
}

/// A nation's settlement.
#[derive(Clone, PartialEq)]
pub(super) struct Town {
    pub(super) tile: Pos,
    pub(super) name: String,
    pub(super) colour: Color32,
    /// 0 for a village, and from 1 for a city.
    pub(super) level: u8,
    pub(super) emblem: Art,
    pub(super) people: i32,
}

pub(super) fn metres(units: i32) -> f32 {
    units as f32 / METRE as f32
}

/// A unit.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub(super) id: UnitId,
    pub(super) colour: Color32,
    pub(super) kind: UnitKind,
    pub(super) tile: Pos,
    pub(super) aboard: bool,
    pub(super) digging: bool,
}

impl Figure {
    pub(super) fn all_in(view: &View) -> Vec<Self> {
        let figures = view.units().iter().map(|(&id, unit)| Self {
            id,
            colour: palette::nation(view.nation_rules(unit.owner)),
            kind: unit.kind,
            tile: unit.pos,
            aboard: unit.aboard,
            digging: unit.has_worked,
        });
        figures.collect()
    }
}
