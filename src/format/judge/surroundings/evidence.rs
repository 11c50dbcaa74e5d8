//! Whether some text looks like a level, whether or not it can be read as one.

use std::collections::BTreeSet;

use crate::format::Cause;
use crate::format::judge::cursor::{Cursor, Fault};
use crate::format::judge::decoration::{next_row, rows_after};
use crate::format::judge::header::{Header, Numbers, skip_separator};
use crate::format::judge::reader::LevelRead;
use crate::format::judge::row::Row;
use crate::maze::{MAX_SIDE, Tile};

/// Numbers that may be a header.
pub struct Candidate<'a> {
    numbers: Numbers<'a>,
    /// `None` if they are not a valid header.
    header: Option<Header<'a>>,
    /// What follows them.
    end: Cursor<'a>,
    begins_segment: bool,
    /// Whether the header goes on in the next line.
    is_spread: bool,
    margin: &'a str,
}

impl<'a> Candidate<'a> {
    /// `None` for a lone number, and for numbers that only precede a header, such as a count.
    pub fn new(numbers: Numbers<'a>, begins_segment: bool, margin: &'a str) -> Option<Self> {
        let header = Header::read(numbers.at).ok();
        let is_spread = header.is_some() && numbers.count < numbers.at.dialect.header_length();
        let end = header.as_ref().map_or(numbers.end, |header| header.end);
        let precedes_numbers = || {
            let mut next = end;
            skip_separator(&mut next);
            end.token.is_digit() || (next.token.is_digit() && !Numbers::read(next).end.is_at_cell())
        };
        let is_candidate =
            if is_spread { begins_segment && !precedes_numbers() } else { numbers.count > 1 };
        is_candidate.then_some(Self { numbers, header, end, begins_segment, is_spread, margin })
    }

    /// Whether the text that was read as a level was meant as one. Code can fit by chance: the line
    /// `f(1, 1, 2,` above the line `a)` reads as a level of one cell.
    pub fn is_convincing(&self, LevelRead { level, end, first_skipped }: &LevelRead<'_>) -> bool {
        let grid = &level.grid;
        let is_digit =
            |tile| end.dialect.symbol(tile).is_some_and(|symbol| symbol.is_ascii_digit());
        let is_digits = grid.positions().all(|at| is_digit(grid.tile(at)));
        let has_symbol = |tile| grid.has(tile) && !is_digit(tile);
        let is_unmistakable = (grid.is_complete() && !is_digits)
            || (grid.cell_count() > 1
                && [Tile::Floor, Tile::Start, Tile::Exit].into_iter().any(has_symbol));
        let is_plain =
            !self.is_spread && !self.end.before()[self.numbers.at.offset..].contains(',');
        match (self.end.is_at_cell(), self.begins_segment) {
            (true, true) => is_unmistakable || (is_plain && !is_digits),
            (true, false) => {
                is_unmistakable && is_plain && grid.start().is_some() && self.end.follows_blank()
            }
            (false, _) => {
                is_unmistakable
                    || (is_plain && (self.begins_segment || self.end.token.ends_segment()))
                    || (first_skipped.is_none() && end.token.ends_segment())
            }
        }
    }

    /// Whether rows follow so clearly that a failure to read them is an error.
    pub fn has_rows(&self) -> bool {
        // With an answer `16` above a short header `4 5`, the error is reported from `4 5`, later.
        let ends_after_number = |header: &Header<'_>| {
            header.last_at.before().trim_end_matches([' ', '\t', ',']).ends_with(char::is_numeric)
        };
        !(self.is_spread && self.header.as_ref().is_some_and(ends_after_number))
            && (self.has_cells_beside() || self.has_rows_below())
    }

    fn has_cells_beside(&self) -> bool {
        let row = Row::read(self.end);
        let is_only_tiles = row.is_all_tiles() && !row.has_note() && !row.is_digits();
        let is_like_level = if self.begins_segment {
            row.has_start_or_exit()
                || (is_only_tiles && self.numbers.count <= self.end.dialect.header_length())
        } else {
            let fits = self.header.as_ref().is_some_and(|header| {
                let is_one_row = row.length() == header.columns
                    || row.words().next().map(<[_]>::len) == Some(header.columns);
                is_one_row && header.columns > 1 && self.end.follows_blank()
            });
            row.start_and_exit() == [true; 2] || (fits && row.is_unmistakable())
        };
        self.end.is_at_cell() && row.is_mostly_tiles() && is_like_level && !row.is_decimal()
    }

    fn has_rows_below(&self) -> bool {
        let Some(first) = next_row(self.end, self.margin, 2) else { return false };
        let is_as_long = |row: &Row<'_>| {
            self.header.as_ref().is_some_and(|header| row.length() == header.columns)
        };
        // The less the numbers look like a header, the more the rows must look like rows.
        let ends_segment = self.end.token.ends_segment();
        let is_alone = self.begins_segment && ends_segment;
        let follows_typo = self
            .margin
            .strip_suffix(char::is_alphabetic)
            .is_some_and(|rest| rest.ends_with(char::is_numeric));
        let is_like_header = is_alone
            || (ends_segment && follows_typo)
            || (self.header.is_some() && (self.begins_segment || ends_segment));
        let is_plain_header = is_alone && !self.is_spread && self.header.is_some();
        let is_evidence = |row: Row<'_>| {
            let fits =
                !self.is_spread && is_as_long(&row) && row.length() > 1 && row.is_all_tiles();
            (is_plain_header
                && row.is_mostly_tiles()
                && !row.has_note()
                && (fits || !row.is_quoted()))
                || (is_like_header
                    && row.is_unmistakable()
                    && (row.length() > 1 || (is_alone && !row.is_lone_star())))
                || (fits && row.has_symbol() && !row.is_decimal())
        };
        // The first row may be the damaged one.
        let may_be_row = is_as_long(&first) || (first.is_mostly_tiles() && !first.is_lone_star());
        let others =
            rows_after(first.end, self.margin).take(MAX_SIDE).take_while(Row::is_mostly_tiles);
        may_be_row
            && [first].into_iter().chain(others).take_while(|row| !row.is_header()).any(is_evidence)
    }
}

/// Watches the text between levels for a block of rows that has no header.
#[derive(Default)]
pub struct BareRows {
    /// The offset of the block's first row.
    first: Option<usize>,
    lengths: BTreeSet<usize>,
    has_equal_lengths: bool,
    has_start_or_exit: bool,
    /// Where digits are tiles, `a1` above `b0`, or `1.0` above `0.1`, may be part of a program.
    has_symbol: bool,
    /// Whether the current line has a row. A line with none ends the block.
    is_on_row: bool,
}

impl BareRows {
    pub fn begin_line(&mut self) {
        if !std::mem::take(&mut self.is_on_row) {
            *self = Self::default();
        }
    }

    /// Fails once the block has two equally long rows and a start or an exit, or at a line that
    /// holds only tiles, with both a start and an exit.
    pub fn check(&mut self, at: Cursor<'_>) -> Result<(), Fault> {
        let Some(row) = at.is_at_cell().then(|| Row::read(at)) else { return Ok(()) };
        // A damaged row does not end the block.
        self.is_on_row |= row.length() > 1 && row.is_mostly_tiles() && !row.has_note();
        if !is_bare_row(&row) {
            return Ok(());
        }
        self.is_on_row = true;
        self.has_equal_lengths |= !self.lengths.insert(row.cells());
        self.has_start_or_exit |= row.has_start_or_exit();
        self.has_symbol |= row.has_symbol() && !row.is_decimal();
        let is_whole_level = row.start_and_exit() == [true; 2] && row.end.token.ends_line();
        let offset = *self.first.get_or_insert(at.offset);
        if self.has_symbol && (is_whole_level || (self.has_equal_lengths && self.has_start_or_exit))
        {
            return Err(Fault { offset, cause: Cause::RowsWithoutHeader(at.dialect) });
        }
        Ok(())
    }
}

/// Programs have single tiles, as in `c == '@'` or a comment's `*`, and text such as `a ^ b;` or
/// `1.0 - new`.
fn is_bare_row(row: &Row<'_>) -> bool {
    let next = row.end.token.symbol();
    let has_other_note = row.has_note() && next.is_ascii() && !"/#|(<".contains(next);
    let is_other_text = match row.cells() {
        1 => !row.end.token.ends_line() || row.is_lone_star(),
        _ => {
            row.begins_sentence()
                || (has_other_note && (row.words().count() > 1 || row.is_decimal()))
        }
    };
    row.is_all_tiles() && !row.is_digits() && !is_other_text
}
