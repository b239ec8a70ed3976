//! A hand-drawn game to test on.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::rules;
use crate::game::messages::{Command, Event, FloodReport, Happening, WatchCommand};
use crate::game::rules::ring_around;
use crate::game::ruleset::Ruleset;
use crate::game::setup::sketch;
use crate::game::state::{Controller, Game};
use crate::game::types::{
    DikeWork, Flood, FloodKind, Goods, Length, NationId, Severity, TileWork, Turn, UnitId, UnitKind, Work,
};
use crate::game::view::{Forecast, Scope, View};
use crate::grid::Pos;
use crate::mapgen::Map;
use crate::water::{Solver, SolverChoice, SolverError};

pub const ME: NationId = NationId::FIRST;

/// Sea to the west, then shallows, a marsh, a mound with the capital, and rising ground.
pub const COAST: [&str; 11] = [
    "~~-001234^^",
    "~~-000123^^",
    "~~-000123^^",
    "~~-000123^^",
    "~~-000123^^",
    "~~-00C123^^",
    "~~-001123^^",
    "~~-001123^^",
    "~~-001123^^",
    "~~-001123^^",
    "~~-001123^^",
];

pub const fn at(x: i32, y: i32) -> Pos {
    Pos::new(x, y)
}

/// The tiles of a rectangle, from its north-west to its south-east corner.
pub fn block(first: Pos, last: Pos) -> BTreeSet<Pos> {
    (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |y| at(x, y))).collect()
}

pub struct Scene {
    pub game: Game,
    pub solver: Solver,
    /// Everything that has happened to the first nation.
    pub news: Vec<Happening>,
}

impl Scene {
    pub fn coast(floods: &[(u32, FloodKind, Severity)]) -> Self {
        Self::on(&Self::map(&COAST), floods)
    }

    /// A Tiny map from a drawing, in the letters of [`sketch`].
    pub fn map(rows: &[&str; 11]) -> Map {
        sketch(rows)
    }

    /// A game with a person on each capital, in which these floods come and no others.
    pub fn on(map: &Map, floods: &[(u32, FloodKind, Severity)]) -> Self {
        Self::by(rules(), map, floods)
    }

    /// The same, by other rules than those of the tests.
    pub fn by(rules: &Arc<Ruleset>, map: &Map, floods: &[(u32, FloodKind, Severity)]) -> Self {
        let seats: Vec<_> = rules
            .playable_nations()
            .take(map.capitals.len())
            .map(|kind| (kind, Controller::Person))
            .collect();
        let script = floods
            .iter()
            .map(|&(turn, kind, severity)| (Turn(turn), rules.flood(kind, severity, Turn(turn))));
        Self::of(Game::on_map(rules, map, &seats, Length::ThirtyYears, Some(script.collect())))
    }

    pub fn of(game: Game) -> Self {
        Self { game, solver: Solver::new(SolverChoice::Cpu, false).unwrap(), news: Vec::new() }
    }

    /// With goods enough for anything, and the whole map known.
    pub fn rich(mut self) -> Self {
        self.game.nation_mut(ME).goods = Goods { food: 150, production: 5000, tools: 500, money: 2000 };
        self.game.reveal(ME, at(5, 5), 60);
        self
    }

    #[track_caller]
    pub fn order(&mut self, command: Command) {
        let events =
            self.game.apply(ME, &command).unwrap_or_else(|refusal| panic!("{command:?}: {refusal:?}"));
        self.news.extend(events.into_iter().map(|event| event.what));
        self.refresh_omens();
    }

    fn refresh_omens(&mut self) {
        if let Some(omens) = self.game.foretell(&mut self.solver).unwrap() {
            self.game.read_omens(omens);
        }
    }

    #[track_caller]
    pub fn plan(&mut self, work: TileWork, tile: Pos) {
        self.order(Command::Plan(Work::Tile(work, tile)));
    }

    #[track_caller]
    pub fn plan_ring(&mut self, area: &BTreeSet<Pos>) {
        for edge in ring_around(area) {
            if !self.game.land.dikes.contains_key(&edge) {
                self.order(Command::Plan(Work::Dike(DikeWork::Build, edge)));
            }
        }
    }

    /// Puts every plan on the map at once, where a test is not about building.
    pub fn finish_plans(&mut self) {
        for plan in self.game.nation(ME).plans.clone() {
            self.game.finish(ME, plan);
        }
        self.game.look_around(ME);
    }

    /// Gives a settlement its next level at once.
    pub fn grow(&mut self, town: Pos) {
        self.game.finish(ME, Work::Tile(TileWork::City, town));
        self.game.look_around(ME);
    }

    /// A ring with a mill in its north-west corner, built at once.
    pub fn polder(&mut self, first: Pos, last: Pos) {
        self.plan_ring(&block(first, last));
        self.plan(TileWork::Windmill, first);
        self.finish_plans();
    }

    /// No one gives orders in the watches.
    pub fn end_turns(&mut self, turns: u32) {
        let end = self.game.turn.after(turns);
        while self.game.turn < end {
            self.go_on();
        }
    }

    /// Lets everyone end the turn or the watch, and moves the water on to its next stop.
    pub fn go_on(&mut self) {
        let command =
            if self.game.watch.is_some() { Command::Watch(WatchCommand::Pass) } else { Command::EndTurn };
        while let Some(nation) = { self.game.waiting_for().next() } {
            let events = self.game.apply(nation, &command).unwrap();
            self.hear(events);
            self.refresh_omens();
        }
        let (game, report) = self.game.advance(&mut self.solver).unwrap();
        assert_eq!(game.verify(), Ok(()));
        self.game = game;
        self.hear(report.events);
    }

    fn hear(&mut self, events: Vec<Event>) {
        self.news.extend(events.into_iter().filter(|event| event.nation == ME).map(|event| event.what));
    }

    /// Has this flood strike at the end of this turn, and no other after it.
    pub fn expect(&mut self, flood: Flood) {
        self.game.climate.script = Some(vec![(self.game.turn, flood)]);
        self.game.outlook = self.game.climate.outlook(&self.game.rules, self.game.turn);
    }

    /// Ends turns until something is so, and returns how many that took.
    #[track_caller]
    pub fn until(&mut self, most: u32, is_so: impl Fn(&Game) -> bool) -> u32 {
        for turns in 0..=most {
            if is_so(&self.game) {
                return turns;
            }
            self.end_turns(1);
        }
        panic!("it was still not so after {most} turns");
    }

    /// Adds water that the ledger does not know of, as a fault in the rules might.
    pub fn spill_water(&mut self) {
        let ledger = self.game.land.ledger;
        self.game.land.change_cells(at(0, 0), |cell| cell.depth += 1);
        self.game.land.ledger = ledger;
    }

    /// Empties the player's settlements, so that the nation falls when the turn passes.
    pub fn depopulate(&mut self) {
        self.game.settlements.values_mut().filter(|town| town.owner == ME).for_each(|town| town.people = 0);
    }

    pub fn last_flood(&self) -> &FloodReport {
        let mut news = self.news.iter().rev();
        news.find_map(|what| if let Happening::Flood(report) = what { Some(report) } else { None })
            .expect("a flood has been reported")
    }

    pub fn unit(&self, kind: UnitKind) -> UnitId {
        self.game.units_of(ME).find(|(_, unit)| unit.kind == kind).unwrap().0
    }
}

/// A forecast on the processor.
pub fn forecast(
    view: &View,
    kind: FloodKind,
    severity: Severity,
    scope: Scope,
) -> Result<Forecast, SolverError> {
    view.forecast(kind, severity, scope, &mut Solver::new(SolverChoice::Cpu, false)?, &|| true)
}

pub fn with_worn_dikes(mut game: Game, condition: i32) -> Game {
    game.land.dikes.values_mut().for_each(|dike| dike.condition = condition);
    game
}
