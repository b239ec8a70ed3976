//! The files that the user names.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};

/// Says that there is no file picker to show: the program needs no desktop toolkit.
#[cfg(feature = "window")]
pub fn pick() -> bool {
    false
}

/// Fails, with the reason, if nothing is there.
pub fn find(path: &Path) -> io::Result<()> {
    std::fs::metadata(path).map(drop)
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    File::open(path)
}

/// Whether two names lead to one file that is there.
pub fn is_same(one: &Path, other: &Path) -> bool {
    // Opening a pipe would wait for its other end.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Makes a folder, with those above it.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)
}

/// Files that are written together, into one folder.
pub struct Bundle(PathBuf);

impl Bundle {
    pub fn create(folder: &Path) -> io::Result<Self> {
        make_folder(folder).map(|()| Self(folder.into()))
    }

    /// Adds a file of what `fill` writes.
    pub fn add<E: From<io::Error>>(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<(), E> {
        write(&self.0.join(name), fill)
    }

    /// Returns where the files are.
    pub fn finish(self) -> io::Result<PathBuf> {
        Ok(self.0)
    }
}

/// Makes a file of what `fill` writes.
pub fn write<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let mut out = BufWriter::new(File::create(path)?);
    fill(&mut out)?;
    Ok(out.flush()?)
}
