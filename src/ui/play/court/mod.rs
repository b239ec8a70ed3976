//! The court's page, and the card of an event, which opens by itself.

mod card;
mod page;
pub mod portrait;
mod vignette;

use egui::{Color32, Ui};

use super::desk::{Desk, Office, Request};
use super::notices::{Link, Notice};
use crate::game::{CourtNews, NationId, Season, Turn, View};
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark};
use crate::ui::palette::{BAD, GOOD, WARNING};
use crate::ui::settings::Action;
use portrait::Gallery;

#[derive(Default)]
pub struct CourtOffice {
    gallery: Gallery,
    /// Who has put a card aside, and in which turn.
    put_off: Option<(NationId, Turn)>,
}

impl Office for CourtOffice {
    fn action(&self) -> Action {
        Action::Court
    }

    fn icon(&self) -> Art {
        Art::Crown
    }

    fn wants_attention(&self, view: &View) -> bool {
        let (me, house) = (view.viewer(), view.house(view.viewer()));
        let has_vacancy = view.governable(me).any(|town| !house.governors.contains_key(&town));
        // Only when candidates are new, so that a post left empty on purpose does not nag.
        view.has_card(me) || has_vacancy && view.turn().season() == Season::Spring
    }

    fn page_width(&self) -> f32 {
        940.0
    }

    fn page(&mut self, ui: &mut Ui, desk: &mut Desk) {
        if let Some(card) = desk.view.card(desk.me())
            && ui.add(crate::ui::theme::primary_button(format!("Answer “{}”", card.title))).clicked()
        {
            self.put_off = None;
            desk.ask(Request::ClosePage);
        }
        page::show(ui, desk, &mut self.gallery);
    }

    fn always(&mut self, ui: &mut Ui, desk: &mut Desk, _camera: &Camera, _marks: &mut Vec<Mark>) {
        let now = Some((desk.me(), desk.view.turn()));
        if self.put_off != now
            && let Some(card) = desk.view.card(desk.me())
            && card::show(ui.ctx(), desk, &card, &mut self.gallery)
        {
            self.put_off = now;
        }
    }
}

/// The colour of a gain, of a loss, or of what is neither.
fn tone(is_good: Option<bool>) -> Color32 {
    is_good.map_or(WARNING, |is_good| if is_good { GOOD } else { BAD })
}

pub fn notice(view: &View, news: &CourtNews) -> Option<Notice> {
    let is_bad = matches!(news, CourtNews::Gambled { is_won: false, .. } | CourtNews::GovernorDied { .. });
    Some(Notice {
        icon: Art::Crown,
        text: view.tell_court_news(news),
        link: Link::Act(Action::Court),
        is_bad,
    })
}
