//! Saves and exports in progress. Saves run one at a time, so an older one cannot finish last.

use std::sync::Arc;

use super::contents::{Contents, NextStep, WriteRequest};
use super::messages::{FileNotice, FileWarning};
use super::writing::{self, Written};
use crate::editor::context::Context;
use crate::editor::document::Snapshot;
use crate::editor::feedback::Dialog;
use crate::editor::settings::Settings;
use crate::editor::work::{Activity, Priority, Subject, Task, TaskSpec};

/// A save is never cut short.
const SAVING: Activity = Activity { name: phrase!("editor-work-saving"), can_be_cancelled: false };

#[derive(Default)]
pub struct Saver {
    save: Task<(Written, Snapshot)>,
    next_save: Option<WriteRequest>,
    exports: Vec<Task<(Written, Snapshot)>>,
    /// What to do once the save is done.
    then: Option<NextStep>,
}

impl Saver {
    pub fn is_saving(&self) -> bool {
        self.save.is_pending()
    }

    pub fn go_afterwards(&mut self, next_step: NextStep) {
        self.then = Some(next_step);
    }

    pub fn take_next_step(&mut self) -> Option<NextStep> {
        self.then.take_if(|_| !self.save.is_pending())
    }

    pub fn start(&mut self, write: WriteRequest, context: &mut Context<'_>) {
        let (pack, activity) = match &write.contents {
            Contents::Document { id, .. } if *id != context.document.id() => {
                return context.feedback.warn(FileWarning::SaveOutdated);
            }
            Contents::Document { .. } if self.is_saving() => return self.next_save = Some(write),
            Contents::Document { .. } => (context.document.snapshot(), SAVING),
            Contents::Levels(pack, _) => (Arc::clone(pack), SAVING),
            Contents::Other(export) => (Snapshot::default(), export.activity()),
        };
        let is_save = write.contents.is_save();
        let origin = context.document.origin().cloned();
        let subject = if is_save { Subject::document(context.document) } else { Subject::Outside };
        let task = context.workers.run(
            TaskSpec::new(Priority::Writing, subject).shown_as(activity),
            move |worker| {
                Ok((
                    writing::write(write, &pack, origin.as_ref(), worker.solver, worker.control)?,
                    pack,
                ))
            },
        );
        if is_save { self.save = task } else { self.exports.push(task) }
    }

    pub fn receive(&mut self, settings: &mut Settings, context: &mut Context<'_>) {
        let tasks = self.exports.iter_mut().chain([&mut self.save]);
        let ended: Vec<_> = tasks.filter_map(|task| task.take(context.document)).collect();
        self.exports.retain(Task::is_pending);
        for (written, pack) in ended {
            match written {
                Written::Done(
                    WriteRequest { contents: Contents::Document { then, .. }, .. },
                    origin,
                ) => {
                    settings.remember(&origin.path);
                    context.feedback.tell(FileNotice::Saved(origin.path.clone()));
                    FileWarning::clear_if(context.feedback, |shown| {
                        matches!(shown, FileWarning::NeedsNewName(_))
                    });
                    context.document.mark_saved(pack, origin);
                    self.then = self.then.take().or(then);
                }
                Written::Done(WriteRequest { path, contents, .. }, _) => {
                    settings.visit(&path);
                    if matches!(contents, Contents::Other(export) if export.is_for_browser()) {
                        context.feedback.queue(OfferToOpen(path.clone()));
                    }
                    context.feedback.tell(FileNotice::Exported(path));
                }
                Written::NotYet(question) => {
                    // The next step would close the document, or hide the question under another.
                    self.then = None;
                    context.feedback.show(question);
                }
            }
        }
        if let Some(write) = self
            .next_save
            .take_if(|_| !self.save.is_pending() && context.feedback.dialog().is_none())
        {
            self.start(write, context);
        }
    }
}

/// For a web page that has just been written.
#[derive(Debug)]
pub struct OfferToOpen(pub std::path::PathBuf);

impl Dialog for OfferToOpen {}
