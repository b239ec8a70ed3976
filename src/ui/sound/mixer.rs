//! Adds up what is sounding, sample by sample.

use std::collections::BTreeMap;

use super::effects::Effect;
use super::synth::RATE;
use super::track::Track;

/// A loop takes this long to come in or go out.
const FADE_S: f32 = 1.5;
const MAX_EFFECTS: usize = 6;

struct Channel {
    samples: Vec<i16>,
    /// A silent loop keeps its place, so that a season's tune goes on where it left off a year ago.
    position: usize,
    gain: f32,
    goal: f32,
}

#[derive(Default)]
pub struct Mixer {
    channels: BTreeMap<Track, Channel>,
}

impl Mixer {
    pub fn load(&mut self, track: Track, sound: &[f32]) {
        let samples = sound.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16).collect();
        self.channels.insert(track, Channel { samples, position: 0, gain: 0.0, goal: 0.0 });
    }

    /// Lets each loop fade towards the gain that `goal` gives it.
    pub fn aim_loops(&mut self, goal: impl Fn(Track) -> f32) {
        for (&track, channel) in self.channels.iter_mut().filter(|(track, _)| track.is_loop()) {
            channel.goal = goal(track);
        }
    }

    /// Starts an effect, unless it has only just begun or too many are sounding.
    pub fn play(&mut self, effect: Effect, gain: f32) {
        let sounding =
            self.channels.iter().filter(|(track, channel)| !track.is_loop() && channel.gain > 0.0).count();
        if let Some(channel) =
            self.channels.get_mut(&Track::Effect(effect)).filter(|_| sounding < MAX_EFFECTS)
            && (channel.gain == 0.0 || channel.position > channel.samples.len() / 3)
        {
            (channel.position, channel.gain, channel.goal) = (0, gain, gain);
        }
    }

    pub fn fill(&mut self, out: &mut [f32]) {
        const STEP: f32 = 1.0 / (FADE_S * RATE as f32);
        out.fill(0.0);
        for (track, channel) in &mut self.channels {
            for sample in out.iter_mut() {
                if channel.gain == 0.0 && channel.goal == 0.0 {
                    break;
                }
                channel.gain += (channel.goal - channel.gain).clamp(-STEP, STEP);
                *sample += channel.gain * f32::from(channel.samples[channel.position]) / f32::from(i16::MAX);
                channel.position = (channel.position + 1) % channel.samples.len();
                if channel.position == 0 && !track.is_loop() {
                    (channel.gain, channel.goal) = (0.0, 0.0);
                }
            }
        }
        // Bends a rare pile-up over instead of clipping it.
        out.iter_mut().for_each(|sample| *sample = sample.tanh());
    }
}
