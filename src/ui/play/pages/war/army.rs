//! The army page: provinces with their garrisons on the left, and where the chosen regiments can go on the right.

use std::collections::BTreeSet;

use egui::{Align2, Button, Frame, Rect, RichText, Sense, Stroke, StrokeKind, TextStyle, Ui, Vec2, vec2};

use super::orders::Destinations;
use super::{figure, inspect};
use crate::game::{
    Battle, Duty, Regiment, RegimentId, RegimentKind, SettlementId, Side, Victory, View, WarCommand, WorkId,
};
use crate::text;
use crate::text::{Noun, capitalised, count};
use crate::ui::art::Art;
use crate::ui::palette::{self, BAD, CREAM, DELFT, DELFT_PALE, GOLD, INK, INK_FAINT, INK_SOFT};
use crate::ui::play::context::{PanelContext, Request};
use crate::ui::{theme, widgets};

const PROVINCES_WIDTH: f32 = 610.0;
const CARD: Vec2 = vec2(66.0, 82.0);

#[derive(Default)]
pub struct ArmyPage {
    chosen: BTreeSet<RegimentId>,
    /// The province whose drill ground is shown.
    open: Option<SettlementId>,
    destinations: Destinations,
}

impl ArmyPage {
    /// Returns a battle that the player wants to watch again.
    pub fn show<'a>(&mut self, ui: &mut Ui, cx: &mut PanelContext<'a>) -> Option<&'a Battle> {
        let (view, me) = (cx.view, cx.me());
        self.chosen.retain(|&id| view.regiment(id).is_some_and(|it| it.owner == me));
        self.open = self
            .open
            .filter(|&id| view.settlements_of(me).any(|it| it.0 == id))
            .or(view.largest_settlement(me));
        summary(ui, view);
        theme::rule(ui);
        let height = ui.ctx().content_rect().height() - 250.0;
        let column = |name| {
            egui::ScrollArea::vertical()
                .id_salt(name)
                .max_height(height)
                .min_scrolled_height(height)
                .auto_shrink(false)
        };
        let mut replay = None;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(PROVINCES_WIDTH);
                column("provinces").show(ui, |ui| {
                    view.settlements_of(me).for_each(|(province, _)| self.province(ui, cx, province));
                });
            });
            ui.vertical(|ui| {
                column("orders").show(ui, |ui| {
                    self.choice(ui, cx);
                    if self.destinations.show(ui, cx, &self.chosen) {
                        self.chosen.clear();
                    }
                    replay = last_battles(ui, view);
                });
            });
        });
        replay
    }

    fn province(&mut self, ui: &mut Ui, cx: &mut PanelContext, province: SettlementId) {
        let view = cx.view;
        let (town, is_open) = (&view.settlements()[&province], self.open == Some(province));
        well().show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                widgets::title(ui, &town.name).on_hover_text(count(town.people, Noun::Person));
                let about = inspect::home_guard(cx.view.rules(), town);
                ui.label(RichText::new(about).small().color(INK_SOFT)).on_hover_text(format!(
                    "Burghers fight as militia when the town is attacked: {} bands, and one more for every {} people. \
                     Walls grow with the town, and stop that share of each blow from outside.",
                    cx.view.rules().war.battle.min_burghers, cx.view.rules().war.battle.people_per_burghers
                ));
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    if ui.add(Button::new("Recruit here").selected(is_open)).clicked() {
                        self.open = Some(province);
                    }
                    gates(ui, cx, province);
                });
            });
            if is_open {
                drill_ground(ui, cx, province);
            }
            if view.garrison(province).next().is_some() {
                ui.horizontal_wrapped(|ui| view.garrison(province).for_each(|(id, it)| self.card(ui, view, id, it)));
            }
        });
    }

    /// A regiment, which a click chooses or lets go.
    fn card(&mut self, ui: &mut Ui, view: &View, id: RegimentId, regiment: &Regiment) {
        let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
        if response.clicked() && !self.chosen.remove(&id) {
            self.chosen.insert(id);
        }
        let (fill, line) = match (self.chosen.contains(&id), response.hovered()) {
            (true, _) => (DELFT_PALE, Stroke::new(2.0, DELFT)),
            (_, true) => (egui::Color32::WHITE, Stroke::new(1.0, INK)),
            _ => (CREAM, Stroke::new(1.0, INK_FAINT)),
        };
        let painter = ui.painter();
        painter.rect(rect, 4, fill, line, StrokeKind::Inside);
        let colour = palette::nation(view.nation_rules(view.viewer()));
        figure::soldier(
            painter,
            regiment.kind,
            colour,
            rect.center_top() + vec2(-1.0, 51.0),
            Vec2::splat(1.12),
        );
        figure::health_bar(
            painter,
            Rect::from_min_size(rect.min + vec2(8.0, 55.0), vec2(CARD.x - 16.0, 4.0)),
            regiment.health,
        );
        for star in 0..regiment.experience {
            painter.circle(rect.min + vec2(8.0, 8.0 + 8.0 * star as f32), 3.0, GOLD, Stroke::new(0.8, INK));
        }
        let (label, label_colour, duty) = duty_words(view, regiment);
        let font = TextStyle::Small.resolve(ui.style());
        painter.text(
            rect.center_bottom() - vec2(0.0, 11.0),
            Align2::CENTER_CENTER,
            label,
            font,
            label_colour,
        );
        response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_ui(|ui| {
            widgets::title(ui, regiment.kind.to_string());
            ui.label(format!(
                "Health {}, {} won. {duty}",
                regiment.health,
                count(regiment.experience, Noun::Battle)
            ));
            figure::facts(view.rules(), ui, regiment.kind);
        });
    }

    fn choice(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let view = cx.view;
        let chosen = || self.chosen.iter().filter_map(|&id| Some((id, view.regiment(id)?)));
        widgets::title(ui, "Marching orders");
        match self.chosen.is_empty() {
            true => widgets::note(
                ui,
                "Click regiments to choose them. All armies march together when the turn ends.",
            ),
            false => ui.label(format!("Chosen: {}", figure::roll_call(chosen().map(|it| it.1.kind)))),
        };
        let marching: BTreeSet<RegimentId> =
            chosen().filter(|it| it.1.destination().is_some()).map(|it| it.0).collect();
        let mut ready: Vec<_> = view.regiments_of(cx.me()).filter(|it| it.1.duty == Duty::Ready).collect();
        let most = cx.view.rules().war.battle.max_regiments;
        let (choose, about) = match ready.len() > most {
            true => (format!("Best {most}"), "The strongest that await orders. A battlefield holds no more."),
            false => ("Choose all".into(), "Every regiment that awaits orders."),
        };
        ready.sort_by_key(|it| -it.1.strength(cx.view.rules()));
        let ready: BTreeSet<RegimentId> = ready.iter().take(most).map(|it| it.0).collect();
        ui.horizontal(|ui| {
            let mut offer = |is_possible: bool, label: &str, about: &str, why_not: &str| {
                ui.add_enabled(is_possible, Button::new(label))
                    .on_hover_text(about)
                    .on_disabled_hover_text(why_not)
                    .clicked()
            };
            let none_chosen = "Choose a regiment first.";
            let all = offer(!ready.is_empty(), &choose, about, "No regiment awaits orders.");
            let none = offer(!self.chosen.is_empty(), "None", "Let the chosen regiments go.", none_chosen);
            if offer(
                !marching.is_empty(),
                "Halt",
                "Take their orders back.",
                "None of the chosen has marching orders.",
            ) {
                cx.order(WarCommand::Halt(marching).into());
            }
            if offer(
                !self.chosen.is_empty(),
                "Disband",
                "Their people go home, and their pay stops.",
                none_chosen,
            ) {
                cx.ask(Request::Order(
                    self.chosen.iter().map(|&id| WarCommand::Disband(id).into()).collect(),
                ));
            }
            if all || none {
                self.chosen = if all { ready } else { BTreeSet::new() };
            }
        });
    }
}

/// The frame of one entry in a list.
pub fn well() -> Frame {
    Frame::new().fill(palette::PARCHMENT_SHADE.gamma_multiply(0.45)).corner_radius(5).inner_margin(8)
}

/// A card's label and its colour, and a sentence for its tooltip.
fn duty_words(view: &View, regiment: &Regiment) -> (String, egui::Color32, String) {
    match regiment.duty {
        Duty::Ready => (regiment.kind.to_string(), INK, "It awaits orders, and mends while it rests.".into()),
        Duty::March { to, by_sea } => {
            let town = view.settlement_at(to).map(|it| it.1);
            let is_attack = town.is_some_and(|town| town.owner != regiment.owner);
            let (label, colour) = if is_attack { ("Attacks", BAD) } else { ("Marches", DELFT) };
            let verb = if by_sea { "sails" } else { "marches" };
            (label.into(), colour, format!("It {verb} to {}.", town.map_or("a lost town", |town| &town.name)))
        }
        Duty::Drilling => ("Drills".into(), INK_SOFT, "It defends now, and can march next turn.".into()),
        Duty::Occupying => {
            ("Occupies".into(), INK_SOFT, "It keeps order here, and can march next turn.".into())
        }
        _ => ("Spent".into(), INK_SOFT, "It has done its work for this turn.".into()),
    }
}

fn summary(ui: &mut Ui, view: &View) {
    let me = view.viewer();
    let army = || view.regiments_of(me).map(|it| it.1);
    ui.horizontal(|ui| {
        let soldiers: i32 = army().map(|regiment| regiment.people(view.rules())).sum();
        ui.label(format!("{} of {}", count(army().count(), Noun::Regiment), count(soldiers, Noun::Person)))
            .on_hover_text(capitalised(figure::roll_call(army().map(|it| it.kind))));
        ui.separator();
        ui.label(format!("Pay {} a turn", view.army_pay(me))).on_hover_ui(|ui| {
            let pay = |kind: RegimentKind| {
                -(army().filter(|it| it.kind == kind).count() as i32) * view.rules().regiment(kind).upkeep
            };
            let lines = RegimentKind::ALL.map(|kind| (kind.to_string(), pay(kind)));
            let bent = -view.army_pay(me) - lines.iter().map(|line| line.1).sum::<i32>();
            widgets::sum(
                ui,
                lines.iter().map(|(name, pay)| (name.as_str(), *pay)).chain([("Leaders", bent)]),
                "Money",
            );
            widgets::note(
                ui,
                format!("Unpaid regiments lose {} health a turn.", view.rules().war.army.desertion),
            );
        });
        ui.separator();
        ui.label(format!("Ships for {}", count(view.ship_room(me), Noun::Regiment))).on_hover_text(format!(
            "Each working port ships {} regiments a turn, and a harbour {}. Ice stops them all.",
            view.rules().work(WorkId::PORT).ship_room,
            view.rules().upgrades_of(WorkId::PORT).next().map_or(0, |id| view.rules().work(id).ship_room)
        ));
        if let Some((held, needed)) = view.progress(me, Victory::Conquest) {
            ui.separator();
            ui.label(format!("Capitals {held} of {needed}"))
                .on_hover_text("Hold this many of the nations' first capitals to win by conquest.");
        }
        ui.separator();
        let enemies: Vec<&str> = view.enemies(me).map(|enemy| view.nation_name(enemy)).collect();
        match enemies.is_empty() {
            true => ui.label("At peace"),
            false => ui.add(
                egui::Label::new(RichText::new(format!("At war with {}", enemies.join(", "))).color(BAD))
                    .truncate(),
            ),
        };
    });
}

fn gates(ui: &mut Ui, cx: &mut PanelContext, province: SettlementId) {
    let (label, command, about) = match cx.view.is_inundated(province) {
        true => (
            "Shut gates",
            WarCommand::EndInundation(province),
            "Sets the gates as they were, so that the mills can dry the land.".into(),
        ),
        false => (
            "Inundate",
            WarCommand::Inundate(province),
            format!(
                "Opens {}. The water comes after this turn's battles, and drowns farms. Knee-deep land stops cannon \
                 and boats and bogs the rest, until it freezes.",
                count(cx.view.flood_gates(province).len(), Noun::Gate)
            ),
        ),
    };
    cx.button(ui, Button::new((Art::Sluice.image(18.0), label)), command.into()).on_hover_text(about);
}

fn drill_ground(ui: &mut Ui, cx: &mut PanelContext, province: SettlementId) {
    egui::Grid::new(("drill ground", province.0)).num_columns(3).spacing(vec2(12.0, 4.0)).show(ui, |ui| {
        for kind in RegimentKind::ALL {
            let button = Button::new((
                figure::art(kind).image(22.0),
                egui::Atom::grow(),
                format!("Raise {}", kind.to_string().to_lowercase()),
            ))
            .min_size(vec2(156.0, 30.0));
            let raise = WarCommand::Raise { province, kind }.into();
            let refusal = cx.view.check(cx.me(), &raise).err();
            cx.button(ui, button, raise)
                .on_hover_ui(|ui| figure::facts(cx.view.rules(), ui, kind))
                .on_disabled_hover_ui(|ui| figure::facts(cx.view.rules(), ui, kind));
            widgets::cost(ui, cx.view.regiment_cost(province, kind), cx.store());
            let rules = cx.view.rules().regiment(kind);
            let note = match refusal {
                Some(refusal) => RichText::new(text::refusal(cx.view.rules(), &refusal)).color(BAD),
                None => RichText::new(format!("{} people, and {} money a turn", rules.people, rules.upkeep))
                    .color(INK_SOFT),
            };
            ui.add(egui::Label::new(note.small()).truncate());
            ui.end_row();
        }
    });
}

fn last_battles<'a>(ui: &mut Ui, view: &'a View) -> Option<&'a Battle> {
    let mut replay = None;
    for battle in view.battles_fought() {
        let has_won = battle.winner().map(|side: Side| battle.nation_of(side)) == Some(view.viewer());
        let label =
            format!("Watch last turn's {} at {}", if has_won { "victory" } else { "defeat" }, battle.town);
        if ui.add(Button::new((Art::Army.image(18.0), label))).clicked() {
            replay = Some(battle);
        }
    }
    replay
}
