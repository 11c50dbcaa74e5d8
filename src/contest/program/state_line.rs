//! The line that a program prints for each state, so that its search can be traced.

use super::run::CUT_MARK;
use crate::words::joined;

/// The numbers of `state ROW COLUMN KEYS MINUTES`, as the program printed them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("state {row} {column} {keys} {minutes}")]
pub struct StateLine {
    pub row: i64,
    pub column: i64,
    pub keys: i64,
    pub minutes: i64,
}

impl StateLine {
    pub fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace();
        words.next().filter(|&word| word == "state")?;
        // No search has larger numbers, and with these no sum can overflow.
        let mut number = || words.next()?.parse::<i32>().ok().map(i64::from);
        Some(Self { row: number()?, column: number()?, keys: number()?, minutes: number()? })
    }

    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        text.lines().filter_map(Self::parse)
    }
}

/// What a program wrote to standard error, apart from its states.
pub fn without_state_lines(errors: &str) -> String {
    let others = joined(errors.lines().filter(|line| StateLine::parse(line).is_none()), "\n");
    others.trim_start_matches(CUT_MARK).trim_matches('\n').into()
}
