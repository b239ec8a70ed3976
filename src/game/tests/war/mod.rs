//! Tests of war, on hand-drawn maps with two nations.

mod armies;
mod battles;
mod marches;
mod sieges;
mod water;

use std::collections::BTreeSet;

use crate::game::messages::{
    BattleMove, Command, DiplomacyCommand, Happening, Refusal, WarCommand, WarNews, WarRefusal,
};
use crate::game::state::{Camp, Controller, Siege};
use crate::game::tests::{ME, Scene, at};
use crate::game::types::{
    Difficulty, Goods, NationId, RegimentId, RegimentKind, SettlementId, TileWork, Turn,
};
use crate::grid::Pos;

pub const FOE: NationId = NationId(1);
/// The first nation's capital, and the second's.
pub const HOME: Pos = Pos::new(2, 5);
pub const ABROAD: Pos = Pos::new(8, 5);

/// Dry, level land.
pub fn plain() -> Scene {
    let mut rows = ["22222222222"; 11];
    rows[5] = "22C22222C22";
    Scene::of_two(&rows)
}

/// A neck of land between two seas. Before the first capital lies a polder, three tiles deep.
pub fn isthmus() -> Scene {
    let mut rows = ["~~~~~~~~~~~"; 11];
    (rows[4], rows[5], rows[6]) = ("22200022222", "22C00022C22", "22200022222");
    let mut scene = Scene::of_two(&rows);
    scene.polder(at(3, 4), at(5, 6));
    scene.plan(TileWork::Windmill, at(3, 6));
    scene.finish_plans();
    scene.until(12, |game| {
        crate::game::tests::block(at(3, 4), at(5, 6)).iter().all(|&it| game.plot(it).depth_cm < 3)
    });
    scene
}

impl Scene {
    /// Two rich nations who know the map and each other. It does not freeze unless a test says so.
    pub fn of_two(rows: &[&str; 11]) -> Self {
        let mut scene = Self::on(&Self::map(rows), &[]).rich();
        scene.game.nation_mut(FOE).goods = Goods { food: 150, production: 500, tools: 100, money: 1000 };
        scene.game.reveal(FOE, at(5, 5), 60);
        scene.end_turns(1);
        scene
    }

    /// Declares war, and lets the turn of warning pass.
    pub fn at_war(mut self) -> Self {
        self.order(Command::Diplomacy(DiplomacyCommand::DeclareWar(FOE)));
        self.end_turns(1);
        self.freeze(false);
        self
    }

    pub fn freeze(&mut self, ice: bool) {
        self.game.outlook.ice = ice;
    }

    pub fn hand_to_computer(&mut self, nation: NationId, skill: Difficulty) {
        self.game.nation_mut(nation).controller = Controller::Computer(skill);
    }

    pub fn province(&self, town: Pos) -> SettlementId {
        self.game.settlement_at(town).unwrap().0
    }

    pub fn holder(&self, town: Pos) -> NationId {
        self.game.settlement_at(town).unwrap().1.owner
    }

    pub fn station(&mut self, town: Pos, kinds: &[RegimentKind]) -> BTreeSet<RegimentId> {
        let province = self.province(town);
        kinds.iter().map(|&kind| self.game.place_regiment(province, kind)).collect()
    }

    pub fn acquaint(&mut self) {
        self.game.introduce(ME, FOE);
    }

    /// Founds a village that both nations know of, and returns its place.
    pub fn settle(&mut self, nation: NationId, tile: Pos) -> Pos {
        self.game.found(nation, tile, 0, 20);
        [ME, FOE].into_iter().for_each(|nation| self.game.reveal(nation, tile, 3));
        tile
    }

    pub fn populate(&mut self, town: Pos, people: i32) {
        self.game.settlement_mut(self.province(town)).people = people;
        self.game.nation_mut(self.holder(town)).goods.food += 10 * people;
    }

    pub fn cede(&mut self, town: Pos, heir: NationId) {
        self.game.cede_province(self.province(town), heir);
    }

    /// Puts new regiments of a town in the field.
    pub fn encamp(&mut self, town: Pos, at: Pos, kinds: &[RegimentKind]) -> BTreeSet<RegimentId> {
        let army = self.station(town, kinds);
        self.move_camp(&army, at);
        army
    }

    fn move_camp(&mut self, army: &BTreeSet<RegimentId>, at: Pos) {
        for id in army {
            self.game.war.regiments.entry(*id).and_modify(|it| it.camp = Some(Camp { at, aboard: false }));
        }
        [ME, FOE].into_iter().for_each(|nation| _ = self.game.look_around(nation));
    }

    /// Puts an army before a town on the side that it comes from, with its trenches dug.
    pub fn dig_in(&mut self, army: &BTreeSet<RegimentId>, town: Pos) {
        let first = *self.game.regiment(*army.first().unwrap()).unwrap();
        self.move_camp(army, at(town.x + (self.game.position(&first).unwrap().x - town.x).signum(), town.y));
        let siege = Siege { by: first.owner, dug_turns: 9, battered: 0, unfed_turns: 0 };
        self.game.war.sieges.insert(self.province(town), siege);
    }

    /// Skips to a spring, so that three turns pass without winter.
    pub fn in_spring(self) -> Self {
        self.in_spring_after(0)
    }

    pub fn in_spring_after(mut self, turns: u32) -> Self {
        self.game.turn = Turn(self.game.turn.after(turns).0.next_multiple_of(Turn::A_YEAR));
        self.freeze(false);
        self
    }

    /// Lets the armies march and fight, and the turn pass.
    fn pass(&mut self, turns: u32) {
        for _ in 0..turns {
            self.set_out();
            self.fight_it_out();
            self.next_turn();
        }
    }

    fn place_of(&self, army: &BTreeSet<RegimentId>) -> Vec<Pos> {
        self.game.by_tile(army).into_keys().collect()
    }

    #[track_caller]
    fn command(&mut self, nation: NationId, command: WarCommand) {
        let events = self.game.apply(nation, &command.into()).unwrap();
        assert_eq!(self.game.verify(), Ok(()));
        self.news.extend(events.into_iter().filter(|event| event.nation == ME).map(|event| event.what));
    }

    fn refusal(&self, nation: NationId, command: WarCommand) -> Option<WarRefusal> {
        match self.game.check(nation, &command.into()) {
            Ok(()) => None,
            Err(Refusal::War(refusal)) => Some(refusal),
            Err(other) => panic!("{other:?}"),
        }
    }

    /// Ends the turn of both nations, so that their armies march.
    fn set_out(&mut self) {
        for nation in [ME, FOE] {
            let events = self.game.apply(nation, &Command::EndTurn).unwrap();
            self.news.extend(events.into_iter().filter(|event| event.nation == ME).map(|event| event.what));
        }
    }

    /// Leaves every battle that is due to the generals.
    fn fight_it_out(&mut self) {
        while let Some(nation) = self.game.battle_awaits() {
            self.command(nation, WarCommand::Fight(BattleMove::Delegate(Difficulty::Hard)));
        }
    }

    /// Storms a town, as if after a siege.
    fn storm(&mut self, nation: NationId, regiments: &BTreeSet<RegimentId>, to: Pos) {
        self.dig_in(regiments, to);
        self.command(nation, march(regiments, to));
        self.set_out();
        self.fight_it_out();
    }

    fn next_turn(&mut self) {
        let (game, report) = self.game.advance(&mut self.solver).unwrap();
        self.game = game;
        self.news
            .extend(report.events.into_iter().filter(|event| event.nation == ME).map(|event| event.what));
        assert_eq!(self.game.verify(), Ok(()));
    }

    fn has_heard(&self, is_it: impl Fn(&WarNews) -> bool) -> bool {
        self.news.iter().any(|what| matches!(what, Happening::War(news) if is_it(news)))
    }
}

fn march(regiments: &BTreeSet<RegimentId>, to: Pos) -> WarCommand {
    WarCommand::March { regiments: regiments.clone(), to }
}
