## Sizes and types
map-size = { $size ->
    [tiny] piepklein
    [small] klein
    *[normal] normaal
    [large] groot
    [huge] enorm
    [massive] immens
    }
map-type = { $kind ->
    [drylands] droog land
    [lakes] meren
    *[continents] continenten
    [pangea] pangea
    [archipelago] archipel
    [waterworld] waterwereld
    }
map-name = { $kind } ({ $size })
map-size-tiny = 11 × 11 vakken: de buren voor de deur
map-size-small = 14 × 14 vakken: een kort spel
map-size-normal = 16 × 16 vakken: ruimte voor een paar gewesten
map-size-large = 18 × 18 vakken: ruimte om uit te breiden
map-size-huge = 20 × 20 vakken: een hele provincie
map-size-massive = 30 × 30 vakken: ruimte voor zestien gewesten
map-type-drylands = Rivierenland: veen, oeverwallen en een strook kust
map-type-lakes = Meren om droog te malen, en geen zee
map-type-continents = Grote eilanden tussen zeearmen, met meren en rivieren
map-type-pangea = Eén land met de zee rondom
map-type-archipelago = Verspreide eilanden in het wad
map-type-waterworld = Een paar terpen in open zee
map-no-layout = startgetal { $seed } geeft geen kaart die aan alle regels voldoet; probeer een ander getal, of minder gewesten

## Real ground
unfit-blank = hier staan geen hoogtes: elke cel is leeg. Kies een ander deel, of kijk de nodata-waarde van het bestand na
unfit-flat = dit terrein is te vlak om land van water te onderscheiden. Kies een deel met minstens 3 cm tussen hoog en laag
unfit-small = het vierkant is { $cells } cellen breed, en de kaart { $tiles } vakken. Kies meer terrein, of een kleinere kaart
unfit-drowned = maar { $percent }% van het vierkant is land. Verlaag de zee, of kies meer land
unfit-dry = hier past geen hoofdstad: die vraagt laag land om te winnen, droge grond ernaast, en een zee of rivier in de buurt. Verander het zeepeil, of kies meer oever
unfit-crowded = er is maar laag land voor { $room } van de { $asked } hoofdsteden. Kies minder gewesten of een grotere kaart, of verander het zeepeil
