### The handbook. Its figures come from the rules.

## Chapters

handbook-chapter-first-steps = First steps
handbook-chapter-polders = Polders
handbook-chapter-dikes = Dikes
handbook-chapter-floods = Floods
handbook-chapter-storms = Storms
handbook-chapter-charters = Acts and charters
handbook-chapter-inventions = Inventions
handbook-chapter-land = Land and yields
handbook-chapter-towns = Towns and people
handbook-chapter-units = Units and finds
handbook-chapter-seasons = Seasons
handbook-chapter-court = The court
handbook-chapter-nations = Nations and trade
handbook-chapter-war = War
handbook-chapter-winning = Winning

## First steps

handbook-motto = The best land lies lowest. Draining it makes it sink. Water that you keep out goes to your neighbour.
handbook-step-ring-title = 1. Ring
handbook-step-ring = Drag Ring over two by two tiles of marsh. That plans dikes around them.
handbook-step-pump-title = 2. Pump
handbook-step-pump = Put a mill inside, next to the dike. It lifts the water out, turn by turn.
handbook-step-farm-title = 3. Farm
handbook-step-farm = Drag Farm over the ring. More food brings more people, and people make everything else.
handbook-step-hold-title = 4. Hold
handbook-step-hold = Ring your towns too. The forecast shows what a great flood would do, and what your plans would save.
handbook-plans = Plans cost nothing until they are built. Your units carry them out by themselves when you end the turn.
handbook-controls = Drag the map to move it, and use the wheel or two fingers to zoom. From afar it is a chart of who owns what, and of where the next storm would come in. A right click puts a tool down, as does its own button. Rest the pointer or a finger on any figure to see its sum. Settings lists the keys.

## Polders

handbook-wetness = The calm sea and the groundwater stand at { $level }, so all lower ground is wet. A tile is dry under 10 cm of water, marsh under 45 cm, flooded under 1.5 m, and deep beyond that.
handbook-mill-title = Windmill: { $cost }
handbook-mill = Takes { $power } cm off one tile each turn, or as much from all the tiles that share its water, by the wind. Each drained tile leaks { $seepage } mm or more a turn, so a large polder needs several. A great mill ({ $great_cost }) pumps { $great_power } cm.
handbook-mill-chains-title = Mill chains
handbook-mill-chains = A mill lifts water { $lift } cm, a great mill { $great_lift } cm. To drain deeper, give the deep part its own ring, and point its mill into the shallower polder.
handbook-peat-title = Sinking peat
handbook-peat = Drained peat sinks { $yearly } cm a year, up to { $most } cm. It then leaks more and floods deeper.
handbook-embankment-title = Embankment: { $cost }
handbook-embankment = Raises a tile by half a metre, even under a town. Each further level costs that much more.
handbook-trench-title = Trench: { $cost }
handbook-trench = Lowers a tile by half a metre. It stores or diverts water, carries boats, and adds { $goods } to each farm beside it.
handbook-new-land-is-yours = Land that your mills drain becomes yours, unless it is another nation's, however far it lies from your towns.

## Dikes

handbook-dike-title = Building
handbook-dike = A dike stands on the edge between two tiles. A new crest lies at { $crest }, and costs { $cost } for each half metre above the lower ground. Every { $dikes } dikes cost 1 money a turn.
handbook-raising-title = Raising: { $cost }
handbook-raising = Adds half a metre. Your greatest settlement sets how high you can build.
handbook-repair-title = Repair: { $cost }
handbook-repair = A dike wears { $wear } points a turn, and holds less as it does. Water over the crest wears it through in hours. Below { $percent }% a repair is planned by itself, and sooner for a deep polder, whose dikes bear more.
handbook-stone-title = Stone: { $cost }
handbook-stone = Halves the wear, and divides the harm of overtopping by { $divisor }. It needs a { $level }.
handbook-gates-title = Gates
handbook-gates = Click a dike to close it, open it, or give it a sluice that lets water out one way. A ring that has been overtopped stays full until a sluice, a cut or a mill empties it. A dike with a sluice bears { $percent }% of the load.
handbook-cutting-title = Cutting
handbook-cutting = Digs a stretch away. The water comes in when the turn ends.

## Floods

handbook-floods = Floods come from the sea and down the rivers. Common ones come without warning. Each act ends in a great one, and may bring a great river flood too. The table gives what the forecast means by each size.
handbook-floods-scenario = Floods come from the sea and down the rivers. A scenario has only those that its briefing foretells.
handbook-flood-when = When
handbook-flood-kind = Flood
handbook-flood-size = Size
handbook-sea-to-windward = Sea to windward
handbook-flood-common = Common
handbook-flood-ten-year = Ten-year
handbook-flood-fifty-year = Fifty-year
handbook-depth = Depth
handbook-depth-does = What it does
handbook-depth-harvest = Ruins a farm's harvest for { $turns } turns
handbook-depth-drowning = People begin to drown, and stores spoil
handbook-depth-farm = Destroys a farm
handbook-depth-deadly = No one survives
handbook-depth-building = Wrecks a mill or a port
handbook-salt-and-silt = The sea leaves salt: { $salt }% less food for { $salt_turns } turns. A river leaves silt: { $silt }% more for { $silt_turns } turns.
handbook-forecast-title = The forecast
handbook-forecast = Plays every storm that may come with the real water, on the land that you know. It gives each tile's chance of flooding, the weakest dikes, and what your plans save. Once a flood is announced, it counts only the work that is done in time.

## Storms

handbook-quarter-title = A storm comes from somewhere
handbook-quarter = The arrow on the small map shows the prevailing quarter. The sea stands highest at that end, and { $percent }% as high at the other. Point at a dike to see the crest that it needs.
handbook-waves-title = Waves
handbook-waves = They grow over open water, and wash over the dikes that face the wind. A tile of marsh leaves { $marsh }% of a wave, and woods { $woods }%. Stone stands up to them.
handbook-rivers = Rivers
handbook-river-flood = A river flood is so much water from upstream. Hem it in and it rises, for your neighbours too. Give it a polder and it falls.
handbook-watches-title = Three watches
handbook-watches = A great flood stops up to three times, when you have something to decide. Each watch shows exactly what will fail before the next. You have { $crews } crews, and one more for each { $people } people, up to { $most }.
handbook-order = Order
handbook-does = Does
handbook-costs = Costs
handbook-man = Man the dike
handbook-man-does = Adds { $height } cm and patches it
handbook-man-costs = A crew, who may drown
handbook-stop-gap = Stop the gap
handbook-stop-gap-does = Closes a breach and mans it
handbook-stop-gap-costs = A crew, and a ship from within { $tiles } tiles
handbook-evacuate = Evacuate
handbook-evacuate-does = Saves { $people } people, and all on the farms
handbook-evacuate-costs = A crew, and the town's next yield
handbook-let-in = Let it in
handbook-let-in-does = Cuts your own dike
handbook-let-in-costs = The polder
handbook-cut-theirs = Cut theirs
handbook-cut-theirs-does = Cuts a neighbour's
handbook-cut-theirs-costs = A crew, and a grievance or a war
handbook-marks-title = Marks on the land
handbook-marks = A breach under { $head } cm of water scours a pool, which the new dike must go round. Sheltered shallows silt up into marsh. A lake eats its lee shore of peat in each great flood, until it is diked or drained.

## Acts and charters

handbook-acts-title = Acts
handbook-acts = A game is played in acts of { $turns } turns. Each ends in a named flood that is higher than the last. The top of the map counts down to it.
handbook-act = Act
handbook-act-flood = Its flood
handbook-charters-title = Charters
handbook-charters = { $least } to { $most } are on offer, each about your own land. You can hold { $held }. Signing pays the advance. Meeting one in time pays its reward, and some bring an invention. Failing costs the advance and { $percent }% of the points.
handbook-prizes-title = Prize waters
handbook-prizes = Marshes, meres and inlets have names. One of { $tiles } tiles or more is a prize: the first nation to hold { $percent }% of it dry wins { $prize } for each of its tiles.
handbook-new-land-title = New land
handbook-new-land = Each tile of polder gives { $goods } a turn whatever stands on it, and { $homes } homes. It draws { $settlers } settlers when it first falls dry.
handbook-contractors-title = Contractors
handbook-contractors = Once you have a { $level }, Hire has contractors build your plans at once, each for { $percent }% of its cost and { $fee }. They do not come when a great flood has been announced.
handbook-running-on-title = Running on
handbook-running-on = Ends turns until there is news, a choice or a flood, or your workers run out of plans, for a year at most.

## Inventions

handbook-inventions = You pick one of { $choices } when your greatest town reaches a new level, and for some charters. A pick can also be commissioned, the first for { $cost }. You are offered only what your land has a use for. New works appear over the build bar.
handbook-invention-costs = It costs { $cost }.
handbook-invention-act = Offered from act { $act }.

## Land and yields

handbook-land = Every tile inside your borders yields each turn. A farm costs { $farm }, and a port { $port }. Each settlement keeps one port. It needs open water beside it, so draining can strand it.
handbook-tile = Tile
handbook-average-season = In an average season
handbook-meadow = Meadow
handbook-forest = Forest
handbook-high-ground = High ground
handbook-marsh = Marsh
handbook-farm-on-peat = Farm on peat
handbook-farm-on-clay = Farm on clay
handbook-farm-on-sand = Farm on sand
handbook-polder-adds = A polder adds
handbook-embankment-adds = An embankment adds
handbook-upgrade-adds = { $name } adds
handbook-resource = Resource
handbook-resource-adds = Adds

## Towns and people

handbook-people = Each person eats 1 food a turn. Every { $production } give 1 production, and every { $money } give 1 money. People are born while the land feeds more than there are, and there are homes. When the granaries run out, they starve.
handbook-level = Level
handbook-homes = Homes
handbook-dikes-to = Dikes to
handbook-needs = Needs
handbook-level-people = { $people } people
handbook-levels = Each level widens the borders, gives more tools and money, and allows better buildings.
handbook-building = Building
handbook-improves = Improves
handbook-founding = City on open dry land founds a town with { $settlers } settlers, at least { $tiles } tiles from any other settlement. A place with fewer than { $fewest } people is abandoned.

## Units and finds

handbook-units-title = Workers and farmers
handbook-units = A farmer builds farms, and a worker all the rest. Each does one job a turn; a worker does all the planned dikes of its tile at once. A new unit takes { $cost } and { $people } people.
handbook-moving-title = Getting about
handbook-moving = A unit has { $moves } moves. Dry land and dikes take 1, marsh 2 and shallows 3. From your port it can take a boat over deep water. Select a unit to steer it, or to let it explore.
handbook-villages-title = Villages
handbook-villages = A free village joins the first nation whose unit reaches it, with { $people } people.
handbook-ruins-title = Ruins
handbook-ruins = They hold money, tools, timber, people or a chart. For Zeeland, any ruin in the ocean is a lost city, which earns its levels as its houses fill.
handbook-starfish-title = Starfish
handbook-starfish = The first unit to reach them gains { $goods }.
handbook-lighthouses-title = Lighthouses
handbook-lighthouses = One stands in each corner of the map. Reaching it reveals the sea around it, and adds { $goods } to each of your ports.

## Seasons

handbook-seasons = A turn is a season. The last three columns are chances.
handbook-season = Season
handbook-food = Food
handbook-wind = Wind
handbook-sea-flood-chance = Sea flood
handbook-river-flood-chance = River flood
handbook-ice-title = Ice
handbook-ice = Stops mills and ports for the season, and carries people and armies over the water.

## The court

handbook-court = A ruler's traits bend the rules for the whole nation, and a governor's for one town. They age, gain traits and die. Appoint their successors in the Court. From time to time events ask you to choose; each choice shows what it will do.
handbook-trait = Trait
handbook-as-governor = as governor

## Nations and trade

handbook-diplomacy-title = Diplomacy
handbook-diplomacy = Nations that have met can agree on a trade pact, an alliance, or a water board that shares the upkeep of dikes. Their opinion of you shows its reasons, among them water that you send their way. Breaking your word costs money and goodwill.
handbook-pacts-title = Trade pacts
handbook-pacts = A pact lowers your market fee and opens their ports. It also opens your roads to their armies, angers their enemies, and drains one money a turn from the smaller nation for every { $people } people that it is behind.
handbook-claims-title = Claims for water
handbook-claims = After a flood, it is solved again without the dikes that held near a neighbour's loss. What that neighbour would have been spared is its claim, and so is what comes through a cut. A claim can be paid or forgiven. Unpaid for { $turns } turns, it is a just cause for war.
handbook-boards-title = Water boards
handbook-boards = A board plans a stone dike for the land of both members, at { $percent }% of the usual cost and higher than either could build. Both must agree, and pay for { $turns } turns. A member can secretly keep its dues, which leaves the dike weak. An audit finds that out.
handbook-leagues-title = Leagues
handbook-leagues = A nation with { $percent }% of the next best score, or with another's capital, is a runaway. The others may join in a league against it: they end their treaties with it, share sight and roads, and are quick to go to war.
handbook-commerce-title = Commerce
handbook-commerce = The market buys and sells food, production and tools, at prices that move with every trade, flood and season. A route between two ports earns money while boats can really sail it, and no enemy blockades it.
handbook-nation = Nation
handbook-nation-land = Land
handbook-nation-edge = Edge
handbook-nation-as-rival = As a rival

## War

handbook-war = Click a town to raise regiments. Click an army, and then a tile, to send it there: it marches about three tiles as each turn ends. Foreign land is closed without a war, an alliance, a league or a trade pact. The emperor’s peace forbids war in the first { $turns } turns.
handbook-regiment = Regiment
handbook-attack = Attack
handbook-armour = Armour
handbook-range = Range
handbook-pace = Pace
handbook-regiment-cost = { $cost }, { $people } people
handbook-sieges-title = Sieges
handbook-sieges = A village can be stormed at once. A town with walls must be besieged, by one regiment more than its level on firm ground beside it. An assault needs { $digging } turns of digging, and one more for every { $walls } points of wall; up to { $cannon } cannon batter those down. A frozen moat lets you storm at once. Unless a port feeds it, the town gives up after { $turns } turns.
handbook-battles-title = Battles
handbook-battles = A battle is fought on the real ground, by you or by your captain. Only militia, pike and shot take a town. Each cannon deals { $smoke }% for every other on its side. The beaten lose { $loss } health a regiment, twice that to horse, and the guns that they run from.
handbook-fleets-title = Fleets
handbook-fleets = On the Market page, a squadron blockades an enemy's port, and guard ships fight a blockade of yours. The loser of a fight loses a squadron. Regiments that sail into a besieged town bring it food.
handbook-inundation-title = Water as a weapon
handbook-inundation = From { $knee } cm of water cannon stick fast and the rest wade a tile a turn. A camp in water loses { $loss } health a turn and keeps up no siege. Boats need { $boat } cm. Cut a dike, and the land between is no road for either, until it freezes.

## Winning

handbook-reclamation-title = Reclamation
handbook-reclamation = Hold { $tiles } tiles won from the water when an act's flood is over.
handbook-wealth-title = Wealth
handbook-wealth = Have { $money } money in the treasury when an act ends.
handbook-conquest-title = Conquest
handbook-conquest = Take your rivals' lands by war.
handbook-score-title = Score
handbook-score = When time is up, have the highest score, and at least { $points } points. A person counts { $person }, a reclaimed tile { $tile }, a city level { $level }, and every { $money } money 1. Charters and prizes add theirs.
handbook-goals-scale = These goals are for thirty years alone on a Normal map. A smaller map, fewer years and more rivals lower them: Goals, in the top bar, has those of this game.
handbook-losing = You lose when your last settlement is gone.
