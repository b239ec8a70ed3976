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

#[test]
#[ignore = "writes a picture"]
fn contact_sheet() {
    let seed = std::env::var("SEED").map_or(1, |s| s.parse().unwrap());
    let maps: Vec<_> = MapType::ALL
        .into_iter()
        .flat_map(|kind| {
            MapSize::ALL.map(|size| {
                let players = [2, 3, 4, 4, 5, 8][size as usize];
                generate(&MapSettings::new(size, kind, seed, Tribe::ALL[..players].to_vec())).unwrap()
            })
        })
        .collect();
    std::fs::write("target/contact-sheet.png", report::png(&maps).unwrap()).unwrap();
}

#[test]
#[ignore = "scratch"]
fn odds() {
    for kind in MapType::ALL {
        for size in MapSize::ALL {
            print!("{kind:12}{size:8}");
            for players in 1..=if size == MapSize::Tiny { 9 } else { 16 } {
                let mut fails = std::collections::BTreeMap::new();
                let mut ok = 0;
                for seed in 0..200 {
                    let tribes = (0..players).map(|i| Tribe::ALL[(i * 7 + seed as usize) % 16]).collect();
                    match attempt(&MapSettings::new(size, kind, seed, tribes), 0) {
                        Ok(_) => ok += 1,
                        Err(e) => *fails.entry(e).or_insert(0) += 1,
                    }
                }
                let worst = fails
                    .iter()
                    .max_by_key(|e| e.1)
                    .map_or("  ".into(), |e| format!("{:?}", e.0)[..2].to_string());
                print!(" {:3}{worst}", ok / 2);
            }
            println!();
        }
    }
}
