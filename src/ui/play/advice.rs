//! The one thing that most deserves the player's thought, in a line above the build bar.

use super::describe::whereabouts;
use super::tools::Tool;
use crate::game::scale::metres;
use crate::game::{
    Basin, Command, Flood, FloodKind, Land, MillWork, Orders, Severity, TileWork, UnitId, View, Work,
};
use crate::grid::{Dir, Pos};
use crate::mapgen::Site;

pub struct Advice {
    pub text: String,
    /// Where it applies, and the tool for it. A click on the advice goes there and takes that up.
    pub place: Option<Pos>,
    pub tool: Option<Tool>,
}

fn advice(text: impl Into<String>, place: Option<Pos>, tool: Option<Tool>) -> Option<Advice> {
    Some(Advice { text: text.into(), place, tool })
}

/// `planned` is the land with the planned dikes standing.
pub fn give(view: &View, planned: &Land, food_to_spare: i32, idle: &[UnitId]) -> Option<Advice> {
    let is_warned = !view.outlook().warnings.is_empty();
    (is_warned.then(|| exposed_town(view, planned)).flatten())
        .or_else(|| unfinished_polder(view, planned))
        .or_else(|| first_polder(view, planned))
        .or_else(|| free_village(view))
        .or_else(|| (view.turn().0 >= 6).then(|| exposed_town(view, planned)).flatten())
        .or_else(|| growth(view, food_to_spare))
        .or_else(|| idle_hands(view, idle))
}

fn is_planned(view: &View, work: TileWork, tile: Pos) -> bool {
    view.own().plans.contains(&Work::Tile(work, tile))
}

fn can_plan(view: &View, work: TileWork, tile: Pos) -> bool {
    view.check(view.viewer(), &Command::Plan(Work::Tile(work, tile))).is_ok()
}

fn first_polder(view: &View, planned: &Land) -> Option<Advice> {
    let me = view.viewer();
    if planned.dikes.values().any(|dike| dike.owner == me) {
        return None;
    }
    let is_marsh = |tile: Pos| view.knows(me, tile) && (10..90).contains(&view.plot(tile).depth_cm);
    let depth = |corner: Pos| {
        let block = [
            corner,
            corner.step(Dir::East),
            corner.step(Dir::South),
            corner.step(Dir::East).step(Dir::South),
        ];
        block
            .into_iter()
            .all(is_marsh)
            .then(|| (block.iter().map(|&tile| view.plot(tile).depth_cm / 45).sum::<i32>(), corner))
    };
    let place = view.territory(me).filter_map(|(tile, _)| depth(tile)).min().map(|(_, corner)| corner);
    advice(
        "The best land lies lowest. Take Ring, and drag over two by two tiles of marsh.",
        place,
        Some(Tool::Ring),
    )
}

/// A ring without a mill, a mill that cannot work, or a polder without farms.
fn unfinished_polder(view: &View, planned: &Land) -> Option<Advice> {
    let me = view.viewer();
    for (tile, plot) in view.territory(me) {
        if plot.mill().is_some_and(|mill| !matches!(planned.mill_work(tile, mill), MillWork::Pumping { .. }))
        {
            return advice(
                format!("The mill {} pumps in vain. Click it to see why.", whereabouts(view, tile)),
                Some(tile),
                None,
            );
        }
    }
    let beside_dikes =
        planned.dikes.iter().filter(|(_, dike)| dike.owner == me).flat_map(|(edge, _)| edge.sides());
    let mut judged: Vec<Pos> = Vec::new();
    for tile in beside_dikes.filter(|&tile| view.plot(tile).altitude <= 0) {
        if judged.contains(&tile) {
            continue;
        }
        let (Basin::Closed(basin) | Basin::Open(basin)) = planned.basin(tile);
        judged.extend(&basin);
        let diked = basin
            .iter()
            .filter(|&&tile| Dir::ALL.into_iter().any(|side| planned.dike(tile, side).is_some()))
            .count();
        if basin.iter().any(|&tile| planned.is_held(tile)) || 3 * diked < 2 * basin.len() {
            continue;
        }
        if !basin
            .iter()
            .any(|&tile| view.plot(tile).mill().is_some() || is_planned(view, TileWork::Windmill, tile))
        {
            if basin.len() > 1 && !view.plot(tile).is_dry() {
                return advice(
                    "A closed ring needs a mill to pump it dry. Put one inside, next to the dike.",
                    Some(tile),
                    Some(Tool::Windmill),
                );
            }
        } else if let Some(&bare) =
            basin.iter().find(|&&tile| view.plot(tile).altitude <= 0 && can_plan(view, TileWork::Farm, tile))
        {
            return advice(
                "Polder soil is the richest there is. Drag farms over it.",
                Some(bare),
                Some(Tool::Farm),
            );
        }
    }
    None
}

/// A settlement that the next great flood would reach or overtop.
fn exposed_town(view: &View, planned: &Land) -> Option<Advice> {
    let kind = if view.is_threatened_by(FloodKind::Sea) { FloodKind::Sea } else { FloodKind::River };
    let warned = view.outlook().warnings.iter().map(|warning| warning.1).find(|flood| flood.kind == kind);
    let flood = warned.unwrap_or(Flood::new(kind, Severity::TenYear, view.turn().after(8)));
    let is_raised = |edge| view.own().plans.contains(&Work::Dike(crate::game::DikeWork::Raise, edge));
    view.settlements_of(view.viewer()).find_map(|(_, town)| {
        // The lowest level at which water from beyond the map could find a way to the town.
        let sill_cm = |from: Pos, flow: Dir| {
            planned.sill_cm(from, flow) + 50 * i32::from(is_raised(crate::grid::Edge::of(from, flow)))
        };
        let reach = |level_cm: i32| {
            let inward = move |&tile: &Pos| {
                planned
                    .plots
                    .neighbours(tile)
                    .filter(move |&(side, next)| sill_cm(next, side.opposite()) < level_cm)
                    .map(|it| it.1)
            };
            pathfinding::prelude::bfs_reach(town.pos, inward).any(|tile| planned.is_held(tile))
        };
        if view.plot(town.pos).ground_cm() + 40 > flood.peak_cm || !reach(flood.peak_cm) {
            return None;
        }
        let (tool, remedy) = if reach(crate::game::RULES.dikes.first_crest_cm) {
            (Tool::Ring, "Ring the town with dikes")
        } else {
            (Tool::Raise, "Raise its dikes")
        };
        let text =
            format!("A {flood} reaches {}, and could drown {}. {remedy}.", metres(flood.peak_cm), town.name);
        advice(text, Some(town.pos), Some(tool))
    })
}

fn free_village(view: &View) -> Option<Advice> {
    let me = view.viewer();
    let is_sought =
        view.units_of(me).any(|(_, unit)| matches!(unit.orders, Orders::Explore | Orders::GoTo(_)));
    let routes = view.routes(view.units_of(me).next().filter(|_| !is_sought)?.1);
    let villages = view
        .land()
        .plots
        .iter()
        .filter(|&(tile, plot)| plot.site == Some(Site::Village) && view.has_find(me, tile));
    let (_, village) = villages.filter_map(|(tile, _)| Some((routes.cost_to(tile)?, tile))).min()?;
    advice("A free village joins whoever reaches it first. Click it, and send a unit.", Some(village), None)
}

fn growth(view: &View, food_to_spare: i32) -> Option<Advice> {
    let me = view.viewer();
    let is_full = |id, people| people >= view.homes(id);
    let crowded = view
        .settlements_of(me)
        .find(|&(id, town)| is_full(id, town.people) && can_plan(view, TileWork::City, town.pos));
    if food_to_spare <= 0
        && !view.own().plans.iter().any(|plan| matches!(plan, Work::Tile(TileWork::Farm, _)))
    {
        advice(
            "Your land feeds no more people. Win another polder, or farm the meadows.",
            None,
            Some(Tool::Ring),
        )
    } else {
        let (_, town) = crowded?;
        advice(format!("{} has no homes left. Let it grow.", town.name), Some(town.pos), Some(Tool::City))
    }
}

fn idle_hands(view: &View, idle: &[UnitId]) -> Option<Advice> {
    let unit = &view.units()[idle.first()?];
    view.exploring_goal(unit, &view.routes(unit))?;
    advice(
        format!(
            "A {} has nothing to do. Select it and let it explore.",
            unit.kind.to_string().to_lowercase()
        ),
        Some(unit.pos),
        None,
    )
}
