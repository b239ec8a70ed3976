//! The chapters on other nations, and on beating them.

use super::{Art, Block, table};
use crate::game::{RegimentKind, Ruleset};
use crate::language::{say, translated};
use crate::text::capitalised;

pub(super) fn nations(rules: &Ruleset) -> Vec<Block> {
    vec![
        Block::Entry(Art::Treaty, say!("handbook-diplomacy-title"), say!("handbook-diplomacy")),
        Block::Entry(
            Art::Money,
            say!("handbook-pacts-title"),
            say!("handbook-pacts", people = rules.diplomacy.people_a_pact_guilder),
        ),
        Block::Entry(
            Art::RiverFlood,
            say!("handbook-claims-title"),
            say!("handbook-claims", turns = rules.diplomacy.claims.grace_turns),
        ),
        Block::Entry(
            Art::Dike,
            say!("handbook-boards-title"),
            say!(
                "handbook-boards",
                percent = rules.diplomacy.schemes.cost_percent,
                turns = rules.diplomacy.schemes.building_turns
            ),
        ),
        Block::Entry(
            Art::Crown,
            say!("handbook-leagues-title"),
            say!("handbook-leagues", percent = rules.diplomacy.league.lead_percent),
        ),
        Block::Entry(Art::Market, say!("handbook-commerce-title"), say!("handbook-commerce")),
        table(
            row![
                say!("handbook-nation"),
                say!("handbook-nation-land"),
                say!("handbook-nation-edge"),
                say!("handbook-nation-as-rival")
            ],
            rules.nations.values().filter(|it| !it.foreign).map(|it| {
                row![translated(&it.name), capitalised(it.profile), it.edge, capitalised(it.temperament)]
            }),
        ),
    ]
}

pub(super) fn war(rules: &Ruleset) -> Vec<Block> {
    let regiment = |kind: RegimentKind| {
        let it = rules.regiment(kind);
        row![
            kind,
            it.attack,
            format!("{}%", it.armour),
            it.range,
            it.pace,
            say!("handbook-regiment-cost", cost = it.cost.to_string(), people = it.people)
        ]
    };
    let (water, siege) = (&rules.war.water, &rules.war.siege);
    vec![
        Block::Text(say!("handbook-war", turns = rules.diplomacy.general_peace_turns)),
        table(
            row![
                say!("handbook-regiment"),
                say!("handbook-attack"),
                say!("handbook-armour"),
                say!("handbook-range"),
                say!("handbook-pace"),
                say!("handbook-costs")
            ],
            RegimentKind::ALL.map(regiment),
        ),
        Block::Entry(
            Art::City,
            say!("handbook-sieges-title"),
            say!(
                "handbook-sieges",
                digging = siege.least_turns,
                walls = siege.walls_a_turn,
                cannon = siege.batteries,
                turns = siege.stores_turns + siege.starving_turns
            ),
        ),
        Block::Entry(
            Art::Army,
            say!("handbook-battles-title"),
            say!(
                "handbook-battles",
                smoke = rules.war.battle.smoke_percent,
                loss = rules.war.army.straggling
            ),
        ),
        Block::Entry(Art::Warship, say!("handbook-fleets-title"), say!("handbook-fleets")),
        Block::Entry(
            Art::Cut,
            say!("handbook-inundation-title"),
            say!(
                "handbook-inundation",
                knee = water.knee_cm,
                loss = rules.war.army.wet_loss,
                boat = water.boat_cm
            ),
        ),
    ]
}

pub(super) fn winning(rules: &Ruleset) -> Vec<Block> {
    let rules = &rules.victory;
    vec![
        Block::Entry(
            Art::Windmill,
            say!("handbook-reclamation-title"),
            say!("handbook-reclamation", tiles = rules.reclaimed_tiles),
        ),
        Block::Entry(
            Art::Money,
            say!("handbook-wealth-title"),
            say!("handbook-wealth", money = rules.wealth),
        ),
        Block::Entry(Art::Territory, say!("handbook-conquest-title"), say!("handbook-conquest")),
        Block::Entry(
            Art::Compass,
            say!("handbook-score-title"),
            say!(
                "handbook-score",
                points = rules.score,
                person = rules.points_per_person,
                tile = rules.points_per_reclaimed_tile,
                level = rules.points_per_city_level,
                money = rules.money_per_point
            ),
        ),
        Block::Text(say!("handbook-goals-scale")),
        Block::Text(say!("handbook-losing")),
    ]
}
