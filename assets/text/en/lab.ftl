### The flood lab's screen and pictures.

## The bar of menus

lab-to-title = ◀ Title
lab-title = Flood lab
lab-menu-open = Open ▼
lab-menu-save = Save ▼
lab-view-key = Key { $number }
lab-open-lessons = Lessons
lab-open-validation = Validation cases
lab-open-map = A map of the game…
lab-open-file = A scene or elevation file…
lab-open-file-help = Or drop one on the window
lab-save-picture = This picture (PNG)…
lab-save-picture-help = The map as you see it, with its legend
lab-save-film = The run so far (GIF)…
lab-save-film-help = The whole map in this view, from the start
lab-save-grids = Grids and gauges…
lab-save-grids-help = Peaks and arrival as GeoTIFFs and ASCII grids, and the gauges and sections as CSV, for the latest moment
lab-save-scene = This scene…
lab-save-scene-help = With its ground and all that you built, to open again or give to others
lab-solver = Solver
lab-solver-racing = racing
lab-solver-nobody = nobody
lab-solver-goes-on = The run goes on from where it is
lab-solver-rival-help = Run a second solver side by side. { lab-solver-goes-on }
lab-solver-passes = { $passes } passes, the last of { $seconds } s
lab-solver-pace = { $solver } ({ $device }): { $seconds } s, { $rate } M cell updates/s

## The bar of time

lab-time-pause = Pause
lab-time-run-on = Run on
lab-time-play = Play
lab-time-play-help = Space
lab-time-step = Step
lab-time-step-help = A few passes on (→). ← goes back
lab-time-restart = Restart
lab-time-restart-help = Back to the start, with all that you built in place
lab-time-reset = Reset
lab-time-reset-help = Open the scene afresh, without your changes
lab-time-end = of { $end }
lab-time-speed = { $times }× speed
lab-time-flat-out = Flat out
lab-time-rail-help = Drag to look back. The blue part has been solved; a red tick is a breach

## Dialogs

lab-choose-open = Open a scene or an elevation file
lab-choose-picture = Save the picture
lab-choose-film = Save the film
lab-choose-grids = Save the grids in a folder
lab-choose-scene = Save the scene in a folder
lab-map-heading = A map of the game
lab-map-size-label = Size
lab-map-type-label = Type
lab-map-seed = Seed
lab-map-seed-hint = a number or a word
lab-map-open = Open
lab-map-title = A { $size } { $kind } map
lab-map-description = The ground of the game's map with seed { $seed }, in calm weather. Raise a surge or swell the river, and see where the water goes.
lab-problem-heading = That did not work
lab-problem-retry = Open it with these
lab-unsaved-heading = Your changes are not saved
lab-unsaved-warning = What you have changed in this scene would be lost.
lab-unsaved-save = Save the scene…
lab-unsaved-discard = Go on without saving

## Banners

lab-busy-opening = Opening…
lab-busy-starting = Starting…
lab-busy-saving = Saving…
lab-banner-catching-up = Solving again up to your change: { $percent }%
lab-banner-past = This is the past: a change here starts a new future

## The place under the pointer

lab-spot-none = Point at the map to read its ground and water.
lab-spot-wall = No data: a wall
lab-spot-ground = ground { $height } m
lab-spot-level = level { $level } m
lab-spot-water = { $depth } m deep, { $speed } m/s
lab-spot-past = peak { $peak } m, came at { $time }
lab-spot-film = a film
lab-spot-dry-again = Dry again
lab-spot-dry = Dry
lab-spot-place = x { $x }, y { $y }

## Two solvers or two designs

lab-race-difference = difference
lab-design-present = This design
lab-design-kept = The one you kept
lab-design-change = This one less that
lab-design-flooded = { $name }: { $area } flooded by { $time }
lab-design-play-on = Play on to { $time } for a fair comparison.
lab-design-same = Both flood the same area.
lab-design-less = This one floods { $area } less.
lab-design-more = This one floods { $area } more.
lab-race-pace = { $solver }: { $rate } M cell updates/s, { $seconds } s
lab-race-winner = { $winner } is { $times }× as fast.
lab-race-same = Every cell is the same, to the bit.
lab-race-differ = { $cells } cells differ.
lab-design-sheet = { $area } flooded: { $title }
lab-design-sheet-change = The first less the second

## Views and legends

lab-view-depth = Depth
lab-view-level = Level
lab-view-speed = Speed
lab-view-arrival = Arrival time
lab-view-peak = Peak depth
lab-view-difference = Difference in depth
lab-view-change = Change in peak depth
lab-unit-hours = h
lab-unit-rain = mm/h
lab-thousands-mark = ,

## Plots

lab-plot-readout = { $name }: { $y } { $y_unit } at { $x } { $x_unit }
lab-plot-now = Now
lab-profile-title = Profile from A to B
lab-profile-peak = Highest level
lab-profile-level = Level
lab-profile-ground = Ground
lab-profile-dike = Dike

## The scene and its settings

lab-setup-cells = { $width } × { $height } cells of { $cell } · n = { $manning }
lab-setup-cells-help = The ground lies between { $low } and { $high } m. n is Manning's roughness
lab-scheme = Scheme
lab-scheme-help = A change goes back to the start, and keeps what you built
lab-scheme-full = Full
lab-scheme-full-help = The shallow-water equations, whole. They hold for torrents, jumps and bores too
lab-scheme-inertial = Inertial
lab-scheme-inertial-help = The game's faster, local-inertial form: no advection, and a Froude number of at most 0.544
lab-flooding-ground = Ground from { $low } to { $high } m
lab-flooding-sea = Sea at
lab-flooding-sea-help = Let the sea in wherever the edge lies below it
lab-flooding-for = for
lab-nodata = No data:
lab-nodata-cells = { $cells } cells
lab-nodata-wall = Wall
lab-nodata-wall-help = A wall
lab-nodata-fill = Fill
lab-nodata-fill-help = Ground, grown inwards from the cells around the gap
lab-nodata-water = Water
lab-nodata-water-help = A metre of water, level with the lowest cell around the gap, or with its banks if they slope
lab-hint-heights = Heights ×
lab-hint-heights-help = The metres in one unit of its heights: 0.01 for centimetres, -1 for depths
lab-hint-cells = Cells, m
lab-hint-cells-help = The side of its cells, if nothing places it on a map
lab-flooding-apply = Start again with these
lab-flooding-unchanged = Change a setting first
lab-flooded = { $area } flooded
lab-keep = Keep to compare
lab-keep-stop = Stop comparing
lab-keep-help = Keep this flood. Then change the design, or open another on this ground, and see them side by side

## Gauges, sections and the ledger

lab-gauges = Gauges
lab-gauges-level = Level
lab-gauges-depth = Depth
lab-gauges-none = Set one with the Gauge tool, to follow the water at a place.
lab-gauges-now = Now, m
lab-gauges-peak = Peak, m
lab-gauges-arrival = Arrival
lab-gauges-dry = dry
lab-gauge-numbered = Gauge { $number }
lab-sections = Sections
lab-sections-help = The flow through each line, positive to the side of its tick
lab-sections-peak = Peak, m³/s
lab-sections-passed = Passed, m³
lab-section-numbered = Section { $number }
lab-ledger = Ledger
lab-ledger-help = Every drop that came and went, against a fresh sum of all the cells
lab-ledger-initial = At the start
lab-ledger-added = + Added
lab-ledger-removed = − Removed
lab-ledger-infiltrated = − Soaked away
lab-ledger-present = = On the map now
lab-ledger-error = Unexplained
lab-ledger-exact = not a drop
lab-ledger-units = { $error } units

## Tools

lab-tools = Tools
lab-undo = Undo
lab-undo-help = Take back your last change, and return to its moment (Ctrl+Z)
lab-redo = Redo
lab-redo-help = Make it again (Ctrl+Y)
lab-tool-look = Look
lab-tool-look-hint = Drag to pan and scroll to zoom; F shows it all.
lab-tool-raise = Raise
lab-tool-raise-hint = Hold the button to heap up ground. The right button pans.
lab-tool-dig = Dig
lab-tool-dig-hint = Hold the button to dig. The right button pans.
lab-tool-block = Block
lab-tool-block-hint = Drag a box to raise or sink it whole: a house, a quay, a pit.
lab-tool-water = Water
lab-tool-water-hint = Hold the button to pour water; with Shift, to take it away.
lab-tool-dike = Dike
lab-tool-dike-hint = Drag a line. Its crest is level, this far above where you start.
lab-tool-breach = Breach
lab-tool-breach-hint = Click a dike or a bank to cut it down to the land beside it.
lab-tool-sluice = Sluice
lab-tool-sluice-hint = Drag across a dike or a bank, the way that water may pass.
lab-tool-pump = Pump
lab-tool-pump-hint = Drag from where it draws water to where it lets it out.
lab-tool-river = River
lab-tool-river-hint = Click where water should flow in.
lab-tool-sea = Sea
lab-tool-sea-hint = Drag a box in which the water is held to a level.
lab-tool-rain = Rain
lab-tool-rain-hint = Drag a box for it to rain on.
lab-tool-soak = Soak
lab-tool-soak-hint = Drag a box in which water soaks away. At 0 it is paved.
lab-tool-rough = Rough
lab-tool-rough-hint = Drag a box to set its roughness: 0.015 for a road, 0.1 for a wood.
lab-tool-drain = Drain
lab-tool-drain-hint = Drag a box that swallows all water.
lab-tool-outflow = Outflow
lab-tool-outflow-hint = Drag a box along the map's edge, where a river runs on.
lab-tool-gauge = Gauge
lab-tool-gauge-hint = Click to set a gauge, whose curve shows on the right.
lab-tool-section = Section
lab-tool-section-hint = Drag a line to measure the flow through it, to its right.
lab-tool-profile = Profile
lab-tool-profile-hint = Drag a line from A to B for the profile below.
lab-tool-erase = Erase
lab-tool-erase-hint = Brush away dikes, pumps, rivers, drains, gauges and sections.

## The tools' settings, and what shows at the pointer

lab-setting-width = Width
lab-setting-strength = Strength
lab-setting-height = Height
lab-setting-flow = Flow
lab-setting-raise = Raise by
lab-setting-growth = Grows for
lab-setting-level = Level
lab-setting-rate = Rate
lab-setting-manning = Manning's n
lab-setting-slope = Slope
lab-preview-crest = crest { $height } m
lab-preview-north = to the north
lab-preview-east = to the east
lab-preview-south = to the south
lab-preview-west = to the west
lab-preview-drag = drag the way it flows
lab-preview-sea = level { $level } m
lab-preview-sea-dry = level { $level } m: below the ground here

## Weather

lab-weather = Weather
lab-weather-help = These add to the scene's own sea, rivers and rain
lab-weather-tide = Added tide
lab-weather-tide-help = High water above the mean, every 12 h 25 min
lab-weather-surge = Added surge
lab-weather-surge-help = The sea follows at 3 m an hour
lab-weather-no-sea = This scene has no sea
lab-weather-river = River
lab-weather-river-help = More water at each inflow
lab-weather-no-river = This scene has no inflow. Add one with the River tool
lab-weather-rain = Rain
lab-weather-rain-help = A cloudburst is about 50 mm/h
lab-to-game = ◀ Game
