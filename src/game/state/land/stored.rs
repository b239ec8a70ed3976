//! The land as a save holds it: without the barriers and held cells, which follow from the tiles and dikes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Land;
use super::dike::Dike;
use super::plot::Plot;
use crate::game::types::scale::TILE_CELLS;
use crate::grid::{Edge, Grid};
use crate::water::{Field, Ledger};

/// No ground, water or crest in a game comes near this many centimetres from the sea's level.
const FARTHEST_CM: i32 = 20_000;

#[derive(Serialize, Deserialize)]
pub struct StoredLand {
    plots: Grid<Plot>,
    dikes: BTreeMap<Edge, Dike>,
    /// The cells' beds, depths, and flows to the east and south: four grids in postcard. Beds are stored although they
    /// follow from the tiles, so that a save outlives a change in their shaping.
    #[serde(with = "serde_bytes")]
    water: Vec<u8>,
    added: i64,
    removed: i64,
}

impl From<Land> for StoredLand {
    fn from(land: Land) -> Self {
        let Land { plots, dikes, field, ledger: Ledger { added, removed } } = land;
        let water = postcard::to_allocvec(&[field.bed, field.depth, field.east, field.south])
            .expect("grids always serialise");
        Self { plots, dikes, water, added, removed }
    }
}

impl TryFrom<StoredLand> for Land {
    type Error = &'static str;

    fn try_from(stored: StoredLand) -> Result<Self, Self::Error> {
        let StoredLand { plots, dikes, water, added, removed } = stored;
        let [bed, depth, east, south]: [Grid<i32>; 4] =
            postcard::from_bytes(&water).map_err(|_| "the water makes no sense")?;
        let mut field = Field::new(bed);
        (field.depth, field.east, field.south) = (depth, east, south);
        field.check().map_err(|_| "the water is out of range")?;
        let cells = |tiles: i32| tiles.checked_mul(TILE_CELLS);
        if (cells(plots.width()), cells(plots.height())) != (Some(field.width()), Some(field.height())) {
            return Err("the water does not fit the map");
        }
        let on_map = |edge: &Edge| {
            let (Edge::EastOf(first) | Edge::SouthOf(first)) = *edge;
            plots.contains(first) && plots.contains(edge.sides()[1])
        };
        if !plots.values().iter().all(Plot::is_in_range)
            || !dikes.iter().all(|(edge, dike)| on_map(edge) && dike.is_in_range())
        {
            return Err("a tile or a dike is out of range");
        }
        Ok(Self::on_field(plots, dikes, field, Ledger { added, removed }))
    }
}

fn is_near(cm: i32) -> bool {
    (-FARTHEST_CM..=FARTHEST_CM).contains(&cm)
}

impl Plot {
    pub(in crate::game) fn is_in_range(&self) -> bool {
        [self.sunk_cm, self.depth_cm, self.channel.map_or(0, |channel| channel.bed_cm)]
            .into_iter()
            .all(is_near)
    }
}

impl Dike {
    pub(in crate::game) fn is_in_range(&self) -> bool {
        is_near(self.crest_cm) && (0..=Self::SOUND).contains(&self.condition)
    }
}
