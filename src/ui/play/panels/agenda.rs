//! At the top of the map: the flood that is coming, wars, and the charters in hand.

use egui::{Align2, Button, Color32, Context, FontId, Ui, vec2};

use super::report;
use crate::game::{Charter, Task};
use crate::language::{say, translated};
use crate::text::{self, Noun, count};
use crate::ui::art::Art;
use crate::ui::palette::{BAD, CREAM, DELFT, INK, INK_FAINT};
use crate::ui::play::context::{PanelContext, Request, TOP_BAR_HEIGHT};
use crate::ui::settings::Action;
use crate::ui::widgets;

/// The width that the panels on both sides take.
const TAKEN_WIDTH: f32 = 720.0;
/// A charter with this few turns left is shown in red.
const PRESSING_TURNS: u32 = 2;

/// Over a chart it keeps to the dangers, which leaves the map free.
pub fn show(ctx: &Context, cx: &mut PanelContext) {
    let (view, me) = (cx.view, cx.me());
    let mut top = TOP_BAR_HEIGHT + 6.0;
    // An area is placed by its last size, so each line has an area of its own.
    let mut line = |icon: Art, words: String, (fill, edge): (Color32, Color32), hint: &str| {
        let button = widgets::anchored(ctx, &words, Align2::CENTER_TOP, vec2(0.0, top), |ui: &mut Ui| {
            let (size, ink) = if fill == BAD { (18.0, Color32::WHITE) } else { (15.0, INK) };
            let width = (ctx.content_rect().width() - TAKEN_WIDTH).max(200.0);
            let words = ui.painter().layout(words.clone(), FontId::proportional(size), ink, width);
            ui.spacing_mut().button_padding.y = 2.0;
            ui.add(
                Button::new((icon.image(size + 4.0), words)).fill(fill).stroke((1.2, edge)).corner_radius(7),
            )
        });
        top += button.rect.height() + 2.0;
        button.on_hover_text(hint).clicked()
    };
    let flood = match (view.outlook().warnings.first(), view.act()) {
        (Some(&(when, flood)), _) => Some((flood.kind, text::flood_warning(view, when, flood), (BAD, INK))),
        (None, Some(act)) if view.is_threatened_by(act.flood.kind) => {
            Some((act.flood.kind, text::act_line(view, &act), (CREAM, INK)))
        }
        _ => None,
    };
    if flood.is_some_and(|(kind, words, colours)| {
        line(report::icon(kind), words, colours, &say!("agenda-forecast-hint"))
    }) {
        cx.ask(Request::Act(Action::Forecast));
    }
    // A scenario's own banner tells of its war.
    let enemies: Vec<&str> = view
        .enemies(me)
        .filter(|_| view.act().is_some())
        .map(|it| translated(view.nation_name(it)))
        .collect();
    if !enemies.is_empty() {
        let words = say!("agenda-war", enemies = enemies.join(", "));
        if line(Art::Army, words, (BAD, INK), &cx.settings.keys.hint(Action::Army)) {
            cx.ask(Request::Act(Action::Army));
        }
    }
    if cx.is_chart {
        return;
    }
    for charter in view.signed_charters(me) {
        let edge = if turns_left(cx, charter) <= PRESSING_TURNS { BAD } else { INK_FAINT };
        let hint = say!("agenda-reward", reward = text::reward(view.rules(), charter));
        if line(Art::Charter, progress(cx, charter), (CREAM, edge), &hint) {
            let tiles = view.task_tiles(charter.task);
            cx.ask(if tiles.is_empty() { Request::Act(Action::Charters) } else { Request::PointOut(tiles) });
        }
    }
    if let (true, offers @ 1..) = (view.can_hold_another_charter(me), view.offered_charters(me).count())
        && line(
            Art::Charter,
            say!("agenda-offers", offers = offers),
            (CREAM, DELFT),
            &cx.settings.keys.hint(Action::Charters),
        )
    {
        cx.ask(Request::Act(Action::Charters));
    }
}

fn turns_left(cx: &PanelContext, charter: &Charter) -> u32 {
    (charter.due.0 + 1).saturating_sub(cx.view.turn().0)
}

fn progress(cx: &PanelContext, charter: &Charter) -> String {
    let (task, turns) = (text::task(cx.view, charter), count(turns_left(cx, charter), Noun::Turn));
    match (charter.task, cx.view.task_progress(cx.me(), charter.task)) {
        (Task::KeepDry(_) | Task::Link(..) | Task::Settle(_), _) => {
            say!("agenda-charter", task = task, turns = turns)
        }
        (_, (have, need)) => {
            say!("agenda-charter-progress", task = task, have = have, need = need, turns = turns)
        }
    }
}
