//! The tutorial's guide. Its step is read from the game each time, so the player may do things in any order, undo
//! them, or save and come back.

use super::advice::Advice;
use super::polders::Need;
use super::{advice, polders};
use crate::game::{Land, Lesson, Orders, StormOrder, TileWork, UnitKind, View, Work};
use crate::language::{Phrase, phrase, say};
use crate::ui::settings::Action;

pub const STEPS: u8 = 9;

pub struct Step {
    pub number: u8,
    pub title: Phrase,
    /// What to do, where, and with which button.
    pub advice: Advice,
}

/// `has_seen_forecast` is the one thing that the game itself does not know.
pub fn step(view: &View, planned: &Land, has_seen_forecast: bool) -> Option<Step> {
    let (number, title, advice) = match view.lesson()? {
        Lesson::Polder => polder_step(view, planned),
        Lesson::Storm(_) if view.watch().is_some() => (8, phrase!("tutor-watch-title"), watch_advice(view)),
        Lesson::Storm(_) if !has_seen_forecast => {
            let text = phrase!("tutor-storm");
            (5, phrase!("tutor-storm-title"), Advice::new(text).with(Action::Forecast))
        }
        Lesson::Storm(_) => match advice::exposed_town(view, planned) {
            Some(exposed) => {
                let text = phrase!("tutor-protect");
                (6, phrase!("tutor-protect-title"), Advice { text: text.into(), ..exposed })
            }
            None => {
                (7, phrase!("tutor-wait-title"), Advice::new(phrase!("tutor-wait")).with(Action::EndTurn))
            }
        },
        Lesson::Aftermath => {
            let verdict = if view.own().drowned == 0 {
                say!("tutor-done-unharmed")
            } else {
                say!("tutor-done-drowned")
            };
            let text = say!("tutor-done", verdict = verdict);
            (9, phrase!("tutor-done-title"), Advice::new(text))
        }
    };
    Some(Step { number, title, advice })
}

fn watch_advice(view: &View) -> Advice {
    let me = view.viewer();
    let can_man = |&edge: &_| view.check(me, &StormOrder::Man(edge).into()).is_ok();
    match (view.failing_dikes(me).find(can_man), view.watch().is_some_and(|watch| watch.orders.is_empty())) {
        (Some(edge), _) => Advice::new(phrase!("tutor-watch-man")).at(edge.sides()),
        (None, true) => Advice::new(phrase!("tutor-watch")).with(Action::EndTurn),
        (None, false) => Advice::new(phrase!("tutor-watch-manned")).with(Action::EndTurn),
    }
}

fn polder_step(view: &View, planned: &Land) -> (u8, Phrase, Advice) {
    let me = view.viewer();
    let home: Vec<_> = view.settlements_of(me).map(|(_, town)| town.pos).take(1).collect();
    if let Some(kind) = [UnitKind::Worker, UnitKind::Farmer]
        .into_iter()
        .find(|&kind| view.units_of(me).all(|(_, unit)| unit.kind != kind))
    {
        let text = say!("tutor-hands", unit = kind.to_string().to_lowercase());
        return (1, phrase!("tutor-hands-title"), Advice::new(text).at(home));
    }
    let needs = polders::needs(view, planned);
    let useless = needs.iter().find(|need| matches!(need, Need::WorkingMill(_)));
    // One good polder is enough, whatever else has been begun.
    match useless.or(needs.iter().max()) {
        None => {
            let text = phrase!("tutor-ring");
            (
                1,
                phrase!("tutor-ring-title"),
                Advice::new(text)
                    .at(polders::easiest_marsh(view, planned).into_iter().flatten())
                    .with(Action::Ring),
            )
        }
        Some(&Need::WorkingMill(tile)) => {
            let text = phrase!("tutor-useless-mill");
            (2, phrase!("tutor-mill-title"), Advice::new(text).at([tile]))
        }
        Some(&Need::Mill(tile)) => {
            let text = phrase!("tutor-mill");
            (2, phrase!("tutor-mill-title"), Advice::new(text).at([tile]).with(Action::Windmill))
        }
        Some(&Need::Farm { has_one: false, at }) => {
            let text = phrase!("tutor-farm");
            (3, phrase!("tutor-farm-title"), Advice::new(text).at([at]).with(Action::Farm))
        }
        Some(_) => {
            let is_kept_off = view.units_of(me).any(|(_, unit)| unit.orders == Orders::Stay);
            let has_mill_plan =
                view.own().plans.iter().any(|plan| !matches!(plan, Work::Tile(TileWork::Farm, _)));
            let text = match (is_kept_off, has_mill_plan) {
                (true, _) => phrase!("tutor-work-staying"),
                (_, true) => {
                    phrase!("tutor-work")
                }
                _ => phrase!("tutor-work-pumping"),
            };
            (4, phrase!("tutor-work-title"), Advice::new(text).with(Action::EndTurn))
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::game::tests::{ME, Scene, at, block};
    use crate::game::{Command, DikeWork, Game, ring_around};

    /// Does what the guide says until it has no more to say, and returns the steps that it took.
    fn follow(scene: &mut Scene) -> Vec<u8> {
        let (mut taken, mut has_seen_forecast) = (Vec::new(), false);
        for _ in 0..120 {
            let view = scene.game.view(ME);
            let Some(Step { number, advice, .. }) =
                step(&view, &view.land_with_planned_dikes(ME), has_seen_forecast)
            else {
                taken.dedup();
                return taken;
            };
            taken.push(number);
            let place = advice.places.first().copied();
            let on_tile = |work| Command::Plan(Work::Tile(work, place.unwrap()));
            let mut try_to = |command| scene.game.apply(ME, &command).is_ok();
            match advice.action {
                Some(Action::Ring) => {
                    let ring = ring_around(&advice.places.iter().copied().collect());
                    ring.into_iter()
                        .for_each(|edge| _ = try_to(Command::Plan(Work::Dike(DikeWork::Build, edge))));
                }
                Some(Action::Windmill) => assert!(try_to(on_tile(TileWork::Windmill))),
                Some(Action::Farm) => assert!(try_to(on_tile(TileWork::Farm))),
                Some(Action::Forecast) => has_seen_forecast = true,
                None if number == 2 => {
                    if !try_to(Command::Unplan(Work::Tile(TileWork::Windmill, place.unwrap())))
                        && !try_to(on_tile(TileWork::Demolish))
                    {
                        scene.end_turns(1);
                    }
                }
                None if number == 1 => {
                    let settlement = view.settlement_at(place.unwrap()).unwrap().0;
                    let kind = if view.units_of(ME).any(|(_, unit)| unit.kind == UnitKind::Worker) {
                        UnitKind::Farmer
                    } else {
                        UnitKind::Worker
                    };
                    if !try_to(Command::Recruit { settlement, kind }) {
                        scene.end_turns(1);
                    }
                }
                None if number == 8 => {
                    assert!(try_to(
                        StormOrder::Man(
                            view.failing_dikes(ME)
                                .find(|&edge| !view.watch().unwrap().is_manned(edge))
                                .unwrap()
                        )
                        .into()
                    ))
                }
                _ => scene.go_on(),
            }
        }
        panic!("the guide went round in circles: {taken:?}");
    }

    #[test]
    fn a_player_who_follows_the_guide_sees_a_polder_through_the_storm() {
        let mut scene = Scene::of(Game::tutorial(&crate::game::Ruleset::base()));
        assert_eq!(follow(&mut scene), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        assert!(scene.game.nation(ME).storms.storm_orders > 0, "a crew is needed");
        assert!(scene.last_flood().is_harmless(scene.game.rules()) && !scene.last_flood().under.is_empty());
        assert_eq!(scene.game.reclaimed_tiles(ME), 4);
        assert!(scene.game.turn().0 <= 10, "{}", scene.game.turn());
    }

    #[test]
    fn the_guide_gets_there_after_any_false_start() {
        use TileWork::{Embankment, Farm, Trench, Windmill};
        for seed in 0..10 {
            let (mut scene, mut dice) = (
                Scene::of(Game::tutorial(&crate::game::Ruleset::base())),
                rand_chacha::ChaCha8Rng::seed_from_u64(seed),
            );
            for _ in 0..6 {
                let tile = at(dice.random_range(3..9), dice.random_range(2..9));
                let commands = match dice.random_range(0..5) {
                    0 => scene.game.units_of(ME).map(|(unit, _)| Command::Disband(unit)).take(1).collect(),
                    1 => ring_around(&block(tile, tile))
                        .into_iter()
                        .map(|edge| Command::Plan(Work::Dike(DikeWork::Build, edge)))
                        .collect(),
                    _ => vec![Command::Plan(Work::Tile(
                        *[Embankment, Farm, Trench, Windmill].choose(&mut dice).unwrap(),
                        tile,
                    ))],
                };
                commands.iter().for_each(|command| drop(scene.game.apply(ME, command)));
                scene.end_turns(dice.random_range(0..2));
            }
            assert_eq!(follow(&mut scene).last(), Some(&9), "seed {seed}");
        }
    }
}
