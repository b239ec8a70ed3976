//! What the picture takes from a nation's [`View`]. Tiles that the nation does not know are left out here, so
//! nothing further on can show them.

use std::collections::BTreeMap;

use egui::{Vec2, lerp, vec2};

use crate::game::{Dike, Frame, FrameCell, NationId, Plot, Season, Sight, UnitId, UnitKind, View};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::water::METRE;

/// The land and all that is built on it.
#[derive(Clone, PartialEq)]
pub(super) struct Scene {
    pub(super) season: Season,
    /// Each tile as it was last seen.
    pub(super) plots: Grid<Option<Plot>>,
    /// The tiles in sight now. The other known ones are drawn faded.
    pub(super) in_sight: Grid<bool>,
    /// The height of each cell, in the solver's units.
    pub(super) bed: Grid<i32>,
    pub(super) dikes: BTreeMap<Edge, Dike>,
    pub(super) towns: Vec<Town>,
}

impl Scene {
    pub(super) fn of(view: &View) -> Self {
        let land = view.land();
        let sight = Grid::from_fn(land.plots.width(), land.plots.height(), |tile| view.sight(tile));
        let towns =
            view.settlements().values().filter(|town| sight[town.pos] != Sight::Unknown).map(|town| Town {
                tile: town.pos,
                name: town.name.clone(),
                owner: town.owner,
                level: town.level,
                people: town.people,
            });
        Self {
            season: view.turn().season(),
            plots: Grid::from_fn(sight.width(), sight.height(), |tile| {
                (sight[tile] != Sight::Unknown).then_some(land.plots[tile])
            }),
            in_sight: sight.map(|&sight| sight == Sight::Seen),
            bed: land.field.bed.clone(),
            dikes: land.dikes.clone(),
            towns: towns.collect(),
        }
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

/// A nation's settlement.
#[derive(Clone, PartialEq)]
pub(super) struct Town {
    pub(super) tile: Pos,
    pub(super) name: String,
    pub(super) owner: NationId,
    /// 0 for a village, and from 1 for a city.
    pub(super) level: u8,
    pub(super) people: i32,
}

/// The water of every cell at one moment.
pub(super) struct Water {
    /// In metres.
    pub(super) depth: Grid<f32>,
    /// In metres a second, east and south.
    pub(super) velocity: Grid<Vec2>,
}

impl Water {
    /// The water as it stands in a view.
    pub(super) fn of(view: &View) -> Self {
        let frame = Frame::of(view.land(), 0, Vec::new());
        Self::between(&frame, &frame, 0.0)
    }

    /// The water `fraction` of the way from one frame to the next.
    pub(super) fn between(from: &Frame, to: &Frame, fraction: f32) -> Self {
        let (width, height) = (from.cells.width(), from.cells.height());
        let blend = |cell: Pos, part: fn(&FrameCell) -> f32| {
            let [from, to] = [from, to].map(|frame| frame.cells.get(cell).map_or(0.0, part));
            lerp(from..=to, fraction)
        };
        // A cell's velocity is the mean of its two faces', and a frame's unit is a number of centimetres.
        let unit = FrameCell::CM_A_SECOND as f32 / 200.0;
        let (east, south) = (|cell: &FrameCell| cell.east.into(), |cell: &FrameCell| cell.south.into());
        Self {
            depth: Grid::from_fn(width, height, |cell| blend(cell, |cell| cell.depth_cm.into()) / 100.0),
            velocity: Grid::from_fn(width, height, |cell| {
                let behind = vec2(blend(cell.step(Dir::West), east), blend(cell.step(Dir::North), south));
                (behind + vec2(blend(cell, east), blend(cell, south))) * unit
            }),
        }
    }
}

pub(super) fn metres(units: i32) -> f32 {
    units as f32 / METRE as f32
}

/// A unit.
#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub(super) id: UnitId,
    pub(super) owner: NationId,
    pub(super) kind: UnitKind,
    pub(super) tile: Pos,
    pub(super) aboard: bool,
    pub(super) digging: bool,
}

impl Figure {
    pub(super) fn all_in(view: &View) -> Vec<Self> {
        let figures = view.units().iter().map(|(&id, unit)| Self {
            id,
            owner: unit.owner,
            kind: unit.kind,
            tile: unit.pos,
            aboard: unit.aboard,
            digging: unit.has_worked,
        });
        figures.collect()
    }
}
