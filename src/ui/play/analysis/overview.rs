//! What the screen works out once for each new view: sums, the marks of plans and faults, and advice.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use super::advice;
use super::advice::Advice;
use super::tutor;
use super::tutor::Step;
use crate::game::{
    Account, Basin, Dike, DikeGate, Land, MillWork, Orders, Refusal, Task, Turn, UnitId, View, Work, edges_at,
};
use crate::grid::{Edge, Pos};
use crate::language::say;
use crate::ui::art::Art;
use crate::ui::map::{Mark, Spot, Tone};

/// A ring counts as nearly closed when no more than this many edges are missing in one place.
const WIDEST_GAP: usize = 3;

pub struct Overview {
    pub budget: Account,
    pub food_to_spare: i32,
    pub marks: Vec<Mark>,
    /// When the plans will be done.
    pub dates: Vec<Mark>,
    /// Worked out when a chart first needs it.
    danger: OnceCell<Vec<Mark>>,
    /// Units that have nothing to do this turn.
    pub idle: Vec<UnitId>,
    pub advice: Option<Advice>,
    pub tutor: Option<Step>,
    /// The turn at whose end each plan will be built, where that can be told.
    schedule: BTreeMap<Work, Turn>,
}

impl Overview {
    pub fn new(view: &View, has_seen_forecast: bool) -> Self {
        let (me, plans) = (view.viewer(), &view.own().plans);
        let planned = view.land_with_planned_dikes(me);
        let mut marks: Vec<Mark> = plans.iter().map(|&work| Mark::Ghost(work, Tone::Planned)).collect();
        for edge in gaps(view, &planned) {
            marks.push(Mark::Gap(edge));
            let is_undiked = !planned.dikes.contains_key(&edge);
            marks.extend(is_undiked.then(|| Mark::Note(Spot::Edge(edge), say!("plan-note-gap"), Tone::Bad)));
        }
        for (tile, plot) in view.territory(me) {
            let is_useless =
                |mill| !matches!(planned.mill_work(view.rules(), tile, mill), MillWork::Pumping { .. });
            if plot.is_wrecked()
                || plot.mill().is_some_and(is_useless)
                || plot.port().is_some_and(|port| port.stranded)
            {
                marks.push(Mark::Pin(Spot::Tile(tile), Art::Warning));
            }
        }
        for (_, unit) in view.units_of(me) {
            if let Orders::GoTo(goal) = unit.orders {
                let path = view.routes_to(unit, [goal]).path_to(goal).unwrap_or_default();
                marks.push(Mark::Path(path.into_iter().map(|(tile, _)| tile).collect(), Tone::Planned));
            }
        }
        let has_work = |kind| plans.iter().any(|&work: &Work| view.builder_of(work) == kind);
        let idle = view
            .units_of(me)
            .filter(|(_, unit)| unit.orders == Orders::Plans && unit.moves > 0 && !has_work(unit.kind));
        let (idle, food_to_spare): (Vec<UnitId>, _) =
            (idle.map(|(id, _)| id).collect(), view.food_to_spare(me));
        // A scenario has hints of its own.
        let advice =
            view.scenario().is_none().then(|| advice::give(view, &planned, food_to_spare, &idle)).flatten();
        let tutor = tutor::step(view, &planned, has_seen_forecast);
        marks.extend(tutor.iter().map(|step| Mark::Area(step.advice.places.clone(), Tone::Selected)));
        let chartered =
            view.signed_charters(me).filter(|it| matches!(it.task, Task::Drain { .. } | Task::Settle(_)));
        marks.splice(..0, chartered.map(|it| Mark::Outline(view.task_tiles(it.task), Tone::Selected)));
        let schedule = view.schedule();
        let dates = date_marks(view, &schedule);
        Self {
            budget: view.budget(me),
            food_to_spare,
            marks,
            dates,
            danger: OnceCell::new(),
            idle,
            advice,
            tutor,
            schedule,
        }
    }

    /// What a chart shows of the marks: open rings, the tutor's place, and the danger from the next storm.
    pub fn marks_on_chart(&self, view: &View) -> Vec<Mark> {
        let is_kept = |mark: &&Mark| matches!(mark, Mark::Gap(_) | Mark::Area(..) | Mark::Ghost(..));
        let danger = self.danger.get_or_init(|| super::danger::marks(view));
        danger.iter().chain(self.marks.iter().filter(is_kept)).cloned().collect()
    }

    /// When some plans will all be done.
    pub fn due(&self, view: &View, plans: &[Work]) -> String {
        due(view, done_by(&self.schedule, plans))
    }
}

pub fn done_by(schedule: &BTreeMap<Work, Turn>, plans: &[Work]) -> Option<Turn> {
    plans.iter().try_fold(Turn(0), |last, plan| Some(last.max(*schedule.get(plan)?)))
}

pub fn due(view: &View, when: Option<Turn>) -> String {
    match when.map(|when| when.0 - view.turn().0) {
        Some(0) => say!("plan-due-now"),
        Some(later) => say!("plan-due-later", turns = later + 1),
        None => say!("plan-due-unknown"),
    }
}

/// The plans that no unit can reach, and the date of each job that takes more than this turn: in red, if an announced
/// flood comes first.
fn date_marks(view: &View, schedule: &BTreeMap<Work, Turn>) -> Vec<Mark> {
    let note = |job: &Vec<Work>| {
        let Some(when) = done_by(schedule, job) else {
            let &stuck = job.iter().find(|plan| !schedule.contains_key(plan))?;
            let has_no_way = view.plan_waits_for(view.viewer(), stuck) == Some(Refusal::NoWay);
            return has_no_way.then(|| (Spot::of(stuck), say!("plan-note-unreachable"), Tone::Bad));
        };
        let is_late = view.outlook().warnings.first().is_some_and(|warning| warning.0 < when);
        let tone = if is_late && matches!(job[0], Work::Dike(..)) { Tone::Bad } else { Tone::Planned };
        let turns = when.0 - view.turn().0 + 1;
        (turns > 1).then(|| (Spot::of(job[job.len() / 2]), say!("plan-note-turns", turns = turns), tone))
    };
    let mut notes: Vec<(Spot, String, Tone)> = Vec::new();
    for note in Work::jobs(&view.own().plans).iter().filter_map(note) {
        if notes.iter().all(|other| other.0.middle().distance(note.0.middle()) > 0.9) {
            notes.push(note);
        }
    }
    notes.into_iter().map(|(spot, words, tone)| Mark::Note(spot, words, tone)).collect()
}

/// Where the viewer's rings are still open: breaches, open gates, and short ways between two loose ends.
fn gaps(view: &View, planned: &Land) -> BTreeSet<Edge> {
    let own = || planned.dikes.iter().filter(|(_, dike)| dike.owner == view.viewer());
    let is_open = |dike: &Dike| dike.is_breached() || dike.gate == DikeGate::Open;
    let mut gaps: BTreeSet<Edge> = own().filter(|(_, dike)| is_open(dike)).map(|(&edge, _)| edge).collect();
    // Ground as high as the dikes closes a ring as well as they do.
    let highest_cm = own().map(|(_, dike)| dike.crest_cm).max().unwrap_or(0);
    let is_shut = |edge: Edge| {
        !planned.has_edge(edge)
            || planned.dikes.contains_key(&edge)
            || planned.grounds_cm(edge).1 >= highest_cm.min(view.crest_limit_cm(view.viewer()))
    };
    let is_loose = |corner: &Pos| edges_at(*corner).into_iter().filter(|&edge| is_shut(edge)).count() == 1;
    let ends = own().filter(|(edge, _)| edge.corners().iter().any(is_loose));
    // A stub of a dike is no ring with a gap in it.
    let ends = ends.filter(|&(&edge, _)| planned.whole_dike(edge).len() >= WIDEST_GAP);
    let loose: BTreeSet<Pos> = ends.flat_map(|(edge, _)| edge.corners()).filter(is_loose).collect();
    let onward = |&corner: &Pos| {
        let open = edges_at(corner).into_iter().filter(|&edge| !is_shut(edge));
        open.flat_map(Edge::corners).filter(move |&other| other != corner)
    };
    // Old dikes that a newer ring has taken in need no closing.
    let is_in_polder = |tile: Pos| match planned.basin(tile) {
        Basin::Closed(basin) => {
            planned.plots[tile].is_dry() && basin.iter().any(|&it| planned.plots[it].mill().is_some())
        }
        Basin::Open(_) => false,
    };
    for &start in &loose {
        let is_other_end = |corner: &Pos| *corner != start && loose.contains(corner);
        let way =
            pathfinding::prelude::bfs(&start, onward, is_other_end).filter(|way| way.len() <= WIDEST_GAP + 1);
        let way = way.unwrap_or_default();
        let edges = way
            .windows(2)
            .filter_map(|pair| edges_at(pair[0]).into_iter().find(|edge| edge.corners().contains(&pair[1])));
        gaps.extend(edges.filter(|edge| !edge.sides().into_iter().all(is_in_polder)));
    }
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ME, Scene, at, block};
    use crate::game::{Command, DikeWork};
    use crate::grid::Dir;

    #[test]
    fn a_ring_shows_exactly_where_it_is_still_open() {
        let mut scene = Scene::coast(&[]);
        let found = |scene: &Scene| gaps(&scene.game.view(ME), &scene.game.land_with_planned_dikes(ME));
        scene.plan_ring(&block(at(3, 4), at(4, 6)));
        assert_eq!(found(&scene), BTreeSet::new());
        let missing = [at(3, 4), at(3, 5)].map(|tile| Edge::of(tile, Dir::West));
        missing.into_iter().for_each(|edge| scene.order(Command::Unplan(Work::Dike(DikeWork::Build, edge))));
        assert_eq!(found(&scene), BTreeSet::from(missing));
    }

    #[test]
    fn an_open_ring_inside_a_dry_polder_shows_no_gap() {
        let mut scene = Scene::coast(&[]).rich();
        scene.polder(at(3, 1), at(5, 4));
        scene.until(12, |game| block(at(3, 1), at(5, 4)).iter().all(|&tile| game.plot(tile).is_dry()));
        scene.plan_ring(&block(at(4, 2), at(4, 3)));
        scene.order(Command::Unplan(Work::Dike(DikeWork::Build, Edge::of(at(4, 2), Dir::West))));
        assert_eq!(gaps(&scene.game.view(ME), &scene.game.land_with_planned_dikes(ME)), BTreeSet::new());
    }
}
