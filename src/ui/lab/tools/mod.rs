//! The tools: what a click or a drag on the map does.

mod preview;
mod tool;

use egui::{PointerButton, Response};

pub use self::tool::Tool;
use crate::grid::{Dir, Pos};
use crate::lab::limits::{ELEVATION_M, to_height};
use crate::lab::picture::Viewport;
use crate::lab::raster::{Block, Frame, Point};
use crate::lab::run::Snapshot;
use crate::lab::scene::{
    Barrier, Breach, Brush, Earthwork, Edit, Gauge, Mill, Outflow, Region, Sea, Section, Series, Supply,
    SupplyKind, steps_along,
};
use crate::lab::session::Status;
use crate::lab::units::{MINUTE_S, round_down};
use crate::lab::words::{GAUGE, SECTION};
use crate::water::MAX_ELEVATION;

/// A press of the left button that has not ended.
#[derive(Clone, Copy)]
struct Stroke {
    /// The map that it began on.
    map: egui::Id,
    start: Point,
    last: Point,
    /// Where its dike has got to.
    built: Point,
}

/// The tool in hand, and the settings of all.
pub struct Tools {
    /// The tool in hand.
    pub tool: Tool,
    /// The brush's width in metres.
    pub width_m: f64,
    /// How fast ground or water is laid on, in m/s.
    pub strength: f64,
    /// How high a dike stands above the ground where it starts.
    pub dike_m: f64,
    /// The flow of a pump or a river, in m³/s.
    pub discharge: f64,
    /// How far a block is raised.
    pub block_m: f64,
    /// How long a breach grows.
    pub growth_min: f64,
    /// The level of a sea.
    pub sea_m: f64,
    /// The rate of rain, in mm/h.
    pub rain: f64,
    /// The rate of infiltration, in mm/h.
    pub soak: f64,
    /// Manning's n.
    pub manning: f64,
    /// The slope beyond an outflow, in metres a kilometre.
    pub slope: f64,
    /// The ends of the profile.
    pub profile: [Point; 2],
    /// Counts the strokes, so that each is undone whole.
    pub strokes: u64,
    frame: Frame,
    stroke: Option<Stroke>,
    /// The pieces of dike that have been drawn, and that the session does not show yet.
    pending: Vec<[Point; 2]>,
}

impl Tools {
    /// Settings that suit the size of a scene.
    pub fn new(status: &Status) -> Self {
        let frame = status.setup.frame;
        let ([west, south, east, north], [width_m, height_m]) = (frame.extent(), frame.size_m());
        let y = south.midpoint(north) - frame.cell_m / 4.0;
        Self {
            tool: Tool::Look,
            width_m: (width_m.max(height_m) / 30.0).max(frame.cell_m),
            strength: 4.0,
            dike_m: 3.0,
            discharge: round_down(width_m * height_m / 250_000.0).clamp(0.1, 100.0),
            block_m: 3.0,
            growth_min: 0.0,
            sea_m: status
                .shown
                .at([west.midpoint(east), y])
                .map_or(0.0, |(ground_m, _)| f64::from(ground_m.ceil()) + 1.0),
            rain: 50.0,
            soak: 10.0,
            manning: 0.1,
            slope: 1.0,
            strokes: 0,
            profile: [[west, y], [east, y]],
            frame,
            stroke: None,
            pending: Vec::new(),
        }
    }

    /// Turns to a new scene. The same grid opened again keeps its settings.
    pub fn adopt(&mut self, status: &Status) {
        if status.setup.frame != self.frame {
            *self = Self { strokes: self.strokes, ..Self::new(status) };
        }
    }

    /// Notes that the session shows everything that was drawn.
    pub fn forget_built(&mut self) {
        self.pending.clear();
    }

    /// The point under the pointer, or the nearest on the grid.
    fn pointed(&self, response: &Response, viewport: &Viewport) -> Option<Point> {
        let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
        let ([x, y], [west, south, east, north]) =
            (viewport.point((pointer - response.rect.min).into()), self.frame.extent());
        Some([x.clamp(west, east), y.clamp(south, north)])
    }

    fn cell(&self, point: Point) -> Pos {
        self.frame.cell_at(point).unwrap_or_default()
    }

    fn brush(&self, point: Point) -> Brush {
        Brush { centre: self.cell(point), radius: (self.width_m / self.frame.cell_m / 2.0) as i32 }
    }

    /// The edits that the pointer makes in this frame.
    pub fn work(&mut self, response: &Response, viewport: &Viewport, status: &Status) -> Vec<Edit> {
        let Some(here) = self.pointed(response, viewport) else { return Vec::new() };
        let (is_down, seconds, shift) = response.ctx.input(|input| {
            (
                input.pointer.button_down(PointerButton::Primary),
                input.stable_dt.clamp(0.01, 0.1),
                input.modifiers.shift,
            )
        });
        if is_down && response.is_pointer_button_down_on() {
            self.strokes += u64::from(self.stroke.is_none());
            let stroke =
                self.stroke.unwrap_or(Stroke { map: response.id, start: here, last: here, built: here });
            self.stroke = Some(Stroke { last: here, ..stroke });
            let laid_m = self.strength * f64::from(seconds);
            return self.held(stroke, here, if shift { -laid_m } else { laid_m }, &status.shown);
        }
        let ended = self.stroke.take_if(|stroke| stroke.map == response.id);
        match ended {
            Some(stroke) if self.tool == Tool::Dike => Vec::from_iter(self.dike(stroke, here, &status.shown)),
            ended => Vec::from_iter(ended.and_then(|stroke| self.released(stroke.start, here, status))),
        }
    }

    /// While the button is down. `laid_m` is how much a brush lays on in this frame.
    fn held(
        &mut self,
        stroke @ Stroke { start, last, built, .. }: Stroke,
        here: Point,
        laid_m: f64,
        shown: &Snapshot,
    ) -> Vec<Edit> {
        // A quick hand leaves no gaps between its dabs.
        let dabs =
            ((here[0] - last[0]).hypot(here[1] - last[1]) / (0.25 * self.width_m)).ceil().clamp(1.0, 200.0);
        let along =
            |dab: i32| [0, 1].map(|axis| last[axis] + (here[axis] - last[axis]) * f64::from(dab) / dabs);
        let brushes = (1..=dabs as i32).map(|dab| self.brush(along(dab)));
        match self.tool {
            Tool::Raise => brushes.map(|brush| Edit::Ground(brush, laid_m)).collect(),
            Tool::Lower => brushes.map(|brush| Edit::Ground(brush, -laid_m)).collect(),
            Tool::Water => brushes.map(|brush| Edit::Water(brush, laid_m)).collect(),
            Tool::Erase => brushes.map(|brush| Edit::Erase(brush.block())).collect(),
            // A shorter piece would not show which way the dike runs.
            Tool::Dike if self.cell(built).distance(self.cell(here)) >= 4 => {
                Vec::from_iter(self.dike(stroke, here, shown))
            }
            Tool::Profile if self.cell(start) != self.cell(here) => {
                self.profile = [start, here];
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// The next piece of a dike.
    fn dike(&mut self, Stroke { start, built, .. }: Stroke, here: Point, shown: &Snapshot) -> Option<Edit> {
        let (steps, crest) =
            (steps_along(&self.frame, &[built, here]), to_height(self.crest_m(start, shown)?));
        self.stroke.iter_mut().for_each(|stroke| stroke.built = here);
        self.pending.push([built, here]);
        let faces =
            steps.iter().map(|step| (step.face(), Barrier { share: step.share, ..Barrier::upright(crest) }));
        Some(Edit::Dike(faces.collect())).filter(|_| !steps.is_empty())
    }

    /// The cells from one point to another.
    fn dragged_block(&self, start: Point, end: Point) -> Block {
        Region::from_iter([self.cell(start), self.cell(end)]).bounds()
    }

    /// When the button comes up.
    fn released(&self, start: Point, end: Point, status: &Status) -> Option<Edit> {
        let ground_m = |point| status.shown.at(point).map(|(ground_m, _)| f64::from(ground_m));
        let (series, region) =
            (Series::constant(self.discharge), Region::from(self.dragged_block(start, end)));
        let supply =
            |region, rate, kind| Edit::Supply(Supply { region, series: Series::constant(rate), kind });
        Some(match self.tool {
            Tool::Block => Edit::Earthwork(region, Earthwork::Raise(to_height(self.block_m))),
            Tool::Sea => Edit::Sea(Sea { region, series: Series::constant(self.sea_m) }),
            Tool::Rain => supply(region, self.rain, SupplyKind::Rain),
            Tool::Soak => supply(region, self.soak, SupplyKind::Infiltration),
            Tool::Rough => Edit::Roughness(region, self.manning / status.setup.manning),
            Tool::Drain => Edit::Drain(region),
            Tool::Outflow => {
                Edit::Outflow(Outflow { region, drop_m: self.slope / 1000.0 * self.frame.cell_m })
            }
            Tool::Breach => Edit::Breach(Breach {
                region: self.around(self.brush(end)),
                ground_sill: self.land_around(end, &status.shown).map(to_height),
                dike_sill: None,
                grows_s: self.growth_min * MINUTE_S,
            }),
            Tool::Sluice => {
                let (block, towards) = self.channel(start, end)?;
                let sill = ground_m(start).map(to_height);
                Edit::Sluice { block, towards, sill, crest: MAX_ELEVATION }
            }
            Tool::Pump => {
                let (block, towards) = self.channel(start, end)?;
                Edit::Mill(Mill { block, towards, series, lift: MAX_ELEVATION })
            }
            Tool::River => {
                let region =
                    ground_m(end).map(|_| self.around(Brush { centre: self.cell(end), radius: 1 }))?;
                supply(region, self.discharge, SupplyKind::Inflow)
            }
            Tool::Gauge => {
                let name =
                    ground_m(end).and(free_name(GAUGE, status.logs.gauges.iter().map(|log| &log.name)))?;
                Edit::Gauge(Gauge { name, cell: self.cell(end) })
            }
            Tool::Section => {
                let steps =
                    Some(steps_along(&self.frame, &[start, end])).filter(|steps| !steps.is_empty())?;
                Edit::Section(Section {
                    name: free_name(SECTION, status.logs.sections.iter().map(|log| &log.name))?,
                    steps,
                })
            }
            _ => return None,
        })
    }

    /// The square around a brush, as far as it lies on the grid.
    fn around(&self, brush: Brush) -> Region {
        brush
            .block()
            .cells()
            .filter(|pos| (0..self.frame.width).contains(&pos.x) && (0..self.frame.height).contains(&pos.y))
            .collect()
    }

    fn crest_m(&self, start: Point, shown: &Snapshot) -> Option<f64> {
        shown.at(start).map(|(ground_m, _)| (f64::from(ground_m) + self.dike_m).min(*ELEVATION_M.end()))
    }

    /// The height of the low land around a point: the lower quartile, which a ditch does not drag down.
    fn land_around(&self, point: Point, shown: &Snapshot) -> Option<f64> {
        let reach_m = self.width_m.max(4.0 * self.frame.cell_m) / 5.0;
        let around = Pos::default()
            .within(5)
            .map(|step| [point[0] + f64::from(step.x) * reach_m, point[1] + f64::from(step.y) * reach_m]);
        let mut heights: Vec<f32> = around.filter_map(|point| Some(shown.at(point)?.0)).collect();
        heights.sort_unstable_by(f32::total_cmp);
        heights.get(heights.len() / 4).copied().map(f64::from)
    }

    /// The straight run of cells from `start` up to the one before `end`, along the axis that the drag follows most.
    fn channel(&self, start: Point, end: Point) -> Option<(Block, Dir)> {
        let (from, to) = (self.cell(start), self.cell(end));
        let (east, south) = (to.x - from.x, to.y - from.y);
        let span = |from: i32, by: i32| if by > 0 { from..from + by } else { from + by + 1..from + 1 };
        let start = Block::cell(from);
        (from != to).then(|| {
            if east.abs() >= south.abs() {
                (Block { columns: span(from.x, east), ..start }, if east > 0 { Dir::East } else { Dir::West })
            } else {
                (
                    Block { rows: span(from.y, south), ..start },
                    if south > 0 { Dir::South } else { Dir::North },
                )
            }
        })
    }
}

/// The first of "Gauge 1", "Gauge 2" and so on that is not taken.
fn free_name<'a>(kind: &str, taken: impl Iterator<Item = &'a String> + Clone) -> Option<String> {
    (1..).map(|number| format!("{kind} {number}")).find(|name| taken.clone().all(|other| other != name))
}
