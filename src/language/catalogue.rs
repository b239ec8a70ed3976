//! The messages of the Fluent files, and how code names one.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, OnceLock, PoisonError};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::Language;

macro_rules! files {
    ($tag:literal) => {
        files!($tag: "court" "diplomacy" "editor" "floods" "growth" "handbook" "lab" "lab-files" "maps" "names" "news"
            "pages" "play" "refusals" "saves" "screens" "storms" "war")
    };
    ($tag:literal: $($name:literal)*) => {
        &[$(include_str!(concat!("../../assets/text/", $tag, "/", $name, ".ftl"))),*]
    };
}

impl Language {
    pub(super) fn files(self) -> &'static [&'static str] {
        match self {
            Self::English => files!("en"),
            Self::Dutch => files!("nl"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag().parse().expect("a language tag")]);
            // The typefaces have no glyphs for the marks that isolate right-to-left text.
            bundle.set_use_isolating(false);
            for file in self.files() {
                let messages =
                    FluentResource::try_new(file.replace('\r', "")).expect("the built-in messages parse");
                bundle.add_resource(messages).expect("no message is written twice");
            }
            bundle
        })
    }
}

/// What names a message: its id, or a variant of an enum.
pub trait MessageId {
    fn message_id(&self) -> Cow<'_, str>;
}

impl MessageId for str {
    fn message_id(&self) -> Cow<'_, str> {
        self.into()
    }
}

/// A message that is named now and worded later, as in a constant table. [`phrase!`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase(pub &'static str);

impl Phrase {
    /// It in the language that is spoken, for a message without variables. Each is worded once, and kept.
    pub fn words(self) -> &'static str {
        static WORDED: Mutex<BTreeMap<(usize, &str), &str>> = Mutex::new(BTreeMap::new());
        let mut worded = WORDED.lock().unwrap_or_else(PoisonError::into_inner);
        worded.entry((Language::spoken() as usize, self.0)).or_insert_with(|| format(self.0, &mut []).leak())
    }
}

impl MessageId for Phrase {
    fn message_id(&self) -> Cow<'_, str> {
        self.0.into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.words())
    }
}

impl From<Phrase> for String {
    fn from(phrase: Phrase) -> Self {
        phrase.to_string()
    }
}

/// It is a macro so that the tests can find every id.
macro_rules! phrase {
    ($id:literal) => {
        $crate::language::Phrase($id)
    };
}

/// Lets each variant of these enums name the message `Type-Variant`.
macro_rules! variants_name_messages {
    ($($kind:ident),*) => {$(
        impl $crate::language::MessageId for $kind {
            fn message_id(&self) -> std::borrow::Cow<'_, str> {
                format!("{}-{}", stringify!($kind), <&str>::from(self)).into()
            }
        }
    )*};
}

/// `say!(id, name = value, …)` words a message. A number stays a number, so that Fluent can choose its plural.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        use $crate::language::MessageId as _;
        let arguments = &mut [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*];
        $crate::language::format(&$id.message_id(), arguments)
    }};
}

pub(crate) use {phrase, say, variants_name_messages};

/// A message with a fault reads as its id, or shows the missing argument's name. Tests stop at it.
pub fn format(id: &str, arguments: &mut [(&str, FluentValue)]) -> String {
    let bundle = Language::spoken().bundle();
    let pattern = bundle.get_message(id).and_then(|message| message.value());
    let arguments = arguments.iter_mut().map(|(name, it)| (*name, std::mem::replace(it, FluentValue::None)));
    let (arguments, mut faults) = (FluentArgs::from_iter(arguments), Vec::new());
    let text = pattern.map(|pattern| bundle.format_pattern(pattern, Some(&arguments), &mut faults));
    debug_assert!(text.is_some() && faults.is_empty(), "the message {id} is missing or faulty: {faults:?}");
    text.unwrap_or(id.into()).into_owned()
}
