//! A map of the game as a scene: the same cells, with its sea and its rivers, and the dikes and mills of a game in play.

use serde::{Deserialize, Serialize};

use super::works::{Barrier, Edit, Gauge, Mill, Sea, Supply, SupplyKind, Weather};
use super::{Nodata, Region, Scene, Series};
use crate::game::scale::{CALM_SEA_CM, TIDE_CM, TILE_SIZE_M, units};
use crate::game::{Land, View, spring};
use crate::grid::{Dir, Pos};
use crate::lab::problem::{Problem, Result};
use crate::lab::raster::{Block, Frame, Raster};
use crate::lab::units::HOUR_S;
use crate::mapgen::{MapSettings, generate};
use crate::water::CellKind;

/// A river's flow in calm weather, in m³/s.
const RIVER_DISCHARGE: f64 = 6.0;
const MANNING: f64 = 0.06;
/// A mill does a season's work in this long, which gives a plain one a real mill's 1 m³/s.
const MILLING_S: f64 = 48.0 * HOUR_S;

/// The map of a game, as far as its player knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameMap {
    land: Land,
    mills: Vec<Mill>,
    /// The player's, each with the cell in its middle.
    towns: Vec<(String, Pos)>,
}

impl GameMap {
    /// What a nation sees of a game.
    pub fn of(view: &View) -> Self {
        let (land, rules, detail) = (view.land(), view.rules(), view.detail());
        let mills = land.plots.iter().filter_map(|(tile, plot)| {
            let mill = plot.mill().filter(|mill| !mill.wrecked)?;
            let volume_m3 =
                f64::from(land.pump_tile_cm(rules, tile, mill.kind)) / 100.0 * TILE_SIZE_M.powi(2);
            Some(Mill {
                block: Block::cell(intake(land, tile, mill.outlet)),
                towards: mill.outlet,
                series: Series::constant(volume_m3 / MILLING_S),
                lift: units(land.lift_cm(rules, tile, mill.kind)),
            })
        });
        let middle = |tile| detail.cell_in(tile, detail.cells() / 2, detail.cells() / 2);
        let towns = view.settlements_of(view.viewer()).map(|(_, town)| (town.name.clone(), middle(town.pos)));
        Self { land: land.clone(), mills: mills.collect(), towns: towns.collect() }
    }
}

/// The lowest cell on the side of its tile that a mill pumps to.
fn intake(land: &Land, tile: Pos, outlet: Dir) -> Pos {
    let (cells, side) = (land.cells_of(tile), land.detail.cells());
    let bed = |cell: &Pos| cells[(cell.y % side * side + cell.x % side) as usize].bed;
    land.detail.side_of(tile, outlet).cells().min_by_key(bed).expect("a side has cells")
}

impl Scene {
    pub(super) fn generated(settings: &MapSettings) -> Result<Self> {
        let land = Land::new(&generate(settings).map_err(Problem::new)?);
        let mut scene = Self::on_land(&format!("A {} {} map", settings.size, settings.kind), &land)?;
        scene.setup.description = format!(
            "The ground of the game's map with seed {}, in calm weather. Raise a surge or swell the river, and see \
             where the water goes.",
            settings.seed
        );
        Ok(scene)
    }

    pub(super) fn of_game(GameMap { land, mills, towns }: &GameMap) -> Result<Self> {
        let mut scene = Self::on_land("Your game's map", land)?;
        scene.setup.description =
            "Your land with its dikes and mills. What you have not seen is guessed. Nothing here changes the game. The lab has no waves, \
             and a dike breaks only where you breach it."
                .into();
        let faces = land.dikes.keys().flat_map(|&edge| land.barriers_on(edge));
        let dikes = faces
            .filter_map(|(face, it)| it.map(|(crest, gate)| (face, Barrier { crest, gate, share: 1.0 })));
        scene.apply(&Edit::Dike(dikes.collect()));
        mills.iter().for_each(|mill| scene.apply(&Edit::Mill(mill.clone())));
        towns
            .iter()
            .for_each(|(name, cell)| scene.apply(&Edit::Gauge(Gauge { name: name.clone(), cell: *cell })));
        Ok(scene)
    }

    fn on_land(title: &str, land: &Land) -> Result<Self> {
        let field = land.field();
        let frame = Frame {
            width: field.width(),
            height: field.height(),
            cell_m: land.detail.cell_m(),
            origin: [0.0; 2],
        };
        let mut scene =
            Self::bare(title, Raster::plain(frame, field.bed.clone()), Nodata::Wall, 24.0 * HOUR_S)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::scenario::{DikeEntry, ScenarioFile};
    use crate::game::{Detail, DikeGate, NationId, Ruleset};
    use crate::lab::limits::to_metres;
    use crate::lab::run::Run;
    use crate::lab::scene::{Overrides, Source};
    use crate::language::Language;
    use crate::mapgen::MapSize;
    use crate::water::{Field, SolverChoice};

    #[test]
    fn a_games_dike_holds_the_sea_and_its_mill_lowers_the_polder() {
        let (mut file, tile) = (ScenarioFile::blank(&Ruleset::base(), MapSize::Tiny), Pos::new(2, 2));
        file.paint(&[tile], |ground| ground.cm = -50);
        let along = vec![(2, 2), (3, 2), (3, 3), (2, 3), (2, 2)];
        file.add_dike(
            0,
            DikeEntry { along, crest_cm: 200, condition: 100, stone: false, gate: DikeGate::Closed },
        );
        file.add_mill(0, tile, Dir::West);
        let view = file.start(&Ruleset::base()).unwrap().view(NationId::FIRST);
        let source = crate::platform::copied(&Source::Game(Some(GameMap::of(&view).into())));
        let scene =
            source.load(&Overrides { duration_s: Some(6.0 * HOUR_S), ..Overrides::default() }).unwrap();
        assert_eq!((scene.works.barriers.len(), scene.works.gauges.len()), (24, 2));
        Language::Dutch.speak();
        assert!(
            [&scene.setup.title, &scene.setup.description]
                .iter()
                .all(|it| crate::language::translated(it) != *it)
        );

        let polder_m3 = |field: &Field| {
            let depths = Detail::Coarse.cells_of(tile).map(|cell| to_metres(field.depth[cell]));
            depths.sum::<f64>() * Detail::Coarse.cell_m().powi(2)
        };
        let (before_m3, mut run) = (polder_m3(&scene.field), Run::start(scene, SolverChoice::Cpu).unwrap());
        run.finish(|_| Ok(())).unwrap();
        // An eighth of a season's 1.1 m over a tile.
        let pumped_m3 = before_m3 - polder_m3(run.field().unwrap());
        assert!((pumped_m3 - 22_000.0).abs() < 200.0, "{pumped_m3}");
    }
}
