//! The instruments, and the tape that they are mixed on. All sound is mono, from −1 to 1.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::Deserialize;

/// Samples a second.
pub const RATE: u32 = 24_000;
/// Partials above this would fold back as noise.
const HIGHEST_HZ: f32 = RATE as f32 * 0.45;

pub type Samples = Vec<f32>;

pub fn samples_in(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// The pitch of a MIDI key: 69 is 440 Hz.
pub fn hertz(key: i32) -> f32 {
    440.0 * ((key - 69) as f32 / 12.0).exp2()
}

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Instrument {
    Carillon,
    Lute,
    Recorder,
}

impl Instrument {
    /// One note. Struck and plucked notes ring on beyond `seconds`.
    pub fn play(self, key: i32, seconds: f32) -> Samples {
        match self {
            Self::Carillon => bell(hertz(key), 2.6),
            Self::Lute => {
                // A string plucked a fifth of the way along; its higher partials die first.
                let partial = |number: f32| {
                    (number, (number * TAU / 10.0).sin().abs() / number.powf(1.3), 0.75 / number.powf(0.7))
                };
                struck(hertz(key), seconds + 0.9, (1..=14).map(|number| partial(number as f32)))
            }
            Self::Recorder => recorder(hertz(key), seconds),
        }
    }
}

/// A Dutch bell's hum, prime, minor third, fifth and nominal, and what lies above.
pub fn bell(hertz: f32, seconds: f32) -> Samples {
    let partials = [
        (0.5, 0.25, 0.3),
        (1.0, 0.6, 0.22),
        (1.19, 0.16, 0.11),
        (1.5, 0.08, 0.09),
        (2.0, 0.45, 0.13),
        (3.0, 0.18, 0.07),
        (4.07, 0.1, 0.04),
        (5.4, 0.06, 0.02),
    ];
    struck(hertz, seconds, partials.map(|(ratio, level, life)| (ratio, level, life * seconds)))
}

/// Partials that each fade from the first instant: a ratio to `hertz`, a level, and the seconds to fade to 1/e.
pub fn struck(hertz: f32, seconds: f32, partials: impl IntoIterator<Item = (f32, f32, f32)>) -> Samples {
    let mut sound = vec![0.0; samples_in(seconds)];
    for (ratio, level, life_s) in partials.into_iter().filter(|partial| partial.0 * hertz < HIGHEST_HZ) {
        // A point that turns and shrinks by the same step each sample is far cheaper than a sine.
        let (sine, cosine) = (TAU * ratio * hertz / RATE as f32).sin_cos();
        let fade = (-1.0 / (life_s * RATE as f32)).exp();
        let (mut x, mut y) = (level, 0.0);
        for sample in sound.iter_mut().take(samples_in(life_s * 9.0)) {
            *sample += y;
            (x, y) = (fade * (x * cosine - y * sine), fade * (x * sine + y * cosine));
        }
    }
    edged(sound, 0.003, seconds * 0.25)
}

fn recorder(hertz: f32, seconds: f32) -> Samples {
    let vibrato = |at_s: f32| 1.0 + 0.004 * (at_s * 2.0).min(1.0) * (TAU * 5.2 * at_s).sin();
    let tone = glide(seconds, |at_s| hertz * vibrato(at_s), &[0.5, 0.05, 0.11, 0.015, 0.02]);
    let breath = band(&noise(seconds, hertz as u64), hertz * 2.0, 3.0);
    let blown = tone.iter().zip(breath).enumerate().map(|(at, (tone, breath))| {
        tone + breath * (0.03 + 0.25 * (-(at as f32) / samples_in(0.03) as f32).exp())
    });
    edged(blown.collect(), 0.035, 0.07)
}

/// A tone whose pitch follows `hertz_at` through its seconds, with these levels for its harmonics.
pub fn glide(seconds: f32, hertz_at: impl Fn(f32) -> f32, harmonics: &[f32]) -> Samples {
    let mut turns = 0.0_f32;
    let sample = |at: usize| {
        turns = (turns + hertz_at(at as f32 / RATE as f32) / RATE as f32).fract();
        harmonics
            .iter()
            .enumerate()
            .map(|(index, level)| level * (TAU * turns * (index + 1) as f32).sin())
            .sum()
    };
    (0..samples_in(seconds)).map(sample).collect()
}

pub fn drum() -> Samples {
    let skin = fading(glide(0.5, |at_s| 70.0 + 70.0 * (-at_s * 30.0).exp(), &[1.0, 0.25]), 0.11);
    skin.iter().zip(burst(0.5, 900.0, 0.03)).map(|(skin, stick)| skin + 0.4 * stick).collect()
}

/// A puff of noise around a pitch, which fades to 1/e in `life_s`.
pub fn burst(seconds: f32, hertz: f32, life_s: f32) -> Samples {
    levelled(fading(band(&noise(seconds, hertz as u64), hertz, 1.0), life_s), 1.0)
}

pub fn noise(seconds: f32, seed: u64) -> Samples {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    (0..samples_in(seconds)).map(|_| dice.random_range(-1.0..1.0)).collect()
}

/// What is left of a sound around one pitch. The filter runs round twice, so that a loop stays a loop.
pub fn band(sound: &[f32], hertz: f32, narrowness: f32) -> Samples {
    let step = 2.0 * (TAU / 2.0 * hertz.min(RATE as f32 / 7.0) / RATE as f32).sin();
    let (mut low, mut middle) = (0.0, 0.0);
    let filter = |sample: &f32| {
        low += step * middle;
        middle += step * (sample - low - middle / narrowness);
        middle / narrowness
    };
    sound.iter().chain(sound).map(filter).collect::<Samples>().split_off(sound.len())
}

pub fn fading(mut sound: Samples, life_s: f32) -> Samples {
    sound
        .iter_mut()
        .enumerate()
        .for_each(|(at, sample)| *sample *= (-(at as f32) / (life_s * RATE as f32)).exp());
    let seconds = sound.len() as f32 / RATE as f32;
    edged(sound, 0.002, seconds * 0.2)
}

/// With its start and end ramped, since a sudden edge clicks.
pub fn edged(mut sound: Samples, rise_s: f32, fall_s: f32) -> Samples {
    let (length, rise, fall) = (sound.len(), samples_in(rise_s).max(1), samples_in(fall_s).max(1));
    for (at, sample) in sound.iter_mut().enumerate() {
        *sample *= (at as f32 / rise as f32).min((length - 1 - at) as f32 / fall as f32).min(1.0);
    }
    sound
}

/// Scaled so that its loudest sample is `peak`.
pub fn levelled(mut sound: Samples, peak: f32) -> Samples {
    let gain = peak / sound.iter().fold(f32::MIN_POSITIVE, |most, sample| sample.abs().max(most));
    sound.iter_mut().for_each(|sample| *sample *= gain);
    sound
}

/// A ring of tape: what runs past its end comes back at its start, so that it loops without a seam.
pub struct Tape(pub Samples);

impl Tape {
    pub fn new(seconds: f32) -> Self {
        Self(vec![0.0; samples_in(seconds)])
    }

    pub fn add(&mut self, at_s: f32, gain: f32, sound: &[f32]) {
        let (before, after) = {
            let start = samples_in(at_s) % self.0.len();
            self.0.split_at_mut(start)
        };
        after.iter_mut().chain(before).zip(sound).for_each(|(tape, sample)| *tape += gain * sample);
    }

    /// The echo of a church: four dull echoes that feed themselves.
    pub fn in_hall(mut self) -> Self {
        let dry = self.0.clone();
        for delay_s in [0.0437, 0.0571, 0.0713, 0.0899] {
            let (mut line, mut dulled) = (vec![0.0; samples_in(delay_s)], 0.0);
            let warm_up = dry.len().saturating_sub(samples_in(3.0));
            for (count, at) in (warm_up..dry.len()).chain(0..dry.len()).enumerate() {
                let slot = count % line.len();
                dulled += 0.45 * (line[slot] - dulled);
                line[slot] = dry[at] + 0.72 * dulled;
                if count >= dry.len() - warm_up {
                    self.0[at] += 0.09 * dulled;
                }
            }
        }
        self
    }
}
