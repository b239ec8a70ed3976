//! The full scheme. A pass first carries water at the faces' velocities, and then pushes those by the new levels.

use super::force::is_held;
use super::{Crossing, Crossings, roughness, velocity};
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::water::physics::{
    AT_REST, BORE_BITS, FLUX_BITS, FullTerms, LEAD_BITS, LOG_ONE, MAX_DROP, MAX_PUSH, dither,
};
use crate::water::scheme::FRACTION_BITS;
use crate::water::short::Short;
use crate::water::{Field, Forcing, Scheme};

const MAX_VELOCITY: i32 = Scheme::Full.max_velocity();

/// A face as the water meets it that flows one way.
struct Flow {
    dir: Dir,
    from: Pos,
    to: Pos,
    /// How far the level upwind stands above the sill.
    depth: i32,
}

impl Flow {
    fn new(field: &Field, terms: &FullTerms, edge: Edge, backwards: bool) -> Self {
        let dir = if backwards { edge.forward().opposite() } else { edge.forward() };
        let from = edge.sides()[usize::from(backwards)];
        let depth = (field.level(from) - field.sill(from, dir)).min(terms.max_depth);
        Self { dir, from, to: from.step(dir), depth }
    }

    /// Whether it crosses a thin dike.
    fn is_over_a_crest(&self, field: &Field) -> bool {
        field.sill(self.from, self.dir) > field.bed[self.from].max(field.bed[self.to])
    }
}

/// What a face carries at its present velocity.
pub fn carry(field: &Field, terms: &FullTerms, edge: Edge, passes_before: u32) -> Crossing {
    let velocity = velocity(field, edge);
    let depth = Flow::new(field, terms, edge, velocity < 0).depth.max(0);
    let flux = (i64::from(velocity.abs()) * i64::from(depth) + i64::from(dither(passes_before))) >> FLUX_BITS;
    Crossing { velocity, flux: velocity.signum() * flux as i32 }
}

/// For each cell, the fractions by which the level that gravity sees lies above the level in whole units.
pub fn leads(field: &Field, water_before: &Grid<i64>, forcing: &Forcing) -> Grid<i32> {
    Grid::from_fn(field.width(), field.height(), |pos| {
        let gain = if is_held(field, forcing, pos) { 0 } else { field.water(pos) - water_before[pos] };
        // Sources that pile up kilometres in one pass may wrap this, as they do in every solver.
        field.fraction(pos).wrapping_add((gain >> LEAD_BITS) as i32)
    })
}

/// A face's next velocity.
pub fn push(field: &Field, terms: &FullTerms, crossings: &Crossings, leads: &Grid<i32>, edge: Edge) -> i32 {
    let ([first, second], barrier, own) = (edge.sides(), field.barrier(edge), velocity(field, edge));
    let units = (field.level(first) - field.level(second)).clamp(-MAX_DROP, MAX_DROP);
    let drop = (units << FRACTION_BITS).wrapping_add(leads[first]).wrapping_sub(leads[second]);
    let drop = drop.clamp(-barrier.max_drop, barrier.max_drop);
    let flow = Flow::new(field, terms, edge, if own == 0 { drop < 0 } else { own < 0 });
    if flow.depth <= 0 {
        return 0;
    }

    // A thin dike has no length to rub on, and no pool behind it that could take up the jet's momentum gently.
    let [upwind, downwind] = [flow.from, flow.to].map(|side| field.depth[side].min(terms.max_depth));
    let (rubbing, downwind) =
        if flow.is_over_a_crest(field) { (upwind, downwind.min(flow.depth)) } else { (flow.depth, downwind) };
    let volume = (flow.depth + downwind) << FRACTION_BITS;
    let drop = in_a_bore(drop, leads[first].wrapping_add(leads[second]), volume);
    let inflows = Dir::ALL.map(|side| inflow(crossings, edge, side));
    let all_inflow: i32 = inflows.iter().sum();
    if drop.abs().max(all_inflow) <= AT_REST {
        return 0;
    }

    let resistance = resistance(terms.friction + roughness(field, edge), rubbing);
    let drag = resistance * Short::of(own).hypot(Short::of(across(crossings, edge)).scaled(-2));
    let octaves = -relaxation(drag, [resistance, Short::of(drop), terms.gravity]);

    let weight = Short::of(1) / Short::of(all_inflow.max(volume));
    let advected = Dir::ALL.into_iter().zip(inflows).map(|(side, inflow)| {
        let upstream = crossings.at(moved(edge, side)).velocity;
        (Short::of(inflow) * Short::of(upstream - own)).times(weight.scaled(octaves), i32::MAX)
    });
    let pushed = own + advected.sum::<i32>() + Short::of(drop).times(terms.gravity.scaled(octaves), MAX_PUSH)
        - Short::of(own).times(drag.scaled(octaves), i32::MAX);

    let is_weir = flow.is_over_a_crest(field);
    let most = if is_weir { weir_velocity(terms, crossings, &flow, barrier.share) } else { MAX_VELOCITY };
    pushed.clamp(-most, most)
}

/// Lets a difference in level press on the led depth too. Only so is momentum conserved, and a bore's speed right.
fn in_a_bore(drop: i32, leads: i32, volume: i32) -> i32 {
    let leads = leads.clamp(-volume / 2, volume / 2);
    if leads.abs() <= (volume >> BORE_BITS) + (2 << FRACTION_BITS) {
        return drop;
    }
    drop.wrapping_add(Short::of(drop).times(Short::of(leads) / Short::of(volume), i32::MAX))
}

/// The like face one cell to a side.
fn moved(edge: Edge, side: Dir) -> Edge {
    Edge::of(edge.sides()[0].step(side), edge.forward())
}

/// Twice what enters the half cells around a face from one side.
fn inflow(crossings: &Crossings, edge: Edge, side: Dir) -> i32 {
    let [first, second] = edge.sides();
    (-crossings.out_of(first, side) - crossings.out_of(second, side)).max(0)
}

/// The sum of the velocities of the four faces that cross this one's ends.
fn across(crossings: &Crossings, edge: Edge) -> i32 {
    let sides = if edge.forward() == Dir::East { [Dir::North, Dir::South] } else { [Dir::West, Dir::East] };
    let faces = edge.sides().into_iter().flat_map(|cell| sides.map(|side| Edge::of(cell, side)));
    faces.map(|face| crossings.at(face).velocity).sum()
}

/// g·n²·dx / depth^(4/3), within 0.3%. Two cubics bend the straight logarithm onto the true one, and back.
fn resistance(friction: i32, depth: i32) -> Short {
    let rough = Short::of(depth.max(2)).rough_log2();
    let within = (rough >> 10) % 8192;
    let log_depth = rough + ((((within * (8191 - within)) >> 11) * (26_776 - within)) >> 8);
    let log = friction - (log_depth >> 13) * 10_923;
    let within = (log >> 11).rem_euclid(4096);
    Short::from_rough_log2(log - ((((within * (4095 - within)) >> 7) * (20_468 + within)) >> 10))
}

/// The octaves by which a pass shrinks all forces, so that heavy friction cannot overshoot.
///
/// That is about one step of Newton's method on the implicit equation, and leaves the balance of the forces alone.
fn relaxation(drag: Short, coming_drag: [Short; 3]) -> i32 {
    // Water that starts from rest feels no drag yet, but soon will: the product of these three.
    let coming = coming_drag.map(Short::rough_log2).iter().sum::<i32>().max(drag.rough_log2() + 3 * LOG_ONE);
    let log = (coming >> 1).max(drag.rough_log2() + LOG_ONE).max(0);
    (log + LOG_ONE - 1) / LOG_ONE
}

/// The velocity at which a face carries critical flow for the head above its crest, that of the approach included.
fn weir_velocity(terms: &FullTerms, crossings: &Crossings, flow: &Flow, share: i32) -> i32 {
    let behind = crossings.at(Edge::of(flow.from, flow.dir.opposite())).velocity;
    let approach =
        Short::of(if matches!(flow.dir, Dir::East | Dir::South) { behind } else { -behind }.max(0));
    let head = Short::of(flow.depth + (approach * approach).times(terms.velocity_head, terms.max_depth));
    (head.sqrt() * (head / Short::of(flow.depth))).times(terms.weir * Short::of(share), MAX_VELOCITY)
}
