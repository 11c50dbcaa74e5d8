//! How much memory a program uses, and how much it may use.

mod share;

use std::fmt;

use crate::translation::Phrase;

pub use share::Share;

const MEGABYTE: u64 = 1 << 20;

/// A resident size: the bytes of a program that are really in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Memory(pub(super) u64);

impl Memory {
    pub const UNLIMITED: Self = Self(u64::MAX);

    pub const fn from_megabytes(megabytes: u32) -> Self {
        Self(megabytes as u64 * MEGABYTE)
    }

    /// Rounded up to a tenth, so that a size just past a limit is shown as past it.
    pub fn megabytes(self) -> f64 {
        (self.0 as f64 * 10.0 / MEGABYTE as f64).ceil() / 10.0
    }
}

impl fmt::Display for Memory {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} MB", self.megabytes().ceil())
    }
}

/// A program used more memory than a judge allows, although keymaze let it finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("contest-past-judge-limit", used, judge, allowed))]
pub struct PastJudgeLimit {
    pub used: Memory,
    pub allowed: Memory,
    pub judge: Phrase,
}
