//! How right answers are laid out, where a judge would call that a presentation error.

use crate::format::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LayoutFault {
    #[error("{}", tr!("contest-layout-carriage-return"))]
    CarriageReturn,
    #[error("{}", tr!("contest-layout-empty-line"))]
    EmptyLine,
    #[error("{}", tr!("contest-layout-leading-space"))]
    LeadingSpace,
    #[error("{}", tr!("contest-layout-trailing-space"))]
    TrailingSpace,
    #[error("{}", tr!("contest-layout-not-one-per-line"))]
    NotOnePerLine,
    #[error("{}", tr!("contest-layout-no-final-line-end"))]
    NoFinalLineEnd,
}

impl LayoutFault {
    /// The first fault that this judge minds. `output` must have the same words as `expected`.
    pub fn find(output: &str, expected: &[String], dialect: Dialect) -> Option<Self> {
        // On Windows, a program's `\n` is written as CRLF.
        let output = if cfg!(windows) { &output.replace("\r\n", "\n") } else { output };
        let is_strict = !dialect.rules().ignores_trailing_space;
        let output = if is_strict { output } else { output.trim_end() };
        let lines = || output.lines();
        let faults = [
            (Self::CarriageReturn, is_strict && output.contains("\r\n")),
            (Self::EmptyLine, lines().any(|line| line.trim().is_empty())),
            (Self::LeadingSpace, lines().any(|line| line.starts_with(char::is_whitespace))),
            (
                Self::TrailingSpace,
                is_strict && lines().any(|line| line.ends_with(char::is_whitespace)),
            ),
            (Self::NotOnePerLine, !lines().map(str::trim).eq(expected)),
            (Self::NoFinalLineEnd, is_strict && !output.ends_with('\n')),
        ];
        faults.into_iter().find_map(|(fault, is_there)| is_there.then_some(fault))
    }
}

#[cfg(test)]
mod tests {
    use super::LayoutFault::*;
    use super::*;

    #[test]
    fn a_fault_is_named_only_for_a_judge_that_minds_it() {
        for (output, on_hdu, on_baekjoon) in [
            ("7\n-1\n", None, None),
            ("7\n-1", Some(NoFinalLineEnd), None),
            ("7 \n-1 \n", Some(TrailingSpace), None),
            ("7\n-1\n\n", Some(EmptyLine), None),
            ("7\n\n-1\n", Some(EmptyLine), Some(EmptyLine)),
            ("7\n -1\n", Some(LeadingSpace), Some(LeadingSpace)),
            ("7 -1\n", Some(NotOnePerLine), Some(NotOnePerLine)),
            ("7\r\n-1\r\n", cfg!(unix).then_some(CarriageReturn), None),
        ] {
            let find = |dialect| LayoutFault::find(output, &["7".into(), "-1".into()], dialect);
            assert_eq!(
                [Dialect::Hdu, Dialect::Baekjoon].map(find),
                [on_hdu, on_baekjoon],
                "{output:?}"
            );
        }
    }
}
