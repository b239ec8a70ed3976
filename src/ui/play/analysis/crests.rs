//! The crest that each dike needs against the next great storm, for the inspector and the previews.

use crate::game::scale::LEVEL_CM;
use crate::game::{CrestNeed, Flood, FloodKind, Land, Refusal, Severity, Surge, View, flood_levels_cm};
use crate::grid::{Edge, Grid};
use crate::text;

pub struct Crests<'a> {
    view: &'a View,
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
        view.is_threatened_by(FloodKind::Sea).then_some(Self { view, surge: view.surge(), floods, reach_cm })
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

    /// Says so, if the viewer cannot raise a crest as far as it needs.
    pub fn out_of_reach(&self, crest_cm: i32, need_cm: i32) -> Option<String> {
        let limit_cm = self.view.crest_limit_cm(self.view.viewer());
        let highest_cm = crest_cm + (limit_cm - crest_cm).max(0) / LEVEL_CM * LEVEL_CM;
        (need_cm > highest_cm).then(|| text::refusal(self.view.rules(), &Refusal::CrestLimit(limit_cm)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ME, Scene};

    #[test]
    fn a_need_is_never_told_lower_than_it_is_and_the_masons_limit_is_told_with_it() {
        let told = [250, 251, 260, -15].map(text::needed_crest);
        assert_eq!(told, ["+2.5 m", "+2.6 m", "+2.6 m", "−0.1 m"]);

        let view = Scene::coast(&[(3, FloodKind::Sea, Severity::TenYear)]).game.view(ME);
        let (crests, limit_cm) = (Crests::new(&view, view.land()).unwrap(), view.crest_limit_cm(ME));
        assert_eq!(crests.out_of_reach(limit_cm - 50, limit_cm), None);
        assert!(crests.out_of_reach(limit_cm - 50, limit_cm + 1).unwrap().contains(&text::metres(limit_cm)));
        // A scenario's crest may lie between two steps, or above the limit.
        assert!(crests.out_of_reach(limit_cm - 20, limit_cm).is_some());
        assert_eq!(crests.out_of_reach(limit_cm + 100, limit_cm + 90), None);
    }
}
