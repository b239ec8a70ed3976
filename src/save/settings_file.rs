//! The file that keeps the player's settings, as TOML.

use std::io::ErrorKind;
use std::path::PathBuf;
use toml::{Table, Value};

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

    /// Stores what differs between two states of the settings. The rest of the file stays as it is now, so that what another
    /// window has changed holds too.
    pub fn write_changes<T: Serialize>(&self, before: &T, after: &T) -> Result<(), SaveError> {
        let [before, after] = [before, after].map(|it| {
            toml::to_string(it)
                .ok()
                .and_then(|text| text.parse::<Table>().ok())
                .expect("settings always serialise")
        });
        let mut stored = self.read(|_: &Table| Ok(()))?.unwrap_or_else(|| after.clone());
        lay_changes(&mut stored, &before, &after);
        store::write(&self.path, stored.to_string().as_bytes())
    }
}

fn lay_changes(stored: &mut Table, before: &Table, after: &Table) {
    stored.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        match (stored.get_mut(key), before.get(key), value) {
            (Some(Value::Table(stored)), Some(Value::Table(before)), Value::Table(after)) => {
                lay_changes(stored, before, after)
            }
            _ => drop(stored.insert(key.clone(), value.clone())),
        }
    }
}
