//! The one search that generating, tuning and completing share. `docs/goals.md` explains it.
//!
//! A [`Target`] says what the level must be like, and a [`Freedom`] says what may change. The search
//! makes a first [`Draft`], and improves it by simulated annealing. It counts work and not seconds,
//! and its costs are whole numbers, so a seed gives the same level on every machine.

mod anneal;
mod attempts;
mod draft;
mod first_draft;
mod freedom;
mod layout_cost;
mod places;
mod rooms;
mod second_doors;
mod short_cuts;
mod target;
mod thing_moves;
mod wall_edits;
mod wall_moves;

pub use anneal::Effort;
pub use attempts::{Attempt, Attempts, budget_for};
pub use draft::Draft;
pub use freedom::{Freedom, Walls};
pub use layout_cost::{LayoutCost, percent_used};
pub use target::{Scored, Target};
pub use wall_edits::{Edits, WallEdits};

use crate::control::Control;
use crate::random::Random;
use crate::solve::Solver;

/// One attempt at a target. Its methods are in the files of this folder, one for each stage or kind
/// of move.
pub struct Search<'a> {
    target: &'a Target,
    freedom: &'a Freedom,
    random: &'a mut Random,
    solver: &'a mut Solver,
    control: &'a Control,
    /// The share of its work that the attempt has used, in thousandths. `None` once it must stop.
    work_used: &'a dyn Fn() -> Option<usize>,
}
