//! The scene file's keys, as they are read and as they are written. `docs/scenes.md` says what they mean.

use serde::{Deserialize, Serialize};
use toml::{Spanned, Value};

use crate::lab::raster::Point;
use crate::language::{Phrase, phrase, say};

/// A table's entries, each with its place in the text.
pub type Entries<T> = Vec<Spanned<T>>;

/// The whole file.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    pub title: Option<String>,
    pub description: Option<String>,
    pub dem: String,
    pub z_scale: Option<f64>,
    pub cell_size_m: Option<f64>,
    pub nodata: Option<String>,
    pub scheme: Option<String>,
    pub duration_s: f64,
    pub start: Option<Value>,
    pub manning: Option<f64>,
    pub initial_level_m: Option<f64>,
    pub initial_depth: Option<String>,
    pub arrival_depth_m: Option<f64>,
    pub output_interval_s: Option<f64>,
    pub weather: Option<Weather>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ground: Entries<Ground>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub roughness: Entries<Roughness>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub inflow: Entries<Forced>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sea: Entries<Forced>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rain: Entries<Rain>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub infiltration: Entries<Infiltration>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drain: Entries<Drain>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub outflow: Entries<Outflow>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dike: Entries<Dike>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sluice: Entries<Sluice>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub breach: Entries<Breach>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pump: Entries<Pump>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gauge: Entries<Gauge>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub section: Entries<Section>,
}

/// Declares the tables, which all refuse keys that they do not know.
macro_rules! tables {
    ($($name:ident { $($key:ident: $type:ty),+ })+) => {$(
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $(pub $key: $type),+ }
    )+};
}

tables! {
    Weather { tide_m: Option<f64>, surge_m: Option<f64>, river_m3_s: Option<f64>, rain_mm_h: Option<f64> }
    Ground { area: Area, raise_m: Option<f64>, level_m: Option<f64> }
    Roughness { area: Option<Area>, manning: Option<f64>, grid: Option<String> }
    Forced { area: Area, series: Series }
    Rain { area: Option<Area>, series: Series }
    Infiltration { area: Option<Area>, mm_per_h: f64 }
    Drain { area: Area }
    Outflow { area: Area, slope: f64 }
    Dike { area: Option<Area>, line: Option<Line>, crest_m: f64, opens: Option<String>, length_share: Option<f64> }
    Sluice { area: Area, towards: String, sill_m: Option<f64>, crest_m: Option<f64> }
    Breach { area: Area, at_s: f64, sill_m: Option<f64>, grows_s: Option<f64> }
    Pump { area: Area, towards: String, series: Series, lift_m: Option<f64> }
    Gauge { name: String, at: At }
    Section { name: String, line: Line }
}

/// Some cells.
#[derive(Clone, Serialize, Deserialize)]
#[serde(untagged, try_from = "Value")]
pub enum Area {
    /// `[x0, y0, x1, y1]`.
    Rectangle([f64; 4]),
    Rectangles(Vec<[f64; 4]>),
    Polygon(Vec<Point>),
    /// GeoJSON.
    File(String),
}

/// Pairs of numbers, or the name of a file that holds them.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum Pairs {
    Listed(Vec<[f64; 2]>),
    File(String),
}

/// Points, or GeoJSON.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Line(pub Pairs);

/// `[seconds, value]` pairs, or a CSV file.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Series(pub Pairs);

/// A point.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct At(pub Point);

/// Exactly `N` numbers. A plain array would let TOML drop the ones after the last without a word.
fn numbers<const N: usize>(value: &Value) -> Result<[f64; N], String> {
    let number = |item: &Value| item.as_float().or(item.as_integer().map(|whole| whole as f64));
    let Some(numbers) =
        value.as_array().and_then(|items| items.iter().map(number).collect::<Option<Vec<_>>>())
    else {
        return Err(say!("lab-toml-not-numbers", value = value.to_string(), count = N));
    };
    if !numbers.iter().all(|number| number.is_finite()) {
        return Err(say!("lab-toml-not-finite", numbers = format!("{numbers:?}")));
    }
    numbers
        .try_into()
        .map_err(|numbers| say!("lab-toml-number-count", numbers = format!("{numbers:?}"), count = N))
}

fn pairs(value: Value, remedy: Phrase) -> Result<Pairs, String> {
    match value {
        Value::String(name) => Ok(Pairs::File(name)),
        Value::Array(items) if items.iter().all(Value::is_array) => {
            items.iter().map(numbers).collect::<Result<_, _>>().map(Pairs::Listed)
        }
        _ => Err(remedy.into()),
    }
}

impl TryFrom<Value> for Area {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let Some(items) = value.as_array() else {
            return value.as_str().map(|name| Self::File(name.into())).ok_or_else(|| say!("lab-toml-area"));
        };
        match items.first().and_then(Value::as_array).map(Vec::len) {
            None => numbers(&value).map(Self::Rectangle),
            Some(4) => items.iter().map(numbers).collect::<Result<_, _>>().map(Self::Rectangles),
            Some(_) if items.len() < 3 => Err(say!("lab-toml-polygon")),
            Some(_) => items.iter().map(numbers).collect::<Result<_, _>>().map(Self::Polygon),
        }
    }
}

impl TryFrom<Value> for Line {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        pairs(value, phrase!("lab-toml-line")).map(Self)
    }
}

impl TryFrom<Value> for Series {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        pairs(value, phrase!("lab-toml-series")).map(Self)
    }
}

impl TryFrom<Value> for At {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        numbers(&value).map(Self)
    }
}
