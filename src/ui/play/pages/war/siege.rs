//! How a siege stands, in words.

use egui::Ui;

use crate::game::{SettlementId, View};
use crate::language::{phrase, say, translated};
use crate::text::{Noun, count};
use crate::ui::palette::{BAD, WARNING};
use crate::ui::widgets;

/// A few words for the map.
pub fn headline(view: &View, town: SettlementId) -> String {
    match view.turns_to_storm(town) {
        0 => say!("siege-ripe"),
        turns => say!("siege-assault-in", turns = count(turns, Noun::Turn)),
    }
}

pub fn facts(ui: &mut Ui, view: &View, id: SettlementId) {
    let Some(siege) = view.siege(id) else { return };
    let (town, rules) = (&view.settlements()[&id], &view.rules().war.siege);
    let is_own = town.owner == view.viewer();
    widgets::coloured(
        ui,
        if is_own { BAD } else { WARNING },
        say!("siege-by", nation = translated(view.nation_name(siege.by)), town = &town.name),
    );
    let walls = if view.outlook().ice { phrase!("siege-walls-frozen") } else { phrase!("siege-walls") };
    let walls = say!(walls, now = view.walls_now(id), whole = town.walls(view.rules()));
    let assault = match view.turns_to_storm(id) {
        0 => say!("siege-storm-now"),
        turns => say!("siege-storm-in", turns = count(turns, Noun::Turn)),
    };
    ui.label(format!("{walls} {assault}"));
    let gives_up_in = count((rules.starving_turns - view.hungry_turns(id)).max(1), Noun::Turn);
    ui.label(match view.hungry_turns(id) {
        _ if view.supply_ports(id).next().is_some() => say!("siege-fed"),
        ..=0 => say!("siege-food-running-out", gives_up_in = gives_up_in),
        1.. => say!("siege-starving", gives_up_in = gives_up_in),
    });
    if is_own {
        widgets::note(ui, say!("siege-advice"));
    }
}
