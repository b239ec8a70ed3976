//! Keeping floods out of what is there: repairs, higher and stronger dikes, mounds, and sluices afterwards.

use super::Mind;
use super::prices::{LABOUR, PERSON};
use super::project::Project;
use super::survey::Survey;
use crate::game::scale::{CALM_SEA_CM, LEVEL_CM, TIDE_CM};
use crate::game::{Command, Dike, DikeGate, DikeWork, Goods, TileWork, Work};
use crate::grid::{Dir, Edge, Pos};

/// A dike is repaired while it still holds this much more than it must.
const MARGIN_CM: i32 = 30;
/// A worker who is there anyway also repairs the dikes that are below this condition.
const WORN: i32 = 80;
/// What a repair is worth, and the closing of a breach: enough to come before nearly everything.
const REPAIR: i32 = 5 * PERSON;
const BREACH: i32 = 12 * PERSON;
/// How many levels ahead it looks when one more would not yet keep a flood out.
const MAX_STEPS: i32 = 4;

impl Mind<'_> {
    pub(super) fn defence_projects(&self) -> Vec<Project> {
        let mut projects = self.repairs();
        let guard_cm = &self.survey.guard_cm;
        let is_diked_in =
            |tile: Pos| self.survey.is_sheltered(tile) && self.plot(tile).ground_cm() < guard_cm[tile];
        // A cluster of rings needs only its outer dike raised, but a town may be worth raising alone.
        let clusters = self.survey.areas(is_diked_in, |survey, tile, side| {
            guard_cm[tile] == guard_cm[tile.step(side)] && survey.storm_sill_cm(tile, side) <= guard_cm[tile]
        });
        let mut towns = self.survey.areas(is_diked_in, Survey::is_open);
        towns.retain(|ring| ring.iter().any(|&tile| self.plot(tile).settled));
        for area in clusters.iter().chain(&towns).filter(|area| area.iter().any(|&tile| self.owns(tile))) {
            projects.extend(self.raising(area));
            projects.extend(self.facing(area));
        }
        projects.extend(self.view.settlements_of(self.me).map(|(_, town)| self.mound(town.pos)));
        projects
    }

    /// What a dike costs each turn in money and repairs.
    pub(super) fn dike_upkeep(&self) -> i32 {
        self.prices.of(Goods { money: 1, ..Goods::NONE }) / self.view.rules().upkeep.dikes_per_money
            + self.wear_cost()
    }

    pub(super) fn wear_cost(&self) -> i32 {
        (self.prices.of(self.view.rules().work(DikeWork::Repair.id()).cost) + LABOUR)
            * self.view.rules().dikes.wear
            / (Dike::SOUND - self.view.rules().dikes.mend_below)
    }

    fn own_dike(&self, edge: Edge) -> Option<&Dike> {
        self.view.land().dikes.get(&edge).filter(|dike| dike.owner == self.me)
    }

    fn repairs(&self) -> Vec<Project> {
        let own = self.view.land().dikes.iter().filter(|(_, dike)| dike.owner == self.me);
        let repair = |(&edge, dike): (&Edge, &Dike)| {
            let guard_cm = |tile: Pos| self.survey.guard_cm[tile];
            let inside = edge.sides().into_iter().max_by_key(|&tile| guard_cm(tile))?;
            let worth = match dike.is_breached() {
                true => self.survey.is_sheltered(inside).then_some(BREACH)?,
                false => self.is_weak(edge, dike, inside).then_some(REPAIR)?,
            };
            let is_worn = |&other: &Edge| {
                other != edge
                    && self.own_dike(other).is_some_and(|it| it.condition < WORN && self.bears_floods(other))
            };
            let edges = [edge]
                .into_iter()
                .chain(Dir::ALL.map(|side| Edge::of(inside, side)).into_iter().filter(is_worn));
            let works: Vec<Work> = edges.map(|edge| Work::Dike(DikeWork::Repair, edge)).collect();
            let urgency = if self.risk.is_warned { 4 } else { 1 };
            let worth = urgency * (worth * works.len() as i32 + self.exposure(inside, 0));
            self.may_use(inside).then(|| Project::of_works(works, worth))
        };
        own.filter_map(repair).collect()
    }

    /// Whether a dike is what keeps floods off one of its sides.
    fn bears_floods(&self, edge: Edge) -> bool {
        let [first, second] = edge.sides().map(|tile| self.survey.guard_cm[tile]);
        first != second && edge.sides().into_iter().any(|tile| self.survey.is_sheltered(tile))
    }

    /// Whether a dike might give way below its crest: to a flood, or to the water that stands against it now.
    fn is_weak(&self, edge: Edge, dike: &Dike, inside: Pos) -> bool {
        let [first, second] = edge.sides().map(|tile| self.plot(tile));
        let head_cm = match self.bears_floods(edge) {
            true => dike.crest_cm.min(self.design_cm(inside)) - self.plot(inside).ground_cm(),
            false if first.is_dry() && second.is_dry() => return false,
            false => (first.surface_cm() - second.surface_cm()).abs(),
        };
        dike.condition < WORN + 10 && dike.holds_cm(self.view.rules()) < head_cm + MARGIN_CM
    }

    /// Half a metre more on every low stretch round an area.
    fn raising(&self, area: &[Pos]) -> Option<Project> {
        let guard_cm = area.iter().map(|&tile| self.survey.guard_cm[tile]).min()?;
        let exposure = |guard_cm| area.iter().map(|&tile| self.stake(tile, guard_cm)).sum::<i32>();
        let (now, steps) = (exposure(guard_cm), (self.view.crest_limit_cm(self.me) - guard_cm) / LEVEL_CM);
        let worth = (1..=steps).map(|step| (now - exposure(guard_cm + step * LEVEL_CM)) / step).max()?;
        let is_low = |&(tile, side): &(Pos, Dir)| {
            self.survey
                .storm_sill_cm(tile.step(side), side.opposite())
                .max(self.survey.guard_cm[tile.step(side)])
                < guard_cm + LEVEL_CM
        };
        let works = self.survey.rim(area).filter(is_low).map(|(tile, side)| {
            let work = if self.survey.is_open(tile, side) { DikeWork::Build } else { DikeWork::Raise };
            Work::Dike(work, Edge::of(tile, side))
        });
        // A neighbour's dike cannot be raised, nor a breach; the rest still helps.
        let works = works.filter(|&work| self.view.check_plan(self.me, work).is_ok()).collect();
        Some(Project::of_works(works, worth))
    }

    /// Stone halves the wear of an area's outer dikes, and lets them stand a flood that just tops them.
    fn facing(&self, area: &[Pos]) -> Option<Project> {
        let outer = self.survey.rim(area).map(|(tile, side)| Edge::of(tile, side));
        let bare = outer.filter(|&edge| self.bears_floods(edge)).map(|edge| Work::Dike(DikeWork::Face, edge));
        let mut works: Vec<Work> = bare.filter(|&work| self.view.check_plan(self.me, work).is_ok()).collect();
        let exposure: i32 = area.iter().map(|&tile| self.exposure(tile, self.survey.guard_cm[tile])).sum();
        let each = (exposure / 3).checked_div(works.len() as i32)? + self.wear_cost();
        works.truncate(Dir::ALL.len());
        let worth = each * works.len() as i32;
        Some(Project::of_works(works, worth))
    }

    /// A higher mound under a town. It is dear, but needs no upkeep and knows no limit of masonry.
    fn mound(&self, tile: Pos) -> Project {
        let people = self.people_at_stake(tile);
        let loss = |step| self.risk_to_people(tile, people, step * LEVEL_CM, self.survey.guard_cm[tile]);
        let worth = (1..=MAX_STEPS).map(|step| (loss(0) - loss(step)) / step).max().unwrap_or(0);
        Project::on_tile(TileWork::Embankment, tile, worth)
    }

    /// Lets trapped floodwater out, and shuts the sluices again when it has gone, since they weaken a dike.
    pub(super) fn set_sluices(&self) -> Vec<Command> {
        let is_brimming = |tile: Pos| {
            let plot = self.plot(tile);
            self.survey.is_sheltered(tile) && !plot.is_dry() && plot.surface_cm() > CALM_SEA_CM + TIDE_CM
        };
        let gate_for = |edge: Edge| {
            let [first, second] = edge.sides();
            let runs = |from: Pos, to: Pos| {
                is_brimming(from)
                    && (!self.survey.is_sheltered(to) || is_brimming(to))
                    && self
                        .plot(from)
                        .mill()
                        .is_none_or(|mill| from.step(mill.outlet) != to || !self.survey.is_sheltered(to))
            };
            match (runs(first, second), runs(second, first)) {
                (true, true) => DikeGate::Open,
                (true, false) => DikeGate::Sluice(edge.forward()),
                (false, true) => DikeGate::Sluice(edge.forward().opposite()),
                (false, false) => DikeGate::Closed,
            }
        };
        let own =
            self.view.land().dikes.iter().filter(|(_, dike)| dike.owner == self.me && !dike.is_breached());
        own.filter_map(|(&edge, dike)| {
            let gate = gate_for(edge);
            (gate != dike.gate && !self.view.is_opened_for_war(edge))
                .then_some(Command::SetGate { edge, gate })
        })
        .collect()
    }
}
