//! Joins pieces of text as the user's language does, and makes any text safe to show.

use std::fmt::Display;
use std::path::Path;

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// "a", "a and b", "a, b and c".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    chain(items, comma, |first, second| tr!("common-and", first, second))
}

/// "a, b or c".
pub fn alternatives(items: impl IntoIterator<Item = impl Display>) -> String {
    chain(items, comma, |first, second| tr!("common-or", first, second))
}

/// "a, b, c".
pub fn series(items: impl IntoIterator<Item = impl Display>) -> String {
    chain(items, comma, comma)
}

/// Like [`list`], but past `most` items it ends "and 7 more".
pub fn short_list(items: impl ExactSizeIterator<Item = impl Display>, most: usize) -> String {
    match items.len().saturating_sub(most) {
        0 => list(items),
        more => tr!("common-and-more", items = series(items.take(most)), more),
    }
}

/// Like [`list`], for items that have a verb. Chinese joins those in another way than nouns.
pub fn clauses(items: impl IntoIterator<Item = impl Display>) -> String {
    chain(items, clause_comma, |first, second| tr!("common-clause-and", first, second))
}

pub fn semicolons(items: impl IntoIterator<Item = impl Display>) -> String {
    let join = |first: &str, second: &str| tr!("common-semicolon", first, second);
    chain(items, join, join)
}

/// Joins whole sentences into a paragraph.
pub fn sentences(items: impl IntoIterator<Item = impl Display>) -> String {
    let join = |first: &str, second: &str| tr!("common-two-sentences", first, second);
    chain(items, join, join)
}

/// "label: text".
pub fn labelled(label: impl Display, text: impl Display) -> String {
    tr!("common-labelled", label, text)
}

pub fn with_full_stop(text: impl Display) -> String {
    tr!("common-full-stop", text)
}

/// Tells a message whether it is the first clause of its sentence, which in English has a capital.
/// Messages take it as the argument `place`.
pub fn place_of(index: usize) -> &'static str {
    if index == 0 { "first" } else { "later" }
}

fn comma(first: &str, second: &str) -> String {
    tr!("common-comma", first, second)
}

fn clause_comma(first: &str, second: &str) -> String {
    tr!("common-clause-comma", first, second)
}

/// Joins the items from left to right, the last one with `join_last`.
pub fn chain(
    items: impl IntoIterator<Item = impl Display>,
    join: fn(&str, &str) -> String,
    join_last: fn(&str, &str) -> String,
) -> String {
    let mut items = items.into_iter().map(|item| item.to_string()).peekable();
    let mut text = items.next().unwrap_or_default();
    while let Some(item) = items.next() {
        text = if items.peek().is_some() { join(&text, &item) } else { join_last(&text, &item) };
    }
    text
}

/// An input method may type `２０` or `ａ` for `20` or `a`.
pub fn half_width(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xFEE0) as u8),
        _ => symbol,
    }
}

/// Escapes the characters that could control a terminal, reorder a line or be invisible.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for symbol in text.chars() {
        // Keep joiners after non-ASCII text, since emoji, Persian and Indic scripts need them.
        let joins = matches!(symbol, '\u{200C}' | '\u{200D}')
            && shown.ends_with(|last: char| !last.is_ascii());
        let steers = symbol.is_control()
            || matches!(symbol, '\u{200B}'..='\u{200F}' | '\u{2028}'..='\u{202E}')
            || matches!(symbol, '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}');
        if steers && !joins {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// Like [`visible`], but keeps line ends and expands tabs. For the output of other programs.
pub fn visible_lines(text: &str) -> String {
    joined(text.trim_end().lines().map(|line| visible(&line.replace('\t', "    "))), "\n")
}

pub fn visible_path(path: &Path) -> String {
    visible(&path.to_string_lossy())
}

/// A safe file name of at most `most` ASCII letters, digits and hyphens. May be empty.
pub fn slug(name: &str, most: usize) -> String {
    let words = name.split(|symbol: char| !symbol.is_ascii_alphanumeric());
    let mut slug = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    slug.truncate(most);
    slug.trim_end_matches('-').to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_joiner_is_kept_where_it_joins_and_spelled_out_where_it_hides() {
        assert_eq!(
            super::visible("🧑\u{200D}💻 a\u{200D}b\u{202E}"),
            "🧑\u{200D}💻 a\\u{200d}b\\u{202e}"
        );
    }
}
