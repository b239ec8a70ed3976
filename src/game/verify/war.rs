//! What must hold of the armies in a game that comes from a file.

use super::battle::MAX_EXPERIENCE;
use super::ensure;
use crate::game::state::{Battle, DikeGate, Duty, Game, Regiment, Siege, Troop};

const MAX_REGIMENTS_IN_ALL: usize = 10_000;

impl Game {
    pub(in crate::game) fn verify_war(&self) -> Result<(), &'static str> {
        let war = &self.war;
        ensure(war.regiments.len() <= MAX_REGIMENTS_IN_ALL, "there are too many regiments")?;

        for (id, regiment) in &war.regiments {
            ensure(self.own_province(regiment.owner, regiment.home).is_ok(), "a regiment has no home")?;
            ensure(id.0 <= self.next_id && self.is_sound_regiment(regiment), "a regiment is out of range")?;
        }
        ensure(war.capitals.iter().all(|id| self.settlements.contains_key(id)), "a capital is gone")?;
        let mut lost = war.lost_capitals.iter();
        ensure(
            lost.all(|(&nation, town)| self.is_nation(nation) && war.capitals.contains(town)),
            "a capital is gone",
        )?;
        for (town, &Siege { by, dug_turns, battered, unfed_turns }) in &war.sieges {
            let is_in_range =
                [dug_turns, battered, unfed_turns].iter().all(|it| (0..=Siege::LONGEST).contains(it));
            ensure(
                self.settlements.contains_key(town) && self.is_nation(by) && is_in_range,
                "a siege is out of range",
            )?;
        }
        for (&edge, &(province, gate)) in &war.opened {
            let is_placed = self.land.has_edge(edge) && self.settlements.contains_key(&province);
            let is_along =
                matches!(gate, DikeGate::Sluice(flow) if ![flow, flow.opposite()].contains(&edge.forward()));
            ensure(is_placed && !is_along, "an opened gate is out of range")?;
        }
        for battle in war.battle.iter().chain(&war.fought) {
            let is_seated = battle.nations.iter().all(|&nation| self.is_nation(nation));
            ensure(is_seated && self.land.plots.contains(battle.at), "a battle is misplaced")?;
            battle.verify()?;
        }
        ensure(war.fought.iter().all(|battle| battle.winner().is_some()), "an old battle has no end")?;
        ensure(war.battle.as_ref().is_none_or(|battle| self.can_go_on(battle)), "a battle cannot go on")
    }

    fn is_sound_regiment(&self, regiment: &Regiment) -> bool {
        let has_sound_duty = match regiment.duty {
            Duty::March { to, .. } => self.land.plots.contains(to),
            Duty::Assault { to, .. } => self.land.plots.contains(to) && self.war.battle.is_some(),
            _ => true,
        };
        has_sound_duty
            && regiment.camp.is_none_or(|camp| self.land.plots.contains(camp.at))
            && (1..=Regiment::WHOLE).contains(&regiment.health)
            && (0..=MAX_EXPERIENCE).contains(&regiment.experience)
    }

    /// Whether a person can make the next move, and the end can be written onto the map.
    fn can_go_on(&self, battle: &Battle) -> bool {
        let [attacker, defender] = battle.nations;
        let is_enlisted = |troop: &Troop| {
            let owner = battle.nation_of(troop.side);
            troop.regiment.is_none_or(|id| self.own_regiment(owner, id).is_ok())
        };
        battle.awaits().is_some()
            && attacker != defender
            && battle.nations.iter().all(|&nation| self.nation(nation).is_playing())
            && self.nations.iter().all(|nation| nation.has_ended_turn || !nation.is_playing())
            && (battle.is_afield
                || self.settlement_at(battle.at).is_some_and(|(_, town)| town.owner == defender))
            && battle.now().troops.iter().all(is_enlisted)
    }
}
