//! The treaties with one nation, each with the one thing that can be done about it; then war.

use egui::{Align, Button, Layout, RichText, Ui};

use super::{deal, words};
use crate::game::{
    Clause, Command, Controller, Deal, DiplomacyCommand, Good, Goods, MAX_IN_A_DEAL, NationId, Treaty,
};
use crate::language::{say, translated};
use crate::text::capitalised;
use crate::ui::palette::{BAD, GOOD, INK};
use crate::ui::play::context::{PanelContext, refusable};
use crate::ui::play::pages::sentences;
use crate::ui::{theme, widgets};

const ACTIONS_WIDTH: f32 = 190.0;

pub fn show(ui: &mut Ui, cx: &mut PanelContext, other: NationId) {
    let (view, me) = (cx.view, cx.me());
    if let Some(since) = view.war_since(me, other) {
        let fortune = view.war_fortune(me, other);
        let how = [say!("treaties-losing"), say!("treaties-even"), say!("treaties-winning")];
        ui.label(
            RichText::new(say!("treaties-war-since", since = since.to_string()))
                .font(theme::heading_font(19.0))
                .color(BAD),
        );
        ui.label(format!("{} ({}).", how[(fortune.signum() + 1) as usize], widgets::signed(fortune)))
            .on_hover_text(words::fortune(cx.view.rules()));
        proposal(
            ui,
            cx,
            other,
            Clause::Sign(Treaty::Peace),
            &say!("treaties-peace"),
            words::effect(view, other, Treaty::Peace),
        );
        return;
    }
    for treaty in [Treaty::TradePact, Treaty::WaterBoard, Treaty::Alliance] {
        match view.has_treaty(me, other, treaty) {
            true => in_force(ui, cx, other, treaty),
            false => proposal(
                ui,
                cx,
                other,
                Clause::Sign(treaty),
                &capitalised(treaty),
                words::effect(view, other, treaty),
            ),
        }
    }
    if let Some(runaway) =
        view.runaway().filter(|&it| ![me, other].contains(&it) && !view.in_league(me, other))
    {
        proposal(
            ui,
            cx,
            other,
            Clause::League(runaway),
            &say!("treaties-league", nation = translated(view.nation_name(runaway))),
            words::LEAGUE.into(),
        );
    }
    for enemy in view.enemies(me).filter(|&enemy| view.allied(me, other) && !view.at_war(other, enemy)) {
        let name = say!("treaties-call", nation = translated(view.nation_name(enemy)));
        let about = match view.is_aggressor(me, enemy) {
            true => say!("treaties-call-optional"),
            false => say!("treaties-call-binding"),
        };
        proposal(ui, cx, other, Clause::JoinWar(enemy), &name, about);
    }
    let truce = view
        .bound_until(me, other, Treaty::Peace)
        .map(|until| say!("treaties-truce-until", until = until.to_string()));
    let peace = view
        .general_peace_until()
        .map(|until| say!("treaties-general-peace-until", until = until.to_string()));
    let cause = view.has_cause(me, other).then(|| say!("treaties-just-cause"));
    let about = sentences([peace.or(cause).or(truce), Some(say!("treaties-war-about"))]);
    row(ui, RichText::new(say!("treaties-war")).color(INK), about, |ui| {
        let forfeit = Treaty::ALL.into_iter().map(|treaty| view.forfeit(me, other, treaty)).sum();
        breach(ui, cx, &say!("treaties-declare-war"), DiplomacyCommand::DeclareWar(other), forfeit);
    });
}

fn row(ui: &mut Ui, name: RichText, about: String, actions: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - ACTIONS_WIDTH - 10.0);
            ui.label(name.font(theme::heading_font(18.0)));
            widgets::note(ui, about);
        });
        ui.with_layout(Layout::top_down_justified(Align::Center), actions);
    });
}

/// A proposal, with as much money as it takes to have it accepted if the player has that.
fn proposal(ui: &mut Ui, cx: &mut PanelContext, other: NationId, clause: Clause, name: &str, about: String) {
    let (view, plain) = (cx.view, Deal::of(clause));
    let is_call = matches!(clause, Clause::JoinWar(_));
    let takes_money = !is_call && view.nation(other).controller != Controller::Person;
    let price =
        view.asking_price(cx.me(), other, plain, MAX_IN_A_DEAL).filter(|&price| price > 0 && takes_money);
    let deal = Deal { give: Goods::of(Good::Money, price.unwrap_or(0)), ..plain };
    let is_sent = view.offers().iter().any(|offer| offer.to == other && offer.deal.clause == Some(clause));
    row(ui, RichText::new(name).color(INK), about, |ui| {
        let label = match price {
            _ if is_sent => say!("treaties-sent"),
            Some(price) => say!("treaties-offer-money", price = price),
            None if is_call => say!("treaties-call-on-them"),
            None => say!("treaties-propose"),
        };
        cx.button(
            ui,
            Button::new(label),
            Command::Diplomacy(DiplomacyCommand::Offer { to: other, deal, why: None }),
        );
        if !is_sent {
            deal::verdict(ui, view, other, deal);
        }
    });
}

fn in_force(ui: &mut Ui, cx: &mut PanelContext, other: NationId, treaty: Treaty) {
    let (view, me) = (cx.view, cx.me());
    let name = match view.bound_until(me, other, treaty) {
        Some(until) => say!("treaties-binds-until", treaty = capitalised(treaty), until = until.to_string()),
        None => say!("treaties-in-force", treaty = capitalised(treaty)),
    };
    let share = match view.board_share(me, other) {
        _ if treaty != Treaty::WaterBoard => None,
        0 => None,
        share @ 1.. => Some(say!("treaties-they-pay", share = share)),
        share => Some(say!("treaties-you-pay", share = -share)),
    };
    let about = sentences([Some(words::effect(view, other, treaty)), share]);
    row(ui, RichText::new(name).color(GOOD), about, |ui| {
        let forfeit = view.forfeit(me, other, treaty);
        breach(ui, cx, &say!("treaties-end"), DiplomacyCommand::Renounce(other, treaty), forfeit);
    });
}

/// A button that ends treaties, with what that would cost under it.
fn breach(ui: &mut Ui, cx: &mut PanelContext, label: &str, command: DiplomacyCommand, forfeit: Goods) {
    let command = Command::Diplomacy(command);
    // The first click only arms the button, until the pointer leaves it.
    let armed = ui.next_auto_id().with("armed");
    let was_armed = ui.data(|data| data.get_temp(armed).unwrap_or(false));
    let button = if was_armed {
        cx.button(ui, Button::new(RichText::new(say!("treaties-confirm")).color(BAD)), command)
    } else {
        refusable(ui, cx.view, Button::new(label), cx.view.check(cx.me(), &command).err())
    };
    let is_armed = was_armed != button.clicked() && button.hovered();
    ui.data_mut(|data| data.insert_temp(armed, is_armed));
    if forfeit != Goods::NONE {
        let warning = ui.label(
            RichText::new(say!("treaties-forfeits", forfeit = forfeit.to_string())).small().color(BAD),
        );
        (button | warning).on_hover_text(say!(
            "treaties-forfeits-about",
            fine = cx.view.rules().diplomacy.fine,
            percent = cx.view.rules().diplomacy.repayment_percent
        ));
    }
}
