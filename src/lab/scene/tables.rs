//! Each table of a scene file: its checks, its notices, and what it builds.

use std::ops::RangeInclusive;

use super::breach::{Breach, Opening};
use super::builder::{Builder, height, path_of};
use super::file::{self, Area};
use super::shapes::outlet;
use super::works::{Barrier, Earthwork, Edit, Gauge, MAX_SEAS, Mill, Sea, Section, Supply, SupplyKind};
use super::{Outflow, Region, Series};
use crate::grid::{Dir, Edge, Pos};
use crate::lab::limits::{DISCHARGE, DURATION_S, ELEVATION_M, RAIN, to_height, to_metres, within};
use crate::lab::problem::{Problem, Result, refuse, require};
use crate::lab::raster::{Block, NODATA};
use crate::lab::units::{grouped, short};
use crate::language::say;
use crate::water::{CellKind, Gate, MAX_ELEVATION};

/// The most that an inflow may deepen its cells in the time that water takes to cross one of them at 1 m/s.
const STEEPEST_INFLOW_M: f64 = 2000.0;
/// How far the solver lets a cell's Manning's n depart from the scene's.
const ROUGHNESS_FACTOR: RangeInclusive<f64> = 1.0 / 16.0..=16.0;
/// A sea that starts this far above dry ground falls on it as from a broken dam.
const SUDDEN_SEA_M: f64 = 1.0;

impl Builder {
    fn count(&self, region: &Region, wanted: impl Fn(CellKind) -> bool) -> usize {
        region.cells().filter(|&pos| wanted(self.scene.field.kind(pos))).count()
    }

    /// `[[ground]]`.
    pub fn add_ground(&mut self, ground: &file::Ground) -> Result<()> {
        let edit = match (ground.raise_m, ground.level_m) {
            (Some(metres), None) => {
                Edit::Earthwork(self.region(&ground.area)?, Earthwork::Raise(height("`raise_m`", metres)?))
            }
            (None, Some(metres)) => Edit::Earthwork(
                self.any_region(&ground.area)?,
                Earthwork::Level(height("`level_m`", metres)?),
            ),
            _ => refuse!("lab-ground-needs"),
        };
        self.scene.apply(&edit);
        Ok(())
    }

    /// `[[roughness]]`.
    pub fn add_roughness(&mut self, zone: &file::Roughness) -> Result<()> {
        match (&zone.grid, &zone.area, zone.manning) {
            (Some(name), area, None) => self.add_roughness_grid(name, area.as_ref()),
            (None, Some(area), Some(manning)) => {
                let edit = Edit::Roughness(self.region(area)?, self.roughness_factor(manning)?);
                self.scene.apply(&edit);
                Ok(())
            }
            (None, Some(Area::File(name)), None) => self.shapes(name)?.iter().try_for_each(|shape| {
                let Some(manning) = shape.manning else {
                    refuse!("lab-rough-feature-lacks", name = name);
                };
                self.scene.apply(&Edit::Roughness(self.cells_of(shape), self.roughness_factor(manning)?));
                Ok(())
            }),
            (None, Some(_), None) => refuse!("lab-rough-lacks"),
            _ => refuse!("lab-rough-needs"),
        }
    }

    fn roughness_factor(&self, manning: f64) -> Result<f64> {
        let usual = self.scene.setup.manning;
        require!(
            ROUGHNESS_FACTOR.contains(&(manning / usual)),
            "lab-rough-range",
            manning = short(manning),
            usual = usual.to_string()
        );
        Ok(manning / usual)
    }

    fn add_roughness_grid(&mut self, name: &str, area: Option<&Area>) -> Result<()> {
        let (region, scan) = (self.region_or_all(area)?, self.scan(name)?);
        self.scene.inputs.push(path_of(name, &self.folder));
        let (frame, georef) = (self.scene.setup.frame, self.scene.setup.georef.clone());
        if !scan.matches(frame, &georef) {
            self.notice(say!("lab-rough-other-cells", name = name));
        }
        let (values, mut set) = (scan.onto(frame, &georef)?, 0);
        for pos in region.cells().filter(|&pos| values[pos] != NODATA) {
            if self.scene.field.kind(pos) != CellKind::Wall {
                let place = |problem: Problem| {
                    problem.within(say!(
                        "lab-rough-place",
                        name = name,
                        place = georef.place(frame.centre(pos))
                    ))
                };
                let factor = self.roughness_factor(to_metres(values[pos])).map_err(place)?;
                self.scene.field.set_roughness(pos, factor);
                set += 1;
            }
        }
        require!(set > 0, "lab-rough-no-value", name = name, grid = georef.describe(frame));
        Ok(())
    }

    /// The cells of a sea, a drain or an outflow.
    fn held_region(&mut self, area: &Area) -> Result<Region> {
        let region = self.region(area)?;
        let taken = self.count(&region, |kind| matches!(kind, CellKind::Sea(_) | CellKind::Drain));
        if taken > 0 {
            self.notice(say!("lab-sea-replaces", cells = taken));
        }
        Ok(region)
    }

    /// `[[sea]]`.
    pub fn add_sea(&mut self, sea: &file::Forced) -> Result<()> {
        require!(self.scene.works.seas.len() < MAX_SEAS, "lab-sea-too-many", limit = MAX_SEAS);
        let (region, series) = (self.held_region(&sea.area)?, self.series(&sea.series, ELEVATION_M)?);
        let field = &self.scene.field;
        let cells = || region.cells().filter(|&pos| field.kind(pos) != CellKind::Wall);
        let lowest_m = cells().map(|pos| field.bed[pos]).min().map_or(0.0, to_metres);
        let [_, highest_m] = series.range(0.0, self.scene.setup.duration_s);
        if highest_m <= lowest_m {
            self.notice(say!("lab-sea-drains", lowest = short(lowest_m)));
        } else if cells().all(|pos| field.depth[pos] == 0) && series.at(0.0) > lowest_m + SUDDEN_SEA_M {
            self.notice(say!(
                "lab-sea-sudden",
                height = short(series.at(0.0) - lowest_m),
                lowest = short(lowest_m)
            ));
        }
        self.scene.apply(&Edit::Sea(Sea { region, series }));
        Ok(())
    }

    /// `[[drain]]`.
    pub fn add_drain(&mut self, drain: &file::Drain) -> Result<()> {
        let edit = Edit::Drain(self.held_region(&drain.area)?);
        self.scene.apply(&edit);
        Ok(())
    }

    /// `[[outflow]]`.
    pub fn add_outflow(&mut self, outflow: &file::Outflow) -> Result<()> {
        let drop_m = within("`slope`", outflow.slope, 1e-6..=1.0)? * self.scene.setup.frame.cell_m;
        let outflow = Outflow { region: self.held_region(&outflow.area)?, drop_m };
        require!(outflow.direction(&self.scene.field).is_some(), "lab-outflow-no-side");
        self.scene.apply(&Edit::Outflow(outflow));
        Ok(())
    }

    /// `[[inflow]]`.
    pub fn add_inflow(&mut self, inflow: &file::Forced) -> Result<()> {
        let (region, series) = (self.region(&inflow.area)?, self.series(&inflow.series, DISCHARGE)?);
        let cells = self.count(&region, |kind| kind == CellKind::Land);
        require!(cells > 0, "lab-inflow-swallowed");
        let [_, peak] = series.bounds();
        require!(
            peak / (cells as f64 * self.scene.setup.frame.cell_m) <= STEEPEST_INFLOW_M,
            "lab-inflow-too-much",
            peak = peak.to_string(),
            cells = cells
        );
        self.scene.apply(&Edit::Supply(Supply { region, series, kind: SupplyKind::Inflow }));
        Ok(())
    }

    /// The cells of rain or infiltration.
    fn land_region(&mut self, area: Option<&Area>) -> Result<Region> {
        let region = self.region_or_all(area)?;
        if self.count(&region, |kind| kind == CellKind::Land) == 0 {
            self.notice(say!("lab-rain-no-land"));
        }
        Ok(region)
    }

    /// `[[rain]]`.
    pub fn add_rain(&mut self, rain: &file::Rain) -> Result<()> {
        let (region, series) = (self.land_region(rain.area.as_ref())?, self.series(&rain.series, RAIN)?);
        let (walls, setup) = (self.count(&region, |kind| kind == CellKind::Wall), &self.scene.setup);
        let lost_m3 =
            series.integral(0.0, setup.duration_s) / 3.6e6 * walls as f64 * setup.frame.cell_m.powi(2);
        if lost_m3 > 0.0 {
            self.notice(say!("lab-rain-lost", volume = grouped(lost_m3), cells = grouped(walls as f64)));
        }
        self.scene.apply(&Edit::Supply(Supply { region, series, kind: SupplyKind::Rain }));
        Ok(())
    }

    /// `[[infiltration]]`.
    pub fn add_infiltration(&mut self, soil: &file::Infiltration) -> Result<()> {
        let series = Series::constant(within("`mm_per_h`", soil.mm_per_h, RAIN)?);
        let region = self.land_region(soil.area.as_ref())?;
        self.scene.apply(&Edit::Supply(Supply { region, series, kind: SupplyKind::Infiltration }));
        Ok(())
    }

    /// `[[dike]]`.
    pub fn add_dike(&mut self, dike: &file::Dike) -> Result<()> {
        let faces: Vec<_> = match (&dike.area, &dike.line) {
            (Some(area), None) => self
                .region(area)?
                .cells()
                .flat_map(|pos| Dir::ALL.map(|dir| (Edge::of(pos, dir), 1.0)))
                .collect(),
            (None, Some(line)) => {
                self.steps(line, false)?.iter().map(|step| (step.face(), step.share)).collect()
            }
            _ => refuse!("lab-dike-needs"),
        };
        let crest = height("`crest_m`", dike.crest_m)?;
        let gate = dike
            .opens
            .as_deref()
            .map(|name| direction("opens", name))
            .transpose()?
            .map_or(Gate::Shut, Gate::OpenTowards);
        let stated_share =
            dike.length_share.map(|share| within("`length_share`", share, 0.01..=1.0)).transpose()?;
        let field = &self.scene.field;
        let open = || {
            faces
                .iter()
                .map(|(face, _)| face.sides())
                .filter(|sides| sides.iter().all(|&it| field.kind(it) != CellKind::Wall))
        };
        if open().next().is_none() {
            self.notice(say!("lab-dike-on-edge"));
        } else if open().all(|sides| sides.iter().any(|&side| field.bed[side] >= crest)) {
            self.notice(say!("lab-dike-buried"));
        }
        let barrier = |(face, share)| (face, Barrier { crest, gate, share: stated_share.unwrap_or(share) });
        self.scene.apply(&Edit::Dike(faces.into_iter().map(barrier).collect()));
        Ok(())
    }

    /// `[[sluice]]`.
    pub fn add_sluice(&mut self, sluice: &file::Sluice) -> Result<()> {
        let (block, towards) = self.channel(&sluice.area, &sluice.towards)?;
        let sill = sluice.sill_m.map(|sill| height("`sill_m`", sill)).transpose()?;
        let crest = sluice.crest_m.map_or(Ok(MAX_ELEVATION), |crest| height("`crest_m`", crest))?;
        self.scene.apply(&Edit::Sluice { block, towards, sill, crest });
        Ok(())
    }

    /// `[[pump]]`.
    pub fn add_pump(&mut self, pump: &file::Pump) -> Result<()> {
        let (block, towards) = self.channel(&pump.area, &pump.towards)?;
        let lift = to_height(within(
            "`lift_m`",
            pump.lift_m.unwrap_or(*ELEVATION_M.end()),
            0.0..=*ELEVATION_M.end(),
        )?);
        let series = self.series(&pump.series, DISCHARGE)?;
        let clashes =
            |other: &Mill| other.block.overlaps(&block) && (other.towards, other.lift) != (towards, lift);
        if self.scene.works.mills.iter().any(clashes) {
            self.notice(say!("lab-pump-clash"));
        }
        self.scene.apply(&Edit::Mill(Mill { block, towards, series, lift }));
        Ok(())
    }

    /// A block, and the direction in which water leaves it.
    fn channel(&mut self, area: &Area, towards: &str) -> Result<(Block, Dir)> {
        let (dir, region) = (direction("towards", towards)?, self.region(area)?);
        if region.blocks().len() > 1 {
            self.notice(say!("lab-channel-not-upright"));
        }
        require!(
            outlet(&region.bounds(), dir).any(|pos| self.scene.field.kind(pos.step(dir)) != CellKind::Wall),
            "lab-channel-blocked",
            towards = towards
        );
        Ok((region.bounds(), dir))
    }

    /// `[[breach]]`.
    pub fn add_breach(&mut self, entry: &file::Breach) -> Result<()> {
        let (region, times) = (self.region(&entry.area)?, 0.0..=*DURATION_S.end());
        let sill = entry.sill_m.map(|sill| height("`sill_m`", sill)).transpose()?;
        let (at_s, grows_s) = (
            within("`at_s`", entry.at_s, times.clone())?,
            within("`grows_s`", entry.grows_s.unwrap_or(0.0), times)?,
        );
        let breach = Breach { region, ground_sill: sill, dike_sill: sill, grows_s };
        let has_effect = Opening::new(&breach, &self.scene.works, &self.scene.field).has_effect();
        require!(has_effect || sill.is_some(), "lab-breach-no-dike");
        if at_s >= self.scene.setup.duration_s {
            self.notice(say!(
                "lab-breach-late",
                at = at_s.to_string(),
                end = self.scene.setup.duration_s.to_string()
            ));
        } else if !has_effect {
            self.notice(say!("lab-breach-idle"));
        }
        let earlier = self.scene.timetable.partition_point(|(other_s, _)| *other_s <= at_s);
        self.scene.timetable.insert(earlier, (at_s, breach));
        Ok(())
    }

    /// `[[gauge]]`.
    pub fn add_gauge(&mut self, gauge: &file::Gauge) -> Result<()> {
        let (name, at) = (gauge.name.clone(), gauge.at.0);
        let cell = self.cell(at).map_err(|problem| problem.within(format!("`{name}`")))?;
        require!(
            self.scene.field.kind(cell) != CellKind::Wall,
            "lab-gauge-on-nodata",
            name = name,
            at = format!("{at:?}")
        );
        let taken = self.scene.works.gauges.iter().any(|other| other.name == name);
        require!(!taken, "lab-gauge-name-taken", name = name);
        self.scene.apply(&Edit::Gauge(Gauge { name, cell }));
        Ok(())
    }

    /// `[[section]]`.
    pub fn add_section(&mut self, section: &file::Section) -> Result<()> {
        let (name, steps) = (section.name.clone(), self.steps(&section.line, true)?);
        let taken = self.scene.works.sections.iter().any(|other| other.name == name);
        require!(!taken, "lab-section-name-taken", name = name);
        let is_open = |pos: Pos| self.scene.field.kind(pos) != CellKind::Wall;
        if !steps.iter().any(|step| step.face().sides().into_iter().all(is_open)) {
            self.notice(say!("lab-section-on-edge"));
        }
        self.scene.apply(&Edit::Section(Section { name, steps }));
        Ok(())
    }
}

fn direction(key: &str, name: &str) -> Result<Dir> {
    let dir = Dir::ALL.into_iter().find(|dir| format!("{dir:?}").eq_ignore_ascii_case(name));
    dir.ok_or_else(|| Problem::new(say!("lab-channel-direction", key = key, name = name)))
}
