//! Reading files within the size limit, and the one way to write them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use crate::format::MAX_BYTES;
use crate::words::visible_path;

/// An I/O error, and what was being done to which file.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("cannot read {}: {}", visible_path(.0), describe(.1))]
    Read(PathBuf, io::Error),
    #[error("cannot write {}: {}", visible_path(.0), describe(.1))]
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

/// Reads one byte past the limit at most: enough for the reader to refuse it.
fn read_limited(source: impl Read, expected: u64) -> io::Result<Vec<u8>> {
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::with_capacity(expected.min(most) as usize);
    source.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_standard_input() -> io::Result<Vec<u8>> {
    // Redirected from a file, it has a size, which saves growing the buffer.
    let expected = fs::metadata("/dev/stdin").map_or(0, |source| source.len());
    read_limited(io::stdin().lock(), expected)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    let expected = file.metadata()?.len();
    read_limited(file, expected)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Create,
    Write,
    Sync,
    Rename,
}

/// Replaces the file whole or not at all: writes a temporary sibling, syncs it and renames it.
///
/// It keeps the file's permissions, writes through a symbolic link and refuses a read-only file.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace_stepwise(path, bytes, |_| Ok(()))
}

/// `before` runs ahead of each step, so that tests can fail it.
fn replace_stepwise(
    path: &Path,
    bytes: &[u8],
    before: impl Fn(Step) -> io::Result<()>,
) -> io::Result<()> {
    let old = match fs::metadata(path) {
        // A device or a pipe has no contents to lose, and must not be renamed over.
        Ok(old) if !old.is_file() => {
            return File::options().write(true).open(path)?.write_all(bytes);
        }
        Ok(old) if old.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        Ok(old) => {
            // A rename needs no right to write the file itself, so ask for that right first.
            File::options().write(true).open(path)?;
            Some(old)
        }
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = link_target(path);
    let folder =
        target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    before(Step::Create)?;
    let mut sibling = tempfile::Builder::new()
        .prefix(".keymaze-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only a privileged user may give a file away; for others it becomes their own.
            let _ = fchown(sibling.as_file(), Some(old.uid()), Some(old.gid()));
        }
        sibling.as_file().set_permissions(old.permissions())?;
    }
    before(Step::Write)?;
    sibling.as_file_mut().write_all(bytes)?;
    before(Step::Sync)?;
    sibling.as_file().sync_all()?;
    before(Step::Rename)?;
    sibling.persist(&target)?;
    // The new file is in place by now, and not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Follows symbolic links, even to a file that does not exist yet.
fn link_target(path: &Path) -> PathBuf {
    let follow = |path: &PathBuf| Some(path.parent()?.join(fs::read_link(path).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(64).last().unwrap_or_default()
}

/// An I/O error in words, without its number.
pub fn describe(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_at_any_step_leaves_the_old_file_and_no_litter() {
        for failing in [Step::Create, Step::Write, Step::Sync, Step::Rename] {
            let folder = tempfile::tempdir().unwrap();
            let path = folder.path().join("pack.ron");
            fs::write(&path, "old").unwrap();
            let fail =
                |step| if step == failing { Err(io::Error::other("no space")) } else { Ok(()) };
            assert!(replace_stepwise(&path, b"new", fail).is_err());
            assert_eq!(fs::read(&path).unwrap(), b"old", "{failing:?}");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "{failing:?}");
        }
    }

    #[test]
    fn a_read_only_file_is_not_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pack.ron");
        fs::write(&path, "old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_eq!(describe(&replace(&path, b"new").unwrap_err()), "the file is read-only");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real"), folder.path().join("link"));
        symlink("real", &link).unwrap();
        replace(&link, b"first").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, b"second").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"second");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
