//! A scenario as a text that a person can read and change: an entry on each line, and no field that has its usual value.

use ron::ser::PrettyConfig;
use serde::Serialize;

use super::ScenarioFile;
use super::read::options;

/// Adds a field, broken into lines down to some depth.
fn write(text: &mut String, name: &str, value: &impl Serialize, depth: usize) {
    let style = PrettyConfig::new().depth_limit(depth).escape_strings(false).new_line("\n");
    let value = options().to_string_pretty(value, style).expect("a scenario always serialises");
    if !["[]", "None", "false"].contains(&value.as_str()) || ["goals", "map", "nations"].contains(&name) {
        *text += &format!("    {name}: {},\n", indented(&value));
    }
}

/// A line break inside a string must not gain spaces, so such a value stays as it is.
fn indented(value: &str) -> String {
    let moved = value.replace('\n', "\n    ");
    let meaning = |text: &str| ron::from_str::<ron::Value>(text).ok();
    if meaning(&moved) == meaning(value) { moved } else { value.into() }
}

impl ScenarioFile {
    pub fn text(&self) -> String {
        let mut text = String::from("(\n");
        macro_rules! fields {
            ($($name:ident $depth:literal),*) => {
                let Self { $($name),* } = self;
                $(write(&mut text, stringify!($name), $name, $depth);)*
            };
        }
        fields!(
            story 2, first_turn 0, last_turn 0, ends_early 0, goals 1, medals 1, legend 1, map 1, rivers 1, places 1,
            nations 3, modifiers 1, storms_from 0, floods 1, wind 1, ice 0, armies 1
        );
        text + ")\n"
    }
}
