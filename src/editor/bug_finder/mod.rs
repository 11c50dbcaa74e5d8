//! Find My Bug: one program, the smallest input that it gets wrong, and why.
//!
//! The counter-example is shown in place of the open level, and is no part of the pack.

mod command;
mod form;
mod job;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use command::{BugCommand, Excerpt, Page};
pub use form::{BugForm, ProgramText, is_only_code, is_program};
use job::{Stamp, Update};

use super::contest::JobError;
use super::context::Context;
use super::document::{Document, Entry};
use super::feedback::WindowRequest;
use super::search::{Comparison, SearchView};
use super::work::{Activity, Priority, Subject, Task, TaskSpec};
use crate::contest::stress::{CounterExample, StressResult};
use crate::format::Dialect;

#[derive(Default)]
pub struct BugFinder {
    form: BugForm,
    text: ProgramText,
    /// Whether the box for the program is shown, even if there is a counter-example.
    shows_program: bool,
    task: Task<Update>,
    /// The judge of the last test, once it is known.
    judge: Option<Dialect>,
    outcome: Option<Result<StressResult, JobError>>,
    /// The form of the last test.
    tested: Option<BugForm>,
    /// The file of the last test, as it was then.
    tested_file: Option<(PathBuf, Stamp)>,
    watch: Task<()>,
    /// The index of the counter-example's level that is shown.
    level: usize,
    entry: Option<Entry>,
    is_in_pack: bool,
    /// Whether the search view is in use for the counter-example.
    has_search: bool,
}

impl BugFinder {
    pub(super) fn new(program: &str) -> Self {
        let mut finder = Self::default();
        finder.load(program.into());
        finder
    }

    pub fn form(&self) -> &BugForm {
        &self.form
    }

    pub fn text(&self) -> &ProgramText {
        &self.text
    }

    pub fn is_testing(&self) -> bool {
        self.task.is_pending()
    }

    pub fn judge(&self) -> Option<Dialect> {
        self.judge
    }

    pub fn outcome(&self) -> Option<&Result<StressResult, JobError>> {
        self.outcome.as_ref()
    }

    pub fn counter_example(&self) -> Option<&CounterExample> {
        self.outcome.as_ref()?.as_ref().ok()?.failure.as_ref()
    }

    /// Whether the form has been edited since the outcome that is shown.
    pub fn is_outdated(&self) -> bool {
        self.outcome.is_some() && self.tested.as_ref() != Some(&self.form)
    }

    pub fn page(&self, search: &SearchView) -> Page {
        match (self.shows_program || self.counter_example().is_none(), search.is_on()) {
            (true, _) => Page::Program,
            (false, false) => Page::Level,
            (false, true) => Page::Search,
        }
    }

    /// The program's own search if it prints one, or else a model of its mistake.
    fn comparison(&self) -> Option<Comparison> {
        let example = self.counter_example()?;
        if let Some(Ok(search)) = &example.traced {
            let ring = search.first_difference(&example.test_run.levels[0].grid);
            return Some(Comparison::Program(Arc::new(search.picture.clone()?), ring));
        }
        let (mistake, printed) = example.mistake_to_show()?;
        Some(Comparison::Mistake { mistake, printed: Some(printed) })
    }

    pub(super) fn entry(&self) -> Option<&Entry> {
        self.entry.as_ref()
    }

    pub(super) fn edit(&mut self, mut form: BugForm, context: &mut Context<'_>) {
        // Enter after a path has no other use.
        let is_entered = self.text.path().is_some() && form.text == self.form.text.clone() + "\n";
        if is_entered {
            form.text.pop();
        } else if form.text != self.form.text {
            self.text = ProgramText::of(&form.text);
        }
        self.form = form;
        if is_entered {
            self.test(context);
        }
    }

    /// Takes another program. It is not run until the user asks for that.
    pub(super) fn load(&mut self, text: String) {
        self.forget_test();
        self.text = ProgramText::of(&text);
        self.form.text = text;
        // The new program may be for another judge.
        self.form.judge = None;
    }

    /// Text that is pasted outside the box replaces code only if it is another whole program.
    pub(super) fn paste(&mut self, text: String, context: &mut Context<'_>) {
        let has_code = !matches!(self.text, ProgramText::Empty | ProgramText::File(_));
        let is_ours =
            self.excerpt(Excerpt::RightLine).is_some_and(|ours| ours.trim() == text.trim());
        if has_code && (is_ours || !text.trim().contains('\n') || !is_only_code(&text)) {
            context.feedback.tell(tr!("bug-not-a-whole-program"));
        } else {
            self.load(text);
        }
    }

    pub(super) fn load_file(&mut self, path: &Path) {
        self.load(path.to_string_lossy().into());
    }

    pub(super) fn test_with(&mut self, form: BugForm, context: &mut Context<'_>) {
        self.load(form.text.clone());
        self.form = form;
        self.test(context);
    }

    fn forget_test(&mut self) {
        self.task.end_quietly();
        let (form, text) = (std::mem::take(&mut self.form), std::mem::take(&mut self.text));
        *self = Self { form, text, has_search: self.has_search, ..Self::default() };
    }

    pub(super) fn test(&mut self, context: &mut Context<'_>) {
        if !matches!(self.text, ProgramText::Command(_)) {
            self.text = ProgramText::of(&self.form.text);
        }
        if !self.text.can_be_tested() {
            return context.feedback.tell(tr!("bug-nothing-to-test"));
        }
        self.forget_test();
        self.tested = Some(self.form.clone());
        self.tested_file = self.text.path().map(|path| (path.into(), job::stamp(path)));
        let (form, text) = (self.form.clone(), self.text.clone());
        let pack = context.document.snapshot();
        let usual_judge = context.document.judge();
        let spec = TaskSpec::new(Priority::Writing, Subject::Outside);
        self.task = context.workers.run(
            spec.shown_as(Activity::new(phrase!("editor-work-testing"))),
            move |worker| {
                let outcome = job::test(&form, &text, &pack.entries, usual_judge, worker);
                // An error after a cancellation was caused by it, so it is not reported.
                worker.control.check().map(|()| Update::Done(Box::new(outcome)))
            },
        );
    }

    pub(super) fn receive(&mut self, search: &mut SearchView, context: &mut Context<'_>) {
        while let Some(update) = self.task.take(context.document) {
            match update {
                Update::Judge(judge) => self.judge = Some(judge),
                Update::Done(outcome) => {
                    self.outcome = Some(*outcome);
                    self.level = self.counter_example().map_or(0, |it| it.test_run.failing_level());
                    // If the user has edited the code during the test, stay on its page.
                    let page = if self.is_outdated() { Page::Program } else { self.best_page() };
                    self.show(page, search, context);
                }
            }
        }
        if self.watch.take(context.document).is_some() && self.watched_file().is_some() {
            self.test(context);
        }
    }

    /// The tested file, unless the form names another program by now.
    fn watched_file(&self) -> Option<&(PathBuf, Stamp)> {
        self.tested_file.as_ref().filter(|(path, _)| Some(&**path) == self.text.path())
    }

    fn best_page(&self) -> Page {
        if self.comparison().is_some() { Page::Search } else { Page::Level }
    }

    fn show(&mut self, page: Page, search: &mut SearchView, context: &mut Context<'_>) {
        self.shows_program = page == Page::Program;
        match page {
            Page::Search if self.counter_example().is_some() => search.compare(self.comparison()),
            _ => search.turn_off(),
        }
        context.feedback.request(WindowRequest::Zoom(None));
    }

    /// Shows the outcome again, after the user has been away at the pack.
    pub(super) fn reopen(&mut self, search: &mut SearchView, context: &mut Context<'_>) {
        self.show(self.best_page(), search, context);
    }

    /// A program is tested and watched only while the panel is open.
    pub(super) fn follow(
        &mut self,
        is_open: bool,
        search: &mut SearchView,
        context: &mut Context<'_>,
    ) {
        // The search of a counter-example must not outlast it.
        let has_level = is_open && self.counter_example().is_some();
        if std::mem::replace(&mut self.has_search, has_level) && !has_level {
            search.turn_off();
        }
        if !is_open {
            self.task.end_quietly();
            self.watch = Task::default();
            self.entry = None;
            return;
        }
        if let Some((path, stamp)) =
            self.watched_file().filter(|_| !self.watch.is_pending()).cloned()
        {
            let spec = TaskSpec::new(Priority::Watching, Subject::Outside);
            self.watch =
                context.workers.run(spec, move |worker| job::wait_for_save(&path, stamp, worker));
        }
        self.follow_level(context.document);
    }

    /// The entry has the open level's id, since that is what results are kept by.
    fn follow_level(&mut self, document: &Document) {
        self.entry.take_if(|entry| entry.id() != document.entry().id());
        if self.entry.is_none() {
            let level = self.counter_example().map(|it| it.test_run.levels[self.level].clone());
            self.entry = level.map(|level| document.entry().revised(level));
        }
    }
}
