//! The ground of a battle: land, water, woods, dikes, and the town or the camp.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

use super::terrain;
use super::terrain::scatter;
use crate::game::{Battle, Battlefield, Footing, Ruleset, Season, View};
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

pub fn paint(view: &View, painter: &Painter, board: Board, battle: &Battle, walls: i32) {
    let (rules, ground, season) = (view.rules(), &battle.ground, view.turn().season());
    let whole = Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
    painter.image(
        terrain::texture(rules, painter.ctx(), ground, season).id(),
        board.rect,
        whole,
        Color32::WHITE,
    );
    let town = Rect::from_min_max(
        board.corner(Pos::new(Battlefield::TOWN.0.start, Battlefield::TOWN.1.start)),
        board.corner(Pos::new(Battlefield::TOWN.0.end, Battlefield::TOWN.1.end)),
    );
    painter.rect_filled(town, 6, hex(0xcdb68c).gamma_multiply(if battle.is_afield { 0.45 } else { 1.0 }));
    let grid = Stroke::new(1.0, INK.gamma_multiply(0.12));
    for x in 1..Battlefield::COLUMNS {
        painter.vline(board.corner(Pos::new(x, 0)).x, board.rect.y_range(), grid);
    }
    for y in 1..Battlefield::ROWS {
        painter.hline(board.rect.x_range(), board.corner(Pos::new(0, y)).y, grid);
    }
    for (width, colour) in [(0.2, INK), (0.16, hex(0x6ea23f)), (0.05, hex(0xe0cfa6))] {
        for edge in &ground.dikes {
            let bank = Rect::from_points(&edge.corners().map(|corner| board.corner(corner)));
            painter.rect_filled(bank.expand(board.square * width / 2.0).intersect(board.rect), 8, colour);
        }
    }
    ground.squares.positions().for_each(|square| growth(rules, painter, board, ground, square, season));
    painter.rect_stroke(board.rect, 2, Stroke::new(2.0, INK), StrokeKind::Outside);
    match battle.is_afield {
        true => tents(painter, board, town),
        false => buildings(painter, board, town, walls, battle.opening().walls > 0),
    }
}

fn tents(painter: &Painter, board: Board, camp: Rect) {
    for (x, y) in [(1.0, 1.0), (3.0, 1.0), (2.0, 2.0), (1.0, 3.0), (3.0, 3.0)] {
        let foot = camp.min + vec2(x, y + 0.2) * board.square;
        sprite(painter, Art::Tent, foot, Vec2::splat(board.scale() * 1.4), Color32::WHITE);
    }
}

/// What grows on a square.
fn growth(
    rules: &Ruleset,
    painter: &Painter,
    board: Board,
    ground: &Battlefield,
    square: Pos,
    season: Season,
) {
    let (area, it) = (board.area(square), ground.squares[square]);
    let plant = |art, x: f32, y: f32, size: f32| {
        sprite(painter, art, area.lerp_inside(vec2(x, y)), Vec2::splat(board.scale() * size), Color32::WHITE);
    };
    let (x, y) = (0.2 + 0.6 * scatter(square, 3), 0.35 + 0.5 * scatter(square, 4));
    match ground.footing(rules, square) {
        Footing::Dry if Battlefield::is_town(square) => {
            for cobble in 10..17 {
                let at = area.lerp_inside(vec2(
                    0.1 + 0.8 * scatter(square, cobble),
                    0.1 + 0.8 * scatter(square, cobble + 10),
                ));
                painter.rect_filled(
                    Rect::from_center_size(at, vec2(0.11, 0.06) * board.square),
                    2,
                    hex(0xb9a17a),
                );
            }
        }
        _ if Battlefield::is_town(square) => {}
        Footing::Dry | Footing::Knee | Footing::Ice if it.wood => {
            let oak = [Art::OakSpring, Art::OakSummer, Art::OakAutumn, Art::OakWinter][season as usize];
            plant(oak, 0.3, 0.55, 0.9);
            plant(oak, 0.68, 0.85, 0.8 + 0.25 * x);
        }
        Footing::Dry if !it.tilled && season != Season::Winter && scatter(square, 5) < 0.5 => {
            plant(if scatter(square, 6) < 0.25 { Art::Flowers } else { Art::Grass }, x, y, 1.2)
        }
        Footing::Knee if scatter(square, 5) < 0.5 => plant(Art::Reeds, x, y, 0.9),
        _ => {}
    }
}

/// Houses stand on the corners between squares, where they hide no one. Breached walls are left as stumps.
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
    for (x, y) in (0..=4u8).flat_map(|y| (0..=4u8).map(move |x| (x, y))) {
        let foot = pos2(
            town.left() + f32::from(x) * board.square,
            town.top() + (f32::from(y) + 0.12) * board.square,
        );
        let (on_side, on_end) = (x % 4 == 0, y % 4 == 0);
        if on_side && on_end && walls > 0 {
            sprite(painter, Art::WallTower, foot, Vec2::splat(board.scale() * 1.4), Color32::WHITE);
        } else if !on_side && !on_end {
            let (art, size) = match (x, y) {
                (2, 2) => (Art::Church, 1.25),
                _ if (x + y) % 2 == 0 || !had_walls => (Art::Cottage, 1.3),
                _ => (Art::TownHouse, 1.4),
            };
            sprite(
                painter,
                art,
                foot + vec2(0.0, 0.08 * board.square),
                Vec2::splat(board.scale() * size),
                Color32::WHITE,
            );
        }
    }
}
