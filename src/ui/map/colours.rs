//! The land's colours through the year.

use egui::Color32;

use crate::game::Season;
use crate::grid::{Grid, Pos};
use crate::ui::palette::hex;

/// The altitude levels that have a colour of their own.
pub(super) const LEVELS: std::ops::RangeInclusive<i32> = -5..=10;
/// The columns of the `Colours` texture.
pub(super) const COLUMNS: i32 = 16;

struct Land {
    /// At levels −5, 0, 1, 2, 3, 5 and 10: the lower, the darker and lusher.
    ground: [u32; 7],
    /// Marsh, sand, the floor of a wood, a dike's turf, a ditch and mud, in the order that `ground.frag` names them.
    swatches: [u32; 6],
    pastures: [u32; 4],
    crops: [u32; 4],
}

const GROUND_LEVELS: [i32; 7] = [-5, 0, 1, 2, 3, 5, 10];

const fn land(season: Season) -> Land {
    match season {
        Season::Spring => Land {
            ground: [0x4f8f5c, 0x72a85a, 0x8fba60, 0xaac86c, 0xc2d07c, 0xd8d08c, 0xdfc48c],
            swatches: [0x679a78, 0xe9d9a6, 0x66994e, 0x84bb4e, 0x76b4cf, 0x9a7a52],
            pastures: [0x74b25c, 0x8ac164, 0x69a95c, 0x80b95a],
            crops: [0xd2604e, 0x97c060, 0xecd066, 0xe8a9b4],
        },
        Season::Summer => Land {
            ground: [0x468650, 0x689f4e, 0x8ab255, 0xabc062, 0xc6c872, 0xdcca82, 0xe0bf84],
            swatches: [0x659470, 0xeedba2, 0x5a8c46, 0x7db246, 0x70b0cc, 0x9f7e52],
            pastures: [0x62a84a, 0x7fb952, 0x559c4a, 0x8fbd58],
            crops: [0xecc850, 0x9cbd4c, 0xe2b23f, 0xc9cc5c],
        },
        Season::Autumn => Land {
            ground: [0x5a8654, 0x80a054, 0x9fb25c, 0xbabe68, 0xcfc476, 0xdcc484, 0xdcba88],
            swatches: [0x7b9674, 0xe8d7a6, 0xa39548, 0x94ad4c, 0x74a8c2, 0x917049],
            pastures: [0x7fa24c, 0x98b055, 0x70984c, 0xa6b25a],
            crops: [0xe3ad42, 0xa5764a, 0xd9923a, 0xe8c872],
        },
        Season::Winter => Land {
            ground: [0xa8c0a8, 0xc8d8c0, 0xdee8d8, 0xe9eee4, 0xf0f3ec, 0xf4f6f1, 0xf8f8f4],
            swatches: [0x9db4a4, 0xece4cc, 0xd4dccc, 0x9cb47c, 0x6ea4d0, 0x9a8670],
            pastures: [0xb4cca0, 0xccdcbc, 0xa8c49a, 0xd8e4cc],
            crops: [0xe4dcc4, 0xcdb694, 0xeae6d4, 0xdac8a4],
        },
    }
}

/// The `Colours` texture: a row for the ground by level, one of swatches and one of an overlay's `bands`.
pub(super) fn texels(season: Season, bands: &[Color32]) -> Grid<[u8; 4]> {
    let land = land(season);
    let colour = |Pos { x, y }| match (y, x as usize) {
        (0, _) => ground(&land, LEVELS.start() + x),
        (1, column @ ..8) => hex(land.swatches[column.min(5)]),
        (1, column @ ..12) => hex(land.pastures[column - 8]),
        (1, column) => hex(land.crops[column - 12]),
        (_, column) => bands.get(column).or(bands.last()).copied().unwrap_or_default(),
    };
    Grid::from_fn(COLUMNS, 4, |pos| colour(pos).to_array())
}

fn ground(land: &Land, level: i32) -> Color32 {
    let above = GROUND_LEVELS.partition_point(|&stop| stop < level).clamp(1, GROUND_LEVELS.len() - 1);
    let (low, high) = (GROUND_LEVELS[above - 1], GROUND_LEVELS[above]);
    hex(land.ground[above - 1])
        .lerp_to_gamma(hex(land.ground[above]), (level - low) as f32 / (high - low) as f32)
}
