//! Judge text: a lenient reader with a fast path, its strict twin, and the writer.

mod cells;
mod clean;
mod cursor;
mod reader;
mod strict;
mod surroundings;

use std::fmt::Write;

pub use clean::read_clean;
pub use reader::{read, read_bare_rows};
pub use strict::validate;

use crate::maze::Level;

/// Appends a level, after a blank line unless it is the first.
pub fn write_level(text: &mut String, level: &Level) {
    if !text.is_empty() {
        text.push('\n');
    }
    write!(text, "{} {} {}\n{}", level.rows(), level.columns(), level.deadline, level.grid)
        .expect("a String takes any text");
}
