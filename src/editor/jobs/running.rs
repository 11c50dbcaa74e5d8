//! Each job, as its thread runs it.

use std::path::PathBuf;
use std::time::{Duration, TryFromFloatSecsError};

use crate::cancel::Cancelled;
use crate::contest::export::{self, ExportError, Exported};
use crate::contest::stress::{self, Failure, Program, Stopped};
use crate::editor::document::Entry;
use crate::editor::feedback::{StressForm, TestsForm};
use crate::editor::files::expand;
use crate::editor::work::{Activity, Worker};
use crate::generate::{GenerateError, Request};
use crate::maze::Level;

pub enum Done {
    Generated(Vec<Level>),
    Exported(Exported, PathBuf),
    Passed { had_own_levels: bool },
    CounterExample(Box<Failure>),
    Failed(Activity, JobError),
}

#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Stress(#[from] Stopped),
    #[error("no program was given")]
    NoProgram,
    #[error(transparent)]
    Timeout(#[from] TryFromFloatSecsError),
}

/// Whatever went wrong after a cancel was caused by it.
fn ended(
    activity: Activity,
    worker: &Worker<'_, Done>,
    outcome: Result<Done, JobError>,
) -> Result<Done, Cancelled> {
    outcome.or_else(|why| worker.cancel.check().map(|()| Done::Failed(activity, why)))
}

pub fn generate(request: &Request, worker: &Worker<'_, Done>) -> Result<Done, Cancelled> {
    let mut progress = worker.progress();
    let levels =
        crate::contest::generate(request, worker.cancel, |done| progress(done, request.count));
    ended(Activity::Generating, worker, levels.map(Done::Generated).map_err(JobError::from))
}

pub fn export_tests(
    form: &TestsForm,
    entries: &[Entry],
    worker: &Worker<'_, Done>,
) -> Result<Done, Cancelled> {
    let (levels, folder, mut progress) =
        (levels_of(entries), expand(&form.folder), worker.progress());
    let report = |done| progress(done, levels.len());
    let exported =
        export::export(&levels, &folder, form.layout, form.per_file, worker.cancel, report);
    let outcome = exported.map(|exported| Done::Exported(exported, folder)).map_err(JobError::from);
    ended(Activity::ExportingTests, worker, outcome)
}

pub fn stress(
    form: &StressForm,
    entries: &[Entry],
    worker: &Worker<'_, Done>,
) -> Result<Done, Cancelled> {
    let mut own = if form.tries_pack_first { levels_of(entries) } else { Vec::new() };
    own.retain(Level::is_judge_legal);
    let outcome = program(form).and_then(|program| {
        Ok(match stress::stress(&program, form.seed, &own, worker.cancel, worker.progress())? {
            Some(failure) => Done::CounterExample(Box::new(failure)),
            None => Done::Passed { had_own_levels: !own.is_empty() },
        })
    });
    ended(Activity::Testing, worker, outcome)
}

fn levels_of(entries: &[Entry]) -> Vec<Level> {
    entries.iter().map(|entry| entry.level().clone()).collect()
}

fn program(form: &StressForm) -> Result<Program, JobError> {
    let in_home =
        |word: String| if word.starts_with("~/") { expand(&word).into() } else { word.into() };
    let mut words = split_words(&form.command).into_iter().map(in_home);
    let path = words.next().ok_or(JobError::NoProgram)?;
    let timeout_a_level = Duration::try_from_secs_f64(form.timeout_seconds)?;
    Ok(Program { path, arguments: words.collect(), timeout_a_level })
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
