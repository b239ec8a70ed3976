//! `replay`: plays a record or a save again, and checks every turn.

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;

use super::Outcome;
use super::report::{Notes, Report};
use crate::film::Film;
use crate::game::{Game, NationId};
use crate::game_match::Replay;
use crate::map_picture::MapPicture;
use crate::save;
use crate::water::{Solver, SolverChoice};

const TURN_CENTISECONDS: u16 = 20;

/// Play a record again; fails at the first turn whose hash differs
#[derive(Args)]
pub struct ReplayArguments {
    /// A file from `autoplay --record`, or any save
    file: PathBuf,
    /// Print the result as `autoplay --json` does
    #[arg(long)]
    json: bool,
    /// Write a film of the whole map, with a frame for each turn
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Watch it in the window
    #[cfg(feature = "window")]
    #[arg(long, conflicts_with_all = ["json", "gif"])]
    watch: bool,
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    solver: SolverChoice,
}

pub fn run(arguments: ReplayArguments) -> Outcome {
    let record = save::read_match(&arguments.file)?;
    #[cfg(feature = "window")]
    if arguments.watch {
        use crate::ui::{Shell, StoryScreen, open};
        return Ok(open(Shell::new(None), move || StoryScreen::new(record, arguments.solver))?);
    }
    if let Some(gif) = &arguments.gif
        && gif.canonicalize().ok() == Some(arguments.file.canonicalize()?)
    {
        return Err(
            format!("the film would replace the record {}; give it another name", gif.display()).into()
        );
    }
    let mut replay = Replay::new(&record)?;
    let mut solver = Solver::new(arguments.solver, replay.game().is_large())?;
    let mut notes = Notes::new(replay.game());
    let mut film = arguments.gif.as_ref().map(|path| (path, Film::new(TURN_CENTISECONDS)));
    let mut shoot = |game: &Game| {
        if let Some((_, film)) = &mut film {
            let MapPicture { side, palette, pixels } = MapPicture::still(&game.open_view(NationId::FIRST));
            film.add_diagram([side; 2], pixels, palette);
        }
    };
    shoot(replay.game());
    while let start = Instant::now()
        && replay.play_turn(&mut solver)?
    {
        notes.note_turn(replay.game(), start, &mut solver);
        shoot(replay.game());
    }
    if let Some((path, film)) = film {
        std::fs::write(path, film.gif()?)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Report::new(replay.game(), &solver, &notes).print(arguments.json)
}
