//! Diplomacy between three nations on a drawn coast.

pub mod boards;
pub mod claims;
mod deals;
mod fog;
pub mod leagues;
mod water;

use crate::game::messages::{Command, DiplomacyCommand, Event, Refusal};
use crate::game::state::{Clause, Deal};
use crate::game::tests::{ME, Scene};
use crate::game::types::{Good, Goods, NationId, Reason, Treaty};

pub const RIVAL: NationId = NationId(1);
pub const THIRD: NationId = NationId(2);

/// Three capitals too far apart to see each other, along a sea to the west.
pub fn strangers() -> Scene {
    let mut rows = ["~-111111111"; 11];
    (rows[0], rows[5], rows[10]) = ("~-1C1111111", "~-11111111C", "~-1C1111111");
    Scene::on(&Scene::map(&rows), &[])
}

/// The same three, who have all met, each with [`STORES`].
pub fn acquainted() -> Scene {
    let mut scene = strangers();
    for (a, b) in [(ME, RIVAL), (ME, THIRD), (RIVAL, THIRD)] {
        scene.game.introduce(a, b);
    }
    for nation in scene.game.nation_ids() {
        scene.game.nation_mut(nation).goods = STORES;
    }
    scene
}

pub const STORES: Goods = Goods { food: 170, production: 300, tools: 60, money: 400 };

pub fn money(amount: i32) -> Goods {
    Goods::of(Good::Money, amount)
}

pub fn signing(treaty: Treaty) -> Deal {
    Deal::of(Clause::Sign(treaty))
}

impl Scene {
    pub fn envoy(&mut self, nation: NationId, command: DiplomacyCommand) -> Result<Vec<Event>, Refusal> {
        self.game.apply(nation, &Command::Diplomacy(command))
    }

    pub fn offer(&mut self, from: NationId, to: NationId, deal: Deal) -> Result<Vec<Event>, Refusal> {
        self.envoy(from, DiplomacyCommand::Offer { to, deal, why: None })
    }

    pub fn reply(
        &mut self,
        by: NationId,
        from: NationId,
        deal: Deal,
        accept: bool,
    ) -> Result<Vec<Event>, Refusal> {
        self.envoy(by, DiplomacyCommand::Answer { from, deal, accept, why: None })
    }

    /// An offer and its acceptance.
    #[track_caller]
    pub fn agree(&mut self, from: NationId, to: NationId, deal: Deal) {
        self.offer(from, to, deal).unwrap();
        self.reply(to, from, deal, true).unwrap();
    }

    pub fn stores(&self, nation: NationId) -> Goods {
        self.game.nation(nation).goods
    }

    pub fn set_stores(&mut self, nation: NationId, goods: Goods) {
        self.game.nation_mut(nation).goods = goods;
    }

    /// What one reason adds to an opinion.
    pub fn felt(&self, holder: NationId, about: NationId, reason: Reason) -> i32 {
        self.game.reasons(holder, about).iter().find(|line| line.0 == reason).map_or(0, |line| line.1)
    }
}
