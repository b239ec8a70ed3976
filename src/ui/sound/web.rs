//! The loudspeaker, through Web Audio. The browser does the mixing, so a slow frame leaves no gap.

use serde::{Deserialize, Serialize};

use super::effects::Effect;
use super::synth::{RATE, Samples};
use super::track::Track;
use crate::platform::{Service, Worker, host};

#[derive(Default)]
pub struct Speaker {
    /// The page knows each track that has been made by its place here.
    loaded: Vec<Track>,
    /// Until the last track is made, with the tracks still to come.
    studio: Option<(Worker<Studio>, std::vec::IntoIter<Track>)>,
}

impl Speaker {
    pub fn start(&mut self) {
        let (worker, tracks) = (Worker::start(Studio), Vec::from_iter(Track::all()));
        tracks.iter().for_each(|&track| worker.ask(track));
        self.studio = Some((worker, tracks.into_iter()));
    }

    /// Lets each loop fade towards the gain that `goal` gives it.
    pub fn aim_loops(&mut self, goal: impl Fn(Track) -> f32) {
        self.load_next();
        for (number, &track) in self.loaded.iter().enumerate().filter(|(_, track)| track.is_loop()) {
            host::sound_aim(number, goal(track));
        }
    }

    pub fn play(&self, effect: Effect, gain: f32) {
        if let Some(number) = self.loaded.iter().position(|&track| track == Track::Effect(effect)) {
            host::sound_play(number, gain);
        }
    }

    /// If the worker has stopped, the game goes on without the rest.
    fn load_next(&mut self) {
        let Some((worker, to_come)) = &mut self.studio else { return };
        if let Some(Ok(sound)) = worker.poll() {
            host::put(bytemuck::cast_slice::<f32, u8>(&sound));
            host::sound_load(self.loaded.len(), RATE);
            self.loaded.extend(to_come.next());
        }
        if to_come.len() == 0 {
            self.studio = None;
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Studio;

impl Service for Studio {
    type Question = Track;
    type Answer = Samples;

    fn answer(&mut self, track: Track, _: crate::platform::Tell<Samples>) -> Samples {
        track.render()
    }
}
