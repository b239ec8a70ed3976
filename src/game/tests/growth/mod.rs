//! Acts, inventions, structures, charters and named waters.

mod acts;
mod charters;
mod contractors;
mod inventions;
mod structures;

use std::sync::Arc;

use super::{ME, Scene, rules};
use crate::game::ruleset::Ruleset;
use crate::game::state::{Controller, Game};
use crate::game::types::{InventionId, Length};

/// Sea to the west, shallows and marsh, the capital, and woods.
const SHORE: [&str; 11] = [
    "~~--0011f^^",
    "~~--0011f^^",
    "~~-000111^^",
    "~~-00011f^^",
    "~~-00011f^^",
    "~~-00C11f^^",
    "~~-011111^^",
    "~~-011111^^",
    "~~-011V11^^",
    "~~-011111^^",
    "~~-011111^^",
];

/// A rich game on the shore whose floods are not scripted, so that it has acts and charters.
fn unscripted_by(rules: &Arc<Ruleset>, length: Length) -> Scene {
    let seats = Vec::from_iter(rules.playable_nations().take(1).map(|kind| (kind, Controller::Person)));
    Scene::of(Game::on_map(rules, &Scene::map(&SHORE), &seats, length, None)).rich()
}

fn unscripted() -> Scene {
    unscripted_by(rules(), Length::FifteenYears)
}

/// A rich game on the shore with no floods, whose nation knows one invention.
fn knowing(invention: &str) -> Scene {
    let mut scene = Scene::on(&Scene::map(&SHORE), &[]).rich();
    scene.game.nation_mut(ME).growth.picked.push(InventionId::of(invention));
    scene
}
