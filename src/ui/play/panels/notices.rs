//! What has happened, in short lines down the left. A click on one goes to its place.

use egui::{Align2, Button, Context, FontId, vec2};

use super::report;
use crate::game::{
    ClaimStage, Clause, CommerceNews, CourtNews, DiplomacyNews, Find, GrowthNews, Happening, NationId,
    SchemeStage, Treaty, View, WarNews,
};
use crate::grid::Pos;
use crate::language::say;
use crate::text;
use crate::ui::art::Art;
use crate::ui::map::Spot;
use crate::ui::palette::{BAD, CREAM, INK, INK_FAINT};
use crate::ui::play::context::{PanelContext, Request, TOP_BAR_HEIGHT};
use crate::ui::settings::Action;
use crate::ui::widgets::{self};

const WIDTH: f32 = 290.0;
/// The height that the minimap and the top bar leave no room in.
const TAKEN_HEIGHT: f32 = 330.0;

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
        let (good, bad) = (false, true);
        let (icon, link, is_bad) = match *what {
            Happening::VillageJoined(id) => {
                (Art::Village, Link::Place(view.settlements().get(&id)?.pos), good)
            }
            Happening::Found { at, find: Find::Starfish(_) } => (Art::Starfish, Link::Place(at), good),
            Happening::Found { at, find: Find::Lighthouse } => (Art::Lighthouse, Link::Place(at), good),
            Happening::Found { at, .. } => (Art::Ruin, Link::Place(at), good),
            Happening::ExploringEnded(unit) => {
                (Art::NextUnit, Link::Place(view.units().get(&unit)?.pos), good)
            }
            Happening::PlanDropped(work) => (Art::Erase, Link::Place(work.sites()[0]), good),
            Happening::Flood(ref report) => {
                let icon = report.flood.map_or(Art::Warning, |flood| report::icon(flood.kind));
                (icon, Link::Report, !report.is_harmless(view.rules()))
            }
            Happening::Reclaimed(ref tiles) => (Art::Windmill, Link::Place(*tiles.first()?), good),
            Happening::WaterTrapped(tile) => (Art::Sluice, Link::Place(tile), bad),
            Happening::FarmLost(tile) => (Art::Farm, Link::Place(tile), bad),
            Happening::PortStranded(tile) => (Art::Port, Link::Place(tile), bad),
            Happening::CutInFlood { edge, .. } => (Art::Cut, Link::Place(edge.sides()[0]), bad),
            Happening::Scoured(tile) | Happening::ShoreLost(tile) => (Art::Depth, Link::Place(tile), bad),
            Happening::MarshGrown(ref tiles) => (Art::Reeds, Link::Place(*tiles.first()?), good),
            Happening::Starved { .. } => (Art::Food, Link::Act(Action::Market), bad),
            Happening::UpkeepUnpaid => (Art::Money, Link::Nothing, bad),
            Happening::Abandoned { at, .. } => (Art::Ruin, Link::Place(at), bad),
            Happening::Fallen(nation) => {
                (Art::emblem(view.nation(nation).kind), Link::Act(Action::Goals), good)
            }
            Happening::Court(ref news) => {
                let is_bad =
                    matches!(news, CourtNews::Gambled { is_won: false, .. } | CourtNews::GovernorDied { .. });
                (Art::Crown, Link::Act(Action::Court), is_bad)
            }
            Happening::Diplomacy(ref news) => {
                let (about, is_bad) = diplomatic_subject(view, news)?;
                (Art::emblem(view.nation(about).kind), Link::Act(Action::Nations), is_bad)
            }
            Happening::Commerce(CommerceNews::RouteEnded { from, .. }) => (Art::Port, Link::Place(from), bad),
            Happening::Commerce(CommerceNews::Blockaded { port, .. }) => {
                (Art::Warship, Link::Place(port), bad)
            }
            Happening::Commerce(CommerceNews::SeaFight { port, is_won, .. }) => {
                (Art::Warship, Link::Place(port), !is_won)
            }
            Happening::War(ref news) => {
                let is_cut = matches!(
                    news,
                    WarNews::DikeCut(_) | WarNews::DikeCutByEnemy { .. } | WarNews::RaidFailed(_)
                );
                let link = news.place().map_or(Link::Act(Action::Army), Link::Place);
                (if is_cut { Art::Cut } else { Art::Army }, link, !news.is_good_for(view.viewer()))
            }
            Happening::Growth(news) => match news {
                GrowthNews::Act(_) => (Art::Bell, Link::Act(Action::Forecast), good),
                // An offer is no news to a nation that could not sign it.
                GrowthNews::Offered(_) if !view.can_hold_another_charter(view.viewer()) => return None,
                GrowthNews::Offered(_) | GrowthNews::Met(_) => {
                    (Art::Charter, Link::Act(Action::Charters), good)
                }
                GrowthNews::Failed(_) => (Art::Charter, Link::Act(Action::Charters), bad),
                GrowthNews::Prize { water, by } => (
                    Art::Crown,
                    Link::Place(*view.named_waters().get(&water)?.tiles.first()?),
                    by != view.viewer(),
                ),
                GrowthNews::Spent { work, at } => (Art::of_row(work), Link::Place(at), good),
                GrowthNews::Felled(tile) => (Art::Sawmill, Link::Place(tile), good),
            },
            // The map shows these, and a warning has a banner of its own.
            Happening::Moved { .. }
            | Happening::Built { .. }
            | Happening::Recruited(_)
            | Happening::Revealed
            | Happening::Warning(_)
            | Happening::Ended(_) => return None,
        };
        Some(Self { icon, text: text::happening(view, what)?, link, is_bad })
    }
}

/// The nation that some news is about and whether it is bad, if it is worth a notice.
fn diplomatic_subject(view: &View, news: &DiplomacyNews) -> Option<(NationId, bool)> {
    use DiplomacyNews::*;
    let me = view.viewer();
    Some(match *news {
        Met(other) | TruceEnded(other) | Gift { from: other, .. } => (other, false),
        WarDeclared { by, on } if by == me => (on, true),
        WarDeclared { by, on } => (by, on == me),
        // Of others' treaties, only those that bear on war are worth a notice.
        Signed { treaty: Treaty::TradePact | Treaty::WaterBoard, .. } => return None,
        Signed { between: [first, _], .. } => (first, false),
        WordBroken { by, to, .. } | DebtPaid { by, to, .. } | WaterSent { by, onto: to, .. } if by == me => {
            (to, true)
        }
        Renounced { by, .. } | WordBroken { by, .. } | WaterSent { by, .. } => (by, true),
        DebtPaid { by, .. } => (by, false),
        // One that was withdrawn or undone before this person's turn came is no news.
        Offered(it) if !view.offers().contains(&it) => return None,
        Offered(it) => (it.from, matches!(it.deal.clause, Some(Clause::JoinWar(_)))),
        Answered { by, accepted, .. } => (by, !accepted),
        Lapsed(it) => (it.to, false),
        Runaway(nation) => (nation, true),
        JoinedLeague { nation, against } => (nation, against == me),
        LeagueEnded(against) => (against, false),
        Claim { by, against, stage, .. } => (if by == me { against } else { by }, stage == ClaimStage::Made),
        Scheme { with, stage } => (with, matches!(stage, SchemeStage::Skimped(_) | SchemeStage::FoundOut(_))),
    })
}

/// Shows the newest notices that fit above `reserved` points of legend.
pub fn show(ctx: &Context, cx: &mut PanelContext, notices: &mut Vec<Notice>, reserved: f32) {
    let mut room = ctx.content_rect().height() - TAKEN_HEIGHT - reserved;
    let mut clicked = None;
    widgets::anchored(ctx, "notices", Align2::LEFT_TOP, vec2(10.0, TOP_BAR_HEIGHT + 10.0), |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (index, notice) in notices.iter().enumerate().rev() {
            let text =
                ui.painter().layout(notice.text.clone(), FontId::proportional(15.5), INK, WIDTH - 52.0);
            room -= text.size().y.max(24.0) + 12.0;
            if room < 24.0 {
                ui.add(
                    Button::new(say!("notices-more", count = index + 1)).small().sense(egui::Sense::hover()),
                );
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
        cx.requests.extend(request.filter(|_| follows));
    }
}
