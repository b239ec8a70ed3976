//! Running on: turns end by themselves until one needs the player.

use crate::game::{Orders, Turn, UnitKind, View};

/// It stops after a year at the latest.
const MOST_TURNS: u32 = Turn::A_YEAR;

/// How things stood when the player asked to run on.
#[derive(Clone, Copy)]
pub struct RunOn {
    from: Turn,
    /// The last turn that it has ended.
    pub ended: Turn,
    busy: [bool; 2],
}

impl RunOn {
    pub fn from(view: &View) -> Self {
        Self { from: view.turn(), ended: view.turn(), busy: busy(view) }
    }

    pub fn having_ended(self, ended: Turn) -> Self {
        Self { ended, ..self }
    }

    /// Whether this turn needs the player: there is news, a choice or a flood, or workers or farmers have run out of work.
    pub fn stops(&self, view: &View, has_news: bool) -> bool {
        has_news
            || view.turn() >= self.from.after(MOST_TURNS)
            || view.has_card(view.viewer())
            || !view.own().growth.choice.is_empty()
            || !view.outlook().warnings.is_empty()
            || self.busy.into_iter().zip(busy(view)).any(|(was, is)| was && !is)
    }
}

fn busy(view: &View) -> [bool; 2] {
    [UnitKind::Worker, UnitKind::Farmer].map(|kind| {
        view.own().plans.iter().any(|&plan| view.builder_of(plan) == kind)
            || view
                .units_of(view.viewer())
                .any(|(_, unit)| unit.kind == kind && matches!(unit.orders, Orders::GoTo(_)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::tests::{ME, Scene, at, block};
    use crate::game::{FloodKind, Severity};

    /// The turns that pass before it stops.
    fn turns_run(mut scene: Scene) -> u32 {
        let run = RunOn::from(&scene.game.view(ME));
        (1..)
            .find(|_| {
                scene.end_turns(1);
                run.stops(&scene.game.view(ME), false)
            })
            .unwrap()
    }

    #[test]
    fn it_stops_for_idle_workers_for_a_warning_and_after_a_year() {
        let mut working = Scene::coast(&[]).rich();
        working.plan_ring(&block(at(4, 5), at(4, 5)));
        assert_eq!(turns_run(working), 1);
        assert_eq!(turns_run(Scene::coast(&[(3, FloodKind::Sea, Severity::TenYear)])), 2);
        assert_eq!(turns_run(Scene::coast(&[])), MOST_TURNS);
    }
}
