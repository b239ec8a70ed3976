### Veldtochten en veldslagen.

WarNews-TownTaken = Je hebt { $town } op { $nation } veroverd. Je buit is { $plunder } geld.
WarNews-TownLost = { $town } is in handen gevallen van { $nation }, met een buit van { $plunder } geld.
WarNews-TownHeld = { $town } heeft standgehouden tegen { $nation }.
WarNews-AttackFailed = Je aanval op { $town } is mislukt.
WarNews-TurnedBack = Je leger heeft halt gehouden. { $why }
WarNews-DikeCut = De dijk is doorgestoken. Aan het eind van de beurt komt het water binnen.
WarNews-DikeCutByEnemy = Soldaten van { $nation } hebben je dijk doorgestoken. Het water komt { $place } binnen.
WarNews-RaidFailed = Je overval op de dijk is mislukt.
WarNews-SoldiersDrowned = De vloed heeft je soldaten { $place } overvallen: { $drowned } verdronken.
WarNews-Desertion = Soldaten zonder soldij deserteren. Zorg voor geld, of dank regimenten af.
WarNews-ArmyBeaten = { $nation } heeft je leger { $place } verslagen.
army-won = Je hebt { $place } een leger van { $nation } verslagen.
WarNews-Arrived = Je leger is { $place } aangekomen.
WarNews-ArmySighted = Een leger van { $nation } ligt { $place } te velde: { $regiments }.
WarNews-CampSuffers = Je leger { $place } { $cause ->
    [water] staat in het water
   *[winter] overwintert te velde
}, en wordt ziek.{ $lost ->
    [0] {""}
    [one] {" "}Er is een regiment verloren.
   *[other] {" "}Er zijn { $lost } regimenten verloren.
}

SiegeStage-Begun = { $side ->
    [own] Je hebt het beleg voor { $town } geslagen.
   *[other] { $nation } heeft het beleg voor { $town } geslagen.
}
SiegeStage-Ripe = { $side ->
    [own] Je loopgraven hebben de muren van { $town } bereikt. Je kunt de stad bestormen.
   *[other] De loopgraven van { $nation } hebben de muren van { $town } bereikt. Er kan een bestorming komen.
}
SiegeStage-Hungry = { $town } is door zijn voorraden heen, en de verdedigers verzwakken.
SiegeStage-Fed = Schepen hebben voedsel naar { $town } gebracht.
SiegeStage-Lifted = Het beleg van { $town } is opgebroken.
SiegeStage-Surrendered = { $town } is uitgehongerd, en opent de poorten.

BattleEnding-Stormed = De laatste verdediger is weg. { $attacker } neemt { $town } in.
BattleEnding-Occupied = In de straten is geen verdediger meer over. { $attacker } neemt { $town } in.
BattleEnding-Repulsed = De aanval is afgeslagen. { $defender } behoudt { $town }.
BattleEnding-Nightfall = De nacht valt, en { $town } houdt nog stand.
BattleEnding-Retreat = { $attacker } blaast de aftocht. { $town } houdt stand.
BattleEnding-NoFoot = { $attacker } heeft geen voetvolk meer om { $town } binnen te trekken.
camp-taken = { $attacker } verdrijft { $defender } van het slagveld.
camp-held = { $defender } houdt stand tegen { $attacker }.
town-given-up = { $defender } geeft { $town } over aan { $attacker }.

# Een troep is enkelvoud of meervoud, dus deze regels hebben geen persoonsvorm.
burghers = Poorters
your-troop = je { $troop }
their-troop = hun { $troop }
Manner-Attack = Aanval van { $by } op { $target }: { $damage } schade.
Manner-Opportunity = Salvo van { $by } op { $target }: { $damage } schade.
Manner-Return = Tegenaanval van { $by } op { $target }: { $damage } schade.
walls-battered = De muren verliezen { $damage }.
troop-routed = Op de vlucht geslagen: { $troop }.
troop-destroyed = Vernietigd: { $troop }.

BlowFactor-ThinnedRanks = Uitgedunde gelederen
BlowFactor-Experience = Ervaring
BlowFactor-Prey = Hun natuurlijke prooi
BlowFactor-HigherGround = Hoger terrein
BlowFactor-Wading = Aanval vanuit het water
BlowFactor-TargetWading = Doelwit in het water
BlowFactor-Armour = Pantser
BlowFactor-Walls = Muren
BlowFactor-Woods = Bos
BlowFactor-BehindDike = Achter een dijk
BlowFactor-HastyShot = Een haastig schot
BlowFactor-StrikingBack = Terugslaan
BlowFactor-Smoke = Rook van het andere geschut
