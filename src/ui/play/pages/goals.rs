//! The page that shows how near each victory is.

use egui::{ProgressBar, Ui};

use crate::game::{Victory, View};
use crate::language::{phrase, say, translated};
use crate::ui::art::Art;
use crate::ui::palette::DELFT_PALE;
use crate::ui::play::context::{Page, PanelContext};
use crate::ui::settings::Action;
use crate::ui::{theme, widgets};

pub struct GoalsPage;

impl Page for GoalsPage {
    fn action(&self) -> Action {
        Action::Goals
    }

    fn icon(&self) -> Art {
        Art::Compass
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let view = cx.view;
        ui.label(match view.length().turns() {
            Some(_) => say!("goals-any-one"),
            None => say!("goals-endless"),
        });
        let victories = [
            (Victory::Reclamation, say!("goals-reclamation"), phrase!("goals-reclamation-progress")),
            (Victory::Wealth, say!("goals-wealth"), phrase!("goals-wealth-progress")),
            (Victory::Conquest, say!("goals-conquest"), phrase!("goals-conquest-progress")),
            (Victory::Score, say!("goals-score"), phrase!("goals-score-progress")),
        ];
        let best_rival =
            view.standings_by_score().into_iter().find(|it| it.0 != cx.me()).map_or(0, |it| it.1);
        for (victory, name, progress) in victories {
            if let Some((have, need)) = view.progress(cx.me(), victory) {
                let need = if victory == Victory::Score { need.max(best_rival + 1) } else { need };
                widgets::title(ui, name);
                let bar =
                    ProgressBar::new(have as f32 / need.max(1) as f32).fill(DELFT_PALE).corner_radius(3);
                ui.add(bar.text(say!(progress, have = have, need = need)));
            }
        }
        theme::rule(ui);
        ui.columns_const(|[left, right]| {
            score(left, view);
            if view.nation_ids().count() > 1 {
                standings(right, view);
            }
        });
    }
}

fn standings(ui: &mut Ui, view: &View) {
    for (nation, score) in view.standings_by_score() {
        let (kind, is_own) = (view.nation(nation).kind, nation == view.viewer());
        let name = |ui: &mut Ui| {
            ui.add(Art::emblem(kind).image(20.0));
            let name = translated(view.nation_name(nation));
            ui.label(if is_own { say!("goals-you", name = name) } else { name.into() });
        };
        egui::Sides::new().show(ui, name, |ui| ui.label(score.to_string()));
    }
    widgets::note(ui, say!("goals-scores-note"));
}

pub fn score(ui: &mut Ui, view: &View) {
    widgets::sum(ui, view.score_lines(view.viewer()), &say!("goals-score"));
}
