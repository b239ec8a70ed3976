//! The pointer on the map: panning, zooming, selecting, steering units and armies, and drawing plans.

use egui::{Id, PointerButton, PopupAnchor, Pos2, Response, Tooltip, Ui};

use super::context::{Army, PanelContext, Request, Selection};
use super::pages::war::{self, Marshal};
use super::panels::inspector;
use super::tools::preview::Preview;
use super::tools::tool::{Stroke, Tool};
use crate::game::{Command, Routes, UnitId, View};
use crate::grid::{Edge, Pos};
use crate::language::say;
use crate::text;
use crate::ui::map::{Camera, Mark, Spot, Tone};
use crate::ui::widgets;

/// How near to an edge, in tiles, the pointer means the edge and not the tile.
const ON_EDGE: f32 = 0.16;
/// How long the pointer rests on a tile before its tooltip shows.
const TOOLTIP_DELAY_S: f32 = 0.45;

#[derive(Default)]
pub struct Pointer {
    pub tool: Option<Tool>,
    pub selection: Selection,
    drag: Option<Stroke>,
    /// With the version of the view that it was made for.
    preview: Option<(u64, Preview)>,
    marshal: Marshal,
}

impl Pointer {
    /// Pans with a drag that no tool takes, zooms with the wheel, and does both with two fingers.
    pub fn move_camera(&self, map: &Response, camera: &mut Camera) {
        camera.follow(map, self.tool.is_none());
    }

    pub fn act(&mut self, map: &Response, camera: &Camera, cx: &mut PanelContext, marks: &mut Vec<Mark>) {
        if matches!(self.selection, Selection::Unit(unit) if !cx.view.units().contains_key(&unit))
            || matches!(self.selection, Selection::Dike(edge) if !cx.view.land().dikes.contains_key(&edge))
            || matches!(self.selection, Selection::Army(army) if army.regiments(cx.view).next().is_none())
        {
            self.selection = Selection::Nothing;
        }
        inspector::mark(cx.view, self.selection, marks);
        if map.secondary_clicked() {
            self.put_down();
        }
        // A drag that a second finger has joined was the start of a pinch.
        if map.ctx.multi_touch().is_some() {
            self.drag = None;
            return;
        }
        let point = map.interact_pointer_pos().or(map.hover_pos());
        let pointed_army = point.and_then(|point| war::army_under(cx, camera, point));
        match (self.tool, self.selection) {
            (Some(tool), _) => self.use_tool(tool, map, camera, cx, marks),
            (None, Selection::Army(army))
                if army.owner == cx.me() && !army.chosen(cx.view).is_empty() && cx.view.watch().is_none() =>
            {
                let tile = pointed_army.map(|it| it.at).or(point.and_then(|point| camera.tile_at(point)));
                self.lead(army, map, tile, cx, marks)
            }
            (None, selection)
                if pointed_army.is_some_and(|it| selection != Selection::Army(it)) && !map.dragged() =>
            {
                pointed_army.into_iter().for_each(|army| self.point_at(army, map, cx))
            }
            (None, Selection::Unit(unit)) => {
                self.steer(unit, map, point.and_then(|point| camera.tile_at(point)), cx, marks)
            }
            (None, _) => self.select(map, point.and_then(|point| spot_at(cx.view, camera, point)), cx, marks),
        }
    }

    /// Lets go of a drag, then a tool, then the selection. Returns whether there was any.
    pub fn put_down(&mut self) -> bool {
        self.drag = None;
        self.tool.take().is_some() || std::mem::take(&mut self.selection) != Selection::Nothing
    }

    fn select(&mut self, map: &Response, spot: Option<Spot>, cx: &mut PanelContext, marks: &mut Vec<Mark>) {
        if map.clicked() {
            self.selection = spot.map_or(Selection::Nothing, |spot| self.next_selection(cx.view, spot));
        }
        let Some(spot) = spot.filter(|_| !map.dragged()) else { return };
        marks.push(Mark::Frame(spot, Tone::Plain));
        let rested_s = map.ctx.input(|input| {
            input.pointer.time_since_last_movement().min(input.pointer.time_since_last_click())
        });
        let is_selected = match spot {
            Spot::Tile(tile) => Selection::Tile(tile),
            Spot::Edge(edge) => Selection::Dike(edge),
        } == self.selection;
        if rested_s > TOOLTIP_DELAY_S && !is_selected {
            tooltip(map, |ui| inspector::glance(ui, cx.view, spot));
        }
    }

    fn point_at(&mut self, army: Army, map: &Response, cx: &PanelContext) {
        map.ctx.set_cursor_icon(egui::CursorIcon::PointingHand);
        tooltip(map, |ui| drop(widgets::title(ui, war::army_name(cx.view, army))));
        if map.clicked() {
            self.selection = Selection::Army(army);
        }
    }

    /// Shows the way of the selected army to a tile, and sends it there on a click.
    fn lead(
        &mut self,
        army: Army,
        map: &Response,
        tile: Option<Pos>,
        cx: &mut PanelContext,
        marks: &mut Vec<Mark>,
    ) {
        let Some(to) = tile.filter(|_| !map.dragged()) else { return };
        if to == army.at {
            if map.clicked() {
                self.selection = Selection::Tile(to);
            }
            return;
        }
        let order = self.marshal.consider(cx, army.chosen(cx.view), to, marks);
        tooltip(map, |ui| self.marshal.explain(ui, cx.view));
        if let Some(order) = order.filter(|_| map.clicked()) {
            cx.order(order);
            self.selection = Selection::Nothing;
        }
    }

    /// Clicks on one tile go round its armies, its units and the tile itself. What is built comes before units.
    fn next_selection(&self, view: &View, spot: Spot) -> Selection {
        let tile = match spot {
            Spot::Edge(edge) => return Selection::Dike(edge),
            Spot::Tile(tile) => tile,
        };
        let units =
            view.units_of(view.viewer()).filter(|(_, unit)| unit.pos == tile && view.watch().is_none());
        let mut round: Vec<Selection> = units.map(|(id, _)| Selection::Unit(id)).collect();
        let is_built = view.plot(tile).settled
            || view.plot(tile).mill().is_some()
            || view.plot(tile).structure().is_some();
        round.insert(if is_built { 0 } else { round.len() }, Selection::Tile(tile));
        let armies = view.armies().into_keys().filter(|it| it.0 == tile);
        round.splice(..0, armies.map(|(at, owner)| Selection::Army(Army::whole(owner, at))));
        round[round.iter().position(|&it| it == self.selection).map_or(0, |index| (index + 1) % round.len())]
    }

    fn steer(
        &mut self,
        id: UnitId,
        map: &Response,
        tile: Option<Pos>,
        cx: &mut PanelContext,
        marks: &mut Vec<Mark>,
    ) {
        let (view, unit) = (cx.view, cx.view.units()[&id]);
        let routes: Routes = view.routes(&unit);
        let in_reach = view.land().plots.positions().filter(|&tile| routes.reaches(tile, unit.moves));
        marks.push(Mark::Area(in_reach.collect(), Tone::Plain));
        let Some(to) = tile.filter(|_| !map.dragged()) else { return };
        if to == unit.pos {
            if map.clicked() {
                self.selection = self.next_selection(view, Spot::Tile(to));
            }
            return;
        }
        let command = Command::Move { unit: id, to };
        match view.check(cx.me(), &command) {
            Ok(()) => {
                let path = routes.path_to(to).unwrap_or_default().into_iter().map(|(tile, _)| tile).collect();
                let is_now = routes.reaches(to, unit.moves);
                marks.push(Mark::Path(path, if is_now { Tone::Good } else { Tone::Planned }));
                if !is_now {
                    let later = (routes.cost_to(to).unwrap_or(0) - unit.moves).max(1) as u32;
                    let turns = 1 + later.div_ceil(view.full_moves(cx.me()).max(1) as u32);
                    marks.push(Mark::Note(
                        Spot::Tile(to),
                        say!("play-walk-turns", turns = turns),
                        Tone::Planned,
                    ));
                }
                if map.clicked() {
                    cx.order(command);
                    self.selection = Selection::Nothing;
                }
            }
            Err(refusal) => {
                marks.push(Mark::Frame(Spot::Tile(to), Tone::Bad));
                tooltip(map, |ui| {
                    drop(widgets::coloured(
                        ui,
                        crate::ui::palette::BAD,
                        text::refusal(cx.view.rules(), &refusal),
                    ))
                });
            }
        }
    }

    fn use_tool(
        &mut self,
        tool: Tool,
        map: &Response,
        camera: &Camera,
        cx: &mut PanelContext,
        marks: &mut Vec<Mark>,
    ) {
        if map.drag_started_by(PointerButton::Primary) {
            let origin = map.ctx.input(|input| input.pointer.press_origin());
            self.drag = origin.and_then(|point| stroke_at(camera, point));
        }
        let point = map.interact_pointer_pos().or(map.hover_pos());
        let here = point.and_then(|point| stroke_at(camera, point));
        if let (Some(drag), Some(here)) = (&mut self.drag, &here) {
            (drag.to, drag.edge) = (here.to, here.edge);
            drag.draw_to(here.corners[0]);
        }
        let Some(stroke) = self.drag.clone().or(here) else { return };
        if map.clicked() || map.drag_stopped_by(PointerButton::Primary) && self.drag.take().is_some() {
            let commands: Vec<Command> =
                tool.works(cx.view, &stroke).into_iter().map(|work| tool.command(work)).collect();
            let is_done = tool.is_used_once() || tool != Tool::Dike && stroke.from != stroke.to;
            let is_kept = map.ctx.input(|input| input.modifiers.shift);
            if is_done && !is_kept && commands.iter().any(|command| cx.view.check(cx.me(), command).is_ok()) {
                self.tool = None;
            }
            return cx.ask(Request::Order(commands));
        }
        self.preview.take_if(|(version, preview)| {
            (*version, preview.tool, &preview.stroke) != (cx.version, tool, &stroke)
        });
        let (_, preview) =
            self.preview.get_or_insert_with(|| (cx.version, Preview::new(cx.view, tool, stroke)));
        marks.extend(preview.marks.iter().cloned());
        tooltip(map, |ui| preview.show(ui, cx.view));
    }
}

fn stroke_at(camera: &Camera, point: Pos2) -> Option<Stroke> {
    let (tile, (edge, distance)) = (camera.tile_at(point)?, camera.edge_at(point)?);
    Some(Stroke {
        from: tile,
        to: tile,
        edge,
        on_edge: distance < ON_EDGE,
        corners: vec![camera.corner_at(point)],
    })
}

/// The dike under a point, or else the tile, if the player knows of it.
fn spot_at(view: &View, camera: &Camera, point: Pos2) -> Option<Spot> {
    let tile = camera.tile_at(point).filter(|&tile| view.knows(view.viewer(), tile))?;
    let is_dike =
        |&(edge, distance): &(Edge, f32)| distance < ON_EDGE && view.land().dikes.contains_key(&edge);
    Some(camera.edge_at(point).filter(is_dike).map_or(Spot::Tile(tile), |(edge, _)| Spot::Edge(edge)))
}

fn tooltip(map: &Response, contents: impl FnOnce(&mut Ui)) {
    if map.ctx.memory(|memory| memory.top_modal_layer().is_some()) {
        return;
    }
    let mut tooltip =
        Tooltip::always_open(map.ctx.clone(), map.layer_id, Id::unique("map tooltip"), PopupAnchor::Pointer)
            .gap(26.0);
    if map.ctx.input(|input| input.any_touches()) {
        // The hand hides what is below the finger.
        tooltip.popup = tooltip.popup.align(egui::RectAlign::TOP).gap(50.0);
    }
    tooltip.popup = tooltip.popup.interactable(false);
    tooltip.show(|ui| {
        ui.set_max_width(270.0);
        contents(ui);
    });
}
