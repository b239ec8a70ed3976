//! The loudspeaker, through miniaudio.

use std::sync::{Arc, Mutex, PoisonError};

use maudio::audio::sample_rate::SampleRate;

use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::mixer::{self, Mixer};
use super::synth::RATE;

/// Plays the mixer for as long as the program runs. Without a device nothing is made, played or said.
pub fn start(mixer: Arc<Mutex<Mixer>>) {
    if may_have_device() {
        // Opening a device and making the music each take a moment, which the title screen must not wait for.
        std::thread::spawn(move || play(&mixer));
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
    for (track, sound) in mixer::render_all() {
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
