//! Reading and writing single files, so that a crash or a full disk never harms the file that was there.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::SaveError;
use super::format::MAX_BYTES;
use crate::language::say;

/// How the name of a file starts until it is whole.
pub(super) const DRAFT_PREFIX: &str = ".polder-age-draft-";
/// No write takes this long, so an older draft was left by a program that was killed.
const DRAFT_LIFE: Duration = Duration::from_secs(600);

pub(super) fn data_folder() -> Result<PathBuf, SaveError> {
    crate::platform::data_folder().ok_or(SaveError::NoFolder)
}

/// A file's bytes, or one more than a save can have.
pub(super) fn read(path: &Path) -> Result<Vec<u8>, SaveError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|source| SaveError::Read { place: path.display().to_string(), source })?;
    Ok(bytes)
}

/// Writes a whole new file beside `path`, flushes it to the disk, and only then gives it the name.
pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let replace = || {
        let (mut draft, folder) = draft_for(path)?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;

        draft.persist(path).map_err(|failure| failure.error)?;
        // The new name outlasts a power cut once its folder is flushed too, where the platform can do that.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    replace().map_err(|source| SaveError::Write { place: path.display().to_string(), source })
}

/// Fails now if a save could not be written to `path` later, so that no long game is played for nothing.
pub fn check_writable(path: &Path) -> Result<(), SaveError> {
    draft_for(path).map(drop).map_err(|source| SaveError::Write { place: path.display().to_string(), source })
}

/// An empty file beside `path`, and their folder.
fn draft_for(path: &Path) -> io::Result<(tempfile::NamedTempFile, &Path)> {
    let folder = path.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    if path.metadata().is_ok_and(|there| !there.is_file()) {
        return Err(io::Error::other(say!("save-cause-not-a-file")));
    }
    std::fs::create_dir_all(folder)?;
    sweep_drafts(folder);
    // A plain new file has the user's usual permissions, which a temporary one has not.
    Ok((
        tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?,
        folder,
    ))
}

fn sweep_drafts(folder: &Path) {
    for file in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || file.metadata().ok()?.modified().ok()?.elapsed().ok();
        if file.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && age().is_some_and(|age| age > DRAFT_LIFE)
        {
            let _ = std::fs::remove_file(file.path());
        }
    }
}

pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    std::fs::rename(from, to)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    std::fs::remove_file(path)
}

/// When a file was written, if it is there.
pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    Some(std::fs::metadata(path).ok()?.modified().unwrap_or(SystemTime::UNIX_EPOCH))
}

pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    std::fs::read_dir(folder).into_iter().flatten().flatten().map(|file| file.path()).collect()
}
