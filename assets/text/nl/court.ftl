### Het hof. De gebeurtenissen en eigenschappen zelf staan in rules.ron.

count = Graaf { $name }
countess = Gravin { $name }
no-governor = de stadhouder
no-neighbour = de overkant
lost-town = een verloren stad
boon-local = { $modifier } in { $town }
boon-dues = { $goods } per beurt
up-to = tot { $amount }
no-consequence = er gebeurt niets

Consequence-Lasting = { $boon }, { $span } lang
Consequence-People = { $count ->
    [one] { $change } inwoner in { $place }
   *[other] { $change } inwoners in { $place }
}
settlements = { $count ->
    [one] { $count } nederzetting
   *[other] { $count } nederzettingen
}
Consequence-Joins = { $unit } ({ $people }) sluit zich bij je aan
Consequence-Dikes = { $change } op de staat van { $dikes }
Consequence-Faced = steenbekleding op { $dikes }
Consequence-Sinks = { $count ->
    [one] de bodem daalt { $depth } cm op { $count } veenvak
   *[other] de bodem daalt { $depth } cm op { $count } veenvakken
}
Consequence-Desalted = het zout verdwijnt uit { $tiles }
Consequence-Wrecked = een molen wordt verwoest
Consequence-Chart = het land wordt { $tiles } in het rond in kaart gebracht
Consequence-Gains = { $name } krijgt de eigenschap { $gained }
heir-gains = opvolger { $name } krijgt de eigenschap { $gained }
Consequence-Dismissed = { $town } verliest zijn stadhouder
Consequence-Candidate = een nieuwe kandidaat: { $known_for }
Consequence-Succession = het bewind van { $ruler } eindigt, en { $heir } volgt op
Consequence-Sequel = dit krijgt een vervolg
Consequence-Gamble = { $percent }% kans: { $won }; anders: { $lost }

CourtNews-Lapsed = “{ $title }” bleef onbeantwoord: { $outcome }.
gamble-won = Het zit mee: { $outcome }.
gamble-lost = Het zit tegen: { $outcome }.
CourtNews-Earned = { $name } heeft een eigenschap verworven: { $earned }.
CourtNews-HeirDied = Opvolger { $name } is gestorven. Een neef of nicht is nu de eerste in lijn.
CourtNews-GovernorDied = { $name } is gestorven. { $town } heeft een nieuwe stadhouder nodig.
CourtNews-Succeeded = Aan het bewind van { $old } ({ $age } jaar) is een eind gekomen. Leve { $new }!
