//! War on the screen: the army page, garrisons and orders on the map, and the battle.

mod army;
mod battle;
mod figure;
mod inspect;
mod on_map;
mod orders;

use egui::Ui;

use super::describe::whereabouts;
use super::desk::{Desk, Office};
use super::notices::{Link, Notice};
use crate::game::{View, WarNews};
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark};
use crate::ui::settings::Action;
use army::ArmyPage;
use battle::BattleScreen;
use on_map::Arrows;

pub use inspect::{dike_orders, garrison};

#[derive(Default)]
pub struct WarOffice {
    page: ArmyPage,
    arrows: Arrows,
    battle: Option<BattleScreen>,
}

impl Office for WarOffice {
    fn action(&self) -> Action {
        Action::Army
    }

    fn icon(&self) -> Art {
        Art::Army
    }

    fn is_needed(&self, view: &View) -> bool {
        view.nation_ids().count() > 1
    }

    fn wants_attention(&self, view: &View) -> bool {
        view.enemies(view.viewer()).next().is_some()
    }

    fn page_width(&self) -> f32 {
        1080.0
    }

    fn page(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(fought) = self.page.show(ui, desk) {
            self.battle = Some(BattleScreen::from_the_start(fought));
            desk.ask(super::desk::Request::ClosePage);
        }
    }

    fn always(&mut self, ui: &mut Ui, desk: &mut Desk, camera: &Camera, marks: &mut Vec<Mark>) {
        marks.extend(self.arrows.marks(desk));
        on_map::garrisons(ui.painter(), desk.view, camera);
        if self.battle.is_none() {
            self.battle = desk.view.battle().map(|battle| BattleScreen::join(desk.view, battle));
        }
        self.battle.take_if(|screen| !screen.show(ui.ctx(), desk));
    }

    fn holds_the_screen(&self) -> bool {
        self.battle.as_ref().is_some_and(|screen| !screen.awaits_another())
    }
}

pub fn notice(view: &View, news: &WarNews) -> Option<Notice> {
    let icon = match news {
        WarNews::DikeCut(_) | WarNews::DikeCutByEnemy { .. } | WarNews::RaidFailed(_) => Art::Cut,
        _ => Art::Army,
    };
    let link = news.place().map_or(Link::Act(Action::Army), Link::Place);
    let mut text = news.tell(view);
    if let WarNews::DikeCutByEnemy { edge, .. } = news {
        text += &format!(" The water comes in {}.", whereabouts(view, edge.sides()[0]));
    }
    Some(Notice { is_bad: !news.is_good(), ..Notice::new(icon, text, link) })
}
