//! Projects, and the choice among them.

use std::collections::BTreeSet;

use super::Mind;
use super::prices::LABOUR;
use crate::game::{Command, DikeWork, Goods, TileWork, UnitKind, Work};
use crate::grid::Pos;

/// It plans what this many turns of income will pay for, and what its units can build in as many.
const TURNS_AHEAD: i32 = 2;
/// A project in hand is given up only for one that is this much better, so that units do not run to and fro.
const LOYALTY_PERCENT: i64 = 150;

/// With more production in store than this many turns bring, it takes on slower projects.
const GLUT_TURNS: i32 = 6;
/// It keeps this much money, and reckons that the rest would buy production at this price.
const KEPT_MONEY: i32 = 200;
const MONEY_FOR_PRODUCTION: i32 = 6;

/// Works that are worth something only together.
pub struct Project {
    pub works: Vec<Work>,
    /// What it earns or saves each turn, at the nation's prices.
    pub worth: i32,
    /// Tiles that no other project of this turn may use.
    pub ground: Vec<Pos>,
}

impl Project {
    pub fn on_tile(work: TileWork, tile: Pos, worth: i32) -> Self {
        Self { works: vec![Work::Tile(work, tile)], worth, ground: vec![tile] }
    }

    pub fn of_works(works: Vec<Work>, worth: i32) -> Self {
        Self { works, worth, ground: Vec::new() }
    }

    /// The turns of work in it. A worker does about two dikes in a turn.
    fn jobs(&self) -> i32 {
        let dikes = self.works.iter().filter(|work| matches!(work, Work::Dike(..))).count() as i32;
        self.works.len() as i32 - dikes / 2
    }
}

/// What a nation means to build.
#[derive(Default)]
pub struct Agenda {
    /// The most pressing first.
    pub works: Vec<Work>,
    /// Where it could pay for good work, but has no unit free or near; the best first.
    pub short_of_hands: Vec<(UnitKind, Pos)>,
}

impl Mind<'_> {
    /// Takes the projects that repay soonest, as far as goods and hands go.
    pub(super) fn choose(&self, projects: Vec<Project>) -> Agenda {
        let mut ranked: Vec<(i64, Goods, Project)> = (projects.into_iter())
            .filter(|project| project.worth > 0 && !project.works.is_empty())
            .filter_map(|project| {
                let cost = project.works.iter().map(|&work| self.view.cost(self.me, work)).sum();
                Some((self.payback(&project, cost)?, cost, project))
            })
            .collect();
        ranked.sort_by_key(|&(payback, ..)| payback);
        let mut purse = self.view.own().goods + self.prices.income.at_least_none() * TURNS_AHEAD;
        // What money buys in the market counts too.
        purse.production +=
            ((purse.money - KEPT_MONEY) / MONEY_FOR_PRODUCTION).clamp(0, purse.production.max(0));
        let mut hands = [UnitKind::Worker, UnitKind::Farmer].map(|kind| self.crew.count(kind) * TURNS_AHEAD);
        hands[UnitKind::Worker as usize] += self.hired_hands();
        let (mut agenda, mut taken) = (Agenda::default(), BTreeSet::new());
        for (_, cost, project) in ranked {
            let (kind, site) = (self.view.builder_of(project.works[0]), project.works[0].sites()[0]);
            if purse.production <= 0 {
                break;
            }
            let is_twin = |work: &Work| agenda.works.iter().any(|other| self.crowds(*work, *other));
            if project.ground.iter().any(|tile| taken.contains(tile)) || project.works.iter().any(is_twin) {
                continue;
            }
            let short = purse.at_least_none().short_of(cost);
            if short.tools + short.money > 0 {
                purse -= self.savings_for(cost, short);
                continue;
            }
            let walk = self.crew.turns_to(self.view.rules(), kind, &project.works);
            if walk.is_none_or(|turns| turns > TURNS_AHEAD) || hands[kind as usize] <= 0 {
                agenda.short_of_hands.push((kind, site));
            }
            if walk.is_some() && hands[kind as usize] > 0 && self.is_feasible(&project) {
                hands[kind as usize] -= project.jobs();
                purse -= cost;
                taken.extend(project.ground);
                let new: Vec<Work> =
                    project.works.into_iter().filter(|it| !agenda.works.contains(it)).collect();
                agenda.works.extend(new);
            }
        }
        agenda
    }

    /// The hundredths of a turn in which a project repays its goods and labour, if that is soon enough.
    fn payback(&self, project: &Project, cost: Goods) -> Option<i64> {
        /// What it reckons for work that none of its units can reach, and a recruit might.
        const FAR_TURNS: i32 = 4;
        let first = project.works[0];
        let walk = self
            .crew
            .turns_to(self.view.rules(), self.view.builder_of(first), &project.works)
            .unwrap_or(FAR_TURNS);
        let outlay = self.prices.of(cost) + LABOUR * (project.jobs() + 2 * walk);
        let payback =
            i64::from(outlay) * i64::from(100 + self.misjudgement(first)) / i64::from(project.worth);
        // What must be saved for brings nothing meanwhile.
        let lacking = (cost.production - self.view.own().goods.production).max(0);
        let payback = payback + i64::from(lacking) * 50 / i64::from(self.prices.income.production.max(1));
        let is_in_hand = project.works.iter().all(|work| self.view.own().plans.contains(work));
        // Goods that lie idle earn nothing at all.
        let is_glutted = self.view.own().goods.production > GLUT_TURNS * self.prices.income.production;
        let patience_turns = self.skill.patience_turns * if is_glutted { 3 } else { 1 };
        (payback <= i64::from(patience_turns) * 100).then_some(if is_in_hand {
            payback * 100 / LOYALTY_PERCENT
        } else {
            payback
        })
    }

    /// By how many per cent it overrates a work's cost. The error stays the same from turn to turn.
    fn misjudgement(&self, work: Work) -> i32 {
        let Pos { x, y } = work.sites()[0];
        let kind = match work {
            Work::Tile(work, _) => match work {
                TileWork::Embankment => 0,
                TileWork::Trench => 1,
                TileWork::Windmill => 2,
                TileWork::Farm => 3,
                TileWork::City => 4,
                TileWork::Port => 5,
                TileWork::Upgrade(_) => 6,
                TileWork::Mend => 7,
                TileWork::Demolish => 8,
                TileWork::Structure(_) => 9,
            },
            Work::Dike(work, _) => u8::MAX - work as u8,
        };
        self.error_percent(&[x as u8, y as u8, kind])
    }

    /// An error of judgement that is always the same for one subject.
    pub(super) fn error_percent(&self, subject: &[u8]) -> i32 {
        let error = self.skill.error_percent;
        (xxhash_rust::xxh3::xxh3_64(subject) % (2 * error as u64 + 1)) as i32 - error
    }

    /// The tools and money to hold back for a project that they will soon cover, lest lesser ones always use them up.
    fn savings_for(&self, cost: Goods, short: Goods) -> Goods {
        const SOON_TURNS: i32 = 6;
        let scarce = |goods: Goods| Goods { tools: goods.tools, money: goods.money, ..Goods::NONE };
        let is_soon = (self.prices.income.at_least_none() * SOON_TURNS).covers(scarce(short));
        if is_soon { scarce(cost) } else { Goods::NONE }
    }

    /// The checks that are too slow to make of every project.
    fn is_feasible(&self, project: &Project) -> bool {
        project.works.iter().all(|&work| self.view.check_plan(self.me, work).is_ok())
            && !self.dams_a_waterway(&project.works)
    }

    /// The commands that turn the present plans into the agenda. A dike that is to be cut is the army's affair.
    pub(super) fn replan(&self, agenda: &Agenda) -> Vec<Command> {
        let plans = self.view.own().plans.iter().filter(|plan| !matches!(plan, Work::Dike(DikeWork::Cut, _)));
        let kept = plans.clone().zip(&agenda.works).take_while(|(plan, work)| plan == work).count();
        let dropped = plans.skip(kept).map(|&plan| Command::Unplan(plan));
        dropped.chain(agenda.works[kept..].iter().map(|&work| Command::Plan(work))).collect()
    }
}
