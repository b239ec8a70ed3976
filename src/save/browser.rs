//! The same as `disk`, in the browser's localStorage: a file is deflated, and its path is its key.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::SaveError;
use super::format::MAX_BYTES;
use crate::language::say;
use crate::platform::host;

/// Of 9. The page waits for it after every turn.
const COMPRESSION: u8 = 2;

/// Other pages of the same site share the store.
pub(super) fn data_folder() -> Result<PathBuf, SaveError> {
    Ok("polder-age".into())
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, SaveError> {
    let missing =
        || SaveError::Read { place: path.display().to_string(), source: ErrorKind::NotFound.into() };
    let (_, packed) = stored(path).ok_or_else(missing)?;
    // What does not inflate is left for its reader to refuse.
    Ok(decompress_to_vec_zlib_with_limit(&packed, MAX_BYTES).unwrap_or(packed))
}

/// Stores a draft, and only then gives the draft the name.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    // Keys count towards the store's size. The draft's is the longer, so renaming it needs no more room.
    let draft = path.with_added_extension("draft");
    put_key(&draft);
    host::put(compress_to_vec_zlib(bytes, COMPRESSION));
    outcome(host::store_write())
        .and_then(|()| rename(&draft, path))
        .map_err(|source| SaveError::Write { place: say!("browser-place"), source })
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    put_key(from);
    put_key(to);
    outcome(host::store_rename())
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    put_key(path);
    outcome(host::store_remove())
}

/// When a file was written, if it is there.
pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    stored(path).map(|(modified, _)| modified)
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    host::store_keys();
    host::take_text().lines().map(PathBuf::from).filter(|path| path.parent() == Some(folder)).collect()
}

fn stored(path: &Path) -> Option<(SystemTime, Vec<u8>)> {
    put_key(path);
    let since_1970 = Duration::try_from_secs_f64(host::store_read() / 1000.0).ok()?;
    Some((SystemTime::UNIX_EPOCH + since_1970, host::take()))
}

fn put_key(path: &Path) {
    host::put(path.as_os_str().as_encoded_bytes());
}

fn outcome(code: u32) -> io::Result<()> {
    match code {
        0 => Ok(()),
        1 => Err(io::Error::other(say!("browser-full"))),
        2 => Err(io::Error::other(say!("browser-refuses"))),
        _ => Err(ErrorKind::NotFound.into()),
    }
}
