//! How each [`Edit`] changes the works and the cells.

use std::ops::Range;

use super::Region;
use super::breach::Opening;
use super::shapes::{Brush, outlet};
use super::works::{Barrier, Earthwork, Edit, Mill, Sea, Supply, SupplyKind, Works};
use crate::grid::{Dir, Edge, Pos};
use crate::lab::limits::to_height;
use crate::lab::raster::Block;
use crate::water::{CellKind, Field, Gate, MAX_ELEVATION};

impl Works {
    /// The rows in which an edit changes cells or their faces, if it changes any.
    pub fn rows_of(&self, edit: &Edit) -> Option<Range<i32>> {
        let region: Region = match edit {
            Edit::Ground(brush, _) | Edit::Water(brush, _) => brush.block().into(),
            Edit::Earthwork(region, _) | Edit::Roughness(region, _) | Edit::Drain(region) => region.clone(),
            Edit::Dike(faces) => faces.iter().map(|(face, _)| face.sides()[0]).collect(),
            Edit::Breach(breach) => breach.region.clone(),
            Edit::Sluice { block, .. } | Edit::Mill(Mill { block, .. }) => block.clone().into(),
            Edit::Outflow(outflow) => outflow.region.clone(),
            Edit::Sea(sea) => sea.region.clone(),
            Edit::Erase(block) => {
                let mills = self.mills.iter().map(|mill| Region::from(mill.block.clone()));
                let drains = self.drains.iter().chain(self.outflows.iter().map(|it| &it.region)).cloned();
                mills.chain(drains).filter(|it| it.overlaps(block)).chain([block.clone().into()]).collect()
            }
            Edit::Supply(_) | Edit::Gauge(_) | Edit::Section(_) | Edit::Weather(_) => return None,
        };
        Some(region.bounds().rows)
    }

    /// Makes an edit, here and in the cells. Returns the water that it added, in the unit of the field's volume.
    pub fn apply(&mut self, edit: &Edit, field: &mut Field) -> i64 {
        let mut poured = 0;
        match edit {
            Edit::Ground(brush, metres) => dab(brush, *metres, field, raise),
            Edit::Water(brush, metres) => dab(brush, *metres, field, |field, pos, change| {
                poured -= field.water(pos);
                field.depth[pos] += change.min(MAX_ELEVATION - field.level(pos)).max(-field.depth[pos]);
                poured += field.water(pos);
            }),
            Edit::Earthwork(region, Earthwork::Raise(change)) => {
                open_cells(region, field).into_iter().for_each(|pos| raise(field, pos, *change));
            }
            Edit::Earthwork(region, Earthwork::Level(height)) => level(region, *height, field),
            Edit::Roughness(region, factor) => {
                region.cells().for_each(|pos| field.set_roughness(pos, *factor))
            }
            Edit::Dike(faces) => faces.iter().for_each(|&(face, barrier)| self.build(face, barrier, field)),
            Edit::Breach(breach) => Opening::new(breach, self, field).open(1.0, self, field),
            Edit::Sluice { block, towards, sill, crest } => {
                if let Some(sill) = *sill {
                    open_cells(&block.clone().into(), field)
                        .into_iter()
                        .for_each(|pos| field.bed[pos] = field.bed[pos].min(sill));
                    self.wall_in(block.cells(), block, *towards, *crest, field);
                }
                self.build_sluice(block, *towards, *crest, field);
            }
            Edit::Mill(mill) => self.build_mill(mill, field),
            Edit::Drain(region) => {
                set_kind(region, CellKind::Drain, field);
                self.drains.push(region.clone());
            }
            Edit::Outflow(outflow) => {
                outflow.open(field);
                set_kind(&outflow.region, CellKind::Drain, field);
                self.outflows.push(outflow.clone());
            }
            Edit::Sea(sea) => self.add_sea(sea, field),
            Edit::Supply(supply) => self.add_supply(supply),
            Edit::Gauge(gauge) => self.gauges.push(gauge.clone()),
            Edit::Section(section) => self.sections.push(section.clone()),
            Edit::Erase(block) => self.erase(block, field),
            Edit::Weather(weather) => self.weather = *weather,
        }
        poured
    }

    pub(super) fn build(&mut self, face: Edge, barrier: Barrier, field: &mut Field) {
        if face.sides().iter().all(|&side| field.kind(side) != CellKind::Wall) {
            self.barriers.insert(face, barrier);
            field.set_slanted_barrier(face, barrier.crest, barrier.gate, barrier.share);
        }
    }

    pub(super) fn remove_barrier(&mut self, face: Edge, field: &mut Field) {
        if self.barriers.remove(&face).is_some() {
            field.remove_barrier(face);
        }
    }

    /// Puts doors in the dikes that cross the block, or at its front if there are none.
    fn build_sluice(&mut self, block: &Block, towards: Dir, crest: i32, field: &mut Field) {
        let faces =
            block.cells().flat_map(|pos| [towards, towards.opposite()].map(|side| Edge::of(pos, side)));
        let mut doors = Vec::from_iter(faces.filter_map(|face| Some((face, *self.barriers.get(&face)?))));
        if doors.is_empty() {
            doors.extend(outlet(block, towards).map(|pos| (Edge::of(pos, towards), Barrier::upright(crest))));
        }
        for (face, dike) in doors {
            self.build(face, Barrier { gate: Gate::OpenTowards(towards), ..dike }, field);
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
                    self.build(Edge::of(pos, side), Barrier::upright(crest), field);
                }
            }
        }
    }

    fn add_sea(&mut self, sea: &Sea, field: &mut Field) {
        let same = self.seas.iter().position(|other| other.series == sea.series);
        let Ok(number) = u8::try_from(same.unwrap_or(self.seas.len())) else { return };
        match same.map(|same| &mut self.seas[same].region) {
            Some(region) => *region = Region::from_iter([std::mem::take(region), sea.region.clone()]),
            None => self.seas.push(sea.clone()),
        }
        set_kind(&sea.region, CellKind::Sea(number.into()), field);
    }

    fn add_supply(&mut self, supply: &Supply) {
        let is_soil = |supply: &Supply| supply.kind == SupplyKind::Infiltration;
        for earlier in self.supplies.iter_mut().filter(|earlier| is_soil(earlier) && is_soil(supply)) {
            earlier.region = earlier.region.without(&supply.region);
        }
        self.supplies.push(supply.clone());
    }

    fn erase(&mut self, block: &Block, field: &mut Field) {
        let mills: Vec<_> = self.mills.extract_if(.., |mill| mill.block.overlaps(block)).collect();
        for drain in self.drains.extract_if(.., |drain| drain.overlaps(block)) {
            set_kind(&drain, CellKind::Land, field);
        }
        for outflow in self.outflows.extract_if(.., |outflow| outflow.region.overlaps(block)) {
            outflow.close(field);
            set_kind(&outflow.region, CellKind::Land, field);
        }
        let cleared = Vec::from_iter(mills.iter().map(|mill| &mill.block).chain([block]));
        let is_hit =
            |face: &Edge| face.sides().iter().any(|&side| cleared.iter().any(|it| it.contains(side)));
        for face in Vec::from_iter(self.barriers.keys().copied().filter(is_hit)) {
            self.remove_barrier(face, field);
        }
        self.supplies.retain(|supply| supply.kind != SupplyKind::Inflow || !supply.region.overlaps(block));
        self.gauges.retain(|gauge| !block.contains(gauge.cell));
        self.sections.retain(|section| !section.steps.iter().any(|step| block.contains(step.left)));
    }
}

fn dab(brush: &Brush, metres: f64, field: &mut Field, mut change: impl FnMut(&mut Field, Pos, i32)) {
    for (pos, strength) in brush.cells() {
        if field.kind(pos) != CellKind::Wall {
            change(field, pos, to_height(metres * strength));
        }
    }
}

fn raise(field: &mut Field, pos: Pos, change: i32) {
    field.bed[pos] = (field.bed[pos] + change).clamp(-MAX_ELEVATION, MAX_ELEVATION);
}

fn level(region: &Region, height: i32, field: &mut Field) {
    for pos in region.cells() {
        field.bed[pos] = height;
        if field.kind(pos) == CellKind::Wall {
            field.set_kind(pos, CellKind::Land);
        }
    }
}

fn open_cells(region: &Region, field: &Field) -> Vec<Pos> {
    region.cells().filter(|&pos| field.kind(pos) != CellKind::Wall).collect()
}

fn set_kind(region: &Region, kind: CellKind, field: &mut Field) {
    open_cells(region, field).into_iter().for_each(|pos| field.set_kind(pos, kind));
}
