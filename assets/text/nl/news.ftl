### Wat er in het eigen land van een gewest is gebeurd.

at-town = in { $town }
near-town = bij { $town }
in-the-wilds = in de wildernis
Dir-North = noorden
Dir-East = oosten
Dir-South = zuiden
Dir-West = westen

village-joined = { $village } sluit zich bij je aan, met { $people }.
exploring-ended = Je verkenner heeft alles gezien wat te bereiken is.
plan-dropped = Een plan { $place } is niet meer uit te voeren: { $work }.
plan-dropped-taken = Dat land is nu van { $nation }.
reclaimed = { $tiles } op het water gewonnen { $place }.
water-trapped = Achter je dijken { $place } kan het vloedwater niet weg. Klik op een dijk en zet er een sluis in om het te lozen.
farm-lost = Een boerderij { $place } is weer moeras geworden.
port-stranded = De haven { $place } is afgesneden van open water.
starved = De graanschuren zijn leeg: { $people } verhongerd.
upkeep-unpaid = Het onderhoud is niet betaald, dus je dijken slijten twee keer zo snel.
abandoned = { $town } is verlaten.
nation-fallen = { $nation } is zijn laatste nederzetting kwijt, en bestaat niet meer.

Find-Hoard = Onder een omgevallen altaar ligt een pot met Romeinse munten: { $goods }.
Find-Workshop = Een smid is in haast vertrokken, zonder zijn aambeeld: { $goods }.
Find-Timber = Het veen heeft de eiken balken van een verdronken hal gaaf gehouden: { $goods }.
Find-Survivors = { $count ->
    [one] Sinds de laatste vloed woont er iemand in de oude toren, en die sluit zich bij je aan.
   *[other] Sinds de laatste vloed wonen er { $count } mensen in de oude toren. Ze sluiten zich bij je aan.
}
Find-Chart = Een monnik heeft de streek op de muur van de kapel geschilderd. Je landmeters tekenen het na.
Find-LostCity = Onder de zee luiden klokken. Bij eb rijst een verzonken stad op, en ze opent haar poorten voor je.
Find-Starfish = Een bank vol zeesterren wordt in de steden als rariteit verkocht: { $goods }.
Find-Lighthouse = De vuurtorenwachter laat je de zee zien. Al je havens brengen nu meer op.

route-ended = De zeeroute vanuit je haven { $place } is vervallen: { $cause }.
blockade-ended = De blokkade vanuit je haven { $place } is opgeheven: { $cause }.
RouteEnding-Cut = een dijk of droog land verspert de weg
RouteEnding-PortLost = een van de havens is verdwenen
RouteEnding-TermsChanged = het handelsverdrag is afgelopen
war-is-over = de oorlog is voorbij
guard-ended = De wachtschepen van je haven { $place } zijn afgedankt: { $cause }.
sea-fight-won = Je schepen hebben voor de haven { $place } een eskader van { $nation } verslagen en tot zinken gebracht.
sea-fight-lost = Schepen van { $nation } hebben voor de haven { $place } een van je eskaders tot zinken gebracht.
port-blockaded = { $nation } blokkeert je haven { $place }.

Goal-Dry = { $count } van { $tiles } droog; { $target } nodig
Goal-Drowned = { $count } verdronken; hoogstens { $target }
Goal-Hold = { $count } van { $target } in handen
Goal-Relieve = { $count } van { $regiments } ter plaatse
Goal-Money = { $count } geld; { $target } nodig
Goal-By = uiterlijk eind { $date }
Medal-Bronze = brons
Medal-Silver = zilver
Medal-Gold = goud
