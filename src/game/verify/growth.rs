//! What must hold of inventions, charters and named waters.

use super::{MAX_FIGURE, ensure};
use crate::game::state::{Charter, Game, Growth, NamedWater, Pace, Task};
use crate::game::types::Goods;

/// Far more picks, or tiles of one water, than a game can have.
const MAX_COUNT: usize = 10_000;

impl Game {
    pub(super) fn verify_growth(&self) -> Result<(), &'static str> {
        let is_sound = |water: &NamedWater| {
            (1..=water.size).contains(&water.tiles.len())
                && water.size < MAX_COUNT
                && water.tiles.iter().all(|&tile| self.land.plots.contains(tile))
                && water.winner.is_none_or(|nation| self.is_nation(nation))
        };
        ensure(self.named_waters.values().all(is_sound), "a named water is out of range")?;
        for nation in &self.nations {
            let Growth {
                picked,
                passed_over,
                picks,
                choice,
                commissions,
                charters,
                charters_met,
                renown,
                ..
            } = &nation.growth;
            let mut inventions = picked.iter().chain(passed_over).chain(choice);
            ensure(inventions.all(|id| self.rules.inventions.contains_key(id)), "an invention is unknown")?;
            ensure(charters.iter().all(|it| self.is_sound_charter(it)), "a charter is out of range")?;
            let Pace { quiet_turns, longest_quiet, quiet_run, .. } = nation.pace;
            let counts = [*picks, *charters_met, quiet_turns, longest_quiet, quiet_run];
            let is_in_range = counts.iter().all(|&count| count < MAX_FIGURE as u32)
                && (*commissions as usize).max(picked.len()) < MAX_COUNT
                && (0..MAX_FIGURE).contains(renown);
            ensure(is_in_range, "a count is out of range")?;
        }
        Ok(())
    }

    fn is_sound_charter(&self, charter: &Charter) -> bool {
        let is_figure = |figure: i32| (0..MAX_FIGURE).contains(&figure);
        let are_goods = |goods: Goods| goods.amounts().all(|(_, amount)| is_figure(amount));
        let has_sound_task = match charter.task {
            Task::Drain { water, tiles } => self.named_waters.contains_key(&water) && is_figure(tiles),
            Task::Grow { people, .. } => is_figure(people),
            Task::Build { work, count } => self.rules.works.contains_key(&work) && is_figure(count),
            Task::Settle(tile) => self.land.plots.contains(tile),
            Task::Pay(goods) => are_goods(goods),
            Task::KeepDry(_) | Task::Link(..) => true,
        };
        has_sound_task
            && self.rules.charters.contains_key(&charter.kind)
            && are_goods(charter.advance)
            && are_goods(charter.reward)
            && is_figure(charter.points)
    }
}
