### The play screen: its bars, panels, tools, advice and the tutorial.

## The screen

handover-pass = { $turn }. Pass the screen to its player.
handover-fallen = { $nation } has lost its last settlement, and is out of the game.
handover-ready = I am ready
play-other-news = Other news ({ $others })
play-watch-again = Watch it again
play-to-verdict = How it ended
play-forecast = Forecast
play-planned-hint = Planned. Click to take it back.
play-tile-dry = Dry!
play-tile-drowned = { $people } drowned
play-saved = Saved as “{ $name }”.
play-walk-turns = about { $turns } turns
play-turn-failed = The turn could not be played: { $error }. Save the game, or load an earlier one.
play-autosave-failed = The autosave failed: { $error }.
play-device-failed = The graphics device failed ({ $reason }). The cpu solver has taken over.
notices-more = and { $count } more

## The top bar

top-bar-spoils = Spoils, for lack of room
top-bar-this-turn = This turn
top-bar-food = One food feeds one person. Your granaries hold { $amount }; the rest spoils.
top-bar-production = Builds everything. It comes from towns, people, polders and works.
top-bar-tools = For mills, upgrades and arms. They come from cities and bog iron.
top-bar-money = Pays upkeep and wages. Unpaid dikes wear twice as fast.
top-bar-too-many = { $people } too many
top-bar-room = of { $people }
top-bar-people = People
top-bar-away = At work or under arms
top-bar-in-all = In all
top-bar-fed = Over a year your land feeds { $fed }. People are born while there are food and homes to spare.
top-bar-turn = turn { $turn }
top-bar-turn-of = turn { $turn } of { $turns }
top-bar-ice = ice
top-bar-light-wind = light wind
top-bar-fair-wind = fair wind
top-bar-strong-wind = strong wind
top-bar-season-food = The land gives { $percent }% of its usual food.
top-bar-frozen = Ice stops mills and ports, and carries people over the shallows.
top-bar-mill-power = Mills turn at { $percent }% of their usual power.
top-bar-flood-chance = Chance of a common flood: { $sea }% from the sea, { $river }% from a river.
top-bar-acts = Each act ends in a great flood. Its direction is announced a season ahead.
top-bar-menu = Menu
top-bar-menu-hint = Save, load and settings (Escape)

## The agenda

agenda-forecast-hint = Click for the forecast.
agenda-war = You are at war with { $enemies }
agenda-reward = It brings { $reward }.
agenda-offers = Charters on offer: { $offers }
agenda-charter = { $task } · { $turns } left
agenda-charter-progress = { $task } · { $have } of { $need } · { $turns } left

## The build bar

build-bar-advice-hint = Click to go there.
build-bar-edge-cost = { $cost } for each edge in a marsh; more in deep water, less on dry land.
build-bar-cost = From { $cost }, paid when it is built.
build-bar-lack = You lack { $goods }. A plan will wait for it.
build-bar-no-undo = Nothing to undo. What has revealed something hidden cannot be taken back.
build-bar-none-idle = No unit is idle.
build-bar-end-turn = End turn
build-bar-passing = Tide turns…
build-bar-end-turn-hint = Your units carry out the plans, and the season passes ({ $key }).

## The tools

build-tool-ring = Ring
build-tool-ring-about = Drag over some tiles to ring them with dikes. Ring a marsh to make a polder, or a town to keep it safe.
build-tool-dike = Dike
build-tool-dike-about = Click an edge between two tiles, or drag along the grid. A dike holds water back up to its crest.
build-tool-mill = Mill
build-tool-mill-about = Click a tile inside a closed ring, next to the dike. The mill pumps the whole ring dry, and keeps it so.
build-tool-farm = Farm
build-tool-farm-about = Click or drag over dry land, or over a ring that is being drained. Polder soil feeds the most.
build-tool-raise = Raise
build-tool-raise-about = Click a dike to add half a metre where storms need it, or else where it is lowest, or drag over the tiles whose dikes you mean.
build-tool-embank = Embank
build-tool-embank-about = Raises a tile by half a metre, even under a town. It needs no upkeep and never breaks, but is dear and farms poorly.
build-tool-trench = Trench
build-tool-trench-about = Lowers a tile by half a metre. It stores or diverts water, carries boats, and drains the farms beside it.
build-tool-city = City
build-tool-city-about = Click a settlement to let it grow, or dry land to found a town. Cities give homes, tools, money and wider borders.
build-tool-port = Port
build-tool-port-about = Click a tile beside open water. A port earns money, and gives your units boats.
build-tool-erase = Erase
build-tool-erase-about = Click or drag to take plans back. Nothing is paid until a plan is built.

## What a tool would do

tool-preview-planned = Planned.
tool-preview-in-part = In part: { $refusal }
tool-preview-waits = The plan will wait for { $goods }.
tool-preview-erase = Takes back { $plans }.
tool-preview-farmer-waits = The farmer waits until the ground is dry.
tool-preview-port-near = It cannot trade with a port that is less than { $apart } tiles away.
tool-preview-ground = The ground goes from { $from } to { $to }.
tool-preview-dikes = { $dikes } with the crest at { $crest }.
tool-preview-cut-off = cut off
tool-preview-port-cut-off = It cuts a port off from open water.
tool-preview-too-low = A { $flood } may top { $count } of them, and needs up to { $crest }.
tool-preview-high-enough = That is enough for a { $flood } here.
tool-preview-open-sea = open sea
tool-preview-rim = It takes in the map's rim, where the water comes in. It can never be drained.
tool-preview-source = source
tool-preview-spring = It holds a river's source, which will flood it from within.
tool-preview-too-deep = Too deep for one windmill: { $deep }. That takes a better mill, or a second ring.
tool-preview-river = A river runs through it, and will flood it from within.
tool-preview-leak = It does not close: the sea comes in along the red line.
tool-preview-wins = A mill inside would win { $tiles }.
tool-preview-in-water = { $tiles } of them in { $water }.
tool-preview-a-turn = a turn
tool-preview-best = yields most

## Notes on plans

plan-note-gap = gap
plan-note-unreachable = out of reach
plan-note-turns = { $turns } turns
plan-due-now = done this turn
plan-due-later = done in { $turns } turns
plan-due-unknown = no date yet

## Tiles

tile-name-ruin = Ruin
tile-name-lighthouse = Lighthouse
tile-name-village = Free village
tile-name-embankment = Embankment
tile-name-trench = Trench
tile-name-polder = Polder
tile-name-river-bank = River bank
tile-name-high-ground = High ground
tile-name-forest = Forest
tile-name-meadow = Meadow
tile-name-marsh = Marsh
tile-name-flooded-land = Flooded land
tile-name-lake = Lake
tile-name-deep-sea = Deep sea
tile-name-shallows = Shallows
tile-soil-peat = Peat
tile-soil-clay = Clay
tile-soil-sand = Sand
tile-ground-dry = { $soil } at { $height } · dry
tile-ground-wet = { $soil } at { $height } · { $depth } cm of water
tile-scoured = A breach has scoured a deep pool here. Nothing can be built on it.
tile-silting = Sheltered from the waves, it silts up by { $cm } cm a year, into marsh.
tile-lee-shore = Each great flood's wind washes { $cm } cm of this peat into the lake, unless a dike stands between.
tile-water = Part of { $water }.
tile-water-won = Part of { $water }. { $nation } drained it first.
tile-water-race = Part of { $water }. The first to hold { $needed } of its { $size } tiles dry wins { $prize }. You hold { $held }.

## What a settlement's level brings

level-gains = A { $level }: { $gains }.
level-gain-homes = homes for { $people }
level-gain-borders = wider borders
level-gain-dikes = dikes up to { $crest }
level-gain-invention = an invention if it is your first

## How a mill does

mill-verdict-open = The water here is open to the sea: it runs back in along the red line. Close a ring of dikes first.
mill-verdict-circular = It would pump into its own basin. A mill must stand next to the dike, and point over it.
mill-mark-too-deep = too deep
mill-verdict-too-deep = It will not dry the { $deep } marked “too deep”, below { $lowest }. { $advice }
mill-advice-lower = It reaches deeper once the water that it pumps onto has been lowered.
mill-advice-better = It takes a better mill, or a polder beside it to pump into.
mill-advice-chain = Ring the deep part too, and let a second mill lift its water to this one.
mill-verdict-swamped = Another mill pumps into these { $tiles }, and it cannot keep up. Add a mill, or aim that one elsewhere.
mill-verdict-seepage = More water seeps into these { $tiles } than it can pump. Add another mill.
mill-verdict-river = It drains { $tiles }, but a river runs through them, and will flood them from within.
mill-verdict-onto-farms = It drains { $tiles } onto farmland, whose own mills must then lift that water too.
mill-verdict-helps = It pumps only while the water stands above { $lowest }. Another mill here reaches deeper, and does the rest.
mill-verdict-drains = It drains { $tiles } in about { $turns }.
mill-verdict-keeps = It keeps { $tiles } dry.

## The inspector

inspector-planned = Planned: { $work }, { $due }. { $wait }
inspector-do-first = Do first

## The inspector: a tile

inspector-tile-yields = Yields
inspector-tile-would-yield = Would yield
inspector-tile-yield-hint = In an average season, inside a nation's borders.
inspector-tile-village = It joins the first nation to reach it.
inspector-tile-ruin = Who knows what a unit would find here?
inspector-tile-lighthouse = Reaching it reveals the sea, and helps your ports.
inspector-tile-starfish = Starfish: money for the first unit to get here.
inspector-tile-owner = Land of { $nation }.
inspector-tile-sunk = The ground has sunk { $cm } cm.
inspector-tile-salt = Salt for { $turns } more.
inspector-tile-silt = Rich silt for { $turns } more.
inspector-tile-remembered = As last seen.
inspector-tile-unit-sent = A { $unit } is on its way.
inspector-tile-send = Send the nearest { $unit }
inspector-tile-sodden = It will be lost in { $turns } unless it is drained.
inspector-tile-ruined = The harvest is ruined for { $turns } more.
inspector-tile-dug-out = It is dug out in { $left }.
inspector-tile-idle = It stands idle until its tile is dry.
inspector-tile-stranded = Stranded: no boat can reach it. Dig a trench to open water, or open a gate.
inspector-tile-wrecked = A flood has wrecked it.
inspector-tile-mend = Mend
inspector-tile-mend-about = Puts it back to work.
inspector-tile-demolish = Pull down
inspector-tile-demolish-about = Clears the tile.
inspector-mill-frozen = Ice has stopped it this season.
inspector-mill-power = In this wind it can take { $cm } cm off one tile.
inspector-mill-sum = { $cm } cm in average wind; the wind is at { $percent }%. It lifts { $lift }.
inspector-mill-outlet = Pumps to
inspector-mill-side = The { $side }

## The inspector: a settlement

inspector-town-foreign = { $kind } of { $people }
inspector-town-homes = { $kind }: { $people } people in { $homes } homes
inspector-town-grows = It is growing.
inspector-town-under-water = It stands in water, and cannot grow.
inspector-town-no-homes = It needs more homes: a polder, or its next level.
inspector-town-no-food = It needs more farms to grow.
inspector-town-next-level = It can become a { $level } at { $people } people.
inspector-town-recruit = New { $unit }
inspector-town-worker = Builds everything but farms.
inspector-town-farmer = Builds farms.
inspector-town-recruit-hint = { $about } Takes { $people } people, and { $money } money a turn.

## The inspector: a unit

inspector-unit-has-worked = Has worked this turn.
inspector-unit-busy = Carries out your plans when you end the turn.
inspector-unit-idle = Idle: there are no plans for it.
inspector-unit-going = On its way.
inspector-unit-exploring = Explores when you end the turn.
inspector-unit-staying = Stays where it is.
inspector-unit-moves = { $left } of { $moves } moves left. Click a tile to send it there.
inspector-unit-moves-hint = Dry land and dikes take 1 move, marsh 2 and shallows 3. Deep water needs a boat from a port.
inspector-unit-work = Work
inspector-unit-work-about = Carries out your plans by itself.
inspector-unit-explore = Explore
inspector-unit-explore-about = Seeks out villages, ruins and unknown land, then goes back to work.
inspector-unit-stay = Stay
inspector-unit-stay-about = Does nothing until you say so.
inspector-unit-build = Build here, now:
inspector-unit-planned-dikes = Planned dikes
inspector-unit-disband = Send home
inspector-unit-disband-about = Its people return to the nearest settlement.

## The inspector: a dike

inspector-dike-breach = Breach
inspector-dike-stone = Stone dike
inspector-dike-plain = Dike
inspector-dike-owner = Built by { $nation }.
inspector-dike-breached = It holds nothing back until it is repaired.
inspector-dike-replace = You can draw a dike of your own in its place.
inspector-dike-crest = Crest at { $crest }
inspector-dike-condition = Condition { $percent }%, bears a head of { $cm } cm
inspector-dike-condition-hint = It bears water up to { $cm } cm higher on one side. It wears { $wear } points a turn, and faster under a greater load or when water runs over it. At 0 it breaches.
inspector-dike-need = A { $flood } needs up to about { $crest }.
inspector-dike-sheltered = The sea does not reach it while other dikes hold.
inspector-dike-river = A river rises by the room that it is left. The forecast shows how far.
inspector-dike-closed = Closed
inspector-dike-closed-about = Holds water back both ways.
inspector-dike-open = Open
inspector-dike-open-about = Lets water and boats through both ways.
inspector-dike-sluice = Sluice to the { $side }
inspector-dike-sluice-about = Lets water out to the { $side } and never back. The dike is a little weaker for it.
inspector-dike-whole = The whole dike, { $count } stretches:
inspector-dike-cut = Cut
inspector-dike-cut-about = Digs this stretch away, and lets the water through.
inspector-dike-raise = Raise
inspector-dike-raise-about = Adds half a metre where storms need it, or else to the lowest crest.
inspector-dike-repair = Repair
inspector-dike-repair-about = Makes it as good as new.
inspector-dike-face = Stone
inspector-dike-face-about = Stone halves the wear, and stands up to waves and to water that runs over it.

## The minimap and its legends

minimap-altitude = Altitude
minimap-depth = Depth
minimap-yield = Yield
minimap-territory = Territory
minimap-forecast = Flood forecast
minimap-storms = Storms: { $quarter }
minimap-storms-hint = Storms come from this quarter or from one beside it. The sea stands highest at that end of the map, and waves pound the dikes that face it.
minimap-you = You: { $nation }
minimap-you-about = Each nation's land has its colour.
minimap-low-land = Land below the sea
minimap-low-land-about = Only dikes and mills keep it dry.
minimap-dike = A dike
minimap-dike-about = Zoom in and point at one for its height.
minimap-low-dike = Your dike is too low
minimap-exposed-town = Your town would flood
minimap-danger-about = For the next great storm, as high as it may be. The forecast gives the odds.
minimap-army = An army
minimap-army-about = With its number of regiments. An enemy's is ringed in red.

## The forecast

forecast-sea = Sea
forecast-river = River
forecast-ten-year = Ten-year
forecast-fifty-year = Fifty-year
forecast-reckoning = The surveyors are reckoning…
forecast-size-when = { $size }, at the end of { $when }.
forecast-first = Reckoning… First, { $size }.
forecast-no-loss = No lives or farms are lost.
forecast-loss-range = It costs { $lost } on average. At worst { $most } drown.
forecast-loss = It costs { $lost }.
forecast-late = Not done in time, and not counted: { $late }, first { $place }.
forecast-your-plans = Your plans
forecast-other-plans = The other { $plans }
forecast-no-difference = { $subject }: no difference.
forecast-saved = { $subject }: { $saved } saved.
forecast-risked = { $subject }: { $risked } more lost.
forecast-saved-and-risked = { $subject }: { $saved } saved, { $risked } more lost.
forecast-people-and-farms = { $people } and { $farms }
forecast-dike-breaks = { $number }. A dike { $place } breaks: { $percent }%. { $needs }
forecast-dike-needs = It is { $crest } and needs { $need }.
forecast-with = With { $size }:
forecast-terms-by-then = With the work that is done by then, on the land that you know, and with no storm orders.
forecast-terms-by-then-court = With the work that is done by then, on the land that you know, and with no storm orders or answer to the court.
forecast-terms-all-built = With all your plans built, on the land that you know, and with no storm orders.
forecast-terms-all-built-court = With all your plans built, on the land that you know, and with no storm orders or answer to the court.

## A watch

watch-panel-reckoning = The dike-reeve is reckoning what your orders will bring.
watch-panel-flood = A { $flood } of { $size }.
watch-panel-crews = Crews free: { $free } of { $crews }
watch-panel-crews-hint = A crew on a dike stays there. The others are back at the next watch.
watch-panel-undo = Undo
watch-panel-delegate = Leave it to the dike-reeve
watch-panel-delegate-about = The computer gives the orders for the rest of this flood.
watch-panel-ride-out = Ride it out
watch-panel-next = Next watch
watch-panel-next-hint = The water moves on ({ $key }).
watch-panel-town-under = { $town } goes under
watch-panel-land-under = The land of { $town } goes under
watch-panel-toll = { $count ->
    [one] { $count } person will drown there.
   *[other] { $count } people will drown there.
}
watch-panel-calm = Before the next watch, no dike of yours will break.
watch-panel-calm-last = Before the flood is over, no dike of yours will break.
watch-panel-failing = Before the next watch, these will break:
watch-panel-failing-last = Before the flood is over, these will break:
watch-panel-dike = { $number }. The dike { $place }
watch-panel-foreign-dike = A dike of { $nation } will break
watch-panel-behind = Behind it: { $stake }.
watch-panel-awash = Awash and wearing, in gold: { $dikes }.
watch-panel-awash-dike = { $over } cm over; shelters { $stake }
watch-panel-gap = A gap { $place }
watch-panel-help = Red land goes under. Click any dike or town for its orders. This list follows each, and Undo takes one back.
watch-panel-go-there = Go there
watch-panel-sandbags-fail = Sandbags are not enough, and its crew will drown.
watch-panel-holds-awash = It holds for now, awash.
watch-panel-holds = It holds.
watch-panel-streets = { $depth } cm of water will drown { $drowned } of the { $exposed } in its streets, and more if it rises.
watch-panel-streets-last = { $depth } cm of water will drown { $drowned } of the { $exposed } in its streets.
watch-panel-safe = In safety: { $people }.
watch-panel-refuge = A refuge has room for all who are left.
watch-panel-last-chance = This is the last chance to bring them out.

## A flood, played out

flood-playback-water = The water comes in
flood-playback-pause = Pause
flood-playback-play = Play
flood-playback-slow = Slow
flood-playback-sea = Sea { $level }
flood-playback-solving = The water is being solved.
flood-playback-close = Close
flood-playback-skip = Skip

## Incidents

incident-dike-cut = Your dike is cut
incident-besieged = Besieged
incident-town-lost = A town has fallen
incident-war = War
incident-league = A league against you
incident-their-water = Their water, your loss
incident-your-water = Your water, their loss
incident-scheme = The water board has a plan
incident-close = Close

## The menu

game-menu-title = Menu
game-menu-save = Save
game-menu-load = Load
game-menu-settings = Settings
game-menu-quit = Quit
game-menu-mods = Mods: { $mods }.
game-menu-water = Water: { $cells } cells a tile, on { $solver }.
game-menu-autosave = The game saves itself each turn, and when you leave.
game-menu-unsaved = The game is not saved
game-menu-unsaved-warning = If you leave now, you lose what has happened since the last save.
game-menu-retry = Try again
game-menu-leave-unsaved = Leave without saving

## Advice

advice-invention = An invention waits for your choice.
advice-hands = Your plans wait for hands. Take on a new { $unit } in { $town }.
advice-no-food = You are { $amount } food short this turn, and people will starve. Buy some.
advice-no-money = You are { $amount } money short for this turn's upkeep and pay. Sell something.
advice-first-polder = The best land lies lowest. Take Ring, and drag over marsh or shallows. A wide ring pays best.
advice-useless-mill = The mill { $place } pumps in vain. It needs a closed ring, and must point out of it.
advice-mill = A closed ring needs a mill to pump it dry. Put one inside, next to the dike.
advice-farm-polder = Polder soil is the richest there is. Drag farms over it.
advice-flood = A { $flood } may reach { $level } before its waves, and could drown { $town }.
advice-named-flood = The { $name } may reach { $level } before its waves, and could drown { $town }.
advice-ring-town = Ring it with dikes.
advice-greater-city = Only a greater city can build dikes so high.
advice-raise-dikes = Raise its dikes.
advice-village = A free village joins whoever reaches it first. Send a unit there.
advice-sea-bed = Your production lies idle, and the sea bed is land too. Ring a wide bay: your best mill dries it down to { $depth }.
advice-more-farms = Your land feeds no more people. Build farms.
advice-more-polders = Your land feeds no more people. Win another polder.
advice-crowded = { $town } has no homes left. Let it grow.
advice-mending = Once your workers have mended the breaches, mills can win the drowned land back.
advice-mend = Mend the breaches in your dikes, and mills can win the drowned land back.
advice-explore = A { $unit } has nothing to do. Let it explore.
advice-idle = Your workers stand idle, and there is land to be won.

## The tutorial

tutor-progress = { $step } of { $steps }
tutor-show-me = Show me
tutor-hands-title = Find new hands
tutor-hands = You have no { $unit }. Click your town, then New { $unit }. If you cannot pay yet, end a few turns.
tutor-ring-title = Ring a marsh
tutor-ring = The best land lies lowest. Take Ring from the bar below, and drag over the four marked tiles of marsh.
tutor-mill-title = Pump it dry
tutor-mill = The dikes are planned. They keep the sea out, but also the marsh in. Take Mill, and click a tile inside the ring.
tutor-useless-mill = This mill cannot drain anything. It must stand in a closed ring, next to the dike. Ring the land around it, or erase or pull down the mill.
tutor-farm-title = Farm it
tutor-farm = Drained soil feeds the most. Take Farm, and drag over the ring. Your farmer will wait until it is dry.
tutor-work-title = Let them work
tutor-work = Your people carry out plans when you end the turn. Press End turn. You can drag the map to look around, and zoom with the wheel.
tutor-work-staying = A unit has been told to stay. Select it and choose Work, then end the turn.
tutor-work-pumping = The mill is turning. End turns until the ground is dry and the first farm stands.
tutor-storm-title = A storm is coming
tutor-storm = A great flood is on its way. Open the forecast, the spyglass above the small map, to see what it would do.
tutor-protect-title = Protect the town
tutor-protect = The town lies open to it. Take Ring and click the town. The forecast shows what that saves.
tutor-wait-title = Let it come
tutor-wait = End turns until the storm strikes. If a dike is too low for its waves, your crews can still save it.
tutor-watch-title = Keep the watch
tutor-watch-man = The bell! The red stretch will break before the next watch. Press Man the dike on the left, and a crew sandbags it. Then see whether another is next.
tutor-watch = A great flood stops for three watches. Each lists on the left what will fail before the next, and you have few crews to send. When you have done what you can, go on to the next watch.
tutor-watch-manned = Your crews stay on their dikes until the flood is over. Let the water come.
tutor-done-title = The tutorial is done
tutor-done-unharmed = No one drowned.
tutor-done-drowned = It cost lives, but you know now what dikes are for.
tutor-done = { $verdict } Outside the dikes the flood drains within a season, but its salt cuts the harvest for a while. From here it is a real game: click the free village to send a unit there, click your town to hire and to grow, and raise your dikes as the sea rises. Goals says how to win. End the turn to play on.
game-menu-world = { $map }, seed { $seed }.
