//! The tools of the build bar, and the plans that a click or a drag with each makes.

use std::collections::BTreeSet;

use crate::game::scale::LEVEL_CM;
use crate::game::{Command, DikeWork, Goods, Ruleset, TileWork, View, Work, WorkId, ring_around};
use crate::grid::{Dir, Edge, Pos};
use crate::language::{Phrase, phrase, translated};
use crate::text;
use crate::ui::art::Art;
use crate::ui::play::analysis::crests::Crests;
use crate::ui::settings::Action;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Ring,
    Dike,
    Windmill,
    Farm,
    Raise,
    Embankment,
    Trench,
    City,
    Port,
    Erase,
    /// A structure or an upgrade that the nation has learned.
    Learned(WorkId),
}

/// Where a tool is pointed or has been dragged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stroke {
    /// The tile where the drag began, and the one under the pointer.
    pub from: Pos,
    pub to: Pos,
    /// The edge nearest to the pointer, and whether the pointer is right on it.
    pub edge: Edge,
    pub on_edge: bool,
    /// The corners that the drag has passed, each next to the one before.
    pub corners: Vec<Pos>,
}

impl Stroke {
    pub fn area(&self) -> BTreeSet<Pos> {
        let span = |a: i32, b: i32| a.min(b)..=a.max(b);
        span(self.from.x, self.to.x)
            .flat_map(|x| span(self.from.y, self.to.y).map(move |y| Pos::new(x, y)))
            .collect()
    }

    /// Follows the pointer to a corner. Going back along the line takes it up again.
    pub fn draw_to(&mut self, corner: Pos) {
        while let Some(&last) = self.corners.last().filter(|&&last| last != corner) {
            let (dx, dy) = (corner.x - last.x, corner.y - last.y);
            let next = if dx.abs() > dy.abs() {
                Pos::new(last.x + dx.signum(), last.y)
            } else {
                Pos::new(last.x, last.y + dy.signum())
            };
            match self.corners[..] {
                [.., before, _] if before == next => drop(self.corners.pop()),
                _ => self.corners.push(next),
            }
        }
    }

    fn line(&self) -> Vec<Edge> {
        let between = |pair: &[Pos]| {
            Edge::of(pair[0].min(pair[1]), if pair[0].x == pair[1].x { Dir::West } else { Dir::North })
        };
        let line: Vec<Edge> = self.corners.windows(2).map(between).collect();
        if line.is_empty() { vec![self.edge] } else { line }
    }
}

impl Tool {
    /// Those that every nation has from the start.
    pub const ALL: [Self; 10] = [
        Self::Ring,
        Self::Dike,
        Self::Windmill,
        Self::Farm,
        Self::Raise,
        Self::Embankment,
        Self::Trench,
        Self::City,
        Self::Port,
        Self::Erase,
    ];

    /// Those that a nation has gained by inventions and greater towns, in the order of the table of works.
    pub fn learned(view: &View) -> Vec<Self> {
        let is_learned = |id: &WorkId| !Work::BUILT_IN.contains(id) && view.is_unlocked(view.viewer(), *id);
        view.rules().works.keys().copied().filter(is_learned).map(Self::Learned).collect()
    }

    fn row(self) -> Option<WorkId> {
        if let Self::Learned(id) = self { Some(id) } else { None }
    }

    /// What its key does, if it has one.
    pub fn action(self) -> Option<Action> {
        Some(self.facts()?.0)
    }

    pub fn icon(self) -> Art {
        self.facts().map(|facts| facts.1).or(self.row().map(Art::of_row)).unwrap_or(Art::Upgrade)
    }

    pub fn name(self, rules: &Ruleset) -> &str {
        self.facts()
            .map(|facts| facts.2.words())
            .or(self.row().map(|id| translated(&rules.work(id).name)))
            .unwrap_or_default()
    }

    /// What it builds, and how to use it.
    pub fn about(self, rules: &Ruleset) -> String {
        let Self::Learned(id) = self else { return self.facts().map_or("", |facts| facts.3.words()).into() };
        let parts = [text::work_site(rules, id), text::work_effect(rules, id)];
        parts.into_iter().chain(text::work_price(rules, id)).collect::<Vec<_>>().join(" ")
    }

    fn facts(self) -> Option<(Action, Art, Phrase, Phrase)> {
        Some(match self {
            Self::Ring => {
                (Action::Ring, Art::Ring, phrase!("build-tool-ring"), phrase!("build-tool-ring-about"))
            }
            Self::Dike => {
                (Action::Dike, Art::Dike, phrase!("build-tool-dike"), phrase!("build-tool-dike-about"))
            }
            Self::Windmill => (
                Action::Windmill,
                Art::Windmill,
                phrase!("build-tool-mill"),
                phrase!("build-tool-mill-about"),
            ),
            Self::Farm => {
                (Action::Farm, Art::Farm, phrase!("build-tool-farm"), phrase!("build-tool-farm-about"))
            }
            Self::Raise => {
                (Action::Raise, Art::Raise, phrase!("build-tool-raise"), phrase!("build-tool-raise-about"))
            }
            Self::Embankment => (
                Action::Embankment,
                Art::Embankment,
                phrase!("build-tool-embank"),
                phrase!("build-tool-embank-about"),
            ),
            Self::Trench => (
                Action::Trench,
                Art::Trench,
                phrase!("build-tool-trench"),
                phrase!("build-tool-trench-about"),
            ),
            Self::City => {
                (Action::City, Art::City, phrase!("build-tool-city"), phrase!("build-tool-city-about"))
            }
            Self::Port => {
                (Action::Port, Art::Port, phrase!("build-tool-port"), phrase!("build-tool-port-about"))
            }
            Self::Erase => {
                (Action::Erase, Art::Erase, phrase!("build-tool-erase"), phrase!("build-tool-erase-about"))
            }
            Self::Learned(_) => return None,
        })
    }

    /// What it usually costs, for its button.
    pub fn usual_cost(self, view: &View) -> Goods {
        let rules = view.rules();
        let row = rules.work(match self {
            Self::Ring | Self::Dike => DikeWork::Build.id(),
            Self::Raise => DikeWork::Raise.id(),
            Self::Windmill => TileWork::Windmill.id(),
            Self::Farm => TileWork::Farm.id(),
            Self::Embankment => TileWork::Embankment.id(),
            Self::Trench => TileWork::Trench.id(),
            Self::City => TileWork::City.id(),
            Self::Port => TileWork::Port.id(),
            Self::Learned(id) => id,
            Self::Erase => return Goods::NONE,
        });
        let cost = match self {
            Self::Ring | Self::Dike => row.cost * (rules.dikes.first_crest_cm / LEVEL_CM),
            Self::City => row.cost + rules.level(1).cost,
            _ => row.cost,
        };
        row.cost_rule.map_or(cost, |rule| cost.map(|amount| view.modified(view.viewer(), rule, amount)))
    }

    /// Whether it is put down after one click. Dragging over an area puts any tool down.
    pub fn is_used_once(self) -> bool {
        matches!(self, Self::Ring | Self::Windmill | Self::City | Self::Port)
    }

    /// The works that a stroke points at, allowed or not.
    pub fn works(self, view: &View, stroke: &Stroke) -> Vec<Work> {
        let on_tiles = |work| stroke.area().into_iter().map(|tile| Work::Tile(work, tile)).collect();
        let on_edges = |work, edges: Vec<Edge>| {
            edges
                .into_iter()
                .filter(|&edge| view.land().has_edge(edge))
                .map(|edge| Work::Dike(work, edge))
                .collect()
        };
        match self {
            Self::Ring => on_edges(DikeWork::Build, ring_around(&stroke.area())),
            Self::Dike => on_edges(DikeWork::Build, stroke.line()),
            Self::Raise => on_edges(DikeWork::Raise, dikes_to_raise(view, stroke)),
            Self::Farm => on_tiles(TileWork::Farm),
            Self::Embankment => on_tiles(TileWork::Embankment),
            Self::Trench => on_tiles(TileWork::Trench),
            Self::Windmill => vec![Work::Tile(TileWork::Windmill, stroke.to)],
            Self::City => vec![Work::Tile(TileWork::City, stroke.to)],
            Self::Port => vec![Work::Tile(TileWork::Port, stroke.to)],
            Self::Learned(id) if view.rules().structure(id).is_some() => vec![view.work_on(id, stroke.to)],
            Self::Learned(id) => on_tiles(TileWork::Upgrade(id)),
            Self::Erase => {
                let area = stroke.area();
                let is_hit = |work: &Work| match *work {
                    Work::Dike(_, edge) if area.len() == 1 && stroke.on_edge => edge == stroke.edge,
                    Work::Tile(..) if area.len() == 1 && stroke.on_edge => false,
                    _ => work.sites().iter().any(|site| area.contains(site)),
                };
                view.own().plans.iter().copied().filter(is_hit).collect()
            }
        }
    }

    pub fn command(self, work: Work) -> Command {
        if self == Self::Erase { Command::Unplan(work) } else { Command::Plan(work) }
    }
}

fn dikes_to_raise(view: &View, stroke: &Stroke) -> Vec<Edge> {
    let (land, area) = (view.land(), stroke.area());
    let mut around =
        land.dikes.keys().copied().filter(|edge| edge.sides().iter().any(|side| area.contains(side)));
    if area.len() > 1 {
        return around.collect();
    }
    let pointed = if land.dikes.contains_key(&stroke.edge) { Some(stroke.edge) } else { around.next() };
    pointed.map_or(vec![stroke.edge], |edge| stretches_to_raise(view, edge))
}

/// The edges where the dike that joins up with `edge` is too low for the next great storm, or else where it is lowest.
pub fn stretches_to_raise(view: &View, edge: Edge) -> Vec<Edge> {
    let (mut whole, crest_cm) =
        (view.land().whole_dike(edge), |edge: &Edge| view.land().dikes[edge].crest_cm);
    let crests = Crests::new(view, view.land());
    let is_short = |edge: &Edge| {
        crests.as_ref().and_then(|it| it.need(*edge)).is_some_and(|it| it.crest_cm() > crest_cm(edge))
    };
    if whole.iter().any(is_short) {
        whole.retain(is_short);
        return whole;
    }
    let lowest_cm = whole.iter().map(crest_cm).min();
    whole.retain(|edge| Some(crest_cm(edge)) == lowest_cm);
    whole
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::at;

    #[test]
    fn a_dragged_line_follows_the_grid_and_can_be_taken_back() {
        let edge = Edge::EastOf(at(0, 0));
        let mut stroke =
            Stroke { from: at(2, 2), to: at(2, 2), edge, on_edge: false, corners: vec![at(2, 2)] };
        for corner in [at(5, 2), at(4, 2), at(4, 3)] {
            stroke.draw_to(corner);
        }
        assert_eq!(stroke.line(), [Edge::SouthOf(at(2, 1)), Edge::SouthOf(at(3, 1)), Edge::EastOf(at(3, 2))]);
    }
}
