### Tijdperken, uitvindingen, bouwwerken, octrooien en wateren met een naam.

act-line = Tijdperk { $number }: de { $name }, ongeveer { $height }, { $turns ->
    [1] komt deze beurt
   *[other] komt in beurt { $when }, nog { $turns } te gaan
}
named-flood = De { $name }
named-flood-this-turn = De { $name }, { $size }, slaat aan het eind van deze beurt toe.
named-flood-next-turn = De { $name }, { $size }, slaat aan het eind van de volgende beurt toe.

Ground-Dry = droog
Ground-Land = droog of drassig
Ground-Polder = polder
Ground-Marsh = moeras
Ground-Water = nat
Ground-Sea = zee
Ground-Shallows = ondiepe zee
Ground-River = rivier
Ground-Peat = veen
Ground-Clay = klei
Ground-Sand = zand
Ground-Woods = bos
Ground-Dunes = duin
Ground-Farm = boerderij
Ground-Mill = molen
Ground-Port = haven
Ground-Town = nederzetting
Ground-Diked = bedijkt
# Een soort vak heet naar zijn laatste grond. De andere staan erachter, zodat ze niet verbogen worden: "kleivak (droog)".
ground-tile = { $kind ->
    [Farm] { $ground }
    [Mill] { $ground }
    [Port] { $ground }
    [Town] { $ground }
    [Dry] { $ground } vak
    [Land] { $ground } vak
    [Water] { $ground } vak
    [Diked] { $ground } vak
    [Shallows] ondiep zeevak
   *[other] { $ground }vak
}
ground-with = { $tile } ({ $quality })
ground-any = vak

bonus-for-each = { $goods } per { $ground } { $reach ->
    [1] ernaast
   *[other] binnen twee vakken
}, tot { $most } keer
bonus-on = een { $ground } geeft { $bonus }

Knack-Crews = { $amount ->
    [one] { $amount } ploeg meer bij een grote vloed.
   *[other] { $amount } ploegen meer bij een grote vloed.
}
Knack-CrestLimitCm = Dijken kunnen { $amount } cm hoger worden.
Knack-NewCrestCm = Nieuwe dijken zijn { $amount } cm hoger, voor dezelfde prijs.
Knack-GangReach = Een dijkwerker bouwt en verhoogt in één beurt de geplande dijken van alle vakken om zich heen.
Knack-LeastWindPercent = Molens draaien altijd op minstens { $amount }% van hun gewone kracht, behalve bij ijs.
Knack-Settlers = Elk vak dat je op het water wint, trekt { $amount } mensen extra.
Knack-LandPrice = Elk vak dat je op het water wint, levert { $amount } geld op.
Knack-InterestPercent = Over de eerste { $cap } geld in de schatkist krijg je { $amount }% rente per beurt.
Knack-Charters = { $amount ->
    [one] Je kunt { $amount } octrooi meer tegelijk hebben.
   *[other] Je kunt { $amount } octrooien meer tegelijk hebben.
}
Knack-FarmMoundCm = Voor boerderijen telt een vloed { $amount } cm lager.
sentence = { $words }.

work-on = Vereist een { $ground }.
work-on-beside = Vereist een { $ground } naast een { $beside }.
work-improves = Verbetert een { $building }.
work-gives = Geeft { $goods } per beurt.
work-pumps = Maalt elke beurt { $power } cm van een vak, en voert { $lift } cm op.
work-homes = Woningen voor { $count } mensen.
work-shelters = { $count } mensen uit de nederzetting zijn bij elke vloed veilig.
work-helps-mills = Molens binnen twee vakken malen { $percent }% meer, en voeren { $lift } cm hoger op.
work-breaks-waves = Laat { $percent }% van een golf over.
work-silts = Laat de zeebodem eromheen { $cm } cm per beurt opslibben, tot het moeras is.
price-lake = Na { $turns } is het vak een meer, op { $depth }.
price-sinks = Het vak zakt { $cm } cm per beurt.
price-fells = Velt eens per { $turns } een bos ernaast; bossen breken golven.
price-wears = De dijken eromheen slijten { $points } per beurt extra.
price-slows-mills = Molens binnen twee vakken malen { $percent }% minder.
price-dwellers = Er wonen { $count } mensen op de bodem van de polder, en die kunnen daar verdrinken.
price-salt = Kan niet tegen zout, en gaat bij { $cm } cm water verloren.
price-narrows = De kaden knellen de rivier af, zodat hoogwater stroomopwaarts hoger komt.
price-strands = Een haven in het slib kan droogvallen.
price-stays-wet = Loont alleen zolang het land eromheen nat blijft.

Task-Drain = Houd { $tiles } droog in { $water }
Task-KeepDry = Houd { $town } droog tot de { $flood } voorbij is
Task-Link = Open een zeeroute tussen { $from } en { $to }, met havens die { $apart } uit elkaar liggen
Task-Grow = Laat { $town } groeien tot { $count } inwoners
Task-Build = Bezit { $count } × { $work }
Task-Settle = Stuur een eenheid naar het vrije dorp { $place }
Task-Pay = Lever { $goods }
points = { $count ->
    [one] { $count } punt
   *[other] { $count } punten
}
an-invention = een uitvinding

GrowthNews-Act = Tijdperk { $number } begint. Het eindigt met de { $name }, ongeveer { $height }.
GrowthNews-Offered = Aangeboden: { $task }.
GrowthNews-Met = { $name } vervuld: { $reward }.
GrowthNews-Failed = { $name } niet vervuld. Dat kost { $cost }.
GrowthNews-Prize = { $nation } legt { $water } als eerste droog, en wint de prijs.
prize-won = Je legt { $water } als eerste droog: { $reward }.
GrowthNews-Spent = Een { $work } { $place } heeft uitgediend en is verdwenen.
GrowthNews-Felled = Een bos { $place } is naar de zaagmolen gegaan.

Refusal-NeedsInvention = Daarvoor is de uitvinding { $name } nodig.
Refusal-TooCrowded = Twee hiervan moeten minstens { $tiles } uit elkaar liggen.
Refusal-NotOffered = Dat wordt niet aangeboden.
Refusal-NothingToLearn = Er is nu niets meer waar je iets aan hebt.
Refusal-NotSigned = Dat octrooi heb je niet.
Refusal-NoContractors = Aannemers komen alleen naar een gewest met een grotere stad.
Refusal-ContractorsGone = Er is een grote vloed op komst, en de aannemers zijn naar hun eigen dijken.
Refusal-NotForContractors = Aannemers bouwen op en bij je eigen land, en steken geen dijken door.
Refusal-ChartersFull = Meer octrooien kun je niet hebben. Vervul er eerst een, of geef er een op.
