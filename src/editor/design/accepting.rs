//! Accepting an edit that spoils the goal: the goal and `t` change to fit the level.

use crate::editor::context::Context;
use crate::editor::document::Revision;
use crate::editor::work::{Activity, Priority, Subject, Task, TaskSpec};
use crate::goal;
use crate::maze::Level;

#[derive(Default)]
pub struct Accepter(Task<(Revision, Option<Level>)>);

impl Accepter {
    pub fn start(&mut self, context: &mut Context<'_>) {
        let entry = context.document.entry().clone();
        let spec = TaskSpec::new(Priority::Computing, Subject::open_level(context.document));
        self.0 = context.workers.run(
            spec.shown_as(Activity::new(phrase!("editor-work-changing-goal"))),
            move |worker| {
                Ok((
                    entry.revision(),
                    goal::accepted(entry.level(), worker.solver, worker.control)?,
                ))
            },
        );
    }

    pub fn receive(&mut self, context: &mut Context<'_>) {
        self.0.drop_if_outdated(context.document);
        if let Some((revision, Some(level))) = self.0.take(context.document)
            && revision == context.document.entry().revision()
        {
            context.feedback.tell(tr!("editor-goal-accepted", deadline = level.deadline));
            context.document.edit(phrase!("undo-accept"), level);
        }
    }
}
