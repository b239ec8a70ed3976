//! The handbook's text, with its figures filled in from the rules.

use super::Block::{self, Entry, Table, Text};
use super::Chapter;
use crate::game::court::Trait;
use crate::game::scale::{CALM_SEA_CM, metres};
use crate::game::war::{RegimentKind, WAR};
use crate::game::{Flood, FloodKind, Goods, NationKind, RULES, Season, Severity, Turn, resource_name};
use crate::ui::art::Art;
use crate::ui::widgets::capitalised;

macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

macro_rules! text {
    ($($words:tt)*) => { Text(format!($($words)*)) };
}

macro_rules! entry {
    ($icon:ident, $name:expr, $($words:tt)*) => { Entry(Art::$icon, $name.to_string(), format!($($words)*)) };
}

fn table(names: Vec<String>, rows: impl IntoIterator<Item = Vec<String>>) -> Block {
    Table(std::iter::once(names).chain(rows).collect())
}

pub fn all() -> Vec<Chapter> {
    let chapters = [
        (Art::Emblem, "First steps", first_steps()),
        (Art::Windmill, "Polders", polders()),
        (Art::Dike, "Dikes", dikes()),
        (Art::SeaFlood, "Floods", floods()),
        (Art::Farm, "Land and yields", land()),
        (Art::City, "Towns and people", towns()),
        (Art::Worker, "Units and finds", units()),
        (Art::Autumn, "Seasons", seasons()),
        (Art::People, "The court", court()),
        (Art::Treaty, "Nations and trade", nations()),
        (Art::Army, "War", war()),
        (Art::Compass, "Winning", winning()),
    ];
    chapters.into_iter().map(|(icon, title, blocks)| Chapter { icon, title, blocks }).collect()
}

fn first_steps() -> Vec<Block> {
    vec![
        text!(
            "The best land lies lowest. Draining it makes it sink. Water that you keep out goes to your neighbour."
        ),
        entry!(Ring, "1. Ring", "Drag Ring over two by two tiles of marsh. That plans dikes around them."),
        entry!(
            Windmill,
            "2. Pump",
            "Put a mill inside, next to the dike. It lifts the water out, turn by turn."
        ),
        entry!(
            Farm,
            "3. Farm",
            "Drag Farm over the ring. More food brings more people, and people make everything else."
        ),
        entry!(
            Forecast,
            "4. Hold",
            "Ring your towns too. The forecast shows what a great flood would do, and what your plans would save."
        ),
        text!(
            "Plans cost nothing until they are built. Your units carry them out by themselves when you end the turn."
        ),
        text!(
            "Drag the map to move it, and use the wheel to zoom. A right click puts a tool down. Rest the pointer on any figure to see its sum. Settings lists the keys."
        ),
    ]
}

fn polders() -> Vec<Block> {
    let (soil, costs, mills) = (&RULES.soil, &RULES.costs, &RULES.mills);
    vec![
        text!(
            "The calm sea and the groundwater stand at {}, so all lower ground is wet. A tile is dry under 10 cm of water, marsh under 45 cm, flooded under 1.5 m, and deep beyond that.",
            metres(CALM_SEA_CM)
        ),
        entry!(
            Windmill,
            format!("Windmill: {}", costs.windmill),
            "Takes {} cm off one tile each turn, or as much from all the tiles that share its water, by the wind. Each drained tile leaks {} mm or more a turn, so a large polder needs several. A great mill ({}) pumps {} cm.",
            mills.plain.tile_cm,
            soil.seep_mm,
            costs.great_mill,
            mills.great.tile_cm
        ),
        entry!(
            Depth,
            "Mill chains",
            "A mill lifts water {} cm, a great mill {} cm. To drain deeper, give the deep part its own ring, and point its mill into the shallower polder.",
            mills.plain.lift_cm,
            mills.great.lift_cm
        ),
        entry!(
            Altitude,
            "Sinking peat",
            "Drained peat sinks {} cm a year, up to {} cm. It then leaks more and floods deeper.",
            soil.peat_sinks_cm_a_year,
            soil.peat_sinks_most_cm
        ),
        entry!(
            Embankment,
            format!("Embankment: {}", costs.embankment),
            "Raises a tile by half a metre, even under a town. Each further level costs that much more."
        ),
        entry!(
            Trench,
            format!("Trench: {}", costs.trench),
            "Lowers a tile by half a metre. It stores or diverts water, carries boats, and adds {} to each farm beside it.",
            RULES.yields.drained_farm
        ),
        text!("Land that your mills drain becomes yours, however far it lies from your towns."),
    ]
}

fn dikes() -> Vec<Block> {
    let (dikes, costs) = (&RULES.dikes, &RULES.costs);
    vec![
        entry!(
            Dike,
            "Building",
            "A dike stands on the edge between two tiles. A new crest lies at {}, and costs {} for each half metre above the lower ground. Every {} dikes cost 1 money a turn.",
            metres(dikes.first_crest_cm),
            costs.dike_per_level,
            RULES.upkeep.dikes_per_money
        ),
        entry!(
            Raise,
            format!("Raising: {}", costs.raise),
            "Adds half a metre. Your greatest settlement sets how high you can build."
        ),
        entry!(
            Repair,
            format!("Repair: {}", costs.repair),
            "A dike wears {} points a turn, and holds less as it does. Water over the crest wears it through in hours. Below {}% a repair is planned by itself.",
            dikes.wear,
            dikes.mend_below
        ),
        entry!(
            Stone,
            format!("Stone: {}", costs.facing),
            "Halves the wear, and divides the harm of overtopping by {}. It needs a {}.",
            dikes.stone_divisor,
            RULES.levels[usize::from(RULES.unlocks.facing)].name
        ),
        entry!(
            Sluice,
            "Gates",
            "Click a dike to close it, open it, or give it a sluice that lets water out one way. A ring that has been overtopped stays full until a sluice, a cut or a mill empties it. A dike with a sluice bears {}% of the load.",
            dikes.sluice_percent
        ),
        entry!(Cut, "Cutting", "Digs a stretch away. The water comes in when the turn ends."),
    ]
}

fn floods() -> Vec<Block> {
    let (damage, soil) = (&RULES.damage, &RULES.soil);
    let heights = |(name, severity): (&str, Severity)| {
        let in_year =
            |years: u32| metres(Flood::new(FloodKind::Sea, severity, Turn(years * Turn::A_YEAR)).peak_cm);
        row![name, in_year(0), in_year(10), in_year(20), in_year(30)]
    };
    let severities =
        [("Common", Severity::Common), ("Ten-year", Severity::TenYear), ("Fifty-year", Severity::FiftyYear)];
    vec![
        text!(
            "Floods come from the sea and down the rivers. Each decade brings a ten-year flood of both kinds, and sometimes worse. Great floods are announced a season ahead."
        ),
        table(row!["Sea flood", "1400", "1410", "1420", "1430"], severities.map(heights)),
        table(
            row!["Depth", "What it does"],
            [
                row![
                    format!("{} cm", damage.harvest_ruined_cm),
                    format!("Ruins a farm's harvest for {} turns", damage.harvest_ruined_turns)
                ],
                row![format!("{} cm", damage.drowning_starts_cm), "People begin to drown, and stores spoil"],
                row![format!("{} cm", damage.farm_destroyed_cm), "Destroys a farm"],
                row![format!("{} cm", damage.drowning_all_cm), "No one survives"],
                row![format!("{} cm", damage.building_wrecked_cm), "Wrecks a mill or a port"],
            ],
        ),
        text!(
            "The sea leaves salt: {}% less food for {} turns. A river leaves silt: {}% more for {} turns.",
            -soil.salt_percent,
            soil.salt_turns,
            soil.silt_percent,
            soil.silt_turns
        ),
        entry!(
            Forecast,
            "The forecast",
            "Plays a flood out with the real water, on the land that you know, with your plans built. It cannot tell when a flood will come."
        ),
    ]
}

fn land() -> Vec<Block> {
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

fn towns() -> Vec<Block> {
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

fn units() -> Vec<Block> {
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
            "They hold money, tools, timber, people or a chart. For Zeeland, a ruin in the ocean is a lost city."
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

fn seasons() -> Vec<Block> {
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

fn court() -> Vec<Block> {
    vec![
        text!(
            "A ruler's traits bend the rules for the whole nation, and a governor's for one town. They age, gain traits and die. Appoint their successors in the Court. From time to time tidings ask you to choose; each choice shows what it will do."
        ),
        table(row!["Trait", "Does"], Trait::all().map(|it| row![it.name(), it.effect()])),
    ]
}

fn nations() -> Vec<Block> {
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
            NationKind::all().map(|kind| {
                row![kind, capitalised(kind.tribe()), kind.edge(), format!("{:?}", kind.temperament())]
            }),
        ),
    ]
}

fn war() -> Vec<Block> {
    let regiment = |kind: RegimentKind| {
        let it = kind.rules();
        row![
            kind,
            it.attack,
            format!("{}%", it.armour),
            it.range,
            it.pace,
            format!("{}, {} people", it.cost, it.people)
        ]
    };
    let water = &WAR.water;
    vec![
        text!(
            "Regiments are raised in your towns, and garrison them. Marches are ordered during the turn, and all carried out together when it ends. An attack opens a battle on the real ground, which you can fight or leave to your captains."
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

fn winning() -> Vec<Block> {
    let rules = &RULES.victory;
    vec![
        entry!(Windmill, "Reclamation", "Hold {} tiles won from the water.", rules.reclaimed_tiles),
        entry!(Money, "Wealth", "Have {} money in the treasury.", rules.wealth),
        entry!(Territory, "Conquest", "Take your rivals' lands by war."),
        entry!(
            Compass,
            "Score",
            "When time is up, have the highest score, and at least {} points. A person counts {}, a reclaimed tile {}, a city level {}, and every {} money 1.",
            rules.score,
            rules.points_per_person,
            rules.points_per_reclaimed_tile,
            rules.points_per_city_level,
            rules.money_per_point
        ),
        text!(
            "These goals are for thirty years alone on a Normal map. A smaller map, fewer years and more rivals lower them."
        ),
        text!("You lose when your last settlement is gone."),
    ]
}
