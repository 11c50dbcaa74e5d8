//! A message about a place in a file.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::cause::Cause;
use super::dialect::Dialect;
use crate::translation::{Locale, PerLocale};
use crate::words::visible;

/// The most characters of a line that are shown on each side of the place.
const CONTEXT: usize = 48;

/// An error or a warning, with its place in the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Boxed to keep a `Result` small.
    details: Box<Details>,
    /// Bytes into the decoded text.
    offset: usize,
    line: usize,
    column: usize,
}

#[derive(Clone, Debug)]
struct Details {
    cause: Cause,
    /// The cause in words. They are kept here so that `message` can return a reference.
    messages: PerLocale<String>,
    /// The line before the place and the line from the place on, shortened and safe to print.
    excerpt: [String; 2],
}

impl PartialEq for Details {
    fn eq(&self, other: &Self) -> bool {
        (&self.cause, &self.excerpt) == (&other.cause, &other.excerpt)
    }
}

impl Eq for Details {}

pub fn is_line_end(symbol: char) -> bool {
    matches!(symbol, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// The line and column of an offset, both from 1.
fn place(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    // Plain lines are counted in bulk, which matters for an error at the end of a huge file.
    let is_plain = before.is_ascii() && !before.contains('\r');
    let (counted, rest) =
        before.split_at(before.rfind('\n').filter(|_| is_plain).map_or(0, |end| end + 1));
    let mut line = 1 + memchr::memchr_iter(b'\n', counted.as_bytes()).count();
    let mut column = 1;
    let mut previous = '\0';
    for symbol in rest.chars() {
        if is_line_end(symbol) {
            line += usize::from((previous, symbol) != ('\r', '\n'));
            column = 1;
        } else {
            column += 1;
        }
        previous = symbol;
    }
    (line, column)
}

/// The cause for a second start. `first` is the offset of the first start.
pub fn second_start(text: &str, first: usize) -> Cause {
    let (line, column) = place(text, first);
    Cause::SecondStart { line, column }
}

impl Diagnostic {
    pub(crate) fn at(text: &str, offset: usize, cause: impl Into<Cause>) -> Self {
        Self::at_known(text, offset, place(text, offset), cause)
    }

    /// Like [`Self::at`], for a caller that knows the line and column. Counting them again for each
    /// fault would take quadratic time.
    pub(super) fn at_known(
        text: &str,
        offset: usize,
        (line, column): (usize, usize),
        cause: impl Into<Cause>,
    ) -> Self {
        let offset = text.floor_char_boundary(offset);
        let before: String = context(text[..offset].chars().rev()).chars().rev().collect();
        let excerpt = [visible(&before), visible(&context(text[offset..].chars()))];
        let details = Details { cause: cause.into(), messages: PerLocale::new(), excerpt };
        Self { details: Box::new(details), offset, line, column }
    }

    #[doc(hidden)]
    pub fn cause(&self) -> &Cause {
        &self.details.cause
    }

    /// The dialect in which the text could be read, if that is all that is wrong.
    #[doc(hidden)]
    pub fn dialect(&self) -> Option<Dialect> {
        if let Cause::OtherDialect(dialect) = self.cause() { Some(*dialect) } else { None }
    }

    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// The cause. Its wording may change between releases.
    pub fn message(&self) -> &str {
        let Details { cause, messages, .. } = &*self.details;
        messages.get_or_init(Locale::current(), || visible(&cause.to_string()))
    }

    #[doc(hidden)]
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// Two lines: the offending one, and a caret under the place.
    #[doc(hidden)]
    pub fn excerpt(&self) -> String {
        let [before, after] = &self.details.excerpt;
        format!("  {before}{after}\n  {}^", " ".repeat(before.width()))
    }
}

fn context(symbols: impl Iterator<Item = char>) -> String {
    let mut on_line = symbols.take_while(|&symbol| !is_line_end(symbol));
    let shown: String = on_line.by_ref().take(CONTEXT).collect();
    if on_line.next().is_some() { shown + " …" } else { shown }
}

/// `LINE:COLUMN: cause`
impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}: {}", self.line, self.column, self.message())
    }
}

impl std::error::Error for Diagnostic {}
