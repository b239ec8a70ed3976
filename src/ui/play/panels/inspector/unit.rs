//! A worker or a farmer: its orders, and what it can build where it stands.

use egui::{Button, Ui};

use super::header;
use crate::game::{Command, Orders, TileWork, Unit, UnitId, UnitKind, View, Work};
use crate::language::{phrase, say, translated};
use crate::ui::art::Art;
use crate::ui::play::context::{PanelContext, Request, Selection};
use crate::ui::{theme, widgets};

pub fn icon(kind: UnitKind) -> Art {
    match kind {
        UnitKind::Worker => Art::Worker,
        UnitKind::Farmer => Art::Farmer,
    }
}

pub fn doing(view: &View, unit: &Unit) -> String {
    match unit.orders {
        _ if unit.has_worked => say!("inspector-unit-has-worked"),
        Orders::Plans if view.own().plans.iter().any(|&plan| view.builder_of(plan) == unit.kind) => {
            say!("inspector-unit-busy")
        }
        Orders::Plans => say!("inspector-unit-idle"),
        Orders::GoTo(_) => say!("inspector-unit-going"),
        Orders::Explore => say!("inspector-unit-exploring"),
        Orders::Stay => say!("inspector-unit-staying"),
    }
}

pub fn show(ui: &mut Ui, cx: &mut PanelContext, id: UnitId) {
    let (view, me) = (cx.view, cx.me());
    let Some(unit) = view.units().get(&id) else { return };
    header(ui, cx, &unit.kind.to_string());
    widgets::coloured(ui, crate::ui::palette::INK, doing(view, unit));
    widgets::note(ui, say!("inspector-unit-moves", left = unit.moves, moves = view.full_moves(me)))
        .on_hover_text(say!("inspector-unit-moves-hint"));
    ui.horizontal(|ui| {
        let choices = [
            (Orders::Plans, say!("inspector-unit-work"), say!("inspector-unit-work-about")),
            (Orders::Explore, say!("inspector-unit-explore"), say!("inspector-unit-explore-about")),
            (Orders::Stay, say!("inspector-unit-stay"), say!("inspector-unit-stay-about")),
        ];
        for (orders, name, about) in choices {
            let button = Button::new(name).selected(unit.orders == orders);
            if cx.button(ui, button, Command::Order { unit: id, orders }).on_hover_text(about).clicked() {
                cx.ask(Request::Select(Selection::Nothing));
            }
        }
    });
    theme::rule(ui);
    let own_works: &[TileWork] = match unit.kind {
        UnitKind::Worker => {
            &[TileWork::Windmill, TileWork::Embankment, TileWork::Trench, TileWork::Port, TileWork::City]
        }
        UnitKind::Farmer => &[TileWork::Farm],
    };
    let dikes = view.own().plans.iter().copied().find(|plan| {
        unit.kind == UnitKind::Worker && matches!(plan, Work::Dike(..)) && plan.sites().contains(&unit.pos)
    });
    let is_offered = |&work: &Work| unit.kind == UnitKind::Farmer || view.check_ready(me, work).is_ok();
    ui.weak(say!("inspector-unit-build"));
    for work in
        dikes.into_iter().chain(own_works.iter().map(|&work| Work::Tile(work, unit.pos)).filter(is_offered))
    {
        ui.horizontal(|ui| {
            let name = if Some(work) == dikes {
                phrase!("inspector-unit-planned-dikes").words()
            } else {
                translated(view.work_name(work))
            };
            cx.button(
                ui,
                Button::new((Art::of_work(work).image(20.0), name)),
                Command::Build { unit: id, work },
            );
            widgets::cost(ui, view.cost(me, work), cx.store());
        });
    }
    cx.button(ui, Button::new(say!("inspector-unit-disband")).small(), Command::Disband(id))
        .on_hover_text(say!("inspector-unit-disband-about"));
}
