//! A whole ruleset, and looking things up in it.

use std::ops::Deref;

use super::commerce::{CommerceRules, WareRules};
use super::court::CourtRules;
use super::diplomacy::DiplomacyRules;
use super::events::CourtEvent;
use super::growth::{CharterRules, GrowthRules, InventionRules};
use super::layer::Table;
use super::nations::NationRules;
use super::realm::RealmRules;
use super::sources::Sources;
use super::traits::TraitRules;
use super::war::{KindRules, WarRules};
use super::works::{StructureRules, WorkRules};
use crate::game::types::{CharterId, EventId, InventionId, NationKind, RegimentKind, Trait, Ware, WorkId};

/// The sections of `rules.ron` are reached directly: `rules.dikes`, beside `rules.war`.
#[derive(Clone, Debug)]
pub struct Ruleset {
    pub(super) realm: RealmRules,
    pub works: Table<WorkId, WorkRules>,
    pub nations: Table<NationKind, NationRules>,
    pub growth: GrowthRules,
    pub inventions: Table<InventionId, InventionRules>,
    pub charters: Table<CharterId, CharterRules>,
    pub war: WarRules,
    pub commerce: CommerceRules,
    pub diplomacy: DiplomacyRules,
    pub court: CourtRules,
    pub traits: Table<Trait, TraitRules>,
    pub events: Table<EventId, CourtEvent>,
    pub(super) sources: Sources,
    pub(super) digest: u64,
}

impl Deref for Ruleset {
    type Target = RealmRules;

    fn deref(&self) -> &RealmRules {
        &self.realm
    }
}

impl PartialEq for Ruleset {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Ruleset {
    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn mod_names(&self) -> Vec<String> {
        self.sources.mods.iter().map(|it| it.name.clone()).collect()
    }

    /// Differs whenever a letter of any file does.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    pub fn work(&self, id: WorkId) -> &WorkRules {
        &self.works[&id]
    }

    /// None for a work that is no structure, or no work at all.
    pub fn structure(&self, id: WorkId) -> Option<&StructureRules> {
        self.works.get(&id)?.structure.as_ref()
    }

    /// The works that an invention brings.
    pub fn works_of(&self, invention: InventionId) -> impl Iterator<Item = WorkId> {
        self.works.iter().filter(move |(_, work)| work.invention == Some(invention)).map(|(&id, _)| id)
    }

    /// The works that can follow a building.
    pub fn upgrades_of(&self, building: WorkId) -> impl Iterator<Item = WorkId> {
        self.works.iter().filter(move |(_, work)| work.upgrades == Some(building)).map(|(&id, _)| id)
    }

    /// A building, what it is an upgrade of, and so on down to the plain farm, mill or port.
    pub fn lineage(&self, building: WorkId) -> impl Iterator<Item = WorkId> {
        std::iter::successors(Some(building), |id| self.works.get(id)?.upgrades).take(self.works.len())
    }

    /// The nations that can be played, and met outside scenarios.
    pub fn playable_nations(&self) -> impl Iterator<Item = NationKind> {
        self.nations.iter().filter(|(_, nation)| !nation.foreign).map(|(&kind, _)| kind)
    }

    /// A nation by its id, its name or that of its land profile, in any letter case. The error lists the choices.
    pub fn nation_named(&self, text: &str, may_be_foreign: bool) -> Result<NationKind, String> {
        let letters = |name: &str| name.replace([' ', '-', '_'], "").to_lowercase();
        let choices = || self.nations.iter().filter(|(_, nation)| may_be_foreign || !nation.foreign);
        let by_name =
            choices().find(|(kind, it)| [kind.id(), &it.name].map(letters).contains(&letters(text)));
        let by_profile = || choices().find(|(_, it)| letters(&it.profile.to_string()) == letters(text));
        by_name.or_else(by_profile).map(|(&kind, _)| kind).ok_or_else(|| {
            let ids: Vec<&str> = choices().map(|(kind, _)| kind.id()).collect();
            format!("there is no such nation as {text:?}; choose one of {}", ids.join(", "))
        })
    }

    pub fn regiment(&self, kind: RegimentKind) -> &KindRules {
        &self.war.kinds[&kind]
    }

    pub fn ware(&self, ware: Ware) -> &WareRules {
        &self.commerce.wares[&ware]
    }
}
