## Any screen
screen-back = Terug
back-to-title = Naar het beginscherm
back-to-game = Terug naar het spel
back-to-editor = Terug naar de editor

## The title
title-motto = Win het land van het water
title-continue = Verder spelen
title-new-game = Nieuw spel
title-tutorial = Oefenspel
title-tutorial-hint = Win je eerste polder, in tien minuten.
title-campaign = Campagne
title-campaign-hint = Zes scenario’s uit de geschiedenis, van 1421 tot 1953.
title-editor = Scenario-editor
title-lab = Waterlab
title-load = Laden
title-settings = Instellingen
title-quit = Afsluiten
title-rescued = Polder Age liep op een fout, en heeft je spel gered. Met Verder spelen pak je het op. Komt de fout terug, laad dan een automatisch opgeslagen spel.

## New game
new-for-editor = Een kaart om mee te beginnen
new-size = Grootte
new-map = Kaart
new-real = Eigen land…
new-real-hint = Speel op het echte terrein uit een hoogtebestand, bijvoorbeeld van het AHN.
new-real-file = Het echte terrein van { $file }
new-seed = Startgetal
new-seed-hint = Een woord of een getal. Hetzelfde startgetal geeft dezelfde kaart en hetzelfde weer.
new-another-map = Andere kaart
new-other-towns = Andere steden
new-length = Duur
new-endless = Geen klok en geen overwinning.
new-water = Water
new-detail = { $cells } cellen per vak
new-detail-hint = Fijner water is trager, en een vloed ziet er echter uit. De regels zijn dezelfde.
new-cells = Cellen van { $metres } m.
new-cells-fine = Cellen van { $metres } m, met kreken, sloten en terpen.
new-cells-real-coarse = Elk vak is vlak: fijner water behoudt het detail.
new-cells-real = De grond behoudt de echte sloten en kaden.
new-flood-quick = Een vloed kost hier nog geen seconde.
new-flood-time = Een vloed kost hier zo’n { $seconds } s.
new-nation = Gewest
new-nation-hint = Elk gewest begint op zijn eigen soort land, genoemd naar een stam uit Polytopia.
new-nation-on = { $nation }, op { $land }-land
new-land = Zijn land: { $land }.
new-edge = Zijn voordeel: { $edge }.
new-edge-and-dowry = Zijn voordeel: { $edge }, en { $goods } extra bij het begin.
new-players = Spelers
new-players-unit = aan dit scherm
new-rivals = Rivalen
new-rivals-unit = computergewesten
new-skill = Hun niveau
new-skill-easy = Makkelijk
new-skill-normal = Normaal
new-skill-hard = Moeilijk
new-skill-hint = Rivalen spelen op elk niveau volgens jouw regels.
new-begin = Beginnen
new-edit = Deze kaart bewerken
new-no-map = Deze keuzes geven geen kaart.

## Real ground
ground-choose = Kies een hoogtebestand
ground-reading = Het bestand wordt gelezen
ground-unread = Van dat bestand komt geen kaart
ground-z-scale = Het aantal meters in één hoogte-eenheid
ground-cell-size = De zijde van een cel, in meters
ground-retry = Hiermee lezen
ground-square = Het vierkant
ground-km = { $km } km
ground-sea = Het zeepeil
ground-help = Sleep het vierkant over het bestand.
ground-true = Een vak is { $metres } m echt terrein, op ware hoogte.
ground-stretched = Een vak is { $metres } m echt terrein. Het reliëf is te flauw om op te spelen, en is daarom { $times } keer uitgerekt.
ground-flattened = Een vak is { $metres } m echt terrein. Het reliëf is te groot om op te spelen, en is daarom afgevlakt tot { $percent }%.

## Mods
mods-button = { $count ->
    [0] Mods…
    *[other] Mods: { $count } aan…
    }
mods-title = Mods
mods-too-many = Een spel neemt hoogstens { $most } mods.
mods-add = Nieuw in dit spel: { $rows }.
mods-folder = De mod die je het laatst aanzet, ligt bovenop. Een nieuwe zet je als map in { $folder }
mods-no-folder = Een browser kent alleen het voorbeeld. Een spel dat met andere mods is opgeslagen, neemt ze mee.

## The campaign
campaign-play = Spelen
campaign-progress = { $won } van { $all } gewonnen
campaign-medal = Je beste resultaat: { $medal }.
campaign-file = Een bestand spelen…
campaign-file-choose = Kies een scenariobestand
briefing-span = { $first } tot { $last } · { $turns }
briefing-flood = Eind { $when }: { $flood } van { $size }.
briefing-modifier = Voor jou geldt: { $modifier }.
briefing-by = Uiterlijk eind { $when }
briefing-at = Aan het eind van { $when }
briefing-for-medals = Voor zilver en goud
briefing-medals = Winnen geeft brons. Met één hiervan wordt het zilver, met allemaal goud:

## The last screen
over-victory = Overwinning
over-defeat = Nederlaag
over-end = Het einde
over-time = De tijd is om
over-won = { $how ->
    [Reclamation] { $nation } heeft zijn eigen land gemaakt, en wint door landwinning.
    [Wealth] { $nation } is rijker geworden dan koningen, en wint door rijkdom.
    [Conquest] { $nation } heerst over de Lage Landen, en wint door verovering.
    *[other] { $nation } heeft droge voeten gehouden, en wint op punten.
    }
over-other-won = { $how ->
    [Reclamation] { $nation } heeft gewonnen door landwinning.
    [Wealth] { $nation } heeft gewonnen door rijkdom.
    [Conquest] { $nation } heeft gewonnen door verovering.
    *[other] { $nation } heeft gewonnen op punten.
    }
over-wiped-out = { $nation } bestaat niet meer. Waar zijn mensen woonden, groeit riet.
over-fell-short = { $nation } heeft het overleefd, maar zijn doel niet gehaald.
over-reclaimed = { $tiles } polder
over-drowned = { $drowned } verdronken in { $floods }
over-battles = { $battles } in het land
over-score = score { $score }
over-score-short = score { $score } (winst vraagt { $need })
over-start = In { $year }
over-graph-people = Inwoners
over-graph-tiles = Gewonnen vakken
over-graph-score = Score
over-again = Opnieuw spelen
over-next = Volgend scenario
over-play-on = Doorspelen
over-play-on-hint = Ga door met dit spel, zonder einde.

## The story of a game
story-play = Afspelen
story-pause = Pauze
story-export = Opslaan als GIF…
story-filming = De film wordt gemaakt: beeld { $done } van { $all }. Blijf op dit scherm tot hij is opgeslagen.
story-export-title = Het verhaal opslaan als GIF
story-saved = Opgeslagen als { $file }.
story-unsaved = Kan { $file } niet schrijven: { $cause }.
story-broken = Het verhaal springt naar het einde: { $cause }.
story-breaches = { $count ->
    [one] { $count } doorbraak
    *[other] { $count } doorbraken
    }
story-wars = { $count ->
    [one] een oorlog verklaard
    *[other] { $count } oorlogen verklaard
    }
story-standing = { $people }, { $tiles } polder, score { $score }
