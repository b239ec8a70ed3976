//! The chapters on a nation's own land, people and court.

use super::{Art, Block, table};
use crate::game::{Goods, Ruleset, Season, WorkId, WorkRules};
use crate::text::{capitalised, metres, resource_name, trait_effect, trait_governs};

pub(super) fn land(rules: &Ruleset) -> Vec<Block> {
    let yields = &rules.yields;
    let ground = [
        ("Meadow", yields.field),
        ("Forest", yields.forest),
        ("High ground", yields.high_ground),
        ("Marsh", yields.marsh),
    ];
    let farms = yields
        .farm
        .iter()
        .map(|(soil, goods)| row![format!("Farm on {}", format!("{soil:?}").to_lowercase()), goods]);
    let extras = [("A polder adds", yields.polder), ("An embankment adds", yields.embanked_farm)];
    let buildings =
        rules.works.values().filter(|work| work.yields != Goods::NONE && work.invention.is_none()).map(
            |work| {
                row![
                    if work.upgrades.is_some() { format!("{} adds", work.name) } else { work.name.clone() },
                    work.yields
                ]
            },
        );
    let named = |(name, goods): (&str, Goods)| row![name, goods];
    vec![
        text!(
            "Every tile inside your borders yields each turn. A farm costs {}, and a port {}. Each settlement keeps one port. It needs open water beside it, so draining can strand it.",
            rules.work(WorkId::FARM).cost,
            rules.work(WorkId::PORT).cost
        ),
        table(
            row!["Tile", "In an average season"],
            ground.map(named).into_iter().chain(farms).chain(extras.map(named)).chain(buildings),
        ),
        table(
            row!["Resource", "Adds"],
            yields.resources.iter().map(|(&resource, goods)| row![resource_name(resource), goods]),
        ),
    ]
}

pub(super) fn towns(rules: &Ruleset) -> Vec<Block> {
    let (people, yields) = (&rules.people, &rules.yields);
    let upgrade = |work: &WorkRules| {
        Some(row![
            work.name,
            rules.work(work.upgrades?).name,
            capitalised(&rules.level(work.needs_level).name),
            work.cost
        ])
    };
    vec![
        text!(
            "Each person eats 1 food a turn. Every {} give 1 production, and every {} give 1 money. People are born while the land feeds more than there are, and there are homes. When the granaries run out, they starve.",
            yields.people_per_production,
            yields.people_per_money
        ),
        table(
            row!["Level", "Homes", "Dikes to", "Needs", "Costs"],
            rules.levels.values().map(|it| {
                row![
                    capitalised(&it.name),
                    it.homes,
                    metres(it.crest_cm),
                    format!("{} people", it.people_needed),
                    it.cost
                ]
            }),
        ),
        text!("Each level widens the borders, gives more tools and money, and allows better buildings."),
        table(
            row!["Building", "Improves", "Needs", "Costs"],
            rules.works.values().filter(|work| work.invention.is_none()).filter_map(upgrade),
        ),
        text!(
            "City on open dry land founds a town with {} settlers, at least {} tiles from any other settlement. A place with fewer than {} people is abandoned.",
            people.settlers,
            people.spacing,
            people.fewest
        ),
    ]
}

pub(super) fn units(rules: &Ruleset) -> Vec<Block> {
    let (units, finds) = (&rules.units, &rules.finds);
    vec![
        entry!(
            Worker,
            "Workers and farmers",
            "A farmer builds farms, and a worker all the rest. Each does one job a turn; a worker does all the planned dikes of its tile at once. A new unit takes {} and {} people.",
            rules.units.cost,
            units.people
        ),
        entry!(
            Boat,
            "Getting about",
            "A unit has {} moves. Dry land and dikes take 1, marsh 2 and shallows 3. From your port it can take a boat over deep water. Select a unit to steer it, or to let it explore.",
            units.moves
        ),
        entry!(
            Village,
            "Villages",
            "A free village joins the first nation whose unit reaches it, with {} people.",
            rules.start.village_people
        ),
        entry!(
            Ruin,
            "Ruins",
            "They hold money, tools, timber, people or a chart. For Zeeland, any ruin in the ocean is a lost city, which earns its levels as its houses fill."
        ),
        entry!(Starfish, "Starfish", "The first unit to reach them gains {}.", finds.starfish),
        entry!(
            Lighthouse,
            "Lighthouses",
            "One stands in each corner of the map. Reaching it reveals the sea around it, and adds {} to each of your ports.",
            rules.yields.port_per_lighthouse
        ),
    ]
}

pub(super) fn seasons(rules: &Ruleset) -> Vec<Block> {
    let season = |season: Season| {
        let it = rules.season(season);
        let percents =
            [it.food_percent, it.wind_percent, it.river_percent].map(|percent| format!("{percent}%"));
        let chances =
            [it.sea_flood_chance, it.river_flood_chance, it.ice_chance].map(|chance| format!("{chance}%"));
        std::iter::once(season.to_string()).chain(percents).chain(chances).collect()
    };
    vec![
        text!("A turn is a season. The last three columns are chances."),
        table(
            row!["Season", "Food", "Wind", "Rivers", "Sea flood", "River flood", "Ice"],
            Season::ALL.map(season),
        ),
        entry!(
            Winter,
            "Ice",
            "Stops mills and ports for the season, and carries people and armies over the water."
        ),
    ]
}

pub(super) fn court(rules: &Ruleset) -> Vec<Block> {
    vec![
        text!(
            "A ruler's traits bend the rules for the whole nation, and a governor's for one town. They age, gain traits and die. Appoint their successors in the Court. From time to time events ask you to choose; each choice shows what it will do."
        ),
        table(
            row!["Trait", "Does"],
            rules.traits.iter().flat_map(|(&id, it)| {
                let governs = trait_governs(rules, id).map(|it| row!["   as governor", it]);
                [row![it.name, trait_effect(rules, id)]].into_iter().chain(governs)
            }),
        ),
    ]
}
