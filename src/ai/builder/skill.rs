//! What sets the three difficulties apart. The rules are the same for all.

use crate::game::Difficulty;

pub struct Skill {
    /// How far ahead it reckons with the rising sea.
    pub foresight_turns: u32,
    pub heeds_warnings: bool,
    /// The longest side of a ring that it thinks of.
    pub ring_side: i32,
    /// How far it may misjudge a project's worth, either way.
    pub error_percent: i32,
    /// It leaves a project that takes longer than this to repay.
    pub patience_turns: i32,
    /// The first turn in which it explores, and how many moves it will go for a find.
    pub explores_from: u32,
    pub explores_moves: i32,
    /// The production of a turn for which it keeps one worker.
    pub production_a_worker: i32,
}

impl Skill {
    pub fn of(difficulty: Difficulty) -> &'static Self {
        match difficulty {
            Difficulty::Easy => &Self {
                foresight_turns: 0,
                heeds_warnings: false,
                ring_side: 2,
                error_percent: 70,
                patience_turns: 30,
                explores_from: 16,
                explores_moves: 8,
                production_a_worker: 36,
            },
            Difficulty::Normal => &Self {
                foresight_turns: 8,
                heeds_warnings: true,
                ring_side: 3,
                error_percent: 30,
                patience_turns: 60,
                explores_from: 3,
                explores_moves: 24,
                production_a_worker: 11,
            },
            Difficulty::Hard => &Self {
                foresight_turns: 12,
                heeds_warnings: true,
                ring_side: 4,
                error_percent: 0,
                patience_turns: 100,
                explores_from: 0,
                explores_moves: 40,
                production_a_worker: 9,
            },
        }
    }
}
