//! RON packs. The stored form has its own types, so that a change to `Level` cannot break files.

mod comments;
mod goal;
mod outline;
mod present;
pub mod writer;

use std::borrow::Cow;

use goal::StoredGoal;
pub use outline::is_ron;
use present::present;
use serde::{Deserialize, Deserializer};

use super::cause::{Cause, GoalFault};
use super::diagnostic::second_start;
use super::{Diagnostic, Dialect, FileStyle, Format, Pack};
use crate::maze::{Cover, Grid, Level, LevelName, RowCause, RowFault};

/// Each version has only added optional fields, so one set of types reads them all.
const VERSION: u64 = 3;

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct StoredPack {
    version: u64,
    #[serde(default, deserialize_with = "present")]
    title: Option<String>,
    #[serde(default, deserialize_with = "present")]
    author: Option<String>,
    levels: Vec<CheckedLevel>,
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct StoredLevel<'a> {
    #[serde(default, deserialize_with = "present")]
    name: Option<String>,
    deadline: i64,
    #[serde(borrow)]
    rows: Vec<Row<'a>>,
    #[serde(default, deserialize_with = "present")]
    goal: Option<StoredGoal>,
    #[serde(default, deserialize_with = "present")]
    hint: Option<String>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for Row<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// Each level is checked as soon as it is parsed, so that its rows need not be kept as strings.
struct CheckedLevel {
    level: Result<Level, Box<Fault>>,
    has_name: bool,
}

enum Fault {
    Deadline,
    Rows(RowFault),
    Goal(GoalFault),
}

impl<'de> Deserialize<'de> for CheckedLevel {
    fn deserialize<D: Deserializer<'de>>(level: D) -> Result<Self, D::Error> {
        let StoredLevel { name, deadline, rows, goal, hint } = StoredLevel::deserialize(level)?;
        let has_name = name.is_some();
        let checked = match (u32::try_from(deadline), Grid::from_rows(&rows)) {
            (Ok(0) | Err(_), _) => Err(Fault::Deadline),
            (_, Err(fault)) => Err(Fault::Rows(fault)),
            (Ok(deadline), Ok(grid)) => {
                let goal = goal.map(|goal| goal.checked(&grid)).transpose().map_err(Fault::Goal);
                let level = Level::from_grid(name.unwrap_or_default(), deadline, grid)
                    .with_hint(&hint.unwrap_or_default());
                goal.map(|goal| level.with_goal(goal.unwrap_or_default()))
            }
        };
        Ok(Self { level: checked.map_err(Box::new), has_name })
    }
}

pub fn read(text: &str) -> Result<Pack, Diagnostic> {
    let version_offset = outline::check(text, VERSION)?;
    // RON ends comments only at LF, so convert CR-only line ends. Offsets stay the same.
    let parsed = if text.contains('\n') {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.replace('\r', "\n"))
    };
    let parsed = outline::without_continuations(&parsed).map_or(parsed, Cow::Owned);
    let pack: StoredPack = ron::from_str(&parsed).map_err(|error| {
        let is_about_word = matches!(
            error.code,
            ron::Error::NoSuchStructField { .. } | ron::Error::DuplicateStructField { .. }
        );
        let at = if is_about_word { error.span.start } else { error.span.end };
        let line_start: usize = parsed.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
        let into_line: usize =
            parsed[line_start..].chars().take(at.col - 1).map(char::len_utf8).sum();
        Diagnostic::at(text, line_start + into_line, Cause::RonSyntax(error.code.to_string()))
    })?;
    if pack.version > VERSION {
        return Err(outline::newer_version(text, version_offset, VERSION));
    } else if pack.version == 0 {
        return Err(Diagnostic::at(text, version_offset, Cause::VersionZero));
    } else if pack.levels.is_empty() {
        return Err(Diagnostic::at(text, outline::locate(text, 0).level, Cause::EmptyPack));
    }
    let levels = pack.levels.into_iter().enumerate().map(|(index, checked)| match checked.level {
        Ok(level) if checked.has_name => Ok(level),
        Ok(level) => Ok(Level { name: LevelName::numbered(index), ..level }),
        Err(fault) => Err(locate_fault(text, index, *fault)),
    });
    let (title, author) = (pack.title.unwrap_or_default(), pack.author.unwrap_or_default());
    let cover = Cover { title, author, ..Cover::default() };
    let style = FileStyle::plain(Format::Ron, Dialect::Hdu);
    let mut pack = Pack { cover, style, ..Pack::of(levels.collect::<Result<_, _>>()?) };
    comments::attach(&parsed, &mut pack);
    Ok(pack)
}

fn locate_fault(text: &str, level: usize, fault: Fault) -> Diagnostic {
    let places = outline::locate(text, level);
    match fault {
        Fault::Deadline => Diagnostic::at(text, places.field("deadline"), Cause::BadDeadline),
        Fault::Goal(fault) => {
            Diagnostic::at(text, places.field(fault.field()), Cause::BadGoal(fault))
        }
        Fault::Rows(RowFault { at, cause: RowCause::SecondStart { first } }) => {
            Diagnostic::at(text, places.cell(at), second_start(text, places.cell(first)))
        }
        Fault::Rows(RowFault { at, cause }) => {
            Diagnostic::at(text, places.cell(at), Cause::BadRows(cause))
        }
    }
}
