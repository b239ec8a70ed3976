//! The dialogs that save and load a game.

mod load;
mod save;
mod transfer;

pub use load::{LoadDialog, Wish};
pub use save::SaveDialog;

/// How a dialog was left.
pub enum Closed<T> {
    With(T),
    Cancelled,
}
