//! How water wears dikes through. There are no dice here, so that a watch can name the dike that will fail.

use std::collections::BTreeMap;

use crate::game::ruleset::Ruleset;
use crate::game::state::{Dike, Land, Load, Strain};
use crate::game::types::{NationId, Quarter, percent_of};
use crate::grid::Edge;

/// A smaller difference in level does no harm, even over the crest: the dike lies drowned in still water.
const HARMLESS_CM: i32 = 15;

#[derive(Clone, Copy)]
pub(super) struct Wind {
    pub from: Quarter,
    /// Of 30 m/s.
    pub percent: i32,
}

impl Strain {
    /// Harms the dikes by the water that stands on the two sides of each after a phase, and returns those that give way. Of
    /// each nation's dikes only the worst does in one phase, since that breach relieves the others.
    pub(super) fn bear(
        &mut self,
        rules: &Ruleset,
        land: &mut Land,
        levels_cm: &[[Option<i32>; 2]],
        strength: &[i32],
        wind: Option<Wind>,
    ) -> Vec<Edge> {
        let measure = |((&edge, dike), &levels_cm)| {
            Some((edge, self.measure(rules, land, (edge, dike), levels_cm, wind)?))
        };
        let loads: Vec<(Edge, Load)> = land.dikes.iter().zip(levels_cm).filter_map(measure).collect();
        let mut worst: BTreeMap<NationId, (i32, Edge, Load)> = BTreeMap::new();
        for (edge, load) in loads {
            let Some(dike) = land.dikes.get_mut(&edge) else { continue };
            let highest = self.loads.entry(edge).or_insert(load);
            let head_cm = highest.head_cm.max(load.head_cm);
            *highest = Load { head_cm, ..std::cmp::max_by_key(load, *highest, Load::crest_cm) };
            if load.head_cm <= HARMLESS_CM {
                continue;
            }
            if load.crest_cm() > dike.crest_cm {
                self.overtopped.insert(edge);
            }
            let left = dike.condition - dike.harm(rules, &load, strength[dike.owner.index()]);
            dike.condition = left.max(1);
            if left <= 0 && worst.get(&dike.owner).is_none_or(|worst| left < worst.0) {
                worst.insert(dike.owner, (left, edge, load));
            }
        }
        for &(_, edge, load) in worst.values() {
            land.dikes.entry(edge).and_modify(|dike| dike.condition = 0);
            self.breaches.push((edge, load));
        }
        worst.values().map(|worst| worst.1).collect()
    }

    /// The water against a dike. One that has borne a load is measured on when its polder has filled, so that its
    /// highest load says what crest it would have needed.
    fn measure(
        &self,
        rules: &Ruleset,
        land: &Land,
        (edge, dike): (Edge, &Dike),
        [first, second]: [Option<i32>; 2],
        wind: Option<Wind>,
    ) -> Option<Load> {
        let towards = |flow| {
            let is_forward = flow == edge.forward();
            let (level_cm, low_cm) = if is_forward { (first?, second) } else { (second?, first) };
            let behind_cm = land.plots[edge.sides()[usize::from(is_forward)]].ground_cm();
            let head_cm = level_cm - low_cm.unwrap_or(i32::MIN).max(behind_cm);
            Some(Load { flow, level_cm, wave_cm: 0, head_cm })
        };
        let downhill = if first >= second { edge.forward() } else { edge.forward().opposite() };
        let pressing = towards(downhill).filter(|load| dike.stops(load.flow) && load.head_cm > HARMLESS_CM);
        let load = pressing.or_else(|| Some(Load { head_cm: 0, ..towards(self.loads.get(&edge)?.flow)? }))?;
        let waves =
            wind.map(|wind| land.waves_on_dike(rules, load.sides(edge)[0], load.flow, load.level_cm, wind));
        Some(Load { wave_cm: waves.map_or(0, |waves| waves.height_cm), ..load })
    }

    /// Even a dike that held is the worse for a flood's pounding.
    pub(super) fn pound(&self, rules: &Ruleset, land: &mut Land) {
        for (edge, load) in &self.loads {
            if let Some(dike) = land.dikes.get_mut(edge).filter(|dike| !dike.is_breached()) {
                let harm = shielded(rules, dike, load.head_cm / rules.dikes.pounding_cm_per_point);
                dike.condition = (dike.condition - harm).max(1);
            }
        }
    }
}

impl Dike {
    /// The points that one phase of a load takes off it.
    pub fn harm(&self, rules: &Ruleset, load: &Load, strength_percent: i32) -> i32 {
        let overflow_cm = (load.level_cm - self.crest_cm).max(0);
        let wash_cm = (load.crest_cm() - self.crest_cm).max(0) - overflow_cm;
        let overload_cm = (load.head_cm - percent_of(self.holds_cm(rules), strength_percent)).max(0);
        let erosion =
            overflow_cm / rules.dikes.overtopping_cm_per_point + wash_cm / rules.dikes.wash_cm_per_point;
        shielded(rules, self, erosion) + overload_cm / rules.dikes.overload_cm_per_point
    }
}

fn shielded(rules: &Ruleset, dike: &Dike, harm: i32) -> i32 {
    if dike.stone { harm / rules.dikes.stone_divisor } else { harm }
}
