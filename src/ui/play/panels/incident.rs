//! What another nation has done that must not be missed: the map goes to the place, and a card says what it means.

use egui::{Align2, Button, Context, RichText, vec2};

use crate::game::{ClaimStage, DiplomacyNews, Happening, NationId, SchemeStage, SiegeStage, View, WarNews};
use crate::grid::{Edge, Pos};
use crate::language::{Phrase, phrase, say};
use crate::text;
use crate::ui::art::Art;
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::palette::BRICK;
use crate::ui::play::context::PanelContext;
use crate::ui::play::pages::diplomacy::water;
use crate::ui::{theme, widgets};

const WIDTH: f32 = 470.0;
/// It stands above the build bar and its shelf.
const ABOVE_THE_BARS: f32 = 156.0;

#[derive(Clone, Copy, PartialEq)]
enum Matter {
    Plain,
    Cut(Edge),
    Claim { by: NationId, against: NationId },
    Scheme,
}

pub struct Incident {
    other: NationId,
    heading: Phrase,
    story: String,
    matter: Matter,
    /// Taken when the map goes there.
    pub place: Option<Pos>,
}

impl Incident {
    pub fn of(view: &View, what: &Happening) -> Option<Self> {
        let me = view.viewer();
        let (other, heading, matter, place) = match *what {
            Happening::CutInFlood { edge, by } | Happening::War(WarNews::DikeCutByEnemy { edge, by }) => {
                (by, phrase!("incident-dike-cut"), Matter::Cut(edge), Some(edge.sides()[0]))
            }
            Happening::War(WarNews::Siege { by, at, stage: SiegeStage::Begun, .. }) if by != me => {
                (by, phrase!("incident-besieged"), Matter::Plain, Some(at))
            }
            Happening::War(WarNews::TownLost { to, at, .. }) => {
                (to, phrase!("incident-town-lost"), Matter::Plain, Some(at))
            }
            Happening::Diplomacy(DiplomacyNews::WarDeclared { by, on }) if on == me => (
                by,
                phrase!("incident-war"),
                Matter::Plain,
                view.armies().into_keys().find(|it| it.1 == by).map(|it| it.0),
            ),
            Happening::Diplomacy(DiplomacyNews::JoinedLeague { nation, against }) if against == me => {
                (nation, phrase!("incident-league"), Matter::Plain, None)
            }
            Happening::Diplomacy(DiplomacyNews::Claim { by, against, stage: ClaimStage::Made, .. }) => {
                let (other, heading) = if by == me {
                    (against, phrase!("incident-their-water"))
                } else {
                    (by, phrase!("incident-your-water"))
                };
                (other, heading, Matter::Claim { by, against }, Some(view.water_claim(by, against)?.tiles[0]))
            }
            Happening::Diplomacy(DiplomacyNews::Scheme { with, stage: SchemeStage::Drafted }) => {
                (with, phrase!("incident-scheme"), Matter::Scheme, Some(view.scheme(me, with)?.shelters[0]))
            }
            _ => return None,
        };
        Some(Self { other, heading, story: text::happening(view, what)?, matter, place })
    }

    pub fn marks(&self, view: &View) -> Vec<Mark> {
        match self.matter {
            Matter::Cut(edge) => vec![Mark::Gap(edge), Mark::Pin(Spot::Edge(edge), Art::Cut)],
            Matter::Claim { by, against } => {
                let claim = view.water_claim(by, against).into_iter();
                let dikes = claim
                    .clone()
                    .flat_map(|it| &it.dikes)
                    .map(|&edge| Mark::Frame(Spot::Edge(edge), Tone::Bad));
                claim.map(|it| Mark::Area(it.tiles.clone(), Tone::Bad)).chain(dikes).collect()
            }
            Matter::Scheme => Vec::from_iter(
                view.scheme(view.viewer(), self.other).map(|it| Mark::Area(it.shelters.clone(), Tone::Good)),
            ),
            Matter::Plain => Vec::new(),
        }
    }

    /// Returns whether the player is done with it.
    pub fn show(&self, ctx: &Context, cx: &mut PanelContext) -> bool {
        let (view, orders_before) = (cx.view, cx.requests.len());
        let is_closed =
            widgets::anchored(ctx, "incident", Align2::CENTER_BOTTOM, vec2(0.0, -ABOVE_THE_BARS), |ui| {
                let panel = theme::panel(ui, |ui| {
                    ui.set_width(WIDTH);
                    let heading = |ui: &mut egui::Ui| {
                        ui.add(Art::emblem(view.nation(self.other).kind).image(34.0));
                        ui.label(
                            RichText::new(self.heading.words()).font(theme::heading_font(24.0)).color(BRICK),
                        );
                    };
                    let is_closed = egui::Sides::new()
                        .height(34.0)
                        .show(ui, heading, |ui| ui.add(Button::new(say!("incident-close"))).clicked())
                        .1;
                    match self.matter {
                        Matter::Claim { by, against } => {
                            view.water_claim(by, against).into_iter().for_each(|it| water::claim(ui, cx, it))
                        }
                        Matter::Scheme => view
                            .scheme(cx.me(), self.other)
                            .into_iter()
                            .for_each(|it| water::scheme(ui, cx, it)),
                        Matter::Plain | Matter::Cut(_) => _ = ui.label(&self.story),
                    }
                    is_closed
                });
                panel.inner
            });
        is_closed || cx.requests.len() > orders_before
    }
}
