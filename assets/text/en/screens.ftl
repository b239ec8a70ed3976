## Any screen
screen-back = Back
back-to-title = Back to the title
back-to-game = Back to the game
back-to-editor = Back to the editor

## The title
title-motto = Win the land from the water
title-continue = Continue
title-new-game = New game
title-tutorial = Tutorial
title-tutorial-hint = Win your first polder, in ten minutes.
title-campaign = Campaign
title-campaign-hint = Six scenarios from history, 1421 to 1953.
title-editor = Scenario editor
title-lab = Flood lab
title-load = Load
title-settings = Settings
title-quit = Quit
title-rescued = Polder Age hit a fault, and rescued your game. Continue takes it up. If the fault comes back, load an autosave.

## New game
new-for-editor = A map to start from
new-size = Size
new-map = Map
new-real = Your land…
new-real-hint = Play on the real ground of an elevation file, such as one from the AHN.
new-real-file = The real ground of { $file }
new-seed = Seed
new-seed-hint = A word or a number. The same seed gives the same map and the same weather.
new-another-map = Another map
new-other-towns = Other towns
new-length = Length
new-endless = No clock and no victory.
new-water = Water
new-detail = { $cells } cells a tile
new-detail-hint = Finer water is slower, and floods look truer. The rules are the same.
new-cells = Cells of { $metres } m.
new-cells-fine = Cells of { $metres } m, with creeks, ditches and mounds.
new-cells-real-coarse = Each tile is flat: finer water keeps the file's detail.
new-cells-real = The ground keeps the file's ditches and banks.
new-flood-quick = A flood takes under 1 s here.
new-flood-time = A flood takes about { $seconds } s here.
new-nation = Nation
new-nation-hint = Each nation starts on its own kind of land, named after a tribe of Polytopia.
new-nation-on = { $nation }, on { $land } land
new-land = Its land: { $land }.
new-edge = Its edge: { $edge }.
new-edge-and-dowry = Its edge: { $edge }, and { $goods } more at the start.
new-players = Players
new-players-unit = at this screen
new-rivals = Rivals
new-rivals-unit = computer nations
new-skill = Their skill
new-skill-easy = Easy
new-skill-normal = Normal
new-skill-hard = Hard
new-skill-hint = Rivals play by your rules at every skill.
new-begin = Begin
new-edit = Edit this map
new-no-map = These settings make no map.

## Real ground
ground-choose = Choose an elevation file
ground-reading = Reading the file
ground-unread = That file makes no map
ground-z-scale = The metres in one unit of its heights
ground-cell-size = The side of its cells, in metres
ground-retry = Read it with these
ground-square = The square
ground-km = { $km } km
ground-sea = The sea's level
ground-help = Drag the square over the file.
ground-true = A tile is { $metres } m of real ground, at its true height.
ground-stretched = A tile is { $metres } m of real ground. Its relief is too slight to play on, so it is stretched { $times } times.
ground-flattened = A tile is { $metres } m of real ground. Its relief is too great to play on, so it is flattened to { $percent }%.

## Mods
mods-button = { $count ->
    [0] Mods…
    *[other] Mods: { $count } on…
    }
mods-title = Mods
mods-too-many = A game takes at most { $most } mods.
mods-add = New in this game: { $rows }.
mods-folder = The mod that you switch on last lies on top. To add one, put its folder in { $folder }
mods-no-folder = A browser has only the example. A save that was made with other mods brings them along.

## The campaign
campaign-play = Play
campaign-progress = { $won } of { $all } won
campaign-medal = Your best: { $medal }.
campaign-file = Play a file…
campaign-file-choose = Choose a scenario file
briefing-span = { $first } to { $last } · { $turns }
briefing-flood = A { $flood } of { $size } strikes at the end of { $when }.
briefing-modifier = You have { $modifier }.
briefing-by = By the end of { $when }
briefing-at = At the end of { $when }
briefing-for-medals = For silver and gold
briefing-medals = A victory is bronze. One of these makes it silver, and all gold:

## The last screen
over-victory = Victory
over-defeat = Defeat
over-end = The end
over-time = Time is up
over-won = { $how ->
    [Reclamation] { $nation } has made its own land, and wins by reclamation.
    [Wealth] { $nation } has grown richer than kings, and wins by wealth.
    [Conquest] { $nation } rules the Low Countries, and wins by conquest.
    *[other] { $nation } has kept its feet dry, and wins on points.
    }
over-other-won = { $how ->
    [Reclamation] { $nation } has won by reclamation.
    [Wealth] { $nation } has won by wealth.
    [Conquest] { $nation } has won by conquest.
    *[other] { $nation } has won on points.
    }
over-wiped-out = { $nation } is no more. Reeds grow where its people lived.
over-fell-short = { $nation } has survived, but fell short of its goal.
over-reclaimed = { $tiles } of polder
over-drowned = { $drowned } drowned in { $floods }
over-battles = { $battles } in the land
over-score = score { $score }
over-score-short = score { $score } (a victory takes { $need })
over-start = In { $year }
over-graph-people = People
over-graph-tiles = Reclaimed tiles
over-graph-score = Score
over-again = Play again
over-next = Next scenario
over-play-on = Play on
over-play-on-hint = Go on with this game, without an end.

## The story of a game
story-play = Play
story-pause = Pause
story-export = Save as GIF…
story-filming = Making the film: picture { $done } of { $all }. Stay on this screen until it is saved.
story-export-title = Save the story as a GIF
story-saved = Saved as { $file }.
story-unsaved = Cannot write { $file }: { $cause }.
story-broken = The story jumps to its end, since { $cause }.
story-breaches = { $count ->
    [one] { $count } breach
    *[other] { $count } breaches
    }
story-wars = { $count ->
    [one] a war declared
    *[other] { $count } wars declared
    }
story-standing = { $people }, { $tiles } of polder, score { $score }
