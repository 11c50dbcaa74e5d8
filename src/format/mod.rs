//! Bytes to levels and back, with no I/O.

mod decode;
mod diagnostic;
mod judge;
mod ron;

use std::path::Path;

pub use decode::decode_lossy;
pub use diagnostic::Diagnostic;
pub use judge::{read_bare_rows, validate};

use crate::maze::Level;

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_LEVELS: usize = 1_000_000;
const PAST_LEVEL_LIMIT: &str = "past the limit of 1,000,000 levels a file";
const PAST_BYTE_LIMIT: &str = "past the limit of 64 MiB a file";

/// A way to store levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The judge's input format. It has no names.
    Judge,
    /// keymaze's own versioned format.
    Ron,
}

impl Format {
    /// RON for a path that ends in `.ron`, and judge text for any other.
    pub fn for_path(path: &Path) -> Self {
        let is_ron =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        if is_ron { Self::Ron } else { Self::Judge }
    }
}

/// What [`read`] found in a file.
#[derive(Clone, Debug)]
pub struct Pack {
    pub(crate) levels: Vec<Level>,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Pack {
    /// The levels in order; there is at least one.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The levels, taken out of the pack.
    pub fn into_levels(self) -> Vec<Level> {
        self.levels
    }

    /// One for each piece of text that was skipped, such as a title.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// Reads judge text or RON, telling them apart by content.
///
/// # Errors
/// The place and cause of the first fault.
pub fn read(bytes: &[u8]) -> Result<Pack, Diagnostic> {
    read_in_parallel(bytes, 1)
}

/// Like [`read`], on up to `jobs` threads.
pub fn read_in_parallel(bytes: &[u8], jobs: usize) -> Result<Pack, Diagnostic> {
    if let Some(levels) =
        (bytes.len() <= MAX_BYTES).then(|| judge::read_clean(bytes, jobs)).flatten()
    {
        return Ok(Pack { levels, warnings: Vec::new() });
    }
    let text = decode::decode(bytes)?;
    if ron::is_ron(&text) {
        Ok(Pack { levels: ron::read(&text)?, warnings: Vec::new() })
    } else {
        judge::read(&text)
    }
}

/// Why [`write()`] refused: the result could not have been read back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the file would be {0}")]
pub struct WriteError(Unreadable);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Unreadable {
    #[error("without levels")]
    Empty,
    #[error("{PAST_LEVEL_LIMIT}")]
    TooManyLevels,
    #[error("{PAST_BYTE_LIMIT}")]
    TooLarge,
}

/// The text of a file that holds `levels`.
///
/// # Errors
/// With no levels, more than 1,000,000, or more than 64 MiB of text.
pub fn write<'a>(
    levels: impl IntoIterator<Item = &'a Level>,
    format: Format,
) -> Result<String, WriteError> {
    let mut text = String::from(if format == Format::Ron { ron::OPENING } else { "" });
    let closing = if format == Format::Ron { ron::CLOSING } else { "" };
    let (mut count, mut has_goals) = (0, false);
    for level in levels {
        match format {
            Format::Judge => judge::write_level(&mut text, level),
            Format::Ron => ron::write_level(&mut text, level),
        }
        count += 1;
        has_goals |= level.goal.is_some();
        check_limits(count, text.len() + closing.len())?;
    }
    if count == 0 {
        return Err(WriteError(Unreadable::Empty));
    }
    if has_goals && format == Format::Ron {
        ron::raise_version(&mut text, 0);
    }
    Ok(text + closing)
}

/// Appends compact RON of any size, for a copy that must be whole.
pub fn write_unlimited<'a>(text: &mut String, levels: impl IntoIterator<Item = &'a Level>) {
    ron::write_compact(text, levels);
}

/// Like [`read`], but RON may be of any size.
pub fn read_unlimited(text: &str) -> Result<Vec<Level>, Diagnostic> {
    if ron::is_ron(text) { ron::read(text) } else { read(text.as_bytes()).map(Pack::into_levels) }
}

/// One level as judge text, which no limit can refuse.
pub fn judge_text(level: &Level) -> String {
    let mut text = String::new();
    judge::write_level(&mut text, level);
    text
}

pub fn check_limits(levels: usize, bytes: usize) -> Result<(), WriteError> {
    if levels > MAX_LEVELS {
        Err(WriteError(Unreadable::TooManyLevels))
    } else if bytes > MAX_BYTES {
        Err(WriteError(Unreadable::TooLarge))
    } else {
        Ok(())
    }
}
