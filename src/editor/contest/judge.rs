//! Judging several programs on the pack.

use std::path::{Path, PathBuf};

use super::job::{Conditions, JobError, TestChoice, legal_levels};
use crate::contest::judge::{self, Test, VerdictTable};
use crate::contest::program::TestingError;
use crate::control::Control;
use crate::editor::document::Entry;
use crate::editor::feedback::Dialog;
use crate::editor::files::expand;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct JudgeForm {
    /// A path on each line.
    pub programs: String,
    pub choice: TestChoice,
    pub conditions: Conditions,
}

impl Dialog for JudgeForm {
    fn take_path(&mut self, path: &Path) {
        let lines = format!("{}\n{}", self.programs.trim_end(), path.to_string_lossy());
        self.programs = lines.trim_start().into();
    }
}

impl Dialog for VerdictTable {
    fn is_form(&self) -> bool {
        false
    }
}

impl JudgeForm {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.programs.lines().filter(|line| !line.trim().is_empty()).map(expand).collect()
    }

    pub(super) fn run(
        &self,
        entries: &[Entry],
        control: &Control,
    ) -> Result<VerdictTable, JobError> {
        let judge = self.choice.judge;
        let levels = self.choice.levels(legal_levels(entries, judge), control)?;
        let tests = Test::each_of(&levels, judge).map_err(TestingError::from)?;
        let timeout = self.conditions.timeout()?;
        Ok(judge::judge(
            &self.paths(),
            &self.conditions.program_options(),
            &tests,
            judge,
            timeout,
            control,
        )?)
    }
}
