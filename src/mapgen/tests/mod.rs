//! Tests of the generator. They see only the finished [`Map`], and keep their own copies of the rules'
//! numbers and their own geometry, so that a fault in a helper of the generator cannot hide in them too.

mod layout;
mod relief;
mod requests;
mod shares;
mod survey;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{MapSettings, MapSize, MapType, Tribe, generate, report};

/// Every size with every type.
fn worlds() -> impl Iterator<Item = (MapSize, MapType)> + Clone {
    MapType::ALL.into_iter().flat_map(|kind| MapSize::ALL.map(|size| (size, kind)))
}

fn assert_every_rule(settings: &MapSettings) {
    let map = generate(settings).unwrap_or_else(|error| panic!("{settings:?}: {error}"));
    assert_eq!(&map.settings, settings);
    for (name, holds) in layout::RULES.iter().chain(&relief::RULES) {
        assert!(holds(&map), "broken rule: {name}\n{settings:?}\n{}", report::text(&map));
    }
}

/// Goes through every size, type and number of capitals in turn, with random tribes, margins and seeds.
fn sweep(seed: u64, maps: usize) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let requests =
        worlds().flat_map(|(size, kind)| (1..=kind.capacity(size)).map(move |players| (size, kind, players)));
    for (size, kind, players) in requests.cycle().take(maps) {
        let tribes = (0..players).filter_map(|_| Tribe::ALL.choose(&mut random).copied()).collect();
        let village_margin = random.random_range(1..=2);
        assert_every_rule(&MapSettings { size, kind, seed: random.random(), tribes, village_margin });
    }
}

#[test]
fn every_rule_holds_for_every_size_type_and_number_of_capitals() {
    sweep(1, 2000);
}

/// Line-ups that are hard to seat: most high ground, most ponds, least food, and a quota for every capital.
fn demanding_tribes(players: usize) -> [Vec<Tribe>; 4] {
    use Tribe::{AiMo, Aquarion, Cymanti, Kickoo, Polaris, Vengir, XinXi};
    let mut different = Tribe::ALL.to_vec();
    different.sort_by_key(|tribe| {
        [XinXi, AiMo, Polaris, Cymanti, Aquarion].iter().position(|hard| hard == tribe).unwrap_or(9)
    });
    different.truncate(players);
    [vec![XinXi; players], vec![Kickoo; players], vec![Vengir; players], different]
}

#[test]
fn the_most_demanding_tribes_fill_every_map_to_capacity() {
    for (size, kind) in worlds() {
        for tribes in demanding_tribes(kind.capacity(size)) {
            assert_every_rule(&MapSettings::new(size, kind, 7, tribes));
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn a_hundred_thousand_maps_keep_every_rule() {
    sweep(2, 100_000);
}

/// The ground for the table in [`MapType::capacity`]: at these odds, fewer than one seed in 10¹² runs out
/// of attempts.
#[test]
fn at_capacity_three_attempts_in_a_thousand_succeed() {
    for ((size, kind), village_margin) in worlds().flat_map(|world| [(world, 1), (world, 2)]) {
        for tribes in demanding_tribes(kind.capacity(size)) {
            let settings = MapSettings { size, kind, seed: 3, tribes, village_margin };
            let successes = (0..super::ATTEMPTS).filter(|&number| super::attempt(&settings, number).is_ok());
            assert_eq!(successes.take(30).count(), 30, "{settings:?}");
        }
    }
}

#[test]
#[ignore = "draws target/contact-sheet.png for the docs"]
fn contact_sheet() {
    let maps = worlds().map(|(size, kind)| {
        let tribes = Tribe::ALL[1..][..[2, 3, 4, 4, 5, 8][size as usize]].to_vec();
        generate(&MapSettings::new(size, kind, 4, tribes)).unwrap()
    });
    std::fs::write("target/contact-sheet.png", report::png(&maps.collect::<Vec<_>>()).unwrap()).unwrap();
}
