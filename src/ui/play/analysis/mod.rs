//! What the interface works out from the player's view: budgets, polders, advice and descriptions.

pub mod advice;
pub mod crests;
pub mod danger;
pub mod describe;
pub mod overview;
pub mod polders;
pub mod run_on;
pub mod tutor;
