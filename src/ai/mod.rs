//! Computer players. Each looks only at its nation's [`View`], and gives the commands that a person could.

mod builder;
mod commerce;
mod court;
mod diplomacy;
mod war;
mod watch;
mod whim;

use crate::game::{Command, Difficulty, View, WatchCommand};

/// A way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Policy {
    /// Only ends turns.
    Idle,
    /// Grows, and builds no water works.
    Reckless,
    /// The rivals' own mind.
    Builder,
    /// Defends and upgrades as the builder does, and reclaims nothing.
    Townsman,
    /// Grabs villages, sells its goods for an army with cannon, and marches on one capital after another.
    Warlord,
}

impl Policy {
    /// Whether it believes in floods.
    fn minds_water(self) -> bool {
        matches!(self, Self::Builder | Self::Townsman | Self::Warlord)
    }
}

/// One nation's turn as the computer thinks it through.
pub struct Planner {
    /// What it knows, with the commands so far tried out on it.
    view: View,
    policy: Policy,
    difficulty: Difficulty,
    commands: Vec<Command>,
}

impl Planner {
    /// Gives a command if the view allows it, and says whether it did.
    fn give(&mut self, command: Command) -> bool {
        let allowed = self.view.imagine(&command).is_ok();
        self.commands.extend(allowed.then_some(command));
        allowed
    }

    fn is_warlord(&self) -> bool {
        self.policy == Policy::Warlord
    }
}

/// A nation's commands for the rest of its turn, or its move in the battle or the watch that awaits it. What looked possible through
/// the fog may still be refused.
pub fn plan_turn(view: View, policy: Policy, difficulty: Difficulty) -> Vec<Command> {
    if view.battle_awaits() == Some(view.viewer()) {
        return vec![war::battle_move(difficulty)];
    }
    let mut planner = Planner { view, policy, difficulty, commands: Vec::new() };
    if planner.view.watch().is_some() {
        if policy.minds_water() {
            watch::play(&mut planner);
        }
        planner.commands.push(Command::Watch(WatchCommand::Pass));
        return planner.commands;
    }
    if policy != Policy::Idle {
        for part in [court::play, diplomacy::play, war::play, commerce::play, builder::play] {
            part(&mut planner);
        }
    }
    planner.commands.push(Command::EndTurn);
    planner.commands
}
