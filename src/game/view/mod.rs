//! The game as one nation knows it.
//!
//! A [`View`] is a whole [`Game`], rebuilt from that nation's memory alone: remembered tiles as last seen, unknown
//! ones guessed from the nearest known, no seed, and nothing of the others' stores or plans. The interface and the
//! computer players are given only views, so no preview, tooltip, forecast or rival can see through the fog.

mod forecast;
mod parts;

pub use forecast::{Forecast, Losses, Scope};

use std::collections::{BTreeMap, VecDeque};
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::messages::{Command, Event, Refusal};
use super::rules::WaterFrame;
use super::state::{Climate, Game, Land, Memory, Nation, Plot, Sight, Tally, TileCells, TurnStats};
use super::types::NationId;
use super::types::scale::CALM_SEA_CM;
use crate::grid::{Dir, Edge, Grid, Pos};
use crate::mapgen::{Soil, Terrain, Waters};
use crate::water::Pixel;

/// Unknown sea is guessed to be this many levels deep.
const GUESSED_SEA_ALTITUDE: i8 = -5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    game: Game,
    viewer: NationId,
}

impl Game {
    pub fn view(&self, viewer: NationId) -> View {
        let memory = &self.nation(viewer).memory;
        let in_sight = |tile: Pos| self.sight_of(viewer, tile) == Sight::Seen;
        let remembered = memory
            .values()
            .iter()
            .flatten()
            .filter_map(|memory| Some((memory.plot.claim?.settlement, memory.settlement.clone()?)));
        let public = |id: NationId| {
            let nation = self.nation(id);
            let latest = nation.history.last().filter(|_| self.has_met(viewer, id));
            let score = latest.map(|record| TurnStats { score: record.score, ..TurnStats::default() });
            Nation {
                outcome: nation.outcome,
                history: Vec::from_iter(score),
                ..Nation::new(nation.kind, nation.controller, memory.width())
            }
        };
        let nations =
            self.nation_ids().map(|id| if id == viewer { self.nation(id).clone() } else { public(id) });
        let units = self.units.iter().filter(|(_, unit)| unit.owner == viewer || in_sight(unit.pos));
        let game = Self {
            climate: Climate {
                seed: 0,
                script: None,
                has_sea: self.climate.has_sea,
                has_river: self.climate.has_river,
                prevailing: self.climate.prevailing,
            },
            rules: Arc::clone(&self.rules),
            size: self.size,
            map_type: self.map_type,
            length: self.length,
            turn: self.turn,
            lesson: self.lesson,
            land: self.known_land(memory),
            named_waters: self.waters_seen_by(viewer),
            nations: nations.collect(),
            settlements: remembered.collect(),
            units: units.map(|(&id, unit)| (id, unit.as_seen_by(viewer))).collect(),
            outlook: self.outlook.clone(),
            watch: self.watch_seen_by(viewer),
            court: self.court_seen_by(viewer),
            diplomacy: self.diplomacy_seen_by(viewer),
            commerce: self.commerce_seen_by(viewer),
            war: self.war_seen_by(viewer),
            scenario: self.scenario().map(|scenario| scenario.as_seen()),
            tally: Tally::default(),
            // Far above every real id, so that what is tried out in a view gets names of its own.
            next_id: u32::MAX / 2,
        };
        View { game, viewer }
    }

    /// The whole game without fog: for a preview, and for when it is over.
    pub fn open_view(&self, viewer: NationId) -> View {
        let mut game = self.clone();
        game.nation_mut(viewer).memory =
            Grid::from_fn(self.land.plots.width(), self.land.plots.height(), |tile| {
                Some(self.memory_of(tile, true))
            });
        View { game, viewer }
    }

    fn known_land(&self, memory: &Grid<Option<Memory>>) -> Land {
        // Of two memories of one dike, the one in sight is the newer.
        let mut known: Vec<(Pos, &Memory)> =
            memory.iter().filter_map(|(tile, it)| Some((tile, it.as_ref()?))).collect();
        known.sort_by_key(|(_, memory)| memory.in_sight);
        let mut dikes = BTreeMap::new();
        for &(tile, memory) in &known {
            for (side, dike) in Dir::ALL.into_iter().zip(memory.dikes) {
                match dike {
                    Some(dike) => dikes.insert(Edge::of(tile, side), dike),
                    None => dikes.remove(&Edge::of(tile, side)),
                };
            }
        }
        let cells = Grid::from_fn(memory.width(), memory.height(), |tile| match &memory[tile] {
            Some(memory) if memory.in_sight => self.land.tile_cells(tile).clone(),
            Some(memory) => memory.plot.remembered_water(),
            None => TileCells::Still { level_cm: CALM_SEA_CM },
        });
        let mut land = Land::of_cells(guess_plots(memory), dikes, self.detail(), cells);
        land.surveyed = self.land.surveyed.as_ref().map(|it| it.only_on(|tile| memory[tile].is_some()));
        land
    }
}

/// The remembered tiles, and beyond them more of whatever lies nearest: open sea, or bare ground.
fn guess_plots(memory: &Grid<Option<Memory>>) -> Grid<Plot> {
    let bare = |altitude: i8| Plot::bare(Terrain::Field, Soil::Clay, None, altitude);
    let mut plots = memory.map(|memory| memory.as_ref().map(|memory| memory.plot));
    let mut frontier: VecDeque<(Pos, Plot)> =
        plots.iter().filter_map(|(tile, plot)| Some((tile, (*plot)?))).collect();
    while let Some((tile, nearest)) = frontier.pop_front() {
        let mut guess = match nearest.waters {
            Some(Waters::Sea) => Plot::bare(Terrain::Ocean, Soil::Sand, nearest.waters, GUESSED_SEA_ALTITUDE),
            _ => bare(nearest.altitude.clamp(0, 3)),
        };
        guess.depth_cm = (CALM_SEA_CM - guess.ground_cm()).max(0);
        for (_, next) in plots.neighbours(tile) {
            if plots[next].is_none() {
                plots[next] = Some(guess);
                frontier.push_back((next, guess));
            }
        }
    }
    plots.map(|plot| plot.unwrap_or(bare(1)))
}

impl View {
    pub fn viewer(&self) -> NationId {
        self.viewer
    }

    /// The viewer's own nation.
    pub fn own(&self) -> &Nation {
        self.game.nation(self.viewer)
    }

    pub fn sight(&self, tile: Pos) -> Sight {
        self.game.sight_of(self.viewer, tile)
    }

    /// The viewer and the playing nations that it has met, with their scores, the highest first.
    pub fn standings_by_score(&self) -> Vec<(NationId, i32)> {
        let others = self.nation_ids().filter(|&id| id != self.viewer && self.nation(id).is_playing());
        let told = others.filter_map(|id| Some((id, self.nation(id).history.last()?.score)));
        let mut standings: Vec<_> = told.chain([(self.viewer, self.score(self.viewer))]).collect();
        standings.sort_by_key(|&(id, score)| (std::cmp::Reverse(score), id));
        standings
    }

    /// Tries a command out on this view alone, to see what would follow from it.
    pub fn imagine(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.game.apply(self.viewer, command)
    }

    /// A frame with the water that is out of sight standing `still`, which is this view's [`Land::pixels`].
    pub fn censor(&self, frame: &WaterFrame, still: &Grid<Pixel>) -> WaterFrame {
        let is_seen = |tile: Pos| self.sight(tile) == Sight::Seen;
        let breaches =
            frame.breaches.iter().copied().filter(|edge| edge.sides().into_iter().any(is_seen)).collect();
        let (mut cells, side) = (still.clone(), self.detail().cells());
        for tile in self.land().plots.positions().filter(|&tile| is_seen(tile)) {
            let corner = self.detail().cell_in(tile, 0, 0);
            cells.paste(corner, &frame.cells.part(corner, (side, side)));
        }
        WaterFrame { cells, breaches, ..*frame }
    }
}

impl Deref for View {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
