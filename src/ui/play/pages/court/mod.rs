//! The court's page, and the card of an event, which opens by itself.

mod card;
mod page;
pub mod portrait;
mod vignette;

use egui::{Color32, Ui};

use crate::game::{NationId, Season, Turn, View};
use crate::language::{say, translated};
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark};
use crate::ui::palette::{BAD, GOOD, WARNING};
use crate::ui::play::context::{Page, PanelContext, Request};
use crate::ui::settings::Action;
use portrait::Gallery;

#[derive(Default)]
pub struct CourtPage {
    gallery: Gallery,
    /// Who has put a card aside, and in which turn.
    put_off: Option<(NationId, Turn)>,
}

impl Page for CourtPage {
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

    fn width(&self) -> f32 {
        940.0
    }

    fn show_page(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        if let Some(card) = cx.view.card(cx.me())
            && ui
                .add(crate::ui::theme::primary_button(say!(
                    "event-card-answer",
                    title = translated(&cx.view.rules().events[&card.event].title)
                )))
                .clicked()
        {
            self.put_off = None;
            cx.ask(Request::ClosePage);
        }
        page::show(ui, cx, &mut self.gallery);
    }

    fn always(&mut self, ui: &mut Ui, cx: &mut PanelContext, _camera: &Camera, _marks: &mut Vec<Mark>) {
        let now = Some((cx.me(), cx.view.turn()));
        if self.put_off != now
            && let Some(card) = cx.view.card(cx.me())
            && card::show(ui.ctx(), cx, &card, &mut self.gallery)
        {
            self.put_off = now;
        }
    }
}

/// The colour of a gain, of a loss, or of what is neither.
fn tone(is_good: Option<bool>) -> Color32 {
    is_good.map_or(WARNING, |is_good| if is_good { GOOD } else { BAD })
}
