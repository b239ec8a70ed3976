//! The handbook's chapter on storms, watches and the marks that water leaves.

use super::{Art, Block, table};
use crate::game::Ruleset;

pub(super) fn storms(rules: &Ruleset) -> Vec<Block> {
    let storms = &rules.storms;
    vec![
        entry!(
            Wind,
            "A storm comes from somewhere",
            "The arrow on the small map shows the prevailing quarter. The sea stands highest at that end, and {}% as high at the other. Point at a dike to see the crest that it needs.",
            storms.lee_percent
        ),
        entry!(
            SeaFlood,
            "Waves",
            "They grow over open water, and wash over the dikes that face the wind. A tile of marsh leaves {}% of a wave, and woods {}%. Stone stands up to them.",
            storms.marsh_percent,
            storms.woods_percent
        ),
        entry!(
            RiverFlood,
            "Rivers",
            "A river flood is so much water from upstream. Hem it in and it rises, for your neighbours too. Give it a polder and it falls."
        ),
        entry!(
            Bell,
            "Three watches",
            "A great flood stops up to three times, when you have something to decide. Each watch shows exactly what will fail before the next. You have {} crews, and one more for each {} people, up to {}.",
            storms.crews,
            storms.people_a_crew,
            storms.max_crews
        ),
        table(
            row!["Order", "Does", "Costs"],
            [
                row![
                    "Man the dike",
                    format!("Adds {} cm and patches it", storms.sandbag_cm),
                    "A crew, who may drown"
                ],
                row![
                    "Stop the gap",
                    "Closes a breach and mans it",
                    format!("A crew, and a ship from within {} tiles", storms.ship_reach)
                ],
                row![
                    "Evacuate",
                    format!("Saves {} people, and all on the farms", storms.evacuees),
                    "A crew, and the town's next yield"
                ],
                row!["Let it in", "Cuts your own dike", "The polder"],
                row!["Cut theirs", "Cuts a neighbour's", "A crew, and a grievance or a war"],
            ],
        ),
        entry!(
            Depth,
            "Marks on the land",
            "A breach under {} cm of water scours a pool, which the new dike must go round. Sheltered shallows silt up into marsh. A lake eats its lee shore of peat in each great flood, until it is diked or drained.",
            storms.scour_head_cm
        ),
    ]
}
