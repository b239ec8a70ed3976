use std::collections::BTreeSet;

use strum::VariantNames;

use super::*;
use crate::ai::Policy;
use crate::game::*;
use crate::game_match::Match;
use crate::game_match::tests::cpu;
use crate::grid::Dir;
use crate::language::tests::message_ids;
use crate::mapgen::{MapSize, MapType, Resource};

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
        DiplomacyRefusal Dir Find FloodFact FloodKind Goal Good Length Manner Motive Noun PriceCause Reason Refusal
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
fn everything_that_happens_in_a_whole_game_has_words() {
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
}
