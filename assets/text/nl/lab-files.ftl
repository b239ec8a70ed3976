### The lab's problems and notices. They are written to follow "error:" or a file's name, and the window adds the capital.
### Keys, commands and the values of a scene file stay as they are typed.

## Files and values

lab-file-unreadable = kan { $path } niet lezen: { $error }. Controleer de naam en de map
lab-file-unwritable = kan { $path } niet schrijven: { $error }. Kies een plek waar je mag schrijven
lab-file-too-large = { $path } is te groot: zo'n bestand is hoogstens { $limit } MiB. Dun het uit
lab-file-is-input = { $path } zou een bestand overschrijven waaruit de scène is opgebouwd. Kies een andere plek
lab-file-saved = opgeslagen: { $path }
lab-file-line = regel { $line }
lab-value-out-of-range = { $name } is { $value }. Geef een waarde van { $least } tot { $greatest }
lab-value-duration = de duur
lab-value-cell-size = de celgrootte
lab-value-sea-level = het zeepeil
lab-value-series = een waarde van `series`

## Opening a scene

lab-source-unknown = `{ $name }` is geen bestand en geen ingebouwde scène. { $remedy }
lab-did-you-mean = Bedoel je `{ $likely }`?
lab-source-names = Noem een .toml-, .asc- of .tif-bestand, of kies uit { $names }
lab-source-all-nodata = elke cel van het hoogtebestand is nodata. Controleer de nodata-waarde en de uitsnede
lab-source-z-scale = de z-schaal moet het aantal meters in één hoogte-eenheid van het bestand zijn, zoals 0.01 of 0.3048
lab-source-hours = kan geen { $hours } uur doorrekenen. Geef meer dan 0, en hoogstens { $longest }
lab-source-no-grid = er is geen ingebouwd raster `{ $name }`. Je kunt kiezen uit { $names }
lab-coast-dry = geen enkele cel aan de rand ligt onder het zeepeil van { $level } m, dus er komt geen water binnen. Het maaiveld ligt tussen { $lowest } en { $highest } m
lab-coast-sudden = de zee stijgt { $rise } m in { $time }, en kan daardoor tot boven haar peil het land op lopen. Bij een langere duur stijgt ze geleidelijker

## A scene file's text

lab-toml-unknown-key = regel { $line }: onbekende sleutel `{ $key }`. { $remedy }
lab-toml-no-such-key = { $table } kent die sleutel niet, alleen { $keys }
lab-toml-this-table = Deze tabel
lab-toml-top-key = Die hoort bovenaan, boven de eerste [[tabel]]
lab-toml-keys = De sleutels hier zijn { $keys }
lab-toml-scene-lacks = de scène heeft geen `{ $key }`. Voeg die sleutel toe
lab-toml-table-lacks = regel { $line }: { $table } heeft geen `{ $key }`. Voeg die sleutel toe
lab-toml-slip = regel { $line }, `{ $text }`: { $reason }
lab-toml-double-brackets = Schrijf tabellen met dubbele haken: [{ $header }]
lab-toml-backslashes = Schrijf een pad met gewone schuine strepen in plaats van backslashes, of tussen enkele aanhalingstekens
lab-toml-straight-quotes = Gebruik rechte aanhalingstekens
lab-toml-bare-number = Schrijf het getal zonder aanhalingstekens of eenheid
lab-toml-decimal-point = Schrijf decimalen met een punt
lab-toml-not-numbers = { $value } moet uit { $count } getallen tussen haken bestaan, zonder aanhalingstekens
lab-toml-not-finite = { $numbers } moet gewone getallen bevatten
lab-toml-number-count = { $numbers } moet uit { $count } getallen bestaan. Scheid ze met komma's, en schrijf decimalen met een punt
lab-toml-area = schrijf `[x0, y0, x1, y1]`, een polygoon als `[[x, y], …]`, of de naam van een GeoJSON-bestand
lab-toml-polygon = een polygoon heeft minstens drie punten. Schrijf een rechthoek als `[x0, y0, x1, y1]`
lab-toml-line = schrijf punten, zoals in `line = [[0, 0], [50, 20]]`, of de naam van een GeoJSON-bestand
lab-toml-series = schrijf paren van seconden en waarde, zoals in `series = [[0, 1.5], [600, 2]]`, of de naam van een CSV-bestand

## A scene's keys

lab-key-table = regel { $line }, [[{ $table }]]
lab-key-nodata = `nodata` moet "wall", "fill" of "water" zijn
lab-key-built-in = ingebouwd terrein heeft zijn eigen schaal en celgrootte
lab-key-scheme = `scheme` moet "full" of "inertial" zijn
lab-key-start = `start` is { $start }. Schrijf het als 2024-01-31 06:00:00
lab-key-start-unused = `start` doet niets, want geen enkele reeks heeft datums
lab-key-two-waters = `initial_level_m` en `initial_depth` staan er allebei in. Houd er één
lab-key-starts-dry = `initial_level_m` van { $level } m ligt nergens boven het maaiveld, dus het raster begint droog
lab-key-depth-grid = het raster is niet dat van `dem` ({ $grid }). Herbemonster het naar dezelfde cellen
lab-key-depth-range = de diepte op { $place } is { $depth } m. Een diepte kan niet negatief zijn, en niet boven { $limit } m uitkomen
lab-key-depth-lost = `initial_depth` heeft water op { $cells } { $cells ->
    [one] nodata-cel
   *[other] nodata-cellen
}; daar is het weggelaten

## Areas, lines and series

lab-area-point-outside = { $point } ligt buiten het raster ({ $grid }). Gebruik de coördinaten van het hoogtebestand
lab-area-shapes-missed = { $missed ->
    [one] { $missed } van de { $count } vormen in { $name } bevat geen celmidden, en doet dus niets
   *[other] { $missed } van de { $count } vormen in { $name } bevatten geen celmidden, en doen dus niets
}
lab-area-empty = in `area` ligt geen enkel celmidden. Maak het gebied groter of leg het op het raster ({ $grid })
lab-area-nodata = `area` bevat alleen nodata-cellen. Verplaats het gebied, of kies `nodata = "fill"` of "water"
lab-area-line-short = `line` is korter dan een cel, of ligt buiten het raster ({ $grid }). Geef twee of meer punten, verder uit elkaar
lab-series-unit = { $name }: de peilen zijn gelezen als { $unit }, want de kolomkop is `{ $heading }`
lab-series-outside = de reeks loopt van { $first } tot { $last } s, buiten de berekening, en heeft dus steeds dezelfde waarde
lab-series-empty = `series` is leeg. Geef minstens één paar, zoals in `series = [[0, 1.5]]`
lab-series-not-finite = `series` bevat { $knot }. Gebruik gewone getallen
lab-series-backwards = `series` gaat terug in de tijd, van { $earlier } s naar { $later } s. Sorteer de reeks op tijd

## A scene's tables

lab-ground-needs = geef óf `raise_m` óf `level_m`
lab-rough-feature-lacks = `manning` ontbreekt, en niet elk object in { $name } heeft er een. Voeg die sleutel of die eigenschap toe
lab-rough-lacks = `manning` ontbreekt. Voeg die sleutel toe
lab-rough-needs = geef óf een `grid`, óf een `area` met `manning`
lab-rough-range = `manning` is { $manning }. Geef een waarde van 1/16 tot 16 keer die van de scène zelf ({ $usual })
lab-rough-other-cells = { $name } heeft andere cellen dan het hoogtebestand. Elke cel krijgt de waarde in haar midden
lab-rough-place = { $name } op { $place }
lab-rough-no-value = { $name } heeft nergens op het raster een waarde ({ $grid }). Controleer de ligging
lab-sea-replaces = dit vervangt een eerdere zee, put of uitloop in { $cells } { $cells ->
    [one] cel
   *[other] cellen
}
lab-sea-too-many = een scène kan { $limit } verschillende zeeën hebben. Voeg er een paar samen
lab-sea-drains = de zee komt nooit boven haar bodem, die op { $lowest } m of hoger ligt, en voert dus alleen water af
lab-sea-sudden = de zee begint { $height } m boven droge grond, en stort zich erop als na een dambreuk. Geef `initial_level_m` voor een zee die er al is; laat de reeks op { $lowest } m beginnen voor een zee die stijgt
lab-outflow-no-side = het gebied heeft geen zijde waarlangs water weg kan. Leg het langs één rand van het raster, of tegen nodata
lab-outflow-drawn = een uitloop heeft een zijde nodig waarlangs het water weg kan. Sleep hem langs één rand van de kaart
lab-inflow-swallowed = het gebied is helemaal zee of put, en zou het water opslokken. Verplaats het
lab-inflow-too-much = { $peak } m³/s is te veel voor een gebied van { $cells } { $cells ->
    [one] cel
   *[other] cellen
}. Maak het gebied groter
lab-rain-no-land = het gebied is helemaal zee of put, en daar doet dit niets
lab-rain-lost = de { $volume } m³ regen die op { $cells } nodata-cellen valt, gaat verloren. Zijn dat daken of sloten, kies dan `nodata = "fill"`
lab-dike-needs = geef óf een `line` van punten óf een `area`
lab-dike-on-edge = de dijk ligt op de rand van het raster of op nodata, waar het al dicht is, en doet dus niets. Leg hem een cel naar binnen
lab-dike-buried = de kruin komt nergens boven het maaiveld, en doet dus niets. `crest_m` is een peil, geen hoogte boven het maaiveld
lab-pump-clash = de pomp deelt cellen met een pomp met een andere richting of opvoerhoogte, en gaat daar voor. Zet ze uit elkaar
lab-channel-not-upright = het gebied is geen rechthoek langs de assen, dus de omsluitende rechthoek is gebruikt
lab-channel-blocked = de uitgang ("{ $towards }") komt uit op een muur of de rand van het raster. Gebruik een [[drain]] om water van het raster te halen
lab-channel-direction = `{ $key }` is "{ $name }". Het moet "north", "east", "south" of "west" zijn
lab-breach-no-dike = het gebied raakt geen [[dike]]. Geef `sill_m` om een wal in het terrein zelf door te steken
lab-breach-late = de bres ontstaat na { $at } s en de berekening eindigt na { $end } s, dus ze doet niets
lab-breach-idle = in het gebied ligt geen dijk of grond boven de drempel, dus de bres doet niets
lab-gauge-on-nodata = `{ $name }` op { $at } staat op een nodata-cel. Verplaats de peilschaal, of kies `nodata = "fill"`
lab-gauge-name-taken = de naam `{ $name }` komt twee keer voor. Geef elke peilschaal een eigen naam
lab-section-name-taken = de naam `{ $name }` komt twee keer voor. Geef elke meetraai een eigen naam
lab-section-on-edge = de meetraai ligt op de rand van het raster of op nodata, waar geen water passeert. Leg haar een cel naar binnen

## Series in CSV

lab-csv-empty = er staat geen rij in met een tijd en een waarde, zoals `600,1.5` of `2024-01-31 06:00,1.5`
lab-csv-columns = er is meer dan één kolom met waarden; alleen de eerste is gebruikt
lab-csv-day-numbers = de tijden zijn gelezen als dagnummers van een spreadsheet
lab-csv-not-a-number = regel { $line }: `{ $value }` is geen getal. Verbeter het, of laat het leeg
lab-csv-no-values = geen enkele rij heeft een waarde naast de tijd
lab-csv-gaps = { $gaps ->
    [one] { $gaps } rij heeft
   *[other] { $gaps } rijen hebben
} geen waarde; daar loopt de reeks recht door
lab-csv-not-a-time = regel { $line }: `{ $text }` is geen tijd. Verbeter de rij, of verwijder die
lab-csv-mixed-marks = decimale komma's en punten staan door elkaar, zoals in `{ $comma }` en `{ $point }`. Sla het op zonder scheidingstekens voor duizendtallen
lab-csv-comma = `{ $comma }` is gelezen als het kommagetal { $number }
lab-csv-time-unit = de tijden zijn gelezen als { $unit }, want de kolomkop is `{ $heading }`
lab-csv-minutes = minuten
lab-csv-hours = uren
lab-csv-days = dagen
lab-csv-not-seconds = regel { $line }: `{ $time }` is geen aantal seconden, zoals in de rijen erboven
lab-csv-not-a-date = regel { $line }: `{ $time }` is geen aantal seconden en geen datum met tijd. Schrijf het als `2024-01-31 06:00`
lab-csv-day-or-month = regel { $line }: in `{ $time }` kan de dag of de maand voorop staan. Schrijf de datums als `2024-01-31`

## Shapes in GeoJSON

lab-shapes-not-geojson = dit is geen GeoJSON ({ $error }). Zet het om, bijvoorbeeld met `ogr2ogr -f GeoJSON`
lab-shapes-empty = er staat geen polygoon, lijn of punt in
lab-shapes-no-place = er staat een punt in dat geen plek op een kaart is
lab-shapes-degrees = het staat in lengte- en breedtegraden, en het hoogtebestand noemt geen coördinatenstelsel. Sla het op in de coördinaten van dat bestand
lab-shapes-converted = de lengte- en breedtegraden zijn omgerekend naar de coördinaten van het hoogtebestand
lab-shapes-outside = het punt { $point } ligt buiten het coördinatenstelsel van het hoogtebestand

## Elevation files

lab-raster-unknown = dit is geen GeoTIFF, geen ESRI ASCII-raster (dat begint met `ncols` en `nrows`), en ook geen XYZ, PNG of SRTM. Zet het om, bijvoorbeeld met `gdal_translate -of GTiff`
lab-raster-archive = het bestand is een archief. Pak het eerst uit
lab-raster-empty = het bestand is leeg. Sla het raster opnieuw op
lab-raster-file-too-large = het bestand is te groot: meer dan 256 MiB. Snijd het raster bij
lab-raster-damaged = het bestand is beschadigd of onvolledig ({ $error }). Kopieer het opnieuw
lab-raster-no-cells = het raster is { $width } × { $height } cellen. Er is minstens één cel nodig
lab-raster-too-large = het raster is te groot: { $width } × { $height } cellen, en de grens is { $limit } per zijde. Snijd het bij of herbemonster het naar grotere cellen
lab-raster-unknown-unit = de eenheid `{ $unit }` is onbekend, en is gelezen als meters. Met --z-scale reken je om
lab-raster-depths = de waarden zijn diepten onder het referentievlak, dus het maaiveld ligt op min elke waarde
lab-raster-height-unit = de hoogten staan in eenheden van { $unit } m, en zijn omgerekend
lab-raster-scaled-twice = het bestand vermenigvuldigt zijn waarden al met { $own }; de z-schaal van { $scale } komt daar nog bij
lab-raster-own-cell-size = het bestand noemt zelf een celgrootte, dus de opgegeven grootte is niet gebruikt
lab-raster-value-range = de waarde { $value } ligt buiten het bereik van { $least } tot { $greatest } m. Staat ze voor ontbrekende gegevens, maak er dan de nodata-waarde van het bestand van; is de eenheid geen meter, geef dan het aantal meters per eenheid met --z-scale of `z_scale`
lab-raster-not-a-number = `{ $text }` ({ $what }) is geen getal. Stel het opnieuw in met `gdal_edit`
lab-raster-nodata-value = nodata-waarde
lab-raster-scale = schaal
lab-raster-offset = verschuiving

## Their place on the map

lab-georef-corner = de hoek [{ $x }, { $y }] van het raster is geen plek op een kaart
lab-georef-cell-size = de celgrootte is { $across } bij { $down }. Die moet een positief getal zijn
lab-georef-looks-like-degrees = het raster noemt geen coördinatenstelsel, en de getallen lijken op lengte- en breedtegraden. Zijn het meters, verplaats de hoek dan naar 0, 0
lab-georef-read-as-metres = het raster is gelezen in meters. Zijn het graden, zet er dan een .prj-bestand naast dat dit vermeldt
lab-georef-squared = de rastercellen van { $across } bij { $down } m zijn opgevat als vierkanten van { $side } m
lab-georef-resampled = de rastercellen van { $across } bij { $down } m zijn herbemonsterd naar { $width } × { $height } vierkanten van { $side } m. De resultaten komen weer op de cellen van het bestand zelf
lab-georef-turned = de rastercellen van { $across } bij { $down } m, gedraaid ten opzichte van het noorden, zijn herbemonsterd naar { $width } × { $height } vierkanten van { $side } m. De resultaten komen weer op de cellen van het bestand zelf
lab-georef-cell-range = de celgrootte van { $side } m ligt buiten het bereik van { $least } tot { $greatest } m. Herbemonster het raster
lab-georef-extent = { $width } × { $height } cellen van { $side } m, x van { $west } tot { $east } en y van { $south } tot { $north }
lab-georef-not-degrees = het raster zou in graden staan, maar y loopt van { $south } tot { $north }. Verbeter het coördinatenstelsel
lab-georef-degrees = het raster staat in graden. De lengten zijn in het midden kloppend gemaakt, en wijken in de hoeken hoogstens { $error }% af
lab-georef-stretched = de projectie van het raster rekt lengten { $stretch } keer uit. De lengten zijn in het midden kloppend gemaakt, en wijken in de hoeken hoogstens { $error }% af
lab-georef-unknown-projection = de projectie van het raster is hier onbekend, en is als lengtegetrouw opgevat
lab-georef-unit = de coördinaten van het raster staan in eenheden van { $unit } m, en zijn omgerekend
lab-system-unknown = het coördinatenstelsel is niet dat van het hoogtebestand, en een van de twee is een projectie die dit programma niet kent. Sla het op in het stelsel van het hoogtebestand
lab-system-browser = het coördinatenstelsel is niet dat van het hoogtebestand, en alleen het desktopprogramma kan ze omrekenen. Sla het op in het stelsel van het hoogtebestand
lab-system-coordinates-unit = de coördinaten staan in de onbekende eenheid EPSG:{ $unit }. Reken ze om naar meters
lab-system-heights-unit = de hoogten staan in de onbekende eenheid EPSG:{ $unit }. Reken ze om naar meters

## GeoTIFF, and the files beside it

lab-tiff-unsupported = dit soort TIFF wordt niet ondersteund ({ $what }). Sla het opnieuw op, bijvoorbeeld met `gdal_translate -co COMPRESS=DEFLATE`
lab-tiff-compression = gecomprimeerd met { $name }
lab-tiff-damaged = de TIFF is beschadigd of onvolledig ({ $error }). Kopieer of exporteer het bestand opnieuw
lab-tiff-unplaced = de TIFF heeft geen georeferentie, dus de celgrootte is onbekend. Zet het .tfw-bestand ernaast, of geef --cell-size of `cell_size_m`
lab-tiff-cell = rij { $row }, kolom { $column }
lab-tiff-tiles = de tegels van de TIFF zijn te groot: { $columns } cellen breed. Sla het bestand opnieuw op met `gdal_translate`
lab-tiff-bands = de TIFF is een afbeelding of heeft meerdere banden, in plaats van één band met hoogten. Exporteer alleen de hoogten, bijvoorbeeld met `gdal_translate -b 1`
lab-mask-file = het .msk-bestand
lab-mask-size = de afmetingen zijn niet die van het raster. Verwijder het, of maak het opnieuw
lab-mask-unsupported = dit soort masker is niet te lezen. Sla het bestand opnieuw op, bijvoorbeeld met `gdal_translate`
lab-aux-file = het .aux.xml-bestand
lab-aux-damaged = het is beschadigd ({ $error }). Verbeter of verwijder het
lab-aux-transform = de GeoTransform bestaat niet uit zes getallen

## ASCII grids and XYZ

lab-ascii-needs-number = regel { $line }: achter `{ $key }` hoort een getal
lab-ascii-twice = regel { $line }: `{ $key }` staat er twee keer, met verschillende waarden. Verwijder er één
lab-ascii-unknown-key = regel { $line }: onbekende sleutel `{ $word }` in de kop. Bedoel je `{ $key }`?
lab-ascii-stray-word = regel { $line }: `{ $word }` is geen sleutel van de kop en geen getal. Verwijder het
lab-ascii-lacks = de kop heeft geen `{ $key }`. Voeg die regel toe
lab-ascii-lacks-either = de kop heeft geen `{ $key }` of `{ $other }`. Voeg die regel toe
lab-ascii-count = `{ $key }` is { $count }. Het moet een geheel getal boven 0 zijn
lab-ascii-shape = `ncols` × `nrows` is { $width } × { $height } = { $cells }
lab-ascii-too-many = regel { $line }: te veel waarden: { $shape }. Verbeter de kop, of verwijder wat er na het raster staat
lab-ascii-too-few = te weinig waarden: het bestand eindigt na { $found }, maar { $shape }. Is het onvolledig, kopieer het dan opnieuw; verbeter anders de kop
lab-ascii-wrapped = de regels van het raster hebben elk { $count } waarden, en zijn gelezen als doorlopende rijen van { $width }. Is elke regel een rij, dan zijn `ncols` en `nrows` verwisseld
lab-ascii-not-a-number = `{ $word }` is geen getal. Verbeter het, of zet er de nodata-waarde neer
lab-ascii-mixed-marks = `{ $word }` heeft een ander decimaalteken dan eerdere waarden. Kies de komma of de punt, en gebruik geen scheidingstekens voor duizendtallen
lab-xyz-line = regel { $line }: een regel van een XYZ-bestand bestaat uit drie getallen: x, y en de hoogte. Verbeter de regel
lab-xyz-irregular = de punten liggen niet op een regelmatig raster. Maak er een raster van, bijvoorbeeld met `gdal_grid`
lab-xyz-twice = er staan twee hoogten op { $x }, { $y }. Verwijder er één

## SRTM and PNG

lab-srtm-name = de naam van een SRTM-tegel bepaalt de ligging. Geef de tegel zijn eigen naam terug, zoals N52E004.hgt
lab-srtm-size = de { $bytes } bytes vormen geen vierkant van hoogten. Is het bestand onvolledig, kopieer het dan opnieuw
lab-png-damaged = de PNG is beschadigd of onvolledig ({ $error }). Kopieer of exporteer het bestand opnieuw
lab-png-colour = de PNG is een kleurenafbeelding, geen hoogtekaart. Exporteer hem in 16-bits grijswaarden
lab-png-shades = elke grijswaarde is gelezen als een meter. Met --z-scale geef je het aantal meters per grijswaarde
lab-png-frame = het eerste beeld vult de PNG niet. Exporteer hem als stilstaand beeld
lab-png-unplaced = er is geen georeferentie, dus de cellen zijn gelezen als 1 m. Met --cell-size geef je de ware grootte

## Runs

lab-run-too-long = voor { $duration } s op cellen van { $side } m zijn meer dan vier miljard rekenstappen nodig. Kies een kortere duur of grotere cellen
lab-run-too-deep = het water is hier en daar meer dan { $limit } m diep. Het volume klopt exact, maar het stroomt alsof het { $limit } m diep is
lab-cap-from-to = van { $first } tot { $last }
lab-cap-at = om { $time }
lab-cap-inertial = { $when } hield de Froudegrens van het inertiële schema ({ $froude }) water tegen op maximaal { $faces } van de celranden, het diepst ({ $depth } m) bij { $place }. Het water is daar te diep en te traag; het volledige schema kent die grens niet
lab-cap-full = { $when } hield de grens van een kwart cel per rekenstap water tegen op maximaal { $faces } van de celranden, het diepst ({ $depth } m) bij { $place }. De tijdstap is meteen verkort
lab-run-stopped = { $reason }. Sluit het lab en open het opnieuw

## Stored states

lab-state-unreadable = kan { $path } niet lezen: { $error }. Noem een map die met --out is gevuld
lab-state-unknown = dit is geen toestand van een overstroming, of een van een latere versie
lab-state-damaged = het is beschadigd of onvolledig. Kopieer het opnieuw, of begin de berekening van voren af aan
lab-state-other-grid = de opgeslagen toestand ligt op een ander raster ({ $stored }) dan deze scène ({ $scene })
lab-state-other-scheme = de opgeslagen toestand hoort bij het schema "{ $scheme }". Ga daarmee verder
lab-state-other-arrival = de opgeslagen toestand telt de aankomst bij { $depth } m. Ga verder met die `arrival_depth_m`
