//! Holds the code, the English files and every translation to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use proc_macro2::{TokenStream, TokenTree};

use super::*;

type Names = BTreeSet<String>;

/// Each message of a language, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, Names> {
    let entries = language.files().iter().flat_map(|&file| fluent_syntax::parser::parse(file).unwrap().body);
    let messages = entries.filter_map(|entry| if let Entry::Message(it) = entry { Some(it) } else { None });
    let variables = |tree: String| {
        let names = tree.split("VariableReference { id: Identifier { name: \"").skip(1);
        names.map(|rest| rest.split('"').next().unwrap().to_owned()).collect()
    };
    messages.map(|it| (it.id.name.to_owned(), variables(format!("{:?}", it.value)))).collect()
}

/// The ids of the English messages.
pub fn message_ids() -> Names {
    messages(Language::English).into_keys().collect()
}

fn sources(path: PathBuf) -> Vec<PathBuf> {
    match std::fs::read_dir(&path) {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        Ok(files) => files.flat_map(|file| sources(file.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|it| it == "rs").then_some(path)),
    }
}

/// A string in the code.
struct Literal {
    file: PathBuf,
    text: String,
    /// The calls and macros that it stands in, from the outermost. An attribute counts as `#`.
    within: Vec<String>,
    /// If it comes first in its call: the names of the `name = value` that follow.
    arguments: Option<Names>,
}

fn find_literals(tokens: TokenStream, file: &Path, within: &mut Vec<String>, found: &mut Vec<Literal>) {
    let tokens = Vec::from_iter(tokens);
    let word = |at: usize| match tokens.get(at) {
        Some(TokenTree::Group(_)) | None => String::new(),
        Some(token) => token.to_string(),
    };
    for (at, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => {
                let before = word(at.wrapping_sub(1));
                within.push(if before == "!" { word(at.wrapping_sub(2)) + "!" } else { before });
                find_literals(group.stream(), file, within, found);
                within.pop();
            }
            TokenTree::Literal(_) if word(at).starts_with('"') => {
                let named = (at..tokens.len()).filter(|&it| word(it) == "," && word(it + 2) == "=");
                // The condition of a `require!` comes before its message.
                let is_first = at == 0
                    || within.last().is_some_and(|it| it == "require!")
                        && (0..at).filter(|&it| word(it) == ",").count() == 1;
                found.push(Literal {
                    file: file.into(),
                    text: word(at).trim_matches('"').into(),
                    within: within.clone(),
                    arguments: is_first.then(|| named.map(|it| word(it + 1)).collect()),
                });
            }
            _ => {}
        }
    }
}

fn literals(folder: &str) -> Vec<Literal> {
    let mut found = Vec::new();
    for file in sources(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)) {
        let code = std::fs::read_to_string(&file).unwrap().replace('\r', "");
        let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
        find_literals(code.parse().unwrap(), &file, &mut Vec::new(), &mut found);
    }
    found
}

#[test]
fn every_language_has_the_messages_of_english_and_no_others() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let own = messages(language);
        let missing = Vec::from_iter(english.keys().filter(|id| !own.contains_key(*id)));
        let unused = Vec::from_iter(own.keys().filter(|id| !english.contains_key(*id)));
        let strange =
            own.iter().filter(|(id, names)| english.get(*id).is_some_and(|it| !names.is_subset(it)));
        let strange = Vec::from_iter(strange.map(|it| it.0));
        assert!(
            missing.is_empty() && unused.is_empty() && strange.is_empty(),
            "{language:?} lacks {missing:#?}, has no use for {unused:#?}, and names unknown variables in {strange:#?}"
        );
    }
}

#[test]
fn the_code_and_the_files_name_the_same_messages() {
    const NAMING: [&str; 4] = ["say!", "phrase!", "refuse!", "require!"];
    let (english, literals) = (messages(Language::English), literals("src"));
    let mut faults = Vec::new();
    for Literal { file, text, within, arguments } in &literals {
        let call = within.last().filter(|it| NAMING.contains(&it.as_str()));
        let Some((call, given)) = call.zip(arguments.as_ref()) else { continue };
        match english.get(text) {
            None => faults.push(format!("{file:?}: there is no message {text}")),
            Some(used) if call != "phrase!" && used != given => {
                faults.push(format!("{file:?}: {text} uses {used:?}, and is given {given:?}"))
            }
            _ => {}
        }
    }
    let named = BTreeSet::from_iter(literals.iter().map(|it| &it.text));
    // The tests of `text` look after those that are named after a variant, as `Season-Spring` is.
    for id in english.keys().filter(|id| !id.starts_with(char::is_uppercase)) {
        let is_quoted = Language::English.files().iter().any(|file| file.contains(&format!("{{ {id} }}")));
        faults.extend((!is_quoted && !named.contains(id)).then(|| format!("nothing uses the message {id}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_interface_holds_no_words_of_its_own() {
    /// What only a programmer reads.
    const UNSEEN: [&str; 13] = [
        "#",
        "assert",
        "debug_assert",
        "eprintln",
        "expect",
        "from_id_salt",
        "id_salt",
        "include_bytes",
        "include_str",
        "panic",
        "push_id",
        "unique",
        "unreachable",
    ];
    let is_prose = |text: &str| {
        let outside_braces: String = text.split('{').map(|it| it.rsplit('}').next().unwrap()).collect();
        let words = Vec::from_iter(
            outside_braces.split(' ').filter(|it| it.chars().filter(char::is_ascii_lowercase).count() > 1),
        );
        match words[..] {
            [] => false,
            [word] => {
                word.starts_with(char::is_uppercase) || word.len() < outside_braces.len() && word.len() > 3
            }
            _ => true,
        }
    };
    /// Shaders' names, the systems' own names, and faults that come before there is a window.
    const NEVER_SHOWN: [&str; 4] = ["map/surface.rs", "map/layer.rs", "shell/keyboard.rs", "shell/desktop"];
    let prose = literals("src/ui").into_iter().filter(|it| {
        let is_exempt = it.file.ancestors().any(|path| NEVER_SHOWN.iter().any(|name| path.ends_with(name)));
        let is_unseen = it.within.iter().any(|call| UNSEEN.contains(&call.trim_end_matches('!')));
        !is_unseen
            && !is_exempt
            && !["Polder Age", "Downloads"].contains(&it.text.as_str())
            && is_prose(&it.text)
    });
    let prose = Vec::from_iter(prose.map(|it| format!("{:?}: {}", it.file, it.text)));
    assert!(prose.is_empty(), "move these to assets/text:\n{}", prose.join("\n"));
}

#[test]
fn the_systems_first_locale_that_we_have_is_spoken() {
    let among = |locales: &[&str]| Language::among(locales.iter().map(|&it| it.into()));
    assert_eq!([among(&["nl-BE"]), among(&["fy-NL", "nl_NL.UTF-8", "en"])], [Language::Dutch; 2]);
    assert_eq!([among(&[]), among(&["de", "en-GB", "nl"]), among(&["C"])], [Language::English; 3]);
}

#[test]
fn figures_are_written_with_the_languages_mark_and_read_with_either() {
    let written = Language::ALL.map(|language| {
        language.speak();
        decimal(-1.5)
    });
    assert_eq!(written, ["-1.5", "-1,5"]);
    assert_eq!(["1,5", " 1.5 ", "−2", "inf"].map(typed_number), [Some(1.5), Some(1.5), Some(-2.0), None]);
}

#[test]
fn the_typefaces_have_every_letter_of_every_translation() {
    let letters = |language: Language| {
        let texts = language.files().iter().copied().chain(language.rows().values().map(String::as_str));
        BTreeSet::from_iter(texts.flat_map(str::chars))
    };
    for font in ["Alegreya-Bold.ttf", "AlegreyaSans-Medium.ttf"] {
        let bytes =
            std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/fonts").join(font)).unwrap();
        let face = ttf_parser::Face::parse(&bytes, 0).unwrap();
        for language in Language::ALL {
            let own = &letters(language) - &letters(Language::English);
            let lacking = String::from_iter(own.into_iter().filter(|&it| face.glyph_index(it).is_none()));
            assert_eq!(lacking, "", "{font} in {language:?}");
        }
    }
}

#[test]
fn the_files_of_rows_agree_where_they_share_a_text() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text");
    for language in Language::ALL.into_iter().skip(1) {
        language.speak();
        for name in ["rules.ron", "scenarios.ron", "scenes.ron"] {
            let file = std::fs::read_to_string(folder.join(language.tag()).join(name)).unwrap();
            for (english, own) in ron::from_str::<rows::Rows>(&file).unwrap() {
                assert_eq!(translated(&english), own, "{name}");
            }
        }
    }
}
