//! The files that the user has picked or dropped, known by their names alone. What is written is downloaded.
//!
//! Only a worker can read or write them.

use std::io::{self, Cursor, Read, Seek, Write};
use std::path::Path;

use super::host;

/// A file is read whole, into a memory of at most 4 GiB.
const LARGEST_MIB: f64 = 512.0;

/// Fails, with the reason, if nothing is there.
pub fn find(path: &Path) -> io::Result<()> {
    put_name(path);
    match host::file_size() / f64::from(1 << 20) {
        ..0.0 => Err(io::Error::other("it was not picked or dropped together with the file that names it")),
        ..=LARGEST_MIB => Ok(()),
        _ => Err(io::Error::other(format!("a browser opens files of up to {LARGEST_MIB} MiB"))),
    }
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    find(path)?;
    put_name(path);
    if host::file_read() { Ok(Cursor::new(host::take())) } else { Err(io::Error::other(host::take_text())) }
}

/// Downloads have no folders: [`write`] puts a folder's name before its files'.
pub fn make_folder(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Makes a file of what `fill` writes.
pub fn write<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let mut contents = Vec::new();
    fill(&mut contents)?;
    host::put(path.to_string_lossy().replace('/', "-"));
    host::put(contents);
    host::file_download();
    Ok(())
}

fn put_name(path: &Path) {
    host::put(path.to_string_lossy().rsplit(['/', '\\']).next().unwrap_or_default());
}
