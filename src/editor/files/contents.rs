//! What to write to a file. It is passed along from one dialog to the next.

use std::error::Error;
use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::control::Control;
use crate::editor::document::{DocumentId, Snapshot};
use crate::editor::work::Activity;
use crate::examples::Example;
use crate::format::{Dialect, Format};
use crate::solve::Solver;
use crate::storage::Consent;

/// A request from the user that closes the document. It may have to wait for a save.
#[derive(Clone, Debug, PartialEq)]
pub enum NextStep {
    New,
    NewFromText,
    PickedFile,
    TypedPath,
    File(PathBuf),
    Example(Example),
    RecoveredWork,
    /// Opens the backup of this file.
    Backup(PathBuf),
    Quit,
}

/// An export holds its own copy of the levels, so no later edit can change what it writes.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    Document { id: DocumentId, format: Format, then: Option<NextStep> },
    Levels(Snapshot, Dialect),
    Other(Arc<dyn Export>),
}

pub type AnyError = Box<dyn Error + Send + Sync>;

/// The words on a dialog that asks for a path.
pub struct PathWording {
    pub verb: &'static str,
    pub typed_title: &'static str,
}

impl PathWording {
    pub fn export() -> Self {
        Self { verb: tr!("files-export"), typed_title: tr!("files-export-typed") }
    }
}

/// A file that another feature makes from levels, such as a picture.
pub trait Export: Debug + Send + Sync {
    fn wording(&self) -> PathWording;

    fn activity(&self) -> Activity;

    fn file_type(&self) -> FileType;

    /// The text that the suggested file name is made from.
    fn name(&self) -> &str;

    fn is_for_browser(&self) -> bool {
        false
    }

    /// This runs in the background.
    fn bytes(
        &self,
        path: &Path,
        solver: &mut Solver,
        control: &Control,
    ) -> Result<Vec<u8>, AnyError>;
}

/// An export is equal only to itself.
impl PartialEq for dyn Export {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}

pub struct FileType {
    pub name: &'static str,
    /// The extensions that the file dialog offers, with the default first.
    pub extensions: Vec<&'static str>,
    /// The extensions that are kept when the user types them.
    pub accepted: &'static [&'static str],
}

#[derive(Clone, Debug, PartialEq)]
pub struct WriteRequest {
    pub contents: Contents,
    pub path: PathBuf,
    /// What the user has agreed to lose of the file that is there.
    pub consent: Consent,
    /// Whether the user has accepted what judge text cannot store.
    pub accepts_caveats: bool,
}

impl WriteRequest {
    pub fn new(contents: Contents, path: PathBuf) -> Self {
        Self { contents, path, consent: Consent::Nothing, accepts_caveats: false }
    }
}

impl Contents {
    pub fn is_save(&self) -> bool {
        matches!(self, Self::Document { .. })
    }

    pub fn dialect(&self) -> Dialect {
        if let Self::Levels(_, dialect) = self { *dialect } else { Dialect::Hdu }
    }

    pub fn file_type(&self) -> FileType {
        let (name, extensions) = match self {
            Self::Document { format: Format::Ron, .. } => (tr!("files-type-pack"), vec!["ron"]),
            Self::Document { .. } | Self::Levels(..) => {
                (tr!("files-type-judge-text"), vec!["txt", "in"])
            }
            Self::Other(export) => return export.file_type(),
        };
        FileType { name, extensions, accepted: &["ron", "txt", "in"] }
    }
}
