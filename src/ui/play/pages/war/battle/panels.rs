//! The panels around the field.

use egui::{
    Align, Align2, Button, Color32, Key, Layout, Rect, RichText, Sense, Stroke, StrokeKind, TextStyle, Ui,
    Vec2, vec2,
};

use super::field::water_colour;
use super::troops;
use crate::game::{Battle, BattleMove, Battlefield, Fate, Footing, Position, Ruleset, Side, View};
use crate::grid::Pos;
use crate::language::{say, translated};
use crate::text;
use crate::text::metres;
use crate::ui::art::Art;
use crate::ui::palette::{BAD, BRICK, CREAM, GOLD, INK, INK_FAINT, INK_SOFT};
use crate::ui::play::pages::sentences;
use crate::ui::play::pages::war::figure;
use crate::ui::{theme, widgets};

pub fn header(ui: &mut Ui, view: &View, battle: &Battle, shown: &Position) {
    let [attacker, defender] = battle.nations.map(|it| translated(view.nation_name(it)));
    ui.horizontal(|ui| {
        ui.add(Art::emblem(view.nation(battle.nations[0]).kind).image(50.0));
        ui.add(Art::Army.image(30.0));
        ui.add(Art::emblem(view.nation(battle.nations[1]).kind).image(50.0));
        ui.add_space(16.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(
                RichText::new(say!("battle-title", town = &battle.town))
                    .font(theme::heading_font(28.0))
                    .color(BRICK),
            );
            let aim = match battle.nation_of(Side::Attacker) == view.viewer() {
                true if battle.is_afield => say!("battle-aim-take-camp", defender = defender),
                false if battle.is_afield => say!("battle-aim-hold-camp", attacker = attacker),
                true => say!("battle-aim-take-town", defender = defender),
                false => say!("battle-aim-hold-town", attacker = attacker),
            };
            ui.label(RichText::new(aim).color(INK_SOFT));
        });
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let round =
                say!("battle-round-of", round = shown.round.max(1), rounds = view.rules().war.battle.rounds);
            widgets::title(ui, round).on_hover_text(say!("battle-round-about"));
            ui.add_space(20.0);
            let walls = match (shown.walls, battle.opening().walls) {
                (_, 0) => say!("battle-no-walls"),
                (0, _) => say!("battle-walls-breached"),
                (walls, _) => say!("battle-walls", walls = walls),
            };
            widgets::title(ui, walls).on_hover_text(say!("battle-walls-about"));
        });
    });
}

/// The troops in the order that they act, from the active one on. Returns the one under the pointer.
pub fn initiative(rules: &Ruleset, ui: &mut Ui, shown: &Position, colours: [Color32; 2]) -> Option<usize> {
    widgets::title(ui, say!("battle-initiative"));
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut order: Vec<_> = shown.standing().collect();
    order.sort_by_key(|&(index, _)| index < shown.active);
    let height = ((ui.available_height() - 24.0) / order.len().max(1) as f32 - 2.0).min(44.0);
    let first_of_next_round = order.iter().map(|it| it.0).find(|&index| index < shown.active);
    let mut pointed = None;
    for (index, troop) in order {
        if Some(index) == first_of_next_round {
            widgets::note(ui, say!("battle-next-round"));
        }
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (painter, colour) = (ui.painter(), colours[troop.side as usize]);
        let is_active = index == shown.active && shown.ending.is_none();
        let (fill, line) = if is_active { (GOLD.lerp_to_gamma(CREAM, 0.5), INK) } else { (CREAM, INK_FAINT) };
        painter.rect(rect, 4, fill, Stroke::new(1.0, line), StrokeKind::Inside);
        painter.rect_filled(rect.with_max_x(rect.left() + 7.0), 3, colour);
        figure::soldier(
            painter,
            troop.kind,
            colour,
            rect.left_bottom() + vec2(29.0, -3.0),
            Vec2::splat(height / 48.0),
        );
        let font = TextStyle::Small.resolve(ui.style());
        let is_roomy = height > 34.0;
        let name_at = rect.left_center() + vec2(52.0, if is_roomy { -9.0 } else { 0.0 });
        painter.text(name_at, Align2::LEFT_CENTER, text::troop(troop), font, INK);
        let (inset, drop) = if is_roomy { (53.0, 4.0) } else { (114.0, -4.0) };
        troops::bars(
            painter,
            Rect::from_min_size(
                rect.left_center() + vec2(inset, drop),
                vec2(rect.width() - inset - 8.0, 3.5),
            ),
            troop,
        );
        pointed = pointed.or(response.hovered().then_some(index));
        response.on_hover_ui(|ui| {
            ui.label(say!("battle-troop-state-about", health = troop.health, morale = troop.morale));
            figure::facts(rules, ui, troop.kind);
        });
    }
    pointed
}

/// What the colours mean, and what the square under the pointer does.
pub fn legend(rules: &Ruleset, ui: &mut Ui, battle: &Battle, hovered: Option<Pos>) {
    let ground = &battle.ground;
    ui.spacing_mut().item_spacing.y = 0.0;
    let waters = [
        (Footing::Ice, say!("battle-key-ice")),
        (Footing::Knee, say!("battle-key-knee")),
        (Footing::Waist, say!("battle-key-waist")),
        (Footing::Deep, say!("battle-key-deep")),
    ];
    let present = waters
        .into_iter()
        .filter(|(footing, _)| ground.squares.positions().any(|it| ground.footing(rules, it) == *footing));
    let marks = [
        (Color32::WHITE, say!("battle-key-reach")),
        (super::aim::DANGER, say!("battle-opportunity-fire")),
        (figure::HEALTH, say!("battle-key-health")),
        (figure::MORALE, say!("battle-key-morale")),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for (colour, name) in
            marks.into_iter().chain(present.filter_map(|(it, name)| Some((water_colour(it)?, name))))
        {
            let (swatch, _) = ui.allocate_exact_size(Vec2::splat(13.0), Sense::hover());
            ui.painter().rect(swatch, 3, colour, Stroke::new(1.0, INK_SOFT), StrokeKind::Inside);
            ui.label(RichText::new(name).small().color(INK_SOFT));
            ui.add_space(10.0);
        }
    });
    if let Some(square) = hovered {
        ui.add(egui::Label::new(RichText::new(ground_words(rules, battle, square)).small()).wrap());
    }
}

pub fn active_troop(ui: &mut Ui, view: &View, battle: &Battle, shown: &Position, is_my_move: bool) {
    let troop = shown.active_troop();
    ui.allocate_ui(vec2(ui.available_width(), 150.0), |ui| {
        ui.set_min_height(150.0);
        widgets::title(
            ui,
            say!(
                "battle-troop-of",
                troop = text::troop(troop),
                nation = translated(view.nation_name(battle.nation_of(troop.side)))
            ),
        );
        widgets::note(
            ui,
            if troop.regiment.is_some() { figure::about(troop.kind) } else { say!("battle-burghers-about") },
        );
        ui.label(match (is_my_move, shown.has_moved) {
            (false, _) => say!("battle-moving"),
            (true, false) => say!("battle-your-move"),
            (true, true) => say!("battle-strike-or-hold"),
        });
    });
}

/// The buttons for the moves that need no square.
pub fn orders(
    rules: &Ruleset,
    ui: &mut Ui,
    battle: &Battle,
    is_my_move: bool,
    is_wavering: &mut bool,
) -> Option<BattleMove> {
    let (width, troop) = (ui.available_width(), battle.now().active_troop());
    let offer = |ui: &mut Ui, button: Button, about: String| {
        ui.add_enabled(is_my_move, button)
            .on_hover_text(about)
            .on_disabled_hover_text(say!("battle-not-your-move"))
            .clicked()
    };
    let (label, about) = match troop.is_watching(rules) && is_my_move {
        true => (say!("battle-hold-fire"), say!("battle-hold-fire-about")),
        false => (say!("battle-hold"), say!("battle-hold-about")),
    };
    let is_on_top = ui.memory(|memory| memory.top_modal_layer()) == Some(ui.layer_id());
    let by_key =
        is_my_move && is_on_top && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Space));
    let mut chosen = (offer(ui, theme::primary_button(label).min_size(vec2(width, 38.0)), about) || by_key)
        .then_some(BattleMove::Hold);
    ui.horizontal(|ui| {
        let half = vec2((width - ui.spacing().item_spacing.x) / 2.0, 30.0);
        if offer(ui, Button::new(say!("battle-delegate")).min_size(half), say!("battle-delegate-about")) {
            chosen = Some(BattleMove::Delegate(Battle::CAPTAIN));
        }
        let given_up = match troop.side {
            Side::Attacker => say!("battle-give-up-attack"),
            Side::Defender if battle.is_afield => say!("battle-give-up-camp"),
            Side::Defender => say!("battle-give-up-town"),
        };
        let price = say!("battle-retreat-price", loss = battle.straggling(rules, troop.side));
        let about = format!("{given_up} {price}");
        let label = if *is_wavering {
            RichText::new(say!("battle-retreat-confirm")).color(BAD)
        } else {
            RichText::new(say!("battle-retreat"))
        };
        if offer(ui, Button::new(label).min_size(half), about) && std::mem::replace(is_wavering, true) {
            chosen = Some(BattleMove::Retreat);
        }
    });
    chosen
}

/// The end of the battle and what it cost. Returns whether the player is done with it.
pub fn result(ui: &mut Ui, view: &View, battle: &Battle) -> bool {
    let (before, after) = (battle.opening(), battle.now());
    if let Some(ending) = after.ending {
        ui.add(
            egui::Label::new(
                RichText::new(text::verdict(view, battle, ending)).font(theme::heading_font(19.0)),
            )
            .wrap(),
        );
    }
    egui::Grid::new("losses").num_columns(3).spacing(vec2(14.0, 2.0)).show(ui, |ui| {
        let count = |fate| {
            move |side: Side| {
                after.troops.iter().filter(|it| it.side == side && it.fate == Some(fate)).count() as i32
            }
        };
        let people = |position: &Position, side| -> i32 {
            position
                .troops
                .iter()
                .filter(|it| it.side == side)
                .map(|it| view.rules().regiment(it.kind).people_at(it.health))
                .sum()
        };
        let troops = |side: Side| after.troops.iter().filter(move |it| it.side == side);
        let left = |troop| battle.health_after(view.rules(), troop);
        let rows: [(String, &dyn Fn(Side) -> i32); 4] = [
            (say!("battle-took-the-field"), &|side| before.standing_for(side).count() as i32),
            (say!("battle-routed"), &count(Fate::Routed)),
            (say!("battle-destroyed"), &|side| troops(side).filter(|it| left(it) == 0).count() as i32),
            (say!("battle-people-lost"), &|side| {
                people(before, side)
                    - troops(side).map(|it| view.rules().regiment(it.kind).people_at(left(it))).sum::<i32>()
            }),
        ];
        ui.label("");
        battle.nations.iter().for_each(|&it| drop(ui.add(Art::emblem(view.nation(it).kind).image(26.0))));
        ui.end_row();
        for (name, figure) in rows {
            ui.label(name);
            [Side::Attacker, Side::Defender]
                .into_iter()
                .for_each(|side| drop(ui.label(figure(side).to_string())));
            ui.end_row();
        }
    });
    widgets::note(ui, say!("battle-aftermath"));
    ui.add(theme::primary_button(say!("battle-continue")).min_size(vec2(ui.available_width(), 38.0)))
        .clicked()
}

fn ground_words(rules: &Ruleset, battle: &Battle, square: Pos) -> String {
    let (ground, it) = (&battle.ground, battle.ground.squares[square]);
    let bog = say!(
        "battle-ground-wading",
        dealt = widgets::signed(rules.war.battle.wading_percent),
        taken = widgets::signed(rules.war.battle.floundering_percent)
    );
    let footing = match ground.footing(rules, square) {
        Footing::Dry if Battlefield::is_town(square) && battle.is_afield => say!("battle-ground-camp"),
        Footing::Dry if Battlefield::is_town(square) => say!("battle-ground-town"),
        Footing::Dry => say!("battle-ground-dry", height = metres(it.ground_cm)),
        Footing::Ice => say!("battle-ground-ice"),
        Footing::Knee => format!("{} {bog}", say!("battle-ground-knee", depth = it.depth_cm)),
        Footing::Waist => format!("{} {bog}", say!("battle-ground-waist", depth = it.depth_cm)),
        Footing::Deep => say!("battle-ground-deep"),
    };
    let woods = it
        .wood
        .then(|| say!("battle-ground-woods", percent = widgets::signed(rules.war.battle.wood_percent)));
    sentences([Some(footing), woods])
}
