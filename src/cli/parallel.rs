//! Works through a pack on several threads, and prints the results in order.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;

use super::Failure;
use super::output::{print, tell};
use super::progress::ProgressLine;
use crate::control::{Control, Progress};
use crate::solve::Solver;

const MOST_JOBS: usize = 256;

/// What to print about some levels. Each line has its line end.
#[derive(Default)]
pub struct Printout {
    pub results: String,
    pub warnings: String,
}

fn all_cores() -> usize {
    thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

/// The number of threads to use for this value of `--jobs`.
pub fn job_count(asked: Option<NonZeroUsize>) -> usize {
    asked.map_or_else(all_cores, NonZeroUsize::get).min(MOST_JOBS)
}

/// Calls `report` with the index of each level, and a [`Control`] that takes the progress within
/// that level. Returns whether any result was printed.
pub fn report_each(
    cell_counts: impl ExactSizeIterator<Item = usize>,
    jobs: usize,
    report: impl Fn(&mut Solver, usize, &Control, &mut Printout) + Sync,
) -> Result<bool, Failure> {
    let (levels, batches) = (cell_counts.len(), batches(cell_counts));
    let (next, finished) = (AtomicUsize::new(0), Arc::new(AtomicUsize::new(0)));
    let progress = ProgressLine::new(phrase!("cli-solving"));
    let control = Control::default().reporting_to({
        let (finished, show) = (Arc::clone(&finished), progress.listener());
        move |Progress { done, total }| {
            let done = finished.load(Ordering::Relaxed) * total + done;
            show(Progress { done, total: levels * total });
        }
    });
    let take_batch = |solver: &mut Solver| {
        let number = next.fetch_add(1, Ordering::Relaxed);
        let (indices, mut batch) = (batches.get(number)?, Printout::default());
        indices.clone().for_each(|index| report(solver, index, &control, &mut batch));
        finished.fetch_add(indices.len(), Ordering::Relaxed);
        control.report(0, 1);
        Some((number, batch))
    };
    let mut printer = Printer {
        finished: BTreeMap::new(),
        printed: 0,
        has_results: false,
        shares_terminal: io::stdout().is_terminal(),
        progress: &progress,
    };
    thread::scope(|scope| {
        let (sender, from_helpers) = mpsc::channel();
        for _ in 1..jobs.min(batches.len()) {
            let sender = sender.clone();
            let mut solver = Solver::default();
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                while take_batch(&mut solver).is_some_and(|batch| sender.send(batch).is_ok()) {}
            });
        }
        drop(sender);
        // This thread works too, so that one job starts no thread and N jobs use N cores.
        let mut solver = Solver::default();
        while let Some(batch) = take_batch(&mut solver) {
            from_helpers.try_iter().chain([batch]).try_for_each(|batch| printer.accept(batch))?;
        }
        from_helpers.into_iter().try_for_each(|batch| printer.accept(batch))
    })?;
    Ok(printer.has_results)
}

/// Splits the levels into batches: large enough to keep writes few, small enough to share evenly.
fn batches(cell_counts: impl ExactSizeIterator<Item = usize>) -> Vec<Range<usize>> {
    let levels = cell_counts.len();
    let most_levels = (levels / 64).clamp(1, 2048);
    let mut batches = Vec::new();
    let mut first = 0;
    let mut cells = 0;
    for (index, count) in cell_counts.enumerate() {
        cells += count;
        if cells >= 1 << 16 || index + 1 - first == most_levels || index + 1 == levels {
            batches.push(first..index + 1);
            first = index + 1;
            cells = 0;
        }
    }
    batches
}

struct Printer<'a> {
    /// Finished batches that cannot be printed until an earlier one is.
    finished: BTreeMap<usize, Printout>,
    printed: usize,
    has_results: bool,
    /// Whether standard output is a terminal, where results would mix with the progress line.
    shares_terminal: bool,
    progress: &'a ProgressLine,
}

impl Printer<'_> {
    fn accept(&mut self, (number, report): (usize, Printout)) -> Result<(), Failure> {
        self.finished.insert(number, report);
        while let Some(Printout { results, warnings }) = self.finished.remove(&self.printed) {
            let would_mix = !warnings.is_empty() || (self.shares_terminal && !results.is_empty());
            let _hidden = would_mix.then(|| self.progress.hide());
            if !warnings.is_empty() {
                tell(warnings.trim_end());
            }
            self.has_results |= !results.is_empty();
            print(results)?;

            self.printed += 1;
        }
        Ok(())
    }
}
