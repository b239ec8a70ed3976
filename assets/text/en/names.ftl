### The names of the game's plain values. A message called Type-Variant words that variant of that enum.

Season-Spring = Spring
Season-Summer = Summer
Season-Autumn = Autumn
Season-Winter = Winter

turn = { $season } { $year }
span-years = { $count ->
    [one] { $count } year
   *[other] { $count } years
}
span-seasons = { $count ->
    [one] { $count } season
   *[other] { $count } seasons
}

Length-FifteenYears = 15 years
Length-ThirtyYears = 30 years
Length-Endless = Endless

Good-Food = food
Good-Production = production
Good-Tools = tools
Good-Money = money

amount = { $amount } { $good }
amount-of-tools = { $count ->
    [one] { $amount } tool
   *[other] { $amount } tools
}
no-goods = nothing
metres = { $figure } m
both = { $first } and { $second }

FloodKind-Sea = sea flood
FloodKind-River = river flood

Severity-Common = { $kind ->
    [River] { FloodKind-River }
   *[Sea] { FloodKind-Sea }
}
Severity-TenYear = { $kind ->
    [River] ten-year { FloodKind-River }
   *[Sea] ten-year { FloodKind-Sea }
}
Severity-FiftyYear = { $kind ->
    [River] fifty-year { FloodKind-River }
   *[Sea] fifty-year { FloodKind-Sea }
}

UnitKind-Worker = Worker
UnitKind-Farmer = Farmer
a-unit = { $kind ->
    [Farmer] a Farmer
   *[Worker] a Worker
}

RegimentKind-Militia = Militia
RegimentKind-Pike = Pike
RegimentKind-Shot = Shot
RegimentKind-Horse = Horse
RegimentKind-Cannon = Cannon

Wetness-Dry = Dry
Wetness-Marsh = Marsh
Wetness-Flooded = Flooded
Wetness-Deep = Deep

Resource-Fruit = Orchard
Resource-Crop = Wild grain
Resource-Spores = Mushrooms
Resource-Animal = Game
Resource-Metal = Bog iron
Resource-Fish = Fish
Resource-Whale = Whales
Resource-Starfish = Starfish
Resource-Aquacrop = Sea kale

modifier = { $percent }% { $rule }
Rule-FarmYield = farm yield
Rule-PortYield = port yield
Rule-Growth = births
Rule-Homes = homes
Rule-Drowning = drowning
Rule-Starvation = deaths from hunger
Rule-PeatSinking = sinking of peat
Rule-SaltHarm = harm from salt
Rule-Granary = granary room
Rule-Upkeep = upkeep
Rule-DikeCost = cost of dikes
Rule-DikeWear = wear of dikes
Rule-DikeStrength = strength of dikes
Rule-EarthworkCost = cost of earthworks
Rule-MillCost = cost of mills
Rule-MillPower = mill power
Rule-FarmCost = cost of farms
Rule-CityCost = cost of cities
Rule-UnitCost = cost of units
Rule-Moves = moves
Rule-Sight = sight
Rule-Finds = finds
Rule-RouteYield = income from routes
Rule-MarketFee = market fees
Rule-RegimentCost = cost of regiments
Rule-Morale = morale
Rule-Goodwill = goodwill abroad
Rule-Yield = { $good }

PriceCause-Season = The season
PriceCause-Floods = Recent floods
PriceCause-Supply = Stores and trade, here and abroad

ScoreLine-People = People
ScoreLine-ReclaimedLand = Reclaimed land
ScoreLine-CityLevels = City levels
ScoreLine-Treasury = Treasury
ScoreLine-Renown = Charters and prizes

AccountLine-Settlement = Settlement
AccountLine-PolderLand = New land
AccountLine-Structures = Works
AccountLine-Interest = Interest
AccountLine-Evacuation = Evacuation
AccountLine-UnderWater = Under water
AccountLine-PolderSoil = Polder soil
AccountLine-Embanked = Embanked
AccountLine-DrainedByTrench = Drained by a trench
AccountLine-Lighthouses = Lighthouses
AccountLine-Forest = Forest
AccountLine-HighGround = High ground
AccountLine-Meadow = Meadow
AccountLine-MarshWood = Marsh wood
AccountLine-Marsh = Marsh
AccountLine-Shallows = Shallows
AccountLine-DeepWater = Deep water
AccountLine-Salt = Salt
AccountLine-Silt = Silt
AccountLine-HarvestRuined = Harvest ruined
AccountLine-Farms = Farms
AccountLine-Ports = Ports
AccountLine-Settlements = Settlements
AccountLine-WildLand = Wild land
AccountLine-LabourAndTaxes = Labour and taxes
AccountLine-LeadersAndEvents = Leaders and events
AccountLine-PortsFrozen = Ports frozen in
AccountLine-PeopleEat = People eat
AccountLine-DikeUpkeep = Dike upkeep
AccountLine-Millers = Millers
AccountLine-Wages = Wages
AccountLine-Governors = Governors
AccountLine-WaterBoards = Water boards
AccountLine-BoardDues = Dues for a board's dike
AccountLine-TradeBalance = Balance of trade under pacts
AccountLine-Sieges = Towns under siege
AccountLine-SoldiersPay = Soldiers' pay
AccountLine-Cargo = Cargo
AccountLine-Distance = Distance
AccountLine-Harbours = Harbours
AccountLine-ForeignWares = Foreign wares
AccountLine-LeadersAndCustoms = Leaders and customs
AccountLine-SeaRoutes = Sea routes
AccountLine-Squadrons = Squadrons
AccountLine-HarbourDues = Harbour dues
AccountLine-PortsBlockaded = Ports blockaded

Noun-Band = { $count ->
    [one] { $count } band
   *[other] { $count } bands
}
Noun-Battle = { $count ->
    [one] { $count } battle
   *[other] { $count } battles
}
Noun-Dike = { $count ->
    [one] { $count } dike
   *[other] { $count } dikes
}
Noun-Farm = { $count ->
    [one] { $count } farm
   *[other] { $count } farms
}
Noun-Flood = { $count ->
    [one] { $count } flood
   *[other] { $count } floods
}
Noun-Gate = { $count ->
    [one] { $count } gate
   *[other] { $count } gates
}
Noun-Hour = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
Noun-Nation = { $count ->
    [one] { $count } nation
   *[other] { $count } nations
}
Noun-Person = { $count ->
    [one] { $count } person
   *[other] { $count } people
}
Noun-Plan = { $count ->
    [one] { $count } plan
   *[other] { $count } plans
}
Noun-Regiment = { $count ->
    [one] { $count } regiment
   *[other] { $count } regiments
}
Noun-Save = { $count ->
    [one] { $count } save
   *[other] { $count } saves
}
Noun-Shot = { $count ->
    [one] { $count } shot
   *[other] { $count } shots
}
Noun-Tile = { $count ->
    [one] { $count } tile
   *[other] { $count } tiles
}
Noun-Turn = { $count ->
    [one] { $count } turn
   *[other] { $count } turns
}

decimal-mark = .
