//! A small picture of the map, drawn without a window: for lists of saves and films of replays.

mod still;

use serde::{Deserialize, Serialize};

use crate::game::{Building, NationId, Plot, View, Wetness};
use crate::grid::{Edge, Pos};
use crate::mapgen::Terrain;

const UNKNOWN: [u8; 3] = [0xe2, 0xd3, 0xae];
const INK: [u8; 3] = [0x2b, 0x24, 0x1c];
const CORN: [u8; 3] = [0xdd, 0xc0, 0x55];
const CREAM: [u8; 3] = [0xfb, 0xf4, 0xe0];

/// A square of pixels, row by row, each an index into the palette.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapPicture {
    pub side: u16,
    pub palette: Vec<[u8; 3]>,
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
}

/// A tile's colour on a small map.
pub fn tile_colour(plot: &Plot) -> [u8; 3] {
    match (plot.wetness(), plot.terrain) {
        (Wetness::Deep, _) => [0x2f, 0x5f, 0x9a],
        (Wetness::Flooded, _) => [0x62, 0xa0, 0xc4],
        (Wetness::Marsh, _) => [0x7f, 0xa8, 0x93],
        (_, Terrain::Mountain) => [0xdc, 0xc8, 0x8e],
        (_, Terrain::Forest) if plot.building.is_none() => [0x5f, 0x8a, 0x4c],
        _ => [0x9d, 0xba, 0x66],
    }
}

impl MapPicture {
    /// What a view shows, as large as fits in `max_side` pixels with whole pixels for each tile.
    pub fn of(view: &View, max_side: u16) -> Self {
        let plots = &view.land().plots;
        let tile = (i32::from(max_side) / plots.width()).max(1);
        let side = tile * plots.width();
        let mut picture =
            Self { side: side as u16, palette: vec![UNKNOWN], pixels: vec![0; (side * side) as usize] };
        let square = |at: Pos, inset: i32| {
            [at.x * tile + inset, at.y * tile + inset, tile - 2 * inset, tile - 2 * inset]
        };
        let line = |edge: Edge, width: i32| {
            let [a, b] = edge.corners();
            let (x, y) = (a.x.min(b.x) * tile - width / 2, a.y.min(b.y) * tile - width / 2);
            [x, y, (a.x - b.x).abs() * tile + width, (a.y - b.y).abs() * tile + width]
        };
        let colour_of = |nation: NationId| view.nation_rules(nation).colour;
        for (at, plot) in plots.iter().filter(|&(at, _)| view.knows(view.viewer(), at)) {
            picture.fill(square(at, 0), tile_colour(plot));
            match plot.building {
                Some(Building::Farm(_)) => picture.fill(square(at, tile / 6), CORN),
                Some(_) => picture.fill(square(at, tile / 3), CREAM),
                None => {}
            }
        }
        for (at, owner) in plots.iter().filter_map(|(at, plot)| Some((at, plot.owner()?))) {
            for (towards, _) in plots.neighbours(at).filter(|&(_, next)| plots[next].owner() != Some(owner)) {
                picture.fill(line(Edge::of(at, towards), 1 + tile / 8), colour_of(owner));
            }
        }
        for (&edge, _) in view.land().dikes.iter().filter(|(_, dike)| !dike.is_breached()) {
            picture.fill(line(edge, 1 + tile / 16), INK);
        }
        for town in view.settlements().values() {
            picture.fill(square(town.pos, tile / 8), CREAM);
            picture.fill(square(town.pos, tile / 4), colour_of(town.owner));
        }
        picture
    }

    /// Red, green and blue for each pixel, or nothing if a damaged file has left the picture in pieces.
    pub fn rgb(&self) -> Option<Vec<u8>> {
        let colours: Option<Vec<[u8; 3]>> =
            self.pixels.iter().map(|&it| self.palette.get(usize::from(it)).copied()).collect();
        colours
            .filter(|all| (1..=1024).contains(&self.side) && all.len() == usize::from(self.side).pow(2))
            .map(Vec::into_flattened)
    }

    fn fill(&mut self, [left, top, width, height]: [i32; 4], colour: [u8; 3]) {
        let index = self.palette.iter().position(|&known| known == colour).unwrap_or_else(|| {
            self.palette.push(colour);
            self.palette.len() - 1
        });
        let side = i32::from(self.side);
        for y in top.max(0)..(top + height).min(side) {
            for x in left.max(0)..(left + width).min(side) {
                self.pixels[(y * side + x) as usize] = index as u8;
            }
        }
    }
}
