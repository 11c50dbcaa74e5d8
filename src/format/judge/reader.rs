//! The lenient reader: every form that has one meaning is read, and the rest is an error.
//!
//! Each row must fit on its own line, so a short row never borrows from the next. The one exception
//! is a level with all its cells on one line.

use super::cells::{Ambiguous, Cells};
use super::cursor::{Cursor, Token};
use super::surroundings::{find_level, is_closing, is_title};
use crate::format::diagnostic::second_start;
use crate::format::{Diagnostic, MAX_LEVELS, PAST_LEVEL_LIMIT, Pack};
use crate::maze::{Grid, Level, MAX_SIDE, default_name, no_tile_message};
use crate::words::count;

const HEADER_PARTS: [&str; 3] = ["number of rows", "number of columns", "t"];

pub fn read(text: &str) -> Result<Pack, Diagnostic> {
    let mut reader = Reader::new(text);
    reader.skip_title()?;
    let promised = reader.level_count()?;
    let mut levels: Vec<Level> = Vec::new();
    while let Some(header) = reader.next_header(levels.last())? {
        if levels.len() == MAX_LEVELS {
            return Err(header.at.fault(PAST_LEVEL_LIMIT));
        }
        let grid = reader.grid(&header).map_err(|fault| header.bad_deadline().unwrap_or(fault))?;
        levels.push(Level::from_grid(default_name(levels.len()), header.deadline, grid));
    }
    if levels.is_empty() {
        let mut first = Cursor::new(text);
        first.skip_space();
        return Err(first.fault("no levels; a level starts with `rows columns t`"));
    }
    if let Some((at, promised)) = promised.filter(|&(_, promised)| promised != levels.len()) {
        let promised = count(promised, "level");
        return Err(at.fault(format!(
            "the first line promises {promised}, but the file has {}",
            levels.len()
        )));
    }
    Ok(Pack { levels, warnings: reader.warnings })
}

/// Reads rows that have no header. The first row sets the width.
pub fn read_bare_rows(text: &str) -> Result<Grid, Diagnostic> {
    let mut reader = Reader::new(text);
    let mut columns = 0;
    let mut rows = 0;
    reader.cursor.skip_space();
    while rows == 0 || reader.cursor.token != Token::End {
        let at = reader.cursor;
        reader.scan_line(false)?;
        if rows == 0 {
            columns = reader.line.count();
        }
        rows += 1;
        match (rows, columns) {
            (_, 0) => return Err(at.fault("no rows")),
            (257.., _) => return Err(at.fault(format!("past the limit of {MAX_SIDE} rows"))),
            (_, 257..) => return Err(at.fault(format!("past the limit of {MAX_SIDE} columns"))),
            _ if !reader.fit(columns)? => return Err(reader.wrong_length(rows, columns)),
            _ => reader.keep_line()?,
        }
        reader.cursor.skip_space();
    }
    Ok(reader.take_grid(columns))
}

struct Header<'a> {
    at: Cursor<'a>,
    deadline_at: Cursor<'a>,
    rows: usize,
    columns: usize,
    deadline: u32,
}

impl Header<'_> {
    /// Cells may follow t with no blank, so `1.5` and `1e9` come to light only when they do not fit.
    fn bad_deadline(&self) -> Option<Diagnostic> {
        let mut after = self.deadline_at;
        after.digits();
        let is_fraction = after.token.is_cell() && after.line().nth(1).is_some_and(Token::is_digit);
        is_fraction.then(|| bad_number(self.deadline_at, 2))
    }
}

fn bad_number(at: Cursor<'_>, part: usize) -> Diagnostic {
    let name = ["the number of rows", "the number of columns", "t"][part];
    at.fault(format!("{name} must be a whole number, 1 or more, not `{}`", at.word()))
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    line: Cells,
    /// The level so far, and its start's index in it and offset in the text.
    symbols: Vec<u8>,
    start: Option<(usize, usize)>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            cursor: Cursor::new(text),
            line: Cells::default(),
            symbols: Vec::new(),
            start: None,
            warnings: Vec::new(),
        }
    }

    fn fault_at(&self, offset: usize, cause: impl Into<String>) -> Diagnostic {
        Diagnostic::at(self.cursor.text, offset, cause)
    }

    fn skip_title(&mut self) -> Result<(), Diagnostic> {
        self.cursor.skip_space();
        let first = self.cursor;
        let mut lines = 0;
        while is_title(self.cursor) {
            if find_level(self.cursor, false).is_some() {
                return Err(self
                    .cursor
                    .fault("text before a level on the same line; put it on a line of its own"));
            }
            lines += 1;
            self.cursor.skip_line();
            self.cursor.skip_space();
        }
        if lines > 0 {
            self.warnings.push(first.fault(format!("skipped a title of {}", count(lines, "line"))));
        }
        Ok(())
    }

    /// A number alone on the first line is a count when three more follow.
    fn level_count(&mut self) -> Result<Option<(Cursor<'a>, usize)>, Diagnostic> {
        let at = self.cursor;
        let mut after = at;
        let promised = after.digits();
        after.skip(|token| token == Token::Blank);
        let mut ahead = after;
        let mut is_followed_by_number = || {
            skip_separator(&mut ahead);
            let is_number = ahead.token.is_digit() || ahead.is_at_signed_number();
            ahead.advance();
            ahead.digits();
            is_number
        };
        if !at.token.is_digit()
            || !after.token.ends_line()
            || !(0..3).all(|_| is_followed_by_number())
        {
            return Ok(None);
        }
        if promised > MAX_LEVELS as u64 {
            return Err(at.fault(PAST_LEVEL_LIMIT));
        }
        self.cursor = after;
        Ok(Some((at, promised as usize)))
    }

    /// `None` at the end of the levels.
    fn next_header(&mut self, previous: Option<&Level>) -> Result<Option<Header<'a>>, Diagnostic> {
        if self.is_at_end()? {
            return Ok(None);
        }
        let at = self.cursor;
        if !at.token.is_digit() && !at.is_at_signed_number() {
            let is_row = at.token.is_cell() && (previous.is_none() || !is_title(at));
            return Err(at.fault(match previous {
                None => "rows with no header; a level starts with `rows columns t`".into(),
                Some(level) if is_row => format!(
                    "an extra row: the header promises {}, and a new level needs its own header",
                    count(level.rows(), "row")
                ),
                Some(_) => format!("expected a header, `rows columns t`, not `{}`", at.word()),
            }));
        }
        let numbers = [self.number(0)?, self.number(1)?, self.number(2)?];
        if numbers.iter().all(|&(_, value)| value == 0) {
            return match self.is_at_end()? {
                true => Ok(None),
                false => Err(self.cursor.fault("more text after the final `0 0 0`")),
            };
        }
        let limits = [
            (MAX_SIDE as u64, "256 rows"),
            (MAX_SIDE as u64, "256 columns"),
            (u64::from(u32::MAX), "4,294,967,295 for t"),
        ];
        for (part, ((at, value), (most, limit))) in numbers.into_iter().zip(limits).enumerate() {
            if value == 0 {
                return Err(bad_number(at, part));
            } else if value > most {
                return Err(at.fault(format!("{} is past the limit of {limit}", at.word())));
            }
        }
        let [(_, rows), (_, columns), (deadline_at, deadline)] = numbers;
        Ok(Some(Header {
            at,
            deadline_at,
            rows: rows as usize,
            columns: columns as usize,
            deadline: deadline as u32,
        }))
    }

    /// Whether only space and a closing section are left.
    fn is_at_end(&mut self) -> Result<bool, Diagnostic> {
        self.cursor.skip_space();
        if self.cursor.token.is_digit() || !is_closing(self.cursor) {
            return Ok(self.cursor.token == Token::End);
        }
        if let Some(level) = find_level(self.cursor, true) {
            return Err(
                level.fault("a level after the \"Sample Output\" section; remove that section")
            );
        }
        self.warnings.push(self.cursor.fault("skipped the \"Sample Output\" section"));
        Ok(true)
    }

    fn number(&mut self, part: usize) -> Result<(Cursor<'a>, u64), Diagnostic> {
        let before = self.cursor;
        if part > 0 {
            skip_separator(&mut self.cursor);
        }
        let at = self.cursor;
        if at.token.is_cell() || at.token == Token::End {
            return Err(before.fault(format!(
                "the header has no {}; it is `rows columns t`",
                HEADER_PARTS[part]
            )));
        }
        let value = self.cursor.digits();
        let next = self.cursor.token;
        let is_whole =
            next.ends_word() || if part == 2 { next.is_cell() } else { next == Token::Comma };
        if at.token.is_digit() && is_whole { Ok((at, value)) } else { Err(bad_number(at, part)) }
    }

    fn grid(&mut self, header: &Header<'a>) -> Result<Grid, Diagnostic> {
        let Header { rows, columns, .. } = *header;
        self.symbols.reserve_exact(rows * columns);
        self.cursor.skip(|token| token == Token::Blank);
        if self.cursor.token.is_digit() {
            return Err(self.cursor.fault("a fourth number in the header; it is `rows columns t`"));
        }
        let is_on_header_line = !self.cursor.token.ends_line();
        for row in 1..=rows {
            self.cursor.skip_space();
            let at = self.cursor;
            self.scan_line(true)?;
            // Nothing but a closing heading's asterisks can look like cells without being a row.
            if self.line.marks.is_empty() || (!self.cursor.token.ends_line() && is_closing(at)) {
                return Err(missing_rows(header, row - 1));
            }
            if self.fit(columns)? {
                self.keep_line()?;
                continue;
            }
            // One row under a header for one column is more likely swapped than collapsed.
            let may_be_collapsed = is_on_header_line || columns > 1;
            if row == 1 && may_be_collapsed && self.fit_collapsed(rows, columns)? {
                self.keep_line()?;
                break;
            }
            return Err(match self.cursor.token {
                _ if row == 1 && self.looks_swapped(header, at) => header.at.fault(format!(
                    "rows and columns look swapped: the header says {} of {columns}, and the level has {} of {rows}",
                    count(rows, "row"),
                    count(columns, "row"),
                )),
                _ if row == 1 && is_on_header_line => self.bad_collapse(rows, columns, at),

                _ => self.wrong_length(row, columns),
            });
        }

        Ok(self.take_grid(columns))
    }

    /// Reads the cells here into `line`. They end with the line, or where the next level begins.
    fn scan_line(&mut self, header_may_follow: bool) -> Result<(), Diagnostic> {
        self.line.scan(&mut self.cursor);
        match self.cursor.token {
            Token::LineEnd | Token::End => Ok(()),
            Token::Tile(_) | Token::Ellipsis => {
                Err(self.cursor.fault("past the limit of 256 rows and 256 columns"))
            }
            Token::Digit(_) if header_may_follow && is_header(self.cursor) => Ok(()),
            Token::Other('`' | '~') if self.cursor.word().starts_with("```") => Ok(()),
            _ if header_may_follow && is_closing(self.cursor) => Ok(()),
            _ => Err(self.stray_symbol()),
        }
    }

    fn stray_symbol(&self) -> Diagnostic {
        self.cursor.fault(no_tile_message(self.cursor.token.symbol()))
    }

    fn ambiguous(&self, Ambiguous(offset): Ambiguous) -> Diagnostic {
        self.fault_at(
            offset,
            "cannot tell which `……` is the exit and which are dots; write the exit as `^`",
        )
    }

    fn fit(&mut self, cells: usize) -> Result<bool, Diagnostic> {
        self.line.fit(cells).map_err(|doubt| self.ambiguous(doubt))
    }

    /// Whether the line is the whole level: in groups of a row each, as one run, or one by one.
    fn fit_collapsed(&mut self, rows: usize, columns: usize) -> Result<bool, Diagnostic> {
        if self.line.fit_words(rows, columns).map_err(|doubt| self.ambiguous(doubt))? {
            return Ok(true);
        }
        let words = self.line.words().count();
        Ok((words == 1 || words == rows * columns) && self.fit(rows * columns)?)
    }

    fn keep_line(&mut self) -> Result<(), Diagnostic> {
        for mark in &self.line.marks {
            if mark.symbol == b'@'
                && let Some((_, first)) = self.start.replace((self.symbols.len(), mark.offset))
            {
                return Err(self.fault_at(mark.offset, second_start(self.cursor.text, first)));
            }
            self.symbols.push(mark.symbol);
        }
        Ok(())
    }

    fn take_grid(&mut self, columns: usize) -> Grid {
        let start = self.start.take().map(|(index, _)| index);
        Grid::from_symbols(columns, std::mem::take(&mut self.symbols), start)
    }

    fn wrong_length(&self, row: usize, columns: usize) -> Diagnostic {
        let offset = self.line.marks.get(columns).map_or(self.line.end, |mark| mark.offset);
        self.fault_at(
            offset,
            format!("row {row} has {}, not {columns}", count(self.line.count(), "cell")),
        )
    }

    fn bad_collapse(&self, rows: usize, columns: usize, at: Cursor<'_>) -> Diagnostic {
        let (found, wanted) = (self.line.count(), rows * columns);
        match self.line.words().find(|word| word.len() != columns) {
            Some(word) if found == wanted => {
                let cause = format!(
                    "a group of {} in a level on one line whose rows have {columns}",
                    count(word.len(), "cell")
                );
                self.fault_at(word[0].offset, cause)
            }
            _ => at.fault(format!(
                "a level on one line has {}, not {wanted} ({rows} × {columns})",
                count(found, "cell")
            )),
        }
    }

    /// Whether the rows from `first` on would fit with the header's sizes exchanged.
    fn looks_swapped(&self, header: &Header<'_>, mut first: Cursor<'_>) -> bool {
        let mut lengths = Vec::new();
        let mut line = Cells::default();
        while first.token.is_cell() && !is_closing(first) && lengths.len() <= header.columns {
            line.scan(&mut first);
            lengths.push(line.count());
            first.skip_space();
        }
        let words: Vec<usize> = self.line.words().map(<[_]>::len).collect();
        let swapped = vec![header.rows; header.columns];
        lengths == swapped || (lengths.len() == 1 && words == swapped)
    }
}

/// Skips what may stand between two numbers of a header.
fn skip_separator(cursor: &mut Cursor<'_>) {
    cursor.skip_space();
    if cursor.token == Token::Comma {
        cursor.advance();
        cursor.skip_space();
    }
}

/// Whether what starts here is more like a header than like a digit that strayed into a row.
fn is_header(mut cursor: Cursor<'_>) -> bool {
    if !cursor.token.is_digit() {
        return false;
    }
    cursor.digits();
    skip_separator(&mut cursor);
    cursor.token.is_digit() || cursor.is_at_signed_number()
}

fn missing_rows(header: &Header<'_>, found: usize) -> Diagnostic {
    let promised = count(header.rows, "row");
    header.at.fault(format!(
        "a row is missing: the header promises {promised}, and the level has {found}"
    ))
}
