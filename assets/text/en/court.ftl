### The court. The events and traits themselves are worded in assets/court.

count = Count { $name }
countess = Countess { $name }
no-governor = the governor
no-neighbour = over the water
lost-town = a lost town
boon-local = { $modifier } in { $town }
boon-dues = { $goods } a turn
up-to = up to { $amount }
no-consequence = nothing comes of it

Consequence-Lasting = { $boon } for { $span }
Consequence-People = { $count ->
    [one] { $change } person in { $place }
   *[other] { $change } people in { $place }
}
settlements = { $count ->
    [one] { $count } settlement
   *[other] { $count } settlements
}
Consequence-Joins = { $unit } of { $people } joins you
Consequence-Dikes = { $change } condition on { $dikes }
Consequence-Faced = stone facing on { $dikes }
Consequence-Sinks = { $count ->
    [one] the ground sinks { $depth } cm on { $count } peat tile
   *[other] the ground sinks { $depth } cm on { $count } peat tiles
}
Consequence-Desalted = the salt leaves { $tiles }
Consequence-Wrecked = a mill is wrecked
Consequence-Chart = the land is mapped for { $tiles } around
Consequence-Gains = { $name } gains { $gained }
heir-gains = { $name }, the heir, gains { $gained }
Consequence-Dismissed = { $town } loses its governor
Consequence-Candidate = a new candidate: { $known_for }
Consequence-Succession = { $ruler }'s reign ends, and { $heir } succeeds
Consequence-Sequel = more will come of this
Consequence-Gamble = { $percent }% chance: { $won }; otherwise: { $lost }

CourtNews-Lapsed = “{ $title }” went unanswered: { $outcome }.
gamble-won = Fortune smiles: { $outcome }.
gamble-lost = Fortune frowns: { $outcome }.
CourtNews-Earned = { $name } has earned a trait: { $earned }.
CourtNews-HeirDied = { $name }, the heir, has died. A cousin is next in line.
CourtNews-GovernorDied = { $name } has died. { $town } needs a new governor.
CourtNews-Succeeded = The reign of { $old } has ended, at the age of { $age }. Long live { $new }!
