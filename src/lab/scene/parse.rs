//! From a scene file's text to its keys, with a helpful word for each common slip.

use super::file::SceneFile;
use crate::lab::problem::{Problem, likeliest};
use crate::language::{phrase, say};

/// Each slip costs another reading of the text.
const MOST_SLIPS: usize = 30;
const TOP_KEYS: [&str; 14] = [
    "title",
    "description",
    "dem",
    "z_scale",
    "cell_size_m",
    "nodata",
    "scheme",
    "duration_s",
    "start",
    "manning",
    "initial_level_m",
    "initial_depth",
    "arrival_depth_m",
    "output_interval_s",
];

/// A scene file's text, with any kind of line end.
pub fn decode(bytes: &[u8]) -> String {
    crate::platform::decode_text(bytes).trim_end_matches('\x1a').replace("\r\n", "\n").replace('\r', "\n")
}

/// The number of the line, from 1, that holds a byte.
pub fn line_at(text: &str, byte: usize) -> usize {
    1 + text.as_bytes()[..byte.min(text.len())].iter().filter(|&&byte| byte == b'\n').count()
}

/// Reads what can be read. A table with a slip in it is blanked out of `text`, so that the next slip is found too.
pub fn parse(text: &mut String, problems: &mut Vec<Problem>) -> Option<SceneFile> {
    if toml::from_str::<toml::Table>(text).is_err() {
        // Text pasted from a web page has no-break spaces, which TOML allows only inside strings.
        *text = text.replace('\u{a0}', "  ");
    }
    loop {
        let error = match toml::from_str(text) {
            Ok(file) => return Some(file),
            Err(error) => error,
        };
        let mut lines = Vec::from_iter(text.split('\n'));
        let index = line_at(text, error.span().map_or(0, |span| span.start)) - 1;
        let lacks_a_top_key = ["`dem`", "`duration_s`"]
            .iter()
            .any(|key| error.message().trim().strip_prefix("missing field ") == Some(key));
        if !lacks_a_top_key || problems.is_empty() {
            problems.push(Problem::new(explain(error.message().trim(), &lines, index)));
        }
        let header = lines[..=index].iter().rposition(|line| is_header(line));
        let end = (index + 1..lines.len()).find(|&next| is_header(lines[next])).unwrap_or(lines.len());
        let spoiled = &mut lines[header.map_or(index..index + 1, |header| header..end)];
        let is_one_of_several = header.is_none()
            && spoiled[0].matches(['[', '{']).count() != spoiled[0].matches([']', '}']).count();
        if lacks_a_top_key
            || is_one_of_several
            || spoiled.concat().trim().is_empty()
            || problems.len() >= MOST_SLIPS
        {
            return None;
        }
        spoiled.fill("");
        *text = lines.join("\n");
    }
}

fn is_header(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('[') && line.trim_start_matches(['[', ' ']).starts_with(char::is_alphabetic)
}

/// Rewrites the parser's message about a line so that it names the remedy.
fn explain(message: &str, lines: &[&str], index: usize) -> String {
    let (number, line) = (index + 1, lines[index].trim());
    let mut quoted = message.split('`').skip(1).step_by(2);
    let key = quoted.next().unwrap_or("");
    if message.starts_with("unknown field") {
        let known: Vec<_> = quoted.collect();
        let top = lines.iter().take_while(|line| !is_header(line));
        let is_at_the_top = top.filter_map(|line| line.split_once('=')).any(|(name, _)| name.trim() == key);
        let table = lines[..index]
            .iter()
            .rfind(|line| is_header(line))
            .map_or(phrase!("lab-toml-this-table").words(), |header| header.trim());
        let remedy = match likeliest(key, known.iter().copied()) {
            _ if TOP_KEYS.contains(&key) && is_at_the_top => {
                say!("lab-toml-no-such-key", table = table, keys = known.join(", "))
            }
            _ if TOP_KEYS.contains(&key) => say!("lab-toml-top-key"),
            Some(likely) => say!("lab-did-you-mean", likely = likely),
            None => say!("lab-toml-keys", keys = known.join(", ")),
        };
        return say!("lab-toml-unknown-key", line = number, key = key, remedy = remedy);
    }
    if message.starts_with("missing field") {
        return if ["dem", "duration_s"].contains(&key) {
            say!("lab-toml-scene-lacks", key = key)
        } else {
            say!("lab-toml-table-lacks", line = number, table = line, key = key)
        };
    }
    let has_decimal_comma =
        !line.contains('[') && line.split('#').next().is_some_and(|code| code.contains(','));
    let remedy = if is_header(line) && !line.starts_with("[[") {
        Some(say!("lab-toml-double-brackets", header = line))
    } else if line.contains('\\') {
        Some(say!("lab-toml-backslashes"))
    } else if line.contains(['“', '”', '‘', '’']) {
        Some(say!("lab-toml-straight-quotes"))
    } else if message.contains("string") && message.ends_with("expected f64") {
        Some(say!("lab-toml-bare-number"))
    } else if has_decimal_comma {
        Some(say!("lab-toml-decimal-point"))
    } else {
        None
    };
    let line: String = line.chars().filter(|letter| !letter.is_control()).take(80).collect();
    let slip = say!("lab-toml-slip", line = number, text = line, reason = message.replace("f64", "a number"));
    Vec::from_iter([slip].into_iter().chain(remedy)).join(". ")
}
