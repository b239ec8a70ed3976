//! The arguments that choose real ground, shared by `play`, `autoplay` and `edit`.

use std::path::Path;

use super::tell;
use crate::grid::Pos;
use crate::lab::limits::{ELEVATION_M, within};
use crate::lab::raster::Hints;
use crate::lab::{Problem, read_elevation};
use crate::mapgen::real::{Framing, RealGround};

#[derive(clap::Args, Clone, Debug)]
pub struct TerrainOptions {
    /// The sea's level on the elevation file, in metres [default: a quarter of the map lies under water]
    #[arg(long, value_name = "METRES", allow_negative_numbers = true, requires = "terrain")]
    pub sea_level: Option<f64>,
    /// The square to play on, in the file's cells from its north-west corner [default: the largest]
    #[arg(long, value_name = "COLUMN,ROW,SIDE", value_parser = parse_frame, requires = "terrain")]
    frame: Option<[u16; 3]>,
    /// The metres in one unit of the file's heights, if it does not say
    #[arg(long, value_name = "K", allow_negative_numbers = true, requires = "terrain")]
    z_scale: Option<f64>,
    /// The side of the file's cells, if nothing places it on a map
    #[arg(long, value_name = "METRES", allow_negative_numbers = true, requires = "terrain")]
    cell_size: Option<f64>,
}

impl TerrainOptions {
    pub fn ground(&self, path: &Path) -> Result<RealGround, Problem> {
        let hints = Hints { z_scale: self.z_scale, cell_m: self.cell_size, ..Hints::default() };
        let mut notices = Vec::new();
        let elevation = read_elevation(path, hints, &mut notices)?;
        notices.iter().for_each(|notice| tell(format_args!("notice: {notice}")));
        let mut framing = match self.frame.map(|frame| frame.map(i32::from)) {
            None => elevation.suggested_framing(),
            Some([column, row, side]) => {
                let asked = Framing { corner: Pos::new(column, row), side, sea_cm: 0 };
                if elevation.fitted(asked) != asked {
                    let (width, height) = elevation.size();
                    return Err(Problem::new(format_args!(
                        "the frame must lie within the file's {width} × {height} cells"
                    )));
                }
                Framing { sea_cm: elevation.suggested_sea_cm(asked), ..asked }
            }
        };
        if let Some(level_m) = self.sea_level {
            framing.sea_cm = (within("the sea level", level_m, ELEVATION_M)? * 100.0).round() as i32;
        }
        Ok(RealGround { elevation: elevation.into(), framing })
    }
}

fn parse_frame(text: &str) -> Result<[u16; 3], &'static str> {
    let numbers: Option<Vec<u16>> = text.split(',').map(|number| number.trim().parse::<u16>().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or("give three whole numbers, such as 0,100,400")
}
