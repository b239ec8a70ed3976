//! Everything that a nation can order.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

use crate::game::state::{Clause, Deal, DikeGate, Motive, Orders, StormOrder};
use crate::game::types::{
    CharterId, Difficulty, InventionId, NationId, RegimentId, RegimentKind, SettlementId, Treaty, UnitId,
    UnitKind, Ware, Work,
};
use crate::grid::{Dir, Edge, Pos};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Adds a work to the plans. It is paid for when a unit builds it.
    Plan(Work),
    Unplan(Work),
    /// Moves a plan to the front of the queue.
    Hurry(Work),
    /// Walks a unit as far as it gets this turn. It goes on in later turns.
    Move {
        unit: UnitId,
        to: Pos,
    },
    /// Has a unit build where it stands, now. Dike work takes in every planned edge of its tile.
    Build {
        unit: UnitId,
        work: Work,
    },
    Order {
        unit: UnitId,
        orders: Orders,
    },
    Recruit {
        settlement: SettlementId,
        kind: UnitKind,
    },
    /// Sends a unit's people home.
    Disband(UnitId),
    SetGate {
        edge: Edge,
        gate: DikeGate,
    },
    AimMill {
        mill: Pos,
        outlet: Dir,
    },
    SetAutoRepair(bool),
    Court(CourtCommand),
    Diplomacy(DiplomacyCommand),
    Commerce(CommerceCommand),
    War(WarCommand),
    /// Lets units follow their orders. The turn passes once every nation has ended it.
    EndTurn,
    Watch(WatchCommand),
    Growth(GrowthCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GrowthCommand {
    /// Takes one of the inventions on offer.
    Pick(InventionId),
    /// Buys a pick.
    Commission,
    /// Takes a charter on, and its advance.
    Sign(CharterId),
    /// Fails a charter before its time, to be free for another.
    GiveUp(CharterId),
    /// Has contractors build a plan at once.
    Hire(Work),
}

/// What a nation can do while a great flood stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WatchCommand {
    Order(StormOrder),
    /// Ends its part in this watch. The flood goes on once every nation in trouble has.
    Pass,
    /// Leaves the rest of this flood to the computer.
    Delegate,
}

impl From<StormOrder> for Command {
    fn from(order: StormOrder) -> Self {
        Self::Watch(WatchCommand::Order(order))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CommerceCommand {
    /// Buys on the market, or sells when the amount is negative.
    Trade {
        ware: Ware,
        amount: i32,
    },
    /// Fits out a ship from one of the nation's ports: a trader, a squadron if the other port is an enemy's, or a
    /// guard if it is the same port.
    LayRoute {
        from: Pos,
        to: Pos,
    },
    EndRoute {
        from: Pos,
        to: Pos,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CourtCommand {
    /// Takes one of the answers on the card.
    Answer(usize),
    /// Gives a town to a candidate. A governor who is there already gets a pension.
    Appoint {
        town: SettlementId,
        candidate: usize,
    },
    Dismiss(SettlementId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DiplomacyCommand {
    DeclareWar(NationId),
    /// Ends a treaty other than a truce.
    Renounce(NationId, Treaty),
    /// Sends a deal. What it gives is held back until the answer comes; a plain gift needs no answer.
    Offer {
        to: NationId,
        deal: Deal,
        why: Option<Motive>,
    },
    Withdraw {
        to: NationId,
        deal: Deal,
    },
    Answer {
        from: NationId,
        deal: Deal,
        accept: bool,
        why: Option<Motive>,
    },
    /// Pays a nation's claim for water sent its way.
    PayClaim(NationId),
    /// Drops its own claim against a nation.
    Forgive(NationId),
    /// Agrees to the plan of its water board with a nation, or changes whether it really pays.
    Fund {
        with: NationId,
        is_honest: bool,
    },
    /// Turns that plan down.
    Veto(NationId),
    /// Has the board's books examined.
    Audit(NationId),
}

impl DiplomacyCommand {
    pub fn offer_peace(to: NationId) -> Self {
        Self::Offer { to, deal: Deal::of(Clause::Sign(Treaty::Peace)), why: Some(Motive::Weariness) }
    }

    /// The nation that it is addressed to.
    pub(in crate::game) fn other(&self) -> NationId {
        match *self {
            Self::DeclareWar(other)
            | Self::Renounce(other, _)
            | Self::PayClaim(other)
            | Self::Forgive(other)
            | Self::Fund { with: other, .. }
            | Self::Veto(other)
            | Self::Audit(other) => other,
            Self::Offer { to, .. } | Self::Withdraw { to, .. } => to,
            Self::Answer { from, .. } => from,
        }
    }
}

/// What the leader of the active troop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BattleMove {
    /// Moves to a square. With no enemy in range there, that ends the troop's turn.
    Go(Pos),
    Strike(usize),
    /// Ends the troop's turn. One that shoots keeps its shot for opportunity fire.
    Hold,
    /// Gives up the battle and the guns. Each enemy in range gets a parting shot.
    Retreat,
    /// Leaves the rest of the battle to a general of this skill.
    Delegate(Difficulty),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WarCommand {
    Raise {
        province: SettlementId,
        kind: RegimentKind,
    },
    /// Sends a regiment's people home.
    Disband(RegimentId),
    /// Sends regiments to a tile, over as many turns as it takes. They attack an enemy's army or village there, besiege
    /// a town with walls, and storm one that they stand before.
    March {
        regiments: BTreeSet<RegimentId>,
        to: Pos,
    },
    /// Takes marching orders back.
    Halt(BTreeSet<RegimentId>),
    /// Has a regiment cut a dike at once: its own nation's, or an enemy's.
    Cut {
        regiment: RegimentId,
        edge: Edge,
    },
    /// Opens every gate that would let water into a province.
    Inundate(SettlementId),
    /// Sets those gates as they were.
    EndInundation(SettlementId),
    Fight(BattleMove),
}

impl From<WarCommand> for Command {
    fn from(command: WarCommand) -> Self {
        Self::War(command)
    }
}
