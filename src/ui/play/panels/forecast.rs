//! The forecast panel. It keeps its flood up to date with the player's plans, in the background.

use egui::{Button, Ui};
use serde::{Deserialize, Serialize};

use super::report;
use crate::game::{FloodKind, FloodReport, Forecast, Ruleset, Severity, View};
use crate::text;
use crate::text::{Noun, capitalised, count, metres};
use crate::ui::job::{Job, Task};
use crate::ui::palette::{BAD, GOOD};
use crate::ui::widgets::{self};
use crate::water::{Solver, SolverChoice, SolverError};

/// Which flood, on which version of the view.
type Question = (FloodKind, Severity, u64);

/// The surveyors' work on one question.
#[derive(Serialize, Deserialize)]
struct Reckoning(View, FloodKind, Severity);

impl Task for Reckoning {
    type Output = Result<Forecast, SolverError>;

    fn run(self) -> Self::Output {
        let Self(view, kind, severity) = self;
        view.forecast(kind, severity, &mut Solver::new(SolverChoice::Cpu, false)?)
    }
}

pub struct Forecaster {
    kind: FloodKind,
    severity: Severity,
    asked: Option<Question>,
    job: Option<Job<Reckoning>>,
    answer: Option<Result<Forecast, SolverError>>,
}

impl Forecaster {
    /// Starts with the flood that has been announced, if there is one.
    pub fn new(view: &View) -> Self {
        let usual = view.chief_threat();
        let warned = view
            .outlook()
            .warnings
            .first()
            .or(view.foretold().find(|it| it.1.is_great()))
            .map(|(_, flood)| (flood.kind, flood.severity));
        let (kind, severity) = warned.unwrap_or((usual, Severity::TenYear));
        Self { kind, severity, asked: None, job: None, answer: None }
    }

    pub fn forecast(&self) -> Option<&Forecast> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// Asks again when the question has changed. Returns whether a new answer has come.
    pub fn update(&mut self, view: &View, version: u64) -> bool {
        let question = (self.kind, self.severity, version);
        if self.job.is_none() && self.asked.replace(question) != Some(question) {
            self.job = Some(Job::start(Reckoning(view.clone(), self.kind, self.severity)));
        }
        let Some(answer) = self.job.as_mut().and_then(Job::poll) else { return false };
        (self.job, self.answer) = (None, Some(answer));
        true
    }

    pub fn show(&mut self, ui: &mut Ui, view: &View) {
        for kind in [FloodKind::Sea, FloodKind::River].into_iter().filter(|&kind| view.is_threatened_by(kind))
        {
            ui.horizontal(|ui| {
                ui.add(report::icon(kind).image(24.0));
                ui.add_sized([42.0, 24.0], egui::Label::new(format!("{kind:?}")));
                for (severity, name) in [(Severity::TenYear, "Ten-year"), (Severity::FiftyYear, "Fifty-year")]
                {
                    let flood = view.rules().flood(kind, severity, view.turn());
                    let button = Button::new(name).selected((self.kind, self.severity) == (kind, severity));
                    if ui
                        .add(button)
                        .on_hover_text(format!("A {flood} reaches {} this year.", metres(flood.peak_cm)))
                        .clicked()
                    {
                        (self.kind, self.severity) = (kind, severity);
                    }
                }
            });
        }
        match &self.answer {
            Some(Ok(forecast)) => {
                widgets::title(ui, text::flood_headline(&forecast.report));
                if view.has_card(view.viewer()) {
                    widgets::note(ui, "If you leave the court unanswered:");
                }
                if let Some(without) = &forecast.without_plans {
                    compare(view.rules(), ui, &forecast.report, without);
                }
                if let Some(in_time) = &forecast.with_plans_in_time {
                    let more = excess(view.rules(), in_time, &forecast.report);
                    if !more.is_empty() {
                        widgets::coloured(
                            ui,
                            BAD,
                            format!("Some plans will not be ready in time. That costs {more}."),
                        );
                    }
                }
                report::show(ui, view, &forecast.report);
            }
            Some(Err(error)) => drop(widgets::coloured(ui, BAD, capitalised(error))),
            None => {}
        }
        let note = match self.job {
            Some(_) => "The surveyors are reckoning…",
            None => "With all your plans built, on the land that you know.",
        };
        widgets::note(ui, note);
    }
}

fn compare(rules: &Ruleset, ui: &mut Ui, with: &FloodReport, without: &FloodReport) {
    let (saved, risked) = (excess(rules, without, with), excess(rules, with, without));
    if !saved.is_empty() {
        widgets::coloured(ui, GOOD, format!("Your plans save {saved}."));
    }
    if !risked.is_empty() {
        widgets::coloured(ui, BAD, format!("Your plans put {risked} more at risk."));
    }
}

/// The people and farms that one flood costs over another, in words.
fn excess(rules: &Ruleset, worse: &FloodReport, better: &FloodReport) -> String {
    let farms = |report: &FloodReport| report.farms_destroyed + report.harvests_ruined;
    let losses = [
        (worse.lives_lost(rules) - better.lives_lost(rules), Noun::Person),
        (farms(worse) - farms(better), Noun::Farm),
    ];
    let words: Vec<String> = losses.iter().filter(|it| it.0 > 0).map(|it| count(it.0, it.1)).collect();
    words.join(" and ")
}
