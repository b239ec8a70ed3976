//! The war page.

use egui::Ui;

use super::desk::{Desk, Office};
use super::notices::Notice;
use crate::game::View;
use crate::game::war::WarNews;
use crate::ui::art::Art;
use crate::ui::settings::Action;

#[derive(Default)]
pub struct WarOffice {}

impl Office for WarOffice {
    fn action(&self) -> Action {
        Action::Army
    }

    fn icon(&self) -> Art {
        Art::Warning
    }

    fn page(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}
}

pub fn notice(_view: &View, _news: &WarNews) -> Option<Notice> {
    None
}
