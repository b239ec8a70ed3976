//! Chance in the computer's choices. A view has no dice, so it comes from what differs between games and nations.

use xxhash_rust::xxh3::xxh3_64;

use crate::game::View;

/// A number from 0 to 99 that stays the same for one nation on one occasion.
pub fn whim(view: &View, occasion: [u32; 2]) -> i32 {
    let me = view.viewer();
    let home = view.settlements_of(me).next().map(|(_, town)| town.pos).unwrap_or_default();
    let key = [home.x as u32, home.y as u32, me.0.into(), occasion[0], occasion[1]];
    (xxh3_64(key.map(u32::to_le_bytes).as_flattened()) % 100) as i32
}
