//! What the status line and the warning banner say about files.

use std::path::PathBuf;

use super::source::Source;
use crate::editor::feedback::Feedback;
use crate::format::Diagnostic;
use crate::storage::FileError;
use crate::words::{joined, visible_path};

#[derive(Debug, thiserror::Error)]
pub enum FileNotice {
    #[error("{}", tr!("files-saved", path = visible_path(.0)))]
    Saved(PathBuf),
    #[error("{}", tr!("files-exported", path = visible_path(.0)))]
    Exported(PathBuf),
    #[error("{}", tr!("files-reloaded"))]
    Reloaded,
}

#[derive(Debug, thiserror::Error)]
pub enum FileWarning {
    #[error("{}", joined(.0.iter().map(skipped), "\n"))]
    SkippedText(Vec<(Source, Diagnostic)>),
    #[error("{}", tr!("files-no-such-level", number = .0))]
    NoSuchLevel(usize),
    #[error("{}", tr!("files-file-unreadable", why = .0))]
    FileUnreadable(FileError),
    #[error("{}", tr!("files-file-damaged", line = .0.line(), message = .0.message()))]
    FileDamaged(Diagnostic),
    #[error("{}", tr!("files-needs-new-name", path = .0))]
    NeedsNewName(String),
    #[error("{}", tr!("files-save-outdated"))]
    SaveOutdated,
    #[error("{}", tr!("files-no-recovery", why = .0))]
    NoRecovery(FileError),
    #[error("{}", tr!("files-settings-not-saved", why = .0))]
    SettingsNotSaved(FileError),
    #[error("{}", tr!("files-settings-not-understood", path = visible_path(.0)))]
    SettingsNotUnderstood(PathBuf),
}

fn skipped((source, warning): &(Source, Diagnostic)) -> String {
    tr!("files-skipped-text", source, line = warning.line(), message = warning.message())
}

impl FileWarning {
    /// Clears any warning that the open file is unreadable or damaged.
    pub(super) fn clear_about_open_file(feedback: &mut Feedback) {
        Self::clear_if(feedback, |shown| {
            matches!(shown, Self::FileUnreadable(_) | Self::FileDamaged(_))
        });
    }

    pub(super) fn clear_if(feedback: &mut Feedback, is_outdated: impl FnOnce(&Self) -> bool) {
        if feedback.warning().and_then(|warning| warning.get()).is_some_and(is_outdated) {
            feedback.clear_warning();
        }
    }
}
