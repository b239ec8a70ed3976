//! Why a command is refused.

use serde::{Deserialize, Serialize};

use crate::game::ruleset::{COMMERCE, RULES, Trait, WAR};
use crate::game::state::MAX_IN_A_DEAL;
use crate::game::types::scale::metres;
use crate::game::types::{Goods, RegimentKind, Turn, UnitKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The game is over.")]
    GameOver,
    #[error("This turn has been ended.")]
    TurnEnded,
    #[error("That lies off the map.")]
    OffMap,
    #[error("No one has seen that land yet.")]
    Unexplored,
    #[error("That belongs to another nation.")]
    Foreign,
    #[error("That lies outside your territory. Drain it, or let a city grow towards it.")]
    OutsideTerritory,
    #[error("You need {0} more.")]
    TooPoor(Goods),
    #[error("Something stands there already.")]
    Occupied,
    #[error("That is planned already.")]
    AlreadyPlanned,
    #[error("Nothing is planned there.")]
    NotPlanned,
    #[error("That would undo another plan. Erase that one first.")]
    ClashingPlan,
    #[error("The ground is too wet. Ring it with dikes and pump it dry first.")]
    TooWet,
    #[error("The ground is not dry yet.")]
    NotDryYet,
    #[error("The water is too deep to build in.")]
    TooDeep,
    #[error("Nothing grows on bare high ground.")]
    Barren,
    #[error("The open sea at the map's rim cannot be built on.")]
    OpenSea,
    #[error("The ground cannot be moved any further that way.")]
    EarthworkLimit,
    #[error("The ground there is already as high as a dike.")]
    HighGround,
    #[error("A dike stands there already.")]
    DikeExists,
    #[error("There is no dike there.")]
    NoDike,
    #[error("The dike is breached. Repair it first.")]
    Breached,
    #[error("It needs no repair.")]
    Sound,
    #[error("Your masons cannot build above {}. A greater city would teach them.", metres(*.0))]
    CrestLimit(i32),
    #[error("It cannot be improved any further.")]
    FullyImproved,
    #[error("There is no farm, mill or port there.")]
    NoBuilding,
    #[error("That needs a {}.", RULES.levels[usize::from(*.0)].name)]
    NeedsLevel(u8),
    #[error("It needs {0} people first.")]
    NeedsPeople(i32),
    #[error("Enemy soldiers hold the breach until the turn ends.")]
    RaidersAtWork,
    #[error("A new town must lie at least {} tiles from every other settlement.", RULES.people.spacing)]
    TooClose,
    #[error("A port needs open water beside it, with no dike between.")]
    NoWaterway,
    #[error("This settlement has its port already. Build the next in another's territory.")]
    HasPort,
    #[error("There is no mill there.")]
    NoMill,
    #[error("A sluice lets water through the dike, not along it.")]
    SluiceAlongDike,
    #[error("You have no such unit.")]
    NoSuchUnit,
    #[error("You have no such settlement.")]
    NoSuchSettlement,
    #[error("That is work for a {0}.")]
    NeedsUnit(UnitKind),
    #[error("The unit must stand there first.")]
    NotThere,
    #[error("The unit has done its work for this turn.")]
    HasWorked,
    #[error("There is no known way there. Deep water needs a boat from a port.")]
    NoWay,
    #[error("There is no one to treat with in a scenario.")]
    NoParley,
    #[error("The town is under siege. Regiments must come to it from outside.")]
    Besieged,
    #[error(transparent)]
    Court(#[from] CourtRefusal),
    #[error(transparent)]
    Diplomacy(#[from] DiplomacyRefusal),
    #[error(transparent)]
    Commerce(#[from] CommerceRefusal),
    #[error(transparent)]
    War(#[from] WarRefusal),
}

/// `Ok` if `allowed`, and otherwise the refusal.
pub(in crate::game) fn require(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CommerceRefusal {
    #[error("Choose an amount first.")]
    NoAmount,
    #[error("The merchants will take only {0} more this season.")]
    Glut(i32),
    #[error("The merchants have only {0} more this season.")]
    Dearth(i32),
    #[error("So little would fetch nothing. Sell more at once.")]
    Worthless,
    #[error("A route starts at a port of your own.")]
    NoHomePort,
    #[error("You know of no other port there.")]
    NoPort,
    #[error("Your ships sail there already.")]
    Served,
    #[error("Ports must lie at least {} tiles apart to have anything to trade.", COMMERCE.routes.shortest_tiles)]
    TooNear,
    #[error("Your port is wrecked. Mend it first.")]
    PortWrecked,
    #[error("No water that you know of joins these ports. Explore, open a gate or dig a trench.")]
    NoWater,
    #[error("Their ports are closed to you. Sign a trade pact first.")]
    NoPact,
    #[error(
        "This port has no free berth. A port sends out one trader and one squadron, and a harbour two of each."
    )]
    NoBerth,
    #[error("You have no such route.")]
    NoSuchRoute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CourtRefusal {
    #[error("No event waits for an answer.")]
    NoEvent,
    #[error("There is no such choice.")]
    NoSuchChoice,
    #[error("That needs a ruler{} with the trait {}.", if .0.suits_governor() { ", or a governor of this town," } else { "" }, .0.name())]
    NeedsTrait(Trait),
    #[error("There is no such candidate. New ones come each spring.")]
    NoSuchCandidate,
    #[error("A village has no governor. Let it grow into a town first.")]
    Village,
    #[error("That town has no governor.")]
    NoGovernor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiplomacyRefusal {
    #[error("You have met no such nation.")]
    NotMet,
    #[error("That nation is no more.")]
    Gone,
    #[error("You are at war with them. Make peace first.")]
    AtWar,
    #[error("The emperor’s peace forbids war until {0}.")]
    GeneralPeace(Turn),
    #[error("There is no such war.")]
    NotAtWar,
    #[error("You have no such treaty with them.")]
    NoSuchTreaty,
    #[error("You have that treaty already.")]
    AlreadySigned,
    #[error("Only an ally can be called to arms.")]
    NotAllied,
    #[error("They are in that war already.")]
    AlreadyFighting,
    #[error("They have not met that enemy.")]
    EnemyUnknown,
    #[error("A call to arms carries no goods.")]
    PaidCall,
    #[error("Put something in the offer first.")]
    Empty,
    #[error("A deal holds 0 to {MAX_IN_A_DEAL} of each good.")]
    OutOfRange,
    #[error("You both give and ask the same good. Leave it on one side only.")]
    BothWays,
    #[error("They have yet to answer your last offer of this kind. Wait, or withdraw it.")]
    Pending,
    #[error("They have just declined that, and will not hear of it before {0}.")]
    LatelyDeclined(Turn),
    #[error("That offer no longer stands.")]
    NoSuchOffer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum WarRefusal {
    #[error("You have no such regiment.")]
    NoSuchRegiment,
    #[error("Choose a regiment first.")]
    NoRegiments,
    #[error("{} needs a {} or better.", .0, RULES.levels[usize::from(.0.rules().level)].name)]
    NeedsLevel(RegimentKind),
    #[error("Only a greater town drills more at once.")]
    DrillGroundFull,
    #[error("A new regiment drills until next turn.")]
    Drilling,
    #[error("The regiment keeps order for a turn in the town that it has taken.")]
    Occupying,
    #[error("The regiment has done its work for this turn.")]
    Spent,
    #[error("The regiment has no marching orders.")]
    NotMarching,
    #[error("An army marches to a town, and you know of none there.")]
    NoTown,
    #[error("The regiment is there already.")]
    AlreadyThere,
    #[error("You are not at war with that nation. Declare war, and attack a turn later.")]
    NotAtWar,
    #[error("War was declared only this turn. Armies may attack from the next.")]
    JustDeclared,
    #[error("One battlefield holds at most {} of your regiments.", WAR.battle.max_regiments)]
    FieldFull,
    #[error("The way takes {hours} hours, and {kind} can march {}. Start nearer, sail, or wait for ice.", .kind.rules().march)]
    TooFar { kind: RegimentKind, hours: i32 },
    #[error("Cannon cannot cross water, even knee-deep. They need dry ground, ice or a ship.")]
    CannonStopped,
    #[error("Another enemy province bars the way. Take it first, or pass it by boat.")]
    EnemyInTheWay,
    #[error("No way there is known. Explore the land between; deep water needs a port that is free of ice.")]
    NoWay,
    #[error("Your ports can ship only {0} regiments a turn. Build a port or a harbour.")]
    NoShips(usize),
    #[error("No dike of this province holds back water that would cover its land.")]
    NoWaterToLetIn,
    #[error("No gates of this province stand open for an inundation.")]
    NotInundated,
    #[error("No battle awaits your move.")]
    NoBattle,
    #[error("The troop cannot get there this round.")]
    OutOfReach,
    #[error("No enemy stands in range there.")]
    OutOfRange,
}
