### The flood lab's screen and pictures.

## The bar of menus

lab-to-title = ◀ Begin
lab-title = Waterlab
lab-menu-open = Openen ▼
lab-menu-save = Opslaan ▼
lab-view-key = Toets { $number }
lab-open-lessons = Lessen
lab-open-validation = Validatiegevallen
lab-open-map = Een kaart uit het spel…
lab-open-file = Een scène of hoogtebestand…
lab-open-file-help = Of sleep er een naar het venster
lab-save-picture = Deze afbeelding (PNG)…
lab-save-picture-help = De kaart zoals je die ziet, met de legenda
lab-save-film = Het verloop tot nu toe (GIF)…
lab-save-film-help = De hele kaart in deze weergave, vanaf het begin
lab-save-grids = Rasters en peilschalen…
lab-save-grids-help = Maxima en aankomsttijden als GeoTIFF en ASCII-raster, en de peilschalen en meetraaien als CSV, tot het laatst berekende moment
lab-save-scene = Deze scène…
lab-save-scene-help = Met het terrein en alles wat je hebt gebouwd, om later te openen of door te geven
lab-solver = Kern
lab-solver-racing = tegen
lab-solver-nobody = niemand
lab-solver-goes-on = De berekening gaat verder waar ze was
lab-solver-rival-help = Laat er een tweede rekenkern naast lopen. { lab-solver-goes-on }
lab-solver-passes = { $passes } rekenstappen, de laatste van { $seconds } s
lab-solver-pace = { $solver } ({ $device }): { $seconds } s, { $rate } mln cellen/s

## The bar of time

lab-time-pause = Pauze
lab-time-run-on = Doorgaan
lab-time-play = Afspelen
lab-time-play-help = Spatie
lab-time-step = Stap
lab-time-step-help = Een paar rekenstappen verder (→). ← gaat terug
lab-time-restart = Herstarten
lab-time-restart-help = Terug naar het begin; wat je hebt gebouwd blijft staan
lab-time-reset = Herladen
lab-time-reset-help = Open de scène opnieuw, zonder je wijzigingen
lab-time-end = van { $end }
lab-time-speed = { $times }× zo snel
lab-time-flat-out = Maximaal
lab-time-rail-help = Sleep om terug te kijken. Het blauwe deel is berekend; een rood streepje is een doorbraak

## Dialogs

lab-choose-open = Een scène of hoogtebestand openen
lab-choose-picture = De afbeelding opslaan
lab-choose-film = De film opslaan
lab-choose-grids = De rasters in een map opslaan
lab-choose-scene = De scène in een map opslaan
lab-map-heading = Een kaart uit het spel
lab-map-size-label = Grootte
lab-map-type-label = Soort
lab-map-seed = Startgetal
lab-map-seed-hint = een getal of een woord
lab-map-open = Openen
lab-map-title = Kaart: { $kind }, { $size }
lab-map-description = Het terrein van de spelkaart met startgetal { $seed }, bij rustig weer. Stuw de zee op of laat de rivier wassen, en kijk waar het water heen gaat.
lab-problem-heading = Dat is niet gelukt
lab-problem-retry = Hiermee openen
lab-unsaved-heading = Je wijzigingen zijn niet opgeslagen
lab-unsaved-warning = Wat je in deze scène hebt veranderd, gaat verloren.
lab-unsaved-save = Scène opslaan…
lab-unsaved-discard = Doorgaan zonder opslaan

## Banners

lab-busy-opening = Openen…
lab-busy-starting = Starten…
lab-busy-saving = Opslaan…
lab-banner-catching-up = Opnieuw rekenen tot aan je wijziging: { $percent }%
lab-banner-past = Dit is het verleden: een wijziging hier begint een nieuwe toekomst

## The place under the pointer

lab-spot-none = Wijs de kaart aan voor maaiveld en water.
lab-spot-wall = Geen gegevens: een muur
lab-spot-ground = maaiveld { $height } m
lab-spot-level = peil { $level } m
lab-spot-water = { $depth } m diep, { $speed } m/s
lab-spot-past = max. { $peak } m, kwam om { $time }
lab-spot-film = een dun laagje
lab-spot-dry-again = Weer droog
lab-spot-dry = Droog
lab-spot-place = x { $x }; y { $y }

## Two solvers or two designs

lab-race-difference = verschil
lab-design-present = Dit ontwerp
lab-design-kept = Het bewaarde
lab-design-change = Dit min het bewaarde
lab-design-flooded = { $name }: { $area } overstroomd na { $time }
lab-design-play-on = Speel door tot { $time } om eerlijk te vergelijken.
lab-design-same = Bij beide overstroomt evenveel land.
lab-design-less = Bij dit ontwerp overstroomt { $area } minder.
lab-design-more = Bij dit ontwerp overstroomt { $area } meer.
lab-race-pace = { $solver }: { $rate } mln cellen/s, { $seconds } s
lab-race-winner = { $winner } is { $times }× zo snel.
lab-race-same = Elke cel is gelijk, tot op de bit.
lab-race-differ = { $cells ->
    [one] { $cells } cel verschilt.
   *[other] { $cells } cellen verschillen.
}
lab-design-sheet = { $area } overstroomd: { $title }
lab-design-sheet-change = Het eerste min het tweede

## Views and legends

lab-view-depth = Diepte
lab-view-level = Peil
lab-view-speed = Snelheid
lab-view-arrival = Aankomst
lab-view-peak = Piek
lab-view-difference = Verschil in diepte
lab-view-change = Verschil in piekdiepte
lab-unit-hours = u
lab-unit-rain = mm/u
lab-thousands-mark = .

## Plots

lab-plot-readout = { $name }: { $y } { $y_unit } bij { $x } { $x_unit }
lab-plot-now = Nu
lab-profile-title = Profiel van A naar B
lab-profile-peak = Hoogste peil
lab-profile-level = Peil
lab-profile-ground = Maaiveld
lab-profile-dike = Dijk

## The scene and its settings

lab-setup-cells = { $width } × { $height } cellen van { $cell } · n = { $manning }
lab-setup-cells-help = Het maaiveld ligt tussen { $low } en { $high } m. n is de ruwheid volgens Manning
lab-scheme = Schema
lab-scheme-help = Een wijziging gaat terug naar het begin; wat je hebt gebouwd blijft staan
lab-scheme-full = Volledig
lab-scheme-full-help = De volledige ondiepwatervergelijkingen. Ze gelden ook voor schietend water, watersprongen en vloedgolven
lab-scheme-inertial = Inertieel
lab-scheme-inertial-help = De snellere, lokaal-inertiële vorm uit het spel: geen advectie, en een Froudegetal van hoogstens 0,544
lab-flooding-ground = Maaiveld van { $low } tot { $high } m
lab-flooding-sea = Zee op
lab-flooding-sea-help = Laat de zee binnen waar de rand onder dit peil ligt
lab-flooding-for = duur
lab-nodata = Nodata:
lab-nodata-cells = { $cells } cellen
lab-nodata-wall = Muur
lab-nodata-wall-help = Een muur
lab-nodata-fill = Vullen
lab-nodata-fill-help = Grond, aangevuld vanuit de cellen rond het gat
lab-nodata-water = Water
lab-nodata-water-help = Een meter water, gelijk met de laagste cel rond het gat, of met de oevers als die aflopen
lab-hint-heights = Hoogte ×
lab-hint-heights-help = Het aantal meters in één hoogte-eenheid: 0,01 voor centimeters, -1 voor diepten
lab-hint-cells = Cellen, m
lab-hint-cells-help = De zijde van een cel, als het bestand geen georeferentie heeft
lab-flooding-apply = Hiermee opnieuw beginnen
lab-flooding-unchanged = Wijzig eerst een instelling
lab-flooded = { $area } overstroomd
lab-keep = Vergelijken
lab-keep-stop = Niet vergelijken
lab-keep-help = Bewaar deze overstroming. Wijzig dan het ontwerp, of open een ander op dit terrein, en bekijk ze naast elkaar

## Gauges, sections and the ledger

lab-gauges = Peilschalen
lab-gauges-level = Peil
lab-gauges-depth = Diepte
lab-gauges-none = Plaats er een met de knop Peil, om het water op één plek te volgen.
lab-gauges-now = Nu, m
lab-gauges-peak = Piek, m
lab-gauges-arrival = Aankomst
lab-gauges-dry = droog
lab-gauge-numbered = Peilschaal { $number }
lab-sections = Meetraaien
lab-sections-help = Het debiet door elke lijn, positief naar de kant van het streepje
lab-sections-peak = Piek, m³/s
lab-sections-passed = Totaal, m³
lab-section-numbered = Meetraai { $number }
lab-ledger = Waterbalans
lab-ledger-help = Elke druppel die kwam en ging, naast een nieuwe optelling van alle cellen
lab-ledger-initial = Aan het begin
lab-ledger-added = + Aangevoerd
lab-ledger-removed = − Afgevoerd
lab-ledger-infiltrated = − Geïnfiltreerd
lab-ledger-present = = Nu op de kaart
lab-ledger-error = Onverklaard
lab-ledger-exact = geen druppel
lab-ledger-units = { $error } eenheden

## Tools

lab-tools = Acties
lab-undo = Terug
lab-undo-help = Maak je laatste wijziging ongedaan en ga terug naar dat moment (Ctrl+Z)
lab-redo = Opnieuw
lab-redo-help = Voer de wijziging opnieuw uit (Ctrl+Y)
lab-tool-look = Kijken
lab-tool-look-hint = Sleep om te schuiven, scrol om te zoomen; F toont alles.
lab-tool-raise = Hoger
lab-tool-raise-hint = Houd de knop vast om op te hogen. De rechterknop schuift.
lab-tool-dig = Lager
lab-tool-dig-hint = Houd de knop vast om te graven. De rechterknop schuift.
lab-tool-block = Blok
lab-tool-block-hint = Sleep een kader dat stijgt of zakt: een huis, een kade, een kuil.
lab-tool-water = Water
lab-tool-water-hint = Houd de knop vast om water te gieten; Shift haalt het weg.
lab-tool-dike = Dijk
lab-tool-dike-hint = Sleep een lijn. De kruin ligt vlak, zo hoog boven je beginpunt.
lab-tool-breach = Bres
lab-tool-breach-hint = Klik op een dijk of wal om die tot het maaiveld door te steken.
lab-tool-sluice = Sluis
lab-tool-sluice-hint = Sleep dwars over een dijk of wal, met de stroom mee.
lab-tool-pump = Pomp
lab-tool-pump-hint = Sleep van de inlaat naar de plek waar het water eruit komt.
lab-tool-river = Rivier
lab-tool-river-hint = Klik waar water moet instromen.
lab-tool-sea = Zee
lab-tool-sea-hint = Sleep een kader waarin het water op een vast peil blijft.
lab-tool-rain = Regen
lab-tool-rain-hint = Sleep een kader waarin het regent.
lab-tool-soak = Inzijgen
lab-tool-soak-hint = Sleep een kader waarin water wegzakt. Bij 0 is het verhard.
lab-tool-rough = Ruwheid
lab-tool-rough-hint = Sleep een kader met een ruwheid: weg 0,015, bos 0,1.
lab-tool-drain = Put
lab-tool-drain-hint = Sleep een kader dat al het water opslokt.
lab-tool-outflow = Uitloop
lab-tool-outflow-hint = Sleep een kader langs de rand, waar een rivier verder stroomt.
lab-tool-gauge = Peil
lab-tool-gauge-hint = Klik voor een peilschaal; de grafiek staat rechts.
lab-tool-section = Raai
lab-tool-section-hint = Sleep een meetraai. Debiet naar rechts telt positief.
lab-tool-profile = Profiel
lab-tool-profile-hint = Sleep een lijn van A naar B voor het profiel onderaan.
lab-tool-erase = Wissen
lab-tool-erase-hint = Wis dijken, pompen, rivieren, putten, peilschalen en raaien.

## The tools' settings, and what shows at the pointer

lab-setting-width = Breedte
lab-setting-strength = Sterkte
lab-setting-height = Hoogte
lab-setting-flow = Debiet
lab-setting-raise = Ophogen met
lab-setting-growth = Groeitijd
lab-setting-level = Peil
lab-setting-rate = Intensiteit
lab-setting-manning = n van Manning
lab-setting-slope = Verhang
lab-preview-crest = kruin { $height } m
lab-preview-north = naar het noorden
lab-preview-east = naar het oosten
lab-preview-south = naar het zuiden
lab-preview-west = naar het westen
lab-preview-drag = sleep met de stroom mee
lab-preview-sea = peil { $level } m
lab-preview-sea-dry = peil { $level } m: hier onder het maaiveld

## Weather

lab-weather = Weer
lab-weather-help = Dit komt boven op de zee, de rivieren en de regen van de scène zelf
lab-weather-tide = Extra getij
lab-weather-tide-help = Hoogwater boven de middenstand, elke 12 u 25 min
lab-weather-surge = Extra opzet
lab-weather-surge-help = De zee volgt met 3 m per uur
lab-weather-no-sea = Deze scène heeft geen zee
lab-weather-river = Rivier
lab-weather-river-help = Meer water bij elke instroom
lab-weather-no-river = Deze scène heeft geen instroom. Maak er een met de knop Rivier
lab-weather-rain = Regen
lab-weather-rain-help = Een wolkbreuk is ongeveer 50 mm/u
lab-to-game = ◀ Spel
