//! What a file has beside its bytes: its owner, permissions, ACL, attributes and other names.

use std::fs::File;

/// Gives `new` all of that from `old`. Returns whether a rename over `old` would now lose nothing.
#[cfg(target_os = "linux")]
pub fn carry_over(old: &File, new: &File) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};

    let carry = || -> std::io::Result<bool> {
        let metadata = old.metadata()?;
        // Only a privileged user may give a file away.
        fchown(new, Some(metadata.uid()), Some(metadata.gid()))?;
        new.set_permissions(metadata.permissions())?;
        copy_attributes(old, new)?;
        Ok(metadata.nlink() == 1)
    };
    carry().unwrap_or(false)
}

/// Elsewhere an ACL cannot be read without unsafe code, so there is no knowing.
#[cfg(not(target_os = "linux"))]
pub fn carry_over(_: &File, _: &File) -> bool {
    false
}

/// The ACL is one of them. `new` may have inherited others from its folder.
#[cfg(target_os = "linux")]
fn copy_attributes(old: &File, new: &File) -> rustix::io::Result<()> {
    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr};

    let (wanted, present) = (attributes(old)?, attributes(new)?);
    for (name, _) in present.iter().filter(|(name, _)| wanted.iter().all(|(kept, _)| kept != name))
    {
        fremovexattr(new, &name[..])?;
    }
    let mut missing = wanted.iter().filter(|attribute| !present.contains(attribute));
    missing.try_for_each(|(name, value)| fsetxattr(new, &name[..], value, XattrFlags::empty()))
}

/// Each name and its value.
#[cfg(target_os = "linux")]
fn attributes(file: &File) -> rustix::io::Result<Vec<(Vec<u8>, Vec<u8>)>> {
    /// The kernel's limit, for the list of names and for a value.
    const MOST_BYTES: usize = 64 << 10;

    let mut names = vec![0; MOST_BYTES];
    let length = match rustix::fs::flistxattr(file, &mut names[..]) {
        Err(rustix::io::Errno::NOTSUP) => 0,
        listed => listed?,
    };
    let with_value = |name: &[u8]| {
        let mut value = vec![0; MOST_BYTES];
        let length = rustix::fs::fgetxattr(file, name, &mut value[..])?;
        Ok((name.to_vec(), value[..length].to_vec()))
    };
    names[..length]
        .split(|&byte| byte == 0)
        .filter(|name| !name.is_empty())
        .map(with_value)
        .collect()
}
