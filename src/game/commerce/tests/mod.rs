//! The market and the routes, on drawn maps.

mod loops;
mod market;
mod routes;

use super::*;
use crate::game::diplomacy::tests::*;
use crate::game::tests::{ME, Scene, at};
use crate::game::{Command, Good, Goods};

fn trade(ware: Ware, amount: i32) -> Command {
    Command::Commerce(CommerceCommand::Trade { ware, amount })
}
