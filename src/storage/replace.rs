//! Replaces a file's bytes, and nothing else about it.
//!
//! The best way is to write a sibling, sync it and rename it, so that the file is always whole.
//! Where that is refused or would lose metadata, the file is backed up and then written in place.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::paths::{folder_of, is_special, link_target};
use super::retry::{is_refusal, patiently};
use super::steps::{Before, Step, is_unsupported, sync, sync_folder};
use super::{backup, describe, metadata};
use crate::control::Control;
use crate::words::visible_path;

type Rename = fn(&Path, &Path) -> io::Result<()>;

/// Unlike `NamedTempFile::persist`, it can replace a file that another program has open on Windows.
const PLAIN_RENAME: Rename = |from, to| patiently(|| fs::rename(from, to));

/// Replaces the file whole or not at all. It writes through a symbolic link, and refuses a
/// read-only file. A cancel that comes before the last step leaves the old file as it was.
pub fn replace(path: &Path, bytes: &[u8], control: &Control) -> io::Result<()> {
    replace_stepwise(path, bytes, &|step| match step {
        Step::Rename | Step::Overwrite => control.check().map_err(io::Error::other),
        _ => Ok(()),
    })
}

/// Replaces the settings or a recovery file. It always renames, even if that parts a hard link.
pub fn replace_own(path: &Path, bytes: &[u8]) -> io::Result<()> {
    refuse_read_only(path)?;
    let target = link_target(path);
    let new = sibling(&target, &|_| Ok(()))?;
    metadata::carry_over(&target, &new);
    rename_over(new, &target, bytes, PLAIN_RENAME, &|_| Ok(()))
}

pub fn refuse_read_only(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, tr!("storage-read-only")))
        }
        _ => Ok(()),
    }
}

pub(super) fn replace_stepwise(path: &Path, bytes: &[u8], before: Before<'_>) -> io::Result<()> {
    if is_special(path) {
        return File::options().write(true).open(path)?.write_all(bytes);
    }
    let target = link_target(path);
    if !path.try_exists()? {
        return rename_over(sibling(&target, before)?, &target, bytes, PLAIN_RENAME, before);
    }
    refuse_read_only(path)?;
    // A rename needs no write permission on the file, so check that permission first.
    open_to_write(path)?;
    let new = sibling(&target, before).ok().filter(|new| metadata::carry_over(&target, new));
    match new.map(|new| rename_over(new, &target, bytes, metadata::rename, before)) {
        // Such as a mount point in a container, or a file that a program keeps open on Windows.
        Some(Err(error)) if is_refusal(&error) || is_unsupported(&error) => {
            write_in_place(path, bytes, before)
        }
        Some(outcome) => outcome,
        None => write_in_place(path, bytes, before),
    }?;
    backup::delete_backup(path);
    Ok(())
}

fn open_to_write(path: &Path) -> io::Result<File> {
    patiently(|| File::options().write(true).open(path))
}

/// A temporary file beside `target`, with the permissions of an ordinary new file.
fn sibling(target: &Path, before: Before<'_>) -> io::Result<NamedTempFile> {
    before(Step::Create)?;
    tempfile::Builder::new()
        .prefix(".keymaze-")
        .make_in(folder_of(target), |path| File::create_new(path))
}

fn rename_over(
    mut new: NamedTempFile,
    target: &Path,
    bytes: &[u8],
    rename: Rename,
    before: Before<'_>,
) -> io::Result<()> {
    before(Step::Write)?;
    new.as_file_mut().write_all(bytes)?;
    sync(new.as_file(), before)?;
    before(Step::Rename)?;
    let mut path = new.into_temp_path();
    rename(&path, target)?;
    path.disable_cleanup(true);
    sync_folder(target);
    Ok(())
}

fn write_in_place(path: &Path, bytes: &[u8], before: Before<'_>) -> io::Result<()> {
    let old = patiently(|| fs::read(path))?;
    let mut file = open_to_write(path)?;
    // An earlier backup is the last whole version, so it stays until this write has succeeded.
    let earlier = backup::backup_of(path);
    let copy = earlier.clone().map_or_else(|| backup::make(path, &old, before), Ok)?;
    let Err(failure) = overwrite(&mut file, bytes, Step::Overwrite, before) else { return Ok(()) };
    if overwrite(&mut file, &old, Step::Restore, before).is_ok() {
        if earlier.is_none() {
            backup::delete_backup(path);
        }
        return Err(failure);
    }
    let (why, kept) = (describe(&failure), visible_path(&copy));
    Err(io::Error::new(failure.kind(), tr!("storage-may-be-damaged", why, kept)))
}

/// Truncates only after writing, so that on a full disk there is room to restore the old bytes.
fn overwrite(file: &mut File, bytes: &[u8], step: Step, before: Before<'_>) -> io::Result<()> {
    file.rewind()?;
    file.write_all(bytes)?;
    before(step)?;
    file.set_len(bytes.len() as u64)?;
    sync(file, before)
}
