//! The bytes of a save: a header, then the summary and the game in postcard.
//!
//! Postcard stores no field names, so any change to a type inside [`Game`] needs a new [`VERSION`] once the present one
//! has been released, and an arm in [`decode`] that reads the old layout.

use serde::{Deserialize, Serialize};

use super::SaveError;
use crate::game::{Game, NationId, Turn};

const MAGIC: &[u8; 8] = b"POLDRAGE";
pub(super) const VERSION: u32 = 1;
/// The magic number, then the version, the payload's length and its CRC-32, each four bytes, lowest first.
pub(super) const HEADER_BYTES: usize = MAGIC.len() + 12;
/// Several times the largest real save. A byte of a hostile one can take 150 in memory.
pub(super) const MAX_BYTES: usize = 8 << 20;

/// Why some bytes are not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it is not a Polder Age save")]
    NotASave,
    #[error("it is cut short ({found} of {expected} bytes); try an earlier save")]
    Truncated { found: usize, expected: usize },
    #[error(
        "it comes from a newer Polder Age (save format {0}; this one reads up to {VERSION}); update the game"
    )]
    Newer(u32),
    #[error("it is damaged ({0}); try an earlier save")]
    Damaged(&'static str),
    #[error("it is larger than any save ({} MB at most)", MAX_BYTES >> 20)]
    TooLarge,
}

/// What a list of saves shows, read without the rest of the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// What the player called the save.
    pub name: String,
    pub nation: String,
    pub map: String,
    pub turn: Turn,
    pub population: i32,
    pub is_over: bool,
}

/// A game that would not open again is refused, so that it never takes a good save's place.
pub fn encode(game: &Game, name: &str) -> Result<Vec<u8>, SaveError> {
    game.verify().map_err(SaveError::Unsound)?;
    let player = game.nation(NationId::FIRST);
    let summary = Summary {
        name: name.into(),
        nation: player.kind.to_string(),
        map: format!("{} {}", game.size(), game.map_type()),
        turn: game.turn(),
        population: game.population(NationId::FIRST),
        is_over: !player.is_playing(),
    };
    let bytes = seal(&postcard::to_allocvec(&(summary, game)).expect("a game always serialises"));
    if bytes.len() > MAX_BYTES { Err(SaveError::Unsound("it has grown too large")) } else { Ok(bytes) }
}

/// Puts the header before a payload.
pub(super) fn seal(payload: &[u8]) -> Vec<u8> {
    let header = [VERSION, payload.len() as u32, crc32fast::hash(payload)].map(u32::to_le_bytes);
    [MAGIC, header.as_flattened(), payload].concat()
}

pub fn decode(bytes: &[u8]) -> Result<Game, Fault> {
    let ((_, game), rest): ((Summary, Game), _) =
        postcard::take_from_bytes(payload(bytes)?).map_err(|_| UNREADABLE)?;
    if !rest.is_empty() {
        return Err(UNREADABLE);
    }
    game.verify().map_err(Fault::Damaged)?;
    Ok(game)
}

pub fn summary(bytes: &[u8]) -> Result<Summary, Fault> {
    postcard::take_from_bytes(payload(bytes)?).map(|(summary, _)| summary).map_err(|_| UNREADABLE)
}

const UNREADABLE: Fault = Fault::Damaged("its contents make no sense");

/// The bytes after the header, once the header vouches for them.
fn payload(bytes: &[u8]) -> Result<&[u8], Fault> {
    if !bytes.starts_with(MAGIC) && !MAGIC.starts_with(bytes) {
        return Err(Fault::NotASave);
    }
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge);
    }
    let cut_short = |expected| Fault::Truncated { found: bytes.len(), expected };
    let (header, payload) = bytes.split_at_checked(HEADER_BYTES).ok_or(cut_short(HEADER_BYTES))?;
    let (words, _) = header[MAGIC.len()..].as_chunks();
    let [version, length, checksum] = [0, 1, 2].map(|word| u32::from_le_bytes(words[word]));
    match version {
        0 => Err(Fault::Damaged("it has no format version")),
        newer if newer > VERSION => Err(Fault::Newer(newer)),
        _ if payload.len() < length as usize => Err(cut_short(HEADER_BYTES.saturating_add(length as usize))),
        _ if payload.len() > length as usize || crc32fast::hash(payload) != checksum => {
            Err(Fault::Damaged("its checksum does not match"))
        }
        _ => Ok(payload),
    }
}
