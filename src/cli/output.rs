//! Standard output and standard error, neither of which may cause a panic.

use std::fmt::Display;
use std::io;
use std::io::{ErrorKind, Write};

use super::Failure;
use crate::format::{self, Dialect};
use crate::maze::Level;
use crate::solve::Solver;
use crate::words::{visible, visible_lines};

pub fn print(results: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(results.as_ref()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure::ClosedPipe,
            _ => Failure::Output(error),
        }
    })
}

/// Prints a message on standard error, with control characters escaped. A failure is ignored, since
/// there is nowhere left to report it.
pub fn tell(message: impl Display) {
    let _ = io::stderr().write_all((visible_lines(&message.to_string()) + "\n").as_bytes());
}

/// Warns of the deadlines and goals that are lost when `levels` are written as judge text.
pub fn warn_of_losses(levels: &[Level], dialect: Dialect) {
    let mut solver = Solver::default();
    for (index, level) in levels.iter().enumerate().filter(|_| !dialect.rules().has_deadline) {
        if let (None, Some(minutes)) =
            (solver.answer(level), solver.answer(&dialect.as_written(level)))
        {
            let label = visible(&level.label(index));
            tell(tr!("cli-deadline-dropped", label, minutes));
        }
    }
    let dropped = levels.iter().filter(|level| !level.goal().is_empty()).count();
    if dropped > 0 {
        tell(tr!("cli-goals-dropped", goals = dropped));
    }
}

/// Prints levels as judge text, and warns of what that loses.
pub fn print_levels(levels: &[Level], dialect: Dialect) -> Result<(), Failure> {
    print(format::write_in(dialect, levels)?)?;
    warn_of_losses(levels, dialect);
    Ok(())
}
