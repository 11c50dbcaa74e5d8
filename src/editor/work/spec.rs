//! What a piece of background work is for, and how urgent it is.

use crate::editor::document::{Document, DocumentId, LevelId};
use crate::translation::Phrase;

#[derive(Clone, Copy, Debug)]
pub struct TaskSpec {
    pub priority: Priority,
    pub subject: Subject,
    /// For work that the status line shows.
    pub activity: Option<Activity>,
}

impl TaskSpec {
    pub fn new(priority: Priority, subject: Subject) -> Self {
        Self { priority, subject, activity: None }
    }

    #[must_use]
    pub fn shown_as(self, activity: Activity) -> Self {
        Self { activity: Some(activity), ..self }
    }
}

/// The most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    // These share one thread, so that nothing slower can hold up a verdict.
    Flood,
    Verdict,
    WayOnward,
    // These share a second thread, so that at most one of them runs alongside a verdict.
    Pointer,
    Goal,
    Explanation,
    Repairs,
    Map,
    Puzzle,
    Pack,
    Tidying,
    // Each of these has a thread of its own, because it is long or waits for a disk or a program.
    Computing,
    Reading,
    /// Never ends by itself.
    Watching,
    /// Could leave files or processes behind, so the editor waits for it when it closes.
    Writing,
}

/// A result is handed over only while its subject is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Not tied to a document, such as writing the settings file.
    Outside,
    Document(DocumentId),
    Level(DocumentId, LevelId),
}

impl Subject {
    pub fn document(document: &Document) -> Self {
        Self::Document(document.id())
    }

    pub fn open_level(document: &Document) -> Self {
        Self::Level(document.id(), document.entry().id())
    }

    pub(super) fn is_open_in(self, document: &Document) -> bool {
        [Self::Outside, Self::document(document), Self::open_level(document)].contains(&self)
    }
}

/// Work as the status line names it, such as "Saving".
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{name}")]
pub struct Activity {
    pub name: Phrase,
    pub can_be_cancelled: bool,
}

impl Activity {
    pub const fn new(name: Phrase) -> Self {
        Self { name, can_be_cancelled: true }
    }
}
