//! A line on standard error that shows the progress of long work.

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use unicode_width::UnicodeWidthStr;

use crate::control::{Control, Progress};
use crate::translation::Phrase;

const FIRST_WAIT: Duration = Duration::from_millis(500);
const INTERVAL: Duration = Duration::from_millis(100);

/// Shown only if standard error is a terminal and the work takes more than half a second. A thread
/// of its own keeps it up to date, so that the seconds go on while the work has nothing to report.
pub struct ProgressLine(Arc<Mutex<Line>>);

pub struct Line {
    activity: Phrase,
    started: Instant,
    /// It never goes down, though threads may report out of order.
    percent: usize,
    /// How many columns are to be erased.
    width: usize,
    has_ended: bool,
}

impl ProgressLine {
    /// `activity` is a word such as "Solving".
    pub fn new(activity: Phrase) -> Self {
        let line =
            Line { activity, started: Instant::now(), percent: 0, width: 0, has_ended: false };
        let line = Arc::new(Mutex::new(line));
        if io::stderr().is_terminal() {
            let line = Arc::downgrade(&line);
            // If the system refuses a thread, the work goes on with no line.
            let _ = thread::Builder::new().spawn(move || keep_drawing(&line));
        }
        Self(line)
    }

    /// Takes each report of progress.
    pub fn listener(&self) -> impl Fn(Progress) + Send + Sync + use<> {
        let line = Arc::clone(&self.0);
        move |Progress { done, total }| {
            let mut line = lock(&line);
            line.percent = line.percent.max((100 * done / total.max(1)).min(99));
        }
    }

    /// Erases the line until the result is dropped, so that other output can be printed.
    pub fn hide(&self) -> MutexGuard<'_, Line> {
        let mut line = lock(&self.0);
        if line.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", std::mem::take(&mut line.width));
        }
        line
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        self.hide().has_ended = true;
    }
}

fn lock(line: &Mutex<Line>) -> MutexGuard<'_, Line> {
    line.lock().unwrap_or_else(PoisonError::into_inner)
}

fn keep_drawing(line: &Weak<Mutex<Line>>) {
    thread::sleep(FIRST_WAIT);
    while let Some(line) = line.upgrade() {
        lock(&line).draw();
        thread::sleep(INTERVAL);
    }
}

impl Line {
    fn draw(&mut self) {
        if !self.has_ended {
            let text = text(self.activity, self.percent, self.started.elapsed());
            self.width = text.width();
            let _ = write!(io::stderr(), "\r{text}");
        }
    }
}

/// One search cannot tell how far it is, so until there is a percent the line has only the time.
fn text(activity: Phrase, percent: usize, elapsed: Duration) -> String {
    let seconds = elapsed.as_secs();
    match percent {
        0 => tr!("cli-progress-time", activity, seconds),
        _ => tr!("cli-progress", activity, percent, seconds),
    }
}

/// Runs `work` with a line such as "Generating: 30% in 2 s", and erases the line afterwards.
pub fn with_progress<T>(
    activity: Phrase,
    control: &Control,
    work: impl FnOnce(&Control) -> T,
) -> T {
    let line = ProgressLine::new(activity);
    work(&control.reporting_to(line.listener()))
}
