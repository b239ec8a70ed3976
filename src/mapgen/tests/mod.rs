//! Tests of the generator.

use super::*;

#[test]
fn every_size_and_type_seats_four() {
    for size in MapSize::ALL {
        for kind in MapType::ALL {
            let map = generate(&MapSettings::new(size, kind, 1, Tribe::ALL[..4].to_vec()));
            assert_eq!(map.map(|map| map.capitals.len()), Ok(4), "{size} {kind}");
        }
    }
}
