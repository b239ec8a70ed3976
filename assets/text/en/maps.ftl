## Sizes and types
map-size = { $size }
map-type = { $kind }
map-name = { $size } { $kind }
map-size-tiny = 11 × 11 tiles: neighbours at the door
map-size-small = 14 × 14 tiles: a short game
map-size-normal = 16 × 16 tiles: room for a few nations
map-size-large = 18 × 18 tiles: room to spread
map-size-huge = 20 × 20 tiles: a whole province
map-size-massive = 30 × 30 tiles: room for sixteen nations
map-type-drylands = River country: peat bogs, levees and a strip of coast
map-type-lakes = Inland meres to pump dry, and no sea
map-type-continents = Great islands parted by sea arms, with lakes and rivers
map-type-pangea = One land with the sea all around
map-type-archipelago = Scattered islands among tidal flats
map-type-waterworld = A few mounds in the open sea
map-no-layout = seed { $seed } gave no map that keeps every rule; try another seed, or fewer capitals

## Real ground
unfit-blank = there are no heights here: every cell is nodata. Choose another part, or check the file's nodata value
unfit-flat = this ground is too flat to tell land from water. Frame a part with at least 3 cm between high and low
unfit-small = the square is { $cells } cells wide, and the map { $tiles } tiles. Frame more ground, or choose a smaller map
unfit-drowned = only { $percent }% of the square is land. Lower the sea, or frame more of the land
unfit-dry = no capital could stand here: it needs low ground to win, dry ground beside that, and a sea or a river in reach. Change the sea's level, or frame more of the shore
unfit-crowded = there is low ground for only { $room } of { $asked } capitals. Choose fewer nations or a larger map, or change the sea's level
