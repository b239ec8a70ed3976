//! A map of the game as a scene: the same cells, with its sea and its rivers.

use super::works::{Edit, Gauge, Sea, Supply, SupplyKind, Weather};
use super::{Nodata, Region, Scene, Series};
use crate::game::scale::{CALM_SEA_CM, TIDE_CM};
use crate::game::{Land, spring};
use crate::lab::problem::{Problem, Result};
use crate::lab::raster::{Block, Frame, Raster};
use crate::lab::units::HOUR_S;
use crate::mapgen::{MapSettings, generate};
use crate::water::CellKind;

/// A river's flow in calm weather, in m³/s.
const RIVER_DISCHARGE: f64 = 6.0;
const MANNING: f64 = 0.06;

impl Scene {
    pub(super) fn generated(settings: &MapSettings) -> Result<Self> {
        let land = Land::new(&generate(settings).map_err(Problem::new)?);
        let field = land.field();
        let frame = Frame {
            width: field.width(),
            height: field.height(),
            cell_m: land.detail.cell_m(),
            origin: [0.0; 2],
        };
        let title = format!("A {} {} map", settings.size, settings.kind);
        let mut scene =
            Self::bare(&title, Raster::plain(frame, field.bed.clone()), Nodata::Wall, 24.0 * HOUR_S)?;
        scene.setup.description = format!(
            "The ground of the game's map with seed {}, in calm weather. Raise a surge or swell the river, and see \
             where the water goes.",
            settings.seed
        );
        scene.setup.manning = MANNING;
        scene.field.depth = field.depth.clone();

        let cells_of = |kind| field.bed.positions().filter(|&pos| field.kind(pos) == kind).collect();
        let (rim, outfalls): (Region, Region) = (cells_of(CellKind::Sea(0)), cells_of(CellKind::Sea(1)));
        let middle = rim.cells().nth(rim.cells().count() / 2);
        if let Some(cell) = middle {
            scene.apply(&Edit::Sea(Sea {
                region: rim,
                series: Series::constant(f64::from(CALM_SEA_CM) / 100.0),
            }));
            scene.apply(&Edit::Weather(Weather { tide_m: f64::from(TIDE_CM) / 100.0, ..Weather::default() }));
            scene.apply(&Edit::Gauge(Gauge { name: "Sea".into(), cell }));
        }
        outfalls.blocks().iter().for_each(|block| scene.apply(&Edit::Drain(block.clone().into())));
        for (tile, plot) in land.plots.iter() {
            if let Some(channel) = plot.channel.filter(|channel| channel.upstream.is_none()) {
                let (region, series) = (
                    Block::cell(spring(land.detail, tile, channel).first).into(),
                    Series::constant(RIVER_DISCHARGE),
                );
                scene.apply(&Edit::Supply(Supply { region, series, kind: SupplyKind::Inflow }));
            }
        }
        Ok(scene)
    }
}
