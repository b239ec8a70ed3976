//! The keys by which a GeoTIFF states its coordinate system.

use serde::{Deserialize, Serialize};

use super::System;
use super::system::{FOOT_M, US_FOOT_M};
use crate::lab::problem::{Result, refuse};
use crate::language::{Phrase, phrase};

// Keys, each with the values that matter here.
const MODEL_TYPE: u16 = 1024;
const PROJECTED: u16 = 1;
const GEOGRAPHIC: u16 = 2;
const RASTER_TYPE: u16 = 1025;
const PIXEL_IS_POINT: u16 = 2;
const CITATION: u16 = 1026;
const GEOGRAPHIC_SYSTEM: u16 = 2048;
const PROJECTED_SYSTEM: u16 = 3072;
const PROJECTED_CITATION: u16 = 3073;
const LINEAR_UNIT: u16 = 3076;
const VERTICAL_SYSTEM: u16 = 4096;
const VERTICAL_UNIT: u16 = 4099;
const USER_DEFINED: u16 = 32767;
/// The tag in which a key's text lies.
const TEXTS: u16 = 34737;
/// How GDAL and ArcGIS put well-known text in a citation.
const WELL_KNOWN_TEXT: &str = "ESRI PE String = ";

// The vertical systems of EPSG 12.029 that are not heights in metres.
const IN_FEET: [u16; 9] = [5614, 5754, 6130, 6131, 6132, 8050, 8051, 8228, 8897];
const IN_US_FEET: [u16; 7] = [5702, 6358, 6359, 6360, 8052, 8053, 10919];
const DEPTHS: [u16; 52] = [
    5336, 5612, 5614, 5706, 5715, 5734, 5739, 5789, 5831, 5861, 5862, 5863, 5864, 5865, 5866, 5867, 5873,
    6357, 6358, 6359, 7976, 8051, 8053, 8358, 8378, 8897, 9287, 9288, 9672, 10150, 10151, 10349, 10364,
    10370, 10371, 10372, 10373, 10374, 10375, 10376, 10377, 10378, 10379, 10547, 10548, 10549, 10550, 10551,
    10552, 10649, 10650, 10678,
];

/// The three tags.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct GeoKeys {
    /// For each key: its number, the tag that holds its value or 0, a count, and the value or its place.
    pub entries: Vec<[u16; 4]>,
    pub numbers: Vec<f64>,
    pub texts: String,
}

impl GeoKeys {
    /// The keys for a system, without heights.
    pub fn of(system: &System) -> Self {
        let small = |key, value| [key, 0, 1, value];
        let (entries, texts) = match (&system.keys, system.epsg, &system.text) {
            (Some(keys), ..) => return keys.clone(),
            (_, Some(code), _) if system.is_degrees => {
                (vec![small(MODEL_TYPE, GEOGRAPHIC), small(GEOGRAPHIC_SYSTEM, code)], String::new())
            }
            (_, Some(code), _) => {
                (vec![small(MODEL_TYPE, PROJECTED), small(PROJECTED_SYSTEM, code)], String::new())
            }
            (_, _, Some(text)) if text.contains('[') && text.len() < 1 << 15 => {
                let texts = format!(
                    "{WELL_KNOWN_TEXT}{}|",
                    text.replace(|it: char| !it.is_ascii() || it == '|', "_")
                );
                (
                    vec![small(MODEL_TYPE, USER_DEFINED), [PROJECTED_CITATION, TEXTS, texts.len() as u16, 0]],
                    texts,
                )
            }
            _ if system.is_degrees => return Self::of(&System::degrees()),
            _ => return Self::default(),
        };
        Self { entries, numbers: Vec::new(), texts }
    }

    fn get(&self, key: u16) -> Option<u16> {
        self.entries.iter().find(|entry| entry[0] == key && entry[1] == 0).map(|entry| entry[3])
    }

    /// Whether the placement is that of the cells' centres.
    pub fn places_centres(&self) -> bool {
        self.get(RASTER_TYPE) == Some(PIXEL_IS_POINT)
    }

    pub fn has_vertical_system(&self) -> bool {
        self.get(VERTICAL_SYSTEM).is_some()
    }

    /// The system that they state, if any.
    pub fn system(&self) -> Result<Option<System>> {
        let is_degrees = self.get(MODEL_TYPE) == Some(GEOGRAPHIC);
        let code = self.get(if is_degrees { GEOGRAPHIC_SYSTEM } else { PROJECTED_SYSTEM });
        let cited = self
            .texts
            .split_once(WELL_KNOWN_TEXT)
            .map(|(_, text)| System::from_text(text))
            .unwrap_or_default();
        let is_flat =
            |entry: &[u16; 4]| entry[0] < VERTICAL_SYSTEM && ![RASTER_TYPE, CITATION].contains(&entry[0]);
        let flat = Self { entries: self.entries.iter().copied().filter(is_flat).collect(), ..self.clone() };
        let system = System {
            epsg: code.filter(|code| (1..USER_DEFINED).contains(code)).or(cited.epsg),
            keys: Some(flat).filter(|flat| !flat.entries.is_empty()),
            is_degrees: is_degrees || cited.is_degrees,
            unit_m: self.unit_m(LINEAR_UNIT, phrase!("lab-system-coordinates-unit"))?.or(cited.unit_m),
            height_unit_m: self.height_unit_m()?.or(cited.height_unit_m),
            text: cited.text,
        };
        Ok(Some(system).filter(|system| *system != System::default()))
    }

    fn unit_m(&self, key: u16, refusal: Phrase) -> Result<Option<f64>> {
        Ok(match self.get(key) {
            None | Some(0 | USER_DEFINED) => None,
            Some(9001) => Some(1.0),
            Some(9002) => Some(FOOT_M),
            Some(9003) => Some(US_FOOT_M),
            Some(9036) => Some(1000.0),
            Some(1033) => Some(0.01),
            Some(1025) => Some(0.001),
            Some(_) if key == LINEAR_UNIT && self.get(PROJECTED_SYSTEM) != Some(USER_DEFINED) => None,
            Some(unit) => refuse!(refusal, unit = unit),
        })
    }

    fn height_unit_m(&self) -> Result<Option<f64>> {
        let code = self.get(VERTICAL_SYSTEM).unwrap_or(0);
        let by_code =
            [(&IN_FEET[..], FOOT_M), (&IN_US_FEET, US_FOOT_M)].into_iter().find(|it| it.0.contains(&code));
        let unit_m =
            self.unit_m(VERTICAL_UNIT, phrase!("lab-system-heights-unit"))?.or(by_code.map(|it| it.1));
        Ok(if DEPTHS.contains(&code) { Some(-unit_m.unwrap_or(1.0)) } else { unit_m })
    }
}
