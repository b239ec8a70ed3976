//! Where each entry stands in a scenario's text.

use std::fmt;

use ron::value::RawValue;
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// No entry of a scenario lies deeper.
const DEEPEST: usize = 8;

pub struct Outline<'a> {
    text: &'a str,
    /// Each entry's way from the top, as in [`Problem::entry`](super::Problem::entry), and its value, in the text's order.
    pub entries: Vec<(String, &'a str)>,
}

/// The part of a way that names a letter of the legend.
pub fn letter_key(letter: char) -> String {
    u32::from(letter).to_string()
}

impl<'a> Outline<'a> {
    /// It is empty if the text's brackets and commas are wrong.
    pub fn of(text: &'a str) -> Self {
        let mut outline = Self { text, entries: Vec::new() };
        outline.descend("", text, DEEPEST);
        outline
    }

    fn descend(&mut self, way: &str, value: &'a str, levels: usize) {
        let Ok(Children(children)) = ron::from_str(value) else { return };
        for (key, child) in children {
            let way = if way.is_empty() { key } else { format!("{way}/{key}") };
            self.entries.push((way.clone(), child));
            if levels > 1 && child.ends_with([')', ']', '}']) {
                self.descend(&way, child, levels - 1);
            }
        }
    }

    /// The byte at which the value of an entry begins.
    pub fn offset(&self, value: &str) -> usize {
        value.as_ptr().addr() - self.text.as_ptr().addr()
    }

    pub fn line_of(&self, value: &str) -> usize {
        1 + self.text[..self.offset(value)].matches('\n').count()
    }

    /// The line of an entry, or of the nearest one above it that the text has.
    pub fn line(&self, way: &str) -> usize {
        match self.entries.iter().rfind(|entry| entry.0 == way) {
            Some((_, value)) => self.line_of(value),
            None => way.rsplit_once('/').map_or(1, |(above, _)| self.line(above)),
        }
    }
}

/// The values in a record, a table or a list, by name, letter or number.
struct Children<'a>(Vec<(String, &'a str)>);

impl<'de> Deserialize<'de> for Children<'de> {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Children(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Children<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("brackets")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(value) = list.next_element::<&RawValue>()? {
            self.0.push((self.0.len().to_string(), value.trim().get_ron()));
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut table: A) -> Result<Self, A::Error> {
        while let Some((key, value)) = table.next_entry::<ron::Value, &RawValue>()? {
            let key = match key {
                ron::Value::Char(letter) => letter_key(letter),
                name => name.into_rust().unwrap_or_default(),
            };
            self.0.push((key, value.trim().get_ron()));
        }
        Ok(self)
    }
}
