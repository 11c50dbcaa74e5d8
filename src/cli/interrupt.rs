//! Ctrl+C, for commands that have something to tidy up.

use super::outcome::Failure;
use crate::cancel::Cancel;

/// From now on Ctrl+C, a closed terminal or `kill` cancels the work in place of ending the program.
pub fn cancel_on_interrupt() -> Result<Cancel, Failure> {
    let cancel = Cancel::default();
    let theirs = cancel.clone();
    ctrlc::set_handler(move || theirs.cancel()).map_err(Failure::Interrupts)?;
    Ok(cancel)
}
