//! Which levels go in which test. `judge` runs these tests, and the export writes them.

use crate::format::{Dialect, Framing};
use crate::maze::Level;

#[derive(Clone, Copy, Debug)]
pub struct TestGroup<'a> {
    pub levels: &'a [Level],
    /// Whether it joins all the other tests in one input.
    pub is_combined: bool,
}

/// With no `per_file`, each level is a test, and a last test has them all if the judge allows that.
/// Only such a test catches a program that keeps data from one level to the next.
pub fn test_groups(
    levels: &[Level],
    dialect: Dialect,
    per_file: Option<usize>,
) -> Vec<TestGroup<'_>> {
    let parts = levels.chunks(per_file.unwrap_or(1).max(1));
    let mut groups = Vec::from_iter(parts.map(|levels| TestGroup { levels, is_combined: false }));
    if per_file.is_none() && levels.len() > 1 && dialect.rules().framing != Framing::OneLevel {
        groups.push(TestGroup { levels, is_combined: true });
    }
    groups
}
