//! Tuning the open level to a length or a quality: the form, the search and its results.

use super::forms::{FormError, RequirementFields, wants_fair_slack};
use super::suggestion::{Suggestion, SuggestionKind};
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
    /// The request, and the revision that it is for.
    asked: Option<(Revision, TuneForm)>,
    task: Task<Tuned>,
    pub(super) tunings: Vec<Suggestion>,
    /// Why the last search found nothing.
    refusal: Option<DesignError>,
    /// Whether a tuning has been applied. The others are then hidden, until Undo brings their level back.
    is_set_aside: bool,
}

impl Tuner {
    fn form(&self) -> Option<&TuneForm> {
        self.asked.as_ref().filter(|_| !self.is_set_aside).map(|(_, form)| form)
    }

    /// What was asked for, while the tunings are shown.
    pub fn options(&self) -> Option<TuneOptions> {
        self.form()?.options().ok()
    }

    pub fn is_searching(&self) -> bool {
        self.task.is_pending()
    }

    pub fn tunings(&self) -> &[Suggestion] {
        if self.is_set_aside { &[] } else { &self.tunings }
    }

    pub fn refusal(&self) -> Option<&DesignError> {
        self.refusal.as_ref()
    }

    /// `least` is the length in minutes of the level's best route, if it has one.
    pub(super) fn open_form(&self, least: Option<u32>, context: &mut Context<'_>) {
        let level = context.document.level();
        let goal = level.goal();
        let form = match self.next_form() {
            Some(form) => form,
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

    /// Asking again about the same level should find other results.
    fn next_form(&self) -> Option<TuneForm> {
        let mut form = self.form()?.clone();
        form.options.seed += 1;
        Some(form)
    }

    /// Searches again, and keeps the pinned tunings.
    pub(super) fn search_again(&mut self, context: &mut Context<'_>) {
        let Some(form) = self.next_form() else { return };
        let mut pinned = std::mem::take(&mut self.tunings);
        pinned.retain(|tuning| tuning.is_pinned);
        self.start(&form, context);
        self.tunings = pinned;
    }

    pub(super) fn set_aside(&mut self) {
        self.task.end_quietly();
        self.is_set_aside = true;
    }

    pub(super) fn start(&mut self, form: &TuneForm, context: &mut Context<'_>) {
        let Ok(options) = form.options() else { return };
        let entry = context.document.entry().clone();
        let asked = Some((entry.revision(), form.clone()));
        let spec = TaskSpec::new(Priority::Computing, Subject::open_level(context.document));
        let task = context.workers.run(
            spec.shown_as(Activity::new(phrase!("editor-work-tuning"))),
            move |worker| {
                let results =
                    tune::tune(&TuneForm::subject(entry.level()), &options, worker.control);
                worker.control.check()?;
                let offer =
                    |tuning| suggestion(entry.level(), tuning, worker.solver, worker.control);
                match results {
                    Ok(results) => results.into_iter().map(offer).collect::<Result<_, _>>().map(Ok),
                    Err(why) => Ok(Err(why)),
                }
            },
        );
        *self = Self { asked, task, ..Self::default() };
    }

    pub(super) fn cancel(&mut self) {
        self.task = Task::default();
    }

    pub(super) fn follow(&mut self, document: &Document) {
        match self.task.take(document) {
            Some(Ok(mut found)) => {
                found.retain(|new| {
                    self.tunings.iter().all(|old| old.preview.level != new.preview.level)
                });
                self.tunings.extend(found);
            }
            Some(Err(why)) => self.refusal = Some(why),
            None => {}
        }
        let is_current =
            self.asked.as_ref().is_some_and(|(it, _)| *it == document.entry().revision());
        self.is_set_aside &= !is_current;
        let is_cancelled =
            self.tunings.is_empty() && self.refusal.is_none() && !self.is_searching();
        if is_cancelled || !(is_current || self.is_set_aside) {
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
    let kind = SuggestionKind::Tuning { old_deadline: before.deadline, losses };
    let preview = RepairPreview::new(repair, level, solver, control)?;
    Ok(Suggestion { preview, kind, is_pinned: false })
}
