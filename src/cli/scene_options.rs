//! What `flood`, `lab`, `compare` and `check` may say in place of a scene.

use crate::lab::raster::Hints;
use crate::lab::scene::Overrides;
use crate::water::Scheme;

#[derive(clap::Args)]
pub struct SceneOptions {
    /// Which equations move the water, in place of a scene's own [default: full]
    #[arg(long, ignore_case = true)]
    scheme: Option<Scheme>,
    /// The metres in one unit of the elevation file's heights, if it does not say: 0.01 for centimetres, -1 for depths
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    z_scale: Option<f64>,
    /// The side of the elevation file's cells, if nothing places it on a map
    #[arg(long, value_name = "METRES", allow_negative_numbers = true)]
    cell_size: Option<f64>,
}

impl SceneOptions {
    pub fn overrides(&self) -> Overrides {
        let hints = Hints { z_scale: self.z_scale, cell_m: self.cell_size, ..Hints::default() };
        Overrides { scheme: self.scheme, hints, ..Overrides::default() }
    }
}
