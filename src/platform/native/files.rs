//! The files that the user names.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::Path;

/// Fails, with the reason, if nothing is there.
pub fn find(path: &Path) -> io::Result<()> {
    std::fs::metadata(path).map(drop)
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    File::open(path)
}

/// Makes a folder, with those above it.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    std::fs::create_dir_all(folder)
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
