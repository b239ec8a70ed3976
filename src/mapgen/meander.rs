//! Bends in a river: cheapest paths run straight too often to look natural.

use super::dice::Dice;
use super::tileset::TileSet;
use crate::grid::{Dir, Pos};

/// A straight reach of this many tiles gets a bend.
const STRAIGHT: usize = 4;

/// Swings the straight reaches of `course` one tile aside, onto `open` tiles, and by turns left and right.
/// The ends stay where they are, and the course still does not touch itself.
pub fn bend(course: &mut Vec<Pos>, open: TileSet, dice: &mut Dice) {
    let mut left_first = dice.below(2) == 0;
    let mut start = 0;
    while start + STRAIGHT < course.len() {
        let longest = 3 + dice.below(3);
        let swings =
            (3..=longest).rev().flat_map(|tiles| [left_first, !left_first].map(|left| (tiles, left)));
        let mut bends =
            swings.filter_map(|(tiles, left)| Some((swing(course, start, tiles, left, open)?, left)));
        if let Some((bend, left)) = bends.next() {
            let tiles = bend.len();
            course.splice(start + 1..start + tiles - 1, bend);
            (start, left_first) = (start + tiles + 1, !left);
        } else {
            start += 1;
        }
    }
}

/// The tiles beside the `tiles` of the course from `start`, if those run straight and the river may move there.
fn swing(course: &[Pos], start: usize, tiles: usize, left: bool, open: TileSet) -> Option<Vec<Pos>> {
    let reach = course.get(start..start + tiles.max(STRAIGHT))?;
    let ahead = Dir::between(reach[0], reach[1])?;
    if reach.windows(2).any(|pair| pair[0].step(ahead) != pair[1]) {
        return None;
    }
    let aside = Dir::ALL[(ahead as usize + if left { 3 } else { 1 }) % Dir::ALL.len()];
    let bend: Vec<_> = reach[..tiles].iter().map(|pos| pos.step(aside)).collect();
    let touches = |pos: Pos| {
        course[..start].iter().chain(&course[start + tiles..]).any(|other| other.distance_squared(pos) <= 1)
    };
    (bend.iter().all(|&pos| open.contains(pos)) && !bend.iter().copied().any(touches)).then_some(bend)
}
