//! The messages of the Fluent files, and how code names one.

use fluent_bundle::FluentValue;
use std::borrow::Cow;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(super) const ENGLISH: [&str; 9] = [
    include_str!("../../assets/text/en/court.ftl"),
    include_str!("../../assets/text/en/diplomacy.ftl"),
    include_str!("../../assets/text/en/floods.ftl"),
    include_str!("../../assets/text/en/growth.ftl"),
    include_str!("../../assets/text/en/names.ftl"),
    include_str!("../../assets/text/en/news.ftl"),
    include_str!("../../assets/text/en/refusals.ftl"),
    include_str!("../../assets/text/en/storms.ftl"),
    include_str!("../../assets/text/en/war.ftl"),
];

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    // The typefaces have no glyphs for the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    for file in ENGLISH {
        let messages = FluentResource::try_new(file.replace('\r', "")).expect("the built-in messages parse");
        bundle.add_resource(messages).expect("no message is written twice");
    }
    bundle
});

/// What names a message: its id, or a variant of an enum.
pub(super) trait MessageId {
    fn message_id(&self) -> Cow<'_, str>;
}

impl MessageId for str {
    fn message_id(&self) -> Cow<'_, str> {
        self.into()
    }
}

/// Lets each variant of these enums name the message `Type-Variant`.
macro_rules! variants_name_messages {
    ($($kind:ident),*) => {$(
        impl $crate::text::catalogue::MessageId for $kind {
            fn message_id(&self) -> std::borrow::Cow<'_, str> {
                format!("{}-{}", stringify!($kind), <&str>::from(self)).into()
            }
        }
    )*};
}

/// `say!(id, name = value, …)` words a message. A number stays a number, so that Fluent can choose its plural.
macro_rules! say {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        use $crate::text::catalogue::MessageId as _;
        let arguments = [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*];
        $crate::text::catalogue::format(&$id.message_id(), arguments)
    }};
}

/// A message with a fault reads as its id, or shows the missing argument's name. Tests stop at it.
pub(super) fn format<const N: usize>(id: &str, arguments: [(&str, FluentValue); N]) -> String {
    let pattern = BUNDLE.get_message(id).and_then(|message| message.value());
    let (arguments, mut faults) = (FluentArgs::from_iter(arguments), Vec::new());
    let text = pattern.map(|pattern| BUNDLE.format_pattern(pattern, Some(&arguments), &mut faults));
    debug_assert!(text.is_some() && faults.is_empty(), "the message {id} is missing or faulty: {faults:?}");
    text.unwrap_or(id.into()).into_owned()
}
