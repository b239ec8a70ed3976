### De namen van de gewone waarden van het spel. Een bericht dat Type-Variant heet, verwoordt die variant van die enum.

Season-Spring = Lente
Season-Summer = Zomer
Season-Autumn = Herfst
Season-Winter = Winter

turn = { $season } { $year }
span-years = { $count } jaar
span-seasons = { $count ->
    [one] { $count } seizoen
   *[other] { $count } seizoenen
}

Length-FifteenYears = 15 jaar
Length-ThirtyYears = 30 jaar
Length-Endless = Eindeloos

Good-Food = voedsel
Good-Production = bouwstof
Good-Tools = gereedschap
Good-Money = geld

amount = { $amount } { $good }
amount-of-tools = { $amount } gereedschap
no-goods = niets
metres = { $figure } m
both = { $first } en { $second }

FloodKind-Sea = stormvloed
FloodKind-River = hoogwater

Severity-Common = { $kind ->
    [River] { FloodKind-River }
   *[Sea] { FloodKind-Sea }
}
Severity-TenYear = { $kind ->
    [River] tienjaarlijks { FloodKind-River }
   *[Sea] tienjaarlijkse { FloodKind-Sea }
}
Severity-FiftyYear = { $kind ->
    [River] vijftigjaarlijks { FloodKind-River }
   *[Sea] vijftigjaarlijkse { FloodKind-Sea }
}

UnitKind-Worker = Dijkwerker
UnitKind-Farmer = Boer
a-unit = { $kind ->
    [Farmer] een boer
   *[Worker] een dijkwerker
}

RegimentKind-Militia = Militie
RegimentKind-Pike = Piekeniers
RegimentKind-Shot = Musketiers
RegimentKind-Horse = Ruiterij
RegimentKind-Cannon = Geschut

Wetness-Dry = Droog
Wetness-Marsh = Moeras
Wetness-Flooded = Ondergelopen
Wetness-Deep = Diep

Resource-Fruit = Boomgaard
Resource-Crop = Wild graan
Resource-Spores = Paddenstoelen
Resource-Animal = Wild
Resource-Metal = IJzeroer
Resource-Fish = Vis
Resource-Whale = Walvissen
Resource-Starfish = Zeesterren
Resource-Aquacrop = Zeekool

modifier = { $percent }% { $rule }
Rule-FarmYield = opbrengst van boerderijen
Rule-PortYield = opbrengst van havens
Rule-Growth = geboorten
Rule-Homes = woningen
Rule-Drowning = verdrinkingen
Rule-Starvation = hongerdoden
Rule-PeatSinking = daling van veen
Rule-SaltHarm = zoutschade
Rule-Granary = ruimte in graanschuren
Rule-Upkeep = onderhoud
Rule-DikeCost = kosten van dijken
Rule-DikeWear = slijtage van dijken
Rule-DikeStrength = sterkte van dijken
Rule-EarthworkCost = kosten van grondwerk
Rule-MillCost = kosten van molens
Rule-MillPower = molenkracht
Rule-FarmCost = kosten van boerderijen
Rule-CityCost = kosten van steden
Rule-UnitCost = kosten van eenheden
Rule-Moves = stappen
Rule-Sight = zicht
Rule-Finds = vondsten
Rule-RouteYield = inkomsten uit routes
Rule-MarketFee = marktgeld
Rule-RegimentCost = kosten van regimenten
Rule-Morale = moreel
Rule-Goodwill = aanzien in den vreemde
Rule-Yield = { $good }

PriceCause-Season = Het seizoen
PriceCause-Floods = Recente vloeden
PriceCause-Supply = Voorraden en handel, hier en elders

ScoreLine-People = Mensen
ScoreLine-ReclaimedLand = Gewonnen land
ScoreLine-CityLevels = Stadsniveaus
ScoreLine-Treasury = Schatkist
ScoreLine-Renown = Octrooien en prijzen

AccountLine-Settlement = Nederzetting
AccountLine-PolderLand = Nieuw land
AccountLine-Structures = Werken
AccountLine-Interest = Rente
AccountLine-Evacuation = Evacuatie
AccountLine-UnderWater = Onder water
AccountLine-PolderSoil = Poldergrond
AccountLine-Embanked = Opgehoogd
AccountLine-DrainedByTrench = Ontwaterd door een vaart
AccountLine-Lighthouses = Vuurtorens
AccountLine-Forest = Bos
AccountLine-HighGround = Hoge grond
AccountLine-Meadow = Weide
AccountLine-MarshWood = Broekbos
AccountLine-Marsh = Moeras
AccountLine-Shallows = Ondiep water
AccountLine-DeepWater = Diep water
AccountLine-Salt = Zout
AccountLine-Silt = Slib
AccountLine-HarvestRuined = Oogst verloren
AccountLine-Farms = Boerderijen
AccountLine-Ports = Havens
AccountLine-Settlements = Nederzettingen
AccountLine-WildLand = Woeste grond
AccountLine-LabourAndTaxes = Arbeid en belasting
AccountLine-LeadersAndEvents = Bestuur en gebeurtenissen
AccountLine-PortsFrozen = Dichtgevroren havens
AccountLine-PeopleEat = Mensen eten
AccountLine-DikeUpkeep = Dijkonderhoud
AccountLine-Millers = Molenaars
AccountLine-Wages = Lonen
AccountLine-Governors = Stadhouders
AccountLine-WaterBoards = Waterschappen
AccountLine-BoardDues = Bijdrage voor een waterschapsdijk
AccountLine-TradeBalance = Handelsbalans uit verdragen
AccountLine-Sieges = Belegerde steden
AccountLine-SoldiersPay = Soldij
AccountLine-Cargo = Lading
AccountLine-Distance = Afstand
AccountLine-Harbours = Zeehavens
AccountLine-ForeignWares = Vreemde waren
AccountLine-LeadersAndCustoms = Bestuur en gebruiken
AccountLine-SeaRoutes = Zeeroutes
AccountLine-Squadrons = Eskaders
AccountLine-HarbourDues = Havengeld
AccountLine-PortsBlockaded = Geblokkeerde havens

Noun-Band = { $count ->
    [one] { $count } vendel
   *[other] { $count } vendels
}
Noun-Battle = { $count ->
    [one] { $count } veldslag
   *[other] { $count } veldslagen
}
Noun-Dike = { $count ->
    [one] { $count } dijk
   *[other] { $count } dijken
}
Noun-Farm = { $count ->
    [one] { $count } boerderij
   *[other] { $count } boerderijen
}
Noun-Flood = { $count ->
    [one] { $count } vloed
   *[other] { $count } vloeden
}
Noun-Gate = { $count ->
    [one] { $count } schuif
   *[other] { $count } schuiven
}
Noun-Hour = { $count } uur
Noun-Nation = { $count ->
    [one] { $count } gewest
   *[other] { $count } gewesten
}
Noun-Person = { $count ->
    [one] { $count } mens
   *[other] { $count } mensen
}
Noun-Plan = { $count ->
    [one] { $count } plan
   *[other] { $count } plannen
}
Noun-Regiment = { $count ->
    [one] { $count } regiment
   *[other] { $count } regimenten
}
Noun-Save = { $count ->
    [one] { $count } opgeslagen spel
   *[other] { $count } opgeslagen spellen
}
Noun-Shot = { $count ->
    [one] { $count } schot
   *[other] { $count } schoten
}
Noun-Tile = { $count ->
    [one] { $count } vak
   *[other] { $count } vakken
}
Noun-Turn = { $count ->
    [one] { $count } beurt
   *[other] { $count } beurten
}

decimal-mark = ,
