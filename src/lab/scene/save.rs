//! From a scene back to a scene file and its grids.

use std::collections::BTreeMap;

use toml::Spanned;

use super::breach::Opening;
use super::file::{self, Area, At, Line, Pairs, SceneFile};
use super::shapes::chains;
use super::{Barrier, Region, Scene, Series, SupplyKind, Weather};
use crate::grid::{Dir, Edge, Pos};
use crate::lab::limits::to_metres;
use crate::lab::problem::{Problem, Result};
use crate::lab::raster::{Block, Point};
use crate::water::{CellKind, Gate, MAX_ELEVATION};

/// A grid that goes with a saved scene: its file's name, and each cell's value.
pub type SavedGrid<'a> = (&'static str, Box<dyn Fn(Pos) -> Option<f64> + 'a>);

const GROUND: &str = "ground.tif";
const WATER: &str = "water.tif";
const ROUGHNESS: &str = "roughness.tif";

impl Scene {
    /// The text of a scene file that builds this scene again, and the grids that it names.
    pub fn to_files(&self) -> Result<(String, Vec<SavedGrid<'_>>)> {
        let (field, setup) = (&self.field, &self.setup);
        let open = move |pos| Some(pos).filter(|&pos| field.kind(pos) != CellKind::Wall);
        let roughness = move |pos| Some(field.roughness_factor(open(pos)?)? * setup.manning);
        let (is_wet, is_rough) = (
            field.volume() > 0,
            setup.manning > 0.0 && field.bed.positions().any(|pos| roughness(pos).is_some()),
        );
        let mut grids: Vec<SavedGrid> =
            vec![(GROUND, Box::new(move |pos| Some(to_metres(field.bed[open(pos)?]))))];
        if is_wet {
            grids.push((WATER, Box::new(move |pos| Some(to_metres(field.depth[open(pos)?])))));
        }
        if is_rough {
            grids.push((ROUGHNESS, Box::new(roughness)));
        }
        let Weather { tide_m, surge_m, river, rain } = self.works.weather;
        let file = SceneFile {
            title: Some(setup.title.clone()),
            description: Some(setup.description.clone()).filter(|text| !text.is_empty()),
            dem: GROUND.into(),
            scheme: Some(field.scheme().name().into()),
            duration_s: setup.duration_s,
            manning: Some(setup.manning),
            initial_depth: is_wet.then(|| WATER.into()),
            arrival_depth_m: Some(setup.arrival_depth_m),
            output_interval_s: setup.output_interval_s,
            weather: (self.works.weather != Weather::default()).then_some(file::Weather {
                tide_m: Some(tide_m),
                surge_m: Some(surge_m),
                river_m3_s: Some(river),
                rain_mm_h: Some(rain),
            }),
            roughness: entries(is_rough.then(|| file::Roughness {
                area: None,
                manning: None,
                grid: Some(ROUGHNESS.into()),
            })),
            ..self.tables()
        };
        Ok((toml::to_string(&file).map_err(Problem::new)?, grids))
    }

    /// The works. What a later edit has left without effect is left out, since reading would refuse it.
    fn tables(&self) -> SceneFile {
        let (works, field) = (&self.works, &self.field);
        let of_kind = |region: &Region, kind| {
            self.area(&region.cells().filter(|&pos| field.kind(pos) == kind).collect())
        };
        let supplies = |kind| {
            let wanted = works.supplies.iter().filter(move |supply| supply.kind == kind);
            wanted.filter_map(|supply| Some((of_kind(&supply.region, CellKind::Land)?, &supply.series)))
        };
        let seas = (0..=u8::MAX).zip(&works.seas).filter_map(|(number, sea)| {
            Some(file::Forced {
                area: of_kind(&sea.region, CellKind::Sea(number.into()))?,
                series: series(&sea.series),
            })
        });
        let outflows =
            works.outflows.iter().filter(|it| it.direction(field).is_some()).filter_map(|outflow| {
                Some(file::Outflow {
                    area: of_kind(&outflow.region, CellKind::Drain)?,
                    slope: outflow.drop_m / self.setup.frame.cell_m,
                })
            });
        let leads_somewhere = |block: &Block, dir| {
            super::outlet(block, dir).any(|pos| field.kind(pos.step(dir)) != CellKind::Wall)
        };
        let pumps =
            works.mills.iter().filter(|mill| leads_somewhere(&mill.block, mill.towards)).map(|mill| {
                file::Pump {
                    area: Area::Rectangle(self.corners(&mill.block)),
                    towards: name_of(mill.towards),
                    series: series(&mill.series),
                    lift_m: Some(mill.lift).filter(|&lift| lift < MAX_ELEVATION).map(to_metres),
                }
            });
        let breaches =
            self.timetable.iter().filter(|(_, breach)| Opening::new(breach, works, field).has_effect());
        let breaches = breaches.filter_map(|(at_s, breach)| {
            let (sill_m, grows_s) =
                (breach.ground_sill.map(to_metres), Some(breach.grows_s).filter(|&it| it > 0.0));
            Some(file::Breach { area: self.area(&breach.region)?, at_s: *at_s, sill_m, grows_s })
        });
        let centre = |cell| At(self.setup.georef.to_native(self.setup.frame.centre(cell)));
        let sections = works.sections.iter().filter(|section| !section.steps.is_empty()).map(|section| {
            let corners = section.steps.iter().flat_map(|step| step.corners());
            file::Section { name: section.name.clone(), line: self.line(corners.collect()) }
        });
        SceneFile {
            sea: entries(seas),
            drain: entries(
                works
                    .drains
                    .iter()
                    .filter_map(|it| Some(file::Drain { area: of_kind(it, CellKind::Drain)? })),
            ),
            outflow: entries(outflows),
            inflow: entries(
                supplies(SupplyKind::Inflow).map(|(area, it)| file::Forced { area, series: series(it) }),
            ),
            rain: entries(
                supplies(SupplyKind::Rain)
                    .map(|(area, it)| file::Rain { area: Some(area), series: series(it) }),
            ),
            infiltration: entries(
                supplies(SupplyKind::Infiltration)
                    .map(|(area, it)| file::Infiltration { area: Some(area), mm_per_h: it.at(0.0) }),
            ),
            dike: entries(self.dikes()),
            pump: entries(pumps),
            breach: entries(breaches),
            gauge: entries(
                works
                    .gauges
                    .iter()
                    .map(|gauge| file::Gauge { name: gauge.name.clone(), at: centre(gauge.cell) }),
            ),
            section: entries(sections),
            ..SceneFile::default()
        }
    }

    /// Each stretch of like faces as the staircase that it is.
    fn dikes(&self) -> Vec<file::Dike> {
        let mut alike = BTreeMap::<_, Vec<Edge>>::new();
        for (&face, &Barrier { crest, gate, share }) in &self.works.barriers {
            let opens = if let Gate::OpenTowards(dir) = gate { Some(name_of(dir)) } else { None };
            alike.entry((crest, opens, share.to_bits())).or_default().push(face);
        }
        let stretches = alike
            .into_iter()
            .flat_map(|(kind, faces)| chains(faces).into_iter().map(move |it| (kind.clone(), it)));
        let dike = |((crest, opens, share), corners)| file::Dike {
            area: None,
            line: Some(self.line(corners)),
            crest_m: to_metres(crest),
            opens,
            length_share: Some(f64::from_bits(share)).filter(|&share| share < 1.0),
        };
        stretches.map(dike).collect()
    }

    fn point(&self, Pos { x, y }: Pos) -> Point {
        self.setup.georef.to_native(self.setup.frame.to_point([x.into(), y.into()]))
    }

    /// A line through corners of cells, without those that it runs straight through.
    fn line(&self, mut corners: Vec<Pos>) -> Line {
        corners.dedup();
        let is_straight = |at: usize| {
            let [before, here, after] = [corners[at - 1], corners[at], corners[at + 1]];
            (before.x + after.x, before.y + after.y) == (2 * here.x, 2 * here.y)
        };
        let kept = (0..corners.len()).filter(|&at| at == 0 || at + 1 == corners.len() || !is_straight(at));
        Line(Pairs::Listed(kept.map(|at| self.point(corners[at])).collect()))
    }

    fn corners(&self, Block { columns, rows }: &Block) -> [f64; 4] {
        let ([x0, y0], [x1, y1]) =
            (self.point(Pos::new(columns.start, rows.end)), self.point(Pos::new(columns.end, rows.start)));
        [x0, y0, x1, y1]
    }

    fn area(&self, region: &Region) -> Option<Area> {
        match region.blocks() {
            [] => None,
            [only] => Some(Area::Rectangle(self.corners(only))),
            blocks => Some(Area::Rectangles(blocks.iter().map(|block| self.corners(block)).collect())),
        }
    }
}

fn entries<T>(all: impl IntoIterator<Item = T>) -> file::Entries<T> {
    all.into_iter().map(|entry| Spanned::new(0..0, entry)).collect()
}

fn series(series: &Series) -> file::Series {
    file::Series(Pairs::Listed(series.knots().to_vec()))
}

fn name_of(dir: Dir) -> String {
    format!("{dir:?}").to_lowercase()
}
