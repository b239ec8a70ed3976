### Treaties, opinions and offers.

Treaty-Peace = peace
Treaty-TradePact = trade pact
Treaty-Alliance = alliance
Treaty-WaterBoard = water board

clause-peace = peace
clause-trade-pact = a trade pact
clause-alliance = an alliance
clause-water-board = a water board
clause-league = a league against { $enemy }
clause-war = war on { $enemy }

Reason-AtWar = We are at war
Reason-TradePact = Our trade pact
Reason-Alliance = Our alliance
Reason-WaterBoard = Our water board
Reason-CommonEnemy = We share an enemy
Reason-Borders = Your borders crowd ours
Reason-Goodwill = Your name abroad
Reason-Gifts = Your gifts
Reason-Trade = Our trade
Reason-WordKept = You keep your word
Reason-StoodByUs = You stood by us in war
Reason-WordBroken = You broke your word to us
Reason-Faithless = You broke your word to others
Reason-Renounced = You ended a treaty
Reason-Attacked = You declared war on us
Reason-Bloodshed = You shed our blood
Reason-TownTaken = You took our towns
Reason-Blockade = You blockaded our ports
Reason-Conqueror = You take other nations' towns
Reason-Runaway = We fear your power
Reason-League = Our league
Reason-CapitalHeld = You hold our capital
Reason-TradesWithEnemy = You trade with our enemy
Reason-Forgiven = You forgave us our water
Reason-Audited = You doubted our honesty
Reason-Cheated = You cheated our water board
Reason-MillWater = Your mills pump onto our land
Reason-FloodWater = Your dikes turned the flood on us
Reason-DikeCut = You cut a dike and drowned our land

Motive-Liking = We think well of you
Motive-Dislike = We think ill of you
Motive-Wariness = We do not sign lightly
Motive-Profit = We would both profit by it
Motive-Inclined = It suits our ways
Motive-Disinclined = It goes against our ways
Motive-Weariness = This war has gone on long enough
Motive-Zeal = We have only just begun
Motive-Winning = We are winning
Motive-Losing = The war goes badly for us
Motive-CommonEnemy = We share an enemy
Motive-FriendOfEnemy = You are allied to our enemy
Motive-DikesRelieved = You would help to pay for our dikes
Motive-DikesBurden = We would be paying for your dikes
Motive-QuarrelSettled = It would settle our quarrel over water
Motive-Duty = An ally keeps its word
Motive-NotOurWar = You began this war yourself
Motive-Torn = We have given our word to your enemy
Motive-Paid = What you give is welcome
Motive-Costly = You ask a great deal
Motive-NotForSale = We do not pay for friendship
Motive-NotBeaten = We are not so beaten as to pay that
Motive-Margin = We must gain by it too
Motive-OwnOffer = We have offered it ourselves
Motive-Runaway = They will swallow us one by one
Motive-League = We will not desert the league
Motive-CapitalLost = Not while you hold our capital
Motive-Besieging = Your town is about to fall
Motive-Undersold = Your wares would ruin our craftsmen
Motive-Underselling = Our wares would sell well with you
Motive-OutOfReach = Our soldiers could not get there
Motive-Needs = We are short of { $good }
Motive-HasPlenty = We have no use for so much { $good }
Motive-CannotSpare = We cannot spare that much { $good }
quoted-motive = “{ $motive }.”

Temperament-Diking = Dike builders, fond of water boards
Temperament-Trading = Merchants, eager for trade pacts
Temperament-Warlike = Warlike, and slow to make peace
Temperament-Cautious = Cautious, and quick to make peace

DiplomacyNews-Met = You have met { $other }.
DiplomacyNews-WarDeclared = { $by } declares war on { $on }.
war-declared-by-you = You are at war with { $on }.
war-declared-on-you = { $by } declares war on you!
DiplomacyNews-Signed = { $first } and { $second } make { $clause }.
DiplomacyNews-Renounced = { $by } ends your { $treaty }.
DiplomacyNews-TruceEnded = Your truce with { $other } has run out.
DiplomacyNews-WordBroken = { $by } broke its word, and forfeits { $goods } to you.
word-broken-by-you = You broke your word to { $to }, and forfeit { $goods }.
DiplomacyNews-DebtPaid = { $by } pays { $goods } of its debt.
debt-paid-by-you = { $goods } of your debt goes to { $to }.
DiplomacyNews-Gift = { $from } sends you a gift of { $goods }.
DiplomacyNews-Lapsed = Your offer to { $to } has lapsed.
offer-accepted = { $by } accepts { $subject }.
offer-declined = { $by } declines { $subject }.
subject-call = your call to arms
subject-barter = your { $give } for their { $ask }
complaint = { $onto } complains: “{ $reason }.”
water-from-mill = { $by } pumps its water onto your land.
DiplomacyNews-Runaway = { $nation } is feared for its wealth or its conquests. There is talk of a league.
you-are-runaway = The other nations have begun to fear your wealth or your conquests.
DiplomacyNews-JoinedLeague = { $nation } joins the league against { $against }.
DiplomacyNews-LeagueEnded = The league against { $against } has broken up.

ClaimStage-Made = { $side ->
    [own] The water of { $other } has cost you { $money } money, which you claim.
   *[other] { $other } claims { $money } money for the water that you sent its way.
}
ClaimStage-Paid = { $side ->
    [own] { $other } pays your claim of { $money } money.
   *[other] You have paid { $other } its { $money } money, and the quarrel is over.
}
ClaimStage-Forgiven = { $side ->
    [own] You have forgiven { $other } its water.
   *[other] { $other } forgives you your water, and drops its claim.
}
ClaimStage-Enforced = { $side ->
    [own] By the peace, { $other } owes you your claim of { $money } money.
   *[other] By the peace, you owe { $other } its claim of { $money } money.
}
ClaimStage-Dropped = { $side ->
    [own] Your claim on { $other } has lapsed.
   *[other] The claim of { $other } on you has lapsed.
}
claim-flood = The flood was solved again without the dikes of { $nation }. They raised it by up to { $rise } cm { $place }.
claim-cut = Water came through a dike that { $nation } opened, and rose by up to { $rise } cm { $place }.
claim-loss = That cost { $people } and harmed { $farms }, on { $tiles }: { $money } money.

SchemeStage-Drafted = Your water board with { $other } has drawn up a plan for a dike.
SchemeStage-Agreed = You and { $other } have agreed on the board's dike, and work begins.
SchemeStage-Shelved = The plan of your water board with { $other } is shelved.
SchemeStage-Built = The dike of your water board with { $other } stands, in stone.
SchemeStage-Skimped = The dike of your water board with { $other } stands, but { $figure }% of the money never came. It has no stone, and needs repair.
SchemeStage-BooksInOrder = The books are in order, and { $other } is offended.
SchemeStage-CheatFound = The audit shows that { $other } has kept back its dues. It forfeits { $figure } money to you.
SchemeStage-FoundOut = { $other } has found that you kept back your dues. You forfeit { $figure } money, and every nation knows.

you-call = You call on { $other } to join your { $given }.
they-call = { $other } calls on you to join its { $given }.
you-ask = You ask { $other } for { $ask }.
they-ask = { $other } asks you for { $ask }.
you-offer = You offer { $other } { $given }.
they-offer = { $other } offers you { $given }.
you-barter = You offer { $other } { $given } for { $ask }.
they-barter = { $other } offers you { $given } for { $ask }.
