//! Games on the ground of an elevation file.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::fuzz;
use crate::game::*;
use crate::game_match::Match;
use crate::game_match::tests::played;
use crate::grid::Pos;
use crate::mapgen::real::tests::{coast, ground};
use crate::mapgen::real::{Framing, RealGround};
use crate::mapgen::{MapSize, MapType};
use crate::platform::copied;

fn on(real: RealGround, size: MapSize, detail: Detail) -> GameSettings {
    GameSettings { real: Some(real), detail, ..GameSettings::new(size, MapType::Continents, 2) }
}

#[test]
fn fine_water_keeps_the_files_bank_through_a_save_and_only_where_a_nation_has_looked() {
    // The bank runs along x = 0.6, which is 0.6 of the way through tile 6 of 11.
    let tile = Pos::new(6, 1);
    let rise_cm = |game: &Game| {
        let side = game.detail().cells() as usize;
        let row =
            Vec::from_iter(game.land.cells_of(tile).iter().skip(side * side / 2).take(side).map(|it| it.bed));
        scale::centimetres(row[side * 6 / 10] - row[side * 4 / 10])
    };
    let [coarse, finest] =
        [Detail::Coarse, Detail::Finest].map(|it| Game::new(&on(coast(250.0), MapSize::Tiny, it)).unwrap());
    assert!(
        rise_cm(&coarse).abs() < 10 && rise_cm(&finest) > 40,
        "{} {}",
        rise_cm(&coarse),
        rise_cm(&finest)
    );
    let mut loaded = copied(&finest);
    assert!(loaded == finest);
    loaded.land.reshape(tile);
    assert_eq!(rise_cm(&loaded), rise_cm(&finest));

    let view = finest.view(NationId::FIRST);
    let relief = &view.land().surveyed.as_ref().unwrap().relief;
    assert!(relief.iter().all(|(tile, it)| it.is_some() == (view.sight(tile) != Sight::Unknown)));
    assert!(relief.values().iter().any(Option::is_none));
}

/// Any ground, frame and sea gives a reason, or a game in which each tile is as wet at every detail, and that plays.
fn play_on_any_ground(cases: std::ops::Range<u64>) {
    fuzz::run("real ground", cases, |case| {
        let dice = &mut case.dice;
        let [height, east, south, blank] = [(); 4].map(|()| dice.random_range(0.0..1.0_f64));
        let (height_cm, side) = (10_f64.powf(5.0 * height), dice.random_range(5..120));
        let cm = |x: f64, y: f64| {
            let wave = (20.0 * east * x).sin() * (20.0 * south * y).cos() + x;
            ((7.0 * x + 31.0 * blank * y).sin() < 2.0 * blank).then_some(height_cm * wave)
        };
        let Ok(mut real) = ground(side, cm) else { return false };
        if dice.random_ratio(1, 3) {
            let [x, y, side] = [(); 3].map(|()| dice.random_range(-10..side + 10));
            let sea_cm = (height_cm * dice.random_range(-2.0..2.0)) as i32;
            real.framing = Framing { corner: Pos::new(x, y), side, sea_cm };
        }
        let size = *MapSize::ALL[..3].choose(dice).unwrap();
        let settings = |detail| GameSettings { rivals: 1, ..on(real.clone(), size, detail) };
        let Ok(game) = Game::new(&settings(Detail::Coarse)) else { return false };
        let mut fine = Game::new(&settings(Detail::Fine)).unwrap();
        fine.land.measure_depths();
        let wetness = |game: &Game| game.land.plots.map(Plot::wetness);
        assert_eq!((wetness(&fine), fine.verify()), (wetness(&game), Ok(())));
        assert_eq!(played(Match::new(game), 3).game().verify(), Ok(()));
        true
    });
}

#[test]
fn any_ground_gives_a_reason_or_a_game() {
    play_on_any_ground(0..30);
}

#[test]
#[ignore = "takes a minute: see src/fuzz/mod.rs"]
fn long_fuzz() {
    play_on_any_ground(30..800);
}
