//! A player that gives commands of every kind at random. Most name things that exist, and the rest wild ones.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::at;
use crate::game::messages::{
    BattleMove, Command, CommerceCommand, CourtCommand, DiplomacyCommand, GrowthCommand, WarCommand,
    WatchCommand,
};
use crate::game::state::{Clause, Deal, DikeGate, Game, Orders, StormOrder};
use crate::game::types::{
    CharterId, Difficulty, DikeWork, Good, Goods, InventionId, NationId, RegimentId, RegimentKind,
    SettlementId, TileWork, Treaty, UnitId, UnitKind, Ware, Work, WorkId,
};
use crate::grid::{Dir, Edge, Pos};

const WILD: [i32; 7] = [i32::MIN, -1000, -1, 0, 30, 1000, i32::MAX];

pub struct Monkey {
    dice: ChaCha8Rng,
    /// How often each kind of command has been refused, and accepted.
    pub tally: BTreeMap<String, [u32; 2]>,
}

impl Monkey {
    /// Every variant of [`Command`], of the commands inside it, of [`BattleMove`] and of [`StormOrder`].
    pub const KINDS: usize = 52;

    pub fn new(seed: u64) -> Self {
        Self { dice: ChaCha8Rng::seed_from_u64(seed), tally: BTreeMap::new() }
    }

    /// Gives commands for the first two nations that still play, and now and then for one that is not there.
    pub fn play(&mut self, game: &mut Game, commands: u32) {
        for _ in 0..commands {
            let seat = self
                .any(game.nation_ids().filter(|&id| game.nation(id).is_playing()).take(2))
                .unwrap_or(NationId::FIRST);
            let seat = game.battle_awaits().or(game.watch_awaits().next()).unwrap_or(seat);
            let command = self.command(game, seat);
            let nation = if self.is_wild() { NationId(self.pick([0, 1, 16, u8::MAX])) } else { seat };
            let verdict = game.check(nation, &command);
            assert_eq!(game.apply(nation, &command).map(drop), verdict, "{command:?}");
            assert!(
                verdict
                    .as_ref()
                    .err()
                    .is_none_or(|refusal| !crate::text::refusal(game.rules(), refusal).is_empty())
            );
            self.tally.entry(kind(&command)).or_default()[usize::from(verdict.is_ok())] += 1;
        }
    }

    fn is_wild(&mut self) -> bool {
        self.dice.random_ratio(1, 16)
    }

    fn any<T: Clone>(&mut self, things: impl IntoIterator<Item = T>) -> Option<T> {
        things.into_iter().collect::<Vec<_>>().choose(&mut self.dice).cloned()
    }

    fn pick<T: Clone, const N: usize>(&mut self, things: [T; N]) -> T {
        things.choose(&mut self.dice).unwrap().clone()
    }

    /// One of the things that would fit, or else the wild one.
    fn likely<T: Clone>(&mut self, things: impl IntoIterator<Item = T>, wild: T) -> T {
        self.any(things).filter(|_| !self.is_wild()).unwrap_or(wild)
    }

    fn number(&mut self, usual: std::ops::Range<i32>) -> i32 {
        let wild = self.pick(WILD);
        self.likely(usual, wild)
    }

    fn tile(&mut self, tiles: impl IntoIterator<Item = Pos>) -> Pos {
        let wild = at(self.pick(WILD), self.pick(WILD));
        self.likely(tiles, wild)
    }

    fn edge(&mut self, edges: impl IntoIterator<Item = Edge>) -> Edge {
        let wild = Edge::EastOf(self.tile([]));
        self.likely(edges, wild)
    }

    fn town(&mut self, game: &Game, nation: NationId) -> SettlementId {
        let wild = SettlementId(self.dice.random_range(0..50));
        self.likely(game.settlements_of(nation).map(|it| it.0), wild)
    }

    fn command(&mut self, game: &Game, nation: NationId) -> Command {
        match self.dice.random_range(0..100) {
            0..90 if game.battle().is_some() => self.battle_move(game),
            0..90 if game.watch().is_some() => Command::Watch(self.watch(game, nation)),
            0 => Command::Watch(self.watch(game, nation)),
            1..5 => Command::Growth(self.growth(game, nation)),
            5..45 => self.work_order(game, nation),
            45..55 => Command::Court(self.court(game, nation)),
            55..67 => Command::Diplomacy(self.diplomacy(game, nation)),
            67..77 => Command::Commerce(self.commerce(game, nation)),
            77..98 => Command::War(self.war(game, nation)),
            98 => self.battle_move(game),
            _ => Command::EndTurn,
        }
    }

    fn watch(&mut self, game: &Game, nation: NationId) -> WatchCommand {
        use StormOrder::{CutTheirs, Evacuate, LetIn, Man, StopGap};
        let (edge, town) = (self.edge(game.land.dikes.keys().copied()), self.town(game, nation));
        let order = WatchCommand::Order(self.pick([
            Man(edge),
            StopGap(edge),
            Evacuate(town),
            LetIn(edge),
            CutTheirs(edge),
        ]));
        self.pick([order, order, order, order, order, order, WatchCommand::Pass, WatchCommand::Delegate])
    }

    fn growth(&mut self, game: &Game, nation: NationId) -> GrowthCommand {
        use GrowthCommand::{Commission, GiveUp, Hire, Pick, Sign};
        let growth = &game.nation(nation).growth;
        let invention = self.likely(growth.choice.iter().copied(), InventionId::of("no-such-thing"));
        let charter = self.likely(growth.charters.iter().map(|it| it.kind), CharterId::of("no-such-kind"));
        let plan =
            self.likely(game.nation(nation).plans.iter().copied(), Work::Tile(TileWork::Farm, at(0, 0)));
        self.pick([Pick(invention), Commission, Sign(charter), GiveUp(charter), Hire(plan)])
    }

    fn work_order(&mut self, game: &Game, nation: NationId) -> Command {
        use DikeWork::{Build, Cut, Face, Raise, Repair};
        use TileWork::{City, Demolish, Embankment, Farm, Mend, Port, Structure, Trench, Upgrade, Windmill};
        let wild = (UnitId(self.dice.random_range(0..50)), at(0, 0));
        let (unit, place) = self.likely(game.units_of(nation).map(|(id, unit)| (id, unit.pos)), wild);
        let (reach, side) = (self.dice.random_range(0..3), self.pick(Dir::ALL));
        let tile = self.tile(place.within(reach));
        let edge = self.edge(place.within(reach).map(|tile| Edge::of(tile, side)));
        let on_edge = Work::Dike(self.pick([Build, Raise, Repair, Face, Cut]), edge);
        let upgrade =
            Upgrade(self.pick(["dairy", "great-mill", "harbour", "farm", "no-such-work"].map(WorkId::of)));
        let structure = Structure(self.likely(game.rules.works.keys().copied(), WorkId::of("no-such-work")));
        let on_tile = Work::Tile(
            self.pick([Embankment, Trench, Windmill, Farm, City, Port, upgrade, structure, Mend, Demolish]),
            tile,
        );
        let work = self.pick([on_edge, on_tile]);
        let plan = self.likely(game.nation(nation).plans.iter().copied(), work);
        let mills = game.territory(nation).filter(|it| it.1.mill().is_some()).map(|it| it.0);
        match self.dice.random_range(0..30) {
            0..6 => Command::Plan(work),
            6..9 => Command::Unplan(plan),
            9..11 => Command::Hurry(plan),
            11..16 => Command::Build { unit, work },
            16..19 => Command::Move { unit, to: tile },
            19..22 => Command::Order {
                unit,
                orders: self.pick([Orders::Plans, Orders::Explore, Orders::Stay, Orders::GoTo(tile)]),
            },
            22..24 => Command::SetGate {
                edge: self.edge(game.land.dikes.keys().copied()),
                gate: self.pick([DikeGate::Closed, DikeGate::Open, DikeGate::Sluice(side)]),
            },
            24..26 => Command::AimMill { mill: self.tile(mills), outlet: side },
            26..28 => Command::Recruit {
                settlement: self.town(game, nation),
                kind: self.pick([UnitKind::Worker, UnitKind::Farmer]),
            },
            28 => Command::Disband(unit),
            _ => Command::SetAutoRepair(self.dice.random()),
        }
    }

    fn court(&mut self, game: &Game, nation: NationId) -> CourtCommand {
        let (index, town) = (self.number(0..4) as usize, self.town(game, nation));
        self.pick([
            CourtCommand::Answer(index),
            CourtCommand::Appoint { town, candidate: index },
            CourtCommand::Dismiss(town),
        ])
    }

    fn diplomacy(&mut self, game: &Game, nation: NationId) -> DiplomacyCommand {
        let [other, third] = [(); 2].map(|()| self.likely(game.nation_ids(), NationId(u8::MAX)));
        let treaty = self.pick(Treaty::ALL);
        let [give, ask] =
            [(); 2].map(|()| Goods::of(self.pick(Good::ALL), self.number(0..40)) * self.pick([0, 1]));
        let clause = self.pick([
            None,
            Some(Clause::Sign(treaty)),
            Some(Clause::Sign(treaty)),
            Some(Clause::JoinWar(third)),
            Some(Clause::League(game.runaway().unwrap_or(third))),
        ]);
        let deal = Deal { clause, give, ask };
        let offers = || game.offers().iter();
        let claimants = game.water_claims().iter().flat_map(|it| [it.by, it.against]);
        let with = self.likely(claimants.chain(game.partners(nation, Treaty::WaterBoard)), other);
        match self.dice.random_range(0..15) {
            12.. => self.pick([
                DiplomacyCommand::PayClaim(with),
                DiplomacyCommand::Forgive(with),
                DiplomacyCommand::Fund { with, is_honest: true },
                DiplomacyCommand::Fund { with, is_honest: false },
                DiplomacyCommand::Veto(with),
                DiplomacyCommand::Audit(with),
            ]),
            0 => DiplomacyCommand::DeclareWar(other),
            1 => DiplomacyCommand::Renounce(other, treaty),
            2..7 => DiplomacyCommand::Offer { to: other, deal, why: None },
            7..9 => {
                let (to, deal) = self.likely(
                    offers().filter(|it| it.from == nation).map(|it| (it.to, it.deal)),
                    (other, deal),
                );
                DiplomacyCommand::Withdraw { to, deal }
            }
            _ => {
                let (from, deal) = self.likely(
                    offers().filter(|it| it.to == nation).map(|it| (it.from, it.deal)),
                    (other, deal),
                );
                DiplomacyCommand::Answer { from, deal, accept: self.dice.random(), why: None }
            }
        }
    }

    fn commerce(&mut self, game: &Game, nation: NationId) -> CommerceCommand {
        let ports = || game.charted_ports(nation);
        let (from, to) = (
            self.tile(ports().filter(|it| it.1 == nation).map(|it| it.0)),
            self.tile(ports().map(|it| it.0)),
        );
        match self.dice.random_range(0..6) {
            0..2 => CommerceCommand::Trade { ware: self.pick(Ware::ALL), amount: self.number(-40..40) },
            2..5 => CommerceCommand::LayRoute { from, to },
            _ => {
                let (from, to) =
                    self.likely(game.sea_routes(nation).iter().map(|it| (it.from, it.to)), (from, to));
                CommerceCommand::EndRoute { from, to }
            }
        }
    }

    fn war(&mut self, game: &Game, nation: NationId) -> WarCommand {
        let (province, wild) = (self.town(game, nation), RegimentId(self.dice.random_range(0..100)));
        let army = || game.regiments_of(nation).map(|it| it.0);
        let regiment = self.likely(army(), wild);
        let regiments: BTreeSet<_> =
            (0..self.dice.random_range(0..4)).map(|_| self.likely(army(), wild)).collect();
        match self.dice.random_range(0..20) {
            0..5 => WarCommand::Raise { province, kind: self.pick(RegimentKind::ALL) },
            5 => WarCommand::Disband(regiment),
            6..13 => WarCommand::March {
                regiments,
                to: self.tile(
                    game.settlements()
                        .values()
                        .map(|town| town.pos)
                        .chain(game.armies().into_keys().map(|it| it.0)),
                ),
            },
            13..15 => WarCommand::Halt(regiments),
            15 => WarCommand::Cut { regiment, edge: self.edge(game.land.dikes.keys().copied()) },
            16 => WarCommand::Inundate(province),
            _ => WarCommand::EndInundation(province),
        }
    }

    fn battle_move(&mut self, game: &Game) -> Command {
        let battle = game.battle();
        let targets =
            battle.into_iter().flat_map(|it| it.targets_from(game.rules(), it.now().active_troop().square));
        let wild = self.number(0..20) as usize;
        WarCommand::Fight(match self.dice.random_range(0..60) {
            0..25 => {
                BattleMove::Go(self.tile(battle.into_iter().flat_map(|it| it.reach(game.rules()).stops)))
            }
            25..48 => BattleMove::Strike(self.likely(targets, wild)),
            48..58 => BattleMove::Hold,
            58 => BattleMove::Retreat,
            _ => BattleMove::Delegate(self.pick([Difficulty::Easy, Difficulty::Normal, Difficulty::Hard])),
        })
        .into()
    }
}

/// The names of a command's variants, as in `War Fight Hold`.
fn kind(command: &Command) -> String {
    let names = match command {
        Command::War(WarCommand::Fight(_)) | Command::Watch(_) => 3,
        Command::Court(_)
        | Command::Diplomacy(_)
        | Command::Commerce(_)
        | Command::War(_)
        | Command::Growth(_) => 2,
        _ => 1,
    };
    format!("{command:?}")
        .split(|letter: char| !letter.is_alphabetic())
        .take(names)
        .collect::<Vec<_>>()
        .join(" ")
}
