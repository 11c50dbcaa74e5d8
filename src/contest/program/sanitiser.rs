//! A summary of a sanitiser's report.

use std::fmt;
use std::path::Path;

use crate::words::visible;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SanitiserReport {
    pub what: String,
    /// The file's name, the line's number and its text.
    pub place: Option<(String, usize, String)>,
}

impl SanitiserReport {
    pub(super) fn in_report(report: &str, source: &Path, text: &str) -> Option<Self> {
        let summary = |line: &str| {
            let address = || line.split_once("ERROR: AddressSanitizer: ")?.1.split(' ').next();
            let undefined = line.split_once("runtime error: ").map(|(_, what)| what.to_owned());
            undefined.or_else(|| Some(address()?.replace('-', " ")))
        };
        let mut lines = report.lines().skip_while(|line| summary(line).is_none()).peekable();
        let what = summary(lines.peek()?)?;
        let name = source.file_name()?.to_string_lossy();
        let number = lines.find_map(|line| {
            line.split_once(&format!("{name}:"))?.1.split([':', ' ']).next()?.parse::<usize>().ok()
        });
        let place = number.and_then(|number| {
            Some((name.into(), number, text.lines().nth(number.checked_sub(1)?)?.trim().into()))
        });
        Some(Self { what, place })
    }

    /// The sanitisers need more stack than the program itself, so they may cause this.
    pub fn is_stack_overflow(&self) -> bool {
        self.what == "stack overflow"
    }
}

impl fmt::Display for SanitiserReport {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&tr!(
            "contest-sanitisers-found",
            finding = format_args!("{:.200}", visible(&self.what))
        ))?;
        if let Some((name, number, text)) = &self.place {
            write!(out, "\n  {}:{number}: {:.200}", visible(name), visible(text))?;
        }
        if self.is_stack_overflow() {
            write!(out, "\n{}", tr!("contest-stack-overflow"))?;
        }
        Ok(())
    }
}
