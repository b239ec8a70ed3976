//! Built-in scenes whose right answer is known, and the page that reports on them.

mod cases;
mod page;
mod plot;

pub use cases::{Outcome, run_all};
pub use page::{save_page, table};
