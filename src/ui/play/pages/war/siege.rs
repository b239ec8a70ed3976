//! How a siege stands, in words.

use egui::Ui;

use crate::game::{SettlementId, View};
use crate::text::{Noun, count};
use crate::ui::palette::{BAD, WARNING};
use crate::ui::widgets;

/// A few words for the map.
pub fn headline(view: &View, town: SettlementId) -> String {
    match view.turns_to_storm(town) {
        0 => "Siege: ripe for assault".into(),
        turns => format!("Siege: assault in {}", count(turns, Noun::Turn)),
    }
}

pub fn facts(ui: &mut Ui, view: &View, id: SettlementId) {
    let Some(siege) = view.siege(id) else { return };
    let (town, rules) = (&view.settlements()[&id], &view.rules().war.siege);
    let is_own = town.owner == view.viewer();
    widgets::coloured(
        ui,
        if is_own { BAD } else { WARNING },
        format!("{} besieges {}.", view.nation_name(siege.by), town.name),
    );
    let frost = if view.outlook().ice { ", behind a frozen moat" } else { "" };
    let assault = match view.turns_to_storm(id) {
        0 => "It can be stormed now".into(),
        turns => format!("It can be stormed in {}", count(turns, Noun::Turn)),
    };
    ui.label(format!("Walls {}% of {}%{frost}. {assault}.", view.walls_now(id), town.walls(view.rules())));
    let gives_up_in = count((rules.starving_turns - view.hungry_turns(id)).max(1), Noun::Turn);
    ui.label(match view.hungry_turns(id) {
        _ if view.supply_ports(id).next().is_some() => {
            "Its port feeds it, until a blockade or ice shuts that.".into()
        }
        ..=0 => format!("Its food is running out. It gives up in {gives_up_in}."),
        1.. => format!("It is starving, and gives up in {gives_up_in}."),
    });
    if is_own {
        widgets::note(ui, "Beat the camp, put it under water, or bring ships to the town.");
    }
}
