//! A message that is known to exist.

use std::fmt::{self, Display};
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Locale, PerLocale};

/// Each English message's id and the names of its arguments, sorted by id. Only the compiler reads it.
const SIGNATURES: &[(&str, &[&str])] = &include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
const COUNT: usize = SIGNATURES.len();

/// Make one with `phrase!`. It is put into words each time it is shown, so it follows a change of language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    id: &'static str,
    index: usize,
}

impl Phrase {
    /// For the macros, which call it while they are compiled.
    pub(crate) const fn checked(id: &'static str, names: &[&str]) -> Self {
        let (mut index, mut end) = (0, COUNT);
        while index + 1 < end {
            let middle = usize::midpoint(index, end);
            if is_before(id, SIGNATURES[middle].0) { end = middle } else { index = middle }
        }
        let (known, wanted) = SIGNATURES[index];
        assert!(is_same(id, known), "assets/languages/en/ has no message with this id");
        assert!(has_all(names, wanted), "an argument of this message is missing");
        assert!(has_all(wanted, names), "this message has no such argument");
        Self { id, index }
    }

    pub fn text(self) -> &'static str {
        static TEXTS: PerLocale<Vec<OnceLock<String>>> = PerLocale::new();
        let texts = TEXTS.get_or_init(Locale::current(), || vec![OnceLock::new(); COUNT]);
        texts[self.index].get_or_init(|| self.filled(&[]))
    }

    pub(crate) fn filled(self, arguments: &[(&str, &dyn Display)]) -> String {
        let arguments =
            FluentArgs::from_iter(arguments.iter().map(|&(name, value)| (name, argument(value))));
        let in_language = |locale: Locale| {
            let bundle = locale.bundle();
            let pattern = bundle.get_message(self.id)?.value()?;
            Some(bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
        };
        // A translator can try a language that is not finished.
        in_language(Locale::current()).or_else(|| in_language(Locale::ENGLISH)).unwrap_or_default()
    }
}

impl Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text())
    }
}

/// Fluent needs a number to choose a plural. Text such as "007" or "+1" must stay as it is.
fn argument(value: &dyn Display) -> FluentValue<'static> {
    let text = value.to_string();
    match text.parse::<u32>() {
        Ok(number) if itoa::Buffer::new().format(number) == text => number.into(),
        _ => text.into(),
    }
}

/// `a < b`, which cannot be written in a constant.
const fn is_before(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let ([first_of_a, rest_of_a @ ..], [first_of_b, rest_of_b @ ..]) = (a, b) {
        if *first_of_a != *first_of_b {
            return *first_of_a < *first_of_b;
        }
        (a, b) = (rest_of_a, rest_of_b);
    }
    !b.is_empty()
}

const fn is_same(a: &str, b: &str) -> bool {
    !is_before(a, b) && !is_before(b, a)
}

const fn has_all(names: &[&str], wanted: &[&str]) -> bool {
    match wanted {
        [] => true,
        [first, rest @ ..] => has(names, first) && has_all(names, rest),
    }
}

const fn has(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => is_same(first, wanted) || has(rest, wanted),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_accepts_every_message_and_refuses_a_wrong_id_or_argument() {
        for (index, &(id, names)) in SIGNATURES.iter().enumerate() {
            assert_eq!(Phrase::checked(id, names).index, index);
        }
        let wrong: [(&str, &[&str]); 4] = [
            ("maze-positio", &["row", "column"]),
            ("maze-position", &["row"]),
            ("maze-position", &["row", "col"]),
            ("maze-position", &["row", "column", "level"]),
        ];
        for (id, names) in wrong {
            assert!(std::panic::catch_unwind(|| Phrase::checked(id, names)).is_err(), "{names:?}");
        }
    }

    #[test]
    fn an_argument_is_shown_exactly_as_it_is() {
        for row in ["007", "+1", "1.50", "4294967295", "18446744073709551615", "{ $column }"] {
            assert_eq!(tr!("maze-position", row, column = 2), format!("row {row}, column 2"));
        }
    }
}
