//! What must hold between the values of a ruleset: every id names a row, and no two numbers contradict each other.

use super::events::Effect;
use super::growth::Ask;
use super::sources::{DataFault, Mod};
use super::whole::Ruleset;
use crate::game::types::{
    InventionId, NationKind, RegimentKind, Season, Treaty, Ware, WaterKind, Work, WorkId,
};

/// A fault that no single line shows. It is put at the last line that has one of its words, in the topmost file.
pub(super) struct Conflict {
    path: &'static str,
    words: Vec<String>,
    cause: String,
}

impl Conflict {
    pub fn place(&self, layers: &[&Mod]) -> DataFault {
        let plain = |text: &str| text.to_lowercase().replace([' ', '_'], "-");
        let line_in = |layer: &Mod| {
            let lines = || (1..).zip(layer.files.get(self.path).into_iter().flat_map(|text| text.lines()));
            let has = |line: &str, word: &str| {
                plain(line.split("//").next().unwrap_or(line)).contains(&plain(word))
            };
            self.words
                .iter()
                .find_map(|word| lines().find(|(_, line)| has(line, word)))
                .map(|(number, _)| number)
        };
        let (layer, line) =
            layers.iter().rev().find_map(|it| Some((it, line_in(it)?))).unwrap_or((&layers[0], 1));
        layer.fault(self.path, line, &self.cause)
    }
}

#[derive(Default)]
struct Conflicts(Vec<Conflict>);

impl Conflicts {
    fn demand(&mut self, holds: bool, path: &'static str, words: &[&str], cause: impl FnOnce() -> String) {
        if !holds {
            self.0.push(Conflict {
                path,
                words: words.iter().map(|&word| word.into()).collect(),
                cause: cause(),
            });
        }
    }
}

fn quoted(id: &str) -> String {
    format!("{id:?}")
}

pub(super) fn conflicts(rules: &Ruleset) -> Vec<Conflict> {
    let mut found = Conflicts::default();
    check_tables_are_full(rules, &mut found);
    if found.0.is_empty() {
        check_realm(rules, &mut found);
        check_works(rules, &mut found);
        check_nations(rules, &mut found);
        check_growth(rules, &mut found);
        check_court(rules, &mut found);
    }
    found.0
}

/// No mod can take a row away, but a base that is not the built-in one may lack some.
fn check_tables_are_full(rules: &Ruleset, found: &mut Conflicts) {
    let weights = &rules.diplomacy.appraisal;
    let (acts, waters) = (&rules.growth.acts, &rules.growth.waters);
    let has_names = |kind| waters.names.get(kind).is_some_and(|names| !names.is_empty());
    let tables = [
        ("rules.ron", "seasons", rules.seasons.len() == Season::ALL.len()),
        ("rules.ron", "farm", rules.yields.farm.len() == 3),
        ("rules.ron", "levels", (2..=20).contains(&rules.levels.len())),
        ("works.ron", "works", Work::BUILT_IN.iter().all(|id| rules.works.contains_key(id))),
        ("growth.ron", "surge_cm", !acts.surge_cm.is_empty()),
        ("growth.ron", "backwater_cm", !acts.backwater_cm.is_empty()),
        ("growth.ron", "names", !acts.names.is_empty() && WaterKind::ALL.iter().all(has_names)),
        ("war.ron", "kinds", rules.war.kinds.len() == RegimentKind::ALL.len()),
        ("commerce.ron", "wares", rules.commerce.wares.len() == Ware::ALL.len()),
        ("diplomacy.ron", "wariness", weights.wariness.len() == Treaty::ALL.len()),
        ("diplomacy.ron", "temperament", weights.temperament.len() == 4),
    ];
    for (path, table, is_full) in tables {
        found
            .demand(is_full, path, &[table], || format!("the table of {table} has too few rows or too many"));
    }
}

fn check_level(rules: &Ruleset, found: &mut Conflicts, path: &'static str, row: &str, level: u8) {
    let highest = rules.levels.len() - 1;
    found.demand(usize::from(level) <= highest, path, &[row], || {
        format!("{row} names level {level}, but the levels run from 0 to {highest}")
    });
}

fn check_invention(
    rules: &Ruleset,
    found: &mut Conflicts,
    path: &'static str,
    row: &str,
    id: Option<InventionId>,
) {
    let Some(id) = id else { return };
    found.demand(rules.inventions.contains_key(&id), path, &[&quoted(id.id())], || {
        format!("{row} names the invention {:?}, which does not exist", id.id())
    });
}

fn check_growth(rules: &Ruleset, found: &mut Conflicts) {
    let growth = &rules.growth;
    check_level(rules, found, "growth.ron", "contractors", growth.contractors.needs_level);
    for (name, (least, most)) in [("offers", growth.board.offers), ("tiles", growth.waters.tiles)] {
        found.demand(least <= most, "growth.ron", &[name], || format!("{name} must give the lesser first"));
    }
    for (id, charter) in &rules.charters {
        let row = quoted(id.id());
        found.demand(!charter.sizes.is_empty(), "charters.ron", &[&row], || format!("{row} needs a size"));
        if let Ask::Build(work) = charter.asks {
            let is_building = WorkId::BUILDINGS.contains(&work) || rules.structure(work).is_some();
            found.demand(is_building, "charters.ron", &[&row], || {
                format!("{row} asks for {:?}, which is no farm, windmill, port or structure", work.id())
            });
        }
    }
}

fn check_realm(rules: &Ruleset, found: &mut Conflicts) {
    let (start, damage) = (&rules.start, &rules.damage);
    let needed = start.units.len() as i32 * rules.units.people + rules.people.fewest;
    found.demand(start.people >= needed, "rules.ron", &["people:", "units:", "fewest:"], || {
        format!("a nation must start with at least {needed} people, for its units and its capital")
    });
    let words = ["drowning_all_cm", "drowning_starts_cm"];
    found.demand(damage.drowning_all_cm > damage.drowning_starts_cm, "rules.ron", &words, || {
        "drowning_all_cm must be greater than drowning_starts_cm".into()
    });
    check_level(rules, found, "rules.ron", "lost_city_level", rules.finds.lost_city_level);
    for (kind, regiment) in &rules.war.kinds {
        check_level(rules, found, "war.ron", &format!("{kind:?}"), regiment.level);
    }
}

fn check_works(rules: &Ruleset, found: &mut Conflicts) {
    for (&id, work) in &rules.works {
        let row = quoted(id.id());
        check_level(rules, found, "works.ron", &row, work.needs_level);
        let root = rules.lineage(id).last().filter(|root| WorkId::BUILDINGS.contains(root));
        check_invention(rules, found, "works.ron", &row, work.invention);
        let is_built_in = Work::BUILT_IN.contains(&id);
        let cause = match work.upgrades {
            _ if work.structure.is_some() && (is_built_in || work.upgrades.is_some()) => {
                "is built in or an upgrade, so it cannot have a `structure`".into()
            }
            None if is_built_in || work.structure.is_some() => continue,
            Some(_) if is_built_in => "is built in, and cannot be an upgrade".into(),
            None => "is new, so it needs a `structure`, or `upgrades`: \"farm\", \"windmill\", \"port\" or an upgrade of those"
                .into(),
            Some(other) if !rules.works.contains_key(&other) => {
                format!("upgrades {:?}, which is no work", other.id())
            }
            Some(_) if root.is_none() => {
                "must lead back to \"farm\", \"windmill\" or \"port\" by its `upgrades`".into()
            }
            Some(_) if root == Some(WorkId::WINDMILL) && work.pump_tile_cm.min(work.lift_cm) == 0 => {
                "is a mill, so it needs `pump_tile_cm` and `lift_cm`".into()
            }
            Some(_) if root == Some(WorkId::PORT) && work.berths == 0 => {
                "is a port, so it needs `berths`".into()
            }
            Some(_) => continue,
        };
        found.demand(false, "works.ron", &[&row], || format!("{row} {cause}"));
    }
    found.demand(rules.work(WorkId::WINDMILL).pump_tile_cm > 0, "works.ron", &["\"windmill\""], || {
        "\"windmill\" must pump something".into()
    });
}

fn check_nations(rules: &Ruleset, found: &mut Conflicts) {
    for (kind, nation) in &rules.nations {
        let row = quoted(kind.id());
        check_invention(rules, found, "nations.ron", &row, nation.invention);
        found.demand(!nation.towns.is_empty(), "nations.ron", &[&row], || {
            format!("{row} needs the name of a town")
        });
    }
    let playable: Vec<NationKind> = rules.playable_nations().collect();
    found.demand(
        playable.len() > 1 && playable.contains(&NationKind::default()),
        "nations.ron",
        &["foreign"],
        || "\"holland\" and at least one other nation must not be foreign".into(),
    );
}

fn check_court(rules: &Ruleset, found: &mut Conflicts) {
    let court = &rules.court;
    let (soonest, latest) = court.turns_between_events;
    let pairs = [
        ("turns_between_events", (soonest as i32, latest as i32)),
        ("ruler_age", court.ruler_age),
        ("heir_age", court.heir_age),
        ("candidate_age", court.candidate_age),
    ];
    for (name, (least, most)) in pairs {
        found.demand(least <= most, "court/rules.ron", &[name], || {
            format!("{name} must give the lesser first")
        });
    }
    for (id, event) in &rules.events {
        let row = quoted(id.id());
        let effects: Vec<&Effect> =
            event.all_choices().flat_map(|it| &it.effects).flat_map(Effect::with_parts).collect();
        let given = effects.iter().filter_map(|effect| match **effect {
            Effect::Gains(_, it) | Effect::Candidate(it) => Some(it),
            _ => None,
        });
        for it in event.all_choices().filter_map(|choice| choice.needs).chain(given) {
            found.demand(rules.traits.contains_key(&it), "court/events.ron", &[&quoted(it.id())], || {
                format!("{row} names the trait {:?}, which does not exist", it.id())
            });
        }
        for effect in effects {
            let Effect::Sequel(next, _) = effect else { continue };
            found.demand(rules.events.contains_key(next), "court/events.ron", &[&quoted(next.id())], || {
                format!("{row} names the sequel {:?}, which does not exist", next.id())
            });
        }
        let has_price = event.otherwise.effects.iter().any(|effect| matches!(effect, Effect::Pay(_)));
        found.demand(!has_price && event.otherwise.needs.is_none(), "court/events.ron", &[&row], || {
            format!(
                "anyone must be able to take the `otherwise` of {row}, so it can have no `Pay` and no `needs`"
            )
        });
    }
}
