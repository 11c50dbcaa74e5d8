//! The one search that generating, tuning and completing share. `docs/goals.md` explains it.
//!
//! A [`Target`] says what the level must be like, and a [`Freedom`] says what may change. The search
//! makes a first [`Draft`], and improves it by simulated annealing. It counts steps and not seconds,
//! and its costs are whole numbers, so a seed gives the same level on every machine.

mod anneal;
mod attempts;
mod draft;
mod finishing;
mod first_draft;
mod freedom;
mod layout_cost;
mod letters;
mod places;
mod target;
mod thing_moves;
mod wall_edits;
mod wall_moves;

pub use anneal::Effort;
pub use attempts::{first_found, random_for};
pub use draft::Draft;
pub use freedom::{Freedom, Walls};
pub use layout_cost::{LayoutCost, percent_used};
pub use letters::relettered;
pub use target::{Length, OrderRule, Target};
pub use wall_edits::{Edits, WallEdits};
pub use wall_moves::{dig, is_open};

use crate::control::Control;
use crate::random::Random;
use crate::solve::Solver;

/// What one fault costs, such as a key that is not needed. Every other cost is a share of it.
const FAULT: u64 = 1000;

/// One attempt. Its methods are in the files of this folder, one for each stage or kind of move.
pub struct Search<'a> {
    pub target: &'a Target,
    pub freedom: &'a Freedom,
    pub random: &'a mut Random,
    pub solver: &'a mut Solver,
    pub control: &'a Control,
}
