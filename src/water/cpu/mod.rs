//! The `cpu` solver: the widest vectors that the processor has, threads on big grids, and no work where nothing moves.
//!
//! A *block* is sixteen cells of a row, and sleeps unless it or a neighbour was *active* in the last pass. A *sweep*
//! takes the grid through several passes at once. For threads it is cut into *bands* of rows, each with private copies
//! of the rows around it, so that the threads meet only between sweeps.

mod faces;
mod flow;
mod force;
mod mask;
mod prefetch;
mod row;
mod sweep;

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use self::force::RowRecords;
use self::row::{LANES, Plan, Row};
use self::sweep::{Band, Sweep, halo};
use super::engine::{Batch, Engine, GaugeReading, Records, Report, World};
use super::{CLOSED, Field, Forcing, Ledger, Pump, SolverError};
use crate::grid::{Edge, Pos};

/// How the solver goes about its work. None of it changes the result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tuning {
    pub simd: Level,
    pub passes_a_sweep: u32,
    /// The most bands, or `None` for one to a thread.
    pub bands: Option<usize>,
    /// A band is worth a thread from this many active blocks.
    pub blocks_a_band: usize,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { simd: Level::new(), passes_a_sweep: 8, bands: None, blocks_a_band: 1500 }
    }
}

#[derive(Default)]
pub(super) struct Cpu {
    tuning: Tuning,
    /// The field's rows, between two rows of wall.
    rows: Vec<Row>,
    /// One for each of `rows`.
    plans: Vec<Plan>,
    /// For each band, its copies of the rows above and below.
    halos: Vec<[Vec<Row>; 2]>,
}

impl Cpu {
    pub fn new(tuning: Tuning) -> Self {
        Self { tuning, ..Self::default() }
    }

    fn plan_of(&mut self, edge: Edge) -> &mut Plan {
        &mut self.plans[edge.sides()[0].y as usize + 1]
    }

    /// Hands each row its pumps and sources.
    fn plan_forcing(&mut self, field: &Field, forcing: &Forcing) {
        let edge_of = |pump: &Pump| Edge::of(pump.from, pump.dir);
        for plan in &mut self.plans {
            plan.sources.clear();
            while let Some(pump) = plan.pumps.pop() {
                plan.set_crests(edge_of(&pump), field.crests(edge_of(&pump)));
            }
        }
        for (edge, pump) in forcing.working_pumps(field) {
            self.plan_of(edge).set_crests(edge, [CLOSED; 2]);
            self.plan_of(edge).pumps.push(pump);
        }
        for (number, source) in forcing.sources.iter().enumerate() {
            let Some(area) = source.area.within(field) else { continue };
            for plan in &mut self.plans[area.first.y as usize + 1..=area.last.y as usize + 1] {
                plan.sources.push((number, area.first.x as usize..area.last.x as usize + 1));
            }
        }
    }

    /// Cuts the field's rows into bands with about the same work in each.
    fn cut(&self, sweep: &Sweep) -> Vec<Range<usize>> {
        let inner = 1..self.rows.len() - 1;
        let total: usize = self.rows.iter().map(|row| sweep.load_of(row)).sum();
        let count = match total / self.tuning.blocks_a_band {
            0 | 1 => return vec![inner],
            worthwhile => worthwhile.min(self.tuning.bands.unwrap_or_else(rayon::current_num_threads)),
        };
        let (mut bands, mut start, mut so_far) = (Vec::new(), inner.start, 0);
        for y in inner.start..inner.end - 1 {
            so_far += sweep.load_of(&self.rows[y]);
            if bands.len() + 1 < count && so_far * count >= total * (bands.len() + 1) {
                bands.push(start..y + 1);
                start = y + 1;
            }
        }
        bands.push(start..inner.end);
        bands
    }

    fn copy_halos(&mut self, cuts: &[Range<usize>], passes: usize) {
        let ([above, below], rows) = (halo(passes), &self.rows);
        self.halos.resize_with(cuts.len().max(self.halos.len()), Default::default);
        let copy = |(own, copies): (&Range<usize>, &mut [Vec<Row>; 2])| {
            let wanted =
                [own.start.saturating_sub(above)..own.start, own.end..rows.len().min(own.end + below)];
            for (copies, wanted) in copies.iter_mut().zip(wanted) {
                copies.resize_with(wanted.len(), Row::default);
                copies.iter_mut().zip(&rows[wanted]).for_each(|(copy, row)| copy.copy_from(row));
            }
        };
        match cuts {
            [only] => copy((only, &mut self.halos[0])),
            _ => cuts.par_iter().zip(&mut self.halos).for_each(copy),
        }
    }

    /// Returns the sweep's ledger and, after a batch's last sweep, the greatest depth.
    fn sweep(&mut self, sweep: &Sweep, records: Option<&mut Records>) -> (Ledger, i32) {
        let cuts = self.cut(sweep);
        self.copy_halos(&cuts, sweep.passes.len());
        let mut rows = self.rows.iter_mut().skip(1);
        let mut records = records.into_iter().flat_map(|Records { peak, arrival }| {
            let width = peak.width() as usize;
            let both = peak.values_mut().chunks_mut(width).zip(arrival.values_mut().chunks_mut(width));
            both.map(|(peak, arrival)| RowRecords { peak, arrival })
        });
        let mut bands: Vec<_> = (cuts.iter().zip(&mut self.halos))
            .map(|(own, [above, below])| Band {
                plans: &self.plans[own.start - above.len()..own.end + below.len()],
                own: above.len()..above.len() + own.len(),
                rows: above.iter_mut().chain(rows.by_ref().take(own.len())).chain(below).collect(),
                records: records.by_ref().take(own.len()).collect(),
            })
            .collect();
        let level = self.tuning.simd;
        let run = |band: &mut Band| dispatch!(level, simd => sweep.run(simd, band));
        match &mut bands[..] {
            [only] => run(only),
            bands => bands.par_iter_mut().map(run).reduce(Default::default, merge),
        }
    }

    fn depth(&self, pos: Pos) -> i32 {
        let (block, lane) =
            (&self.rows[pos.y as usize + 1].blocks[pos.x as usize / LANES], pos.x as usize % LANES);
        block.level[lane] - block.bed[lane]
    }
}

fn merge((mut ledger, deepest): (Ledger, i32), (more, also_deep): (Ledger, i32)) -> (Ledger, i32) {
    ledger += more;
    (ledger, deepest.max(also_deep))
}

impl Engine for Cpu {
    fn describe(&self) -> String {
        let vectors = match self.tuning.simd {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "AVX-512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "AVX2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            level if level.is_fallback() => "portable code",
            _ => "128-bit vectors",
        };
        match rayon::current_num_threads() {
            1 => format!("{vectors}, 1 thread"),
            threads => format!("{vectors}, up to {threads} threads"),
        }
    }

    fn load(&mut self, world: &World) -> Result<(), SolverError> {
        let field = &*world.field;
        let (width, height) = (field.width() as usize, field.height() as usize);
        self.rows.resize_with(height + 2, Row::default);
        self.plans.resize_with(height + 2, Plan::default);
        for beyond in [0, height + 1] {
            self.rows[beyond].clear(width);
            self.plans[beyond] = Plan::default();
        }
        for y in 0..height {
            self.plans[y + 1].load(field, y);
            self.rows[y + 1].load(field, y, &self.plans[y + 1]);
        }
        for (&edge, barrier) in &field.barriers {
            self.plan_of(edge).set_crests(edge, barrier.crests(edge));
        }
        Ok(())
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        self.plan_forcing(world.field, &batch.forcing);
        let step = self.tuning.passes_a_sweep;
        // A batch of no passes still has one sweep, which finds the greatest depth.
        let (ledger, deepest) = (0..batch.passes.max(1))
            .step_by(step as usize)
            .map(|first| Sweep::new(batch, first..batch.passes.min(first.saturating_add(step))))
            .map(|sweep| self.sweep(&sweep, world.records.as_deref_mut()))
            .fold(Default::default(), merge);
        let gauges = world.records.iter().flat_map(|records| {
            batch
                .gauges
                .iter()
                .map(|&pos| GaugeReading::new(self.depth(pos), records.peak[pos], records.arrival[pos]))
        });
        Ok(Report { ledger, deepest, gauges: gauges.collect() })
    }

    fn fetch(&mut self, world: &mut World) -> Result<(), SolverError> {
        for y in 0..world.field.height() as usize {
            self.rows[y + 1].store(world.field, y);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::water::engine::SAME_STEP;
    use crate::water::{METRE, Physics};

    #[test]
    fn only_the_blocks_near_moving_water_stay_awake() {
        // Dry ground to the north, a lake at rest to the south, and one heap of water on the ground.
        let mut field = Field::new(Grid::from_fn(320, 200, |pos| if pos.y < 100 { 0 } else { -METRE }));
        field.depth = field.bed.map(|bed| -bed);
        field.depth[Pos::new(168, 50)] = METRE;
        let (physics, forcing) = (Physics::new(10.0, 1.0, 0.03, 1.0), Forcing::default());
        let batch =
            Batch { physics, forcing, passes: 6, passes_before: 0, rescale: SAME_STEP, gauges: Vec::new() };
        let (mut cpu, world) = (Cpu::default(), &mut World { field: &mut field, records: None });
        cpu.load(world).unwrap();
        cpu.advance(world, &batch).unwrap();
        let active: usize = cpu.rows.iter().map(|row| row.active.len()).sum();
        assert!((1..=13).contains(&active), "{active} of 4,000 blocks are active");
    }
}
