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
            Money,
            "Trade pacts",
            "A pact lowers your market fee and opens their ports. It also opens your roads to their armies, angers their enemies, and drains one money a turn from the smaller nation for every {} people that it is behind.",
            rules.diplomacy.people_a_pact_guilder
        ),
        entry!(
            RiverFlood,
            "Claims for water",
            "After a flood, it is solved again without the dikes that held near a neighbour's loss. What that neighbour would have been spared is its claim, and so is what comes through a cut. A claim can be paid or forgiven. Unpaid for {} turns, it is a just cause for war.",
            rules.diplomacy.claims.grace_turns
        ),
        entry!(
            Dike,
            "Water boards",
            "A board plans a stone dike for the land of both members, at {}% of the usual cost and higher than either could build. Both must agree, and pay for {} turns. A member can secretly keep its dues, which leaves the dike weak. An audit finds that out.",
            rules.diplomacy.schemes.cost_percent,
            rules.diplomacy.schemes.building_turns
        ),
        entry!(
            Crown,
            "Leagues",
            "A nation with {}% of the next best score, or with another's capital, is a runaway. The others may join in a league against it: they end their treaties with it, share sight and roads, and are quick to go to war.",
            rules.diplomacy.league.lead_percent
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
    let (water, siege) = (&rules.war.water, &rules.war.siege);
    vec![
        text!(
            "Click a town to raise regiments. Click an army, and then a tile, to send it there: it marches about three tiles as each turn ends. Foreign land is closed without a war, an alliance, a league or a trade pact. The emperor’s peace forbids war in the first {} turns.",
            rules.diplomacy.general_peace_turns
        ),
        table(
            row!["Regiment", "Attack", "Armour", "Range", "Pace", "Costs"],
            RegimentKind::ALL.map(regiment),
        ),
        entry!(
            City,
            "Sieges",
            "A village can be stormed at once. A town with walls must be besieged, by one regiment more than its level on firm ground beside it. An assault needs {} turns of digging, and one more for every {} points of wall; up to {} cannon batter those down. A frozen moat lets you storm at once. Unless a port feeds it, the town gives up after {} turns.",
            siege.least_turns,
            siege.walls_a_turn,
            siege.batteries,
            siege.stores_turns + siege.starving_turns
        ),
        entry!(
            Army,
            "Battles",
            "A battle is fought on the real ground, by you or by your captain. Only militia, pike and shot take a town. Each cannon deals {}% for every other on its side. The beaten lose {} health a regiment, twice that to horse, and the guns that they run from.",
            rules.war.battle.smoke_percent,
            rules.war.army.straggling
        ),
        entry!(
            Warship,
            "Fleets",
            "On the Market page, a squadron blockades an enemy's port, and guard ships fight a blockade of yours. The loser of a fight loses a squadron. Regiments that sail into a besieged town bring it food."
        ),
        entry!(
            Cut,
            "Water as a weapon",
            "From {} cm of water cannon stick fast and the rest wade a tile a turn. A camp in water loses {} health a turn and keeps up no siege. Boats need {} cm. Cut a dike, and the land between is no road for either, until it freezes.",
            water.knee_cm,
            rules.war.army.wet_loss,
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
