//! How far the player's polders have come: what the advice and the tutorial both go by.

use crate::game::scale::CALM_SEA_CM;
use crate::game::{Basin, Land, Mill, MillWork, TileWork, View, Work, WorkId, ring_around};
use crate::grid::{Dir, Pos};

/// What a ring of dikes around low land still needs, counting plans as built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    /// The mill here has an open basin, or points back into its own.
    WorkingMill(Pos),
    Mill(Pos),
    /// There is room for a farm here; with whether the ring has one already.
    Farm {
        has_one: bool,
        at: Pos,
    },
    Nothing,
}

/// What a ring round an area would hold.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct RingSurvey {
    /// The wet tiles that one windmill would dry, and those beyond its lift.
    pub drained: Vec<Pos>,
    pub too_deep: Vec<Pos>,
    /// Tiles where water comes in from beyond the map, and where a river rises.
    pub rim: Vec<Pos>,
    pub springs: Vec<Pos>,
    pub has_river: bool,
    /// The way from a wet tile to the open sea, if there is still one.
    pub leak: Option<Vec<Pos>>,
}

impl RingSurvey {
    /// `land` has the ring's dikes standing.
    pub fn of(view: &View, land: &Land, area: &[Pos]) -> Self {
        let tiles =
            |is_so: &dyn Fn(Pos) -> bool| Vec::from_iter(area.iter().copied().filter(|&tile| is_so(tile)));
        let lowest_cm = CALM_SEA_CM
            - area.iter().map(|&it| land.lift_cm(view.rules(), it, WorkId::WINDMILL)).max().unwrap_or(0);
        let wet = tiles(&|tile| !view.plot(tile).is_dry());
        let leak = wet
            .iter()
            .find_map(|&tile| if let Basin::Open(way) = land.basin(tile) { Some(way) } else { None });
        let (too_deep, drained) = match leak {
            Some(_) => Default::default(),
            None => wet.iter().partition(|&&tile| view.plot(tile).ground_cm() < lowest_cm),
        };
        Self {
            drained,
            too_deep,
            rim: tiles(&|tile| land.is_held(tile)),
            springs: tiles(&|tile| view.plot(tile).channel.is_some_and(|it| it.upstream.is_none())),
            has_river: area.iter().any(|&tile| view.plot(tile).channel.is_some()),
            leak,
        }
    }
}

pub fn is_planned(view: &View, work: TileWork, tile: Pos) -> bool {
    view.own().plans.contains(&Work::Tile(work, tile))
}

pub fn can_plan(view: &View, work: TileWork, tile: Pos) -> bool {
    view.check_new_plan(view.viewer(), Work::Tile(work, tile)).is_ok()
}

/// The need of each of the viewer's polders. `planned` is the land with the planned dikes standing.
pub fn needs(view: &View, planned: &Land) -> Vec<Need> {
    let me = view.viewer();
    let is_useless = |tile: Pos| {
        let new =
            || is_planned(view, TileWork::Windmill, tile).then(|| Mill::new(view.planned_outlet(me, tile)));
        view.plot(tile).mill().or_else(new).is_some_and(|mill| {
            !matches!(planned.mill_work(view.rules(), tile, mill), MillWork::Pumping { .. })
        })
    };
    let is_own = |&tile: &Pos| view.plot(tile).owner().is_none_or(|owner| owner == me);
    let mut needs: Vec<Need> = planned
        .plots
        .positions()
        .filter(is_own)
        .filter(|&tile| is_useless(tile))
        .map(Need::WorkingMill)
        .collect();
    let has = |basin: &[Pos], work, stands: fn(&View, Pos) -> bool| {
        basin.iter().any(|&tile| stands(view, tile) || is_planned(view, work, tile))
    };
    for basin in ringed_basins(view, planned) {
        let has_one = has(&basin, TileWork::Farm, |view, tile| view.plot(tile).farm().is_some());
        let beside_dike = |&&tile: &&Pos| {
            can_plan(view, TileWork::Windmill, tile)
                && Dir::ALL.iter().any(|&side| planned.dike(tile, side).is_some())
        };
        let need = match has(&basin, TileWork::Windmill, |view, tile| view.plot(tile).mill().is_some()) {
            false => basin.iter().find(beside_dike).map(|&tile| Need::Mill(tile)),
            true => basin
                .iter()
                .find(|&&tile| view.plot(tile).altitude <= 0 && can_plan(view, TileWork::Farm, tile))
                .map(|&at| Need::Farm { has_one, at }),
        };
        // A ring that its mill fills can never be farmed, and counts as no polder.
        needs.extend(need.or(has_one.then_some(Need::Nothing)));
    }
    needs
}

/// The closed basins of two or more tiles that the viewer's dikes mostly make. A pool that merely touches a dike is none.
fn ringed_basins(view: &View, planned: &Land) -> Vec<Vec<Pos>> {
    let beside_dikes = planned
        .dikes
        .iter()
        .filter(|(_, dike)| dike.owner == view.viewer())
        .flat_map(|(edge, _)| edge.sides());
    let (mut judged, mut basins) = (Vec::new(), Vec::new());
    for tile in beside_dikes.filter(|&tile| view.plot(tile).altitude <= 0) {
        if judged.contains(&tile) {
            continue;
        }
        if let Basin::Closed(basin) = planned.basin(tile) {
            judged.extend(&basin);
            let rim = ring_around(&basin.iter().copied().collect());
            let diked = rim.iter().filter(|edge| planned.dikes.contains_key(edge)).count();
            basins.extend((basin.len() > 1 && 2 * diked > rim.len()).then_some(basin));
        }
    }
    basins
}

/// The two by two tiles that are easiest to drain and nearest to home, and not ringed yet.
pub fn easiest_marsh(view: &View, planned: &Land) -> Option<[Pos; 4]> {
    let is_free = |tile: Pos| {
        let plot = view.plot(tile);
        plot.building.is_none()
            && plot.owner().is_none_or(|owner| owner == view.viewer())
            && Dir::ALL.into_iter().all(|side| planned.dike(tile, side).is_none())
    };
    let is_marsh = |tile: Pos| {
        view.knows(view.viewer(), tile)
            && (10..90).contains(&view.plot(tile).depth_cm)
            && !planned.is_held(tile)
            && is_free(tile)
    };
    let blocks = planned
        .plots
        .positions()
        .map(|corner| [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| Pos::new(corner.x + x, corner.y + y)));
    let from_home = |tile: Pos| {
        view.settlements_of(view.viewer()).map(|(_, town)| town.pos.distance(tile)).min().unwrap_or(0)
    };
    let toil = |block: &[Pos; 4]| {
        block.iter().map(|&tile| 2 * (view.plot(tile).depth_cm / 45) + from_home(tile)).sum::<i32>()
    };
    blocks.filter(|block| block.iter().all(|&tile| is_marsh(tile))).min_by_key(toil)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ME, Scene, at, block};

    #[test]
    fn a_ring_says_what_it_drains_and_what_keeps_it_wet() {
        let mut rows = ["~~-001111^^"; 11];
        (rows[2], rows[5], rows[8]) = ("~~-0lL111^^", "~~-001C11^^", "~~-rrrr11^^");
        let view = Scene::on(&Scene::map(&rows), &[]).rich().game.view(ME);
        let survey = |first, last| {
            let (area, mut land) = (block(first, last), view.land().clone());
            let ring = ring_around(&area).into_iter().filter(|&edge| view.land().has_edge(edge));
            land.dikes.extend(ring.map(|edge| (edge, view.new_dike(ME, edge))));
            RingSurvey::of(&view, &land, &Vec::from_iter(area))
        };
        let lake = RingSurvey { drained: vec![at(4, 2)], too_deep: vec![at(5, 2)], ..RingSurvey::default() };
        assert_eq!(survey(at(4, 2), at(5, 2)), lake);
        assert_eq!(survey(at(5, 8), at(6, 8)).springs, [at(6, 8)]);
        let on_the_rim = survey(at(3, 0), at(3, 0));
        assert_eq!(
            (on_the_rim.drained.len(), on_the_rim.rim.len()),
            (1, 0),
            "land on the rim lets no sea in"
        );
        let at_sea = survey(at(2, 0), at(3, 1));
        assert!(at_sea.rim == [at(2, 0)] && at_sea.drained.is_empty() && at_sea.leak.is_some());
    }
}
