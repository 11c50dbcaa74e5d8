//! Reads one level leniently. It accepts any text that has only one possible meaning.
//!
//! A level is a header, and then that many runs of that many tiles, whatever quotes, comment marks
//! and notes stand around them. Each row must begin a line or a string, so a short row never takes
//! cells from the next. The one exception is a collapsed level, which has all its cells in one run.

use super::cursor::{Cursor, Fault, Token};
use super::decoration::{next_row, rows_after};
use super::header::Header;
use super::row::{MOST_MARKS, Row, begins_note};
use crate::format::diagnostic::second_start;
use crate::format::{Cause, Diagnostic, Dialect, Limit};
use crate::maze::{Grid, Level};

pub struct LevelRead<'a> {
    pub level: Level,
    /// What follows the last row and any blanks.
    pub end: Cursor<'a>,
    /// The offset of the first thing between the rows that is not white space.
    pub first_skipped: Option<usize>,
}

/// `margin` is what stands before the header on its line.
pub fn read_level<'a>(header: &Header<'a>, margin: &str) -> Result<LevelRead<'a>, Fault> {
    read_rows(header, margin).map_err(|fault| header.bad_last_number().unwrap_or(fault))
}

fn read_rows<'a>(header: &Header<'a>, margin: &str) -> Result<LevelRead<'a>, Fault> {
    let Header { rows, columns, mut end, .. } = *header;
    let is_beside = end.is_at_cell() && !(end.follows_blank() && begins_note(end, true));
    let mut cells = Cells { symbols: Vec::with_capacity(rows * columns), start: None };
    let mut first_skipped = None;
    for number in 1..=rows {
        let is_beside = is_beside && number == 1;
        let row = if is_beside {
            Some(Row::read(end))
        } else {
            next_row(end, margin, end.dialect.header_length())
        };
        // A missing row must not be filled from the next header, or from a sentence.
        let is_other_text = |row: &Row<'_>| {
            row.has_note() && (row.is_header() || (number == rows && row.begins_sentence()))
        };
        let mut row =
            row.filter(|row| !is_other_text(row)).ok_or_else(|| missing_rows(header, number))?;
        end.skip_space();
        first_skipped = first_skipped.or((end.offset < row.at.offset).then_some(end.offset));
        end = row.end;
        if row.fit(columns)? {
            cells.add(&row)?;
            continue;
        }
        // If the header says one column, a long first row suggests swapped sizes instead.
        if number == 1 && (is_beside || columns > 1) && row.fit_collapsed(rows, columns)? {
            cells.add(&row)?;
            break;
        }
        return Err(bad_row(header, number, &row, margin));
    }
    Ok(LevelRead {
        level: Level::from_grid("", header.deadline, cells.into_grid(columns)),
        end,
        first_skipped,
    })
}

/// The error for what stands where the row with this `number` should be.
fn bad_row(header: &Header<'_>, number: usize, row: &Row<'_>, margin: &str) -> Fault {
    let Header { rows, columns, .. } = *header;
    let (is_beside, found) = (row.at.offset == header.end.offset, row.cells());
    // The `#` in `@ # ^` is a bad tile, and does not begin a note.
    let is_spaced = found < columns && row.words().count() == found;
    let lone_symbol =
        Some(row.end).filter(|end| is_spaced && row.has_note() && end.advanced().token.ends_word());
    let below = rows_after(row.end, margin).take_while(Row::is_clear).take(columns + 1);
    let lengths = match below.map(|row| row.cells()).collect::<Vec<_>>() {
        below if below.is_empty() && found != rows => Vec::from_iter(row.words().map(<[_]>::len)),
        below => [vec![found], below].concat(),
    };
    if !is_beside && (row.begins_sentence() || (!row.is_mostly_tiles() && row.length() != columns))
    {
        missing_rows(header, number)
    } else if let Some(stray) = row.stray.or(lone_symbol) {
        stray_symbol(stray)
    } else if row.marks.len() == MOST_MARKS {
        row.end.fault(Limit::Cells)
    } else if number == 1 && lengths == vec![rows; columns] {
        header.at.fault(Cause::SizesSwapped { rows, columns })
    } else if !is_beside {
        wrong_length(row, number, columns)
    } else if let Some(word) =
        row.words().find(|word| word.len() != columns && found == rows * columns)
    {
        Fault { offset: word[0].offset, cause: Cause::WrongGroup { found: word.len(), columns } }
    } else {
        row.at.fault(Cause::WrongCellCount { found, rows, columns })
    }
}

fn missing_rows(header: &Header<'_>, number: usize) -> Fault {
    header.at.fault(Cause::MissingRow { promised: header.rows, found: number - 1 })
}

fn stray_symbol(at: Cursor<'_>) -> Fault {
    let symbol = if at.token == Token::Break { at.text[at.offset..].chars().next() } else { None };
    at.fault(Cause::NoTile(symbol.unwrap_or(at.token.symbol()), at.dialect))
}

fn wrong_length(row: &Row<'_>, number: usize, columns: usize) -> Fault {
    let offset =
        row.marks.get(columns).map_or(row.end.before().trim_end().len(), |mark| mark.offset);
    Fault { offset, cause: Cause::WrongLength { row: number, found: row.cells(), wanted: columns } }
}

/// Fails if what follows the level looks like one more row: it is as long as the others, or it
/// follows directly and cannot be ordinary text.
pub fn refuse_extra_row(
    LevelRead { level, end, .. }: &LevelRead<'_>,
    margin: &str,
) -> Result<(), Fault> {
    let Some(next) = rows_after(*end, margin).next().filter(|next| !next.is_digits()) else {
        return Ok(());
    };
    let gap = &next.at.before()[end.offset..];
    let is_adjacent = ["\\n", "\\r\\n"].contains(&gap)
        || gap
            .split_once('\n')
            .is_some_and(|(_, prefix)| !prefix.contains('\n') && prefix.trim() == margin.trim());
    let is_as_long = next.length() == level.columns();
    let is_row = if next.is_all_tiles() && !next.has_note() {
        is_as_long || (is_adjacent && next.is_unmistakable() && next.length() > 1)
    } else {
        let is_in_place =
            (is_adjacent && !next.is_quoted()) || (next.is_clear() && next.is_unmistakable());
        is_as_long
            && is_in_place
            && next.is_mostly_tiles()
            && next.length() > 1
            && !next.begins_sentence()
    };
    if is_row { Err(next.at.fault(Cause::ExtraRow { promised: level.rows() })) } else { Ok(()) }
}

/// Reads rows that have no header, and nothing around them. The first row sets the width.
pub fn read_bare_rows(text: &str) -> Result<Grid, Diagnostic> {
    let mut cursor = Cursor::new(text, Dialect::Hdu);
    let (mut cells, mut rows, mut columns) = (Cells::default(), 0, 0);
    cursor.skip_space();
    while rows == 0 || cursor.token != Token::End {
        let mut row = Row::read(cursor);
        let mut after_cells = cursor;
        after_cells.skip(|token| token.is_cell() || token == Token::Blank);
        columns = if rows == 0 { row.cells() } else { columns };
        rows += 1;
        let added = match (rows, columns) {
            _ if !after_cells.token.ends_line() && !after_cells.clone().skip_fence() => {
                Err(stray_symbol(after_cells))
            }
            (_, 0) => Err(cursor.fault(Cause::NoRows)),
            (257.., _) => Err(cursor.fault(Limit::Rows)),
            (_, 257..) => Err(cursor.fault(Limit::Columns)),
            _ => row.fit(columns).and_then(|fits| {
                if fits { cells.add(&row) } else { Err(wrong_length(&row, rows, columns)) }
            }),
        };
        added.map_err(|fault| fault.in_text(text))?;
        cursor = after_cells;
        cursor.skip_space();
    }
    Ok(cells.into_grid(columns))
}

/// The cells of a level so far.
#[derive(Default)]
struct Cells {
    symbols: Vec<u8>,
    /// The start's index in the symbols, and its offset in the text.
    start: Option<(usize, usize)>,
}

impl Cells {
    fn add(&mut self, row: &Row<'_>) -> Result<(), Fault> {
        for mark in &row.marks {
            if mark.symbol == b'@'
                && let Some((_, first)) = self.start.replace((self.symbols.len(), mark.offset))
            {
                return Err(Fault { offset: mark.offset, cause: second_start(row.at.text, first) });
            }
            self.symbols.push(mark.symbol);
        }
        Ok(())
    }

    fn into_grid(self, columns: usize) -> Grid {
        Grid::from_symbols(columns, self.symbols, self.start.map(|(index, _)| index))
    }
}
