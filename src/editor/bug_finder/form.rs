//! What Find My Bug is to test, and how.

use std::path::{Path, PathBuf};

use crate::contest::program::{Language, PastedCode, Program, TestingError, split_words};
use crate::control::Control;
use crate::editor::contest::{Conditions, JudgeForm};
use crate::editor::files::expand;
use crate::format::{self, Cause, Dialect};

/// Longer text is not taken for a program.
const MOST_CODE_BYTES: usize = 256 << 10;

#[derive(Clone, Debug, PartialEq)]
pub struct BugForm {
    /// Code, or the path of a file.
    pub text: String,
    /// With `None`, the judge is found by running the program.
    pub judge: Option<Dialect>,
    pub seed: u64,
    pub tries_pack_first: bool,
    pub conditions: Conditions,
}

impl Default for BugForm {
    fn default() -> Self {
        Self {
            text: String::new(),
            judge: None,
            seed: 1,
            tries_pack_first: false,
            conditions: Conditions::default(),
        }
    }
}

impl BugForm {
    /// For the program in this column of the table of results, under the same conditions.
    pub fn for_judged(judged: &JudgeForm, column: usize) -> Option<Self> {
        Some(Self {
            text: judged.paths().get(column)?.to_string_lossy().into(),
            judge: Some(judged.choice.judge),
            conditions: judged.conditions.clone(),
            ..Self::default()
        })
    }
}

/// What the text of the form is.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum ProgramText {
    #[default]
    Empty,
    File(PathBuf),
    Code(PastedCode),
    /// Text is a command only after the user has said so.
    Command(String),
    /// One line that is neither a file nor code.
    UnknownLine,
    Unknown,
}

impl ProgramText {
    pub fn of(text: &str) -> Self {
        let is_one_line = !text.trim().contains('\n');
        if text.trim().is_empty() {
            Self::Empty
        } else if is_one_line && expand(text).is_file() {
            Self::File(expand(text))
        } else if let Some(code) = PastedCode::recognise(text) {
            Self::Code(code)
        } else if is_one_line {
            Self::UnknownLine
        } else {
            Self::Unknown
        }
    }

    pub fn can_be_tested(&self) -> bool {
        matches!(self, Self::File(_) | Self::Code(_) | Self::Command(_))
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path) } else { None }
    }

    /// `None` if it cannot be tested.
    pub(super) fn prepare(
        &self,
        conditions: &Conditions,
        control: &Control,
    ) -> Option<Result<Program, TestingError>> {
        let options = &conditions.program_options();
        match self {
            Self::File(path) => Some(Program::prepare(path.into(), Vec::new(), options, control)),
            Self::Code(code) => Some(Program::of_code(code, options, control)),
            Self::Command(command) => {
                let in_home = |word: String| match word.starts_with("~/") {
                    true => expand(&word).into(),
                    false => word.into(),
                };
                let mut words = split_words(command).into_iter().map(in_home);
                Some(Program::prepare(words.next()?, words.collect(), options, control))
            }
            Self::Empty | Self::UnknownLine | Self::Unknown => None,
        }
    }
}

pub fn is_program(path: &Path) -> bool {
    Language::of(path).is_some()
}

/// Whether pasted text is a program, with no levels in its comments to import.
pub fn is_only_code(text: &str) -> bool {
    text.len() <= MOST_CODE_BYTES
        && PastedCode::recognise(text).is_some()
        && format::read(text.as_bytes()).is_err_and(|why| matches!(why.cause(), Cause::NoLevels(_)))
}
