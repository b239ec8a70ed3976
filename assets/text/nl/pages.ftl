### The pages that the top bar opens, the battle screen, and the map's legends.

## Goals

goals-any-one = Met elk van deze doelen win je het spel. Je verliest als je geen inwoners meer hebt.
goals-endless = Dit spel kent geen einde en geen overwinning. Houd je mensen in leven en kijk hoe ver je komt.
goals-reclamation = Landaanwinning
goals-wealth = Rijkdom
goals-conquest = Verovering
goals-score = Score
goals-reclamation-progress = { $have } van { $need } vakken gewonnen land aan het eind van een tijdperk
goals-wealth-progress = { $have } van { $need } geld in de schatkist aan het eind van een tijdperk
goals-conquest-progress = { $have } van { $need } hoofdsteden in handen, de jouwe meegeteld
goals-score-progress = { $have } van { $need } punten, tot nu toe nodig om aan kop te eindigen
goals-you = { $name } (jij)
goals-scores-note = De scores van de gewesten die je hebt ontmoet.
goals-hint = Tip { $number }
goals-click-for-briefing = Klik voor de opdracht en de tips.

## Plans and contractors

plans-page-empty = Er zijn geen plannen. Teken ze met de knoppen onderaan.
plans-page-about = Als je de beurt beëindigt, voeren vrije eenheden ze op volgorde uit. Je betaalt pas bij de bouw.
plans-page-go-there = Ga erheen
plans-page-do-first = Eerst doen
plans-page-is-first = Dit staat al bovenaan.
plans-page-erase = Wissen
plans-page-auto-repair = Herstel van versleten dijken en verwoeste gebouwen vanzelf plannen
hire-button = Inhuren
hire-button-count = Inhuren × { $count }
hire-about = Aannemers voeren { $plans } meteen uit, voor { $cost }.

## Charters and prize waters

charters-on-offer = Aangeboden
charters-in-hand = Lopend: { $count } van { $limit }
charters-give-up = Opgeven
charters-sign = Tekenen
charters-show = Tonen
charters-show-about = Gaat erheen op de kaart.
charters-task = { $task }, binnen { $turns }.
charters-progress = Nu: { $count }.
charters-advance = Meteen { $advance }. Daarna { $reward }.
charters-reward = Levert { $reward } op.
charters-forfeit = Mislukken kost { $forfeit }.
charters-open-for = Nog { $turns } te tekenen.
prizes-title = Prijswateren
prizes-about = Het eerste gewest dat een groot water grotendeels droog heeft, wint de prijs. Op de kaart draagt de naam een kroon.
prizes-own-tiles = Jij { $dry } van { $needed }

## Inventions

inventions-choose = Kies een uitvinding
inventions-put-off = Sluit dit om eerst de kaart te bekijken. De keuze wacht onder Octrooien.
inventions-yield-now = Nu op je land: { $now } per beurt.
inventions-yield-best = Op je beste vak: { $best } per beurt.
inventions-title = Uitvindingen
inventions-about = Je kiest er een als je grootste stad groeit, en als je een octrooi vervult dat er een oplevert.
inventions-commission = Uitvinding bestellen
inventions-commission-about = Hiermee koop je een keuze. Elke volgende is duurder.

## The market

market-tab-stalls = Kopen en verkopen
market-tab-offers = { $count ->
    [0] Voorstellen
   *[other] Voorstellen ({ $count } open)
}
market-tab-routes = { $count ->
    [0] Zeeroutes
   *[other] Zeeroutes ({ $count } mogelijk)
}
market-no-partner = Je hebt nog niemand ontmoet om mee te handelen.
market-offers-about = Gewesten vragen geen marktgeld, en een vriend vraagt minder dan een vreemde. Handel maakt vrienden.
market-about = De markt rekent { $fee }% marktgeld bij koop en verkoop. Hoe meer je koopt, hoe duurder het wordt, en hoe meer je verkoopt, hoe minder het opbrengt; elke beurt ebt { $recovery }% daarvan weg.
market-each = per stuk
market-usual-price = De gewone prijs is { $price }. In procenten:
market-pressure = Jouw handel: { $percent }%
market-held = Je hebt { $held }
market-buy = { $amount } kopen
market-buy-for = { $amount } kopen voor { $money } geld
market-sell = { $amount } verkopen
market-sell-for = { $amount } verkopen voor { $money } geld
market-world-price = Tegen de wereldprijs
market-price-moved = Prijseffect van je handel
market-fee = Marktgeld en afronding
market-in-all = Totaal
market-will-spoil = Deze beurt bederft er { $spoiling }.
market-will-hunger = { $lack ->
    [one] { $lack } inwoner krijgt
   *[other] { $lack } inwoners krijgen
} honger.
market-plans-lack = Je plannen komen { $lack } tekort.
market-take-amount = Klik om dit aantal over te nemen.

## Sea routes

routes-about = Een schip verdient geld tussen twee van je havens, en nog meer op de haven van een gewest waarmee je een handelsverdrag hebt. Het heeft de hele weg open water nodig: een dijk of nieuw land maakt een eind aan de route, en ijs legt haar stil. In een oorlog sluit een eskader een vijandelijke haven af, en bevechten wachtschepen een blokkade van de jouwe.
routes-own = Je schepen
routes-harbour-dues = Vreemde schepen betalen deze beurt { $money } geld in je havens.
routes-new = Nieuwe routes
routes-no-other-port = Je kent geen andere haven om op te varen. Bouw er een bij een andere stad, of ga op verkenning.
routes-no-port = Je hebt geen haven. Bouw er een aan open water.
routes-fitting = Vaart volgende beurt
routes-sailing = Onder zeil
routes-frozen = Ingevroren
routes-wrecked = Haven verwoest
routes-blockaded = Geblokkeerd
routes-end = Opheffen
routes-end-about = Maakt de ligplaats vrij. De kosten van het schip krijg je niet terug.
routes-no-pact = Handelsverdrag nodig
routes-no-water = Geen vaarweg
routes-no-berth = Geen ligplaats vrij
routes-too-near = Te dichtbij
routes-own-port-wrecked = Je haven is verwoest
routes-blockade = Blokkeren
routes-guard = Wachtschepen uitrusten
routes-fit-out = Schip uitrusten
routes-from = Van { $port }
routes-to = naar { $port }
routes-port-of = een haven van { $nation }
routes-see-port = { $nation }. Klik om de haven op de kaart te zien.
routes-earnings = { $money } geld per beurt
routes-blockade-about = De soldij van het eskader. De haven verdient niets, verscheept geen soldaten en bevoorraadt geen belegerde stad.
routes-guard-about = De soldij van het eskader. Het bevecht elke blokkade van je havens die het kan bereiken. Dat van een zeehaven is twee keer zo groot, en de grootste vloot wint meestal.

## An event's card

event-card-answer = “{ $title }” beantwoorden
event-card-default-note = Kies je deze beurt niets, dan geldt de standaardkeuze.
event-card-later = Later beslissen
event-card-later-about = Bekijk eerst de kaart. Met de knop Hof haal je deze keuze terug.
event-card-needs-trait = vereist de eigenschap { $name }
event-card-default = standaard
event-card-no-effect = er gebeurt niets

## The court

court-page-ruler = Landsheer. De eigenschappen van een landsheer gelden in het hele gewest.
court-page-heir = Opvolger. Deze eigenschappen tellen na de machtswisseling.
court-page-governors = Stadhouders
court-page-governors-about = De eigenschappen van een stadhouder gelden in één stad en op haar land.
court-page-candidates = Kandidaten
court-page-candidates-about = Elke lente komen er nieuwe, en wie het langst wacht, vertrekt.
court-page-effects = Nawerking
court-page-effect-left = nog { $span }, door “{ $event }”
court-page-frailty = De kans om binnen een jaar te sterven is { $percent }%.
court-page-age = { $age } jaar
court-page-governs-land = Op het land van de stad: { $governs }.
court-page-governs = Bestuurt { $place } voor { $stipend } per beurt.
court-page-dismiss = Ontslaan
court-page-dismiss-about = Kost een pensioen van { $pension }. De stadhouder komt niet terug.
court-page-vacancy = { $place } heeft geen stadhouder
court-page-vacancy-about = Benoem een kandidaat als de eigenschappen { $stipend } per beurt waard zijn.
court-page-appoint = Benoemen in
court-page-stipend = Kost { $stipend } per beurt.
court-page-replaces = Vervangt de stadhouder, die een pensioen van { $pension } krijgt.
court-page-gain = Per beurt, op het land van deze stad zoals het nu is.

## Nations

nations-none-met = Je hebt nog geen ander gewest ontmoet. Stuur een dijkwerker op verkenning: gewesten ontmoeten elkaar zodra het ene het andere ziet.
nations-not-met = { $nations } nog niet ontmoet.
nations-awaits-answer = Wacht op antwoord
nations-at-war = In oorlog
nations-league-against-you = In verbond tegen jou
nations-in-your-league = In je verbond
nations-allied = Bondgenoot
nations-pact-and-board = Handel, waterschap
nations-pact = Handelsverdrag
nations-board = Waterschap
nations-truce = Bestand
nations-at-peace = In vrede
nations-ruled-by = Geregeerd door { $ruler }, { $age }
nations-played-by-person = Gespeeld door een mens
nations-character = { $character }. Hun troef: { $edge }.
nations-enemies = In oorlog met { $nations }.
nations-allies = Bondgenoot van { $nations }.
nations-partners = Handelt met { $nations }.
nations-boards = In een waterschap met { $nations }.
nations-you-owe = Je bent hun { $debt } schuldig wegens woordbreuk. Elke oogst lost ervan af.
nations-they-owe = Ze zijn je { $debt } schuldig wegens woordbreuk. Elke oogst lost ervan af.

## Opinions

opinion-no-reasons = Ze hebben nog geen reden om je wel of niet te mogen.
opinion-own = Wat jouw volk van hen vindt
opinion-own-about = Zoals je gezant het hun zou zeggen. Het verplicht je tot niets.
opinion-in-all = Totaal
opinion-hostile = Ze zijn vijandig
opinion-angry = Ze zijn boos
opinion-cool = Ze zijn koel
opinion-indifferent = Ze zijn onverschillig
opinion-well-disposed = Ze zijn welgezind
opinion-friendly = Ze zijn hartelijk
opinion-devoted = Ze zijn toegewijd
opinion-mill-water = Een van je molens loost op hun land, of op water dat ze met je delen. Laat hem ergens anders lozen.
opinion-flood-water = Zonder jouw dijken had de vloed hun minder gekost. Betaal hun claim, dan is dit voorbij.
opinion-dike-cut = Er kwam water op hun land door een dijk die jij hebt doorgestoken of geopend.
opinion-borders = Eén punt per { $tiles } van hun vakken op minder dan { $distance } van de jouwe.
opinion-gifts = Eén punt per { $money } geld aan waarde.
opinion-trade = Eén punt per { $money } geld aan ruil of zeehandel.
opinion-runaway = Je score ligt ver voor op de volgende, of je bezit de hoofdstad van een ander gewest.
opinion-word-kept = Groeit elke beurt dat een verdrag standhoudt.
opinion-goodwill = Door je gewest, je landsheer en gebeurtenissen.
opinion-lasts = Het telt zolang het zo is.
opinion-fades = Het telt voor hoogstens { $most } en slijt met { $percent }% per beurt.

## Treaties

treaties-peace-about = Beëindigt de oorlog, met een bestand van { $turns } beurten.
treaties-pact-about = Opent over en weer havens voor schepen en wegen voor legers. { $fee }% minder marktgeld.
treaties-pact-gain = Jouw waren verdienen daar { $gain } geld per beurt.
treaties-pact-loss = Hun waren kosten je { $loss } geld per beurt.
treaties-board-about = Het plant dijken voor jullie beiden en verdeelt het onderhoud. Dijken slijten { $percent }% trager, en claims worden gehalveerd.
treaties-alliance-about = Je ziet wat zij zien, en elk mag de ander te wapen roepen.
treaties-league-about = De leden delen zicht en wegen, en zeggen hun verdragen met de koploper op.
treaties-fortune-about = Een gewonnen slag telt voor { $battle }, een ingenomen stad voor { $town } en elke beurt blokkade voor { $blockade }. Een verslagen gewest betaalt tot { $money } geld per punt voor vrede.
treaties-war-since = In oorlog sinds { $since }
treaties-losing = Zij hebben de overhand
treaties-even = Niemand heeft de overhand
treaties-winning = Jij hebt de overhand
treaties-peace = Vrede
treaties-league = Verbond tegen { $nation }
treaties-call = Te wapen roepen tegen { $nation }
treaties-call-optional = Jij bent deze oorlog begonnen, dus ze mogen erbuiten blijven.
treaties-call-binding = Blijven ze erbuiten, dan eindigt het bondgenootschap.
treaties-war = Oorlog
treaties-truce-until = Er geldt een bestand tot { $until }.
treaties-general-peace-until = De landvrede van de keizer geldt tot { $until }.
treaties-just-cause = Je onbetaalde claim is een geldige reden.
treaties-war-about = Beëindigt elk verdrag en stuurt je legers op hun land naar huis. Hun bondgenoten kunnen meevechten.
treaties-declare-war = Oorlog verklaren
treaties-sent = Verstuurd
treaties-offer-money = { $price } geld bieden
treaties-call-on-them = Oproepen
treaties-propose = Voorstellen
treaties-binds-until = { $treaty }, bindend tot { $until }
treaties-in-force = { $treaty }, van kracht
treaties-they-pay = Zij betalen { $share } per beurt.
treaties-you-pay = Jij betaalt { $share } per beurt.
treaties-end = Opzeggen
treaties-confirm = Klik ter bevestiging
treaties-forfeits = Boete: { $forfeit }
treaties-forfeits-about = Je zou je woord breken. Je bent per verdrag { $fine } geld schuldig, en { $percent }% van wat je ervoor hebt gekregen. Elk gewest dat je kent, gaat slechter over je denken.

## Deals

deal-title = Voorstel of geschenk
deal-goods-only = alleen goederen
deal-with-clause = met { $clause }
deal-you-give = Je geeft
deal-you-ask = Je vraagt
deal-send-gift = Geschenk sturen
deal-send-offer = Voorstel sturen
deal-send-about = Wat je geeft, wordt vastgehouden tot ze antwoorden, en komt terug als ze weigeren. Rivalen antwoorden als je de beurt beëindigt.
deal-settle = Met geld vereffenen
deal-settle-about = De beste voorwaarden die ze zouden aannemen.
deal-gift-moves-opinion = Als geschenk verandert het hun mening met
deal-would-accept = Ze zouden instemmen
deal-would-accept-if = Ze zouden instemmen, als hun voorraad het toelaat
deal-would-decline = Ze zouden weigeren
deal-would-decline-because = Ze zouden weigeren: { $why }
deal-verdict-about = Ze stemmen in bij 0 of meer, tenzij ze niet kunnen missen wat je vraagt of geen plaats hebben voor wat je geeft.
deal-withdraw = Intrekken
deal-decline = Weigeren
deal-accept = Aannemen
deal-they-answer-by = Ze hebben tot { $turn } om te antwoorden.
deal-they-answer-soon = Ze antwoorden als je de beurt beëindigt.
deal-worth = Je krijgt ongeveer { $given } geld aan waarde voor { $asked }.
deal-binds = Het zou je { $turns } beurten binden.
deal-may-stay-out = Zij zijn deze oorlog begonnen, dus je mag erbuiten blijven.
deal-staying-out = Blijf je erbuiten, dan eindigt het bondgenootschap.
deal-staying-out-forfeits = Dat kost een boete van { $goods }.
deal-joining-forfeits = Meevechten kost een boete van { $goods }.
deal-answer-by = Antwoord uiterlijk in { $turn }.

## Claims and water boards

claim-card-frees-you = Blijft de claim onbetaald, dan ben je vanaf { $from } vrij van elk verdrag, en win je hem met de oorlog. Hij verjaart in { $lapse }.
claim-card-frees-them = Blijft de claim onbetaald, dan is { $nation } vanaf { $from } vrij van elk verdrag, en wint het hem met de oorlog. Hij verjaart in { $lapse }.
claim-card-forgive = Kwijtschelden
claim-card-forgive-about = Ze gaan beter over je denken.
claim-card-pay = { $money } geld betalen
claim-card-pay-about = Maakt een eind aan hun wrok.
claim-card-show = Tonen
claim-card-on-map = { $nation }: +{ $rise } cm, { $money } geld
scheme-card-dike = Een stenen dijk van { $stretches ->
    [one] { $stretches } dijkvak
   *[other] { $stretches } dijkvakken
}, tot { $crest }. Hij beschermt bij jou { $own }, en { $tiles } van { $nation }.
scheme-card-terms = Elk betaalt { $building } beurten lang { $dues } geld. Beiden moeten binnen { $turns } instemmen.
scheme-card-withheld = Hij is over { $turns } klaar. Je hebt { $money } geld achtergehouden.
scheme-card-paying = Hij is over { $turns } klaar. Je betaalt { $dues } geld per beurt.
scheme-card-pay = Bijdragen
scheme-card-pay-about = Het waterschap bouwt hem, zonder dijkwerkers van jou.
scheme-card-pretend = Doen alsof
scheme-card-pretend-about = Stem in en betaal niets. De dijk wordt zwak en krijgt geen steen. Controleren ze de boeken, dan verlies je { $percent }% van wat je achterhield, en je goede naam.
scheme-card-audit = Controleren
scheme-card-audit-about = Kost { $money } geld. Een bedrieger moet betalen; een eerlijke partner is beledigd.
scheme-card-refuse = Weigeren
scheme-card-refuse-about = Het waterschap komt later met een ander plan.
scheme-card-on-map = waterschap

## The army page

army-page-strength = { $regiments } met { $people }
army-page-pay = Soldij { $money } per beurt
army-page-leaders = Leiders
army-page-money = Geld
army-page-unpaid = Onbetaalde regimenten verliezen { $loss } sterkte per beurt.
army-page-ships = Schepen voor { $regiments }
army-page-ships-about = Elke werkende haven heeft schepen voor { $port ->
    [one] { $port } regiment
   *[other] { $port } regimenten
}, een zeehaven voor { $harbour }. IJs of een blokkade legt ze stil.
army-page-capitals = Hoofdsteden { $held } van { $needed }
army-page-capitals-about = Bezit zoveel van de oorspronkelijke hoofdsteden om door verovering te winnen.
army-page-at-war = In oorlog met { $nations }
army-page-about = Klik op de kaart op een eigen stad om regimenten te werven. Klik op een leger en dan op een vak om het erheen te sturen.
army-page-own = Je steden en legers
army-page-foreign = Vreemde regimenten in zicht
army-page-no-foreign = Geen. Elk van je regimenten houdt de bekende steden binnen { $tiles } vakken in het oog.
army-page-army = Leger { $place }
army-page-select = Selecteer op de kaart.
army-page-watch-victory = Zege van vorige beurt bij { $town } bekijken
army-page-watch-defeat = Nederlaag van vorige beurt bij { $town } bekijken

## An army's panel

army-garrison-of = Garnizoen van { $town }
army-of = Leger van { $nation }
army-how-to-send = Klik op een vak om de blauwe regimenten erheen te sturen. Klik op een regiment om het achter te laten.
army-storm = Bestormen
army-storm-about = De bestorming volgt aan het eind van de beurt. Wijs de stad aan voor de kansen.
army-in-water = Het staat in het water, kan zo geen beleg voeren en verliest { $loss } sterkte per beurt.
army-in-winter = Het overwintert te velde en verliest { $loss } sterkte per beurt.
army-choose-all = Alle
army-choose-none = Geen
army-halt = Halt
army-halt-about = Trek hun bevelen in.
army-no-orders = Ze hebben geen bevelen.
army-disband = Afdanken
army-disband-about = De mannen gaan naar huis en hun soldij stopt.

## Regiments

regiment-record = Sterkte { $health }, { $battles } gewonnen.
regiment-awaits = Het wacht op bevelen.
regiment-rests = Het wacht op bevelen en herstelt zolang het rust.
regiment-attacks = Valt aan
regiment-marches = Op mars
regiment-camp = een kamp { $place }
regiment-sails-to = Het vaart naar { $goal }.
regiment-marches-to = Het marcheert naar { $goal }.
regiment-drills = Oefent
regiment-drills-about = Het verdedigt nu al en kan volgende beurt marcheren.
regiment-occupies = Bezet
regiment-occupies-about = Het bewaart hier de orde en kan volgende beurt marcheren.
regiment-spent = Klaar
regiment-spent-about = Het heeft zijn werk voor deze beurt gedaan.
regiment-militia-about = Goedkope boogschutters, die snel de moed verliezen.
regiment-pike-about = Geharnast en standvastig. Ze bestormen muren en zijn de schrik van de ruiterij.
regiment-shot-about = Musketten. Houden ze hun vuur in, dan schieten ze op de eerste vijand die binnen bereik beweegt.
regiment-horse-about = Snel, en dodelijk voor musketiers en geschut. Ze verdubbelen de verliezen van een verslagen vijand, maar nemen geen stad in.
regiment-cannon-about = Ze schieten het verst en beuken muren, maar verblinden elkaar met rook. Ze kunnen niet door water en nemen geen stad in.
regiment-facts = Aanval { $attack } · bereik { $range } · pantser { $armour }% · moreel { $morale } · initiatief { $initiative } · marcheert { $march } dagen per beurt
regiment-roll = { $count } × { $kind }
regiment-roll-empty = geen regimenten

## A town's defence

defence-unknown = garnizoen onbekend (geen eigen regiment binnen { $tiles } vakken)
defence-walled = { $bands } poorters, muren { $walls }%
defence-open = { $bands } poorters, geen muren
defence-select = Klik om het garnizoen te selecteren.
defence-about = Poorters vechten als militie: { $bands } vendels, en één extra per { $people } inwoners. Muren groeien met de stad mee en maken een beleg nodig.
defence-raise = Werven
defence-raise-cost = { $people } man, en { $money } geld per beurt.
defence-shut-gates = Schuiven dicht
defence-shut-gates-about = Zet de schuiven terug zoals ze stonden, zodat de molens het land kunnen droogmalen.
defence-inundate = Inunderen
defence-inundate-about = Opent { $gates }. Het water komt na de gevechten van deze beurt en verdrinkt boerderijen. Kniediep water houdt geschut en boten tegen, vertraagt de rest en breekt een beleg, tot het bevriest.

## Cutting a dike with soldiers

raid-cut = Doorsteken met soldaten
raid-about = Je regiment { $kind } { $place } steekt de dijk nu door, en dat is zijn werk voor deze beurt. Het water komt aan het eind van de beurt.
raid-unseen-guards = Elk ongezien regiment dat de dijk bewaakt, kost ze { $loss } sterkte.
raid-hopeless = Het garnizoen zou ze eerst vernietigen.
raid-loss = Het garnizoen kost ze { $loss } sterkte.

## Marches

march-here = Hierheen marcheren
march-to = Naar { $town } marcheren
march-relieve = { $town } ontzetten
march-besiege = { $town } belegeren
march-storm = { $town } bestormen
march-attack = { $nation } aanvallen
march-turn = beurt { $turn }
march-by-ship = { $turns } per schip: { $days ->
    [one] { $days } dag
   *[other] { $days } dagen
}, bij { $pace } per beurt.
march-on-foot = { $turns } te voet: { $days ->
    [one] { $days } dag
   *[other] { $days } dagen
}, bij { $pace } per beurt.
march-wading = Waden kost een beurt per vak. Een kamp in het water verliest { $least } tot { $most } sterkte per beurt, en zelfs een kleine vloed kan het verdrinken.
march-flood-coming = Er komt een vloed. Bekijk de verwachting (F) voordat je op laag land je kamp opslaat.
march-odds = Zoals het er nu voor staat, wint je kapitein { $wins } van de { $trials } proefgevechten en verliest hij { $loss }% van zijn mannen.
march-odds-close = Het spant erom: voer zelf het bevel.
march-odds-note = De vijand kan nog regimenten werven of aanvoeren.

## Sieges

siege-ripe = Beleg: stormrijp
siege-assault-in = Beleg: bestorming over { $turns }
siege-by = { $nation } belegert { $town }.
siege-walls = Muren { $now }% van { $whole }%.
siege-walls-frozen = Muren { $now }% van { $whole }%, achter een bevroren gracht.
siege-storm-now = De stad kan nu bestormd worden.
siege-storm-in = De stad kan over { $turns } bestormd worden.
siege-fed = De haven bevoorraadt haar, tot een blokkade of ijs die afsluit.
siege-food-running-out = Het voedsel raakt op. Over { $gives_up_in } geeft ze zich over.
siege-starving = Ze lijdt honger. Over { $gives_up_in } geeft ze zich over.
siege-advice = Versla het kamp, zet het onder water of stuur schepen naar de stad.

## A battle: its header and its field

battle-title = De slag bij { $town }
battle-aim-take-camp = Verdrijf { $defender } voor het donker van het veld of uit zijn kamp.
battle-aim-hold-camp = Verdedig het kamp tot het donker tegen { $attacker }.
battle-aim-take-town = Verdrijf { $defender } voor het donker uit de stad en breng er voetvolk binnen.
battle-aim-hold-town = Verdedig de stad tot het donker tegen { $attacker }.
battle-round-of = Ronde { $round } van { $rounds }
battle-round-about = Na de laatste ronde valt de nacht en wint de verdediger.
battle-no-walls = Geen muren
battle-walls-breached = Bres in de muur
battle-walls = Muren { $walls }%
battle-walls-about = Muren vangen dit deel van elke aanval van buiten op, en geven wie erop staat een vak meer bereik. Beklimmen kost een hele beurt, en ruiterij kan het niet. Geschut schiet ze kapot.
battle-initiative = Initiatief
battle-next-round = Volgende ronde
battle-troop-state-about = Sterkte { $health }, moreel { $morale }. Een treffer kost van beide evenveel, en zonder moreel slaat de troep op de vlucht.
battle-key-reach = Bereikbaar
battle-opportunity-fire = Reactievuur
battle-key-health = Sterkte
battle-key-morale = Moreel
battle-key-ice = IJs
battle-key-knee = Kniediep
battle-key-waist = Heupdiep
battle-key-deep = Diep
battle-ground-camp = Het kamp. Het valt als er aan het eind van een ronde alleen aanvallers in staan.
battle-ground-town = De stad. Ze valt als er aan het eind van een ronde voetvolk van de aanvaller in staat, en geen verdediger.
battle-ground-dry = Droge grond op { $height }.
battle-ground-ice = IJs, zo stevig als droge grond.
battle-ground-knee = { $depth } cm water: geen geschut en geen boten.
battle-ground-waist = { $depth } cm water: boten drijven.
battle-ground-wading = Wie waadt, is traag, verliest moed, doet { $dealt }% schade en krijgt { $taken }%.
battle-ground-deep = Diep water, alleen voor boten.
battle-ground-woods = Bos: traag, en schoten het bos in doen { $percent }% schade.
battle-tag-routed = Gevlucht!
battle-tag-destroyed = Vernietigd!
battle-tag-walls = Muren −{ $damage }
battle-round = Ronde { $round }

## A battle: aiming

battle-troop-state = Sterkte { $health }, moreel { $morale }
battle-fire-on-the-way = Reactievuur onderweg: { $count }, ongeveer { $damage } schade.
battle-fire-breaks-you = Dat houd je waarschijnlijk niet.
battle-deals = Richt { $least } tot { $most } schade aan.
battle-deals-and-breaks = Richt { $least } tot { $most } schade aan en breekt hun verzet.
battle-deals-and-may-break = Richt { $least } tot { $most } schade aan en kan hun verzet breken.
battle-attack = Aanval { $attack }
battle-batters = Slaat { $damage } van de muren af.
battle-strike-back = Ze slaan terug voor ongeveer { $damage }.

## A battle: orders

battle-troop-of = { $troop } van { $nation }
battle-burghers-about = Poorters met bogen. Wie sneuvelt, is de stad kwijt.
battle-moving = De legers zijn in beweging.
battle-your-move = Jouw zet. Klik op een licht vak om erheen te gaan, of op een rode vijand om aan te vallen.
battle-strike-or-hold = Klik op een rode vijand om aan te vallen, of wacht.
battle-not-your-move = Je bent niet aan zet.
battle-hold-fire = Vuur inhouden
battle-hold-fire-about = Beëindig de beurt van deze troep (spatie). Hij schiet op de eerste vijand die binnen bereik beweegt.
battle-hold = Wachten
battle-hold-about = Beëindig de beurt van deze troep (spatie).
battle-delegate = Automatisch
battle-delegate-about = Je kapitein vecht de rest in één keer uit. Hij is geen genie: als het erom spant, kun je het zelf beter.
battle-retreat = Terugtrekken
battle-retreat-confirm = Echt terug?
battle-give-up-attack = Geef de aanval en je geschut op.
battle-give-up-camp = Geef het kamp en je geschut op.
battle-give-up-town = Geef de stad en je geschut op.
battle-retreat-price = Elke vijand binnen bereik lost een laatste schot, en elk regiment verliest onderweg { $loss } sterkte.
battle-skip = Overslaan
battle-skip-about = Of klik op het veld.
battle-nothing-to-skip = Er worden geen zetten getoond.
battle-menu = Menu
battle-menu-about = Opslaan, laden of stoppen. Een opgeslagen slag gaat verder waar hij was.

## A battle: its end

battle-watch-again = Opnieuw bekijken
battle-victory = Overwinning
battle-defeat = Nederlaag
battle-took-the-field = Aangetreden
battle-routed = Gevlucht
battle-destroyed = Uitgeschakeld
battle-people-lost = Gesneuveld
battle-aftermath = De verliezer raakt achterblijvers kwijt, en het geschut dat hij in de steek liet. Regimenten herstellen in een stad. De winnaars doen ervaring op.
battle-continue = Doorgaan

## The legends of the map's overlays

overlay-altitude-lowest = −1,5 m of lager
overlay-altitude-minus-100 = −1 m
overlay-altitude-minus-50 = −0,5 m
overlay-altitude-0 = 0 m
overlay-altitude-50 = +0,5 m
overlay-altitude-100 = +1 m
overlay-altitude-150 = +1,5 m
overlay-altitude-200 = +2 m
overlay-altitude-250 = +2,5 m
overlay-altitude-highest = +3 m of hoger
overlay-depth-dry = Droog
overlay-depth-marsh = Moeras: vanaf 0,1 m
overlay-depth-flooded = Overstroomd: vanaf 0,45 m
overlay-depth-deep = Diep: vanaf 1,5 m
overlay-depth-deepest = Vanaf 3 m
overlay-chance-harmless = Ander land dat onderloopt
overlay-chance-low = Jouw land: tot 1 op de 4
overlay-chance-even = Jouw land: tot 1 op de 2
overlay-chance-high = Jouw land: vaker wel dan niet
overlay-chance-certain = Jouw land: loopt zeker onder
overlay-yield-none = Niets
overlay-yield-low = 1–2 goederen
overlay-yield-fair = 3–4
overlay-yield-good = 5–7
overlay-yield-high = 8 of meer
