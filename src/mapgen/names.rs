//! The names by which people and scripts choose sizes, types and tribes.

/// A name that is none of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown {what} {given:?}{hint}; choose from {choices}")]
pub struct UnknownName {
    what: &'static str,
    given: String,
    hint: String,
    choices: String,
}

/// How alike (Jaro-Winkler) a name must be to be offered as the one that was meant.
const NEAR_MISS: f64 = 0.8;

/// Finds the choice that `text` names, whatever its letter case, spaces and hyphens.
pub(super) fn parse<T: Copy>(
    what: &'static str,
    text: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let bare = |text: &str| text.trim().to_lowercase().replace([' ', '-', '_'], "");
    let wanted = bare(text);
    all.iter().copied().find(|&choice| bare(name(choice)) == wanted).ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&choice| name(choice)).collect();
        let likeness = |name: &str| strsim::jaro_winkler(&bare(name), &wanted);
        let hint = names
            .iter()
            .filter(|name| likeness(name) >= NEAR_MISS)
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
            .map_or_else(String::new, |name| format!(" (did you mean {name}?)"));
        UnknownName { what, given: text.to_owned(), hint, choices: names.join(", ") }
    })
}

/// Declares an enum whose values have names, with `ALL`, `name`, `Display` and `FromStr`.
macro_rules! named_enum {
    ($(#[$doc:meta])* $type:ident, $what:literal { $($(#[$note:meta])* $value:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $type {
            $($(#[$note])* $value,)+
        }

        impl $type {
            /// Every value, in order.
            pub const ALL: [Self; [$($name),+].len()] = [$(Self::$value),+];

            /// The lower-case name that the command line and JSON use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::mapgen::names::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::mapgen::names::parse($what, text, &Self::ALL, Self::name)
            }
        }
    };
}
pub(super) use named_enum;
