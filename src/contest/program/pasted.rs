//! Code that has no file, and so no extension to tell its language.

use super::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PastedCode {
    pub text: String,
    pub language: Language,
    /// Whether it includes only headers of C. Most such solutions are C++ all the same.
    pub may_be_c: bool,
}

/// For each language, what a line of it may begin with, and what a line may contain. The first
/// language with such a line is taken, so those with the surest signs come first.
const SIGNS: [(Language, &[&str], &[&str]); 5] = [
    (Language::Cpp, &["#include", "# include", "using namespace", "int main("], &[]),
    (Language::Java, &["import java"], &["static void main"]),
    (Language::Rust, &["use std::", "fn main("], &[]),
    (Language::JavaScript, &[], &["console.log(", "require(", "process.stdin"]),
    (Language::Python, &["import ", "def ", "print("], &[" import ", "input()", "sys.stdin"]),
];

impl PastedCode {
    /// `None` if the text does not look like a program.
    pub fn recognise(text: &str) -> Option<Self> {
        // Web pages put no-break spaces in indents, and chats put Markdown's fences around code.
        // A fence leaves an empty line, so that the compiler's line numbers stay right.
        let spaced = text.replace('\u{A0}', " ").replace(['\u{FEFF}', '\u{200B}'], "");
        let lines = spaced.lines().map(|line| if line.starts_with("```") { "" } else { line });
        let text = String::from_iter(lines.flat_map(|line| [line, "\n"]));
        let (language, ..) = SIGNS.into_iter().find(|(_, beginnings, parts)| {
            text.lines().map(str::trim_start).any(|line| {
                beginnings.iter().any(|beginning| line.starts_with(beginning))
                    || parts.iter().any(|part| line.contains(part))
            })
        })?;
        let is_c_header = |line: &str| line.contains(".h") && !line.contains("bits/");
        let may_be_c = language == Language::Cpp
            && text.lines().filter(|line| line.contains("include")).all(is_c_header);
        Some(Self { text, language, may_be_c })
    }
}

#[cfg(test)]
mod tests {
    use super::Language::*;
    use super::*;

    #[test]
    fn the_language_is_told_from_the_text() {
        for (text, language) in [
            ("import sys", Some(Python)),
            ("from collections import deque\n", Some(Python)),
            ("n, m = map(int, input().split())", Some(Python)),
            ("```cpp\n#include<cstdio>\n// import x\n```", Some(Cpp)),
            ("import java.util.*;\npublic class Main {}", Some(Java)),
            ("import fs from 'fs';\nconsole.log(1)", Some(JavaScript)),
            ("use std::io;\nfn main() {}", Some(Rust)),
            ("python3 mine.py", None),
            ("rm -rf tests", None),
            ("4 5 17\n@A.B.", None),
        ] {
            assert_eq!(PastedCode::recognise(text).map(|code| code.language), language, "{text}");
        }
    }

    #[test]
    fn code_from_a_web_page_keeps_its_lines_and_indents() {
        let code = PastedCode::recognise("```py\r\ndef f():\r\n\u{A0}\u{A0}pass\r\n```").unwrap();
        assert_eq!(code.text, "\ndef f():\n  pass\n\n");
    }
}
