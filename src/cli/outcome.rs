//! How a subcommand can end.

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::paths::name_of;
use crate::contest::export::ExportError;
use crate::contest::program::TestingError;
use crate::contest::tracing::{Untraced, WHERE_TO_PRINT};
use crate::design::DesignError;
use crate::format::{Diagnostic, WriteError};
use crate::maze::{Area, Position};
use crate::picture::PictureError;
use crate::publish::PublishError;
use crate::storage::{FileError, WouldLose, describe};
use crate::words::count;

pub type Outcome = Result<Status, Failure>;

pub enum Status {
    Fine,
    FoundSomething,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The reader of the output, such as `head`, has stopped reading.
    #[error("the pipe was closed")]
    ClosedPipe,
    #[error("{}:{}:{}: error: {}\n{}", name_of(.0), .1.line(), .1.column(), .1.message(), .1.excerpt())]
    BadInput(PathBuf, Diagnostic),
    #[error("there is no level {number}: {} has {}", name_of(path), count(levels, "level"))]
    NoSuchLevel { path: PathBuf, number: NonZeroUsize, levels: usize },
    #[error("{level} has no key, door, start or exit to move at {at}")]
    NothingToMove { level: String, at: Position },
    #[error("{level} is too small for the {flag} area ({area})")]
    AreaOutside { level: String, flag: &'static str, area: Area },
    #[error("{0}.\nNothing was written. Choose another name, or add --force to accept that loss.")]
    WouldLose(WouldLose),
    #[error("{0}.\nNothing was added. Give --add-to another file.")]
    CannotAdd(WouldLose),
    #[error("--add-to needs the name of a file, not `-`")]
    AddToStream,
    #[error("{} contains no tests that can be used", name_of(.0))]
    NoTests(PathBuf),
    #[error("cannot read {}: {}", name_of(.0), describe(.1))]
    Input(PathBuf, io::Error),
    #[error("cannot write the output: {}", describe(.0))]
    Output(io::Error),
    #[error("cannot write {}: {}", name_of(.0), .1)]
    Unwritable(PathBuf, WriteError),
    #[error(transparent)]
    PastLimit(#[from] WriteError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Design(#[from] DesignError),
    #[error(transparent)]
    Export(#[from] ExportError),
    #[error(transparent)]
    Picture(#[from] PictureError),
    #[error(transparent)]
    Publish(#[from] PublishError),
    #[error(transparent)]
    Stress(#[from] TestingError),
    #[error(transparent)]
    Untraceable(Untraced),
    #[error("{0}.\n{WHERE_TO_PRINT}\n    {1}")]
    NeedsStateLine(Untraced, String),
    #[error("cannot set up the handler for Ctrl+C: {0}")]
    Interrupts(io::Error),
    /// The error is boxed because the command line does not depend on the editor's types.
    #[error("{0}.\n`keymaze solve FILE` solves levels in the terminal.")]
    NoEditor(Box<dyn std::error::Error>),
}
