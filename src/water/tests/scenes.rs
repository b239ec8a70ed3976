//! Seeded random fields, with every kind of cell, barrier and forcing.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::grid::{Dir, Edge, Grid, Pos};
use crate::water::{Area, CellKind, Field, Forcing, Gate, METRE, Meter, Physics, Pump, Scheme, Sea, Source};

/// Draws the parts of a random scene.
pub struct Dice {
    pub rng: ChaCha8Rng,
    width: i32,
    height: i32,
    /// The height around which the ground lies.
    datum: i32,
    scheme: Scheme,
}

impl Dice {
    pub fn new(seed: u64, width: i32, height: i32) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let datum = [0, 0, -400, 3000][rng.random_range(0..4)] * METRE;
        Self { rng, width, height, datum, scheme: Scheme::Inertial }
    }

    /// Dice whose fields have another scheme.
    pub fn with(self, scheme: Scheme) -> Self {
        Self { scheme, ..self }
    }

    /// Sizes around the widths of vectors, blocks and workgroups, down to a single cell.
    pub fn of_odd_size(seed: u64) -> Self {
        const SIDES: [i32; 12] = [1, 2, 3, 7, 15, 16, 17, 31, 33, 48, 53, 70];
        let mut rng = ChaCha8Rng::seed_from_u64(!seed);
        Self::new(seed, SIDES[rng.random_range(0..12)], SIDES[rng.random_range(0..12)])
    }

    fn pos(&mut self) -> Pos {
        Pos::new(self.rng.random_range(0..self.width), self.rng.random_range(0..self.height))
    }

    fn dir(&mut self) -> Dir {
        Dir::ALL[self.rng.random_range(0..4)]
    }

    fn height(&mut self) -> i32 {
        self.datum + self.rng.random_range(-METRE..2 * METRE)
    }

    /// A size of any order of magnitude.
    fn magnitude(&mut self, bits: u32) -> i32 {
        self.rng.random_range(0..1 << bits) >> self.rng.random_range(0..bits)
    }

    /// It may stick out of the grid.
    fn area(&mut self) -> Area {
        let (Pos { x, y }, reach) = (self.pos(), self.rng.random_range(0..12));
        Area { first: Pos::new(x - reach, y - reach / 2), last: Pos::new(x + reach / 2, y + reach) }
    }

    /// Rough dry ground with cliffs, walls, dikes, sluices and patches of other roughness.
    pub fn ground(&mut self) -> Field {
        let (cliff, bumps) = (self.area(), self.magnitude(17) + 1);
        let mut field = Field::new(Grid::from_fn(self.width, self.height, |pos| {
            self.datum + self.rng.random_range(0..bumps) + if cliff.contains(pos) { 30 * METRE } else { 0 }
        }));
        field.set_scheme(self.scheme);
        for _ in 0..self.width * self.height / 40 {
            let gate = if self.rng.random() { Gate::Shut } else { Gate::OpenTowards(self.dir()) };
            field.set_barrier(Edge::of(self.pos(), self.dir()), self.height(), gate);
            field.set_roughness(self.pos(), self.rng.random_range(0.1..8.0));
        }
        for _ in 0..self.width * self.height / 100 {
            field.set_kind(self.pos(), CellKind::Wall);
        }
        field
    }

    /// Such ground with seas, drains, and water in motion: all over it, or in a few places only.
    pub fn field(&mut self) -> Field {
        let mut field = self.ground();
        for kind in [CellKind::Sea(0), CellKind::Sea(1), CellKind::Sea(2), CellKind::Drain] {
            for _ in 0..self.rng.random_range(0..4) {
                field.set_kind(self.pos(), kind);
            }
        }
        let pools = if self.rng.random() { [Area::EVERYWHERE; 2] } else { [self.area(), self.area()] };
        for pos in field.bed.positions().filter(|&pos| pools.iter().any(|pool| pool.contains(pos))) {
            if field.kind(pos) != CellKind::Wall && self.rng.random_ratio(3, 4) {
                field.depth[pos] = self.magnitude(20);
            }
            field.east[pos] = self.velocity();
            field.south[pos] = self.velocity();
        }
        field
    }

    fn velocity(&mut self) -> i32 {
        let most = self.scheme.max_velocity();
        self.rng.random_range(-most..=most)
            >> self.rng.random_range(0..self.scheme.velocity_bits() as i32 - 2)
    }

    /// Adds slanted dikes and outlets to a field, and draws meters for three sections.
    pub fn furnish(&mut self, field: &mut Field) -> Vec<Meter> {
        for _ in 0..self.width * self.height / 80 {
            let (edge, share) = (Edge::of(self.pos(), self.dir()), self.rng.random_range(0.7..1.0));
            field.set_slanted_barrier(edge, self.height(), Gate::Shut, share);
            field.set_outlet(Edge::of(self.pos(), self.dir()), f64::from(self.magnitude(10)) / 1e4);
        }
        (0..self.magnitude(6) as usize)
            .map(|at| Meter { from: self.pos(), dir: self.dir(), section: at % 3 })
            .collect()
    }

    /// Some sinks, or none.
    pub fn sinks(&mut self, passes: u32) -> Vec<Source> {
        (0..self.rng.random_range(0..3))
            .map(|_| Source::new(self.area(), self.magnitude(15), passes))
            .collect()
    }

    /// Some rows, and a change to their ground, water and dikes.
    pub fn edit(&mut self) -> (Range<i32>, impl Fn(&mut Field) + use<>) {
        let (pos, dir, crest, water) = (self.pos(), self.dir(), self.height(), self.magnitude(18));
        (pos.y..pos.y + 1, move |field| {
            field.set_kind(pos, CellKind::Land);
            (field.bed[pos], field.depth[pos]) = (crest - METRE, field.depth[pos] / 2 + water);
            field.set_barrier(Edge::of(pos, dir), crest, Gate::Shut);
            field.remove_barrier(Edge::of(pos, dir.opposite()));
            field.set_roughness(pos, 3.0);
        })
    }

    pub fn physics(&mut self) -> Physics {
        let cell_m = [0.5, 5.0, 66.7, 500.0][self.rng.random_range(0..4)];
        let h_max_m = [0.1, 1.0, 4.0, 50.0][self.rng.random_range(0..4)];
        let dt_s = Physics::stable_dt(cell_m, h_max_m) * self.rng.random_range(0.3..1.2);
        Physics::new(cell_m, dt_s, [0.0, 0.012, 0.03, 0.06, 0.3][self.rng.random_range(0..5)], h_max_m)
    }

    /// Some of everything, or of nothing. `Sea(2)` never has a level.
    pub fn forcing(&mut self, passes: u32) -> Forcing {
        let mut forcing = Forcing::default();
        for _ in 0..self.rng.random_range(0..3) {
            let change = self.magnitude(17) * self.rng.random_range(-1..=1);
            forcing.seas.push(Sea::new(self.height(), change, passes));
        }
        for _ in 0..self.rng.random_range(0..4) {
            let area = if self.rng.random_ratio(1, 5) { Area::EVERYWHERE } else { self.area() };
            forcing.sources.push(Source::new(area, self.magnitude(17), passes));
        }
        for _ in 0..self.magnitude(6) {
            let (from, dir) = (self.pos(), self.dir());
            forcing.pumps.push(Pump { from, dir, capacity: self.magnitude(16), lift: self.magnitude(22) });
        }
        forcing
    }
}
