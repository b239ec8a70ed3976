// Dikes, as ridges that run out from the nearest tile corner. Four arms meet at a corner, so they always join.

// A corner's north, east, south and west arm, a byte each:
// 0 for none, or 1 + height (0 to 7) + 8 × wear (0 to 3) + 32 × stone + 64 × breached.
uniform sampler2D Corners;

struct Ridge {
    float foot; // Distance outside the foot.
    float crest; // Distance outside the crest's middle line.
    vec2 slope; // Which way the side faces.
    float shadow; // Distance outside the shadow.
    float code;
    float stump; // Nearness to the torn end of a breach.
};

void add_arm(inout Ridge ridge, vec2 q, vec2 along, float byte) {
    float code = floor(byte * 255.0 + 0.5) - 1.0;
    float absent = step(code, -0.5) * 9.0;
    float height = mod(code, 8.0);
    float reach = code >= 64.0 ? 0.13 : 1.0;
    float half_width = 0.078 + 0.009 * height;
    // The crest stands up the page, for the three-quarter view.
    vec2 top = q + vec2(0.0, 0.018 + 0.005 * height);
    vec2 shade = q - vec2(0.02, 0.024) * (1.0 + 0.25 * height);
    vec2 off_top = top - along * clamp(dot(top, along), 0.0, reach);
    float crest = length(off_top) + absent;
    ridge.foot = min(ridge.foot, length(q - along * clamp(dot(q, along), 0.0, reach)) - half_width + absent);
    ridge.shadow = min(ridge.shadow, length(shade - along * clamp(dot(shade, along), 0.0, reach)) - half_width + absent);
    if (crest < ridge.crest) {
        ridge.crest = crest;
        ridge.slope = off_top / max(crest, 0.001);
        ridge.code = code;
        ridge.stump = ramp(reach - 0.03, reach + 0.01, dot(top, along));
    }
}

Ridge ridge_at(vec2 p) {
    vec2 corner = floor(p + 0.5);
    vec4 arms = texture2D(Corners, (corner + 0.5) / (Sheet.xy + 1.0));
    Ridge ridge = Ridge(5.0, 5.0, vec2(0.0), 5.0, 0.0, 0.0);
    add_arm(ridge, p - corner, vec2(0.0, -1.0), arms.r);
    add_arm(ridge, p - corner, vec2(1.0, 0.0), arms.g);
    add_arm(ridge, p - corner, vec2(0.0, 1.0), arms.b);
    add_arm(ridge, p - corner, vec2(-1.0, 0.0), arms.a);
    return ridge;
}

// Lays the dikes over `ground`, whose alpha says how much water may show.
vec4 with_dikes(vec4 ground, vec2 p, vec3 turf, vec4 grain) {
    Ridge ridge = ridge_at(p);

    float wear = mod(floor(ridge.code / 8.0), 4.0) / 3.0;
    float stone = mod(floor(ridge.code / 32.0), 2.0);
    float down = ridge.crest / max(ridge.crest - ridge.foot, 0.001);
    vec3 masonry = vec3(0.72, 0.72, 0.70) * (0.66 + 0.34 * ramp(0.05, 0.3, grain.b));
    vec3 colour = mix(turf * (0.94 + 0.12 * grain.a), masonry, stone);
    colour = mix(colour, vec3(0.90, 0.82, 0.60), inside(0.021 - ridge.crest));
    float bare = max(ramp(0.0, 0.05, wear * 0.5 + 0.12 * step(0.1, wear) - grain.r), ridge.stump);
    colour = mix(colour, vec3(0.68, 0.51, 0.31) * (1.0 - 0.4 * ramp(0.09, 0.03, grain.b) * ramp(0.4, 0.6, grain.g)), bare);
    float light = dot(ridge.slope, vec2(-0.62, -0.78));
    colour *= 1.0 + (light * 0.21 - 0.07 - 0.1 * down) * inside(ridge.crest - 0.021);
    colour = mix(colour, vec3(0.17, 0.20, 0.12), 0.8 * line(ridge.foot + 0.004, 0.012));

    float shadow = ramp(0.02, -0.025, ridge.shadow);
    ground = vec4(ground.rgb * (1.0 - shadow * vec3(0.36, 0.30, 0.24)), ground.a);
    return mix(ground, vec4(colour, 0.0), inside(-ridge.foot));
}
