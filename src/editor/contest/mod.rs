//! The Contest menu: exporting tests, and judging programs. One job runs at a time.

mod command;
mod export_tests;
mod job;
mod judge;

pub use command::ContestCommand;
use export_tests::ExportedTests;
pub use export_tests::TestsForm;
pub use job::{Conditions, JobError, TestChoice, legal_levels};
pub use judge::JudgeForm;

use super::context::Context;
use super::document::{Document, DocumentId, Entry};
use super::feedback::Report;
use super::work::{Activity, Priority, Subject, Task, TaskSpec};
use crate::contest::judge::VerdictTable;
use crate::control::Control;
use crate::format::Dialect;
use crate::translation::Phrase;

#[derive(Default)]
pub struct Contest {
    task: Task<Done>,
    // Each form opens as it was last submitted.
    tests_form: TestsForm,
    judge_form: JudgeForm,
    /// The pack and its judge, which the forms take up whenever either changes.
    followed: Option<(DocumentId, Dialect)>,
}

enum Done {
    Exported(ExportedTests),
    Judged(VerdictTable),
    Failed(Report),
}

impl Contest {
    /// As it was last submitted.
    pub(super) fn judge_form(&self) -> &JudgeForm {
        &self.judge_form
    }

    pub(super) fn export_tests(&mut self, form: TestsForm, context: &mut Context<'_>) {
        self.tests_form = form.clone();
        // The next step is to judge programs on the same tests.
        self.judge_form.choice = form.choice;
        self.start(
            phrase!("editor-work-exporting-tests"),
            Subject::Outside,
            context,
            move |entries, control| form.run(entries, control).map(Done::Exported),
        );
    }

    pub(super) fn judge(&mut self, form: JudgeForm, context: &mut Context<'_>) {
        self.judge_form = form.clone();
        let this_pack = Subject::document(context.document);
        self.start(phrase!("editor-work-judging"), this_pack, context, move |entries, control| {
            form.run(entries, control).map(Done::Judged)
        });
    }

    /// A counter-example that has joined the pack is meant to be a test.
    pub(super) fn include_pack(&mut self) {
        self.tests_form.choice.has_pack = true;
        self.judge_form.choice.has_pack = true;
    }

    fn start(
        &mut self,
        name: Phrase,
        subject: Subject,
        context: &mut Context<'_>,
        job: impl FnOnce(&[Entry], &Control) -> Result<Done, JobError> + Send + 'static,
    ) {
        let pack = context.document.snapshot();
        let spec = TaskSpec::new(Priority::Writing, subject).shown_as(Activity::new(name));
        self.task = context.workers.run(spec, move |worker| {
            job(&pack.entries, worker.control).or_else(|why| {
                // An error after a cancellation was caused by it, so it is not reported.
                worker.control.check()?;
                Ok(Done::Failed(Report::of_failure(name, why)))
            })
        });
    }

    pub(super) fn follow(&mut self, document: &Document) {
        self.task.drop_if_outdated(document);
        let judge = document.judge();
        if self.followed.replace((document.id(), judge)) != self.followed {
            self.tests_form.choice.judge = judge;
            self.judge_form.choice = TestChoice { judge, ..TestChoice::default() };
        }
    }

    /// Shows a finished job's result.
    pub(super) fn receive(&mut self, context: &mut Context<'_>) {
        match self.task.take(context.document) {
            Some(Done::Exported(tests)) => tests.show(context.feedback),
            Some(Done::Judged(table)) => context.feedback.queue(table),
            Some(Done::Failed(report)) => context.feedback.queue(report),
            None => {}
        }
    }
}
