//! The treaties with one nation, each with the one thing that can be done about it; then war.

use egui::{Align, Button, Layout, RichText, Ui};

use super::{deal, words};
use crate::game::{
    Clause, Command, Controller, Deal, DiplomacyCommand, Good, Goods, MAX_IN_A_DEAL, NationId, Treaty,
};
use crate::text::capitalised;
use crate::ui::palette::{BAD, GOOD, INK};
use crate::ui::play::context::{PanelContext, refusable};
use crate::ui::{theme, widgets};

const ACTIONS_WIDTH: f32 = 190.0;

pub fn show(ui: &mut Ui, cx: &mut PanelContext, other: NationId) {
    let (view, me) = (cx.view, cx.me());
    if let Some(since) = view.war_since(me, other) {
        let fortune = view.war_fortune(me, other);
        let how = ["They have the upper hand", "Neither side is ahead", "You have the upper hand"];
        ui.label(RichText::new(format!("At war since {since}")).font(theme::heading_font(19.0)).color(BAD));
        ui.label(format!("{} ({}).", how[(fortune.signum() + 1) as usize], widgets::signed(fortune)))
            .on_hover_text(words::fortune(cx.view.rules()));
        proposal(
            ui,
            cx,
            other,
            Clause::Sign(Treaty::Peace),
            "Peace",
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
            &format!("League against {}", view.nation_name(runaway)),
            words::LEAGUE.into(),
        );
    }
    for enemy in view.enemies(me).filter(|&enemy| view.allied(me, other) && !view.at_war(other, enemy)) {
        let name = format!("Call to arms against {}", view.nation_name(enemy));
        let about = match view.is_aggressor(me, enemy) {
            true => "You began this war, so they may stay out.",
            false => "If they stay out, the alliance ends.",
        };
        proposal(ui, cx, other, Clause::JoinWar(enemy), &name, about.into());
    }
    let truce =
        view.bound_until(me, other, Treaty::Peace).map(|until| format!("A truce holds until {until}. "));
    let peace = view.general_peace_until().map(|until| format!("The emperor’s peace holds until {until}. "));
    let cause = view.has_cause(me, other).then(|| "Your unpaid claim is a just cause. ".into());
    let about = peace.or(cause).or(truce).unwrap_or_default()
        + "Ends every treaty, and sends your armies on their land home. Their allies may join them.";
    row(ui, RichText::new("War").color(INK), about, |ui| {
        let forfeit = Treaty::ALL.into_iter().map(|treaty| view.forfeit(me, other, treaty)).sum();
        breach(ui, cx, "Declare war", DiplomacyCommand::DeclareWar(other), forfeit);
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
            _ if is_sent => "Sent".into(),
            Some(price) => format!("Offer {price} money for it"),
            None => if is_call { "Call on them" } else { "Propose" }.into(),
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
    let term =
        view.bound_until(me, other, treaty).map_or("in force".into(), |until| format!("binds until {until}"));
    let share = match view.board_share(me, other) {
        _ if treaty != Treaty::WaterBoard => String::new(),
        0 => String::new(),
        share => format!(" {} pay {} a turn.", if share > 0 { "They" } else { "You" }, share.abs()),
    };
    let name = RichText::new(format!("{}, {term}", capitalised(treaty))).color(GOOD);
    row(ui, name, words::effect(view, other, treaty) + &share, |ui| {
        breach(ui, cx, "End it", DiplomacyCommand::Renounce(other, treaty), view.forfeit(me, other, treaty));
    });
}

/// A button that ends treaties, with what that would cost under it.
fn breach(ui: &mut Ui, cx: &mut PanelContext, label: &str, command: DiplomacyCommand, forfeit: Goods) {
    let command = Command::Diplomacy(command);
    // The first click only arms the button, until the pointer leaves it.
    let armed = ui.next_auto_id().with("armed");
    let was_armed = ui.data(|data| data.get_temp(armed).unwrap_or(false));
    let button = if was_armed {
        cx.button(ui, Button::new(RichText::new("Click again to confirm").color(BAD)), command)
    } else {
        refusable(ui, cx.view, Button::new(label), cx.view.check(cx.me(), &command).err())
    };
    let is_armed = was_armed != button.clicked() && button.hovered();
    ui.data_mut(|data| data.insert_temp(armed, is_armed));
    if forfeit != Goods::NONE {
        let warning = ui.label(RichText::new(format!("Forfeits {forfeit}")).small().color(BAD));
        (button | warning).on_hover_text(format!(
            "You would break your word. You owe {} money for each treaty, and {}% of whatever you were paid for it. \
             Every nation that knows you thinks the worse of you.",
            cx.view.rules().diplomacy.fine, cx.view.rules().diplomacy.repayment_percent
        ));
    }
}
