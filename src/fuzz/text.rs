//! Damage to text that knows its structure: numbers, words, lines, and blocks that are indented.

use std::collections::BTreeMap;
use std::ops::Range;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::Case;

const WHOLE_NUMBERS: &str = "0 0 1 -1 2 3 10 11 16 99 100 127 -128 255 999 4096 9000 -9000 19999 -19999 65535 99999 999999 \
                             99999999 2147483647 2147483647 -2147483648 4294967295 9223372036854775807";
const FRACTIONS: &str =
    "0.0 -0.0 0.001 0.01 0.5 1e-9 1e-300 5e-324 8999.99 1e6 1e9 9e11 -9e11 1e38 1e308 -1e308 inf -inf nan";
const ODD_TEXT: [&str; 12] =
    ["\"", "\\", "\0", "é", "🌊", "\u{a0}", "\r", "#", ",", "<&", "[[[[", "\u{feff}"];

/// A good file to make damaged copies of.
pub struct Text {
    lines: Vec<String>,
    /// The lines of each key. A key is drawn first, so that a rare one is tried as often as one that fills the file.
    keys: Vec<Vec<usize>>,
    has_fractions: bool,
}

impl Text {
    pub fn new(text: &str) -> Self {
        let is_content = |line: &&str| !line.trim_start().starts_with(['#', '/']) && !line.trim().is_empty();
        let lines: Vec<String> = text.lines().filter(is_content).map(Into::into).collect();
        let mut keys: BTreeMap<Vec<&str>, Vec<usize>> = BTreeMap::new();
        let mut path: Vec<(usize, &str)> = Vec::new();
        for (number, line) in lines.iter().enumerate().filter(|(_, line)| !is_closing(line)) {
            path.retain(|&(depth, _)| depth < indent(line));
            path.push((
                indent(line),
                line.trim_start().split(|it: char| !it.is_alphabetic() && it != '_').next().unwrap(),
            ));
            keys.entry(path.iter().map(|step| step.1).collect()).or_default().push(number);
        }
        let keys = keys.into_values().collect();
        let has_fractions =
            text.as_bytes().windows(2).any(|pair| pair[0] == b'.' && pair[1].is_ascii_digit());
        Self { lines, keys, has_fractions }
    }

    /// A copy with one to three changes.
    pub fn damaged(&self, case: &mut Case) -> String {
        let mut replaced = BTreeMap::new();
        for _ in 0..case.dice.random_range(1..=3) {
            let siblings = self.keys.choose(&mut case.dice).unwrap();
            let [line, sibling] = [(); 2].map(|()| *siblings.choose(&mut case.dice).unwrap());
            let (old, new) = self.change(line, sibling, &mut case.dice);
            let shown =
                |text: &str| text.split_whitespace().flat_map(str::chars).take(120).collect::<String>();
            case.changes.push(format!("line {line}: {} → {}", shown(&self.joined(old.clone())), shown(&new)));
            replaced.insert(old.start, (old.end, new));
        }
        let (mut text, mut done) = (String::new(), 0);
        for (start, (end, new)) in replaced {
            if start >= done {
                text += &(self.joined(done..start) + &new);
                done = end;
            }
        }
        text + &self.joined(done..self.lines.len())
    }

    /// Some lines, and what takes their place.
    fn change(&self, number: usize, sibling: usize, dice: &mut ChaCha8Rng) -> (Range<usize>, String) {
        let (line, block) = (&self.lines[number], self.block(number));
        let with = |old: Range<usize>, new: &str| {
            (number..number + 1, format!("{}{new}{}\n", &line[..old.start], &line[old.end..]))
        };
        match (dice.random_range(0..20), numbers_in(line).choose(dice)) {
            (0..15, Some(old)) => with(old.clone(), &self.number(&line[old.clone()], dice)),
            (0..15, None) if let Some(at) = line.find("true") => with(at..at + 4, "false"),
            (0..15, None) if let Some(at) = line.find("false") => with(at..at + 5, "true"),
            (0..5, None) if let Some(at) = line.find("Some(") => (block, format!("{}None,\n", &line[..at])),
            (0..5, None) if line.ends_with(['[', '{']) => {
                (number + 1..(block.end - 1).max(number + 1), String::new())
            }
            (5..9, None) | (15, _) => (block, String::new()),
            (9..11, None) | (16, _) => {
                let good = self.joined(block.clone());
                (block, good.repeat((*[2, 2, 30, 300].choose(dice).unwrap()).min(2 + 100_000 / good.len())))
            }
            (17, _) => {
                let at = line.floor_char_boundary(dice.random_range(0..=line.len()));
                with(at..at, ODD_TEXT.choose(dice).unwrap())
            }
            _ => (block, self.joined(self.block(sibling))),
        }
    }

    fn number(&self, old: &str, dice: &mut ChaCha8Rng) -> String {
        let any = |list: &str, dice: &mut ChaCha8Rng| {
            (*list.split_whitespace().collect::<Vec<_>>().choose(dice).unwrap()).to_owned()
        };
        match (dice.random_range(0..4), old.parse::<i64>()) {
            (0, Ok(old)) => old.saturating_add(dice.random_range(-3..=3)).to_string(),
            (1, _) if self.has_fractions => any(FRACTIONS, dice),
            _ => any(WHOLE_NUMBERS, dice),
        }
    }

    /// A line, with those that are indented under it and the one that closes them.
    fn block(&self, first: usize) -> Range<usize> {
        let inside = self.lines[first + 1..]
            .iter()
            .take_while(|line| indent(line) > indent(&self.lines[first]))
            .count();
        let end = first + 1 + inside;
        first..end + usize::from(inside > 0 && self.lines.get(end).is_some_and(|line| is_closing(line)))
    }

    fn joined(&self, lines: Range<usize>) -> String {
        self.lines[lines].iter().flat_map(|line| [line, "\n"]).collect()
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

fn is_closing(line: &str) -> bool {
    line.trim_start().starts_with([')', ']', '}'])
}

fn numbers_in(line: &str) -> Vec<Range<usize>> {
    let (mut found, mut start) = (Vec::new(), 0);
    let is_part = |byte: &u8| byte.is_ascii_digit() || b"-.".contains(byte);
    for run in line.as_bytes().chunk_by(|a, b| is_part(a) == is_part(b)) {
        found.extend(run.iter().any(u8::is_ascii_digit).then_some(start..start + run.len()));
        start += run.len();
    }
    found
}
