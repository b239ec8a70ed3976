//! The tools: what a click or a drag on the map does, and what shows under the pointer meanwhile.

use std::f32::consts::TAU;

use egui::{PointerButton, Response};

use crate::grid::{Dir, Pos};
use crate::lab::limits::{ELEVATION_M, to_height};
use crate::lab::picture::colours::{BRICK, CREAM, INK, faded};
use crate::lab::picture::marks::{Anchor, Lettering, Mark};
use crate::lab::picture::{Spot, Viewport};
use crate::lab::raster::{Block, Frame, Point};
use crate::lab::run::Snapshot;
use crate::lab::scene::{Brush, Edit, Gauge, Mill, Series, Supply, SupplyKind, faces_along};
use crate::lab::session::Status;
use crate::lab::units::round_down;
use crate::ui::art::Art;
use crate::water::MAX_ELEVATION;

/// What the left button does on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Look,
    Raise,
    Lower,
    Water,
    Dike,
    Breach,
    Sluice,
    Pump,
    River,
    Gauge,
    Section,
    Erase,
}

impl Tool {
    /// Every tool with its name, its icon and how it is used.
    pub const ALL: [(Self, &str, Art, &str); 12] = [
        (Self::Look, "Look", Art::Explore, "Drag to pan and scroll to zoom; F shows it all."),
        (Self::Raise, "Raise", Art::Embankment, "Hold the button to heap up ground. The right button pans."),
        (Self::Lower, "Dig", Art::Trench, "Hold the button to dig. The right button pans."),
        (Self::Water, "Water", Art::SeaFlood, "Hold the button to pour water; with Shift, to take it away."),
        (
            Self::Dike,
            "Dike",
            Art::Dike,
            "Drag a line. Its crest is level, at the set height above where you start.",
        ),
        (Self::Breach, "Breach", Art::Cut, "Click a dike or a bank to cut it down to the land beside it."),
        (Self::Sluice, "Sluice", Art::Sluice, "Drag across a dike or a bank, the way that water may pass."),
        (Self::Pump, "Pump", Art::Windmill, "Drag from where it draws water to where it lets it out."),
        (Self::River, "River", Art::RiverFlood, "Click where water should flow in."),
        (Self::Gauge, "Gauge", Art::Depth, "Click to set a gauge, whose curve shows on the right."),
        (Self::Section, "Section", Art::Altitude, "Drag a line from A to B for the cross-section below."),
        (Self::Erase, "Erase", Art::Erase, "Brush away dikes, sluices, pumps, rivers, drains and gauges."),
    ];

    /// How it is used.
    pub fn hint(self) -> &'static str {
        Self::ALL[self as usize].3
    }

    /// Whether the left button pans.
    pub fn pans(self) -> bool {
        self == Self::Look
    }

    /// Whether it has a size.
    pub fn is_brush(self) -> bool {
        matches!(self, Self::Raise | Self::Lower | Self::Water | Self::Breach | Self::Erase)
    }
}

/// A press of the left button that has not ended.
#[derive(Clone, Copy)]
struct Stroke {
    /// The map that it began on.
    map: egui::Id,
    start: Point,
    last: Point,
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
    /// The ends of the cross-section.
    pub section: [Point; 2],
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
            section: [[west, y], [east, y]],
            frame,
            stroke: None,
            pending: Vec::new(),
        }
    }

    /// Turns to a new scene. The same grid opened again keeps its settings.
    pub fn adopt(&mut self, status: &Status) {
        if status.setup.frame != self.frame {
            *self = Self::new(status);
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
            let stroke = self.stroke.unwrap_or(Stroke { map: response.id, start: here, last: here });
            self.stroke = Some(Stroke { last: here, ..stroke });
            let laid_m = self.strength * f64::from(seconds);
            return self.held(stroke, here, if shift { -laid_m } else { laid_m }, &status.shown);
        }
        let ended = self.stroke.take_if(|stroke| stroke.map == response.id);
        ended.and_then(|stroke| self.released(stroke.start, here, status)).into_iter().collect()
    }

    /// While the button is down. `laid_m` is how much a brush lays on in this frame.
    fn held(
        &mut self,
        Stroke { start, last, .. }: Stroke,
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
            Tool::Dike => {
                let faces = faces_along(&self.frame, &[last, here]);
                let crest = self.crest_m(start, shown).filter(|_| !faces.is_empty());
                self.pending.extend(crest.map(|_| [last, here]));
                crest.map(|crest_m| Edit::Dike(faces, to_height(crest_m))).into_iter().collect()
            }
            Tool::Section if self.cell(start) != self.cell(here) => {
                self.section = [start, here];
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    /// When the button comes up.
    fn released(&self, start: Point, end: Point, status: &Status) -> Option<Edit> {
        let ground_m = |point| status.shown.at(point).map(|(ground_m, _)| f64::from(ground_m));
        let series = Series::constant(self.discharge);
        Some(match self.tool {
            Tool::Breach => {
                Edit::Breach(self.brush(end).block(), self.land_around(end, &status.shown).map(to_height))
            }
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
                let block = ground_m(end).map(|_| Brush { centre: self.cell(end), radius: 1 }.block())?;
                Edit::Supply(Supply { block, series, kind: SupplyKind::Inflow })
            }
            Tool::Gauge => {
                let is_free = |name: &String| status.gauges.iter().all(|gauge| gauge.name != *name);
                let name = ground_m(end).and((1..).map(|number| format!("Gauge {number}")).find(is_free))?;
                Edit::Gauge(Gauge { name, cell: self.cell(end) })
            }
            _ => return None,
        })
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

    /// The cross-section's line, and what the tool would do at the pointer.
    pub fn marks(&self, response: &Response, viewport: &Viewport, status: &Status) -> Vec<Mark> {
        let label = |[x, y]: Spot, text: String| {
            let at = [x.clamp(10.0, viewport.size[0] - 10.0), y];
            Mark::Text(at, text, Lettering { halo: true, ..Lettering::plain(14.0, Anchor::Middle) })
        };
        let [a, b] = self.section.map(|end| viewport.spot(end));
        let opacity = if self.tool == Tool::Section { 255 } else { 70 };
        let mut marks = vec![
            Mark::Line(vec![a, b], 1.2, faded(INK, opacity)),
            label(a, "A".into()),
            label(b, "B".into()),
        ];
        let pending = self.pending.iter().map(|piece| piece.map(|end| viewport.spot(end)));
        marks.extend(pending.map(|piece| Mark::Line(piece.into(), 3.0, BRICK)));
        let Some(here) = self.pointed(response, viewport) else { return marks };
        let ([x, y], start) = (viewport.spot(here), self.stroke.map_or(here, |stroke| stroke.start));
        let corners = |Block { columns, rows }: Block| {
            [[columns.start, rows.start], [columns.end, rows.end]]
                .map(|corner| viewport.spot(self.frame.to_point(corner.map(f64::from))))
        };
        let outlined = |[from, to]: [Spot; 2]| {
            [Mark::outline(from, to, 3.0, faded(CREAM, 200)), Mark::outline(from, to, 1.3, BRICK)]
        };
        match self.tool {
            Tool::Raise | Tool::Lower | Tool::Water => {
                let radius = (self.width_m / 2.0 / viewport.unit_m) as f32;
                let turns = (0..=40).map(|step| (TAU * step as f32 / 40.0).sin_cos());
                let ring: Vec<_> = turns.map(|(sin, cos)| [x + radius * cos, y + radius * sin]).collect();
                marks
                    .extend([Mark::Line(ring.clone(), 3.0, faded(CREAM, 200)), Mark::Line(ring, 1.3, BRICK)]);
            }
            Tool::Breach | Tool::Erase => marks.extend(outlined(corners(self.brush(here).block()))),
            Tool::Dike => {
                marks.extend(
                    self.crest_m(start, &status.shown)
                        .map(|it| label([x, y - 18.0], format!("crest {it:.1} m"))),
                );
            }
            Tool::Sluice | Tool::Pump => match self.channel(start, here) {
                Some((block, towards)) => {
                    marks.extend(outlined(corners(block)));
                    marks.push(label([x, y - 18.0], format!("to the {towards:?}").to_lowercase()));
                }
                None => marks.push(label([x, y - 18.0], "drag the way it flows".into())),
            },
            Tool::Look | Tool::River | Tool::Gauge | Tool::Section => {}
        }
        marks
    }
}
