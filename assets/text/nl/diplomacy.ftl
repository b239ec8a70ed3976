### Verdragen, meningen en voorstellen.

Treaty-Peace = vrede
Treaty-TradePact = handelsverdrag
Treaty-Alliance = bondgenootschap
Treaty-WaterBoard = waterschap

clause-peace = vrede
clause-trade-pact = een handelsverdrag
clause-alliance = een bondgenootschap
clause-water-board = een waterschap
clause-league = een verbond tegen { $enemy }
clause-war = oorlog tegen { $enemy }

Reason-AtWar = We zijn in oorlog
Reason-TradePact = Ons handelsverdrag
Reason-Alliance = Ons bondgenootschap
Reason-WaterBoard = Ons waterschap
Reason-CommonEnemy = We hebben dezelfde vijand
Reason-Borders = Je grenzen komen te dichtbij
Reason-Goodwill = Je naam in den vreemde
Reason-Gifts = Je geschenken
Reason-Trade = Onze handel
Reason-WordKept = Je houdt je woord
Reason-StoodByUs = Je stond ons bij in de oorlog
Reason-WordBroken = Je brak je woord aan ons
Reason-Faithless = Je brak je woord aan anderen
Reason-Renounced = Je zegde een verdrag op
Reason-Attacked = Je verklaarde ons de oorlog
Reason-Bloodshed = Je vergoot ons bloed
Reason-TownTaken = Je nam onze steden in
Reason-Blockade = Je blokkeerde onze havens
Reason-Conqueror = Je verovert andermans steden
Reason-Runaway = We vrezen je macht
Reason-League = Ons verbond
Reason-CapitalHeld = Je bezet onze hoofdstad
Reason-TradesWithEnemy = Je handelt met onze vijand
Reason-Forgiven = Je vergaf ons ons water
Reason-Audited = Je twijfelde aan onze eerlijkheid
Reason-Cheated = Je bedroog ons waterschap
Reason-MillWater = Je molens slaan uit op ons land
Reason-FloodWater = Je dijken joegen de vloed naar ons
Reason-DikeCut = Je stak een dijk door en ons land verdronk

Motive-Liking = We zijn je goedgezind
Motive-Dislike = We moeten je niet
Motive-Wariness = We tekenen niet zomaar
Motive-Profit = We worden er allebei beter van
Motive-Inclined = Het ligt in onze aard
Motive-Disinclined = Het ligt niet in onze aard
Motive-Weariness = Deze oorlog heeft lang genoeg geduurd
Motive-Zeal = We zijn nog maar net begonnen
Motive-Winning = We zijn aan de winnende hand
Motive-Losing = De oorlog verloopt slecht voor ons
Motive-CommonEnemy = We hebben dezelfde vijand
Motive-FriendOfEnemy = Je bent bondgenoot van onze vijand
Motive-DikesRelieved = Je zou meebetalen aan onze dijken
Motive-DikesBurden = We zouden voor jouw dijken betalen
Motive-QuarrelSettled = Het zou onze twist over water beslechten
Motive-Duty = Een bondgenoot houdt zijn woord
Motive-NotOurWar = Je bent deze oorlog zelf begonnen
Motive-Torn = We hebben je vijand ons woord gegeven
Motive-Paid = Wat je geeft, is welkom
Motive-Costly = Je vraagt wel erg veel
Motive-NotForSale = Voor vriendschap betalen we niet
Motive-NotBeaten = Zo verslagen zijn we niet, dat we dat betalen
Motive-Margin = Wij moeten er ook aan verdienen
Motive-OwnOffer = We hebben het zelf voorgesteld
Motive-Runaway = Ze slokken ons een voor een op
Motive-League = We laten het verbond niet in de steek
Motive-CapitalLost = Niet zolang je onze hoofdstad bezet
Motive-Besieging = Je stad staat op vallen
Motive-Undersold = Je waren zouden onze ambachtslieden ruïneren
Motive-Underselling = Onze waren zouden bij jou goed verkopen
Motive-OutOfReach = Onze soldaten kunnen daar niet komen
Motive-Needs = We komen { $good } tekort
Motive-HasPlenty = Aan zoveel { $good } hebben we niets
Motive-CannotSpare = Zoveel { $good } kunnen we niet missen
quoted-motive = “{ $motive }.”

Temperament-Diking = Dijkenbouwers, dol op waterschappen
Temperament-Trading = Kooplui, tuk op handelsverdragen
Temperament-Warlike = Krijgslustig, en traag met vrede
Temperament-Cautious = Voorzichtig, en snel tot vrede bereid

DiplomacyNews-Met = Je hebt kennisgemaakt met { $other }.
DiplomacyNews-WarDeclared = { $by } verklaart { $on } de oorlog.
war-declared-by-you = Je bent in oorlog met { $on }.
war-declared-on-you = { $by } verklaart je de oorlog!
DiplomacyNews-Signed = { $first } en { $second } tekenen voor { $clause }.
DiplomacyNews-Renounced = { $by } zegt jullie { $treaty } op.
DiplomacyNews-TruceEnded = Je bestand met { $other } is afgelopen.
DiplomacyNews-WordBroken = { $by } brak zijn woord, en moet je { $goods } betalen.
word-broken-by-you = Je brak je woord aan { $to }, en dat kost je { $goods }.
DiplomacyNews-DebtPaid = { $by } lost { $goods } van zijn schuld af.
debt-paid-by-you = Je lost { $goods } van je schuld aan { $to } af.
DiplomacyNews-Gift = { $from } schenkt je { $goods }.
DiplomacyNews-Lapsed = Je voorstel aan { $to } is verlopen.
offer-accepted = { $by } zegt ja tegen { $subject }.
offer-declined = { $by } zegt nee tegen { $subject }.
subject-call = je oproep tot de strijd
subject-barter = jouw { $give } voor hun { $ask }
complaint = { $onto } klaagt: “{ $reason }.”
water-from-mill = { $by } slaat zijn water uit op jouw land.
DiplomacyNews-Runaway = { $nation } wordt gevreesd om zijn rijkdom of zijn veroveringen. Er is sprake van een verbond.
you-are-runaway = De andere gewesten beginnen je rijkdom of je veroveringen te vrezen.
DiplomacyNews-JoinedLeague = { $nation } sluit zich aan bij het verbond tegen { $against }.
DiplomacyNews-LeagueEnded = Het verbond tegen { $against } is uiteengevallen.

ClaimStage-Made = { $side ->
    [own] Het water van { $other } heeft je { $money } geld gekost, en dat eis je terug.
   *[other] { $other } eist { $money } geld voor het water dat jij die kant op stuurde.
}
ClaimStage-Paid = { $side ->
    [own] { $other } betaalt je claim van { $money } geld.
   *[other] Je hebt { $other } zijn { $money } geld betaald, en de twist is voorbij.
}
ClaimStage-Forgiven = { $side ->
    [own] Je hebt { $other } zijn water vergeven.
   *[other] { $other } vergeeft je je water, en laat zijn claim vallen.
}
ClaimStage-Enforced = { $side ->
    [own] Volgens de vrede is { $other } je de claim van { $money } geld schuldig.
   *[other] Volgens de vrede ben je { $other } de claim van { $money } geld schuldig.
}
ClaimStage-Dropped = { $side ->
    [own] Je claim op { $other } is verjaard.
   *[other] De claim van { $other } op jou is verjaard.
}
claim-flood = De vloed is opnieuw doorgerekend zonder de dijken van { $nation }. Die stuwden het water { $place } tot { $rise } cm op.
claim-cut = Er kwam water door een dijk die { $nation } had geopend, en het steeg { $place } tot { $rise } cm.
claim-loss = Dat kostte { $people } het leven en trof { $farms }, op { $tiles }: { $money } geld.

SchemeStage-Drafted = Je waterschap met { $other } heeft een plan voor een dijk opgesteld.
SchemeStage-Agreed = Jij en { $other } zijn het eens over de dijk van het waterschap, en het werk begint.
SchemeStage-Shelved = Het plan van je waterschap met { $other } is van de baan.
SchemeStage-Built = De dijk van je waterschap met { $other } ligt er, in steen.
SchemeStage-Skimped = De dijk van je waterschap met { $other } ligt er, maar { $figure }% van het geld is nooit gekomen. Hij heeft geen steen en moet worden hersteld.
SchemeStage-BooksInOrder = De boeken kloppen, en { $other } is beledigd.
SchemeStage-CheatFound = Uit de boeken blijkt dat { $other } zijn bijdrage heeft achtergehouden. Het moet je { $figure } geld betalen.
SchemeStage-FoundOut = { $other } heeft ontdekt dat je je bijdrage achterhield. Dat kost je { $figure } geld, en elk gewest weet ervan.

you-call = Je roept { $other } op tot { $given }.
they-call = { $other } roept je op tot { $given }.
you-ask = Je vraagt { $other } om { $ask }.
they-ask = { $other } vraagt je om { $ask }.
you-offer = Je biedt { $other } { $given } aan.
they-offer = { $other } biedt je { $given } aan.
you-barter = Je biedt { $other } { $given } in ruil voor { $ask }.
they-barter = { $other } biedt je { $given } in ruil voor { $ask }.
