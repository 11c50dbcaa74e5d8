//! The verdicts of the whole pack, for the level list.

use std::ops::ControlFlow;

use super::WORK_A_TURN;
use crate::editor::document::{Document, Entry, ShortVerdict, Version};
use crate::editor::work::{Order, Priority, Subject, Task, Workers};
use crate::solve::Verdict;

/// Longer turns than other work, as each costs the window a count of the whole pack.
const WORK_A_PACK_TURN: u64 = 4 * WORK_A_TURN;

#[derive(Default)]
pub struct PackVerdicts {
    solved: usize,
    failing: Vec<usize>,
    version: Option<Version>,
    task: Task<()>,
    /// Whether a search is waiting to be started.
    is_due: bool,
}

impl PackVerdicts {
    /// How many levels have a verdict so far.
    pub fn solved(&self) -> usize {
        self.solved
    }

    /// Their places in the pack, in order.
    pub fn failing(&self) -> &[usize] {
        &self.failing
    }

    /// It searches only while `may_search`, so that the open level's verdict has the machine to itself.
    pub(super) fn follow(&mut self, document: &Document, may_search: bool, workers: &mut Workers) {
        if self.version.replace(document.version()) != Some(document.version()) {
            (self.task, self.is_due) = (Task::default(), true);
            self.count(document);
        }
        if !may_search {
            self.is_due |= std::mem::take(&mut self.task).is_pending();
        }
        if !may_search || !std::mem::take(&mut self.is_due) {
            return;
        }
        let (entries, mut next) = (document.snapshot(), 0);
        let order = Order::new(Priority::Pack, Subject::document(document));
        self.task = workers.run_in_turns(order, move |worker| {
            let enough = worker.solver.work() + WORK_A_PACK_TURN;
            while worker.solver.work() < enough {
                let Some(entry) = entries.get(next) else { return Ok(ControlFlow::Break(())) };
                next += 1;
                if entry.verdict().is_none() {
                    let minutes =
                        worker.solver.minutes(&entry.level().grid, None, worker.cancel)?;
                    let verdict = worker.solver.verdict(entry.level(), minutes);
                    entry.record_verdict(ShortVerdict { verdict, minutes });
                }
            }
            worker.send(());
            Ok(ControlFlow::Continue(()))
        });
    }

    pub(super) fn receive(&mut self, document: &Document) {
        if std::iter::from_fn(|| self.task.take(document)).count() > 0 {
            self.count(document);
        }
    }

    pub(super) fn count(&mut self, document: &Document) {
        self.solved = 0;
        self.failing.clear();
        for (index, known) in document.entries().iter().map(Entry::verdict).enumerate() {
            self.solved += usize::from(known.is_some());
            self.failing
                .extend(known.filter(|known| known.verdict != Verdict::Escaped).map(|_| index));
        }
    }
}
