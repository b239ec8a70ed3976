//! Times the game's own flood turns on each solver, and checks that they end alike.

use std::io::{Write, stdout};
use std::time::Instant;

use serde::Serialize;

use super::{BenchArguments, or_default};
use crate::ai::Policy;
use crate::cli::{Outcome, tell};
use crate::game::{Detail, Difficulty, FloodKind, Game, GameSettings, Length, Ruleset, Severity};
use crate::game_match::{Autopilot, Match};
use crate::mapgen::{MapSize, MapType};
use crate::water::{Solver, SolverChoice, SolverError, Traffic};

/// Eight nations play this long before the flood, so that it finds dikes and polders.
const TURNS_BEFORE: u32 = 24;
const RIVALS: u8 = 7;

/// One solver on one turn.
#[derive(Serialize)]
struct Case {
    solver: &'static str,
    adapter: Option<String>,
    size: String,
    water_detail: i32,
    /// Whether it is a great flood, with its three watches and their omens.
    watches: bool,
    turn_s: f64,
    breaches: u32,
    state_hash: String,
    #[serde(flatten)]
    traffic: Traffic,
}

pub fn run(arguments: &BenchArguments) -> Outcome {
    let mut solvers = Vec::new();
    for choice in or_default(&arguments.solver, &[SolverChoice::Cpu, SolverChoice::Gpu]) {
        match Solver::new(choice, true) {
            Err(error) if arguments.solver.is_empty() => {
                tell(format_args!("{} is left out: {error}", choice.name()))
            }
            solver => solvers.push(solver?),
        }
    }
    // Drivers compile their shaders on first use, which is not to be timed.
    let tutorial = Game::tutorial(&Ruleset::base());
    solvers.iter().try_for_each(|solver| tutorial.advance(&mut solver.twin()).map(drop))?;
    let mut out = stdout().lock();
    if !arguments.json {
        writeln!(out, "{}", heading(&solvers))?;
    }
    for size in or_default(&arguments.size, &[MapSize::Large, MapSize::Massive]) {
        let grown = grown_game(size)?;
        for detail in or_default(&arguments.water_detail, &Detail::ALL) {
            for severity in [Severity::Common, Severity::FiftyYear] {
                let eve = grown.clone().at_detail(detail).on_the_eve_of(FloodKind::Sea, severity);
                // In software, the finer floods would take a quarter of an hour.
                let is_bearable = |it: &&Solver| {
                    !it.is_emulated() || detail == Detail::Coarse || !arguments.water_detail.is_empty()
                };
                let cases = solvers.iter().filter(is_bearable).map(|solver| measure(&eve, solver));
                let cases = cases.collect::<Result<Vec<_>, _>>()?;
                match arguments.json {
                    true => cases.iter().try_for_each(|case| writeln!(out, "{}", serde_json::json!(case)))?,
                    false if cases.is_empty() => {}
                    false => writeln!(out, "{}", row(&cases))?,
                }
                if let Some(other) = cases.iter().find(|case| case.state_hash != cases[0].state_hash) {
                    let (one, other) = (cases[0].solver, other.solver);
                    return Err(format!(
                        "{one} and {other} differ after the flood on {size} at detail {}",
                        detail.cells()
                    )
                    .into());
                }
            }
        }
    }
    Ok(())
}

fn grown_game(size: MapSize) -> Result<Game, Box<dyn std::error::Error>> {
    let rivals = RIVALS.min(MapType::Continents.capacity(size) as u8 - 1);
    let settings =
        GameSettings { rivals, length: Length::Endless, ..GameSettings::new(size, MapType::Continents, 1) };
    let (mut game_match, mut solver) =
        (Match::new(Game::new(&settings)?), Solver::new(SolverChoice::Cpu, false)?);
    let pilot =
        Autopilot { policy: Policy::Builder, skill: Difficulty::Normal, watch_policy: Policy::Builder };
    (0..TURNS_BEFORE).try_for_each(|_| game_match.autoplay_turn(pilot, &mut solver))?;
    while let Some(nation) = { game_match.game().waiting_for().next() } {
        game_match.play_for(nation, pilot.policy, pilot.skill);
    }
    Ok(game_match.game().clone())
}

/// Times all from the last nation's move to the next turn. No orders are given in the watches.
fn measure(eve: &Game, solver: &Solver) -> Result<Case, SolverError> {
    let (mut game, mut solver, mut watches, start) = (eve.clone(), solver.twin(), false, Instant::now());
    while game.turn() == eve.turn() {
        game = game.advance(&mut solver)?.0;
        watches |= game.watch().is_some();
    }
    Ok(Case {
        turn_s: start.elapsed().as_secs_f64(),
        solver: solver.name(),
        adapter: solver.adapter().map(String::from),
        size: game.size().to_string(),
        water_detail: game.detail().cells(),
        watches,
        breaches: game.tally().breaches - eve.tally().breaches,
        state_hash: format!("{:016x}", game.state_hash()),
        traffic: solver.traffic(),
    })
}

/// The start of a report in Markdown.
fn heading(solvers: &[Solver]) -> String {
    let (version, os, arch) = (env!("CARGO_PKG_VERSION"), std::env::consts::OS, std::env::consts::ARCH);
    let build = if cfg!(debug_assertions) { ", a debug build: use --release" } else { "" };
    let machines =
        String::from_iter(solvers.iter().map(|it| format!("- `{}`: {}\n", it.name(), it.describe())));
    format!(
        "\nFlood turns of Polder Age {version} on {os} {arch}{build}\n\n{machines}\n\
         | Map | Detail | Flood | Breaches | Seconds | `gpu` against `cpu` | Whole-field transfers | Round trips | Same result |\n\
         |---|--:|---|--:|---|--:|--:|--:|---|"
    )
}

fn row(cases: &[Case]) -> String {
    let Case { size, water_detail, watches, breaches, state_hash, .. } = &cases[0];
    let [cpu, gpu] = ["cpu", "gpu"].map(|name| cases.iter().find(|case| case.solver == name));
    let seconds =
        Vec::from_iter(cases.iter().map(|case| format!("{} {:.2}", case.solver, case.turn_s))).join(", ");
    let [ratio, transfers, trips] = [
        cpu.zip(gpu).map(|(cpu, gpu)| format!("{:.2}×", cpu.turn_s / gpu.turn_s)),
        gpu.map(|gpu| gpu.traffic.field_transfers.to_string()),
        gpu.map(|gpu| gpu.traffic.round_trips.to_string()),
    ]
    .map(Option::unwrap_or_default);
    let agree = match cases {
        [_] => "",
        _ if cases.iter().all(|case| case.state_hash == *state_hash) => "yes",
        _ => "NO",
    };
    let flood = if *watches { "great" } else { "common" };
    format!(
        "| {size} | {water_detail} | {flood} | {breaches} | {seconds} | {ratio} | {transfers} | {trips} | {agree} |"
    )
}
