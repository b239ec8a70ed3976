//! Everything that stands on the ground or acts on the water, and the edits that put it there.
//!
//! A scene file and the window's brushes change a run through the same [`Edit`]s.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::breach::Breach;
use super::shapes::{Brush, Step};
use super::{Outflow, Region, Series};
use crate::grid::{Dir, Edge, Pos};
use crate::lab::raster::Block;
use crate::water::Gate;

/// The solver tells this many seas apart.
pub const MAX_SEAS: usize = u8::MAX as usize + 1;

/// Cells that are held to a level, in metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sea {
    /// Its cells.
    pub region: Region,
    /// Its level.
    pub series: Series,
}

/// Water that is added to the land cells of a region, or that soaks into them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    /// Where.
    pub region: Region,
    /// How much.
    pub series: Series,
    /// What the series measures.
    pub kind: SupplyKind,
}

/// The unit of a [`Supply`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SupplyKind {
    /// m³/s over the whole region.
    Inflow,
    /// mm/h on each cell.
    Rain,
    /// mm/h out of each cell, in place of any earlier infiltration there.
    Infiltration,
}

/// A pump that draws at the back of its block, carries the water through it and lets it out at the front.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mill {
    /// Where it stands.
    pub block: Block,
    /// The way that it pumps.
    pub towards: Dir,
    /// Its capacity in m³/s.
    pub series: Series,
    /// The greatest difference in level that it overcomes from one cell to the next.
    pub lift: i32,
}

/// A cell whose water is recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    /// The user's name for it.
    pub name: String,
    /// Its cell.
    pub cell: Pos,
}

/// A line through which the discharge is recorded, positive to its right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    /// The user's name for it.
    pub name: String,
    /// Its faces.
    pub steps: Vec<Step>,
}

/// A dike or a sluice on one face.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Barrier {
    /// Its height.
    pub crest: i32,
    /// Which flows it holds back.
    pub gate: Gate,
    /// The length of dike that the face stands for, over its own.
    pub share: f64,
}

impl Barrier {
    /// A dike that runs along its face.
    pub fn upright(crest: i32) -> Self {
        Self { crest, gate: Gate::Shut, share: 1.0 }
    }
}

/// A change to the ground of a region.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Earthwork {
    /// By so much.
    Raise(i32),
    /// To this height, walls included.
    Level(i32),
}

/// What the window's sliders add to a scene's own forcing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Weather {
    /// The height of high water above the mean, on every sea.
    pub tide_m: f64,
    /// How far every sea is raised.
    pub surge_m: f64,
    /// More discharge at each inflow, in m³/s.
    pub river: f64,
    /// Rain everywhere, in mm/h.
    pub rain: f64,
}

/// A change to a scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Edit {
    /// Raises the ground by so many metres at the brush's centre, or lowers it.
    Ground(Brush, f64),
    /// Pours so many metres of water at the brush's centre, or takes them away.
    Water(Brush, f64),
    /// Changes the ground of a region.
    Earthwork(Region, Earthwork),
    /// Gives a region this many times the scene's Manning's n.
    Roughness(Region, f64),
    /// Builds dikes.
    Dike(Vec<(Edge, Barrier)>),
    /// Opens a breach. Only a run lets it grow.
    Breach(Breach),
    /// Lets water through a block in one direction only.
    Sluice {
        /// Where.
        block: Block,
        /// The direction.
        towards: Dir,
        /// The height to which the ground is dug.
        sill: Option<i32>,
        /// The height of its doors, where it replaces no dike.
        crest: i32,
    },
    /// Adds a pump.
    Mill(Mill),
    /// Makes cells swallow all their water.
    Drain(Region),
    /// Lets water leave at normal depth.
    Outflow(Outflow),
    /// Holds cells to a level.
    Sea(Sea),
    /// Adds an inflow, rain or infiltration.
    Supply(Supply),
    /// Adds a gauge.
    Gauge(Gauge),
    /// Adds a section.
    Section(Section),
    /// Removes the dikes, pumps, inflows, drains, outflows, gauges and sections in a block.
    Erase(Block),
    /// Sets the weather.
    Weather(Weather),
}

/// What has been built.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Works {
    /// Dikes and sluices.
    pub barriers: BTreeMap<Edge, Barrier>,
    /// The seas, in the order of their [`CellKind::Sea`] numbers.
    pub seas: Vec<Sea>,
    /// Inflows, rain and infiltration.
    pub supplies: Vec<Supply>,
    /// Pumps.
    pub mills: Vec<Mill>,
    /// Drains.
    pub drains: Vec<Region>,
    /// Outflows.
    pub outflows: Vec<Outflow>,
    /// Gauges.
    pub gauges: Vec<Gauge>,
    /// Sections.
    pub sections: Vec<Section>,
    /// The weather.
    pub weather: Weather,
}
