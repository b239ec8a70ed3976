//! Damage to binary files.

use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::Case;

/// Numbers at the ends of their types, in either byte order, and as postcard writes them.
const EXTREMES: [&[u8]; 14] = [
    &[0],
    &[1],
    &[0xff],
    &[0, 0, 0, 0],
    &[0xff, 0xff],
    &[0, 0x10],
    &[0x10, 0],
    &[0xff, 0xff, 0xff, 0x7f],
    &[0x7f, 0xff, 0xff, 0xff],
    &[0xff, 0xff, 0xff, 0xff],
    &[0xff, 0xff, 0xff, 0xff, 0x0f],
    &[0xfe, 0xff, 0xff, 0xff, 0x0f],
    &[0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0x01],
    &[0, 0, 0, 0, 0, 0, 0xf0, 0x7f],
];

/// A copy of a file with one to three changes, each within a `stretch` of it.
pub fn damage(good: &[u8], stretch: Range<usize>, case: &mut Case) -> Vec<u8> {
    let (mut bytes, dice) = (good.to_vec(), &mut case.dice);
    for _ in 0..dice.random_range(1..=3) {
        let at = dice.random_range(stretch.clone()).min(bytes.len());
        let extreme = EXTREMES.choose(dice).unwrap().to_vec();
        let (gone, new) = match dice.random_range(0..20) {
            0..5 => (1, vec![dice.random()]),
            5..9 => (1, vec![dice.random_range(0..16)]),
            9..14 => (extreme.len(), extreme),
            14..17 => (1, extreme),
            17 => (dice.random_range(1..20), Vec::new()),
            18 => (0, bytes[at.saturating_sub(dice.random_range(1..20))..at].to_vec()),
            _ => (bytes.len(), Vec::new()),
        };
        case.changes.push(format!("{gone} bytes at {at} → {new:?}"));
        bytes.splice(at..(at + gone).min(bytes.len()), new);
    }
    bytes
}
