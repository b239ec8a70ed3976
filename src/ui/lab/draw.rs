//! Draws the lab's marks with egui.

use egui::{Align2, Color32, FontId, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use crate::lab::picture::Spot;
use crate::lab::picture::colours::Rgba;
use crate::lab::picture::marks::{Anchor, Mark};
use crate::ui::palette::CREAM;
use crate::ui::theme::heading_font;

/// A colour of the lab's pictures.
pub fn colour([red, green, blue, opacity]: Rgba) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

/// Draws marks with their origin at `origin`.
pub fn marks(painter: &Painter, origin: Pos2, marks: Vec<Mark>) {
    let place = |spot: Spot| origin + Vec2::from(spot);
    let path = |spots: Vec<Spot>| spots.into_iter().map(place).collect();
    for mark in marks {
        match mark {
            Mark::Line(spots, width, ink) => {
                painter.add(Shape::line(path(spots), Stroke::new(width, colour(ink))))
            }
            Mark::Shape(spots, fill) => {
                painter.add(Shape::convex_polygon(path(spots), colour(fill), Stroke::NONE))
            }
            Mark::Disc(centre, radius, fill) => painter.circle_filled(place(centre), radius, colour(fill)),
            Mark::Text(spot, text, lettering) => {
                let font =
                    if lettering.heading { heading_font } else { FontId::proportional }(lettering.size);
                let align = match lettering.anchor {
                    Anchor::Start => Align2::LEFT_CENTER,
                    Anchor::Middle => Align2::CENTER_CENTER,
                    Anchor::End => Align2::RIGHT_CENTER,
                };
                let galley = painter.layout_no_wrap(text, font, colour(lettering.colour));
                let rect = align.anchor_size(place(spot), galley.size());
                if lettering.halo {
                    painter.rect_filled(rect.expand2(vec2(3.0, -0.5)), 3, CREAM.gamma_multiply(0.85));
                }
                painter.add(Shape::galley(rect.min, galley, Color32::PLACEHOLDER))
            }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::picture::colours as sheet;
    use crate::ui::palette;

    #[test]
    fn exported_sheets_have_the_windows_colours() {
        assert_eq!(
            [sheet::PAPER, sheet::CREAM, sheet::INK, sheet::BRICK, sheet::DELFT, sheet::GOLD].map(colour),
            [palette::PARCHMENT, CREAM, palette::INK, palette::BRICK, palette::DELFT, palette::GOLD]
        );
    }
}
