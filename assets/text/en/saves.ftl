### Saves, settings, the file chooser, and what can go wrong around a game.

## What many panels share

widget-close = Close
widget-no-goods = nothing

## The file chooser

chooser-up = ▲ Up
chooser-home = Home
chooser-empty = No folders here, and no files of this kind.
chooser-unreadable = Cannot read this folder: { $reason }
chooser-name-hint = A name, or a whole path
chooser-name-taken = That name is taken: saving replaces what is there.
chooser-no-name = Choose a file, or type a name
chooser-open = Open
chooser-replace = Replace
chooser-save = Save

## Saving

slot-auto = Autosave
slot-quick = Quick save
slot-rescue = Rescue
save-title = Save the game
save-name-taken = This game has a save of this name, which will be replaced.
save-in-a-browser = Safari deletes saves after a week without a visit. Load can export them.
save-replace = Replace
save-confirm = Save
save-rescued = Your game has been saved as “{ $name }”.

## Loading

load-title = Load a game
load-none = There are no saved games yet. A game saves itself after every turn.
load-import = Import…
load-import-hint = A save from another browser or computer. You can also drop one on the window.
load-clear-old = Clear old games ({ $count })…
load-in-a-browser = Saves live in this browser. Safari deletes them after a week without a visit, and any browser does when its site data is cleared: export those that you want to keep.
load-scenario = A scenario
load-with-mods = { $setting } · mods: { $mods }
load-open = Load
load-finished = finished
load-stale = from a stale window
load-just-now = just now
load-minutes-ago = { $count } min ago
load-hours-ago = { $hours } ago
load-export = Export
load-delete = Delete
load-delete-game = Delete game
load-one-save = { $name } of { $game }, { $turn }
load-ask-save = Delete this save?
load-ask-game = Delete every save of this game?
load-ask-old = Delete the autosaves and quick saves of these games? They are finished, or not among the last { $recent } that you played. Saves that you have named stay.
load-keep = Keep
load-delete-saves = Delete { $saves }

## Importing and exporting

transfer-import = Import a save
transfer-export = Export the save
transfer-back = Back
transfer-imported = Imported { $game }, { $turn }.
transfer-exported = Exported as { $file }.

## Settings

settings-title = Settings
settings-display = Display
settings-language = Language
settings-language-system = System
settings-scale = Interface scale
settings-motion = Reduced motion
settings-motion-hint = Stills the water, the mills, the weather and the camera.
settings-floods = Play floods out
settings-floods-hint = Otherwise you see only the result. You can always replay the last flood.
settings-advice = Advice above the build bar
settings-full-screen = Full screen
settings-frames = Frames a second
settings-frames-hint = Fewer leave more of the processor to the water, and spare a battery.
settings-frames-no-cap = No cap
settings-sound = Sound and water
settings-music = Music
settings-ambience = Wind and water
settings-effects = Effects
settings-solver = Solver
settings-solver-hint = All give the same water. A change counts from the next game that you start or load.
settings-measure = Measure
settings-measure-hint = Times the solvers again, on { $side }×{ $side } cells.
settings-measuring = Measuring…
speed-takes-card = { $card }: { $ratio }× the processor, so auto takes the card.
speed-takes-processor = { $card }: { $ratio }× the processor, so auto takes the processor.
speed-no-card = The processor solves the water: no graphics card was found.

## Keys

keys-title = Keys
keys-hint = Click a key, then press the new one.
keys-reset = Reset
# $key is the key's name in the settings file.
keys-name = { $key }
keys-end-turn = End turn, or skip a flood
keys-run-on = Run on until you are needed
keys-next-unit = Next idle unit
keys-explore = Send the unit exploring
keys-undo = Undo
keys-capital = Look at the capital
keys-ring = Ring an area
keys-dike = Dike
keys-windmill = Windmill
keys-farm = Farm
keys-raise = Raise dikes
keys-embankment = Embankment
keys-trench = Trench
keys-city = City
keys-port = Port
keys-erase = Erase plans
keys-altitude = Altitude overlay
keys-depth = Depth overlay
keys-yield = Yield overlay
keys-territory = Territory overlay
keys-forecast = Flood forecast
keys-replay = Replay the last flood
keys-plans = Plans
keys-goals = Goals
keys-charters = Charters
keys-court = Court
keys-nations = Nations
keys-market = Market
keys-army = Army
keys-handbook = Help
keys-quick-save = Quick save
keys-pan-up = Pan north
keys-pan-left = Pan west
keys-pan-down = Pan south
keys-pan-right = Pan east
keys-zoom-in = Zoom in
keys-zoom-out = Zoom out
keys-full-screen = Full screen

## What is wrong with the settings file

settings-not-read = The usual settings are in use: { $error }.
settings-out-of-range = { $key } must lie from { $least } to { $most }
settings-bad-frame-cap = frame_cap must be 0 for none, or at least 20
settings-bad-volume = a volume must lie from 0 to 1
settings-unknown-key = there is no key named { $name }

## Why a game cannot be saved or opened

save-error-unreadable = cannot open { $place }: { $fault }
save-error-read = cannot read { $place }: { $cause }
save-error-write = cannot save to { $place }: { $cause }. Earlier saves are unharmed
save-error-unsound = cannot save this game, since it would not open again ({ $cause }). Earlier saves are unharmed
save-error-delete = cannot delete { $place }: { $cause }
save-error-no-folder = there is no folder to keep saves in; set HOME or POLDER_AGE_DATA
save-error-name = a save needs a name of 1 to { $most } letters
save-error-settings = the settings file is damaged ({ $reason }), and has been kept as { $kept }
save-fault-not-a-save = it is not a Polder Age save
save-fault-truncated = it is cut short ({ $found } of { $expected } bytes); try an earlier save
save-fault-newer = it comes from a newer Polder Age (save format { $format }; this one reads up to { $newest }); update the game
save-fault-damaged = it is damaged ({ $cause }); try an earlier save
save-fault-too-large = it is larger than any save ({ $most } MB at most)
save-fault-mods = its mods ({ $names }) do not fit this version of the game: { $cause }
save-cause-grown = it has grown too large
save-cause-nonsense = its contents make no sense
save-cause-no-version = it has no format version
save-cause-checksum = its checksum does not match
save-cause-not-a-file = that is not a plain file

## A browser's storage and files

browser-place = this browser
browser-full = its storage is full. Delete some saves under Load to make room
browser-refuses = it lets this page store nothing. Allow site data for the page
browser-file-not-picked = it was not picked or dropped together with the file that names it
browser-file-too-large = a browser opens files of up to { $most } MiB
browser-file-unreadable = it is a folder, or has changed since it was picked. Pick it again

## The solvers, and work in the background

background-stopped = the work in the background stopped: { $cause }
solver-error-no-adapter = the gpu solver found no usable graphics adapter ({ $cause }); install a Vulkan, Metal or DirectX 12 driver, or use --solver cpu
solver-error-device = the graphics device failed ({ $cause }); use --solver cpu
solver-error-range = the water cannot be solved: { $cause }
solver-error-unwanted = the result is no longer wanted
solver-notice-no-card = No graphics card was found, so the water runs on the cpu solver, with the same results.
solver-notice-not-started = The graphics card ({ $card }) could not be started, so the water runs on the cpu solver, with the same results.
solver-notice-failed = The graphics card failed ({ $cause }), so the water runs on the cpu solver, with the same results.

## Why a game's record does not play again

record-differs = the replay differs from the record in turn { $number } ({ $turn }): { $cause }
record-retuned = { $difference }. It was begun with the rules of another version of Polder Age
record-damaged-start = the record's start is damaged ({ $cause })
record-hash = the state's hash is { $found }, and { $recorded } was recorded
record-nonsense = the log makes no sense
record-cannot-go-on = the game cannot go on
record-turn-not-ended = a nation has not ended its turn
record-refused = the command { $command } is refused
load-watch = Watch
load-watch-hint = Plays the game again from its start, as a film.
keys-lab = Open in the flood lab
