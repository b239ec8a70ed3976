### Campaigns and battles.

WarNews-TownTaken = You have taken { $town } from { $nation }, and { $plunder } money with it.
WarNews-TownLost = { $town } has fallen to { $nation }, and { $plunder } money with it.
WarNews-TownHeld = { $town } has held against { $nation }.
WarNews-AttackFailed = Your attack on { $town } has failed.
WarNews-TurnedBack = Your army has turned back. { $why }
WarNews-DikeCut = The dike is cut. The water comes in when the turn ends.
WarNews-DikeCutByEnemy = Soldiers of { $nation } have cut your dike. The water comes in { $place }.
WarNews-RaidFailed = Your raid on the dike has failed.
WarNews-GarrisonFlooded = The flood has swept the garrison of { $town }: { $drowned } drowned.
WarNews-Desertion = Unpaid soldiers are deserting. Find money, or disband regiments.

BattleEnding-Stormed = The last defender is gone. { $attacker } takes { $town }.
BattleEnding-Occupied = No defender is left in the streets. { $attacker } takes { $town }.
BattleEnding-Repulsed = The attack is broken. { $defender } keeps { $town }.
BattleEnding-Nightfall = Night falls, and { $town } still holds.
BattleEnding-Retreat = { $attacker } sounds the retreat. { $town } holds.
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
