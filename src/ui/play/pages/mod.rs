//! The pages that the top bar opens, one for each subject.

pub mod commerce;
pub mod court;
pub mod diplomacy;
pub mod goals;
pub mod growth;
pub mod hire;
pub mod plans;
pub mod scenario;
pub mod war;

/// Those that there are, as one paragraph.
fn sentences(all: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(all.into_iter().flatten()).join(" ")
}
