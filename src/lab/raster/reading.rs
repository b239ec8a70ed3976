//! What all readers share: how the file, its sidecars and the user together say what its numbers mean.

use serde::{Deserialize, Serialize};

use super::georef::{Affine, Layout};
use super::sidecars::Sidecars;
use super::system::{FOOT_M, US_FOOT_M};
use super::{NODATA, Scan, System, USUAL_NODATA};
use crate::grid::Grid;
use crate::lab::limits::{CELL_SIZE_M, within};
use crate::lab::limits::{ELEVATION_M, to_height};
use crate::lab::problem::{Result, refuse, require};
use crate::lab::units::short;
use crate::language::{decimal, say};

/// What the user says about a file that does not say it itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hints {
    /// Its heights are multiplied by this.
    pub z_scale: Option<f64>,
    /// The side of its cells, if nothing places it on a map.
    pub cell_m: Option<f64>,
    /// Whether it holds something else than heights, which a vertical system then says nothing about.
    pub not_heights: bool,
}

impl Hints {
    /// Refuses numbers that no file could have.
    pub fn check(self) -> Result<()> {
        require!(
            self.z_scale.is_none_or(|scale| scale.is_normal() && scale.abs() < 1e6),
            "lab-source-z-scale"
        );
        self.cell_m
            .map_or(Ok(()), |cell_m| within(&say!("lab-value-cell-size"), cell_m, CELL_SIZE_M).map(drop))
    }
}

/// What a file or a sidecar says about its values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Band {
    pub nodata: Option<f64>,
    pub scale: Option<f64>,
    pub offset: Option<f64>,
    pub unit: Option<String>,
}

/// A file that is being read.
pub struct Reading<'a> {
    /// Its name, without its folder.
    pub name: &'a str,
    pub sidecars: Sidecars,
    pub hints: Hints,
    pub notices: &'a mut Vec<String>,
}

/// How a stored sample becomes a height.
pub struct Meaning {
    nodata: f64,
    scale: f64,
    offset: f64,
}

impl Reading<'_> {
    pub fn notice(&mut self, text: impl std::fmt::Display) {
        self.notices.push(format!("{}: {text}", self.name));
    }

    /// The coordinate system. As in GDAL, an `.aux.xml` goes before the file's own.
    pub fn system(&self, own: Option<System>) -> System {
        let Sidecars { aux_system, projection, .. } = &self.sidecars;
        aux_system.clone().or(own).or(projection.clone()).unwrap_or_default()
    }

    /// What the samples mean, given what the file itself says.
    pub fn meaning(&mut self, own: Band, system: &System) -> Meaning {
        let Band { nodata, scale, offset, unit } = self.sidecars.band.clone();
        let (scale, offset) = (scale.or(own.scale).unwrap_or(1.0), offset.or(own.offset).unwrap_or(0.0));
        let vertical = system.height_unit_m.filter(|_| !self.hints.not_heights).unwrap_or(1.0);
        let mut unit_m = vertical;
        if let Some(name) = unit.or(own.unit).filter(|name| !name.trim().is_empty()) {
            match unit_in_metres(&name) {
                Some(metres) => unit_m = metres.copysign(vertical),
                None if self.hints.not_heights || self.hints.z_scale.is_some() => {}
                None => self.notice(say!("lab-raster-unknown-unit", unit = name)),
            }
        }
        if unit_m < 0.0 {
            self.notice(say!("lab-raster-depths"));
        }
        if unit_m.abs() != 1.0 {
            self.notice(say!("lab-raster-height-unit", unit = decimal(format!("{:.4}", unit_m.abs()))));
        }
        if let Some(z_scale) = self.hints.z_scale.filter(|_| unit_m * scale != 1.0) {
            let own = short(unit_m * scale);
            self.notice(say!("lab-raster-scaled-twice", own = decimal(own), scale = decimal(z_scale)));
        }
        let factor = unit_m * self.hints.z_scale.unwrap_or(1.0);
        let nodata = nodata.or(own.nodata).unwrap_or(USUAL_NODATA);
        Meaning { nodata, scale: scale * factor, offset: offset * factor }
    }

    /// Where the cells lie, unless nothing says so.
    pub fn placement(&mut self, own: Option<Affine>, rows: u32) -> Option<Affine> {
        let stated = self.sidecars.aux_placement.or(own).or(self.sidecars.world);
        if stated.is_some() && self.hints.cell_m.is_some() {
            self.notice(say!("lab-raster-own-cell-size"));
        }
        stated.or(self.hints.cell_m.map(|side| [side, 0.0, 0.0, 0.0, -side, f64::from(rows) * side]))
    }

    pub fn scan(&self, mut values: Grid<i32>, affine: Affine, system: System) -> Result<Scan> {
        if let Some(mask) = &self.sidecars.mask {
            super::mask::apply_file(mask, &mut values)
                .map_err(|problem| problem.within(say!("lab-mask-file")))?;
        }
        Ok(Scan { layout: Layout::checked(values.size(), affine)?, values, system })
    }
}

fn unit_in_metres(name: &str) -> Option<f64> {
    let name = name.to_lowercase().replace(['_', '-'], " ").replace("meter", "metre");
    let first_word = name.split([' ', '+', '(']).find(|word| !word.is_empty())?;
    Some(match first_word.trim_end_matches('s') {
        _ if name.contains("survey") || ["ftus", "us ft", "foot us"].contains(&name.trim()) => US_FOOT_M,
        "m" | "metre" | "mnap" => 1.0,
        "dm" | "decimetre" => 0.1,
        "cm" | "centimetre" => 0.01,
        "mm" | "millimetre" => 0.001,
        "ft" | "foot" | "feet" | "international" => FOOT_M,
        _ => return None,
    })
}

impl Meaning {
    /// Whether a sample marks missing data: the declared mark, NaN, or about the largest 32-bit float.
    pub fn is_nodata(&self, sample: f64) -> bool {
        // A mark is often written with fewer digits than the values that it matches.
        sample.is_nan() || sample.abs() >= 1e38 || sample as f32 == self.nodata as f32
    }

    /// A sample in the solver's unit, if it is within the range that the solver supports.
    pub fn height(&self, sample: f64) -> Result<i32> {
        if self.is_nodata(sample) {
            return Ok(NODATA);
        }
        let metres = sample * self.scale + self.offset;
        require!(
            ELEVATION_M.contains(&metres),
            "lab-raster-value-range",
            value = metres.to_string(),
            least = ELEVATION_M.start().to_string(),
            greatest = ELEVATION_M.end().to_string()
        );
        Ok(to_height(metres))
    }
}

/// A number that GDAL wrote as text, perhaps with a decimal comma.
pub fn stated_number(what: &str, text: Option<&str>) -> Result<Option<f64>> {
    let Some(text) = text.map(str::trim).filter(|text| !text.is_empty()) else { return Ok(None) };
    match text.replace(',', ".").parse() {
        Ok(number) => Ok(Some(number)),
        Err(_) => refuse!("lab-raster-not-a-number", what = what, text = text),
    }
}
