//! A battle in words.

use egui::{Label, RichText, ScrollArea, Ui};

use crate::game::{Battle, BattleEvent, View};
use crate::language::say;
use crate::text;
use crate::text::capitalised;
use crate::ui::palette::{BAD, GOOD, INK, INK_SOFT};
use crate::ui::theme;

/// The first `played` events, the newest at the bottom.
pub fn log(ui: &mut Ui, view: &View, battle: &Battle, played: usize) {
    let troops = &battle.opening().troops;
    let is_mine = |index: usize| battle.nation_of(troops[index].side) == view.viewer();

    let harm = |index: usize| if is_mine(index) { BAD } else { GOOD };
    theme::rule(ui);
    ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let (mut round, mut headed) = (0, 0);
        for &event in battle.log().iter().take(played) {
            round += i32::from(event == BattleEvent::NewRound);
            let Some(text) = text::battle_event(battle, view.viewer(), event) else { continue };
            let colour = if let BattleEvent::Left { troop, .. } = event { harm(troop) } else { INK };
            if std::mem::replace(&mut headed, round) != round {
                ui.label(
                    RichText::new(say!("battle-round", round = round))
                        .font(theme::heading_font(15.0))
                        .color(INK_SOFT),
                );
            }
            ui.add(Label::new(RichText::new(capitalised(text)).small().color(colour)).wrap());
        }
    });
}
