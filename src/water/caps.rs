//! Where water runs at its scheme's greatest speed.

use super::{Field, Physics, Scheme};
use crate::grid::{Dir, Pos};

impl Field {
    /// The faces of open ground at that speed, each as the cell upwind, the cell downwind and the depth of the flow.
    pub fn capped_faces(&self, physics: &Physics) -> impl Iterator<Item = (Pos, Pos, i32)> {
        let faces = [(&self.east, Dir::East), (&self.south, Dir::South)].into_iter();
        let moving = faces.flat_map(|(velocities, dir)| {
            velocities
                .iter()
                .filter(|(_, velocity)| **velocity != 0)
                .map(move |(pos, &velocity)| (pos, dir, velocity))
        });
        moving.filter_map(move |(pos, dir, velocity)| {
            let (from, dir) = if velocity > 0 { (pos, dir) } else { (pos.step(dir), dir.opposite()) };
            let (to, speed) = (from.step(dir), velocity.abs());
            let ground = *self.bed.get(from)?.max(self.bed.get(to)?);
            let depth = (self.level(from) - ground).clamp(0, physics.inertial.max_depth);
            let is_capped = match self.scheme() {
                Scheme::Full => speed == Scheme::Full.max_velocity(),
                // The depth has changed a little since the cap was applied.
                Scheme::Inertial => speed >= physics.inertial.weir * depth.isqrt() / 50 * 49,
            };
            (is_capped && self.sill(from, dir) == ground).then_some((from, to, depth))
        })
    }
}
