//! The bytes of a save: a header, a summary in CBOR, and the match in deflated CBOR. `docs/saves.md` has the layout.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::summary::Summary;
use super::{SaveError, format_1, migrations};
use crate::game_match::Match;
use crate::language::{Phrase, phrase, say};

const MAGIC: &[u8; 8] = b"POLDRAGE";
pub(super) const VERSION: u32 = migrations::STEPS.len() as u32 + 1;
/// The magic number, then the version, the payload's length and its CRC-32, each four bytes, lowest first.
pub(super) const HEADER_BYTES: usize = MAGIC.len() + 12;
/// Several times the largest real save.
pub(super) const MAX_BYTES: usize = 8 << 20;
/// The same, for the match once it is inflated.
const MAX_INFLATED_BYTES: usize = 32 << 20;
/// Of 9. The game waits for it after every turn.
const COMPRESSION: u8 = 2;

/// Why some bytes are not a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("{}", say!("save-fault-not-a-save"))]
    NotASave,
    #[error("{}", say!("save-fault-truncated", found = found, expected = expected))]
    Truncated { found: usize, expected: usize },
    #[error("{}", say!("save-fault-newer", format = .0, newest = VERSION))]
    Newer(u32),
    #[error("{}", say!("save-fault-damaged", cause = .0.to_string()))]
    Damaged(&'static str),
    #[error("{}", say!("save-fault-too-large", most = MAX_BYTES >> 20))]
    TooLarge,
    #[error("{}", say!("save-fault-mods", names = names, cause = cause))]
    Mods { names: String, cause: String },
}

/// A match as a save holds it. Packing is most of the work of saving, and can be done on any thread.
#[derive(Serialize, Deserialize)]
pub struct Packed {
    pub(super) state_hash: u64,
    /// The deflated document, or why the game would not open again.
    document: Result<ByteBuf, String>,
}

impl Packed {
    pub fn of(game_match: &Match) -> Self {
        let document = game_match.game().verify().and_then(|()| {
            Some(cbor(game_match))
                .filter(|document| document.len() <= MAX_INFLATED_BYTES)
                .ok_or(TOO_LARGE.words())
        });
        let document = document.map(|it| compress_to_vec(&it, COMPRESSION).into()).map_err(String::from);
        Self { state_hash: game_match.game().state_hash(), document }
    }
}

const TOO_LARGE: Phrase = phrase!("save-cause-grown");

/// A game that would not open again is refused, so that it never takes a good save's place.
pub fn encode(packed: Packed, summary: &Summary) -> Result<Vec<u8>, SaveError> {
    let document = packed.document.map_err(SaveError::Unsound)?;
    let bytes = seal(VERSION, &[&cbor(summary), &document[..]].concat());
    if bytes.len() > MAX_BYTES { Err(SaveError::Unsound(TOO_LARGE.into())) } else { Ok(bytes) }
}

pub(super) fn cbor(value: &impl Serialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).expect("a match always serialises");
    bytes
}

/// The save that holds a summary and a match in CBOR.
#[cfg(test)]
pub(super) fn pack(summary: &Summary, document: &[u8]) -> Vec<u8> {
    seal(VERSION, &[cbor(summary), compress_to_vec(document, COMPRESSION)].concat())
}

/// Puts the header before a payload.
pub(super) fn seal(version: u32, payload: &[u8]) -> Vec<u8> {
    let header = [version, payload.len() as u32, crc32fast::hash(payload)].map(u32::to_le_bytes);
    [MAGIC, header.as_flattened(), payload].concat()
}

pub fn decode(bytes: &[u8]) -> Result<Match, Fault> {
    match payload(bytes)? {
        (1, payload) => decode_format_1(payload).map(|(_, game_match)| game_match),
        (version, mut rest) => {
            let summary: Summary = ciborium::from_reader(&mut rest).map_err(|_| unreadable())?;
            let document =
                decompress_to_vec_with_limit(rest, MAX_INFLATED_BYTES).map_err(|_| unreadable())?;
            if migrations::steps_from(version).next().is_some() {
                return migrated(ciborium::from_reader(&document[..]).map_err(|_| unreadable())?, version);
            }
            verified(ciborium::from_reader(&document[..]).map_err(|error| match error {
                ciborium::de::Error::Semantic(_, cause) if !summary.mods.is_empty() => {
                    Fault::Mods { names: summary.mods.join(", "), cause }
                }
                _ => unreadable(),
            })?)
        }
    }
}

pub fn summary(bytes: &[u8]) -> Result<Summary, Fault> {
    match payload(bytes)? {
        (1, payload) => {
            decode_format_1(payload).map(|(name, game_match)| Summary::of_format_1(&game_match, name))
        }
        (_, payload) => ciborium::from_reader(payload).map_err(|_| unreadable()),
    }
}

fn decode_format_1(payload: &[u8]) -> Result<(String, Match), Fault> {
    let (name, game) = format_1::read(payload).ok_or_else(unreadable)?;
    Ok((name, migrated(game, 1)?))
}

/// By way of bytes, so that the program holds one reader of a match and not two.
fn migrated(document: ciborium::Value, from_format: u32) -> Result<Match, Fault> {
    let document = cbor(&migrations::upgrade(document, from_format).ok_or_else(unreadable)?);
    verified(ciborium::from_reader(&document[..]).map_err(|_| unreadable())?)
}

fn verified(game_match: Match) -> Result<Match, Fault> {
    game_match.game().verify().map_err(Fault::Damaged)?;
    Ok(game_match)
}

fn unreadable() -> Fault {
    Fault::Damaged(phrase!("save-cause-nonsense").words())
}

/// The format version and the bytes after the header, once the header vouches for them.
fn payload(bytes: &[u8]) -> Result<(u32, &[u8]), Fault> {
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
        0 => Err(Fault::Damaged(phrase!("save-cause-no-version").words())),
        newer if newer > VERSION => Err(Fault::Newer(newer)),
        _ if payload.len() < length as usize => Err(cut_short(HEADER_BYTES.saturating_add(length as usize))),
        _ if payload.len() > length as usize || crc32fast::hash(payload) != checksum => {
            Err(Fault::Damaged(phrase!("save-cause-checksum").words()))
        }
        _ => Ok((version, payload)),
    }
}
