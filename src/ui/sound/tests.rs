use super::synth::{Instrument, RATE, hertz, samples_in};
use super::*;

fn peak(sound: &[f32]) -> f32 {
    sound.iter().fold(0.0, |most, sample| sample.abs().max(most))
}

fn rms(sound: &[f32]) -> f32 {
    (sound.iter().map(|sample| sample * sample).sum::<f32>() / sound.len() as f32).sqrt()
}

/// With `POLDER_AGE_SOUND_DIR` set, this also writes every track there as a WAV file.
#[test]
fn every_track_is_audible_unclipped_and_seamless() {
    let mut music_s = 0;
    for track in Track::all() {
        let sound = track.render();
        let mean = sound.iter().sum::<f32>() / sound.len() as f32;
        assert!(
            (0.09..=0.51).contains(&peak(&sound)) && mean.abs() < 0.005,
            "{track:?}: peak {}, mean {mean}",
            peak(&sound)
        );
        let steps: Vec<f32> = sound.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let (first, last) = (sound[0], sound[sound.len() - 1]);
        match track {
            Track::Effect(_) => {
                assert!(first.abs().max(last.abs()) < 0.001, "{track:?} starts or ends with a click")
            }
            _ => assert!((first - last).abs() <= 4.0 * rms(&steps), "{track:?} clicks where it loops"),
        }
        if let Track::Music(_) = track {
            music_s += sound.len() / RATE as usize;
            assert!((0.06..0.16).contains(&rms(&sound)), "{track:?} is at {}", rms(&sound));
        }
        if let Some(folder) = std::env::var_os("POLDER_AGE_SOUND_DIR") {
            let name = format!("{track:?}").to_lowercase().replace('(', "-").replace(')', ".wav");
            std::fs::write(std::path::Path::new(&folder).join(name), wav(&sound)).unwrap();
        }
    }
    assert!(music_s > 300, "{music_s} s of music");
}

fn wav(sound: &[f32]) -> Vec<u8> {
    let data: Vec<u8> = sound.iter().flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes()).collect();
    // Plain samples, one channel, two bytes each.
    let format = [16, 0x0001_0001, RATE, RATE * 2, 0x0010_0002].map(u32::to_le_bytes).concat();
    let size = data.len() as u32;
    [&b"RIFF"[..], &(size + 36).to_le_bytes(), b"WAVEfmt ", &format, b"data", &size.to_le_bytes(), &data]
        .concat()
}

#[test]
fn every_bar_is_full_and_has_its_chord() {
    for (piece, score) in score::scores() {
        assert_eq!(score.bars().len(), score.chords().len(), "{piece:?}");
        for (number, (notes, chord)) in score.bars().iter().zip(score.chords()).enumerate() {
            assert_eq!(
                notes.iter().map(|note| note.1).sum::<usize>(),
                score.quavers_a_bar(),
                "{piece:?}, bar {number}"
            );
            let in_chord = notes.iter().filter(|note| chord.iter().any(|key| (note.0 - key) % 12 == 0));
            assert!(
                2 * in_chord.map(|note| note.1).sum::<usize>() >= score.quavers_a_bar(),
                "{piece:?}, bar {number} fights its chord"
            );
        }
    }
}

#[test]
fn the_instruments_are_in_tune() {
    let strength = |sound: &[f32], key: i32| {
        let turn = |at: usize| std::f32::consts::TAU * hertz(key) * at as f32 / RATE as f32;
        let along = |wave: fn(f32) -> f32| {
            sound.iter().enumerate().map(|(at, sample)| sample * wave(turn(at))).sum::<f32>()
        };
        along(f32::sin).hypot(along(f32::cos))
    };
    for instrument in [Instrument::Carillon, Instrument::Lute, Instrument::Recorder] {
        let sound = instrument.play(69, 0.5);
        assert_eq!(
            (60..80).max_by(|&a, &b| strength(&sound, a).total_cmp(&strength(&sound, b))),
            Some(69),
            "{instrument:?}"
        );
    }
}

#[test]
fn the_storm_takes_over_the_music_and_each_volume_is_its_own() {
    let mut sound = Sound::default();
    let tracks = [Track::Music(Piece::Spring), Track::Music(Piece::Storm), Track::Ambience(Ambience::Rain)];
    for (track, level) in tracks.into_iter().zip([0.01, 0.02, 0.04]) {
        sound.speaker.mixer.lock().unwrap().load(track, &[level; 100]);
    }
    let mut heard = |storm, music_volume, ambience_volume| {
        sound.follow(
            Mood { storm, ..Mood::FAIR_DAY },
            &Settings { music_volume, ambience_volume, ..Settings::default() },
        );
        let mut out = vec![0.0; samples_in(2.0)];
        sound.speaker.mixer.lock().unwrap().fill(&mut out);
        (out[out.len() - 1] * 100.0).round()
    };
    assert_eq!(
        [heard(0.0, 1.0, 1.0), heard(1.0, 1.0, 1.0), heard(1.0, 0.0, 1.0), heard(1.0, 1.0, 0.0)],
        [1.0, 6.0, 4.0, 2.0]
    );
}
