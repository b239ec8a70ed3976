//! What a tool would do where it points: shown on the map and beside the pointer, before the click.

use egui::{Color32, Ui};

use super::tool::{Stroke, Tool};
use crate::game::scale::LEVEL_CM;
use crate::game::{Building, Farm, Goods, Land, Mill, Plot, Refusal, TileWork, View, Work, WorkId};
use crate::grid::{Edge, Pos};
use crate::language::{say, translated};
use crate::text;
use crate::text::{Noun, count, metres};
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::palette::{BAD, GOOD, INK, WARNING};
use crate::ui::play::analysis::crests::Crests;
use crate::ui::play::analysis::describe;
use crate::ui::play::analysis::polders::RingSurvey;
use crate::ui::widgets::{self};

pub struct Preview {
    pub tool: Tool,
    pub stroke: Stroke,
    pub marks: Vec<Mark>,
    /// The works that are allowed.
    works: Vec<Work>,
    cost: Goods,
    /// How the yield of an average turn would change.
    gain: Goods,
    lines: Vec<(Color32, String)>,
}

impl Preview {
    pub fn new(view: &View, tool: Tool, stroke: Stroke) -> Self {
        let me = view.viewer();
        let judged: Vec<(Work, Option<Refusal>)> = tool
            .works(view, &stroke)
            .into_iter()
            .map(|work| (work, view.check(me, &tool.command(work)).err()))
            .collect();
        let works: Vec<Work> = judged.iter().filter(|it| it.1.is_none()).map(|it| it.0).collect();
        // What is there already, or needs no dike, is no fault in a drag.
        let is_harmless = |refusal| {
            matches!(
                refusal,
                Refusal::DikeExists
                    | Refusal::AlreadyPlanned
                    | Refusal::HighGround
                    | Refusal::Occupied
                    | Refusal::ClashingPlan
            )
        };
        let faults: Vec<(Work, Refusal)> = judged
            .iter()
            .filter_map(|&(work, refusal)| {
                Some((work, refusal.filter(|&it| works.is_empty() || !is_harmless(it))?))
            })
            .collect();
        let tone = if tool == Tool::Erase { Tone::Bad } else { Tone::Good };
        let mut marks: Vec<Mark> = works.iter().map(|&work| Mark::Ghost(work, tone)).collect();
        // Right after a click the pointer rests on its own plan, which must not look like a mistake.
        let is_planned = matches!(faults[..], [(_, Refusal::AlreadyPlanned), ..]);
        marks.extend(
            faults.iter().filter(|_| !is_planned).map(|&(work, _)| Mark::Frame(Spot::of(work), Tone::Bad)),
        );
        let cost = works.iter().filter(|_| tool != Tool::Erase).map(|&work| view.cost(me, work)).sum();
        match tool {
            Tool::Learned(id) => drop(marks.splice(..0, sites(view, id))),
            Tool::Port => marks.insert(0, Mark::Area(open_sites(view, WorkId::PORT), Tone::Good)),
            _ => {}
        }
        let mut preview = Self { tool, stroke, marks, works, cost, gain: Goods::NONE, lines: Vec::new() };
        if let Some(&first) = preview.works.first() {
            preview.foresee(view, first);
        }
        if is_planned {
            preview.say(say!("tool-preview-planned"));
        } else if let Some((_, refusal)) = faults.first() {
            let why = text::refusal(view.rules(), refusal);
            let line =
                if preview.works.is_empty() { why } else { say!("tool-preview-in-part", refusal = why) };
            preview.lines.push((BAD, line));
        } else if !view.own().goods.covers(cost) {
            preview.lines.push((
                WARNING,
                say!("tool-preview-waits", goods = view.own().goods.short_of(cost).to_string()),
            ));
        }
        preview
    }

    fn say(&mut self, line: String) {
        self.lines.push((INK, line));
    }

    fn foresee(&mut self, view: &View, first: Work) {
        let (me, tile) = (view.viewer(), first.sites()[0]);
        match (self.tool, first) {
            (Tool::Erase, _) => {
                self.say(say!("tool-preview-erase", plans = count(self.works.len(), Noun::Plan)))
            }
            (Tool::Raise, Work::Dike(_, edge)) => {
                self.foresee_dikes(view, view.land().dikes[&edge].crest_cm + LEVEL_CM)
            }
            (_, Work::Dike(_, edge)) => self.foresee_dikes(view, view.new_dike(me, edge).crest_cm),
            (Tool::Windmill, _) => {
                let mill = Mill::new(view.planned_outlet(me, tile));
                let land = view.land_with_planned_dikes(me);
                self.lines.push(describe::mill_work(view.rules(), &land, tile, mill));
                self.marks.extend(describe::mill_marks(view.rules(), &land, tile, mill));
            }
            (Tool::Learned(id), _) => {
                self.gain = self.works.iter().map(|work| view.gain_of(id, work.sites()[0])).sum();
                self.lines.extend(text::work_price(view.rules(), id).map(|price| (WARNING, price)));
            }
            (Tool::Farm, _) => {
                let farmed = |tile: Pos| {
                    let plot = Plot {
                        building: Some(Building::Farm(Farm::default())),
                        depth_cm: 0,
                        ..*view.plot(tile)
                    };
                    view.yield_of(tile, &plot).total() - view.tile_yield(tile).total()
                };
                self.gain = self.works.iter().map(|work| farmed(work.sites()[0])).sum();
                if self.works.iter().any(|work| !view.plot(work.sites()[0]).is_dry()) {
                    self.say(say!("tool-preview-farmer-waits"));
                }
            }
            (Tool::City, _) => {
                let now = view.settlement_at(tile).map(|(_, settlement)| settlement);
                let Some(next) = view.rules().level_after(now.map_or(0, |settlement| settlement.level))
                else {
                    return;
                };
                self.gain = next.yields - view.tile_yield(tile).total();
                self.say(describe::level(view.rules(), now.map_or(1, |settlement| settlement.level + 1)));
                let in_reach = |near: &Pos| near.distance_squared(tile) <= next.reach_squared;
                let is_free = |near: &Pos| view.knows(me, *near) && view.plot(*near).claim.is_none();
                self.marks
                    .push(Mark::Area(tile.within(5).filter(in_reach).filter(is_free).collect(), Tone::Good));
            }
            (Tool::Port, _) => {
                self.gain = view.rules().work(WorkId::PORT).yields - view.tile_yield(tile).total();
                let apart = view.rules().commerce.routes.shortest_tiles;
                let mut near = tile.within(apart - 1).filter_map(|near| view.land().plots.get(near));
                if near.any(|plot| plot.port().is_some()) {
                    let line = say!("tool-preview-port-near", apart = apart);
                    self.lines.push((WARNING, line));
                }
            }
            (_, Work::Tile(work, _)) => {
                let (from_cm, step_cm) = (
                    view.plot(tile).ground_cm(),
                    if work == TileWork::Trench { -LEVEL_CM } else { LEVEL_CM },
                );
                self.say(say!("tool-preview-ground", from = metres(from_cm), to = metres(from_cm + step_cm)));
            }
        }
    }

    /// The new crests beside those that the next great storm needs.
    fn foresee_dikes(&mut self, view: &View, crest_cm: i32) {
        let mut land = view.land_with_planned_dikes(view.viewer());
        let edges = self
            .works
            .iter()
            .filter_map(|work| if let Work::Dike(_, edge) = *work { Some(edge) } else { None });
        let edges: Vec<Edge> = edges.collect();
        for &edge in &edges {
            land.dikes
                .entry(edge)
                .and_modify(|dike| dike.crest_cm += LEVEL_CM)
                .or_insert(view.new_dike(view.viewer(), edge));
        }
        self.say(say!(
            "tool-preview-dikes",
            dikes = count(edges.len(), Noun::Dike),
            crest = metres(crest_cm)
        ));
        if self.tool == Tool::Ring {
            self.foresee_ring(view, &land);
        }
        let ports = ports_cut_off(view, &land);
        if !ports.is_empty() {
            self.marks.extend(describe::flagged(&ports, &say!("tool-preview-cut-off")));
            self.lines.push((BAD, say!("tool-preview-port-cut-off")));
        }
        let Some(crests) = Crests::new(view, &land) else { return };
        let needs = edges.iter().filter_map(|&edge| Some((edge, crests.need(edge)?.crest_cm())));
        let low: Vec<(Edge, i32)> =
            needs.filter(|&(edge, need_cm)| need_cm > land.dikes[&edge].crest_cm).collect();
        self.marks.extend(
            low.iter().map(|&(edge, cm)| Mark::Note(Spot::Edge(edge), text::needed_crest(cm), Tone::Plain)),
        );
        let flood = crests.floods[0].to_string();
        self.lines.push(match low.iter().map(|it| it.1).max() {
            Some(cm) => (
                WARNING,
                say!(
                    "tool-preview-too-low",
                    flood = flood,
                    count = low.len(),
                    crest = text::needed_crest(cm)
                ),
            ),
            None => (GOOD, say!("tool-preview-high-enough", flood = flood)),
        });
        let limit = low.iter().find_map(|(edge, cm)| crests.out_of_reach(land.dikes[edge].crest_cm, *cm));
        self.lines.extend(limit.map(|limit| (WARNING, limit)));
    }

    /// What a mill inside a ring would drain, and what keeps it from that.
    fn foresee_ring(&mut self, view: &View, land: &Land) {
        let area: Vec<Pos> =
            self.stroke.area().into_iter().filter(|&tile| view.knows(view.viewer(), tile)).collect();
        self.marks.insert(0, Mark::Area(area.clone(), Tone::Plain));
        let RingSurvey { drained, too_deep, rim, springs, has_river, leak } =
            RingSurvey::of(view, land, &area);
        let mut flag = |tiles: &[Pos], words: &str, colour, line: String| {
            if !tiles.is_empty() {
                self.marks.extend(describe::flagged(tiles, words));
                self.lines.push((colour, line));
            }
        };
        flag(&rim, &say!("tool-preview-open-sea"), BAD, say!("tool-preview-rim"));
        flag(&springs, &say!("tool-preview-source"), BAD, say!("tool-preview-spring"));
        let deep = count(too_deep.len(), Noun::Tile);
        flag(&too_deep, &say!("mill-mark-too-deep"), WARNING, say!("tool-preview-too-deep", deep = deep));
        if has_river && springs.is_empty() {
            self.lines.push((WARNING, say!("tool-preview-river")));
        }
        if let Some(way) = leak.filter(|_| rim.is_empty()) {
            self.marks.push(Mark::Path(way.into_iter().take(6).rev().collect(), Tone::Bad));
            self.lines.push((BAD, say!("tool-preview-leak")));
        } else if !drained.is_empty() {
            self.lines.push((GOOD, say!("tool-preview-wins", tiles = count(drained.len(), Noun::Tile))));
            for water in view.named_waters().values() {
                if let tiles @ 1.. = drained.iter().filter(|tile| water.tiles.contains(tile)).count() {
                    self.say(say!("tool-preview-in-water", tiles = tiles, water = translated(&water.name)));
                }
            }
        }
    }

    pub fn show(&self, ui: &mut Ui, view: &View) {
        ui.horizontal(|ui| {
            widgets::title(ui, self.tool.name(view.rules()));
            if self.cost != Goods::NONE {
                widgets::cost(ui, self.cost, view.own().goods);
            }
        });
        if self.gain != Goods::NONE {
            ui.horizontal(|ui| {
                widgets::changes(ui, self.gain);
                ui.weak(say!("tool-preview-a-turn"));
            });
        }
        for (colour, line) in &self.lines {
            widgets::coloured(ui, *colour, line);
        }
    }
}

/// The viewer's ports, built or planned, that have a waterway now and would have none in `land`.
fn ports_cut_off(view: &View, land: &Land) -> Vec<Pos> {
    let is_port = |tile: Pos| {
        view.plot(tile).port().is_some() || view.own().plans.contains(&Work::Tile(TileWork::Port, tile))
    };
    let ports = view.territory(view.viewer()).map(|(tile, _)| tile).filter(|&tile| is_port(tile));
    ports.filter(|&tile| view.has_waterway(tile) && !land.has_waterway(view.rules(), tile)).collect()
}

fn open_sites(view: &View, id: WorkId) -> Vec<Pos> {
    let me = view.viewer();
    let is_open = |&tile: &Pos| view.check_new_plan(me, view.work_on(id, tile)).is_ok();
    view.sites_for(me, id).filter(is_open).collect()
}

/// The tiles where a learned work could be planned, and the best of them.
fn sites(view: &View, id: WorkId) -> Vec<Mark> {
    let tiles = open_sites(view, id);
    let worth = |&tile: &Pos| view.usual_worth(view.gain_of(id, tile));
    let best =
        tiles.iter().copied().max_by_key(worth).filter(|best| tiles.iter().any(|it| worth(it) < worth(best)));
    let note = best.map(|tile| Mark::Note(Spot::Tile(tile), say!("tool-preview-best"), Tone::Good));
    [Mark::Area(tiles, Tone::Good)].into_iter().chain(note).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ME, Scene, at, block};

    #[test]
    fn a_ring_round_a_port_is_seen_to_cut_it_off() {
        let (mut scene, port) = (Scene::coast(&[]).rich(), at(3, 5));
        scene.plan(TileWork::Port, port);
        let cut_off =
            |scene: &Scene| ports_cut_off(&scene.game.view(ME), &scene.game.land_with_planned_dikes(ME));
        assert_eq!(cut_off(&scene), []);
        scene.plan_ring(&block(port, at(4, 6)));
        assert_eq!(cut_off(&scene), [port]);
    }
}
