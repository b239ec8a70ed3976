### What has happened in a nation's own land.

at-town = at { $town }
near-town = near { $town }
in-the-wilds = in the wilds
Dir-North = north
Dir-East = east
Dir-South = south
Dir-West = west

village-joined = { $village } joins you, with { $people }.
exploring-ended = Your explorer has seen all that it can reach.
plan-dropped = A plan { $place } can no longer be built: { $work }.
plan-dropped-taken = { $nation } holds that land now.
reclaimed = { $tiles } won from the water { $place }.
water-trapped = Floodwater is trapped behind your dikes { $place }. Click a dike and set a sluice to let it out.
farm-lost = A farm { $place } has gone back to marsh.
port-stranded = The port { $place } is cut off from open water.
starved = The granaries are empty: { $people } starved.
upkeep-unpaid = The upkeep is unpaid, so your dikes wear twice as fast.
abandoned = { $town } is abandoned.
nation-fallen = { $nation } has lost its last settlement, and is no more.

Find-Hoard = Under a fallen altar lies a pot of Roman coin: { $goods }.
Find-Workshop = A smith left in haste, and left his anvil: { $goods }.
Find-Timber = The bog has kept a drowned hall's oak beams sound: { $goods }.
Find-Survivors = { $count ->
    [one] Someone has lived in the old tower since the last flood, and joins you.
   *[other] { $count } people have lived in the old tower since the last flood. They join you.
}
Find-Chart = A monk has painted the country on the chapel wall. Your surveyors copy it.
Find-LostCity = Bells ring under the sea. At low tide a lost city rises, and opens its gates to you.
Find-Starfish = A bed of starfish sells as a curiosity in the towns: { $goods }.
Find-Lighthouse = The lighthouse keeper shows you the sea. Each of your ports now earns more.

route-ended = The sea route from your port { $place } has ended: { $cause }.
blockade-ended = The blockade from your port { $place } has ended: { $cause }.
RouteEnding-Cut = a dike or dry land bars the way
RouteEnding-PortLost = one of its ports is gone
RouteEnding-TermsChanged = the trade pact is over
war-is-over = the war is over
guard-ended = The guard ships at your port { $place } are paid off: { $cause }.
sea-fight-won = Your ships have beaten a squadron of { $nation } off the port { $place }, and sunk it.
sea-fight-lost = Ships of { $nation } have sunk a squadron of yours off the port { $place }.
port-blockaded = { $nation } blockades your port { $place }.

Goal-Dry = { $count } of { $tiles } dry; { $target } needed
Goal-Drowned = { $count } drowned; { $target } at most
Goal-Hold = { $count } of { $target } held
Goal-Relieve = { $count } of { $regiments } there
Goal-Money = { $count } money; { $target } needed
Goal-By = by the end of { $date }
Medal-Bronze = bronze
Medal-Silver = silver
Medal-Gold = gold
