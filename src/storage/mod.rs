//! Reading files within the size limit, and the one way to write them.

mod backup;
mod gate;
mod lock;
mod loss;
mod metadata;
mod origin;
mod paths;
mod replace;
mod retry;
mod staging;
mod steps;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use backup::{backup_of, delete_backup};
pub use gate::{Consent, Edit, NotWritten, check, create, write};
pub use loss::{Holding, Loss, WouldLose};
pub use origin::{Origin, style_for};
pub use paths::is_special;
pub use replace::replace_own;
use retry::patiently;
pub use staging::Staging;

use crate::format::MAX_BYTES;
use crate::words::visible_path;

/// An I/O error, and what was being done to which file.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{}", tr!("storage-cannot-read", path = visible_path(.0), cause = describe(.1)))]
    Read(PathBuf, io::Error),
    #[error("{}", tr!("storage-cannot-write", path = visible_path(.0), cause = describe(.1)))]
    Write(PathBuf, io::Error),
}

impl FileError {
    pub fn reading(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Read(path.to_owned(), error)
    }

    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |error| Self::Write(path.to_owned(), error)
    }
}

/// Reads at most one byte past the limit, which is enough for the parser to refuse the input.
fn read_limited(source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(expected.min(most) as usize);
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_standard_input() -> io::Result<Vec<u8>> {
    // When redirected from a file, standard input has a size, which saves growing the buffer.
    let expected = fs::metadata("/dev/stdin").map_or(0, |source| source.len());
    read_limited(io::stdin().lock(), expected)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    patiently(|| {
        let file = File::open(path)?;
        let expected = file.metadata()?.len();
        read_limited(file, expected)
    })
}

/// An I/O error in words, without its number. The common ones are in the user's language.
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    let common = match error.kind() {
        _ if error.raw_os_error().is_none() => return text,
        io::ErrorKind::NotFound => tr!("storage-not-found"),
        io::ErrorKind::PermissionDenied => tr!("storage-permission-denied"),
        io::ErrorKind::IsADirectory => tr!("storage-is-a-directory"),
        io::ErrorKind::NotADirectory => tr!("storage-not-a-directory"),
        io::ErrorKind::StorageFull => tr!("storage-disk-full"),
        _ => text.split(" (os error").next().unwrap_or_default(),
    };
    common.into()
}
