//! The court page.

use egui::Ui;

use super::desk::{Desk, Office};
use super::notices::Notice;
use crate::game::View;
use crate::game::court::CourtNews;
use crate::ui::art::Art;
use crate::ui::settings::Action;

#[derive(Default)]
pub struct CourtOffice {}

impl Office for CourtOffice {
    fn action(&self) -> Action {
        Action::Court
    }

    fn icon(&self) -> Art {
        Art::People
    }

    fn page(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}
}

pub fn notice(_view: &View, _news: &CourtNews) -> Option<Notice> {
    None
}
