//! What replacing a file would lose, and the words for it.

use std::fmt;
use std::path::PathBuf;

use crate::format::{self, Cause, MAX_BYTES, Product};
use crate::words::visible_path;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    /// All that the file holds.
    Whole(Holding),
    /// What another program wrote after the file was read.
    Changes(Holding),
    /// The text around the levels of a file that is edited in place.
    OtherText,
    /// The deadlines of a file that is edited in place.
    Deadlines,
    /// This backup from a write that was cut short.
    Backup(PathBuf),
}

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Holding {
    #[error("{}", tr!("common-levels", levels = .0))]
    Levels(usize),
    #[error("{}", tr!("storage-holds-levels-and-text", levels = .0))]
    LevelsAndText(usize),
    #[error("{}", tr!("storage-holds-damaged-levels"))]
    DamagedLevels,
    #[error("{}", tr!("storage-holds-own", product = .0))]
    Own(Product),
    #[error("{}", tr!("storage-holds-foreign", product = .0))]
    Foreign(Product),
    #[error("{}", tr!("storage-holds-text"))]
    Text,
    #[error("{}", tr!("storage-holds-data"))]
    Data,
    #[error("{}", tr!("storage-holds-unreadable"))]
    Unreadable,
}

impl Holding {
    pub fn of(bytes: &[u8]) -> Self {
        if let Some(product) = Product::of(bytes) {
            return if product.is_signed(bytes) {
                Self::Own(product)
            } else {
                Self::Foreign(product)
            };
        }
        let pack = format::read(bytes).or_else(|fault| match fault.dialect() {
            Some(dialect) => format::read_in(dialect, bytes),
            None => Err(fault),
        });
        match pack {
            Ok(pack) if pack.has_other_text => Self::LevelsAndText(pack.levels.len()),
            Ok(pack) => Self::Levels(pack.levels.len()),
            Err(_) if bytes.len() > MAX_BYTES || format::decode_lossy(bytes).contains('\0') => {
                Self::Data
            }
            Err(fault) if matches!(fault.cause(), Cause::NoLevels(_) | Cause::EmptyPack) => {
                Self::Text
            }
            Err(_) => Self::DamagedLevels,
        }
    }
}

/// The gate's refusal to replace a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WouldLose {
    pub path: PathBuf,
    pub loss: Loss,
    /// The hash of the bytes that would be lost.
    pub fingerprint: u64,
}

impl std::error::Error for WouldLose {}

impl fmt::Display for WouldLose {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = visible_path(&self.path);
        match &self.loss {
            Loss::Whole(holding) => out.write_str(&tr!("storage-would-lose-whole", path, holding)),
            Loss::Changes(holding) => {
                out.write_str(&tr!("storage-would-lose-changes", path, holding))
            }
            Loss::OtherText => out.write_str(&tr!("storage-would-lose-other-text", path)),
            Loss::Deadlines => out.write_str(&tr!("storage-would-lose-deadlines", path)),
            Loss::Backup(backup) => out.write_str(&tr!(
                "storage-would-lose-backup",
                path,
                backup = visible_path(backup)
            )),
        }
    }
}
