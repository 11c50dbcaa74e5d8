//! The ways in which a file can differ from judge-legal text, with their messages.

use std::ops::RangeInclusive;

use super::dialect::Dialect;
use super::limit::Limit;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error("{}", tr!("format-past-limit", limit = .0))]
    PastLimit(Limit),
    #[error("{}", tr!("validate-blank-line-at-top"))]
    BlankLineAtTop,
    #[error("{}", tr!("validate-second-blank-line"))]
    SecondBlankLine,
    #[error("{}", tr!("validate-byte-order-mark"))]
    ByteOrderMark,
    #[error("{}", tr!("validate-utf16"))]
    Utf16,
    #[error("{}", tr!("validate-ron"))]
    Ron,
    #[error("{}", tr!("validate-cr-lf"))]
    CrLf,
    #[error("{}", tr!("validate-cr"))]
    Cr,
    #[error("{}", tr!("validate-no-final-line-end"))]
    NoFinalLineEnd,
    #[error("{}", tr!("validate-blank-line-at-end"))]
    BlankLineAtEnd,
    #[error("{}", tr!("validate-no-levels"))]
    NoLevels,
    #[error("{}", tr!("validate-indent"))]
    Indent,
    #[error("{}", tr!("validate-trailing-blanks"))]
    TrailingBlanks,
    #[error("{}", tr!("validate-text-after-last-line"))]
    TextAfterLastLine,
    #[error("{}", tr!("validate-blank-line-in-level"))]
    BlankLineInLevel,
    #[error("{}", tr!("validate-row-without-header"))]
    RowWithoutHeader,
    #[error("{}", tr!("validate-junk-at-top"))]
    JunkAtTop,
    #[error("{}", tr!("validate-junk-after-level"))]
    JunkAfterLevel,
    #[error("{}", tr!("validate-blanks-on-empty-line"))]
    BlanksOnEmptyLine,
    #[error("{}", tr!("validate-no-blank-line-after-levels"))]
    NoBlankLineAfterLevels,
    #[error("{}", tr!("validate-terminator"))]
    Terminator,
    #[error("{}", tr!("validate-doubled-blank"))]
    DoubledBlank,
    #[error("{}", tr!("validate-comma"))]
    Comma,
    #[error("{}", tr!("validate-other-separator"))]
    OtherSeparator,
    #[error("{}", tr!("validate-junk-after-header"))]
    JunkAfterHeader,
    #[error("{}", tr!("validate-no-blank-line-between-levels"))]
    NoBlankLineBetweenLevels,
    #[error("{}", tr!("validate-second-level"))]
    SecondLevel,
    #[error("{}", tr!("validate-not-digits"))]
    NotDigits,
    #[error("{}", tr!("validate-leading-zero"))]
    LeadingZero,
    #[error("{}", tr!("validate-extra-row"))]
    ExtraRow,
    #[error("{}", tr!("validate-second-start"))]
    SecondStart,
    #[error("{}", tr!("validate-second-exit"))]
    SecondExit,
    #[error("{}", tr!("validate-blanks-between-cells"))]
    BlanksBetweenCells,
    #[error("{}", tr!("validate-no-start"))]
    NoStart,
    #[error("{}", tr!("validate-no-exit"))]
    NoExit,
    #[error("{}", tr!("validate-no-last-line", line = .0))]
    NoLastLine(&'static str),
    #[error("{}", tr!("validate-short-header", numbers = .0.header_length(), header = .0.header_form()))]
    ShortHeader(Dialect),
    #[error("{}", bad_size(legal, *is_rows, word))]
    BadSize { legal: RangeInclusive<usize>, is_rows: bool, word: String },
    #[error("{}", tr!("validate-bad-deadline", word = format_args!("{word:.24}")))]
    BadDeadline { word: String },
    #[error("{}", .1.no_tile_message(*.0))]
    NoTile(char, Dialect),
    #[error("{}", tr!("format-wrong-length", row, found, wanted))]
    WrongLength { row: usize, found: usize, wanted: usize },
    #[error("{}", tr!("validate-missing-row", found, wanted))]
    MissingRow { found: usize, wanted: usize },
}

fn bad_size(legal: &RangeInclusive<usize>, is_rows: bool, word: &str) -> String {
    let (least, most) = legal.clone().into_inner();
    let word = format!("{word:.24}");
    match is_rows {
        true => tr!("validate-bad-rows", least, most, word),
        false => tr!("validate-bad-columns", least, most, word),
    }
}

impl Violation {
    /// The message without its details, for a count of many violations of one kind.
    pub fn kind(&self) -> String {
        match self {
            Self::ShortHeader(_) => tr!("validate-kind-short-header").into(),
            Self::BadSize { .. } => tr!("validate-kind-bad-size").into(),
            Self::BadDeadline { .. } => tr!("validate-kind-bad-deadline").into(),
            Self::NoTile(..) => tr!("validate-kind-no-tile").into(),
            Self::WrongLength { .. } => tr!("validate-kind-wrong-length").into(),
            Self::MissingRow { .. } => tr!("validate-kind-missing-row").into(),
            other => other.to_string(),
        }
    }
}
