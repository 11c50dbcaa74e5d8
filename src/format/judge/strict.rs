//! The strict twin of the reader: every way in which bytes are not judge-legal text.
//!
//! It goes line by line and carries on after each fault. It finds nothing exactly when the levels
//! are judge-legal and writing them gives the same bytes.

use crate::format::decode::decode_lossy;
use crate::format::{
    Diagnostic, Dialect, Framing, MAX_BYTES, MAX_LEVELS, PAST_BYTE_LIMIT, PAST_LEVEL_LIMIT, ron,
};
use crate::maze::{JUDGE_MAX_DEADLINE, Tile};
use crate::words::count;

/// Past this many faults of one kind the rest are counted, so that they do not bury the others.
const MOST_OF_A_KIND: usize = 50;

const BLANK_AT_TOP: &str = "a blank line before the first header";
const BLANK_AGAIN: &str = "more than one blank line";

/// The faults, in the order of the text.
pub fn validate(bytes: &[u8], dialect: Dialect) -> Vec<Diagnostic> {
    let text = decode_lossy(&bytes[..bytes.len().min(MAX_BYTES)]);
    let mut check = Check { text: &text, dialect, ..Check::default() };
    let top = Line { number: 1, offset: 0, text: "" };
    if bytes.len() > MAX_BYTES {
        check.note(top, 0, PAST_BYTE_LIMIT);
        return check.finish();
    }
    match bytes {
        [0xEF, 0xBB, 0xBF, ..] => check.note(top, 0, "a UTF-8 byte order mark"),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => check.note(top, 0, "UTF-16, not ASCII"),
        _ => {}
    }
    if ron::is_ron(&text) {
        check.note(top, 0, "RON, not judge text; `keymaze convert` writes judge text");
        return check.finish();
    }
    let mut line = top;
    while line.offset < text.len() && check.levels <= MAX_LEVELS {
        let rest = &text[line.offset..];
        line.text = &rest[..memchr::memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len())];
        check.line(line);
        let (ending, fault) = match rest.as_bytes()[line.text.len()..] {
            [b'\n', ..] => (1, None),
            [b'\r', b'\n', ..] => (2, Some("a CRLF line end, not LF")),
            [b'\r', ..] => (1, Some("a CR line end, not LF")),
            _ => (0, Some("no line end after the last line")),
        };
        if let Some(fault) = fault {
            check.note(line, line.text.len(), fault);
        }
        line = Line {
            number: line.number + 1,
            offset: line.offset + line.text.len() + ending,
            text: "",
        };
        check.count_blank_lines(&mut line);
    }
    check.end_level();
    if let (Framing::Until(last), false) = (dialect.rules().framing, check.has_ended) {
        check.note_with(line, 0, "no last line", || format!("no `{last}` line at the end"));
    } else if let Some(blank) = check.blank {
        check.note(blank, 0, "a blank line at the end");
    }
    if check.levels == 0 {
        check.note(top, 0, "no levels");
    }
    check.finish()
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    offset: usize,
    text: &'a str,
}

/// A line, and bytes into it.
type Place<'a> = (Line<'a>, usize);

struct OpenLevel<'a> {
    header: Line<'a>,
    rows: Option<usize>,
    columns: Option<usize>,
    rows_seen: usize,
    has_start: bool,
    has_exit: bool,
}

#[derive(Default)]
struct Check<'a> {
    text: &'a str,
    faults: Vec<Diagnostic>,
    /// For each kind of fault, how many there were and the first one left out.
    kinds: Vec<(&'static str, usize, Option<Place<'a>>)>,
    dialect: Dialect,
    /// Whether the dialect's last line has come.
    has_ended: bool,
    level: Option<OpenLevel<'a>>,
    levels: usize,
    /// The previous line, if it was blank.
    blank: Option<Line<'a>>,
}

impl<'a> Check<'a> {
    fn note(&mut self, line: Line<'a>, at: usize, kind: &'static str) {
        self.note_with(line, at, kind, || kind.into());
    }

    fn note_with(
        &mut self,
        line: Line<'a>,
        at: usize,
        kind: &'static str,
        message: impl FnOnce() -> String,
    ) {
        // There are few kinds, and hashing would take most of the time on a file full of faults.
        let index = self.kinds.iter().position(|known| known.0 == kind).unwrap_or_else(|| {
            self.kinds.push((kind, 0, None));
            self.kinds.len() - 1
        });
        let (_, seen, first_left_out) = &mut self.kinds[index];
        *seen += 1;
        if *seen <= MOST_OF_A_KIND {
            self.push(line, at, message());
        } else {
            first_left_out.get_or_insert((line, at));
        }
    }

    fn push(&mut self, line: Line<'a>, at: usize, message: String) {
        let place = (line.number, line.text[..at].chars().count() + 1);
        self.faults.push(Diagnostic::at_known(self.text, line.offset + at, place, message));
    }

    fn finish(mut self) -> Vec<Diagnostic> {
        for (kind, seen, first_left_out) in std::mem::take(&mut self.kinds) {
            if let Some((line, at)) = first_left_out {
                self.push(line, at, format!("{kind}: {} more from here on", seen - MOST_OF_A_KIND));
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
            self.note(line, 0, "an indent");
        }
        if indent + content.len() < line.text.len() {
            self.note(line, indent + content.len(), "trailing blanks");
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
            self.note(line, indent, "text after the last line");
        } else if is_numeric && ((!wants_row && !is_row) || content.contains(' ')) {
            self.header(line, indent, content, blank.is_some());
        } else if wants_row || (is_row && self.level.is_some()) {
            if let Some(blank) = blank {
                self.note(blank, 0, "a blank line inside a level");
            }
            self.row(line, indent, content);
        } else if is_row {
            self.note(line, indent, "a row with no header");
        } else {
            self.note(
                line,
                indent,
                if self.levels == 0 {
                    "junk before the first header"
                } else {
                    "junk after a level"
                },
            );
        }
    }

    /// Passes a run of empty lines at once, when all that is left to do is to count them.
    fn count_blank_lines(&mut self, next: &mut Line<'a>) {
        let kind = if self.levels == 0 { BLANK_AT_TOP } else { BLANK_AGAIN };
        let is_counting = self.levels == 0 || self.blank.is_some();
        if let Some((_, seen, Some(_))) =
            self.kinds.iter_mut().find(|known| is_counting && known.0 == kind)
        {
            let run = self.text.as_bytes()[next.offset..]
                .iter()
                .take_while(|&&byte| byte == b'\n')
                .count()
                .saturating_sub(1);
            *seen += run;
            (next.number, next.offset) = (next.number + run, next.offset + run);
        }
    }

    fn blank_line(&mut self, line: Line<'a>) {
        if !line.text.is_empty() {
            self.note(line, 0, "blanks on an empty line");
        }
        if self.levels == 0 {
            self.note(line, 0, BLANK_AT_TOP);
        } else if self.blank.replace(line).is_some() {
            self.note(line, 0, BLANK_AGAIN);
        }
    }

    fn header(&mut self, line: Line<'a>, indent: usize, content: &str, follows_blank: bool) {
        self.end_level();
        let (rules, length) = (self.dialect.rules(), self.dialect.header_length());
        if matches!(rules.framing, Framing::Until(last) if last == content) {
            self.has_ended = true;
            if !follows_blank {
                self.note(line, 0, "no blank line after the last level");
            }
            return;
        } else if content == "0 0 0" {
            return self.note(line, indent, "a `0 0 0` line; the judge's input just ends");
        }
        let mut words = Vec::new();
        let mut at = indent;
        for piece in
            content.split_inclusive(|symbol: char| symbol.is_whitespace() || symbol == ',').take(64)
        {
            let word =
                piece.trim_end_matches(|symbol: char| symbol.is_whitespace() || symbol == ',');
            match &piece[word.len()..] {
                " " if word.is_empty() => self.note(line, at, "a doubled blank in the header"),
                " " | "" => {}
                "," => self.note(line, at + word.len(), "a comma in the header"),
                _ => self.note(
                    line,
                    at + word.len(),
                    "a tab or other separator in place of one blank",
                ),
            }
            words.extend((!word.is_empty()).then_some((at, word)));
            at += piece.len();
        }
        if words.len() < length {
            let form = self.dialect.header_form();
            self.note_with(line, indent, "a short header", || {
                format!("not a header of {length} numbers, {form}")
            });
            if words.len() < 2 {
                return;
            }
        }
        if let Some(&(at, _)) = words.get(length) {
            self.note(line, at, "junk after the header's numbers");
        }
        if self.levels > 0 && !follows_blank {
            self.note(line, 0, "no blank line between levels");
        }
        self.levels += 1;
        if self.levels > 1 && rules.framing == Framing::OneLevel {
            self.note(line, 0, "a further level; the judge takes one a file");
        }
        if self.levels > MAX_LEVELS {
            return self.note(line, 0, PAST_LEVEL_LIMIT);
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
            self.note(line, at, "not a number in plain digits");
            return None;
        }
        if word.len() > 1 && word.starts_with('0') {
            self.note(line, at, "a leading zero");
        }
        let value = word.parse().unwrap_or(usize::MAX);
        let (legal, range) = match (part, &self.dialect.rules().sides) {
            (2, _) => (1..=JUDGE_MAX_DEADLINE as usize, None),
            (_, sides) => (sides.clone(), Some(["rows", "columns"][part])),
        };
        if !legal.contains(&value) {
            let what = range.map_or("t from 1 to 2,147,483,647".into(), |noun| {
                format!("{} to {} {noun}", legal.start(), legal.end())
            });
            self.note_with(line, at, "a number that the judge does not take", || {
                format!("the judge takes {what}, not {word:.24}")
            });
        }
        Some(value)
    }

    fn row(&mut self, line: Line<'a>, indent: usize, content: &str) {
        let Some(mut level) = self.level.take() else { return };
        level.rows_seen += 1;
        if level.rows.is_some_and(|rows| level.rows_seen > rows) {
            self.note(line, indent, "an extra row");
        }
        let (mut cells, mut has_blank, mut has_stray) = (0, false, false);
        for (at, symbol) in content.char_indices() {
            cells += usize::from(!symbol.is_whitespace());
            let (seen_before, kind) = match self.dialect.tile(symbol) {
                Some(Tile::Start) => (&mut level.has_start, "a second start"),
                Some(Tile::Exit) if *self.dialect.rules().exits.end() > 1 => {
                    level.has_exit = true;
                    continue;
                }
                Some(Tile::Exit) => (&mut level.has_exit, "a second exit; the judge takes one"),
                Some(_) => continue,
                None if symbol.is_whitespace() => {
                    if !std::mem::replace(&mut has_blank, true) {
                        self.note(line, indent + at, "blanks between cells");
                    }
                    continue;
                }
                None => {
                    if !std::mem::replace(&mut has_stray, true) {
                        let dialect = self.dialect;
                        self.note_with(line, indent + at, "a character that is no tile", || {
                            dialect.no_tile_message(symbol)
                        });
                    }
                    continue;
                }
            };
            // A runaway line would otherwise note a fault for each of its millions of cells.
            if std::mem::replace(seen_before, true) && at < 1 << 16 {
                self.note(line, indent + at, kind);
            }
        }
        if let Some(columns) = level.columns.filter(|&columns| columns != cells) {
            let message =
                || format!("row {} has {}, not {columns}", level.rows_seen, count(cells, "cell"));
            self.note_with(line, indent, "a row of the wrong length", message);
        }
        self.level = Some(level);
    }

    fn end_level(&mut self) {
        let Some(level) = self.level.take() else { return };
        if let Some(rows) = level.rows.filter(|&rows| level.rows_seen < rows) {
            let message = || format!("the level has {}, not {rows}", count(level.rows_seen, "row"));
            self.note_with(level.header, 0, "a missing row", message);
        }
        if !level.has_start {
            self.note(level.header, 0, "the level has no start");
        }
        if !level.has_exit && !self.dialect.rules().exits.contains(&0) {
            self.note(level.header, 0, "the level has no exit");
        }
    }
}
