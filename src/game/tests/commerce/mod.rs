//! The market and the routes, on drawn maps.

mod loops;
mod market;
mod routes;

use crate::game::messages::{Command, CommerceCommand};
use crate::game::tests::diplomacy::*;
use crate::game::tests::{ME, Scene, at};
use crate::game::types::Ware;

fn trade(ware: Ware, amount: i32) -> Command {
    Command::Commerce(CommerceCommand::Trade { ware, amount })
}
