### The lab's problems and notices. They are written to follow "error:" or a file's name, and the window adds the capital.
### Keys, commands and the values of a scene file stay as they are typed.

## Files and values

lab-file-unreadable = cannot read { $path }: { $error }. Check the name and the folder
lab-file-unwritable = cannot write { $path }: { $error }. Choose a place that you can write to
lab-file-too-large = { $path } is too large: such a file has at most { $limit } MiB. Thin it out
lab-file-is-input = writing { $path } would replace a file that the scene is made from. Choose another place
lab-file-saved = saved { $path }
lab-file-line = line { $line }
lab-value-out-of-range = { $name } is { $value }. Give a value from { $least } to { $greatest }
lab-value-duration = the duration
lab-value-cell-size = the cell size
lab-value-sea-level = the sea level
lab-value-series = a value of `series`

## Opening a scene

lab-source-unknown = `{ $name }` is neither a file nor a built-in scene. { $remedy }
lab-did-you-mean = Did you mean `{ $likely }`?
lab-source-names = Name a .toml, .asc or .tif file, or one of { $names }
lab-source-all-nodata = every cell of the elevation file is nodata. Check its nodata value and its extent
lab-source-z-scale = the z scale must be the metres in one of the file's units of height, such as 0.01 or 0.3048
lab-source-hours = cannot run for { $hours } hours. Give more than 0, up to { $longest }
lab-source-no-grid = there is no built-in grid `{ $name }`. There are { $names }
lab-coast-dry = no cell on the edge lies below the sea level of { $level } m, so no water comes in. The ground lies between { $lowest } and { $highest } m
lab-coast-sudden = the sea rises { $rise } m in { $time }, so it may run up the land beyond its level. A longer run lets it rise more gently

## A scene file's text

lab-toml-unknown-key = line { $line }: unknown key `{ $key }`. { $remedy }
lab-toml-no-such-key = { $table } has no such key, only { $keys }
lab-toml-this-table = this table
lab-toml-top-key = It belongs at the top, above the first [[table]]
lab-toml-keys = The keys here are { $keys }
lab-toml-scene-lacks = the scene has no `{ $key }`. Add that key
lab-toml-table-lacks = line { $line }: { $table } has no `{ $key }`. Add that key
lab-toml-slip = line { $line }, `{ $text }`: { $reason }
lab-toml-double-brackets = Write tables with double brackets: [{ $header }]
lab-toml-backslashes = Write a path with forward slashes in place of backslashes, or between single quotes
lab-toml-straight-quotes = Use straight quotes
lab-toml-bare-number = Write the number without quotes or a unit
lab-toml-decimal-point = Write decimals with a point
lab-toml-not-numbers = { $value } must be { $count } numbers in brackets, without quotes
lab-toml-not-finite = { $numbers } must hold ordinary numbers
lab-toml-number-count = { $numbers } must be { $count } numbers. Part them with commas, and write decimals with a point
lab-toml-area = write `[x0, y0, x1, y1]`, a polygon as `[[x, y], …]`, or the name of a GeoJSON file
lab-toml-polygon = a polygon needs three points or more. Write a rectangle as `[x0, y0, x1, y1]`
lab-toml-line = write points, as in `line = [[0, 0], [50, 20]]`, or the name of a GeoJSON file
lab-toml-series = write pairs of seconds and value, as in `series = [[0, 1.5], [600, 2]]`, or the name of a CSV file

## A scene's keys

lab-key-table = line { $line }, [[{ $table }]]
lab-key-nodata = `nodata` must be "wall", "fill" or "water"
lab-key-built-in = built-in ground has its own scale and cell size
lab-key-scheme = `scheme` must be "full" or "inertial"
lab-key-start = `start` is { $start }. Write it as 2024-01-31 06:00:00
lab-key-start-unused = `start` has no effect, since no series has dates
lab-key-two-waters = it has both `initial_level_m` and `initial_depth`. Keep one
lab-key-starts-dry = `initial_level_m` of { $level } m lies above no ground, so the grid starts dry
lab-key-depth-grid = its grid is not that of `dem` ({ $grid }). Resample it to the same cells
lab-key-depth-range = the depth at { $place } is { $depth } m. Depths cannot be negative, nor reach above { $limit } m
lab-key-depth-lost = `initial_depth` has water on { $cells } nodata cells, where it is left out

## Areas, lines and series

lab-area-point-outside = { $point } is outside the grid ({ $grid }). Use the elevation file's coordinates
lab-area-shapes-missed = { $missed } of the { $count } shapes in { $name } hold no cell's centre, and have no effect
lab-area-empty = `area` holds no cell's centre. Widen it or move it onto the grid ({ $grid })
lab-area-nodata = `area` holds only nodata cells. Move it, or set `nodata = "fill"` or "water"
lab-area-line-short = its `line` is shorter than a cell, or off the grid ({ $grid }). Give two points or more, further apart
lab-series-unit = { $name }: its levels are read as { $unit }, since their heading is `{ $heading }`
lab-series-outside = its series runs from { $first } to { $last } s, outside the run, so it has one value throughout
lab-series-empty = `series` is empty. Give at least one pair, as in `series = [[0, 1.5]]`
lab-series-not-finite = `series` holds { $knot }. Use ordinary numbers
lab-series-backwards = `series` goes back in time, from { $earlier } s to { $later } s. Sort it by time

## A scene's tables

lab-ground-needs = it needs either `raise_m` or `level_m`
lab-rough-feature-lacks = it has no `manning`, and neither has each feature of { $name }. Add that key, or that property
lab-rough-lacks = it has no `manning`. Add that key
lab-rough-needs = it needs either a `grid`, or an `area` and its `manning`
lab-rough-range = `manning` is { $manning }. Give a value from a sixteenth of the scene's own { $usual } to sixteen times it
lab-rough-other-cells = { $name } has other cells than the elevation file. Each takes the value at its centre
lab-rough-place = { $name } at { $place }
lab-rough-no-value = { $name } has no value anywhere on the grid ({ $grid }). Check its place
lab-sea-replaces = it replaces an earlier sea, drain or outflow in { $cells } cells
lab-sea-too-many = a scene can have { $limit } different seas. Join some
lab-sea-drains = it never rises above its ground, which lies at { $lowest } m or higher, so it only drains
lab-sea-sudden = it starts { $height } m above dry ground, and rushes in as from a broken dam. For a sea that is there already, set `initial_level_m`; for one that rises, start its series at { $lowest } m
lab-outflow-no-side = its area has no side by which water would leave. Draw it along one edge of the grid, or against nodata
lab-outflow-drawn = an outflow needs a side by which water leaves. Drag it along one edge of the map
lab-inflow-swallowed = its area is all sea or drain, which would swallow the water. Move it
lab-inflow-too-much = { $peak } m³/s is too much for an area of { $cells } cells. Make the area larger
lab-rain-no-land = its area is all sea or drain, where it has no effect
lab-rain-lost = the { $volume } m³ of rain that fall on { $cells } nodata cells are lost. If those are roofs or ditches, set `nodata = "fill"`
lab-dike-needs = it needs either a `line` of points or an `area`
lab-dike-on-edge = it lies on the grid's edge or on nodata, which are closed already, and has no effect. Move it a cell inwards
lab-dike-buried = its crest is nowhere above the ground, so it has no effect. `crest_m` is a level, not a height above the ground
lab-pump-clash = it shares cells with a pump of another direction or lift, and overrules that one there. Move them apart
lab-channel-not-upright = its area is no upright rectangle, so the one around it is used
lab-channel-blocked = it opens { $towards } onto a wall or the grid's edge. To take water off the grid, use a [[drain]]
lab-channel-direction = `{ $key }` is "{ $name }". It must be "north", "east", "south" or "west"
lab-breach-no-dike = its area touches no [[dike]]. To cut through a bank in the ground itself, give `sill_m`
lab-breach-late = it opens at { $at } s, and the run ends at { $end } s, so it has no effect
lab-breach-idle = no dike or ground in its area stands above its sill, so it has no effect
lab-gauge-on-nodata = `{ $name }` at { $at } stands on a nodata cell. Move it, or set `nodata = "fill"`
lab-gauge-name-taken = the name `{ $name }` is used twice. Give each gauge its own
lab-section-name-taken = the name `{ $name }` is used twice. Give each section its own
lab-section-on-edge = it lies on the grid's edge or on nodata, which no water crosses. Move it a cell inwards

## Series in CSV

lab-csv-empty = it holds no row of a time and a value, such as `600,1.5` or `2024-01-31 06:00,1.5`
lab-csv-columns = it has more than one column of values, and only the first is used
lab-csv-day-numbers = its times are read as a spreadsheet's day numbers
lab-csv-not-a-number = line { $line }: `{ $value }` is not a number. Correct it, or leave it empty
lab-csv-no-values = no row has a value beside its time
lab-csv-gaps = { $gaps } of its rows have no value, and the series runs straight across them
lab-csv-not-a-time = line { $line }: `{ $text }` is not a time. Correct the row, or remove it
lab-csv-mixed-marks = it mixes decimal commas and points, as in `{ $comma }` and `{ $point }`. Save it without separators of thousands
lab-csv-comma = `{ $comma }` is read as { $number }
lab-csv-time-unit = its times are read as { $unit }, since their heading is `{ $heading }`
lab-csv-minutes = minutes
lab-csv-hours = hours
lab-csv-days = days
lab-csv-not-seconds = line { $line }: `{ $time }` is not a number of seconds, as the rows above are
lab-csv-not-a-date = line { $line }: `{ $time }` is neither seconds nor a date and time. Write it as `2024-01-31 06:00`
lab-csv-day-or-month = line { $line }: `{ $time }` may have its day or its month first. Write the dates as `2024-01-31`

## Shapes in GeoJSON

lab-shapes-not-geojson = it is not GeoJSON ({ $error }). Convert it, as with `ogr2ogr -f GeoJSON`
lab-shapes-empty = it holds no polygon, line or point
lab-shapes-no-place = it holds a point that is no place on a map
lab-shapes-degrees = it is in longitude and latitude, and the elevation file names no coordinate system. Save it in that file's coordinates
lab-shapes-converted = its longitudes and latitudes were converted to the elevation file's coordinates
lab-shapes-outside = its point { $point } lies outside the elevation file's coordinate system

## Elevation files

lab-raster-unknown = this is neither a GeoTIFF nor an ESRI ASCII grid, which starts with `ncols` and `nrows`, nor XYZ, PNG or SRTM. Convert it, as with `gdal_translate -of GTiff`
lab-raster-archive = the file is an archive. Unpack it first
lab-raster-empty = the file is empty. Save the grid again
lab-raster-file-too-large = the file is too large: over 256 MiB. Crop the grid
lab-raster-damaged = the file is damaged or cut short ({ $error }). Copy it again
lab-raster-no-cells = the grid is { $width } × { $height } cells. It needs at least one cell
lab-raster-too-large = the grid is too large: { $width } × { $height } cells, where the limit is { $limit } on a side. Crop it or resample it to larger cells
lab-raster-unknown-unit = its unit `{ $unit }` is unknown, and is read as metres. --z-scale converts it
lab-raster-depths = its values are depths below its datum, so the ground lies at minus each value
lab-raster-height-unit = its heights are in units of { $unit } m, and were converted
lab-raster-scaled-twice = it already scales its values by { $own }; the z scale of { $scale } comes on top
lab-raster-own-cell-size = it states its own cell size, so the one that was given is not used
lab-raster-value-range = the value { $value } is outside the range of { $least } to { $greatest } m. If it marks missing data, declare it as the file's nodata value; if the unit is not metres, give the metres in one with --z-scale or `z_scale`
lab-raster-not-a-number = its { $what } `{ $text }` is not a number. Set it again with `gdal_edit`
lab-raster-nodata-value = nodata value
lab-raster-scale = scale
lab-raster-offset = offset

## Their place on the map

lab-georef-corner = the grid's corner [{ $x }, { $y }] is not a place on a map
lab-georef-cell-size = the cell size is { $across } by { $down }. It must be a positive number
lab-georef-looks-like-degrees = the grid names no coordinate system, and its numbers look like longitude and latitude. If they are metres, move its corner to 0, 0
lab-georef-read-as-metres = the grid was read as metres. If those are degrees, put a .prj file beside it that says so
lab-georef-squared = the grid's cells of { $across } by { $down } m are taken as squares of { $side } m
lab-georef-resampled = the grid's cells of { $across } by { $down } m were resampled to { $width } × { $height } squares of { $side } m. Results go back on the file's own cells
lab-georef-turned = the grid's cells of { $across } by { $down } m, turned from the north, were resampled to { $width } × { $height } squares of { $side } m. Results go back on the file's own cells
lab-georef-cell-range = the cell size of { $side } m is outside the range of { $least } to { $greatest } m. Resample the grid
lab-georef-extent = { $width } × { $height } cells of { $side } m, x from { $west } to { $east } and y from { $south } to { $north }
lab-georef-not-degrees = the grid is said to be in degrees, but its y runs from { $south } to { $north }. Correct its coordinate system
lab-georef-degrees = the grid is in degrees. Its lengths were made true in its middle, and are within { $error }% at its corners
lab-georef-stretched = the grid has a projection that stretches lengths { $stretch } times. Its lengths were made true in its middle, and are within { $error }% at its corners
lab-georef-unknown-projection = the grid's projection is not known here, and is taken to be true to scale
lab-georef-unit = the grid's coordinates are in units of { $unit } m, and were converted
lab-system-unknown = its coordinate system is not the elevation file's, and one of the two is a projection that this program does not know. Save it in the elevation file's system
lab-system-browser = its coordinate system is not the elevation file's, and only the desktop's program can convert between them. Save it in the elevation file's system
lab-system-coordinates-unit = its coordinates are in the unknown unit EPSG:{ $unit }. Convert them to metres
lab-system-heights-unit = its heights are in the unknown unit EPSG:{ $unit }. Convert them to metres

## GeoTIFF, and the files beside it

lab-tiff-unsupported = this kind of TIFF is not supported ({ $what }). Save it again, as with `gdal_translate -co COMPRESS=DEFLATE`
lab-tiff-compression = it is compressed with { $name }
lab-tiff-damaged = the TIFF is damaged or cut short ({ $error }). Copy or export it again
lab-tiff-unplaced = the TIFF has no georeferencing, so its cell size is unknown. Put its .tfw world file beside it, or give --cell-size or `cell_size_m`
lab-tiff-cell = row { $row }, column { $column }
lab-tiff-tiles = the TIFF's tiles are too large: { $columns } cells wide. Save it again with `gdal_translate`
lab-tiff-bands = the TIFF is a picture or has several bands, not one band of heights. Export the heights alone, as with `gdal_translate -b 1`
lab-mask-file = its .msk file
lab-mask-size = its size is not the grid's. Delete it, or make it again
lab-mask-unsupported = its mask is of a kind that is not read. Save it again, as with `gdal_translate`
lab-aux-file = its .aux.xml file
lab-aux-damaged = it is damaged ({ $error }). Correct it, or delete it
lab-aux-transform = its GeoTransform is not six numbers

## ASCII grids and XYZ

lab-ascii-needs-number = line { $line }: `{ $key }` needs a number after it
lab-ascii-twice = line { $line }: `{ $key }` is given twice, with different values. Remove one
lab-ascii-unknown-key = line { $line }: unknown header key `{ $word }`. Did you mean `{ $key }`?
lab-ascii-stray-word = line { $line }: `{ $word }` is neither a header key nor a number. Remove it
lab-ascii-lacks = the header has no `{ $key }`. Add that line
lab-ascii-lacks-either = the header has no `{ $key }` or `{ $other }`. Add that line
lab-ascii-count = `{ $key }` is { $count }. It must be a whole number above 0
lab-ascii-shape = `ncols` × `nrows` is { $width } × { $height } = { $cells }
lab-ascii-too-many = line { $line }: too many values: { $shape }. Correct the header, or remove what follows the grid
lab-ascii-too-few = too few values: the file ends after { $found }, but { $shape }. If it was cut short, copy it again; otherwise correct the header
lab-ascii-wrapped = the grid's lines hold { $count } values each, and were read as wrapped rows of { $width }. If each line is a row, `ncols` and `nrows` are swapped
lab-ascii-not-a-number = `{ $word }` is not a number. Correct it, or put the nodata value in its place
lab-ascii-mixed-marks = `{ $word }` mixes decimal commas and points with earlier values. Use one of them, and no thousands separators
lab-xyz-line = line { $line }: a line of an XYZ file is three numbers: x, y and the height. Correct it
lab-xyz-irregular = its points do not lie on a regular grid. Make one of them, as with `gdal_grid`
lab-xyz-twice = it gives two heights at { $x }, { $y }. Remove one

## SRTM and PNG

lab-srtm-name = an SRTM tile is placed by its name. Give it back its own, such as N52E004.hgt
lab-srtm-size = its { $bytes } bytes are no square of heights. If it was cut short, copy it again
lab-png-damaged = the PNG is damaged or cut short ({ $error }). Copy or export it again
lab-png-colour = the PNG is a picture in colour, not a heightmap. Export it as 16-bit grey
lab-png-shades = each shade of grey is read as a metre. --z-scale gives the metres in one
lab-png-frame = the PNG's first frame does not fill it. Export it as a still picture
lab-png-unplaced = nothing places it on a map, so its cells are read as 1 m. --cell-size gives their true size

## Runs

lab-run-too-long = { $duration } s on cells of { $side } m would take more than four billion passes. Shorten the run, or use larger cells
lab-run-too-deep = some water is more than { $limit } m deep. Its volume is exact, but it flows as if it were { $limit } m deep
lab-cap-from-to = from { $first } to { $last }
lab-cap-at = at { $time }
lab-cap-inertial = { $when } the inertial scheme's cap of Froude { $froude } held back water on up to { $faces } of the faces between cells, most deeply ({ $depth } m) at { $place }. It runs too deep and too slowly there; the full scheme has no such cap
lab-cap-full = { $when } the limit of a quarter of a cell a pass held back water on up to { $faces } of the faces between cells, most deeply ({ $depth } m) at { $place }. The time step was shortened at once
lab-run-stopped = { $reason }. Close the lab and open it again

## Stored states

lab-state-unreadable = cannot read { $path }: { $error }. Name a folder that --out has filled
lab-state-unknown = it is no flood's state, or one of a later version
lab-state-damaged = it is damaged or cut short. Copy it again, or start the run afresh
lab-state-other-grid = the stored state lies on another grid ({ $stored }) than this scene ({ $scene })
lab-state-other-scheme = the stored state is of the { $scheme } scheme. Go on with that one
lab-state-other-arrival = the stored state counts arrivals at { $depth } m. Go on with that `arrival_depth_m`
