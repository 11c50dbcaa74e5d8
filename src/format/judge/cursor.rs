//! Splits text into tokens. Look-alike characters, such as full-width ones, are read as ASCII.
//!
//! A *segment* is a line, or the part of a line between quotes, `\n` escapes and HTML tags. A program
//! or a page may hold a whole level on one line, but each row then has a segment of its own.

use crate::format::cause::Cause;
use crate::format::diagnostic::is_line_end;
use crate::format::{Diagnostic, Dialect};
use crate::maze::{Tile, is_tile_byte};
use crate::words::half_width;

const MOST_TAG_BYTES: usize = 12;
const OUTPUT_WORDS: [&str; 10] =
    ["output", "answer", "expect", "输出", "輸出", "答案", "出力", "출력", "вывод", "ans:"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Blank,
    LineEnd,
    /// `\n` or `\r` in a string, or a plain HTML tag such as `<br>`.
    Break,
    Quote(char),
    Digit(u8),
    Comma,
    /// A tile's symbol in the dialect.
    Tile(u8),
    /// `…`, which is three dots or half of a `^`.
    Ellipsis,
    Other(char),
    End,
}

/// An error whose line has not been counted yet, which is slow. Most are only failed guesses.
pub struct Fault {
    pub offset: usize,
    pub cause: Cause,
}

impl Fault {
    pub fn in_text(self, text: &str) -> Diagnostic {
        Diagnostic::at(text, self.offset, self.cause)
    }
}

/// `None` for a character with no width.
#[inline]
fn meaning(symbol: char, dialect: Dialect) -> Option<Token> {
    let plain = match symbol {
        '\0'..='\x7F' => symbol,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => return None,
        '…' => return Some(Token::Ellipsis),
        '。' | '｡' => '.',
        _ => half_width(symbol),
    };
    Some(match plain {
        // In some dialects digits are tiles too. `Cursor::tile` reads them as tiles in a row.
        '0'..='9' => Token::Digit(plain as u8 - b'0'),
        _ if dialect == Dialect::Hdu && plain.is_ascii() && is_tile_byte(plain as u8) => {
            Token::Tile(plain as u8)
        }
        _ if dialect != Dialect::Hdu && dialect.tile(plain).is_some() => Token::Tile(plain as u8),
        ',' => Token::Comma,
        '"' | '\'' | '`' | '‘' | '’' | '“' | '”' => Token::Quote(plain),
        _ if is_line_end(plain) => Token::LineEnd,
        _ if plain.is_whitespace() => Token::Blank,
        _ => Token::Other(plain),
    })
}

impl Token {
    pub fn is_cell(self) -> bool {
        matches!(self, Self::Tile(_) | Self::Ellipsis)
    }

    pub fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub fn ends_line(self) -> bool {
        matches!(self, Self::LineEnd | Self::End)
    }

    pub fn ends_segment(self) -> bool {
        matches!(self, Self::LineEnd | Self::End | Self::Break | Self::Quote(_))
    }

    pub fn ends_word(self) -> bool {
        self.ends_segment() || self == Self::Blank
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Blank => ' ',
            Self::LineEnd | Self::End | Self::Break => '\n',
            Self::Digit(digit) => char::from(b'0' + digit),
            Self::Comma => ',',
            Self::Tile(byte) => char::from(byte),
            Self::Ellipsis => '…',
            Self::Other(symbol) | Self::Quote(symbol) => symbol,
        }
    }
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub offset: usize,
    pub token: Token,
    pub dialect: Dialect,
    next_offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        Self { text, offset: 0, token: Token::End, dialect, next_offset: 0 }.moved_to(0)
    }

    #[must_use]
    pub fn moved_to(mut self, offset: usize) -> Self {
        self.next_offset = offset;
        self.advance();
        self
    }

    #[must_use]
    pub fn advanced(mut self) -> Self {
        self.advance();
        self
    }

    #[inline]
    pub fn advance(&mut self) {
        // Nearly every token is a plain tile.
        match self.text.as_bytes()[self.next_offset..] {
            [byte, next, ..]
                if self.dialect == Dialect::Hdu && is_tile_byte(byte) && next != b'/' =>
            {
                self.offset = self.next_offset;
                self.next_offset += 1;
                self.token = Token::Tile(byte);
            }
            _ => self.read_token(),
        }
    }

    fn read_token(&mut self) {
        self.token = loop {
            self.offset = self.next_offset;
            let Some(symbol) = self.text[self.offset..].chars().next() else { break Token::End };
            self.next_offset += symbol.len_utf8();
            let next = self.text.as_bytes().get(self.next_offset);
            match (symbol, next) {
                // Skip the backslash of a Markdown escape.
                ('\\', Some(b'*' | b'^' | b'.' | b'#')) => {}
                ('\\', Some(&escaped @ (b'n' | b'r' | b't'))) => {
                    self.next_offset += 1;
                    break if escaped == b't' { Token::Blank } else { Token::Break };
                }
                ('<', _) if self.skip_rest_of_tag() => break Token::Break,
                // `*/` ends a comment and is not a wall, even directly after a row.
                ('*', Some(b'/')) => break Token::Other('*'),
                _ => {
                    if let Some(token) = meaning(symbol, self.dialect) {
                        break token;
                    }
                }
            }
        };
    }

    fn skip_rest_of_tag(&mut self) -> bool {
        let rest = &self.text.as_bytes()[self.next_offset..];
        let is_in_name = |byte: &&u8| byte.is_ascii_lowercase() || b"/ ".contains(byte);
        let length = rest.iter().take(MOST_TAG_BYTES).take_while(is_in_name).count();
        let is_tag = length > 0 && rest[0] != b' ' && rest.get(length) == Some(&b'>');
        self.next_offset += if is_tag { length + 1 } else { 0 };
        is_tag
    }

    pub fn is_at_cell(&self) -> bool {
        self.tile(self.token).is_some()
    }

    pub fn follows_blank(&self) -> bool {
        self.before().ends_with(char::is_whitespace)
    }

    /// The text before this place.
    pub fn before(&self) -> &'a str {
        &self.text[..self.offset]
    }

    /// The tile that a token stands for, if it is in a row.
    // It is called for every cell, and inlining it makes reading about a tenth faster.
    #[inline(always)]
    pub fn tile(&self, token: Token) -> Option<Tile> {
        match token {
            Token::Tile(byte) if self.dialect == Dialect::Hdu => Some(Tile::from_valid_byte(byte)),
            Token::Tile(_) | Token::Digit(_) => self.dialect.tile(token.symbol()),
            Token::Ellipsis => Some(Tile::Floor),
            _ => None,
        }
    }

    pub fn skip(&mut self, is_skipped: impl Fn(Token) -> bool) {
        while self.token != Token::End && is_skipped(self.token) {
            self.advance();
        }
    }

    pub fn skip_blanks(&mut self) {
        self.skip(|token| token == Token::Blank);
    }

    /// The tokens from here to the end of the line.
    pub fn line(mut self) -> impl Iterator<Item = Token> + Clone + use<'a> {
        std::iter::from_fn(move || {
            let token = self.token;
            self.advance();
            Some(token)
        })
        .take_while(|token| !token.ends_line())
    }

    /// Skips blanks, line ends and Markdown fences.
    pub fn skip_space(&mut self) {
        self.skip(|token| matches!(token, Token::Blank | Token::LineEnd));
        while self.skip_fence() {
            self.skip(|token| matches!(token, Token::Blank | Token::LineEnd));
        }
    }

    /// Skips blanks, and the marks of a comment or a Markdown quote. Returns the marks.
    pub fn skip_marks(&mut self) -> &'a str {
        self.skip_blanks();
        let first = self.offset;
        loop {
            let mut after = *self;
            while matches!(after.token, Token::Other(symbol) if "/#>;%!-|".contains(symbol))
                && !after.is_at_signed_number()
            {
                after.advance();
            }
            // `*` and `#` can be tiles, so they are marks only after `/` or when a blank follows.
            let is_alone =
                "*#".contains(after.token.symbol()) && after.advanced().token == Token::Blank;
            if &after.before()[self.offset..] == "/" || is_alone {
                after.skip(|token| "*#".contains(token.symbol()));
            }
            if after.offset == self.offset {
                return self.before()[first..].trim_end();
            }
            after.skip_blanks();
            *self = after;
        }
    }

    /// Whether the rest of the line has a word such as "output", in any of several languages.
    pub fn mentions_output(&self) -> bool {
        let symbols = self.line().take(60).filter(|&token| token != Token::Blank);
        let text = String::from_iter(symbols.map(Token::symbol)).to_lowercase();
        OUTPUT_WORDS.iter().any(|word| text.contains(word))
    }

    /// Skips a Markdown code fence. Returns whether there was one.
    pub fn skip_fence(&mut self) -> bool {
        let fence = self.token;
        let is_mark = matches!(fence, Token::Quote('`') | Token::Other('~'));
        if !is_mark || self.line().take(3).filter(|&token| token == fence).count() < 3 {
            return false;
        }
        self.skip(|token| token == fence);
        // A word alone after the fence names a language.
        let mut ahead = *self;
        ahead.skip_blanks();
        if ahead.token.symbol().is_ascii_alphabetic() {
            ahead.skip(|token| {
                token.symbol().is_ascii_alphanumeric() || "+-#".contains(token.symbol())
            });
            ahead.skip_blanks();
            if ahead.token.ends_line() {
                *self = ahead;
            }
        }
        true
    }

    /// Reads the digits here; a number too large for `u64` comes out as its maximum.
    pub fn digits(&mut self) -> u64 {
        let mut value = 0u64;
        while let Token::Digit(digit) = self.token {
            value = value.saturating_mul(10).saturating_add(u64::from(digit));
            self.advance();
        }
        value
    }

    /// Whether a sign and a digit stand here.
    pub fn is_at_signed_number(&self) -> bool {
        matches!(self.token, Token::Other('-' | '+' | '−'))
            && self.line().nth(1).is_some_and(Token::is_digit)
    }

    /// The word that starts here, shortened for a message.
    pub fn word(&self) -> String {
        self.line().take_while(|token| !token.ends_word()).take(24).map(Token::symbol).collect()
    }

    pub fn fault(&self, cause: impl Into<Cause>) -> Fault {
        Fault { offset: self.offset, cause: cause.into() }
    }
}
