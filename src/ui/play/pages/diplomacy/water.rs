//! Water between two nations: claims for floods, and a water board's plan, on the page and on the map.

use egui::{Button, Ui};

use super::deal::card;
use crate::game::{Command, DikeWork, DiplomacyCommand, NationId, Scheme, Stance, View, WaterClaim, Work};
use crate::grid::Pos;
use crate::text::{self, Noun, count, metres};
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::play::context::{PanelContext, Request};
use crate::ui::widgets;

pub fn show(ui: &mut Ui, cx: &mut PanelContext, other: NationId) {
    let (view, me) = (cx.view, cx.me());
    for it in [view.water_claim(me, other), view.water_claim(other, me)].into_iter().flatten() {
        card(ui, true, |ui| claim(ui, cx, it));
    }
    if let Some(it) = view.scheme(me, other) {
        card(ui, it.member(me).stance == Stance::Undecided, |ui| scheme(ui, cx, it));
    }
}

/// Whether a claim or a plan waits for the viewer.
pub fn is_pending(view: &View) -> bool {
    let me = view.viewer();
    view.water_claims().iter().any(|it| it.against == me)
        || view.schemes().any(|it| it.member(me).stance == Stance::Undecided)
}

pub fn claim(ui: &mut Ui, cx: &mut PanelContext, claim: &WaterClaim) {
    let (view, rules) = (cx.view, &cx.view.rules().diplomacy.claims);
    ui.label(text::water_claim(view, claim));
    let (is_own, from) = (claim.by == cx.me(), claim.since.after(rules.grace_turns + 1));
    let who = if is_own { "you" } else { view.nation_name(claim.by) };
    widgets::note(
        ui,
        format!(
            "Unpaid, it frees {who} from every treaty from {from} on, and is won with the war. It lapses in {}.",
            claim.since.after(rules.lapse_turns)
        ),
    );
    ui.horizontal(|ui| {
        let (label, command, about) = match is_own {
            true => (
                "Forgive it".into(),
                DiplomacyCommand::Forgive(claim.against),
                "They will think the better of you.",
            ),
            false => (
                format!("Pay {} money", claim.money),
                DiplomacyCommand::PayClaim(claim.by),
                "Ends their resentment.",
            ),
        };
        cx.button(ui, Button::new(label), Command::Diplomacy(command)).on_hover_text(about);
        show_me(ui, cx, &claim.tiles);
    });
}

pub fn scheme(ui: &mut Ui, cx: &mut PanelContext, scheme: &Scheme) {
    let (view, rules) = (cx.view, &cx.view.rules().diplomacy.schemes);
    let (own, with) = (scheme.member(cx.me()), scheme.partner(cx.me()).nation);
    let crest_cm = scheme.stretches.iter().map(|it| it.crest_cm).max().unwrap_or(0);
    ui.label(format!(
        "A stone dike of {} stretches, up to {}. It shelters {} of yours, and {} of {}.",
        scheme.stretches.len(),
        metres(crest_cm),
        text::stake(view, &scheme.shelters),
        count(
            scheme.shelters.iter().filter(|&&tile| view.plot(tile).owner() == Some(with)).count(),
            Noun::Tile
        ),
        view.nation_name(with)
    ));
    let (dues, turns) = (scheme.dues, count(scheme.turns_left, Noun::Turn));
    widgets::note(
        ui,
        match own.stance {
            _ if !scheme.is_agreed() => format!(
                "Each pays {dues} money for {} turns. Both must agree within {turns}.",
                rules.building_turns
            ),
            Stance::Withholds => format!("It stands in {turns}. You have kept back {} money.", own.withheld),
            _ => format!("It stands in {turns}. You pay {dues} money a turn."),
        },
    );
    ui.horizontal(|ui| {
        let mut offer = |label: &str, is_chosen: bool, command, about: String| {
            cx.button(ui, Button::new(label).selected(is_chosen), Command::Diplomacy(command)).on_hover_text(about);
        };
        let fund = |is_honest| DiplomacyCommand::Fund { with, is_honest };
        offer("Pay dues", own.stance == Stance::Pays, fund(true), "The board builds it, with no worker of yours.".into());
        let risk = format!(
            "Agree, and pay nothing. The dike will be weak and without stone. If they audit, you forfeit {}% of what you kept, and your good name.",
            rules.forfeit_percent
        );
        offer("Only pretend to", own.stance == Stance::Withholds, fund(false), risk);
        match scheme.is_agreed() {
            true => offer("Audit", false, DiplomacyCommand::Audit(with), format!("Costs {} money. A cheat pays up; an honest partner is offended.", rules.audit_money)),
            false => offer("Refuse", false, DiplomacyCommand::Veto(with), "The board will draw up another in time.".into()),
        }
        show_me(ui, cx, &scheme.shelters);
    });
}

fn show_me(ui: &mut Ui, cx: &mut PanelContext, tiles: &[Pos]) {
    if ui.button("Show me").clicked() {
        cx.requests.extend([Request::ClosePage, Request::PointOut(tiles.to_vec())]);
    }
}

/// Each open claim lies on the map with its cost, and each plan with its dike.
pub fn marks(view: &View) -> Vec<Mark> {
    let mut marks = Vec::new();
    for claim in view.water_claims() {
        let words =
            format!("{}: +{} cm, {} money", view.nation_name(claim.against), claim.rise_cm, claim.money);
        marks.extend([
            Mark::Outline(claim.tiles.clone(), Tone::Bad),
            Mark::Note(Spot::Tile(claim.tiles[0]), words, Tone::Bad),
        ]);
    }
    for scheme in view.schemes() {
        marks.extend(
            scheme
                .stretches
                .iter()
                .map(|it| Mark::Ghost(Work::Dike(DikeWork::Build, it.edge), Tone::Selected)),
        );
        marks.extend(
            scheme
                .stretches
                .first()
                .map(|it| Mark::Note(Spot::Edge(it.edge), "water board".into(), Tone::Selected)),
        );
    }
    marks
}
