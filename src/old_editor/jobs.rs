//! Long work with progress and Cancel: generating, exporting and testing a program.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::files::expand;
use super::lane::contained;
use super::{Dialog, Editor, Entry};
use crate::cancel::Cancel;
use crate::contest::export::{self, Layout};
use crate::contest::stress::{self, Failure, Program};
use crate::generate;
use crate::maze::Level;
use crate::picture::{self, Colours, PictureFormat};
use crate::solve::Solver;
use crate::storage::{self, describe};
use crate::words::count;

#[derive(Clone)]
pub struct TestsForm {
    pub folder: String,
    pub layout: Layout,
    pub per_file: usize,
}

#[derive(Clone)]
pub struct StressForm {
    /// Words separated by blanks, with quotes around any that hold one. No shell sees it.
    pub command: String,
    pub timeout_seconds: f64,
    pub seed: u64,
    pub tries_pack_first: bool,
}

/// The forms as they were last sent.
pub struct Forms {
    pub generate: generate::Request,
    pub tests: TestsForm,
    pub stress: StressForm,
    pub picture: PictureFormat,
}

impl Default for Forms {
    fn default() -> Self {
        Self {
            generate: generate::Request::default(),
            tests: TestsForm { folder: String::new(), layout: Layout::Numbered, per_file: 1 },
            stress: StressForm {
                command: String::new(),
                timeout_seconds: 2.0,
                seed: 1,
                tries_pack_first: false,
            },
            picture: PictureFormat::Png,
        }
    }
}

enum Done {
    Levels(Vec<Level>),
    CounterExample(Failure),
    Notice(String),
    Report(&'static str, String),
}

#[derive(Default)]
struct State {
    progress: (usize, usize),
    outcome: Option<Result<Done, String>>,
}

pub struct Job {
    pub label: &'static str,
    cancel: Cancel,
    state: Arc<Mutex<State>>,
    thread: Option<JoinHandle<()>>,
}

fn with_state<T>(state: &Mutex<State>, access: impl FnOnce(&mut State) -> T) -> T {
    access(&mut state.lock().unwrap_or_else(PoisonError::into_inner))
}

impl Job {
    /// Done and planned; both 0 when there is no telling.
    pub fn progress(&self) -> (usize, usize) {
        with_state(&self.state, |state| state.progress)
    }

    pub(super) fn cancel(&self) {
        self.cancel.cancel();
    }
}

/// Waits, so that no tested program and no half-written export outlives the editor.
impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn split_words(command: &str) -> Vec<String> {
    let (mut words, mut word, mut quote) = (Vec::new(), None::<String>, None);
    for symbol in command.chars() {
        match (symbol, quote) {
            _ if quote == Some(symbol) => quote = None,
            ('"' | '\'', None) => (quote, _) = (Some(symbol), word.get_or_insert_default()),
            (_, None) if symbol.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(symbol),
        }
    }
    words.extend(word);
    words
}

impl Editor {
    fn start(
        &mut self,
        label: &'static str,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(usize, usize)) -> Result<Done, String>
        + Send
        + 'static,
    ) {
        let (cancel, state) = (Cancel::default(), Arc::<Mutex<State>>::default());
        let (their_cancel, their_state, wake) =
            (cancel.clone(), Arc::clone(&state), Arc::clone(&self.wake));
        let thread = std::thread::spawn(move || {
            let mut last_woken = Instant::now();
            let mut report = |done, total| {
                with_state(&their_state, |state| state.progress = (done, total));
                if last_woken.elapsed() > Duration::from_millis(50) {
                    last_woken = Instant::now();
                    wake();
                }
            };
            let outcome = contained(|| work(&their_cancel, &mut report)).flatten();
            with_state(&their_state, |state| state.outcome = Some(outcome));
            wake();
        });
        self.job = Some(Job { label, cancel, state, thread: Some(thread) });
    }

    pub(super) fn poll_job(&mut self) {
        let Some(job) = self.job.as_ref().filter(|_| !self.is_mid_gesture()) else { return };
        let Some(outcome) = with_state(&job.state, |state| state.outcome.take()) else { return };
        let (label, was_cancelled) = (job.label, job.cancel.check().is_err());
        self.job = None;
        match outcome {
            Err(_) if was_cancelled => self.notice = Some("Cancelled.".into()),
            Err(why) => self.fail(&format!("{label} failed"), why),
            Ok(Done::Levels(levels)) => self.append("Generate", levels),
            Ok(Done::Notice(notice)) => self.notice = Some(notice),
            Ok(Done::Report(title, body)) => self.dialogs.push_back(Dialog::message(title, body)),
            Ok(Done::CounterExample(failure)) => {
                let named = |(index, level): (usize, &Level)| {
                    let printed = failure.printed.get(index).map_or("nothing", String::as_str);
                    Level {
                        name: format!("Expected {}, got {printed:.20}", failure.expected[index])
                            .into(),
                        ..level.clone()
                    }
                };
                self.append(
                    "Add Counter-Example",
                    failure.levels.iter().enumerate().map(named).collect(),
                );
                self.dialogs.push_back(Dialog::message(
                    "Found a counter-example",
                    format!("{failure}\n\nIt is now open, at the end of the pack."),
                ));
            }
        }
    }

    pub(super) fn start_generating(&mut self, request: generate::Request) {
        // The next roll should not repeat this one.
        self.forms.generate = generate::Request { seed: request.seed.wrapping_add(1), ..request };
        self.start("Generating", move |cancel, report| {
            crate::contest::generate(&request, cancel, |done| report(done, request.count))
                .map(Done::Levels)
                .map_err(|error| error.to_string())
        });
    }

    pub(super) fn start_exporting_tests(&mut self, form: TestsForm) {
        self.forms.tests = form.clone();
        let entries = self.document.entries().to_vec();
        self.start("Exporting tests", move |cancel, report| {
            let (levels, folder) = (levels_of(&entries), expand(&form.folder));
            let exported =
                export::export(&levels, &folder, form.layout, form.per_file, cancel, |done| {
                    report(done, levels.len())
                })
                .map_err(|error| error.to_string())?;
            let done = format!(
                "Wrote {} and the answers to {}.",
                count(exported.inputs, "input file"),
                folder.display()
            );
            Ok(exported.warning().map_or(Done::Notice(done.clone()), |warning| {
                Done::Report("Tests exported", format!("{done}\n\n{warning}."))
            }))
        });
    }

    pub(super) fn start_stress(&mut self, form: StressForm) {
        self.forms.stress = form.clone();
        let entries =
            if form.tries_pack_first { self.document.entries().to_vec() } else { Vec::new() };
        self.start("Testing the program", move |cancel, report| {
            let mut words = split_words(&form.command).into_iter().map(|word| {
                if word.starts_with("~/") { expand(&word).into() } else { word.into() }
            });
            let path = words.next().ok_or("no program was given")?;
            let timeout_a_level = Duration::try_from_secs_f64(form.timeout_seconds)
                .map_err(|error| error.to_string())?;
            let program = Program { path, arguments: words.collect(), timeout_a_level };
            let mut own = levels_of(&entries);
            own.retain(Level::is_judge_legal);
            let failure = stress::stress(&program, form.seed, &own, cancel, report)
                .map_err(|stopped| stopped.to_string())?;
            Ok(failure.map_or_else(
                || Done::Report("No mistake found", stress::passed(!own.is_empty())),
                Done::CounterExample,
            ))
        });
    }

    pub(super) fn start_picture(&mut self, path: PathBuf, with_route: bool, is_dark: bool) {
        let level = self.document.committed().clone();
        self.start("Exporting the picture", move |cancel, _| {
            let kind = PictureFormat::for_path(&path).map_err(|error| error.to_string())?;
            let solution = with_route
                .then(|| Solver::default().solve(&level, cancel))
                .transpose()
                .map_err(|_| "cancelled")?;
            let route = solution.and_then(|solution| solution.trail(&level.grid));
            let bytes = picture::render(&level, route.as_ref(), kind, Colours::of(is_dark), cancel)
                .map_err(|error| error.to_string())?;
            storage::replace(&path, &bytes).map_err(|error| {
                format!("cannot write {}: {}", path.display(), describe(&error))
            })?;
            Ok(Done::Notice(format!("Exported {}.", path.display())))
        });
    }
}

fn levels_of(entries: &[Entry]) -> Vec<Level> {
    entries.iter().map(|entry| entry.level().clone()).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_command_is_split_at_blanks_outside_quotes() {
        assert_eq!(
            super::split_words(r#" java  "my dir\Main" a'b c' "" "#),
            ["java", r"my dir\Main", "ab c", ""]
        );
    }
}
