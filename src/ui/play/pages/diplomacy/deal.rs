//! Drafting a deal, and the offers that await an answer. The market page shows these too.

use egui::{Button, ComboBox, DragValue, Frame, Grid, RichText, Sides, Stroke, Ui};

use super::words;
use crate::game::{
    Clause, Command, Controller, Deal, DiplomacyCommand, Good, Goods, MAX_IN_A_DEAL, NationId, Offer, Treaty,
    View,
};
use crate::language::say;
use crate::text;
use crate::text::capitalised;
use crate::ui::art::Art;
use crate::ui::palette::{BAD, BRICK, CREAM, GOOD, INK_FAINT, INK_SOFT};
use crate::ui::play::context::PanelContext;
use crate::ui::widgets;

/// What one click adds to an amount of each good.
const STEP: Goods = Goods { food: 20, production: 5, tools: 2, money: 10 };

/// A deal being put together.
#[derive(Default)]
pub struct Draft {
    /// Whose it is, since several people may share the screen.
    author: Option<NationId>,
    partner: Option<NationId>,
    deal: Deal,
    /// The last frame in which it was shown.
    shown: u64,
}

impl Draft {
    /// The nation that it is for. On opening the page, that is one that awaits an answer.
    pub fn partner(&mut self, ui: &Ui, view: &View) -> Option<NationId> {
        let (me, frame) = (view.viewer(), ui.ctx().cumulative_frame_nr());
        if self.author != Some(me) {
            *self = Self { author: Some(me), ..Self::default() };
        }
        let is_opening = std::mem::replace(&mut self.shown, frame) + 1 < frame;
        let waiting = view.offers().iter().find(|offer| offer.to == me && is_opening).map(|offer| offer.from);
        let kept = view.acquaintances(me).find(|&other| Some(other) == self.partner);
        self.choose(waiting.or(kept).or(view.acquaintances(me).next())?);
        self.partner
    }

    pub fn choose(&mut self, partner: NationId) {
        if self.partner.replace(partner) != Some(partner) {
            self.deal.clause = None;
        }
    }

    pub fn compose(&mut self, ui: &mut Ui, cx: &mut PanelContext, to: NationId) {
        let (view, me) = (cx.view, cx.me());
        ui.horizontal(|ui| {
            widgets::title(ui, say!("deal-title"));
            self.pick_clause(ui, view, to);
        });
        Grid::new("draft").spacing([16.0, 4.0]).show(ui, |ui| {
            let Deal { give, ask, .. } = &mut self.deal;
            side(ui, &say!("deal-you-give"), give, ask, cx.store());
            side(ui, &say!("deal-you-ask"), ask, give, Goods::NONE.map(|_| MAX_IN_A_DEAL));
        });
        let deal = self.deal;
        ui.horizontal(|ui| {
            let label = if deal.is_gift() && deal.give != Goods::NONE {
                say!("deal-send-gift")
            } else {
                say!("deal-send-offer")
            };
            let offer = Command::Diplomacy(DiplomacyCommand::Offer { to, deal, why: None });
            let refusal = view.check(me, &offer).err().filter(|_| deal != Deal::default());
            let sent = cx.button(ui, Button::new(label), offer).on_hover_text(say!("deal-send-about"));
            if sent.clicked() {
                self.deal = Deal::default();
            }
            if let Some(refusal) = refusal {
                widgets::coloured(ui, BAD, text::refusal(view.rules(), &refusal));
                return;
            }
            if deal == Deal::default() || view.nation(to).controller == Controller::Person {
                return;
            }
            if let Some(fair) = balanced(view, to, deal).filter(|&fair| fair != deal)
                && ui.button(say!("deal-settle")).on_hover_text(say!("deal-settle-about")).clicked()
            {
                self.deal = fair;
            }
            if deal.is_gift() {
                let mut after = view.clone();
                let _ = after.imagine(&Command::Diplomacy(DiplomacyCommand::Offer { to, deal, why: None }));
                ui.label(say!("deal-gift-moves-opinion"));
                ui.label(widgets::change(after.opinion(to, me) - view.opinion(to, me)));
            } else {
                verdict(ui, view, to, deal);
            }
        });
    }

    fn pick_clause(&mut self, ui: &mut Ui, view: &View, to: NationId) {
        let (me, is_war) = (view.viewer(), view.at_war(view.viewer(), to));
        let is_open =
            |&treaty: &Treaty| is_war == (treaty == Treaty::Peace) && !view.has_treaty(me, to, treaty);
        let treaties = Treaty::ALL.into_iter().filter(is_open).map(|treaty| Some(Clause::Sign(treaty)));
        let choices: Vec<Option<Clause>> = (!is_war).then_some(None).into_iter().chain(treaties).collect();
        if !choices.contains(&self.deal.clause) {
            self.deal.clause = choices[0];
        }
        let name = |clause: Option<Clause>| {
            clause.map_or(say!("deal-goods-only"), |it| {
                say!("deal-with-clause", clause = text::clause(view, it))
            })
        };
        ComboBox::from_id_salt("clause").selected_text(name(self.deal.clause)).show_ui(ui, |ui| {
            for choice in choices {
                ui.selectable_value(&mut self.deal.clause, choice, name(choice));
            }
        });
    }
}

/// One side of a deal. A good that is put on it leaves the other side.
fn side(ui: &mut Ui, label: &str, goods: &mut Goods, other_side: &mut Goods, most: Goods) {
    ui.label(label);
    for good in Good::ALL {
        let most = most[good].min(MAX_IN_A_DEAL);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.add(widgets::good_icon(good).image(22.0)).on_hover_text(capitalised(good));
            goods[good] -= STEP[good] * i32::from(ui.button("−").clicked());
            ui.add_sized([54.0, 26.0], DragValue::new(&mut goods[good]).range(0..=most));
            goods[good] += STEP[good] * i32::from(ui.button("+").clicked());
        });
        goods[good] = goods[good].clamp(0, most);
        if goods[good] > 0 {
            other_side[good] = 0;
        }
    }
    ui.end_row();
}

/// The deal with its money set to the best terms that would be accepted.
fn balanced(view: &View, to: NationId, deal: Deal) -> Option<Deal> {
    let bare = Deal { give: Goods { money: 0, ..deal.give }, ask: Goods { money: 0, ..deal.ask }, ..deal };
    let asking = |money| Deal { ask: Goods { money, ..bare.ask }, ..bare };
    match view.asking_price(view.viewer(), to, bare, view.own().goods.money.min(MAX_IN_A_DEAL))? {
        _ if bare == Deal::default() => None,
        0 => (0..=MAX_IN_A_DEAL)
            .map(asking)
            .take_while(|&it| view.appraise(view.viewer(), to, it).is_acceptable())
            .last(),
        money => Some(Deal { give: Goods { money, ..bare.give }, ..bare }),
    }
}

/// What a computer nation would answer, with its whole reckoning in the tooltip.
pub fn verdict(ui: &mut Ui, view: &View, to: NationId, deal: Deal) {
    if view.nation(to).controller == Controller::Person {
        return;
    }
    let appraisal = view.appraise(view.viewer(), to, deal);
    let has_room = ui.layout().is_horizontal();
    let why = appraisal.chief_motive().filter(|_| has_room);
    let (text, colour) = match appraisal.is_acceptable() {
        true if deal.ask != Goods::NONE => (say!("deal-would-accept-if"), GOOD),
        true => (say!("deal-would-accept"), GOOD),
        false => match why {
            Some(why) => (say!("deal-would-decline-because", why = text::quoted(why)), BAD),
            None => (say!("deal-would-decline"), BAD),
        },
    };
    let text = RichText::new(format!("{text} ({})", widgets::signed(appraisal.total()))).color(colour);
    ui.label(if has_room { text } else { text.small() }).on_hover_ui(|ui| {
        widgets::sum(ui, appraisal.lines.iter().copied(), &say!("opinion-in-all"));
        widgets::note(ui, say!("deal-verdict-about"));
    });
}

/// A card for each waiting offer that `is_shown`.
pub fn pending(ui: &mut Ui, cx: &mut PanelContext, is_shown: impl Fn(&Offer) -> bool) {
    let view = cx.view;
    for &offer in view.offers().iter().filter(|offer| is_shown(offer)) {
        card(ui, offer.to == cx.me(), |ui| {
            let sides = Sides::new().height(42.0).shrink_left().wrap();
            sides.show(ui, |ui| terms(ui, view, offer), |ui| answers(ui, cx, offer));
        });
    }
}

/// A matter between two nations, outlined in red while it waits for the viewer.
pub fn card(ui: &mut Ui, is_waiting: bool, contents: impl FnOnce(&mut Ui)) {
    let outline = Stroke::new(1.2, if is_waiting { BRICK } else { INK_FAINT });
    Frame::new().fill(CREAM).stroke(outline).corner_radius(5).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

fn terms(ui: &mut Ui, view: &View, offer: Offer) {
    let other = if offer.to == view.viewer() { offer.from } else { offer.to };
    ui.add(Art::emblem(view.nation(other).kind).image(34.0));
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        ui.label(text::offer(view, offer));
        ui.label(RichText::new(words::small_print(view, offer)).small().color(INK_SOFT));
    });
}

fn answers(ui: &mut Ui, cx: &mut PanelContext, Offer { from, to, deal, .. }: Offer) {
    if from == cx.me() {
        cx.button(
            ui,
            Button::new(say!("deal-withdraw")),
            Command::Diplomacy(DiplomacyCommand::Withdraw { to, deal }),
        );
        return;
    }
    for (label, accept) in [(say!("deal-decline"), false), (say!("deal-accept"), true)] {
        cx.button(
            ui,
            Button::new(label),
            Command::Diplomacy(DiplomacyCommand::Answer { from, deal, accept, why: None }),
        );
    }
}
