//! Bytes to levels and back, with no I/O.

mod cause;
mod decode;
mod diagnostic;
mod dialect;
mod fingerprint;
mod judge;
mod limit;
mod ron;
mod signature;
mod style;
mod violation;

use std::path::Path;

pub use cause::Cause;
pub use decode::{decode_lossy, decode_source};
pub use diagnostic::Diagnostic;
pub use dialect::{Dialect, Framing, NO_DEADLINE};
pub use fingerprint::fingerprint;
pub use judge::{CleanText, read_bare_rows, validate};
pub use limit::{Limit, MAX_BYTES, MAX_LEVELS};
pub use signature::Product;
use strum::VariantArray;
pub use style::FileStyle;

use crate::maze::{Cover, Level};
use crate::words::{labelled, semicolons, visible};

/// A larger text that cannot be read is not tried in the other dialects.
const MOST_BYTES_GUESSED: usize = 16 << 20;

/// How the first line of a recovery file begins. The rest of that file is a RON pack.
pub const RECOVERY_PREFIX: &str = "// keymaze recovery ";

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
    pub(crate) cover: Cover,
    pub(crate) levels: Vec<Level>,
    pub(crate) style: FileStyle,
    /// Whether the file holds anything that writing this pack back would drop, such as prose.
    pub(crate) has_other_text: bool,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) posted: Vec<Posted>,
    /// The decoded text if it has posted answers, and otherwise empty.
    pub(crate) text: String,
}

/// An answer that stood beside a level in the text.
#[derive(Clone, Copy, Debug)]
pub struct Posted {
    pub level: usize,
    pub offset: usize,
    pub answer: Option<u32>,
}

impl Pack {
    pub(crate) fn of(levels: Vec<Level>) -> Self {
        Self {
            cover: Cover::default(),
            levels,
            style: FileStyle::default(),
            has_other_text: false,
            warnings: Vec::new(),
            posted: Vec::new(),
            text: String::new(),
        }
    }

    #[doc(hidden)]
    pub fn cover(&self) -> &Cover {
        &self.cover
    }

    /// The levels in order; there is at least one.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The levels, taken out of the pack.
    pub fn into_levels(self) -> Vec<Level> {
        self.levels
    }

    /// A warning if any text around the levels was skipped, such as a title.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// Reads judge text or RON, telling them apart by content.
///
/// # Errors
/// The place and cause of the first fault.
pub fn read(bytes: &[u8]) -> Result<Pack, Diagnostic> {
    read_in(Dialect::Hdu, bytes)
}

/// Like [`read`], with judge text in this dialect.
pub fn read_in(dialect: Dialect, bytes: &[u8]) -> Result<Pack, Diagnostic> {
    if let Some(text) = CleanText::check(dialect, bytes) {
        return Ok(Pack::of(text?.levels()));
    }
    let text = decode::decode(bytes)?;
    if ron::is_ron(&text) {
        // A comment or a name in an unknown encoding could not be written back as it was.
        let has_other_text =
            text.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(bytes).is_err();
        return Ok(Pack { has_other_text, ..ron::read(&text)? });
    }
    judge::read(&text, dialect).map_err(|fault| {
        let is_final = *fault.cause() == Limit::Levels.into() || text.len() > MOST_BYTES_GUESSED;
        let has_starts = |pack: Pack| pack.levels.iter().all(|level| level.grid.start().is_some());
        let fits =
            |&other: &Dialect| other != dialect && judge::read(&text, other).is_ok_and(has_starts);
        match Dialect::VARIANTS.iter().copied().find(|other| !is_final && fits(other)) {
            Some(other) => Diagnostic::at(&text, fault.offset(), Cause::OtherDialect(other)),
            None => fault,
        }
    })
}

/// The dialect in which to read tests for `judge`. They may be in keymaze's own dialect, since some
/// judges allow only one level in a file.
pub fn dialect_of_tests(judge: Dialect, bytes: &[u8]) -> Dialect {
    let is_own_text = judge != Dialect::Hdu
        && read_in(judge, bytes).is_err_and(|error| error.dialect() == Some(Dialect::Hdu));
    if is_own_text { Dialect::Hdu } else { judge }
}

/// Why [`write()`] refused: the result could not have been read back.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct WriteError(Unreadable);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Unreadable {
    #[error("{}", tr!("format-unwritable-empty"))]
    Empty,
    #[error("{}", tr!("format-unwritable-past-limit", limit = .0))]
    PastLimit(Limit),
    #[error("{}", tr!("format-unwritable-several-levels", judge = .0.rules().title))]
    SeveralLevels(Dialect),
    #[error("{}", tr!("format-unwritable-level", judge = .0.rules().title, level = .1))]
    Unfit(Dialect, String),
}

/// The text of a file that holds `levels`.
///
/// # Errors
/// With no levels, more than 1,000,000, or more than 64 MiB of text.
pub fn write<'a>(
    levels: impl IntoIterator<Item = &'a Level>,
    format: Format,
) -> Result<String, WriteError> {
    write_with_cover(&Cover::default(), levels, format)
}

/// Like [`write()`]. Only RON stores the cover.
pub fn write_with_cover<'a>(
    cover: &Cover,
    levels: impl IntoIterator<Item = &'a Level>,
    format: Format,
) -> Result<String, WriteError> {
    let (mut text, closing) = match format {
        Format::Judge => Default::default(),
        Format::Ron => ron::writer::frame(cover),
    };
    let mut count = 0;
    for level in levels {
        match format {
            Format::Judge => judge::write_level(&mut text, level),
            Format::Ron => ron::writer::write_level(&mut text, level),
        }
        count += 1;
        check_limits(count, text.len() + closing.len())?;
    }
    if count == 0 {
        return Err(WriteError(Unreadable::Empty));
    }
    Ok(text + &closing)
}

/// Writes judge text in any dialect. Only `Dialect::Hdu` accepts levels that are not judge-legal.
pub fn write_in<'a>(
    dialect: Dialect,
    levels: impl IntoIterator<Item = &'a Level>,
) -> Result<String, WriteError> {
    if dialect == Dialect::Hdu {
        return write(levels, Format::Judge);
    }
    let mut text = String::new();
    for (index, level) in levels.into_iter().enumerate() {
        let objections = dialect.objections(level);
        if !objections.is_empty() {
            let why = labelled(visible(&level.label(index)), semicolons(objections));
            return Err(WriteError(Unreadable::Unfit(dialect, why)));
        }
        check_count(dialect, index + 1)?;
        judge::write_level_in(dialect, &mut text, level);
        check_limits(index + 1, text.len() + "\n0 0\n".len())?;
    }
    match dialect.rules().framing {
        _ if text.is_empty() => Err(WriteError(Unreadable::Empty)),
        Framing::Until(last) => Ok(text + "\n" + last + "\n"),
        Framing::OneLevel | Framing::UntilEnd => Ok(text),
    }
}

/// One level as this judge's text, or as keymaze's own if this judge would not take it.
pub fn level_text(judge: Dialect, level: &Level) -> String {
    write_in(judge, [level]).unwrap_or_else(|_| judge_text(level))
}

/// Reads what [`level_text`] wrote, and says in which dialect it was.
pub fn read_level_text(judge: Dialect, text: &str) -> Result<(Pack, Dialect), Diagnostic> {
    let dialect = dialect_of_tests(judge, text.as_bytes());
    read_in(dialect, text.as_bytes()).map(|pack| (pack, dialect))
}

pub fn check_count(dialect: Dialect, levels: usize) -> Result<(), WriteError> {
    let is_too_many = levels > 1 && dialect.rules().framing == Framing::OneLevel;
    if is_too_many { Err(WriteError(Unreadable::SeveralLevels(dialect))) } else { Ok(()) }
}

/// Appends compact RON with no size limit, for a copy that must hold every level.
pub fn write_unlimited<'a>(
    text: &mut String,
    cover: &Cover,
    levels: impl IntoIterator<Item = &'a Level>,
) {
    ron::writer::write_compact(text, cover, levels);
}

/// Like [`read`], but RON may be of any size.
pub fn read_unlimited(text: &str) -> Result<Pack, Diagnostic> {
    if ron::is_ron(text) { ron::read(text) } else { read(text.as_bytes()) }
}

/// One level as judge text. This cannot fail, since one level is within every limit.
pub fn judge_text(level: &Level) -> String {
    let mut text = String::new();
    judge::write_level(&mut text, level);
    text
}

pub fn check_limits(levels: usize, bytes: usize) -> Result<(), WriteError> {
    if levels > MAX_LEVELS {
        Err(WriteError(Unreadable::PastLimit(Limit::Levels)))
    } else if bytes > MAX_BYTES {
        Err(WriteError(Unreadable::PastLimit(Limit::Bytes)))
    } else {
        Ok(())
    }
}
