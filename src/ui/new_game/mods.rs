//! The mods that a new game can be played with.

use std::sync::Arc;

use egui::{Checkbox, Context, Ui};

use crate::game::{GameSettings, MAX_MODS, Mod, Ruleset, Sources};
use crate::language::say;
use crate::save::mods::{self, Installed};
use crate::ui::palette::BAD;
use crate::ui::widgets;

/// Of a mod's problems, these are shown. `check` lists all.
const SHOWN_PROBLEMS: usize = 4;

pub struct ModsDialog {
    listed: Vec<Installed>,
    is_open: bool,
    /// Why the last choice made no rules.
    problems: Vec<String>,
    /// What the mods that are on bring.
    additions: Vec<String>,
}

impl ModsDialog {
    /// It lists the player's mods, and those that some rules have from elsewhere.
    pub fn new(rules: &Ruleset) -> Self {
        let mut listed = mods::installed(mods::folder().as_deref());
        listed.retain(|it| !rules.mod_names().contains(&it.contents.name));
        let in_use =
            rules.sources().mods.iter().map(|it| Installed { contents: it.clone(), problems: Vec::new() });
        listed.extend(in_use);
        listed.sort_by(|one, other| one.contents.name.cmp(&other.contents.name));
        Self { listed, is_open: false, problems: Vec::new(), additions: additions(rules) }
    }

    /// Switches on those of some names that are still there, unless the command line has named mods.
    pub fn switch_on(&mut self, names: &[String], settings: &mut GameSettings) {
        let sound = || self.listed.iter().filter(|it| it.problems.is_empty()).map(|it| &it.contents);
        let chosen =
            Vec::from_iter(names.iter().filter_map(|name| sound().find(|it| it.name == *name).cloned()));
        if settings.rules.mod_names().is_empty() {
            self.lay(chosen, settings);
            self.is_open = !self.problems.is_empty();
        }
    }

    fn lay(&mut self, mods: Vec<Mod>, settings: &mut GameSettings) {
        if mods.len() > MAX_MODS {
            return self.problems = vec![say!("mods-too-many", most = MAX_MODS)];
        }
        match Ruleset::load(Sources { base: None, mods }) {
            Ok(rules) => {
                (self.problems, self.additions) = (Vec::new(), additions(&rules));
                let nation = rules.playable_nations().find(|&kind| kind == settings.nation);
                settings.nation = nation.or(rules.playable_nations().next()).unwrap_or_default();
                settings.rules = rules;
            }
            Err(error) => self.problems = error.0.iter().map(ToString::to_string).collect(),
        }
    }

    pub fn button(&mut self, ui: &mut Ui, rules: &Arc<Ruleset>) {
        self.is_open |= ui.small_button(say!("mods-button", count = rules.mod_names().len())).clicked();
        if self.is_open && !ui.ctx().memory(|memory| memory.top_modal_layer().is_some()) {
            // The player may have just put one in the folder.
            *self = Self { is_open: true, problems: std::mem::take(&mut self.problems), ..Self::new(rules) };
        }
    }

    /// Returns whether one has been switched on or off.
    pub fn show(&mut self, ctx: &Context, settings: &mut GameSettings) -> bool {
        let (names, mut switched) = (settings.rules.mod_names(), None);
        self.is_open = self.is_open
            && !widgets::dialog(ctx, &say!("mods-title"), 620.0, |ui| {
                for Installed { contents, problems } in &self.listed {
                    let mut is_on = names.contains(&contents.name);
                    if ui
                        .add_enabled(problems.is_empty(), Checkbox::new(&mut is_on, &contents.name))
                        .changed()
                    {
                        switched = Some(contents.clone());
                    }
                    tell(ui, problems);
                }
                tell(ui, &self.problems);
                if !self.additions.is_empty() {
                    widgets::coloured(
                        ui,
                        ui.visuals().text_color(),
                        say!("mods-add", rows = self.additions.join(", ")),
                    );
                }
                let folder = mods::folder().map(|it| say!("mods-folder", folder = it.display().to_string()));
                widgets::note(ui, folder.unwrap_or(say!("mods-no-folder")));
            });
        let Some(switched) = switched else { return false };
        let mut chosen = settings.rules.sources().mods.clone();
        if chosen.extract_if(.., |it| it.name == switched.name).count() == 0 {
            chosen.push(switched);
        }
        self.lay(chosen, settings);
        true
    }
}

fn tell(ui: &mut Ui, problems: &[String]) {
    problems.iter().take(SHOWN_PROBLEMS).for_each(|problem| _ = widgets::coloured(ui, BAD, problem));
}

/// The names of the nations, works, inventions and events that the base rules lack.
fn additions(rules: &Ruleset) -> Vec<String> {
    let base = Ruleset::base();
    let nations = rules.nations.iter().filter(|it| !base.nations.contains_key(it.0)).map(|it| &it.1.name);
    let works = rules.works.iter().filter(|it| !base.works.contains_key(it.0)).map(|it| &it.1.name);
    let inventions =
        rules.inventions.iter().filter(|it| !base.inventions.contains_key(it.0)).map(|it| &it.1.name);
    let events = rules.events.iter().filter(|it| !base.events.contains_key(it.0)).map(|it| &it.1.title);
    nations.chain(works).chain(inventions).chain(events).cloned().collect()
}
