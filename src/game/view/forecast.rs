//! The forecast: every storm that may come, played out by the real solver on what one nation knows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::View;
use crate::game::messages::{FloodReport, Happening};
use crate::game::rules::{FloodResult, IsWanted, look_ahead};
use crate::game::state::{FastWater, Game, Land, Load, Wetness};
use crate::game::types::{Flood, FloodKind, NationId, Severity, TileWork, Turn, Work};
use crate::grid::{Edge, Grid};
use crate::water::{Solver, SolverError};

/// The forecast's time goes by the jobs that are priced, and by the floods that each is priced in. The last job stands
/// for all the rest.
const PRICED_JOBS: usize = 3;
const PRICING_FLOODS: usize = 2;
/// How many turns ahead plans are given a date.
const SCHEDULE_TURNS: u32 = 8;

/// How much of a forecast to work out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    LikeliestStorm,
    Whole,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    /// The floods that were played, the likeliest first.
    pub floods: Vec<Flood>,
    /// The turn at whose end the flood strikes, if that is known. Otherwise every plan counts as built.
    pub when: Option<Turn>,
    /// What the likeliest would cost.
    pub report: FloodReport,
    /// Each tile's chance of going under, in per cent.
    pub flooding: Grid<i32>,
    /// The nation's dikes that may give way, the likeliest first.
    pub weakest: Vec<WeakDike>,
    pub expected: Losses,
    pub most_drowned: i32,
    /// What all plans together save, and what each job adds to that.
    pub plans_save: Option<Losses>,
    pub jobs_save: Vec<(Vec<Work>, Losses)>,
    /// The plans against water that will not be done in time, and so do not count.
    pub late: Vec<Work>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeakDike {
    pub edge: Edge,
    /// Its chance of giving way.
    pub percent: i32,
    /// Its crest once the plans that count are built, and the highest load in any of the floods.
    pub crest_cm: i32,
    pub load: Load,
}

/// Losses on average over the floods, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Losses {
    pub people: i32,
    pub farms: i32,
}

impl std::ops::Sub for Losses {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { people: self.people - other.people, farms: self.farms - other.farms }
    }
}

impl Losses {
    /// These times `part` over `whole`.
    fn scaled(self, part: Self, whole: Self) -> Self {
        let scale = |it: i32, part: i32, whole: i32| {
            (i64::from(it) * i64::from(part)).checked_div(whole.into()).unwrap_or(0) as i32
        };
        Self {
            people: scale(self.people, part.people, whole.people),
            farms: scale(self.farms, part.farms, whole.farms),
        }
    }
}

/// One flood played out, with its chance against the others'.
#[derive(Clone)]
struct Trial {
    weight: i32,
    water: FloodResult,
    report: FloodReport,
}

impl View {
    /// Plays out the floods of a kind and a severity that may come, with no orders given in their watches.
    pub fn forecast(
        &self,
        kind: FloodKind,
        severity: Severity,
        scope: Scope,
        solver: &mut Solver,
        is_wanted: IsWanted,
    ) -> Result<Forecast, SolverError> {
        let mut play_out =
            |game: &Game, floods: &[(Flood, i32)]| play_out(game, self.viewer(), floods, solver, is_wanted);
        let (when, mut floods) = self.possible_floods(kind, severity);
        if scope == Scope::LikeliestStorm {
            floods.truncate(1);
        }
        let (me, ready) = (self.viewer(), self.on_the_eve(when, &[]));
        let trials = play_out(&ready, &floods)?;
        let is_late = |plan: &Work| when.is_some() && ready.nation(me).plans.contains(plan);
        let (late, mut counted): (Vec<Work>, Vec<Work>) =
            self.own().plans.iter().filter(|&&plan| is_against_water(plan)).partition(|plan| is_late(plan));
        let goes_under = |trial: &Trial, tile| {
            let (before, peak) = (trial.water.before_cm[tile], trial.water.peak_cm[tile]);
            Wetness::at_depth(before) <= Wetness::Marsh
                && peak - before >= ready.rules.damage.harvest_ruined_cm
        };
        let side = self.size().width();
        let mut forecast = Forecast {
            floods: floods.iter().map(|flood| flood.0).collect(),
            when,
            report: trials[0].report.clone(),
            flooding: Grid::from_fn(side, side, |tile| mean(&trials, |it| goes_under(it, tile).into())),
            weakest: weakest(&ready, &trials),
            expected: self.losses(&trials),
            most_drowned: trials.iter().map(|it| it.report.lives_lost(self.rules())).max().unwrap_or(0),
            plans_save: None,
            jobs_save: Vec::new(),
            late,
        };
        if scope == Scope::Whole && !counted.is_empty() {
            let mut jobs = Work::jobs(&counted);
            counted = jobs.split_off(jobs.len().min(PRICED_JOBS - 1)).concat();
            jobs.extend((!counted.is_empty()).then_some(counted));
            self.price_plans(&mut forecast, &trials, jobs, play_out)?;
        }
        Ok(forecast)
    }

    /// Plays the floods again without any of the jobs, and then without each.
    fn price_plans(
        &self,
        forecast: &mut Forecast,
        with_all: &[Trial],
        jobs: Vec<Vec<Work>>,
        mut play_out: impl FnMut(&Game, &[(Flood, i32)]) -> Result<Vec<Trial>, SolverError>,
    ) -> Result<(), SolverError> {
        let mut without = |left_out: &[Work], floods: &[usize]| {
            let floods = Vec::from_iter(floods.iter().map(|&it| (forecast.floods[it], with_all[it].weight)));
            play_out(&self.on_the_eve(forecast.when, left_out), &floods)
        };
        let mut floods = Vec::from_iter(0..with_all.len());
        let bare = without(&jobs.concat(), &floods)?;
        let all_save = self.losses(&bare) - forecast.expected;

        // A job gets the share of that which it has in the floods where the plans matter most.
        let matter = |&it: &usize| {
            let Losses { people, farms } = self.losses(&bare[it..=it]) - self.losses(&with_all[it..=it]);
            with_all[it].weight * (people.abs() + farms.abs())
        };
        floods.retain(|it| matter(it) > 0);
        floods.sort_by_key(|it| -matter(it));
        floods.truncate(PRICING_FLOODS);
        let in_those =
            |trials: &[Trial]| self.losses(&Vec::from_iter(floods.iter().map(|&it| trials[it].clone())));
        let mut jobs_save = Vec::new();
        for job in jobs.iter().filter(|_| jobs.len() > 1 && !floods.is_empty()) {
            let (least, without_job) = (in_those(with_all), self.losses(&without(job, &floods)?));
            jobs_save.push((job.clone(), all_save.scaled(without_job - least, in_those(&bare) - least)));
        }
        (forecast.plans_save, forecast.jobs_save) = (Some(all_save), jobs_save);
        Ok(())
    }

    /// The game when a flood strikes at the end of `when`, or with every plan built if it has no date.
    fn on_the_eve(&self, when: Option<Turn>, left_out: &[Work]) -> Game {
        let (me, mut game) = (self.viewer(), self.game.clone());
        game.nation_mut(me).plans.retain(|plan| !left_out.contains(plan));
        if let Some(when) = when {
            game.rehearse(me, when);
        } else {
            game.let_event_lapse(me);
            for plan in game.nation(me).plans.clone() {
                if game.check_ready(me, plan).is_ok() {
                    game.finish(me, plan);
                }
            }
        }
        // A flood breaks the ice.
        game.outlook.ice = false;
        game
    }

    fn losses(&self, trials: &[Trial]) -> Losses {
        Losses {
            people: mean(trials, |it| it.report.lives_lost(self.rules())),
            farms: mean(trials, |it| it.report.farms_destroyed + it.report.harvests_ruined),
        }
    }

    /// The turn at whose end each plan will be built, for those that will be within two years on the land as it is.
    pub fn schedule(&self) -> BTreeMap<Work, Turn> {
        match self.own().plans.is_empty() || self.own().has_ended_turn {
            true => BTreeMap::new(),
            false => self.game.clone().rehearse(self.viewer(), self.turn().after(SCHEDULE_TURNS - 1)),
        }
    }
}

fn is_against_water(work: Work) -> bool {
    matches!(work, Work::Dike(..) | Work::Tile(TileWork::Embankment | TileWork::Trench, _))
}

/// A hundred times the mean of a figure.
fn mean(trials: &[Trial], figure: impl Fn(&Trial) -> i32) -> i32 {
    let weights: i64 = trials.iter().map(|it| i64::from(it.weight)).sum();
    (100 * trials.iter().map(|it| i64::from(it.weight) * i64::from(figure(it))).sum::<i64>() / weights) as i32
}

fn weakest(game: &Game, trials: &[Trial]) -> Vec<WeakDike> {
    let mut edges: Vec<Edge> =
        trials.iter().flat_map(|trial| trial.report.breaches.iter().copied()).collect();
    edges.sort_unstable();
    edges.dedup();
    let weak = |edge: Edge| {
        let load =
            *trials.iter().filter_map(|it| it.water.loads.get(&edge)).max_by_key(|it| it.crest_cm())?;
        let percent = mean(trials, |trial| trial.report.breaches.contains(&edge).into());
        Some(WeakDike { edge, percent, crest_cm: game.land.dikes[&edge].crest_cm, load })
    };
    let mut weakest: Vec<WeakDike> = edges.into_iter().filter_map(weak).collect();
    weakest.sort_by_key(|dike| -dike.percent);
    weakest
}

fn play_out(
    eve: &Game,
    nation: NationId,
    floods: &[(Flood, i32)],
    solver: &mut Solver,
    is_wanted: IsWanted,
) -> Result<Vec<Trial>, SolverError> {
    let mut eve = eve.clone();
    let start = eve.move_slow_water(floods.first().map(|flood| flood.0));
    let begun =
        |&(flood, _): &(Flood, i32)| (FastWater { flood: Some(flood), ..start.clone() }, eve.land.clone());
    let mut played = Vec::from_iter(floods.iter().map(begun));
    let peaks_cm = look_ahead(&mut played, start.phases(), &eve.rules, solver, is_wanted)?;
    let trial = |(((water, land), peak_cm), &(flood, weight)): (((FastWater, Land), _), &(Flood, i32))| {
        let mut game = Game { land, ..eve.clone() };
        let water = water.finish(&eve.rules, &mut game.land, peak_cm);
        let report = game.suffer(Some(flood), &water).into_iter().find_map(|event| match event.what {
            Happening::Flood(report) if event.nation == nation => Some(report),
            _ => None,
        });
        Trial { weight, water, report: report.unwrap_or_default() }
    };
    Ok(played.into_iter().zip(peaks_cm).zip(floods).map(trial).collect())
}
