//! The computer's part in land and water: what to build, in which order, and with whom.
//!
//! It keeps no memory but its plans. Each turn it makes a *survey* of where floods can get in, prices every
//! *project* that it can think of (a ring, a mill, a farm, a city) by what that earns or saves in a turn, and plans
//! those that repay soonest. Its units then carry the plans out as a person's would.

mod charters;
mod contractors;
mod crew;
mod defence;
mod drainage;
mod growth;
mod inventions;
mod prices;
mod project;
mod rings;
mod risk;
mod skill;
mod structures;
mod survey;
#[cfg(test)]
mod tests;

use self::crew::Crew;
use self::prices::Prices;
use self::risk::Risk;
use self::skill::Skill;
use self::survey::Survey;
use super::{Planner, Policy};
use crate::game::{Command, NationId, Plot, Surge, Temperament, View};
use crate::grid::Pos;
use crate::mapgen::Terrain;

/// All that one nation has worked out before it chooses.
struct Mind<'a> {
    view: &'a View,
    me: NationId,
    /// Whether it wins land from the water.
    reclaims: bool,
    /// The lift of the best mill that it can build.
    lift_cm: i32,
    skill: &'static Skill,
    temperament: Temperament,
    survey: Survey,
    surge: Surge<'a>,
    risk: Risk,
    prices: Prices,
    crew: Crew,
}

pub fn play(planner: &mut Planner) {
    let mind = Mind::new(&planner.view, planner.policy, Skill::of(planner.difficulty));
    let mut projects = mind.growth_projects();
    let mut commands = Vec::from_iter(mind.learn());
    commands.extend(mind.mind_charters());
    if planner.policy.minds_water() {
        projects.extend(mind.structure_projects());
        // It judges for itself which dikes are worth a repair.
        commands.extend(planner.view.own().auto_repair.then_some(Command::SetAutoRepair(false)));
        commands.extend(mind.aim_mills());
        commands.extend(mind.set_sluices());
        projects.extend(mind.ring_projects());
        projects.extend(mind.defence_projects());
    }
    if mind.reclaims {
        projects.extend(mind.drainage_projects());
    }
    projects.iter_mut().for_each(|project| project.worth += mind.charter_bonus(project));
    let agenda = mind.choose(projects);
    commands.extend(mind.send_explorers());
    commands.extend(mind.recruit(&agenda));
    commands.extend(mind.replan(&agenda));
    for command in commands {
        planner.give(command);
    }
    contractors::hire(planner);
}

impl<'a> Mind<'a> {
    fn new(view: &'a View, policy: Policy, skill: &'static Skill) -> Self {
        let temperament = view.nation_rules(view.viewer()).temperament;
        let risk = if policy.minds_water() { Risk::new(view, skill) } else { Risk::ignored() };
        let surge = view.surge();
        Self {
            view,
            me: view.viewer(),
            reclaims: matches!(policy, Policy::Builder | Policy::Warlord),
            lift_cm: view.best_lift_cm(view.viewer()),
            skill,
            temperament,
            survey: Survey::of(view, &surge, &risk.design),
            surge,
            risk,
            prices: Prices::new(view, temperament),
            crew: Crew::of(view),
        }
    }

    fn plot(&self, tile: Pos) -> &'a Plot {
        self.view.plot(tile)
    }

    fn owns(&self, tile: Pos) -> bool {
        self.plot(tile).owner() == Some(self.me)
    }

    /// Whether a tile is known and no other nation's.
    fn may_use(&self, tile: Pos) -> bool {
        self.view.knows(self.me, tile) && self.plot(tile).owner().is_none_or(|owner| owner == self.me)
    }

    /// Whether a farm could stand on a tile once it is dry.
    fn is_arable(&self, tile: Pos) -> bool {
        self.is_vacant(tile) && self.plot(tile).terrain != Terrain::Mountain
    }

    /// Whether nothing stands on a tile.
    fn is_vacant(&self, tile: Pos) -> bool {
        self.plot(tile).is_vacant()
    }
}
