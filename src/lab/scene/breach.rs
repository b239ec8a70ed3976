//! Breaches: through thin dikes and through banks of ground, at once or growing.

use serde::{Deserialize, Serialize};

use super::works::Barrier;
use super::{Region, Works};
use crate::grid::{Dir, Edge, Pos};
use crate::lab::limits::to_metres;
use crate::water::{CellKind, Field};

/// A gap that opens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Breach {
    /// Its cells. It takes the dikes on all of their faces.
    pub region: Region,
    /// The height to which their ground is dug, if it is.
    pub ground_sill: Option<i32>,
    /// The height to which the dikes are cut. Without one they go altogether.
    pub dike_sill: Option<i32>,
    /// The time that it takes to reach its full width and depth.
    pub grows_s: f64,
}

/// A breach with all that it will lower, as that stood when it began.
#[derive(Clone, Debug)]
pub struct Opening {
    /// The breach.
    pub breach: Breach,
    /// Each cell with its height, and each face with its dike. With both, their distance from the middle.
    cells: Vec<(Pos, i32, f64)>,
    dikes: Vec<(Edge, Barrier, f64)>,
    /// In cells, along the dike.
    half_width: f64,
}

impl Opening {
    /// Finds what a breach will lower.
    pub fn new(breach: &Breach, works: &Works, field: &Field) -> Self {
        let land = || breach.region.cells().filter(|&pos| field.kind(pos) != CellKind::Wall);
        let cells = Vec::from_iter(
            land().filter(|&pos| breach.ground_sill.is_some_and(|sill| field.bed[pos] > sill)),
        );
        let mut faces =
            Vec::from_iter(land().flat_map(|pos| Dir::ALL.map(|dir| Edge::of(pos, dir))).filter(|face| {
                works
                    .barriers
                    .get(face)
                    .is_some_and(|dike| breach.dike_sill.is_none_or(|sill| dike.crest > sill))
            }));
        faces.sort_unstable();
        faces.dedup();

        let centre = |pos: Pos| [f64::from(pos.x), f64::from(pos.y)];
        let middle_of = |face: Edge| {
            [0, 1].map(|axis| face.sides().map(centre).iter().map(|it| it[axis]).sum::<f64>() / 2.0)
        };
        let [east, south] = if faces.is_empty() {
            along_the_bank(&cells, field)
        } else {
            spread(faces.iter().map(|&it| middle_of(it)))
        };
        let along = |[x, y]: [f64; 2]| x * east + y * south;
        let places =
            cells.iter().map(|&pos| centre(pos)).chain(faces.iter().map(|&face| middle_of(face))).map(along);
        let (low, high) =
            places.fold((f64::MAX, f64::MIN), |(low, high), place| (low.min(place), high.max(place)));
        let aside = |point| (along(point) - low.midpoint(high)).abs();
        Self {
            breach: breach.clone(),
            cells: cells.iter().map(|&pos| (pos, field.bed[pos], aside(centre(pos)))).collect(),
            dikes: faces.iter().map(|&face| (face, works.barriers[&face], aside(middle_of(face)))).collect(),
            half_width: (high - low).max(0.0) / 2.0 + 0.5,
        }
    }

    /// Whether it lowers anything.
    pub fn has_effect(&self) -> bool {
        !self.cells.is_empty() || !self.dikes.is_empty()
    }

    /// The cells whose ground it digs.
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        self.cells.iter().map(|cell| cell.0)
    }

    /// Brings the breach to a share of its full width and of its full depth.
    pub fn open(&self, share: f64, works: &mut Works, field: &mut Field) {
        // A cell at the side is only partly in the gap, and goes that part of the way down.
        let lowered = |from: i32, to: i32, aside: f64| {
            let inside = (share * self.half_width - aside + 0.5).clamp(0.0, 1.0);
            let part = if share < 1.0 { share * inside } else { 1.0 };
            from - (part * f64::from(from - to)).round() as i32
        };
        for (sill, &(pos, height, aside)) in self.breach.ground_sill.into_iter().cycle().zip(&self.cells) {
            field.bed[pos] = field.bed[pos].min(lowered(height, sill, aside));
        }
        for &(face, dike, aside) in &self.dikes {
            let ground = face.sides().map(|side| field.bed[side]).into_iter().fold(i32::MIN, i32::max);
            let foot = self.breach.dike_sill.map_or(ground, |sill| sill.max(ground));
            match lowered(dike.crest, foot.min(dike.crest), aside) {
                crest if crest <= ground => works.remove_barrier(face, field),
                crest if works.barriers.contains_key(&face) => {
                    works.build(face, Barrier { crest, ..dike }, field)
                }
                _ => {}
            }
        }
    }
}

/// The direction in which the ground of some cells changes least.
fn along_the_bank(cells: &[Pos], field: &Field) -> [f64; 2] {
    let slope = |pos: Pos, dir: Dir| {
        let height =
            |next: Pos| to_metres(field.bed[if field.kind(next) == CellKind::Wall { pos } else { next }]);
        height(pos.step(dir)) - height(pos.step(dir.opposite()))
    };
    let [east, south] = main_axis(cells.iter().map(|&pos| [slope(pos, Dir::East), slope(pos, Dir::South)]));
    [-south, east]
}

/// The direction in which some points spread most.
fn spread(points: impl Iterator<Item = [f64; 2]> + Clone) -> [f64; 2] {
    let mean =
        [0, 1].map(|axis| points.clone().map(|it| it[axis]).sum::<f64>() / points.clone().count() as f64);
    main_axis(points.map(|[x, y]| [x - mean[0], y - mean[1]]))
}

/// The unit vector along which some vectors are longest, by roots alone, so that every platform finds the same.
fn main_axis(vectors: impl Iterator<Item = [f64; 2]>) -> [f64; 2] {
    let (difference, mixed) = vectors.fold((0.0, 0.0), |(d, m), [x, y]| (d + x * x - y * y, m + 2.0 * x * y));
    let cos_of_double: f64 =
        difference / (difference * difference + mixed * mixed).sqrt().max(f64::MIN_POSITIVE);
    [
        ((1.0 + cos_of_double) / 2.0).max(0.0).sqrt(),
        ((1.0 - cos_of_double) / 2.0).max(0.0).sqrt().copysign(mixed),
    ]
}
