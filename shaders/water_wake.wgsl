// Lists the tiles that the next dispatch has to run, so that those asleep cost one thread each.

// A tile that did not change, among tiles that did not change, stays as it is unless its forcing changes.
fn must_run(tile: vec2i, listed: vec2u) -> bool {
    let count = vec2(dispatch.tiles_across, dispatch.tiles_down);
    // A new batch may bring new physics and pumps, so all water wakes.
    let wakes = select(ACTIVE, ACTIVE | WET, has(OPENING));
    var runs = false;
    for (var near = 0; near < 9; near++) {
        let at = clamp(tile + vec2(near % 3, near / 3) - 1, vec2(0), count - 1);
        runs |= (tiles[at.y * count.x + at.x].state[u32(has(ODD))] & wakes) != 0u;
    }
    let state = tiles[tile.y * count.x + tile.x].state[u32(has(ODD))];
    let is_wet = (state & WET) != 0u;
    runs |= has(CLOSING) && (state & UNSUMMED) != 0u;
    for (var index = listed.x; index < listed.y && !runs; index++) {
        let feature = features[index];
        runs = feature.kind == SEA_CELLS && has(SEAS_MOVE);
        let acts = feature.kind == SOURCE || (feature.kind == SINK && is_wet);
        for (var step = 0u; step < dispatch.passes && acts; step++) {
            runs |= scheduled(step, u32(feature.amount)) != 0;
        }
    }
    return runs;
}

@compute @workgroup_size(TILES_A_WAKER)
fn wake(@builtin(global_invocation_id) id: vec3u) {
    let index = id.x;
    if i32(index) >= dispatch.tiles_across * dispatch.tiles_down {
        return;
    }
    if must_run(tile_at(index), features_of(index)) {
        tiles[atomicAdd(&workgroups[3u * dispatch.number], 1u)].listed = index;
    } else {
        // The last dispatch that ran this tile changed nothing, so both textures hold its state.
        leave_tile(index, tiles[index].state[u32(has(ODD))]);
    }
}
