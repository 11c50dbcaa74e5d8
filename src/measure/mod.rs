//! What kind of puzzle a level is. `docs/puzzles.md` defines each measure.

mod access;
mod difficulty;
mod greedy;
mod in_order;
mod locks;
mod player;
mod probe;
mod puzzle;
mod role;
mod sweep;
mod wording;

pub use access::Access;
pub use difficulty::{Difficulty, Grade, WrongTurn};
pub use locks::{Lock, locks, ways_to_exit, ways_to_locks};
pub use probe::Probe;
pub use puzzle::{Puzzle, Rival};
pub use role::{KeyRole, KeyUse, NotDecoy, bars_short_cut, saves_time, why_not_decoy};
pub use sweep::MOST_ROUTES;
pub use wording::{needs_sentence, spaced};

use crate::control::Budget;
use crate::translation::Phrase;

/// The budget for automatic measuring. It is more than any level of the judge's size needs.
pub const BUDGET: Budget = Budget(60_000_000);
pub const OVER_BUDGET: Phrase = phrase!("measure-over-budget");
