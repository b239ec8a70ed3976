// Dikes, as banks that run out from the nearest tile corner. Four arms meet at a corner, so they always join.

// A corner's north, east, south and west arm, a byte each: 0 for none, or
// 1 + height (0 to 7) + 8 × wear (0 to 3, or 4 for a breach) + 40 × stone + 80 × wet side (0 none, 1 west or north, 2 east or south).
uniform sampler2D Corners;

// The radius of a bend.
const float BEND = 0.3;

struct Corner {
    vec2 place;
    vec4 codes; // −1 for no arm.
    vec2 inward; // Where exactly two whole arms meet at a right angle, the sum of their ways. Otherwise 0.
    float height; // The mean of the arms'.
};

struct Ridge {
    float foot; // Distance outside the foot.
    float crest; // Distance from the crest's middle line.
    vec2 slope; // Which way the side faces.
    float shadow; // Distance outside the shadow.
    float code;
    float wet; // 1 on the face that the water beats on.
    float stump; // Nearness to the torn end of a breach.
};

// How far a dike strays from its edge. `scenery/dikes.rs` has the same.
vec2 stray(vec2 p) {
    return sin(p.yx * vec2(3.1, 2.9) + p * vec2(1.3, -1.1)) * 0.032;
}

Corner corner_at(vec2 p) {
    vec2 place = floor(p + 0.5);
    vec4 codes = floor(texture2D(Corners, (place + 0.5) / (Sheet.xy + 1.0)) * 255.0 + 0.5) - 1.0;
    vec4 there = step(0.0, codes);
    vec4 whole = there * (1.0 - step(32.0, mod(codes + 0.5, 40.0)));
    vec2 inward = vec2(whole.g - whole.a, whole.b - whole.r);
    float arms = dot(there, vec4(1.0));
    inward *= abs(inward.x * inward.y) * step(arms, 2.5);
    return Corner(place, codes, inward, dot(there, floor(mod(codes + 0.5, 8.0))) / max(arms, 1.0));
}

// Moves a point so that the square corner of the tiles lies under a dike's bend.
vec2 squared(vec2 p) {
    Corner corner = corner_at(p);
    vec2 cut = corner.inward * BEND * 0.293;
    return p - cut * ramp(0.4, 0.05, length(p - corner.place - cut));
}

// From the nearest point of an arm's middle line to `q`, which is measured from the corner.
vec2 off_arm(vec2 q, vec2 along, vec2 inward, float reach) {
    vec2 from_hub = q - inward * BEND;
    bool in_bend = max(from_hub.x * inward.x, from_hub.y * inward.y) < 0.0;
    return in_bend ? from_hub - normalize(from_hub) * BEND : q - along * clamp(dot(q, along), BEND * abs(inward.x), reach);
}

void add_arm(inout Ridge ridge, Corner corner, vec2 q, vec2 along, float code, float low) {
    float absent = step(code, -0.5) * 9.0;
    float height = mix(corner.height, floor(mod(code + 0.5, 8.0)), ramp(0.12, 0.4, dot(q, along)));
    float reach = mod(code + 0.5, 40.0) > 32.0 ? 0.13 : 1.0;
    float side = floor((code + 0.5) / 80.0);
    // The crest stands up the page, for the three-quarter view.
    vec2 top = q + vec2(0.0, 0.012 + 0.007 * height) * (1.0 - Chart);
    vec2 off_top = off_arm(top, along, corner.inward, reach);
    // In a bend both arms are as near, and the one that points this way counts.
    float crest = length(off_top) + absent - 0.001 * dot(q, along);
    float wet = step(0.5, side) * step(0.0, dot(off_top, abs(along.yx)) * (2.0 * side - 3.0));
    // The water stands high on one side, and the slope runs far down to a polder on the other.
    float half_width = mix(0.07 + 0.0095 * height + 0.03 * low, side > 0.5 ? 0.055 : 0.025, Chart);
    vec2 shade = q - vec2(0.016, 0.022) * (1.0 + 0.4 * height) * (1.0 - Chart);
    float foot = min(length(off_arm(q, along, corner.inward, reach)) - half_width, length(off_top) - 0.6 * half_width);
    ridge.foot = min(ridge.foot, foot + absent);
    ridge.shadow = min(ridge.shadow, length(off_arm(shade, along, corner.inward, reach)) - half_width + absent);
    if (crest < ridge.crest) {
        ridge.crest = crest;
        ridge.slope = off_top / max(length(off_top), 0.001);
        ridge.code = code;
        ridge.wet = wet;
        ridge.stump = ramp(reach - 0.03, reach + 0.01, dot(top, along));
    }
}

// `low` is how far the land there lies below the sea, from 0 to 1.
Ridge ridge_at(vec2 p, float low) {
    p -= stray(p);
    Corner corner = corner_at(p);
    vec2 q = p - corner.place;
    Ridge ridge = Ridge(5.0, 5.0, vec2(0.0), 5.0, 0.0, 0.0, 0.0);
    add_arm(ridge, corner, q, vec2(0.0, -1.0), corner.codes.r, low);
    add_arm(ridge, corner, q, vec2(1.0, 0.0), corner.codes.g, low);
    add_arm(ridge, corner, q, vec2(0.0, 1.0), corner.codes.b, low);
    add_arm(ridge, corner, q, vec2(-1.0, 0.0), corner.codes.a, low);
    return ridge;
}

// Lays the dikes over `ground`, whose alpha says how much water may show.
vec4 with_dikes(vec4 ground, vec2 p, float low, vec3 turf, vec4 grain) {
    Ridge ridge = ridge_at(p, low);

    float code = ridge.code + 0.5;
    float wear = floor(mod(code, 40.0) / 8.0);
    wear = (wear > 3.5 ? 1.0 : wear) / 3.0;
    float down = ridge.crest / max(ridge.crest - ridge.foot, 0.001);
    float stone = step(40.0, mod(code, 80.0)) * max(ridge.wet, step(code, 80.0) * step(0.0, ridge.slope.x + ridge.slope.y));
    vec3 basalt = vec3(0.60, 0.63, 0.66) * (0.72 + 0.28 * ramp(0.05, 0.3, grain.b));
    vec3 colour = mix(turf * (1.0 + 0.12 * grain.a), basalt, stone * inside(ridge.crest - 0.036));
    float road = inside(0.017 + 0.008 * grain.g - ridge.crest);
    colour = mix(colour, vec3(0.88, 0.80, 0.60), road);
    float bare = max(ramp(0.0, 0.05, wear * 0.5 + 0.12 * step(0.1, wear) - grain.r), ridge.stump);
    colour = mix(colour, vec3(0.68, 0.53, 0.34) * (1.0 - 0.3 * ramp(0.09, 0.03, grain.b) * ramp(0.4, 0.6, grain.g)), bare);
    float light = dot(ridge.slope, vec2(-0.62, -0.78));
    colour *= 1.0 + (light * 0.19 - 0.05 - 0.12 * down) * ramp(0.02, 0.055, ridge.crest);
    colour *= 1.0 - 0.3 * line(ridge.foot + 0.004, 0.012);
    colour = mix(colour, vec3(0.25, 0.22, 0.16), Chart);

    float shadow = ramp(0.04, -0.04, ridge.shadow) * (1.0 - Chart);
    ground = vec4(ground.rgb * (1.0 - shadow * vec3(0.34, 0.28, 0.2)), ground.a);
    // On a chart, a dike within a polder is a faint line.
    return mix(ground, vec4(colour, 0.0), inside(-ridge.foot) * (1.0 - 0.55 * Chart * step(code, 80.0)));
}
