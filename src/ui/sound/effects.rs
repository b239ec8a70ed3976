//! A short sound for each thing that the player does or suffers.

use serde::{Deserialize, Serialize};

use super::synth::{Instrument, Samples, Tape, bell, burst, drum, edged, hertz, levelled, struck};

macro_rules! effects {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Effect { $($name,)* }

        impl Effect {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

effects!(Click Plan Erase Refusal Steps Dig Hammer Sow Gate Coins Seal Turn Welcome Find Dry Warning Alarm Toll Drums Clash Victory);

impl Effect {
    pub fn render(self) -> Samples {
        use Instrument::{Carillon, Lute, Recorder};
        let wood = |hertz| struck(hertz, 0.14, [(1.0, 1.0, 0.02), (2.6, 0.5, 0.012), (4.7, 0.2, 0.006)]);
        let metal = |hertz| {
            struck(hertz, 0.4, [(1.0, 1.0, 0.08), (1.47, 0.7, 0.06), (2.09, 0.5, 0.04), (2.56, 0.3, 0.03)])
        };
        let run = |on: Instrument, keys: &[i32], step_s| {
            keys.iter().map(|&key| (step_s, on.play(key, step_s * 1.3))).collect()
        };
        let again = |times, step_s, sound: Samples| vec![(step_s, sound); times];
        // Each sound, with the seconds until the next begins.
        let (sounds, peak): (Vec<(f32, Samples)>, f32) = match self {
            Self::Click => (again(1, 0.0, wood(900.0)), 0.12),
            Self::Plan => (run(Lute, &[62, 69], 0.06), 0.22),
            Self::Erase => (run(Lute, &[69, 62], 0.06), 0.18),
            Self::Refusal => (again(2, 0.11, wood(190.0)), 0.25),
            Self::Steps => (again(3, 0.17, burst(0.12, 330.0, 0.025)), 0.14),
            Self::Dig => (
                vec![
                    (0.13, burst(0.2, 1900.0, 0.04)),
                    (0.2, burst(0.3, 210.0, 0.06)),
                    (0.13, burst(0.2, 2100.0, 0.04)),
                    (0.0, burst(0.3, 190.0, 0.06)),
                ],
                0.24,
            ),
            Self::Hammer => ([520.0, 540.0, 500.0].map(|hertz| (0.16, wood(hertz))).into(), 0.28),
            Self::Sow => (again(2, 0.22, edged(burst(0.25, 3000.0, 0.2), 0.08, 0.12)), 0.14),
            Self::Gate => (vec![(0.1, wood(150.0)), (0.0, edged(burst(0.7, 700.0, 0.3), 0.1, 0.3))], 0.24),
            Self::Coins => ([2900.0, 3400.0, 3100.0].map(|hertz| (0.07, metal(hertz))).into(), 0.16),
            Self::Seal => (vec![(0.2, edged(burst(0.22, 2600.0, 0.2), 0.06, 0.1)), (0.0, wood(130.0))], 0.22),
            Self::Turn => (run(Carillon, &[74], 0.2), 0.14),
            Self::Welcome => (run(Recorder, &[67, 71, 74, 79], 0.13), 0.24),
            Self::Find => (run(Carillon, &[79, 86, 91], 0.09), 0.22),
            Self::Dry => (run(Lute, &[55, 62, 67, 71, 74, 79], 0.07), 0.3),
            Self::Warning => {
                (vec![(0.5, bell(hertz(50), 3.0)), (0.0, edged(burst(3.0, 60.0, 1.0), 0.25, 1.0))], 0.36)
            }
            Self::Alarm => ((0..8).map(|stroke| (0.21, bell(hertz(76 - stroke % 2), 1.2))).collect(), 0.42),
            Self::Toll => (again(2, 1.3, bell(hertz(52), 3.5)), 0.32),
            Self::Drums => ([0.24, 0.12, 0.12, 0.24, 0.0].map(|step_s| (step_s, drum())).into(), 0.34),
            Self::Clash => {
                (vec![(0.02, burst(0.6, 130.0, 0.12)), (0.09, metal(1300.0)), (0.0, metal(1650.0))], 0.32)
            }
            Self::Victory => (run(Carillon, &[79, 78, 76, 74, 72, 71, 69, 67, 74, 79], 0.19), 0.38),
        };
        let (mut tape, mut at_s, mut end) = (Tape::new(6.0), 0.0, 0);
        for (step_s, sound) in sounds {
            tape.add(at_s, 1.0, &sound);
            end = end.max(super::synth::samples_in(at_s) + sound.len());
            at_s += step_s;
        }
        tape.0.truncate(end);
        levelled(tape.0, peak)
    }
}
