//! The file that keeps the player's settings, as TOML.

use std::io::ErrorKind;
use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{SaveError, store};

pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn of_user() -> Result<Self, SaveError> {
        Ok(Self::at(store::data_folder()?.join("settings.toml")))
    }

    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// The settings, or `None` if there are none yet. A file that does not parse or pass `check` is moved aside, so
    /// that the next write does not destroy it.
    pub fn read<T: DeserializeOwned>(
        &self,
        check: impl Fn(&T) -> Result<(), String>,
    ) -> Result<Option<T>, SaveError> {
        let bytes = match store::read(&self.path) {
            Err(SaveError::Read { source, .. }) if source.kind() == ErrorKind::NotFound => return Ok(None),
            read => read?,
        };
        let parsed = toml::from_slice(&bytes).map_err(|error| error.message().to_owned());
        parsed.and_then(|settings| check(&settings).map(|()| Some(settings))).map_err(|reason| {
            let aside = self.path.with_extension(format!("damaged-{:08x}.toml", crc32fast::hash(&bytes)));
            let kept = if store::rename(&self.path, &aside).is_ok() { &aside } else { &self.path };
            SaveError::DamagedSettings { reason, kept: kept.display().to_string() }
        })
    }

    pub fn write(&self, settings: &impl Serialize) -> Result<(), SaveError> {
        store::write(
            &self.path,
            toml::to_string(settings).expect("settings always serialise").as_bytes(),
            || Ok(()),
        )
    }
}
