//! The causes of a [`Diagnostic`](super::Diagnostic), with their messages.

use super::dialect::Dialect;
use super::limit::Limit;
use super::violation::Violation;
use crate::maze::{BadLetters, RowCause};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    // In any file.
    #[error("{}", tr!("format-past-limit", limit = .0))]
    PastLimit(Limit),
    #[error("{}", tr!("format-broken-utf16"))]
    BrokenUtf16,
    #[error("{}", tr!("format-zero-byte"))]
    ZeroByte,
    #[error("{}", tr!("format-second-start", line, column))]
    SecondStart { line: usize, column: usize },

    // In judge text as a whole.
    #[error("{}", tr!("format-no-levels", header = .0.header_form()))]
    NoLevels(Dialect),
    #[error("{}", tr!("format-other-dialect", judge = .0.rules().title, dialect = .0))]
    OtherDialect(Dialect),

    #[error("{}", tr!("format-wrong-count", promised, found))]
    WrongCount { promised: u64, found: usize },

    // In a header.
    #[error("{}", tr!("format-number-past-limit", number, limit))]
    NumberPastLimit { number: String, limit: Limit },
    #[error("{}", part.bad_number(word))]
    BadNumber { part: HeaderPart, word: String },
    #[error("{}", tr!("format-short-header", part = .0.name(), header = .1.header_form()))]
    ShortHeader(HeaderPart, Dialect),
    #[error("{}", match .0.rules().has_deadline {
        true => tr!("format-fourth-number", header = .0.header_form()),
        false => tr!("format-third-number", header = .0.header_form()),
    })]
    LongHeader(Dialect),
    #[error("{}", tr!("format-header-without-rows"))]
    HeaderWithoutRows,
    #[error("{}", tr!("format-rows-without-header", header = .0.header_form()))]
    RowsWithoutHeader(Dialect),
    #[error("{}", tr!("format-sizes-swapped", rows, columns))]
    SizesSwapped { rows: usize, columns: usize },

    // In the rows.
    #[error("{}", tr!("format-no-rows"))]
    NoRows,
    #[error("{}", tr!("format-missing-row", promised, found))]
    MissingRow { promised: usize, found: usize },
    #[error("{}", tr!("format-extra-row", promised))]
    ExtraRow { promised: usize },
    #[error("{}", tr!("format-wrong-length", row, found, wanted))]
    WrongLength { row: usize, found: usize, wanted: usize },
    #[error("{}", .1.no_tile_message(*.0))]
    NoTile(char, Dialect),
    #[error("{}", tr!("format-ambiguous-ellipsis"))]
    AmbiguousEllipsis,
    #[error("{}", tr!("format-wrong-group", found, columns))]
    WrongGroup { found: usize, columns: usize },
    #[error("{}", tr!("format-wrong-cell-count", found, cells = rows * columns, rows, columns))]
    WrongCellCount { found: usize, rows: usize, columns: usize },

    // In RON.
    /// The RON parser's own message.
    #[error("{0:.200}")]
    RonSyntax(String),
    #[error("{}", tr!("format-newer-version", known))]
    NewerVersion { known: u64 },
    #[error("{}", tr!("format-version-zero"))]
    VersionZero,
    #[error("{}", tr!("format-empty-pack"))]
    EmptyPack,
    #[error("{}", tr!("format-bad-deadline"))]
    BadDeadline,
    #[error(transparent)]
    BadRows(RowCause),
    #[error(transparent)]
    BadGoal(GoalFault),

    // Warnings.
    #[error("{}", tr!("format-skipped-text", levels))]
    SkippedText { levels: usize },
    /// The level is counted from 1, and the answers are as the judge prints them.
    #[error("{}", tr!("format-wrong-answer", level, posted, right))]
    WrongAnswer { level: usize, posted: i64, right: i64 },

    // From `validate`.
    #[error(transparent)]
    NotJudgeLegal(Violation),
    #[error("{}", tr!("format-more-like-this", fault = .0.kind(), more = .1))]
    MoreLikeThis(Violation, usize),
}

impl From<Limit> for Cause {
    fn from(limit: Limit) -> Self {
        Self::PastLimit(limit)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GoalFault {
    #[error("{}", tr!("format-goal-minutes"))]
    Minutes,
    #[error("{}", tr!("format-goal-order", why = .0))]
    Order(BadLetters),
    #[error("{}", tr!("format-goal-decoys", why = .0))]
    Decoys(BadLetters),
    #[error("{}", tr!("format-goal-keep", area = format_args!("{:?}", .0)))]
    Keep((usize, usize, usize, usize)),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderPart {
    Rows,
    Columns,
    Deadline,
}

impl HeaderPart {
    /// In the order in which a header has them.
    pub const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::Deadline];

    fn name(self) -> &'static str {
        match self {
            Self::Rows => tr!("format-number-of-rows"),
            Self::Columns => tr!("format-number-of-columns"),
            Self::Deadline => "t",
        }
    }

    fn bad_number(self, word: &str) -> String {
        match self {
            Self::Deadline => tr!("format-bad-t", word),
            _ => tr!("format-bad-size", part = self.name(), word),
        }
    }
}
