### The pages that the top bar opens, the battle screen, and the map's legends.

## Goals

goals-any-one = Any one of these wins the game. You lose if your people are gone.
goals-endless = This game has no end and no victory. Keep your people alive, and see how far you get.
goals-reclamation = Reclamation
goals-wealth = Wealth
goals-conquest = Conquest
goals-score = Score
goals-reclamation-progress = { $have } of { $need } tiles won from the water, held when an act ends
goals-wealth-progress = { $have } of { $need } money in the treasury when an act ends
goals-conquest-progress = { $have } of { $need } capitals in your hands, your own included
goals-score-progress = { $have } of { $need } points needed, so far, to lead when time is up
goals-you = { $name } (you)
goals-scores-note = The scores of the nations that you have met.
goals-hint = Hint { $number }
goals-click-for-briefing = Click for the briefing and the hints.

## Plans and contractors

plans-page-empty = There are no plans. Draw some with the tools along the bottom.
plans-page-about = When you end the turn, idle units take these in order. Each is paid for when it is built.
plans-page-go-there = Go there
plans-page-do-first = Do first
plans-page-is-first = It is first already.
plans-page-erase = Erase
plans-page-auto-repair = Plan repairs by themselves, for worn dikes and wrecked buildings
hire-button = Hire
hire-button-count = Hire × { $count }
hire-about = Contractors build { $plans } at once, for { $cost }.

## Charters and prize waters

charters-on-offer = On offer
charters-in-hand = In hand: { $count } of { $limit }
charters-give-up = Give up
charters-sign = Sign
charters-show = Show
charters-show-about = Goes there on the map.
charters-task = { $task }, within { $turns }.
charters-progress = Now: { $count }.
charters-advance = { $advance } at once. Then { $reward }.
charters-reward = Brings { $reward }.
charters-forfeit = Failing costs { $forfeit }.
charters-open-for = Open for { $turns }.
prizes-title = Prize waters
prizes-about = The first nation to hold most of a large water dry wins its prize. The map crowns their names.
prizes-own-tiles = You { $dry } of { $needed }

## Inventions

inventions-choose = Choose an invention
inventions-put-off = Close this to look at the map first. The choice waits under Charters.
inventions-yield-now = On your land now: { $now } a turn.
inventions-yield-best = On your best tile: { $best } a turn.
inventions-title = Inventions
inventions-about = You pick one when your greatest town grows, and when you meet a charter that brings one.
inventions-commission = Commission an invention
inventions-commission-about = Buys a pick. Each is dearer than the last.

## The market

market-tab-stalls = Buy and sell
market-tab-offers = { $count ->
    [0] Offers
   *[other] Offers ({ $count } waiting)
}
market-tab-routes = { $count ->
    [0] Sea routes
   *[other] Sea routes ({ $count } to be had)
}
market-no-partner = You have met no one to trade with yet.
market-offers-about = Nations charge no fee, and a friend asks less than a stranger. Trade makes friends.
market-about = The market takes a fee of { $fee }% each way. The more you buy, the more each costs, and the more you sell, the less each fetches; { $recovery }% of that wears off each turn.
market-each = each
market-usual-price = The usual price is { $price }. In per cent:
market-pressure = Your trades: { $percent }%
market-held = You have { $held }
market-buy = Buy { $amount }
market-buy-for = Buy { $amount } for { $money } money
market-sell = Sell { $amount }
market-sell-for = Sell { $amount } for { $money } money
market-world-price = At the world's price
market-price-moved = Your trades move the price
market-fee = Fee and rounding
market-in-all = In all
market-will-spoil = { $spoiling } will spoil this turn.
market-will-hunger = { $lack } of your people will go hungry.
market-plans-lack = Your plans lack { $lack }.
market-take-amount = Click to take this amount.

## Sea routes

routes-about = A ship earns money between two of your ports, and more to the port of a nation with which you have a trade pact. It needs open water all the way: a dike or new land ends the route, and ice stops it. In war, a squadron shuts an enemy's port, and guard ships fight a blockade of yours.
routes-own = Your ships
routes-harbour-dues = Foreign ships pay { $money } money in your ports this turn.
routes-new = New routes
routes-no-other-port = You know of no other port to sail to. Build one at another town, or explore.
routes-no-port = You have no port. Build one beside open water.
routes-fitting = Sails next turn
routes-sailing = Under sail
routes-frozen = Frozen in
routes-wrecked = A port is wrecked
routes-blockaded = Blockaded
routes-end = End it
routes-end-about = Frees the berth. The ship's cost is not returned.
routes-no-pact = Needs a trade pact
routes-no-water = No way by water
routes-no-berth = No free berth
routes-too-near = Too near
routes-own-port-wrecked = Your port is wrecked
routes-blockade = Blockade it
routes-guard = Fit out guard ships
routes-fit-out = Fit out a ship
routes-from = From { $port }
routes-to = to { $port }
routes-port-of = a port of { $nation }
routes-see-port = { $nation }. Click to see the port on the map.
routes-earnings = { $money } money a turn
routes-blockade-about = The squadron's pay. The port earns nothing, and neither ships soldiers nor feeds a besieged town.
routes-guard-about = The squadron's pay. It fights any blockade of yours that it can reach. A harbour's is twice as large, and the larger fleet usually wins.

## An event's card

event-card-answer = Answer “{ $title }”
event-card-default-note = If you end the turn without choosing, the default is taken.
event-card-later = Decide later
event-card-later-about = Look at the map first. The Court button brings this card back.
event-card-needs-trait = needs the trait { $name }
event-card-default = default
event-card-no-effect = nothing comes of it

## The court

court-page-ruler = Ruler. A ruler’s traits hold in the whole nation.
court-page-heir = Heir. These traits will count after the succession.
court-page-governors = Governors
court-page-governors-about = A governor's traits hold in one town and on its land.
court-page-candidates = Candidates
court-page-candidates-about = New ones come each spring, and the one who has waited longest leaves.
court-page-effects = Lasting effects
court-page-effect-left = { $span } left, from “{ $event }”
court-page-frailty = The chance of dying within a year is { $percent }%.
court-page-age = aged { $age }
court-page-governs-land = On the town's land, { $governs }.
court-page-governs = Governs { $place } for { $stipend } a turn.
court-page-dismiss = Dismiss
court-page-dismiss-about = Costs a pension of { $pension }. The governor does not come back.
court-page-vacancy = { $place } has no governor
court-page-vacancy-about = Appoint a candidate, if the traits are worth { $stipend } a turn.
court-page-appoint = Appoint to
court-page-stipend = Costs { $stipend } a turn.
court-page-replaces = Replaces its governor, who takes a pension of { $pension }.
court-page-gain = Each turn, on this town's land as it is now.

## Nations

nations-none-met = You have met no other nation yet. Send a worker to explore: nations meet when one sees the other.
nations-not-met = { $nations } not met yet.
nations-awaits-answer = Awaits your answer
nations-at-war = At war
nations-league-against-you = In league against you
nations-in-your-league = In your league
nations-allied = Allied
nations-pact-and-board = Pact and board
nations-pact = Trade pact
nations-board = Water board
nations-truce = Truce
nations-at-peace = At peace
nations-ruled-by = Ruled by { $ruler }, { $age }
nations-played-by-person = Played by a person
nations-character = { $character }. Their edge: { $edge }.
nations-enemies = At war with { $nations }.
nations-allies = Allied to { $nations }.
nations-partners = Trades with { $nations }.
nations-boards = On a water board with { $nations }.
nations-you-owe = You owe them { $debt } for a broken word. Each harvest pays it off.
nations-they-owe = They owe you { $debt } for a broken word. Each harvest pays it off.

## Opinions

opinion-no-reasons = They have no reason yet to like or dislike you.
opinion-own = What your people think of them
opinion-own-about = As your envoy would tell them. It binds you to nothing.
opinion-in-all = In all
opinion-hostile = They are hostile
opinion-angry = They are angry
opinion-cool = They are cool
opinion-indifferent = They are indifferent
opinion-well-disposed = They are well disposed
opinion-friendly = They are friendly
opinion-devoted = They are devoted
opinion-mill-water = One of your mills discharges onto their land, or into water that they share. Aim it elsewhere.
opinion-flood-water = Without your dikes the flood would have cost them less. Paying their claim ends this.
opinion-dike-cut = Water reached their land through a dike that you cut or opened.
opinion-borders = One point for every { $tiles } of their tiles less than { $distance } from yours.
opinion-gifts = One point for every { $money } money's worth.
opinion-trade = One point for every { $money } money in barter or by sea.
opinion-runaway = Your score is far ahead of the next, or you hold another nation's capital.
opinion-word-kept = Grows each turn that a treaty stands.
opinion-goodwill = From your nation, your ruler and events.
opinion-lasts = It counts for as long as it is so.
opinion-fades = It counts for { $most } at most, and fades by { $percent }% a turn.

## Treaties

treaties-peace-about = Ends the war, with a truce of { $turns } turns.
treaties-pact-about = Opens ports to ships and roads to armies, both ways. Market fee { $fee }% lower.
treaties-pact-gain = Your wares earn { $gain } money a turn there.
treaties-pact-loss = Their wares cost you { $loss } money a turn.
treaties-board-about = It plans dikes for you both and shares their upkeep. Dikes wear { $percent }% slower, and claims are halved.
treaties-alliance-about = You see what they see, and each may call the other to arms.
treaties-league-about = Members share sight and roads, and give up their treaties with the runaway.
treaties-fortune-about = A battle won counts { $battle }, a town taken { $town }, and each turn of a blockade { $blockade }. A beaten nation pays up to { $money } money a point for peace.
treaties-war-since = At war since { $since }
treaties-losing = They have the upper hand
treaties-even = Neither side is ahead
treaties-winning = You have the upper hand
treaties-peace = Peace
treaties-league = League against { $nation }
treaties-call = Call to arms against { $nation }
treaties-call-optional = You began this war, so they may stay out.
treaties-call-binding = If they stay out, the alliance ends.
treaties-war = War
treaties-truce-until = A truce holds until { $until }.
treaties-general-peace-until = The emperor’s peace holds until { $until }.
treaties-just-cause = Your unpaid claim is a just cause.
treaties-war-about = Ends every treaty, and sends your armies on their land home. Their allies may join them.
treaties-declare-war = Declare war
treaties-sent = Sent
treaties-offer-money = Offer { $price } money for it
treaties-call-on-them = Call on them
treaties-propose = Propose
treaties-binds-until = { $treaty }, binds until { $until }
treaties-in-force = { $treaty }, in force
treaties-they-pay = They pay { $share } a turn.
treaties-you-pay = You pay { $share } a turn.
treaties-end = End it
treaties-confirm = Click again to confirm
treaties-forfeits = Forfeits { $forfeit }
treaties-forfeits-about = You would break your word. You owe { $fine } money for each treaty, and { $percent }% of whatever you were paid for it. Every nation that knows you thinks the worse of you.

## Deals

deal-title = Make an offer or a gift
deal-goods-only = goods only
deal-with-clause = with { $clause }
deal-you-give = You give
deal-you-ask = You ask
deal-send-gift = Send the gift
deal-send-offer = Send the offer
deal-send-about = What you give is held back until they answer, and returned if they decline. Rivals answer when you end the turn.
deal-settle = Settle it in money
deal-settle-about = The best terms that they would accept.
deal-gift-moves-opinion = As a gift, it moves their opinion by
deal-would-accept = They would accept
deal-would-accept-if = They would accept, if their stores suit it
deal-would-decline = They would decline
deal-would-decline-because = They would decline: { $why }
deal-verdict-about = They accept at 0 or more, unless they cannot spare what you ask or have no room for what you give.
deal-withdraw = Withdraw
deal-decline = Decline
deal-accept = Accept
deal-they-answer-by = They have until { $turn } to answer.
deal-they-answer-soon = They will answer when you end the turn.
deal-worth = You get about { $given } money's worth for { $asked }.
deal-binds = It would bind you for { $turns } turns.
deal-may-stay-out = They began this war, so you may stay out.
deal-staying-out = Staying out ends the alliance.
deal-staying-out-forfeits = That forfeits { $goods }.
deal-joining-forfeits = Joining forfeits { $goods }.
deal-answer-by = Answer by { $turn }.

## Claims and water boards

claim-card-frees-you = Unpaid, it frees you from every treaty from { $from } on, and is won with the war. It lapses in { $lapse }.
claim-card-frees-them = Unpaid, it frees { $nation } from every treaty from { $from } on, and is won with the war. It lapses in { $lapse }.
claim-card-forgive = Forgive it
claim-card-forgive-about = They will think the better of you.
claim-card-pay = Pay { $money } money
claim-card-pay-about = Ends their resentment.
claim-card-show = Show me
claim-card-on-map = { $nation }: +{ $rise } cm, { $money } money
scheme-card-dike = A stone dike of { $stretches } stretches, up to { $crest }. It shelters { $own } of yours, and { $tiles } of { $nation }.
scheme-card-terms = Each pays { $dues } money for { $building } turns. Both must agree within { $turns }.
scheme-card-withheld = It stands in { $turns }. You have kept back { $money } money.
scheme-card-paying = It stands in { $turns }. You pay { $dues } money a turn.
scheme-card-pay = Pay dues
scheme-card-pay-about = The board builds it, with no worker of yours.
scheme-card-pretend = Only pretend to
scheme-card-pretend-about = Agree, and pay nothing. The dike will be weak and without stone. If they audit, you forfeit { $percent }% of what you kept, and your good name.
scheme-card-audit = Audit
scheme-card-audit-about = Costs { $money } money. A cheat pays up; an honest partner is offended.
scheme-card-refuse = Refuse
scheme-card-refuse-about = The board will draw up another in time.
scheme-card-on-map = water board

## The army page

army-page-strength = { $regiments } of { $people }
army-page-pay = Pay { $money } a turn
army-page-leaders = Leaders
army-page-money = Money
army-page-unpaid = Unpaid regiments lose { $loss } health a turn.
army-page-ships = Ships for { $regiments }
army-page-ships-about = Each working port has ships for { $port } regiments, and a harbour for { $harbour }. Ice or a blockade stops them.
army-page-capitals = Capitals { $held } of { $needed }
army-page-capitals-about = Hold this many of the nations' first capitals to win by conquest.
army-page-at-war = At war with { $nations }
army-page-about = Click a town of yours on the map to raise regiments. Click an army, and then a tile, to send it there.
army-page-own = Your towns and armies
army-page-foreign = Foreign regiments in sight
army-page-no-foreign = None. Any regiment of yours watches the known towns within { $tiles } tiles.
army-page-army = Army { $place }
army-page-select = Select it on the map.
army-page-watch-victory = Watch last turn's victory at { $town }
army-page-watch-defeat = Watch last turn's defeat at { $town }

## An army's panel

army-garrison-of = Garrison of { $town }
army-of = Army of { $nation }
army-how-to-send = Click a tile to send the blue regiments there. Click a regiment to leave it behind.
army-storm = Storm it
army-storm-about = The assault comes when the turn ends. Point at the town for the odds.
army-in-water = It stands in water, which is no place for a siege, and loses { $loss } health a turn.
army-in-winter = It winters in the field, and loses { $loss } health a turn.
army-choose-all = All
army-choose-none = None
army-halt = Halt
army-halt-about = Take their orders back.
army-no-orders = They have no orders.
army-disband = Disband
army-disband-about = Their people go home, and their pay stops.

## Regiments

regiment-record = Health { $health }, { $battles } won.
regiment-awaits = It awaits orders.
regiment-rests = It awaits orders, and mends while it rests.
regiment-attacks = Attacks
regiment-marches = Marches
regiment-camp = a camp { $place }
regiment-sails-to = It sails to { $goal }.
regiment-marches-to = It marches to { $goal }.
regiment-drills = Drills
regiment-drills-about = It defends now, and can march next turn.
regiment-occupies = Occupies
regiment-occupies-about = It keeps order here, and can march next turn.
regiment-spent = Spent
regiment-spent-about = It has done its work for this turn.
regiment-militia-about = Cheap bowmen, who soon lose heart.
regiment-pike-about = Armoured and steady. They storm walls, and are the bane of horse.
regiment-shot-about = Muskets. If they hold their fire, they shoot at the first enemy to move in range.
regiment-horse-about = Fast, and deadly to shot and cannon. They double a beaten enemy's losses, but take no town.
regiment-cannon-about = They outrange everything and batter walls, but blind each other with smoke. They cannot cross water or take a town.
regiment-facts = Attack { $attack } · range { $range } · armour { $armour }% · morale { $morale } · initiative { $initiative } · marches { $march } days a turn
regiment-roll = { $count } { $kind }
regiment-roll-empty = no regiments

## A town's defence

defence-unknown = garrison unknown (no regiment of yours within { $tiles } tiles)
defence-walled = { $bands } of burghers, walls { $walls }%
defence-open = { $bands } of burghers, no walls
defence-select = Click to select the garrison.
defence-about = Burghers fight as militia: { $bands } bands, and one more for every { $people } people. Walls grow with the town, and call for a siege.
defence-raise = Raise
defence-raise-cost = { $people } people, and { $money } money a turn.
defence-shut-gates = Shut gates
defence-shut-gates-about = Sets the gates as they were, so that the mills can dry the land.
defence-inundate = Inundate
defence-inundate-about = Opens { $gates }. The water comes after this turn's battles, and drowns farms. Knee-deep land stops cannon and boats, bogs the rest and ends a siege, until it freezes.

## Cutting a dike with soldiers

raid-cut = Cut with soldiers
raid-about = Your { $kind } { $place } cut it now, and that is their work for the turn. The water comes when the turn ends.
raid-unseen-guards = Each unseen regiment that guards it will cost them { $loss } health.
raid-hopeless = The garrison would destroy them first.
raid-loss = The garrison will cost them { $loss } health.

## Marches

march-here = March here
march-to = March to { $town }
march-relieve = Relieve { $town }
march-besiege = Besiege { $town }
march-storm = Storm { $town }
march-attack = Attack { $nation }
march-turn = turn { $turn }
march-by-ship = { $turns } by ship: { $days } days, at { $pace } a turn.
march-on-foot = { $turns } on foot: { $days } days, at { $pace } a turn.
march-wading = Wading takes a turn a tile. A camp in water loses { $least } to { $most } health a turn, and even a small flood can drown it.
march-flood-coming = A flood is coming. See the forecast (F) before you camp on low ground.
march-odds = As things stand, your captain wins { $wins } of { $trials } trial battles, and loses { $loss }% of his men.
march-odds-close = It is close: lead it yourself.
march-odds-note = The enemy may still raise or bring up more regiments.

## Sieges

siege-ripe = Siege: ripe for assault
siege-assault-in = Siege: assault in { $turns }
siege-by = { $nation } besieges { $town }.
siege-walls = Walls { $now }% of { $whole }%.
siege-walls-frozen = Walls { $now }% of { $whole }%, behind a frozen moat.
siege-storm-now = It can be stormed now.
siege-storm-in = It can be stormed in { $turns }.
siege-fed = Its port feeds it, until a blockade or ice shuts that.
siege-food-running-out = Its food is running out. It gives up in { $gives_up_in }.
siege-starving = It is starving, and gives up in { $gives_up_in }.
siege-advice = Beat the camp, put it under water, or bring ships to the town.

## A battle: its header and its field

battle-title = The battle of { $town }
battle-aim-take-camp = Drive { $defender } from the field or out of its camp before nightfall.
battle-aim-hold-camp = Hold the camp against { $attacker } until nightfall.
battle-aim-take-town = Drive { $defender } out of the town, and get foot soldiers into it, before nightfall.
battle-aim-hold-town = Hold the town against { $attacker } until nightfall.
battle-round-of = Round { $round } of { $rounds }
battle-round-about = Night falls after the last round, and the defender wins.
battle-no-walls = No walls
battle-walls-breached = Walls breached
battle-walls = Walls { $walls }%
battle-walls-about = Walls stop this share of each blow from outside, and give those on them a square more range. Climbing them takes a whole turn, and horse cannot. Cannon batter them down.
battle-initiative = Initiative
battle-next-round = Next round
battle-troop-state-about = Health { $health }, morale { $morale }. A blow takes as much of each, and without morale it runs.
battle-key-reach = In reach
battle-opportunity-fire = Opportunity fire
battle-key-health = Health
battle-key-morale = Morale
battle-key-ice = Ice
battle-key-knee = Knee-deep
battle-key-waist = Waist-deep
battle-key-deep = Deep
battle-ground-camp = The camp. It falls when a round ends with only attackers in it.
battle-ground-town = The town. It falls when a round ends with the attackers' foot in it, and no defender.
battle-ground-dry = Dry ground at { $height }.
battle-ground-ice = Ice, as firm as dry ground.
battle-ground-knee = { $depth } cm of water: no cannon and no boats.
battle-ground-waist = { $depth } cm of water: boats float.
battle-ground-wading = Those who wade are slow, lose heart, deal { $dealt }% and take { $taken }%.
battle-ground-deep = Deep water, for boats alone.
battle-ground-woods = Woods: slow, and shots into them deal { $percent }%.
battle-tag-routed = Routed!
battle-tag-destroyed = Destroyed!
battle-tag-walls = Walls −{ $damage }
battle-round = Round { $round }

## A battle: aiming

battle-troop-state = Health { $health }, morale { $morale }
battle-fire-on-the-way = Opportunity fire on the way: { $count }, about { $damage } damage.
battle-fire-breaks-you = That will likely break you.
battle-deals = Deals { $least } to { $most }.
battle-deals-and-breaks = Deals { $least } to { $most }, and breaks them.
battle-deals-and-may-break = Deals { $least } to { $most }, and may break them.
battle-attack = Attack { $attack }
battle-batters = Takes { $damage } off the walls.
battle-strike-back = They strike back for about { $damage }.

## A battle: orders

battle-troop-of = { $troop } of { $nation }
battle-burghers-about = Townspeople with bows. Their dead are the town's.
battle-moving = The armies are moving.
battle-your-move = Your move. Click a lit square to go there, or an enemy in red to strike.
battle-strike-or-hold = Click an enemy in red to strike, or hold.
battle-not-your-move = It is not your move.
battle-hold-fire = Hold fire
battle-hold-fire-about = End this troop's turn (Space). It will shoot at the first enemy that moves within its range.
battle-hold = Hold
battle-hold-about = End this troop's turn (Space).
battle-delegate = Auto-resolve
battle-delegate-about = Your captain fights the rest at once. He is no genius: in a close battle you can do better.
battle-retreat = Retreat
battle-retreat-confirm = Really retreat
battle-give-up-attack = Give up the attack and your cannon.
battle-give-up-camp = Give up the camp and your cannon.
battle-give-up-town = Give up the town and your cannon.
battle-retreat-price = Each enemy in range gets a parting shot, and each regiment loses { $loss } health on the road.
battle-skip = Skip
battle-skip-about = Or click the field.
battle-nothing-to-skip = No moves are being shown.
battle-menu = Menu
battle-menu-about = Save, load or leave. A saved battle goes on where it stood.

## A battle: its end

battle-watch-again = Watch it again
battle-victory = Victory
battle-defeat = Defeat
battle-took-the-field = Took the field
battle-routed = Routed
battle-destroyed = Destroyed or taken
battle-people-lost = People lost
battle-aftermath = The beaten lose stragglers, and any cannon that they ran from. Regiments mend in a town. The winners gain experience.
battle-continue = Continue

## The legends of the map's overlays

overlay-altitude-lowest = −1.5 m or lower
overlay-altitude-minus-100 = −1 m
overlay-altitude-minus-50 = −0.5 m
overlay-altitude-0 = 0 m
overlay-altitude-50 = +0.5 m
overlay-altitude-100 = +1 m
overlay-altitude-150 = +1.5 m
overlay-altitude-200 = +2 m
overlay-altitude-250 = +2.5 m
overlay-altitude-highest = +3 m or higher
overlay-depth-dry = Dry
overlay-depth-marsh = Marsh: from 0.1 m
overlay-depth-flooded = Flooded: from 0.45 m
overlay-depth-deep = Deep: from 1.5 m
overlay-depth-deepest = From 3 m
overlay-chance-harmless = Other land that floods
overlay-chance-low = Yours: 1 time in 4 or less
overlay-chance-even = Yours: up to half the time
overlay-chance-high = Yours: more often than not
overlay-chance-certain = Yours: floods for certain
overlay-yield-none = Nothing
overlay-yield-low = 1–2 goods
overlay-yield-fair = 3–4
overlay-yield-good = 5–7
overlay-yield-high = 8 or more
