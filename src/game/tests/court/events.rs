//! Every event can come, every choice can be taken, and the card tells the truth.

use rand::RngExt;
use std::collections::BTreeSet;

use super::*;
use crate::game::Scope;
use crate::game::messages::{
    Command, Consequence, CourtCommand, CourtNews, CourtRefusal, Event, FloodReport, Happening, Refusal,
};
use crate::game::ruleset::{Condition, Effect, Ruleset, Who};
use crate::game::state::Game;
use crate::game::types::{Deed, EventId, FloodKind, Good, Goods, Purpose, Rule, Severity, Trait, dice};
use crate::text;

fn answer(index: usize) -> Command {
    Command::Court(CourtCommand::Answer(index))
}

/// Some effects, with those inside their gambles.
fn flat(effects: &[Effect]) -> Vec<&Effect> {
    let mut all = Vec::from_iter(effects);
    for effect in effects {
        if let Effect::Gamble(_, won, lost) = effect {
            all.extend(won.iter().chain(lost));
        }
    }
    all
}

#[test]
fn the_data_is_consistent() {
    let rules = Ruleset::base();
    assert!(rules.events.len() >= 45);

    let mut sequels = BTreeSet::new();
    for (id, event) in &rules.events {
        let key = id.id();
        let is_governed = event.when.iter().any(|it| matches!(it, Condition::Governed));
        let has_neighbour = (event.when.iter())
            .any(|it| matches!(it, Condition::Neighbour | Condition::Lately(Deed::NeighbourDrowned)));
        assert!(is_governed || !event.text.contains("{governor}"), "{key}");
        assert!(has_neighbour || !event.text.contains("{neighbour}"), "{key}");
        assert!(event.all_choices().filter(|it| it.needs.is_none()).count() >= 2, "{key} offers no choice");
        let has_catch =
            event.otherwise.effects.iter().any(|it| matches!(it, Effect::Pay(_) | Effect::Gamble(..)));
        assert!(event.otherwise.needs.is_none() && !has_catch, "{key}");
        for effect in event.all_choices().flat_map(|choice| flat(&choice.effects)) {
            match effect {
                Effect::Sequel(sequel, _) => _ = sequels.insert(sequel),
                Effect::Local(rule, ..) => assert!(rule.is_local(), "{key}"),
                Effect::Lasting(Rule::Goodwill | Rule::Morale, ..) => assert!(has_neighbour, "{key}"),
                Effect::Gains(Who::Governor, it) => {
                    assert!(is_governed && rules.traits[it].suits_governor(), "{key}")
                }
                Effect::Candidate(it) => assert!(rules.traits[it].suits_governor(), "{key}"),
                Effect::Gamble(percent, ..) => assert!((1..100).contains(percent), "{key}"),
                Effect::Dues(goods, _) => assert!(goods.food >= 0, "{key} could starve a nation"),
                _ => {}
            }
        }
    }
    let only_sequels = rules.events.iter().filter(|(_, it)| it.weight == 0);
    assert!(only_sequels.clone().all(|(_, it)| it.when.is_empty()));
    assert_eq!(only_sequels.map(|(id, _)| id).collect::<BTreeSet<_>>(), sequels);
}

/// Real draws in a realm to which everything happens, answered at random.
#[test]
fn every_event_comes_about() {
    let rules = Ruleset::base();
    let realm = base_realm().game;
    let drowned = FloodReport { units_drowned: 1, ..FloodReport::default() };
    let broken =
        FloodReport { breaches: realm.land.dikes.keys().take(1).copied().collect(), ..drowned.clone() };
    let own = [
        Happening::Flood(broken),
        Happening::Flood(FloodReport { dikes_held: 1, ..FloodReport::default() }),
        Happening::Reclaimed(vec![FARM]),
        Happening::Starved { people: 1 },
        Happening::UpkeepUnpaid,
    ];
    let mut deeds = own.map(|what| Event { nation: ME, what }).to_vec();
    deeds.push(Event { nation: NEIGHBOUR, what: Happening::Flood(drowned) });
    let mut unseen: BTreeSet<&EventId> = rules.events.keys().collect();
    let mut choices = dice(0, Purpose::Answer, 0);
    for seed in 0..300 {
        let mut game = unscripted(realm.clone(), seed);
        game.fill_post(ME, capital(&game), Some(0));
        while game.turn.0 < 120 {
            game.outlook = game.climate.outlook(&rules, game.turn.after(1));
            game.nation_mut(ME).goods = realm.nation(ME).goods;
            pass(&mut game, &deeds);
            if let Some(pending) = &game.house(ME).pending {
                unseen.remove(&pending.event);
                // A refused choice leaves the default to be taken.
                _ = game.apply(ME, &answer([0, 0, 1, 9][choices.random_range(0..4u8) as usize]));
            }
        }
        if unseen.is_empty() {
            return;
        }
    }
    panic!("these never came: {unseen:?}");
}

/// Whether one consequence shows in the game.
fn came_true(before: &Game, after: &Game, consequence: &Consequence) -> bool {
    let house = after.house(ME);
    match consequence {
        // Goods are compared as one sum.
        Consequence::Goods(_) => true,
        Consequence::Lasting { boon, turns } => {
            house.aftermaths.iter().any(|it| (it.boon, it.until) == (*boon, after.turn.after(*turns)))
        }
        Consequence::People(changes) => changes
            .iter()
            .all(|(id, change)| after.settlements[id].people == before.settlements[id].people + change),
        Consequence::Joins(..) => after.units.len() == before.units.len() + 1,
        Consequence::Dikes(changes) => (changes.iter()).all(|(edge, change)| {
            after.land.dikes[edge].condition == before.land.dikes[edge].condition + change
        }),
        Consequence::Faced(edges) => edges.iter().all(|edge| after.land.dikes[edge].stone),
        Consequence::Sinks(tiles) => {
            tiles.iter().all(|&(tile, cm)| after.plot(tile).ground_cm() == before.plot(tile).ground_cm() - cm)
        }
        Consequence::Desalted(tiles) => tiles.iter().all(|&tile| after.plot(tile).salt_turns == 0),
        Consequence::Wrecked(tile) => after.plot(*tile).is_wrecked(),
        Consequence::Chart { .. } => after.knows(ME, at(0, 10)),
        Consequence::Gains { post, new, .. } => house.holder(*post).unwrap().traits.contains(new),
        Consequence::Dismissed(town) => !house.governors.contains_key(town),
        Consequence::Candidate(it) => house.candidates.last().unwrap().traits == [*it],
        Consequence::Succession { .. } => house.ruler == before.house(ME).heir,
        Consequence::Sequel { event, .. } => house.sequels.iter().any(|(_, pending)| pending.event == *event),
        Consequence::Gamble { .. } => unreachable!("a gamble is replaced by its outcome"),
    }
}

#[test]
fn every_choice_does_what_its_card_says() {
    let rules = Ruleset::base();
    let mut realm = base_realm().game;
    realm.nation_mut(ME).memory[at(0, 10)] = None;
    for (&id, event) in &rules.events {
        for (index, choice) in event.all_choices().enumerate() {
            let (mut before, place) = (realm.clone(), format!("{}, choice {index}", id.id()));
            lay(&mut before, id);
            if let Some(needed) = choice.needs {
                assert_eq!(before.check(ME, &answer(index)), Err(CourtRefusal::NeedsTrait(needed).into()));
                before.house_mut(ME).ruler.traits.push(needed);
            }
            let card = before.view(ME).card(ME).unwrap();
            let shown = &card.answers[index].consequences;
            assert_eq!(shown.len(), choice.effects.len(), "{place}");
            assert!(
                !text::card_text(&before, ME, &card).contains(['{', '}'])
                    && !text::consequences(&before, shown).is_empty(),
                "{place}"
            );
            let mut after = before.clone();
            let events = after.apply(ME, &answer(index)).unwrap();
            let is_won = events
                .iter()
                .any(|it| matches!(it.what, Happening::Court(CourtNews::Gambled { is_won: true, .. })));
            let mut goods = before.nation(ME).goods;
            for consequence in shown {
                let outcome = match consequence {
                    Consequence::Gamble { won, lost, .. } => {
                        assert!(
                            events.iter().any(|it| it.what == Happening::Revealed),
                            "{place} can be undone"
                        );
                        if is_won { won } else { lost }
                    }
                    certain => std::slice::from_ref(certain),
                };
                for it in outcome {
                    assert!(came_true(&before, &after, it), "{place}: {it:?}");
                    goods += if let Consequence::Goods(change) = it { *change } else { Goods::NONE };
                }
            }
            assert_eq!(
                (after.nation(ME).goods, after.card(ME), after.verify()),
                (goods, None, Ok(())),
                "{place}"
            );
        }
    }
}

#[test]
fn no_run_of_defaults_ends_a_small_and_penniless_nation() {
    let rules = Ruleset::base();
    let mut game = base_realm().game;
    for (&id, event) in rules.events.iter().cycle().take(rules.events.len() * 10) {
        game.nation_mut(ME).goods = Goods::NONE;
        game.house_mut(ME).aftermaths.clear();
        lay(&mut game, id);
        assert_eq!(game.check(ME, &answer(event.choices.len())), Ok(()));
        game.let_event_lapse(ME);
    }
    assert_eq!(game.settlements[&capital(&game)].people, rules.court.fewest_left);
    assert!(rules.court.fewest_left > rules.people.fewest);
    assert!(game.land.dikes.values().all(|dike| dike.condition >= rules.court.weakest_dike));
    assert_eq!(game.verify(), Ok(()));
}

#[test]
fn ending_the_turn_takes_the_default_and_its_aftermath_runs_out() {
    let mut scene = realm();
    let dike_cost = |game: &Game| game.modified(ME, Rule::DikeCost, 100);
    lay(&mut scene.game, EventId::of("dike-strike"));
    scene.end_turns(4);
    assert!(scene.news.iter().any(|it| matches!(it, Happening::Court(CourtNews::Lapsed { .. }))));
    assert_eq!((dike_cost(&scene.game), scene.game.card(ME)), (135, None));
    scene.end_turns(1);
    assert_eq!(dike_cost(&scene.game), 100);
}

#[test]
fn a_price_grows_with_the_nation_and_must_be_paid() {
    let mut game = realm().game;
    game.nation_mut(ME).goods = Goods::NONE;
    let mut price = |population| {
        let change = population - game.population(ME);
        game.settlement_mut(capital(&game)).people += change;
        lay(&mut game, EventId::of("raft"));
        game.check(ME, &answer(0))
    };
    let money = |money| Err(Refusal::TooPoor(Goods::of(Good::Money, money)));
    assert_eq!([price(40), price(120)], [money(18), money(36)]);
}

#[test]
fn events_come_every_four_or_five_turns_and_seldom_twice() {
    let (realm, games) = (base_realm().game, 20);
    let (mut count, mut repeats) = (0, 0);
    for seed in 0..games {
        let mut game = unscripted(realm.clone(), seed);
        let mut keys = Vec::new();
        while game.turn.0 < 120 {
            pass(&mut game, &[]);
            keys.extend(game.house(ME).pending.as_ref().map(|pending| pending.event));
            assert!(game.turn.0 >= 3 || game.tally.events == 0);
        }
        assert!(game.tally.events as usize >= keys.len());
        count += keys.len();
        repeats += keys.len() - keys.iter().collect::<BTreeSet<_>>().len();
    }
    assert!((24 * games..=30 * games).contains(&(count as u64)), "{count}");
    assert!(repeats * 6 < count, "{repeats} of {count}");
}

#[test]
fn no_choice_gives_anyone_more_traits_than_there_is_room_for() {
    let rules = Ruleset::base();
    let mut start = base_realm().game;
    let most = rules.court.max_traits;
    start.house_mut(ME).heir.traits = vec![Trait::of("harsh"); most - 1];
    let mut filled = 0;
    for (&id, event) in &rules.events {
        for index in 0..event.all_choices().count() {
            let mut game = start.clone();
            lay(&mut game, id);
            if game.apply(ME, &answer(index)).is_ok() {
                assert!(game.house(ME).heir.traits.len() <= most, "{id:?}");
                filled += usize::from(game.house(ME).heir.traits.len() == most);
            }
        }
    }
    assert!(filled > 0);
}

#[test]
fn the_forecast_reckons_with_the_default_of_an_unanswered_event() {
    let mut scene = realm();
    scene.game.land.dikes.values_mut().for_each(|dike| (dike.crest_cm, dike.condition) = (400, 55));
    scene.game.look_around(ME);
    let breaches = |game: &Game| {
        let forecast = crate::game::tests::forecast(
            &game.view(ME),
            FloodKind::Sea,
            Severity::TenYear,
            Scope::LikeliestStorm,
        );
        forecast.unwrap().report.breaches
    };
    let without_worm = breaches(&scene.game);
    lay(&mut scene.game, EventId::of("shipworm"));
    let unanswered = breaches(&scene.game);
    scene.game.apply(ME, &answer(3)).unwrap();
    assert_eq!(unanswered, breaches(&scene.game));
    assert_ne!(unanswered, without_worm);
}
