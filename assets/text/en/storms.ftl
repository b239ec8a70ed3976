### Storms, their watches, and the forecast.

Quarter-North = north
Quarter-NorthEast = north-east
Quarter-East = east
Quarter-SouthEast = south-east
Quarter-South = south
Quarter-SouthWest = south-west
Quarter-West = west
Quarter-NorthWest = north-west

between = { $least } to { $most }
either = { $first } or { $last }
discharge = { $amount } m³/s
storm-size = { $height } from the { $quarters }

Breaker-Marsh = broken by marsh
Breaker-Woods = broken by woods
Breaker-Foreshore = broken by a shallow foreshore
Breaker-Groyne = broken by a groyne
waves-open-sea = from the open sea
waves-fetch = { $count ->
    [one] over { $count } tile of water
   *[other] over { $count } tiles of water
}
need-still = The water stands at { $level }, with no waves to speak of.
need-waves = The water stands at { $level }, and waves add { $waves } cm.
need-why = With the wind in the { $quarter } they come { $fetch }.
need-why-broken = With the wind in the { $quarter } they come { $fetch }, { $breaker }.

beside-town = { $side } of { $town }
watch-name = { $number ->
    [1] First watch
    [2] Second watch
   *[3] Last watch
}
failing-overflow = The water will stand { $over } cm over its crest.
failing-waves = Waves will wash { $over } cm over its crest.
failing-deep = The water will stand { $head } above the land behind, which is too much even for a sound dike. Embank that land.
failing-worn = It is too worn for the load, and needs repair.
stake-nothing = nothing of yours

StormOrder-Man = Man the dike
StormOrder-StopGap = Stop the gap
StormOrder-Evacuate = Evacuate
StormOrder-LetIn = Let it in
StormOrder-CutTheirs = Cut theirs
about-man = A crew lays { $sandbags } cm of sandbags and patches the dike. It stays for the whole flood, and { $people } drown if the dike breaks.
about-stop-gap = A crew sinks a ship from a port within { $tiles }, worth { $cost }, and then mans the stretch.
about-evacuate = A crew spends this watch bringing up to { $people } to safety, and all who live out on the town's land. Next turn the town and its land give only food, which costs { $cost }.
about-let-in = Cuts this stretch, and takes no crew. The land behind it floods, which lowers a river but not the sea.
about-cut = A crew spends this watch cutting it. { $nation } will not forget, and a second cut means war.
about-cut-war = A crew spends this watch cutting it. This means war with { $nation }.

WatchRefusal-NoWatch = No flood waits for your orders.
WatchRefusal-NoCrew = All your crews are out.
WatchRefusal-Manned = A crew has been sent there already.
WatchRefusal-NoGap = This dike stands.
WatchRefusal-NoShip = No port within { $tiles } has a ship left.
WatchRefusal-TooLate = The streets are under water. It is too late.
WatchRefusal-AllSafe = All its people are safe.
WatchRefusal-OwnDike = This dike is your own.
WatchRefusal-OutOfReach = A crew goes no more than { $tiles } beyond your border.

cut-in-flood = A crew from { $nation } has cut your dike { $place }.
scoured = The breach { $place } has scoured a deep pool. The dike must now go round it.
marsh-grown = Silt has made marsh of { $tiles } { $place }. Marsh breaks waves, and is cheap to drain.
shore-lost = The lake has eaten its shore { $place }. A dike along it, or draining it, stops that.
