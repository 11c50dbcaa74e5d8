//! What a contest needs: traps, test data, and trying someone's program.

mod easy;
pub mod export;
pub mod judge;
mod large;
mod layout;
mod mixed;
pub mod program;
mod right_line;
pub mod stress;
mod test_set;
mod tester;
pub mod tracing;
mod traps;
mod wide;

pub use easy::{OtherDialect, find_judge};
pub use layout::LayoutFault;
pub use mixed::whole_round;
pub use right_line::RightLine;
pub use tester::{TestResult, TestRun, Tester};
pub use traps::{Limits, Trap};

use crate::control::Control;
use crate::design::DesignError;
use crate::design::generate::{self, GenerateOptions, PackKind};
use crate::maze::Level;

/// The levels that `options` asks for, designed or mixed.
pub fn generate(options: &GenerateOptions, control: &Control) -> Result<Vec<Level>, DesignError> {
    if options.kind == PackKind::Mixed {
        options.check()?;
        let mut mixer = mixed::Mixer::new(options);
        generate::distinct_levels(options, control, |_| Ok(mixer.level()))
    } else {
        generate::designed_levels(options, control)
    }
}
