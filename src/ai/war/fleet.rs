//! Squadrons: against the port that feeds a besieged town, and against a blockade.

use crate::ai::Planner;
use crate::game::{Command, CommerceCommand, Difficulty, Errand};
use crate::grid::Pos;

pub fn fit_out(planner: &mut Planner) {
    let (view, me) = (&planner.view, planner.view.viewer());
    if planner.difficulty == Difficulty::Easy || view.enemies(me).next().is_none() {
        return;
    }
    let mut homes: Vec<Pos> = view.charted_ports(me).filter(|it| it.1 == me).map(|it| it.0).collect();
    homes.sort_by_key(|&port| std::cmp::Reverse(view.squadron_ships(port)));
    let is_blockaded = homes.iter().any(|&port| view.blockader(me, port).is_some());
    let is_served =
        |&port: &Pos| view.sea_routes(me).iter().any(|it| (it.errand, it.to) == (Errand::Blockade, port));
    let besieged = view.sieges().filter(|(_, siege)| siege.by == me);
    let lifelines: Vec<Pos> =
        besieged.flat_map(|(town, _)| view.supply_ports(town)).filter(|it| !is_served(it)).collect();
    let mut lay = |from, to| planner.give(Command::Commerce(CommerceCommand::LayRoute { from, to }));
    let _ = is_blockaded && homes.iter().any(|&port| lay(port, port));
    for port in lifelines {
        let _ = homes.iter().any(|&from| lay(from, port));
    }
}
