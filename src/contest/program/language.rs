//! The languages that keymaze can build, and their tools.

use std::path::Path;

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, strum::Display)]
pub enum Language {
    C,
    #[strum(to_string = "C++")]
    Cpp,
    Java,
    JavaScript,
    Python,
    Rust,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::VARIANTS.iter().copied().find(|language| {
            language.extensions().iter().any(|known| extension.eq_ignore_ascii_case(known))
        })
    }

    pub(super) fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx"],
            Self::Java => &["java"],
            Self::JavaScript => &["js"],
            Self::Python => &["py"],
            Self::Rust => &["rs"],
        }
    }

    /// The first of these that is installed is used.
    pub(super) fn tools(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang", "cc"],
            Self::Cpp => &["g++", "clang++", "c++"],
            Self::Java => &["javac"],
            Self::JavaScript => &["node", "nodejs"],
            Self::Python if cfg!(windows) => &["py", "python", "python3"],
            Self::Python => &["python3", "python"],
            Self::Rust => &["rustc"],
        }
    }

    pub(super) fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The standards to try if the compiler's default fails. Newer ones add syntax. Older ones still
    /// have `gets`, and leave names such as `visit`, `end` and `hash` free. Each is spelled so that
    /// the oldest compiler that knows it accepts it.
    pub(super) fn standards(self) -> &'static [Standard] {
        match self {
            Self::C => &[("C99", "-std=gnu99"), ("C89", "-std=gnu89"), ("C23", "-std=gnu2x")],
            Self::Cpp => &[
                ("C++14", "-std=gnu++14"),
                ("C++11", "-std=gnu++11"),
                ("C++98", "-std=gnu++98"),
                ("C++17", "-std=gnu++1z"),
                ("C++20", "-std=gnu++2a"),
                ("C++23", "-std=gnu++2b"),
            ],
            _ => &[],
        }
    }
}

/// A standard's name, and the compiler's flag for it.
pub type Standard = (&'static str, &'static str);
