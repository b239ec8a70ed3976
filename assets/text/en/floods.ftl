### The warning of a flood, and the report of one.

flood-this-turn = A { $flood } of { $height } strikes when this turn ends.
flood-next-turn = A { $flood } of { $height } strikes at the end of next turn.

sea-flood-headline = { $flood }, { $height }
breach-headline = The water breaks in
flood-held = { $headline }: your dikes held.
flood-harmless = { $headline }: no harm done.
flood-damaging = { $headline }: damage, but no one drowned.
flood-deadly = { $headline }: { $people } drowned.

overtopped = overtopped
too-worn = too worn
FloodFact-Breached = { $count ->
    [one] First to fail: a dike { $place }, { $cause }
   *[other] First to fail: a dike { $place }, { $cause }; { $count } breaches in all
}
FloodFact-Overtopped = Water over the crest of { $dikes }
FloodFact-Held = Kept out by { $dikes }
FloodFact-Under = { $tiles } under water, first { $place } from the { $side }
FloodFact-Drowned = { $people } drowned
drowned-in-one-town = { $people } of { $town } drowned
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
