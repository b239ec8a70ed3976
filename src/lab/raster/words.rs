//! Splits a text grid into words, however it was saved, without ever holding a whole line.

use std::io::{BufRead, BufReader, Chain, Cursor, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::damaged;
use crate::lab::problem::{Result, require};

/// No number is this long, not even the largest float written out in full.
const LONGEST_WORD: usize = 400;
/// So many bytes show what kind of file it is.
const HEAD: u64 = 8192;

type Decoded<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// A stream of words. Spaces of any kind, semicolons and quotes part them, and `#` starts a comment.
pub struct Words<R> {
    /// The head of the text, and the rest.
    source: Chain<Cursor<Vec<u8>>, Decoded<R>>,
    has_header: bool,
    /// Whether commas part values, rather than mark decimals.
    commas_part: bool,
    word: Vec<u8>,
    line: usize,
    word_line: usize,
    previous: u8,
    in_comment: bool,
}

impl<R: BufRead> Words<R> {
    /// Starts at the head of a file, whose first bytes show how it was saved.
    pub fn new(source: R) -> Result<Self> {
        let mut text =
            BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source));
        let mut head = Vec::new();
        text.by_ref().take(HEAD).read_to_end(&mut head).map_err(damaged)?;
        let lower = String::from_utf8_lossy(&head).to_lowercase();
        let commas_part = commas_part_values(&lower);
        Ok(Self {
            source: Cursor::new(head).chain(text),
            has_header: lower.contains("ncols") || lower.contains("nrows"),
            commas_part,
            word: Vec::new(),
            line: 1,
            word_line: 0,
            previous: 0,
            in_comment: false,
        })
    }

    /// Whether it begins as an ESRI ASCII grid does.
    pub fn has_header(&self) -> bool {
        self.has_header
    }

    /// The line of the current word, from 1.
    pub fn line_number(&self) -> usize {
        self.word_line
    }

    /// The current word.
    pub fn word(&self) -> &[u8] {
        &self.word
    }

    /// The current word, to show or to look up.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.word).chars().filter(|letter| !letter.is_control()).take(40).collect()
    }

    /// Moves to the next word. Returns `false` at the end of the file.
    pub fn advance(&mut self) -> Result<bool> {
        self.word.clear();
        while let Some(byte) = self.next_byte()? {
            if self.is_space(byte) {
                if !self.word.is_empty() {
                    return Ok(true);
                }
                continue;
            }
            if self.word.is_empty() {
                self.word_line = self.line;
            }
            self.word.push(byte);
            require!(self.word.len() <= LONGEST_WORD, "lab-raster-unknown");
        }
        Ok(!self.word.is_empty())
    }

    fn next_byte(&mut self) -> Result<Option<u8>> {
        let byte = self.source.fill_buf().map_err(damaged)?.first().copied();
        self.source.consume(usize::from(byte.is_some()));
        Ok(byte)
    }

    /// Whether a byte parts words. Keeps count of lines and comments.
    fn is_space(&mut self, byte: u8) -> bool {
        const END_OF_DOS_FILE: u8 = 0x1a;
        let previous = std::mem::replace(&mut self.previous, byte);
        match byte {
            b'\r' | b'\n' => {
                self.line += usize::from((previous, byte) != (b'\r', b'\n'));
                self.in_comment = false;
                true
            }
            // A spreadsheet's `#N/A` is a value, and so is the `-1.#QNAN` of old Windows programs.
            b'#' if self.word_line != self.line || self.in_comment => {
                self.in_comment = true;
                true
            }
            b' ' if self.word == b"#" => {
                self.word.clear();
                self.in_comment = true;
                true
            }
            // 0xc2 0xa0 is a no-break space.
            b' ' | b'\t' | b';' | b'"' | 0x0c | 0xc2 | 0xa0 | END_OF_DOS_FILE => true,
            b',' if self.commas_part => true,
            _ => self.in_comment,
        }
    }

    /// The current word as a number, with a decimal point or comma. The words for "not a number" give NaN.
    pub fn number(&self) -> Option<f64> {
        let word = std::str::from_utf8(&self.word).ok()?;
        word.parse().ok().or_else(|| {
            let word = word.to_lowercase().replace(',', ".").replace('−', "-");
            let missing = matches!(&*word, "na" | "n/a" | "#n/a" | "null" | "nodata" | "*" | "-nan(ind)")
                || word.contains("1.#qnan")
                || word.contains("1.#ind");
            if missing { Some(f64::NAN) } else { word.parse().ok() }
        })
    }
}

/// Whether a word at the head of the file has a comma that cannot be a decimal comma.
fn commas_part_values(head: &str) -> bool {
    let is_row =
        |line: &&str| line.trim_start().starts_with(|first: char| first.is_ascii_digit() || first == '-');
    let complete = head.rsplit_once(['\n', '\r', ' ', '\t', ';']).map_or(head, |(complete, _)| complete);
    head.contains("ncols,")
        || complete.split(['\n', '\r']).filter(is_row).flat_map(|row| row.split([' ', '\t', ';'])).any(
            |word| {
                word.ends_with(',')
                    || word.matches(',').count() > 1
                    || (word.contains(',') && word.contains('.'))
            },
        )
        || head
            .split(['\n', '\r'])
            .find(is_row)
            .is_some_and(|row| row.matches(',').count() > 1 && !row.contains([' ', '\t', ';']))
}
