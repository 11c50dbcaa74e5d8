//! Dialogs, as data that the window draws.

use std::any::{Any, TypeId};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::path::Path;

/// Only the list in `editor/dialogs.rs` implements this, so no dialog can be left out of it.
pub trait Listed {}

/// The contents of a dialog, as data. The window draws a copy of a form, and sends that back
/// whenever the user has edited it.
pub trait Dialog: Listed + Any + Debug + Send {
    /// Whether it can be submitted. Other dialogs are only read or answered.
    fn is_form(&self) -> bool {
        true
    }

    /// Brings whatever is derived from the fields up to date.
    fn after_edit(&mut self) {}

    /// Receives a path that the user has browsed for.
    fn take_path(&mut self, _: &Path) {}
}

impl dyn Dialog {
    pub fn kind(&self) -> TypeId {
        (self as &dyn Any).type_id()
    }

    pub fn get<D: Dialog>(&self) -> Option<&D> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn into_inner<D: Dialog>(self: Box<Self>) -> Option<D> {
        (self as Box<dyn Any>).downcast().ok().map(|dialog| *dialog)
    }
}

/// Something to read and then close.
#[derive(Debug)]
pub struct Report {
    pub title: String,
    pub body: String,
    /// Whether it holds another program's output, which needs more room.
    pub is_wide: bool,
}

impl Dialog for Report {
    fn is_form(&self) -> bool {
        false
    }
}

impl Report {
    pub fn new(title: impl Into<String>, body: impl Display) -> Self {
        Self { title: title.into(), body: body.to_string(), is_wide: false }
    }

    /// A report whose body gives the error as the reason for its title.
    pub fn of_error(title: &str, why: impl Error) -> Self {
        Self::new(title, tr!("common-reason", why))
    }

    /// For background work that failed. Its error may have several lines.
    pub fn of_failure(work: impl Display, why: impl Error) -> Self {
        Self::new(tr!("editor-work-failed", work), tr!("editor-failure-reason", why)).wide()
    }

    #[must_use]
    pub fn wide(self) -> Self {
        Self { is_wide: true, ..self }
    }

    /// Appends a paragraph for each warning.
    #[must_use]
    pub fn with_warnings(mut self, warnings: &[impl std::fmt::Display]) -> Self {
        self.body.extend(warnings.iter().map(|note| format!("\n\n{}", tr!("common-note", note))));
        self
    }
}
