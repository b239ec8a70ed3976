//! The music of `assets/music.ron`, played onto tape.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::synth::{Instrument, Samples, Tape, drum, levelled};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Piece {
    Spring,
    Summer,
    Autumn,
    Winter,
    Storm,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    quavers_a_minute: u32,
    /// The tune is played once on each of these.
    leads: Vec<Instrument>,
    /// The lute's note on each quaver of a bar: the chord's bass is 0, its notes count up from there, and −1 rests.
    figure: Vec<i32>,
    /// The quavers of a bar that have a drum beat.
    #[serde(default)]
    drums: Vec<usize>,
    /// One for each bar: `G`, `Bb`, `Am`.
    chords: String,
    /// Bars between `|`, of notes such as `F#4`, or `F#4:3` for three quavers.
    tune: String,
}

pub fn scores() -> BTreeMap<Piece, Score> {
    ron::from_str(include_str!("../../../assets/music.ron")).expect("assets/music.ron is valid")
}

/// The semitones from C to the note that a word starts with, and the rest of the word.
fn pitch_class(word: &str) -> (i32, &str) {
    let natural = "C D EF G A B".find(&word[..1]).expect("a note starts with a letter from A to G") as i32;
    match word[1..].split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, &word[1..]),
    }
}

impl Score {
    /// For each bar, its notes as MIDI keys with their lengths in quavers.
    pub fn bars(&self) -> Vec<Vec<(i32, usize)>> {
        let note = |word: &str| {
            let (class, rest) = pitch_class(word);
            let (octave, length) = rest.split_once(':').unwrap_or((rest, "1"));
            (class + 12 * (octave.parse::<i32>().expect("an octave") + 1), length.parse().expect("a length"))
        };
        self.tune.split('|').map(|bar| bar.split_whitespace().map(note).collect()).collect()
    }

    /// For each bar, the lute's five keys from the bass up: root, fifth, root, third, fifth.
    pub fn chords(&self) -> Vec<[i32; 5]> {
        let chord = |word: &str| {
            let (class, kind) = pitch_class(word);
            // The bass lies from the lute's lowest string, G2, upwards.
            let root = 43 + (class - 7).rem_euclid(12);
            [0, 7, 12, if kind == "m" { 15 } else { 16 }, 19].map(|interval| root + interval)
        };
        self.chords.split_whitespace().map(chord).collect()
    }

    pub fn quavers_a_bar(&self) -> usize {
        self.figure.len()
    }

    pub fn render(&self) -> Samples {
        let quaver_s = 60.0 / self.quavers_a_minute as f32;
        let (bars, chords, beat) = (self.bars(), self.chords(), drum());
        let bar_s = self.quavers_a_bar() as f32 * quaver_s;
        let mut tape = Tape::new((self.leads.len() * bars.len()) as f32 * bar_s);
        let passes = self
            .leads
            .iter()
            .flat_map(|&lead| bars.iter().zip(&chords).map(move |(notes, chord)| (lead, notes, chord)));
        for (number, (lead, notes, chord)) in passes.enumerate() {
            let at = |quaver: usize| number as f32 * bar_s + quaver as f32 * quaver_s;
            // Each phrase of four bars swells and falls back, and leans on the first beat of a bar.
            let weight =
                |quaver: usize| [0.9, 1.0, 1.05, 0.85][number % 4] * if quaver == 0 { 1.0 } else { 0.82 };
            let mut quaver = 0;
            for &(key, length) in notes {
                let gain = if matches!(lead, Instrument::Lute) { 1.1 } else { 0.6 };
                tape.add(at(quaver), gain * weight(quaver), &lead.play(key, length as f32 * quaver_s));
                quaver += length;
            }
            for (quaver, &string) in self.figure.iter().enumerate() {
                if let Some(&key) = usize::try_from(string).ok().and_then(|string| chord.get(string)) {
                    tape.add(at(quaver), 0.42 * weight(quaver), &Instrument::Lute.play(key, 2.0 * quaver_s));
                }
            }
            self.drums.iter().for_each(|&quaver| tape.add(at(quaver), 0.45 * weight(quaver), &beat));
        }
        levelled(tape.in_hall().0, 0.5)
    }
}
