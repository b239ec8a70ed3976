// Bakes everything that stands still: relief, fields, dikes, the overlay, fog and the sheet around the map.
// The alpha of the result says how much water may show over it.

uniform sampler2D Texture; // Cells. r: height; g: the tile's kind of field; b: hill shading.
uniform sampler2D Cover; // Tiles. r: marsh; g: sand; b: wood; a: salt.
uniform sampler2D Colours; // Rows of 16: the ground by level, the season's swatches, the overlay's bands.
uniform sampler2D Overlay; // Coarse cells. r: band; g: whether it is coloured.

const vec3 PAPER = vec3(0.945, 0.898, 0.776);
const vec3 SEPIA = vec3(0.42, 0.32, 0.21);
// Columns of the row of swatches, as colours.rs fills it.
const float MARSH = 0.0, SAND = 1.0, WOOD = 2.0, TURF = 3.0, DITCH = 4.0, MUD = 5.0, PASTURES = 8.0, CROPS = 12.0;

vec3 colour_at(float row, float column) {
    return texture2D(Colours, vec2((column + 0.5) / 16.0, (row + 0.5) / 4.0)).rgb;
}

float hash(vec2 p) {
    vec3 q = fract(p.xyx * vec3(0.1031, 0.1030, 0.0973));
    q += dot(q, q.yzx + 33.33);
    return fract((q.x + q.y) * q.z);
}

// Whole levels, with a soft step between them.
float terrace(float height) {
    float level = height * 15.0 + 0.5;
    float soft = 0.03 + 2.5 / Sheet.z;
    return floor(level - soft) + ramp(1.0 - soft, 1.0 + soft, fract(level - soft) + soft);
}

vec3 relief(vec2 bent, vec4 cover, vec4 patches, vec4 grain) {
    vec4 cell = smooth_cells(Texture, Sheet.w, bent, UNBOUNDED);
    float level = terrace(cell.r);
    float behind = smooth_cells(Texture, Sheet.w, bent - vec2(0.016, 0.042), UNBOUNDED).r;
    // On a steep slope the steps would crowd into stripes, so there they melt into one bank.
    float fall = (behind - cell.r) * 15.0;
    float step_down = mix(terrace(behind) - level, fall * 0.8, ramp(0.16, 0.4, abs(fall)));
    vec3 colour = colour_at(0.0, level);

    float ragged = (patches.g - 0.5) * 0.3;
    colour = mix(colour, colour_at(1.0, WOOD), 0.5 * ramp(0.35, 0.75, cover.b + ragged));
    float marsh = ramp(0.42, 0.5, cover.r + ragged * 0.6);
    colour = mix(colour, colour_at(1.0, MARSH) * (0.93 + 0.14 * patches.g), marsh);
    // Level dashes of water are the map maker's sign for marsh.
    float row = floor(bent.y * 9.0);
    float dash = ramp(0.54, 0.58, texture2D(Noise, vec2(bent.x * 0.16, row * 0.137)).a);
    dash *= line((fract(bent.y * 9.0) - 0.5) / 9.0, 0.022) * ramp(0.5, 0.7, cover.r);
    colour = mix(colour, colour_at(1.0, DITCH) * 1.12, 0.85 * dash);
    float sand = ramp(0.4, 0.45, cover.g + ragged * 0.4 - cover.r * 0.6);
    colour = mix(colour, colour_at(1.0, SAND), sand);
    // Salt bleaches the grass a little, and lies on it in flecks.
    float flecks = ramp(0.0, 0.05, grain.a * 0.6 + patches.r * 0.4 - 0.62);
    colour = mix(colour, vec3(0.93, 0.92, 0.84), cover.a * (1.0 - 0.7 * marsh) * (0.1 + 0.27 * flecks));

    colour *= 0.74 + 0.52 * cell.b + 0.07 * (patches.r - 0.5) + 0.05 * (grain.a - 0.5);
    colour *= 1.0 - clamp(step_down, 0.0, 1.0) * vec3(0.2, 0.23, 0.2) * (1.0 - 0.5 * sand);
    return colour + clamp(-step_down, 0.0, 1.0) * vec3(0.05, 0.05, 0.03) * (1.0 - 0.6 * sand);
}

// Embankments and trenches, which are dug square and join their like.
vec3 with_earthworks(vec3 colour, vec2 p) {
    vec2 work = tiles_at(Works, p, 0.3).rg;
    vec2 lit = work - tiles_at(Works, p - vec2(0.008, 0.016), 0.3).rg;
    vec2 depth = (work - 0.56) * 0.3;
    vec3 mud = colour_at(1.0, MUD);
    float bank = inside(depth.x) * inside(0.1 - depth.x);
    colour = mix(colour, colour_at(1.0, TURF) * (0.88 + lit.x * 4.5), bank);
    colour = mix(colour, vec3(0.90, 0.82, 0.60), line(depth.x - 0.1, 0.018));
    colour = mix(colour, mix(mud, colour_at(1.0, SAND), 0.3) * (1.0 - lit.y * 4.0), inside(depth.y));
    return mix(colour, mud * 0.4, 0.7 * max(line(depth.x, 0.012), line(depth.y, 0.012)));
}

// Long strips between ditches. `kind` is 1 for a polder's grass, 2 for a dairy, 3 for crops, 4 for spoilt ones,
// and 5 for crops on a battlefield, where one field spans four squares each way.
vec3 with_fields(vec3 colour, vec2 p, float kind, vec4 grain) {
    float span = kind > 4.5 ? 4.0 : 1.0;
    p = kind > 4.5 ? (p - vec2(1.0, 0.0)) / span : p;
    vec2 tile = floor(p);
    vec2 q = hash(floor(tile / 2.0) + 7.0) < 0.5 ? p - tile : (p - tile).yx;
    float strips = kind < 2.5 ? 3.0 : 4.0;
    float across = (q.x - 0.05) / 0.9 * strips;
    float pick = mod(floor(across) + floor(hash(tile) * 4.0), 4.0);
    vec3 field = colour_at(1.0, (kind < 2.5 ? PASTURES : CROPS) + pick);
    field = kind > 4.5 ? mix(field, colour, 0.35) : kind > 3.5 ? mix(field, colour_at(1.0, MUD), 0.85) : field;
    float furrows = (kind < 2.5 ? 0.018 : 0.07) * ramp(40.0, 80.0, Sheet.z);
    field *= 0.97 + 0.06 * grain.a - furrows * cos(across * 25.1327);
    float from_ditch = abs(fract(across + 0.5) - 0.5) * 0.9 / strips * span;
    field = mix(field, colour_at(1.0, TURF) * 0.78, line(from_ditch, 0.042 * sqrt(span)));
    field = mix(field, colour_at(1.0, DITCH), line(from_ditch, 0.02 * sqrt(span)));
    vec2 box = abs(q - 0.5) - 0.435;
    field = mix(colour_at(1.0, TURF) * 0.86, field, inside((0.03 - length(max(box, 0.0))) * span));
    return kind > 0.5 ? field : colour;
}

vec4 with_overlay(vec4 ground, vec2 p, vec2 bent, vec4 box) {
    vec3 value = smooth_cells(Overlay, COARSE, mix(p, bent, 0.5), box).rgb;
    float band = value.r * 16.0;
    float soft = 0.04 + 2.0 / Sheet.z;
    float edge = ramp(1.0 - soft, 1.0, fract(band));
    vec3 colour = colour_at(2.0, floor(band) + edge) * (1.0 - 0.5 * edge * (1.0 - edge));
    float depth = (value.g - 0.5) / 4.0;
    colour *= 1.0 - 0.35 * line(depth - 0.008, 0.016);
    return mix(ground, vec4(mix(ground.rgb, colour, 0.92), ground.a * 0.08), inside(depth));
}

// Land below the sea is darker and cooler, and lies in the shade of whatever is higher around it.
vec3 with_depth(vec3 colour, vec2 p, float low) {
    float around = tiles_at(Realm, p - vec2(0.05, 0.1), 0.75).a;
    float rim = clamp(1.0 - around / max(low, 0.01), 0.0, 0.6) * step(0.01, low);
    return colour * (1.0 - low * vec3(0.2, 0.1, 0.02)) * (1.0 - rim * vec3(0.62, 0.52, 0.36));
}

// Flat washes: no one's land is pale, a nation's has its colour, and what lies below the sea is darker, and ruled.
vec3 charted(vec3 colour, vec2 p, vec4 realm, float marsh) {
    float owned = step(0.01, realm.r + realm.g + realm.b);
    float low = step(0.01, realm.a);
    vec3 wild = mix(colour, vec3(0.86, 0.85, 0.74), 0.62 - 0.3 * marsh);
    vec3 wash = mix(wild, mix(vec3(1.0, 0.97, 0.9), realm.rgb, 0.36 + 0.28 * low), owned * (1.0 - 0.45 * marsh));
    float rules = clamp(floor(Sheet.z / 7.0), 3.0, 7.0);
    return mix(wash, vec3(0.1, 0.13, 0.26), 0.5 * low * line((fract(p.y * rules) - 0.5) / rules, 0.17 / rules));
}

// Blank parchment with rhumb lines that meet every twelve tiles.
vec3 paper(vec2 p, vec4 clouds, vec4 grain) {
    vec3 colour = PAPER * (0.975 + vec3(0.04, 0.05, 0.08) * (clouds.r - 0.3) + 0.025 * (grain.a - 0.5));
    p += 6.0;
    vec4 square = abs(mod(vec4(p, p.x + p.y, p.x - p.y) + 6.0, 12.0) - 6.0) * vec4(1.0, 1.0, 0.707, 0.707);
    vec4 slant = abs(mod(p.xxyy + p.yyxx * vec4(2.0, -2.0, 2.0, -2.0) + 6.0, 12.0) - 6.0) * 0.447;
    vec2 nearest = min(min(square.xy, square.zw), min(slant.xy, slant.zw));
    float rhumb = min(nearest.x, nearest.y);
    return mix(colour, SEPIA, 0.11 * line(rhumb, 1.0 / Sheet.z));
}

vec4 with_fog(vec4 ground, vec2 p, vec2 bent, vec3 blank) {
    vec4 sight = texture2D(Works, mix(p, bent, 0.45) / Sheet.xy);
    float faded = ramp(0.55, 0.2, sight.a);
    vec3 remembered = mix(mix(ground.rgb, vec3(dot(ground.rgb, vec3(0.36, 0.5, 0.14))), 0.3), PAPER, 0.28);
    ground = mix(ground, vec4(remembered, ground.a * 0.8), faded);
    float known = sight.b - 0.3;
    ground = mix(vec4(mix(blank, ground.rgb, 0.7), ground.a * 0.6), ground, ramp(0.0, 0.16, known));
    blank *= 1.0 - vec3(0.07, 0.1, 0.16) * ramp(-0.3, 0.0, known);
    blank = mix(blank, SEPIA, 0.3 * line(known + 0.07, 0.009) + 0.15 * line(known + 0.15, 0.009));
    ground = mix(vec4(blank, 0.0), ground, inside(known));
    return mix(ground, vec4(SEPIA, 0.0), 0.85 * line(known, 0.017));
}

// The chequered border that engravers put round a map.
vec4 with_border(vec4 ground, vec2 p, vec3 blank) {
    vec2 beyond = abs(p - Sheet.xy / 2.0) - Sheet.xy / 2.0;
    float outside = max(beyond.x, beyond.y);
    float along = beyond.x > beyond.y ? p.y : p.x;
    float chequer = inside(abs(mod(along + 0.5, 2.0) - 1.0) - 0.5);
    blank = mix(blank, mix(vec3(0.99, 0.96, 0.89), vec3(0.66, 0.30, 0.21), chequer), inside(0.11 - outside));
    ground = mix(ground, vec4(blank, 0.0), inside(outside));
    float ink = max(max(line(outside, 0.022), line(outside - 0.11, 0.018)), line(outside - 0.22, 0.035));
    return mix(ground, vec4(SEPIA * 0.7, 0.0), ink);
}

void main() {
    vec2 bent = wander(uv), square = squared(uv);
    vec4 realm = texture2D(Realm, (floor(square) + 0.5) / Sheet.xy);
    vec4 patches = texture2D(Noise, uv / 3.1);
    vec4 grain = texture2D(Noise, uv * 0.83);
    float kind = floor(texture2D(Texture, (floor(square) + 0.5) / Sheet.xy).g * 8.0 + 0.5);

    vec4 box = within_dikes(square, COARSE);
    vec4 cover = tiles_at(Cover, clamp(bent, box.xy + 0.27, box.zw - 0.27), 0.7);
    vec3 colour = with_fields(with_earthworks(relief(bent, cover, patches, grain), uv), square, kind, grain);
    float from_river = texture2D(Rivers, uv / Sheet.xy).r * RIVER_REACH + (patches.g - 0.5) * 0.05;
    colour = mix(colour, colour_at(1.0, TURF) * 0.9, ramp(0.17, 0.15, from_river) * (kind > 0.5 ? 1.0 : 0.55));
    colour = mix(with_depth(colour, square, realm.a), charted(colour, uv, realm, ramp(0.4, 0.6, cover.r)), Chart);

    vec2 from_grid = abs(fract(uv + 0.5) - 0.5);
    float grid = line(min(from_grid.x, from_grid.y), 1.0 / Sheet.z) * ramp(14.0, 50.0, Sheet.z) * (1.0 - 0.6 * Chart);
    // Land shows through a flood, so that it is not taken for the sea.
    float opacity = mix(0.74, 1.0, max(ramp(0.55, 0.9, cover.g), ramp(0.17, 0.12, from_river)));
    vec4 ground = with_overlay(vec4(colour, opacity), uv, bent, box);
    ground *= 1.0 - grid * vec4(0.11, 0.11, 0.11, 0.08);

    vec3 blank = paper(uv, texture2D(Noise, uv / 23.0), grain);
    ground = with_dikes(ground, uv, realm.a, colour_at(1.0, TURF), grain);
    gl_FragColor = with_border(with_fog(ground, uv, bent, blank), uv, blank);
}
