//! The two steps of a pass of the full scheme over one row.

mod carry;
mod faces;
mod push;

pub use carry::carry;
pub use faces::Terms;
pub use push::push;
