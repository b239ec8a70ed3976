use std::collections::{BTreeMap, BTreeSet};

use strum::VariantNames;

use super::*;
use crate::ai::Policy;
use crate::game::*;
use crate::game_match::Match;
use crate::game_match::tests::cpu;
use crate::grid::Dir;
use crate::language::Language;
use crate::language::tests::message_ids;
use crate::mapgen::{MapSize, MapType, Resource, Tribe};

#[test]
fn every_variant_has_its_message() {
    macro_rules! variants {
        ($($kind:ident)*) => { [$((stringify!($kind), $kind::VARIANTS)),*] };
    }
    /// These are worded by what they hold.
    const WORDED_OTHERWISE: &[&str] = &[
        "AccountLine-Aftermath",
        "AccountLine-Invention",
        "AccountLine-Resource",
        "AccountLine-Season",
        "AccountLine-Work",
        "Consequence-Goods",
        "CourtNews-Gambled",
        "DiplomacyNews-Answered",
        "DiplomacyNews-Claim",
        "DiplomacyNews-Offered",
        "DiplomacyNews-Scheme",
        "DiplomacyNews-WaterSent",
        "Refusal-Commerce",
        "Refusal-Court",
        "Refusal-Diplomacy",
        "Refusal-War",
        "Refusal-Watch",
        "Refusal-WrongGround",
        "WarNews-Siege",
    ];
    let kinds = variants!(
        ClaimStage SchemeStage SiegeStage Breaker Ground GrowthNews Knack Task Inlet Quarter StormOrder WatchRefusal
        AccountLine BattleEnding BlowFactor CommerceRefusal Consequence CourtNews CourtRefusal DiplomacyNews
        DiplomacyRefusal Dir Find FloodFact FloodKind Goal Good Length Manner Medal Motive Noun PriceCause Reason Refusal
        RegimentKind RouteEnding Rule ScoreLine Season Severity Temperament Treaty UnitKind WarNews WarRefusal Wetness
    );
    let variants =
        kinds.into_iter().flat_map(|(kind, names)| names.iter().map(move |name| format!("{kind}-{name}")));
    let variants: BTreeSet<String> =
        variants.chain(Resource::ALL.map(|it| format!("Resource-{it:?}"))).collect();
    let messages: BTreeSet<String> =
        message_ids().into_iter().filter(|id| id.starts_with(char::is_uppercase)).collect();
    assert_eq!(Vec::from_iter(variants.symmetric_difference(&messages)), WORDED_OTHERWISE);
}

#[test]
fn counts_take_real_plurals() {
    assert_eq!([0, 1, 2].map(|number| count(number, Noun::Person)), ["0 people", "1 person", "2 people"]);
    assert_eq!([1, 3, 4, 8].map(span), ["1 season", "3 seasons", "1 year", "2 years"]);
    assert_eq!([1, 1200].map(|number| Goods::of(Good::Tools, number).to_string()), ["1 tool", "1200 tools"]);
}

#[test]
fn a_kind_of_tile_is_named_in_each_languages_own_order() {
    let rules = Ruleset::base();
    let (&brickworks, _) = rules.works.iter().find(|it| it.1.name == "Brickworks").unwrap();
    let sites = Language::ALL.map(|language| {
        language.speak();
        work_site(&rules, brickworks)
    });
    assert_eq!(
        sites,
        [
            "Needs a dry clay tile next to a river tile. Two of these must lie at least 2 tiles apart.",
            "Vereist een kleivak (droog) naast een riviervak. Twee hiervan moeten minstens 2 vakken uit elkaar liggen."
        ]
    );
}

/// Every text of the rules that a player reads, but for the pools of towns' and people's names.
fn shown_texts(rules: &Ruleset) -> BTreeSet<&str> {
    let mut texts = Vec::from_iter(&rules.growth.acts.names);
    texts.extend(rules.growth.waters.names.values().flatten());
    texts.extend(rules.levels.values().map(|it| &it.name));
    texts.extend(rules.works.values().map(|it| &it.name));
    texts.extend(rules.nations.values().map(|it| &it.name));
    texts.extend(rules.charters.values().map(|it| &it.name));
    texts.extend(rules.inventions.values().flat_map(|it| [&it.name, &it.about]));
    texts.extend(rules.traits.values().flat_map(|it| [&it.name, &it.about]));
    for event in rules.events.values() {
        texts.extend([&event.title, &event.text]);
        texts.extend(event.caller.iter().map(|it| &it.title));
        texts.extend(event.all_choices().map(|it| &it.text));
    }
    let mut texts = BTreeSet::from_iter(texts.into_iter().map(String::as_str));
    texts.extend(Tribe::ALL.map(Tribe::description));
    texts
}

#[test]
fn every_language_translates_the_shown_texts_of_the_rules_and_no_others() {
    fn placeholders(text: &str) -> BTreeSet<&str> {
        text.split(['{', '}']).skip(1).step_by(2).collect()
    }
    let rules = Ruleset::base();
    let shown = shown_texts(&rules);
    for language in Language::ALL.into_iter().filter(|&it| it != Language::English) {
        let path = format!("{}/assets/text/{}/rules.ron", env!("CARGO_MANIFEST_DIR"), language.tag());
        let rows: BTreeMap<String, String> = ron::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
        let keys = BTreeSet::from_iter(rows.keys().map(String::as_str));
        let (missing, unused) = (&shown - &keys, &keys - &shown);
        assert!(
            missing.is_empty() && unused.is_empty(),
            "{language:?} lacks {missing:#?}, and has no use for {unused:#?}"
        );
        for (english, own) in &rows {
            assert_eq!(placeholders(english), placeholders(own), "{own}");
        }
    }
}

#[test]
fn everything_that_happens_in_a_whole_game_has_words() {
    let hashes = Language::ALL.map(|language| {
        language.speak();
        word_a_whole_game()
    });
    assert!(hashes.iter().all(|&hash| hash == hashes[0]), "the language has changed the game: {hashes:x?}");
}

/// Returns the hash of its last state.
fn word_a_whole_game() -> u64 {
    let settings = GameSettings { rivals: 3, ..GameSettings::new(MapSize::Tiny, MapType::Continents, 2) };
    let (mut game_match, mut solver) = (Match::new(Game::new(&settings).unwrap()), cpu());
    let mut lines = BTreeSet::new();
    while !game_match.is_over() {
        let events = match game_match.awaited_person() {
            Some(nation) => game_match.play_for(nation, Policy::Builder, Difficulty::Normal),
            None if game_match.game().waiting_for().next().is_some() => game_match.play_rivals(),
            None => game_match.advance(&mut solver).unwrap().events,
        };
        let game = game_match.game();
        let views: Vec<View> = game.nation_ids().map(|nation| game.view(nation)).collect();
        for Event { nation, what } in events {
            let view = &views[nation.index()];
            lines.extend(happening(view, &what));
            if let Happening::Flood(report) = what {
                lines.extend(flood_facts(view, &report).into_iter().map(|fact| fact.1));
            }
        }
    }
    assert!(
        lines.len() > 100 && !lines.iter().any(|line| line.is_empty() || line.contains(['{', '}'])),
        "{lines:#?}"
    );
    game_match.game().state_hash()
}
