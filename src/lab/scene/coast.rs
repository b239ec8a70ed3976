//! The sea around a bare elevation file.

use std::f64::consts::PI;

use super::{Edit, Region, Scene, Sea, Series};
use crate::grid::{Dir, Grid, Pos};
use crate::lab::limits::{to_height, to_metres};
use crate::lab::problem::Result;
use crate::lab::units::{HOUR_S, clock, short};
use crate::language::{decimal, say};
use crate::water::{CellKind, Field};

/// The sea starts at most this far below its level. What is deeper is sea already.
const GREATEST_RISE_M: f64 = 5.0;
/// It rises for a third of the run, or this long.
const LONGEST_RISE_S: f64 = 2.0 * HOUR_S;
/// Faster than this, in m/s, it may run up the land as a wave.
const GENTLE_RISE: f64 = 10.0 / HOUR_S;

impl Scene {
    /// Lets the sea rise to a level, as planned for a run of `duration_s`. At once, it would fall on the land as a wall
    /// of water and run far above its level.
    pub(super) fn let_the_sea_in(&mut self, level_m: f64, duration_s: f64) -> Result<()> {
        let shore = shore_below(&self.field, to_height(level_m));
        let Some(lowest) = shore.cells().map(|pos| self.field.level(pos)).min() else {
            let [lowest, highest] = self.setup.bed_range_m.map(short);
            self.notices.push(say!(
                "lab-coast-dry",
                level = decimal(level_m),
                lowest = decimal(lowest),
                highest = decimal(highest)
            ));
            return Ok(());
        };
        let start_m = to_metres(lowest).clamp(level_m - GREATEST_RISE_M, level_m);
        fill_from(&shore, to_height(start_m), &mut self.field);
        let (rise_m, rise_s) = (level_m - start_m, (duration_s / 3.0).min(LONGEST_RISE_S));
        if rise_m > GENTLE_RISE * rise_s {
            self.notices.push(say!("lab-coast-sudden", rise = decimal(short(rise_m)), time = clock(rise_s)));
        }
        let knot = |part: f64| [part * rise_s, level_m - rise_m * (1.0 + (PI * part).cos()) / 2.0];
        // Whole millimetres on the way, since platforms differ in the last bit of a cosine.
        let rising = (0..24)
            .map(|step| knot(f64::from(step) / 24.0))
            .map(|[time_s, level_m]| [time_s, (level_m * 1e3).floor() / 1e3]);
        let series = Series::new(rising.chain([[rise_s, level_m]]).collect())?;
        self.apply(&Edit::Sea(Sea { region: shore, series }));
        Ok(())
    }
}

/// The cells that can be reached from some, through cells that pass a test.
fn reach(field: &Field, from: impl Iterator<Item = Pos>, passes: impl Fn(Pos) -> bool) -> Grid<bool> {
    let mut reached = Grid::filled(field.width(), field.height(), false);
    let mut front = Vec::from_iter(from);
    while !front.is_empty() {
        front.retain(|&pos| passes(pos) && !std::mem::replace(&mut reached[pos], true));
        front = front.iter().flat_map(|&pos| field.bed.neighbours(pos)).map(|(_, next)| next).collect();
    }
    reached
}

fn fill_from(shore: &Region, level: i32, field: &mut Field) {
    let sea = reach(field, shore.cells(), |pos| field.kind(pos) != CellKind::Wall && field.bed[pos] < level);
    for (pos, _) in sea.iter().filter(|(_, is_sea)| **is_sea) {
        field.depth[pos] = field.depth[pos].max(level - field.bed[pos]);
    }
}

/// The cells below `level` that touch the outside: the grid's edge, or walls that are joined to it.
pub fn shore_below(field: &Field, level: i32) -> Region {
    let is_wall = |pos| field.kind(pos) == CellKind::Wall;
    let outside = reach(field, field.bed.positions().filter(|&pos| field.bed.ring(pos) == 0), is_wall);
    let touches = |pos: Pos| Dir::ALL.into_iter().any(|dir| outside.get(pos.step(dir)) != Some(&false));
    outside.positions().filter(|&pos| field.bed[pos] < level && !is_wall(pos) && touches(pos)).collect()
}
