//! The `cpu` solver: the widest vectors that the processor has, threads on big grids, and no work where nothing moves.
//!
//! A *block* is sixteen cells of a row, and sleeps unless it or a neighbour was *active* in the last pass. A *sweep*
//! takes the grid through several passes at once. For threads it is cut into *bands* of rows, each with private copies
//! of the rows around it, so that the threads meet only between sweeps.

mod force;
mod full;
mod inertial;
mod mask;
mod measure;
mod plan;
mod pumps;
mod row;
mod short;
mod sweep;

use std::ops::Range;

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use self::measure::RowRecords;
use self::plan::Plan;
use self::row::{LANES, Row};
use self::sweep::{Band, Sweep};
use super::engine::{Batch, Engine, Report, World};
use super::field::Barrier;
use super::{Field, Pump, Records, Scheme, SolverError, Source};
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

    /// Hands each row its pumps, sources, sinks and meters.
    fn plan_batch(&mut self, field: &Field, batch: &Batch) {
        let edge_of = |pump: &Pump| Edge::of(pump.from, pump.dir);
        for plan in &mut self.plans {
            plan.sources.clear();
            plan.sinks.clear();
            plan.meters.clear();
            while let Some(pump) = plan.pumps.pop() {
                plan.set_barrier(edge_of(&pump), field.barrier(edge_of(&pump)));
            }
        }
        for (edge, pump) in batch.forcing.working_pumps(field) {
            self.plan_of(edge).set_barrier(edge, Barrier::SHUT);
            self.plan_of(edge).pumps.push(pump);
        }
        for (y, source) in by_row(&batch.forcing.sources, field) {
            self.plans[y + 1].sources.push(source);
        }
        for (y, sink) in by_row(&batch.forcing.sinks, field) {
            self.plans[y + 1].sinks.push(sink);
        }
        for meter in batch.meters_on(field) {
            self.plan_of(meter.edge()).meters.push(*meter);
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

    fn copy_halos(&mut self, cuts: &[Range<usize>], [above, below]: [usize; 2]) {
        let rows = &self.rows;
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

    fn sweep(&mut self, sweep: &Sweep, records: Option<&mut Records>) -> Report {
        let cuts = self.cut(sweep);
        self.copy_halos(&cuts, sweep.halo());
        let mut rows = self.rows.iter_mut().skip(1);
        let mut records = records.into_iter().flat_map(RowRecords::of);
        let mut bands: Vec<_> = (cuts.iter().zip(&mut self.halos))
            .map(|(own, [above, below])| Band {
                plans: &self.plans[own.start - above.len()..own.end + below.len()],
                own: above.len()..above.len() + own.len(),
                rows: above.iter_mut().chain(rows.by_ref().take(own.len())).chain(below).collect(),
                records: records.by_ref().take(own.len()).collect(),
            })
            .collect();
        let level = self.tuning.simd;
        let run = |band: &mut Band| match sweep.scheme {
            Scheme::Full => dispatch!(level, simd => sweep.run::<_, true>(simd, band)),
            Scheme::Inertial => dispatch!(level, simd => sweep.run::<_, false>(simd, band)),
        };
        match &mut bands[..] {
            [only] => run(only),
            bands => bands.par_iter_mut().map(run).reduce_with(merge).unwrap_or_default(),
        }
    }

    fn depth(&self, pos: Pos) -> i32 {
        let (block, lane) =
            (&self.rows[pos.y as usize + 1].blocks[pos.x as usize / LANES], pos.x as usize % LANES);
        block.level[lane] - block.bed[lane]
    }
}

/// Each row that some sources reach, with their numbers and their columns.
fn by_row(sources: &[Source], field: &Field) -> impl Iterator<Item = (usize, (usize, Range<usize>))> {
    let areas = sources.iter().enumerate().filter_map(|(number, it)| Some((number, it.area.within(field)?)));
    areas.flat_map(|(number, area)| {
        let columns = area.first.x as usize..area.last.x as usize + 1;
        (area.first.y as usize..=area.last.y as usize).map(move |y| (y, (number, columns.clone())))
    })
}

fn merge(mut sum: Report, more: Report) -> Report {
    sum.ledger += more.ledger;
    sum.infiltrated += more.infiltrated;
    sum.metered.iter_mut().zip(more.metered).for_each(|(sum, more)| *sum += more);
    Report { deepest: sum.deepest.max(more.deepest), fastest: sum.fastest.max(more.fastest), ..sum }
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
        let height = world.field.height() as usize;
        self.rows.resize_with(height + 2, Row::default);
        self.plans.resize_with(height + 2, Plan::default);
        for beyond in [0, height + 1] {
            self.rows[beyond].clear(world.field);
            self.plans[beyond] = Plan::default();
        }
        self.load_rows(world, 0..world.field.height())
    }

    fn load_rows(&mut self, world: &World, rows: Range<i32>) -> Result<(), SolverError> {
        let field = &*world.field;
        for y in rows.clone().map(|y| y as usize) {
            self.plans[y + 1].load(field, y);
            self.rows[y + 1].load(field, y, self.plans[y + 1].blocks.iter().map(|block| block.walls));
        }
        for (&edge, &barrier) in field.barriers.iter().filter(|(edge, _)| rows.contains(&edge.sides()[0].y)) {
            self.plan_of(edge).set_barrier(edge, barrier);
        }
        Ok(())
    }

    fn load_barriers(&mut self, world: &World, faces: &[Edge]) -> Result<(), SolverError> {
        faces.iter().for_each(|&face| self.plan_of(face).set_barrier(face, world.field.barrier(face)));
        Ok(())
    }

    fn advance(&mut self, world: &mut World, batch: &Batch) -> Result<Report, SolverError> {
        if let Some(phase) = &batch.phase {
            return world.play_phase(self, batch, phase);
        }
        self.plan_batch(world.field, batch);
        let (scheme, step) = (world.field.scheme(), self.tuning.passes_a_sweep);
        let measures_flow = !batch.meters.is_empty() || world.records.iter().any(|it| it.recording.speeds);
        self.rows.iter_mut().for_each(|row| row.keep_details(scheme == Scheme::Full || measures_flow));
        // A batch of no passes still has one sweep, which finds the greatest depth and velocity.
        let report = (0..batch.passes.max(1))
            .step_by(step as usize)
            .map(|first| Sweep::new(scheme, batch, first..batch.passes.min(first.saturating_add(step))))
            .map(|sweep| self.sweep(&sweep, world.records.as_deref_mut()))
            .fold(batch.blank_report(), merge);
        Ok(Report { gauges: world.read(&batch.gauges, |pos| self.depth(pos)), ..report })
    }

    fn fetch_rows(&mut self, world: &mut World, rows: Range<i32>) -> Result<(), SolverError> {
        for y in rows.map(|y| y as usize) {
            self.rows[y + 1].store(world.field, y);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;
    use crate::water::{Forcing, METRE, Physics};

    #[test]
    fn only_the_blocks_near_moving_water_stay_awake() {
        for scheme in [Scheme::Full, Scheme::Inertial] {
            // Dry ground to the north, a lake at rest to the south, and one heap of water on the ground.
            let mut field = Field::new(Grid::from_fn(320, 200, |pos| if pos.y < 100 { 0 } else { -METRE }));
            field.set_scheme(scheme);
            field.depth = field.bed.map(|bed| -bed);
            field.depth[Pos::new(168, 50)] = METRE;
            let batch = Batch::plain(&Physics::new(10.0, 1.0, 0.03, 1.0), &Forcing::default(), 6);
            let (mut cpu, world) = (Cpu::default(), &mut World { field: &mut field, records: None });
            cpu.load(world).unwrap();
            cpu.advance(world, &batch).unwrap();
            let active: usize = cpu.rows.iter().map(|row| row.active.len()).sum();
            assert!((1..=13).contains(&active), "{active} of 4,000 blocks are active");
        }
    }
}
