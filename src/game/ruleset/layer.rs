//! Reading a data file over what earlier files said.
//!
//! A *record* keeps the fields that the file leaves out, and a *table* keeps the rows. Anything else is replaced whole.
//! Each value is checked as it is read, so that a fault comes with its line.

use std::cell::Cell;
use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use indexmap::IndexMap;
use serde::de::{DeserializeOwned, DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::game::types::{
    Deed, Good, Goods, Ground, InventionId, Modifier, RegimentKind, Rule, Temperament, Trait, UnitKind,
    WorkId,
};
use crate::mapgen::Tribe;

/// One reading of a file. It passes over the faults that earlier readings stopped at, so that all can be listed.
pub(super) struct Pass {
    pub known_faults: Cell<usize>,
}

impl Pass {
    pub fn report<E: Error>(&self, fault: impl FnOnce() -> E) -> Result<(), E> {
        self.known_faults.set(self.known_faults.get().checked_sub(1).ok_or_else(fault)?);
        Ok(())
    }
}

/// A value that a data file can change.
pub(super) trait Layered: Clone {
    fn read<'de, D: Deserializer<'de>>(below: Option<&Self>, pass: &Pass, input: D)
    -> Result<Self, D::Error>;

    /// The numbers that the range of its field applies to.
    fn figures(&self) -> Vec<i64> {
        Vec::new()
    }

    /// What is wrong with it, whatever field it is in.
    fn fault(&self) -> Option<String> {
        None
    }
}

/// Reads a value over the one below it, and checks it.
pub(super) struct Over<'a, T> {
    pub below: Option<&'a T>,
    pub pass: &'a Pass,
    /// The field's name, and the range of its numbers.
    pub limits: Option<(&'static str, RangeInclusive<i64>)>,
}

impl<'a, T> Over<'a, T> {
    pub fn new(below: Option<&'a T>, pass: &'a Pass) -> Self {
        Self { below, pass, limits: None }
    }
}

impl<'de, T: Layered> DeserializeSeed<'de> for Over<'_, T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, input: D) -> Result<T, D::Error> {
        let value = T::read(self.below, self.pass, input)?;
        let stray = self.limits.and_then(|(name, range)| out_of_range(name, value.figures(), range));
        if let Some(fault) = stray.or_else(|| value.fault()) {
            self.pass.report(|| D::Error::custom(fault))?;
        }
        Ok(value)
    }
}

pub(super) fn out_of_range(name: &str, figures: Vec<i64>, range: RangeInclusive<i64>) -> Option<String> {
    let stray = figures.into_iter().find(|figure| !range.contains(figure))?;
    Some(format!("{name} must lie from {} to {}, not {stray}", range.start(), range.end()))
}

/// The name of a record's next field.
pub(super) struct FieldName(pub String);

impl<'de> Deserialize<'de> for FieldName {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Name;

        impl Visitor<'_> for Name {
            type Value = FieldName;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("the name of a field")
            }

            fn visit_str<E: Error>(self, name: &str) -> Result<FieldName, E> {
                Ok(FieldName(name.into()))
            }
        }
        input.deserialize_identifier(Name)
    }
}

/// Refuses a field that its record lacks, or one that comes twice.
pub(super) fn refuse_field<'de, A: MapAccess<'de>>(
    name: &str,
    names: &'static [&'static str],
    pass: &Pass,
    fields: &mut A,
) -> Result<(), A::Error> {
    pass.report(|| match names.iter().find(|known| **known == name) {
        Some(known) => A::Error::duplicate_field(known),
        None => A::Error::unknown_field(name, names),
    })?;
    fields.next_value::<IgnoredAny>().map(drop)
}

/// Declares records. After a field's type come the range of its numbers in brackets, and the default that lets a new
/// row leave it out.
macro_rules! records {
    ($($(#[$about:meta])* pub struct $record:ident {
        $($(#[$note:meta])* pub $field:ident: $kind:ty $([$range:expr])? $(= $default:expr)?,)*
    })*) => {$(
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $record {
            $($(#[$note])* pub $field: $kind,)*
        }

        const _: () = {
            use serde::de::{Deserializer, Error, MapAccess, Visitor};
            use $crate::game::ruleset::layer::{FieldName, Layered, Over, Pass, refuse_field};

            const NAMES: &[&str] = &[$(stringify!($field)),*];
            struct Fields<'a>(Option<&'a $record>, &'a Pass);

            impl<'de> Visitor<'de> for Fields<'_> {
                type Value = $record;

                fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                    f.write_str("named fields in round brackets")
                }

                fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<$record, A::Error> {
                    let Self(below, pass) = self;
                    $(let mut $field: Option<$kind> = None;)*
                    while let Some(FieldName(name)) = fields.next_key()? {
                        match name.as_str() {
                            $(stringify!($field) if $field.is_none() => {
                                let limits = None$(.or(Some((stringify!($field), $range))))?;
                                let below = below.map(|record| &record.$field);
                                $field = Some(fields.next_value_seed(Over { below, pass, limits })?);
                            })*
                            other => refuse_field(other, NAMES, pass, &mut fields)?,
                        }
                    }
                    Ok($record {
                        $($field: ($field.or_else(|| below.map(|record| record.$field.clone())))
                            $(.or(Some($default)))?
                            .ok_or_else(|| A::Error::missing_field(stringify!($field)))?,)*
                    })
                }
            }

            impl Layered for $record {
                fn read<'de, D: Deserializer<'de>>(below: Option<&Self>, pass: &Pass, input: D) -> Result<Self, D::Error> {
                    input.deserialize_struct(stringify!($record), NAMES, Fields(below, pass))
                }
            }
        };
    )*};
}

/// Lets types be read whole. The closures give their [`Layered::figures`] and their [`Layered::fault`].
macro_rules! read_whole {
    ($($kind:ty),* $(; figures: $figures:expr)? $(; fault: $fault:expr)?) => {
        read_whole!(@each [$($kind),*] {
            $(fn figures(&self) -> Vec<i64> { ($figures)(self) })?
            $(fn fault(&self) -> Option<String> { ($fault)(self) })?
        });
    };
    (@each [$($kind:ty),*] $checks:tt) => { $(read_whole!(@one $kind $checks);)* };
    (@one $kind:ty { $($checks:tt)* }) => {
        impl $crate::game::ruleset::layer::Layered for $kind {
            fn read<'de, D: serde::Deserializer<'de>>(
                _: Option<&Self>,
                _: &$crate::game::ruleset::layer::Pass,
                input: D,
            ) -> Result<Self, D::Error> {
                serde::Deserialize::deserialize(input)
            }

            $($checks)*
        }
    };
}

const MAX_TEXT_LETTERS: usize = 1000;

read_whole!(u8, u32, i32, usize; figures: |&number| vec![number as i64]);
read_whole!((i32, i32), (u32, u32), (i32, u32); figures: |&(a, b)| vec![i64::from(a), i64::from(b)]);
read_whole!([i32; 4]; figures: |numbers: &Self| numbers.map(i64::from).into());
read_whole!(Goods; figures: |goods: &Self| Good::ALL.map(|good| goods[good].into()).into());
read_whole!(String; fault: |text: &Self| {
    (text.chars().count() > MAX_TEXT_LETTERS).then(|| format!("a text has at most {MAX_TEXT_LETTERS} letters"))
});
read_whole!(Modifier; fault: |it: &Self| out_of_range("percent", vec![it.percent.into()], Modifier::PERCENTS));
read_whole!(bool, [u8; 3], Tribe, Temperament, UnitKind, RegimentKind, Ground);
read_whole!(
    Option<Rule>,
    Option<Trait>,
    Option<WorkId>,
    Option<(Deed, u8)>,
    Option<Ground>,
    Option<InventionId>
);

const MAX_ROWS: usize = 1000;

fn too_many(rows: usize) -> Option<String> {
    (rows > MAX_ROWS).then(|| format!("a list or a table has at most {MAX_ROWS} entries"))
}

impl<T: Layered> Layered for Vec<T> {
    fn read<'de, D: Deserializer<'de>>(_: Option<&Self>, pass: &Pass, input: D) -> Result<Self, D::Error> {
        struct Items<'a, T>(&'a Pass, PhantomData<T>);

        impl<'de, T: Layered> Visitor<'de> for Items<'_, T> {
            type Value = Vec<T>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a list in square brackets")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
                std::iter::from_fn(|| items.next_element_seed(Over::new(None, self.0)).transpose()).collect()
            }
        }
        input.deserialize_seq(Items(pass, PhantomData))
    }

    fn figures(&self) -> Vec<i64> {
        self.iter().flat_map(T::figures).collect()
    }

    fn fault(&self) -> Option<String> {
        too_many(self.len())
    }
}

/// Rows by their ids, in the order in which they were first written. Dice are cast over that order.
pub type Table<K, V> = IndexMap<K, V>;

impl<K: Copy + Eq + Hash + DeserializeOwned, V: Layered> Layered for Table<K, V> {
    fn read<'de, D: Deserializer<'de>>(
        below: Option<&Self>,
        pass: &Pass,
        input: D,
    ) -> Result<Self, D::Error> {
        struct Rows<'a, K, V>(Table<K, V>, &'a Pass);

        impl<'de, K: Copy + Eq + Hash + DeserializeOwned, V: Layered> Visitor<'de> for Rows<'_, K, V> {
            type Value = Table<K, V>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a table in curly brackets")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut rows: A) -> Result<Self::Value, A::Error> {
                let (Self(mut table, pass), mut written) = (self, std::collections::HashSet::new());
                while let Some(id) = rows.next_key::<K>()? {
                    if !written.insert(id) {
                        pass.report(|| A::Error::custom("this row is written twice"))?;
                    }
                    let row = rows.next_value_seed(Over::new(table.get(&id), pass))?;
                    table.insert(id, row);
                }
                Ok(table)
            }
        }
        input.deserialize_map(Rows(below.cloned().unwrap_or_default(), pass))
    }

    fn figures(&self) -> Vec<i64> {
        self.values().flat_map(V::figures).collect()
    }

    fn fault(&self) -> Option<String> {
        too_many(self.len())
    }
}
