//! How water wears dikes through. There are no dice here, so that a forecast can name the dike that will fail.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::ruleset::Ruleset;
use crate::game::state::{Dike, Land};
use crate::game::types::scale::{centimetres, faces_of, units};
use crate::game::types::{NationId, percent_of};
use crate::grid::{Dir, Edge, Pos};

/// A smaller difference in level does no harm, even over the crest: the dike lies drowned in still water.
const HARMLESS_CM: i32 = 15;

/// A cell with less water than this does not press on a dike.
const FILM: i32 = units(5);

/// The water against one dike.
struct Load {
    /// How much higher it stands on one side than the water or the ground on the other.
    head_cm: i32,
    over_crest_cm: i32,
}

/// What the dikes have borne so far in a turn.
#[derive(Default)]
pub struct Strain {
    pub breaches: Vec<Edge>,
    pub overtopped: BTreeSet<Edge>,
    greatest_head_cm: BTreeMap<Edge, i32>,
}

impl Strain {
    /// Harms the dikes by the water as it stands after a phase. Of each nation's dikes only the worst gives way in one
    /// phase, since that breach relieves the others.
    pub fn bear(&mut self, rules: &Ruleset, land: &mut Land, strength: &[i32]) {
        let loads: Vec<(Edge, Load)> =
            land.dikes.iter().filter_map(|(&edge, dike)| Some((edge, load(land, edge, dike)?))).collect();
        let mut worst: BTreeMap<NationId, (i32, Edge)> = BTreeMap::new();
        for (edge, load) in loads {
            let Some(dike) = land.dikes.get_mut(&edge) else { continue };
            let greatest = self.greatest_head_cm.entry(edge).or_default();
            *greatest = load.head_cm.max(*greatest);
            if load.over_crest_cm > 0 {
                self.overtopped.insert(edge);
            }
            let holds_cm = percent_of(dike.holds_cm(rules), strength[dike.owner.index()]);
            let harm =
                shielded(rules, dike, load.over_crest_cm.max(0) / rules.dikes.overtopping_cm_per_point)
                    + (load.head_cm - holds_cm).max(0) / rules.dikes.overload_cm_per_point;
            let left = dike.condition - harm;
            dike.condition = left.max(1);
            if left <= 0 {
                worst
                    .entry(dike.owner)
                    .and_modify(|worst| *worst = (left, edge).min(*worst))
                    .or_insert((left, edge));
            }
        }
        for &(_, edge) in worst.values() {
            land.dikes.entry(edge).and_modify(|dike| dike.condition = 0);
            self.breaches.push(edge);
        }
        if !worst.is_empty() {
            land.place_barriers();
        }
    }

    /// Even a dike that held is the worse for a flood's pounding.
    pub fn leave_marks(&self, rules: &Ruleset, land: &mut Land) {
        for (edge, head_cm) in &self.greatest_head_cm {
            if let Some(dike) = land.dikes.get_mut(edge).filter(|dike| !dike.is_breached()) {
                dike.condition = (dike.condition
                    - shielded(rules, dike, head_cm / rules.dikes.pounding_cm_per_point))
                .max(1);
            }
        }
    }
}

fn shielded(rules: &Ruleset, dike: &Dike, harm: i32) -> i32 {
    if dike.stone { harm / rules.dikes.stone_divisor } else { harm }
}

fn load(land: &Land, edge: Edge, dike: &Dike) -> Option<Load> {
    let [first, second] = [0, 1].map(|side| level_cm(land, faces_of(edge).map(|face| face.sides()[side])));
    let (high_cm, low_cm, flow): (i32, Option<i32>, Dir) = match first >= second {
        true => (first?, second, edge.forward()),
        false => (second?, first, edge.forward().opposite()),
    };
    let behind = edge.sides()[usize::from(flow == edge.forward())];
    let head_cm = high_cm - low_cm.unwrap_or(i32::MIN).max(land.plots[behind].ground_cm());
    (dike.stops(flow) && head_cm > HARMLESS_CM)
        .then_some(Load { head_cm, over_crest_cm: high_cm - dike.crest_cm })
}

/// The mean level of the wet cells along one side of a dike.
fn level_cm(land: &Land, cells: impl Iterator<Item = Pos>) -> Option<i32> {
    let wet = cells.filter(|&cell| land.field.depth[cell] > FILM);
    let (sum, count) =
        wet.fold((0, 0), |(sum, count), cell| (sum + centimetres(land.field.level(cell)), count + 1));
    (count > 0).then(|| sum / count)
}
