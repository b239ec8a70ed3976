//! What must hold of a flood that stands at a watch.

use super::{MAX_FIGURE, ensure};
use crate::game::rules::WATCH_PHASES;
use crate::game::state::{FastWater, Game, Land, Load, Plot, StormOrder, Watch};
use crate::game::types::scale::{Detail, units};
use crate::grid::{Edge, Grid};

/// No water in a game comes near this many centimetres from the sea's level.
const FARTHEST_CM: i32 = 100_000;

impl Game {
    pub(super) fn verify_watch(&self) -> Result<(), &'static str> {
        let Some(watch) = &self.watch else { return Ok(()) };
        let Watch { number, flood, omens, orders, troubled, passed, delegated, at_risk, starved, .. } = watch;
        let water = watch.water.as_ref().ok_or("a flood has lost its water")?;
        let phase = usize::from(*number).checked_sub(1).and_then(|index| WATCH_PHASES.get(index));
        let is_great = flood.is_great() && (0..2000).contains(&flood.peak_cm) && water.flood == Some(*flood);
        let all_have_ended = self.nations.iter().all(|it| it.has_ended_turn || !it.is_playing());
        ensure(
            phase == Some(&water.phase) && is_great && all_have_ended && self.war.battle.is_none(),
            "a watch is out of its time",
        )?;
        let listed = [troubled, passed, delegated, at_risk].into_iter().flatten().copied();
        let mut nations = listed.chain(orders.iter().map(|it| it.0)).chain(starved.iter().map(|it| it.0));
        ensure(
            nations.all(|id| self.is_nation(id)) && troubled.iter().all(|&id| self.nation(id).is_playing()),
            "a watch names no nation",
        )?;
        let is_sound_order = |&(.., order): &(_, _, StormOrder)| match order {
            StormOrder::Evacuate(id) => self.settlements.contains_key(&id),
            StormOrder::LetIn(edge) | StormOrder::CutTheirs(edge) => self.land.dikes.contains_key(&edge),
            StormOrder::Man(edge) | StormOrder::StopGap(edge) => {
                let crews = orders.iter().filter(|it| it.2.post() == Some(edge));
                self.land.dikes.contains_key(&edge) && crews.count() == 1
            }
        };
        ensure(orders.iter().all(is_sound_order), "a storm order is misplaced")?;
        ensure(
            omens.failing.iter().all(|edge| omens.loads.contains_key(edge))
                && omens.loads.iter().all(|(edge, load)| self.is_sound_load(edge, load))
                && fits(&omens.depth_cm, self.size.width(), FARTHEST_CM)
                && starved.iter().all(|it| (0..MAX_FIGURE).contains(&it.1))
                && self.is_sound_water(water)
                && watch.opening.as_ref().is_none_or(|land| self.is_sound_opening(land)),
            "a flood is out of range",
        )
    }

    fn is_sound_water(&self, water: &FastWater) -> bool {
        let (plots, strain) = (&self.land.plots, &water.strain);
        let mut loads = strain.loads.iter().chain(strain.breaches.iter().map(|(edge, load)| (edge, load)));
        (0..=10_000).contains(&water.river_percent)
            && water.strength.len() == self.nations.len()
            && water.strength.iter().all(|percent| (0..=10_000).contains(percent))
            && water.discharges.iter().all(|it| {
                plots.contains(it.mill)
                    && plots.contains(it.mill.step(it.outlet))
                    && (0..i64::from(i32::MAX)).contains(&it.volume)
            })
            && fits(&water.before_cm, plots.width(), FARTHEST_CM)
            && fits(&water.cell_peaks, self.cells_a_side(), units(FARTHEST_CM))
            && water.still_dry.iter().chain(&water.gone_under).all(|&tile| plots.contains(tile))
            && strain.cuts.iter().chain(&strain.overtopped).all(|edge| self.land.dikes.contains_key(edge))
            && loads.all(|(edge, load)| self.is_sound_load(edge, load))
    }

    fn is_sound_opening(&self, land: &Land) -> bool {
        let (then, now) = (&land.plots, &self.land.plots);
        (then.size(), land.detail) == (now.size(), Detail::Coarse)
            && then.iter().all(|(tile, plot)| *plot == Plot { depth_cm: plot.depth_cm, ..now[tile] })
            && land.dikes.values().all(|dike| self.is_nation(dike.owner))
            && [land.ledger.added, land.ledger.removed].iter().all(|sum| (0..i64::MAX / 2).contains(sum))
    }

    fn is_sound_load(&self, edge: &Edge, load: &Load) -> bool {
        self.land.dikes.contains_key(edge)
            && [edge.forward(), edge.forward().opposite()].contains(&load.flow)
            && [load.level_cm, load.wave_cm, load.head_cm]
                .iter()
                .all(|cm| (-FARTHEST_CM..FARTHEST_CM).contains(cm))
    }
}

/// Whether some depths are in range, and make a square of some side.
fn fits(depths: &Grid<i32>, side: i32, deepest: i32) -> bool {
    depths.size() == (side, side) && depths.values().iter().all(|depth| (0..=deepest).contains(depth))
}
