//! Water between two nations: claims for floods, and a water board's plan, on the page and on the map.

use egui::{Button, Ui};

use super::deal::card;
use crate::game::{Command, DikeWork, DiplomacyCommand, NationId, Scheme, Stance, View, WaterClaim, Work};
use crate::grid::Pos;
use crate::language::{say, translated};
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
    let (from, lapse) = (from.to_string(), claim.since.after(rules.lapse_turns).to_string());
    widgets::note(
        ui,
        match is_own {
            true => say!("claim-card-frees-you", from = from, lapse = lapse),
            false => say!(
                "claim-card-frees-them",
                nation = translated(view.nation_name(claim.by)),
                from = from,
                lapse = lapse
            ),
        },
    );
    ui.horizontal(|ui| {
        let (label, command, about) = match is_own {
            true => (
                say!("claim-card-forgive"),
                DiplomacyCommand::Forgive(claim.against),
                say!("claim-card-forgive-about"),
            ),
            false => (
                say!("claim-card-pay", money = claim.money),
                DiplomacyCommand::PayClaim(claim.by),
                say!("claim-card-pay-about"),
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
    ui.label(say!(
        "scheme-card-dike",
        stretches = scheme.stretches.len(),
        crest = metres(crest_cm),
        own = text::stake(view, &scheme.shelters),
        tiles = count(
            scheme.shelters.iter().filter(|&&tile| view.plot(tile).owner() == Some(with)).count(),
            Noun::Tile
        ),
        nation = translated(view.nation_name(with))
    ));
    let (dues, turns) = (scheme.dues, count(scheme.turns_left, Noun::Turn));
    widgets::note(
        ui,
        match own.stance {
            _ if !scheme.is_agreed() => {
                say!("scheme-card-terms", dues = dues, building = rules.building_turns, turns = turns)
            }
            Stance::Withholds => say!("scheme-card-withheld", turns = turns, money = own.withheld),
            _ => say!("scheme-card-paying", turns = turns, dues = dues),
        },
    );
    ui.horizontal(|ui| {
        let mut offer = |label: String, is_chosen: bool, command, about: String| {
            cx.button(ui, Button::new(label).selected(is_chosen), Command::Diplomacy(command))
                .on_hover_text(about);
        };
        let fund = |is_honest| DiplomacyCommand::Fund { with, is_honest };
        offer(say!("scheme-card-pay"), own.stance == Stance::Pays, fund(true), say!("scheme-card-pay-about"));
        let risk = say!("scheme-card-pretend-about", percent = rules.forfeit_percent);
        offer(say!("scheme-card-pretend"), own.stance == Stance::Withholds, fund(false), risk);
        match scheme.is_agreed() {
            true => offer(
                say!("scheme-card-audit"),
                false,
                DiplomacyCommand::Audit(with),
                say!("scheme-card-audit-about", money = rules.audit_money),
            ),
            false => offer(
                say!("scheme-card-refuse"),
                false,
                DiplomacyCommand::Veto(with),
                say!("scheme-card-refuse-about"),
            ),
        }
        show_me(ui, cx, &scheme.shelters);
    });
}

fn show_me(ui: &mut Ui, cx: &mut PanelContext, tiles: &[Pos]) {
    if ui.button(say!("claim-card-show")).clicked() {
        cx.requests.extend([Request::ClosePage, Request::PointOut(tiles.to_vec())]);
    }
}

/// Each open claim lies on the map with its cost, and each plan with its dike.
pub fn marks(view: &View) -> Vec<Mark> {
    let mut marks = Vec::new();
    for claim in view.water_claims() {
        let words = say!(
            "claim-card-on-map",
            nation = translated(view.nation_name(claim.against)),
            rise = claim.rise_cm,
            money = claim.money
        );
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
                .map(|it| Mark::Note(Spot::Edge(it.edge), say!("scheme-card-on-map"), Tone::Selected)),
        );
    }
    marks
}
