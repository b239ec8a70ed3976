//! Who defends a town, and war's lines in the panel of a selected dike.

use egui::{Button, Ui};

use super::figure;
use crate::game::{Regiment, RegimentId, Ruleset, Settlement, SettlementId, Sight, View, WarCommand};
use crate::grid::Edge;
use crate::language::say;
use crate::text::{Noun, capitalised, count, whereabouts};
use crate::ui::art::Art;
use crate::ui::play::context::PanelContext;
use crate::ui::widgets;

/// Who would defend a town, as far as the viewer knows.
pub fn defenders(view: &View, province: SettlementId) -> String {
    let town = &view.settlements()[&province];
    let garrison = match view.sight(town.pos) {
        Sight::Seen => figure::roll_call(view.garrison(province).map(|(_, it)| it.kind)),
        _ => say!("defence-unknown", tiles = view.rules().war.army.scouting),
    };
    format!("{}; {}", capitalised(garrison), home_guard(view.rules(), town))
}

fn home_guard(rules: &Ruleset, town: &Settlement) -> String {
    let bands = count(town.burghers(rules), Noun::Band);
    match town.walls(rules) {
        walls @ 1.. => say!("defence-walled", bands = bands, walls = walls),
        _ => say!("defence-open", bands = bands),
    }
}

/// The order to cut a dike at once, given to the regiment that can best be spared.
pub fn dike_orders(ui: &mut Ui, cx: &mut PanelContext, edge: Edge) {
    let (view, me) = (cx.view, cx.me());
    let loss = view.raid_loss(me, edge);
    let cut = |regiment: RegimentId| WarCommand::Cut { regiment, edge }.into();
    let mut army: Vec<(RegimentId, &Regiment)> = view.regiments_of(me).collect();
    army.sort_by_key(|(_, it)| {
        (
            it.check_free().is_err(),
            it.health <= loss,
            it.destination().is_some(),
            it.strength(cx.view.rules()),
        )
    });
    let able = army.iter().find(|&&(id, _)| view.check(me, &cut(id)).is_ok());
    let Some(&(id, regiment)) = able.or(army.first()) else { return };
    let about = say!(
        "raid-about",
        kind = regiment.kind.to_string().to_lowercase(),
        place = view.position(regiment).map(|at| whereabouts(view, at)).unwrap_or_default()
    );
    cx.button(ui, Button::new((Art::Army.image(20.0), say!("raid-cut"))), cut(id)).on_hover_text(about);
    let is_watched = |tile| {
        view.plot(tile).claim.is_none_or(|claim| {
            view.settlements().get(&claim.settlement).is_some_and(|town| view.sight(town.pos) == Sight::Seen)
        })
    };
    if able.is_some() && !edge.sides().into_iter().all(is_watched) {
        widgets::note(ui, say!("raid-unseen-guards", loss = cx.view.rules().war.army.raid_loss));
    } else if able.is_some() && loss >= regiment.health {
        widgets::coloured(ui, crate::ui::palette::BAD, say!("raid-hopeless"));
    } else if able.is_some() && loss > 0 {
        widgets::note(ui, say!("raid-loss", loss = loss));
    }
}
