### Opgeslagen spellen, instellingen, de bestandskiezer, en wat er rond een spel mis kan gaan.

## Wat veel panelen delen

widget-close = Sluiten
widget-no-goods = niets

## De bestandskiezer

chooser-up = ▲ Omhoog
chooser-home = Thuismap
chooser-empty = Hier staan geen mappen, en geen bestanden van deze soort.
chooser-unreadable = Kan deze map niet lezen: { $reason }
chooser-name-hint = Een naam, of een volledig pad
chooser-name-taken = Die naam bestaat al: opslaan vervangt wat er staat.
chooser-no-name = Kies een bestand, of typ een naam
chooser-open = Openen
chooser-replace = Vervangen
chooser-save = Opslaan

## Opslaan

slot-auto = Automatisch
slot-quick = Snel opgeslagen
slot-rescue = Noodkopie
save-title = Het spel opslaan
save-name-taken = Dit spel is al onder deze naam opgeslagen. Dat wordt vervangen.
save-in-a-browser = Safari wist opgeslagen spellen na een week zonder bezoek. Bij Laden kun je ze exporteren.
save-replace = Vervangen
save-confirm = Opslaan
save-rescued = Je spel is opgeslagen als “{ $name }”.

## Laden

load-title = Een spel laden
load-none = Er zijn nog geen opgeslagen spellen. Een spel wordt na elke beurt vanzelf opgeslagen.
load-import = Importeren…
load-import-hint = Een opgeslagen spel uit een andere browser of computer. Je kunt het ook naar het venster slepen.
load-clear-old = Oude spellen opruimen ({ $count })…
load-in-a-browser = Opgeslagen spellen staan in deze browser. Safari wist ze na een week zonder bezoek, en elke browser doet dat als je de sitegegevens wist: exporteer wat je wilt bewaren.
load-scenario = Een scenario
load-with-mods = { $setting } · mods: { $mods }
load-open = Laden
load-finished = afgelopen
load-stale = uit een oud venster
load-just-now = zojuist
load-minutes-ago = { $count } min terug
load-hours-ago = { $hours } terug
load-export = Exporteren
load-delete = Wissen
load-delete-game = Spel wissen
load-one-save = { $game }, { $turn }: { $name }
load-ask-save = Dit opgeslagen spel wissen?
load-ask-game = Alles wissen wat van dit spel is opgeslagen?
load-ask-old = Wissen wat van deze spellen automatisch of snel is opgeslagen? Ze zijn afgelopen, of horen niet bij de laatste { $recent } die je speelde. Wat je zelf een naam gaf, blijft.
load-keep = Bewaren
load-delete-saves = { $saves } wissen

## Importeren en exporteren

transfer-import = Een spel importeren
transfer-export = Het spel exporteren
transfer-back = Terug
transfer-imported = Geïmporteerd: { $game }, { $turn }.
transfer-exported = Geëxporteerd als { $file }.

## Instellingen

settings-title = Instellingen
settings-display = Beeld
settings-language = Taal
settings-language-system = Systeem
settings-scale = Schaal van de interface
settings-motion = Minder beweging
settings-motion-hint = Zet het water, de molens, het weer en de camera stil.
settings-floods = Overstromingen afspelen
settings-floods-hint = Anders zie je alleen de afloop. De laatste vloed kun je altijd terugkijken.
settings-advice = Advies boven de bouwbalk
settings-full-screen = Volledig scherm
settings-frames = Beelden/s
settings-frames-hint = Met minder beelden houdt de processor meer over voor het water, en spaar je de accu.
settings-frames-no-cap = Max.
settings-sound = Geluid en water
settings-music = Muziek
settings-ambience = Wind en water
settings-effects = Effecten
settings-solver = Rekenkern
settings-solver-hint = Ze geven allemaal hetzelfde water. Een wijziging geldt vanaf het volgende spel dat je begint of laadt.
settings-measure = Meten
settings-measure-hint = Meet de snelheid van de rekenkernen opnieuw, op { $side }×{ $side } cellen.
settings-measuring = Bezig met meten…
speed-takes-card = { $card }: { $ratio }× de processor, dus auto kiest de kaart.
speed-takes-processor = { $card }: { $ratio }× de processor, dus auto kiest de processor.
speed-no-card = De processor berekent het water: er is geen grafische kaart gevonden.

## Toetsen

keys-title = Toetsen
keys-hint = Klik op een toets en druk dan de nieuwe in.
keys-reset = Herstellen
# $key is de naam van de toets in het instellingenbestand.
keys-name = { $key ->
    [Space] Spatie
    [Up] Omhoog
    [Down] Omlaag
    [Left] Links
    [Right] Rechts
    [Minus] Min
    [Equals] =
    [Comma] Komma
    [Period] Punt
    [Colon] Dubbelepunt
    [Semicolon] Puntkomma
    [Questionmark] Vraagteken
    [Exclamationmark] Uitroepteken
    [Quote] Apostrof
    [OpenBracket] {"["}
    [CloseBracket] {"]"}
    [OpenCurlyBracket] {"{"}
    [CloseCurlyBracket] {"}"}
   *[other] { $key }
}
keys-end-turn = Einde beurt, of vloed overslaan
keys-run-on = Doorspelen tot je nodig bent
keys-next-unit = Volgende vrije eenheid
keys-explore = Eenheid laten verkennen
keys-undo = Ongedaan maken
keys-capital = Naar de hoofdstad
keys-ring = Ringdijk leggen
keys-dike = Dijk
keys-windmill = Molen
keys-farm = Boerderij
keys-raise = Dijken verhogen
keys-embankment = Ophoging
keys-trench = Vaart
keys-city = Stad
keys-port = Haven
keys-erase = Plannen wissen
keys-altitude = Hoogtekaart
keys-depth = Dieptekaart
keys-yield = Opbrengstkaart
keys-territory = Gebiedskaart
keys-forecast = Vloedverwachting
keys-replay = Laatste vloed terugzien
keys-plans = Plannen
keys-goals = Doelen
keys-charters = Octrooien
keys-court = Hof
keys-nations = Gewesten
keys-market = Markt
keys-army = Leger
keys-handbook = Hulp
keys-quick-save = Snel opslaan
keys-pan-up = Naar het noorden
keys-pan-left = Naar het westen
keys-pan-down = Naar het zuiden
keys-pan-right = Naar het oosten
keys-zoom-in = Inzoomen
keys-zoom-out = Uitzoomen
keys-full-screen = Volledig scherm

## Wat er mis is met het instellingenbestand

settings-not-read = De standaardinstellingen zijn in gebruik: { $error }.
settings-out-of-range = { $key } moet tussen { $least } en { $most } liggen
settings-bad-frame-cap = frame_cap moet 0 zijn voor onbeperkt, of minstens 20
settings-bad-volume = een volume moet tussen 0 en 1 liggen
settings-unknown-key = er is geen toets met de naam { $name }

## Waarom een spel niet kan worden opgeslagen of geopend

save-error-unreadable = kan { $place } niet openen: { $fault }
save-error-read = kan { $place } niet lezen: { $cause }
save-error-write = kan niet opslaan in { $place }: { $cause }. Wat eerder is opgeslagen, is nog heel
save-error-unsound = kan dit spel niet opslaan, want het zou niet meer te openen zijn ({ $cause }). Wat eerder is opgeslagen, is nog heel
save-error-delete = kan { $place } niet wissen: { $cause }
save-error-no-folder = er is geen map om spellen in op te slaan; stel HOME of POLDER_AGE_DATA in
save-error-name = de naam moet 1 tot { $most } letters lang zijn
save-error-settings = het instellingenbestand is beschadigd ({ $reason }), en is bewaard als { $kept }
save-fault-not-a-save = het is geen opgeslagen spel van Polder Age
save-fault-truncated = het is onvolledig ({ $found } van { $expected } bytes); probeer een eerder opgeslagen spel
save-fault-newer = het komt uit een nieuwere Polder Age (formaat { $format }; deze leest tot en met { $newest }); werk het spel bij
save-fault-damaged = het is beschadigd ({ $cause }); probeer een eerder opgeslagen spel
save-fault-too-large = het is groter dan een opgeslagen spel kan zijn (hoogstens { $most } MB)
save-fault-mods = de mods ({ $names }) passen niet bij deze versie van het spel: { $cause }
save-cause-grown = het is te groot geworden
save-cause-nonsense = de inhoud is onleesbaar
save-cause-no-version = de versie van het formaat ontbreekt
save-cause-checksum = de controlesom klopt niet
save-cause-not-a-file = dat is geen gewoon bestand

## De opslag en de bestanden van een browser

browser-place = deze browser
browser-full = de opslag is vol. Wis bij Laden enkele spellen om ruimte te maken
browser-refuses = deze pagina mag niets bewaren. Sta sitegegevens toe voor de pagina
browser-file-not-picked = het is niet tegelijk gekozen of gesleept met het bestand dat ernaar verwijst
browser-file-too-large = een browser opent bestanden tot { $most } MiB
browser-file-unreadable = het is een map, of het is gewijzigd sinds je het koos. Kies het opnieuw

## De rekenkernen, en werk op de achtergrond

background-stopped = het werk op de achtergrond is gestopt: { $cause }
solver-error-no-adapter = de rekenkern gpu vond geen bruikbare grafische kaart ({ $cause }); installeer een stuurprogramma voor Vulkan, Metal of DirectX 12, of gebruik --solver cpu
solver-error-device = de grafische kaart is uitgevallen ({ $cause }); gebruik --solver cpu
solver-error-range = het water is niet te berekenen: { $cause }
solver-error-unwanted = de uitkomst is niet meer nodig
solver-notice-no-card = Er is geen grafische kaart gevonden, dus het water draait op de rekenkern cpu, met dezelfde uitkomsten.
solver-notice-not-started = De grafische kaart ({ $card }) wilde niet starten, dus het water draait op de rekenkern cpu, met dezelfde uitkomsten.
solver-notice-failed = De grafische kaart is uitgevallen ({ $cause }), dus het water draait op de rekenkern cpu, met dezelfde uitkomsten.

## Waarom het verslag van een spel niet opnieuw af te spelen is

record-differs = de herhaling wijkt in beurt { $number } ({ $turn }) af van het verslag: { $cause }
record-retuned = { $difference }. Het spel is begonnen met de regels van een andere versie van Polder Age
record-damaged-start = het begin van het verslag is beschadigd ({ $cause })
record-hash = de hash van de toestand is { $found }, en in het verslag staat { $recorded }
record-nonsense = het logboek is onleesbaar
record-cannot-go-on = het spel kan niet verder
record-turn-not-ended = een gewest heeft zijn beurt niet beëindigd
record-refused = de opdracht { $command } wordt geweigerd
load-watch = Terugkijken
load-watch-hint = Speelt het spel vanaf het begin af, als een film.
keys-lab = Openen in het waterlab
