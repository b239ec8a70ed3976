//! The files that describe an elevation file from beside it.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::georef::Affine;
use super::reading::{Band, stated_number};
use super::{System, read_whole};
use crate::lab::problem::{Problem, Result, refuse};
use crate::language::say;
use crate::platform::{decode_text, files};

/// An `.aux.xml` with a histogram is the longest.
const LONGEST_TEXT: u64 = 4 << 20;
const WORLD_EXTENSIONS: [&str; 5] = ["tfw", "tifw", "pgw", "pngw", "wld"];

/// What they say.
#[derive(Default)]
pub struct Sidecars {
    /// From the `.prj` file.
    pub projection: Option<System>,
    /// From the world file.
    pub world: Option<Affine>,
    /// From GDAL's `.aux.xml`, like the next two.
    pub band: Band,
    pub aux_system: Option<System>,
    pub aux_placement: Option<Affine>,
    /// The `.msk` file: a TIFF that is zero where there is no data.
    pub mask: Option<Vec<u8>>,
}

impl Sidecars {
    pub fn beside(path: &Path) -> Result<Self> {
        let projection = first_text(renamed(path, &["prj"])).map(|text| System::from_text(&text));
        let world = first_text(renamed(path, &WORLD_EXTENSIONS)).and_then(|text| world_file(&text));
        let mask = files::open(&path.with_added_extension("msk")).ok().map(read_whole).transpose()?;
        let mut sidecars = Self { projection, world, mask, ..Self::default() };
        if let Some(text) = first_text([path.with_added_extension("aux.xml")]) {
            sidecars.read_aux(&text).map_err(|problem| problem.within(say!("lab-aux-file")))?;
        }
        Ok(sidecars)
    }

    /// Every name that they may have.
    pub fn names(path: &Path) -> impl Iterator<Item = PathBuf> {
        let added = ["aux.xml", "msk"].map(|extension| path.with_added_extension(extension));
        renamed(path, &["prj"]).chain(renamed(path, &WORLD_EXTENSIONS)).chain(added)
    }

    pub fn read_aux(&mut self, text: &str) -> Result<()> {
        let document = roxmltree::Document::parse(text.trim_start())
            .map_err(|error| Problem::new(say!("lab-aux-damaged", error = error.to_string())))?;
        let dataset = document.root_element();
        let child = |parent: roxmltree::Node, name| {
            parent.children().find(|node| node.has_tag_name(name))?.text().map(str::to_owned)
        };
        self.aux_system = child(dataset, "SRS").map(|text| System::from_text(&text));
        if let Some(text) = child(dataset, "GeoTransform") {
            let numbers = Vec::from_iter(text.split(',').map_while(|word| word.trim().parse().ok()));
            let [left, a, b, top, d, e] = numbers[..] else { refuse!("lab-aux-transform") };
            self.aux_placement = Some([a, b, left, d, e, top]);
        }
        let is_first = |node: &roxmltree::Node| {
            node.has_tag_name("PAMRasterBand") && node.attribute("band") == Some("1")
        };
        if let Some(band) = dataset.children().find(is_first) {
            let number = |name| stated_number(name, child(band, name).as_deref());
            let (nodata, scale, offset) = (number("NoDataValue")?, number("Scale")?, number("Offset")?);
            self.band = Band { nodata, scale, offset, unit: child(band, "UnitType") };
        }
        Ok(())
    }
}

/// The six numbers of a world file, which place the centre of the first cell.
pub fn world_file(text: &str) -> Option<Affine> {
    let numbers =
        Vec::from_iter(text.split_whitespace().map_while(|word| word.replace(',', ".").parse::<f64>().ok()));
    let [a, d, b, e, x, y] = numbers[..] else { return None };
    Some([a, b, x - 0.5 * (a + b), d, e, y - 0.5 * (d + e)])
}

/// The path with other extensions, in either case. Those of `dem.asc.gz` stand beside `dem`.
fn renamed(path: &Path, extensions: &'static [&str]) -> impl Iterator<Item = PathBuf> {
    let is_packed =
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gz") || it.eq_ignore_ascii_case("zst"));
    let path = if is_packed { path.with_extension("") } else { path.to_owned() };
    extensions.iter().flat_map(move |it| [path.with_extension(it), path.with_extension(it.to_uppercase())])
}

fn first_text(paths: impl IntoIterator<Item = PathBuf>) -> Option<String> {
    let file = paths.into_iter().find_map(|path| files::open(&path).ok())?;
    let mut bytes = Vec::new();
    file.take(LONGEST_TEXT).read_to_end(&mut bytes).ok()?;
    Some(decode_text(&bytes)).filter(|text| !text.trim().is_empty())
}
