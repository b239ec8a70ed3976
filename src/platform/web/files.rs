//! The files that the user has picked or dropped, known by their names alone. What is written is downloaded.
//!
//! Only a worker can read them.

use std::io::{self, BufWriter, Cursor, Read, Seek, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::host;
use crate::language::say;

/// A file is read whole, into a memory of at most 4 GiB.
const LARGEST_MIB: f64 = 512.0;

/// Shows the browser's own file picker, and says that it has.
pub fn pick() -> bool {
    host::files_pick();
    true
}

/// Fails, with the reason, if nothing is there.
pub fn find(path: &Path) -> io::Result<()> {
    put_name(path);
    match host::file_size() / f64::from(1 << 20) {
        ..0.0 => Err(io::Error::other(say!("browser-file-not-picked"))),
        ..=LARGEST_MIB => Ok(()),
        _ => Err(io::Error::other(say!("browser-file-too-large", most = LARGEST_MIB))),
    }
}

pub fn open(path: &Path) -> io::Result<impl Read + Seek + use<>> {
    find(path)?;
    put_name(path);
    if host::file_read() {
        Ok(Cursor::new(host::take()))
    } else {
        Err(io::Error::other(say!("browser-file-unreadable")))
    }
}

/// A download replaces nothing.
pub fn is_same(_one: &Path, _other: &Path) -> bool {
    false
}

/// Downloads have no folders.
pub fn make_folder(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// Files that are written together, as one zip: a browser drops downloads that come too fast.
pub struct Bundle {
    path: PathBuf,
    zip: ZipWriter<Cursor<Vec<u8>>>,
}

impl Bundle {
    pub fn create(folder: &Path) -> io::Result<Self> {
        Ok(Self { path: folder.with_added_extension("zip"), zip: ZipWriter::new(Cursor::default()) })
    }

    /// Adds a file of what `fill` writes.
    pub fn add<E: From<io::Error>>(
        &mut self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
    ) -> Result<(), E> {
        self.zip.start_file(name, SimpleFileOptions::default()).map_err(io::Error::from)?;
        let mut out = BufWriter::new(&mut self.zip);
        fill(&mut out)?;
        Ok(out.flush()?)
    }

    /// Returns where the files are.
    pub fn finish(self) -> io::Result<PathBuf> {
        let zipped = self.zip.finish()?.into_inner();
        write(&self.path, |out| out.write_all(&zipped)).map(|()| self.path)
    }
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
