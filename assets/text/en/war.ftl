### Campaigns and battles.

WarNews-TownTaken = { $nation } has lost the town of { $town } to you. Your plunder is { $plunder } money.
WarNews-TownLost = The town of { $town } has fallen to { $nation }, whose plunder is { $plunder } money.
WarNews-TownHeld = { $town } has held against { $nation }.
WarNews-AttackFailed = Your attack on { $town } has failed.
WarNews-TurnedBack = Your army has halted. { $why }
WarNews-DikeCut = The dike is cut. The water comes in when the turn ends.
WarNews-DikeCutByEnemy = Soldiers of { $nation } have cut your dike. The water comes in { $place }.
WarNews-RaidFailed = Your raid on the dike has failed.
WarNews-SoldiersDrowned = The flood has swept your soldiers { $place }: { $drowned } drowned.
WarNews-Desertion = Unpaid soldiers are deserting. Find money, or disband regiments.
WarNews-ArmyBeaten = { $nation } has beaten your army { $place }.
army-won = You have beaten an army of { $nation } { $place }.
WarNews-Arrived = Your army has arrived { $place }.
WarNews-ArmySighted = An army of { $nation } is in the field { $place }: { $regiments }.
WarNews-CampSuffers = Your army { $place } { $cause ->
    [water] stands in water
   *[winter] winters in the field
}, and sickens.{ $lost ->
    [0] {""}
    [one] {" "}A regiment is lost.
   *[other] {" "}{ $lost } regiments are lost.
}

SiegeStage-Begun = { $side ->
    [own] You have laid siege to { $town }.
   *[other] { $nation } has laid siege to { $town }.
}
SiegeStage-Ripe = { $side ->
    [own] Your trenches have reached the walls of { $town }. You can storm it.
   *[other] The trenches of { $nation } have reached the walls of { $town }. An assault may come.
}
SiegeStage-Hungry = { $town } has eaten its stores, and its defenders weaken.
SiegeStage-Fed = Ships have brought food into { $town }.
SiegeStage-Lifted = The siege of { $town } is lifted.
SiegeStage-Surrendered = { $town } is starved out, and opens its gates.

BattleEnding-Stormed = The last defender is gone. { $attacker } takes { $town }.
BattleEnding-Occupied = No defender is left in the streets. { $attacker } takes { $town }.
BattleEnding-Repulsed = The attack is broken. { $defender } keeps { $town }.
BattleEnding-Nightfall = Night falls, and { $town } still holds.
BattleEnding-Retreat = { $attacker } sounds the retreat. { $town } holds.
BattleEnding-NoFoot = { $attacker } has no foot soldiers left to enter { $town }.
camp-taken = { $attacker } drives { $defender } from the field.
camp-held = { $defender } holds the field against { $attacker }.
town-given-up = { $defender } gives { $town } up to { $attacker }.

burghers = Burghers
your-troop = your { $troop }
their-troop = their { $troop }
Manner-Attack = { $by } hit { $target } for { $damage }.
Manner-Opportunity = { $by } fire on { $target } for { $damage }.
Manner-Return = { $by } hit back at { $target } for { $damage }.
walls-battered = The walls lose { $damage }.
troop-routed = { $troop } break and run.
troop-destroyed = { $troop } are destroyed.

BlowFactor-ThinnedRanks = Thinned ranks
BlowFactor-Experience = Experience
BlowFactor-Prey = Their natural prey
BlowFactor-HigherGround = Higher ground
BlowFactor-Wading = Striking from the water
BlowFactor-TargetWading = Target in the water
BlowFactor-Armour = Armour
BlowFactor-Walls = Walls
BlowFactor-Woods = Woods
BlowFactor-BehindDike = Behind a dike
BlowFactor-HastyShot = A hasty shot
BlowFactor-StrikingBack = Striking back
BlowFactor-Smoke = Smoke of the other guns
