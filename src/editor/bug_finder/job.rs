//! The background work of Find My Bug: one test, and waiting for the file to be saved.

use std::path::Path;
use std::time::{Duration, SystemTime};

use super::form::{BugForm, ProgramText};
use crate::contest::stress::{OwnTests, StressResult, stress};
use crate::contest::{Tester, find_judge};
use crate::control::Cancelled;
use crate::editor::contest::{JobError, legal_levels};
use crate::editor::document::Entry;
use crate::editor::work::Worker;
use crate::format::Dialect;

const WATCH_INTERVAL: Duration = Duration::from_millis(300);

pub enum Update {
    /// The program has been built, and is tested for this judge.
    Judge(Dialect),
    Done(Box<Result<StressResult, JobError>>),
}

/// `usual_judge` is for a program that shows no sign of any.
pub fn test(
    form: &BugForm,
    text: &ProgramText,
    pack: &[Entry],
    usual_judge: Dialect,
    worker: &Worker<'_, Update>,
) -> Result<StressResult, JobError> {
    let control = worker.control;
    let program = &text.prepare(&form.conditions, control).ok_or(JobError::NoProgram)??;
    let timeout_per_level = form.conditions.timeout()?;
    let tester = Tester { program, dialect: usual_judge, timeout_per_level, control };
    let dialect = form.judge.map_or_else(|| find_judge(tester), Ok)?;
    worker.send(Update::Judge(dialect));
    let levels = legal_levels(if form.tries_pack_first { pack } else { &[] }, dialect);
    Ok(stress(Tester { dialect, ..tester }, form.seed, &OwnTests { levels, bytes: Vec::new() })?)
}

/// A file's size and the time of its last change. `None` if it cannot be read.
pub type Stamp = Option<(u64, SystemTime)>;

pub fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// Returns once the file has changed, and then stayed the same for a moment, since some editors
/// save in several steps.
pub fn wait_for_save(path: &Path, tested: Stamp, worker: &Worker<'_, ()>) -> Result<(), Cancelled> {
    let mut last = tested;
    loop {
        worker.pause(WATCH_INTERVAL)?;
        let now = stamp(path);
        if std::mem::replace(&mut last, now) == now && now != tested && now.is_some() {
            return Ok(());
        }
    }
}
