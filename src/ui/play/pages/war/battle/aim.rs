//! What a click on the field would do, shown before it is made.

use egui::{Color32, Painter, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::field::Board;
use super::troops::tag;
use crate::game::{Battle, BattleMove, Blow, Manner, Ruleset, Troop};
use crate::grid::Pos;
use crate::language::{phrase, say};
use crate::text;
use crate::text::{Noun, count};
use crate::ui::palette::{BAD, CREAM, GOOD, INK, WARNING, hex};
use crate::ui::play::pages::sentences;
use crate::ui::play::pages::war::figure;
use crate::ui::widgets;

pub const DANGER: Color32 = hex(0xff8a30);

pub struct Aim<'a> {
    battle: &'a Battle,
    /// Where the active troop may stop, and whether the way there draws fire.
    stops: Vec<(Pos, bool)>,
    /// The enemies that it can strike this turn, each with the square that it would strike from.
    chances: Vec<(usize, Pos)>,
    /// The steps that a click would take, and the enemy that it would then strike.
    path: Vec<Pos>,
    target: Option<usize>,
    hovered: Option<Pos>,
}

impl<'a> Aim<'a> {
    /// `pointer` is in squares. Of equally good squares to strike from, the one nearest to it is taken.
    pub fn new(rules: &Ruleset, battle: &'a Battle, hovered: Option<Pos>, pointer: Option<Vec2>) -> Self {
        let (now, reach) = (battle.now(), battle.reach(rules));
        let (troop, draws_fire) =
            (now.active_troop(), |square| !battle.ambushes(rules, &reach.path_to(square)).is_empty());
        let stops: Vec<(Pos, bool)> =
            reach.stops.iter().map(|&square| (square, draws_fire(square))).collect();
        let chance = |(index, enemy): (usize, &Troop)| {
            let rank = |&&(square, draws_fire): &&(Pos, bool)| {
                let there = Troop { square, ..*troop };
                let gain = battle.blow(rules, &there, enemy, Manner::Attack).expected()
                    - battle.answer(rules, &there, enemy).map_or(0, |it| it.expected());
                let off_pointer = pointer
                    .map_or(0.0, |it| (it - vec2(square.x as f32 + 0.5, square.y as f32 + 0.5)).length());
                (square != troop.square, draws_fire, -gain, (off_pointer * 100.0) as i32)
            };
            let spots =
                stops.iter().filter(|&&(square, _)| battle.targets_from(rules, square).any(|it| it == index));
            Some((index, spots.min_by_key(rank)?.0))
        };
        let chances: Vec<(usize, Pos)> = now.standing_for(troop.side.other()).filter_map(chance).collect();
        let strike = chances.iter().find(|&&(index, _)| Some(now.troops[index].square) == hovered);
        let goal = strike.map(|it| it.1).or(hovered.filter(|square| reach.stops.contains(square)));
        let path = goal.map_or(Vec::new(), |goal| reach.path_to(goal));
        Self { battle, stops, target: strike.map(|it| it.0), chances, path, hovered }
    }

    /// The active troop where the click would leave it.
    fn moved(&self) -> Troop {
        let troop = self.battle.now().active_troop();
        Troop { square: self.path.last().copied().unwrap_or(troop.square), ..*troop }
    }

    /// The move that a click makes, and the enemy that is then to be struck.
    pub fn click(&self) -> Option<(BattleMove, Option<usize>)> {
        match self.path.last() {
            Some(&goal) => Some((BattleMove::Go(goal), self.target)),
            None => Some((BattleMove::Strike(self.target?), None)),
        }
    }

    /// The reach of the active troop, and the range of the troop under the pointer or of the active one.
    pub fn paint_below(&self, rules: &Ruleset, painter: &Painter, board: Board) {
        let (battle, now) = (self.battle, self.battle.now());
        for &(square, draws_fire) in self.stops.iter().skip(1) {
            let colour = if draws_fire { DANGER } else { Color32::WHITE };
            painter.rect(
                board.area(square).shrink(3.0),
                7,
                colour.gamma_multiply(0.28),
                Stroke::new(1.8, colour),
                StrokeKind::Inside,
            );
        }
        let other = self.hovered.and_then(|square| now.troop_at(square)).filter(|_| self.target.is_none());
        let ranger = other.map_or(self.moved(), |index| now.troops[index]);
        let covers =
            |square: Pos| battle.covers(rules, &ranger, square) || square.distance(ranger.square) <= 1;
        let line = Stroke::new(
            2.0,
            if ranger.side == now.active_troop().side { INK } else { BAD }.gamma_multiply(0.7),
        );
        for square in battle
            .ground
            .squares
            .positions()
            .filter(|&it| rules.regiment(ranger.kind).range > 1 && covers(it))
        {
            for (side, _) in battle.ground.squares.neighbours(square).filter(|&(_, next)| !covers(next)) {
                let ends = crate::grid::Edge::of(square, side).corners().map(|corner| board.corner(corner));
                painter.extend(Shape::dashed_line(&ends, line, 6.0, 5.0));
            }
        }
        for &(index, _) in &self.chances {
            let width = if self.target == Some(index) { 4.0 } else { 2.0 };
            painter.rect(
                board.area(now.troops[index].square).shrink(3.0),
                7,
                BAD.gamma_multiply(0.25),
                Stroke::new(width, BAD),
                StrokeKind::Inside,
            );
        }
    }

    /// The way, the fire that it draws, and the blow at its end.
    pub fn paint_above(&self, rules: &Ruleset, painter: &Painter, board: Board) {
        let (now, middle) = (self.battle.now(), |square: Pos| board.area(square).center());
        if let Some(&goal) = self.path.last() {
            let points: Vec<_> =
                std::iter::once(now.active_troop().square).chain(self.path.clone()).map(middle).collect();
            painter.add(Shape::line(points.clone(), Stroke::new(6.0, INK.gamma_multiply(0.6))));
            painter.add(Shape::line(points, Stroke::new(3.0, CREAM)));
            painter.circle(middle(goal), 7.0, CREAM, Stroke::new(1.5, INK));
        }
        for (watcher, square) in self.battle.ambushes(rules, &self.path) {
            painter.extend(Shape::dashed_line(
                &[middle(now.troops[watcher].square), middle(square)],
                Stroke::new(2.5, DANGER),
                7.0,
                5.0,
            ));
            painter.circle(middle(square), 5.0, DANGER, Stroke::new(1.0, INK));
        }
        for &(index, square) in &self.chances {
            let blow = self.battle.blow(
                rules,
                &Troop { square, ..*now.active_troop() },
                &now.troops[index],
                Manner::Attack,
            );
            let above = board.area(now.troops[index].square).center_top() + vec2(0.0, 6.0);
            tag(painter, above, &format!("−{}", blow.expected()), 15.0, BAD);
        }
    }

    /// Whether a square needs a tooltip: it holds a troop, or the way there draws fire.
    pub fn has_words_for(&self, rules: &Ruleset, square: Pos) -> bool {
        self.battle.now().troop_at(square).is_some() || !self.battle.ambushes(rules, &self.path).is_empty()
    }

    /// The tooltip of a square.
    pub fn explain(&self, rules: &Ruleset, ui: &mut Ui, square: Pos) {
        let (battle, now) = (self.battle, self.battle.now());
        ui.set_max_width(270.0);
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(troop) = now.troop_at(square).map(|index| &now.troops[index]) {
            widgets::title(ui, text::troop(troop));
            ui.label(say!("battle-troop-state", health = troop.health, morale = troop.morale));
            match self.target {
                Some(_) => self.explain_blow(rules, ui, troop),
                None => figure::facts(rules, ui, troop.kind),
            }
        }
        let shot = |(by, square): (usize, Pos)| {
            battle
                .blow(rules, &now.troops[by], &Troop { square, ..self.moved() }, Manner::Opportunity)
                .expected()
        };
        let shots: Vec<i32> = battle.ambushes(rules, &self.path).into_iter().map(shot).collect();
        if !shots.is_empty() {
            let (count, damage) = (count(shots.len(), Noun::Shot), shots.iter().sum::<i32>());
            let breaks = (damage >= self.moved().morale.min(self.moved().health))
                .then(|| say!("battle-fire-breaks-you"));
            let fire = say!("battle-fire-on-the-way", count = count, damage = damage);
            widgets::coloured(ui, WARNING, sentences([Some(fire), breaks]));
        }
    }

    fn explain_blow(&self, rules: &Ruleset, ui: &mut Ui, target: &Troop) {
        let (battle, by) = (self.battle, self.moved());
        let blow = battle.blow(rules, &by, target, Manner::Attack);
        let left = target.morale.min(target.health);
        widgets::coloured(ui, GOOD, harm(blow, left));
        widgets::note(ui, say!("battle-attack", attack = blow.base));
        for (name, percent) in blow.factors() {
            widgets::note(ui, format!("{name} {}%", widgets::signed(percent)));
        }
        if battle.would_batter(&by, target) {
            widgets::coloured(ui, GOOD, say!("battle-batters", damage = rules.war.battle.battering));
        }
        let hurt = Troop { health: target.health - blow.expected(), ..*target };
        if let Some(answer) = battle.answer(rules, &by, &hurt).filter(|_| *blow.spread().start() < left) {
            widgets::coloured(ui, BAD, say!("battle-strike-back", damage = answer.expected()));
        }
    }
}

/// What a blow does to a troop that can bear `left` more.
fn harm(blow: Blow, left: i32) -> String {
    let (least, most) = blow.spread().into_inner();
    let verdict = match left {
        _ if least >= left => phrase!("battle-deals-and-breaks"),
        _ if most >= left => phrase!("battle-deals-and-may-break"),
        _ => phrase!("battle-deals"),
    };
    say!(verdict, least = least, most = most)
}
