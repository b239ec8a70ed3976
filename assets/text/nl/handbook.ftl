### The handbook. Its figures come from the rules.

## Chapters

handbook-chapter-first-steps = Eerste stappen
handbook-chapter-polders = Polders
handbook-chapter-dikes = Dijken
handbook-chapter-floods = Vloeden
handbook-chapter-storms = Stormen
handbook-chapter-charters = Tijdperk, octrooi
handbook-chapter-inventions = Uitvindingen
handbook-chapter-land = Land en opbrengst
handbook-chapter-towns = Steden en inwoners
handbook-chapter-units = Eenheden, vondsten
handbook-chapter-seasons = Seizoenen
handbook-chapter-court = Het hof
handbook-chapter-nations = Gewesten en handel
handbook-chapter-war = Oorlog
handbook-chapter-winning = Winnen

## First steps

handbook-motto = Het beste land ligt het laagst. Wie het droogmaalt, laat het zakken. Water dat jij buiten houdt, gaat naar je buurman.
handbook-step-ring-title = 1. Bedijken
handbook-step-ring = Sleep Ring over twee bij twee vakken moeras. Zo plan je er dijken omheen.
handbook-step-pump-title = 2. Malen
handbook-step-pump = Zet er een molen in, naast de dijk. Die maalt het water er beurt na beurt uit.
handbook-step-farm-title = 3. Boeren
handbook-step-farm = Sleep Boerderij over de polder. Meer voedsel brengt meer mensen, en mensen maken al het andere.
handbook-step-hold-title = 4. Standhouden
handbook-step-hold = Bedijk ook je steden. De verwachting toont wat een grote vloed zou aanrichten, en wat je plannen zouden redden.
handbook-plans = Plannen kosten niets tot ze gebouwd worden. Je eenheden voeren ze vanzelf uit als je de beurt beëindigt.
handbook-controls = Sleep de kaart om haar te verschuiven, en zoom met het muiswiel of twee vingers. Van veraf zie je wie wat bezit, en waar de volgende storm zou binnenkomen. Met een rechterklik leg je je gereedschap neer, net als met zijn eigen knop. Houd de muis of een vinger op een getal om de berekening te zien. De toetsen staan bij Instellingen.

## Polders

handbook-wetness = De kalme zee en het grondwater staan op { $level }, dus alle lagere grond is nat. Een vak is droog bij minder dan 10 cm water, moeras tot 45 cm, overstroomd tot 1,5 m en daarboven diep.
handbook-mill-title = Windmolen: { $cost }
handbook-mill = Maalt elke beurt { $power } cm van één vak, of evenveel van alle vakken samen die zijn water delen, afhankelijk van de wind. Elk drooggemalen vak krijgt per beurt { $seepage } mm kwel of meer, dus een grote polder heeft meer molens nodig. Een grote molen ({ $great_cost }) maalt { $great_power } cm.
handbook-mill-chains-title = Molengangen
handbook-mill-chains = Een molen voert water { $lift } cm op, een grote molen { $great_lift } cm. Wil je dieper droogmalen, geef het diepe deel dan een eigen ringdijk en laat de molen daar op de ondiepere polder lozen.
handbook-peat-title = Bodemdaling
handbook-peat = Drooggemalen veen zakt { $yearly } cm per jaar, tot { $most } cm. Het krijgt dan meer kwel en loopt dieper onder.
handbook-embankment-title = Ophoging: { $cost }
handbook-embankment = Hoogt een vak een halve meter op, zelfs onder een stad. Elke volgende laag kost dat bedrag extra.
handbook-trench-title = Vaart: { $cost }
handbook-trench = Graaft een vak een halve meter af. Een vaart bergt water of leidt het om, draagt boten en geeft elke boerderij ernaast { $goods } extra.
handbook-new-land-is-yours = Land dat je molens droogmalen, wordt van jou, hoe ver het ook van je steden ligt, tenzij het van een ander gewest is.

## Dikes

handbook-dike-title = Aanleggen
handbook-dike = Een dijk ligt op de grens van twee vakken. Een nieuwe kruin ligt op { $crest } en kost { $cost } per halve meter boven de laagste grond. Elke { $dikes } dijken kosten 1 geld per beurt.
handbook-raising-title = Verhogen: { $cost }
handbook-raising = Maakt de dijk een halve meter hoger. Je grootste nederzetting bepaalt hoe hoog je kunt bouwen.
handbook-repair-title = Herstellen: { $cost }
handbook-repair = Een dijk slijt { $wear ->
    [one] { $wear } punt
   *[other] { $wear } punten
} per beurt en houdt dan steeds minder. Water over de kruin slijt hem in een paar uur door. Onder { $percent }% wordt vanzelf herstel gepland, en eerder bij een diepe polder, waar de dijken meer te dragen hebben.
handbook-stone-title = Steen: { $cost }
handbook-stone = Halveert de slijtage en deelt de schade door overslag door { $divisor }. Je hebt er een { $level } voor nodig.
handbook-gates-title = Schuiven
handbook-gates = Klik op een dijk om hem te sluiten, te openen of een sluis te geven die het water één kant op laat. Een volgelopen polder blijft vol tot een sluis, een doorsteek of een molen hem leegt. Een dijk met een sluis kan { $percent }% van de belasting aan.
handbook-cutting-title = Doorsteken
handbook-cutting = Graaft een stuk dijk weg. Het water komt aan het eind van de beurt binnen.

## Floods

handbook-floods = Het water komt van zee en van de rivieren. Gewone vloeden komen onaangekondigd. Elk tijdperk eindigt met een grote vloed, en kan ook een groot hoogwater brengen. De tabel geeft wat de verwachting met elke zwaarte bedoelt.
handbook-floods-scenario = Het water komt van zee en van de rivieren. Een scenario kent alleen de vloeden die zijn inleiding aankondigt.
handbook-flood-when = Wanneer
handbook-flood-kind = Vloed
handbook-flood-size = Zwaarte
handbook-sea-to-windward = Zee aan loefzijde
handbook-flood-common = Gewoon
handbook-flood-ten-year = Eens in tien jaar
handbook-flood-fifty-year = Eens in vijftig jaar
handbook-depth = Diepte
handbook-depth-does = Gevolg
handbook-depth-harvest = Bederft de oogst van een boerderij voor { $turns ->
    [one] { $turns } beurt
   *[other] { $turns } beurten
}
handbook-depth-drowning = De eerste mensen verdrinken en voorraden bederven
handbook-depth-farm = Verwoest een boerderij
handbook-depth-deadly = Niemand overleeft
handbook-depth-building = Verwoest een molen of een haven
handbook-salt-and-silt = De zee laat zout achter: { $salt_turns } beurten lang { $salt }% minder voedsel. Een rivier laat slib achter: { $silt_turns } beurten lang { $silt }% meer.
handbook-forecast-title = De verwachting
handbook-forecast = Rekent elke storm die kan komen door met het echte water, op het land dat je kent. Ze geeft per vak de kans op overstroming, de zwakste dijken en wat je plannen redden. Is een vloed aangekondigd, dan telt alleen het werk dat op tijd klaar is.

## Storms

handbook-quarter-title = Een storm komt ergens vandaan
handbook-quarter = De pijl op de kleine kaart toont de heersende windhoek. Aan die kant staat de zee het hoogst, aan de andere kant { $percent }% daarvan. Wijs een dijk aan om te zien welke kruin hij nodig heeft.
handbook-waves-title = Golven
handbook-waves = Ze groeien boven open water en slaan over de dijken die op de wind liggen. Een vak moeras laat { $marsh }% van een golf over, en bos { $woods }%. Steen is ertegen bestand.
handbook-rivers = Rivieren
handbook-river-flood = Hoogwater is een vaste hoeveelheid water van bovenstrooms. Sluit je het in, dan stijgt het, ook bij je buren. Geef je het een polder, dan zakt het.
handbook-watches-title = Drie wachten
handbook-watches = Een grote vloed staat tot drie keer stil, als je iets te beslissen hebt. Elke wacht toont precies wat er vóór de volgende bezwijkt. Je hebt { $crews ->
    [one] { $crews } ploeg
   *[other] { $crews } ploegen
}, en één extra per { $people } inwoners, tot hoogstens { $most }.
handbook-order = Bevel
handbook-does = Effect
handbook-costs = Kosten
handbook-man = Dijk bemannen
handbook-man-does = Verhoogt hem { $height } cm en lapt hem op
handbook-man-costs = Een ploeg, die kan verdrinken
handbook-stop-gap = Bres dichten
handbook-stop-gap-does = Dicht een bres en bemant die
handbook-stop-gap-costs = Een ploeg, en een schip binnen { $tiles } vakken
handbook-evacuate = Evacueren
handbook-evacuate-does = Redt { $people } inwoners en alle boeren
handbook-evacuate-costs = Een ploeg, en een beurt stadsopbrengst
handbook-let-in = Inlaten
handbook-let-in-does = Steekt je eigen dijk door
handbook-let-in-costs = De polder
handbook-cut-theirs = Hun dijk doorsteken
handbook-cut-theirs-does = Steekt die van een buur door
handbook-cut-theirs-costs = Een ploeg, en wrok of oorlog
handbook-marks-title = Sporen in het land
handbook-marks = Een doorbraak onder { $head } cm water schuurt een wiel uit, waar de nieuwe dijk omheen moet. Beschutte ondiepten slibben op tot moeras. Een meer vreet bij elke grote vloed zijn veenoever aan lagerwal weg, tot het bedijkt of drooggemalen is.

## Acts and charters

handbook-acts-title = Tijdperken
handbook-acts = Een spel bestaat uit tijdperken van { $turns } beurten. Elk eindigt met een vloed die een naam draagt en hoger is dan de vorige. Boven aan de kaart wordt ernaar afgeteld.
handbook-act = Tijdperk
handbook-act-flood = Vloed
handbook-charters-title = Octrooien
handbook-charters = Er worden er { $least } tot { $most } aangeboden, elk over je eigen land. Je kunt er { $held } tegelijk hebben. Bij het tekenen krijg je het voorschot. Vervul je er een op tijd, dan krijg je de beloning, en soms een uitvinding. Mislukken kost het voorschot en { $percent }% van de punten.
handbook-prizes-title = Prijswateren
handbook-prizes = Moerassen, meren en zeearmen hebben een naam. Vanaf { $tiles } vakken staat er een prijs op: het eerste gewest dat { $percent }% ervan droog heeft, wint { $prize } voor elk vak van dat water.
handbook-new-land-title = Nieuw land
handbook-new-land = Elk vak polder geeft { $goods } per beurt, wat er ook op staat, en { $homes ->
    [one] { $homes } woning
   *[other] { $homes } woningen
}. Het trekt { $settlers ->
    [one] { $settlers } kolonist
   *[other] { $settlers } kolonisten
} als het voor het eerst droogvalt.
handbook-contractors-title = Aannemers
handbook-contractors = Zodra je een { $level } hebt, laat je met Inhuren aannemers je plannen meteen uitvoeren, elk voor { $percent }% van de kosten plus { $fee }. Ze komen niet als er een grote vloed is aangekondigd.
handbook-running-on-title = Doorspelen
handbook-running-on = Beëindigt beurten tot er nieuws, een keuze of een vloed is, of tot je dijkwerkers geen plannen meer hebben, hoogstens een jaar lang.

## Inventions

handbook-inventions = Je kiest er een uit { $choices } als je grootste stad een nieuw niveau bereikt, en bij sommige octrooien. Je kunt ook een keuze bestellen, de eerste voor { $cost }. Je krijgt alleen aangeboden wat op je land van nut is. Nieuwe werken verschijnen boven de bouwbalk.
handbook-invention-costs = Het kost { $cost }.
handbook-invention-act = Aangeboden vanaf tijdperk { $act }.

## Land and yields

handbook-land = Elk vak binnen je grenzen brengt elke beurt iets op. Een boerderij kost { $farm } en een haven { $port }. Elke nederzetting kan één haven hebben. Die heeft open water naast zich nodig, en kan door droogmalen dus droog komen te liggen.
handbook-tile = Vak
handbook-average-season = In een gemiddeld seizoen
handbook-meadow = Weide
handbook-forest = Bos
handbook-high-ground = Hoge grond
handbook-marsh = Moeras
handbook-farm-on-peat = Boerderij op veen
handbook-farm-on-clay = Boerderij op klei
handbook-farm-on-sand = Boerderij op zand
handbook-polder-adds = Polder geeft extra
handbook-embankment-adds = Ophoging geeft extra
handbook-upgrade-adds = { $name } geeft extra
handbook-resource = Vondst
handbook-resource-adds = Geeft extra

## Towns and people

handbook-people = Elke inwoner eet 1 voedsel per beurt. Elke { $production } inwoners geven 1 bouwstof, en elke { $money } geven 1 geld. Er worden kinderen geboren zolang het land meer monden voedt dan er zijn, en er woningen zijn. Raken de graanschuren leeg, dan verhongeren er mensen.
handbook-level = Niveau
handbook-homes = Woningen
handbook-dikes-to = Dijken tot
handbook-needs = Vereist
handbook-level-people = { $people } inwoners
handbook-levels = Elk niveau verruimt de grenzen, geeft meer gereedschap en geld, en maakt betere gebouwen mogelijk.
handbook-building = Gebouw
handbook-improves = Verbetert
handbook-founding = Met Stad sticht je op open, droog land een stad met { $settlers } kolonisten, op minstens { $tiles } vakken van elke andere nederzetting. Een plaats met minder dan { $fewest } inwoners wordt verlaten.

## Units and finds

handbook-units-title = Dijkwerkers en boeren
handbook-units = Een boer bouwt boerderijen, een dijkwerker al het andere. Elk doet één klus per beurt; een dijkwerker doet alle geplande dijken van zijn vak in één keer. Een nieuwe eenheid kost { $cost } en { $people } inwoners.
handbook-moving-title = Onderweg
handbook-moving = Een eenheid heeft { $moves } stappen. Droog land en dijken kosten er 1, moeras 2 en ondiep water 3. Vanuit je haven kan ze per boot over diep water. Selecteer een eenheid om haar te sturen of te laten verkennen.
handbook-villages-title = Dorpen
handbook-villages = Een vrij dorp sluit zich met { $people } inwoners aan bij het eerste gewest dat er met een eenheid komt.
handbook-ruins-title = Ruïnes
handbook-ruins = Je vindt er geld, gereedschap, hout, mensen of een kaart. Voor Zeeland is elke ruïne in de oceaan een verdronken stad, die haar niveaus verdient naarmate de huizen bewoond raken.
handbook-starfish-title = Zeesterren
handbook-starfish = De eerste eenheid die ze bereikt, krijgt { $goods }.
handbook-lighthouses-title = Vuurtorens
handbook-lighthouses = In elke hoek van de kaart staat er een. Bereik je hem, dan zie je de zee eromheen en geeft elk van je havens { $goods } extra.

## Seasons

handbook-seasons = Een beurt is een seizoen. De laatste drie kolommen zijn kansen.
handbook-season = Seizoen
handbook-food = Voedsel
handbook-wind = Wind
handbook-sea-flood-chance = Stormvloed
handbook-river-flood-chance = Hoogwater
handbook-ice-title = IJs
handbook-ice = Legt molens en havens dat seizoen stil, en draagt mensen en legers over het water.

## The court

handbook-court = De eigenschappen van een landsheer veranderen de regels voor het hele gewest, die van een stadhouder voor één stad. Ze worden ouder, krijgen eigenschappen en sterven. Benoem hun opvolgers aan het Hof. Af en toe stelt een gebeurtenis je voor een keuze; bij elke keuze staat wat ze doet.
handbook-trait = Eigenschap
handbook-as-governor = als stadhouder

## Nations and trade

handbook-diplomacy-title = Diplomatie
handbook-diplomacy = Gewesten die elkaar kennen, kunnen een handelsverdrag of een bondgenootschap sluiten, of een waterschap oprichten dat het dijkonderhoud verdeelt. Bij hun mening over jou staan de redenen, waaronder water dat je hun kant op stuurt. Je woord breken kost geld en aanzien.
handbook-pacts-title = Handelsverdragen
handbook-pacts = Een handelsverdrag verlaagt je marktgeld en opent hun havens. Het opent ook jouw wegen voor hun legers, ergert hun vijanden en kost het kleinste gewest één geld per beurt voor elke { $people } inwoners die het achterligt.
handbook-claims-title = Claims voor waterschade
handbook-claims = Na een vloed wordt die opnieuw doorgerekend, zonder de dijken die standhielden dicht bij de schade van een buur. Wat die buur bespaard was gebleven, is zijn claim, net als wat door een doorgestoken dijk komt. Een claim kan worden betaald of kwijtgescholden. Blijft hij { $turns ->
    [one] { $turns } beurt
   *[other] { $turns } beurten
} onbetaald, dan is hij een geldige reden voor oorlog.
handbook-boards-title = Waterschappen
handbook-boards = Een waterschap plant een stenen dijk voor het land van beide leden, tegen { $percent }% van de gewone kosten en hoger dan elk zelf kan bouwen. Beiden moeten instemmen en { $turns } beurten betalen. Een lid kan zijn bijdrage stiekem achterhouden, en dan blijft de dijk zwak. Een controle van de boeken brengt dat aan het licht.
handbook-leagues-title = Verbonden
handbook-leagues = Een gewest met { $percent }% van de op één na beste score, of met de hoofdstad van een ander, is een koploper. De anderen kunnen er een verbond tegen sluiten: ze zeggen hun verdragen met de koploper op, delen zicht en wegen, en trekken snel ten strijde.
handbook-commerce-title = Handel
handbook-commerce = De markt koopt en verkoopt voedsel, bouwstof en gereedschap, tegen prijzen die met elke koop, elke vloed en elk seizoen bewegen. Een route tussen twee havens verdient geld zolang er echt boten kunnen varen en geen vijand haar blokkeert.
handbook-nation = Gewest
handbook-nation-land = Land
handbook-nation-edge = Troef
handbook-nation-as-rival = Als rivaal

## War

handbook-war = Klik op een stad om regimenten te werven. Klik op een leger en dan op een vak om het erheen te sturen: aan het eind van elke beurt marcheert het ongeveer drie vakken. Vreemd land is gesloten zonder oorlog, bondgenootschap, verbond of handelsverdrag. De landvrede van de keizer verbiedt oorlog in de eerste { $turns } beurten.
handbook-regiment = Regiment
handbook-attack = Aanval
handbook-armour = Pantser
handbook-range = Bereik
handbook-pace = Tempo
handbook-regiment-cost = { $cost }, { $people } man
handbook-sieges-title = Belegeringen
handbook-sieges = Een dorp kun je meteen bestormen. Een ommuurde stad moet je belegeren, met één regiment meer dan haar niveau, op vaste grond ernaast. Een bestorming vraagt { $digging ->
    [one] { $digging } beurt
   *[other] { $digging } beurten
} graafwerk, en één extra per { $walls } punten muur; tot { $cannon } stukken geschut schieten die kapot. Over een bevroren gracht kun je meteen stormen. Als geen haven haar bevoorraadt, geeft de stad zich na { $turns } beurten over.
handbook-battles-title = Veldslagen
handbook-battles = Een slag wordt op het echte terrein uitgevochten, door jou of door je kapitein. Alleen militie, piekeniers en musketiers nemen een stad in. Elk stuk geschut doet { $smoke }% schade voor elk ander stuk aan zijn kant. De verliezer raakt { $loss } sterkte per regiment kwijt, het dubbele tegen ruiterij, en het geschut dat hij in de steek laat.
handbook-fleets-title = Vloten
handbook-fleets = Op de pagina Markt laat je een eskader een vijandelijke haven blokkeren, en wachtschepen een blokkade van de jouwe bevechten. Wie een gevecht verliest, verliest een eskader. Regimenten die een belegerde stad binnenvaren, brengen voedsel mee.
handbook-inundation-title = Water als wapen
handbook-inundation = Vanaf { $knee } cm water loopt geschut vast en waadt de rest een vak per beurt. Een kamp in het water verliest { $loss } sterkte per beurt en houdt geen beleg vol. Boten hebben { $boat } cm nodig. Steek een dijk door, en land met een diepte daartussenin is voor geen van beide begaanbaar, tot het bevriest.

## Winning

handbook-reclamation-title = Landaanwinning
handbook-reclamation = Bezit { $tiles } vakken gewonnen land als de vloed van een tijdperk voorbij is.
handbook-wealth-title = Rijkdom
handbook-wealth = Heb { $money } geld in de schatkist aan het eind van een tijdperk.
handbook-conquest-title = Verovering
handbook-conquest = Verover het land van je rivalen.
handbook-score-title = Score
handbook-score = Heb de hoogste score als de tijd om is, en minstens { $points } punten. Een inwoner telt voor { $person }, een vak gewonnen land voor { $tile }, een stadsniveau voor { $level } en elke { $money } geld voor 1. De punten van octrooien en prijzen komen erbij.
handbook-goals-scale = Deze doelen gelden voor dertig jaar zonder rivalen op een normale kaart. Een kleinere kaart, minder jaren en meer rivalen verlagen ze: die van dit spel staan onder Doelen, in de bovenbalk.
handbook-losing = Je verliest als je laatste nederzetting verdwenen is.
