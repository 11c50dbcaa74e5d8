//! Designing by goal: setting a level's goal, tuning toward it, finishing a sketch, and generating levels.

mod command;
mod finishing;
mod forms;
mod generating;
mod suggestion;
mod tuning;

pub use command::DesignCommand;
pub use finishing::{FinishForm, Finisher, is_sketch};
pub use forms::{FormError, GoalForm, RequirementFields};
pub use generating::{Candidate, GenerateForm, Generator};
pub use suggestion::Suggestion;
pub use tuning::{TuneForm, Tuner};

use super::context::Context;
use super::document::Document;
use super::feedback::Dialog;
use crate::maze::Goal;

#[derive(Default)]
pub struct Design {
    tuner: Tuner,
    finisher: Finisher,
    generator: Generator,
}

impl Design {
    pub fn tuner(&self) -> &Tuner {
        &self.tuner
    }

    pub fn finisher(&self) -> &Finisher {
        &self.finisher
    }

    pub fn generator(&self) -> &Generator {
        &self.generator
    }

    /// Applies a submitted design form. A form for a level that is no longer open is ignored.
    pub(super) fn submit(&mut self, form: &dyn Dialog, context: &mut Context<'_>) {
        let open = context.document.entry().id();
        if let Some(form) = form.get::<GoalForm>().filter(|form| form.level == open)
            && let Ok(goal) = form.goal()
        {
            set_goal("Set Goal", goal, context.document);
        } else if let Some(form) = form.get::<TuneForm>().filter(|form| form.level == open) {
            self.finisher.close();
            self.tuner.start(form, context);
        } else if let Some(form) = form.get::<FinishForm>().filter(|form| form.level == open) {
            self.finisher.start_with(form, context);
        } else if let Some(form) = form.get::<GenerateForm>() {
            self.generator.start(form, context);
        }
    }

    /// Ends any search that is running. The suggestions that were already found stay.
    pub(super) fn cancel_searches(&mut self) {
        self.tuner.cancel();
        self.finisher.cancel();
        self.generator.cancel();
    }

    pub(super) fn follow(&mut self, context: &mut Context<'_>) {
        self.generator.follow(context);
        self.tuner.follow(context.document);
        self.finisher.follow(context.document);
    }

    /// Collects the results that do not change the document.
    pub(super) fn receive_previews(&mut self, document: &Document) {
        self.generator.receive_candidates(document);
    }

    pub(super) fn receive_changes(&mut self, is_playing: bool, context: &mut Context<'_>) {
        self.generator.receive_levels(is_playing, context);
    }
}

fn set_goal(label: &'static str, goal: Goal, document: &mut Document) {
    document.edit(label, document.level().clone().with_goal(goal));
}
