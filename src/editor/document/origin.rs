//! The file that a document came from or went to.

use std::path::PathBuf;

/// Recovery files keep these fields under these names.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Origin {
    pub path: PathBuf,
    /// Of the file's bytes at that time.
    pub fingerprint: u64,
    /// Whether it holds text that was skipped, which saving would lose.
    pub has_skipped_text: bool,
}
