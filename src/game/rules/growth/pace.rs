//! Counting quiet turns, which is how dead time is measured. No rule reads the count.

use crate::game::messages::{Command, CourtCommand, DiplomacyCommand, GrowthCommand, WarCommand};
use crate::game::state::Game;
use crate::game::types::{DikeWork, NationId, TileWork, Work};

impl Game {
    /// Runs before a command is carried out.
    pub(in crate::game) fn note_pace(&mut self, nation: NationId, command: &Command) {
        let is_order = self.is_order(nation, command);
        let pace = &mut self.nation_mut(nation).pace;
        pace.has_ordered |= is_order;
        match *command {
            Command::Unplan(work) if !pace.withdrawn.contains(&work) => pace.withdrawn.push(work),
            Command::EndTurn => {
                let is_quiet = !std::mem::take(&mut pace.has_ordered);
                pace.quiet_run = if is_quiet { pace.quiet_run + 1 } else { 0 };
                pace.quiet_turns += u32::from(is_quiet);
                pace.longest_quiet = pace.longest_quiet.max(pace.quiet_run);
                pace.withdrawn.clear();
            }
            _ => {}
        }
    }

    /// Whether a command builds, recruits, attacks, picks or answers. Repairs, trades and walks do not.
    fn is_order(&self, nation: NationId, command: &Command) -> bool {
        let own = self.nation(nation);
        let is_new = |work: Work| {
            !matches!(work, Work::Dike(DikeWork::Repair, _) | Work::Tile(TileWork::Mend, _))
                && !own.pace.withdrawn.contains(&work)
                && !own.plans.contains(&work)
        };
        match *command {
            Command::Plan(work) | Command::Build { work, .. } => is_new(work),
            Command::War(WarCommand::March { to, .. }) => {
                self.plot(to).owner().is_some_and(|owner| self.at_war(nation, owner))
                    || self.foe_at(nation, to).is_some()
            }
            Command::Diplomacy(DiplomacyCommand::Answer { deal, .. }) => deal.clause.is_some(),
            Command::Recruit { .. }
            | Command::War(WarCommand::Raise { .. })
            | Command::Court(CourtCommand::Answer(_))
            | Command::Growth(GrowthCommand::Pick(_) | GrowthCommand::Sign(_)) => true,
            _ => false,
        }
    }
}
