//! Everything that stands on the ground or acts on the water, and the edits that put it there.
//!
//! A scene file and the window's brushes change a run through the same [`Edit`]s.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Series;
use super::shapes::{Brush, faces_of, outlet};
use crate::grid::{Dir, Edge, Pos};
use crate::lab::limits::to_height;
use crate::lab::raster::Block;
use crate::water::{CellKind, Field, Gate, MAX_ELEVATION};

/// The solver tells this many seas apart.
pub const MAX_SEAS: usize = u8::MAX as usize + 1;

/// Cells that are held to a level, in metres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sea {
    /// Its cells.
    pub blocks: Vec<Block>,
    /// Its level.
    pub series: Series,
}

/// Water that is added to the land cells of a block.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Supply {
    /// Where it enters.
    pub block: Block,
    /// How much.
    pub series: Series,
    /// What the series measures.
    pub kind: SupplyKind,
}

/// The unit of a [`Supply`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SupplyKind {
    /// m³/s over the whole block.
    Inflow,
    /// mm/h on each cell.
    Rain,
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
    /// Builds a dike with this crest.
    Dike(Vec<Edge>, i32),
    /// Takes away the dikes on a block's faces, and digs its ground down to the sill if there is one.
    Breach(Block, Option<i32>),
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
    Drain(Block),
    /// Holds cells to a level.
    Sea(Sea),
    /// Adds an inflow or rain.
    Supply(Supply),
    /// Adds a gauge.
    Gauge(Gauge),
    /// Removes the dikes, pumps, inflows, drains and gauges in a block.
    Erase(Block),
    /// Sets the weather.
    Weather(Weather),
}

/// What has been built.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Works {
    /// The crest and the gate of each dike and sluice.
    pub barriers: BTreeMap<Edge, (i32, Gate)>,
    /// The seas, in the order of their [`CellKind::Sea`] numbers.
    pub seas: Vec<Sea>,
    /// Inflows and rain.
    pub supplies: Vec<Supply>,
    /// Pumps.
    pub mills: Vec<Mill>,
    /// Drains.
    pub drains: Vec<Block>,
    /// Gauges.
    pub gauges: Vec<Gauge>,
    /// The weather.
    pub weather: Weather,
}

impl Works {
    /// Makes an edit, here and in the cells. Returns the water that it added, in the solver's units.
    pub fn apply(&mut self, edit: &Edit, field: &mut Field) -> i64 {
        let mut poured = 0;
        match edit {
            Edit::Ground(brush, metres) => dab(brush, *metres, field, |field, pos, change| {
                field.bed[pos] = (field.bed[pos] + change).clamp(-MAX_ELEVATION, MAX_ELEVATION);
            }),
            Edit::Water(brush, metres) => dab(brush, *metres, field, |field, pos, change| {
                let change = change.min(MAX_ELEVATION - field.level(pos)).max(-field.depth[pos]);
                field.depth[pos] += change;
                poured += i64::from(change);
            }),
            Edit::Dike(edges, crest) => {
                edges.iter().for_each(|&edge| self.build(edge, *crest, Gate::Shut, field))
            }
            Edit::Breach(block, sill) => {
                self.demolish(block, field);
                dig(block, *sill, field);
            }
            Edit::Sluice { block, towards, sill, crest } => {
                if sill.is_some() {
                    dig(block, *sill, field);
                    self.wall_in(block.cells(), block, *towards, *crest, field);
                }
                self.build_sluice(block, *towards, *crest, field);
            }
            Edit::Mill(mill) => self.build_mill(mill, field),
            Edit::Drain(block) => {
                set_kind(block, CellKind::Drain, field);
                self.drains.push(block.clone());
            }
            Edit::Sea(sea) => self.add_sea(sea, field),
            Edit::Supply(supply) => self.supplies.push(supply.clone()),
            Edit::Gauge(gauge) => self.gauges.push(gauge.clone()),
            Edit::Erase(block) => self.erase(block, field),
            Edit::Weather(weather) => self.weather = *weather,
        }
        poured
    }

    fn build(&mut self, edge: Edge, crest: i32, gate: Gate, field: &mut Field) {
        if edge.sides().iter().all(|&side| field.kind(side) != CellKind::Wall) {
            self.barriers.insert(edge, (crest, gate));
            field.set_barrier(edge, crest, gate);
        }
    }

    fn demolish(&mut self, block: &Block, field: &mut Field) {
        self.barriers.retain(|&edge, _| {
            let hit = edge.sides().iter().any(|&side| block.contains(side));
            if hit {
                field.remove_barrier(edge);
            }
            !hit
        });
    }

    /// Puts doors in the dikes that cross the block, or at its front if there are none.
    fn build_sluice(&mut self, block: &Block, towards: Dir, crest: i32, field: &mut Field) {
        let mut doors: Vec<_> = faces_of(block, [towards, towards.opposite()])
            .filter_map(|edge| Some((edge, self.barriers.get(&edge)?.0)))
            .collect();
        if doors.is_empty() {
            doors.extend(outlet(block, towards).map(|pos| (Edge::of(pos, towards), crest)));
        }
        for (edge, crest) in doors {
            self.build(edge, crest, Gate::OpenTowards(towards), field);
        }
    }

    /// Past its intake a pump's cells are walled in, so that it can carry water over a bank of ground.
    fn build_mill(&mut self, mill: &Mill, field: &mut Field) {
        let past_intake =
            mill.block.cells().filter(|pos| mill.block.contains(pos.step(mill.towards.opposite())));
        self.wall_in(past_intake, &mill.block, mill.towards, MAX_ELEVATION, field);
        self.mills.push(mill.clone());
    }

    /// Builds the side walls of a channel through a block, along those of its `cells` that need one.
    fn wall_in(
        &mut self,
        cells: impl Iterator<Item = Pos>,
        block: &Block,
        towards: Dir,
        crest: i32,
        field: &mut Field,
    ) {
        for pos in cells {
            for side in Dir::ALL.into_iter().filter(|&side| side != towards && side != towards.opposite()) {
                if !block.contains(pos.step(side)) {
                    self.build(Edge::of(pos, side), crest, Gate::Shut, field);
                }
            }
        }
    }

    fn add_sea(&mut self, sea: &Sea, field: &mut Field) {
        let same = self.seas.iter().position(|other| other.series == sea.series);
        let Ok(number) = u8::try_from(same.unwrap_or(self.seas.len())) else { return };
        match same {
            Some(same) => self.seas[same].blocks.extend_from_slice(&sea.blocks),
            None => self.seas.push(sea.clone()),
        }
        for block in &sea.blocks {
            set_kind(block, CellKind::Sea(number), field);
        }
    }

    fn erase(&mut self, block: &Block, field: &mut Field) {
        let hit = |other: &Block| block.overlaps(other);
        let mills: Vec<_> = self.mills.extract_if(.., |mill| hit(&mill.block)).collect();
        for drain in self.drains.extract_if(.., |drain| hit(drain)) {
            set_kind(&drain, CellKind::Land, field);
        }
        for cleared in mills.iter().map(|mill| &mill.block).chain([block]) {
            self.demolish(cleared, field);
        }
        self.supplies.retain(|supply| supply.kind == SupplyKind::Rain || !hit(&supply.block));
        self.gauges.retain(|gauge| !block.contains(gauge.cell));
    }
}

fn dab(brush: &Brush, metres: f64, field: &mut Field, mut change: impl FnMut(&mut Field, Pos, i32)) {
    for (pos, strength) in brush.cells() {
        if field.kind(pos) != CellKind::Wall {
            change(field, pos, to_height(metres * strength));
        }
    }
}

fn dig(block: &Block, sill: Option<i32>, field: &mut Field) {
    let Some(sill) = sill else { return };
    for pos in block.cells() {
        if field.kind(pos) != CellKind::Wall {
            field.bed[pos] = field.bed[pos].min(sill);
        }
    }
}

fn set_kind(block: &Block, kind: CellKind, field: &mut Field) {
    for pos in block.cells() {
        if field.kind(pos) != CellKind::Wall {
            field.set_kind(pos, kind);
        }
    }
}
