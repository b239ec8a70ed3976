### De waarschuwing voor een vloed, en het verslag ervan.

flood-this-turn = Aan het eind van deze beurt komt er een { $flood } van { $size }.
flood-next-turn = Aan het eind van de volgende beurt komt er een { $flood } van { $size }.

breach-headline = Het water breekt in
seepage-headline = Laag land loopt vol
flood-held = { $headline }: je dijken hebben het gehouden.
flood-harmless = { $headline }: geen schade.
flood-damaging = { $headline }: schade, maar niemand verdronken.
flood-deadly = { $headline }: { $people } verdronken.

overtopped = door overloop
overloaded = door overbelasting
FloodFact-Breached = { $count ->
    [one] Als eerste bezweken: een dijk { $place }, { $cause }
   *[other] Als eerste bezweken: een dijk { $place }, { $cause }; { $count } doorbraken in totaal
}
FloodFact-Overtopped = Water over de kruin van { $dikes }
FloodFact-Held = Gekeerd door { $dikes }
FloodFact-Under = { $tiles } onder water. { $way }
Inlet-Breach = Het kwam binnen door een bres { $place }
Inlet-OverCrest = Het kwam binnen over een kruin { $place }
Inlet-Gate = Het kwam binnen door een schuif of de duiker van een rivier { $place }
over-open-ground = Het kwam binnen over open land { $place }, uit het { $side }
from-within = Het komt van binnenuit op, { $place }
FloodFact-Crews = { $count } verdronken op de dijken
FloodFact-Rescued = { $count } in veiligheid gebracht
FloodFact-Drowned = { $people } verdronken
drowned-in-one-town = { $people } verdronken in en om { $town }
drowned-in-towns = { $people } verdronken in { $places } plaatsen; { $town } verliest er { $most }
FloodFact-GivenUp = Het einde van { $towns }
FloodFact-Soldiers = { $count ->
    [one] { $count } soldaat verdronken
   *[other] { $count } soldaten verdronken
}
FloodFact-Units = { $count ->
    [one] { $count } eenheid weggespoeld
   *[other] { $count } eenheden weggespoeld
}
FloodFact-Farms = { $count ->
    [one] { $count } boerderij verwoest
   *[other] { $count } boerderijen verwoest
}
FloodFact-Harvests = { $count ->
    [one] { $count } oogst verloren
   *[other] { $count } oogsten verloren
}
FloodFact-Buildings = { $count ->
    [one] { $count } gebouw verwoest
   *[other] { $count } gebouwen verwoest
}
FloodFact-Food = { $count } voedsel bedorven
FloodFact-Harmless = Geen levens of werken verloren
