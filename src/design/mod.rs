//! Making levels and changing them toward a goal.
//!
//! The user's [`Requirements`] go to `generate`, `complete` or `tune`. The first two fill in the
//! defaults as a [`PuzzleSpec`], and get any new walls from `walls`. All three use `search`.

mod bounds;
pub mod complete;
mod error;
pub mod generate;
mod line;
mod requirements;
mod search;
mod spec;
pub mod tune;
mod walls;

pub use error::{DesignError, Invalid, Unmet, Walk};
pub use line::{Flaw, FlawKind, Line};
pub use requirements::Requirements;
pub use search::percent_used;
pub use spec::{Design, PuzzleSpec};
pub use walls::{Style, winding_corridor};
