//! A battle in words.

use egui::{Label, RichText, ScrollArea, Ui};

use crate::game::{Battle, BattleEnding, BattleEvent, Fate, Manner, Side, View};
use crate::ui::palette::{BAD, GOOD, INK, INK_SOFT};
use crate::ui::theme;

/// How a battle ended.
pub fn verdict(view: &View, battle: &Battle, ending: BattleEnding) -> String {
    let ([attacker, defender], town) = (battle.nations.map(|it| view.nation(it).kind), &battle.town);
    match ending {
        BattleEnding::Stormed => format!("The last defender is gone. {attacker} takes {town}."),
        BattleEnding::Occupied => format!("No defender is left in the streets. {attacker} takes {town}."),
        BattleEnding::Repulsed => format!("The attack is broken. {defender} keeps {town}."),
        BattleEnding::Nightfall => format!("Night falls, and {town} still holds."),
        BattleEnding::Retreat(Side::Attacker) => format!("{attacker} sounds the retreat. {town} holds."),
        BattleEnding::Retreat(Side::Defender) => format!("{defender} gives {town} up to {attacker}."),
    }
}

/// The first `played` events, the newest at the bottom.
pub fn log(ui: &mut Ui, view: &View, battle: &Battle, played: usize) {
    let troops = &battle.opening().troops;
    let is_mine = |index: usize| battle.nation_of(troops[index].side) == view.viewer();
    let name = |index: usize| {
        format!("{} {}", if is_mine(index) { "your" } else { "their" }, troops[index].name().to_lowercase())
    };
    let harm = |index: usize| if is_mine(index) { BAD } else { GOOD };
    theme::rule(ui);
    ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let (mut round, mut headed) = (0, 0);
        for &event in battle.log().iter().take(played) {
            let (text, colour) = match event {
                BattleEvent::NewRound => {
                    round += 1;
                    continue;
                }
                BattleEvent::Struck { by, target, damage, manner } => {
                    let verb = match manner {
                        Manner::Attack => "hit",
                        Manner::Opportunity => "fire on",
                        Manner::Return => "hit back at",
                    };
                    (format!("{} {verb} {} for {damage}.", name(by), name(target)), INK)
                }
                BattleEvent::Battered(damage) => (format!("The walls lose {damage}."), INK),
                BattleEvent::Left { troop, fate: Fate::Routed } => {
                    (format!("{} break and run.", name(troop)), harm(troop))
                }
                BattleEvent::Left { troop, .. } => (format!("{} are destroyed.", name(troop)), harm(troop)),
                _ => continue,
            };
            if std::mem::replace(&mut headed, round) != round {
                ui.label(
                    RichText::new(format!("Round {round}")).font(theme::heading_font(15.0)).color(INK_SOFT),
                );
            }
            ui.add(
                Label::new(RichText::new(crate::ui::widgets::capitalised(text)).small().color(colour)).wrap(),
            );
        }
    });
}
