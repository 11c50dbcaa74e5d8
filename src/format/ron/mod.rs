//! RON packs. The file's structure is its own type, so that no change to `Level` can break a file.

mod outline;

use std::borrow::Cow;
use std::fmt::Write;

use serde::{Deserialize, Deserializer};

pub use outline::is_ron;

use super::Diagnostic;
use super::diagnostic::second_start;
use crate::maze::{Grid, Level, RowCause, RowFault, default_name};

const VERSION: u64 = 1;
pub const OPENING: &str = "(\n    version: 1,\n    levels: [\n";
pub const CLOSING: &str = "    ],\n)\n";

#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackV1 {
    version: u64,
    levels: Vec<CheckedLevel>,
}

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelV1<'a> {
    #[serde(default, deserialize_with = "present")]
    name: Option<String>,
    deadline: i64,
    #[serde(borrow)]
    rows: Vec<Row<'a>>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Row<'a>(#[serde(borrow)] Cow<'a, str>);

impl AsRef<str> for Row<'_> {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// A name is written bare, not as `Some(...)`.
fn present<'de, D: Deserializer<'de>>(name: D) -> Result<Option<String>, D::Error> {
    String::deserialize(name).map(Some)
}

/// Each level is checked as soon as it is parsed, so that its rows need not be kept as strings.
struct CheckedLevel(Result<(Option<String>, u32, Grid), Box<Fault>>);

enum Fault {
    Deadline,
    Rows(RowFault),
}

impl<'de> Deserialize<'de> for CheckedLevel {
    fn deserialize<D: Deserializer<'de>>(level: D) -> Result<Self, D::Error> {
        let LevelV1 { name, deadline, rows } = LevelV1::deserialize(level)?;
        let checked = match (u32::try_from(deadline), Grid::from_rows(&rows)) {
            (Ok(0) | Err(_), _) => Err(Fault::Deadline),
            (_, Err(fault)) => Err(Fault::Rows(fault)),
            (Ok(deadline), Ok(grid)) => Ok((name, deadline, grid)),
        };
        Ok(Self(checked.map_err(Box::new)))
    }
}

pub fn read(text: &str) -> Result<Vec<Level>, Diagnostic> {
    let version_offset = outline::check(text, VERSION)?;
    // RON ends a comment only at LF. A CR is one byte too, so offsets stay the same.
    let parsed = if text.contains('\n') {
        Cow::Borrowed(text)
    } else {
        Cow::Owned(text.replace('\r', "\n"))
    };
    let pack: PackV1 = ron::from_str(&parsed).map_err(|error| {
        let is_about_word = matches!(
            error.code,
            ron::Error::NoSuchStructField { .. } | ron::Error::DuplicateStructField { .. }
        );
        let at = if is_about_word { error.span.start } else { error.span.end };
        let line_start: usize = parsed.split_inclusive('\n').take(at.line - 1).map(str::len).sum();
        let into_line: usize =
            parsed[line_start..].chars().take(at.col - 1).map(char::len_utf8).sum();
        Diagnostic::at(text, line_start + into_line, format!("{:.200}", error.code.to_string()))
    })?;
    if pack.version > VERSION {
        return Err(outline::newer_version(text, version_offset, VERSION));
    } else if pack.version < VERSION {
        return Err(Diagnostic::at(text, version_offset, "there is no version 0; the first is 1"));
    } else if pack.levels.is_empty() {
        return Err(Diagnostic::at(text, outline::locate(text, 0).level, "no levels"));
    }
    let levels =
        pack.levels.into_iter().enumerate().map(|(index, CheckedLevel(level))| match level {
            Ok((name, deadline, grid)) => Ok(Level::from_grid(
                name.map_or_else(|| default_name(index), Into::into),
                deadline,
                grid,
            )),
            Err(fault) => Err(locate_fault(text, index, *fault)),
        });
    levels.collect()
}

fn locate_fault(text: &str, level: usize, fault: Fault) -> Diagnostic {
    let places = outline::locate(text, level);
    match fault {
        Fault::Deadline => Diagnostic::at(
            text,
            places.deadline,
            "the deadline must be from 1 to the limit of 4,294,967,295",
        ),
        Fault::Rows(RowFault { at, cause: RowCause::SecondStart { first } }) => {
            Diagnostic::at(text, places.cell(at), second_start(text, places.cell(first)))
        }
        Fault::Rows(RowFault { at, cause }) => {
            Diagnostic::at(text, places.cell(at), cause.to_string())
        }
    }
}

/// Written level by level, so that a pack past the size limit is refused before it fills memory.
pub fn write_level(text: &mut String, level: &Level) {
    let name = quoted(level.name());
    let deadline = level.deadline;
    write!(text, "        (\n            name: {name},\n            deadline: {deadline},\n            rows: [\n")
        .expect("a String takes any text");
    for row in level.grid.row_texts() {
        text.extend(["                \"", row, "\",\n"]);
    }
    text.push_str("            ],\n        ),\n");
}

/// A level a line, with no name where it is the default.
pub fn write_compact<'a>(text: &mut String, levels: impl IntoIterator<Item = &'a Level>) {
    text.push_str("(version: 1, levels: [\n");
    for (index, level) in levels.into_iter().enumerate() {
        text.push('(');
        if level.name != default_name(index) {
            text.extend(["name:", &quoted(level.name()), ","]);
        }
        text.extend(["deadline:", itoa::Buffer::new().format(level.deadline()), ",rows:["]);
        level.grid.row_texts().for_each(|row| text.extend(["\"", row, "\","]));
        text.push_str("]),\n");
    }
    text.push_str("])\n");
}

fn quoted(name: &str) -> String {
    ron::to_string(name).expect("RON holds any string")
}
