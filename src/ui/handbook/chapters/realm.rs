//! The chapters on a nation's own land, people and court.

use super::{Art, Block, table};
use crate::game::scale::metres;
use crate::game::{Goods, RULES, Season, Trait, resource_name};
use crate::ui::widgets::capitalised;

pub(super) fn land() -> Vec<Block> {
    let yields = &RULES.yields;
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
    let extras = [
        ("A polder adds", yields.polder),
        ("An embankment adds", yields.embanked_farm),
        ("A dairy adds", yields.dairy),
        ("Port", yields.port),
        ("A harbour adds", yields.harbour),
    ];
    let named = |(name, goods): (&str, Goods)| row![name, goods];
    vec![
        text!(
            "Every tile inside your borders yields each turn. A farm costs {}, and a port {}. Each settlement keeps one port. It needs open water beside it, so draining can strand it.",
            RULES.costs.farm,
            RULES.costs.port
        ),
        table(
            row!["Tile", "In an average season"],
            ground.map(named).into_iter().chain(farms).chain(extras.map(named)),
        ),
        table(
            row!["Resource", "Adds"],
            yields.resources.iter().map(|(&resource, goods)| row![resource_name(resource), goods]),
        ),
    ]
}

pub(super) fn towns() -> Vec<Block> {
    let (people, yields, unlocks) = (&RULES.people, &RULES.yields, &RULES.unlocks);
    let level = |level: u8| &RULES.levels[usize::from(level)].name;
    vec![
        text!(
            "Each person eats 1 food a turn. Every {} give 1 production, and every {} give 1 money. People are born while the land feeds more than there are, and there are homes. When the granaries run out, they starve.",
            yields.people_per_production,
            yields.people_per_money
        ),
        table(
            row!["Level", "Homes", "Dikes to", "Needs", "Costs"],
            RULES.levels.iter().map(|it| {
                row![
                    capitalised(&it.name),
                    it.homes,
                    metres(it.crest_cm),
                    format!("{} people", it.people_needed),
                    it.cost
                ]
            }),
        ),
        text!(
            "Each level widens the borders, and gives more tools and money. Great mills need a {}, dairies a {}, and harbours a {}.",
            level(unlocks.great_mill),
            level(unlocks.dairy),
            level(unlocks.harbour)
        ),
        text!(
            "City on open dry land founds a town with {} settlers, at least {} tiles from any other settlement. A place with fewer than {} people is abandoned.",
            people.settlers,
            people.spacing,
            people.fewest
        ),
    ]
}

pub(super) fn units() -> Vec<Block> {
    let (units, finds) = (&RULES.units, &RULES.finds);
    vec![
        entry!(
            Worker,
            "Workers and farmers",
            "A farmer builds farms, and a worker all the rest. Each does one job a turn; a worker does all the planned dikes of its tile at once. A new unit takes {} and {} people.",
            RULES.costs.unit,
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
            RULES.start.village_people
        ),
        entry!(
            Ruin,
            "Ruins",
            "They hold money, tools, timber, people or a chart. For Zeeland, the first ruin in the ocean is a lost city, which yields more as its houses fill."
        ),
        entry!(Starfish, "Starfish", "The first unit to reach them gains {}.", finds.starfish),
        entry!(
            Lighthouse,
            "Lighthouses",
            "One stands in each corner of the map. Reaching it reveals the sea around it, and adds {} to each of your ports.",
            RULES.yields.port_per_lighthouse
        ),
    ]
}

pub(super) fn seasons() -> Vec<Block> {
    let season = |season: Season| {
        let it = season.rules();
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

pub(super) fn court() -> Vec<Block> {
    vec![
        text!(
            "A ruler's traits bend the rules for the whole nation, and a governor's for one town. They age, gain traits and die. Appoint their successors in the Court. From time to time events ask you to choose; each choice shows what it will do."
        ),
        table(row!["Trait", "Does"], Trait::all().map(|it| row![it.name(), it.effect()])),
    ]
}
