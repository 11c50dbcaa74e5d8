//! Tuning the open level to a length or a quality: the form, the search and its results.

use super::forms::{FormError, RequirementFields, wants_fair_slack};
use super::suggestion::Suggestion;
use crate::control::{Cancelled, Control};
use crate::design::tune::{self, TuneOptions, Tuning};
use crate::design::{DesignError, Requirements};
use crate::editor::analysis::RepairPreview;
use crate::editor::context::Context;
use crate::editor::document::{Document, LevelId, Revision};
use crate::editor::feedback::Dialog;
use crate::editor::work::{Activity, Priority, Subject, Task, TaskSpec};
use crate::maze::{Goal, Level};
use crate::solve::Solver;
use crate::words::{capitalised, count, list};

const RESULTS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct TuneForm {
    pub level: LevelId,
    /// They begin as the level's goal, and replace it. With no minutes, any length will do.
    pub fields: RequirementFields,
    /// Its own requirements are not used.
    pub options: TuneOptions,
}

impl Dialog for TuneForm {}

impl TuneForm {
    /// The level without the goal that the form replaces. If it stored its minutes, so will the result.
    pub fn subject(level: &Level) -> Level {
        level.clone().with_goal(Goal { minutes: level.goal().minutes, ..Goal::NONE })
    }

    pub fn options(&self) -> Result<TuneOptions, FormError> {
        Ok(TuneOptions { requirements: self.fields.read()?, ..self.options.clone() })
    }
}

type Tuned = Result<Vec<Suggestion>, DesignError>;

#[derive(Default)]
pub struct Tuner {
    /// The request and its revision. The outcome is kept only while that revision is open.
    asked: Option<(Revision, TuneForm)>,
    task: Task<Tuned>,
    outcome: Option<Tuned>,
}

impl Tuner {
    /// The request, and what the search found once it has ended.
    pub fn tuning(&self) -> Option<(TuneOptions, Option<&Tuned>)> {
        Some((self.asked.as_ref()?.1.options().ok()?, self.outcome.as_ref()))
    }

    pub(super) fn result(&self, index: usize) -> Option<&Suggestion> {
        self.outcome.as_ref()?.as_ref().ok()?.get(index)
    }

    /// `least` is the length in minutes of the level's best route, if it has one.
    pub(super) fn open_form(&self, least: Option<u32>, context: &mut Context<'_>) {
        let level = context.document.level();
        let goal = level.goal();
        let form = match self.asked.clone() {
            // Asking again about the same level should find other results.
            Some((_, form)) => TuneForm {
                options: TuneOptions { seed: form.options.seed + 1, ..form.options },
                ..form
            },
            None => {
                let minutes = goal.minutes.or(least).unwrap_or(level.deadline.most_minutes());
                let requirements = Requirements {
                    has_fair_slack: wants_fair_slack(goal)
                        && (goal.is_empty() || goal.slack.is_some()),
                    ..Goal { minutes: Some(minutes.max(1)), ..goal.clone() }.into()
                };
                let options = TuneOptions { results: RESULTS, ..Goal::NONE.into() };
                TuneForm {
                    level: context.document.entry().id(),
                    fields: requirements.into(),
                    options,
                }
            }
        };
        context.feedback.queue(form);
    }

    pub(super) fn start(&mut self, form: &TuneForm, context: &mut Context<'_>) {
        let Ok(options) = form.options() else { return };
        let entry = context.document.entry().clone();
        let asked = Some((entry.revision(), form.clone()));
        let spec = TaskSpec::new(Priority::Computing, Subject::open_level(context.document));
        let task = context.workers.run(spec.shown_as(Activity::new("Tuning")), move |worker| {
            let results = tune::tune(&TuneForm::subject(entry.level()), &options, worker.control);
            worker.control.check()?;
            let offer = |tuning| suggestion(entry.level(), tuning, worker.solver, worker.control);
            match results {
                Ok(results) => results.into_iter().map(offer).collect::<Result<_, _>>().map(Ok),
                Err(why) => Ok(Err(why)),
            }
        });
        *self = Self { asked, task, outcome: None };
    }

    pub(super) fn cancel(&mut self) {
        self.task = Task::default();
    }

    pub(super) fn follow(&mut self, document: &Document) {
        self.outcome = self.task.take(document).or(self.outcome.take());
        let is_cancelled = self.outcome.is_none() && !self.task.is_pending();
        let is_outdated = self
            .asked
            .as_ref()
            .is_some_and(|(revision, _)| *revision != document.entry().revision());
        if is_cancelled || is_outdated {
            *self = Self::default();
        }
    }
}

fn suggestion(
    before: &Level,
    tuning: Tuning,
    solver: &mut Solver,
    control: &Control,
) -> Result<Suggestion, Cancelled> {
    let Tuning { level, repair, losses } = tuning;
    let title = match repair.moves()[..] {
        [(tile, ..)] if repair.edits.len() == 2 => format!("Moves {}", tile.with_icon()),
        _ => count(repair.edits.len(), "edit"),
    };
    let detail = match losses[..] {
        [] if repair.changes_deadline => format!("t: {} → {}", before.deadline, level.deadline),
        [] => format!("t stays {}", level.deadline),
        _ => "Changes the puzzle".into(),
    };
    let mut description = format!("{repair:#}.");
    if !losses.is_empty() {
        description +=
            &format!(" {}.", capitalised(list(losses.iter().map(|part| part.loss()), "and")));
    }
    let preview = RepairPreview::new(repair, level, solver, control)?;
    Ok(Suggestion {
        preview,
        caption: [title, detail],
        description,
        has_warning: !losses.is_empty(),
    })
}
