//! The forecast panel. It keeps its odds up to date with the player's plans, in the background.

use egui::{Button, Ui};
use serde::{Deserialize, Serialize};

use super::report;
use crate::game::{FloodKind, Forecast, Losses, Scope, Severity, View, Work};
use crate::language::{phrase, say, translated};
use crate::platform::Tell;
use crate::text::{self, Noun, capitalised, count, metres, whereabouts};
use crate::ui::job::{Job, Task};
use crate::ui::map::{Mark, Spot, Tone};
use crate::ui::palette::{BAD, GOOD, INK, WARNING};
use crate::ui::play::context::{PanelContext, Request};
use crate::ui::{theme, widgets};
use crate::water::{Solver, SolverError};

/// How many of the weakest dikes are named.
const NAMED_DIKES: usize = 3;

/// Which flood, on which version of the view.
type Question = (FloodKind, Severity, u64);

/// The surveyors' work on one question.
#[derive(Serialize, Deserialize)]
struct Reckoning(View, FloodKind, Severity, Scope, Solver);

impl Task for Reckoning {
    type News = ();
    type Output = Result<Forecast, SolverError>;

    fn run(self, tell: Tell<()>) -> Self::Output {
        let Self(view, kind, severity, scope, mut solver) = self;
        view.forecast(kind, severity, scope, &mut solver, &|| tell(()))
    }
}

pub struct Forecaster {
    kind: FloodKind,
    severity: Severity,
    asked: Option<(Question, Scope)>,
    job: Option<Job<Reckoning>>,
    answer: Option<(Scope, Result<Forecast, SolverError>)>,
}

impl Forecaster {
    /// Starts with the flood that is known to come next.
    pub fn new(view: &View) -> Self {
        let usual = view.chief_threat();
        let warned = view.outlook().warnings.first().copied().or(view.coming_floods().next());
        let warned = warned.map(|(_, flood)| (flood.kind, flood.severity));
        let (kind, severity) = warned.unwrap_or((usual, Severity::TenYear));
        Self { kind, severity, asked: None, job: None, answer: None }
    }

    pub fn forecast(&self) -> Option<&Forecast> {
        self.answer.as_ref()?.1.as_ref().ok()
    }

    /// Asks for the likeliest storm when the question has changed, and then for all. Returns whether a new answer has come.
    pub fn update(&mut self, view: &View, version: u64, solver: &Solver) -> bool {
        let question = (self.kind, self.severity, version);
        let is_new = self.asked.is_none_or(|asked| asked.0 != question);
        let next = (question, if is_new { Scope::LikeliestStorm } else { Scope::Whole });
        // The whole forecast of fine water takes long, and is of no use once the plans have changed.
        self.job.take_if(|_| is_new && self.asked.is_some_and(|asked| asked.1 == Scope::Whole));
        if self.job.is_none() && self.asked.replace(next) != Some(next) {
            self.job =
                Some(Job::start(Reckoning(view.clone(), self.kind, self.severity, next.1, solver.twin())));
        }
        let Some(answer) = self.job.as_mut().and_then(Job::poll) else { return false };
        (self.job, self.answer) = (None, self.asked.map(|(_, scope)| (scope, answer)));
        true
    }

    /// The dikes that may break, and what the weakest need.
    pub fn marks(&self) -> Vec<Mark> {
        let weakest = self.forecast().map_or(&[][..], |forecast| &forecast.weakest);
        let notes = (1..=NAMED_DIKES)
            .zip(weakest)
            .map(|(number, it)| Mark::Note(Spot::Edge(it.edge), format!("{number}"), Tone::Plain));
        let first = weakest.first().map(|dike| Mark::Alarm(dike.edge));
        weakest.iter().map(|dike| Mark::Gap(dike.edge)).chain(first).chain(notes).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let view = cx.view;
        let kinds = [(FloodKind::Sea, say!("forecast-sea")), (FloodKind::River, say!("forecast-river"))];
        for (kind, source) in kinds.into_iter().filter(|it| view.is_threatened_by(it.0)) {
            ui.horizontal(|ui| {
                ui.add(report::icon(kind).image(24.0));
                ui.add_sized([42.0, 24.0], egui::Label::new(source));
                for (severity, name) in [
                    (Severity::TenYear, say!("forecast-ten-year")),
                    (Severity::FiftyYear, say!("forecast-fifty-year")),
                ] {
                    if ui
                        .add(Button::new(name).selected((self.kind, self.severity) == (kind, severity)))
                        .clicked()
                    {
                        (self.kind, self.severity) = (kind, severity);
                        (self.asked, self.job, self.answer) = (None, None, None);
                    }
                }
            });
        }
        match &self.answer {
            Some((scope, Ok(forecast))) => odds(ui, cx, forecast, *scope),
            Some((_, Err(error))) => drop(widgets::coloured(ui, BAD, capitalised(error))),
            None => drop(ui.horizontal(|ui| (ui.spinner(), widgets::note(ui, say!("forecast-reckoning"))))),
        }
    }
}

fn odds(ui: &mut Ui, cx: &mut PanelContext, forecast: &Forecast, scope: Scope) {
    let view = cx.view;

    let size = text::flood_size(view.rules(), &forecast.floods);
    let heading = match (scope == Scope::Whole, forecast.when) {
        (true, Some(when)) => say!("forecast-size-when", size = size, when = when.to_string()),
        (true, None) => format!("{size}."),
        (false, _) => say!("forecast-first", size = size),
    };
    widgets::note(ui, heading);
    match (losses(forecast.expected, 1), forecast.most_drowned) {
        (None, _) => widgets::coloured(ui, GOOD, say!("forecast-no-loss")),
        (Some(lost), most) if 100 * most > forecast.expected.people + 50 => {
            widgets::coloured(ui, BAD, say!("forecast-loss-range", lost = lost, most = most))
        }
        (Some(lost), _) => widgets::coloured(ui, BAD, say!("forecast-loss", lost = lost)),
    };
    if let Some(first) = forecast.late.first() {
        let (late, place) = (count(forecast.late.len(), Noun::Plan), whereabouts(view, first.sites()[0]));
        widgets::coloured(ui, WARNING, say!("forecast-late", late = late, place = place));
    }
    if let Some(saved) = forecast.plans_save {
        saving(ui, &say!("forecast-your-plans"), saved);
    }
    for (job, saved) in &forecast.jobs_save {
        saving(ui, &format!("· {}", job_name(view, job)), *saved);
    }
    for (number, dike) in (1..=NAMED_DIKES).zip(&forecast.weakest) {
        let needs = match dike.load.crest_cm() {
            cm if cm > dike.crest_cm => {
                say!("forecast-dike-needs", crest = metres(dike.crest_cm), need = text::needed_crest(cm))
            }
            _ => text::failing(view.rules(), dike.crest_cm, &dike.load),
        };
        let line = say!(
            "forecast-dike-breaks",
            number = number,
            place = text::dike_place(view, dike.edge),
            percent = dike.percent,
            needs = needs
        );
        let button = ui.add(Button::new(line).frame(false).wrap());
        if button.on_hover_text(text::level_and_waves(dike.load.level_cm, dike.load.wave_cm)).clicked() {
            cx.ask(Request::LookAt(Spot::Edge(dike.edge)));
        }
    }
    theme::rule(ui);
    widgets::note(ui, say!("forecast-with", size = text::flood_size(view.rules(), &forecast.floods[..1])));
    report::show(ui, view, &forecast.report);
    let terms = match (forecast.when, view.has_card(view.viewer())) {
        (Some(_), false) => phrase!("forecast-terms-by-then"),
        (Some(_), true) => phrase!("forecast-terms-by-then-court"),
        (None, false) => phrase!("forecast-terms-all-built"),
        (None, true) => phrase!("forecast-terms-all-built-court"),
    };
    widgets::note(ui, terms);
}

fn job_name(view: &View, job: &[Work]) -> String {
    match Work::jobs(job).len() {
        1 => format!(
            "{} × {} {}",
            translated(view.work_name(job[0])),
            job.len(),
            whereabouts(view, job[0].sites()[0])
        ),
        _ => say!("forecast-other-plans", plans = count(job.len(), Noun::Plan)),
    }
}

fn saving(ui: &mut Ui, subject: &str, saved: Losses) {
    match (losses(saved, 1), losses(saved, -1)) {
        (None, None) => widgets::coloured(ui, INK, say!("forecast-no-difference", subject = subject)),
        (Some(saved), None) => {
            widgets::coloured(ui, GOOD, say!("forecast-saved", subject = subject, saved = saved))
        }
        (None, Some(risked)) => {
            widgets::coloured(ui, BAD, say!("forecast-risked", subject = subject, risked = risked))
        }
        (Some(saved), Some(risked)) => widgets::coloured(
            ui,
            WARNING,
            say!("forecast-saved-and-risked", subject = subject, saved = saved, risked = risked),
        ),
    };
}

/// The people and farms of some losses that have this sign, rounded up.
fn losses(losses: Losses, sign: i32) -> Option<String> {
    let parts = [(losses.people, Noun::Person), (losses.farms, Noun::Farm)]
        .map(|(it, noun)| ((sign * it + 99) / 100, noun));
    let words = parts.iter().filter(|it| it.0 > 0).map(|it| count(it.0, it.1));
    words.reduce(|people, farms| say!("forecast-people-and-farms", people = people, farms = farms))
}
