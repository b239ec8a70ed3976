//! The chapters on other nations, and on beating them.

use super::{Art, Block, table};
use crate::game::{RegimentKind, Ruleset};
use crate::text::capitalised;

pub(super) fn nations(rules: &Ruleset) -> Vec<Block> {
    vec![
        entry!(
            Treaty,
            "Diplomacy",
            "Nations that have met can agree on a trade pact, an alliance, or a water board that shares the upkeep of dikes. Their opinion of you shows its reasons, among them water that you send their way. Breaking your word costs money and goodwill."
        ),
        entry!(
            Market,
            "Commerce",
            "The market buys and sells food, production and tools, at prices that move with every trade, flood and season. A route between two ports earns money while boats can really sail it, and no enemy blockades it."
        ),
        table(
            row!["Nation", "Land", "Edge", "As a rival"],
            rules
                .nations
                .values()
                .filter(|it| !it.foreign)
                .map(|it| row![it.name, capitalised(it.profile), it.edge, capitalised(it.temperament)]),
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
            format!("{}, {} people", it.cost, it.people)
        ]
    };
    let water = &rules.war.water;
    vec![
        text!(
            "Regiments are raised in your towns, and garrison them. Marches are ordered during the turn, and all carried out together when it ends. An attack opens a battle on the real ground, which you can fight or leave to your captains. The emperor’s peace forbids war in the first {} turns.",
            rules.diplomacy.general_peace_turns
        ),
        table(
            row!["Regiment", "Attack", "Armour", "Range", "Pace", "Costs"],
            RegimentKind::ALL.map(regiment),
        ),
        entry!(
            Cut,
            "Water as a weapon",
            "From {} cm of water cannon stick fast and the rest wade. Boats need {} cm. Cut a dike, and the land between is no road for either, until it freezes.",
            water.knee_cm,
            water.boat_cm
        ),
    ]
}

pub(super) fn winning(rules: &Ruleset) -> Vec<Block> {
    let rules = &rules.victory;
    vec![
        entry!(
            Windmill,
            "Reclamation",
            "Hold {} tiles won from the water when an act's flood is over.",
            rules.reclaimed_tiles
        ),
        entry!(Money, "Wealth", "Have {} money in the treasury when an act ends.", rules.wealth),
        entry!(Territory, "Conquest", "Take your rivals' lands by war."),
        entry!(
            Compass,
            "Score",
            "When time is up, have the highest score, and at least {} points. A person counts {}, a reclaimed tile {}, a city level {}, and every {} money 1. Charters and prizes add theirs.",
            rules.score,
            rules.points_per_person,
            rules.points_per_reclaimed_tile,
            rules.points_per_city_level,
            rules.money_per_point
        ),
        text!(
            "These goals are for thirty years alone on a Normal map. A smaller map, fewer years and more rivals lower them: Goals, in the top bar, has those of this game."
        ),
        text!("You lose when your last settlement is gone."),
    ]
}
