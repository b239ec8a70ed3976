//! The crest that each dike needs against the next great storm, for the inspector and the previews.

use crate::game::{CrestNeed, Flood, FloodKind, Land, Severity, Surge, View, flood_levels_cm};
use crate::grid::{Edge, Grid};

pub struct Crests<'a> {
    surge: Surge<'a>,
    /// The storm that is known to come next, or else a ten-year one, as high as it may be.
    pub floods: Vec<Flood>,
    /// The level at which the sea reaches each tile.
    reach_cm: Grid<i32>,
}

impl<'a> Crests<'a> {
    /// None where no storms come. `land` has the dikes that are to be judged.
    pub fn new(view: &'a View, land: &Land) -> Option<Self> {
        let mut announced = view.coming_floods().map(|it| it.1);
        let storm = announced.find(|flood| flood.kind == FloodKind::Sea);
        let severity = storm.map_or(Severity::TenYear, |flood| flood.severity);
        let floods = view.possible_floods(FloodKind::Sea, severity).1.into_iter().map(|it| it.0).collect();
        let rim = land.plots.positions().filter(|&tile| land.is_held(tile));
        let reach_cm = flood_levels_cm(&land.plots, rim, |tile, side| land.sill_cm(tile, side));
        view.is_threatened_by(FloodKind::Sea).then_some(Self { surge: view.surge(), floods, reach_cm })
    }

    /// None for a dike that the sea does not reach while others hold.
    pub fn need(&self, edge: Edge) -> Option<CrestNeed> {
        let [first, second] = edge.sides();
        let sides = [(first, edge.forward(), second), (second, edge.forward().opposite(), first)];
        let needs = sides.into_iter().filter_map(|(outside, side, inside)| {
            let need = self.surge.crest_needed(&self.floods, outside, side)?;
            (self.reach_cm[outside] <= self.reach_cm[inside] && self.reach_cm[outside] < need.level_cm)
                .then_some(need)
        });
        needs.max_by_key(CrestNeed::crest_cm)
    }
}
