//! The loudspeaker, through miniaudio.

use std::sync::{Arc, Mutex, PoisonError};

use maudio::audio::sample_rate::SampleRate;

use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::effects::Effect;
use super::mixer::Mixer;
use super::synth::RATE;
use super::track::Track;

#[derive(Default)]
pub struct Speaker {
    pub(super) mixer: Arc<Mutex<Mixer>>,
}

impl Speaker {
    /// Plays for as long as the program runs. Without a device nothing is made, played or said.
    pub fn start(&mut self) {
        if may_have_device() {
            // Opening a device and making the music each take a moment, which the title screen must not wait for.
            let mixer = Arc::clone(&self.mixer);
            let _ = std::thread::Builder::new().name("sound".into()).spawn(move || play(&mixer));
        }
    }

    /// Lets each loop fade towards the gain that `goal` gives it.
    pub fn aim_loops(&mut self, goal: impl Fn(Track) -> f32) {
        if let Ok(mut mixer) = self.mixer.lock() {
            mixer.aim_loops(goal);
        }
    }

    pub fn play(&self, effect: Effect, gain: f32) {
        if let Ok(mut mixer) = self.mixer.lock() {
            mixer.play(effect, gain);
        }
    }
}

fn play(mixer: &Arc<Mutex<Mixer>>) -> Option<()> {
    let source = Arc::clone(mixer);
    let mut device = DeviceBuilder::playback()
        .f32()
        .playback_channels(1)
        .sample_rate(SampleRate::try_from(RATE).ok()?)
        .with_callback(move |_, out| source.lock().unwrap_or_else(PoisonError::into_inner).fill(out))
        .ok()?;
    device.device_start().ok()?;
    for track in Track::all() {
        let sound = track.render();
        mixer.lock().ok()?.load(track, &sound);
    }
    loop {
        std::thread::park();
    }
}

/// ALSA complains at length on stderr when it is asked for a card that is not there, so on Linux it is not asked.
fn may_have_device() -> bool {
    let has_card = || {
        std::fs::read_dir("/dev/snd").is_ok_and(|mut files| {
            files.any(|file| file.is_ok_and(|file| file.file_name().to_string_lossy().starts_with("pcm")))
        })
    };
    let has_server = || {
        let socket = std::env::var_os("XDG_RUNTIME_DIR")
            .map(|folder| std::path::Path::new(&folder).join("pulse/native"));
        std::env::var_os("PULSE_SERVER").is_some() || socket.is_some_and(|socket| socket.exists())
    };
    !cfg!(target_os = "linux") || has_card() || has_server()
}
