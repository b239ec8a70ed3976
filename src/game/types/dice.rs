//! Chance without state: every roll is a pure function of the seed, its purpose and its occasion.
//!
//! So a save stores no generator, undo cannot reroll, and one rule's rolls never shift another's.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// What a roll decides. The numbers are part of every saved game's future: add to them, change none.
#[derive(Clone, Copy)]
pub enum Purpose {
    Weather = 1,
    GreatRiverFloods = 3,
    Ruin = 4,
    Storm = 5,
    PrevailingWind = 6,
    Lives = 10,
    CourtEvents = 11,
    Answer = 12,
    Prices = 30,
    Battle = 40,
    SeaFight = 41,
    Inventions = 50,
    Charters = 51,
    WaterNames = 52,
}

/// The dice for one purpose on one occasion, such as a turn or a tile.
pub fn dice(seed: u64, purpose: Purpose, occasion: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..16].copy_from_slice(&occasion.to_le_bytes());
    key[16] = purpose as u8;
    ChaCha8Rng::from_seed(key)
}
