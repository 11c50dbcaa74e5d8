//! A skim of RON that sees only brackets, words and strings.
//!
//! It does what a parser into fixed types cannot: find the version of a file of unknown shape,
//! refuse a file past a limit before memory is spent on it, and say where a cell stands.

use crate::format::{Diagnostic, MAX_LEVELS, PAST_LEVEL_LIMIT};
use crate::maze::{MAX_SIDE, Position};

const MOST_DEPTH: usize = 32;
/// How many brackets enclose the pack's fields, its levels, a level's fields and its rows.
const PACK: usize = 1;
const LEVELS: usize = 2;
const LEVEL: usize = 3;
const ROWS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lexeme<'a> {
    Open(u8),
    Word(&'a str),
    /// A string. Its offset is that of its first character.
    Text {
        length: usize,
    },
    Mark(u8),
}

#[derive(Clone, Copy)]
struct Piece<'a> {
    kind: Lexeme<'a>,
    offset: usize,
    /// The brackets around it.
    depth: usize,
}

fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let bytes = text.as_bytes();
    let (mut at, mut depth) = (0, 0usize);
    let run = move |from: usize, is_part: fn(u8) -> bool| {
        from + bytes[from..].iter().take_while(|&&byte| is_part(byte)).count()
    };
    std::iter::from_fn(move || {
        loop {
            let (mut offset, outer) = (at, depth);
            let first = *bytes.get(at)?;
            at += 1;
            let kind = match (first, bytes.get(at)) {
                (b' ' | b'\t' | b'\n' | b'\r' | b',' | 0x80.., _) => continue,
                (b'/', Some(b'/')) => {
                    at = run(at, |byte| byte != b'\n' && byte != b'\r');
                    continue;
                }
                (b'/', Some(b'*')) => {
                    at = block_comment_end(bytes, at + 1);
                    continue;
                }
                (b'(' | b'[' | b'{', _) => {
                    depth += 1;
                    Lexeme::Open(first)
                }
                (b')' | b']' | b'}', _) => {
                    depth = depth.saturating_sub(1);
                    Lexeme::Mark(first)
                }
                (b'"', _) => {
                    offset = at;
                    while bytes.get(at).is_some_and(|&byte| byte != b'"') {
                        at += 1 + usize::from(bytes[at] == b'\\');
                    }
                    at += 1;
                    Lexeme::Text { length: at - 1 - offset }
                }
                (b'r', Some(b'"' | b'#'))
                    if bytes.get(run(at, |byte| byte == b'#')) == Some(&b'"') =>
                {
                    let hashes = run(at, |byte| byte == b'#') - at;
                    offset = at + hashes + 1;
                    let length = text[offset..]
                        .find(&format!("\"{}", "#".repeat(hashes)))
                        .unwrap_or(text.len() - offset);
                    at = offset + length + 1 + hashes;
                    Lexeme::Text { length }
                }
                (b'\'', _) if bytes.get(at + 1) == Some(&b'\'') => {
                    at += 2;
                    Lexeme::Mark(first)
                }
                _ if first.is_ascii_alphanumeric() => {
                    at = run(at, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
                    Lexeme::Word(&text[offset..at])
                }
                _ => Lexeme::Mark(first),
            };
            return Some(Piece { kind, offset, depth: outer });
        }
    })
}

/// Block comments nest.
fn block_comment_end(bytes: &[u8], mut at: usize) -> usize {
    let mut open = 1;
    while open > 0 && at < bytes.len() {
        match &bytes[at..] {
            [b'*', b'/', ..] => (open, at) = (open - 1, at + 2),
            [b'/', b'*', ..] => (open, at) = (open + 1, at + 2),
            _ => at += 1,
        }
    }
    at
}

/// Whether the text opens like RON, and not like a title in brackets above judge text.
pub fn is_ron(text: &str) -> bool {
    let opening: Vec<Lexeme<'_>> = pieces(text).take(5).map(|piece| piece.kind).collect();
    let inside = match &opening[..] {
        [Lexeme::Mark(b'#'), Lexeme::Mark(b'!'), Lexeme::Open(b'['), ..] => return true,
        [Lexeme::Open(b'('), inside @ ..] | [Lexeme::Word(_), Lexeme::Open(b'('), inside @ ..] => {
            inside
        }
        _ => return false,
    };
    matches!(inside, [Lexeme::Word("version" | "levels"), Lexeme::Mark(b':'), ..])
        || !text.split(['\n', '\r']).any(|line| line.trim_start().starts_with(char::is_numeric))
}

pub fn newer_version(text: &str, offset: usize, known: u64) -> Diagnostic {
    Diagnostic::at(
        text,
        offset,
        format!("made by a newer keymaze; this one reads up to version {known}"),
    )
}

/// Refuses a version past `known` and then anything past a limit. Returns the version's offset.
pub fn check(text: &str, known: u64) -> Result<usize, Diagnostic> {
    let mut past_limit: Option<(usize, &str)> = None;
    let mut version_offset = None;
    let (mut levels, mut rows) = (0, 0);
    let mut before = [Lexeme::Mark(0); 2];
    for Piece { kind, offset, depth } in pieces(text) {
        let mut limit = None;
        match (kind, depth) {
            (Lexeme::Word(number), PACK)
                if before == [Lexeme::Word("version"), Lexeme::Mark(b':')] =>
            {
                let is_newer = number
                    .parse()
                    .map_or(number.bytes().all(|byte| byte.is_ascii_digit()), |version: u64| {
                        version > known
                    });
                if is_newer {
                    return Err(newer_version(text, offset, known));
                }
                version_offset = Some(offset);
            }
            (Lexeme::Open(_), LEVELS) => {
                (levels, rows) = (levels + 1, 0);
                limit = (levels > MAX_LEVELS).then_some(PAST_LEVEL_LIMIT);
            }
            // A string after a colon is a field of the goal.
            (Lexeme::Text { length }, ROWS) if before[1] != Lexeme::Mark(b':') => {
                rows += 1;
                // Escapes make a row shorter than it looks, but none takes over ten bytes a cell.
                let is_plain = |row: &str| row.is_ascii() && !row.contains('\\');
                let is_long = length > 10 * MAX_SIDE
                    || (length > MAX_SIDE
                        && text.get(offset..offset + length).is_some_and(is_plain));
                limit = (rows > MAX_SIDE).then_some("past the limit of 256 rows");
                limit = limit.or(is_long.then_some("past the limit of 256 columns"));
            }
            (Lexeme::Word(number), LEVEL) if before[0] == Lexeme::Word("deadline") => {
                let is_huge = number.parse::<u32>().is_err()
                    && number.bytes().all(|byte| byte.is_ascii_digit());
                limit = is_huge.then_some("past the limit of 4,294,967,295 for the deadline");
            }
            (Lexeme::Open(_), MOST_DEPTH..) => limit = Some("past the limit of 32 nested brackets"),
            _ => {}
        }
        past_limit = past_limit.or(limit.map(|cause| (offset, cause)));
        if past_limit.is_some() && version_offset.is_some() {
            break;
        }
        before = [before[1], kind];
    }
    past_limit.map_or(Ok(version_offset.unwrap_or(0)), |(offset, cause)| {
        Err(Diagnostic::at(text, offset, cause))
    })
}

/// The offsets of one level's parts.
#[derive(Default)]
pub struct Places<'a> {
    /// Its opening bracket, or failing that the bracket that opens the levels.
    pub level: usize,
    fields: Vec<(&'a str, usize)>,
    rows: Vec<usize>,
}

impl Places<'_> {
    pub fn field(&self, name: &str) -> usize {
        self.fields.iter().find(|field| field.0 == name).map_or(self.level, |field| field.1)
    }

    pub fn cell(&self, at: Position) -> usize {
        self.rows.get(at.row).map_or(self.level, |row| row + at.column)
    }
}

pub fn locate(text: &str, level: usize) -> Places<'_> {
    let mut places = Places::default();
    let (mut levels, mut last) = (0, Lexeme::Mark(0));
    for Piece { kind, offset, depth } in pieces(text) {
        let previous = std::mem::replace(&mut last, kind);
        match (kind, depth) {
            (Lexeme::Open(b'['), PACK) => places.level = offset,
            (Lexeme::Open(_), LEVELS) if levels > level => break,
            (Lexeme::Open(_), LEVELS) => {
                levels += 1;
                places = Places { level: offset, ..Places::default() };
            }
            (Lexeme::Word(name), LEVEL | ROWS) => places.fields.push((name, offset)),
            (Lexeme::Text { .. }, ROWS) if previous != Lexeme::Mark(b':') => {
                places.rows.push(offset)
            }
            _ => {}
        }
    }
    places
}
