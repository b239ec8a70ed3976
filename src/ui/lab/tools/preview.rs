//! What shows under the pointer while a tool is in hand.

use std::f32::consts::TAU;

use egui::Response;

use super::{Tool, Tools};
use crate::grid::Dir;
use crate::lab::picture::colours::{BRICK, CREAM, INK, faded};
use crate::lab::picture::marks::{Anchor, Lettering, Mark};
use crate::lab::picture::{Spot, Viewport};
use crate::lab::raster::Block;
use crate::lab::session::Status;
use crate::language::{decimal, say};

impl Tools {
    /// The profile's line, and what the tool would do at the pointer.
    pub fn marks(&self, response: &Response, viewport: &Viewport, status: &Status) -> Vec<Mark> {
        let label = |[x, y]: Spot, text: String| {
            let at = [x.clamp(10.0, viewport.size[0] - 10.0), y];
            Mark::Text(at, text, Lettering { halo: true, ..Lettering::plain(14.0, Anchor::Middle) })
        };
        let [a, b] = self.profile.map(|end| viewport.spot(end));
        let opacity = if self.tool == Tool::Profile { 255 } else { 70 };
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
                marks.extend(self.crest_m(start, &status.shown).map(|it| {
                    label([x, y - 18.0], say!("lab-preview-crest", height = decimal(format!("{it:.1}"))))
                }));
            }
            Tool::Sluice | Tool::Pump => match self.channel(start, here) {
                Some((block, towards)) => {
                    marks.extend(outlined(corners(block)));
                    marks.push(label([x, y - 18.0], heading(towards)));
                }
                None => marks.push(label([x, y - 18.0], say!("lab-preview-drag"))),
            },
            Tool::Section => marks.push(Mark::Line(vec![viewport.spot(start), [x, y]], 2.0, BRICK)),
            Tool::Sea => {
                let is_dry =
                    status.shown.at(here).is_some_and(|(ground_m, _)| f64::from(ground_m) >= self.sea_m);
                let level = decimal(format!("{:.1}", self.sea_m));
                let text = if is_dry {
                    say!("lab-preview-sea-dry", level = level)
                } else {
                    say!("lab-preview-sea", level = level)
                };
                marks.extend(outlined(corners(self.dragged_block(start, here))));
                marks.push(label([x, y - 18.0], text));
            }
            tool if tool.is_box() => marks.extend(outlined(corners(self.dragged_block(start, here)))),
            _ => {}
        }
        marks
    }
}

fn heading(towards: Dir) -> String {
    match towards {
        Dir::North => say!("lab-preview-north"),
        Dir::East => say!("lab-preview-east"),
        Dir::South => say!("lab-preview-south"),
        Dir::West => say!("lab-preview-west"),
    }
}
