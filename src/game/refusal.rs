//! Why a command is refused, in words for the player.

use super::commerce::CommerceRefusal;
use super::court::CourtRefusal;
use super::diplomacy::DiplomacyRefusal;
use super::goods::Goods;
use super::land::scale::metres;
use super::rules::RULES;
use super::unit::UnitKind;
use super::war::WarRefusal;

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
pub(super) fn require(allowed: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if allowed { Ok(()) } else { Err(otherwise) }
}
