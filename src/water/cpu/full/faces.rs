//! The full momentum equation for sixteen faces at once, in three steps.
//!
//! Each step is a chain of operations that wait for each other. Taking many faces through one step at a time keeps all
//! of the processor's vector units busy. Iterators are kept out of them: one call that is not inlined spills every
//! register.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use crate::water::Scheme;
use crate::water::cpu::plan::Barriers;
use crate::water::cpu::row::{LANES, Lanes, load};
use crate::water::cpu::short::{BIAS, bits, cut, hypot, short, short_product, whole};
use crate::water::physics::{AT_REST, BORE_BITS, FullTerms, LOG_ONE, MAX_DROP, MAX_PUSH};
use crate::water::scheme::FRACTION_BITS;

const MAX_VELOCITY: i32 = Scheme::Full.max_velocity();

/// [`FullTerms`], with its short numbers as `f32`s.
#[derive(Clone, Copy)]
pub struct Terms {
    pub max_depth: i32,
    pub friction: i32,
    gravity: f32,
    weir: f32,
    velocity_head: f32,
}

impl From<FullTerms> for Terms {
    fn from(FullTerms { gravity, max_depth, friction, weir, velocity_head }: FullTerms) -> Self {
        let [gravity, weir, velocity_head] = [gravity, weir, velocity_head].map(|short| short.to_f32());
        Self { max_depth, friction, gravity, weir, velocity_head }
    }
}

/// Faces with the two cells that each lies between.
#[derive(Clone, Copy)]
pub struct Faces<S: Simd> {
    pub beds: [i32x16<S>; 2],
    pub levels: [i32x16<S>; 2],
    pub leads: [i32x16<S>; 2],
    pub velocity: i32x16<S>,
    /// The sum of the velocities of the four faces that cross its ends.
    pub across: i32x16<S>,
}

/// What lies on two opposite sides of some faces: to the west or the north, and to the east or the south.
#[derive(Clone, Copy)]
pub struct Sides<S: Simd> {
    /// Twice the flux through each side of the half cells around a face, positive to the east or the south.
    pub fluxes: [i32x16<S>; 2],
    /// The velocity of the like face there.
    pub velocities: [i32x16<S>; 2],
}

type Shorts = [f32; LANES];

/// Sixteen faces on their way through the steps.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Face {
    velocity: Shorts,
    /// The whole speed, and then the share of the forces that acts in this pass.
    speed: Shorts,
    drop: Lanes,
    /// The depth that friction acts on, and then what gravity and friction add to the velocity.
    push: Lanes,
    /// Twice the depth of the half cells around the face, in fractions.
    volume: Lanes,
    /// The greatest speed, which is zero if the face is dry.
    most: Lanes,
}

#[inline(always)]
fn shorts<S: Simd>(simd: S, values: &Shorts) -> f32x16<S> {
    f32x16::load_array_ref(simd, values)
}

impl Face {
    /// The first step: the difference in level, the depths and the whole speed.
    ///
    /// With barriers come the velocities of the faces before and after these.
    #[inline(always)]
    pub fn survey<S: Simd>(
        &mut self,
        faces: Faces<S>,
        barriers: Option<(&Barriers, [i32x16<S>; 2])>,
        terms: &Terms,
    ) {
        let Faces { beds, levels, leads, velocity, across } = faces;
        let simd = velocity.token();
        hypot(short(velocity), short(across) * 0.25).store_array(&mut self.speed);
        short(velocity).store_array(&mut self.velocity);
        let units = (levels[0] - levels[1]).min(MAX_DROP).max(-MAX_DROP);
        let mut drop = (units << FRACTION_BITS) + leads[0] - leads[1];
        if let Some((barriers, _)) = barriers {
            drop = drop.min(barriers.max_drop).max(-load(simd, &barriers.max_drop));
        }
        let backwards = velocity.simd_eq(0).select(drop, velocity).simd_lt(0);
        let (ground, upwind) = (beds[0].max(beds[1]), backwards.select(levels[1], levels[0]));
        let mut depth = (upwind - ground).min(terms.max_depth);
        let mut downwind = backwards.select(levels[0] - beds[0], levels[1] - beds[1]).min(terms.max_depth);
        let (mut rubbing, mut most) = (depth, i32x16::splat(simd, MAX_VELOCITY));
        if let Some((barriers, [before, after])) = barriers {
            let crest = backwards.select(load(simd, &barriers.crests[1]), load(simd, &barriers.crests[0]));
            let is_weir = crest.simd_gt(ground);
            depth = depth.min(upwind - crest.max(ground));
            downwind = is_weir.select(downwind.min(depth), downwind);
            rubbing =
                is_weir.select((upwind - backwards.select(beds[1], beds[0])).min(terms.max_depth), depth);
            let approach = backwards.select(-after, before);
            most = is_weir
                .select(weir_velocity(depth.max(1), approach, load(simd, &barriers.share), terms), most);
        }
        depth.simd_gt(0).select(most, i32x16::splat(simd, 0)).store_array(&mut self.most);
        let (volume, leads) = ((depth + downwind) << FRACTION_BITS, leads[0] + leads[1]);
        let calm = (volume >> BORE_BITS) + (2 << FRACTION_BITS);
        if leads.unsigned_abs().simd_gt(calm.cast_unsigned()).any_true() {
            // Dry faces divide by anything but zero.
            let (volume, half) = (volume.max(1), volume.max(1) >> 1);
            let leads = leads.min(half).max(-half);
            let more = whole(short(drop) * cut(short(leads) / short(volume)));
            drop = leads.abs().simd_gt(calm).select(drop + more, drop);
        }
        volume.store_array(&mut self.volume);
        drop.store_array(&mut self.drop);
        rubbing.store_array(&mut self.push);
    }

    /// The second step: gravity and friction.
    #[inline(always)]
    pub fn rub<S: Simd>(&mut self, friction: i32x16<S>, terms: &Terms) {
        let simd = friction.token();
        let rough = bits(short(load(simd, &self.push).max(2)));
        let within = (rough >> 10) & 8191;
        let log_depth =
            rough + (short_product(short_product(within, within ^ 8191) >> 11, 26_776 - within) >> 8);
        // The product sees only the low six bits of the exponent, and so one octave less than the logarithm.
        let log =
            friction + (BIAS - 1024 * 10_923) - short_product(log_depth >> 13, i32x16::splat(simd, 10_923));
        let within = (log >> 11) & 4095;
        let bend = short_product(short_product(within, within ^ 4095) >> 7, within + 20_468) >> 10;
        let resistance = cut((log - bend).bitcast());

        let (drag, drop) = (cut(resistance * shorts(simd, &self.speed)), short(load(simd, &self.drop)));
        let offset = terms.gravity.to_bits() as i32 - BIAS - BIAS - 3 * LOG_ONE;
        let coming = (bits(drop.abs()) + offset + bits(resistance)).max(bits(drag));
        let (mut gravity, mut friction) = (drop * terms.gravity, shorts(simd, &self.velocity) * drag);
        let mut relaxation = f32x16::splat(simd, 1.0);
        if coming.simd_gt(BIAS - 3 * LOG_ONE + 1).any_true() {
            let log = ((coming >> 1) + (3 * LOG_ONE - BIAS) / 2).max(bits(drag) + (LOG_ONE - BIAS));
            relaxation = ((BIAS - log.max(0)) & -LOG_ONE).bitcast();
            (gravity, friction) = (gravity * relaxation, friction * relaxation);
        }
        (whole(gravity.min(MAX_PUSH as f32).max(-MAX_PUSH as f32)) - whole(friction))
            .store_array(&mut self.push);
        relaxation.store_array(&mut self.speed);
    }

    /// The last step: the momentum that flows in along the faces' axis and across it. Returns the next velocity.
    #[inline(always)]
    pub fn advect<S: Simd>(&self, own: i32x16<S>, along: Sides<S>, aside: Sides<S>) -> i32x16<S> {
        let simd = own.token();
        let (forward, backward) = (along.fluxes[0].max(0), along.fluxes[1].min(0));
        let (rightward, leftward) = (aside.fluxes[0].max(0), aside.fluxes[1].min(0));
        let (from_along, from_aside) = (forward - backward, rightward - leftward);
        let inflow = from_along + from_aside;
        // Dry faces divide by anything but zero.
        let weight = cut(shorts(simd, &self.speed) / short(inflow.max(load(simd, &self.volume)).max(1)));
        let (comes_forward, comes_rightward) = (forward.simd_gt(0), rightward.simd_gt(0));
        let converges = (comes_forward & backward.simd_lt(0)) | (comes_rightward & leftward.simd_lt(0));
        let advected = if converges.any_true() {
            brought(forward, along.velocities[0] - own, weight)
                - brought(backward, along.velocities[1] - own, weight)
                + brought(rightward, aside.velocities[0] - own, weight)
                - brought(leftward, aside.velocities[1] - own, weight)
        } else {
            // Nearly always water comes from one side of an axis only, so one product does for both.
            brought(from_along, comes_forward.select(along.velocities[0], along.velocities[1]) - own, weight)
                + brought(
                    from_aside,
                    comes_rightward.select(aside.velocities[0], aside.velocities[1]) - own,
                    weight,
                )
        };
        let (pushed, most) = (own + load(simd, &self.push) + advected, load(simd, &self.most));
        let moves = load(simd, &self.drop).abs().max(inflow).simd_gt(AT_REST);
        moves.select(pushed.min(most).max(-most), i32x16::splat(simd, 0))
    }
}

#[inline(always)]
fn brought<S: Simd>(inflow: i32x16<S>, difference: i32x16<S>, weight: f32x16<S>) -> i32x16<S> {
    whole(cut(short(inflow) * short(difference)) * weight)
}

/// The velocity at which faces carry critical flow for the head above their crests.
#[inline(always)]
fn weir_velocity<S: Simd>(
    depth: i32x16<S>,
    approach: i32x16<S>,
    share: i32x16<S>,
    terms: &Terms,
) -> i32x16<S> {
    let approach = short(approach.max(0));
    let velocity_head = (cut(approach * approach) * terms.velocity_head).min(terms.max_depth as f32);
    let head = short(depth + whole(velocity_head));
    let critical = cut(cut(head.sqrt()) * cut(head / short(depth))) * cut(short(share) * terms.weir);
    whole(critical.min((MAX_VELOCITY + 1) as f32)).min(MAX_VELOCITY)
}
