//! The validator: lists every way in which a file is not judge-legal text.
//!
//! It goes line by line and carries on after each fault. It finds nothing exactly when the levels
//! are judge-legal and writing them gives the same bytes.

use std::mem::{Discriminant, discriminant};

use crate::format::cause::{Cause, HeaderPart};
use crate::format::decode::decode_lossy;
use crate::format::limit::Limit;
use crate::format::violation::Violation;
use crate::format::{Diagnostic, Dialect, Framing, MAX_BYTES, MAX_LEVELS, ron};
use crate::maze::{JUDGE_MAX_DEADLINE, Tile};

/// Further faults of one kind are only counted, so that they do not hide the other kinds.
const MOST_OF_A_KIND: usize = 50;

/// The faults, in the order of the text.
pub fn validate(bytes: &[u8], dialect: Dialect) -> Vec<Diagnostic> {
    let text = decode_lossy(&bytes[..bytes.len().min(MAX_BYTES)]);
    let mut validator = Validator { text: &text, dialect, ..Validator::default() };
    let top = Line { number: 1, offset: 0, text: "" };
    if bytes.len() > MAX_BYTES {
        validator.note(top, 0, Violation::PastLimit(Limit::Bytes));
        return validator.finish();
    }
    match bytes {
        [0xEF, 0xBB, 0xBF, ..] => validator.note(top, 0, Violation::ByteOrderMark),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => validator.note(top, 0, Violation::Utf16),
        _ => {}
    }
    if ron::is_ron(&text) {
        validator.note(top, 0, Violation::Ron);
        return validator.finish();
    }
    let mut line = top;
    while line.offset < text.len() && validator.levels <= MAX_LEVELS {
        let rest = &text[line.offset..];
        line.text = &rest[..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())];
        validator.line(line);
        let (ending, fault) = match rest.as_bytes()[line.text.len()..] {
            [b'\n', ..] => (1, None),
            [b'\r', b'\n', ..] => (2, Some(Violation::CrLf)),
            [b'\r', ..] => (1, Some(Violation::Cr)),
            _ => (0, Some(Violation::NoFinalLineEnd)),
        };
        if let Some(fault) = fault {
            validator.note(line, line.text.len(), fault);
        }
        line = Line {
            number: line.number + 1,
            offset: line.offset + line.text.len() + ending,
            text: "",
        };
        validator.count_blank_lines(&mut line);
    }
    validator.end_level();
    if let (Framing::Until(last), false) = (dialect.rules().framing, validator.has_ended) {
        validator.note(line, 0, Violation::NoLastLine(last));
    } else if let Some(blank) = validator.blank {
        validator.note(blank, 0, Violation::BlankLineAtEnd);
    }
    if validator.levels == 0 {
        validator.note(top, 0, Violation::NoLevels);
    }
    validator.finish()
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    offset: usize,
    text: &'a str,
}

/// How often one kind of violation has been met.
struct Tally<'a> {
    kind: Discriminant<Violation>,
    seen: usize,
    /// The first that was not listed, with its line and its offset in that line.
    first_left_out: Option<(Violation, Line<'a>, usize)>,
}

struct OpenLevel<'a> {
    header: Line<'a>,
    rows: Option<usize>,
    columns: Option<usize>,
    rows_seen: usize,
    has_start: bool,
    has_exit: bool,
}

#[derive(Default)]
struct Validator<'a> {
    text: &'a str,
    faults: Vec<Diagnostic>,
    tallies: Vec<Tally<'a>>,
    dialect: Dialect,
    /// Whether the dialect's closing line, such as `0 0`, has been read.
    has_ended: bool,
    level: Option<OpenLevel<'a>>,
    levels: usize,
    /// The previous line, if it was blank.
    blank: Option<Line<'a>>,
}

impl<'a> Validator<'a> {
    fn note(&mut self, line: Line<'a>, at: usize, violation: Violation) {
        // There are few kinds, and hashing would take most of the time on a file full of faults.
        let kind = discriminant(&violation);
        let index = self.tallies.iter().position(|tally| tally.kind == kind).unwrap_or_else(|| {
            self.tallies.push(Tally { kind, seen: 0, first_left_out: None });
            self.tallies.len() - 1
        });
        let tally = &mut self.tallies[index];
        tally.seen += 1;
        if tally.seen <= MOST_OF_A_KIND {
            self.push(line, at, Cause::NotJudgeLegal(violation));
        } else {
            tally.first_left_out.get_or_insert((violation, line, at));
        }
    }

    fn push(&mut self, line: Line<'a>, at: usize, cause: Cause) {
        let place = (line.number, line.text[..at].chars().count() + 1);
        self.faults.push(Diagnostic::at_known(self.text, line.offset + at, place, cause));
    }

    fn finish(mut self) -> Vec<Diagnostic> {
        for Tally { seen, first_left_out, .. } in std::mem::take(&mut self.tallies) {
            if let Some((violation, line, at)) = first_left_out {
                self.push(line, at, Cause::MoreLikeThis(violation, seen - MOST_OF_A_KIND));
            }
        }
        self.faults.sort_by(|a, b| (a.offset(), a.message()).cmp(&(b.offset(), b.message())));
        self.faults
    }

    fn line(&mut self, line: Line<'a>) {
        let content = line.text.trim();
        if content.is_empty() {
            return self.blank_line(line);
        }
        let indent = line.text.len() - line.text.trim_start().len();
        if indent > 0 {
            self.note(line, 0, Violation::Indent);
        }
        if indent + content.len() < line.text.len() {
            self.note(line, indent + content.len(), Violation::TrailingBlanks);
        }
        let blank = self.blank.take();
        let wants_row = self
            .level
            .as_ref()
            .is_some_and(|level| level.rows.is_none_or(|rows| level.rows_seen < rows));
        let is_row = content.chars().all(|symbol| self.dialect.tile(symbol).is_some());
        let is_numeric =
            content.trim_start_matches(['-', '+', '\u{FEFF}']).starts_with(char::is_numeric);
        if self.has_ended {
            self.note(line, indent, Violation::TextAfterLastLine);
        } else if is_numeric && ((!wants_row && !is_row) || content.contains(' ')) {
            self.header(line, indent, content, blank.is_some());
        } else if wants_row || (is_row && self.level.is_some()) {
            if let Some(blank) = blank {
                self.note(blank, 0, Violation::BlankLineInLevel);
            }
            self.row(line, indent, content);
        } else if is_row {
            self.note(line, indent, Violation::RowWithoutHeader);
        } else {
            self.note(
                line,
                indent,
                if self.levels == 0 { Violation::JunkAtTop } else { Violation::JunkAfterLevel },
            );
        }
    }

    /// Skips a run of empty lines in one step, once such faults are only being counted.
    fn count_blank_lines(&mut self, next: &mut Line<'a>) {
        let kind =
            if self.levels == 0 { Violation::BlankLineAtTop } else { Violation::SecondBlankLine };
        let is_counting = self.levels == 0 || self.blank.is_some();
        if let Some(Tally { seen, first_left_out: Some(_), .. }) =
            self.tallies.iter_mut().find(|tally| is_counting && tally.kind == discriminant(&kind))
        {
            let run = self.text.as_bytes()[next.offset..]
                .iter()
                .take_while(|&&byte| byte == b'\n')
                .count()
                .saturating_sub(1);
            *seen += run;
            next.number += run;
            next.offset += run;
        }
    }

    fn blank_line(&mut self, line: Line<'a>) {
        if !line.text.is_empty() {
            self.note(line, 0, Violation::BlanksOnEmptyLine);
        }
        if self.levels == 0 {
            self.note(line, 0, Violation::BlankLineAtTop);
        } else if self.blank.replace(line).is_some() {
            self.note(line, 0, Violation::SecondBlankLine);
        }
    }

    fn header(&mut self, line: Line<'a>, indent: usize, content: &str, follows_blank: bool) {
        self.end_level();
        let rules = self.dialect.rules();
        let length = self.dialect.header_length();
        if matches!(rules.framing, Framing::Until(last) if last == content) {
            self.has_ended = true;
            if !follows_blank {
                self.note(line, 0, Violation::NoBlankLineAfterLevels);
            }
            return;
        } else if content == "0 0 0" {
            return self.note(line, indent, Violation::Terminator);
        }
        let mut words = Vec::new();
        let mut at = indent;
        for piece in
            content.split_inclusive(|symbol: char| symbol.is_whitespace() || symbol == ',').take(64)
        {
            let word =
                piece.trim_end_matches(|symbol: char| symbol.is_whitespace() || symbol == ',');
            match &piece[word.len()..] {
                " " if word.is_empty() => self.note(line, at, Violation::DoubledBlank),
                " " | "" => {}
                "," => self.note(line, at + word.len(), Violation::Comma),
                _ => self.note(line, at + word.len(), Violation::OtherSeparator),
            }
            words.extend((!word.is_empty()).then_some((at, word)));
            at += piece.len();
        }
        if words.len() < length {
            self.note(line, indent, Violation::ShortHeader(self.dialect));
            if words.len() < 2 {
                return;
            }
        }
        if let Some(&(at, _)) = words.get(length) {
            self.note(line, at, Violation::JunkAfterHeader);
        }
        if self.levels > 0 && rules.framing == Framing::OneLevel {
            self.note(line, 0, Violation::SecondLevel);
        } else if self.levels > 0 && !follows_blank {
            self.note(line, 0, Violation::NoBlankLineBetweenLevels);
        }
        self.levels += 1;
        if self.levels > MAX_LEVELS {
            return self.note(line, 0, Violation::PastLimit(Limit::Levels));
        }
        let mut numbers = [None; 3];
        for (part, &(at, word)) in words.iter().take(length).enumerate() {
            numbers[part] = self.number(line, at, word, part);
        }
        let [rows, columns, _] = numbers;
        self.level = Some(OpenLevel {
            header: line,
            rows,
            columns,
            rows_seen: 0,
            has_start: false,
            has_exit: false,
        });
    }

    fn number(&mut self, line: Line<'a>, at: usize, word: &str, part: usize) -> Option<usize> {
        if !word.bytes().all(|byte| byte.is_ascii_digit()) {
            self.note(line, at, Violation::NotDigits);
            return None;
        }
        if word.len() > 1 && word.starts_with('0') {
            self.note(line, at, Violation::LeadingZero);
        }
        let value = word.parse().unwrap_or(usize::MAX);
        let legal = self.dialect.rules().sides.clone();
        match HeaderPart::ALL[part] {
            HeaderPart::Deadline if !(1..=JUDGE_MAX_DEADLINE as usize).contains(&value) => {
                self.note(line, at, Violation::BadDeadline { word: word.into() });
            }
            HeaderPart::Rows | HeaderPart::Columns if !legal.contains(&value) => {
                let is_rows = HeaderPart::ALL[part] == HeaderPart::Rows;
                self.note(line, at, Violation::BadSize { legal, is_rows, word: word.into() });
            }
            _ => {}
        }
        Some(value)
    }

    fn row(&mut self, line: Line<'a>, indent: usize, content: &str) {
        let Some(mut level) = self.level.take() else { return };
        level.rows_seen += 1;
        if level.rows.is_some_and(|rows| level.rows_seen > rows) {
            self.note(line, indent, Violation::ExtraRow);
        }
        let mut cells = 0;
        let mut has_blank = false;
        let mut has_stray = false;
        for (at, symbol) in content.char_indices() {
            cells += usize::from(!symbol.is_whitespace());
            let (seen_before, kind) = match self.dialect.tile(symbol) {
                Some(Tile::Start) => (&mut level.has_start, Violation::SecondStart),
                Some(Tile::Exit) if *self.dialect.rules().exits.end() > 1 => {
                    level.has_exit = true;
                    continue;
                }
                Some(Tile::Exit) => (&mut level.has_exit, Violation::SecondExit),
                Some(_) => continue,
                None if symbol.is_whitespace() => {
                    if !std::mem::replace(&mut has_blank, true) {
                        self.note(line, indent + at, Violation::BlanksBetweenCells);
                    }
                    continue;
                }
                None => {
                    if !std::mem::replace(&mut has_stray, true) {
                        self.note(line, indent + at, Violation::NoTile(symbol, self.dialect));
                    }
                    continue;
                }
            };
            // The limit on `at` keeps a huge line from noting a fault for millions of cells.
            if std::mem::replace(seen_before, true) && at < 1 << 16 {
                self.note(line, indent + at, kind);
            }
        }
        if let Some(columns) = level.columns.filter(|&columns| columns != cells) {
            self.note(
                line,
                indent,
                Violation::WrongLength { row: level.rows_seen, found: cells, wanted: columns },
            );
        }
        self.level = Some(level);
    }

    fn end_level(&mut self) {
        let Some(level) = self.level.take() else { return };
        if let Some(rows) = level.rows.filter(|&rows| level.rows_seen < rows) {
            self.note(
                level.header,
                0,
                Violation::MissingRow { found: level.rows_seen, wanted: rows },
            );
        }
        if !level.has_start {
            self.note(level.header, 0, Violation::NoStart);
        }
        if !level.has_exit && !self.dialect.rules().exits.contains(&0) {
            self.note(level.header, 0, Violation::NoExit);
        }
    }
}
