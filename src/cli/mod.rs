//! The command line: one file for each subcommand.
//!
//! Results go to stdout, and progress and notices to stderr.

mod autoplay;
mod bench;
mod census;
mod check;
mod compare;
#[cfg(feature = "window")]
mod edit;
mod flood;
mod game_options;
mod interrupt;
#[cfg(feature = "window")]
mod lab;
mod map;
#[cfg(feature = "window")]
mod play;
mod replay;
mod report;
mod scenario;
mod scene_options;
mod terrain;
mod validate;
mod world;

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// What a subcommand returns. The error's text is shown to the user as it is.
type Outcome = Result<(), Box<dyn std::error::Error>>;

/// The user has stopped a command, which has said so itself.
#[derive(Debug, thiserror::Error)]
#[error("stopped")]
struct Interrupted;

/// Writes a line to stderr. If no one reads that any more, the work goes on, where `eprintln!` would panic.
fn tell(line: impl Display) {
    _ = writeln!(std::io::stderr(), "{line}");
}

/// Win Dutch land from the water. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "polder-age", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[cfg(feature = "window")]
    Play(play::PlayArguments),
    #[cfg(feature = "window")]
    Lab(lab::LabArguments),
    #[cfg(feature = "window")]
    Edit(edit::EditArguments),
    Map(map::MapArguments),
    Autoplay(autoplay::AutoplayArguments),
    Replay(replay::ReplayArguments),
    Flood(flood::FloodArguments),
    Check(check::CheckArguments),
    Compare(compare::CompareArguments),
    Validate(validate::ValidateArguments),
    Bench(bench::BenchArguments),
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    crate::water::quieten_drivers();
    match dispatch(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as in `polder-age map --count 100 --json | head`.
        Err(error)
            if error
                .downcast_ref::<std::io::Error>()
                .is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) if error.is::<Interrupted>() => ExitCode::from(interrupt::EXIT_CODE),
        Err(error) => {
            tell(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: Option<Command>) -> Outcome {
    match command {
        #[cfg(not(feature = "window"))]
        None => Err("this program was built without its window. --help lists the commands that need none")?,
        #[cfg(feature = "window")]
        None => play::title(),
        #[cfg(feature = "window")]
        Some(Command::Play(arguments)) => play::run(arguments),
        #[cfg(feature = "window")]
        Some(Command::Lab(arguments)) => lab::run(arguments),
        #[cfg(feature = "window")]
        Some(Command::Edit(arguments)) => edit::run(arguments),
        Some(Command::Map(arguments)) => map::run(arguments),
        Some(Command::Autoplay(arguments)) => autoplay::run(arguments),
        Some(Command::Replay(arguments)) => replay::run(arguments),
        Some(Command::Flood(arguments)) => flood::run(arguments),
        Some(Command::Check(arguments)) => check::run(arguments),
        Some(Command::Compare(arguments)) => compare::run(arguments),
        Some(Command::Validate(arguments)) => validate::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(arguments),
    }
}
