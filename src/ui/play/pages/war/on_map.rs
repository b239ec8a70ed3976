//! Armies, their orders and their sieges on the map.

use std::collections::{BTreeMap, BTreeSet};

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::{figure, orders, siege};
use crate::game::{Errand, NationId, Regiment, RegimentId, View};
use crate::grid::{Dir, Edge, Pos};
use crate::language::Language;
use crate::ui::art::Art;
use crate::ui::map::{Camera, Mark, Spot, Tone, middle};
use crate::ui::palette::{self, BAD, CREAM, INK};
use crate::ui::play::context::{Army, PanelContext};
use crate::ui::theme::heading_font;

/// An army is drawn as at most this many soldiers, in these places.
const RANKS: [Vec2; 3] = [vec2(0.0, 0.0), vec2(15.0, -7.0), vec2(-13.0, -9.0)];

const RING_RADIUS: f32 = 13.0;

/// The marks of marches and sieges, with the version of the view and the language that they were made for.
#[derive(Default)]
pub struct Campaigns(Option<((u64, Language), Vec<Mark>)>);

impl Campaigns {
    pub fn marks(&mut self, cx: &PanelContext) -> Vec<Mark> {
        let now = (cx.version, Language::spoken());
        self.0.take_if(|(made_for, _)| *made_for != now);
        self.0.get_or_insert_with(|| (now, campaigns(cx.view))).1.clone()
    }
}

fn campaigns(view: &View) -> Vec<Mark> {
    let me = view.viewer();
    let mut columns: BTreeMap<(Pos, Pos), BTreeSet<RegimentId>> = BTreeMap::new();
    for (id, regiment) in view.regiments_of(me) {
        if let Some(ends) = view.position(regiment).zip(regiment.destination()) {
            columns.entry(ends).or_default().insert(id);
        }
    }
    let mut marks = Vec::new();
    for ((_, to), column) in columns {
        let tone = if orders::is_attack(view, to) { Tone::Bad } else { Tone::Planned };
        marks.extend(view.army_way(&column, to).map(|way| Mark::Path(way.tiles(), tone)));
    }
    for (town, it) in view.sieges() {
        let (at, tone) =
            (view.settlements()[&town].pos, if it.by == me { Tone::Selected } else { Tone::Bad });
        marks.extend([
            Mark::Outline(vec![at], tone),
            Mark::Note(Spot::Edge(Edge::of(at, Dir::North)), siege::headline(view, town), Tone::Plain),
        ]);
    }
    let guards = view.sea_routes(me).iter().filter(|route| route.errand == Errand::Guard);
    marks.extend(guards.map(|route| Mark::Badge(Spot::Tile(route.from), Art::Warship)));
    marks
}

fn scale(camera: &Camera) -> f32 {
    (camera.zoom() / 75.0).clamp(0.6, 1.7)
}

/// Where an army's number stands.
fn disc(cx: &PanelContext, foot: Pos2, camera: &Camera) -> Pos2 {
    foot - vec2(if cx.is_chart { 0.0 } else { 14.0 * scale(camera) + 6.0 }, 0.0)
}

/// What an army's figures and its number cover of the screen. On a chart it is only its number.
fn extent(cx: &PanelContext, foot: Pos2, camera: &Camera) -> impl Iterator<Item = Rect> + use<> {
    let figures = [vec2(-22.0, -36.0), vec2(12.0, 8.0)].map(|corner| foot + corner * scale(camera));
    let number = Rect::from_center_size(disc(cx, foot, camera), Vec2::splat(2.0 * RING_RADIUS));
    (!cx.is_chart).then(|| Rect::from_points(&figures)).into_iter().chain([number])
}

/// Every garrison and army in sight, with the point on the screen where it stands, the farthest first.
fn stands(cx: &PanelContext, camera: &Camera) -> Vec<(Army, Pos2)> {
    let view = cx.view;
    let armies: BTreeSet<(i32, i32, NationId)> =
        view.regiments().filter_map(|(_, it)| view.position(it).map(|at| (at.y, at.x, it.owner))).collect();
    let stand = |&(y, x, owner): &(i32, i32, NationId)| {
        let at = Pos::new(x, y);
        let others = armies.range((y, x, NationId::FIRST)..(y, x, owner)).count() as f32;
        // An army keeps above the line of the towns' names, if it stands in one or would reach one.
        let above_names = 0.2 - 18.0 / camera.zoom();
        let (place, aside) = if cx.is_chart {
            let is_under_a_name = view.land().plots.get(at.step(Dir::North)).is_some_and(|it| it.settled);
            (
                vec2(0.0, if is_under_a_name { 0.25 } else { above_names }),
                vec2(1.7 * RING_RADIUS / camera.zoom(), 0.0),
            )
        } else if view.plot(at).settled {
            (vec2(-0.46, above_names), vec2(0.25, 0.15))
        } else {
            (vec2(0.04, 0.22), vec2(0.25, 0.15))
        };
        (Army::whole(owner, at), camera.to_screen(middle(at) + place + others * aside))
    };
    armies.iter().map(stand).collect()
}

/// The army whose figures are drawn under a point.
pub fn army_under(cx: &PanelContext, camera: &Camera, point: Pos2) -> Option<Army> {
    let covers = |foot: Pos2| extent(cx, foot, camera).any(|it| it.contains(point));
    stands(cx, camera).into_iter().rfind(|it| covers(it.1)).map(|it| it.0)
}

/// An army shows its strongest kinds of regiment, and its number on a disc that is ringed in red for an enemy.
pub fn armies(painter: &Painter, cx: &PanelContext, camera: &Camera, marks: &mut Vec<Mark>) {
    let view = cx.view;
    let scale = Vec2::splat(scale(camera));
    for (army, foot) in stands(cx, camera) {
        let mut regiments: Vec<&Regiment> = army.regiments(view).map(|it| it.1).collect();
        regiments.sort_by_key(|it| (-view.rules().regiment(it.kind).worth, it.kind));
        let (colour, count) = (palette::nation(view.nation_rules(army.owner)), regiments.len());
        let health = regiments.iter().map(|it| it.health).sum::<i32>() / count as i32;
        let is_afield = regiments[0].camp.is_some();
        marks.extend(extent(cx, foot, camera).map(Mark::Occupied));
        if regiments[0].is_aboard() {
            figure::sprite(painter, Art::Warship, foot, scale * 1.5, Color32::WHITE);
        } else if !cx.is_chart {
            regiments.dedup_by_key(|it| it.kind);
            regiments.truncate(if is_afield { RANKS.len() } else { 1 });
            for (regiment, place) in regiments.iter().zip(RANKS).rev() {
                figure::sprite(painter, Art::Stand, foot + place * scale, scale, colour);
                figure::soldier(painter, regiment.kind, colour, foot + place * scale, scale);
            }
        }
        let disc = disc(cx, foot, camera);
        if view.at_war(view.viewer(), army.owner) {
            painter.circle(disc, RING_RADIUS, CREAM, Stroke::new(2.5, BAD));
        }
        painter.circle(disc, 9.5, colour, Stroke::new(1.2, INK));
        painter.text(disc, Align2::CENTER_CENTER, count.to_string(), heading_font(15.0), CREAM);
        if health < Regiment::WHOLE && !cx.is_chart {
            figure::health_bar(
                painter,
                Rect::from_center_size(foot + vec2(0.0, 9.0) * scale, vec2(22.0 * scale.x, 3.0)),
                health,
            );
        }
    }
}
