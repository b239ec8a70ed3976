//! The relief and the water of a game whose cells are finer than the coarse ones. They take the place of the coarse
//! textures, with the same channels, and are made afresh for every frame of a flood.

use std::ops::Range;
use std::sync::LazyLock;

use super::land::{Land, Texels, field_kind, height_texel, is_marsh, shading};
use super::noise::byte;
use super::scene::metres;
use super::waters::{Blend, DEEPEST_M, FASTEST_M_S, cover};
use crate::game::{Plot, WaterFrame};
use crate::grid::Pos;
use crate::water::Area;

/// The first two channels for each depth in centimetres, off a marsh and on one.
static DEPTHS: LazyLock<[Vec<[u8; 2]>; 2]> = LazyLock::new(|| {
    let depths = || (0..=(DEEPEST_M * 100.0) as u16).map(|cm| f32::from(cm) / 100.0);
    [false, true].map(|marsh| {
        depths().map(|it| [0.2 + 0.6 * cover(marsh, it), (it / DEEPEST_M).sqrt()].map(byte)).collect()
    })
});

/// A texture of the game's cells, in some rows of tiles. `of_tile` is given a tile and the plot that it shows, and returns
/// what makes a texel of a cell's offset. Under the fog's soft rim, that cell is the nearest known one.
fn texels<F: Fn(usize) -> [u8; 4]>(
    land: &Land,
    rows: Range<i32>,
    blank: [u8; 4],
    of_tile: impl Fn(Pos, &Plot) -> F,
) -> Texels {
    let (detail, side) = (land.scene.detail, land.scene.fine_bed.width());
    let (mut texels, top) =
        (Texels::filled(side, rows.len() as i32 * detail.cells(), blank), rows.start * detail.cells());
    let stand_ins = land.stand_ins.iter().filter(|(tile, _)| rows.contains(&tile.y));
    for (tile, stand_in) in stand_ins.filter_map(|(tile, it)| Some((tile, (*it)?))) {
        let Some(plot) = land.scene.plot(stand_in) else { continue };
        let (own, Area { first, last }, texel) =
            (detail.area_of(tile), detail.area_of(stand_in), of_tile(tile, plot));
        for y in own.first.y..=own.last.y {
            let row = &mut texels.values_mut()[((y - top) * side + own.first.x) as usize..]
                [..detail.cells() as usize];
            let start = y.max(first.y).min(last.y) * side;
            for (x, target) in (own.first.x..).zip(row) {
                *target = texel((start + x.max(first.x).min(last.x)) as usize);
            }
        }
    }
    texels
}

pub(super) fn relief_texels(land: &Land) -> Texels {
    let (bed, split) = (land.scene.fine_bed.values(), land.scene.detail.split() as f32);
    let diagonal = land.scene.fine_bed.width() as usize + 1;
    texels(land, 0..land.scene.side(), [0; 4], |tile, plot| {
        let (sunk_m, field) = (plot.sunk_cm as f32 / 100.0, land.scene.plot(tile).map_or(0, field_kind));
        move |at| {
            let rise = bed[(at + diagonal).min(bed.len() - 1)] - bed[at.saturating_sub(diagonal)];
            [
                height_texel(metres(bed[at]) + sunk_m),
                f32::from(field) / 8.0,
                shading(metres(rise) * split),
                1.0,
            ]
            .map(byte)
        }
    })
}

pub(super) fn water_texels(land: &Land, Blend(moments, fraction): Blend, rows: Range<i32>) -> Option<Texels> {
    let (from, to) = (moments[0].fine.as_ref()?.values(), moments[1].fine.as_ref()?.values());
    let (weight, pace) = (
        (fraction * 256.0) as i32,
        (WaterFrame::speed_unit_m_s() as f32 / FASTEST_M_S * 127.5 * 256.0) as i32,
    );
    let mix = move |from: i32, to: i32| from * 256 + (to - from) * weight;
    Some(texels(land, rows, [DEPTHS[0][0][0], 0, 128, 128], |_, plot| {
        let depths = &DEPTHS[usize::from(is_marsh(plot))][..];
        move |at| {
            let (from, to) = (from[at], to[at]);
            let [cover, depth] =
                depths[(mix(from.depth_cm.into(), to.depth_cm.into()) as usize >> 8).min(depths.len() - 1)];
            let flow =
                |from: i8, to: i8| (128 + ((mix(from.into(), to.into()) * pace) >> 16)).clamp(0, 255) as u8;
            [cover, depth, flow(from.east, to.east), flow(from.south, to.south)]
        }
    }))
}
