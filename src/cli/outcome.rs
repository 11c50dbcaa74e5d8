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
use crate::words::with_full_stop;

pub type Outcome = Result<Status, Failure>;

pub enum Status {
    Fine,
    FoundSomething,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The reader of the output, such as `head`, has stopped reading.
    #[error("{}", tr!("cli-closed-pipe"))]
    ClosedPipe,
    #[error("{}", tr!("cli-bad-input", path = name_of(.0), line = .1.line(), column = .1.column(), message = .1.message(), excerpt = .1.excerpt()))]
    BadInput(PathBuf, Diagnostic),
    #[error("{}", tr!("cli-no-such-level", number, path = name_of(path), levels))]
    NoSuchLevel { path: PathBuf, number: NonZeroUsize, levels: usize },
    #[error("{}", tr!("cli-nothing-to-move", level, at))]
    NothingToMove { level: String, at: Position },
    #[error("{}", tr!("cli-area-outside", level, flag, area))]
    AreaOutside { level: String, flag: &'static str, area: Area },
    #[error("{}", tr!("cli-would-lose", loss = .0))]
    WouldLose(WouldLose),
    #[error("{}", tr!("cli-cannot-add", loss = .0))]
    CannotAdd(WouldLose),
    #[error("{}", tr!("cli-add-to-stream"))]
    AddToStream,
    #[error("{}", tr!("cli-no-tests", path = name_of(.0)))]
    NoTests(PathBuf),
    #[error("{}", tr!("storage-cannot-read", path = name_of(.0), cause = describe(.1)))]
    Input(PathBuf, io::Error),
    #[error("{}", tr!("cli-output", cause = describe(.0)))]
    Output(io::Error),
    #[error("{}", tr!("cli-unwritable", path = name_of(.0), why = .1))]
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
    #[error("{}\n{WHERE_TO_PRINT}\n    {}", with_full_stop(.0), .1)]
    NeedsStateLine(Untraced, String),
    #[error("{}", tr!("cli-interrupts", cause = .0))]
    Interrupts(io::Error),
    /// The error is boxed because the command line does not depend on the editor's types.
    #[error("{}", tr!("cli-no-editor", why = .0))]
    NoEditor(Box<dyn std::error::Error>),
    #[error("{}", tr!("cli-no-editor", why = tr!("cli-built-without-editor")))]
    BuiltWithoutEditor,
}
