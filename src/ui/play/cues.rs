//! What the game sounds like. Sounds come only from the player's own view, commands and news, so none tells of what the
//! fog hides.

use egui::Rect;

use crate::game::{
    Command, GrowthNews, Happening, Outcome, Ruleset, StormOrder, TileWork, View, WatchCommand, Wetness, Work,
};
use crate::ui::map::middle;
use crate::ui::sound::{Effect, Mood};

/// The mood of the part of the map that is in view.
pub fn mood(view: &View, visible: Rect, storm: f32) -> Mood {
    let shown = || {
        view.land()
            .plots
            .iter()
            .filter(|&(tile, _)| visible.contains(middle(tile)) && view.knows(view.viewer(), tile))
    };
    let water = shown().filter(|(_, plot)| plot.wetness() >= Wetness::Flooded).count() as f32
        / shown().count().max(1) as f32;
    let mills =
        shown().filter(|(_, plot)| plot.mill().is_some_and(|mill| mill.pumped_tile_cm > 0)).count() as f32;
    let thawed = f32::from(!view.outlook().ice);
    Mood {
        season: Some(view.turn().season()),
        storm,
        battle: view.battle_awaits().is_some(),
        wind: (view.outlook().wind_percent as f32 / 200.0).min(1.0),
        water: thawed * water.sqrt(),
        mills: thawed * (mills / 2.0).min(1.0),
    }
}

pub fn of_command(command: &Command, in_battle: bool) -> Option<Effect> {
    Some(match command {
        Command::Plan(_) | Command::Hurry(_) | Command::Order { .. } => Effect::Plan,
        Command::Unplan(_) | Command::Disband(_) => Effect::Erase,
        Command::SetGate { .. } | Command::AimMill { .. } => Effect::Gate,
        Command::Court(_) | Command::Diplomacy(_) | Command::Growth(_) => Effect::Seal,
        Command::Commerce(_) => Effect::Coins,
        Command::War(_) if in_battle => Effect::Clash,
        Command::War(_) => Effect::Drums,
        Command::Watch(WatchCommand::Order(StormOrder::Evacuate(_))) => Effect::Steps,
        Command::Watch(WatchCommand::Order(_)) => Effect::Dig,
        Command::EndTurn | Command::Watch(_) => Effect::Turn,
        // What follows from these has its own sound.
        Command::Move { .. }
        | Command::Build { .. }
        | Command::Recruit { .. }
        | Command::SetAutoRepair(_) => return None,
    })
}

pub fn of_news(rules: &Ruleset, what: &Happening) -> Option<Effect> {
    Some(match what {
        Happening::Moved { .. } => Effect::Steps,
        Happening::Built {
            work: Work::Dike(..) | Work::Tile(TileWork::Embankment | TileWork::Trench, _),
            ..
        } => Effect::Dig,
        Happening::Built { work: Work::Tile(TileWork::Farm, _), .. } => Effect::Sow,
        Happening::Built { .. } => Effect::Hammer,
        Happening::Recruited(_) | Happening::VillageJoined(_) => Effect::Welcome,
        Happening::Found { .. } | Happening::Growth(GrowthNews::Met(_) | GrowthNews::Prize { .. }) => {
            Effect::Find
        }
        Happening::Reclaimed(_) => Effect::Dry,
        Happening::Warning(_) => Effect::Warning,
        Happening::Flood(report) if report.lives_lost(rules) > 0 => Effect::Toll,
        Happening::Starved { .. }
        | Happening::Abandoned { .. }
        | Happening::Ended(Outcome::WipedOut | Outcome::Lost) => Effect::Toll,
        Happening::Ended(_) => Effect::Victory,
        Happening::Court(_) | Happening::Diplomacy(_) => Effect::Seal,
        Happening::War(_) => Effect::Drums,
        _ => return None,
    })
}
