//! The questions that are asked before a file is written or a document is closed.

use std::mem::discriminant;
use std::path::PathBuf;

use super::contents::{AnyError, NextStep, WriteRequest};
use crate::editor::feedback::{Dialog, Feedback};
use crate::storage::WouldLose;
use crate::words::{joined, visible_path, with_full_stop};

#[derive(Debug)]
pub enum Question {
    SaveChanges { title: String, then: NextStep },
    LoseDetails(WriteRequest, Vec<Caveat>),
    Overwrite(WriteRequest, WouldLose),
    WriteElsewhere(WriteRequest, AnyError),
    Reload { title: String },
    Restore { file: Option<PathBuf>, levels: usize },
    RestoreBackup { file: PathBuf, backup: PathBuf },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Choice {
    Accept,
    /// Throws work away. It is never the default.
    Discard,
}

/// What judge text would lose or lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Caveat {
    #[error("{}", tr!("files-caveat-names", count = .0, levels = .1))]
    Names(usize, usize),
    #[error("{}", tr!("files-caveat-goals", count = .0, levels = .1))]
    Goals(usize, usize),
    #[error("{}", tr!("files-caveat-hints", count = .0, levels = .1))]
    Hints(usize, usize),
    #[error("{}", tr!("files-caveat-cover"))]
    Cover,
    #[error("{}", tr!("files-caveat-comments"))]
    Comments,
    #[error("{}", tr!("files-caveat-deadlines", count = .0, levels = .1))]
    Deadlines(usize, usize),
    #[error("{}", tr!("files-caveat-incomplete", count = .0, levels = .1))]
    Incomplete(usize, usize),
    #[error("{}", tr!("files-caveat-not-judge-legal", count = .0, levels = .1))]
    NotJudgeLegal(usize, usize),
}

impl Dialog for Question {
    fn is_form(&self) -> bool {
        false
    }
}

impl Question {
    /// Shows the question at once, replacing any earlier question of the same kind.
    pub(super) fn ask(self, feedback: &mut Feedback) {
        feedback.close_all(|asked: &Self| discriminant(asked) == discriminant(&self));
        feedback.show(self);
    }

    pub fn title(&self) -> &'static str {
        match self {
            Self::SaveChanges { .. } => tr!("files-ask-save-changes"),
            Self::LoseDetails(..) => tr!("files-ask-lose-details"),
            Self::Overwrite(..) => tr!("files-ask-overwrite"),
            Self::WriteElsewhere(..) => tr!("files-ask-write-elsewhere"),
            Self::Reload { .. } => tr!("files-ask-reload"),
            Self::Restore { .. } => tr!("files-ask-restore"),
            Self::RestoreBackup { .. } => tr!("files-ask-restore-backup"),
        }
    }

    pub fn body(&self) -> String {
        match self {
            Self::SaveChanges { title, .. } => tr!("files-unsaved-changes", title),
            Self::LoseDetails(write, caveats) if write.contents.is_save() => {
                format!("{}\n\n{}", joined(caveats, "\n"), tr!("files-ron-keeps-everything"))
            }
            Self::LoseDetails(_, caveats) => joined(caveats, "\n"),
            Self::Overwrite(_, refusal) => with_full_stop(refusal),
            Self::WriteElsewhere(_, why) => tr!("common-reason", why),
            Self::Reload { title } => tr!("files-changed-elsewhere", title),
            Self::Restore { file: Some(file), levels } => {
                tr!("files-lost-work", path = visible_path(file), levels)
            }
            Self::Restore { file: None, levels } => tr!("files-lost-untitled-work", levels),
            Self::RestoreBackup { file, backup } => {
                tr!("files-backup-exists", path = visible_path(file), backup = visible_path(backup))
            }
        }
    }

    /// The buttons and their labels. The first is the default.
    pub fn choices(&self) -> Vec<(Choice, &'static str)> {
        let (accept, discard) = match self {
            Self::SaveChanges { .. } => (tr!("files-save"), Some(tr!("files-discard-changes"))),
            Self::LoseDetails(..) if self.would_lose_work() => {
                (tr!("files-save-as-ron"), Some(tr!("files-save-anyway")))
            }
            Self::LoseDetails(write, _) if write.contents.is_save() => {
                (tr!("files-save-anyway"), None)
            }
            Self::LoseDetails(..) => (tr!("files-export-anyway"), None),
            Self::Overwrite(..) => (tr!("files-choose-another-name"), Some(tr!("files-replace"))),
            Self::WriteElsewhere(write, _) if write.contents.is_save() => {
                (tr!("files-save-as"), None)
            }
            Self::WriteElsewhere(..) => (tr!("files-export-as"), None),
            Self::Reload { .. } => (tr!("files-keep-mine"), Some(tr!("files-reload"))),
            Self::Restore { .. } => (tr!("files-restore"), Some(tr!("files-delete-the-copy"))),
            Self::RestoreBackup { .. } => {
                (tr!("files-open-the-backup"), Some(tr!("files-delete-the-backup")))
            }
        };
        [(Choice::Accept, accept)]
            .into_iter()
            .chain(discard.map(|label| (Choice::Discard, label)))
            .collect()
    }

    /// Whether this asks about a save after which a part of the pack would be in no file.
    pub fn would_lose_work(&self) -> bool {
        let is_loss =
            |caveat: &Caveat| !matches!(caveat, Caveat::Incomplete(..) | Caveat::NotJudgeLegal(..));
        matches!(self, Self::LoseDetails(write, caveats) if write.contents.is_save() && caveats.iter().any(is_loss))
    }

    /// The label of the button that only closes the dialog.
    pub fn dismissal(&self) -> &'static str {
        match self {
            Self::Reload { .. } => tr!("files-decide-later"),
            Self::Restore { .. } | Self::RestoreBackup { .. } => tr!("files-ask-next-time"),
            _ => tr!("common-cancel"),
        }
    }
}
