### The play screen: its bars, panels, tools, advice and the tutorial.

## The screen

handover-pass = { $turn }. Geef het scherm door aan de speler van dit gewest.
handover-fallen = { $nation } is zijn laatste nederzetting kwijt en ligt uit het spel.
handover-ready = Ik ben klaar
play-other-news = Ander nieuws ({ $others })
play-watch-again = Opnieuw bekijken
play-to-verdict = Naar de afloop
play-forecast = Verwachting
play-planned-hint = Gepland. Klik om het in te trekken.
play-tile-dry = Droog!
play-tile-drowned = { $people } verdronken
play-saved = Opgeslagen als “{ $name }”.
play-walk-turns = ongeveer { $turns } beurten
play-turn-failed = De beurt kon niet worden gespeeld: { $error }. Sla het spel op of laad een eerder spel.
play-autosave-failed = Automatisch opslaan is mislukt: { $error }.
play-device-failed = De grafische kaart is uitgevallen ({ $reason }). De cpu-rekenkern heeft het overgenomen.
notices-more = en nog { $count }

## The top bar

top-bar-spoils = Bederft door ruimtegebrek
top-bar-this-turn = Deze beurt
top-bar-food = Eén voedsel voedt één mens. Je graanschuren bergen { $amount }; de rest bederft.
top-bar-production = Hiermee bouw je alles. Het komt van steden, mensen, polders en werken.
top-bar-tools = Voor molens, verbeteringen en wapens. Het komt van steden en ijzeroer.
top-bar-money = Voor onderhoud en loon. Zonder betaling slijten dijken twee keer zo snel.
top-bar-too-many = { $people } te veel
top-bar-room = van { $people }
top-bar-people = Mensen
top-bar-away = Aan het werk of onder de wapenen
top-bar-in-all = Totaal
top-bar-fed = Over een jaar gerekend voedt je land er { $fed }. Zolang er voedsel en woningen over zijn, worden er mensen geboren.
top-bar-turn = beurt { $turn }
top-bar-turn-of = beurt { $turn }/{ $turns }
top-bar-ice = ijs
top-bar-light-wind = zwakke wind
top-bar-fair-wind = matige wind
top-bar-strong-wind = harde wind
top-bar-season-food = Het land geeft { $percent }% van de gewone oogst.
top-bar-frozen = IJs legt molens en havens stil, en maakt ondiep water begaanbaar.
top-bar-mill-power = Molens draaien op { $percent }% van hun gewone kracht.
top-bar-flood-chance = Kans op een gewone vloed: { $sea }% vanuit zee, { $river }% vanuit een rivier.
top-bar-acts = Elk tijdperk eindigt met een grote vloed. De richting wordt een seizoen van tevoren bekend.
top-bar-menu = Menu
top-bar-menu-hint = Opslaan, laden en instellingen (Escape)

## The agenda

agenda-forecast-hint = Klik voor de verwachting.
agenda-war = Je bent in oorlog met { $enemies }
agenda-reward = Het levert { $reward } op.
agenda-offers = Aangeboden octrooien: { $offers }
agenda-charter = { $task } · nog { $turns }
agenda-charter-progress = { $task } · { $have } van { $need } · nog { $turns }

## The build bar

build-bar-advice-hint = Klik om erheen te gaan.
build-bar-edge-cost = { $cost } per rand in moeras; meer in diep water, minder op droog land.
build-bar-cost = Vanaf { $cost }, te betalen bij de bouw.
build-bar-lack = Je komt { $goods } tekort. Een plan wacht daarop.
build-bar-no-undo = Er is niets ongedaan te maken. Wat iets verborgens heeft onthuld, kun je niet terugnemen.
build-bar-none-idle = Geen enkele eenheid zit zonder werk.
build-bar-end-turn = Einde beurt
build-bar-passing = Het tij keert…
build-bar-end-turn-hint = Je eenheden voeren de plannen uit en het seizoen verstrijkt ({ $key }).

## The tools

build-tool-ring = Ring
build-tool-ring-about = Sleep over vakken om er een ringdijk omheen te leggen. Zo maak je van moeras een polder, of houd je een stad veilig.
build-tool-dike = Dijk
build-tool-dike-about = Klik op de rand tussen twee vakken, of sleep langs het raster. Een dijk keert water tot aan zijn kruin.
build-tool-mill = Molen
build-tool-mill-about = Klik op een vak binnen een gesloten ring, naast de dijk. De molen maalt de hele ring droog en houdt hem droog.
build-tool-farm = Boerderij
build-tool-farm-about = Klik of sleep over droog land, of over een ring die wordt drooggemalen. Poldergrond geeft het meeste voedsel.
build-tool-raise = Verhogen
build-tool-raise-about = Klik op een dijk om hem een halve meter te verhogen waar stormen dat vragen, of anders waar hij het laagst is. Of sleep over de vakken waarvan je de dijken bedoelt.
build-tool-embank = Ophoging
build-tool-embank-about = Hoogt een vak een halve meter op, zelfs onder een stad. Dat vraagt geen onderhoud en breekt nooit door, maar is duur en geeft schrale grond.
build-tool-trench = Vaart
build-tool-trench-about = Graaft een vak een halve meter af. Een vaart bergt water of leidt het om, is bevaarbaar en ontwatert de boerderijen ernaast.
build-tool-city = Stad
build-tool-city-about = Klik op een nederzetting om die te laten groeien, of op droog land om een stad te stichten. Steden geven woningen, gereedschap, geld en ruimere grenzen.
build-tool-port = Haven
build-tool-port-about = Klik op een vak aan open water. Een haven brengt geld op en geeft je eenheden boten.
build-tool-erase = Wissen
build-tool-erase-about = Klik of sleep om plannen in te trekken. Je betaalt pas als een plan wordt gebouwd.

## What a tool would do

tool-preview-planned = Gepland.
tool-preview-in-part = Voor een deel: { $refusal }
tool-preview-waits = Het plan wacht op { $goods }.
tool-preview-erase = Trekt { $plans } in.
tool-preview-farmer-waits = De boer wacht tot de grond droog is.
tool-preview-port-near = Handel met een haven op minder dan { $apart } vakken afstand kan niet.
tool-preview-ground = De grond gaat van { $from } naar { $to }.
tool-preview-dikes = { $dikes } met de kruin op { $crest }.
tool-preview-cut-off = afgesloten
tool-preview-port-cut-off = Dit sluit een haven af van open water.
tool-preview-too-low = Een { $flood } kan er { $count } doen overlopen en vraagt tot { $crest }.
tool-preview-high-enough = Dat is hier genoeg voor een { $flood }.
tool-preview-open-sea = open zee
tool-preview-rim = De ring omvat de rand van de kaart, waar het water binnenkomt. Hij is nooit droog te malen.
tool-preview-source = bron
tool-preview-spring = In de ring ontspringt een rivier, die hem van binnenuit laat vollopen.
tool-preview-too-deep = Te diep voor één windmolen: { $deep }. Dat vraagt een betere molen of een tweede ring.
tool-preview-river = Er loopt een rivier door de ring, die hem van binnenuit laat vollopen.
tool-preview-leak = De ring sluit niet: de zee komt binnen langs de rode lijn.
tool-preview-wins = Met een molen erin win je { $tiles }.
tool-preview-in-water = Daarvan { $tiles } in { $water }.
tool-preview-a-turn = per beurt
tool-preview-best = beste plek

## Notes on plans

plan-note-gap = gat
plan-note-unreachable = onbereikbaar
plan-note-turns = { $turns } beurten
plan-due-now = deze beurt klaar
plan-due-later = klaar over { $turns } beurten
plan-due-unknown = nog geen datum

## Tiles

tile-name-ruin = Ruïne
tile-name-lighthouse = Vuurtoren
tile-name-village = Vrij dorp
tile-name-embankment = Ophoging
tile-name-trench = Vaart
tile-name-polder = Polder
tile-name-river-bank = Rivieroever
tile-name-high-ground = Hoge grond
tile-name-forest = Bos
tile-name-meadow = Weide
tile-name-marsh = Moeras
tile-name-flooded-land = Ondergelopen land
tile-name-lake = Meer
tile-name-deep-sea = Diepe zee
tile-name-shallows = Ondiep water
tile-soil-peat = Veen
tile-soil-clay = Klei
tile-soil-sand = Zand
tile-ground-dry = { $soil } op { $height } · droog
tile-ground-wet = { $soil } op { $height } · { $depth } cm water
tile-scoured = Een doorbraak heeft hier een diep wiel uitgeschuurd. Er valt niets op te bouwen.
tile-silting = In de luwte slibt het { $cm } cm per jaar op, tot het moeras is.
tile-lee-shore = Bij elke grote vloed slaat de wind { $cm } cm van dit veen in het meer, tenzij er een dijk tussen ligt.
tile-water = Hoort bij { $water }.
tile-water-won = Hoort bij { $water }. { $nation } legde dit water als eerste droog.
tile-water-race = Hoort bij { $water }. Wie als eerste { $needed } van de { $size } vakken droog heeft, wint { $prize }. Jij hebt er { $held }.

## What a settlement's level brings

level-gains = Een { $level }: { $gains }.
level-gain-homes = woningen voor { $people }
level-gain-borders = ruimere grenzen
level-gain-dikes = dijken tot { $crest }
level-gain-invention = een uitvinding als het je eerste is

## How a mill does

mill-verdict-open = Het water staat hier in verbinding met de zee: het loopt langs de rode lijn terug. Sluit eerst een ringdijk.
mill-verdict-circular = Hij zou op zijn eigen polder uitslaan. Een molen moet naast de dijk staan en eroverheen wijzen.
mill-mark-too-deep = te diep
mill-verdict-too-deep = Wat onder { $lowest } ligt, krijgt hij niet droog: { $deep }, aangegeven met “te diep”. { $advice }
mill-advice-lower = Hij komt dieper zodra het water waarop hij uitslaat lager staat.
mill-advice-better = Dat vraagt een betere molen, of een polder ernaast om op uit te slaan.
mill-advice-chain = Bedijk ook het diepe deel, en laat een tweede molen dat water naar deze opvoeren.
mill-verdict-swamped = Een andere molen slaat uit op deze polder van { $tiles }, en dat houdt hij niet bij. Zet er een molen bij, of richt de andere ergens anders op.
mill-verdict-seepage = Deze polder van { $tiles } heeft meer kwel dan hij kan wegmalen. Zet er een molen bij.
mill-verdict-river = Hij bemaalt { $tiles }, maar er loopt een rivier door, die de polder van binnenuit laat vollopen.
mill-verdict-onto-farms = Hij bemaalt { $tiles } en slaat uit op boerenland, waar de molens dat water dan ook moeten opvoeren.
mill-verdict-helps = Hij maalt alleen zolang het water boven { $lowest } staat. Een andere molen hier komt dieper, en doet de rest.
mill-verdict-drains = Hij maalt { $tiles } in ongeveer { $turns } droog.
mill-verdict-keeps = Hij houdt { $tiles } droog.

## The inspector

inspector-planned = Gepland: { $work }, { $due }. { $wait }
inspector-do-first = Eerst doen

## The inspector: a tile

inspector-tile-yields = Opbrengst
inspector-tile-would-yield = Zou opbrengen
inspector-tile-yield-hint = In een gemiddeld seizoen, binnen de grenzen van een gewest.
inspector-tile-village = Het sluit zich aan bij het eerste gewest dat er komt.
inspector-tile-ruin = Wie weet wat een eenheid hier vindt?
inspector-tile-lighthouse = Wie er komt, overziet de zee. Ook je havens hebben er baat bij.
inspector-tile-starfish = Zeesterren: geld voor de eerste eenheid die hier komt.
inspector-tile-owner = Land van { $nation }.
inspector-tile-sunk = De bodem is { $cm } cm gedaald.
inspector-tile-salt = Nog { $turns } zout.
inspector-tile-silt = Nog { $turns } vruchtbaar slib.
inspector-tile-remembered = Zoals het laatst gezien.
inspector-tile-unit-sent = Er is een { $unit } onderweg.
inspector-tile-send = Dichtstbijzijnde { $unit } sturen
inspector-tile-sodden = Ze gaat over { $turns } verloren, tenzij ze wordt drooggemalen.
inspector-tile-ruined = De oogst is nog { $turns } bedorven.
inspector-tile-dug-out = Over { $left } is de grond afgegraven.
inspector-tile-idle = Het werk ligt stil tot het vak droog is.
inspector-tile-stranded = Drooggevallen: geen boot kan er komen. Graaf een vaart naar open water of open een schuif.
inspector-tile-wrecked = Verwoest door een vloed.
inspector-tile-mend = Herstellen
inspector-tile-mend-about = Stelt het weer in bedrijf.
inspector-tile-demolish = Slopen
inspector-tile-demolish-about = Maakt het vak vrij.
inspector-mill-frozen = Dit seizoen staat hij stil door het ijs.
inspector-mill-power = Bij deze wind maalt hij { $cm } cm van één vak.
inspector-mill-sum = { $cm } cm bij gemiddelde wind; de wind staat op { $percent }%. Opvoerhoogte: { $lift }.
inspector-mill-outlet = Maalt naar
inspector-mill-side = Het { $side }

## The inspector: a settlement

inspector-town-foreign = { $kind } met { $people }
inspector-town-homes = { $kind }: { $people } mensen, { $homes } woningen
inspector-town-grows = De bevolking groeit.
inspector-town-under-water = De plaats staat onder water en kan niet groeien.
inspector-town-no-homes = Er zijn meer woningen nodig: een polder, of het volgende niveau.
inspector-town-no-food = Voor groei zijn meer boerderijen nodig.
inspector-town-next-level = Bij { $people } mensen kan dit een { $level } worden.
inspector-town-recruit = Nieuwe { $unit }
inspector-town-worker = Bouwt alles behalve boerderijen.
inspector-town-farmer = Bouwt boerderijen.
inspector-town-recruit-hint = { $about } Kost { $people } mensen, en { $money } geld per beurt.

## The inspector: a unit

inspector-unit-has-worked = Heeft deze beurt gewerkt.
inspector-unit-busy = Voert je plannen uit als je de beurt beëindigt.
inspector-unit-idle = Zonder werk: er zijn geen plannen voor deze eenheid.
inspector-unit-going = Onderweg.
inspector-unit-exploring = Gaat op verkenning als je de beurt beëindigt.
inspector-unit-staying = Blijft ter plaatse.
inspector-unit-moves = Nog { $left } van { $moves } stappen. Klik op een vak om erheen te gaan.
inspector-unit-moves-hint = Droog land en dijken kosten 1 stap, moeras 2 en ondiep water 3. Voor diep water is een boot uit een haven nodig.
inspector-unit-work = Werken
inspector-unit-work-about = Voert je plannen zelfstandig uit.
inspector-unit-explore = Verkennen
inspector-unit-explore-about = Zoekt dorpen, ruïnes en onbekend land op, en gaat dan weer aan het werk.
inspector-unit-stay = Blijven
inspector-unit-stay-about = Doet niets tot jij het zegt.
inspector-unit-build = Nu hier bouwen:
inspector-unit-planned-dikes = Geplande dijken
inspector-unit-disband = Naar huis sturen
inspector-unit-disband-about = De mensen keren terug naar de dichtstbijzijnde nederzetting.

## The inspector: a dike

inspector-dike-breach = Bres
inspector-dike-stone = Stenen dijk
inspector-dike-plain = Dijk
inspector-dike-owner = Aangelegd door { $nation }.
inspector-dike-breached = Hij keert niets tot hij is hersteld.
inspector-dike-replace = Je kunt op deze plek een eigen dijk tekenen.
inspector-dike-crest = Kruin op { $crest }
inspector-dike-condition = Staat { $percent }%, keert { $cm } cm verval
inspector-dike-condition-hint = Hij houdt het als het water aan één kant tot { $cm } cm hoger staat. Hij slijt { $wear } punten per beurt, en sneller onder een zwaardere last of als er water overheen loopt. Bij 0 breekt hij door.
inspector-dike-need = Een { $flood } vraagt tot ongeveer { $crest }.
inspector-dike-sheltered = De zee komt hier niet zolang andere dijken het houden.
inspector-dike-river = Hoe minder ruimte een rivier krijgt, hoe hoger ze komt. De verwachting toont hoe hoog.
inspector-dike-closed = Dicht
inspector-dike-closed-about = Keert water naar beide kanten.
inspector-dike-open = Open
inspector-dike-open-about = Laat water en boten in beide richtingen door.
inspector-dike-sluice = Sluis naar { $side }
inspector-dike-sluice-about = Laat water uit naar het { $side } en nooit terug. De dijk wordt er iets zwakker van.
inspector-dike-whole = De hele dijk, { $count } dijkvakken:
inspector-dike-cut = Doorsteken
inspector-dike-cut-about = Graaft dit dijkvak af en laat het water door.
inspector-dike-raise = Verhogen
inspector-dike-raise-about = Een halve meter erbij waar stormen dat vragen, of anders op de laagste kruin.
inspector-dike-repair = Herstellen
inspector-dike-repair-about = Maakt hem zo goed als nieuw.
inspector-dike-face = Steen
inspector-dike-face-about = Steen halveert de slijtage en is bestand tegen golven en overlopend water.

## The minimap and its legends

minimap-altitude = Hoogte
minimap-depth = Diepte
minimap-yield = Opbrengst
minimap-territory = Grondgebied
minimap-forecast = Vloedverwachting
minimap-storms = Storm uit het { $quarter }
minimap-storms-hint = Stormen komen uit deze hoek of uit een hoek ernaast. Aan die kant van de kaart staat de zee het hoogst, en golven beuken op de dijken die ernaar gekeerd zijn.
minimap-you = Jij: { $nation }
minimap-you-about = Het land van elk gewest heeft zijn eigen kleur.
minimap-low-land = Land onder zeeniveau
minimap-low-land-about = Alleen dijken en molens houden het droog.
minimap-dike = Een dijk
minimap-dike-about = Zoom in en wijs er een aan voor de hoogte.
minimap-low-dike = Je dijk is te laag
minimap-exposed-town = Je stad loopt onder
minimap-danger-about = Bij de volgende grote storm, op zijn hoogst. De verwachting geeft de kansen.
minimap-army = Een leger
minimap-army-about = Met het aantal regimenten. Een vijandelijk leger is rood omcirkeld.

## The forecast

forecast-sea = Zee
forecast-river = Rivier
forecast-ten-year = Tien jaar
forecast-fifty-year = Vijftig jaar
forecast-reckoning = De landmeters zijn aan het rekenen…
forecast-size-when = { $size }, aan het eind van { $when }.
forecast-first = Aan het rekenen… Eerst { $size }.
forecast-no-loss = Er gaan geen levens of boerderijen verloren.
forecast-loss-range = { $most ->
    [one] Het kost gemiddeld { $lost }. In het ergste geval verdrinkt er { $most }.
   *[other] Het kost gemiddeld { $lost }. In het ergste geval verdrinken er { $most }.
}
forecast-loss = Het kost { $lost }.
forecast-late = Niet op tijd klaar en niet meegeteld: { $late }, het eerste { $place }.
forecast-your-plans = Je plannen
forecast-other-plans = De rest ({ $plans })
forecast-no-difference = { $subject }: geen verschil.
forecast-saved = { $subject }: { $saved } gered.
forecast-risked = { $subject }: { $risked } meer verloren.
forecast-saved-and-risked = { $subject }: { $saved } gered, { $risked } meer verloren.
forecast-people-and-farms = { $people } en { $farms }
forecast-dike-breaks = { $number }. Een dijk { $place } breekt door: { $percent }%. { $needs }
forecast-dike-needs = Hij ligt op { $crest } en moet naar { $need }.
forecast-with = Bij { $size }:
forecast-terms-by-then = Met het werk dat dan klaar is, op het land dat je kent, en zonder stormbevelen.
forecast-terms-by-then-court = Met het werk dat dan klaar is, op het land dat je kent, en zonder stormbevelen of antwoord aan het hof.
forecast-terms-all-built = Met al je plannen uitgevoerd, op het land dat je kent, en zonder stormbevelen.
forecast-terms-all-built-court = Met al je plannen uitgevoerd, op het land dat je kent, en zonder stormbevelen of antwoord aan het hof.

## A watch

watch-panel-reckoning = De dijkgraaf rekent uit wat je bevelen opleveren.
watch-panel-flood = Een { $flood } van { $size }.
watch-panel-crews = Vrije ploegen: { $free } van { $crews }
watch-panel-crews-hint = Een ploeg op een dijk blijft daar. De andere zijn bij de volgende wacht terug.
watch-panel-undo = Ongedaan maken
watch-panel-delegate = Aan de dijkgraaf overlaten
watch-panel-delegate-about = De computer geeft de bevelen voor de rest van deze vloed.
watch-panel-ride-out = Uitzitten
watch-panel-next = Volgende wacht
watch-panel-next-hint = Het water gaat verder ({ $key }).
watch-panel-town-under = { $town } loopt onder
watch-panel-land-under = Het land van { $town } loopt onder
watch-panel-toll = { $count ->
    [one] Daar verdrinkt { $count } mens.
   *[other] Daar verdrinken { $count } mensen.
}
watch-panel-calm = Tot de volgende wacht breekt geen van je dijken door.
watch-panel-calm-last = Tot het eind van de vloed breekt geen van je dijken door.
watch-panel-failing = Deze breken vóór de volgende wacht door:
watch-panel-failing-last = Deze breken vóór het eind van de vloed door:
watch-panel-dike = { $number }. De dijk { $place }
watch-panel-foreign-dike = Een dijk van { $nation } breekt door
watch-panel-behind = Erachter: { $stake }.
watch-panel-awash = Overspoeld en slijtend, in geel: { $dikes }.
watch-panel-awash-dike = { $over } cm erover; beschermt { $stake }
watch-panel-gap = Een bres { $place }
watch-panel-help = Rood land loopt onder. Klik op een dijk of stad voor de bevelen. Deze lijst past zich aan elk bevel aan, en Ongedaan maken neemt er een terug.
watch-panel-go-there = Erheen gaan
watch-panel-sandbags-fail = Zandzakken zijn niet genoeg, en de ploeg zal verdrinken.
watch-panel-holds-awash = Hij houdt het nog, maar wordt overspoeld.
watch-panel-holds = Hij houdt het.
watch-panel-streets = { $drowned ->
    [one] In { $depth } cm water verdrinkt { $drowned } van de { $exposed } mensen op straat, en meer als het stijgt.
   *[other] In { $depth } cm water verdrinken { $drowned } van de { $exposed } mensen op straat, en meer als het stijgt.
}
watch-panel-streets-last = { $drowned ->
    [one] In { $depth } cm water verdrinkt { $drowned } van de { $exposed } mensen op straat.
   *[other] In { $depth } cm water verdrinken { $drowned } van de { $exposed } mensen op straat.
}
watch-panel-safe = In veiligheid: { $people }.
watch-panel-refuge = Een vluchtplaats biedt ruimte aan alle achterblijvers.
watch-panel-last-chance = Dit is de laatste kans om ze weg te halen.

## A flood, played out

flood-playback-water = Het water komt binnen
flood-playback-pause = Pauze
flood-playback-play = Afspelen
flood-playback-slow = Traag
flood-playback-sea = Zee { $level }
flood-playback-solving = Het water wordt doorgerekend.
flood-playback-close = Sluiten
flood-playback-skip = Overslaan

## Incidents

incident-dike-cut = Je dijk is doorgestoken
incident-besieged = Belegerd
incident-town-lost = Een stad is gevallen
incident-war = Oorlog
incident-league = Een verbond tegen jou
incident-their-water = Hun water, jouw schade
incident-your-water = Jouw water, hun schade
incident-scheme = Het waterschap heeft een plan
incident-close = Sluiten

## The menu

game-menu-title = Menu
game-menu-save = Opslaan
game-menu-load = Laden
game-menu-settings = Instellingen
game-menu-quit = Afsluiten
game-menu-mods = Mods: { $mods }.
game-menu-water = Water: { $cells } cellen per vak, op { $solver }.
game-menu-autosave = Het spel wordt elke beurt opgeslagen, en als je het verlaat.
game-menu-unsaved = Het spel is niet opgeslagen
game-menu-unsaved-warning = Als je nu weggaat, verlies je alles wat er sinds het laatste opslaan is gebeurd.
game-menu-retry = Opnieuw proberen
game-menu-leave-unsaved = Verlaten zonder opslaan

## Advice

advice-invention = Er wacht een uitvinding op je keuze.
advice-hands = Je plannen wachten op mankracht. Neem in { $town } een nieuwe { $unit } aan.
advice-no-food = Je komt deze beurt { $amount } voedsel tekort, en er zullen mensen verhongeren. Koop bij.
advice-no-money = Je komt deze beurt { $amount } geld tekort voor onderhoud en loon. Verkoop iets.
advice-first-polder = Het beste land ligt het laagst. Kies Ring en sleep over moeras of ondiep water. Een ruime ring loont het meest.
advice-useless-mill = De molen { $place } maalt voor niets. Hij heeft een gesloten ring nodig en moet naar buiten wijzen.
advice-mill = Een gesloten ring heeft een molen nodig die hem droogmaalt. Zet er een binnen de ring, naast de dijk.
advice-farm-polder = Rijkere grond dan poldergrond is er niet. Sleep er boerderijen over.
advice-flood = Een { $flood } kan { $level } halen, de golven niet meegerekend, en { $town } onder water zetten.
advice-named-flood = De { $name } kan { $level } halen, de golven niet meegerekend, en { $town } onder water zetten.
advice-ring-town = Leg er een ringdijk omheen.
advice-greater-city = Alleen een grotere stad kan zulke hoge dijken bouwen.
advice-raise-dikes = Verhoog er de dijken.
advice-village = Een vrij dorp sluit zich aan bij wie er het eerst komt. Stuur er een eenheid heen.
advice-sea-bed = Je bouwstof ligt ongebruikt, en de zeebodem is ook land. Bedijk een brede baai: je beste molen maalt die droog tot { $depth }.
advice-more-farms = Je land kan niet meer mensen voeden. Bouw boerderijen.
advice-more-polders = Je land kan niet meer mensen voeden. Leg nog een polder aan.
advice-crowded = { $town } heeft geen woningen meer over. Laat het groeien.
advice-mending = Zodra je dijkwerkers de bressen hebben gedicht, kunnen molens het verdronken land terugwinnen.
advice-mend = Dicht de bressen in je dijken, dan kunnen molens het verdronken land terugwinnen.
advice-explore = Een { $unit } heeft niets te doen. Stuur hem op verkenning.
advice-idle = Je dijkwerkers hebben niets te doen, en er valt land te winnen.

## The tutorial

tutor-progress = { $step } van { $steps }
tutor-show-me = Aanwijzen
tutor-hands-title = Zoek nieuwe mankracht
tutor-hands = Je hebt geen { $unit }. Klik op je stad en dan op Nieuwe { $unit }. Kun je nog niet betalen, laat dan een paar beurten voorbijgaan.
tutor-ring-title = Bedijk een moeras
tutor-ring = Het beste land ligt het laagst. Kies Ring in de balk hieronder en sleep over de vier gemarkeerde vakken moeras.
tutor-mill-title = Maal het droog
tutor-mill = De dijken zijn gepland. Ze houden de zee buiten, maar ook het moeraswater binnen. Kies Molen en klik op een vak binnen de ring.
tutor-useless-mill = Deze molen kan niets droogmalen. Hij moet in een gesloten ring staan, naast de dijk. Bedijk het land eromheen, of wis of sloop de molen.
tutor-farm-title = Ga er boeren
tutor-farm = Drooggemalen grond geeft het meeste voedsel. Kies Boerderij en sleep over de ring. Je boer wacht tot het er droog is.
tutor-work-title = Laat ze werken
tutor-work = Je mensen voeren plannen uit als je de beurt beëindigt. Druk op Einde beurt. Sleep de kaart om rond te kijken en zoom met het muiswiel.
tutor-work-staying = Een eenheid heeft opdracht om te blijven staan. Selecteer haar, kies Werken en beëindig de beurt.
tutor-work-pumping = De molen draait. Laat beurten voorbijgaan tot de grond droog is en de eerste boerderij er staat.
tutor-storm-title = Er komt storm
tutor-storm = Er is een grote vloed op komst. Open de verwachting, de kijker boven de kleine kaart, om te zien wat die zou aanrichten.
tutor-protect-title = Bescherm de stad
tutor-protect = De stad ligt er onbeschermd bij. Kies Ring en klik op de stad. De verwachting toont wat je daarmee redt.
tutor-wait-title = Laat maar komen
tutor-wait = Laat beurten voorbijgaan tot de storm toeslaat. Is een dijk te laag voor de golven, dan kunnen je ploegen hem nog redden.
tutor-watch-title = Houd de wacht
tutor-watch-man = De noodklok! Het rode dijkvak breekt vóór de volgende wacht door. Druk links op Dijk bemannen, dan legt een ploeg er zandzakken. Kijk daarna of er nog een volgt.
tutor-watch = Een grote vloed houdt stil voor drie wachten. Links staat telkens wat er vóór de volgende bezwijkt, en je hebt maar weinig ploegen. Heb je gedaan wat je kunt, ga dan door naar de volgende wacht.
tutor-watch-manned = Je ploegen blijven op hun dijk tot de vloed voorbij is. Laat het water maar komen.
tutor-done-title = De les is afgelopen
tutor-done-unharmed = Er is niemand verdronken.
tutor-done-drowned = Het heeft levens gekost, maar je weet nu waar dijken voor dienen.
tutor-done = { $verdict } Buitendijks loopt het water binnen een seizoen weg, maar het zout drukt de oogst nog een tijd. Vanaf nu is het een echt spel: klik op het vrije dorp om er een eenheid heen te sturen, klik op je stad om mensen aan te nemen en te groeien, en verhoog je dijken naarmate de zee stijgt. Bij Doelen staat hoe je wint. Beëindig de beurt om verder te spelen.
game-menu-world = { $map }, startgetal { $seed }.
