//! The charters in hand and on offer, and the waters that are still prizes.

use egui::{Button, Ui};

use crate::game::{Charter, Command, Goods, GrowthCommand, NamedWater, Task};
use crate::grid::Pos;
use crate::language::{say, translated};
use crate::text::{self, Noun, count};
use crate::ui::art::Art;
use crate::ui::palette::{GOOD, INK};
use crate::ui::play::context::{PanelContext, Request};
use crate::ui::play::pages::sentences;
use crate::ui::{theme, widgets};

pub fn board(ui: &mut Ui, cx: &mut PanelContext) {
    let (view, me) = (cx.view, cx.me());
    theme::heading(ui, say!("charters-on-offer"));
    view.offered_charters(me).for_each(|it| charter(ui, cx, it));
    theme::heading(
        ui,
        say!("charters-in-hand", count = view.signed_charters(me).count(), limit = view.charter_limit(me)),
    );
    view.signed_charters(me).for_each(|it| charter(ui, cx, it));
}

fn charter(ui: &mut Ui, cx: &mut PanelContext, charter: &Charter) {
    let (view, rules) = (cx.view, cx.view.rules());
    let left = |last: crate::game::Turn| count((last.0 + 1).saturating_sub(view.turn().0), Noun::Turn);
    let contents = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.horizontal(|ui| {
            widgets::title(ui, translated(&rules.charters[&charter.kind].name));
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                let (label, command) = match charter.is_signed {
                    true => (say!("charters-give-up"), GrowthCommand::GiveUp(charter.kind)),
                    false => (say!("charters-sign"), GrowthCommand::Sign(charter.kind)),
                };
                cx.button(ui, Button::new(label), Command::Growth(command));
                show_button(ui, cx, &say!("charters-show"), view.task_tiles(charter.task));
            });
        });
        let so_far = matches!(charter.task, Task::Drain { .. } | Task::Grow { .. } | Task::Build { .. })
            .then(|| say!("charters-progress", count = view.task_progress(cx.me(), charter.task).0));
        let task = say!("charters-task", task = text::task(view, charter), turns = left(charter.due));
        widgets::coloured(ui, INK, sentences([Some(task), so_far]));
        let is_paid_ahead = charter.advance != Goods::NONE && !charter.is_signed;
        let reward = text::reward(rules, charter);
        let pay = match is_paid_ahead {
            true => say!("charters-advance", advance = charter.advance.to_string(), reward = reward),
            false => say!("charters-reward", reward = reward),
        };
        widgets::coloured(ui, GOOD, pay);
        let forfeit = text::goods_and_points((charter.advance, view.charter_forfeit(charter)));
        let open = (!charter.is_signed).then(|| say!("charters-open-for", turns = left(charter.open_until)));
        widgets::note(ui, sentences([Some(say!("charters-forfeit", forfeit = forfeit)), open]));
    };
    widgets::tablet(ui, |ui| drop(ui.vertical(contents)));
}

fn show_button(ui: &mut Ui, cx: &mut PanelContext, label: &str, tiles: Vec<Pos>) {
    if !tiles.is_empty() && ui.button(label).on_hover_text(say!("charters-show-about")).clicked() {
        cx.ask(Request::ClosePage);
        cx.ask(Request::PointOut(tiles));
    }
}

pub fn prizes(ui: &mut Ui, cx: &mut PanelContext) {
    let (view, me) = (cx.view, cx.me());
    theme::heading(ui, say!("prizes-title"));
    widgets::note(ui, say!("prizes-about"));
    let distance = |water: &NamedWater| {
        view.settlements_of(me).map(|(_, town)| town.pos.distance_squared(water.tiles[0])).min()
    };
    let mut open: Vec<_> =
        view.named_waters().iter().filter_map(|(&id, it)| Some((id, it, view.tiles_to_win(it)?))).collect();
    open.sort_by_key(|&(_, water, _)| distance(water));
    for (id, water, needed) in open {
        let rivals = view.nation_ids().filter(|&it| it != me).map(|it| (view.dry_tiles_of(id, it), it));
        let rival = rivals
            .max()
            .filter(|it| it.0 > 0)
            .map_or(String::new(), |(dry, it)| format!(", {} {dry}", translated(view.nation_name(it))));
        ui.horizontal_wrapped(|ui| {
            ui.add(Art::Crown.image(18.0));
            show_button(ui, cx, &crate::text::numbered_name(&water.name), water.tiles.clone());
            let prize = text::goods_and_points(view.prize(water));
            let own = say!("prizes-own-tiles", dry = view.dry_tiles_of(id, me), needed = needed);
            widgets::note(ui, format!("{own}{rival} · {prize}"));
        });
    }
}
