//! The scene file as it is written: TOML, with a helpful word for each common slip.

use serde::Deserialize;

use crate::lab::problem::{Problem, Result, likeliest};
use crate::lab::raster::Point;

/// `[x0, y0, x1, y1]`.
pub type Area = [f64; 4];
/// `[seconds, value]` pairs.
pub type Knots = Vec<Numbers<2>>;

/// Exactly `N` numbers. A plain array would let TOML drop the ones after the last without a word.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "Vec<f64>")]
pub struct Numbers<const N: usize>(pub [f64; N]);

impl<const N: usize> TryFrom<Vec<f64>> for Numbers<N> {
    type Error = String;

    fn try_from(numbers: Vec<f64>) -> std::result::Result<Self, String> {
        if !numbers.iter().all(|number| number.is_finite()) {
            return Err(format!("{numbers:?} must hold ordinary numbers"));
        }
        numbers.try_into().map(Self).map_err(|numbers| {
            format!("{numbers:?} must be {N} numbers. Part them with commas, and write decimals with a point")
        })
    }
}

/// The keys of a scene file; `docs/lab.md` says what they mean.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SceneFile {
    pub title: Option<String>,
    pub description: Option<String>,
    pub dem: String,
    pub nodata: Option<String>,
    pub duration_s: f64,
    pub manning: Option<f64>,
    pub initial_level_m: Option<f64>,
    pub initial_depth: Option<String>,
    #[serde(default)]
    pub roughness: Vec<Roughness>,
    #[serde(default)]
    pub inflow: Vec<Forced>,
    #[serde(default)]
    pub sea: Vec<Forced>,
    #[serde(default)]
    pub rain: Vec<Rain>,
    #[serde(default)]
    pub drain: Vec<Drain>,
    #[serde(default)]
    pub dike: Vec<Dike>,
    #[serde(default)]
    pub sluice: Vec<Sluice>,
    #[serde(default)]
    pub breach: Vec<Breach>,
    #[serde(default)]
    pub pump: Vec<Pump>,
    #[serde(default)]
    pub gauge: Vec<Gauge>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roughness {
    pub area: Numbers<4>,
    pub manning: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forced {
    pub area: Numbers<4>,
    pub series: Knots,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rain {
    pub area: Option<Numbers<4>>,
    pub series: Knots,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drain {
    pub area: Numbers<4>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dike {
    pub area: Option<Numbers<4>>,
    pub line: Option<Vec<Numbers<2>>>,
    pub crest_m: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sluice {
    pub area: Numbers<4>,
    pub towards: String,
    pub sill_m: Option<f64>,
    pub crest_m: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Breach {
    pub area: Numbers<4>,
    pub at_s: f64,
    pub sill_m: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pump {
    pub area: Numbers<4>,
    pub towards: String,
    pub series: Knots,
    pub lift_m: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gauge {
    pub name: String,
    pub at: Numbers<2>,
}

/// Pairs as plain points.
pub fn points(pairs: &[Numbers<2>]) -> Vec<Point> {
    pairs.iter().map(|pair| pair.0).collect()
}

impl SceneFile {
    /// Reads a scene file's text.
    pub fn parse(text: &str) -> Result<Self> {
        // Text pasted from a web page has no-break spaces, which TOML allows only inside strings.
        toml::from_str(text).or_else(|_| toml::from_str(&text.replace('\u{a0}', "  "))).map_err(|error| {
            let start = error.span().map_or(0, |span| span.start).min(text.len());
            let number = text.as_bytes()[..start].iter().filter(|&&byte| byte == b'\n').count();
            let line = text.lines().nth(number).unwrap_or("").trim();
            Problem::new(explain(error.message().trim(), number + 1, line))
        })
    }
}

/// Rewrites the parser's message about a line so that it names the remedy.
fn explain(message: &str, number: usize, line: &str) -> String {
    const TOP_KEYS: [&str; 6] =
        ["dem", "nodata", "duration_s", "manning", "initial_level_m", "initial_depth"];
    let mut quoted = message.split('`').skip(1).step_by(2);
    let key = quoted.next().unwrap_or("");
    if message.starts_with("unknown field") {
        let known: Vec<_> = quoted.collect();
        let remedy = match likeliest(key, known.iter().copied()) {
            _ if TOP_KEYS.contains(&key) => "It belongs at the top, above the first [[table]]".to_owned(),
            Some(likely) => format!("Did you mean `{likely}`?"),
            None => format!("The keys here are {}", known.join(", ")),
        };
        return format!("line {number}: unknown key `{key}`. {remedy}");
    }
    if message.starts_with("missing field") {
        let place = if ["dem", "duration_s"].contains(&key) {
            "the scene".to_owned()
        } else {
            format!("line {number}: {line}")
        };
        return format!("{place} has no `{key}`. Add that key");
    }
    let has_decimal_comma =
        !line.contains('[') && line.split('#').next().is_some_and(|code| code.contains(','));
    let remedy = if line.starts_with('[') && !line.starts_with("[[") && line.contains(char::is_alphabetic) {
        format!(". Write tables with double brackets: [{line}]")
    } else if line.starts_with("series") && message.contains("expected a sequence") {
        ". Write pairs of seconds and value, as in `series = [[0, 1.5], [600, 2]]`".to_owned()
    } else if line.contains('\\') {
        ". Write a path with forward slashes, or between single quotes".to_owned()
    } else if line.contains(['“', '”', '‘', '’']) {
        ". Use straight quotes".to_owned()
    } else if message.contains("string") && message.ends_with("expected f64") {
        ". Write the number without quotes or a unit".to_owned()
    } else if has_decimal_comma {
        ". Write decimals with a point".to_owned()
    } else {
        String::new()
    };
    let line: String = line.chars().filter(|letter| !letter.is_control()).take(80).collect();
    format!("line {number}, `{line}`: {}{remedy}", message.replace("f64", "a number"))
}

/// A scene file's text, with any kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    crate::platform::decode_text(bytes).trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}
