//! What a scenario has besides its map: the story, the weather, the goals, the nations, and the place that is selected.

use egui::Ui;

use super::fields::{caption, counts, date, height, line, list, number, one_of, paragraph, row, towns};
use super::tools::{Tool, Toolbox};
use crate::game::scenario::{ArmyEntry, Date, GoalEntry, NationEntry, RulerEntry, ScenarioFile, limits, pos};
use crate::game::{
    Flood, FloodKind, Good, Modifier, Quarter, RegimentKind, Rule, Ruleset, Severity, UnitKind,
};
use crate::grid::Pos;
use crate::language::{Phrase, phrase, say, translated};
use crate::mapgen::MapSize;
use crate::text::capitalised;
use crate::ui::widgets;

/// The rules that matter in a short game. A file may bend any.
const BENT_RULES: [Rule; 12] = {
    use Rule::*;
    [
        MillPower,
        MillCost,
        DikeCost,
        DikeWear,
        DikeStrength,
        EarthworkCost,
        FarmYield,
        Drowning,
        Moves,
        UnitCost,
        RegimentCost,
        Morale,
    ]
};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Story,
    Weather,
    Goals,
    Nations,
    Place,
}

impl Form {
    pub const ALL: [(Self, Phrase); 5] = [
        (Self::Story, phrase!("editor-story")),
        (Self::Weather, phrase!("editor-weather")),
        (Self::Goals, phrase!("editor-goals")),
        (Self::Nations, phrase!("editor-nations")),
        (Self::Place, phrase!("editor-place")),
    ];

    /// The one that holds an entry of the file, unless that is on the map.
    pub fn holding(entry: &str) -> Option<Self> {
        Some(match Vec::from_iter(entry.split('/'))[..] {
            ["first_turn" | "last_turn"] | ["map"] => Self::Story,
            ["floods" | "wind" | "ice", ..] => Self::Weather,
            ["goals" | "medals" | "ends_early", ..] => Self::Goals,
            ["nations", _, "towns", _] => Self::Place,
            ["nations" | "armies" | "modifiers"] | ["armies" | "modifiers", _] | ["nations", _, _] => {
                Self::Nations
            }
            _ => return None,
        })
    }

    pub fn show(self, ui: &mut Ui, file: &mut ScenarioFile, rules: &Ruleset, toolbox: &mut Toolbox) {
        match self {
            Self::Story => story(ui, file),
            Self::Weather => weather(ui, file),
            Self::Goals => goals(ui, file, toolbox),
            Self::Nations => nations(ui, file, rules, toolbox),
            Self::Place => place(ui, file, rules, toolbox.selected),
        }
    }
}

fn story(ui: &mut Ui, file: &mut ScenarioFile) {
    let story = &mut file.story;
    caption(ui, say!("editor-title"));
    line(ui, &mut story.title);
    row(ui, say!("editor-first-turn"), |ui| date(ui, &mut file.first_turn));
    row(ui, say!("editor-last-turn"), |ui| date(ui, &mut file.last_turn));
    for (name, text) in [
        (say!("editor-summary"), &mut story.summary),
        (say!("editor-won"), &mut story.won),
        (say!("editor-lost"), &mut story.lost),
    ] {
        caption(ui, name);
        paragraph(ui, text);
    }
    widgets::title(ui, say!("editor-briefing"));
    list(ui, &mut story.briefing, (say!("editor-add-paragraph"), Some(String::new())), |ui, _, it| {
        paragraph(ui, it)
    });
    widgets::title(ui, say!("editor-hints"));
    list(ui, &mut story.hints, (say!("editor-add-hint"), Some(String::new())), |ui, _, it| paragraph(ui, it));
    let mut size = file.size();
    row(ui, say!("editor-size"), |ui| {
        one_of(ui, &mut size, MapSize::ALL, |it| format!("{0} × {0}", it.width()))
    });
    if size != file.size() {
        file.resize(size);
    }
}

fn weather(ui: &mut Ui, file: &mut ScenarioFile) {
    let last = file.last_turn;
    widgets::title(ui, say!("editor-floods"));
    let new = (last, FloodKind::Sea, Severity::TenYear, 200);
    list(
        ui,
        &mut file.floods,
        (say!("editor-add-flood"), Some(new)),
        |ui, _, (when, kind, severity, peak_cm)| {
            let severities = [Severity::Common, Severity::TenYear, Severity::FiftyYear];
            let all = [FloodKind::Sea, FloodKind::River]
                .into_iter()
                .flat_map(|kind| severities.map(|it| (kind, it)));
            let mut chosen = (*kind, *severity);
            one_of(ui, &mut chosen, all, |&(kind, severity)| {
                Flood { kind, severity, peak_cm: 0, from: None }.to_string()
            });
            (*kind, *severity) = chosen;
            ui.horizontal(|ui| {
                date(ui, when);
                height(ui, peak_cm, limits::PEAK_CM);
            });
        },
    );
    // A date that is being dragged must stay under the pointer.
    if ui.ctx().dragged_id().is_none() {
        file.floods.sort_by_key(|&((season, year), ..)| (year, season));
    }
    row(ui, say!("editor-storms-from"), |ui| {
        let name = |it: &Option<Quarter>| it.map_or(say!("editor-no-quarter"), |it| it.to_string());
        one_of(ui, &mut file.storms_from, [None].into_iter().chain(Quarter::ALL.map(Some)), name);
    });
    caption(ui, say!("editor-floods-help"));
    widgets::title(ui, say!("editor-wind"));
    list(ui, &mut file.wind, (say!("editor-add-wind"), Some((last, 150))), |ui, _, (when, percent)| {
        ui.horizontal(|ui| {
            date(ui, when);
            number(ui, percent, limits::WIND_PERCENT);
            ui.label("%");
        });
    });
    widgets::title(ui, say!("editor-ice"));
    list(ui, &mut file.ice, (say!("editor-add-ice"), Some(file.first_turn)), |ui, _, when| {
        ui.horizontal(|ui| date(ui, when));
    });
}

fn town_names(file: &ScenarioFile, are_players: bool) -> Vec<String> {
    file.towns().filter(|&(seat, _)| (seat == 0) == are_players).map(|(_, town)| town.name.clone()).collect()
}

fn goals(ui: &mut Ui, file: &mut ScenarioFile, toolbox: &mut Toolbox) {
    let (own, last, goals) = (town_names(file, true), file.last_turn, file.goals.len());
    let tiles = |aim: &GoalEntry| {
        if let GoalEntry::Dry { letters, .. } = aim { file.drawn_with(letters).len() } else { 0 }
    };
    let tiles = Vec::from_iter(file.aims().map(tiles));
    let mut aim = |ui: &mut Ui, number: usize, (text, goal): &mut (String, GoalEntry)| {
        line(ui, text);
        if aim(ui, goal, &own, (number >= goals).then_some(last), tiles.get(number).copied().unwrap_or(0)) {
            (toolbox.tool, toolbox.aim) = (Tool::Goal, number);
        }
    };
    let new = (say!("editor-new-goal"), GoalEntry::Dry { letters: String::new(), least: 0 });
    widgets::title(ui, say!("editor-goals"));
    list(ui, &mut file.goals, (say!("editor-add-goal"), Some(new)), &mut aim);
    ui.checkbox(&mut file.ends_early, say!("editor-ends-early"));
    widgets::title(ui, say!("editor-medals"));
    caption(ui, say!("editor-medals-help"));
    let new = (file.medals.len() < limits::MEDALS)
        .then(|| (say!("editor-new-feat"), GoalEntry::Drowned { most: 0 }));
    list(ui, &mut file.medals, (say!("editor-add-feat"), new), |ui, index, it| aim(ui, goals + index, it));
}

/// `last` is the last turn, for a medal. Returns whether the user wants to mark its tiles.
fn aim(ui: &mut Ui, goal: &mut GoalEntry, own: &[String], last: Option<Date>, tiles: usize) -> bool {
    let town = own.first().cloned().unwrap_or_default();
    let mut kinds = vec![
        (GoalEntry::Dry { letters: String::new(), least: 0 }, say!("editor-goal-dry")),
        (GoalEntry::Drowned { most: 5 }, say!("editor-goal-drowned")),
        (GoalEntry::Hold { towns: vec![town.clone()] }, say!("editor-goal-hold")),
        (GoalEntry::Relieve { town, regiments: 2 }, say!("editor-goal-relieve")),
        (GoalEntry::Money { least: 100 }, say!("editor-goal-money")),
    ];
    kinds.extend(last.map(|date| (GoalEntry::By { date }, say!("editor-goal-by"))));
    let before = kinds.iter().position(|it| std::mem::discriminant(&it.0) == std::mem::discriminant(goal));
    let (mut kind, mut marks) = (before, false);
    one_of(ui, &mut kind, (0..kinds.len()).map(Some), |it| {
        it.map_or(String::new(), |it| kinds[it].1.clone())
    });
    if let Some(kind) = kind.filter(|_| kind != before) {
        *goal = kinds.swap_remove(kind).0;
    }
    ui.horizontal_wrapped(|ui| match goal {
        GoalEntry::Dry { least, .. } => {
            number(ui, least, 0..=tiles as u32);
            ui.label(say!("editor-of-tiles", tiles = tiles));
            marks = ui.small_button(say!("editor-mark-tiles")).clicked();
        }
        GoalEntry::Drowned { most: count } | GoalEntry::Money { least: count } => {
            _ = number(ui, count, 0..=100_000)
        }
        GoalEntry::Hold { towns: held } => towns(ui, held, own),
        GoalEntry::Relieve { town, regiments } => {
            one_of(ui, town, own.iter().cloned(), String::clone);
            number(ui, regiments, 1..=limits::UNITS as u32);
            ui.label(say!("editor-regiments-there"));
        }
        GoalEntry::By { date: when } => date(ui, when),
    });
    marks
}

fn nations(ui: &mut Ui, file: &mut ScenarioFile, rules: &Ruleset, toolbox: &mut Toolbox) {
    let kinds = Vec::from_iter(file.nations.iter().filter_map(|it| rules.nation_named(&it.name, true).ok()));
    let free = rules
        .nations
        .iter()
        .rev()
        .find(|it| !kinds.contains(it.0))
        .filter(|_| file.nations.len() < limits::NATIONS);
    let (new, count) = (
        free.map(|(_, it)| NationEntry { name: it.name.clone(), ..NationEntry::default() }),
        file.nations.len(),
    );
    list(ui, &mut file.nations, (say!("editor-add-nation"), new), |ui, seat, entry| {
        nation(ui, entry, seat, rules)
    });
    if file.nations.len() > count {
        (toolbox.tool, toolbox.seat) = (Tool::Town, count);
    }

    widgets::title(ui, say!("editor-armies"));
    caption(ui, say!("editor-armies-help"));
    let (own, enemy) = (town_names(file, true), town_names(file, false));
    let new = enemy.first().map(|town| ArmyEntry {
        from: file.first_turn,
        town: town.clone(),
        regiments: vec![RegimentKind::Pike, RegimentKind::Shot],
        targets: own.iter().take(1).cloned().collect(),
    });
    list(ui, &mut file.armies, (say!("editor-add-army"), new), |ui, _, army| {
        row(ui, say!("editor-army-from"), |ui| date(ui, &mut army.from));
        row(ui, say!("editor-army-town"), |ui| {
            one_of(ui, &mut army.town, enemy.iter().cloned(), String::clone)
        });
        counts(ui, &mut army.regiments, &RegimentKind::ALL);
        caption(ui, say!("editor-army-targets"));
        towns(ui, &mut army.targets, &own);
    });

    widgets::title(ui, say!("editor-modifiers"));
    let new =
        (file.modifiers.len() < limits::MODIFIERS).then_some(Modifier { rule: Rule::MillPower, percent: 50 });
    list(ui, &mut file.modifiers, (say!("editor-add-modifier"), new), |ui, _, Modifier { rule, percent }| {
        let (least, most) = Modifier::PERCENTS.into_inner();
        number(ui, percent, least as i32..=most as i32);
        one_of(ui, rule, BENT_RULES, |&rule| Modifier { rule, percent: *percent }.to_string());
    });
}

fn nation(ui: &mut Ui, entry: &mut NationEntry, seat: usize, rules: &Ruleset) {
    row(ui, if seat == 0 { say!("editor-player") } else { say!("editor-enemy") }, |ui| {
        one_of(ui, &mut entry.name, rules.nations.values().map(|it| it.name.clone()), |it| {
            translated(it).into()
        });
    });
    // An enemy is supplied from beyond the map.
    if seat == 0 {
        egui::Grid::new("goods").min_col_width(0.0).show(ui, |ui| {
            for (index, good) in Good::ALL.into_iter().enumerate() {
                ui.add(widgets::good_icon(good).image(20.0)).on_hover_text(capitalised(good));
                number(ui, &mut entry.goods[good], limits::GOODS);
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
    }
    if ui.checkbox(&mut entry.ruler.is_some(), say!("editor-ruler")).changed() {
        let new = RulerEntry { name: say!("editor-new-ruler"), age: 40, is_woman: false, traits: Vec::new() };
        entry.ruler = entry.ruler.is_none().then_some(new);
    }
    if let Some(ruler) = &mut entry.ruler {
        line(ui, &mut ruler.name);
        row(ui, say!("editor-age"), |ui| {
            number(ui, &mut ruler.age, 1..=100);
            ui.checkbox(&mut ruler.is_woman, say!("editor-woman"));
        });
    }
}

fn place(ui: &mut Ui, file: &mut ScenarioFile, rules: &Ruleset, selected: Option<Pos>) {
    let Some(tile) = selected else { return caption(ui, say!("editor-place-help")) };
    widgets::title(ui, format!("({}, {})", tile.x, tile.y));
    if let Some(&before) = file.grounds().get(tile) {
        let mut cm = before.cm;
        row(ui, say!("editor-height"), |ui| height(ui, &mut cm, limits::GROUND_CM));
        if cm != before.cm {
            file.paint(&[tile], |ground| ground.cm = cm);
        }
    }
    for (name, _) in file.places.iter_mut().filter(|it| pos(it.1) == tile) {
        caption(ui, say!("editor-place-name"));
        line(ui, name);
    }
    let Some(town) = file.town_on(tile) else { return };
    widgets::title(ui, say!("editor-tool-town"));
    let mut name = town.name.clone();
    let is_renamed = line(ui, &mut name);
    let level = |&level: &u8| {
        rules.levels.values().nth(level.into()).map_or(String::new(), |it| translated(&it.name).into())
    };
    one_of(ui, &mut town.level, 0..rules.levels.len() as u8, level);
    row(ui, say!("editor-people"), |ui| {
        number(ui, &mut town.people, rules.people.fewest as u16..=limits::TOWN_PEOPLE)
    });
    counts(ui, &mut town.units, &[UnitKind::Worker, UnitKind::Farmer]);
    caption(ui, say!("editor-garrison"));
    counts(ui, &mut town.regiments, &RegimentKind::ALL);
    if is_renamed {
        file.rename_town(tile, &name);
    }
}
