//! The flags that `stress`, `judge` and `trace` share.

use std::ffi::OsString;

use super::output::tell;
use super::shell;
use crate::contest::program::{Program, ProgramOptions, TestingError, USUAL_MEGABYTES};
use crate::control::Control;

#[derive(clap::Args)]
pub struct ProgramFlags {
    /// Stop a run that uses more memory than this
    #[arg(long, value_name = "MB", default_value_t = USUAL_MEGABYTES, value_parser = megabytes)]
    memory: u32,
    /// More options for the compiler of a source file, such as "-std=c++11 -O0"
    #[arg(long, value_name = "OPTIONS", allow_hyphen_values = true)]
    flags: Option<String>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("cli-not-megabytes"))]
struct NotMegabytes;

fn megabytes(text: &str) -> Result<u32, NotMegabytes> {
    text.parse().ok().filter(|&megabytes| megabytes > 0).ok_or(NotMegabytes)
}

impl ProgramFlags {
    pub fn options(&self) -> ProgramOptions {
        ProgramOptions::new(self.flags.as_deref().unwrap_or_default(), self.memory)
    }

    /// `words` are a source file or a command, and then its arguments.
    pub fn prepare(
        &self,
        mut words: Vec<OsString>,
        control: &Control,
    ) -> Result<Program, TestingError> {
        for flag in ["--dialect", "--memory", "--timeout", "--flags"] {
            if words[1..].iter().any(|argument| argument == flag) {
                tell(tr!("cli-flag-goes-to-program", flag));
            }
        }
        Program::prepare(words.remove(0), words, &self.options(), control)
    }

    /// The flags that are not at their defaults, each after a space, to be pasted into a shell.
    pub fn as_typed(&self) -> String {
        let mut text = String::new();
        if self.memory != USUAL_MEGABYTES {
            text += &format!(" --memory {}", self.memory);
        }
        if let Some(flags) = &self.flags {
            text += &format!(" --flags {}", shell::word(flags));
        }
        text
    }
}
