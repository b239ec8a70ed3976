//! `replay`: plays a record or a save again, and checks every turn.

use std::path::PathBuf;
use std::time::Instant;

use clap::Args;

use super::Outcome;
use super::report::{Notes, Report};
use crate::game::{Game, NationId};
use crate::game_match::Replay;
use crate::map_picture::MapPicture;
use crate::save;
use crate::water::{Solver, SolverChoice};

const FILM_SIDE: u16 = 600;
const TURN_CENTISECONDS: u16 = 20;
const LAST_TURN_CENTISECONDS: u16 = 300;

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
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    solver: SolverChoice,
}

pub fn run(arguments: ReplayArguments) -> Outcome {
    let record = save::read_match(&arguments.file)?;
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
    let shoot = |game: &Game| arguments.gif.as_ref().map(|_| frame(game));
    let mut frames = Vec::from_iter(shoot(replay.game()));
    while let start = Instant::now()
        && replay.play_turn(&mut solver)?
    {
        notes.note_turn(replay.game(), start, &mut solver);
        frames.extend(shoot(replay.game()));
    }
    if let Some(path) = &arguments.gif {
        let bytes = film(frames)?;
        std::fs::write(path, bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    }
    Report::new(replay.game(), &solver, &notes).print(arguments.json)
}

/// Compressed at once, so that a long game takes little memory.
fn frame(game: &Game) -> gif::Frame<'static> {
    let MapPicture { side, palette, pixels } = MapPicture::of(&game.open_view(NationId::FIRST), FILM_SIDE);
    let mut frame = gif::Frame::from_palette_pixels(side, side, pixels, palette.into_flattened(), None);
    frame.delay = TURN_CENTISECONDS;
    frame.make_lzw_pre_encoded();
    frame
}

fn film(mut frames: Vec<gif::Frame>) -> Result<Vec<u8>, gif::EncodingError> {
    let last = frames.last_mut().expect("a film begins with the start");
    last.delay = LAST_TURN_CENTISECONDS;
    let mut film = gif::Encoder::new(Vec::new(), last.width, last.height, &[])?;
    film.set_repeat(gif::Repeat::Infinite)?;
    frames.iter().try_for_each(|frame| film.write_lzw_pre_encoded_frame(frame))?;
    film.into_inner()
}
