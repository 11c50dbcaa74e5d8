//! Puts messages into the user's language. They are in the Fluent files in `assets/languages/`.
//!
//! A language's files are parsed when its first message is needed, so a command that prints only
//! answers parses none.

/// A message with no arguments, to be put into words later.
macro_rules! phrase {
    ($id:literal) => {
        phrase!($id,)
    };
    ($id:literal, $($name:ident)*) => {{
        // A named constant is evaluated by `cargo check` too, which `const { }` is not.
        const PHRASE: $crate::translation::Phrase =
            $crate::translation::Phrase::checked($id, &[$(stringify!($name)),*]);
        PHRASE
    }};
}

/// A message in the current language. A wrong id or argument does not compile.
///
/// `tr!("common-close")` is a `&'static str`. With arguments it is a `String`, as in
/// `tr!("maze-position", row, column = index + 1)`. An argument is anything that has `Display`.
macro_rules! tr {
    ($id:literal) => {
        phrase!($id).text()
    };
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {
        phrase!($id, $($name)+).filled(&[$((stringify!($name), &tr!(@ $name $($value)?))),+])
    };
    (@ $name:ident) => {
        $name
    };
    (@ $name:ident $value:expr) => {
        $value
    };
}

mod locale;
mod phrase;

pub use locale::Locale;
pub(crate) use locale::PerLocale;
pub use phrase::Phrase;
