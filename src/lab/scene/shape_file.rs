//! Areas and lines in a GeoJSON file.

use geojson::{GeoJson, Geometry, GeometryValue, JsonObject, Position};

use crate::lab::problem::{Problem, Result, refuse, require};
use crate::lab::raster::{Frame, Georef, Point, System};
use crate::language::say;

/// A part of a feature, on a frame.
pub struct Shape {
    /// A polygon's rings, a line's points or a single point.
    pub parts: Vec<Vec<Point>>,
    /// Whether it is a polygon.
    pub is_filled: bool,
    /// The feature's `manning` property.
    pub manning: Option<f64>,
}

/// Reads a file's text, and brings its shapes onto a frame.
pub fn parse(text: &str, frame: Frame, georef: &Georef, notices: &mut Vec<String>) -> Result<Vec<Shape>> {
    let json = text
        .parse::<GeoJson>()
        .map_err(|error| Problem::new(say!("lab-shapes-not-geojson", error = error.to_string())))?;
    let mut shapes = Vec::new();
    let mut add_feature = |feature: &geojson::Feature| {
        let property =
            feature.properties.iter().flatten().find(|(name, _)| name.eq_ignore_ascii_case("manning"));
        let manning =
            property.and_then(|(_, it)| it.as_f64().or_else(|| it.as_str()?.replace(',', ".").parse().ok()));
        feature.geometry.iter().for_each(|geometry| add(geometry, manning, &mut shapes));
    };
    let members = match &json {
        GeoJson::FeatureCollection(all) => {
            all.features.iter().for_each(&mut add_feature);
            &all.foreign_members
        }
        GeoJson::Feature(feature) => {
            add_feature(feature);
            &feature.foreign_members
        }
        GeoJson::Geometry(geometry) => {
            add(geometry, None, &mut shapes);
            &geometry.foreign_members
        }
    };
    let points = || shapes.iter().flat_map(|shape| &shape.parts).flatten();
    require!(points().next().is_some(), "lab-shapes-empty");
    require!(points().flatten().all(|it| it.abs() < 1e10), "lab-shapes-no-place");

    // The standard says longitude and latitude, but files for a model are as often in the model's own coordinates.
    let [west, south, east, north] = frame.extent();
    let is_near = |&point: &Point| {
        let ([x, y], reach) = (georef.to_frame(point), (east - west).max(north - south));
        (west - reach..=east + reach).contains(&x) && (south - reach..=north + reach).contains(&y)
    };
    let might_be_degrees = points().all(|[x, y]| x.abs() <= 180.0 && y.abs() <= 90.0);
    let system = match members.as_ref().and_then(stated_system) {
        Some(stated) if !stated.is_in_degrees() || (might_be_degrees && georef.system.is_stated()) => stated,
        _ if points().any(is_near) || !might_be_degrees => System::default(),
        _ if georef.system.is_stated() => System::degrees(),
        _ => refuse!("lab-shapes-degrees"),
    };
    if system.is_in_degrees() && !georef.system.is_in_degrees() {
        notices.push(say!("lab-shapes-converted"));
    }
    let convert = system.conversion_to(&georef.system)?;
    for point in shapes.iter_mut().flat_map(|shape| &mut shape.parts).flatten() {
        let Some(native) = convert(*point).filter(|it| it.iter().all(|it| it.abs() < 1e10)) else {
            refuse!("lab-shapes-outside", point = format!("{point:?}"));
        };
        *point = georef.to_frame(native);
    }
    Ok(shapes)
}

/// The system that the `crs` member of older GeoJSON names.
fn stated_system(members: &JsonObject) -> Option<System> {
    let name = members.get("crs")?.pointer("/properties/name")?.as_str()?;
    if name.ends_with("CRS84") {
        Some(System::degrees())
    } else {
        name.rsplit([':', '/']).next()?.parse().ok().map(System::from_epsg)
    }
}

fn add(geometry: &Geometry, manning: Option<f64>, shapes: &mut Vec<Shape>) {
    let points =
        |line: &[Position]| line.iter().filter_map(|it| it.as_slice().first_chunk().copied()).collect();
    let open = |line: &[Position]| Shape { parts: vec![points(line)], is_filled: false, manning };
    let filled = |rings: &Vec<Vec<Position>>| Shape {
        parts: rings.iter().map(|it| points(it)).collect(),
        is_filled: true,
        manning,
    };
    match &geometry.value {
        GeometryValue::Point { coordinates } => shapes.push(open(std::slice::from_ref(coordinates))),
        GeometryValue::MultiPoint { coordinates } => shapes.extend(coordinates.chunks(1).map(open)),
        GeometryValue::LineString { coordinates } => shapes.push(open(coordinates)),
        GeometryValue::MultiLineString { coordinates } => {
            shapes.extend(coordinates.iter().map(|it| open(it)))
        }
        GeometryValue::Polygon { coordinates } => shapes.push(filled(coordinates)),
        GeometryValue::MultiPolygon { coordinates } => shapes.extend(coordinates.iter().map(filled)),
        GeometryValue::GeometryCollection { geometries } => {
            geometries.iter().for_each(|it| add(it, manning, shapes))
        }
    }
}
