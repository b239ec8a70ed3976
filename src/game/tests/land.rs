//! Generated maps as the water finds them.

use super::*;
use crate::game::Scope;
use crate::game::setup::GameSettings;
use crate::game::state::{Plot, channel_cells};
use crate::game::types::{Detail, FloodKind, Severity};
use crate::mapgen::{MapSize, MapType};

fn scene(kind: MapType, seed: u64, floods: &[(u32, FloodKind, Severity)]) -> Scene {
    let settings = GameSettings { rivals: 1, ..settings(MapSize::Small, kind, seed) };
    Scene::on(&settings.map().unwrap().0, floods)
}

#[test]
fn nothing_floods_or_runs_dry_in_calm_weather() {
    for (kind, seed) in MapType::ALL.into_iter().flat_map(|kind| (0..4).map(move |seed| (kind, seed))) {
        let mut scene = scene(kind, seed, &[]);
        let detail = match (kind, seed) {
            (MapType::Continents, 3) => Detail::Finest,
            (MapType::Drylands | MapType::Lakes, 3) => Detail::Fine,
            _ => Detail::Coarse,
        };
        scene.game = scene.game.at_detail(detail);
        let start = scene.game.land().plots.map(Plot::wetness);
        for turn in 0..9 {
            scene.end_turns(1);
            let depths = scene.game.land().field().depth;
            for (tile, plot) in scene.game.land().plots.iter() {
                assert_eq!(plot.wetness(), start[tile], "{kind} {seed}, turn {turn}, {tile:?}: {plot:?}");
                let Some(channel) = plot.channel else { continue };
                let is_wet = |cell| depths[cell] > 0;
                assert!(
                    channel_cells(detail, tile, channel).into_iter().all(is_wet),
                    "{kind} {seed}: the river is dry at {tile:?}"
                );
            }
        }
    }
}

#[test]
fn every_capital_starts_dry_and_fed_and_within_reach_of_a_great_flood() {
    for (kind, seed) in MapType::ALL.into_iter().flat_map(|kind| (0..3).map(move |seed| (kind, seed))) {
        let game = scene(kind, seed, &[]).game;
        for capital in game.settlements().values() {
            assert!(game.plot(capital.pos).is_dry());
            assert!(
                game.food_to_spare(capital.owner) >= 0,
                "{kind} {seed}: {}",
                game.food_to_spare(capital.owner)
            );
            let is_reached = [FloodKind::Sea, FloodKind::River]
                .into_iter()
                .filter(|&it| game.is_threatened_by(it))
                .any(|it| {
                    let view = game.open_view(capital.owner);
                    [Scope::LikeliestStorm, Scope::Whole].into_iter().any(|scope| {
                        crate::game::tests::forecast(&view, it, Severity::FiftyYear, scope).unwrap().flooding
                            [capital.pos]
                            > 0
                    })
                });
            assert!(is_reached, "{kind} {seed}: no flood reaches {}", capital.name);
        }
    }
}
