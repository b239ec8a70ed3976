//! A nation at home: its settlements, people, units, income and sight.

mod ageing;
mod discovery;
mod economy;
mod modifiers;
mod movement;
mod population;
mod settlements;
mod sight;

pub use movement::Routes;
pub use population::Stagnation;
