//! Reading the ground tile by tile: how high a flood must rise to reach each, and which tiles share their water.
//!
//! A tile's *guard* is that level, less the waves on its dikes. It is *sheltered* when they are as high as new ones. A *polder* is a
//! sheltered stretch of ground below the water table, which only mills keep dry.

use pathfinding::prelude::bfs_reach;

use crate::game::scale::CALM_SEA_CM;
use crate::game::{Flood, Surge, View, flood_levels_cm};
use crate::grid::{Dir, Edge, Grid, Pos};

/// Lower than any flats, even sunken ones.
const DEEP_CM: i32 = -175;

/// Waves that wash over a crest by this share of a crew's sandbags are left to the crews.
const BEARABLE_WASH_PERCENT: i32 = 55;

pub struct Survey {
    /// For each side of each tile, in the order of [`Dir::ALL`], the crest of its dike. The nation's own breaches
    /// count as mended.
    crests_cm: Grid<[Option<i32>; 4]>,
    /// The same for the waves that come to the dike from that tile.
    waves_cm: Grid<[i32; 4]>,
    ground_cm: Grid<i32>,
    new_crest_cm: i32,
    /// The tiles from which floods come: the sea's rim, rivers, and whatever is unknown.
    sources: Vec<Pos>,
    is_sheltered: Grid<bool>,
    pub guard_cm: Grid<i32>,
    pub polders: Vec<Vec<Pos>>,
    pub polder_at: Grid<Option<usize>>,
}

impl Survey {
    /// `design` are the floods whose waves it reckons with.
    pub fn of(view: &View, surge: &Surge, design: &[Flood]) -> Self {
        let (land, me) = (view.land(), view.viewer());
        let is_source =
            |&tile: &Pos| land.is_held(tile) || land.plots[tile].channel.is_some() || !view.knows(me, tile);
        let mut survey = Self {
            crests_cm: land.plots.map(|_| [None; 4]),
            ground_cm: land.plots.map(|plot| plot.ground_cm()),
            new_crest_cm: view.rules().dikes.first_crest_cm,
            sources: land.plots.positions().filter(is_source).collect(),
            waves_cm: land.plots.map(|_| [0; 4]),
            is_sheltered: land.plots.map(|_| false),
            guard_cm: land.plots.map(|_| 0),
            polders: Vec::new(),
            polder_at: land.plots.map(|_| None),
        };
        for (&edge, dike) in land.dikes.iter().filter(|(_, dike)| dike.owner == me || !dike.is_breached()) {
            let [first, second] = edge.sides();
            survey.crests_cm[first][edge.forward() as usize] = Some(dike.crest_cm);
            survey.crests_cm[second][edge.forward().opposite() as usize] = Some(dike.crest_cm);
            for (tile, side) in [(first, edge.forward()), (second, edge.forward().opposite())] {
                let need = surge.crest_needed(design, tile, side).filter(|_| dike.owner == me);
                // Stone stands a good deal of wash.
                let wave_cm = need.map_or(0, |need| need.waves.height_cm / (1 + i32::from(dike.stone)));
                survey.waves_cm[tile][side as usize] =
                    (wave_cm - view.rules().storms.sandbag_cm * BEARABLE_WASH_PERCENT / 100).max(0);
            }
        }
        survey.is_sheltered = survey.levels_from(&survey.sources, &[]).map(|&cm| cm >= survey.new_crest_cm);
        let sill_cm = |tile, side| survey.storm_sill_cm(tile, side);
        survey.guard_cm = flood_levels_cm(&survey.ground_cm, survey.sources.iter().copied(), sill_cm);
        survey.polders = survey.areas(|tile| survey.is_sheltered(tile) && survey.is_low(tile), Self::is_open);
        for (number, polder) in survey.polders.iter().enumerate() {
            polder.iter().for_each(|&tile| survey.polder_at[tile] = Some(number));
        }
        survey
    }

    /// The level that water from `sources` must reach to enter each tile, once `new_dikes` stand too.
    pub fn levels_from(&self, sources: &[Pos], new_dikes: &[Edge]) -> Grid<i32> {
        flood_levels_cm(&self.ground_cm, sources.iter().copied(), |tile, side| {
            let sill_cm = self.sill_cm(tile, side);
            if new_dikes.contains(&Edge::of(tile, side)) { sill_cm.max(self.new_crest_cm) } else { sill_cm }
        })
    }

    /// The level that water must top to cross one side of a tile.
    pub fn sill_cm(&self, tile: Pos, side: Dir) -> i32 {
        let ground_cm = self.ground_cm[tile].max(self.ground_cm[tile.step(side)]);
        self.crests_cm[tile][side as usize].map_or(ground_cm, |crest_cm| crest_cm.max(ground_cm))
    }

    /// The level at which a storm on a tile breaks over one of its sides.
    pub fn storm_sill_cm(&self, tile: Pos, side: Dir) -> i32 {
        let ground_cm = self.ground_cm[tile].max(self.ground_cm[tile.step(side)]);
        ground_cm.max(self.sill_cm(tile, side) - self.waves_cm[tile][side as usize])
    }

    /// Whether one side of a tile has no dike.
    pub fn is_open(&self, tile: Pos, side: Dir) -> bool {
        self.crests_cm[tile][side as usize].is_none()
    }

    pub fn is_sheltered(&self, tile: Pos) -> bool {
        self.is_sheltered[tile]
    }

    /// Whether a tile lies below the water table.
    pub fn is_low(&self, tile: Pos) -> bool {
        self.ground_cm[tile] < CALM_SEA_CM
    }

    /// Whether a tile lies beyond the lift of a mill that pumps to the sea, and so needs a ring and a mill of its own.
    pub fn is_deep(&self, tile: Pos) -> bool {
        self.ground_cm[tile] < DEEP_CM
    }

    /// The tiles that `belongs` accepts, in groups that hang together across the sides that `joins` accepts.
    pub fn areas(
        &self,
        belongs: impl Fn(Pos) -> bool,
        joins: impl Fn(&Self, Pos, Dir) -> bool,
    ) -> Vec<Vec<Pos>> {
        let (belongs, joins) = (&belongs, &joins);
        let onward = |&tile: &Pos| {
            let sides = self.ground_cm.neighbours(tile);
            sides.filter(move |&(side, next)| belongs(next) && joins(self, tile, side)).map(|(_, next)| next)
        };
        let mut placed = self.ground_cm.map(|_| false);
        let mut areas = Vec::new();
        for start in self.ground_cm.positions() {
            if !placed[start] && belongs(start) {
                let area: Vec<Pos> = bfs_reach(start, onward).collect();
                area.iter().for_each(|&tile| placed[tile] = true);
                areas.push(area);
            }
        }
        areas
    }

    /// The few tiles that `belongs` accepts and that join `start` with no dike between.
    pub fn spread(&self, start: Pos, belongs: impl Fn(Pos) -> bool) -> Vec<Pos> {
        let (mut area, mut done) = (vec![start], 0);
        while let Some(&tile) = area.get(done) {
            for (side, next) in self.ground_cm.neighbours(tile) {
                if self.is_open(tile, side) && !area.contains(&next) && belongs(next) {
                    area.push(next);
                }
            }
            done += 1;
        }
        area
    }

    /// Each side by which one leaves an area: the tile inside, and the direction.
    pub fn rim<'a>(&'a self, area: &'a [Pos]) -> impl Iterator<Item = (Pos, Dir)> + 'a {
        area.iter().flat_map(move |&tile| {
            let outward = self.ground_cm.neighbours(tile).filter(|(_, next)| !area.contains(next));
            outward.map(move |(side, _)| (tile, side))
        })
    }
}
