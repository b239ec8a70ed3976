//! Each scenario is played by the commands in the file of its name here: to a win, and to the losses that half measures
//! bring. Doing nothing loses them all.

mod files;

use std::collections::BTreeSet;

use serde::Deserialize;

use crate::ai::Policy;
use crate::game::messages::{Command, WarCommand};
use crate::game::ruleset::Ruleset;
use crate::game::setup::{BUILT_IN, Place, ScenarioFile, edges, pos, rectangle};
use crate::game::state::{DikeGate, Game, Outcome, PLAYER, Victory};
use crate::game::types::{DikeWork, RegimentKind, TileWork, UnitKind, Work};
use crate::game_match::tests::BUILDER;
use crate::game_match::{Autopilot, Match};
use crate::grid::Dir;
use crate::water::{Solver, SolverChoice};

#[derive(Deserialize)]
struct Attempt {
    name: String,
    wins: bool,
    /// Whether the dike-reeve gives orders in the watches. Otherwise no one does.
    #[serde(default)]
    crews: bool,
    steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
enum Step {
    /// Plans a work on each tile of a rectangle.
    Plan(TileWork, Place, Place),
    /// Plans a work on each edge of a line of corners.
    Dikes(DikeWork, Vec<Place>),
    Gates(DikeGate, Vec<Place>),
    Aim(Place, Dir),
    Recruit(Place),
    Raise(Place, RegimentKind),
    /// Has one regiment cut each edge of a line.
    Raid(Vec<Place>),
    /// Ends turns until every plan is built.
    Built,
    /// Ends turns until a tile is dry.
    Dry(Place),
    /// Ends turns until a great flood strikes at the end of this one.
    Warned,
    Turn,
    /// Ends turns until every regiment can march to a town, and sends them.
    March(Place),
}

struct Player {
    game: Game,
    solver: Solver,
    crews: bool,
}

/// The text of a scenario that comes with the game.
fn text_of(name: &str) -> &'static str {
    BUILT_IN.into_iter().find(|it| it.0 == name).unwrap().1
}

impl Player {
    fn order(&mut self, command: Command) {
        if self.game.nation(PLAYER).is_playing() {
            self.game.apply(PLAYER, &command).unwrap_or_else(|refusal| panic!("{command:?}: {refusal:?}"));
        }
    }

    /// Each turn goes through a save. The depths that it prints show when a test fails.
    fn end_turn(&mut self) {
        let saved = postcard::to_allocvec(&self.game).unwrap();
        let loaded: Game = postcard::from_bytes(&saved).unwrap();
        assert_eq!(loaded.verify(), Ok(()));
        let pilot = Autopilot {
            policy: Policy::Idle,
            watch_policy: if self.crews { Policy::Builder } else { Policy::Idle },
            ..BUILDER
        };
        let mut game_match = Match::new(loaded);
        game_match.autoplay_turn(pilot, &mut self.solver).unwrap();
        self.game = game_match.game().clone();
        let (game, own) = (&self.game, self.game.nation(PLAYER));
        let progress: Vec<String> = game.standings().iter().map(crate::text::goal_progress).collect();
        println!("{}: {progress:?}; {}; {} plans; {:?}", game.turn, own.goods, own.plans.len(), game.tally);
        for row in game.land.plots.values().chunks(game.size.width() as usize) {
            println!("  |{}", row.iter().map(|plot| format!("{:4}", plot.depth_cm)).collect::<String>());
        }
    }

    fn until(&mut self, is_so: impl Fn(&Game) -> bool) {
        while self.game.nation(PLAYER).is_playing() && !is_so(&self.game) {
            self.end_turn();
        }
    }

    fn take(&mut self, step: &Step) {
        let town = |place| self.game.settlement_at(pos(place)).unwrap().0;
        let along = |corners: &[Place]| edges(corners).unwrap().into_iter();
        let army = |game: &Game| game.regiments_of(PLAYER).map(|(id, _)| id).collect::<BTreeSet<_>>();
        let mut commands = Vec::new();
        match *step {
            Step::Plan(work, first, last) => commands
                .extend(rectangle((first, last)).map(|tile| Command::Plan(Work::Tile(work, pos(tile))))),
            Step::Dikes(work, ref line) => {
                commands.extend(along(line).map(|edge| Command::Plan(Work::Dike(work, edge))))
            }
            Step::Gates(gate, ref line) => {
                commands.extend(along(line).map(|edge| Command::SetGate { edge, gate }))
            }
            Step::Aim(mill, outlet) => commands.push(Command::AimMill { mill: pos(mill), outlet }),
            Step::Recruit(at) => {
                commands.push(Command::Recruit { settlement: town(at), kind: UnitKind::Worker })
            }
            Step::Raise(at, kind) => commands.push(WarCommand::Raise { province: town(at), kind }.into()),
            Step::Raid(ref line) => commands.extend(
                along(line)
                    .zip(army(&self.game))
                    .map(|(edge, regiment)| WarCommand::Cut { regiment, edge }.into()),
            ),
            Step::Built => self.until(|game| game.nation(PLAYER).plans.is_empty()),
            Step::Dry(tile) => self.until(|game| game.plot(pos(tile)).is_dry()),
            Step::Warned => self.until(|game| game.outlook.warnings.iter().any(|it| it.0 == game.turn)),
            Step::Turn => {
                let now = self.game.turn;
                self.until(|game| game.turn > now)
            }
            Step::March(to) => {
                let march = |game: &Game| WarCommand::March { regiments: army(game), to: pos(to) }.into();
                self.until(|game| game.check(PLAYER, &march(game)).is_ok());
                commands.push(march(&self.game));
            }
        }
        commands.into_iter().for_each(|command| self.order(command));
    }
}

fn play(name: &str, attempts: &str) {
    let start = ScenarioFile::built_in(name).unwrap().start(&Ruleset::base()).unwrap();
    assert!((8..=40).contains(&start.scenario().unwrap().turns()));
    let mut attempts: Vec<Attempt> = ron::from_str(attempts).unwrap();
    assert!(attempts.iter().any(|attempt| attempt.wins));
    attempts.push(Attempt {
        name: "leaving it all to the dike-reeve".into(),
        wins: false,
        crews: true,
        steps: Vec::new(),
    });
    let surprises = attempts.iter().filter(|attempt| {
        println!("== {name}: {}", attempt.name);
        let mut player = Player {
            game: start.clone(),
            solver: Solver::new(SolverChoice::Cpu, false).unwrap(),
            crews: attempt.crews,
        };
        attempt.steps.iter().for_each(|step| player.take(step));
        player.until(|_| false);
        attempt.wins != (player.game.nation(PLAYER).outcome == Outcome::Won(Victory::Scenario))
    });
    assert_eq!(surprises.map(|attempt| attempt.name.as_str()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn st_elizabeth_is_won_by_dike_work_and_lost_without() {
    play("st-elizabeth", include_str!("st-elizabeth.ron"));
}

#[test]
fn leiden_is_won_by_flooding_the_land_and_lost_without() {
    play("leiden", include_str!("leiden.ron"));
}

#[test]
fn the_beemster_is_won_by_a_chain_of_mills_and_lost_without() {
    play("beemster", include_str!("beemster.ron"));
}

#[test]
fn the_water_line_is_won_by_water_and_a_winter_garrison_and_lost_without() {
    play("water-line", include_str!("water-line.ron"));
}

#[test]
fn a_file_that_names_no_quarter_has_floods_without_one() {
    let text = text_of("st-elizabeth");
    let quarters = [text.into(), text.replace("storms_from: West,", "")].map(|text: String| {
        let game = ScenarioFile::parse(text.as_bytes()).unwrap().start(&Ruleset::base()).unwrap();
        Vec::from_iter(game.foretold().map(|(_, flood)| flood.from))
    });
    let west = Some(crate::game::Quarter::West);
    assert_eq!(quarters, [[west, west, None], [None; 3]]);
}
