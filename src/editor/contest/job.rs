//! What the contest jobs share.

use std::time::{Duration, TryFromFloatSecsError};

use crate::contest::export::ExportError;
use crate::contest::program::{ProgramOptions, TestingError, USUAL_MEGABYTES};
use crate::contest::{generate, whole_round};
use crate::control::Control;
use crate::design::DesignError;
use crate::editor::document::Entry;
use crate::format::Dialect;
use crate::maze::{Level, LevelName};

/// How programs are run: the part that Find My Bug and judging share.
#[derive(Clone, Debug, PartialEq)]
pub struct Conditions {
    pub timeout_seconds: f64,
    pub megabytes: u32,
    /// For the compiler.
    pub flags: String,
}

impl Default for Conditions {
    fn default() -> Self {
        Self { timeout_seconds: 2.0, megabytes: USUAL_MEGABYTES, flags: String::new() }
    }
}

impl Conditions {
    pub fn timeout(&self) -> Result<Duration, JobError> {
        Ok(Duration::try_from_secs_f64(self.timeout_seconds)?)
    }

    pub fn program_options(&self) -> ProgramOptions {
        ProgramOptions::new(&self.flags, self.megabytes)
    }
}

/// Which levels are the tests, and for which judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestChoice {
    pub judge: Dialect,
    pub has_pack: bool,
    /// Whether a whole round of mixed levels comes after the pack's.
    pub has_traps: bool,
}

impl Default for TestChoice {
    fn default() -> Self {
        Self { judge: Dialect::Hdu, has_pack: true, has_traps: false }
    }
}

impl TestChoice {
    pub fn is_empty(self) -> bool {
        !self.has_pack && !self.has_traps
    }

    pub(super) fn levels(
        self,
        pack: Vec<Level>,
        control: &Control,
    ) -> Result<Vec<Level>, JobError> {
        let mut levels = if self.has_pack { pack } else { Vec::new() };
        if self.has_traps {
            for trap in generate(&whole_round(self.judge), control)? {
                levels.push(Level { name: LevelName::numbered(levels.len()), ..trap });
            }
        }
        if levels.is_empty() { Err(JobError::NoTests) } else { Ok(levels) }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum JobError {
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Testing(#[from] TestingError),
    #[error(transparent)]
    Design(#[from] DesignError),
    #[error("{}", tr!("contest-no-program"))]
    NoProgram,
    #[error("{}", tr!("contest-no-tests"))]
    NoTests,
    #[error(transparent)]
    Timeout(#[from] TryFromFloatSecsError),
}

/// The levels that are legal for this judge.
pub fn legal_levels(entries: &[Entry], dialect: Dialect) -> Vec<Level> {
    entries
        .iter()
        .map(Entry::level)
        .filter(|level| dialect.objections(level).is_empty())
        .cloned()
        .collect()
}
