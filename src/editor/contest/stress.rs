//! Testing one program, and opening the smallest level that it gets wrong.

use std::path::Path;

use super::job::{Conditions, JobError, legal_levels};
use crate::contest::Tester;
use crate::contest::program::{Language, Program, split_words};
use crate::contest::stress::{self, Hint, OwnTests, StressResult};
use crate::control::Control;
use crate::editor::context::Context;
use crate::editor::document::Entry;
use crate::editor::feedback::{Dialog, Report};
use crate::editor::files::expand;

use crate::editor::search::Comparison;

#[derive(Clone, Debug, PartialEq)]
pub struct StressForm {
    /// A source file or a command. Quotes group words that contain spaces, but no shell is used.
    pub command: String,

    pub seed: u64,
    pub tries_pack_first: bool,
    pub conditions: Conditions,
}

impl Default for StressForm {
    fn default() -> Self {
        Self {
            command: String::new(),

            seed: 1,
            tries_pack_first: false,
            conditions: Conditions::default(),
        }
    }
}

impl Dialog for StressForm {
    fn take_path(&mut self, path: &Path) {
        self.command = Self::for_file(path).command;
    }
}

impl StressForm {
    pub fn for_file(path: &Path) -> Self {
        Self { command: format!("\"{}\"", path.to_string_lossy()), ..Self::default() }
    }

    pub(super) fn run(
        &self,
        entries: &[Entry],
        control: &Control,
    ) -> Result<StressResult, JobError> {
        let in_home =
            |word: String| if word.starts_with("~/") { expand(&word).into() } else { word.into() };
        // A path with blanks needs no quotes when it is the whole command.
        let is_path = expand(&self.command).is_file();
        let whole = || vec![self.command.trim().trim_matches('"').into()];
        let mut words =
            if is_path { whole() } else { split_words(&self.command) }.into_iter().map(in_home);
        let first = words.next().ok_or(JobError::NoProgram)?;
        let program =
            &Program::prepare(first, words.collect(), &self.conditions.program_options(), control)?;
        let timeout_per_level = self.conditions.timeout()?;
        let tester =
            Tester { program, dialect: self.conditions.dialect, timeout_per_level, control };
        let levels = legal_levels(
            if self.tries_pack_first { entries } else { &[] },
            self.conditions.dialect,
        );
        Ok(stress::stress(tester, self.seed, &OwnTests { levels, bytes: Vec::new() })?)
    }
}

pub fn is_program(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// If `path` is a source file, returns a form to test it. Any levels in the file are tried first.
pub fn offer_test(path: &Path, has_levels: bool) -> Option<Box<dyn Dialog>> {
    let form = StressForm { tries_pack_first: has_levels, ..StressForm::for_file(path) };
    is_program(path).then(|| Box::new(form) as _)
}

/// Opens any counter-example. Returns the program's mistake, if it is known.
pub(super) fn show(result: &StressResult, context: &mut Context<'_>) -> Option<Comparison> {
    let mut report = Report::new("No mistake found", result.to_string());
    let mut comparison = None;
    if let Some(Hint::OtherDialect(dialect)) =
        result.failure.as_ref().and_then(|failure| failure.hint.as_ref())
    {
        let judge = dialect.rules().title;
        let body = format!(
            "The program is right on simple levels in the text of {judge}. Test it again, with that judge chosen."
        );
        context.feedback.queue(Report::new("Is it for another judge?", body));
        return None;
    } else if let Some(failure) = &result.failure {
        if !context.append("Add Counter-Example", failure.named_levels(), true) {
            return None;
        }
        comparison = failure
            .mistake_to_show()
            .map(|(mistake, printed)| Comparison { mistake, printed: Some(printed) });
        report = Report::new(
            "Found a counter-example",
            format!("{result}\n\nThe level is now open, at the end of the pack."),
        );
        report.is_beside_level = true;
        if comparison.is_some() {
            report.body += " Its maps show a search with that mistake beside the right one.";
        }
    }
    context
        .feedback
        .queue(report.with_warnings(&result.notes).with_warnings(&result.warnings).wide());
    comparison
}
