//! Ordering the selected army on the map: its way to the tile under the pointer, what it would meet, and its odds.

use std::collections::BTreeSet;

use egui::{RichText, Ui};
use serde::{Deserialize, Serialize};

use super::{figure, inspect};
use crate::game::{Command, Footing, Odds, Refusal, RegimentId, Sight, View, WarCommand, Way};
use crate::grid::{Dir, Pos};
use crate::language::{phrase, say, translated};
use crate::text::{self, Noun, capitalised, count};
use crate::ui::job::{Job, Task};
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::palette::{BAD, GOOD, WARNING};
use crate::ui::play::context::PanelContext;
use crate::ui::play::pages::sentences;
use crate::ui::widgets;

const TRIALS: u32 = 20;

/// Trial battles for one tile.
#[derive(Serialize, Deserialize)]
struct Trials {
    view: View,
    army: BTreeSet<RegimentId>,
    at: Pos,
}

impl Task for Trials {
    type News = ();
    type Output = Option<Odds>;

    fn run(self, _: crate::platform::Tell<()>) -> Self::Output {
        self.view.odds(&self.army, self.at, TRIALS)
    }
}

/// An order that is being considered.
struct Prospect {
    version: u64,
    regiments: BTreeSet<RegimentId>,
    to: Pos,
    way: Option<Way>,
    refusal: Option<Refusal>,
    trials: Option<Job<Trials>>,
    odds: Option<Odds>,
}

/// Keeps the prospect of the last tile pointed at.
#[derive(Default)]
pub struct Marshal(Option<Prospect>);

pub fn is_attack(view: &View, to: Pos) -> bool {
    let me = view.viewer();
    view.settlement_at(to).map_or(view.foe_at(me, to).is_some(), |(_, town)| town.owner != me)
}

/// The order for some regiments. An assault takes in all who stand before the town.
pub fn march(view: &View, mut regiments: BTreeSet<RegimentId>, to: Pos) -> (Command, BTreeSet<RegimentId>) {
    let me = view.viewer();
    if let Some((town, _)) = view.settlement_at(to).filter(|(_, town)| town.owner != me)
        && view.besiegers(town, me).any(|(id, _)| regiments.contains(&id))
    {
        let here = view.by_tile(&regiments);
        let elsewhere = view
            .besiegers(town, me)
            .filter(|(_, it)| view.position(it).is_some_and(|at| !here.contains_key(&at)));
        regiments.extend(elsewhere.filter(|(_, it)| it.check_free().is_ok()).map(|it| it.0));
    }
    (WarCommand::March { regiments: regiments.clone(), to }.into(), regiments)
}

impl Marshal {
    /// Marks the way to a tile, and returns the order if it may be given.
    pub fn consider(
        &mut self,
        cx: &PanelContext,
        regiments: BTreeSet<RegimentId>,
        to: Pos,
        marks: &mut Vec<Mark>,
    ) -> Option<Command> {
        let view = cx.view;
        self.0.take_if(|it| (it.version, &it.regiments, it.to) != (cx.version, &regiments, to));
        let prospect = self.0.get_or_insert_with(|| Prospect::new(cx, regiments, to));
        if let Some(odds) = prospect.trials.as_mut().and_then(Job::poll) {
            (prospect.odds, prospect.trials) = (odds, None);
        }
        marks.extend(prospect.marks(view));
        prospect.refusal.is_none().then(|| march(view, prospect.regiments.clone(), to).0)
    }

    /// The tooltip of the order last considered.
    pub fn explain(&self, ui: &mut Ui, view: &View) {
        let Some(prospect) = &self.0 else { return };
        let (me, to) = (view.viewer(), prospect.to);
        widgets::title(ui, prospect.purpose(view));
        match view.settlement_at(to) {
            Some((id, town)) if town.owner != me => _ = ui.label(inspect::defenders(view, id)),
            _ => view.foe_at(me, to).into_iter().for_each(|foe| {
                ui.label(capitalised(figure::roll_call(view.army_at(foe, to).map(|it| it.1.kind))));
            }),
        }
        if let Some(way) = prospect.way.as_ref().filter(|_| prospect.refusal.is_none()) {
            let how = if way.by_sea() { phrase!("march-by-ship") } else { phrase!("march-on-foot") };
            ui.label(say!(how, turns = count(way.turns(), Noun::Turn), days = way.days(), pace = way.pace));
            if wet_stops(view, way).next().is_some() {
                let army = &view.rules().war.army;
                let (least, most) = (army.wet_loss, army.flooded_loss);
                let wading = say!("march-wading", least = least, most = most);
                widgets::coloured(ui, WARNING, wading);
            }
            if !view.outlook().warnings.is_empty() {
                widgets::coloured(ui, BAD, say!("march-flood-coming"));
            }
        }
        prospect.odds.into_iter().for_each(|odds| show_odds(ui, odds));
        if let Some(refusal) = prospect.refusal {
            widgets::coloured(ui, BAD, text::refusal(view.rules(), &refusal));
        }
    }
}

impl Prospect {
    fn new(cx: &PanelContext, regiments: BTreeSet<RegimentId>, to: Pos) -> Self {
        let (view, (command, mut army)) = (cx.view, march(cx.view, regiments.clone(), to));
        army.extend(view.regiments_of(cx.me()).filter(|(_, it)| it.destination() == Some(to)).map(|it| it.0));
        let way = view.army_way(&regiments, to).ok();
        let is_scouted = way.is_some() && view.sight(to) == Sight::Seen && is_attack(view, to);
        Self {
            version: cx.version,
            way,
            regiments,
            to,
            refusal: view.check(cx.me(), &command).err(),
            trials: is_scouted.then(|| Job::start(Trials { view: View::clone(view), army, at: to })),
            odds: None,
        }
    }

    fn marks(&self, view: &View) -> Vec<Mark> {
        let Some(way) = self.way.as_ref().filter(|_| self.refusal.is_none()) else {
            return vec![Mark::Frame(Spot::Tile(self.to), Tone::Bad)];
        };
        let tone = if is_attack(view, self.to) { Tone::Bad } else { Tone::Good };
        let mut marks =
            vec![Mark::Area(wet_stops(view, way).collect(), Tone::Bad), Mark::Path(way.tiles(), tone)];
        let camps = (1..).zip(way.turn_ends()).filter(|_| way.turns() > 1);
        marks.extend(camps.map(|(turn, stop)| {
            Mark::Note(Spot::Tile(way.stops[stop].tile), say!("march-turn", turn = turn), Tone::Plain)
        }));
        marks
    }

    fn purpose(&self, view: &View) -> String {
        let me = view.viewer();
        let is_beside =
            self.way.as_ref().is_some_and(|way| Dir::between(way.stops[0].tile, self.to).is_some());
        match view.settlement_at(self.to) {
            Some((id, town)) if town.owner == me && view.siege(id).is_some() => {
                say!("march-relieve", town = &town.name)
            }
            Some((_, town)) if town.owner == me => say!("march-to", town = &town.name),
            Some((_, town)) if view.needs_siege(town) && !is_beside => {
                say!("march-besiege", town = &town.name)
            }
            Some((_, town)) => say!("march-storm", town = &town.name),
            None => view.foe_at(me, self.to).map_or(say!("march-here"), |foe| {
                say!("march-attack", nation = translated(view.nation_name(foe)))
            }),
        }
    }
}

/// The tiles of a way that have to be waded.
fn wet_stops(view: &View, way: &Way) -> impl Iterator<Item = Pos> {
    let ashore = way.stops.iter().skip(1).filter(|stop| !stop.aboard).map(|stop| stop.tile);
    ashore.filter(|&tile| view.footing_for(view.viewer(), view.plot(tile)) >= Footing::Knee)
}

fn show_odds(ui: &mut Ui, odds: Odds) {
    let (colour, advice) = match odds.percent() {
        ..15 => (BAD, None),
        15..75 => (WARNING, Some(say!("march-odds-close"))),
        75.. => (GOOD, None),
    };
    let (wins, trials, loss) = (odds.wins, odds.trials, odds.loss_percent);
    let line = say!("march-odds", wins = wins, trials = trials, loss = loss);
    ui.label(RichText::new(sentences([Some(line), advice])).color(colour));
    widgets::note(ui, say!("march-odds-note"));
}
