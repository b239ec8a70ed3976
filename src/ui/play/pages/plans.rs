//! The page that lists the plans in the order that units take them.

use egui::{Button, Grid, Ui};

use super::hire;
use crate::game::{Command, Goods, Refusal, Turn, View, Work};
use crate::language::{say, translated};
use crate::text;
use crate::text::whereabouts;
use crate::ui::art::Art;
use crate::ui::map::Spot;
use crate::ui::palette::WARNING;
use crate::ui::play::analysis::overview;
use crate::ui::play::context::{Page, PanelContext, Request};
use crate::ui::settings::Action;
use crate::ui::widgets;

/// Plans of one kind that follow each other in the queue, and what holds them up.
struct Batch {
    works: Vec<Work>,
    wait: Option<Refusal>,
    done_by: Option<Turn>,
}

#[derive(Default)]
pub struct PlansPage {
    /// With the version of the view that they were made for.
    batches: Option<(u64, Vec<Batch>)>,
}

fn batches(view: &View) -> Vec<Batch> {
    let schedule = view.schedule();
    let batch = |works: Vec<Work>| Batch {
        wait: view.plan_waits_for(view.viewer(), works[0]),
        done_by: overview::done_by(&schedule, &works),
        works,
    };
    Work::jobs(&view.own().plans).into_iter().map(batch).collect()
}

impl Page for PlansPage {
    fn action(&self) -> Action {
        Action::Plans
    }

    fn icon(&self) -> Art {
        Art::Ring
    }

    /// Its button stands above End turn.
    fn is_in_top_bar(&self) -> bool {
        false
    }

    fn width(&self) -> f32 {
        930.0
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let (view, me) = (cx.view, cx.me());
        self.batches.take_if(|(version, _)| *version != cx.version);
        let (_, batches) = self.batches.get_or_insert_with(|| (cx.version, batches(view)));
        ui.label(match batches.is_empty() {
            true => say!("plans-page-empty"),
            false => say!("plans-page-about"),
        });
        Grid::new("plans").striped(true).spacing([12.0, 5.0]).show(ui, |ui| {
            for (index, Batch { works, wait, done_by }) in batches.iter().enumerate() {
                let number = if works.len() > 1 { format!(" × {}", works.len()) } else { String::new() };
                let name = format!(
                    "{}{number} {}",
                    translated(view.work_name(works[0])),
                    whereabouts(view, works[0].sites()[0])
                );
                if ui
                    .add(Button::new((Art::of_work(works[0]).image(22.0), name)).frame(false))
                    .on_hover_text(say!("plans-page-go-there"))
                    .clicked()
                {
                    cx.requests.extend([Request::ClosePage, Request::LookAt(Spot::of(works[0]))]);
                }
                widgets::cost(ui, works.iter().map(|&work| view.cost(me, work)).sum::<Goods>(), cx.store());
                ui.label(overview::due(view, *done_by));
                if ui
                    .add_enabled(index > 0, Button::new(say!("plans-page-do-first")))
                    .on_disabled_hover_text(say!("plans-page-is-first"))
                    .clicked()
                {
                    cx.ask(Request::Order(works.iter().rev().copied().map(Command::Hurry).collect()));
                }
                if ui.button(say!("plans-page-erase")).clicked() {
                    cx.ask(Request::Order(works.iter().copied().map(Command::Unplan).collect()));
                }
                ui.vertical(|ui| {
                    ui.set_width(210.0);
                    hire::button(ui, cx, works, 0.0);
                    wait.map(|wait| widgets::coloured(ui, WARNING, text::refusal(view.rules(), &wait)));
                });
                ui.end_row();
            }
        });
        let mut auto_repair = view.own().auto_repair;
        if ui.checkbox(&mut auto_repair, say!("plans-page-auto-repair")).changed() {
            cx.order(Command::SetAutoRepair(auto_repair));
        }
    }
}
