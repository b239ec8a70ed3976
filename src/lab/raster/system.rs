//! A file's coordinate system: what its coordinates and its heights measure.

use serde::{Deserialize, Serialize};

use super::geokeys::GeoKeys;
use super::{Point, projections};
use crate::lab::problem::{Result, refuse};

pub const FOOT_M: f64 = 0.3048;
pub const US_FOOT_M: f64 = 1200.0 / 3937.0;
/// The EPSG code of longitude and latitude, as GPS, GeoJSON and SRTM give them.
const WGS_84: u16 = 4326;

/// A coordinate system, as far as a file states it. The default one says nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct System {
    /// Its code, without any vertical part.
    pub(super) epsg: Option<u16>,
    /// The text of a `.prj` file, likewise.
    pub(super) text: Option<String>,
    /// The keys of a GeoTIFF, likewise.
    pub(super) keys: Option<GeoKeys>,
    pub(super) is_degrees: bool,
    /// The length of a unit of its coordinates, where the file states it.
    pub(super) unit_m: Option<f64>,
    /// The length of a unit of height, which is negative for depths.
    pub(super) height_unit_m: Option<f64>,
}

impl System {
    /// Longitude and latitude.
    pub fn degrees() -> Self {
        Self::from_epsg(WGS_84)
    }

    /// The system with this code.
    pub fn from_epsg(code: u16) -> Self {
        let is_degrees =
            code == WGS_84 || projections::well_known_text(code).is_some_and(|it| it.starts_with("GEOG"));
        Self { epsg: Some(code), is_degrees, ..Self::default() }
    }

    /// From well-known text of either version, or the keywords of ArcInfo's old `.prj` files.
    pub(super) fn from_text(text: &str) -> Self {
        let upper = text.to_ascii_uppercase();
        let projected = node(&upper, &["PROJCS[", "PROJCRS["]);
        let Some(flat) = projected.clone().or_else(|| node(&upper, &["GEOGCS[", "GEOGCRS[", "GEODCRS["]))
        else {
            return Self::from_keywords(text, &upper);
        };
        let vertical =
            node(&upper, &["VERTCS[", "VERT_CS[", "VERTCRS["]).map(|place| upper[place].replace(' ', ""));
        let height_unit_m = vertical.and_then(|vertical| {
            let is_depth = vertical.contains(",DOWN") || vertical.contains("\"DIRECTION\",-1");
            Some(last_number(&vertical, "UNIT[")? * if is_depth { -1.0 } else { 1.0 })
        });
        // Only a code at the very end is the system's own.
        let tail = upper[flat.clone()].rsplit_once("[\"EPSG\"").map(|(_, tail)| tail);
        let code = tail.filter(|tail| tail.matches(']').count() == 2 && !tail.contains('['));
        Self {
            epsg: code.and_then(|code| code.trim_matches(|it: char| !it.is_ascii_digit()).parse().ok()),
            is_degrees: projected.is_none(),
            unit_m: projected.and_then(|place| last_number(&upper[place], "UNIT[")),
            height_unit_m,
            text: Some(text[flat].to_owned()),
            keys: None,
        }
    }

    fn from_keywords(text: &str, upper: &str) -> Self {
        let value = |key| upper.lines().find_map(|line| line.trim().strip_prefix(key)).unwrap_or("").trim();
        let length = |key| value(key).starts_with("FEET").then_some(US_FOOT_M);
        let zone = value("ZONE").parse::<i16>().ok().filter(|zone| (1..=60).contains(&zone.unsigned_abs()));
        let is_south = value("YSHIFT").starts_with("10000000");
        let zone = zone.filter(|_| {
            value("PROJECTION") == "UTM" && value("DATUM") == "WGS84" && length("UNITS").is_none()
        });
        let flat = text.lines().filter(|line| !line.trim().to_ascii_uppercase().starts_with("ZUNITS"));
        Self {
            epsg: zone.map(|zone| if zone < 0 || is_south { 32_700 } else { 32_600 } + zone.unsigned_abs()),
            text: Some(flat.collect::<Vec<_>>().join("\n")),
            keys: None,
            is_degrees: value("PROJECTION") == "GEOGRAPHIC",
            unit_m: length("UNITS"),
            height_unit_m: length("ZUNITS"),
        }
    }

    /// Whether its coordinates are longitude and latitude.
    pub fn is_in_degrees(&self) -> bool {
        self.is_degrees
    }

    /// Whether a file has said anything about where on the earth it lies.
    pub fn is_stated(&self) -> bool {
        self.is_degrees || self.epsg.is_some() || self.text.is_some() || self.keys.is_some()
    }

    /// What a `.prj` file for it holds, if that is known.
    pub fn projection_file(&self) -> Option<&str> {
        let well_known = self.text.as_deref().filter(|text| text.contains('['));
        well_known.or_else(|| projections::well_known_text(self.epsg?)).or(self.text.as_deref())
    }

    /// The true metres in a step of one unit along x and along y, unless the projection is unknown.
    pub(super) fn scale_at(&self, [x, y]: Point) -> Option<[f64; 2]> {
        if self.is_degrees {
            return Some(metres_a_degree(y));
        }
        let to_degrees = projections::conversion(self, &Self::degrees())?;
        let here = to_degrees([x, y])?;
        let [east, north] = metres_a_degree(here[1]);
        let length = |there: Point| {
            Some(to_degrees(there)?).map(|it| ((it[0] - here[0]) * east).hypot((it[1] - here[1]) * north))
        };
        Some([length([x + 1.0, y])?, length([x, y + 1.0])?]).filter(|it| it.iter().all(|it| it.is_normal()))
    }

    /// The length that a unit of its coordinates has on paper.
    pub(super) fn nominal_unit_m(&self) -> f64 {
        self.unit_m
            .or_else(|| projections::unit_m(self))
            .filter(|unit_m| unit_m.is_normal())
            .map_or(1.0, f64::abs)
    }

    /// A function from its coordinates to another system's. If either says nothing, they are taken to be the same.
    pub fn conversion_to(&self, other: &Self) -> Result<Box<dyn Fn(Point) -> Option<Point>>> {
        let is_same = (self.epsg.is_some() && self.epsg == other.epsg)
            || (self.is_degrees && other.is_degrees)
            || (&self.text, &self.keys, self.epsg) == (&other.text, &other.keys, other.epsg);
        if is_same || !self.is_stated() || !other.is_stated() {
            return Ok(Box::new(Some));
        }
        match projections::conversion(self, other) {
            Some(convert) => Ok(Box::new(convert)),
            None => refuse!(projections::WHY_UNKNOWN),
        }
    }
}

/// The lengths of a degree of longitude and of latitude on the WGS 84 ellipsoid.
fn metres_a_degree(latitude: f64) -> [f64; 2] {
    const RADIUS_M: f64 = 6_378_137.0;
    const ECCENTRICITY_SQUARED: f64 = 0.006_694_379_990_14;
    let (sin, cos) = latitude.to_radians().sin_cos();
    let squashed = 1.0 - ECCENTRICITY_SQUARED * sin * sin;
    let across = RADIUS_M.to_radians() / squashed.sqrt();
    [across * cos, across * (1.0 - ECCENTRICITY_SQUARED) / squashed]
}

/// Where the first node of well-known text lies that opens in one of these ways.
fn node(text: &str, openings: &[&str]) -> Option<std::ops::Range<usize>> {
    let start = openings.iter().find_map(|opening| text.find(opening))?;
    let mut depth = 0;
    let length = text[start..].bytes().position(|byte| {
        depth += i32::from(byte == b'[') - i32::from(byte == b']');
        byte == b']' && depth == 0
    })?;
    Some(start..start + length + 1)
}

/// The number after the name in the last node that opens this way.
fn last_number(text: &str, opening: &str) -> Option<f64> {
    let (_, after_name) = text.rsplit_once(opening)?.1.splitn(3, '"').nth(2)?.split_once(',')?;
    after_name.split([',', ']']).next()?.trim().parse().ok()
}
