//! A watch of a great flood: what will fail before the next, the crews, and their orders.

use egui::{Align2, Button, Context, RichText, ScrollArea, Ui, vec2};

use super::build_bar::tight_panel;
use super::tutor;
use crate::game::{Command, Settlement, SettlementId, StormOrder, View, Watch, WatchCommand};
use crate::grid::{Edge, Pos};
use crate::language::{phrase, say, translated};
use crate::text::{self, Noun, count};
use crate::ui::art::Art;
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::palette::{BAD, GOOD, WARNING};
use crate::ui::play::analysis::overview::Overview;
use crate::ui::play::context::{PanelContext, Request, TOP_BAR_HEIGHT};
use crate::ui::settings::Action;
use crate::ui::{theme, widgets};

const WIDTH: f32 = 320.0;
/// How many of the dikes that are awash get a line.
const NAMED_AWASH: usize = 3;

/// The viewer's settlements in which people would drown before the next watch.
fn doomed<'a>(view: &'a View, watch: &'a Watch) -> impl Iterator<Item = (SettlementId, &'a Settlement)> {
    let starts_cm = view.rules().damage.drowning_starts_cm;
    view.settlements_of(view.viewer()).filter(move |(_, town)| watch.omens.depth_cm[town.pos] > starts_cm)
}

/// The viewer's dikes that this flood has broken.
fn gaps<'a>(view: &'a View, watch: &'a Watch) -> impl Iterator<Item = Edge> {
    let is_gap = |edge: &Edge| {
        view.land().dikes.get(edge).is_some_and(|it| it.owner == view.viewer() && it.is_breached())
    };
    watch.omens.loads.keys().copied().filter(is_gap)
}

fn behind(view: &View, watch: &Watch, edge: Edge) -> Vec<Pos> {
    watch.omens.loads.get(&edge).map_or(Vec::new(), |load| view.land_behind(edge, load))
}

/// Where the viewer should look first.
pub fn first_trouble(view: &View) -> Option<Spot> {
    let watch = view.watch()?;
    let dike = view.failing_dikes(view.viewer()).next().map(Spot::Edge);
    dike.or_else(|| doomed(view, watch).next().map(|(_, town)| Spot::Tile(town.pos)))
        .or_else(|| view.dikes_awash(view.viewer()).max_by_key(|it| it.1).map(|it| Spot::Edge(it.0)))
        .or_else(|| gaps(view, watch).next().map(Spot::Edge))
}

/// The land that will go under, the failing dikes with their numbers, and the crews.
pub fn marks(view: &View, watch: &Watch) -> Vec<Mark> {
    let goes_under = |&tile: &Pos| {
        view.plot(tile).is_dry() && watch.omens.depth_cm[tile] >= view.rules().damage.harvest_ruined_cm
    };
    let land = view.territory(view.viewer()).map(|(tile, _)| tile);
    let mut marks = vec![Mark::Area(land.filter(goes_under).collect(), Tone::Bad)];
    marks.extend(gaps(view, watch).map(|edge| Mark::Frame(Spot::Edge(edge), Tone::Bad)));
    marks.extend(
        view.dikes_awash(view.viewer()).map(|(edge, _)| Mark::Frame(Spot::Edge(edge), Tone::Selected)),
    );
    for post in watch.orders.iter().filter_map(|(.., order)| order.post()) {
        marks.extend([
            Mark::Frame(Spot::Edge(post), Tone::Good),
            Mark::Badge(Spot::Edge(post), Art::Sandbags),
        ]);
    }
    for (number, edge) in (1..).zip(view.failing_dikes(view.viewer())) {
        marks.extend([Mark::Gap(edge), Mark::Note(Spot::Edge(edge), format!("{number}"), Tone::Plain)]);
    }
    for (id, town) in doomed(view, watch) {
        let spot = Spot::Tile(town.pos);
        marks.push(if view.unsheltered(id) > 0 {
            Mark::Pin(spot, Art::People)
        } else {
            Mark::Badge(spot, Art::People)
        });
    }
    marks
}

pub fn show(ctx: &Context, cx: &mut PanelContext, overview: &Overview, can_undo: bool) {
    let view = cx.view;
    let Some(watch) = view.watch() else { return };
    widgets::anchored(ctx, "watch", Align2::LEFT_TOP, vec2(10.0, TOP_BAR_HEIGHT + 10.0), |ui| {
        theme::panel(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal(|ui| {
                ui.add(Art::Bell.image(34.0));
                theme::heading(ui, text::watch_name(watch.number));
                if cx.is_foretelling {
                    ui.spinner().on_hover_text(say!("watch-panel-reckoning"));
                }
            });
            ui.label(say!(
                "watch-panel-flood",
                flood = watch.flood.to_string(),
                size = text::flood_size(view.rules(), &[watch.flood])
            ));
            let height = (ctx.content_rect().height() - 440.0).max(80.0);
            ScrollArea::vertical()
                .id_salt(watch.number)
                .max_height(height)
                .min_scrolled_height(height)
                .show(ui, |ui| troubles(ui, cx, watch));
        })
    });
    widgets::anchored(ctx, "crews", Align2::CENTER_BOTTOM, vec2(0.0, -10.0), |ui| {
        tight_panel().show(ui, |ui| ui.horizontal(|ui| controls(ui, cx, watch, can_undo)))
    });
    if let Some(step) = &overview.tutor {
        tutor::show(ctx, cx, step, 86.0);
    }
}

fn controls(ui: &mut Ui, cx: &mut PanelContext, watch: &Watch, can_undo: bool) {
    let (crews, free) = (cx.view.crews(cx.me()), cx.view.free_crews(cx.me()));
    ui.set_min_height(52.0);
    widgets::title(ui, say!("watch-panel-crews", free = free, crews = crews))
        .on_hover_text(say!("watch-panel-crews-hint"));
    for crew in 0..crews {
        ui.add_enabled(crew < free, Art::Sandbags.image(30.0));
    }
    ui.add_space(10.0);
    let undo = ui.add_enabled(can_undo, Button::new((Art::Undo.image(22.0), say!("watch-panel-undo"))));
    cx.act_on(ui, &undo, Action::Undo);
    cx.button(ui, Button::new(say!("watch-panel-delegate")), Command::Watch(WatchCommand::Delegate))
        .on_hover_text(say!("watch-panel-delegate-about"));
    let label = if watch.number == Watch::LAST {
        phrase!("watch-panel-ride-out")
    } else {
        phrase!("watch-panel-next")
    };
    let button = ui.add(theme::primary_button(label).min_size(vec2(150.0, 52.0)));
    let key = cx.settings.keys.key_name(Action::EndTurn);
    let button = button.on_hover_text(say!("watch-panel-next-hint", key = key));
    cx.act_on(ui, &button, Action::EndTurn);
}

fn troubles(ui: &mut Ui, cx: &mut PanelContext, watch: &Watch) {
    let view = cx.view;
    for (id, town) in doomed(view, watch) {
        theme::rule(ui);
        link(ui, cx, say!("watch-panel-town-under", town = &town.name), Spot::Tile(town.pos));
        settlement(ui, cx, watch, id);
    }
    let is_spared = |id| doomed(view, watch).all(|(other, _)| other != id);
    for (id, town) in view.settlements_of(cx.me()).filter(|&(id, _)| is_spared(id)) {
        if let Some(toll) = view.outlying_toll(id) {
            theme::rule(ui);
            link(ui, cx, say!("watch-panel-land-under", town = &town.name), Spot::Tile(town.pos));
            widgets::coloured(ui, BAD, say!("watch-panel-toll", count = toll));
            order_button(ui, cx, StormOrder::Evacuate(id));
        }
    }
    theme::rule(ui);
    let is_calm = view.failing_dikes(cx.me()).next().is_none();
    let (colour, outlook) = match (is_calm, watch.number == Watch::LAST) {
        (true, false) => (GOOD, phrase!("watch-panel-calm")),
        (true, true) => (GOOD, phrase!("watch-panel-calm-last")),
        (false, false) => (BAD, phrase!("watch-panel-failing")),
        (false, true) => (BAD, phrase!("watch-panel-failing-last")),
    };
    widgets::coloured(ui, colour, outlook);
    for (number, edge) in (1..).zip(view.failing_dikes(cx.me())) {
        link(
            ui,
            cx,
            say!("watch-panel-dike", number = number, place = text::dike_place(view, edge)),
            Spot::Edge(edge),
        );
        dike(ui, cx, watch, edge);
    }
    for &edge in &watch.omens.failing {
        let owner = view.land().dikes.get(&edge).map(|dike| dike.owner).filter(|&owner| owner != cx.me());
        let shelters_own =
            || behind(view, watch, edge).iter().any(|&it| view.plot(it).owner() == Some(view.viewer()));
        if let Some(owner) = owner.filter(|_| shelters_own()) {
            link(
                ui,
                cx,
                say!("watch-panel-foreign-dike", nation = translated(view.nation_name(owner))),
                Spot::Edge(edge),
            );
            widgets::note(
                ui,
                say!("watch-panel-behind", stake = text::stake(view, &behind(view, watch, edge))),
            );
        }
    }
    let mut awash = Vec::from_iter(view.dikes_awash(cx.me()));
    awash.sort_by_key(|&(_, over_cm)| -over_cm);
    if !awash.is_empty() {
        theme::rule(ui);
        widgets::coloured(ui, WARNING, say!("watch-panel-awash", dikes = count(awash.len(), Noun::Dike)));
    }
    for &(edge, over_cm) in awash.iter().take(NAMED_AWASH) {
        ui.horizontal(|ui| {
            order_button(ui, cx, StormOrder::Man(edge));
            let stake = text::stake(view, &behind(view, watch, edge));
            if ui
                .add(
                    Button::new(say!("watch-panel-awash-dike", over = over_cm, stake = stake))
                        .frame(false)
                        .wrap(),
                )
                .clicked()
            {
                cx.ask(Request::LookAt(Spot::Edge(edge)));
            }
        });
    }
    for edge in gaps(view, watch) {
        theme::rule(ui);
        link(ui, cx, say!("watch-panel-gap", place = text::dike_place(view, edge)), Spot::Edge(edge));
        dike(ui, cx, watch, edge);
    }
    theme::rule(ui);
    widgets::note(ui, say!("watch-panel-help"));
}

fn link(ui: &mut Ui, cx: &mut PanelContext, name: String, spot: Spot) {
    let name = RichText::new(name).font(theme::heading_font(18.0));
    if ui.add(Button::new(name).frame(false)).on_hover_text(say!("watch-panel-go-there")).clicked() {
        cx.ask(Request::LookAt(spot));
    }
}

fn order_button(ui: &mut Ui, cx: &mut PanelContext, order: StormOrder) {
    let icon = match order {
        StormOrder::Man(_) => Art::Sandbags,
        StormOrder::StopGap(_) => Art::Port,
        StormOrder::Evacuate(_) => Art::People,
        StormOrder::LetIn(_) | StormOrder::CutTheirs(_) => Art::Cut,
    };
    let about = text::storm_order(cx.view, order);
    cx.button(ui, Button::new((icon.image(20.0), order.to_string())), order.into())
        .on_hover_text(&about)
        .on_disabled_hover_text(about);
}

/// How a dike will fare, and the orders for it.
pub fn dike(ui: &mut Ui, cx: &mut PanelContext, watch: &Watch, edge: Edge) {
    let (view, dike) = (cx.view, cx.view.land().dikes[&edge]);
    if let Some(load) = watch.omens.loads.get(&edge) {
        if watch.omens.failing.contains(&edge) {
            ui.label(text::failing(view.rules(), dike.crest_cm, load));
            if watch.is_manned(edge) && !cx.is_foretelling {
                widgets::coloured(ui, BAD, say!("watch-panel-sandbags-fail"));
            }
        } else if !dike.is_breached() {
            ui.label(text::level_and_waves(load.level_cm, load.wave_cm));
            let is_awash = load.crest_cm() > dike.crest_cm;
            let (colour, verdict) = if is_awash {
                (WARNING, phrase!("watch-panel-holds-awash"))
            } else {
                (GOOD, phrase!("watch-panel-holds"))
            };
            widgets::coloured(ui, colour, verdict);
        }
        widgets::note(ui, say!("watch-panel-behind", stake = text::stake(view, &behind(view, watch, edge))));
    }
    ui.horizontal(|ui| match (dike.owner == cx.me(), dike.is_breached()) {
        (true, true) => order_button(ui, cx, StormOrder::StopGap(edge)),
        (true, false) => [StormOrder::Man(edge), StormOrder::LetIn(edge)]
            .into_iter()
            .for_each(|it| order_button(ui, cx, it)),
        (false, _) => order_button(ui, cx, StormOrder::CutTheirs(edge)),
    });
}

/// How one of the viewer's settlements will fare, and the order to empty it.
pub fn settlement(ui: &mut Ui, cx: &mut PanelContext, watch: &Watch, id: SettlementId) {
    let town = &cx.view.settlements()[&id];
    let (depth_cm, exposed) = (watch.omens.depth_cm[town.pos], cx.view.unsheltered(id));
    let drowned = cx.view.drowned_in(id, exposed, depth_cm);
    if drowned > 0 {
        let toll = if watch.number == Watch::LAST {
            phrase!("watch-panel-streets-last")
        } else {
            phrase!("watch-panel-streets")
        };
        widgets::coloured(ui, BAD, say!(toll, depth = depth_cm, drowned = drowned, exposed = exposed));
    }
    if town.evacuated > 0 {
        widgets::coloured(ui, GOOD, say!("watch-panel-safe", people = count(town.evacuated, Noun::Person)));
    }
    if exposed == 0 && town.evacuated < town.people {
        widgets::coloured(ui, GOOD, say!("watch-panel-refuge"));
    }
    if exposed > 0 {
        if drowned > 0 && cx.view.check(cx.me(), &StormOrder::Evacuate(id).into()).is_ok() {
            widgets::note(ui, say!("watch-panel-last-chance"));
        }
        order_button(ui, cx, StormOrder::Evacuate(id));
    }
}
