//! Settings, names, seeds and refusals.

use super::worlds;
use crate::mapgen::{Map, MapError, MapSettings, MapSize, MapType, Tribe, generate, seed_from_text};

fn request(size: MapSize, kind: MapType, players: usize) -> MapSettings {
    MapSettings::new(size, kind, 1, Tribe::ALL.into_iter().cycle().take(players).collect())
}

#[test]
fn four_always_fit_and_sixteen_on_massive() {
    for (size, kind) in worlds() {
        let allowed = match size {
            MapSize::Tiny => 4..=9,
            MapSize::Massive => 16..=16,
            _ => 4..=16,
        };
        assert!(allowed.contains(&kind.capacity(size)), "{size} {kind}");
    }
}

#[test]
fn one_capital_too_many_is_refused_with_the_count_that_fits() {
    for (size, kind) in worlds() {
        let fits = kind.capacity(size);
        let error = generate(&request(size, kind, fits + 1)).unwrap_err();
        assert_eq!(error, MapError::TooManyTribes { size, kind, asked: fits + 1 });
        assert!(error.to_string().contains(&format!("at most {fits} capitals")), "{error}");
    }
}

#[test]
fn no_tribes_or_an_odd_margin_is_refused() {
    assert_eq!(generate(&request(MapSize::Normal, MapType::Lakes, 0)), Err(MapError::NoTribes));
    for village_margin in [i32::MIN, 0, 3] {
        let settings = MapSettings { village_margin, ..request(MapSize::Normal, MapType::Lakes, 2) };
        assert_eq!(generate(&settings), Err(MapError::VillageMargin(village_margin)));
    }
}

#[test]
fn a_seed_decides_the_map_and_the_map_survives_saving() {
    for kind in MapType::ALL {
        let settings = request(MapSize::Small, kind, 3);
        let map = generate(&settings).unwrap();
        assert_eq!(generate(&settings).as_ref(), Ok(&map));
        assert_ne!(generate(&MapSettings { seed: 2, ..settings }).unwrap().tiles, map.tiles);
        assert_eq!(postcard::from_bytes::<Map>(&postcard::to_allocvec(&map).unwrap()), Ok(map));
    }
}

#[test]
fn names_are_read_in_any_case_and_near_misses_get_a_hint() {
    for tribe in Tribe::ALL {
        assert_eq!(tribe.to_string().to_uppercase().parse(), Ok(tribe));
        assert!(!tribe.description().is_empty());
    }
    assert_eq!(" Ai Mo ".parse(), Ok(Tribe::AiMo));
    assert_eq!("Water-World".parse(), Ok(MapType::Waterworld));
    let message = "pangaea".parse::<MapType>().unwrap_err().to_string();
    assert!(message.contains("did you mean pangea?") && message.contains("drylands, lakes"), "{message}");
    assert!(!"x".parse::<MapSize>().unwrap_err().to_string().contains("did you mean"));
}

#[test]
fn a_number_is_its_own_seed_and_a_word_is_hashed() {
    assert_eq!(seed_from_text(" 42 "), 42);
    assert_eq!(seed_from_text("18446744073709551615"), u64::MAX);
    assert_eq!(seed_from_text("Zuiderzee"), seed_from_text(" ZUIDERZEE\n"));
    assert_ne!(seed_from_text("zuiderzee"), seed_from_text("waddenzee"));
    assert!(seed_from_text("zuiderzee") <= u64::from(u32::MAX));
}

/// Players share seeds, so a seed must be the same map on every platform and in every release.
#[test]
fn seeds_keep_their_maps() {
    let maps: Vec<_> = worlds().map(|(size, kind)| generate(&request(size, kind, 4)).unwrap()).collect();
    assert_eq!(crc32fast::hash(&postcard::to_allocvec(&maps).unwrap()), 665_409_150);
    assert_eq!(seed_from_text("zuiderzee"), 3_821_663_802);
}
