### Acts, inventions, structures, charters and named waters.

act-line = Act { $number }: the { $name }, about { $height }, { $turns ->
    [1] comes this turn
   *[other] comes in turn { $when }, with { $turns } to go
}
named-flood = The { $name }
named-flood-this-turn = The { $name }, { $size }, strikes when this turn ends.
named-flood-next-turn = The { $name }, { $size }, strikes at the end of next turn.

Ground-Dry = dry
Ground-Land = dry or marshy
Ground-Polder = polder
Ground-Marsh = marsh
Ground-Water = wet
Ground-Sea = sea
Ground-Shallows = shallow sea
Ground-River = river
Ground-Peat = peat
Ground-Clay = clay
Ground-Sand = sand
Ground-Woods = wooded
Ground-Dunes = dune
Ground-Farm = farm
Ground-Mill = mill
Ground-Port = port
Ground-Town = settlement
Ground-Diked = diked
# A kind of tile is named after its last ground. Each other ground is then added as a quality: "dry clay tile".
ground-tile = { $kind ->
    [Farm] { $ground }
    [Mill] { $ground }
    [Port] { $ground }
    [Town] { $ground }
   *[other] { $ground } tile
}
ground-with = { $quality } { $tile }
ground-any = tile

bonus-for-each = { $goods } for each { $ground } { $reach ->
    [1] next to it
   *[other] within two tiles
}, up to { $most }
bonus-on = each { $ground } gives { $bonus }

Knack-Crews = { $amount } more crews in a great flood.
Knack-CrestLimitCm = Dikes can be raised { $amount } cm higher.
Knack-NewCrestCm = New dikes stand { $amount } cm higher, for the same price.
Knack-GangReach = A worker builds and raises the planned dikes of all the tiles around it in one turn.
Knack-LeastWindPercent = Mills never turn at less than { $amount }% of their usual power, but in ice.
Knack-Settlers = Each tile that you win from the water draws { $amount } more people.
Knack-LandPrice = Each tile that you win from the water pays { $amount } money.
Knack-InterestPercent = The first { $cap } money in the treasury earn { $amount }% a turn.
Knack-Charters = You can hold { $amount } more charter at a time.
Knack-FarmMoundCm = Farms take a flood as if it stood { $amount } cm lower.
sentence = { $words }.

work-on = Needs a { $ground }.
work-on-beside = Needs a { $ground } next to a { $beside }.
work-improves = Improves a { $building }.
work-gives = Gives { $goods } a turn.
work-pumps = Pumps { $power } cm off a tile each turn, and lifts { $lift } cm.
work-homes = Homes for { $count }.
work-shelters = { $count } people of its settlement are safe in any flood.
work-helps-mills = Mills within two tiles pump { $percent }% more, and lift { $lift } cm higher.
work-breaks-waves = Leaves { $percent }% of a wave.
work-silts = Raises the sea bed around it by { $cm } cm a turn, up to marsh.
price-lake = After { $turns } the tile is a lake, { $depth }.
price-sinks = Its tile sinks { $cm } cm a turn.
price-fells = Fells a wood beside it every { $turns }; woods break waves.
price-wears = Wears the dikes around it by { $points } a turn.
price-slows-mills = Mills within two tiles pump { $percent }% less.
price-dwellers = { $count } people live on the polder floor, and can drown there.
price-salt = Salt spoils it, and { $cm } cm of water wreck it.
price-narrows = Its banks hem the river in, so floods stand higher upstream.
price-strands = A port among the silt can lose its water.
price-stays-wet = It pays only while the land around it stays wet.

Task-Drain = Hold { $tiles } of { $water } dry
Task-KeepDry = Keep { $town } dry from now until the { $flood } is over
Task-Link = Lay a sea route between { $from } and { $to }, whose ports must lie { $apart } apart
Task-Grow = Let { $town } grow to { $count } people
Task-Build = Own { $count } × { $work }
Task-Settle = Send a unit to the free village { $place }
Task-Pay = Deliver { $goods }
points = { $count } points
an-invention = an invention

GrowthNews-Act = Act { $number } begins. It ends in the { $name }, about { $height }.
GrowthNews-Offered = On offer: { $task }.
GrowthNews-Met = { $name } met: { $reward }.
GrowthNews-Failed = { $name } failed. It costs { $cost }.
GrowthNews-Prize = { $nation } is the first to drain { $water }, and takes its prize.
prize-won = You are the first to drain { $water }: { $reward }.
GrowthNews-Spent = The { $work } { $place } has done its work, and is gone.
GrowthNews-Felled = A wood { $place } has gone to the sawmill.

Refusal-NeedsInvention = That needs the invention { $name }.
Refusal-TooCrowded = Two of these must lie at least { $tiles } apart.
Refusal-NotOffered = That is not on offer.
Refusal-NothingToLearn = There is nothing more that you could use just now.
Refusal-NotSigned = You hold no such charter.
Refusal-NoContractors = Contractors come only to a nation with a greater town.
Refusal-ContractorsGone = A great flood is coming, and the contractors have gone home to their own dikes.
Refusal-NotForContractors = Contractors build on your land and near it, and cut no dikes.
Refusal-ChartersFull = You hold all the charters that you can. Meet one first, or give one up.
