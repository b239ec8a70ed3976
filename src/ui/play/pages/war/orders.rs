//! The towns that the chosen regiments could march to, each with its odds or with what bars the way.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Button, RichText, Ui};
use serde::{Deserialize, Serialize};

use super::{army, figure, inspect};
use crate::game::{
    Command, Odds, Refusal, Regiment, RegimentId, Ruleset, Settlement, SettlementId, Sight, View, WarCommand,
    Way,
};
use crate::grid::Pos;
use crate::text;
use crate::ui::art::Art;
use crate::ui::job::{Job, Task};
use crate::ui::palette::{BAD, GOOD, WARNING};
use crate::ui::play::context::{PanelContext, refusable};
use crate::ui::widgets;

const TRIALS: u32 = 20;

struct Destination {
    province: SettlementId,
    at: Pos,
    /// The slowest way of the chosen regiments.
    way: Option<Way>,
    refusal: Option<Refusal>,
}

/// Trial battles for some towns, each with the army that would attack it.
#[derive(Serialize, Deserialize)]
struct Trials {
    view: View,
    armies: Vec<(Pos, BTreeSet<RegimentId>)>,
}

impl Task for Trials {
    type Output = BTreeMap<Pos, Odds>;

    fn run(self) -> Self::Output {
        self.armies.iter().filter_map(|(at, army)| Some((*at, self.view.odds(army, *at, TRIALS)?))).collect()
    }
}

/// Kept for one version of the view and one choice of regiments.
#[derive(Default)]
pub struct Destinations {
    made_for: Option<(u64, BTreeSet<RegimentId>)>,
    towns: Vec<Destination>,
    odds: BTreeMap<Pos, Odds>,
    trials: Option<Job<Trials>>,
}

impl Destinations {
    /// Returns whether an order was given.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext, chosen: &BTreeSet<RegimentId>) -> bool {
        if self
            .made_for
            .as_ref()
            .is_none_or(|(version, regiments)| (*version, regiments) != (cx.version, chosen))
        {
            *self = Self::overview(cx, chosen);
        }
        if let Some(odds) = self.trials.as_mut().and_then(Job::poll) {
            self.odds = odds;
        }
        let mut has_ordered = false;
        for town in &self.towns {
            army::well().show(ui, |ui| has_ordered |= self.entry(ui, cx, town, chosen));
        }
        has_ordered
    }

    fn overview(cx: &PanelContext, chosen: &BTreeSet<RegimentId>) -> Self {
        let (view, me) = (cx.view, cx.me());
        let destination = |(&province, town): (&SettlementId, &Settlement)| {
            let at = town.pos;
            let way = |id: &RegimentId| {
                let regiment = view.regiment(*id)?;
                view.army_way(me, regiment.kind, view.settlements().get(&regiment.home)?.pos, at).ok()
            };
            let ways: Option<Vec<Way>> = chosen.iter().map(way).collect();
            let way = ways
                .and_then(|ways| ways.into_iter().max_by_key(|way| way.hours))
                .filter(|way| way.hours > 0);
            Destination { province, at, way, refusal: view.check(me, &march(view, chosen, province)).err() }
        };
        let is_listed = |town: &Destination| {
            view.plot(town.at).owner() != Some(me)
                || !chosen.is_empty() && !away_from(view, chosen, town.province).is_empty()
        };
        let mut towns: Vec<Destination> =
            view.settlements().iter().map(destination).filter(is_listed).collect();
        let owner = |town: &Destination| view.settlements()[&town.province].owner;
        let nearness = |at: Pos| view.settlements_of(me).map(|(_, own)| own.pos.distance_squared(at)).min();
        towns.sort_by_key(|town| (!view.at_war(me, owner(town)), owner(town) != me, nearness(town.at)));
        let is_scouted = |town: &&Destination| owner(town) != me && view.sight(town.at) == Sight::Seen;
        let armies: Vec<(Pos, BTreeSet<RegimentId>)> = (towns.iter().filter(is_scouted))
            .map(|town| {
                (
                    town.at,
                    sent_to(view, town.at)
                        .map(|it| it.0)
                        .chain(chosen.iter().copied().filter(|_| town.way.is_some()))
                        .collect(),
                )
            })
            .collect();
        Self {
            made_for: Some((cx.version, chosen.clone())),
            towns,
            odds: BTreeMap::new(),
            trials: Some(Job::start(Trials { view: View::clone(view), armies })),
        }
    }

    fn entry(
        &self,
        ui: &mut Ui,
        cx: &mut PanelContext,
        destination: &Destination,
        chosen: &BTreeSet<RegimentId>,
    ) -> bool {
        let view = cx.view;
        let town = &view.settlements()[&destination.province];
        let (nation, is_own) = (view.nation(town.owner).kind, town.owner == cx.me());
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        let heading = |ui: &mut Ui| {
            ui.add(Art::emblem(nation).image(24.0)).on_hover_text(view.nation_name(town.owner));
            widgets::title(ui, &town.name);
            if view.is_first_capital(destination.province) {
                ui.weak("capital");
            }
        };
        let button =
            if is_own { Button::new("March") } else { Button::new((Art::Army.image(18.0), "Attack")) };
        let has_ordered = egui::Sides::new()
            .show(ui, heading, |ui| refusable(ui, cx.view, button, destination.refusal).clicked())
            .1;
        if has_ordered {
            cx.order(march(view, chosen, destination.province));
        }
        if !is_own {
            widgets::note(ui, inspect::defenders(view, destination.province));
        }
        if sent_to(view, town.pos).next().is_some() {
            ui.label(format!(
                "Ordered here: {}",
                figure::roll_call(sent_to(view, town.pos).map(|it| it.1.kind))
            ));
        }
        ui.horizontal(|ui| {
            if let Some(way) = &destination.way {
                ui.label(format!("{} hours {}", way.hours, if way.by_sea { "by ship" } else { "on foot" }))
                    .on_hover_text(hours_by_tile(cx.view.rules()));
            }
            if let Some(&odds) = self.odds.get(&town.pos) {
                show_odds(ui, odds);
            }
        });
        if let Some(refusal) = destination.refusal.filter(|_| !chosen.is_empty()) {
            ui.add(
                egui::Label::new(RichText::new(text::refusal(view.rules(), &refusal)).small().color(BAD))
                    .wrap(),
            );
        }
        has_ordered
    }
}

fn away_from(view: &View, chosen: &BTreeSet<RegimentId>, province: SettlementId) -> BTreeSet<RegimentId> {
    chosen.iter().copied().filter(|&id| view.regiment(id).is_some_and(|it| it.home != province)).collect()
}

/// The order for those of the chosen who are not there already.
fn march(view: &View, chosen: &BTreeSet<RegimentId>, province: SettlementId) -> Command {
    WarCommand::March { regiments: away_from(view, chosen, province), to: view.settlements()[&province].pos }
        .into()
}

fn sent_to(view: &View, town: Pos) -> impl Iterator<Item = (RegimentId, &Regiment)> {
    view.regiments_of(view.viewer()).filter(move |(_, it)| it.destination() == Some(town))
}

fn hours_by_tile(rules: &Ruleset) -> String {
    let hours = &rules.war.march;
    format!(
        "Hours a tile: dry land or ice {}, woods and fords {}, knee-deep water {}, waist-deep {}, by ship {}.",
        hours.dry, hours.rough, hours.knee, hours.waist, hours.afloat
    )
}

fn show_odds(ui: &mut Ui, odds: Odds) {
    let colour = match odds.percent() {
        ..35 => BAD,
        35..75 => WARNING,
        75.. => GOOD,
    };
    let text = format!("{}% to win · {}% of your men fall", odds.percent(), odds.loss_percent);
    ui.label(RichText::new(text).color(colour)).on_hover_text(format!(
        "Your general won {} of {} trial battles on this ground, against the garrison that your scouts see. \
         The enemy may yet raise or bring up more.",
        odds.wins, odds.trials
    ));
}
