//! The scenes that ship with the program.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::file::SceneFile;

/// What a built-in scene is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// To watch and to play with.
    Lesson,
    /// To check the solver against a known answer.
    Validation,
}

/// A scene file from `assets/scenes`.
#[derive(Debug, PartialEq, Eq)]
pub struct BuiltIn {
    /// Its name on the command line.
    pub name: &'static str,
    /// What it is for.
    pub category: Category,
    pub(super) text: &'static str,
}

macro_rules! scene {
    ($name:literal, $category:ident) => {
        &BuiltIn {
            name: $name,
            category: Category::$category,
            text: include_str!(concat!("../../../assets/scenes/", $name, ".toml")),
        }
    };
}

/// Every built-in scene. The window opens on the first.
pub const BUILT_IN: [&BuiltIn; 12] = [
    scene!("dike-breach", Lesson),
    scene!("river-flood", Lesson),
    scene!("mill-chain", Lesson),
    scene!("breach-jet", Lesson),
    scene!("village-bore", Lesson),
    BuiltIn::EVERY_FORCING,
    scene!("lake-at-rest", Validation),
    scene!("mountain-lake", Validation),
    scene!("hunter-wave", Validation),
    scene!("weir", Validation),
    scene!("ea-test-2", Validation),
    scene!("ea-test-4", Validation),
];

impl BuiltIn {
    /// A small scene that has one of everything, on which solvers are compared.
    pub const EVERY_FORCING: &Self = scene!("storm", Lesson);

    /// The scene of this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        BUILT_IN.into_iter().find(|scene| scene.name.eq_ignore_ascii_case(name))
    }

    /// Its title, without the cost of building it.
    pub fn title(&self) -> String {
        let file = toml::from_str::<SceneFile>(self.text).ok();
        file.and_then(|file| file.title).unwrap_or_else(|| self.name.to_owned())
    }
}

/// A built-in scene reaches a browser's worker as its name.
impl Serialize for BuiltIn {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(to)
    }
}

impl<'de> Deserialize<'de> for &'static BuiltIn {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        BuiltIn::named(&String::deserialize(from)?).ok_or_else(|| serde::de::Error::custom("no such scene"))
    }
}
