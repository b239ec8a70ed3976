//! The ids of the rows in a ruleset's tables. Saves hold these, so rows can be added and reordered.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

const MAX_ID_LETTERS: usize = 24;

/// A short lower-case word, held in place so that tiles and plans stay `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key([u8; MAX_ID_LETTERS]);

impl Key {
    const fn of(id: &str) -> Self {
        let mut letters = [0; MAX_ID_LETTERS];
        letters.split_at_mut(id.len()).0.copy_from_slice(id.as_bytes());
        Self(letters)
    }

    fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("an id is ASCII").trim_end_matches('\0')
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(self.as_str())
    }
}

/// `"Dike reeve"` is read as `"dike-reeve"`, since scenario files call traits by their names.
impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let written = String::deserialize(input)?;
        let id = written.to_ascii_lowercase().replace([' ', '_'], "-");
        let is_plain = id.bytes().all(|letter| letter.is_ascii_alphanumeric() || letter == b'-');
        if is_plain && (1..=MAX_ID_LETTERS).contains(&id.len()) {
            return Ok(Self::of(&id));
        }
        Err(serde::de::Error::custom(format!(
            "the id {written:?} must be 1 to {MAX_ID_LETTERS} letters from a to z, digits or hyphens"
        )))
    }
}

/// A nation, by its row in `nations.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NationKind(Key);

/// A trait of a ruler or a governor, by its row in `court/traits.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Trait(Key);

/// An event at court, by its row in `court/events.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EventId(Key);

/// A settlement level, by its row in `rules.ron`. A settlement stores its level's rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(transparent)]
pub struct LevelId(Key);

/// A work or an upgrade, by its row in `works.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct WorkId(Key);

/// An invention, by its row in `inventions.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct InventionId(Key);

/// A kind of charter, by its row in `charters.ron`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CharterId(Key);

macro_rules! ids {
    ($($name:ident),*) => {$(
        impl $name {
            /// An id that the code knows. It must be short and in lower case.
            pub const fn of(id: &str) -> Self {
                Self(Key::of(id))
            }

            pub fn id(&self) -> &str {
                self.0.as_str()
            }
        }
    )*};
}
ids!(NationKind, Trait, EventId, WorkId, InventionId, CharterId);

impl LevelId {
    pub fn id(&self) -> &str {
        self.0.as_str()
    }
}

impl Default for NationKind {
    fn default() -> Self {
        Self::of("holland")
    }
}

impl WorkId {
    pub const FARM: Self = Self::of("farm");
    pub const WINDMILL: Self = Self::of("windmill");
    pub const PORT: Self = Self::of("port");
    /// The works that leave a building, which upgrades can follow.
    pub const BUILDINGS: [Self; 3] = [Self::FARM, Self::WINDMILL, Self::PORT];
}
