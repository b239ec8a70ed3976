//! The layout of save format 1, frozen. Postcard stores no names, so the order of every field and variant here is the
//! format. Never change this file; it uses no type and no data of the game.

use std::collections::{BTreeMap, BTreeSet};

use ciborium::Value;
use serde::{Deserialize, Serialize};

/// The name of a save and its game as a tree of named values, if the payload is one of format 1.
pub(super) fn read(payload: &[u8]) -> Option<(String, Value)> {
    let ((summary, game), rest): ((Summary, Game), _) = postcard::take_from_bytes(payload).ok()?;
    rest.is_empty().then_some((summary.name, Value::serialized(&game).ok()?))
}

macro_rules! layout {
    ($($item:item)*) => { $(#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)] $item)* };
}

layout! {
    struct Summary { name: String, nation: String, map: String, turn: Turn, population: i32, is_over: bool }
    struct Game { size: MapSize, map_type: MapType, length: Length, climate: Climate, turn: Turn, outlook:
        Outlook, land: Land, nations: Vec<Nation>, settlements: BTreeMap<SettlementId, Settlement>, units:
        BTreeMap<UnitId, Unit>, court: Court, diplomacy: Diplomacy, commerce: Commerce, war: War, lesson:
        Option<Lesson>, scenario: Option<Scenario>, tally: Tally, next_id: u32 }
    enum MapSize { Tiny, Small, Normal, Large, Huge, Massive }
    enum MapType { Drylands, Lakes, Continents, Pangea, Archipelago, Waterworld }
    enum Length { FifteenYears, ThirtyYears, Endless }
    struct Climate { seed: u64, has_sea: bool, has_river: bool, script: Option<Vec<(Turn, Flood)>> }
    struct Turn(u32);
    struct Outlook { wind_percent: i32, ice: bool, warnings: Vec<(Turn, Flood)> }
    struct Land { plots: Grid<Plot>, dikes: BTreeMap<Edge, Dike>, bed: Grid<i32>, depth: Grid<i32>, east:
        Grid<i32>, south: Grid<i32>, added: i64, removed: i64 }
    struct Nation { kind: NationKind, controller: Controller, goods: Goods, plans: Vec<Work>, auto_repair:
        bool, in_arrears: bool, has_ended_turn: bool, outcome: Outcome, lighthouses: Vec<Pos>, drowned: i32,
        history: Vec<Record>, towns_named: u32, memory: Grid<Option<Memory>> }
    struct SettlementId(u32);
    struct Settlement { name: String, owner: NationId, pos: Pos, level: u8, people: i32, growth: i32 }
    struct UnitId(u32);
    struct Unit { kind: UnitKind, owner: NationId, pos: Pos, aboard: bool, moves: i32, has_worked: bool,
        steered: bool, orders: Orders }
    struct Court { houses: Vec<House> }
    struct Diplomacy { stances: BTreeMap<(NationId, NationId), Stance>, offers: Vec<Offer>, cuts:
        BTreeMap<Edge, (NationId, Turn)>, general_peace_ends: Turn }
    struct Commerce { listings: [Listing; 3], books: Vec<Book> }
    struct War { regiments: BTreeMap<RegimentId, Regiment>, battle: Option<Battle>, fought: Vec<Battle>,
        opened: BTreeMap<Edge, (SettlementId, DikeGate)>, capitals: BTreeSet<SettlementId> }
    enum Lesson { Polder, Storm(Turn), Aftermath }
    struct Scenario { story: Story, first_turn: Turn, last_turn: Turn, ends_early: bool, modifiers:
        Vec<Modifier>, places: Vec<(String, Pos)>, floods: Vec<(Turn, Flood)>, goals: Vec<(String, Goal)>,
        wind: Vec<(Turn, i32)>, ice: Vec<Turn>, armies: Vec<Army> }
    struct Tally { sea_floods: u32, river_floods: u32, breaches: u32, events: u32, successions: u32, trades:
        u32, wars: u32, battles: u32 }
    struct Flood { kind: FloodKind, severity: Severity, peak_cm: i32 }
    struct Grid<T> { width: i32, height: i32, values: Vec<T> }
    struct Plot { terrain: Terrain, soil: Soil, waters: Option<Waters>, resource: Option<Resource>, site:
        Option<Site>, channel: Option<Channel>, altitude: i8, earthwork: i8, sunk_cm: i32, depth_cm: i32,
        salt_turns: u8, silt_turns: u8, once_reclaimed: bool, building: Option<Building>, settled: bool,
        claim: Option<Claim> }
    enum Edge { EastOf(Pos), SouthOf(Pos) }
    struct Dike { owner: NationId, crest_cm: i32, condition: i32, stone: bool, gate: DikeGate }
    struct NationKind(u8);
    enum Controller { Person, Computer(Difficulty) }
    struct Goods { food: i32, production: i32, tools: i32, money: i32 }
    enum Work { Tile(TileWork, Pos), Dike(DikeWork, Edge) }
    enum Outcome { Running, WipedOut, Won(Victory), Lost }
    struct Pos { x: i32, y: i32 }
    struct Record { population: i32, reclaimed_tiles: i32, money: i32, score: i32 }
    struct Memory { plot: Plot, dikes: [Option<Dike>; 4], settlement: Option<Settlement>, in_sight: bool }
    struct NationId(u8);
    enum UnitKind { Worker, Farmer }
    enum Orders { Plans, GoTo(Pos), Explore, Stay }
    struct House { ruler: Person, heir: Person, governors: BTreeMap<SettlementId, Person>, candidates:
        Vec<Person>, aftermaths: Vec<Aftermath>, matter: Option<Matter>, sequels: Vec<(Turn, Matter)>,
        next_tiding: Turn, told: BTreeMap<String, Turn>, lately: BTreeMap<Deed, Turn>, drowned_neighbour:
        Option<NationId> }
    struct Stance { war_since: Option<Turn>, is_aggressor: bool, fortune: i32, treaties: BTreeMap<Treaty,
        Pledge>, feelings: BTreeMap<Reason, i32>, complaints: Vec<Reason>, debt: Goods, board_share: i32,
        has_more_dikes: bool, declined: BTreeMap<Clause, Turn> }
    struct Offer { from: NationId, to: NationId, deal: Deal, why: Option<Motive>, last_turn: Turn }
    struct Listing { flood_percent: i32, supply_percent: i32, history: Vec<i32> }
    struct Book { pressure: [i32; 3], routes: Vec<Route>, dues: i32, blockaded: BTreeMap<Pos, NationId> }
    struct RegimentId(u32);
    struct Regiment { kind: RegimentKind, owner: NationId, home: SettlementId, health: i32, experience: i32,
        duty: Duty }
    struct Battle { number: u32, town: String, at: Pos, nations: [NationId; 2], ground: Ground, generals:
        [Option<Difficulty>; 2], opening: Position, log: Vec<BattleEvent>, now: Position }
    enum DikeGate { Closed, Sluice(Dir), Open }
    struct Story { title: String, summary: String, briefing: Vec<String>, hints: Vec<String>, won: String,
        lost: String }
    struct Modifier { rule: Rule, percent: i32 }
    enum Goal { Dry { tiles: Vec<Pos>, least: u32 }, Drowned { most: u32 }, Hold(Vec<Pos>), Relieve { town:
        Pos, regiments: u32 } }
    struct Army { from: Turn, town: Pos, regiments: Vec<RegimentKind>, targets: Vec<Pos> }
    enum FloodKind { Sea, River }
    enum Severity { Common, TenYear, FiftyYear }
    enum Terrain { Field, Forest, Mountain, Shallow, Ocean }
    enum Soil { Peat, Clay, Sand }
    enum Waters { Sea, Lake }
    enum Resource { Fruit, Crop, Spores, Animal, Metal, Fish, Whale, Starfish, Aquacrop }
    enum Site { Capital, Village, Ruin, Lighthouse }
    struct Channel { upstream: Option<Dir>, downstream: Option<Dir>, bed_cm: i32 }
    enum Building { Farm(Farm), Mill(Mill), Port(Port) }
    struct Claim { nation: NationId, settlement: SettlementId }
    enum Difficulty { Easy, Normal, Hard }
    enum TileWork { Embankment, Trench, Windmill, Farm, City, Port, Upgrade, Mend, Demolish }
    enum DikeWork { Build, Raise, Repair, Face, Cut }
    enum Victory { Reclamation, Wealth, Conquest, Score, Scenario }
    struct Person { given_name: String, surname: String, is_woman: bool, born: i32, looks: u32, traits:
        Vec<Trait>, deeds: BTreeMap<Deed, u8> }
    struct Aftermath { key: String, boon: Boon, until: Turn }
    struct Matter { key: String, town: SettlementId, neighbour: Option<NationId>, scale_percent: i32 }
    enum Deed { Flooded, Breached, Held, Reclaimed, Starved, Unpaid, Succeeded, NeighbourDrowned }
    enum Treaty { Peace, TradePact, Alliance, WaterBoard }
    struct Pledge { free_from: Turn, price: Goods }
    enum Reason { AtWar, TradePact, Alliance, WaterBoard, CommonEnemy, Borders, Goodwill, Gifts, Trade,
        WordKept, StoodByUs, WordBroken, Faithless, Renounced, Attacked, Bloodshed, TownTaken, Blockade,
        MillWater, FloodWater, DikeCut, Conqueror }
    enum Clause { Sign(Treaty), JoinWar(NationId) }
    struct Deal { clause: Option<Clause>, give: Goods, ask: Goods }
    enum Motive { Liking, Dislike, Wariness, Profit, Inclined, Disinclined, Weariness, Zeal, Winning, Losing,
        CommonEnemy, FriendOfEnemy, DikesRelieved, DikesBurden, QuarrelSettled, Duty, NotOurWar, Torn, Paid,
        Costly, NotForSale, NotBeaten, Margin, Needs(Good), CannotSpare(Good), HasPlenty(Good), OwnOffer }
    struct Route { errand: Errand, from: Pos, to: Pos, host: NationId, way: Vec<Pos>, passage: Passage }
    enum RegimentKind { Militia, Pike, Shot, Horse, Cannon }
    enum Duty { Ready, Drilling, Spent, Victorious, Occupying, March { to: Pos, by_sea: bool }, Assault { to:
        Pos, by_sea: bool, heading: Dir }, Returning }
    struct Ground { squares: Grid<Square>, dikes: BTreeSet<Edge>, ice: bool }
    struct Position { troops: Vec<Troop>, walls: i32, round: i32, active: usize, has_moved: bool, ending:
        Option<Ending> }
    enum BattleEvent { NewRound, Turn(usize), Stepped { troop: usize, to: Pos }, Struck { by: usize, target:
        usize, damage: i32, manner: Manner }, Battered(i32), Dismayed { troop: usize, morale: i32 }, Left {
        troop: usize, fate: Fate }, Ended(Ending) }
    enum Dir { North, East, South, West }
    enum Rule { Yield(Good), FarmYield, PortYield, Growth, Homes, Drowning, Starvation, PeatSinking, SaltHarm,
        Granary, Upkeep, DikeCost, DikeWear, DikeStrength, EarthworkCost, MillCost, MillPower, FarmCost,
        CityCost, UnitCost, Moves, Sight, Finds, RouteYield, MarketFee, RegimentCost, Morale, Goodwill }
    struct Farm { dairy: bool, ruined_turns: u8, sodden_turns: u8 }
    struct Mill { outlet: Dir, great: bool, wrecked: bool, pumped_tile_cm: i32 }
    struct Port { harbour: bool, stranded: bool, wrecked: bool }
    struct Trait(String);
    enum Boon { Bends(Modifier, Option<SettlementId>), Dues(Goods) }
    enum Good { Food, Production, Tools, Money }
    enum Errand { Trade, Blockade }
    enum Passage { Fitting, Sailing, Frozen, Wrecked, Blockaded }
    struct Square { ground_cm: i32, depth_cm: i32, wood: bool, tilled: bool }
    struct Troop { regiment: Option<RegimentId>, kind: RegimentKind, side: Side, square: Pos, health: i32,
        morale: i32, experience: i32, boats: bool, loaded: bool, fate: Option<Fate> }
    enum Ending { Stormed, Occupied, Repulsed, Nightfall, Retreat(Side) }
    enum Manner { Attack, Opportunity, Return }
    enum Fate { Routed, Destroyed, Stranded }
    enum Side { Attacker, Defender }
}
