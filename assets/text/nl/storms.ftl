### Stormen, hun wachten, en de verwachting.

Quarter-North = noorden
Quarter-NorthEast = noordoosten
Quarter-East = oosten
Quarter-SouthEast = zuidoosten
Quarter-South = zuiden
Quarter-SouthWest = zuidwesten
Quarter-West = westen
Quarter-NorthWest = noordwesten

between = { $least } tot { $most }
either = { $first } of { $last }
discharge = { $amount } m³/s
storm-size = { $height } uit het { $quarters }

Breaker-Marsh = gebroken door moeras
Breaker-Woods = gebroken door bos
Breaker-Foreshore = gebroken door ondiep voorland
Breaker-Groyne = gebroken door een krib
waves-open-sea = van open zee
waves-fetch = { $count ->
    [one] over { $count } vak water
   *[other] over { $count } vakken water
}
need-still = Het water staat op { $level }, zonder noemenswaardige golven.
need-waves = Het water staat op { $level }, en daar komt { $waves } cm aan golven bij.
need-why = Met de wind uit het { $quarter } komen ze { $fetch }.
need-why-broken = Met de wind uit het { $quarter } komen ze { $fetch }, { $breaker }.

beside-town = ten { $side } van { $town }
watch-name = { $number ->
    [1] Eerste wacht
    [2] Tweede wacht
   *[3] Laatste wacht
}
failing-overflow = Het water komt { $over } cm boven de kruin.
failing-waves = De golven slaan { $over } cm over de kruin.
failing-deep = Het water komt { $head } boven het land erachter, en dat is zelfs voor een gave dijk te veel. Hoog dat land op.
failing-worn = Hij is te versleten voor deze last, en moet worden hersteld.
stake-nothing = niets van jou

StormOrder-Man = Dijk bemannen
StormOrder-StopGap = Bres dichten
StormOrder-Evacuate = Evacueren
StormOrder-LetIn = Inlaten
StormOrder-CutTheirs = Hun dijk doorsteken
about-man = Een ploeg legt { $sandbags } cm zandzakken en lapt de dijk op. Ze blijft de hele vloed, en een doorbraak kost { $people } het leven.
about-stop-gap = Een ploeg laat een schip uit een haven binnen { $tiles } zinken, ter waarde van { $cost }, en bemant daarna het dijkvak.
about-evacuate = Een ploeg brengt in deze wacht tot { $people } in veiligheid, en iedereen die buiten op het land van de stad woont. De volgende beurt geven de stad en haar land alleen voedsel, en dat kost { $cost }.
about-let-in = Steekt dit dijkvak door, en kost geen ploeg. Het land erachter loopt onder; daar zakt een rivier van, maar de zee niet.
about-cut = Een ploeg steekt hem in deze wacht door. { $nation } vergeet dat niet, en een tweede keer betekent oorlog.
about-cut-war = Een ploeg steekt hem in deze wacht door. Dit betekent oorlog met { $nation }.

WatchRefusal-NoWatch = Er wacht geen vloed op je bevelen.
WatchRefusal-NoCrew = Al je ploegen zijn op pad.
WatchRefusal-Manned = Daar is al een ploeg heen.
WatchRefusal-NoGap = Deze dijk staat nog.
WatchRefusal-NoShip = Geen haven binnen { $tiles } heeft nog een schip.
WatchRefusal-TooLate = De straten staan blank. Het is te laat.
WatchRefusal-AllSafe = Alle inwoners zijn in veiligheid.
WatchRefusal-OwnDike = Dit is je eigen dijk.
WatchRefusal-OutOfReach = Een ploeg gaat hoogstens { $tiles } over je grens.

cut-in-flood = Een ploeg uit { $nation } heeft je dijk { $place } doorgestoken.
scoured = De doorbraak { $place } heeft een diep wiel uitgeschuurd. De dijk moet er nu omheen.
marsh-grown = Slib heeft { $place } van { $tiles } moeras gemaakt. Moeras breekt golven, en is goedkoop droog te malen.
shore-lost = Het meer heeft { $place } zijn oever weggevreten. Een dijk erlangs of droogmalen maakt daar een eind aan.
