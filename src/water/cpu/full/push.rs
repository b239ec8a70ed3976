//! The second step: a row's faces get their next velocities. This file gathers what each face sees around it.

use fearless_simd::i32x16;
use fearless_simd::prelude::*;

use super::faces::{Face, Faces, Sides, Terms};
use crate::water::cpu::plan::Plan;
use crate::water::cpu::row::{Row, from_east, from_west, load};
use crate::water::cpu::sweep::Trail;

/// The most blocks that go through the steps together.
const GROUP: usize = 16;

/// The east and the south faces of a group of blocks.
pub type Group = [[Face; 2]; GROUP];

/// Pushes a row's faces, in place. The rows around it have carried their water, and the one above has been pushed.
///
/// Each block leaves its old east and south velocities as its trail. If it has any it is active, and so wakes the
/// block below, which overwrites them. What a sleeping block would have left is therefore there already: nothing.
#[inline(always)]
pub fn push<S: Simd>(
    simd: S,
    [above, row, below]: [&mut Row; 3],
    plan: &Plan,
    terms: &Terms,
    trails: &mut [Trail],
    group: &mut Group,
) {
    let stirred =
        above.active | above.was_active | row.active | row.was_active | below.active | below.was_active;
    if stirred.is_empty() {
        return;
    }
    let (terms, zero) = (&{ *terms }, i32x16::splat(simd, 0));
    // Of the last block. Beside one that is asleep nothing moves, so these hold across the gaps between runs too.
    let [mut west_east, mut west_south, mut west_easts, mut west_flux, mut west_fluxes] = [zero; 5];
    for run in stirred.widened().groups(plan.blocks.len(), GROUP) {
        let (start, length) = (run.start, run.len());
        let (blocks, details) = (&mut row.blocks[start..][..length + 1], &row.details[start..][..length + 1]);
        let (lower, lower_details) = (&below.blocks[start..][..length], &below.details[start..][..length]);
        let (upper_details, trails) =
            (&above.details[start..][..length + 1], &mut trails[start..][..length + 1]);
        let (plans, group) = (&plan.blocks[start..][..length], &mut group[..length]);

        let mut souths = load(simd, &trails[0].0[1]) + load(simd, &blocks[0].south);
        for at in 0..length {
            let (block, next, lower) = (&blocks[at], &blocks[at + 1], &lower[at]);
            let (bed, level, lead) =
                (load(simd, &block.bed), load(simd, &block.level), load(simd, &details[at].lead));
            let (east, next_souths) =
                (load(simd, &block.east), load(simd, &trails[at + 1].0[1]) + load(simd, &next.south));
            let easts = east + load(simd, &lower.east);
            let east_faces = Faces {
                beds: [bed, from_east(bed, load(simd, &next.bed))],
                levels: [level, from_east(level, load(simd, &next.level))],
                leads: [lead, from_east(lead, load(simd, &details[at + 1].lead))],
                velocity: east,
                across: souths + from_east(souths, next_souths),
            };
            let south_faces = Faces {
                beds: [bed, load(simd, &lower.bed)],
                levels: [level, load(simd, &lower.level)],
                leads: [lead, load(simd, &lower_details[at].lead)],
                velocity: load(simd, &block.south),
                across: easts + from_west(west_easts, easts),
            };
            if let Some(barriers) = &plans[at].barriers {
                let west = if at == 0 { west_east } else { load(simd, &blocks[at - 1].east) };
                let east_line = [from_west(west, east), from_east(east, load(simd, &next.east))];
                let south_line = [load(simd, &trails[at].0[1]), load(simd, &lower.south)];
                group[at][0].survey(east_faces, Some((&barriers[0], east_line)), terms);
                group[at][1].survey(south_faces, Some((&barriers[1], south_line)), terms);
            } else {
                group[at][0].survey(east_faces, None, terms);
                group[at][1].survey(south_faces, None, terms);
            }
            (souths, west_easts) = (next_souths, easts);
        }

        for at in 0..length {
            let friction = i32x16::splat(simd, terms.friction);
            let (mut east_friction, mut south_friction) = (friction, friction);
            if let Some(roughness) = &plans[at].roughness {
                east_friction += load(simd, &roughness[0]);
                south_friction += load(simd, &roughness[1]);
            }
            group[at][0].rub(east_friction, terms);
            group[at][1].rub(south_friction, terms);
        }

        let mut active = 0;
        for at in 0..length {
            let (next, lower) = (&blocks[at + 1], &lower[at]);
            let (east, south) = (load(simd, &blocks[at].east), load(simd, &blocks[at].south));
            let (east_flux, south_flux) =
                (load(simd, &details[at].east_flux), load(simd, &details[at].south_flux));
            let north_flux = load(simd, &upper_details[at].south_flux);
            let east_fluxes = east_flux + load(simd, &lower_details[at].east_flux);
            let next_east = group[at][0].advect(
                east,
                Sides {
                    fluxes: [
                        from_west(west_flux, east_flux) + east_flux,
                        east_flux + from_east(east_flux, load(simd, &details[at + 1].east_flux)),
                    ],
                    velocities: [from_west(west_east, east), from_east(east, load(simd, &next.east))],
                },
                Sides {
                    fluxes: [
                        north_flux + from_east(north_flux, load(simd, &upper_details[at + 1].south_flux)),
                        south_flux + from_east(south_flux, load(simd, &details[at + 1].south_flux)),
                    ],
                    velocities: [load(simd, &trails[at].0[0]), load(simd, &lower.east)],
                },
            );
            let next_south = group[at][1].advect(
                south,
                Sides {
                    fluxes: [north_flux + south_flux, south_flux + load(simd, &lower_details[at].south_flux)],
                    velocities: [load(simd, &trails[at].0[1]), load(simd, &lower.south)],
                },
                Sides {
                    fluxes: [from_west(west_fluxes, east_fluxes), east_fluxes],
                    velocities: [from_west(west_south, south), from_east(south, load(simd, &next.south))],
                },
            );
            trails[at].0 = [east.to_array(), south.to_array()];
            (blocks[at].east, blocks[at].south) = (next_east.to_array(), next_south.to_array());
            (west_east, west_south, west_flux, west_fluxes) = (east, south, east_flux, east_fluxes);
            active |= u64::from((next_east | next_south).simd_ne(0).any_true()) << at;
        }
        row.active.insert_bits(start, active);
    }
}
