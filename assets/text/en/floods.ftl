### The warning of a flood, and the report of one.

flood-this-turn = A { $flood } of { $size } strikes when this turn ends.
flood-next-turn = A { $flood } of { $size } strikes at the end of next turn.

breach-headline = The water breaks in
seepage-headline = Water gathers on low land
flood-held = { $headline }: your dikes held.
flood-harmless = { $headline }: no harm done.
flood-damaging = { $headline }: damage, but no one drowned.
flood-deadly = { $headline }: { $people } drowned.

overtopped = overtopped
overloaded = overloaded
FloodFact-Breached = { $count ->
    [one] First to fail: a dike { $place }, { $cause }
   *[other] First to fail: a dike { $place }, { $cause }; { $count } breaches in all
}
FloodFact-Overtopped = Water over the crest of { $dikes }
FloodFact-Held = Kept out by { $dikes }
FloodFact-Under = { $tiles } under water. { $way }
Inlet-Breach = Its way in: a breach { $place }
Inlet-OverCrest = Its way in: over a crest { $place }
Inlet-Gate = Its way in: a gate or a river's culvert { $place }
over-open-ground = Its way in: open ground { $place }, from the { $side }
from-within = It rises from within, { $place }
FloodFact-Crews = { $count } drowned on the dikes
FloodFact-Rescued = { $count } brought to safety
FloodFact-Drowned = { $people } drowned
drowned-in-one-town = { $people } drowned in and around { $town }
drowned-in-towns = { $people } drowned in { $places } places; { $town } loses { $most }
FloodFact-GivenUp = The end of { $towns }
FloodFact-Soldiers = { $count ->
    [one] { $count } soldier drowned
   *[other] { $count } soldiers drowned
}
FloodFact-Units = { $count ->
    [one] { $count } unit swept away
   *[other] { $count } units swept away
}
FloodFact-Farms = { $count ->
    [one] { $count } farm destroyed
   *[other] { $count } farms destroyed
}
FloodFact-Harvests = { $count ->
    [one] { $count } harvest ruined
   *[other] { $count } harvests ruined
}
FloodFact-Buildings = { $count ->
    [one] { $count } building wrecked
   *[other] { $count } buildings wrecked
}
FloodFact-Food = { $count } food spoiled
FloodFact-Harmless = No lives or works lost
