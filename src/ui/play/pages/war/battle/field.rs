//! The board of a battle, and the town or the camp that stands on its ground.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::game::{Battle, Battlefield, Footing, Ruleset};
use crate::grid::Pos;
use crate::ui::art::Art;
use crate::ui::palette::{INK, hex};
use crate::ui::play::pages::war::figure::sprite;

/// Units of a drawing to a square.
const UNITS_A_SQUARE: f32 = 56.0;

/// Where the field lies on the screen.
#[derive(Clone, Copy)]
pub struct Board {
    pub rect: Rect,
    /// The side of a square, in points.
    pub square: f32,
}

impl Board {
    pub fn corner(self, corner: Pos) -> Pos2 {
        self.rect.min + vec2(corner.x as f32, corner.y as f32) * self.square
    }

    pub fn area(self, square: Pos) -> Rect {
        Rect::from_min_size(self.corner(square), Vec2::splat(self.square))
    }

    /// A point of the screen, in squares from the field's corner.
    pub fn place(self, point: Pos2) -> Vec2 {
        (point - self.rect.min) / self.square
    }

    pub fn square_at(self, point: Pos2) -> Option<Pos> {
        let place = self.place(point);
        let square = Pos::new(place.x.floor() as i32, place.y.floor() as i32);
        ((0..Battlefield::COLUMNS).contains(&square.x) && (0..Battlefield::ROWS).contains(&square.y))
            .then_some(square)
    }

    /// Points to a unit of a drawing.
    pub fn scale(self) -> f32 {
        self.square / UNITS_A_SQUARE
    }
}

/// About the colour that the map gives the water, or none for dry land.
pub fn water_colour(footing: Footing) -> Option<Color32> {
    match footing {
        Footing::Dry => None,
        Footing::Ice => Some(hex(0xa4cce8)),
        Footing::Knee => Some(hex(0x74a89c)),
        Footing::Waist => Some(hex(0x58a2c0)),
        Footing::Deep => Some(hex(0x3874a4)),
    }
}

pub fn paint(rules: &Ruleset, painter: &Painter, board: Board, battle: &Battle, walls: i32) {
    let town = Rect::from_min_max(
        board.corner(Pos::new(Battlefield::TOWN.0.start, Battlefield::TOWN.1.start)),
        board.corner(Pos::new(Battlefield::TOWN.0.end, Battlefield::TOWN.1.end)),
    );
    let squares = battle.ground.squares.positions().filter(|&square| Battlefield::is_town(square));
    for square in squares.filter(|&it| !battle.is_afield && battle.ground.footing(rules, it) == Footing::Dry)
    {
        paving(painter, board, square);
    }
    painter.rect_stroke(board.rect, 2, Stroke::new(2.0, INK), StrokeKind::Outside);
    match battle.is_afield {
        true => tents(painter, board, town),
        false => buildings(painter, board, town, walls, battle.opening().walls > 0),
    }
}

/// Along the back and the far side of a square of four, where nothing stands in front of a troop or on its bars.
fn outskirts(town: Rect, board: Board) -> impl Iterator<Item = (usize, Pos2)> {
    let places = [
        (0.62, 0.0),
        (1.3, -0.04),
        (2.0, 0.0),
        (2.7, -0.04),
        (3.38, 0.0),
        (3.84, 1.05),
        (3.84, 2.05),
        (3.84, 3.05),
    ];
    places.into_iter().map(move |(x, y)| town.min + vec2(x, y) * board.square).enumerate()
}

fn tents(painter: &Painter, board: Board, camp: Rect) {
    for (_, foot) in outskirts(camp, board) {
        sprite(painter, Art::Tent, foot, Vec2::splat(board.scale() * 1.2), Color32::WHITE);
    }
}

/// Bricks in courses.
fn paving(painter: &Painter, board: Board, square: Pos) {
    let area = board.area(square);
    painter.rect(area, 0, hex(0xd2bc96), Stroke::new(0.5, INK.gamma_multiply(0.25)), StrokeKind::Inside);
    for course in 0..5 {
        let x = 0.2 + 0.15 * ((square.x * 3 + square.y + course * 2) % 5) as f32;
        let at = area.lerp_inside(vec2(x, 0.14 + 0.18 * course as f32));
        painter.rect_filled(Rect::from_center_size(at, vec2(0.14, 0.06) * board.square), 2, hex(0xbea27c));
    }
}

/// Breached walls are left as stumps.
fn buildings(painter: &Painter, board: Board, town: Rect, walls: i32, had_walls: bool) {
    let ring =
        vec![town.left_top(), town.right_top(), town.right_bottom(), town.left_bottom(), town.left_top()];
    let (thickness, stone) = (board.square * (0.08 + walls as f32 / 500.0), hex(0xb5705a));
    if walls > 0 {
        painter.rect_stroke(town, 3, Stroke::new(thickness + 2.5, INK), StrokeKind::Middle);
        painter.rect_stroke(town, 3, Stroke::new(thickness, stone), StrokeKind::Middle);
        painter.extend(Shape::dashed_line(&ring, Stroke::new(thickness * 0.4, hex(0xe6d3b4)), 6.0, 6.0));
    } else if had_walls {
        painter.extend(Shape::dashed_line(&ring, Stroke::new(thickness, stone), 7.0, 15.0));
    }
    for (index, foot) in outskirts(town, board) {
        let (art, size) = match index {
            2 => (Art::Church, 1.5),
            _ if index % 2 == 0 || !had_walls => (Art::Cottage, 1.4),
            _ => (Art::TownHouse, 1.5),
        };
        sprite(painter, art, foot, Vec2::splat(board.scale() * size), Color32::WHITE);
    }
    for &corner in ring[..4].iter().filter(|_| walls > 0) {
        let foot = corner + vec2(0.0, 0.12 * board.square);
        sprite(painter, Art::WallTower, foot, Vec2::splat(board.scale() * 1.4), Color32::WHITE);
    }
}
