//! Places, and the lines and rectangles that a file draws with them.

use std::collections::BTreeSet;

use crate::grid::{Dir, Edge, Pos};

/// A column and a row, from 0 in the north-west. As a corner, the north-west corner of that tile.
pub type Place = (u8, u8);

pub fn pos((x, y): Place) -> Pos {
    Pos::new(x.into(), y.into())
}

/// The inverse of [`pos`], on a map.
pub fn place(pos: Pos) -> Place {
    (pos.x as u8, pos.y as u8)
}

/// Every point of a line that runs straight from each of `turns` to the next. A slanted stretch runs across, and then down.
pub fn line(turns: &[Place]) -> Vec<Pos> {
    let mut points = Vec::from_iter(turns.first().copied().map(pos));
    for pair in turns.windows(2) {
        let (mut at, to) = (pos(pair[0]), pos(pair[1]));
        while at != to {
            let across = (to.x - at.x).signum();
            at = Pos::new(at.x + across, at.y + if across == 0 { (to.y - at.y).signum() } else { 0 });
            points.push(at);
        }
    }
    points
}

/// The inverse of [`line`]: where a line of neighbouring points begins, turns and ends.
pub fn turns_of(points: &[Pos]) -> Vec<Place> {
    let is_straight = |at: usize| match points.get(at.wrapping_sub(1)..at + 2) {
        Some(&[before, here, after]) => Dir::between(before, here) == Dir::between(here, after),
        _ => false,
    };
    (0..points.len()).filter(|&at| !is_straight(at)).map(|at| place(points[at])).collect()
}

/// The edges along a line of tile corners.
pub fn edges(corners: &[Place]) -> Vec<Edge> {
    let edge = |pair: &[Pos]| {
        let first = Pos::new(pair[0].x.min(pair[1].x), pair[0].y.min(pair[1].y));
        Edge::of(first, if pair[0].x == pair[1].x { Dir::West } else { Dir::North })
    };
    line(corners).windows(2).map(edge).collect()
}

/// The inverse of [`edges`]: lines that together run along each edge once.
pub fn lines_along(mut edges: BTreeSet<Edge>) -> Vec<Vec<Place>> {
    let mut lines = Vec::new();
    while let Some(first) = edges.pop_first() {
        let mut corners = first.corners().to_vec();
        for _ in 0..2 {
            while let Some(&end) = corners.last()
                && let Some(next) = edges.iter().copied().find(|edge| edge.corners().contains(&end))
            {
                edges.remove(&next);
                corners.extend(next.corners().into_iter().find(|&corner| corner != end));
            }
            corners.reverse();
        }
        lines.push(turns_of(&corners));
    }
    lines
}

pub fn rectangle((first, last): (Place, Place)) -> impl Iterator<Item = Place> {
    (first.1..=last.1).flat_map(move |y| (first.0..=last.0).map(move |x| (x, y)))
}

/// The inverse of [`rectangle`]: some that together cover just these tiles.
pub fn rectangles(mut tiles: BTreeSet<Place>) -> Vec<(Place, Place)> {
    let mut found = Vec::new();
    while let Some(&first) = tiles.first() {
        let is_covered = |last: &Place| rectangle((first, *last)).all(|tile| tiles.contains(&tile));
        let foot = (first.1..u8::MAX).map(|y| (first.0, y)).take_while(is_covered).last().unwrap_or(first);
        let last = (first.0..u8::MAX).map(|x| (x, foot.1)).take_while(is_covered).last().unwrap_or(foot);
        rectangle((first, last)).for_each(|tile| _ = tiles.remove(&tile));
        found.push((first, last));
    }
    found
}
