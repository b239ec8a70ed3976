//! The chapters on a nation's own land, people and court.

use super::{Art, Block, table};
use crate::game::{Goods, Ruleset, Season, WorkId, WorkRules};
use crate::language::{say, translated};
use crate::mapgen::Soil;
use crate::text::{capitalised, metres, resource_name, trait_effect, trait_governs};

pub(super) fn land(rules: &Ruleset) -> Vec<Block> {
    let yields = &rules.yields;
    let ground = [
        (say!("handbook-meadow"), yields.field),
        (say!("handbook-forest"), yields.forest),
        (say!("handbook-high-ground"), yields.high_ground),
        (say!("handbook-marsh"), yields.marsh),
    ];
    let farm_on = |soil| match soil {
        Soil::Peat => say!("handbook-farm-on-peat"),
        Soil::Clay => say!("handbook-farm-on-clay"),
        Soil::Sand => say!("handbook-farm-on-sand"),
    };
    let farms = yields.farm.iter().map(|(&soil, goods)| row![farm_on(soil), goods]);
    let extras = [
        (say!("handbook-polder-adds"), yields.polder),
        (say!("handbook-embankment-adds"), yields.embanked_farm),
    ];
    let buildings =
        rules.works.values().filter(|work| work.yields != Goods::NONE && work.invention.is_none()).map(
            |work| {
                let name = translated(&work.name);
                row![
                    if work.upgrades.is_some() {
                        say!("handbook-upgrade-adds", name = name)
                    } else {
                        name.into()
                    },
                    work.yields
                ]
            },
        );
    let named = |(name, goods): (String, Goods)| row![name, goods];
    vec![
        Block::Text(say!(
            "handbook-land",
            farm = rules.work(WorkId::FARM).cost.to_string(),
            port = rules.work(WorkId::PORT).cost.to_string()
        )),
        table(
            row![say!("handbook-tile"), say!("handbook-average-season")],
            ground.map(named).into_iter().chain(farms).chain(extras.map(named)).chain(buildings),
        ),
        table(
            row![say!("handbook-resource"), say!("handbook-resource-adds")],
            yields.resources.iter().map(|(&resource, goods)| row![resource_name(resource), goods]),
        ),
    ]
}

pub(super) fn towns(rules: &Ruleset) -> Vec<Block> {
    let (people, yields) = (&rules.people, &rules.yields);
    let upgrade = |work: &WorkRules| {
        Some(row![
            translated(&work.name),
            translated(&rules.work(work.upgrades?).name),
            capitalised(translated(&rules.level(work.needs_level).name)),
            work.cost
        ])
    };
    vec![
        Block::Text(say!(
            "handbook-people",
            production = yields.people_per_production,
            money = yields.people_per_money
        )),
        table(
            row![
                say!("handbook-level"),
                say!("handbook-homes"),
                say!("handbook-dikes-to"),
                say!("handbook-needs"),
                say!("handbook-costs")
            ],
            rules.levels.values().map(|it| {
                row![
                    capitalised(translated(&it.name)),
                    it.homes,
                    metres(it.crest_cm),
                    say!("handbook-level-people", people = it.people_needed),
                    it.cost
                ]
            }),
        ),
        Block::Text(say!("handbook-levels")),
        table(
            row![
                say!("handbook-building"),
                say!("handbook-improves"),
                say!("handbook-needs"),
                say!("handbook-costs")
            ],
            rules.works.values().filter(|work| work.invention.is_none()).filter_map(upgrade),
        ),
        Block::Text(say!(
            "handbook-founding",
            settlers = people.settlers,
            tiles = people.spacing,
            fewest = people.fewest
        )),
    ]
}

pub(super) fn units(rules: &Ruleset) -> Vec<Block> {
    let (units, finds) = (&rules.units, &rules.finds);
    vec![
        Block::Entry(
            Art::Worker,
            say!("handbook-units-title"),
            say!("handbook-units", cost = rules.units.cost.to_string(), people = units.people),
        ),
        Block::Entry(Art::Boat, say!("handbook-moving-title"), say!("handbook-moving", moves = units.moves)),
        Block::Entry(
            Art::Village,
            say!("handbook-villages-title"),
            say!("handbook-villages", people = rules.start.village_people),
        ),
        Block::Entry(Art::Ruin, say!("handbook-ruins-title"), say!("handbook-ruins")),
        Block::Entry(
            Art::Starfish,
            say!("handbook-starfish-title"),
            say!("handbook-starfish", goods = finds.starfish.to_string()),
        ),
        Block::Entry(
            Art::Lighthouse,
            say!("handbook-lighthouses-title"),
            say!("handbook-lighthouses", goods = rules.yields.port_per_lighthouse.to_string()),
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
        Block::Text(say!("handbook-seasons")),
        table(
            row![
                say!("handbook-season"),
                say!("handbook-food"),
                say!("handbook-wind"),
                say!("handbook-rivers"),
                say!("handbook-sea-flood-chance"),
                say!("handbook-river-flood-chance"),
                say!("handbook-ice-title")
            ],
            Season::ALL.map(season),
        ),
        Block::Entry(Art::Winter, say!("handbook-ice-title"), say!("handbook-ice")),
    ]
}

pub(super) fn court(rules: &Ruleset) -> Vec<Block> {
    vec![
        Block::Text(say!("handbook-court")),
        table(
            row![say!("handbook-trait"), say!("handbook-does")],
            rules.traits.iter().flat_map(|(&id, it)| {
                let governs = trait_governs(rules, id)
                    .map(|it| row![format!("   {}", say!("handbook-as-governor")), it]);
                [row![translated(&it.name), trait_effect(rules, id)]].into_iter().chain(governs)
            }),
        ),
    ]
}
