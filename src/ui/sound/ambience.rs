//! The sounds of the place, as loops of lengths that do not fall into step.

use std::f32::consts::TAU;

use serde::{Deserialize, Serialize};

use super::synth::{Samples, Tape, band, edged, glide, levelled, noise, struck};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ambience {
    Wind,
    Water,
    Gulls,
    Sails,
    Rain,
}

impl Ambience {
    pub const ALL: [Self; 5] = [Self::Wind, Self::Water, Self::Gulls, Self::Sails, Self::Rain];

    pub fn render(self) -> Samples {
        let (tape, peak) = match self {
            Self::Wind => {
                (swells(17.0, &[(180.0, 1.2, 2, 1.0), (420.0, 5.0, 3, 1.2), (760.0, 9.0, 5, 0.7)]), 0.25)
            }
            Self::Water => {
                (swells(19.0, &[(260.0, 0.8, 3, 1.0), (900.0, 0.8, 3, 0.4), (2400.0, 1.0, 6, 0.12)]), 0.22)
            }
            Self::Rain => {
                (swells(7.0, &[(3200.0, 0.8, 0, 0.5), (1400.0, 0.8, 1, 0.3), (70.0, 1.0, 2, 3.0)]), 0.3)
            }
            Self::Gulls => (gulls(), 0.1),
            Self::Sails => (sails(), 0.1),
        };
        levelled(tape.0, peak)
    }
}

/// Bands of noise, each with its pitch, its narrowness, how often it swells in the loop, and its level.
fn swells(seconds: f32, bands: &[(f32, f32, u32, f32)]) -> Tape {
    let mut tape = Tape::new(seconds);
    for (index, &(hertz, narrowness, times, level)) in bands.iter().enumerate() {
        let mut sound = band(&noise(seconds, index as u64), hertz, narrowness);
        let length = sound.len() as f32;
        for (at, sample) in sound.iter_mut().enumerate() {
            let swell = 0.5 + 0.5 * (TAU * times as f32 * at as f32 / length - index as f32 * 0.7).cos();
            *sample *= 0.2 + 0.8 * swell * swell;
        }
        tape.add(0.0, level, &sound);
    }
    tape
}

fn gulls() -> Tape {
    let mut tape = Tape::new(31.0);
    for (at_s, hertz, cries, gain) in
        [(2.0, 1250.0, 3, 1.0), (11.5, 1420.0, 2, 0.5), (19.0, 1150.0, 4, 0.7), (20.2, 1500.0, 1, 0.4)]
    {
        for cry in 0..cries {
            let seconds = if cry == 0 { 0.42 } else { 0.22 };
            let pitch = |at_s: f32| {
                hertz
                    * (0.8
                        + 0.35 * (at_s / seconds).sqrt().mul_add(2.9, 0.2).sin()
                        + 0.012 * (TAU * 70.0 * at_s).sin())
            };
            let sound = edged(glide(seconds, pitch, &[0.6, 0.7, 0.35, 0.15]), 0.03, seconds * 0.5);
            tape.add(at_s + cry as f32 * 0.3 + if cry > 0 { 0.25 } else { 0.0 }, gain, &sound);
        }
    }
    tape.in_hall()
}

/// Four sails sweep past, and the shaft sticks and slips once a turn.
fn sails() -> Tape {
    let mut tape = swells(5.2, &[(240.0, 1.5, 4, 1.6)]);
    let slip = struck(410.0, 0.05, [(1.0, 1.0, 0.006), (2.3, 0.6, 0.004), (3.9, 0.3, 0.003)]);
    for (start_s, slips, gain) in [(0.9, 34, 0.3), (3.4, 20, 0.18)] {
        for number in 0..slips {
            let through = number as f32 / slips as f32;
            tape.add(
                start_s + number as f32 * (0.022 - 0.008 * through),
                gain * (through * TAU / 2.0).sin(),
                &slip,
            );
        }
    }
    tape
}
