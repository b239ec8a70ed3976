//! The course of a river through a tile. It is 67 m wide: a staircase of coarse cells, or a curve in finer ones.

use std::ops::Range;

use super::noise::{ONE, TILE, middle_of, place_in, roll};
use super::plot::Channel;
use crate::game::types::Detail;
use crate::grid::{Dir, Edge, Pos};
use crate::water::Area;

/// The cells of a tile's channel.
pub fn channel_cells(detail: Detail, tile: Pos, channel: Channel) -> Vec<Pos> {
    match detail {
        Detail::Coarse => staircase(tile, channel),
        _ => cells_along(detail, tile, bezier(curve(tile, channel)).map(|place| (place, ONE / 2))),
    }
}

/// Where a river that rises on a tile is fed: as much as one coarse cell.
pub fn spring(detail: Detail, tile: Pos, channel: Channel) -> Area {
    if detail == Detail::Coarse {
        return Area::cell(staircase(tile, channel)[0]);
    }
    let (source, cell) = (curve(tile, channel)[0], ONE / detail.split());
    let first = Pos::new((source.x - ONE / 2) / cell, (source.y - ONE / 2) / cell);
    Area { first, last: Pos::new(first.x + detail.split() - 1, first.y + detail.split() - 1) }
}

/// The faces of an edge that a river crosses, counted from its northern or western end.
pub fn crossing(detail: Detail, edge: Edge) -> Range<i32> {
    let first = match detail {
        Detail::Coarse => roll(edge.sides()[0], 6 + edge.forward() as u32, 1..=4),
        _ => (swing(edge) - ONE / 2) * detail.split() / ONE,
    };
    first..first + detail.split()
}

/// A side-sharing path from where the river enters, round a bend, to where it leaves.
fn staircase(tile: Pos, channel: Channel) -> Vec<Pos> {
    let detail = Detail::Coarse;
    let bend = detail.cell_in(tile, roll(tile, 4, 1..=4), roll(tile, 5, 1..=4));
    let mut cells = vec![bend];
    for side in [channel.upstream, channel.downstream].into_iter().flatten() {
        let mut at = detail.side_cell(tile, side, crossing(detail, Edge::of(tile, side)).start);
        cells.push(at);
        // Step straight in first, so that a bank always parts the channel from the tiles beside it.
        at = at.step(side.opposite());
        while !cells.contains(&at) {
            cells.push(at);
            let (dx, dy) = (bend.x - at.x, bend.y - at.y);
            at = if dx.abs() > dy.abs() {
                Pos::new(at.x + dx.signum(), at.y)
            } else {
                Pos::new(at.x, at.y + dy.signum())
            };
        }
    }
    cells
}

/// How far along an edge the curve crosses it: left and right of the middle by turns, so that a straight reach meanders.
fn swing(edge: Edge) -> i32 {
    let key = edge.sides()[0];
    TILE / 2 + roll(key, 11, 1..=2) * ONE / 2 * if (key.x + key.y) % 2 == 0 { 1 } else { -1 }
}

/// A place on one side of a tile, and another that lies `reach` straight in from it.
pub(super) fn entry(tile: Pos, side: Dir, along: i32, reach: i32) -> [Pos; 2] {
    [0, reach].map(|inward| match side {
        Dir::North => place_in(tile, along, inward),
        Dir::South => place_in(tile, along, TILE - inward),
        Dir::West => place_in(tile, inward, along),
        Dir::East => place_in(tile, TILE - inward, along),
    })
}

/// The control points of a cubic Bézier curve that meets the tile's sides squarely, and so joins the next.
fn curve(tile: Pos, channel: Channel) -> [Pos; 4] {
    let end = |side: Option<Dir>| match side {
        Some(side) => entry(tile, side, swing(Edge::of(tile, side)), TILE / 3),
        None => {
            let [x, y] = [12, 13].map(|salt| TILE / 2 + roll(tile, salt, -1..=1) * ONE / 2);
            [place_in(tile, x, y), place_in(tile, TILE / 2, TILE / 2)]
        }
    };
    let ([start, lead_in], [finish, lead_out]) = (end(channel.upstream), end(channel.downstream));
    [start, lead_in, lead_out, finish]
}

/// The same in tiles, for the picture.
pub fn river_curve(tile: Pos, channel: Channel) -> [[f32; 2]; 4] {
    curve(tile, channel).map(|place| [place.x, place.y].map(|along| along as f32 / TILE as f32))
}

/// Places along a cubic Bézier curve. On a tile they lie closer together than the finest cells.
pub(super) fn bezier(controls: [Pos; 4]) -> impl ExactSizeIterator<Item = Pos> {
    const STEPS: i32 = 64;
    (0..STEPS + 1).map(move |t| {
        let mix = |from: Pos, to: Pos| {
            Pos::new(from.x + (to.x - from.x) * t / STEPS, from.y + (to.y - from.y) * t / STEPS)
        };
        let [a, b, c, d] = controls;
        let (ab, bc, cd) = (mix(a, b), mix(b, c), mix(c, d));
        mix(mix(ab, bc), mix(bc, cd))
    })
}

/// The cells of a tile whose middles lie within some circles, each a place and a radius.
pub(super) fn cells_along(detail: Detail, tile: Pos, circles: impl Iterator<Item = (Pos, i32)>) -> Vec<Pos> {
    let (Area { first, last }, size) = (detail.area_of(tile), ONE / detail.split());
    let mut is_inside = vec![false; detail.cell_count()];
    for (place, radius) in circles {
        let cell = |by: i32| {
            Pos::new(
                ((place.x + by) / size).clamp(first.x, last.x),
                ((place.y + by) / size).clamp(first.y, last.y),
            )
        };
        for cell in (Area { first: cell(-radius), last: cell(radius) }).cells() {
            is_inside[((cell.y - first.y) * detail.cells() + cell.x - first.x) as usize] |=
                middle_of(detail, cell).distance_squared(place) <= radius * radius;
        }
    }
    detail.cells_of(tile).zip(is_inside).filter(|it| it.1).map(|it| it.0).collect()
}
