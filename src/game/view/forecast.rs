//! The forecast: a flood played out by the real solver on what one nation knows, with and without its plans.

use serde::{Deserialize, Serialize};

use super::View;
use crate::game::messages::{FloodReport, Happening};
use crate::game::rules::FloodResult;
use crate::game::state::Game;
use crate::game::types::{Flood, FloodKind, NationId, Severity};
use crate::water::{Solver, SolverError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    pub flood: Flood,
    /// The water, with every plan built.
    pub water: FloodResult,
    /// What it would cost, with every plan built.
    pub report: FloodReport,
    /// What it would cost as things stand, if there are plans that could change that.
    pub without_plans: Option<FloodReport>,
    /// What it would cost with only this turn's work done, if it strikes before every plan is built.
    pub with_plans_in_time: Option<FloodReport>,
}

impl View {
    /// Plays out a flood as if it struck at the end of this turn, or as announced if there is a warning of it.
    pub fn forecast(
        &self,
        kind: FloodKind,
        severity: Severity,
        solver: &mut Solver,
    ) -> Result<Forecast, SolverError> {
        let mut announced = self.outlook().warnings.iter().chain(self.foretold()).map(|&(_, flood)| flood);
        let flood = announced
            .find(|flood| (flood.kind, flood.severity) == (kind, severity))
            .unwrap_or_else(|| self.rules().flood(kind, severity, self.turn()));
        let (nation, view) = (self.viewer(), self.with_event_lapsed());
        let (water, report) = trial(view.with_plans_built().into_game(), nation, flood, solver)?;

        let mut forecast = Forecast { flood, water, report, without_plans: None, with_plans_in_time: None };
        let (mut game, has_plans) = (view.into_game(), |game: &Game| !game.nation(nation).plans.is_empty());
        if has_plans(&game) {
            forecast.without_plans = Some(trial(game.clone(), nation, flood, solver)?.1);
        }
        if has_plans(&game) && self.outlook().warnings.contains(&(self.turn(), flood)) {
            game.follow_orders(nation, &mut Vec::new());
            if has_plans(&game) {
                forecast.with_plans_in_time = Some(trial(game, nation, flood, solver)?.1);
            }
        }
        Ok(forecast)
    }
}

fn trial(
    mut game: Game,
    nation: NationId,
    flood: Flood,
    solver: &mut Solver,
) -> Result<(FloodResult, FloodReport), SolverError> {
    // A flood breaks the ice.
    game.outlook.ice = false;
    let water = game.move_water(Some(flood), solver, false)?;
    let report = game.suffer(Some(flood), &water).into_iter().find_map(|event| match event.what {
        Happening::Flood(report) if event.nation == nation => Some(report),
        _ => None,
    });
    Ok((water, report.unwrap_or_default()))
}
