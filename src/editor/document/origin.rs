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

/// FNV-1a. Recovery files keep it, so it must not change between releases.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xCBF2_9CE4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3)
    })
}
