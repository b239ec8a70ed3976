//! Each scenario is played by the commands in the file of its name here: to a win, and to the losses that half measures
//! bring. Doing nothing loses them all.

mod editing;
mod files;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::ai::Policy;
use crate::game::messages::{Command, WarCommand};
use crate::game::ruleset::Ruleset;
use crate::game::scenario::{CAMPAIGN, Chapter, Place, check, edges, pos, rectangle};
use crate::game::state::{DikeGate, Game, Medal, PLAYER, Story};
use crate::game::types::{Detail, DikeWork, RegimentKind, TileWork, UnitKind, Work};
use crate::game_match::tests::{BUILDER, cpu};
use crate::game_match::{Autopilot, Match};
use crate::grid::Dir;
use crate::save::{Medals, SettingsFile};
use crate::water::Solver;

#[derive(Deserialize)]
struct Attempt {
    name: String,
    /// None if it loses.
    #[serde(default)]
    wins: Option<Medal>,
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
    /// Any other command, as `Command` has it.
    Do(Command),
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
    game_match: Match,
    solver: Solver,
    crews: bool,
}

impl Player {
    fn game(&self) -> &Game {
        self.game_match.game()
    }

    fn order(&mut self, command: Command) {
        if self.game().nation(PLAYER).is_playing() {
            self.game_match
                .apply(PLAYER, &command)
                .unwrap_or_else(|refusal| panic!("{command:?}: {refusal:?}"));
        }
    }

    /// Each turn goes through a save. The depths that it prints show when a test fails.
    fn end_turn(&mut self) {
        self.game_match = crate::platform::copied(&self.game_match);
        assert_eq!(self.game().verify(), Ok(()));
        let pilot = Autopilot {
            policy: Policy::Idle,
            watch_policy: if self.crews { Policy::Builder } else { Policy::Idle },
            ..BUILDER
        };
        self.game_match.autoplay_turn(pilot, &mut self.solver).unwrap();
        let (game, own) = (self.game(), self.game().nation(PLAYER));
        let progress: Vec<String> =
            game.standings().iter().chain(&game.feats()).map(crate::text::goal_progress).collect();
        println!("{}: {progress:?}; {}; {} plans; {:?}", game.turn, own.goods, own.plans.len(), game.tally);
        for row in game.land.plots.values().chunks(game.size.width() as usize) {
            println!("  |{}", row.iter().map(|plot| format!("{:4}", plot.depth_cm)).collect::<String>());
        }
    }

    fn until(&mut self, is_so: impl Fn(&Game) -> bool) {
        while self.game().nation(PLAYER).is_playing() && !is_so(self.game()) {
            self.end_turn();
        }
    }

    fn take(&mut self, step: &Step) {
        let town = |place| self.game().settlement_at(pos(place)).unwrap().0;
        let along = |corners: &[Place]| edges(corners).into_iter();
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
            Step::Do(ref command) => commands.push(command.clone()),
            Step::Aim(mill, outlet) => commands.push(Command::AimMill { mill: pos(mill), outlet }),
            Step::Recruit(at) => {
                commands.push(Command::Recruit { settlement: town(at), kind: UnitKind::Worker })
            }
            Step::Raise(at, kind) => commands.push(WarCommand::Raise { province: town(at), kind }.into()),
            Step::Raid(ref line) => commands.extend(
                along(line)
                    .zip(army(self.game()))
                    .map(|(edge, regiment)| WarCommand::Cut { regiment, edge }.into()),
            ),
            Step::Built => self.until(|game| game.nation(PLAYER).plans.is_empty()),
            Step::Dry(tile) => self.until(|game| game.plot(pos(tile)).is_dry()),
            Step::Warned => self.until(|game| game.outlook.warnings.iter().any(|it| it.0 == game.turn)),
            Step::Turn => {
                let now = self.game().turn;
                self.until(|game| game.turn > now)
            }
            Step::March(to) => {
                let march = |game: &Game| WarCommand::March { regiments: army(game), to: pos(to) }.into();
                self.until(|game| game.check(PLAYER, &march(game)).is_ok());
                commands.push(march(self.game()));
            }
        }
        commands.into_iter().for_each(|command| self.order(command));
    }
}

/// A file of the repository, read now so that a scenario can be tuned without a build.
fn on_disk(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap().replace('\r', "")
}

/// Returns the match of an attempt that wins gold.
fn play(name: &str) -> Match {
    let (start, problems) = check(&on_disk(&format!("assets/scenarios/{name}.ron")), &Ruleset::base());
    assert_eq!(problems, []);
    let (start, attempts) = (start.unwrap(), on_disk(&format!("src/game/tests/scenario/{name}.ron")));
    assert!((8..=40).contains(&start.scenario().unwrap().turns()));
    let options = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
    let mut attempts: Vec<Attempt> = options.from_str(&attempts).unwrap();
    for (name, crews) in [("doing nothing", false), ("leaving it all to the dike-reeve", true)] {
        attempts.push(Attempt { name: name.into(), wins: None, crews, steps: Vec::new() });
    }
    let (mut surprises, mut gold) = (Vec::new(), None);
    for attempt in &attempts {
        println!("== {name}: {}", attempt.name);
        let mut player =
            Player { game_match: Match::new(start.clone()), solver: cpu(), crews: attempt.crews };
        attempt.steps.iter().for_each(|step| player.take(step));
        player.until(|_| false);
        let medal = player.game().medal();
        surprises.extend((medal != attempt.wins).then_some((&attempt.name, medal)));
        gold = gold.or((medal == Some(Medal::Gold)).then_some(player.game_match));
    }
    assert_eq!(surprises, []);
    gold.expect("an attempt wins gold")
}

#[test]
fn st_elizabeth_is_won_by_dike_work_and_lost_without() {
    play("st-elizabeth");
}

#[test]
fn leiden_is_won_by_flooding_the_land_and_its_medal_is_remembered() {
    let (won, folder) = (play("leiden"), tempfile::tempdir().unwrap());
    let medals = || Medals::in_file(SettingsFile::at(folder.path().join("campaign.toml"))).unwrap();
    medals().enter(&Match::new(won.start().clone())).unwrap();
    assert_eq!(CAMPAIGN.map(|it| medals().of(it)), [None; 6]);
    medals().enter(&won).unwrap();
    assert_eq!(CAMPAIGN.map(|it| medals().of(it)), [None, Some(Medal::Gold), None, None, None, None]);
}

#[test]
fn the_beemster_is_won_by_a_chain_of_mills_and_lost_without() {
    play("beemster");
}

#[test]
fn the_water_line_is_won_by_water_and_a_winter_garrison_and_lost_without() {
    play("water-line");
}

#[test]
fn the_haarlemmermeer_is_won_by_its_pumps_and_lost_without() {
    play("haarlemmermeer");
}

#[test]
fn the_flood_of_1953_is_weathered_with_the_right_works_and_lost_without() {
    play("flood-of-1953");
}

#[test]
fn only_a_scenario_as_it_comes_counts_for_the_campaign() {
    assert!(CAMPAIGN.is_sorted_by_key(|it| it.year));
    for chapter in CAMPAIGN {
        let mut file = chapter.file();
        assert!((file.first_turn.1..=file.last_turn.1).contains(&(chapter.year as u16)), "{}", chapter.name);
        assert_eq!(
            Chapter::started_by(&file.start(&Ruleset::base()).unwrap().at_detail(Detail::Fine)),
            Some(chapter)
        );
        file.nations[0].goods.money += 1;
        assert_eq!(Chapter::started_by(&file.start(&Ruleset::base()).unwrap()), None);
    }
}

#[test]
fn every_word_of_the_campaign_has_its_dutch_and_no_dutch_is_unused() {
    let dutch: BTreeMap<String, String> = ron::from_str(&on_disk("assets/text/nl/scenarios.ron")).unwrap();
    let mut english = BTreeSet::new();
    for file in CAMPAIGN.map(Chapter::file) {
        let Story { title, summary, briefing, hints, won, lost } = file.story;
        english.extend([title, summary, won, lost].into_iter().chain(briefing).chain(hints));
        english.extend(file.goals.into_iter().chain(file.medals).map(|it| it.0));
        english.extend(file.places.into_iter().map(|it| it.0));
        english.extend(file.nations.into_iter().filter_map(|it| Some(it.ruler?.name)));
    }
    let dutch = BTreeSet::from_iter(dutch.into_keys());
    assert_eq!((&english - &dutch, &dutch - &english), Default::default());
}
