//! What has happened, in short lines down the left. A click on one goes to its place.

use egui::{Align2, Button, Color32, Context, FontId, vec2};

use super::describe::whereabouts;
use super::desk::{Desk, Request};
use super::{commerce, court, diplomacy, report, war};
use crate::game::scale::metres;
use crate::game::{Find, Happening, View};
use crate::grid::Pos;
use crate::ui::art::Art;
use crate::ui::map::Spot;
use crate::ui::palette::{BAD, CREAM, INK, INK_FAINT};
use crate::ui::settings::Action;
use crate::ui::widgets::{self, count};

const WIDTH: f32 = 290.0;
/// The height that the minimap and the top bar leave no room in.
const TAKEN_HEIGHT: f32 = 310.0;

/// What a click on a notice does.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// It only goes away.
    Nothing,
    Place(Pos),
    Act(Action),
    Report,
}

#[derive(Clone, PartialEq)]
pub struct Notice {
    pub icon: Art,
    pub text: String,
    pub link: Link,
    pub is_bad: bool,
}

impl Notice {
    pub fn new(icon: Art, text: impl Into<String>, link: Link) -> Self {
        Self { icon, text: text.into(), link, is_bad: false }
    }

    pub fn bad(icon: Art, text: impl Into<String>, link: Link) -> Self {
        Self { is_bad: true, ..Self::new(icon, text, link) }
    }

    /// The notice of something that happened, if it needs one.
    pub fn of(view: &View, what: &Happening) -> Option<Self> {
        Some(match *what {
            Happening::VillageJoined(id) => {
                let village = view.settlements().get(&id)?;
                Self::new(
                    Art::Village,
                    format!("{} joins you, with {} people.", village.name, village.people),
                    Link::Place(village.pos),
                )
            }
            Happening::Found { at, find } => {
                let icon = match find {
                    Find::Starfish(_) => Art::Starfish,
                    Find::Lighthouse => Art::Lighthouse,
                    _ => Art::Ruin,
                };
                Self::new(icon, find.tale(), Link::Place(at))
            }
            Happening::ExploringEnded(unit) => Self::new(
                Art::NextUnit,
                "Your explorer has seen all that it can reach.",
                Link::Place(view.units().get(&unit)?.pos),
            ),
            Happening::PlanDropped(work) => {
                let tile = work.sites()[0];
                Self::new(
                    Art::Erase,
                    format!(
                        "A plan {} can no longer be built: {}.",
                        whereabouts(view, tile),
                        work.to_string().to_lowercase()
                    ),
                    Link::Place(tile),
                )
            }
            Happening::Flood(ref flood) => report::notice(flood),
            Happening::Reclaimed(ref tiles) => {
                let text = format!(
                    "{} won from the water {}.",
                    count(tiles.len(), "tile"),
                    whereabouts(view, tiles[0])
                );
                Self::new(Art::Windmill, text, Link::Place(tiles[0]))
            }
            Happening::WaterTrapped(tile) => {
                let text = format!(
                    "Floodwater is trapped behind your dikes {}. Click a dike and set a sluice to let it out.",
                    whereabouts(view, tile)
                );
                Self::bad(Art::Sluice, text, Link::Place(tile))
            }
            Happening::FarmLost(tile) => Self::bad(
                Art::Farm,
                format!("A farm {} has gone back to marsh.", whereabouts(view, tile)),
                Link::Place(tile),
            ),
            Happening::PortStranded(tile) => Self::bad(
                Art::Port,
                format!("The port {} is cut off from open water.", whereabouts(view, tile)),
                Link::Place(tile),
            ),
            Happening::Starved { people } => Self::bad(
                Art::Food,
                format!("The granaries are empty: {} starved.", count(people, "person")),
                Link::Act(Action::Market),
            ),
            Happening::UpkeepUnpaid => Self::bad(
                Art::Money,
                "The upkeep is unpaid, so your dikes wear twice as fast.",
                Link::Nothing,
            ),
            Happening::Abandoned { ref name, at } => {
                Self::bad(Art::Ruin, format!("{name} is abandoned."), Link::Place(at))
            }
            Happening::Fallen(nation) => {
                let kind = view.nation(nation).kind;
                Self::new(
                    Art::emblem(kind),
                    format!("{kind} has lost its last settlement, and is no more."),
                    Link::Act(Action::Goals),
                )
            }
            Happening::Court(ref news) => return court::notice(view, news),
            Happening::Diplomacy(ref news) => return diplomacy::notice(view, news),
            Happening::Commerce(ref news) => return commerce::notice(view, news),
            Happening::War(ref news) => return war::notice(view, news),
            // The map shows these, and a warning has a banner of its own.
            Happening::Moved { .. }
            | Happening::Built { .. }
            | Happening::Recruited(_)
            | Happening::Revealed
            | Happening::Warning(_)
            | Happening::Ended(_) => return None,
        })
    }
}

/// Shows the newest notices that fit above `reserved` points of legend.
pub fn show(ctx: &Context, desk: &mut Desk, notices: &mut Vec<Notice>, reserved: f32) {
    let mut room = ctx.content_rect().height() - TAKEN_HEIGHT - reserved;
    let mut clicked = None;
    widgets::anchored(ctx, "notices", Align2::LEFT_TOP, vec2(10.0, super::top_bar::HEIGHT + 10.0), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (index, notice) in notices.iter().enumerate().rev() {
            let text =
                ui.painter().layout(notice.text.clone(), FontId::proportional(15.5), INK, WIDTH - 52.0);
            room -= text.size().y.max(24.0) + 12.0;
            if room < 24.0 {
                ui.add(Button::new(format!("and {} more", index + 1)).small().sense(egui::Sense::hover()));
                break;
            }
            let line = if notice.is_bad { (1.5, BAD) } else { (1.0, INK_FAINT) };
            let button = Button::new((notice.icon.image(24.0), text))
                .fill(CREAM)
                .stroke(line)
                .min_size(vec2(WIDTH, 0.0));
            let response = ui.add(button);
            if response.clicked() || response.secondary_clicked() {
                clicked = Some((index, response.clicked()));
            }
        }
    });
    if let Some((index, follows)) = clicked {
        let request = match notices.remove(index).link {
            Link::Nothing => None,
            Link::Place(tile) => Some(Request::LookAt(Spot::Tile(tile))),
            Link::Act(action) => Some(Request::Act(action)),
            Link::Report => Some(Request::OpenReport),
        };
        desk.requests.extend(request.filter(|_| follows));
    }
}

/// The banner that announces a great flood. A click on it opens the forecast.
pub fn warning(ctx: &Context, desk: &mut Desk) {
    let Some(&(when, flood)) = desk.view.outlook().warnings.first() else { return };
    let time = if when == desk.view.turn() { "when this turn ends" } else { "at the end of next turn" };
    widgets::anchored(ctx, "warning", Align2::CENTER_TOP, vec2(0.0, super::top_bar::HEIGHT + 10.0), |ui| {
        let text = format!("A {flood} of {} strikes {time}.", metres(flood.peak_cm));
        let text = ui.painter().layout(
            text,
            FontId::proportional(18.0),
            Color32::WHITE,
            ctx.content_rect().width() - 720.0,
        );
        let button = Button::new((report::icon(flood.kind).image(28.0), text))
            .fill(BAD)
            .stroke((1.5, INK))
            .corner_radius(7);
        if ui.add(button).on_hover_text("Click for the forecast.").clicked() {
            desk.ask(Request::Act(Action::Forecast));
        }
    });
}
