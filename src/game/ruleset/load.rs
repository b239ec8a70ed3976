//! Making a ruleset from its files, and storing it as those files.

use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};

use serde::{Deserializer, Serializer};

use super::cross_check::conflicts;
use super::layer::Layered;
use super::sources::{DataFault, Mod, RulesetError, Sources};
use super::whole::Ruleset;

impl Ruleset {
    /// The built-in rules with no mods.
    pub fn base() -> Arc<Self> {
        static BASE: LazyLock<Arc<Ruleset>> =
            LazyLock::new(|| read(Sources::default()).unwrap_or_else(|error| panic!("{error}")).into());
        Arc::clone(&BASE)
    }

    pub fn load(sources: Sources) -> Result<Arc<Self>, RulesetError> {
        if sources == Sources::default() { Ok(Self::base()) } else { read(sources).map(Arc::new) }
    }
}

fn read(sources: Sources) -> Result<Ruleset, RulesetError> {
    let base = sources.base.clone().unwrap_or_else(Mod::built_in);
    let layers: Vec<&Mod> = std::iter::once(&base).chain(&sources.mods).collect();
    let mut faults = Vec::new();
    let Some(rules) = gather(&layers, &sources, &mut faults).filter(|_| faults.is_empty()) else {
        return Err(RulesetError(faults));
    };
    faults.extend(conflicts(&rules).iter().map(|conflict| conflict.place(&layers)));
    if faults.is_empty() { Ok(rules) } else { Err(RulesetError(faults)) }
}

fn gather(layers: &[&Mod], sources: &Sources, faults: &mut Vec<DataFault>) -> Option<Ruleset> {
    let texts: Vec<_> = layers.iter().map(|layer| &layer.files).collect();
    Some(Ruleset {
        realm: stack(layers, "rules.ron", faults)?,
        works: stack(layers, "works.ron", faults)?,
        nations: stack(layers, "nations.ron", faults)?,
        growth: stack(layers, "growth.ron", faults)?,
        inventions: stack(layers, "inventions.ron", faults)?,
        charters: stack(layers, "charters.ron", faults)?,
        war: stack(layers, "war.ron", faults)?,
        commerce: stack(layers, "commerce.ron", faults)?,
        diplomacy: stack(layers, "diplomacy.ron", faults)?,
        court: stack(layers, "court/rules.ron", faults)?,
        traits: stack(layers, "court/traits.ron", faults)?,
        events: stack(layers, "court/events.ron", faults)?,
        sources: sources.clone(),
        digest: xxhash_rust::xxh3::xxh3_64(&postcard::to_allocvec(&texts).expect("texts always serialise")),
    })
}

/// One file of every layer, each over the one before. None if the base's cannot be read.
fn stack<T: Layered>(layers: &[&Mod], path: &str, faults: &mut Vec<DataFault>) -> Option<T> {
    let (base, mods) = layers.split_first()?;
    mods.iter()
        .try_fold(base.read(path, None, faults)?, |below, layer| layer.read(path, Some(&below), faults))
}

pub(in crate::game) fn serialize_ruleset<S: Serializer>(
    rules: &Arc<Ruleset>,
    output: S,
) -> Result<S::Ok, S::Error> {
    rules.sources.serialize(output)
}

pub(in crate::game) fn deserialize_ruleset<'de, D: Deserializer<'de>>(
    input: D,
) -> Result<Arc<Ruleset>, D::Error> {
    Ruleset::load(Sources::deserialize(input)?).map_err(serde::de::Error::custom)
}
