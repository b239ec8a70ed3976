//! Where troops stand at the start, and where one can go in its turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::game::ruleset::Ruleset;
use crate::game::state::{Battle, Battlefield, Fate, Side, Troop};
use crate::game::types::RegimentKind;
use crate::grid::{Grid, Pos};

/// The cheapest ways of the active troop to each square that it can cross this round.
pub struct Reach {
    /// The square before each.
    came_from: Grid<Option<Pos>>,
    /// The squares where it may stop, its own first.
    pub stops: Vec<Pos>,
}

impl Reach {
    /// The squares that it would step onto, in order.
    pub fn path_to(&self, square: Pos) -> Vec<Pos> {
        let before = |&square: &Pos| self.came_from[square].filter(|&before| before != square);
        let mut path: Vec<Pos> = std::iter::successors(Some(square), before).collect();
        path.pop();
        path.reverse();
        path
    }
}

impl Battle {
    /// A troop passes through friends, halts beside an enemy, and may always take one step.
    pub fn reach(&self, rules: &Ruleset) -> Reach {
        let (now, troop) = (&self.now, self.now.active_troop());
        let pace = rules.regiment(troop.kind).pace;
        let mut sides = self.ground.squares.map(|_| None);
        now.standing().for_each(|(_, other)| sides[other.square] = Some(other.side));
        let is_enemy = |square: Pos| sides[square] == Some(troop.side.other());
        let mut reach = Reach { came_from: sides.map(|_| None), stops: Vec::new() };
        let mut frontier = BinaryHeap::from([Reverse((0, troop.square, troop.square))]);
        while let Some(Reverse((spent, square, before))) = frontier.pop() {
            if reach.came_from[square].is_some() {
                continue;
            }
            reach.came_from[square] = Some(before);
            reach.stops.extend((spent == 0 || sides[square].is_none()).then_some(square));
            if now.has_moved || spent > 0 && sides.neighbours(square).any(|(_, next)| is_enemy(next)) {
                continue;
            }
            for (dir, next) in sides.neighbours(square).filter(|&(_, next)| !is_enemy(next)) {
                let cost = self.ground.step_cost(rules, troop, square, dir, now.walls);
                if let Some(cost) = cost.filter(|cost| spent == 0 || spent + cost <= pace) {
                    frontier.push(Reverse((spent + cost, next, square)));
                }
            }
        }
        reach
    }

    /// The enemies that would fire on the active troop along a path, each with the first square that it covers.
    pub fn ambushes(&self, rules: &Ruleset, path: &[Pos]) -> Vec<(usize, Pos)> {
        let watchers =
            self.now.standing_for(self.now.active_troop().side.other()).filter(|it| it.1.is_watching(rules));
        let first_chance =
            |(index, watcher)| Some((index, *path.iter().find(|&&step| self.covers(rules, watcher, step))?));
        watchers.filter_map(first_chance).collect()
    }
}

/// The pace that a troop needs from each square to the nearest of `goals`, with no troops or walls in its way.
pub(super) fn distances(
    rules: &Ruleset,
    ground: &Battlefield,
    troop: &Troop,
    goals: impl Iterator<Item = Pos>,
) -> Grid<Option<i32>> {
    let mut distances = ground.squares.map(|_| None);
    let mut frontier: BinaryHeap<_> = goals.map(|goal| Reverse((0, goal))).collect();
    while let Some(Reverse((distance, square))) = frontier.pop() {
        if distances[square].is_none() {
            distances[square] = Some(distance);
            let step = ground.entry_cost(rules, troop, square).unwrap_or(1);
            let onward = distances.neighbours(square).map(|(_, next)| next);
            let open = onward
                .filter(|&next| distances[next].is_none() && ground.entry_cost(rules, troop, next).is_some());
            frontier.extend(open.map(|next| Reverse((distance + step, next))));
        }
    }
    distances
}

/// Gives each troop its square: defenders in the town, and attackers as far off as ground with a way to it lies.
pub(super) fn deploy(rules: &Ruleset, ground: &Battlefield, troops: &mut [Troop]) {
    let town = || ground.squares.positions().filter(|&square| Battlefield::is_town(square));
    let mut taken = Vec::new();
    // Those who can stand in the fewest places choose first.
    let mut order: Vec<usize> = (0..troops.len()).collect();
    order.sort_by_key(|&index| troops[index].kind != RegimentKind::Cannon);
    for index in order {
        let troop = &mut troops[index];
        let rank = i32::from(troop.kind == RegimentKind::Cannon);
        let off_middle = |square: Pos| (2 * square.y + 1 - Battlefield::ROWS).abs() / 2;
        let square = match troop.side {
            Side::Defender => town().filter(|square| !taken.contains(square)).min_by_key(|&square| {
                ((square.x - Battlefield::TOWN.0.start - rank).abs(), off_middle(square))
            }),
            Side::Attacker => {
                let to_town = distances(rules, ground, troop, town());
                let is_free = |square: &Pos| !Battlefield::is_town(*square) && !taken.contains(square);
                let open = ground.squares.positions().filter(is_free);
                open.filter(|&square| ground.entry_cost(rules, troop, square).is_some()).min_by_key(
                    |&square| {
                        // Cannon need no way in, and must not start under the walls for the sake of one.
                        let is_cut_off = to_town[square].is_none() && troop.kind != RegimentKind::Cannon;
                        let wet_feet = i32::from(ground.is_wading(rules, troop, square));
                        (is_cut_off, 3 * ((square.x - 1 + rank).abs() + wet_feet) + off_middle(square))
                    },
                )
            }
        };
        taken.extend(square);
        (troop.square, troop.fate) = (square.unwrap_or_default(), square.is_none().then_some(Fate::Stranded));
    }
}
