//! Telling the text around the levels, a title and a closing section, from the levels themselves.

use super::cursor::{Cursor, Token};

const CLOSING_HEADINGS: [&str; 4] = ["sampleoutput", "样例输出", "输出样例", "樣例輸出"];

/// Whether a "Sample Output" heading, perhaps in Markdown, starts here.
pub fn is_closing(cursor: Cursor<'_>) -> bool {
    let symbols = cursor.line().take(32).map(|token| token.symbol().to_ascii_lowercase());
    let mut symbols =
        symbols.skip_while(|&symbol| "#*_[【 ".contains(symbol)).filter(|&symbol| symbol != ' ');
    let Some(first) = symbols.next() else { return false };
    CLOSING_HEADINGS.iter().filter_map(|heading| heading.strip_prefix(first)).any(|rest| {
        let mut symbols = symbols.clone();
        rest.chars().all(|expected| symbols.next() == Some(expected))
    })
}

/// Whether the line that starts here has the form of a title.
pub fn is_title(cursor: Cursor<'_>) -> bool {
    let is_numeric = |token: Token| token.is_digit() || " ,+-−".contains(token.symbol());
    let is_bad_header = cursor.is_at_signed_number() && cursor.line().all(is_numeric);
    !cursor.token.is_digit()
        && !is_bad_header
        && cursor.line().any(|token| !token.is_cell() && token != Token::Blank)
}

/// The first place where three numbers are followed by tiles, in this line or in all the rest.
pub fn find_level(mut cursor: Cursor<'_>, past_line_ends: bool) -> Option<Cursor<'_>> {
    let mut numbers: [Option<Cursor<'_>>; 3] = [None; 3];
    while cursor.token != Token::End && (past_line_ends || cursor.token != Token::LineEnd) {
        match cursor.token {
            Token::Digit(_) => {
                numbers = [numbers[1], numbers[2], Some(cursor)];
                cursor.digits();
            }
            Token::Blank | Token::Comma | Token::LineEnd => cursor.advance(),
            _ if numbers[0].is_some() && looks_like_tiles(cursor) => return numbers[0],
            _ => {
                numbers = [None; 3];
                cursor.advance();
            }
        }
    }
    None
}

/// A word such as "final" starts with a key, but is no row.
fn looks_like_tiles(cursor: Cursor<'_>) -> bool {
    let mut word = cursor.line().take_while(|token| !token.ends_word()).take(300);
    word.clone().all(Token::is_cell)
        || (cursor.token.is_cell() && word.any(|token| matches!(token, Token::Tile(b'@' | b'^'))))
}
