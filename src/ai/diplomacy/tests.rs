//! The computer's dealings with a person.

use crate::game_match::tests::{play_rivals, play_turn};
use std::collections::BTreeMap;

use crate::ai::Policy;
use crate::game::tests::diplomacy::*;
use crate::game::tests::{ME, Scene};
use crate::game::{
    Deal, Difficulty, DiplomacyNews, Event, Game, GameSettings, Good, Goods, Happening, Length, Motive,
    Stance, Treaty,
};
use crate::mapgen::{MapSize, MapType};

/// Zeeland, a trading nation, takes its turn. Returns what it tells us.
fn rivals_turn(scene: &mut Scene) -> Vec<DiplomacyNews> {
    let events = play_turn(&mut scene.game, RIVAL, Policy::Builder, Difficulty::Normal);
    let told = |event: Event| match event.what {
        Happening::Diplomacy(news) if event.nation == ME => Some(news),
        _ => None,
    };
    events.into_iter().filter_map(told).collect()
}

#[test]
fn a_rival_answers_as_foretold_and_says_why() {
    let tools = |amount| Goods::of(Good::Tools, amount);
    let cases = [
        (signing(Treaty::TradePact), true, Motive::Inclined),
        (signing(Treaty::Alliance), false, Motive::Wariness),
        (Deal { give: money(200), ..signing(Treaty::Alliance) }, true, Motive::Paid),
        (Deal { clause: None, give: money(80), ask: tools(10) }, true, Motive::Paid),
        (Deal { clause: None, give: money(50), ask: tools(10) }, false, Motive::Costly),
    ];
    for (deal, accepted, why) in cases {
        let mut scene = acquainted();
        assert_eq!(scene.game.view(ME).appraise(ME, RIVAL, deal).is_acceptable(), accepted, "{deal:?}");
        scene.offer(ME, RIVAL, deal).unwrap();
        assert_eq!(
            rivals_turn(&mut scene)[0],
            DiplomacyNews::Answered { by: RIVAL, deal, accepted, why: Some(why) }
        );
    }
}

#[test]
fn a_rival_keeps_the_food_that_its_people_need_at_any_price() {
    let mut scene = acquainted();
    let deal = Deal { clause: None, give: money(400), ask: Goods::of(Good::Food, STORES.food) };
    scene.offer(ME, RIVAL, deal).unwrap();
    let why = Some(Motive::CannotSpare(Good::Food));
    assert_eq!(rivals_turn(&mut scene)[0], DiplomacyNews::Answered { by: RIVAL, deal, accepted: false, why });
}

#[test]
fn a_trader_proposes_a_pact_and_does_not_nag_once_declined() {
    let (mut scene, pact) = (acquainted(), signing(Treaty::TradePact));
    let mut asked = 0;
    for _ in 0..12 {
        let offered =
            |news: &DiplomacyNews| matches!(news, DiplomacyNews::Offered(offer) if offer.deal == pact);
        if rivals_turn(&mut scene).iter().any(offered) {
            asked += 1;
            scene.reply(ME, RIVAL, pact, false).unwrap();
        }
        scene.end_turns(1);
    }
    assert_eq!(asked, 1);
}

#[test]
fn a_rival_does_not_buy_food_that_would_spoil() {
    let mut scene = acquainted();
    let deal = Deal { clause: None, give: Goods::of(Good::Food, STORES.food), ask: money(20) };
    scene.offer(ME, RIVAL, deal).unwrap();
    let why = Some(Motive::HasPlenty(Good::Food));
    assert_eq!(rivals_turn(&mut scene)[0], DiplomacyNews::Answered { by: RIVAL, deal, accepted: false, why });
}

/// Prints what rivals do with each other over whole games: `cargo test --lib census -- --ignored --nocapture`.
#[test]
#[ignore = "plays whole games"]
fn census() {
    for seed in 1..=3 {
        let settings = GameSettings::new(MapSize::Small, MapType::Continents, seed);
        let mut scene = Scene::of(
            Game::new(&GameSettings { people: 0, rivals: 4, length: Length::FifteenYears, ..settings })
                .unwrap(),
        );
        let mut counts: BTreeMap<String, u32> = BTreeMap::new();
        while scene.game.waiting_for().next().is_some() {
            let mut events = play_rivals(&mut scene.game);
            let (game, report) = scene.game.advance(&mut scene.solver).unwrap();
            assert_eq!(game.verify(), Ok(()));
            scene.game = game;
            events.extend(report.events);
            for name in events.iter().filter_map(census_name) {
                *counts.entry(name).or_default() += 1;
            }
        }
        let game = &scene.game;
        let routes: usize = game.nation_ids().map(|nation| game.sea_routes(nation).len()).sum();
        println!("seed {seed}, {}: {routes} routes, {:?}\n{counts:#?}", game.turn(), game.tally());
        assert!(game.tally().trades > 0);
    }
}

fn census_name(event: &Event) -> Option<String> {
    use DiplomacyNews::*;
    Some(match event.what {
        Happening::Diplomacy(Answered { deal, accepted, why, .. }) => {
            format!("{:?} {accepted} {why:?}", deal.clause)
        }
        Happening::Diplomacy(WaterSent { by, reason, .. }) if by == event.nation => format!("{reason:?}"),
        Happening::Diplomacy(Renounced { treaty, .. }) => format!("Renounced {treaty}"),
        Happening::Diplomacy(Gift { .. }) => "Gift".into(),
        Happening::Commerce(crate::game::CommerceNews::RouteEnded { why, .. }) => {
            format!("Route ended: {why:?}")
        }
        Happening::Commerce(crate::game::CommerceNews::Blockaded { .. }) => "Blockade".into(),
        _ => return None,
    })
}

#[test]
fn rivals_league_against_a_runaway() {
    let mut scene = leagues::outgrown();
    for nation in [RIVAL, THIRD] {
        play_turn(&mut scene.game, nation, Policy::Builder, Difficulty::Normal);
    }
    assert!(scene.game.in_league(RIVAL, THIRD));
}

#[test]
fn a_rival_pays_a_claim_that_it_can_afford_and_takes_a_stand_on_its_boards_plan() {
    let mut scene = claims::wronged();
    play_turn(&mut scene.game, ME, Policy::Builder, Difficulty::Normal);
    assert!(scene.game.water_claims().is_empty());
    let mut scene = boards::drafted();
    rivals_turn(&mut scene);
    assert_ne!(scene.game.scheme(ME, RIVAL).unwrap().member(RIVAL).stance, Stance::Undecided);
}
