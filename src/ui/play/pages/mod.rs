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
