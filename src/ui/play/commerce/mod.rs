//! The commerce page.

use egui::Ui;

use super::desk::{Desk, Office};
use super::notices::Notice;
use crate::game::View;
use crate::game::commerce::CommerceNews;
use crate::ui::art::Art;
use crate::ui::settings::Action;

#[derive(Default)]
pub struct CommerceOffice {}

impl Office for CommerceOffice {
    fn action(&self) -> Action {
        Action::Market
    }

    fn icon(&self) -> Art {
        Art::Money
    }

    fn page(&mut self, _ui: &mut Ui, _desk: &mut Desk) {}
}

pub fn notice(_view: &View, _news: &CommerceNews) -> Option<Notice> {
    None
}
