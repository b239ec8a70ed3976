//! The diplomacy page.

use egui::Ui;

use super::desk::{Desk, Office};
use super::notices::Notice;
use crate::game::View;
use crate::game::diplomacy::DiplomacyNews;
use crate::ui::art::Art;
use crate::ui::settings::Action;

#[derive(Default)]
pub struct DiplomacyOffice {}

impl Office for DiplomacyOffice {
    fn action(&self) -> Action {
        Action::Nations
    }

    fn icon(&self) -> Art {
        Art::Territory
    }

    fn page(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}
}

pub fn notice(_view: &View, _news: &DiplomacyNews) -> Option<Notice> {
    None
}
