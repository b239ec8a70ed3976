//! What a press or a drag on the map does with the tool in hand.

use std::collections::BTreeSet;

use egui::{PointerButton, Response};

use super::tools::{Find, Tool, Toolbox};
use crate::game::scale::LEVEL_CM;
use crate::game::scenario::{DikeEntry, GoalEntry, ScenarioFile, edges, limits, place, pos, turns_of};
use crate::game::{DikeWork, Game, Work, WorkId, best_outlet};
use crate::grid::{Edge, Pos};
use crate::language::say;
use crate::ui::map::{Camera, Mark, Spot, Tone};

/// The eraser takes a dike when it is this near, in tiles.
const NEAR_A_DIKE: f32 = 0.2;

/// The way of the pointer since its button went down.
#[derive(Default)]
pub struct Stroke {
    /// Tiles, or a dike's corners, each beside the one before.
    way: Vec<Pos>,
    /// A tile is changed once in a stroke.
    done: BTreeSet<Pos>,
    /// Whether the eraser began on a dike, and so takes only dikes.
    takes_dikes: bool,
}

/// All that a stroke works on.
pub struct Canvas<'a> {
    pub file: &'a mut ScenarioFile,
    /// As the file was last built.
    pub game: &'a Game,
    pub toolbox: &'a mut Toolbox,
    pub marks: &'a mut Vec<Mark>,
}

impl Stroke {
    /// Follows the pointer for a frame.
    pub fn follow(&mut self, map: &Response, camera: &Camera, canvas: &mut Canvas) {
        let (tool, side) = (canvas.toolbox.tool, canvas.game.size().width());
        let is_down = map.is_pointer_button_down_on()
            && map.ctx.input(|it| it.pointer.button_down(PointerButton::Primary));
        if tool == Tool::Select {
            let clicked = map.interact_pointer_pos().filter(|_| map.clicked());
            clicked.into_iter().for_each(|point| canvas.toolbox.selected = camera.tile_at(point));
        } else if map.ctx.multi_touch().is_some() {
            *self = Self::default();
        } else if let Some(point) = map.interact_pointer_pos().filter(|_| is_down) {
            let at = if tool == Tool::Dike { Some(camera.corner_at(point)) } else { camera.tile_at(point) };
            let dike = dike_near(canvas.game, camera, point).filter(|_| tool == Tool::Erase);
            self.takes_dikes |= dike.is_some() && self.way.is_empty();
            if self.takes_dikes {
                canvas.file.remove_dikes(&BTreeSet::from_iter(dike));
            }
            at.into_iter()
                .for_each(|at| self.go_to(Pos::new(at.x.clamp(0, side), at.y.clamp(0, side)), canvas));
        } else {
            std::mem::take(self).finish(canvas);
        }
        self.preview(map.hover_pos(), camera, canvas);
    }

    /// Walks to a place, a side at a time. A line that turns back on itself is taken up again.
    fn go_to(&mut self, goal: Pos, canvas: &mut Canvas) {
        while self.way.last() != Some(&goal) {
            let next = self.way.last().map_or(goal, |at| match (goal.x - at.x, goal.y - at.y) {
                (across, down) if across.abs() >= down.abs() => Pos::new(at.x + across.signum(), at.y),
                (_, down) => Pos::new(at.x, at.y + down.signum()),
            });
            let may_loop = canvas.toolbox.tool != Tool::River;
            match self.way.iter().rposition(|&it| it == next) {
                Some(earlier) if !may_loop || earlier + 2 == self.way.len() => self.way.truncate(earlier + 1),
                _ => self.way.push(next),
            }
            let tiles = Vec::from_iter(canvas.brush(next).filter(|&tile| self.done.insert(tile)));
            let is_first = self.done.len() == tiles.len();
            if !tiles.is_empty() && !self.takes_dikes {
                canvas.dab(&tiles, is_first);
            }
        }
    }

    fn finish(self, Canvas { file, toolbox, .. }: &mut Canvas) {
        match (toolbox.tool, turns_of(&self.way)) {
            (_, turns) if turns.len() < 2 => {}
            (Tool::River, turns) => file.rivers.push(turns),
            (Tool::Dike, along) if toolbox.seat < file.nations.len() => {
                file.add_dike(toolbox.seat, DikeEntry { along, ..toolbox.dike.clone() })
            }
            _ => {}
        }
    }

    fn preview(&self, pointer: Option<egui::Pos2>, camera: &Camera, canvas: &mut Canvas) {
        let (tool, tile) = (canvas.toolbox.tool, pointer.and_then(|point| camera.tile_at(point)));
        let dike =
            pointer.and_then(|point| dike_near(canvas.game, camera, point)).filter(|_| tool == Tool::Erase);
        let marks = match (tool, dike) {
            (Tool::Dike, _) => {
                let ghost = |edge| Mark::Ghost(Work::Dike(DikeWork::Build, edge), Tone::Planned);
                edges(&turns_of(&self.way)).into_iter().map(ghost).collect()
            }
            (Tool::River, _) if self.way.len() > 1 => vec![Mark::Path(self.way.clone(), Tone::Planned)],
            (_, Some(edge)) => vec![Mark::Frame(Spot::Edge(edge), Tone::Bad)],
            _ => Vec::from_iter(tile.map(|tile| Mark::Area(canvas.brush(tile).collect(), Tone::Plain))),
        };
        canvas.marks.extend(marks);
    }
}

fn dike_near(game: &Game, camera: &Camera, point: egui::Pos2) -> Option<Edge> {
    camera
        .edge_at(point)
        .filter(|(edge, gap)| *gap < NEAR_A_DIKE && game.land().dikes.contains_key(edge))
        .map(|it| it.0)
}

impl Canvas<'_> {
    fn brush(&self, middle: Pos) -> impl Iterator<Item = Pos> + use<> {
        let radius = if self.toolbox.tool.is_brush() { self.toolbox.radius } else { 0 };
        let on_map = 0..self.game.size().width();
        middle.within(radius).filter(move |it| {
            it.distance_squared(middle) <= radius * (radius + 1)
                && on_map.contains(&it.x)
                && on_map.contains(&it.y)
        })
    }

    /// Uses the tool on some tiles. A town or a name is placed only where a stroke begins.
    fn dab(&mut self, tiles: &[Pos], is_first: bool) {
        let Self { file, game, toolbox, .. } = self;
        let (tile, rules, has_nation) = (tiles[0], game.rules(), toolbox.seat < file.nations.len());
        let moved = |cm: i16, by: i32| {
            cm.saturating_add(by as i16).clamp(*limits::GROUND_CM.start(), *limits::GROUND_CM.end())
        };
        match toolbox.tool {
            Tool::Erase => file.erase(tile),
            Tool::Ground => file.paint(tiles, |it| toolbox.lay_ground(it)),
            Tool::Cover => file
                .paint(tiles, |it| it.terrain = if it.waters.is_none() { toolbox.cover } else { it.terrain }),
            Tool::Raise => file.paint(tiles, |it| {
                it.cm = moved(it.cm, LEVEL_CM);
                // A bed that rises out of the water is land.
                (it.waters, it.drained) = (it.waters.filter(|_| it.cm < 0), it.drained && it.cm <= 0);
            }),
            Tool::Lower => file.paint(tiles, |it| it.cm = moved(it.cm, -LEVEL_CM)),
            Tool::Soil => file.paint(tiles, |it| it.soil = toolbox.soil),
            Tool::Resource => file.paint(tiles, |it| match toolbox.find {
                Find::Resource(resource) => it.resource = Some(resource),
                Find::Site(site) => (it.site, it.farm) = (Some(site), false),
            }),
            Tool::Town if is_first && has_nation => {
                if file.town_on(tile).is_none() {
                    file.add_town(rules, toolbox.seat, tile);
                }
                toolbox.selected = Some(tile);
            }
            Tool::Lands => {
                let towns = Vec::from_iter(file.towns().map(|(_, town)| pos(town.at)));
                let nearest = towns.iter().copied().min_by_key(|town| town.distance_squared(tile));
                toolbox.selected = toolbox.selected.filter(|it| towns.contains(it)).or(nearest);
                file.grant(toolbox.selected.filter(|_| !toolbox.takes_away), tiles);
            }
            Tool::Work if has_nation && file.town_on(tile).is_none() => {
                let outlet = best_outlet(rules, game.land(), tile);
                match toolbox.work {
                    WorkId::WINDMILL => file.add_mill(toolbox.seat, tile, outlet),
                    work => file.add_work(rules, toolbox.seat, tile, work, outlet),
                }
            }
            Tool::Name if is_first => {
                if file.places.iter().all(|it| pos(it.1) != tile) {
                    file.places.push((say!("editor-new-place"), place(tile)));
                }
                toolbox.selected = Some(tile);
            }
            Tool::Goal => count_towards(file, toolbox.aim, tiles, !toolbox.takes_away),
            _ => {}
        }
    }
}

/// A goal that asked for all its tiles goes on doing so.
fn count_towards(file: &mut ScenarioFile, aim: usize, tiles: &[Pos], counts: bool) {
    let counted = |file: &ScenarioFile| match file.aims().nth(aim) {
        Some(GoalEntry::Dry { letters, .. }) => file.drawn_with(letters).len() as u32,
        _ => 0,
    };
    let before = counted(file);
    file.count_towards(aim, tiles, counts);
    let after = counted(file);
    if let Some(GoalEntry::Dry { least, .. }) = file.aims_mut().nth(aim) {
        *least = if *least == before { after } else { after.min(*least) };
    }
}
