//! The one thing that most deserves the player's thought, in a line above the build bar.

use super::polders;
use super::polders::{Need, can_plan};
use crate::game::scale::LEVEL_CM;
use crate::game::{
    Command, DikeWork, Land, Orders, Settlement, Severity, TileWork, UnitId, UnitKind, View, Wetness, Work,
    WorkId, flood_levels_cm,
};
use crate::grid::{Dir, Edge, Pos};
use crate::language::{Phrase, phrase, say, translated};
use crate::mapgen::{Site, Waters};
use crate::text::{metres, needed_crest, whereabouts};
use crate::ui::settings::Action;

/// How many turns ahead the advice looks for a flood.
const FORESIGHT_TURNS: u32 = 10;

/// A unit of each kind gets through about this many plans in five turns.
const PLANS_A_UNIT: [(UnitKind, usize); 2] = [(UnitKind::Worker, 9), (UnitKind::Farmer, 5)];

/// Enough production for a sea wall, and enough sea to be worth one.
const IDLE_PRODUCTION: i32 = 300;
const FEWEST_SEA_TILES: usize = 3;

/// A click on advice goes to its places and does its action.
pub struct Advice {
    pub text: String,
    pub places: Vec<Pos>,
    pub action: Option<Action>,
}

impl Advice {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), places: Vec::new(), action: None }
    }

    pub fn at(self, places: impl IntoIterator<Item = Pos>) -> Self {
        Self { places: places.into_iter().collect(), ..self }
    }

    pub fn with(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }
}

/// `planned` is the land with the planned dikes standing.
pub fn give(view: &View, planned: &Land, food_to_spare: i32, idle: &[UnitId]) -> Option<Advice> {
    let exposed = exposed_town(view, planned);
    if exposed.is_some() && !view.outlook().warnings.is_empty() {
        return exposed;
    }
    if !view.own().growth.choice.is_empty() {
        return Some(Advice::new(say!("advice-invention")).with(Action::Charters));
    }
    if let Some(advice) = shortage(view) {
        return Some(advice);
    }
    let is_near =
        view.coming_floods().next().is_some_and(|(when, _)| when <= view.turn().after(FORESIGHT_TURNS));
    // Once the player has shown the craft, a pool that they choose to leave must not hide all other advice.
    let is_learning = view.reclaimed_tiles(view.viewer()) == 0;
    let polder = || polder(view, planned);
    (PLANS_A_UNIT.into_iter().find_map(|(kind, plans)| short_of_hands(view, kind, plans)))
        .or_else(|| is_learning.then(polder).flatten())
        .or_else(|| free_village(view))
        .or(exposed.filter(|_| is_near))
        .or_else(|| sea_bed(view, planned))
        .or_else(|| growth(view, planned, food_to_spare))
        .or_else(polder)
        .or_else(|| idle_hands(view, planned, idle))
}

/// Plans that could all be paid for, and are too many for the units of their kind.
fn short_of_hands(view: &View, kind: UnitKind, plans_each: usize) -> Option<Advice> {
    let me = view.viewer();
    let hands = view.units_of(me).filter(|(_, unit)| unit.kind == kind && unit.orders == Orders::Plans);
    let plans = view.own().plans.iter().filter(|&&plan| view.builder_of(plan) == kind);
    let cost: i32 = plans.clone().map(|&plan| view.cost(me, plan).production).sum();
    if plans.count() <= plans_each * hands.count() || cost > view.own().goods.production {
        return None;
    }
    let can_recruit = |&(settlement, _): &_| view.check(me, &Command::Recruit { settlement, kind }).is_ok();
    let (_, town) = view.settlements_of(me).find(can_recruit)?;
    Some(
        Advice::new(say!("advice-hands", unit = kind.to_string().to_lowercase(), town = &town.name))
            .at([town.pos]),
    )
}

/// Stores that will not last this turn.
fn shortage(view: &View) -> Option<Advice> {
    let left = view.own().goods + view.budget(view.viewer()).total();
    let text = match (left.food, left.money) {
        (..0, _) => say!("advice-no-food", amount = -left.food),
        (_, ..0) => {
            say!("advice-no-money", amount = -left.money)
        }
        _ => return None,
    };
    Some(Advice::new(text).with(Action::Market))
}

fn another_polder(view: &View, planned: &Land, text: Phrase) -> Option<Advice> {
    Some(Advice::new(text).at(polders::easiest_marsh(view, planned)?).with(Action::Ring))
}

fn polder(view: &View, planned: &Land) -> Option<Advice> {
    match polders::needs(view, planned).into_iter().min() {
        None => another_polder(view, planned, phrase!("advice-first-polder")),
        Some(Need::WorkingMill(tile)) => {
            Some(Advice::new(say!("advice-useless-mill", place = whereabouts(view, tile))).at([tile]))
        }
        Some(Need::Mill(tile)) => Some(Advice::new(say!("advice-mill")).at([tile]).with(Action::Windmill)),
        Some(Need::Farm { has_one: false, at }) if view.plot(at).wetness() <= Wetness::Marsh => {
            Some(Advice::new(say!("advice-farm-polder")).at([at]).with(Action::Farm))
        }
        Some(Need::Farm { .. } | Need::Nothing) => None,
    }
}

/// A settlement that the next great flood would reach, over open ground or over its dikes.
pub fn exposed_town(view: &View, planned: &Land) -> Option<Advice> {
    let kind = view.chief_threat();
    let warned = view.outlook().warnings.iter().map(|warning| warning.1).find(|flood| flood.kind == kind);
    let next = view.coming_floods().map(|it| it.1).find(|flood| flood.kind == kind);
    let usual = || view.by_quarter(next.unwrap_or(view.rules().flood(kind, Severity::TenYear, view.turn())));
    let floods = warned.map_or_else(usual, |flood| view.outcomes_of(flood));
    let surge = view.surge();
    let (flood, level_cm) = (floods[0], |tile| surge.level_cm(&floods, tile));
    let is_raised = |edge| view.own().plans.contains(&Work::Dike(DikeWork::Raise, edge));
    let sill_cm = |from: Pos, flow: Dir| {
        planned.sill_cm(from, flow) + LEVEL_CM * i32::from(is_raised(Edge::of(from, flow)))
    };
    let levels_cm = flood_levels_cm(
        &planned.plots,
        planned.plots.positions().filter(|&tile| planned.is_held(tile)),
        sill_cm,
    );
    let is_reached = |town: Pos, level_cm: i32| levels_cm[town] < level_cm;
    let is_low =
        |town: Pos| view.plot(town).ground_cm() + view.rules().damage.drowning_starts_cm < level_cm(town);
    let towns = view.settlements_of(view.viewer()).map(|(_, town)| town);
    let town = towns
        .filter(|town| is_low(town.pos) && is_reached(town.pos, level_cm(town.pos)))
        .max_by_key(|town| town.people)?;
    let (action, remedy) = match is_reached(town.pos, view.rules().dikes.first_crest_cm) {
        true => (Action::Ring, phrase!("advice-ring-town")),
        false if level_cm(town.pos) > view.crest_limit_cm(view.viewer()) => {
            (Action::City, phrase!("advice-greater-city"))
        }
        false => (Action::Raise, phrase!("advice-raise-dikes")),
    };
    let level = needed_crest(level_cm(town.pos));
    let danger = match view.act().filter(|_| warned.is_none()) {
        Some(act) => {
            say!("advice-named-flood", name = translated(&act.flood_name), level = level, town = &town.name)
        }
        None => say!("advice-flood", flood = flood.to_string(), level = level, town = &town.name),
    };
    Some(Advice::new(format!("{danger} {remedy}")).at([town.pos]).with(action))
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
    Some(Advice::new(say!("advice-village")).at([village]))
}

/// A nation that has run out of marsh, and of uses for its production, is told of the next step.
fn sea_bed(view: &View, planned: &Land) -> Option<Advice> {
    let (me, rules) = (view.viewer(), view.rules());
    let is_idle = view.own().goods.production >= IDLE_PRODUCTION
        && !view.own().plans.iter().any(|plan| matches!(plan, Work::Dike(DikeWork::Build, _)));
    let lift_cm = view.best_lift_cm(me);
    let is_open_sea = |&tile: &Pos| {
        planned.plots.get(tile).is_some_and(|plot| plot.waters == Some(Waters::Sea) && !plot.is_dry())
            && !planned.is_held(tile)
            && view.plot(tile).ground_cm() >= -lift_cm
    };
    let has_better_mills = lift_cm > rules.work(WorkId::WINDMILL).lift_cm;
    let sea: Vec<Pos> = view.territory(me).map(|(tile, _)| tile).filter(is_open_sea).collect();
    (is_idle && has_better_mills && sea.len() >= FEWEST_SEA_TILES).then(|| {
        let text = say!("advice-sea-bed", depth = metres(-lift_cm));
        Advice::new(text).at(sea).with(Action::Ring)
    })
}

fn growth(view: &View, planned: &Land, food_to_spare: i32) -> Option<Advice> {
    if food_to_spare <= 0
        && !view.own().plans.iter().any(|plan| matches!(plan, Work::Tile(TileWork::Farm, _)))
    {
        if let Some(advice) = broken_dikes(view) {
            return Some(advice);
        }
        let meadows = || Advice::new(say!("advice-more-farms")).with(Action::Farm);
        return Some(another_polder(view, planned, phrase!("advice-more-polders")).unwrap_or_else(meadows));
    }
    let is_crowded = |&(id, town): &(_, &Settlement)| {
        town.people >= view.homes(id) && can_plan(view, TileWork::City, town.pos)
    };
    let (_, town) = view.settlements_of(view.viewer()).find(is_crowded)?;
    Some(Advice::new(say!("advice-crowded", town = &town.name)).at([town.pos]))
}

/// Drowned land is won back for less than new land costs.
fn broken_dikes(view: &View) -> Option<Advice> {
    let mut dikes = view.land().dikes.iter();
    let (&edge, _) = dikes.find(|(_, dike)| dike.owner == view.viewer() && dike.is_breached())?;
    let advice = match view.own().plans.contains(&Work::Dike(DikeWork::Repair, edge)) {
        true => Advice::new(say!("advice-mending")),
        false => Advice::new(say!("advice-mend")),
    };
    Some(advice.at(edge.sides()))
}

fn idle_hands(view: &View, planned: &Land, idle: &[UnitId]) -> Option<Advice> {
    let unit = &view.units()[idle.first()?];
    let is_exploring = view.units_of(view.viewer()).any(|(_, unit)| unit.orders == Orders::Explore);
    if !is_exploring && view.exploring_goal(unit, &view.routes(unit)).is_some() {
        let text = say!("advice-explore", unit = unit.kind.to_string().to_lowercase());
        return Some(Advice::new(text).with(Action::NextUnit));
    }
    another_polder(view, planned, phrase!("advice-idle")).filter(|_| view.own().plans.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::FloodKind;
    use crate::game::tests::{ME, Scene, at};

    #[test]
    fn a_hungry_nation_is_told_to_mend_a_breach_before_it_wins_new_land() {
        const FLOOD_TURN: u32 = 8;
        let mut scene = Scene::coast(&[(FLOOD_TURN, FloodKind::Sea, Severity::FiftyYear)]).rich();
        scene.polder(at(3, 2), at(4, 4));
        let hungry = |view: View| growth(&view, view.land(), 0).unwrap().text;
        assert!(hungry(scene.game.view(ME)).starts_with("Your land feeds no more people"));

        scene.order(Command::SetAutoRepair(false));
        scene.end_turns(1 + FLOOD_TURN - scene.game.turn().0);
        assert!(hungry(scene.game.view(ME)).starts_with("Mend the breaches"));
    }

    #[test]
    fn a_rich_nation_with_great_mills_is_told_of_the_sea_bed() {
        let mut rows = ["~~=-1111111"; 11];
        rows[5] = "~~=-C111111";
        let mut scene = Scene::on(&Scene::map(&rows), &[]).rich();
        let is_told = |scene: &Scene| sea_bed(&scene.game.view(ME), scene.game.land()).is_some();
        assert!(!is_told(&scene));
        while scene.game.best_level(ME) < 2 {
            scene.grow(at(4, 5));
        }
        assert!(is_told(&scene));
    }
}
