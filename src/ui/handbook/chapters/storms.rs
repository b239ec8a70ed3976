//! The handbook's chapter on storms, watches and the marks that water leaves.

use super::{Art, Block, table};
use crate::game::Ruleset;
use crate::language::say;

pub(super) fn storms(rules: &Ruleset) -> Vec<Block> {
    let storms = &rules.storms;
    vec![
        Block::Entry(
            Art::Wind,
            say!("handbook-quarter-title"),
            say!("handbook-quarter", percent = storms.lee_percent),
        ),
        Block::Entry(
            Art::SeaFlood,
            say!("handbook-waves-title"),
            say!("handbook-waves", marsh = storms.marsh_percent, woods = storms.woods_percent),
        ),
        Block::Entry(Art::RiverFlood, say!("handbook-rivers"), say!("handbook-river-flood")),
        Block::Entry(
            Art::Bell,
            say!("handbook-watches-title"),
            say!(
                "handbook-watches",
                crews = storms.crews,
                people = storms.people_a_crew,
                most = storms.max_crews
            ),
        ),
        table(
            row![say!("handbook-order"), say!("handbook-does"), say!("handbook-costs")],
            [
                row![
                    say!("handbook-man"),
                    say!("handbook-man-does", height = storms.sandbag_cm),
                    say!("handbook-man-costs")
                ],
                row![
                    say!("handbook-stop-gap"),
                    say!("handbook-stop-gap-does"),
                    say!("handbook-stop-gap-costs", tiles = storms.ship_reach)
                ],
                row![
                    say!("handbook-evacuate"),
                    say!("handbook-evacuate-does", people = storms.evacuees),
                    say!("handbook-evacuate-costs")
                ],
                row![say!("handbook-let-in"), say!("handbook-let-in-does"), say!("handbook-let-in-costs")],
                row![
                    say!("handbook-cut-theirs"),
                    say!("handbook-cut-theirs-does"),
                    say!("handbook-cut-theirs-costs")
                ],
            ],
        ),
        Block::Entry(
            Art::Depth,
            say!("handbook-marks-title"),
            say!("handbook-marks", head = storms.scour_head_cm),
        ),
    ]
}
