//! The flag `--language`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::translation::Locale;

pub const VARIABLE: &str = "KEYMAZE_LANGUAGE";

pub fn parser() -> impl TypedValueParser<Value = Locale> {
    let codes = Locale::all().map(|it| PossibleValue::new(it.code()).help(it.english_name()));
    PossibleValuesParser::new(codes).map(|code| Locale::of_tag(&code).unwrap_or_default())
}

/// Reads the flag ahead of clap, which stops at the first bad value and must report it in this language.
pub fn chosen() -> Option<Locale> {
    let own = std::env::args_os().take_while(|argument| argument != "--");
    let own = Vec::from_iter(own.map(|argument| argument.to_string_lossy().into_owned()));
    let flag = own.iter().enumerate().find_map(|(index, argument)| {
        match argument.strip_prefix("--language")? {
            "" => own.get(index + 1).cloned(),
            joined => joined.strip_prefix('=').map(String::from),
        }
    });
    Locale::of_tag(&flag.or_else(|| std::env::var(VARIABLE).ok())?)
}
