//! Reads all the levels in a text, whatever else it holds.
//!
//! Every run of numbers may be a header, so the reader is tried at each. Where that fails, and at
//! every other line and string, `evidence` decides whether the text looks like a level all the same.
//! If it does, that is an error, so a damaged level is never skipped. `gaps` reads what is left.

mod evidence;
mod gaps;

use evidence::{BareRows, Candidate};
use gaps::Gaps;

use super::cursor::{Cursor, Fault, Token};
use super::header::{Header, Numbers, is_meant_as_header, skip_separator};
use super::reader::{LevelRead, read_level, refuse_extra_row};
use crate::format::{Cause, Diagnostic, Dialect, Limit, MAX_LEVELS, Pack};
use crate::maze::{Level, LevelName};

pub fn read(text: &str, dialect: Dialect) -> Result<Pack, Diagnostic> {
    read_from(Cursor::new(text, dialect)).map_err(|fault| fault.in_text(text))
}

fn read_from(first: Cursor<'_>) -> Result<Pack, Fault> {
    let (mut gaps, mut levels) = (Gaps::default(), Vec::new());
    let mut cursor = first;
    while let Some((header, found)) = next_level(cursor, levels.is_empty())? {
        gaps.read(cursor, Some(header), levels.len())?;
        gaps.note_skipped(found.first_skipped);
        if levels.len() == MAX_LEVELS {
            return Err(header.fault(Limit::Levels));
        }
        levels.push(Level { name: LevelName::numbered(levels.len()), ..found.level });
        cursor = found.end;
    }
    if levels.is_empty() {
        // If the text begins like a header, that level's error says more.
        cursor.skip_space();
        let fault = is_meant_as_header(&cursor).then(|| read_level(&Header::read(cursor)?, ""));
        return Err(fault
            .and_then(Result::err)
            .unwrap_or(cursor.fault(Cause::NoLevels(first.dialect))));
    }
    gaps.read(cursor, None, levels.len())?;
    gaps.into_pack(levels, first)
}

/// The next level, and where its header is.
fn next_level(
    mut cursor: Cursor<'_>,
    mut begins_line: bool,
) -> Result<Option<(Cursor<'_>, LevelRead<'_>)>, Fault> {
    let mut bare_rows = BareRows::default();
    // Where the current line begins, and the current segment after any comment marks.
    let (mut line, mut segment) = (cursor.offset, cursor);
    loop {
        if std::mem::take(&mut begins_line) || cursor.token == Token::LineEnd {
            cursor.skip_space();
            line = cursor.offset;
            bare_rows.begin_line();
            // What looks like a comment mark may be a wall.
            bare_rows.check(cursor)?;
            if !cursor.skip_marks().is_empty() {
                bare_rows.check(cursor)?;
            }
            cursor.skip_fence();
            segment = cursor;
        } else if cursor.token == Token::End {
            return Ok(None);
        } else if cursor.token.ends_segment() {
            cursor.advance();
            // A raw string of C++ begins with `R"(`.
            cursor.skip(|token| matches!(token, Token::Blank | Token::Other('(')));
            segment = cursor;
            bare_rows.check(cursor)?;
        } else if cursor.token.is_digit() || cursor.is_at_signed_number() {
            let numbers = Numbers::read(cursor);
            if let Some(found) = level_at(numbers, line, segment)? {
                return Ok(Some(found));
            }
            cursor = numbers.end;
        } else {
            cursor.advance();
        }
    }
}

fn level_at<'a>(
    mut numbers: Numbers<'a>,
    line: usize,
    segment: Cursor<'a>,
) -> Result<Option<(Cursor<'a>, LevelRead<'a>)>, Fault> {
    let begins_segment = numbers.at.offset == segment.offset;
    // In `Case 1 4 5 17`, the first number belongs to the word before it.
    let spare = numbers.count.saturating_sub(segment.dialect.header_length());
    if !begins_segment && spare > 0 && Header::read(numbers.at).is_err() {
        let mut rest = Numbers::read_at_most(numbers.at, spare).end;
        skip_separator(&mut rest);
        numbers = Numbers::read(rest);
    }
    let margin = &numbers.at.before()[line..];
    let Some(candidate) = Candidate::new(numbers, begins_segment, margin) else { return Ok(None) };
    match Header::read(numbers.at).and_then(|header| read_level(&header, margin)) {
        Ok(found) if candidate.is_convincing(&found) => {
            refuse_extra_row(&found, margin).map(|()| Some((numbers.at, found)))
        }
        Err(fault) if candidate.has_rows() => {
            // In `4x5 17` only the numbers after the typo were found, so report on all of it.
            Err(Header::read(segment)
                .err()
                .filter(|_| is_meant_as_header(&segment))
                .unwrap_or(fault))
        }
        _ => Ok(None),
    }
}
