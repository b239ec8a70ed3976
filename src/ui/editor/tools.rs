//! The editor's tools, and the choices that go with each.

use egui::{Button, Ui, vec2};

use super::fields::{caption, height, number, one_of, row};
use crate::game::scenario::{DikeEntry, GoalEntry, LegendEntry, ScenarioFile, limits};
use crate::game::{Dike, DikeGate, Ruleset, WorkId};
use crate::grid::{Dir, Pos};
use crate::language::{Phrase, phrase, say, translated};
use crate::mapgen::{Resource, Site, Soil, Terrain, Waters};
use crate::text::{direction, resource_name};
use crate::ui::art::Art;
use crate::ui::{theme, widgets};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Select,
    Erase,
    Ground,
    Cover,
    Raise,
    Lower,
    Soil,
    Resource,
    River,
    Dike,
    Town,
    Lands,
    Work,
    Name,
    Goal,
}

/// Each with its icon, its name and a line of help.
const TOOLS: [(Tool, Art, Phrase, Phrase); 15] = [
    (Tool::Select, Art::Explore, phrase!("editor-tool-select"), phrase!("editor-help-select")),
    (Tool::Erase, Art::Erase, phrase!("editor-tool-erase"), phrase!("editor-help-erase")),
    (Tool::Ground, Art::Altitude, phrase!("editor-tool-ground"), phrase!("editor-help-ground")),
    (Tool::Cover, Art::OakSummer, phrase!("editor-tool-cover"), phrase!("editor-help-cover")),
    (Tool::Raise, Art::Embankment, phrase!("editor-tool-raise"), phrase!("editor-help-raise")),
    (Tool::Lower, Art::Trench, phrase!("editor-tool-lower"), phrase!("editor-help-lower")),
    (Tool::Soil, Art::Soak, phrase!("editor-tool-soil"), phrase!("editor-help-soil")),
    (Tool::Resource, Art::Yield, phrase!("editor-tool-resource"), phrase!("editor-help-resource")),
    (Tool::River, Art::RiverFlood, phrase!("editor-tool-river"), phrase!("editor-help-river")),
    (Tool::Dike, Art::Dike, phrase!("editor-tool-dike"), phrase!("editor-help-dike")),
    (Tool::Town, Art::City, phrase!("editor-tool-town"), phrase!("editor-help-town")),
    (Tool::Lands, Art::Territory, phrase!("editor-tool-lands"), phrase!("editor-help-lands")),
    (Tool::Work, Art::Windmill, phrase!("editor-tool-work"), phrase!("editor-help-work")),
    (Tool::Name, Art::Charter, phrase!("editor-tool-name"), phrase!("editor-help-name")),
    (Tool::Goal, Art::Compass, phrase!("editor-tool-goal"), phrase!("editor-help-goal")),
];

/// The kinds of ground: a name, a usual height, its waters, its soil, and whether it is drained.
const GROUNDS: [(Phrase, i16, Option<Waters>, Soil, bool); 6] = [
    (phrase!("editor-ground-sea"), -300, Some(Waters::Sea), Soil::Sand, false),
    (phrase!("editor-ground-flats"), -100, Some(Waters::Sea), Soil::Clay, false),
    (phrase!("editor-ground-lake"), -100, Some(Waters::Lake), Soil::Clay, false),
    (phrase!("editor-ground-marsh"), 0, None, Soil::Peat, false),
    (phrase!("editor-ground-polder"), -50, None, Soil::Clay, true),
    (phrase!("editor-ground-land"), 100, None, Soil::Clay, false),
];

/// What the tool for resources puts on a tile.
#[derive(Clone, Copy, PartialEq)]
pub enum Find {
    Resource(Resource),
    Site(Site),
}

pub struct Toolbox {
    pub tool: Tool,
    pub selected: Option<Pos>,
    /// The nation that towns and works go to.
    pub seat: usize,
    /// The goal whose tiles are marked, numbered as in [`ScenarioFile::aims`].
    pub aim: usize,
    /// The tiles that a brush reaches beyond its own.
    pub radius: i32,
    /// Whether lands or a goal's tiles are taken away.
    pub takes_away: bool,
    /// A row of [`GROUNDS`].
    ground: usize,
    cm: i16,
    pub cover: Terrain,
    pub soil: Soil,
    pub find: Find,
    /// With no line yet.
    pub dike: DikeEntry,
    pub work: WorkId,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            tool: Tool::Select,
            selected: None,
            seat: 0,
            aim: 0,
            radius: 0,
            takes_away: false,
            ground: GROUNDS.len() - 1,
            cm: GROUNDS[GROUNDS.len() - 1].1,
            cover: Terrain::Forest,
            soil: Soil::Peat,
            find: Find::Resource(Resource::Crop),
            dike: DikeEntry {
                along: Vec::new(),
                crest_cm: 200,
                condition: Dike::SOUND,
                stone: false,
                gate: DikeGate::Closed,
            },
            work: WorkId::WINDMILL,
        }
    }
}

pub fn soil_name(soil: &Soil) -> String {
    match soil {
        Soil::Peat => say!("editor-peat"),
        Soil::Clay => say!("editor-clay"),
        Soil::Sand => say!("editor-sand"),
    }
}

impl Tool {
    pub fn is_brush(self) -> bool {
        matches!(
            self,
            Self::Ground | Self::Cover | Self::Raise | Self::Lower | Self::Soil | Self::Lands | Self::Goal
        )
    }
}

impl Toolbox {
    /// Makes a tile the kind of ground that is chosen. What stands on land stays on land.
    pub fn lay_ground(&self, tile: &mut LegendEntry) {
        let (.., waters, soil, drained) = GROUNDS[self.ground];
        let bare = LegendEntry { cm: self.cm, waters, soil, drained, ..LegendEntry::default() };
        let is_dry = waters.is_none() && (drained || self.cm > 0);
        *tile = if is_dry && tile.waters.is_none() {
            LegendEntry { farm: tile.farm, site: tile.site, resource: tile.resource, ..bare }
        } else {
            bare
        };
    }

    /// The goals that count tiles, by their numbers.
    fn dry_aims(file: &ScenarioFile) -> Vec<usize> {
        file.aims()
            .enumerate()
            .filter(|(_, aim)| matches!(aim, GoalEntry::Dry { .. }))
            .map(|it| it.0)
            .collect()
    }

    pub fn show(&mut self, ui: &mut Ui, file: &ScenarioFile, rules: &Ruleset) {
        // An undo may have taken them away.
        self.seat = self.seat.min(file.nations.len().saturating_sub(1));
        let aims = Self::dry_aims(file);
        self.aim = aims.iter().copied().find(|&it| it == self.aim).or(aims.first().copied()).unwrap_or(0);

        let width = (ui.available_width() - 4.0) / 2.0;
        egui::Grid::new("tools").spacing([4.0, 4.0]).show(ui, |ui| {
            ui.spacing_mut().button_padding.x = 5.0;
            for (index, (tool, icon, name, _)) in TOOLS.into_iter().enumerate() {
                let button = Button::new((icon.image(22.0), name.words(), egui::Atom::grow())).truncate();
                if ui.add_sized(vec2(width, 32.0), button.selected(self.tool == tool)).clicked() {
                    (self.tool, self.takes_away) = (tool, false);
                }
                if index % 2 == 1 {
                    ui.end_row();
                }
            }
        });
        theme::rule(ui);
        self.choices(ui, file, rules, &aims);
        if self.tool.is_brush() {
            let sizes =
                [0, 1, 2].map(|radius| (radius, (2 * radius + 1).to_string(), say!("editor-brush-hint")));
            row(ui, say!("editor-brush"), |ui| widgets::choices(ui, &mut self.radius, sizes));
        }
        if matches!(self.tool, Tool::Lands | Tool::Goal) {
            ui.checkbox(&mut self.takes_away, say!("editor-take-away"));
        }
        if matches!(self.tool, Tool::Dike | Tool::Town | Tool::Work) && file.nations.len() > 1 {
            let name = |&seat: &usize| translated(&file.nations[seat].name).into();
            row(ui, say!("editor-owner"), |ui| one_of(ui, &mut self.seat, 0..file.nations.len(), name));
        }
        TOOLS.into_iter().filter(|it| it.0 == self.tool).for_each(|(.., help)| caption(ui, help));
    }

    fn choices(&mut self, ui: &mut Ui, file: &ScenarioFile, rules: &Ruleset, aims: &[usize]) {
        match self.tool {
            Tool::Ground => {
                ui.horizontal_wrapped(|ui| {
                    for (index, (name, cm, ..)) in GROUNDS.into_iter().enumerate() {
                        if ui.add(Button::new(name.words()).selected(self.ground == index)).clicked() {
                            (self.ground, self.cm) = (index, cm);
                        }
                    }
                });
                row(ui, say!("editor-height"), |ui| height(ui, &mut self.cm, limits::GROUND_CM));
            }
            Tool::Cover => {
                one_of(ui, &mut self.cover, [Terrain::Field, Terrain::Forest, Terrain::Mountain], |it| {
                    match it {
                        Terrain::Forest => say!("editor-woods"),
                        Terrain::Mountain => say!("editor-dunes"),
                        _ => say!("editor-field"),
                    }
                })
            }
            Tool::Soil => one_of(ui, &mut self.soil, Soil::ALL, soil_name),
            Tool::Resource => {
                let sites = [Site::Village, Site::Ruin, Site::Lighthouse].map(Find::Site);
                one_of(
                    ui,
                    &mut self.find,
                    Resource::ALL.map(Find::Resource).into_iter().chain(sites),
                    |it| match it {
                        Find::Resource(resource) => resource_name(*resource),
                        Find::Site(Site::Ruin) => say!("editor-ruin"),
                        Find::Site(Site::Lighthouse) => say!("editor-lighthouse"),
                        Find::Site(_) => say!("editor-free-village"),
                    },
                );
            }
            Tool::Dike => {
                row(ui, say!("editor-crest"), |ui| height(ui, &mut self.dike.crest_cm, limits::CREST_CM));
                row(ui, say!("editor-condition"), |ui| number(ui, &mut self.dike.condition, 0..=Dike::SOUND));
                ui.checkbox(&mut self.dike.stone, say!("editor-stone"));
                let gates =
                    [DikeGate::Closed, DikeGate::Open].into_iter().chain(Dir::ALL.map(DikeGate::Sluice));
                one_of(ui, &mut self.dike.gate, gates, |gate| match *gate {
                    DikeGate::Closed => say!("editor-gate-closed"),
                    DikeGate::Open => say!("editor-gate-open"),
                    DikeGate::Sluice(flow) => say!("editor-gate-sluice", side = direction(flow)),
                });
            }
            Tool::Work => {
                let stands = |id: &WorkId| {
                    rules.structure(*id).is_some()
                        || rules.lineage(*id).any(|it| WorkId::BUILDINGS.contains(&it))
                };
                let works = rules.works.keys().copied().filter(stands);
                one_of(ui, &mut self.work, works, |&id| translated(&rules.work(id).name).into());
            }
            Tool::Goal if aims.is_empty() => {
                _ = widgets::coloured(ui, crate::ui::palette::BAD, say!("editor-no-dry-goal"))
            }
            Tool::Goal => {
                let texts = Vec::from_iter(
                    file.goals.iter().chain(&file.medals).map(|it| it.0.chars().take(22).collect::<String>()),
                );
                one_of(ui, &mut self.aim, aims.iter().copied(), |&aim| texts[aim].clone());
            }
            _ => {}
        }
    }
}
